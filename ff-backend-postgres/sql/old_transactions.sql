-- What keeps vacuum from removing dead rows: old by the clock, or by the transactions since. The
-- start of another role's transaction is hidden without pg_read_all_stats.
SELECT * FROM (
    SELECT pid, application_name AS name, extract(epoch FROM now() - xact_start)::bigint AS seconds,
        greatest(age(backend_xmin), age(backend_xid)) AS behind
    FROM pg_stat_activity
    WHERE (datname = current_database() OR datname IS NULL) AND pid <> pg_backend_pid()
        AND (backend_xmin IS NOT NULL OR backend_xid IS NOT NULL)
        AND backend_type IS DISTINCT FROM 'autovacuum worker' AND usesysid IS NOT NULL
    UNION ALL
    SELECT NULL, gid, extract(epoch FROM now() - prepared)::bigint, age(transaction)
    FROM pg_prepared_xacts WHERE database = current_database()
) open
WHERE seconds >= 60 OR behind >= 10000
ORDER BY behind DESC LIMIT 5
