UPDATE ff_executions NOT INDEXED
SET stamp = ?3, place = ?4, state = ?5, lane = ?6, kind = ?7, priority = ?8, attempt = ?9,
    epoch = ?10, worker = ?11, created_at = ?12, due_at = ?13, updated_at = ?14, body = ?15,
    event_1 = coalesce(event_1, ?16),
    event_2 = coalesce(event_2, ?17),
    event_3 = coalesce(event_3, ?18),
    result = CASE ?19 WHEN 0 THEN result ELSE ?19 END, -- the integer 0 keeps the result
    spare = NULL
WHERE number = ?20 AND namespace = ?1 AND id = ?2 AND (stamp = ?21 OR ?21 IS NULL)
