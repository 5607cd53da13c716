UPDATE ff_executions SET line = CAST('lost' AS BLOB)
WHERE namespace = (SELECT number FROM ff_namespaces WHERE name = ?1) AND id = ?2
