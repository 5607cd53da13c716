SELECT place, number FROM ff_executions INDEXED BY ff_executions_by_place
WHERE place > ?1 AND place < ?2 ORDER BY place
