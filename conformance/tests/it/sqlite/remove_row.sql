DELETE FROM ff_executions
WHERE namespace = (SELECT number FROM ff_namespaces WHERE name = ?1) AND id = ?2
