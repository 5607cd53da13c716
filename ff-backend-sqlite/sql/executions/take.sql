SELECT stamp, state, lane, kind, priority, attempt, epoch, worker, created_at, due_at, updated_at, body,
       payload, id
FROM ff_executions NOT INDEXED LEFT JOIN ff_payloads ON execution = number
WHERE number BETWEEN ?2 AND ?3 AND namespace = ?1 ORDER BY number
