-- The format's version and the functions' revision. A call of `revision()` would fail where it is
-- missing, and could run a body that this session has cached.
SELECT version, coalesce((
    SELECT substring(prosrc FROM '[0-9]{1,9}')::integer FROM pg_catalog.pg_proc
    WHERE proname = 'revision' AND pronamespace = 'fenceflow'::regnamespace LIMIT 1
), 0)
FROM fenceflow.format
