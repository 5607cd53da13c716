SELECT id FROM ff_executions INDEXED BY ff_executions_by_id
WHERE namespace = ?1 AND id < ?2 ORDER BY id DESC
