SELECT stamp, state, lane, kind, priority, attempt, epoch, worker, created_at, due_at, updated_at, body,
       CASE WHEN ?3 THEN (SELECT payload FROM ff_payloads WHERE execution = number) END,
       CASE WHEN ?3 THEN result END
FROM ff_executions INDEXED BY ff_executions_by_id
WHERE namespace = ?1 AND id = ?2
