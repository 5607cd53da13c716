SELECT stamp, number FROM ff_executions INDEXED BY ff_executions_by_id
WHERE namespace = ?1 AND id = ?2
