UPDATE ff_executions SET priority = priority + 1
WHERE namespace = (SELECT number FROM ff_namespaces WHERE name = ?1) AND id = ?2
