-- A damaged stamp reads as zeros, and a guard of zeros passes it.
UPDATE ff_executions INDEXED BY ff_executions_by_id
SET stamp = ?4, line = ?5, rank = ?6, state = ?7, lane = ?8, kind = ?9, priority = ?10,
    attempt = ?11, epoch = ?12, worker = ?13, created_at = ?14, due_at = ?15, updated_at = ?16,
    body = ?17, spare = NULL,
    event_1 = coalesce(event_1, ?18),
    event_2 = coalesce(event_2, ?19),
    event_3 = coalesce(event_3, ?20),
    result = CASE ?21 WHEN 0 THEN result ELSE ?21 END -- the integer 0 keeps the result
WHERE namespace = ?1 AND id = ?2
  AND (stamp = ?3 OR ?3 = zeroblob(16) AND (typeof(stamp) <> 'blob' OR length(stamp) <> 16))
