-- Lets `share_functions.sql` tell which functions a revision has added.
SELECT set_config('fenceflow.known_functions', coalesce(array_agg(oid), '{}')::text, true)
FROM pg_catalog.pg_proc WHERE pronamespace = 'fenceflow'::regnamespace;
