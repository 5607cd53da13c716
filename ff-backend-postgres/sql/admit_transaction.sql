-- Cannot fail on any database, because an error would abort the application's transaction.
SELECT current_database()::text,
    (
        SELECT has_schema_privilege(n.oid, 'USAGE') AND has_function_privilege(f.oid, 'EXECUTE')
        FROM pg_catalog.pg_proc f JOIN pg_catalog.pg_namespace n ON n.oid = f.pronamespace
        WHERE n.nspname = 'fenceflow' AND f.proname = 'commit' LIMIT 1
    ),
    current_setting('transaction_read_only')::boolean
