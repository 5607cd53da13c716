-- Creating, sealing and removing namespaces.

CREATE OR REPLACE FUNCTION fenceflow.create_namespace(new_name text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM fenceflow.await_standby();
    -- After logical replication the sequence is behind, and gives numbers that are taken.
    WHILE NOT EXISTS (SELECT FROM fenceflow.namespaces WHERE name = new_name) LOOP
        WITH created AS (
            INSERT INTO fenceflow.namespaces (name) VALUES (new_name) ON CONFLICT DO NOTHING
            RETURNING number
        )
        INSERT INTO fenceflow.feed_bounds (namespace) SELECT number FROM created;
    END LOOP;
END $$;

-- Waits for the commits in progress, then seals, unseals or (with null) retires the namespace.
-- Returns the format's version, or null if the namespace is gone.
CREATE OR REPLACE FUNCTION fenceflow.seal(format_version integer, space integer, store_id uuid, seal boolean)
RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
    found_version integer;
BEGIN
    PERFORM pg_advisory_xact_lock_shared(1717960704, 0), pg_advisory_xact_lock(1717960705, space);
    PERFORM fenceflow.await_standby();
    SELECT version INTO found_version FROM fenceflow.format;
    IF found_version <> format_version THEN
        RETURN found_version;
    END IF;
    UPDATE fenceflow.namespaces SET
        sealed = coalesce(seal, true),
        name = CASE WHEN seal IS NOT NULL THEN name END,
        swept_at = CASE WHEN seal IS NULL THEN now() END
    WHERE number = space AND id = store_id AND swept_at IS NULL;
    RETURN CASE WHEN FOUND THEN found_version END;
END $$;

-- Deletes for about half a second from a retired namespace, or else from one whose removal was
-- abandoned. Says whether nothing is left.
CREATE OR REPLACE FUNCTION fenceflow.sweep(own integer) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    deadline CONSTANT timestamptz := clock_timestamp() + interval '500 milliseconds';
    by_number CONSTANT text := 'namespace = $1';
    by_prefix CONSTANT text := '%1$I >= int4send($1) AND %1$I < int4send($1 + 1)';
    space integer;
    part record;
    batch tid[];
    at tid;
BEGIN
    PERFORM fenceflow.await_standby();
    SELECT number INTO space FROM fenceflow.namespaces
    WHERE name IS NULL AND (number = own OR swept_at < now() - interval '1 minute')
    ORDER BY number <> own LIMIT 1 FOR UPDATE;
    IF NOT FOUND THEN
        RETURN true;
    END IF;
    FOR part IN SELECT * FROM (VALUES
        ('feed_bounds', by_number),
        ('floors', format(by_prefix, 'line')),
        ('holds', format(by_prefix, 'line')),
        ('commits', by_number),
        ('feed', by_number || ' AND position IS NULL'),
        ('feed', by_number || ' AND position IS NOT NULL'),
        ('feed_entries', by_number),
        ('records', format(by_prefix, 'key')),
        ('history', by_number),
        ('executions', by_number)
    ) parts (name, condition) LOOP
        batch := '{}';
        FOR at IN EXECUTE format('SELECT ctid FROM fenceflow.%I WHERE %s', part.name, part.condition)
            USING space
        LOOP
            batch := batch || at;
            CONTINUE WHEN cardinality(batch) < 200;
            EXECUTE format('DELETE FROM fenceflow.%I WHERE ctid = ANY ($1)', part.name) USING batch;
            batch := '{}';
            IF clock_timestamp() > deadline THEN
                UPDATE fenceflow.namespaces SET swept_at = now() WHERE number = space;
                RETURN false;
            END IF;
        END LOOP;
        EXECUTE format('DELETE FROM fenceflow.%I WHERE ctid = ANY ($1)', part.name) USING batch;
    END LOOP;
    DELETE FROM fenceflow.namespaces WHERE number = space;
    RETURN false;
END $$;
