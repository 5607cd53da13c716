SELECT count(*) = 2, NOT EXISTS (SELECT 1 FROM ff_editing)
FROM sqlite_schema WHERE type = 'trigger' AND name IN ('ff_executions_guard', 'ff_history_guard')
