-- Reads the catalogue itself, because a session's cache of names can lag behind another's commit.
SELECT EXISTS (
    SELECT FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
    WHERE n.nspname = 'fenceflow' AND c.relname = 'format'
)
