-- Guards on records, and the account of a commit that failed. SQLSTATE FF001 undoes a block.
--
-- What a change does with a record:        with an execution:
--   k  keeps it, at a stamp                  k  keeps it, at a stamp
--   a  keeps it absent                       a  keeps it absent
--   c  creates it                            c  creates it
--   p  replaces it, at a stamp               p  replaces it, at a stamp
--   d  deletes it, at a stamp                d  deletes it, at a stamp
--   P  puts it, whatever is there            r  as p, and removes its result
--   D  deletes it, whatever is there         m  moves it, at a stamp

-- Writes records in key order, so that two commits never wait for each other. Each run is a stretch
-- of neighbours with one action, and takes one statement.
CREATE OR REPLACE FUNCTION fenceflow.write_records(
    commit_id uuid, keys bytea[], actions "char"[], runs integer[], guards uuid[], contents bytea[],
    turnstiles integer
) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    run record;
    done bigint;
    each_key bytea;
BEGIN
    FOR run IN
        SELECT u.action, array_agg(u.key) AS keys, array_agg(u.guard) AS guards,
            array_agg(u.value) AS contents
        FROM (SELECT unnest(runs) AS n, unnest(actions) AS action, unnest(keys) AS key,
            unnest(guards) AS guard, unnest(contents) AS value) u
        GROUP BY u.n, u.action ORDER BY u.n
    LOOP
        -- Shared row locks jump the queue, and would starve the writer of a record that every
        -- commit guards. Advisory locks queue fairly, but there is room for only a few.
        IF run.action NOT IN ('a', 'c') AND cardinality(run.keys) <= turnstiles THEN
            turnstiles := turnstiles - cardinality(run.keys);
            FOREACH each_key IN ARRAY run.keys LOOP
                IF run.action = 'k' THEN
                    PERFORM pg_advisory_xact_lock_shared(hashtextextended(encode(each_key, 'hex'), 0));
                ELSE
                    PERFORM pg_advisory_xact_lock(hashtextextended(encode(each_key, 'hex'), 0));
                END IF;
            END LOOP;
        END IF;

        done := cardinality(run.keys);
        CASE run.action
        WHEN 'k' THEN
            SELECT count(*) INTO done
            FROM (SELECT unnest(run.keys) AS key, unnest(run.guards) AS guard) u, LATERAL (
                SELECT FROM fenceflow.records WHERE key = u.key AND stamp = u.guard LIMIT 1 FOR SHARE
            ) locked;
        WHEN 'a', 'c' THEN
            -- Only a row can lock an absence: others who insert its key wait for this transaction.
            INSERT INTO fenceflow.records
            SELECT key, commit_id, coalesce(value, '')
            FROM (SELECT unnest(run.keys) AS key, unnest(run.contents) AS value) u;
            IF run.action = 'a' THEN
                DELETE FROM fenceflow.records WHERE key = ANY (run.keys);
            END IF;
        WHEN 'p' THEN
            UPDATE fenceflow.records r SET stamp = commit_id, value = u.value
            FROM (SELECT unnest(run.keys) AS key, unnest(run.guards) AS guard,
                    unnest(run.contents) AS value) u,
                LATERAL (SELECT ctid AS at FROM fenceflow.records WHERE key = u.key OFFSET 0) old
            WHERE r.ctid = old.at AND r.stamp = u.guard;
            GET DIAGNOSTICS done = ROW_COUNT;
        WHEN 'd' THEN
            DELETE FROM fenceflow.records r
            USING (SELECT unnest(run.keys) AS key, unnest(run.guards) AS guard) u,
                LATERAL (SELECT ctid AS at FROM fenceflow.records WHERE key = u.key OFFSET 0) old
            WHERE r.ctid = old.at AND r.stamp = u.guard;
            GET DIAGNOSTICS done = ROW_COUNT;
        WHEN 'P' THEN
            INSERT INTO fenceflow.records SELECT unnest(run.keys), commit_id, unnest(run.contents)
            ON CONFLICT (key) DO UPDATE SET stamp = excluded.stamp, value = excluded.value;
        WHEN 'D' THEN
            -- An old snapshot would miss a newer record, but inserting over one fails.
            IF current_setting('transaction_isolation') NOT LIKE 'read%' THEN
                INSERT INTO fenceflow.records SELECT unnest(run.keys), commit_id, ''
                ON CONFLICT DO NOTHING;
            END IF;
            DELETE FROM fenceflow.records WHERE key = ANY (run.keys);
        END CASE;
        IF done < cardinality(run.keys) THEN
            RAISE SQLSTATE 'FF001';
        END IF;
    END LOOP;
END $$;

