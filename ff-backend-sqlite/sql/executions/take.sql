SELECT stamp, state, lane, kind, priority, attempt, epoch, worker, created_at, due_at, updated_at, body,
       payload, NULL
FROM ff_executions LEFT JOIN ff_payloads ON execution = number
WHERE number = ?1
