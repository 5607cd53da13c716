SELECT count(*) FROM (
    SELECT 1 FROM ff_executions INDEXED BY ff_executions_by_place
    WHERE namespace = ?1 AND line = ?2 LIMIT ?3
)