-- Locks existing executions in id order, for a change that needs several statements to write them.
CREATE OR REPLACE FUNCTION fenceflow.lock_executions(
    space integer, ids uuid[], actions "char"[], runs integer[], guards uuid[]
) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    run record;
    done bigint;
BEGIN
    FOR run IN
        SELECT bool_and(u.action = 'k') AS shared, array_agg(u.id) AS ids, array_agg(u.guard) AS guards
        FROM (SELECT unnest(runs) AS n, unnest(actions) AS action, unnest(ids) AS id,
            unnest(guards) AS guard) u
        WHERE u.guard IS NOT NULL GROUP BY u.n ORDER BY u.n
    LOOP
        IF run.shared THEN
            SELECT count(*) INTO done FROM unnest(run.ids, run.guards) u (id, guard), LATERAL (
                SELECT FROM fenceflow.executions
                WHERE namespace = space AND id = u.id AND stamp = u.guard LIMIT 1 FOR SHARE
            ) locked;
        ELSE
            SELECT count(*) INTO done FROM unnest(run.ids, run.guards) u (id, guard), LATERAL (
                SELECT FROM fenceflow.executions
                WHERE namespace = space AND id = u.id AND stamp = u.guard LIMIT 1 FOR UPDATE
            ) locked;
        END IF;
        IF done < cardinality(run.ids) THEN
            RAISE SQLSTATE 'FF001';
        END IF;
    END LOOP;
END $$;

-- The items whose guards fail. Records follow the executions.
CREATE OR REPLACE FUNCTION fenceflow.stale_items(
    space integer, ids uuid[], guards uuid[], keys bytea[], key_actions "char"[], key_guards uuid[]
) RETURNS bigint[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(
        SELECT u.item FROM unnest(ids, guards) WITH ORDINALITY u (id, guard, item)
        WHERE u.guard IS DISTINCT FROM
            (SELECT stamp FROM fenceflow.executions WHERE namespace = space AND id = u.id)
        UNION ALL
        SELECT u.item + coalesce(cardinality(ids), 0)
        FROM unnest(keys, key_actions, key_guards) WITH ORDINALITY u (key, action, guard, item)
        WHERE u.action NOT IN ('P', 'D')
            AND u.guard IS DISTINCT FROM (SELECT stamp FROM fenceflow.records WHERE key = u.key)
    );
END $$;

-- The items that someone else has locked. Each try is undone, so none of them stays locked.
CREATE OR REPLACE FUNCTION fenceflow.busy_items(
    space integer, ids uuid[], actions "char"[], keys bytea[], key_actions "char"[]
) RETURNS bigint[] LANGUAGE plpgsql SET lock_timeout = '1ms' AS $$
DECLARE
    executions CONSTANT integer := coalesce(cardinality(ids), 0);
    deadline CONSTANT timestamptz := clock_timestamp() + interval '3 seconds';
    busy bigint[] := '{}';
    u record;
BEGIN
    FOR u IN
        SELECT item, action, id, NULL::bytea AS key
        FROM unnest(ids, actions) WITH ORDINALITY e (id, action, item)
        UNION ALL
        SELECT item + executions, action, NULL, key
        FROM unnest(keys, key_actions) WITH ORDINALITY r (key, action, item)
    LOOP
        BEGIN
            IF u.id IS NOT NULL AND u.action IN ('a', 'c') THEN
                INSERT INTO fenceflow.executions (namespace, id, stamp) VALUES (space, u.id, u.id)
                ON CONFLICT DO NOTHING;
            ELSIF u.id IS NOT NULL AND u.action = 'k' THEN
                PERFORM FROM fenceflow.executions WHERE namespace = space AND id = u.id FOR SHARE NOWAIT;
            ELSIF u.id IS NOT NULL THEN
                PERFORM FROM fenceflow.executions WHERE namespace = space AND id = u.id FOR UPDATE NOWAIT;
            ELSIF u.action = 'k' THEN
                PERFORM FROM fenceflow.records WHERE key = u.key FOR SHARE NOWAIT;
            ELSE
                PERFORM FROM fenceflow.records WHERE key = u.key FOR UPDATE NOWAIT;
                IF NOT FOUND AND u.action <> 'D' THEN
                    INSERT INTO fenceflow.records VALUES (u.key, gen_random_uuid(), '')
                    ON CONFLICT DO NOTHING;
                END IF;
            END IF;
            RAISE SQLSTATE 'FF001';
        EXCEPTION
            WHEN lock_not_available OR deadlock_detected THEN busy := busy || u.item;
            WHEN SQLSTATE 'FF001' OR serialization_failure THEN NULL;
        END;
        EXIT WHEN clock_timestamp() > deadline;
    END LOOP;
    RETURN busy;
END $$;
