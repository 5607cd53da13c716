SELECT current_setting('server_version'),
    current_setting('fsync')::boolean,
    current_setting('synchronous_commit') <> 'off',
    current_setting('autovacuum')::boolean AND current_setting('track_counts')::boolean,
    pg_is_in_recovery(),
    current_setting('transaction_read_only')::boolean,
    coalesce(sum(n_live_tup), 0)::bigint,
    coalesce(sum(n_dead_tup), 0)::bigint,
    pg_size_pretty(coalesce(sum(pg_total_relation_size(relid)), 0)),
    (SELECT count(*) FROM fenceflow.namespaces WHERE swept_at < now() - interval '1 minute')
FROM pg_stat_user_tables WHERE schemaname = 'fenceflow'
