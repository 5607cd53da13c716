DELETE FROM ff_history
WHERE namespace = (SELECT number FROM ff_namespaces WHERE name = ?1) AND id = ?2 AND sequence = ?3
