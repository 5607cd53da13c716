SELECT current_setting('fsync')::boolean,
    current_setting('synchronous_commit') <> 'off',
    current_setting('autovacuum')::boolean AND current_setting('track_counts')::boolean,
    pg_is_in_recovery(),
    current_setting('transaction_read_only')::boolean,
    coalesce(sum(n_live_tup), 0)::bigint,
    coalesce(sum(n_dead_tup), 0)::bigint,
    pg_size_pretty(coalesce(sum(pg_total_relation_size(relid)), 0)),
    (SELECT count(*) FROM fenceflow.namespaces WHERE swept_at < now() - interval '1 minute'),
    -- Without pg_read_all_stats only the number of standbys shows, and not their names.
    current_setting('synchronous_standby_names') <> ''
        AND current_setting('synchronous_commit') NOT IN ('off', 'local')
        AND NOT EXISTS (
            SELECT FROM pg_stat_replication WHERE sync_state IS NULL OR sync_state IN ('sync', 'quorum')
        ),
    (SELECT current_setting('archive_mode') <> 'off'
        AND last_failed_time > coalesce(last_archived_time, '-infinity') FROM pg_stat_archiver),
    (SELECT max(age(datfrozenxid))::bigint FROM pg_database),
    has_function_privilege('pg_catalog.pg_ls_waldir()', 'EXECUTE')
FROM pg_stat_user_tables WHERE schemaname = 'fenceflow'
