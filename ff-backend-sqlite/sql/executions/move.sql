UPDATE ff_executions INDEXED BY ff_executions_by_id SET stamp = ?3, line = ?4, rank = ?5
WHERE namespace = ?1 AND id = ?2
