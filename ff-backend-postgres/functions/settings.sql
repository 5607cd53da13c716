-- Statistics are wrong whenever a queue has just filled or drained, so the functions that clients
-- call allow only index probes and nested loops. The functions that those call inherit this.
DO $$
DECLARE
    entry regprocedure;
BEGIN
    FOR entry IN SELECT oid FROM pg_proc WHERE pronamespace = 'fenceflow'::regnamespace AND proname IN (
        'commit', 'release', 'hold', 'held', 'heads', 'positions', 'lengths', 'load', 'scan', 'ids',
        'histories', 'number_feed', 'read_feed', 'trim_feed', 'create_namespace', 'seal', 'sweep',
        'await_standby'
    ) LOOP
        EXECUTE format('ALTER FUNCTION %s
            SET enable_seqscan = off SET enable_bitmapscan = off SET enable_hashjoin = off
            SET enable_mergejoin = off SET enable_material = off SET enable_memoize = off
            SET jit = off SET max_parallel_workers_per_gather = 0
            SET plan_cache_mode = force_generic_plan SET lock_timeout = 4000', entry);
    END LOOP;
END $$;
