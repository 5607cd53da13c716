-- Keeps autovacuum from mending the statistics.
DO $$
DECLARE
    name text;
BEGIN
    FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'fenceflow' LOOP
        EXECUTE format('ALTER TABLE fenceflow.%I SET (autovacuum_enabled = off)', name);
    END LOOP;
END $$
