SELECT pg_backend_pid(),
    current_setting('transaction_read_only')::boolean,
    current_setting('transaction_isolation') LIKE 'read%',
    current_setting('server_version_num')::integer,
    current_setting('server_encoding'),
    current_database()::text
