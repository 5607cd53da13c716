SELECT slot_name::text, pg_size_pretty(kept) FROM (
    SELECT slot_name, xmin, CASE WHEN pg_is_in_recovery() THEN pg_last_wal_replay_lsn()
        ELSE pg_current_wal_lsn() END - restart_lsn AS kept
    FROM pg_replication_slots
) slots
WHERE kept > pg_size_bytes(current_setting('max_wal_size')) * 2 OR age(xmin) >= 100000
ORDER BY kept DESC LIMIT 5
