SELECT count(*) FROM pg_locks
WHERE locktype = 'advisory' AND classid = 1717960708
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
