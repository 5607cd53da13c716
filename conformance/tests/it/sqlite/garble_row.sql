UPDATE ff_executions SET state = 'done', attempt = 'many', lane = x'ff', body = 7
WHERE namespace = (SELECT number FROM ff_namespaces WHERE name = ?1) AND id = ?2
