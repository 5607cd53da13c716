SELECT set_config('synchronous_commit', 'off', true), pg_sleep($4::bigint / 1000.0),
    pg_notify($1, '0 ' || to_hex(topics))
FROM (
    SELECT bit_or(1::bigint << topic) AS topics FROM generate_series(0, 63) topic
    WHERE CASE WHEN ($2::bigint >> topic) & 1 = 1 THEN pg_try_advisory_xact_lock(1717960768 + topic, $3) END
) won
WHERE topics IS NOT NULL
