SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = 'ff_store'
