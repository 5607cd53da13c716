SELECT sealed FROM ff_namespaces WHERE number = ?1 AND id = ?2 AND name IS NOT NULL
