SELECT event_1, event_2, event_3, (
    SELECT count(*) FROM ff_history INDEXED BY ff_history_by_id
    WHERE namespace = ?1 AND id = ?2 AND sequence > 3
)
FROM ff_executions INDEXED BY ff_executions_by_id
WHERE namespace = ?1 AND id = ?2
