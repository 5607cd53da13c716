-- Cannot fail on any database, because an error would abort the application's transaction.
SELECT current_database()::text,
    (SELECT has_schema_privilege(oid, 'USAGE') FROM pg_catalog.pg_namespace WHERE nspname = 'fenceflow'),
    current_setting('transaction_read_only')::boolean
