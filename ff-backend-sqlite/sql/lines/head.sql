SELECT rank, id, line FROM ff_executions INDEXED BY ff_executions_by_place
WHERE namespace = ?1 AND line >= ?2 AND line < ?3 ORDER BY line, rank, id
