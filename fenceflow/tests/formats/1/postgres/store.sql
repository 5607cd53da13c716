--
-- PostgreSQL database dump
--



SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: fenceflow; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA fenceflow;


--
-- Name: stored; Type: TYPE; Schema: fenceflow; Owner: -
--

CREATE TYPE fenceflow.stored AS (
	item bigint,
	stamp uuid,
	state text,
	lane text,
	kind text,
	priority integer,
	attempt integer,
	epoch bigint,
	worker text,
	created_at timestamp with time zone,
	due_at timestamp with time zone,
	updated_at timestamp with time zone,
	body bytea,
	payload bytea,
	result bytea,
	place bytea,
	address tid
);


--
-- Name: busy_items(integer, uuid[], "char"[], bytea[], "char"[]); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.busy_items(space integer, ids uuid[], actions "char"[], keys bytea[], key_actions "char"[]) RETURNS bigint[]
    LANGUAGE plpgsql
    SET lock_timeout TO '1ms'
    AS $$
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


--
-- Name: commit(integer, integer, uuid, uuid, bytea, boolean, boolean, bytea, bytea[], tid[], uuid[], "char"[], integer[], uuid[], bytea[], integer[], bytea[], bytea[], bytea[], bytea[], bytea[], bytea[], bytea[], text[], text[], text[], integer[], integer[], bigint[], text[], timestamp with time zone[], timestamp with time zone[], timestamp with time zone[], uuid[], bigint[], bytea[], bytea[], bytea[], bytea[], "char"[], integer[], uuid[], bytea[]); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.commit(format_version integer, space integer, store_id uuid, commit_id uuid, memo bytea, through_seal boolean, tidy boolean, entry bytea, hold_ids bytea[], guesses tid[], ids uuid[], actions "char"[], runs integer[], guards uuid[], places bytea[], shapes integer[], bodies bytea[], payloads bytea[], results bytea[], events_1 bytea[], events_2 bytea[], events_3 bytea[], events_4 bytea[], states text[], lanes text[], kinds text[], priorities integer[], attempts integer[], epochs bigint[], workers text[], created timestamp with time zone[], due timestamp with time zone[], updated timestamp with time zone[], event_ids uuid[], event_sequences bigint[], event_bodies bytea[], floor_lines bytea[], floor_places bytea[], keys bytea[], key_actions "char"[], key_runs integer[], key_guards uuid[], key_values bytea[], OUT outcome text, OUT numbers bigint[], OUT addresses tid[]) RETURNS record
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '4000'
    AS $$
DECLARE
    own_snapshots CONSTANT boolean := current_setting('transaction_isolation') LIKE 'read%';
    edits CONSTANT text := coalesce(current_setting('fenceflow.allow_edits', true), '');
    updates integer[];
    inserts integer[];
    stage text;
    ignored text;
    found_version integer;
    is_sealed boolean;
    waited boolean;
BEGIN
    SELECT array_agg(i) FILTER (WHERE actions[i] IN ('p', 'r', 'm')),
        array_agg(i) FILTER (WHERE actions[i] IN ('a', 'c'))
    INTO updates, inserts FROM generate_series(1, cardinality(actions)) i;

    FOR try IN 1..3 LOOP
        BEGIN
            stage := 'memo';
            IF memo IS NOT NULL THEN
                -- This waits for a first sending that is still in progress.
                INSERT INTO fenceflow.commits VALUES (memo, space, now()) ON CONFLICT DO NOTHING;
                IF NOT FOUND THEN
                    outcome := 'applied';
                    RETURN;
                END IF;
            END IF;

            stage := 'namespace';
            PERFORM pg_advisory_xact_lock_shared(1717960704, 0),
                pg_advisory_xact_lock_shared(1717960705, space);
            IF NOT own_snapshots THEN
                -- An old snapshot hides a seal or a migration, but locking a changed row fails.
                PERFORM FROM fenceflow.format, fenceflow.namespaces WHERE number = space FOR SHARE;
            END IF;
            SELECT (SELECT version FROM fenceflow.format LIMIT 1), (
                SELECT sealed FROM fenceflow.namespaces
                WHERE number = space AND id = store_id AND swept_at IS NULL
            ) INTO found_version, is_sealed;
            outcome := CASE
                WHEN is_sealed IS NULL THEN 'deleted'
                WHEN found_version IS DISTINCT FROM format_version THEN 'format'
                WHEN is_sealed AND NOT through_seal THEN 'sealed'
            END;
            IF outcome IS NOT NULL THEN
                numbers := ARRAY[coalesce(found_version, 0)];
                RAISE SQLSTATE 'FF001';
            END IF;

            stage := 'write';
            ignored := set_config('lock_timeout', '100ms', true);
            IF runs IS NOT NULL THEN
                PERFORM fenceflow.lock_executions(space, ids, actions, runs, guards);
            END IF;

            IF updates IS NOT NULL THEN
                ignored := set_config('fenceflow.allow_edits', 'on', true);
                -- No condition here fits an index, which leaves one plan whatever the statistics say:
                -- a fetch for each address, in the order of the ids.
                WITH updated AS (UPDATE fenceflow.executions e SET
                    stamp = commit_id,
                    place = places[i],
                    state = coalesce(states[shape], e.state),
                    lane = coalesce(lanes[shape], e.lane),
                    kind = coalesce(kinds[shape], e.kind),
                    priority = coalesce(priorities[shape], e.priority),
                    attempt = coalesce(attempts[shape], e.attempt),
                    epoch = coalesce(epochs[shape], e.epoch),
                    worker = CASE WHEN shape IS NULL THEN e.worker ELSE workers[shape] END,
                    created_at = coalesce(created[shape], e.created_at),
                    due_at = coalesce(due[shape], e.due_at),
                    updated_at = coalesce(updated[shape], e.updated_at),
                    body = coalesce(bodies[i], e.body),
                    result = CASE WHEN actions[i] <> 'r' THEN coalesce(results[i], e.result) END,
                    event_1 = coalesce(e.event_1, events_1[i]),
                    event_2 = coalesce(e.event_2, events_2[i]),
                    event_3 = coalesce(e.event_3, events_3[i]),
                    event_4 = coalesce(e.event_4, events_4[i])
                FROM (
                    SELECT i, shapes[i] AS shape, coalesce(guesses[i], (
                        SELECT ctid FROM fenceflow.executions WHERE namespace = space AND id = ids[i]
                    )) AS address
                    FROM unnest(updates) i OFFSET 0
                ) u
                WHERE e.ctid = u.address AND e.stamp = guards[i]
                    AND (e.namespace = space AND e.id = ids[i]) IS TRUE
                RETURNING e.ctid AS address)
                SELECT coalesce(array_agg(address), '{}') INTO addresses FROM updated;
                ignored := set_config('fenceflow.allow_edits', edits, true);
                IF cardinality(addresses) < cardinality(updates) THEN
                    RAISE SQLSTATE 'FF001';
                END IF;
            END IF;

            IF inserts IS NOT NULL THEN
                INSERT INTO fenceflow.executions (
                    namespace, id, stamp, place, state, lane, kind, priority, attempt, epoch, worker,
                    created_at, due_at, updated_at, body, payload, result,
                    event_1, event_2, event_3, event_4
                )
                SELECT space, ids[i], commit_id, places[i], states[shape], lanes[shape], kinds[shape],
                    priorities[shape], attempts[shape], epochs[shape], workers[shape], created[shape],
                    due[shape], updated[shape], bodies[i], payloads[i], results[i],
                    events_1[i], events_2[i], events_3[i], events_4[i]
                FROM (SELECT i, shapes[i] AS shape FROM unnest(inserts) i OFFSET 0) u;
            END IF;

            -- The row that locks an absence goes again at once.
            IF actions && '{a,d}' THEN
                DELETE FROM fenceflow.executions WHERE ctid = ANY (ARRAY(
                    SELECT (SELECT ctid FROM fenceflow.executions WHERE namespace = space AND id = u.id)
                    FROM unnest(ids, actions) u (id, action) WHERE u.action IN ('a', 'd')));
                DELETE FROM fenceflow.history WHERE ctid = ANY (ARRAY(
                    SELECT h.at FROM unnest(ids, actions) u (id, action), LATERAL (
                        SELECT ctid AS at FROM fenceflow.history
                        WHERE namespace = space AND id = u.id OFFSET 0
                    ) h WHERE u.action IN ('a', 'd')));
            END IF;

            IF event_ids IS NOT NULL THEN
                INSERT INTO fenceflow.history
                SELECT space, unnest(event_ids), unnest(event_sequences), unnest(event_bodies)
                ON CONFLICT DO NOTHING;
            END IF;
            IF floor_lines IS NOT NULL THEN
                INSERT INTO fenceflow.floors SELECT unnest(floor_lines), unnest(floor_places);
            END IF;

            -- Records come last because many commits share them, and so are locked only briefly.
            IF keys IS NOT NULL THEN
                PERFORM fenceflow.write_records(commit_id, keys, key_actions, key_runs, key_guards,
                    key_values, CASE WHEN memo IS NULL THEN 0 ELSE 24 END);
            END IF;
            -- The serial is drawn under all the guards, so it follows those of the commits they saw.
            IF entry IS NOT NULL THEN
                INSERT INTO fenceflow.feed (namespace, body) VALUES (space, entry);
            END IF;

            IF hold_ids IS NOT NULL THEN
                PERFORM fenceflow.release(hold_ids);
            END IF;
            IF tidy THEN
                PERFORM fenceflow.tidy(space, floor_lines);
            END IF;
            outcome := 'applied';
            numbers := CASE WHEN memo IS NULL THEN ARRAY[pg_current_xact_id()::text::bigint] END;
            RETURN;
        EXCEPTION
            WHEN SQLSTATE 'FF001' OR unique_violation THEN
                waited := false;
            WHEN serialization_failure THEN
                outcome := 'snapshot';
            WHEN lock_not_available OR deadlock_detected THEN
                waited := true;
                outcome := CASE stage WHEN 'memo' THEN 'in_progress' WHEN 'namespace' THEN 'busy' END;
        END;
        addresses := NULL;
        guesses := NULL;
        IF outcome IS NOT NULL THEN
            RETURN;
        END IF;

        numbers := fenceflow.stale_items(space, ids, guards, keys, key_actions, key_guards);
        IF cardinality(numbers) > 0 THEN
            outcome := 'stale';
            IF memo IS NOT NULL THEN
                PERFORM set_config('synchronous_commit', 'off', true), fenceflow.release(hold_ids);
            END IF;
            RETURN;
        ELSIF waited THEN
            numbers := fenceflow.busy_items(space, ids, actions, keys, key_actions);
            EXIT WHEN cardinality(numbers) > 0;
        ELSIF NOT own_snapshots THEN
            outcome := 'snapshot';
            RETURN;
        END IF;
        -- A guess was wrong, or whatever stood in the way has gone.
    END LOOP;
    outcome := 'busy';
END $$;


--
-- Name: create_namespace(text); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.create_namespace(new_name text) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '4000'
    AS $$
BEGIN
    WITH created AS (
        INSERT INTO fenceflow.namespaces (name) VALUES (new_name) ON CONFLICT (name) DO NOTHING
        RETURNING number
    )
    INSERT INTO fenceflow.feed_bounds (namespace) SELECT number FROM created;
END $$;


--
-- Name: heads(bytea[]); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.heads(prefixes bytea[]) RETURNS SETOF bytea
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '4000'
    AS $$
DECLARE
    seen record;
BEGIN
    FOR seen IN
        SELECT f.line, f.floor, f.floors, (
            SELECT e.place FROM fenceflow.executions e
            WHERE e.place >= f.floor AND e.place < f.line || '\x01'::bytea
                AND length(e.place) = length(f.line) + 29
            ORDER BY e.place LIMIT 1
        ) AS head
        FROM unnest(prefixes) prefix, LATERAL (
            SELECT line, (array_agg(place ORDER BY place))[1] AS floor, count(*) AS floors
            FROM fenceflow.floors WHERE line >= prefix AND line < prefix || '\xff'::bytea
            GROUP BY line
        ) f
    LOOP
        IF seen.head IS DISTINCT FROM seen.floor OR seen.floors > 16 THEN
            PERFORM set_config('synchronous_commit', 'off', true), fenceflow.raise_floor(seen.line);
        END IF;
        IF seen.head IS NOT NULL THEN
            RETURN NEXT seen.head;
        END IF;
    END LOOP;
END $$;


--
-- Name: held(bytea); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.held(hold_id bytea) RETURNS SETOF fenceflow.stored
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '4000'
    AS $$
BEGIN
    RETURN QUERY
    SELECT NULL::bigint, e.stamp, e.state, e.lane, e.kind, e.priority, e.attempt, e.epoch, e.worker,
        e.created_at, e.due_at, e.updated_at, e.body, e.payload, NULL::bytea, e.place, e.address
    FROM fenceflow.holds h, LATERAL (
        SELECT *, ctid AS address FROM fenceflow.executions WHERE ctid = ANY (h.found) OFFSET 0
    ) e
    WHERE h.id = hold_id AND e.place BETWEEN h.first AND h.last;
END $$;


--
-- Name: histories(integer, uuid[], bigint[], bigint[]); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.histories(space integer, ids uuid[], afters bigint[], limits bigint[]) RETURNS TABLE(item bigint, sequence bigint, body bytea)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '4000'
    AS $$
BEGIN
    RETURN QUERY
    SELECT u.item, found.sequence, found.body
    FROM unnest(ids, afters, limits) WITH ORDINALITY u (id, after, most, item)
        LEFT JOIN LATERAL (
            SELECT event_1, event_2, event_3, event_4 FROM fenceflow.executions
            WHERE namespace = space AND id = u.id OFFSET 0
        ) e ON true,
        LATERAL (
            SELECT count(*) + num_nonnulls(e.event_1, e.event_2, e.event_3, e.event_4), NULL::bytea
            FROM fenceflow.history h WHERE h.namespace = space AND h.id = u.id
            UNION ALL (
                SELECT * FROM (
                    VALUES (1::bigint, e.event_1), (2, e.event_2), (3, e.event_3), (4, e.event_4)
                ) v (n, event)
                WHERE v.n > u.after AND v.event IS NOT NULL
                UNION ALL (
                    SELECT h.sequence, h.body FROM fenceflow.history h
                    WHERE h.namespace = space AND h.id = u.id AND h.sequence > u.after
                    ORDER BY h.sequence LIMIT u.most
                )
                ORDER BY 1 LIMIT u.most
            )
        ) found (sequence, body);
END $$;


--
-- Name: hold(integer, bytea, bytea[], bigint, bigint, bigint); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.hold(space integer, hold_id bytea, lines bytea[], most bigint, max_bytes bigint, millis bigint) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '4000'
    AS $$
DECLARE
    moment timestamptz;
    each_line bytea;
BEGIN
    PERFORM set_config('synchronous_commit', 'off', true), pg_advisory_xact_lock(1717960706, space);
    moment := clock_timestamp();

    FOR each_line IN
        SELECT l FROM unnest(lines) l,
            LATERAL (SELECT place FROM fenceflow.floors WHERE line = l ORDER BY 1 LIMIT 1) f
        WHERE (SELECT true FROM fenceflow.executions e WHERE e.place = f.place LIMIT 1) IS NULL
    LOOP
        PERFORM fenceflow.raise_floor(each_line);
    END LOOP;

    WITH gaps AS MATERIALIZED (
        SELECT l AS line, length(l) + 29 AS width, g.low, g.high
        FROM unnest(lines) l,
            LATERAL (SELECT place FROM fenceflow.floors WHERE line = l ORDER BY 1 LIMIT 1) f,
            LATERAL (
                -- Live holds never overlap, so the gaps lie between neighbours.
                SELECT greatest(f.place, lag(h.last) OVER (ORDER BY h.first) || '\x00'::bytea) AS low,
                    h.first AS high
                FROM (
                    SELECT first, last FROM fenceflow.holds WHERE line = l AND until > moment
                    UNION ALL SELECT l || '\x01'::bytea, NULL
                ) h
            ) g
        WHERE g.low < g.high
    ), firsts AS MATERIALIZED (
        SELECT g.line, e.*
        FROM gaps g, LATERAL (
            SELECT array_agg(place) AS places, array_agg(at) AS addresses, array_agg(bytes) AS sizes,
                count(*) AS number, sum(bytes) AS bytes
            FROM (
                SELECT e.ctid AS at, e.place, coalesce(octet_length(e.payload), 0) AS bytes
                FROM fenceflow.executions e
                WHERE e.place >= g.low AND e.place < g.high AND length(e.place) = g.width
                    -- Only a row with an xmax can be locked, so the others are spared the test.
                    AND (e.xmax = '0'::xid OR (
                        SELECT true FROM fenceflow.executions same
                        WHERE same.ctid = e.ctid AND same.stamp = e.stamp
                        FOR NO KEY UPDATE SKIP LOCKED))
                ORDER BY e.place LIMIT most
            ) e
        ) e
        WHERE e.number > 0
    ), cut AS MATERIALIZED (
        -- The last position to take, if the gaps together hold too much.
        SELECT position FROM (
            SELECT position, row_number() OVER rising AS number, sum(size) OVER rising - size AS before
            FROM (
                SELECT substring(unnest(places) FROM length(line) + 2) AS position, unnest(sizes) AS size
                FROM firsts
            ) merged
            WHERE (SELECT sum(number) > most OR sum(bytes) >= max_bytes FROM firsts)
            WINDOW rising AS (ORDER BY position ROWS UNBOUNDED PRECEDING)
        ) sized
        WHERE number <= most AND before < max_bytes
        ORDER BY position DESC LIMIT 1
    )
    INSERT INTO fenceflow.holds
    SELECT hold_id, line, places[1], places[taken], moment + millis * interval '1 millisecond',
        addresses[:taken]
    FROM firsts, LATERAL (
        SELECT coalesce(width_bucket(line || '\x00'::bytea || (TABLE cut), places), number) AS taken
        OFFSET 0
    ) t
    WHERE taken > 0;
END $$;


--
-- Name: ids(integer, uuid, bigint, boolean); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.ids(space integer, beyond uuid, most bigint, falling boolean) RETURNS SETOF uuid
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '4000'
    AS $$
BEGIN
    IF falling THEN
        RETURN QUERY SELECT id FROM fenceflow.executions
        WHERE namespace = space AND id <= coalesce(beyond, 'ffffffff-ffff-ffff-ffff-ffffffffffff')
            AND id IS DISTINCT FROM beyond
        ORDER BY id DESC LIMIT most;
    ELSE
        RETURN QUERY SELECT id FROM fenceflow.executions
        WHERE namespace = space AND id >= coalesce(beyond, '00000000-0000-0000-0000-000000000000')
            AND id IS DISTINCT FROM beyond
        ORDER BY id LIMIT most;
    END IF;
END $$;


--
-- Name: lengths(bytea[], bigint); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.lengths(lines bytea[], cap bigint) RETURNS SETOF bigint
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '4000'
    AS $$
BEGIN
    RETURN QUERY
    SELECT (SELECT count(*) FROM (
        SELECT FROM fenceflow.executions e
        WHERE e.place >= (SELECT place FROM fenceflow.floors WHERE line = l ORDER BY 1 LIMIT 1)
            AND e.place < l || '\x01'::bytea AND length(e.place) = length(l) + 29
        LIMIT cap
    ) counted)
    FROM unnest(lines) l;
END $$;


--
-- Name: load(integer, uuid[], boolean, bytea[]); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.load(space integer, ids uuid[], blobs boolean, keys bytea[]) RETURNS SETOF fenceflow.stored
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '4000'
    AS $$
BEGIN
    IF ids IS NOT NULL THEN
        RETURN QUERY
        SELECT u.item, e.stamp, e.state, e.lane, e.kind, e.priority, e.attempt, e.epoch, e.worker,
            e.created_at, e.due_at, e.updated_at, e.body,
            CASE WHEN blobs THEN e.payload END, CASE WHEN blobs THEN e.result END, NULL::bytea,
            NULL::tid
        FROM unnest(ids) WITH ORDINALITY u (id, item), LATERAL (
            SELECT * FROM fenceflow.executions WHERE namespace = space AND id = u.id OFFSET 0
        ) e;
    END IF;
    IF keys IS NOT NULL THEN
        RETURN QUERY
        SELECT u.item + coalesce(cardinality(ids), 0), r.stamp, NULL::text, NULL::text, NULL::text,
            NULL::integer, NULL::integer, NULL::bigint, NULL::text, NULL::timestamptz,
            NULL::timestamptz, NULL::timestamptz, r.value, NULL::bytea, NULL::bytea, NULL::bytea,
            NULL::tid
        FROM unnest(keys) WITH ORDINALITY u (key, item),
            LATERAL (SELECT * FROM fenceflow.records WHERE key = u.key OFFSET 0) r;
    END IF;
END $$;


--
-- Name: lock_executions(integer, uuid[], "char"[], integer[], uuid[]); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.lock_executions(space integer, ids uuid[], actions "char"[], runs integer[], guards uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: number_feed(integer); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.number_feed(space integer) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '4000'
    AS $$
DECLARE
    batch CONSTANT integer := 5000;
    base bigint;
    numbered bigint;
BEGIN
    PERFORM FROM fenceflow.feed WHERE namespace = space AND position IS NULL LIMIT 1;
    IF NOT FOUND THEN
        RETURN true;
    END IF;
    SELECT newest INTO base FROM fenceflow.feed_bounds WHERE namespace = space FOR UPDATE;
    IF NOT FOUND THEN
        RETURN true;
    END IF;
    UPDATE fenceflow.feed f SET position = base + waiting.n
    FROM (
        SELECT at, row_number() OVER (ORDER BY serial) AS n FROM (
            SELECT ctid AS at, serial FROM fenceflow.feed
            WHERE namespace = space AND position IS NULL ORDER BY serial LIMIT batch
        ) oldest
    ) waiting
    WHERE f.ctid = waiting.at;
    GET DIAGNOSTICS numbered = ROW_COUNT;
    IF numbered > 0 THEN
        UPDATE fenceflow.feed_bounds SET newest = base + numbered WHERE namespace = space;
    END IF;
    RETURN numbered < batch;
END $$;


--
-- Name: positions(bytea[], bytea[], bytea[], bigint[], boolean[]); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.positions(lines bytea[], lows bytea[], highs bytea[], limits bigint[], falling boolean[]) RETURNS TABLE(item bigint, place bytea)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '4000'
    AS $$
BEGIN
    RETURN QUERY
    SELECT r.item, p.place
    FROM unnest(lines, lows, highs, limits, falling)
            WITH ORDINALITY r (line, low, high, most, falling, item),
        LATERAL (SELECT f.place FROM fenceflow.floors f WHERE f.line = r.line ORDER BY 1 LIMIT 1) f,
        LATERAL (
            (SELECT e.place FROM fenceflow.executions e
             WHERE NOT r.falling AND e.place >= greatest(f.place, r.low) AND e.place < r.high
                AND length(e.place) = length(r.line) + 29
             ORDER BY e.place LIMIT r.most)
            UNION ALL
            (SELECT e.place FROM fenceflow.executions e
             WHERE r.falling AND e.place >= greatest(f.place, r.low) AND e.place < r.high
                AND length(e.place) = length(r.line) + 29
             ORDER BY e.place DESC LIMIT r.most)
        ) p;
END $$;


--
-- Name: raise_floor(bytea); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.raise_floor(of_line bytea) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH folded AS (
        DELETE FROM fenceflow.floors WHERE ctid = ANY (ARRAY(
            SELECT ctid FROM fenceflow.floors WHERE line = of_line FOR UPDATE SKIP LOCKED))
        RETURNING place
    )
    INSERT INTO fenceflow.floors
    SELECT of_line, e.place FROM fenceflow.executions e
    WHERE e.place >= (SELECT place FROM folded ORDER BY place LIMIT 1)
        AND e.place < of_line || '\x01'::bytea AND length(e.place) = length(of_line) + 29
    ORDER BY e.place LIMIT 1;
END $$;


--
-- Name: read_feed(integer, bigint, bigint); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.read_feed(space integer, after bigint, most bigint) RETURNS TABLE(number bigint, entry bytea, trimmed bigint)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '4000'
    AS $$
DECLARE
    bytes bigint := 0;
BEGIN
    SELECT b.newest, b.trimmed INTO number, trimmed
    FROM fenceflow.feed_bounds b WHERE b.namespace = space;
    RETURN NEXT;
    FOR number, entry IN
        SELECT f.position, f.body FROM fenceflow.feed f
        WHERE f.namespace = space AND f.position > greatest(after, trimmed)
        ORDER BY f.position LIMIT most
    LOOP
        RETURN NEXT;
        bytes := bytes + octet_length(entry);
        EXIT WHEN bytes >= 4194304;
    END LOOP;
END $$;


--
-- Name: refuse_edit(); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.refuse_edit() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF current_setting('fenceflow.allow_edits', true) IS DISTINCT FROM 'on' THEN
        RAISE 'only Fenceflow may update fenceflow.%', TG_TABLE_NAME USING
            ERRCODE = 'insufficient_privilege',
            HINT = 'Use the ff command. An edited execution stops until "ff verify --accept".';
    END IF;
    RETURN NULL;
END $$;


--
-- Name: release(bytea[]); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.release(hold_ids bytea[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '4000'
    AS $$
BEGIN
    DELETE FROM fenceflow.holds WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM fenceflow.holds WHERE id = ANY (hold_ids) FOR UPDATE SKIP LOCKED));
END $$;


--
-- Name: scan(bytea[], bytea[], bigint[]); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.scan(lows bytea[], highs bytea[], limits bigint[]) RETURNS TABLE(item bigint, key bytea, stamp uuid, value bytea)
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '4000'
    AS $$
BEGIN
    RETURN QUERY
    SELECT u.item, r.key, r.stamp, r.value
    FROM unnest(lows, highs, limits) WITH ORDINALITY u (low, high, most, item), LATERAL (
        SELECT * FROM fenceflow.records r WHERE r.key >= u.low AND r.key < u.high
        ORDER BY r.key LIMIT u.most
    ) r;
END $$;


--
-- Name: seal(integer, integer, uuid, boolean); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.seal(format_version integer, space integer, store_id uuid, seal boolean) RETURNS integer
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '4000'
    AS $$
DECLARE
    found_version integer;
BEGIN
    PERFORM pg_advisory_xact_lock_shared(1717960704, 0), pg_advisory_xact_lock(1717960705, space);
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


--
-- Name: stale_items(integer, uuid[], uuid[], bytea[], "char"[], uuid[]); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.stale_items(space integer, ids uuid[], guards uuid[], keys bytea[], key_actions "char"[], key_guards uuid[]) RETURNS bigint[]
    LANGUAGE plpgsql STABLE
    AS $$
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


--
-- Name: sweep(integer); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.sweep(own integer) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '4000'
    AS $_$
DECLARE
    deadline CONSTANT timestamptz := clock_timestamp() + interval '500 milliseconds';
    by_number CONSTANT text := 'namespace = $1';
    by_prefix CONSTANT text := '%1$I >= int4send($1) AND %1$I < int4send($1 + 1)';
    space integer;
    part record;
    batch tid[];
    at tid;
BEGIN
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
END $_$;


--
-- Name: tidy(integer, bytea[]); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.tidy(space integer, lines bytea[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM fenceflow.raise_floor(line) FROM unnest(lines) line;
    DELETE FROM fenceflow.commits WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM fenceflow.commits
        WHERE namespace = space AND at < now() - interval '11 minutes'
        ORDER BY at LIMIT 1000 FOR UPDATE SKIP LOCKED));
    DELETE FROM fenceflow.holds WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM fenceflow.holds
        WHERE line = ANY (lines) AND until < now() - interval '1 minute' FOR UPDATE SKIP LOCKED));
END $$;


--
-- Name: trim_feed(integer, bigint); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.trim_feed(space integer, through bigint) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_material TO 'off'
    SET enable_memoize TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    SET plan_cache_mode TO 'force_generic_plan'
    SET lock_timeout TO '4000'
    AS $$
DECLARE
    bounds fenceflow.feed_bounds;
    step bigint;
BEGIN
    SELECT * INTO bounds FROM fenceflow.feed_bounds
    WHERE namespace = space AND trimmed < least(through, newest) FOR UPDATE;
    IF NOT FOUND THEN
        RETURN true;
    END IF;
    step := least(through, bounds.newest, bounds.trimmed + 1000);
    DELETE FROM fenceflow.feed
    WHERE namespace = space AND position > bounds.trimmed AND position <= step;
    UPDATE fenceflow.feed_bounds SET trimmed = step WHERE namespace = space;
    RETURN step = least(through, bounds.newest);
END $$;


--
-- Name: write_records(uuid, bytea[], "char"[], integer[], uuid[], bytea[], integer); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.write_records(commit_id uuid, keys bytea[], actions "char"[], runs integer[], guards uuid[], contents bytea[], turnstiles integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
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


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: commits; Type: TABLE; Schema: fenceflow; Owner: -
--

CREATE TABLE fenceflow.commits (
    id bytea NOT NULL,
    namespace integer NOT NULL,
    at timestamp with time zone NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.05', vacuum_truncate=off);


--
-- Name: executions; Type: TABLE; Schema: fenceflow; Owner: -
--

CREATE TABLE fenceflow.executions (
    namespace integer NOT NULL,
    id uuid NOT NULL,
    stamp uuid NOT NULL,
    priority integer,
    epoch bigint,
    created_at timestamp with time zone,
    due_at timestamp with time zone,
    updated_at timestamp with time zone,
    attempt integer,
    place bytea,
    state text,
    lane text,
    kind text,
    worker text,
    body bytea,
    event_1 bytea,
    event_2 bytea,
    event_3 bytea,
    event_4 bytea,
    result bytea,
    payload bytea
)
WITH (fillfactor='48', autovacuum_vacuum_scale_factor='0.05', autovacuum_vacuum_threshold='10000');
ALTER TABLE ONLY fenceflow.executions ALTER COLUMN result SET STORAGE EXTERNAL;
ALTER TABLE ONLY fenceflow.executions ALTER COLUMN payload SET STORAGE EXTERNAL;


--
-- Name: history; Type: TABLE; Schema: fenceflow; Owner: -
--

CREATE TABLE fenceflow.history (
    namespace integer NOT NULL,
    id uuid NOT NULL,
    sequence bigint NOT NULL,
    body bytea NOT NULL
);


--
-- Name: events; Type: VIEW; Schema: fenceflow; Owner: -
--

CREATE VIEW fenceflow.events AS
 SELECT executions.namespace,
    executions.id,
    first.sequence,
    first.body
   FROM fenceflow.executions,
    LATERAL ( VALUES ((1)::bigint,executions.event_1), (2,executions.event_2), (3,executions.event_3), (4,executions.event_4)) first(sequence, body)
  WHERE (first.body IS NOT NULL)
UNION ALL
 SELECT history.namespace,
    history.id,
    history.sequence,
    history.body
   FROM fenceflow.history;


--
-- Name: feed; Type: TABLE; Schema: fenceflow; Owner: -
--

CREATE TABLE fenceflow.feed (
    namespace integer NOT NULL,
    serial bigint NOT NULL,
    "position" bigint,
    body bytea NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='10000', vacuum_truncate=off);
ALTER TABLE ONLY fenceflow.feed ALTER COLUMN body SET STORAGE EXTERNAL;

ALTER TABLE ONLY fenceflow.feed REPLICA IDENTITY FULL;


--
-- Name: feed_bounds; Type: TABLE; Schema: fenceflow; Owner: -
--

CREATE TABLE fenceflow.feed_bounds (
    namespace integer NOT NULL,
    trimmed bigint DEFAULT 0 NOT NULL,
    newest bigint DEFAULT 0 NOT NULL
);


--
-- Name: feed_serial_seq; Type: SEQUENCE; Schema: fenceflow; Owner: -
--

ALTER TABLE fenceflow.feed ALTER COLUMN serial ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME fenceflow.feed_serial_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: floors; Type: TABLE; Schema: fenceflow; Owner: -
--

CREATE TABLE fenceflow.floors (
    line bytea NOT NULL,
    place bytea NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000', vacuum_truncate=off);

ALTER TABLE ONLY fenceflow.floors REPLICA IDENTITY FULL;


--
-- Name: format; Type: TABLE; Schema: fenceflow; Owner: -
--

CREATE TABLE fenceflow.format (
    version integer NOT NULL
);

ALTER TABLE ONLY fenceflow.format REPLICA IDENTITY FULL;


--
-- Name: holds; Type: TABLE; Schema: fenceflow; Owner: -
--

CREATE UNLOGGED TABLE fenceflow.holds (
    id bytea NOT NULL,
    line bytea NOT NULL,
    first bytea NOT NULL,
    last bytea NOT NULL,
    until timestamp with time zone NOT NULL,
    found tid[] NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000', vacuum_truncate=off);
ALTER TABLE ONLY fenceflow.holds ALTER COLUMN found SET STORAGE EXTERNAL;


--
-- Name: namespaces; Type: TABLE; Schema: fenceflow; Owner: -
--

CREATE TABLE fenceflow.namespaces (
    number integer NOT NULL,
    name text COLLATE pg_catalog."C",
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    sealed boolean DEFAULT false NOT NULL,
    swept_at timestamp with time zone
);


--
-- Name: namespaces_number_seq; Type: SEQUENCE; Schema: fenceflow; Owner: -
--

ALTER TABLE fenceflow.namespaces ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME fenceflow.namespaces_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: records; Type: TABLE; Schema: fenceflow; Owner: -
--

CREATE TABLE fenceflow.records (
    key bytea NOT NULL,
    stamp uuid NOT NULL,
    value bytea NOT NULL
)
WITH (fillfactor='90', autovacuum_vacuum_scale_factor='0.02');
ALTER TABLE ONLY fenceflow.records ALTER COLUMN value SET STORAGE EXTERNAL;


--
-- Data for Name: commits; Type: TABLE DATA; Schema: fenceflow; Owner: -
--

INSERT INTO fenceflow.commits VALUES
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000000', 739712756, '2026-12-25 18:41:55.699755+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000001', 739712756, '2026-12-25 18:41:55.707272+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000004', 739712756, '2026-12-25 18:41:55.725954+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000000b', 739712756, '2026-12-25 18:41:55.741207+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000000c', 739712756, '2026-12-25 18:41:55.744007+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000000d', 739712756, '2026-12-25 18:41:55.746579+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000000e', 739712756, '2026-12-25 18:41:55.748091+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000000f', 739712756, '2026-12-25 18:41:55.749482+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000010', 739712756, '2026-12-25 18:41:55.751387+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000011', 739712756, '2026-12-25 18:41:55.752882+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000012', 739712756, '2026-12-25 18:41:55.754247+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000013', 739712756, '2026-12-25 18:41:55.755752+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000014', 739712756, '2026-12-25 18:41:55.756784+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000015', 739712756, '2026-12-25 18:41:55.757924+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000018', 739712756, '2026-12-25 18:41:55.766362+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000019', 739712756, '2026-12-25 18:41:55.768207+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000001a', 739712756, '2026-12-25 18:41:55.769216+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000001d', 739712756, '2026-12-25 18:41:55.776901+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000001e', 739712756, '2026-12-25 18:41:55.779817+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000001f', 739712756, '2026-12-25 18:41:55.780949+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000020', 739712756, '2026-12-25 18:41:55.782261+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000021', 739712756, '2026-12-25 18:41:55.784336+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000024', 739712756, '2026-12-25 18:41:55.788439+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000025', 739712756, '2026-12-25 18:41:55.789594+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000026', 739712756, '2026-12-25 18:41:55.791029+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000029', 739712756, '2026-12-25 18:41:55.79418+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000002a', 739712756, '2026-12-25 18:41:55.795708+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000002b', 739712756, '2026-12-25 18:41:55.797126+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000002e', 739712756, '2026-12-25 18:41:55.80062+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000002f', 739712756, '2026-12-25 18:41:55.80186+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000030', 739712756, '2026-12-25 18:41:55.803933+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000031', 739712756, '2026-12-25 18:41:55.806608+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000034', 739712756, '2026-12-25 18:41:55.809871+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000035', 739712756, '2026-12-25 18:41:55.810933+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000036', 739712756, '2026-12-25 18:41:55.812261+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000037', 739712756, '2026-12-25 18:41:55.813381+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000038', 739712756, '2026-12-25 18:41:55.814878+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000003b', 739712756, '2026-12-25 18:41:55.818131+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000003c', 739712756, '2026-12-25 18:41:55.81954+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000003d', 739712756, '2026-12-25 18:41:55.820554+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000040', 739712756, '2026-12-25 18:41:55.823804+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000041', 739712756, '2026-12-25 18:41:55.824908+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000042', 739712756, '2026-12-25 18:41:55.827177+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000043', 739712756, '2026-12-25 18:41:55.829161+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000044', 739712756, '2026-12-25 18:41:55.830616+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000047', 739712756, '2026-12-25 18:41:55.833879+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000048', 739712756, '2026-12-25 18:41:55.835323+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000049', 739712756, '2026-12-25 18:41:55.836433+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000004c', 739712756, '2026-12-25 18:41:55.842475+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000004d', 739712756, '2026-12-25 18:41:55.843855+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000004e', 739712756, '2026-12-25 18:41:55.845926+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000004f', 739712756, '2026-12-25 18:41:55.846947+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000050', 739712756, '2026-12-25 18:41:55.848505+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000053', 739712756, '2026-12-25 18:41:55.856594+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000057', 739712756, '2026-12-25 18:41:55.860182+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000059', 739712756, '2026-12-25 18:41:55.863411+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000055', 739712756, '2026-12-25 18:41:55.864602+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000005b', 739712756, '2026-12-25 18:41:55.86674+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000005c', 739712756, '2026-12-25 18:41:55.868875+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000005d', 739712756, '2026-12-25 18:41:55.871314+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000064', 739712756, '2026-12-25 18:41:55.887281+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000065', 739712756, '2026-12-25 18:41:55.887305+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000066', 739712756, '2026-12-25 18:41:55.892009+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000067', 739712756, '2026-12-25 18:41:55.893637+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000068', 739712756, '2026-12-25 18:41:55.896364+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000069', 739712756, '2026-12-25 18:41:55.898455+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000006a', 739712756, '2026-12-25 18:41:55.901146+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000006b', 739712756, '2026-12-25 18:41:55.902835+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000006d', 739712756, '2026-12-25 18:41:55.908118+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000006e', 739712756, '2026-12-25 18:41:55.910644+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000006f', 739712756, '2026-12-25 18:41:55.9137+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000070', 739712756, '2026-12-25 18:41:55.914542+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000071', 739712756, '2026-12-25 18:41:55.917412+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000072', 739712756, '2026-12-25 18:41:55.920012+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000073', 739712756, '2026-12-25 18:41:55.921661+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000074', 739712756, '2026-12-25 18:41:55.923046+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000075', 739712756, '2026-12-25 18:41:55.924893+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000078', 739712756, '2026-12-25 18:41:55.930656+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000079', 739712756, '2026-12-25 18:41:55.933414+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000007a', 739712756, '2026-12-25 18:41:55.93455+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000080', 739712756, '2026-12-25 18:41:55.942391+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000081', 739712756, '2026-12-25 18:41:55.944702+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000082', 739712756, '2026-12-25 18:41:55.946713+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000083', 739712756, '2026-12-25 18:41:55.948203+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000086', 739712756, '2026-12-25 18:41:55.950894+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000087', 739712756, '2026-12-25 18:41:55.952174+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000088', 739712756, '2026-12-25 18:41:55.953448+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000089', 739712756, '2026-12-25 18:41:55.954603+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000008c', 739712756, '2026-12-25 18:41:55.957617+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000008d', 739712756, '2026-12-25 18:41:55.959703+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000008e', 739712756, '2026-12-25 18:41:55.961718+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000008f', 739712756, '2026-12-25 18:41:55.963095+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000092', 739712756, '2026-12-25 18:41:55.96573+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000093', 739712756, '2026-12-25 18:41:55.967669+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000094', 739712756, '2026-12-25 18:41:55.969483+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000097', 739712756, '2026-12-25 18:41:55.973236+00'),
	('\x2c171ef43f4ea22c9bf6e6fa0000000000000098', 739712756, '2026-12-25 18:41:55.975026+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000009b', 739712756, '2026-12-25 18:41:55.977987+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000009c', 739712756, '2026-12-25 18:41:55.979715+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000009d', 739712756, '2026-12-25 18:41:55.98115+00'),
	('\x2c171ef43f4ea22c9bf6e6fa000000000000009f', 739712756, '2026-12-25 18:41:55.982881+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000a2', 739712756, '2026-12-25 18:41:55.985755+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000a3', 739712756, '2026-12-25 18:41:55.987383+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000a6', 739712756, '2026-12-25 18:41:55.990253+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000a7', 739712756, '2026-12-25 18:41:55.991699+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000aa', 739712756, '2026-12-25 18:41:55.995162+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000ab', 739712756, '2026-12-25 18:41:55.99673+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000ac', 739712756, '2026-12-25 18:41:55.998343+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000ad', 739712756, '2026-12-25 18:41:55.999869+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000ae', 739712756, '2026-12-25 18:41:56.001497+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000b1', 739712756, '2026-12-25 18:41:56.005094+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000b2', 739712756, '2026-12-25 18:41:56.006278+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000b3', 739712756, '2026-12-25 18:41:56.007238+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000b4', 739712756, '2026-12-25 18:41:56.008144+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000b5', 739712756, '2026-12-25 18:41:56.009064+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000b6', 739712756, '2026-12-25 18:41:56.010489+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000b7', 739712756, '2026-12-25 18:41:56.012065+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000b9', 739712756, '2026-12-25 18:41:56.014054+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000ba', 739712756, '2026-12-25 18:41:56.015526+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000bb', 739712756, '2026-12-25 18:41:56.017711+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000bc', 739712756, '2026-12-25 18:41:56.019901+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000bd', 739712756, '2026-12-25 18:41:56.022874+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000c5', 739712756, '2026-12-25 18:41:56.035524+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000c6', 739712756, '2026-12-25 18:41:56.036895+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000c7', 739712756, '2026-12-25 18:41:56.039119+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000c8', 739712756, '2026-12-25 18:41:56.040997+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000c9', 739712756, '2026-12-25 18:41:56.042141+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000d0', 739712756, '2026-12-25 18:41:56.051803+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000d1', 739712756, '2026-12-25 18:41:56.052966+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000d2', 739712756, '2026-12-25 18:41:56.055862+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000da', 739712756, '2026-12-25 18:41:56.067542+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000db', 739712756, '2026-12-25 18:41:56.068838+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000dc', 739712756, '2026-12-25 18:41:56.073382+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000e1', 739712756, '2026-12-25 18:41:56.115884+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000e2', 739712756, '2026-12-25 18:41:56.117846+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000e3', 739712756, '2026-12-25 18:41:56.119185+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000ed', 739712756, '2026-12-25 18:41:56.129777+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000f1', 739712756, '2026-12-25 18:41:56.134972+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000f2', 739712756, '2026-12-25 18:41:56.136805+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000c0', 739712756, '2026-12-25 18:41:56.027158+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000c1', 739712756, '2026-12-25 18:41:56.028851+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000c2', 739712756, '2026-12-25 18:41:56.030456+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000cb', 739712756, '2026-12-25 18:41:56.044822+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000cc', 739712756, '2026-12-25 18:41:56.045889+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000cd', 739712756, '2026-12-25 18:41:56.047755+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000d5', 739712756, '2026-12-25 18:41:56.059386+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000d6', 739712756, '2026-12-25 18:41:56.060723+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000d7', 739712756, '2026-12-25 18:41:56.063748+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000de', 739712756, '2026-12-25 18:41:56.111685+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000df', 739712756, '2026-12-25 18:41:56.11274+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000e0', 739712756, '2026-12-25 18:41:56.11465+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000e6', 739712756, '2026-12-25 18:41:56.122253+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000e9', 739712756, '2026-12-25 18:41:56.12586+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000ea', 739712756, '2026-12-25 18:41:56.12692+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000000f0', 739712756, '2026-12-25 18:41:56.133222+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000001d9', 739712756, '2026-12-25 18:41:56.423394+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000001da', 739712756, '2026-12-25 18:41:56.42456+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000001db', 739712756, '2026-12-25 18:41:56.426295+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000001dc', 739712756, '2026-12-25 18:41:56.427648+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000001dd', 739712756, '2026-12-25 18:41:56.430418+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000001de', 739712756, '2026-12-25 18:41:56.432911+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000001df', 739712756, '2026-12-25 18:41:56.433988+00'),
	('\x2c171ef43f4ea22c9bf6e6fa00000000000001e2', 739712756, '2026-12-25 18:41:56.437513+00'),
	('\x2c171ef463eac99d475a22310000000000000000', 739712756, '2026-12-25 18:41:56.458682+00'),
	('\x2c171ef45b933a9a9708b13e0000000000000000', 739712756, '2026-12-25 18:41:56.486742+00'),
	('\x2c171ef4ccbcab19c9cdecc30000000000000000', 739712756, '2026-12-25 18:41:56.528397+00'),
	('\x2c171ef4b2e9c846d3a592b60000000000000000', 739712756, '2026-12-25 18:41:56.570034+00'),
	('\x2c171ef43411f1ed831416c80000000000000000', 739712756, '2026-12-25 18:41:56.610055+00'),
	('\x2c171ef4d31420a9522bd4ba0000000000000000', 739712756, '2026-12-25 18:41:56.653425+00'),
	('\x2c171ef4d31420a9522bd4ba0000000000000001', 739712756, '2026-12-25 18:41:56.67257+00'),
	('\x2c171ef4d31420a9522bd4ba0000000000000002', 739712756, '2026-12-25 18:41:56.680216+00');


--
-- Data for Name: executions; Type: TABLE DATA; Schema: fenceflow; Owner: -
--

INSERT INTO fenceflow.executions VALUES
	(739712756, '01b8dac5-b400-70ee-926a-d359ae64245d', '3f4ea22c-9bf6-e6fa-0000-000000000004', 0, 0, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef46c657870697265641f6a6f621f0000000001800001b8dac5b41401b8dac5b40070ee926ad359ae64245d', 'expired', 'expired', 'job', NULL, '\x0200000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000114000000000000010000000000010120697420686164206e6f742073746172746564206279206974732065787069727901060000000000000000000000000000000000000000007aef29a2', '\x0000000000030000007394ad31', '\x0c28000001030b000120697420686164206e6f7420737461727465642062792069747320657870697279004c309cb8', NULL, NULL, NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-004f6fcc4724', '3f4ea22c-9bf6-e6fa-0000-000000000013', 8, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230007ffffff7800001b8dac5b41401b8dac5b414702e8d7d004f6fcc4724', 'ready', 'keyed', 'job', NULL, '\x09000000000001a880b7a7867000f2faefe60600010380dddb0100000080dddb010200000180d8c4bd750001046f6e63650105616c6f6e65010475736572013701036770750002000180d8d08fec5b0100000009cae1b9', '\x000000000003000000ee3cd86f', '\x0f000000010303000000bee1ee5b', '\x0f0000000103030000007f6f319b', '\x0f00000001030300000056542418', NULL, '\x00ff'),
	(739712756, '01b8dac5-b414-702e-8d7d-004fd74d2643', '3f4ea22c-9bf6-e6fa-0000-000000000014', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 01:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef4617363686564756c65641f6a6f621f0000000000800001b8dafca29401b8dac5b414702e8d7d004fd74d2643', 'scheduled', 'scheduled', 'job', NULL, '\x0100000000000000fef6aca20d00000000900ef84b', '\x00000000000000000079a79ff7', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-00504d7b3446', '3f4ea22c-9bf6-e6fa-0000-000000000019', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:02.707+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef4617265747279696e671f6a6f621f0000000000800001b8dac5be9301b8dac5b414702e8d7d00504d7b3446', 'scheduled', 'retrying', 'job', 'w', '\x03010000000100013f4ea22c9bf6e6e20180b89929a8c0e0fe9b6e01a88ae5af9b6e0101010001a6faadac9b6efef6aca20d00000001010869742062726f6b65000000000000000000000000000000000000000000005519ae1f', '\x000000000003000000e6f12911', '\x0200010101030401017700004648b276', '\x06000101010400010177010869742062726f6b65013f4ea22c9bf6e6e201a6faadac9b6e39839bfa', NULL, NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-00521073c000', '3f4ea22c-9bf6-e6fa-0000-000000000020', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef46b63616e63656c6c65641f6a6f621f0000000000800001b8dac5b41401b8dac5b414702e8d7d00521073c000', 'cancelled', 'cancelled', 'job', NULL, '\x0200000000000000fef6aca20d0000000101066120746573740105000000000000000000000000000000000000000000733fc006', '\x000000000003000000b3437175', '\x0b00000101030a01056772616365010661207465737400f2056328', NULL, NULL, NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-0052e8c0a036', '3f4ea22c-9bf6-e6fa-0000-00000000002a', 0, 4, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 2, '\x2c171ef4667265706c617965641f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d0052e8c0a036', 'reclaimable', 'replayed', 'job', 'w', '\x0600000101020100013f4ea22c9bf6e6d30380b89929a8c0e0fe9b6e01a88ae5af9b6e010001fef6aca20d00000001000000000001000000000000000000000000000000000030430182', '\x0000000000030000001e6c6d74', '\x02000101010304010177000012ffdebd', '\x05000101010408010177000009941042', '\x0e0001020108030105677261636501066120746573740096fb0e49', NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-00512bd55ebf', '3f4ea22c-9bf6-e6fa-0000-00000000001e', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef46a6661696c65641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d00512bd55ebf', 'failed', 'failed', 'job', 'w', '\x03010000000100013f4ea22c9bf6e6e70180b89929a8c0e0fe9b6e01a88ae5af9b6e0101010900fef6aca20d00000001010869742062726f6b650101000000000000000000000000000000000000000000c92b2f0d', '\x000000000003000000544984c6', '\x020001010103040101770000109d686b', '\x07000101010409010177010869742062726f6b65013f4ea22c9bf6e6e700d002e191', NULL, NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-0053e43ef311', '3f4ea22c-9bf6-e6fa-0000-000000000036', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef468696e20646f7562741f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d0053e43ef311', 'needs_repair', 'in doubt', 'job', 'w', '\x05000000000100013f4ea22c9bf6e6ce0180b89929a8c0e0fe9b6e01a88ae5af9b6e0101030700fef6aca20d00011488270180dddb010180dddb0100b0ea010a00010000000000000001000000000001012b69747320776f726b65722073746f70706564206265666f72652069742068616420616e206f7574636f6d6500010463685f31000001000000000000000000000000000000000012dbea1d', '\x000000000003000000f07247d1', '\x0200010101030401017700005828b093', '\x1200010101040401017700004c01ba64', '\x13000101010404010177010463685f31005f82d69b', NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-0055052ea285', '3f4ea22c-9bf6-e6fa-0000-00000000003c', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef469656e6465641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d0055052ea285', 'completed', 'ended', 'job', 'w', '\x03000000000100013f4ea22c9bf6e6c10180b89929a8c0e0fe9b6e01a88ae5af9b6e0101000800fef6aca20d01b8e5bce1040001036f6e650001b8dac5b414702e8d7d0054278c6ac40000fc4cbdf7', '\x0000000000030000009de9f120', '\x020001010103040101770000396ceaeb', '\x05000101010408010177000022072414', NULL, '\x5b315d', '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-005690c32f5b', '3f4ea22c-9bf6-e6fa-0000-000000000041', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef469656e6465641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d005690c32f5b', 'completed', 'ended', 'job', 'w', '\x03000000000100013f4ea22c9bf6e6ba0180b89929a8c0e0fe9b6e01a88ae5af9b6e0101000800fef6aca20d01b8e5bce104011488270180dddb010180dddb010180dddb01b0ea010a000000000000000000010000000001036f6e650101b8dac5b414702e8d7d0055baa7456700008fe97c98', '\x0000000000030000009f804339', '\x020001010103040101770000c80667d0', '\x050001010104080101770000d36da92f', NULL, '\x5b315d', '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-005827f7162d', '3f4ea22c-9bf6-e6fa-0000-000000000048', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef469656e6465641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d005827f7162d', 'completed', 'ended', 'job', 'w', '\x03000000000100013f4ea22c9bf6e6bd0180b89929a8c0e0fe9b6e01a88ae5af9b6e0101000800fef6aca20d01b8e5bce104011488270180dddb010180dddb0100b0ea010a00000000000000000001000180d8d08fec5b010001036f6e650001b8dac5b414702e8d7d00577ac29c660000f6a0c04f', '\x000000000003000000a8100abd', '\x020001010103040101770000ff8eb3b3', '\x050001010104080101770000e4e57d4c', NULL, '\x5b315d', '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-00591da9b066', '3f4ea22c-9bf6-e6fa-0000-00000000004d', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef469656e6465641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d00591da9b066', 'completed', 'ended', 'job', 'w', '\x03000000000100013f4ea22c9bf6e6b60180b89929a8c0e0fe9b6e01a88ae5af9b6e0101000800fef6aca20d01b8e5bce104011488270180dddb010180dddb010180dddb01b0ea010a00000000000000000001000180d8d08fec5b010001036f6e650101b8dac5b414702e8d7d00587a35674000008f20ddab', '\x0000000000030000004e7e2086', '\x02000101010304010177000012d13953', '\x05000101010408010177000009baf7ac', NULL, '\x5b315d', '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-005a57ad4d66', '3f4ea22c-9bf6-e6fa-0000-000000000067', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef4647061757365641f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d005a57ad4d66', 'ready', 'paused', 'job', NULL, '\x0100000000000000fef6aca20d00000000fe86828b', '\x000000000003000000ab7653d5', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-005b22de4e5b', '3f4ea22c-9bf6-e6fa-0000-000000000075', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef4646c616e6520726174651f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d005b22de4e5b', 'ready', 'lane rate', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a000000000000000001096c616e652072617465010000000000006994185d', '\x0000000000030000002fc19eb6', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-005a0290fa96', '3f4ea22c-9bf6-e6fa-0000-00000000005d', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef467726163651f6a6f621f0000000000800001b8dafca29401b8dac5b414702e8d7d005a0290fa96', 'suspended', 'race', 'job', 'w', '\x0300000001010100013f4ea22c9bf6e6ad01b0ea0188a5b1ac9b6e01a88ae5af9b6e0101040600fef6aca20d00000001000000000000000000000000000400a88ae5af9b6e01056f7468657200a88ae5af9b6e01067365636f6e640100000300000000000ec8a7bd', '\x0000000000030000009da046bd', '\x02000101010304010177000068230003', '\x16000101010406010177000032c49080', NULL, NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-005a8ee0bc82', '3f4ea22c-9bf6-e6fa-0000-000000000079', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef4696c616e6520726174651f6a6f621f0000000000800001b8dac5b41401b8dac5b414702e8d7d005a8ee0bc82', 'completed', 'lane rate', 'job', 'w', '\x03000000000100013f4ea22c9bf6e6820180b89929a8c0e0fe9b6e01a88ae5af9b6e0101000800fef6aca20d01b8e5bce104011488270180dddb010180dddb0100b0ea010a000000000000000001096c616e6520726174650100000000000100000000000000000000000000000000000000000000000ce3730d', '\x000000000003000000fa4d4ae5', '\x0200010101030401017700007882aea5', '\x05000101010408010177000063e9605a', NULL, '\x5b315d', '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-005bf88fabda', '3f4ea22c-9bf6-e6fa-0000-000000000088', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef4696b657920726174651f6a6f621f0000000000800001b8dac5b41401b8dac5b414702e8d7d005bf88fabda', 'completed', 'key rate', 'job', 'w', '\x04000000000100013f4ea22c9bf6e67c0180b89929a8c0e0fe9b6e01a88ae5af9b6e0101000800fef6aca20d01b8e5bce104011488270180dddb010180dddb0100b0ea010a000000000000000001086b657920726174650100000000000100000000000000000000000000000000000000000000007c126201', '\x00000000000200000012b94d59', '\x1b0000000102030000005fe2dfc5', '\x0200010101030401017700003ab6dbca', '\x0500010101040801017700008138cae8', '\x5b315d', '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-005c253e4105', '3f4ea22c-9bf6-e6fa-0000-000000000082', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef4636b657920726174651f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d005c253e4105', 'throttled', 'key rate', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a000000000000000001086b6579207261746501000000000001000000000000000000000000010000000000000000000000a3a21f45', '\x0000000000020000008b65b20f', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-005d9c30df20', '3f4ea22c-9bf6-e6fa-0000-00000000008e', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef4636f7264657265641f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d005d9c30df20', 'throttled', 'ordered', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a000000000000000001076f7264657265640100000000000100000000000000000000000001010000000000000000000006aba6a0', '\x000000000002000000082c77c3', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-005cb4fee462', '3f4ea22c-9bf6-e6fa-0000-000000000093', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 01:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef4616f7264657265641f6a6f621f0000000000800001b8dafca29401b8dac5b414702e8d7d005cb4fee462', 'scheduled', 'ordered', 'job', 'w', '\x0400000001010100013f4ea22c9bf6e6680180b89929a8c0e0fe9b6e01a88ae5af9b6e0101020001a88ae5af9b6efef6aca20d00011488270180dddb010180dddb0100b0ea010a000000000000000001076f726465726564010000000000010000000000000000000100000000000000000000000000e4693883', '\x000000000002000000cf486590', '\x1b000000010203000000bd8754f9', '\x020001010103040101770000332f1af8', '\x080001010104000101770000fa5d8859', NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-005dd685f11e', '3f4ea22c-9bf6-e6fa-0000-00000000009f', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef4697370656e741f6a6f621f0000000000800001b8dac5b41401b8dac5b414702e8d7d005dd685f11e', 'completed', 'spent', 'job', 'w', '\x03000000000100013f4ea22c9bf6e6610180b89929a8c0e0fe9b6e01a88ae5af9b6e0101000800fef6aca20d01b8e5bce104011488270180dddb010180dddb0100b0ea010a0000000000000000000101057370656e7400000000010000000000000000000000000000010000000000000000f26fc14a', '\x0000000000030000000dbde8d5', '\x0200010101030401017700007d6567b5', '\x050001010104080101770000660ea94a', NULL, '\x5b315d', '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-005eb998d80a', '3f4ea22c-9bf6-e6fa-0000-0000000000a2', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef4637370656e741f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d005eb998d80a', 'throttled', 'spent', 'job', NULL, '\x0200000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a0000000000000000000101057370656e74000000000100000000000000000000000001020000000000000000000075b5a670', '\x0000000000030000003c98b72d', '\x1a0000000103020000005fda4741', NULL, NULL, NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-005fabd34a19', '3f4ea22c-9bf6-e6fa-0000-0000000000bc', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef467706172656e741f6a6f621f0000000000800001b8dfec101401b8dac5b414702e8d7d005fabd34a19', 'suspended', 'parent', 'job', 'w', '\x0300000001010100013f4ea22c9bf6e6500180b89929a8c0e0fe9b6e01a88ae5af9b6e0101040600fef6aca20d00011488270180dddb010180dddb0100b0ea010a0000000000000000000101026169000000000100000001280107636861726765640000000000000000000200a8c0e0fe9b6e0102676f010100050100000000d03675a4', '\x000000000003000000dcb212e3', '\x020001010103040101770000236feae0', '\x16000101010406010177000079887a63', NULL, NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-005fccff53cd', '3f4ea22c-9bf6-e6fa-0000-0000000000ad', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef4646368696c641f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d005fccff53cd', 'ready', 'child', 'job', NULL, '\x0100000000000000fef6aca20d000001056368696c640301b8dac5b414702e8d7d005fabd34a190001b8dac5b414702e8d7d005fabd34a190072551428', '\x000000000003000000b01cb257', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-00609eb2965e', '3f4ea22c-9bf6-e6fa-0000-0000000000b2', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef469646f6e65206368696c641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d00609eb2965e', 'completed', 'done child', 'job', 'w', '\x03000000000100013f4ea22c9bf6e64b0180b89929a8c0e0fe9b6e01a88ae5af9b6e0101000800fef6aca20d01b8e5bce10400010a646f6e65206368696c640301b8dac5b414702e8d7d005fabd34a190001b8dac5b414702e8d7d005fabd34a190068c897bb', '\x000000000003000000a2c2e9e2', '\x02000101010304010177000085e0c9e3', '\x0500010101040801017700009e8b071c', NULL, '\x5b315d', '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-0063008ae176', '3f4ea22c-9bf6-e6fa-0000-0000000000bd', 3, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef464621f6a6f621f007ffffffc800001b8dac5b41401b8dac5b414702e8d7d0063008ae176', 'ready', 'b', 'job', NULL, '\x01000000000000000000011488270180dddb010180dddb0100b0ea010a00000000000001047465616d0161000001000000000101620001b8dac5b414702e8d7d006283e39cdf0100a7d5f01c', '\x00000000000300000045d6f777', NULL, NULL, NULL, NULL, '\x'),
	(739712756, '01b8dac5-b414-702e-8d7d-006315f2b710', '3f4ea22c-9bf6-e6fa-0000-0000000000bd', 3, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef462616c6c1f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d006315f2b710', 'blocked', 'all', 'job', NULL, '\x01000000000000000000011488270180dddb010180dddb0100b0ea010a00000000000001047465616d0161000001000000000103616c6c0001b8dac5b414702e8d7d006283e39cdf0301000000000000010000000000000000000000000000000061543d89', '\x00000000000100000078299204', NULL, NULL, NULL, NULL, '\x'),
	(739712756, '01b8dac5-b414-702e-8d7d-0063dd472dbf', '3f4ea22c-9bf6-e6fa-0000-0000000000bd', 3, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef462616e791f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d0063dd472dbf', 'blocked', 'any', 'job', NULL, '\x01000000000000000000011488270180dddb010180dddb0100b0ea010a00000000000001047465616d0161000001000000000103616e790001b8dac5b414702e8d7d006283e39cdf040100000000000001000000000000000000000000000000006cb30474', '\x000000000001000000db2637a9', NULL, NULL, NULL, NULL, '\x'),
	(739712756, '01b8dac5-b414-702e-8d7d-0064551a1938', '3f4ea22c-9bf6-e6fa-0000-0000000000bd', 3, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef46271756f72756d1f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d0064551a1938', 'blocked', 'quorum', 'job', NULL, '\x01000000000000000000011488270180dddb010180dddb0100b0ea010a00000000000001047465616d016100000100000000010671756f72756d0001b8dac5b414702e8d7d006283e39cdf0501000000000000010000000000000000000000000000000040b51ac3', '\x00000000000100000007e2b216', NULL, NULL, NULL, NULL, '\x'),
	(739712756, '01b8dac5-b414-702e-8d7d-0064e8cc58be', '3f4ea22c-9bf6-e6fa-0000-0000000000bd', 3, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef46266696e69736865641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d0064e8cc58be', 'blocked', 'finished', 'job', NULL, '\x01000000000000000000011488270180dddb010180dddb0100b0ea010a00000000000001047465616d016100000100000000010866696e69736865640001b8dac5b414702e8d7d006283e39cdf07010000000000000100000000000000000000000000000000ab78763c', '\x00000000000100000059a639de', NULL, NULL, NULL, NULL, '\x'),
	(739712756, '01b8dac5-b414-702e-8d7d-0062d5262192', '3f4ea22c-9bf6-e6fa-0000-0000000000c1', 3, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef469611f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d0062d5262192', 'completed', 'a', 'job', 'w', '\x03000000000100013f4ea22c9bf6e63a0180b89929a8c0e0fe9b6e01a88ae5af9b6e01010008000001b8e5bce104011488270180dddb010180dddb0100b0ea010a00000000000001047465616d0161000001000000000101610001b8dac5b414702e8d7d006283e39cdf0000b5249c59', '\x000000000003000000d02fbb2c', '\x02000101010304010177000048e7d3c8', '\x050001010104080101770000538c1d37', NULL, '\x5b315d', '\x'),
	(739712756, '01b8dac5-b414-702e-8d7d-0063065ecab3', '3f4ea22c-9bf6-e6fa-0000-0000000000c6', 3, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef46a631f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d0063065ecab3', 'failed', 'c', 'job', 'w', '\x03010000000100013f4ea22c9bf6e63f0180b89929a8c0e0fe9b6e01a88ae5af9b6e01010109000000011488270180dddb010180dddb0100b0ea010a00000000000001047465616d0161000001000000000101630001b8dac5b414702e8d7d006283e39cdf020101000101000000000000000000000000000000000000000000cd89bf23', '\x000000000003000000b22fc776', '\x020001010103040101770000aa464e36', '\x070001010104090101770100013f4ea22c9bf6e63f008cf40003', NULL, NULL, '\x'),
	(739712756, '01b8dac5-b414-702e-8d7d-006467d85e06', '3f4ea22c-9bf6-e6fa-0000-0000000000c7', 3, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef46d736b69707065641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d006467d85e06', 'skipped', 'skipped', 'job', NULL, '\x02000000000000000000011488270180dddb010180dddb0100b0ea010a00000000000001047465616d0161000001000000000107736b69707065640001b8dac5b414702e8d7d006283e39cdf06010149697473206a6f696e206f6e20616c6c2063616e206e6f206c6f6e676572206265206d65743a2031206f6620697473203120706172656e747320646964206e6f7420636f6d706c6574650107000000000100000000000000000000000000000000b7a69a7e', '\x0000000000010000002eb8d268', '\x0d00000001010c000149697473206a6f696e206f6e20616c6c2063616e206e6f206c6f6e676572206265206d65743a2031206f6620697473203120706172656e747320646964206e6f7420636f6d706c657465006b9776df', NULL, NULL, NULL, '\x'),
	(739712756, '01b8dac5-b414-702e-8d7d-00668c72beef', '3f4ea22c-9bf6-e6fa-0000-0000000000c9', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef4646c65667420616c6f6e651f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d00668c72beef', 'ready', 'left alone', 'job', NULL, '\x0100000000000000000000010a6c65667420616c6f6e650001b8dac5b414702e8d7d00659093b0cd0000322352fe', '\x000000000003000000efb6ffea', NULL, NULL, NULL, NULL, '\x'),
	(739712756, '01b8dac5-b414-702e-8d7d-006a2177d1a1', '3f4ea22c-9bf6-e6fa-0000-0000000000dc', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef464736167611f756e646f20686f74656c1f007fffffff800001b8dac5b41401b8dac5b414702e8d7d006a2177d1a1', 'ready', 'saga', 'undo hotel', NULL, '\x01000000000000008295fdd50600000105686f74656c0201b8dac5b414702e8d7d00676a5098430100b41cb37c', '\x000000000003000000931325f9', NULL, NULL, NULL, NULL, '\x37'),
	(739712756, '01b8dac5-b414-702e-8d7d-006ab5ef424c', '3f4ea22c-9bf6-e6fa-0000-0000000000e9', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef46372756e6e696e671f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d006ab5ef424c', 'throttled', 'running', 'job', NULL, '\x0200000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a0000000000000000010772756e6e696e670100000000000100000000000000000000000001000000000000000000000055240fa0', '\x00000000000300000027c3099b', '\x1a0000000103020000007dc30a46', NULL, NULL, NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-006ba3f1353c', '3f4ea22c-9bf6-e6fa-0000-0000000000f2', 0, 2, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef4526772616e7465641f6a6f621f0000000000800001b8dafca29401b8dac5b414702e8d7d006ba3f1353c', 'reclaimable', 'granted', 'job', 'w', '\x0400000001020100013f4ea22c9bf6e60a0180b89929a8c0e0fe9b6e01a88ae5af9b6e010001fef6aca20d00011488270180dddb010180dddb0100b0ea010a0100000000000000000100000000000100000000013f4ea22c9bf6e6080468656972a88ae5af9b6e010000000000000000000000000000000000e96abedf', '\x000000000003000000c9633fc9', '\x020001010103040101770000c74b916e', '\x0a000102010405000115746865206c6561736520776173207265766f6b65640075e609a1', '\x110001020105050104686569720000bf1855f9', NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-0067c907a925', '3f4ea22c-9bf6-e6fa-0000-0000000000d1', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef469736167611f666c696768741f0000000001800001b8dac5b41401b8dac5b414702e8d7d0067c907a925', 'completed', 'saga', 'flight', 'w', '\x03000000000100013f4ea22c9bf6e62a0180b89929a8c0e0fe9b6e01a88ae5af9b6e01010008008295fdd50601b8e5bce104011488270180dddb010180dddb010180dddb01b0ea010a00000000000000000001000000000106666c696768740101b8dac5b414702e8d7d00676a50984300000d400b32', '\x000000000003000000c3adfca1', '\x0200010101030401017700001d8460c6', '\x05000101010408010177000006efae39', NULL, '\x5b315d', '\x37'),
	(739712756, '01b8dac5-b414-702e-8d7d-0068933b998d', '3f4ea22c-9bf6-e6fa-0000-0000000000d6', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef469736167611f686f74656c1f0000000001800001b8dac5b41401b8dac5b414702e8d7d0068933b998d', 'completed', 'saga', 'hotel', 'w', '\x04000000000100013f4ea22c9bf6e62f0180b89929a8c0e0fe9b6e01a88ae5af9b6e01010008008295fdd50601b8e5bce104011488270180dddb010180dddb010180dddb01b0ea010a00000000000000000001000000000105686f74656c0101b8dac5b414702e8d7d00676a50984301010000000000000000000000000000000000000000000000f89840db', '\x00000000000100000000330d64', '\x18000000010103000000ecafa297', '\x020001010103040101770000daf992bd', '\x0500010101040801017700006177839f', '\x5b315d', '\x37'),
	(739712756, '01b8dac5-b414-702e-8d7d-006984f4b2c6', '3f4ea22c-9bf6-e6fa-0000-0000000000db', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef46a736167611f6361721f0000000001800001b8dac5b41401b8dac5b414702e8d7d006984f4b2c6', 'failed', 'saga', 'car', 'w', '\x04010000000100013f4ea22c9bf6e6200180b89929a8c0e0fe9b6e01a88ae5af9b6e01010109008295fdd50600011488270180dddb010180dddb010180dddb01b0ea010a000000000000000000010000000001036361720101b8dac5b414702e8d7d00676a50984302010100010100000000000000000000000000000000000000000044123bfe', '\x0000000000010000007c7b76fb', '\x180000000101030000008c636439', '\x020001010103040101770000987a0493', '\x070001010104090101770100013f4ea22c9bf6e620004537c6a2', NULL, '\x37'),
	(739712756, '01b8dac5-b414-702e-8d7d-006a3a11d8e4', '3f4ea22c-9bf6-e6fa-0000-0000000000e6', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef46572756e6e696e671f6a6f621f0000000000800001b8dafca29401b8dac5b414702e8d7d006a3a11d8e4', 'running', 'running', 'job', 'w', '\x02000000000100013f4ea22c9bf6e61c0180b89929a8c0e0fe9b6e01a88ae5af9b6e00fef6aca20d00011488270180dddb010180dddb0100b0ea010a0000000000000000010772756e6e696e670100000000000100000000000000000100000000000000000000000000005340b865', '\x000000000003000000e870c20e', '\x0200010101030401017700007607cfa4', NULL, NULL, NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-006d662ab2d3', '3f4ea22c-9bf6-e6fa-0000-0000000001dc', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef4626e6f7465641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d006d662ab2d3', 'blocked', 'noted', 'job', NULL, '\x0100000000000000fef6aca20d0000010374776f0001b8dac5b414702e8d7d006c3f9c3ff401010000000000000100000000000000000000000000000000d0408de5', '\x0000000000010000003cb12ce6', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-006f7d21438b', '3f4ea22c-9bf6-e6fa-0000-0000000001dd', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x2c171ef4626e6f7465641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d006f7d21438b', 'blocked', 'noted', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb010180dddb01b0ea010a0000000000000000000100000000010374776f0101b8dac5b414702e8d7d006e650165650101000000000000010000000000000000000000000000000042a2f60f', '\x0000000000010000002417c5eb', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-006cca43a15d', '5b933a9a-9708-b13e-0000-000000000000', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef4696e6f7465641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d006cca43a15d', 'completed', 'noted', 'job', 'w', '\x03000000000100013f4ea22c9bf6e71801b0ea0188a5b1ac9b6e01a88ae5af9b6e0101000800fef6aca20d01000001036f6e650001b8dac5b414702e8d7d006c3f9c3ff40000b151168a', '\x00000000000300000081100fc2', '\x020001010103040101770000dd5468b2', '\x050001010104080101770000c63fa64d', NULL, '\x', '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-006f3f2a8336', 'ccbcab19-c9cd-ecc3-0000-000000000000', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef4696e6f7465641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d006f3f2a8336', 'completed', 'noted', 'job', 'w', '\x03000000000100013f4ea22c9bf6e71801b0ea0188a5b1ac9b6e01a88ae5af9b6e0101000800fef6aca20d0100011488270180dddb010180dddb010180dddb01b0ea010a000000000000000000010000000001036f6e650101b8dac5b414702e8d7d006e650165650000ca866f0c', '\x000000000003000000469c8325', '\x02000101010304010177000002c1b61c', '\x05000101010408010177000019aa78e3', NULL, '\x', '\x7b226e223a317d'),
	(739712756, '01b8dac5-b414-702e-8d7d-00705a359ff6', 'b2e9c846-d3a5-92b6-0000-000000000000', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x2c171ef4696e6f7465641f6a6f621f0000000000800001b8dac5b41401b8dac5b414702e8d7d00705a359ff6', 'completed', 'noted', 'job', 'w', '\x03000000000100013f4ea22c9bf6e71801b0ea0188a5b1ac9b6e01a88ae5af9b6e0101000800fef6aca20d0100011488270180dddb010180dddb0100b0ea010a000000000000000001056e6f7465640101056e6f74656400000000010000000000000000000000000000010000000000000000cc4a680c', '\x000000000003000000b29bb7cb', '\x02000101010304010177000084f32d16', '\x0500010101040801017700009f98e3e9', NULL, '\x', '\x7b226e223a317d');


--
-- Data for Name: feed; Type: TABLE DATA; Schema: fenceflow; Owner: -
--

INSERT INTO fenceflow.feed OVERRIDING SYSTEM VALUE VALUES
	(739712756, 1, 1, '\x800001b8dac5b400021900000000000000000122726574656e74696f6e3d6e6f6e6520666565645f726574656e74696f6e3d6e6f6e650000'),
	(739712756, 2, 2, '\x800001b8dac5b4140103000101b8dac5b40070ee926ad359ae64245d036a6f620b000001076578706972656400000000010765787069726564000000'),
	(739712756, 3, 3, '\x800001b8dac5b414020a000101b8dac5b414702e8d7d004f6fcc4724036a6f6203000001056b6579656400000101047573657201370000000000'),
	(739712756, 4, 4, '\x800001b8dac5b414020a000101b8dac5b414702e8d7d004f6fcc4724036a6f6203000001056b6579656400000101047573657201370000000000'),
	(739712756, 5, 5, '\x800001b8dac5b414020a000101b8dac5b414702e8d7d004f6fcc4724036a6f6203000001056b6579656400000101047573657201370000000000'),
	(739712756, 6, 6, '\x800001b8dac5b414020a000101b8dac5b414702e8d7d004f6fcc4724036a6f6203000001056b6579656400000101047573657201370000000000'),
	(739712756, 7, 7, '\x800001b8dac5b414020a000101b8dac5b414702e8d7d004f6fcc4724036a6f6203000001056b6579656400000101047573657201370000000000'),
	(739712756, 8, 8, '\x800001b8dac5b414020a000101b8dac5b414702e8d7d004f6fcc4724036a6f6203000001056b6579656400000101047573657201370000000000'),
	(739712756, 9, 9, '\x800001b8dac5b414020a000101b8dac5b414702e8d7d004f6fcc4724036a6f6203000001056b6579656400000101047573657201370000000000'),
	(739712756, 10, 10, '\x800001b8dac5b414020a000101b8dac5b414702e8d7d004f6fcc4724036a6f6203000001056b6579656400000101047573657201370000000000'),
	(739712756, 11, 11, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d00504d7b3446036a6f6204010101087265747279696e6700000001017700000000'),
	(739712756, 12, 12, '\x800001b8dac5b4140002000101b8dac5b414702e8d7d00504d7b3446036a6f6200010101087265747279696e6700000001017700000000'),
	(739712756, 13, 13, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d00512bd55ebf036a6f6204010101066661696c656400000001017700000000'),
	(739712756, 14, 14, '\x800001b8dac5b4140107000101b8dac5b414702e8d7d00512bd55ebf036a6f6209010101066661696c656400000001017701117065726d616e656e745f6661696c757265000000'),
	(739712756, 15, 15, '\x800001b8dac5b4140108000101b8dac5b414702e8d7d00521073c000036a6f620a0001010963616e63656c6c656400000001056772616365010963616e63656c6c65640000000208000101b8dac5b414702e8d7d00521073c000036a6f620a0001010963616e63656c6c6564000000010567726163650106612074657374000000'),
	(739712756, 16, 16, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d0052e8c0a036036a6f6204010101087265706c6179656400000001017700000000'),
	(739712756, 17, 17, '\x800001b8dac5b4140106000101b8dac5b414702e8d7d0052e8c0a036036a6f6208010101087265706c6179656400000001017700000000'),
	(739712756, 18, 18, '\x800001b8dac5b414020c000101b8dac5b414702e8d7d0052e8c0a036036a6f6203010201087265706c61796564000000010567726163650106612074657374000000'),
	(739712756, 19, 19, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d0052e8c0a036036a6f6204020301087265706c6179656400000001017700000000'),
	(739712756, 20, 20, '\x800001b8dac5b4140004000101b8dac5b414702e8d7d0052e8c0a036036a6f6205020401087265706c617965640000000105677261636501066120746573740000000204000101b8dac5b414702e8d7d0052e8c0a036036a6f6205020401087265706c61796564000000010567726163650106612074657374000000'),
	(739712756, 21, 21, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d0053121cfa23036a6f62040101010764656c6574656400000001017700000000'),
	(739712756, 22, 22, '\x800001b8dac5b4140106000101b8dac5b414702e8d7d0053121cfa23036a6f62080101010764656c6574656400000001017700000000'),
	(739712756, 23, 23, '\x800001b8dac5b414020e000101b8dac5b414702e8d7d0053121cfa23036a6f62080101010764656c657465640000000000000000'),
	(739712756, 24, 24, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d0053e43ef311036a6f620401010108696e20646f75627400000001017700000000'),
	(739712756, 25, 25, '\x800001b8dac5b4140002000101b8dac5b414702e8d7d0053e43ef311036a6f620701010108696e20646f75627400000001017700000000'),
	(739712756, 26, 26, '\x800001b8dac5b41404140000000101b8dac5b414702e8d7d0054278c6ac400000000000000'),
	(739712756, 27, 27, '\x800001b8dac5b4140514000000000101b8dac5b414702e8d7d0055baa74567000000000000'),
	(739712756, 28, 28, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d0055052ea285036a6f620401010105656e6465640101b8dac5b414702e8d7d0054278c6ac4000001017700000000'),
	(739712756, 30, 30, '\x800001b8dac5b41404060000000101b8dac5b414702e8d7d0054278c6ac400000000000000'),
	(739712756, 55, 55, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d00609eb2965e036a6f62040101010a646f6e65206368696c6400000001017700000000'),
	(739712756, 56, 56, '\x800001b8dac5b4140106000101b8dac5b414702e8d7d00609eb2965e036a6f62080101010a646f6e65206368696c6400000001017700000000'),
	(739712756, 60, 60, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d0062d5262192036a6f620401010101610101b8dac5b414702e8d7d006283e39cdf000101047465616d016101017700000000'),
	(739712756, 61, 61, '\x800001b8dac5b4140106000101b8dac5b414702e8d7d0062d5262192036a6f620801010101610101b8dac5b414702e8d7d006283e39cdf000101047465616d016101017700000000'),
	(739712756, 66, 66, '\x800001b8dac5b41402080000000101b8dac5b414702e8d7d00659093b0cd0000000000000004080000000101b8dac5b414702e8d7d00659093b0cd00000000000000'),
	(739712756, 67, 67, '\x800001b8dac5b4140514000000000101b8dac5b414702e8d7d00676a509843000000000000'),
	(739712756, 71, 71, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d0068933b998d05686f74656c040101010473616761000101b8dac5b414702e8d7d00676a5098430001017700000000'),
	(739712756, 72, 72, '\x800001b8dac5b4140106000101b8dac5b414702e8d7d0068933b998d05686f74656c080101010473616761000101b8dac5b414702e8d7d00676a5098430001017700000000'),
	(739712756, 73, 73, '\x800001b8dac5b4140516000000000101b8dac5b414702e8d7d00676a5098430000000105686f74656c010100'),
	(739712756, 77, 77, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d006a3a11d8e4036a6f62040101010772756e6e696e6700000001017700000000'),
	(739712756, 78, 78, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d006ba3f1353c036a6f6204010101076772616e74656400000001017700000000'),
	(739712756, 81, NULL, '\x800001b8dac5b41404140000000101b8dac5b414702e8d7d006c3f9c3ff400000000000000'),
	(739712756, 82, NULL, '\x800001b8dac5b4140514000000000101b8dac5b414702e8d7d006e65016565000000000000'),
	(739712756, 83, NULL, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d006cca43a15d036a6f6204010101056e6f7465640101b8dac5b414702e8d7d006c3f9c3ff40000010177000000000000000101b8dac5b414702e8d7d006f3f2a8336036a6f6204010101056e6f746564000101b8dac5b414702e8d7d006e6501656500010177000000000000000101b8dac5b414702e8d7d00705a359ff6036a6f6204010101056e6f74656400000001017700000000'),
	(739712756, 29, 29, '\x800001b8dac5b4140106000101b8dac5b414702e8d7d0055052ea285036a6f620801010105656e6465640101b8dac5b414702e8d7d0054278c6ac4000001017700000000'),
	(739712756, 31, 31, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d005690c32f5b036a6f620401010105656e646564000101b8dac5b414702e8d7d0055baa745670001017700000000'),
	(739712756, 32, 32, '\x800001b8dac5b4140106000101b8dac5b414702e8d7d005690c32f5b036a6f620801010105656e646564000101b8dac5b414702e8d7d0055baa745670001017700000000'),
	(739712756, 33, 33, '\x800001b8dac5b4140516000000000101b8dac5b414702e8d7d0055baa7456700000001036f6e650100000506000000000101b8dac5b414702e8d7d0055baa74567000000000000'),
	(739712756, 34, 34, '\x800001b8dac5b41404140000000101b8dac5b414702e8d7d00577ac29c6600000000000000'),
	(739712756, 35, 35, '\x800001b8dac5b4140514000000000101b8dac5b414702e8d7d00587a356740000000000000'),
	(739712756, 36, 36, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d005827f7162d036a6f620401010105656e6465640101b8dac5b414702e8d7d00577ac29c66000001017700000000'),
	(739712756, 37, 37, '\x800001b8dac5b4140106000101b8dac5b414702e8d7d005827f7162d036a6f620801010105656e6465640101b8dac5b414702e8d7d00577ac29c66000001017700000000'),
	(739712756, 38, 38, '\x800001b8dac5b41404060000000101b8dac5b414702e8d7d00577ac29c6600000000000000'),
	(739712756, 39, 39, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d00591da9b066036a6f620401010105656e646564000101b8dac5b414702e8d7d00587a3567400001017700000000'),
	(739712756, 40, 40, '\x800001b8dac5b4140106000101b8dac5b414702e8d7d00591da9b066036a6f620801010105656e646564000101b8dac5b414702e8d7d00587a3567400001017700000000'),
	(739712756, 41, 41, '\x800001b8dac5b4140516000000000101b8dac5b414702e8d7d00587a35674000000001036f6e650100000506000000000101b8dac5b414702e8d7d00587a356740000000000000'),
	(739712756, 42, 42, '\x800001b8dac5b4140313000101b8dac5b414702e8d7d005a0290fa96036a6f620300000104726163650000000000010566697273740000'),
	(739712756, 43, 43, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d005a0290fa96036a6f6204010101047261636500000001017700000000'),
	(739712756, 44, 44, '\x800001b8dac5b4140002000101b8dac5b414702e8d7d005a0290fa96036a6f6206010101047261636500000001017700000000'),
	(739712756, 45, 45, '\x800001b8dac5b4140211000001067061757365640000000000000000'),
	(739712756, 46, 46, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d005a8ee0bc82036a6f6204010101096c616e65207261746500000001017700000000'),
	(739712756, 47, 47, '\x800001b8dac5b4140106000101b8dac5b414702e8d7d005a8ee0bc82036a6f6208010101096c616e65207261746500000001017700000000'),
	(739712756, 48, 48, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d005bf88fabda036a6f6204010101086b6579207261746500000001017700000000'),
	(739712756, 49, 49, '\x800001b8dac5b4140106000101b8dac5b414702e8d7d005bf88fabda036a6f6208010101086b6579207261746500000001017700000000'),
	(739712756, 50, 50, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d005cb4fee462036a6f6204010101076f72646572656400000001017700000000'),
	(739712756, 51, 51, '\x800001b8dac5b4140002000101b8dac5b414702e8d7d005cb4fee462036a6f6200010101076f72646572656400000001017700000000'),
	(739712756, 52, 52, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d005dd685f11e036a6f6204010101057370656e7400000001017700000000'),
	(739712756, 53, 53, '\x800001b8dac5b4140106000101b8dac5b414702e8d7d005dd685f11e036a6f6208010101057370656e7400000001017700000000'),
	(739712756, 54, 54, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d005fabd34a19036a6f620401010106706172656e7400000001017700000000'),
	(739712756, 57, 57, '\x800001b8dac5b4140313000101b8dac5b414702e8d7d005fabd34a19036a6f620401010106706172656e74000000000001056561726c790000'),
	(739712756, 58, 58, '\x800001b8dac5b4140002000101b8dac5b414702e8d7d005fabd34a19036a6f620601010106706172656e7400000001017700000000'),
	(739712756, 59, 59, '\x800001b8dac5b41404140000000101b8dac5b414702e8d7d006283e39cdf000101047465616d01610000000000'),
	(739712756, 62, 62, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d0063065ecab3036a6f620401010101630101b8dac5b414702e8d7d006283e39cdf000101047465616d016101017700000000'),
	(739712756, 63, 63, '\x800001b8dac5b4140107000101b8dac5b414702e8d7d0063065ecab3036a6f620901010101630101b8dac5b414702e8d7d006283e39cdf000101047465616d016101017701117065726d616e656e745f6661696c757265000000'),
	(739712756, 64, 64, '\x800001b8dac5b4140109000101b8dac5b414702e8d7d006467d85e06036a6f620c00000107736b69707065640101b8dac5b414702e8d7d006283e39cdf000101047465616d016100010a6a6f696e5f756e6d6574000000'),
	(739712756, 65, 65, '\x800001b8dac5b41404140000000101b8dac5b414702e8d7d00659093b0cd00000000000000'),
	(739712756, 68, 68, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d0067c907a92506666c69676874040101010473616761000101b8dac5b414702e8d7d00676a5098430001017700000000'),
	(739712756, 69, 69, '\x800001b8dac5b4140106000101b8dac5b414702e8d7d0067c907a92506666c69676874080101010473616761000101b8dac5b414702e8d7d00676a5098430001017700000000'),
	(739712756, 70, 70, '\x800001b8dac5b4140516000000000101b8dac5b414702e8d7d00676a5098430000000106666c69676874010000'),
	(739712756, 74, 74, '\x800001b8dac5b4140000000101b8dac5b414702e8d7d006984f4b2c603636172040101010473616761000101b8dac5b414702e8d7d00676a5098430001017700000000'),
	(739712756, 75, 75, '\x800001b8dac5b4140107000101b8dac5b414702e8d7d006984f4b2c603636172090101010473616761000101b8dac5b414702e8d7d00676a5098430001017701117065726d616e656e745f6661696c757265000000'),
	(739712756, 76, 76, '\x800001b8dac5b4140517000000000101b8dac5b414702e8d7d00676a5098430000000105686f74656c010100'),
	(739712756, 79, 79, '\x800001b8dac5b4140004000101b8dac5b414702e8d7d006ba3f1353c036a6f6205010201076772616e746564000000000115746865206c6561736520776173207265766f6b65640000000204000101b8dac5b414702e8d7d006ba3f1353c036a6f6205010201076772616e7465640000000000000000'),
	(739712756, 80, 80, '\x800001b8dac5b414020f000101b8dac5b414702e8d7d006ba3f1353c036a6f6205010201076772616e74656400000001046865697200000000'),
	(739712756, 84, NULL, '\x800001b8dac5b4140106000101b8dac5b414702e8d7d006cca43a15d036a6f6208010101056e6f7465640101b8dac5b414702e8d7d006c3f9c3ff4000001017700000000'),
	(739712756, 85, NULL, '\x800001b8dac5b4140106000101b8dac5b414702e8d7d006f3f2a8336036a6f6208010101056e6f746564000101b8dac5b414702e8d7d006e650165650001017700000000'),
	(739712756, 86, NULL, '\x800001b8dac5b4140106000101b8dac5b414702e8d7d00705a359ff6036a6f6208010101056e6f74656400000001017700000000'),
	(739712756, 87, NULL, '\x800001b8dac5b42804140000000101b8dac5b42870368d955650ee71daf000000000000000');


--
-- Data for Name: feed_bounds; Type: TABLE DATA; Schema: fenceflow; Owner: -
--

INSERT INTO fenceflow.feed_bounds VALUES
	(739712756, 0, 80);


--
-- Data for Name: floors; Type: TABLE DATA; Schema: fenceflow; Owner: -
--

INSERT INTO fenceflow.floors VALUES
	('\x2c171ef46c657870697265641f6a6f621f', '\x2c171ef46c657870697265641f6a6f621f0000000001800001b8dac5b41401b8dac5b40070ee926ad359ae64245d'),
	('\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230', '\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230007fffffff800001b8dac5b41401b8dac5b414702e8d7d004f6fcc4724'),
	('\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230', '\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230007ffffffe800001b8dac5b41401b8dac5b414702e8d7d004f6fcc4724'),
	('\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230', '\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230007ffffffd800001b8dac5b41401b8dac5b414702e8d7d004f6fcc4724'),
	('\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230', '\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230007ffffffc800001b8dac5b41401b8dac5b414702e8d7d004f6fcc4724'),
	('\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230', '\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230007ffffffb800001b8dac5b41401b8dac5b414702e8d7d004f6fcc4724'),
	('\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230', '\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230007ffffffa800001b8dac5b41401b8dac5b414702e8d7d004f6fcc4724'),
	('\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230', '\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230007ffffff9800001b8dac5b41401b8dac5b414702e8d7d004f6fcc4724'),
	('\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230', '\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230007ffffff8800001b8dac5b41401b8dac5b414702e8d7d004f6fcc4724'),
	('\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230', '\x2c171ef4646b657965641f6a6f621f65336335626135316462613835616230007ffffff7800001b8dac5b41401b8dac5b414702e8d7d004f6fcc4724'),
	('\x2c171ef4617363686564756c65641f6a6f621f', '\x2c171ef4617363686564756c65641f6a6f621f0000000000800001b8dafca29401b8dac5b414702e8d7d004fd74d2643'),
	('\x2c171ef4617265747279696e671f6a6f621f', '\x2c171ef4617265747279696e671f6a6f621f0000000000800001b8dac5be9301b8dac5b414702e8d7d00504d7b3446'),
	('\x2c171ef46a6661696c65641f6a6f621f', '\x2c171ef46a6661696c65641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d00512bd55ebf'),
	('\x2c171ef46b63616e63656c6c65641f6a6f621f', '\x2c171ef46b63616e63656c6c65641f6a6f621f0000000000800001b8dac5b41401b8dac5b414702e8d7d00521073c000'),
	('\x2c171ef4667265706c617965641f6a6f621f', '\x2c171ef4667265706c617965641f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d0052e8c0a036'),
	('\x2c171ef468696e20646f7562741f6a6f621f', '\x2c171ef468696e20646f7562741f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d0053e43ef311'),
	('\x2c171ef469656e6465641f6a6f621f', '\x2c171ef469656e6465641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d0055052ea285'),
	('\x2c171ef469656e6465641f6a6f621f', '\x2c171ef469656e6465641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d005690c32f5b'),
	('\x2c171ef469656e6465641f6a6f621f', '\x2c171ef469656e6465641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d005827f7162d'),
	('\x2c171ef469656e6465641f6a6f621f', '\x2c171ef469656e6465641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d00591da9b066'),
	('\x2c171ef467726163651f6a6f621f', '\x2c171ef467726163651f6a6f621f0000000000800001b8dafca29401b8dac5b414702e8d7d005a0290fa96'),
	('\x2c171ef4647061757365641f6a6f621f', '\x2c171ef4647061757365641f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d005a57ad4d66'),
	('\x2c171ef4696c616e6520726174651f6a6f621f', '\x2c171ef4696c616e6520726174651f6a6f621f0000000000800001b8dac5b41401b8dac5b414702e8d7d005a8ee0bc82'),
	('\x2c171ef4646c616e6520726174651f6a6f621f', '\x2c171ef4646c616e6520726174651f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d005b22de4e5b'),
	('\x2c171ef4696b657920726174651f6a6f621f', '\x2c171ef4696b657920726174651f6a6f621f0000000000800001b8dac5b41401b8dac5b414702e8d7d005bf88fabda'),
	('\x2c171ef4616f7264657265641f6a6f621f', '\x2c171ef4616f7264657265641f6a6f621f0000000000800001b8dafca29401b8dac5b414702e8d7d005cb4fee462'),
	('\x2c171ef4697370656e741f6a6f621f', '\x2c171ef4697370656e741f6a6f621f0000000000800001b8dac5b41401b8dac5b414702e8d7d005dd685f11e'),
	('\x2c171ef4637370656e741f6a6f621f', '\x2c171ef4637370656e741f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d005eb998d80a'),
	('\x2c171ef4646368696c641f6a6f621f', '\x2c171ef4646368696c641f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d005fccff53cd'),
	('\x2c171ef469646f6e65206368696c641f6a6f621f', '\x2c171ef469646f6e65206368696c641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d00609eb2965e'),
	('\x2c171ef467706172656e741f6a6f621f', '\x2c171ef467706172656e741f6a6f621f0000000000800001b8dfec101401b8dac5b414702e8d7d005fabd34a19'),
	('\x2c171ef462616c6c1f6a6f621f', '\x2c171ef462616c6c1f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d006315f2b710'),
	('\x2c171ef462616e791f6a6f621f', '\x2c171ef462616e791f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d0063dd472dbf'),
	('\x2c171ef46266696e69736865641f6a6f621f', '\x2c171ef46266696e69736865641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d0064e8cc58be'),
	('\x2c171ef46271756f72756d1f6a6f621f', '\x2c171ef46271756f72756d1f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d0064551a1938'),
	('\x2c171ef464621f6a6f621f', '\x2c171ef464621f6a6f621f007ffffffc800001b8dac5b41401b8dac5b414702e8d7d0063008ae176'),
	('\x2c171ef469611f6a6f621f', '\x2c171ef469611f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d0062d5262192'),
	('\x2c171ef46a631f6a6f621f', '\x2c171ef46a631f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d0063065ecab3'),
	('\x2c171ef46d736b69707065641f6a6f621f', '\x2c171ef46d736b69707065641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d006467d85e06'),
	('\x2c171ef4646c65667420616c6f6e651f6a6f621f', '\x2c171ef4646c65667420616c6f6e651f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d00668c72beef'),
	('\x2c171ef469736167611f666c696768741f', '\x2c171ef469736167611f666c696768741f0000000001800001b8dac5b41401b8dac5b414702e8d7d0067c907a925'),
	('\x2c171ef469736167611f686f74656c1f', '\x2c171ef469736167611f686f74656c1f0000000001800001b8dac5b41401b8dac5b414702e8d7d0068933b998d'),
	('\x2c171ef46a736167611f6361721f', '\x2c171ef46a736167611f6361721f0000000001800001b8dac5b41401b8dac5b414702e8d7d006984f4b2c6'),
	('\x2c171ef464736167611f756e646f20686f74656c1f', '\x2c171ef464736167611f756e646f20686f74656c1f007fffffff800001b8dac5b41401b8dac5b414702e8d7d006a2177d1a1'),
	('\x2c171ef46572756e6e696e671f6a6f621f', '\x2c171ef46572756e6e696e671f6a6f621f0000000000800001b8dafca29401b8dac5b414702e8d7d006a3a11d8e4'),
	('\x2c171ef46372756e6e696e671f6a6f621f', '\x2c171ef46372756e6e696e671f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d006ab5ef424c'),
	('\x2c171ef4526772616e7465641f6a6f621f', '\x2c171ef4526772616e7465641f6a6f621f0000000000ffffffffffffffff01b8dac5b414702e8d7d006ba3f1353c'),
	('\x2c171ef4526772616e7465641f6a6f621f', '\x2c171ef4526772616e7465641f6a6f621f0000000000800001b8dafca29401b8dac5b414702e8d7d006ba3f1353c'),
	('\x2c171ef4626e6f7465641f6a6f621f', '\x2c171ef4626e6f7465641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d006d662ab2d3'),
	('\x2c171ef4626e6f7465641f6a6f621f', '\x2c171ef4626e6f7465641f6a6f621f0000000001800001b8dac5b41401b8dac5b414702e8d7d006f7d21438b'),
	('\x2c171ef4636b657920726174651f6a6f621f', '\x2c171ef4636b657920726174651f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d005c253e4105'),
	('\x2c171ef4696e6f7465641f6a6f621f', '\x2c171ef4696e6f7465641f6a6f621f0000000000800001b8dac5b41401b8dac5b414702e8d7d00705a359ff6'),
	('\x2c171ef4636f7264657265641f6a6f621f', '\x2c171ef4636f7264657265641f6a6f621f007fffffff800001b8dac5b41401b8dac5b414702e8d7d005d9c30df20');


--
-- Data for Name: format; Type: TABLE DATA; Schema: fenceflow; Owner: -
--

INSERT INTO fenceflow.format VALUES
	(1);


--
-- Data for Name: history; Type: TABLE DATA; Schema: fenceflow; Owner: -
--

INSERT INTO fenceflow.history VALUES
	(739712756, '01b8dac5-b414-702e-8d7d-004f6fcc4724', 5, '\x0f00000001030300000097dafbd8'),
	(739712756, '01b8dac5-b414-702e-8d7d-004f6fcc4724', 6, '\x0f0000000103030000000e389dd9'),
	(739712756, '01b8dac5-b414-702e-8d7d-004f6fcc4724', 7, '\x0f000000010303000000cfb64219'),
	(739712756, '01b8dac5-b414-702e-8d7d-004f6fcc4724', 8, '\x0f0000000103030000005c4eb6df'),
	(739712756, '01b8dac5-b414-702e-8d7d-004f6fcc4724', 9, '\x0f0000000103030000009dc0691f'),
	(739712756, '01b8dac5-b414-702e-8d7d-0052e8c0a036', 5, '\x020002030103040101770000aa4d4b60'),
	(739712756, '01b8dac5-b414-702e-8d7d-0052e8c0a036', 6, '\x0a000204010405010567726163650106612074657374000b6cb2e1'),
	(739712756, '01b8dac5-b414-702e-8d7d-0053e43ef311', 5, '\x14000101010407010177012b69747320776f726b65722073746f70706564206265666f72652069742068616420616e206f7574636f6d65008403aace');


--
-- Data for Name: holds; Type: TABLE DATA; Schema: fenceflow; Owner: -
--



--
-- Data for Name: namespaces; Type: TABLE DATA; Schema: fenceflow; Owner: -
--

INSERT INTO fenceflow.namespaces OVERRIDING SYSTEM VALUE VALUES
	(739712756, 'default', 'a22cf802-4886-4d74-926a-e2d336f53e49', false, NULL);


--
-- Data for Name: records; Type: TABLE DATA; Schema: fenceflow; Owner: -
--

INSERT INTO fenceflow.records VALUES
	('\x2c171ef44f', '3f4ea22c-9bf6-e6fa-0000-000000000000', '\x6c7b22726574656e74696f6e223a226e6f6e65222c226d61785f66696e6973686564223a313030303030302c22666565645f726574656e74696f6e223a226e6f6e65222c226d61785f66656564223a313030303030302c226d61785f7061796c6f6164223a313034383537367d'),
	('\x2c171ef454800001c03276e0140001b8dac5b414702e8d7d004f6fcc4724', '3f4ea22c-9bf6-e6fa-0000-00000000000b', '\x'),
	('\x2c171ef4696a6f62006f6e6365', '3f4ea22c-9bf6-e6fa-0000-00000000000b', '\x01b8dac5b414702e8d7d004f6fcc472406eb7d6a69ee19e5fbdf749018d3d2ab00'),
	('\x2c171ef4747573657200370001b8dac5b414702e8d7d004f6fcc4724', '3f4ea22c-9bf6-e6fa-0000-00000000000b', '\x'),
	('\x2c171ef4756a6f6200616c6f6e65', '3f4ea22c-9bf6-e6fa-0000-00000000000b', '\x01b8dac5b414702e8d7d004f6fcc472406eb7d6a69ee19e5fbdf749018d3d2ab00'),
	('\x2c171ef4717265747279696e67', '3f4ea22c-9bf6-e6fa-0000-000000000018', '\x087265747279696e67000000000000'),
	('\x2c171ef4716661696c6564', '3f4ea22c-9bf6-e6fa-0000-00000000001d', '\x066661696c6564000000000000'),
	('\x2c171ef4717265706c61796564', '3f4ea22c-9bf6-e6fa-0000-000000000024', '\x087265706c61796564000000000000'),
	('\x2c171ef47164656c65746564', '3f4ea22c-9bf6-e6fa-0000-00000000002e', '\x0764656c65746564000000000000'),
	('\x2c171ef454800001b8dfec101401036a6f6204676f6e65', '3f4ea22c-9bf6-e6fa-0000-000000000030', '\x'),
	('\x2c171ef4696a6f6200676f6e65', '3f4ea22c-9bf6-e6fa-0000-000000000030', '\x01b8dac5b414702e8d7d0053121cfa232bfd14f43d17fc7cea24e0917a8879b401a8c0e0fe9b6e'),
	('\x2c171ef471696e20646f756274', '3f4ea22c-9bf6-e6fa-0000-000000000034', '\x08696e20646f756274000000000000'),
	('\x2c171ef47801b8dac5b414702e8d7d0055baa745676301b8dac5b414702e8d7d005690c32f5b', '3f4ea22c-9bf6-e6fa-0000-000000000038', '\x00'),
	('\x2c171ef471656e646564', '3f4ea22c-9bf6-e6fa-0000-00000000003b', '\x05656e646564000000000000'),
	('\x2c171ef445800001b8dac5b4140701b8dac5b414702e8d7d0054278c6ac4', '3f4ea22c-9bf6-e6fa-0000-00000000003d', '\x'),
	('\x2c171ef446fe47253a4beb8fd17282ffabd873953b', '3f4ea22c-9bf6-e6fa-0000-00000000003d', '\x01b8dac5b414702e8d7d0054278c6ac40100000101a8d0adac9b6e01a8d0adac9b6e0000027b7d00000000000100a8d0adac9b6e'),
	('\x2c171ef47801b8dac5b414702e8d7d0054278c6ac46d00000000', '3f4ea22c-9bf6-e6fa-0000-00000000003d', '\x01b8dac5b414702e8d7d0055052ea28500036f6e65036a6f620103616c6c00000000000000030108000100'),
	('\x2c171ef445800001b8dac5b4140801b8dac5b414702e8d7d0055baa74567', '3f4ea22c-9bf6-e6fa-0000-000000000042', '\x'),
	('\x2c171ef447fe47253a4beb8fd17282ffaa4558ba98', '3f4ea22c-9bf6-e6fa-0000-000000000042', '\x01b8dac5b414702e8d7d0055baa7456701000000a8d0adac9b6e01a8d0adac9b6e01036f6e6501b8dac5b414702e8d7d005690c32f5b036a6f6200000000000100a8d0adac9b6e'),
	('\x2c171ef47801b8dac5b414702e8d7d00587a3567406301b8dac5b414702e8d7d00591da9b066', '3f4ea22c-9bf6-e6fa-0000-000000000044', '\x00'),
	('\x2c171ef446fe47253a4beb8fd17282ffa8853d6399', '3f4ea22c-9bf6-e6fa-0000-000000000049', '\x01b8dac5b414702e8d7d00577ac29c660100000101a8d0adac9b6e01a8d0adac9b6e0000167b22726574656e74696f6e223a22333635323564227d00000000000101a880cfcbf3a502'),
	('\x2c171ef454800004979cb9e0140701b8dac5b414702e8d7d00577ac29c66', '3f4ea22c-9bf6-e6fa-0000-000000000049', '\x'),
	('\x2c171ef47801b8dac5b414702e8d7d00577ac29c666d00000000', '3f4ea22c-9bf6-e6fa-0000-000000000049', '\x01b8dac5b414702e8d7d005827f7162d00036f6e65036a6f620103616c6c00000000000000030108000100'),
	('\x2c171ef447fe47253a4beb8fd17282ffa785ca98bf', '3f4ea22c-9bf6-e6fa-0000-00000000004e', '\x01b8dac5b414702e8d7d00587a35674001000000a8d0adac9b6e01a8d0adac9b6e01036f6e6501b8dac5b414702e8d7d00591da9b066036a6f620000000001063336353235640101a880cfcbf3a502'),
	('\x2c171ef454800004979cb9e0140801b8dac5b414702e8d7d00587a356740', '3f4ea22c-9bf6-e6fa-0000-00000000004e', '\x'),
	('\x2c171ef47172616365', '3f4ea22c-9bf6-e6fa-0000-000000000057', '\x0472616365000000000000'),
	('\x2c171ef47801b8dac5b414702e8d7d005a0290fa966f0000000000000001', '3f4ea22c-9bf6-e6fa-0000-000000000059', '\x056f74686572020001a8d0adac9b6e01a88ae5af9b6e00'),
	('\x2c171ef47801b8dac5b414702e8d7d005a0290fa9673000000006f74686572', '3f4ea22c-9bf6-e6fa-0000-000000000059', '\x056f74686572020001a8d0adac9b6e01a88ae5af9b6e000101056f7468657200'),
	('\x2c171ef47801b8dac5b414702e8d7d005a0290fa96616669727374', '3f4ea22c-9bf6-e6fa-0000-00000000005b', '\x0101'),
	('\x2c171ef47801b8dac5b414702e8d7d005a0290fa966f0000000000000002', '3f4ea22c-9bf6-e6fa-0000-00000000005b', '\x056669727374020101a8d0adac9b6e01a88ae5af9b6e00'),
	('\x2c171ef47801b8dac5b414702e8d7d005a0290fa9673000000006669727374', '3f4ea22c-9bf6-e6fa-0000-00000000005b', '\x056669727374020101a8d0adac9b6e01a88ae5af9b6e00020105666972737401046e756c6c'),
	('\x2c171ef47801b8dac5b414702e8d7d005a0290fa96770000000072616365', '3f4ea22c-9bf6-e6fa-0000-00000000005b', '\x01'),
	('\x2c171ef47801b8dac5b414702e8d7d005a0290fa966f0000000000000003', '3f4ea22c-9bf6-e6fa-0000-00000000005c', '\x067365636f6e64020001a8d0adac9b6e01a88ae5af9b6e00'),
	('\x2c171ef47801b8dac5b414702e8d7d005a0290fa9673000000007365636f6e64', '3f4ea22c-9bf6-e6fa-0000-00000000005c', '\x067365636f6e64020001a8d0adac9b6e01a88ae5af9b6e000301067365636f6e6400'),
	('\x2c171ef46c017469636b', '3f4ea22c-9bf6-e6fa-0000-000000000065', '\x0b33663465613232632d383401a8d0adac9b6e'),
	('\x2c171ef471706175736564', '3f4ea22c-9bf6-e6fa-0000-000000000066', '\x0670617573656401a8d0adac9b6e00000000000000'),
	('\x2c171ef453686f75726c79', '3f4ea22c-9bf6-e6fa-0000-000000000068', '\x86017b226e616d65223a22686f75726c79222c22636164656e6365223a7b226576657279223a223168227d2c226a6f62223a7b226b696e64223a226a6f62222c226c616e65223a22686f75726c79222c227061796c6f6164223a7b226e223a317d7d2c2263617463685f7570223a226c6174657374222c226f7665726c6170223a22736b6970227da8d0adac9b6e01a88ae5af9b6e0000'),
	('\x2c171ef454800001b8dafca2940606686f75726c79', '3f4ea22c-9bf6-e6fa-0000-000000000068', '\x'),
	('\x2c171ef4536e696768746c79', '3f4ea22c-9bf6-e6fa-0000-000000000069', '\xa1017b226e616d65223a226e696768746c79222c22636164656e6365223a7b2263726f6e223a22302032202a202a202a222c227a6f6e65223a224575726f70652f4f736c6f227d2c226a6f62223a7b226b696e64223a226a6f62222c226c616e65223a226e696768746c79222c227061796c6f6164223a7b226e223a317d7d2c2263617463685f7570223a22616c6c222c226f7665726c6170223a22616c6c6f77227da8d0adac9b6e01808ae5af9b6e0000'),
	('\x2c171ef454800001b8dafca28006076e696768746c79', '3f4ea22c-9bf6-e6fa-0000-000000000069', '\x'),
	('\x2c171ef46c6c6f636b', '3f4ea22c-9bf6-e6fa-0000-00000000006a', '\x05666972737401a88ae5af9b6e'),
	('\x2c171ef477770031', '3f4ea22c-9bf6-e6fa-0000-00000000006b', '\x0177013101056b6579656401036a6f6201036770750400a8d0adac9b6ea8d0adac9b6ea88ae5af9b6e'),
	('\x2c171ef4436175646974', '3f4ea22c-9bf6-e6fa-0000-00000000006d', '\x0561756469740100a8d0adac9b6e'),
	('\x2c171ef44c316c616e652072617465', '3f4ea22c-9bf6-e6fa-0000-00000000006e', '\x00096c616e6520726174650105010180dddb010000'),
	('\x2c171ef44c336b65792072617465', '3f4ea22c-9bf6-e6fa-0000-00000000006f', '\x01086b6579207261746500010180dddb010000'),
	('\x2c171ef44c326f726465726564', '3f4ea22c-9bf6-e6fa-0000-000000000071', '\x02076f72646572656400000100'),
	('\x2c171ef4716f726465726564', '3f4ea22c-9bf6-e6fa-0000-000000000071', '\x076f72646572656400000100000100000000'),
	('\x2c171ef4627370656e74', '3f4ea22c-9bf6-e6fa-0000-00000000009d', '\x01a8c0e0fe9b6e'),
	('\x2c171ef4716c616e652072617465', '3f4ea22c-9bf6-e6fa-0000-00000000007a', '\x096c616e65207261746500010105010180dddb010000000001a8d0adac9b6e0180dddb01'),
	('\x2c171ef4576b65792072617465008815335d3030c4877fffffff800001b8dac5b41401b8dac5b414702e8d7d005c253e4105', '3f4ea22c-9bf6-e6fa-0000-000000000082', '\x'),
	('\x2c171ef4567370656e74007fffffff800001b8dac5b41401b8dac5b414702e8d7d005eb998d80a', '3f4ea22c-9bf6-e6fa-0000-0000000000a2', '\x'),
	('\x2c171ef4427370656e74', '3f4ea22c-9bf6-e6fa-0000-0000000000a3', '\x057370656e740180b89929a8d0adac9b6e0106746f6b656e7364013201640101a8c0e0fe9b6e'),
	('\x2c171ef4676b65792072617465', '3f4ea22c-9bf6-e6fa-0000-000000000089', '\x086b657920726174650100010180dddb0100000001a8d0adac9b6e0180dddb0100018815335d3030c487086b6579207261746500017fffffff800001b8dac5b41401b8dac5b414702e8d7d005c253e41050000000001a88ae5af9b6e'),
	('\x2c171ef4576f7264657265640003a3ddb99ee4e04400000000000000000000000001b8dac5b414702e8d7d005d9c30df20', '3f4ea22c-9bf6-e6fa-0000-00000000008e', '\x'),
	('\x2c171ef4626169', '3f4ea22c-9bf6-e6fa-0000-0000000000a6', '\x00'),
	('\x2c171ef471646f6e65206368696c64', '3f4ea22c-9bf6-e6fa-0000-0000000000b1', '\x0a646f6e65206368696c64000000000000'),
	('\x2c171ef4676f726465726564', '3f4ea22c-9bf6-e6fa-0000-000000000094', '\x076f726465726564000000000101b8dac5b414702e8d7d005cb4fee462000103a3ddb99ee4e044076f726465726564000100000000000000000000000001b8dac5b414702e8d7d005d9c30df20000000010000'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a19660000000000000001', '3f4ea22c-9bf6-e6fa-0000-0000000000b4', '\x0101a8d0adac9b6e0661206c696e65'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a197600000000746f6b656e730063616c6c', '3f4ea22c-9bf6-e6fa-0000-0000000000b6', '\x'),
	('\x2c171ef4426169', '3f4ea22c-9bf6-e6fa-0000-0000000000b7', '\x026169000106746f6b656e732800000000'),
	('\x2c171ef47161', '3f4ea22c-9bf6-e6fa-0000-0000000000c0', '\x0161000000000000'),
	('\x2c171ef46b73616761', '3f4ea22c-9bf6-e6fa-0000-0000000000cd', '\x01b8dac5b414702e8d7d00676a509843'),
	('\x2c171ef47801b8dac5b414702e8d7d00676a5098436301b8dac5b414702e8d7d0067c907a925', '3f4ea22c-9bf6-e6fa-0000-0000000000cd', '\x00'),
	('\x2c171ef47801b8dac5b414702e8d7d00676a5098436301b8dac5b414702e8d7d0068933b998d', '3f4ea22c-9bf6-e6fa-0000-0000000000cd', '\x00'),
	('\x2c171ef447fe47253a4beb8fd17282ff9895af67bc', '3f4ea22c-9bf6-e6fa-0000-0000000000dc', '\x01b8dac5b414702e8d7d00676a509843020104736167610001197374657020226361722220656e646564206661696c65643a20a8d0adac9b6e000306666c6967687401b8dac5b414702e8d7d0067c907a92506666c69676874010b756e646f20666c696768740005686f74656c01b8dac5b414702e8d7d0068933b998d05686f74656c010a756e646f20686f74656c0101b8dac5b414702e8d7d006a2177d1a10363617201b8dac5b414702e8d7d006984f4b2c6036361720108756e646f206361720001010000'),
	('\x2c171ef4716b65792072617465', '3f4ea22c-9bf6-e6fa-0000-000000000086', '\x086b65792072617465000000000000'),
	('\x2c171ef454800001b8dafca29403086b65792072617465', '3f4ea22c-9bf6-e6fa-0000-000000000087', '\x'),
	('\x2c171ef4717370656e74', '3f4ea22c-9bf6-e6fa-0000-00000000009b', '\x057370656e74000000000000'),
	('\x2c171ef47801b8dac5b414702e8d7d005dd685f11e7600000000746f6b656e730063616c6c', '3f4ea22c-9bf6-e6fa-0000-00000000009c', '\x'),
	('\x2c171ef454800001b8dfec101405057370656e74', '3f4ea22c-9bf6-e6fa-0000-00000000009d', '\x'),
	('\x2c171ef471706172656e74', '3f4ea22c-9bf6-e6fa-0000-0000000000aa', '\x06706172656e74000000000000'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a196f0000000000000001', '3f4ea22c-9bf6-e6fa-0000-0000000000ab', '\x06636861726765000101a8d0adac9b6e0000'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a197300000000636861726765', '3f4ea22c-9bf6-e6fa-0000-0000000000ab', '\x06636861726765000101a8d0adac9b6e00000100010470616964'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a196f0000000000000002', '3f4ea22c-9bf6-e6fa-0000-0000000000ac', '\x036e6170010001a8d0adac9b6e01a88ae5af9b6e00'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a1973000000006e6170', '3f4ea22c-9bf6-e6fa-0000-0000000000ac', '\x036e6170010001a8d0adac9b6e01a88ae5af9b6e00020000'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a196301b8dac5b414702e8d7d005fccff53cd', '3f4ea22c-9bf6-e6fa-0000-0000000000ad', '\x00'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a196f0000000000000003', '3f4ea22c-9bf6-e6fa-0000-0000000000ad', '\x056368696c64030001a8d0adac9b6e000101b8dac5b414702e8d7d005fccff53cd'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a1973000000006368696c64', '3f4ea22c-9bf6-e6fa-0000-0000000000ad', '\x056368696c64030001a8d0adac9b6e000101b8dac5b414702e8d7d005fccff53cd030000'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a197501b8dac5b414702e8d7d005fccff53cd', '3f4ea22c-9bf6-e6fa-0000-0000000000ad', '\x'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a196301b8dac5b414702e8d7d00609eb2965e', '3f4ea22c-9bf6-e6fa-0000-0000000000ae', '\x00'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a196f0000000000000004', '3f4ea22c-9bf6-e6fa-0000-0000000000ae', '\x0a646f6e65206368696c64030001a8d0adac9b6e000101b8dac5b414702e8d7d00609eb2965e'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a197300000000646f6e65206368696c64', '3f4ea22c-9bf6-e6fa-0000-0000000000ae', '\x0a646f6e65206368696c64030001a8d0adac9b6e000101b8dac5b414702e8d7d00609eb2965e040000'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a19616561726c79', '3f4ea22c-9bf6-e6fa-0000-0000000000b9', '\x0100'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a19626561726c79000000000000000000', '3f4ea22c-9bf6-e6fa-0000-0000000000b9', '\xa8d0adac9b6e046b657074'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a196b6561726c79007369676e616c', '3f4ea22c-9bf6-e6fa-0000-0000000000b9', '\x'),
	('\x2c171ef44b31', '3f4ea22c-9bf6-e6fa-0000-0000000000ba', '\x0f6d1702dab7cadfaf80de8bf41aa6b06a8379e6c3bfb59c70a1d0c33e79c4c5'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a196f0000000000000005', '3f4ea22c-9bf6-e6fa-0000-0000000000bb', '\x02676f020001a8d0adac9b6e01a8c0e0fe9b6e00'),
	('\x2c171ef47801b8dac5b414702e8d7d005fabd34a197300000000676f', '3f4ea22c-9bf6-e6fa-0000-0000000000bb', '\x02676f020001a8d0adac9b6e01a8c0e0fe9b6e00050102676f00'),
	('\x2c171ef46a666c6f77', '3f4ea22c-9bf6-e6fa-0000-0000000000bd', '\x01b8dac5b414702e8d7d006283e39cdf'),
	('\x2c171ef4747465616d00610001b8dac5b414702e8d7d0062d5262192', '3f4ea22c-9bf6-e6fa-0000-0000000000bd', '\x'),
	('\x2c171ef4747465616d00610001b8dac5b414702e8d7d0063008ae176', '3f4ea22c-9bf6-e6fa-0000-0000000000bd', '\x'),
	('\x2c171ef4747465616d00610001b8dac5b414702e8d7d0063065ecab3', '3f4ea22c-9bf6-e6fa-0000-0000000000bd', '\x'),
	('\x2c171ef4747465616d00610001b8dac5b414702e8d7d006315f2b710', '3f4ea22c-9bf6-e6fa-0000-0000000000bd', '\x'),
	('\x2c171ef4747465616d00610001b8dac5b414702e8d7d0063dd472dbf', '3f4ea22c-9bf6-e6fa-0000-0000000000bd', '\x'),
	('\x2c171ef4747465616d00610001b8dac5b414702e8d7d0064551a1938', '3f4ea22c-9bf6-e6fa-0000-0000000000bd', '\x'),
	('\x2c171ef4747465616d00610001b8dac5b414702e8d7d006467d85e06', '3f4ea22c-9bf6-e6fa-0000-0000000000bd', '\x'),
	('\x2c171ef4747465616d00610001b8dac5b414702e8d7d0064e8cc58be', '3f4ea22c-9bf6-e6fa-0000-0000000000bd', '\x'),
	('\x2c171ef47801b8dac5b414702e8d7d006283e39cdf6d00000001', '3f4ea22c-9bf6-e6fa-0000-0000000000bd', '\x01b8dac5b414702e8d7d0063008ae176010162036a6f620103616c6c000000030303040500000000000000'),
	('\x2c171ef47801b8dac5b414702e8d7d006283e39cdf6d00000000', '3f4ea22c-9bf6-e6fa-0000-0000000000c2', '\x01b8dac5b414702e8d7d0062d5262192000161036a6f620103616c6c000000020203050000030108000100'),
	('\x2c171ef47801b8dac5b414702e8d7d006283e39cdf6d00000003', '3f4ea22c-9bf6-e6fa-0000-0000000000c2', '\x01b8dac5b414702e8d7d006315f2b7100303616c6c036a6f620103616c6c000202000101010701000000000000'),
	('\x2c171ef47163', '3f4ea22c-9bf6-e6fa-0000-0000000000c5', '\x0163000000000000'),
	('\x2c171ef47801b8dac5b414702e8d7d006283e39cdf6401b8dac5b414702e8d7d0063065ecab3', '3f4ea22c-9bf6-e6fa-0000-0000000000c6', '\x'),
	('\x2c171ef47801b8dac5b414702e8d7d006283e39cdf6d00000002', '3f4ea22c-9bf6-e6fa-0000-0000000000c7', '\x01b8dac5b414702e8d7d0063065ecab3020163036a6f620103616c6c00000003030405060000030109000200'),
	('\x2c171ef47801b8dac5b414702e8d7d006283e39cdf6d00000004', '3f4ea22c-9bf6-e6fa-0000-0000000000c7', '\x01b8dac5b414702e8d7d0063dd472dbf0403616e79036a6f620103616e790102020102000000010000000000'),
	('\x2c171ef47801b8dac5b414702e8d7d006283e39cdf6d00000005', '3f4ea22c-9bf6-e6fa-0000-0000000000c7', '\x01b8dac5b414702e8d7d0064551a1938050671756f72756d036a6f62010971756f72756d283229000303000102000001010000000000'),
	('\x2c171ef446fe47253a4beb8fd17282ff9d7c1c6320', '3f4ea22c-9bf6-e6fa-0000-0000000000c8', '\x01b8dac5b414702e8d7d006283e39cdf000104666c6f7701047465616d01610803a8d0adac9b6e000000227b227072696f72697479223a332c2274616773223a7b227465616d223a2261227d7d000000000000'),
	('\x2c171ef47801b8dac5b414702e8d7d006283e39cdf6d00000006', '3f4ea22c-9bf6-e6fa-0000-0000000000c8', '\x01b8dac5b414702e8d7d006467d85e060607736b6970706564036a6f620103616c6c00010102010107000102010c000200'),
	('\x2c171ef47801b8dac5b414702e8d7d006283e39cdf6d00000007', '3f4ea22c-9bf6-e6fa-0000-0000000000c8', '\x01b8dac5b414702e8d7d0064e8cc58be070866696e6973686564036a6f62010866696e69736865640002020306000000010000000000'),
	('\x2c171ef47801b8dac5b414702e8d7d00659093b0cd6d00000000', '3f4ea22c-9bf6-e6fa-0000-0000000000c9', '\x01b8dac5b414702e8d7d00668c72beef000a6c65667420616c6f6e65036a6f620103616c6c000000000000000000000000'),
	('\x2c171ef446fe47253a4beb8fd17282ff9a6f6c4f32', '3f4ea22c-9bf6-e6fa-0000-0000000000cc', '\x01b8dac5b414702e8d7d00659093b0cd0300000100a8d0adac9b6e00010200027b7d000000000000'),
	('\x2c171ef47173616761', '3f4ea22c-9bf6-e6fa-0000-0000000000d0', '\x0473616761000000000000'),
	('\x2c171ef47801b8dac5b414702e8d7d00676a5098436301b8dac5b414702e8d7d006984f4b2c6', '3f4ea22c-9bf6-e6fa-0000-0000000000cd', '\x00'),
	('\x2c171ef47801b8dac5b414702e8d7d00676a5098437200000000', '3f4ea22c-9bf6-e6fa-0000-0000000000cd', '\x0f7b226c616e65223a2273616761227d0137'),
	('\x2c171ef47801b8dac5b414702e8d7d00676a5098437200000001', '3f4ea22c-9bf6-e6fa-0000-0000000000cd', '\x0f7b226c616e65223a2273616761227d0137'),
	('\x2c171ef47801b8dac5b414702e8d7d00676a5098437200000002', '3f4ea22c-9bf6-e6fa-0000-0000000000cd', '\x0f7b226c616e65223a2273616761227d0137'),
	('\x2c171ef44c3372756e6e696e67', '3f4ea22c-9bf6-e6fa-0000-0000000000de', '\x010772756e6e696e670101000000'),
	('\x2c171ef47172756e6e696e67', '3f4ea22c-9bf6-e6fa-0000-0000000000e6', '\x0772756e6e696e67000000000000'),
	('\x2c171ef45772756e6e696e6700b6300f0bb7aef5db7fffffff800001b8dac5b41401b8dac5b414702e8d7d006ab5ef424c', '3f4ea22c-9bf6-e6fa-0000-0000000000e9', '\x'),
	('\x2c171ef46772756e6e696e67', '3f4ea22c-9bf6-e6fa-0000-0000000000ea', '\x0772756e6e696e670101010000000100000001b6300f0bb7aef5db0772756e6e696e6700017fffffff800001b8dac5b41401b8dac5b414702e8d7d006ab5ef424c000000010000'),
	('\x2c171ef4716772616e746564', '3f4ea22c-9bf6-e6fa-0000-0000000000f0', '\x076772616e746564000000000000'),
	('\x2c171ef44c336e6f746564', '3f4ea22c-9bf6-e6fa-0000-0000000001d9', '\x01056e6f7465640101000000'),
	('\x2c171ef4426e6f746564', '3f4ea22c-9bf6-e6fa-0000-0000000001db', '\x056e6f746564000106746f6b656e730000000000'),
	('\x2c171ef4626e6f746564', '3f4ea22c-9bf6-e6fa-0000-0000000001db', '\x00'),
	('\x2c171ef446fe47253a4beb8fd17282ff93c063c00b', '3f4ea22c-9bf6-e6fa-0000-0000000001dc', '\x01b8dac5b414702e8d7d006c3f9c3ff40000000200a8d0adac9b6e000000027b7d000000000000'),
	('\x2c171ef47801b8dac5b414702e8d7d006c3f9c3ff46d00000000', '3f4ea22c-9bf6-e6fa-0000-0000000001dc', '\x01b8dac5b414702e8d7d006cca43a15d00036f6e65036a6f620103616c6c00000001010100000000000000'),
	('\x2c171ef47801b8dac5b414702e8d7d006c3f9c3ff46d00000001', '3f4ea22c-9bf6-e6fa-0000-0000000001dc', '\x01b8dac5b414702e8d7d006d662ab2d3010374776f036a6f620103616c6c00010100000000000000000000'),
	('\x2c171ef447fe47253a4beb8fd17282ff919afe9a9a', '3f4ea22c-9bf6-e6fa-0000-0000000001dd', '\x01b8dac5b414702e8d7d006e6501656500000000a8d0adac9b6e0002036f6e6501b8dac5b414702e8d7d006f3f2a8336036a6f6200000374776f01b8dac5b414702e8d7d006f7d21438b036a6f62000000000000'),
	('\x2c171ef47801b8dac5b414702e8d7d006e650165656301b8dac5b414702e8d7d006f3f2a8336', '3f4ea22c-9bf6-e6fa-0000-0000000001dd', '\x00'),
	('\x2c171ef47801b8dac5b414702e8d7d006e650165656301b8dac5b414702e8d7d006f7d21438b', '3f4ea22c-9bf6-e6fa-0000-0000000001dd', '\x00'),
	('\x2c171ef4676e6f746564', '3f4ea22c-9bf6-e6fa-0000-0000000001e2', '\x056e6f7465640101010000000100000000010000'),
	('\x2c171ef4716e6f746564', '3f4ea22c-9bf6-e6fa-0000-0000000001e2', '\x056e6f746564000000000000'),
	('\x2c171ef47801b8dac5b414702e8d7d00676a5098436401b8dac5b414702e8d7d006984f4b2c6', '3f4ea22c-9bf6-e6fa-0000-0000000000db', '\x'),
	('\x2c171ef47801b8dac5b414702e8d7d00676a5098436301b8dac5b414702e8d7d006a2177d1a1', '3f4ea22c-9bf6-e6fa-0000-0000000000dc', '\x00'),
	('\x2c171ef44e05056e6f74656463eac99d475a22310000000000000000', '63eac99d-475a-2231-0000-000000000000', '\x0006746f6b656e7302'),
	('\x2c171ef47801b8dac5b414702e8d7d00705a359ff67600000000746f6b656e730063616c6c', '63eac99d-475a-2231-0000-000000000000', '\x'),
	('\x2c171ef44e0701b8dac5b414702e8d7d006c3f9c3ff45b933a9a9708b13e0000000000000000', '5b933a9a-9708-b13e-0000-000000000000', '\x0000030108'),
	('\x2c171ef44e0801b8dac5b414702e8d7d006e65016565ccbcab19c9cdecc30000000000000000', 'ccbcab19-c9cd-ecc3-0000-000000000000', '\x00'),
	('\x2c171ef44e040bb2e9c846d3a592b60000000000000000', 'b2e9c846-d3a5-92b6-0000-000000000000', '\x056e6f74656400'),
	('\x2c171ef44401b8dac5b4147783a2792f78357f7e49', '3411f1ed-8314-16c8-0000-000000000000', '\xa88ae5af9b6e'),
	('\x2c171ef454800001b8dafca2940b01b8dac5b4147783a2792f78357f7e49', '3411f1ed-8314-16c8-0000-000000000000', '\x'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000000', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f78b7ab9ed9000131016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000001', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f79214c4fe8010132016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000002', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f799ca0cf49020133016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000003', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f79df2f60fd030134016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000004', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f7a45f561ee040135016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000005', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f7a6e49b29c050136016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000006', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f7a9f73a63e060137016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000007', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f7b20b61234070138016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000008', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f7b5abbc8b0080139016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000009', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f7b95a03ee809023130016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000000a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f7bddb368b20a023131016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000000b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f7bf57095d80b023132016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000000c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f7c4067ad9a0c023133016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000000d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f7c8fbd39cd0d023134016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000000e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f7cfafe8af70e023135016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000000f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f7d7ec59aa60f023136016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000010', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f7de35b88bb10023137016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000011', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f7e4080ffe911023138016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000012', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f7e6a2eaacc12023139016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000013', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f7f4794a5fb13023230016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000014', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f7fef2e7e3914023231016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000015', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f80518c902915023232016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000016', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f814e94863e16023233016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000017', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f81d0c2c27917023234016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000018', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f821489d99a18023235016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000019', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f82ad3dbb5219023236016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000001a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f8334e578411a023237016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000001b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f836a00ce701b023238016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000001c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f83f78b31ca1c023239016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000001d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f844ae648c21d023330016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000001e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f850f963dc51e023331016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000001f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f858ed540771f023332016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000020', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f864904831520023333016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000021', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f873a3dee9c21023334016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000022', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f87d6bff9a022023335016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000023', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f88619128d323023336016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000024', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f887725de8e24023337016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000025', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f88ffdf51b325023338016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000026', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f89eadc81e526023339016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000027', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f8ae24ead0a27023430016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000028', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f8b86e5725e28023431016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000029', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f8c8016217d29023432016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000002a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f8cad7415312a023433016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000002b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f8d0e8422422b023434016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000002c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f8d141089412c023435016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000002d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f8e0c659fd12d023436016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000002e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f8e12b170b62e023437016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000002f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f8f0243f5392f023438016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000030', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f8fff630c1230023439016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000031', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f9044feb31131023530016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000032', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f909d9e5b9732023531016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000033', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f915ca1ca2133023532016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000034', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f922d823c5434023533016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000035', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f927f9452d635023534016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000036', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f92e039c67536023535016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000037', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f93cc3c218937023536016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000038', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f93f490b46e38023537016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000039', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f945a58d09939023538016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000003a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f94c6bf54383a023539016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000003b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f95c5a212753b023630016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000003c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f966f155b983c023631016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000003d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f96cb1d18903d023632016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000003e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f972b896e4c3e023633016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000003f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f97dff0a5ea3f023634016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000040', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f981e00ef3b40023635016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000041', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f98a659a6f341023636016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000042', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f998c51fedd42023637016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000043', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f9a12f79e7943023638016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000044', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f9ae9b1bb2644023639016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000045', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f9bbe3a17cc45023730016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000046', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f9c9867554946023731016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000047', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f9d0960652f47023732016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000048', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f9de8811a7448023733016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000049', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f9e7adcff0449023734016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000004a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792f9f4dc436804a023735016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000004b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa0150cce114b023736016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000004c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa0179ca80b4c023737016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000004d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa089742eb44d023738016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000004e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa1855e59734e023739016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000004f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa2660d3edc4f023830016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000050', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa31860775950023831016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000051', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa35593cb2951023832016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000052', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa3e71afbda52023833016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000053', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa44ff0399653023834016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000054', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa53e18e83a54023835016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000055', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa547768e0655023836016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000056', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa5fb8d968156023837016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000057', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa5fe4941db57023838016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000058', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa6b2a6ec4158023839016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000059', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa761dece5559023930016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000005a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa782b6a2cc5a023931016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000005b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa85d1e59945b023932016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000005c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa8f039e6dc5c023933016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000005d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa8f78091ba5d023934016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000005e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fa9da4388ff5e023935016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000005f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792faa67cef7f35f023936016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000060', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fab4a4364a160023937016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000061', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fabeac52d9561023938016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000062', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792facd3c503ab62023939016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000063', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792face7f913496303313030016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000064', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fadc30197116403313031016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000065', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fae55ecf6c96503313032016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000066', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fae9b501b076603313033016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000067', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792faf2478f2f56703313034016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000068', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fafd4209f7d6803313035016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000069', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb0613254146903313036016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000006a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb1395973786a03313037016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000006b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb1bef345346b03313038016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000006c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb1c7bc01396c03313039016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000006d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb1e5a59be76d03313130016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000006e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb2b1468e656e03313131016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000006f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb2df05bdb26f03313132016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000070', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb3d2bdae8e7003313133016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000071', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb4896db1967103313134016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000072', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb53918708a7203313135016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000073', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb5efeb03e07303313136016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000074', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb609a592427403313137016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000075', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb62ede51f87503313138016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000076', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb7007883697603313139016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000077', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb7429ef0e87703313230016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000078', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb74a9228f87803313231016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000079', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb7bb9aa6867903313232016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000007a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb83f24fbcb7a03313233016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000007b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb8ebdb458a7b03313234016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000007c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fb963b6556f7c03313235016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000007d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fba59f735ea7d03313236016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000007e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fba9013bc1e7e03313237016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000007f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fbb3165226b7f03313238016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000080', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fbbee9b9465800103313239016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000081', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fbccc70a468810103313330016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000082', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fbdc2f8f1b7820103313331016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000083', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fbdf805aac6830103313332016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000084', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fbedbb43788840103313333016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000085', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fbf52b52155850103313334016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000086', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fbfbd59444b860103313335016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000087', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc005bed4e5870103313336016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000088', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc0b43e63a9880103313337016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000089', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc0d6b22cd2890103313338016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000008a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc15969f8598a0103313339016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000008b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc1cae501f18b0103313430016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000008c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc2541ef3a88c0103313431016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000008d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc3397517238d0103313432016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000008e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc421f4af608e0103313433016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000008f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc4e47434f08f0103313434016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000090', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc512d80991900103313435016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000091', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc514a5a01b910103313436016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000092', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc5b3ae03b2920103313437016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000093', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc6727f1771930103313438016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000094', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc760727fab940103313439016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000095', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc83c4c83aa950103313530016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000096', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc88a91a7fc960103313531016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000097', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc93b1cf084970103313532016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000098', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc983726b90980103313533016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000099', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fc9e82c0cf4990103313534016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000009a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fcac886a4d99a0103313535016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000009b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fcb53ef637a9b0103313536016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000009c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fcb72d81e479c0103313537016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000009d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fcb98e5e3ca9d0103313538016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000009e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fcbb5da75c09e0103313539016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000009f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fcc8004a1d89f0103313630016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000a0', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fccf80b50f5a00103313631016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000a1', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fcdf4f12b33a10103313632016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000a2', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fce44e55e30a20103313633016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000a3', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fceab82fbeca30103313634016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000a4', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fcf94b62e62a40103313635016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000a5', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fcfacee679fa50103313636016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000a6', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fd08a96fb7da60103313637016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000a7', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fd13690015aa70103313638016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000a8', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fd13d4ec7b7a80103313639016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000a9', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fd23877e08aa90103313730016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000aa', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fd2b2561e93aa0103313731016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000ab', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fd36cea0bceab0103313732016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000ac', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fd4684482c0ac0103313733016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000ad', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fd4e9c58321ad0103313734016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000ae', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fd4eea658adae0103313735016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000af', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fd5b12a223aaf0103313736016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000b0', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fd65028a8aab00103313737016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000b1', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fd7447cf686b10103313738016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000b2', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fd80d6e05a9b20103313739016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000b3', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fd80f4cb614b30103313830016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000b4', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fd8c8339257b40103313831016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000b5', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fd90fe3e4a2b50103313832016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000b6', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fd96f93a9aab60103313833016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000b7', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fda2fb34215b70103313834016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000b8', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fdb18f3dc32b80103313835016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000b9', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fdb5dfc5ca1b90103313836016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000ba', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fdbb44866ddba0103313837016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000bb', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fdc404d53f7bb0103313838016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000bc', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fdd1ec82583bc0103313839016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000bd', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fddafee9e48bd0103313930016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000be', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fde5f0566edbe0103313931016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000bf', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fdf027a8ed5bf0103313932016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000c0', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fdfe6837193c00103313933016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000c1', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe0809e7ddec10103313934016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000c2', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe171dc6cb8c20103313935016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000c3', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe234f49bc3c30103313936016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000c4', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe2506e9b69c40103313937016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000c5', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe2513158dec50103313938016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000c6', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe27da5a9d3c60103313939016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000c7', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe2c7cb2402c70103323030016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000c8', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe2ceac6b21c80103323031016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000c9', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe39caf7a1bc90103323032016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000ca', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe41d4c683cca0103323033016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000cb', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe44df2ab2ecb0103323034016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000cc', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe49560ea37cc0103323035016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000cd', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe4d927bdbacd0103323036016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000ce', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe4ec9e6415ce0103323037016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000cf', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe574be8d08cf0103323038016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000d0', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe5862a6f89d00103323039016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000d1', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe64879757bd10103323130016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000d2', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe6d031364cd20103323131016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000d3', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe78f7d0773d30103323132016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000d4', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe85ad320c7d40103323133016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000d5', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe946fc6424d50103323134016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000d6', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fe968ff3efbd60103323135016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000d7', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fea2e1948c5d70103323136016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000d8', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fea757464fed80103323137016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000d9', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792feb11a34dd9d90103323138016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000da', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792febed8e96a5da0103323139016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000db', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fecbcea52d6db0103323230016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000dc', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fecf9c3986adc0103323231016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000dd', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792feda478b3f5dd0103323232016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000de', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fee2c7ccbaade0103323233016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000df', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fef0b5fb976df0103323234016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000e0', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fef1cc37d4ce00103323235016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000e1', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fef3c8c490ee10103323236016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000e2', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fefbf47edf8e20103323237016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000e3', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ff026f4e662e30103323238016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000e4', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ff104017af3e40103323239016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000e5', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ff1b8ce43fce50103323330016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000e6', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ff2972dcc2be60103323331016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000e7', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ff2b55223ace70103323332016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000e8', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ff39ee373dee80103323333016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000e9', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ff43e67e548e90103323334016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000ea', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ff4bea4576dea0103323335016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000eb', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ff4d83385bbeb0103323336016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000ec', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ff5b280598eec0103323337016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000ed', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ff6056f9af5ed0103323338016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000ee', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ff6f3cebc38ee0103323339016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000ef', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ff7c41c1edaef0103323430016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000f0', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ff8844a4af8f00103323431016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000f1', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ff90ab49502f10103323432016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000f2', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ff95edca978f20103323433016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000f3', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ffa33b22fe1f30103323434016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000f4', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ffa81812e6cf40103323435016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000f5', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ffaf22b1391f50103323436016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000f6', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ffbab19bd27f60103323437016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000f7', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ffc920044f7f70103323438016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000f8', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ffcaee1f15cf80103323439016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000f9', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ffd8d3d3508f90103323530016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000fa', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ffdb0be695bfa0103323531016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000fb', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ffe56dce68ffb0103323532016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000fc', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792ffe9bc93b23fc0103323533016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000fd', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2792fff8ae6bb3cfd0103323534016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000fe', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279300005db1727fe0103323535016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000000ff', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793000780c3201ff0103323536016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000100', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930009102f04f800203323537016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000101', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793001672c051e810203323538016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000102', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793001c70ba498820203323539016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000103', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793002c2e69798830203323630016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000104', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279300333ab1e37840203323631016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000105', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279300403b2ec3a850203323632016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000106', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793004374ed29a860203323633016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000107', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793004daaabc8d870203323634016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000108', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793004e7fd121a880203323635016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000109', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930056ac20629890203323636016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000010a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279300574fbe6918a0203323637016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000010b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930061d7a04bb8b0203323638016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000010c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930063517e38f8c0203323639016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000010d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930070b433df28d0203323730016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000010e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930073dffc5568e0203323731016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000010f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793007b2dcdbac8f0203323732016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000110', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930089188bd28900203323733016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000111', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793009387a8898910203323734016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000112', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279300979809967920203323735016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000113', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793009cb8e620d930203323736016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000114', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793009cf9cf744940203323737016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000115', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279300a230aedf3950203323738016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000116', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279300b17a203a1960203323739016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000117', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279300b491d333d970203323830016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000118', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279300bc400b91d980203323831016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000119', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279300ca4b48a8b990203323832016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000011a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279300d31204f609a0203323833016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000011b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279300e270fb3919b0203323834016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000011c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279300f23da9e659c0203323835016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000011d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279300fa2d60e219d0203323836016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000011e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793010787da3439e0203323837016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000011f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279301127789a9f9f0203323838016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000120', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930122356bb64a00203323839016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000121', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930131d9a1cbaa10203323930016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000122', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793013767bd9d6a20203323931016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000123', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279301444fe690da30203323932016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000124', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793014a0ad169ea40203323933016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000125', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279301545f7227aa50203323934016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000126', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279301584dfbefea60203323935016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000127', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930162ab15234a70203323936016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000128', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793016f00e4369a80203323937016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000129', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793017c9fe9091a90203323938016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000012a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279301855e2e5a4aa0203323939016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000012b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930191643cb0dab0203333030016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000012c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279301946588eb8ac0203333031016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000012d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279301a15c78a1fad0203333032016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000012e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279301ab2d581c8ae0203333033016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000012f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279301ad23d7d17af0203333034016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000130', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279301b91e5d306b00203333035016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000131', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279301c65d6cb92b10203333036016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000132', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279301c79541161b20203333037016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000133', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279301ce5992224b30203333038016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000134', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279301da13525eab40203333039016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000135', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279301de9efb2afb50203333130016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000136', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279301ec35608e4b60203333131016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000137', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279301f70eda629b70203333132016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000138', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930203295e7b2b80203333133016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000139', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793020a0b69061b90203333134016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000013a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930212c0b50e7ba0203333135016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000013b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279302226675ae4bb0203333136016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000013c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793023000742a7bc0203333137016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000013d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279302372839d3dbd0203333138016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000013e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793023a1d91c7dbe0203333139016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000013f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793023a5723929bf0203333230016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000140', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930249fe4427ec00203333231016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000141', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793024a8ef39b0c10203333232016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000142', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793025790f758ec20203333233016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000143', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793025dead1f81c30203333234016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000144', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930260e7da41bc40203333235016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000145', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793026bb190c03c50203333236016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000146', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279302786a8d60ac60203333237016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000147', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793027ca80b76ac70203333238016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000148', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279302813f94754c80203333239016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000149', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793028b986fe59c90203333330016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000014a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279302963d00c71ca0203333331016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000014b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793029b67fceffcb0203333332016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000014c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279302a8a2ce4c7cc0203333333016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000014d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279302ae7e3e093cd0203333334016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000014e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279302bbf22378ece0203333335016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000014f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279302c4f9a604acf0203333336016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000150', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279302d0a1facf1d00203333337016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000151', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279302d897b76b3d10203333338016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000152', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279302e1eaa8794d20203333339016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000153', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279302e8ba39c2ed30203333430016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000154', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279302ee6a5d9acd40203333431016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000155', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279302fe1396f52d50203333432016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000156', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793030c6e3cf69d60203333433016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000157', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793031c07f85a5d70203333434016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000158', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793032325a2acdd80203333435016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000159', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793032966072f8d90203333436016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000015a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930330d0cbc2ada0203333437016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000015b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793033d5b08bc9db0203333438016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000015c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793034b947f536dc0203333439016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000015d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930354aaff84edd0203333530016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000015e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930359c851febde0203333531016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000015f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930368dc0db09df0203333532016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000160', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793036b643cd25e00203333533016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000161', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793037b0546fade10203333534016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000162', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793038aa7210bee20203333535016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000163', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793038fd1df9c3e30203333536016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000164', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930394ccdb1eae40203333537016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000165', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279303989af2b8fe50203333538016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000166', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279303a3bc79d88e60203333539016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000167', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279303aaa189cace70203333630016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000168', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279303b196804b4e80203333631016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000169', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279303bd8c4ab90e90203333632016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000016a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279303cc35cdcc3ea0203333633016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000016b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279303cf735c93deb0203333634016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000016c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279303d45ed14b3ec0203333635016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000016d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279303e1920d933ed0203333636016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000016e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279303e2a2d240aee0203333637016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000016f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279303e9e36264def0203333638016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000170', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279303f305591daf00203333639016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000171', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279303f6d09a736f10203333730016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000172', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279303fe0086ca0f20203333731016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000173', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930406453adf1f30203333732016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000174', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279304088679489f40203333733016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000175', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279304163d57796f50203333734016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000176', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793041a0fb3cbff60203333735016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000177', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793041e5da5373f70203333736016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000178', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930421d935126f80203333737016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000179', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279304309a8abd1f90203333738016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000017a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793043c7f1e0dafa0203333739016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000017b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930442831935ffb0203333830016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000017c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279304507c8f917fc0203333831016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000017d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279304511005406fd0203333832016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000017e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930452d0f95e7fe0203333833016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000017f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930458a0069acff0203333834016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000180', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930461596f1f0800303333835016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000181', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793046ded15a6d810303333836016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000182', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793047d6f2e51a820303333837016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000183', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793048035eeacf830303333838016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000184', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930483d72fefd840303333839016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000185', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279304911b9bb1d850303333930016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000186', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930498a2e0e70860303333931016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000187', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279304a7e2e35e7870303333932016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000188', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279304aa2ee7101880303333933016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000189', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279304af49e50ec890303333934016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000018a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279304bf41e6d708a0303333935016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000018b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279304bf5dc496f8b0303333936016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000018c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279304ce60306398c0303333937016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000018d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279304d63a488198d0303333938016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000018e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279304da70385dc8e0303333939016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000018f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279304e9002b60f8f0303343030016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000190', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279304f4fb3c63e900303343031016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000191', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305035f96722910303343032016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000192', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930509e163cc7920303343033016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000193', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930514e6f2751930303343034016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000194', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930518be4a03c940303343035016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000195', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930521802e287950303343036016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000196', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305278e4f861960303343037016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000197', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793052c9b1d212970303343038016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000198', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305315d08bdd980303343039016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d00000199', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793053e56800a9990303343130016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000019a', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305477dff8e99a0303343131016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000019b', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793054cb12d3899b0303343132016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000019c', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793055a62764039c0303343133016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000019d', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793055b532f05f9d0303343134016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000019e', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930565923714e9e0303343135016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d0000019f', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793056f4748f159f0303343136016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001a0', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793057b21222bba00303343137016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001a1', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793058a0cf8ad5a10303343138016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001a2', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305920b6deb9a20303343139016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001a3', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793059c5ab295fa30303343230016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001a4', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305aa3902ac4a40303343231016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001a5', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305ae2c9d55ba50303343232016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001a6', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305b843b33ffa60303343233016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001a7', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305bfde47dc7a70303343234016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001a8', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305c48db4d58a80303343235016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001a9', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305c68fc79b6a90303343236016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001aa', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305c95a767c4aa0303343237016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001ab', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305d2f1f127bab0303343238016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001ac', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305ded11863eac0303343239016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001ad', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305e50d87236ad0303343330016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001ae', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305e9fb85ae3ae0303343331016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001af', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305f803b9415af0303343332016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001b0', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305f9724e7cbb00303343333016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001b1', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305fc683723fb10303343334016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001b2', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279305fd4fd65c3b20303343335016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001b3', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793060d044b43ab30303343336016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001b4', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279306195bbd4c1b40303343337016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001b5', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793061dd959d02b50303343338016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001b6', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793062d5a900a8b60303343339016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001b7', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930635b12e559b70303343430016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001b8', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930635f28d3c8b80303343431016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001b9', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793063c2c50eb7b90303343432016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001ba', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930641622e156ba0303343433016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001bb', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930642c516d38bb0303343434016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001bc', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793064fde9e7d5bc0303343435016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001bd', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793065337db6ddbd0303343436016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001be', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793065cc9ee745be0303343437016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001bf', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930666fb79810bf0303343438016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001c0', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793067117b1b88c00303343439016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001c1', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930671b25928cc10303343530016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001c2', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930677b3e9fbec20303343531016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001c3', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793067c28c8ffec30303343532016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001c4', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930688228e669c40303343533016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001c5', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793068abe95cb4c50303343534016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001c6', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793069496da5bfc60303343535016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001c7', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793069794329c5c70303343536016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001c8', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279306a0b6dbb13c80303343537016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001c9', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279306a3470a957c90303343538016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001ca', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279306aae64c361ca0303343539016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001cb', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279306ab28e8e2dcb0303343630016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001cc', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279306ae582560acc0303343631016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001cd', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279306b217e750fcd0303343632016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001ce', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279306c1c704be0ce0303343633016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001cf', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279306c260205d9cf0303343634016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001d0', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279306cec030db7d00303343635016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001d1', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279306d7c055c4bd10303343636016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001d2', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279306e62f4fb39d20303343637016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001d3', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279306ecf5174aed30303343638016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001d4', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279306f9cf6587bd40303343639016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001d5', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930709400ab69d50303343730016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001d6', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793070b5b46bdad60303343731016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001d7', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930715f7426e8d70303343732016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001d8', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930716f24b3b0d80303343733016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001d9', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930724991e1c5d90303343734016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001da', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793072b60657a4da0303343735016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001db', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793072e5376710db0303343736016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001dc', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793073bfb36f21dc0303343737016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001dd', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930741e8230b5dd0303343738016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001de', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793074f12aae3cde0303343739016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001df', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793075e9934215df0303343830016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001e0', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279307694be256fe00303343831016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001e1', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793076c1e86cbee10303343832016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001e2', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279307755c0fd10e20303343833016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001e3', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279307821623980e30303343834016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001e4', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793078fd7d92a9e40303343835016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001e5', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a27930794369c23be50303343836016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001e6', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279307a3b123b12e60303343837016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001e7', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279307b0741ebc9e70303343838016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001e8', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279307c06272183e80303343839016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001e9', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279307c36c96da5e90303343930016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001ea', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279307c86cac924ea0303343931016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001eb', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279307c8a46082eeb0303343932016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001ec', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279307d09834a30ec0303343933016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001ed', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279307d88a3d801ed0303343934016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001ee', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279307e09cac71fee0303343935016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001ef', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279307eb44e9becef0303343936016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001f0', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279307ee5eeb4bef00303343937016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001f1', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279307f9d857787f10303343938016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001f2', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a279307fe65b8d20f20303343939016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496d000001f3', '3411f1ed-8314-16c8-0000-000000000000', '\x01b8dac5b4147783a2793080407c5733f3030130016a0103616c6c000000f30364000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f6061626300000000000000'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e30', '3411f1ed-8314-16c8-0000-000000000000', '\xf303'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313030', '3411f1ed-8314-16c8-0000-000000000000', '\x63'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313031', '3411f1ed-8314-16c8-0000-000000000000', '\x64'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313032', '3411f1ed-8314-16c8-0000-000000000000', '\x65'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313033', '3411f1ed-8314-16c8-0000-000000000000', '\x66'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313034', '3411f1ed-8314-16c8-0000-000000000000', '\x67'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313035', '3411f1ed-8314-16c8-0000-000000000000', '\x68'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313036', '3411f1ed-8314-16c8-0000-000000000000', '\x69'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313037', '3411f1ed-8314-16c8-0000-000000000000', '\x6a'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313038', '3411f1ed-8314-16c8-0000-000000000000', '\x6b'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313039', '3411f1ed-8314-16c8-0000-000000000000', '\x6c'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313130', '3411f1ed-8314-16c8-0000-000000000000', '\x6d'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313131', '3411f1ed-8314-16c8-0000-000000000000', '\x6e'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313132', '3411f1ed-8314-16c8-0000-000000000000', '\x6f'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313133', '3411f1ed-8314-16c8-0000-000000000000', '\x70'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313134', '3411f1ed-8314-16c8-0000-000000000000', '\x71'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313135', '3411f1ed-8314-16c8-0000-000000000000', '\x72'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313136', '3411f1ed-8314-16c8-0000-000000000000', '\x73'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313137', '3411f1ed-8314-16c8-0000-000000000000', '\x74'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313138', '3411f1ed-8314-16c8-0000-000000000000', '\x75'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313139', '3411f1ed-8314-16c8-0000-000000000000', '\x76'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313230', '3411f1ed-8314-16c8-0000-000000000000', '\x77'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313231', '3411f1ed-8314-16c8-0000-000000000000', '\x78'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313232', '3411f1ed-8314-16c8-0000-000000000000', '\x79'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313233', '3411f1ed-8314-16c8-0000-000000000000', '\x7a'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313234', '3411f1ed-8314-16c8-0000-000000000000', '\x7b'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313235', '3411f1ed-8314-16c8-0000-000000000000', '\x7c'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313236', '3411f1ed-8314-16c8-0000-000000000000', '\x7d'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313237', '3411f1ed-8314-16c8-0000-000000000000', '\x7e'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313238', '3411f1ed-8314-16c8-0000-000000000000', '\x7f'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313239', '3411f1ed-8314-16c8-0000-000000000000', '\x8001'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313330', '3411f1ed-8314-16c8-0000-000000000000', '\x8101'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313331', '3411f1ed-8314-16c8-0000-000000000000', '\x8201'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313332', '3411f1ed-8314-16c8-0000-000000000000', '\x8301'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313333', '3411f1ed-8314-16c8-0000-000000000000', '\x8401'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313334', '3411f1ed-8314-16c8-0000-000000000000', '\x8501'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313335', '3411f1ed-8314-16c8-0000-000000000000', '\x8601'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313336', '3411f1ed-8314-16c8-0000-000000000000', '\x8701'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313337', '3411f1ed-8314-16c8-0000-000000000000', '\x8801'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313338', '3411f1ed-8314-16c8-0000-000000000000', '\x8901'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313339', '3411f1ed-8314-16c8-0000-000000000000', '\x8a01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313430', '3411f1ed-8314-16c8-0000-000000000000', '\x8b01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313431', '3411f1ed-8314-16c8-0000-000000000000', '\x8c01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313432', '3411f1ed-8314-16c8-0000-000000000000', '\x8d01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313433', '3411f1ed-8314-16c8-0000-000000000000', '\x8e01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313434', '3411f1ed-8314-16c8-0000-000000000000', '\x8f01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313435', '3411f1ed-8314-16c8-0000-000000000000', '\x9001'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313436', '3411f1ed-8314-16c8-0000-000000000000', '\x9101'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313437', '3411f1ed-8314-16c8-0000-000000000000', '\x9201'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313438', '3411f1ed-8314-16c8-0000-000000000000', '\x9301'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313439', '3411f1ed-8314-16c8-0000-000000000000', '\x9401'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313530', '3411f1ed-8314-16c8-0000-000000000000', '\x9501'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313531', '3411f1ed-8314-16c8-0000-000000000000', '\x9601'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313532', '3411f1ed-8314-16c8-0000-000000000000', '\x9701'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313533', '3411f1ed-8314-16c8-0000-000000000000', '\x9801'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313534', '3411f1ed-8314-16c8-0000-000000000000', '\x9901'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313535', '3411f1ed-8314-16c8-0000-000000000000', '\x9a01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313536', '3411f1ed-8314-16c8-0000-000000000000', '\x9b01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313537', '3411f1ed-8314-16c8-0000-000000000000', '\x9c01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313538', '3411f1ed-8314-16c8-0000-000000000000', '\x9d01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313539', '3411f1ed-8314-16c8-0000-000000000000', '\x9e01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313630', '3411f1ed-8314-16c8-0000-000000000000', '\x9f01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313631', '3411f1ed-8314-16c8-0000-000000000000', '\xa001'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313632', '3411f1ed-8314-16c8-0000-000000000000', '\xa101'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313633', '3411f1ed-8314-16c8-0000-000000000000', '\xa201'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313634', '3411f1ed-8314-16c8-0000-000000000000', '\xa301'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313635', '3411f1ed-8314-16c8-0000-000000000000', '\xa401'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313636', '3411f1ed-8314-16c8-0000-000000000000', '\xa501'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313637', '3411f1ed-8314-16c8-0000-000000000000', '\xa601'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313638', '3411f1ed-8314-16c8-0000-000000000000', '\xa701'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313639', '3411f1ed-8314-16c8-0000-000000000000', '\xa801'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313730', '3411f1ed-8314-16c8-0000-000000000000', '\xa901'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313731', '3411f1ed-8314-16c8-0000-000000000000', '\xaa01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313732', '3411f1ed-8314-16c8-0000-000000000000', '\xab01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313733', '3411f1ed-8314-16c8-0000-000000000000', '\xac01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313734', '3411f1ed-8314-16c8-0000-000000000000', '\xad01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313735', '3411f1ed-8314-16c8-0000-000000000000', '\xae01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313736', '3411f1ed-8314-16c8-0000-000000000000', '\xaf01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313737', '3411f1ed-8314-16c8-0000-000000000000', '\xb001'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313738', '3411f1ed-8314-16c8-0000-000000000000', '\xb101'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313739', '3411f1ed-8314-16c8-0000-000000000000', '\xb201'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313830', '3411f1ed-8314-16c8-0000-000000000000', '\xb301'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313831', '3411f1ed-8314-16c8-0000-000000000000', '\xb401'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313832', '3411f1ed-8314-16c8-0000-000000000000', '\xb501'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313833', '3411f1ed-8314-16c8-0000-000000000000', '\xb601'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313834', '3411f1ed-8314-16c8-0000-000000000000', '\xb701'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313835', '3411f1ed-8314-16c8-0000-000000000000', '\xb801'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313836', '3411f1ed-8314-16c8-0000-000000000000', '\xb901'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313837', '3411f1ed-8314-16c8-0000-000000000000', '\xba01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313838', '3411f1ed-8314-16c8-0000-000000000000', '\xbb01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313839', '3411f1ed-8314-16c8-0000-000000000000', '\xbc01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313930', '3411f1ed-8314-16c8-0000-000000000000', '\xbd01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313931', '3411f1ed-8314-16c8-0000-000000000000', '\xbe01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313932', '3411f1ed-8314-16c8-0000-000000000000', '\xbf01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313933', '3411f1ed-8314-16c8-0000-000000000000', '\xc001'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313934', '3411f1ed-8314-16c8-0000-000000000000', '\xc101'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313935', '3411f1ed-8314-16c8-0000-000000000000', '\xc201'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313936', '3411f1ed-8314-16c8-0000-000000000000', '\xc301'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313937', '3411f1ed-8314-16c8-0000-000000000000', '\xc401'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313938', '3411f1ed-8314-16c8-0000-000000000000', '\xc501'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e313939', '3411f1ed-8314-16c8-0000-000000000000', '\xc601'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323030', '3411f1ed-8314-16c8-0000-000000000000', '\xc701'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323031', '3411f1ed-8314-16c8-0000-000000000000', '\xc801'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323032', '3411f1ed-8314-16c8-0000-000000000000', '\xc901'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323033', '3411f1ed-8314-16c8-0000-000000000000', '\xca01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323034', '3411f1ed-8314-16c8-0000-000000000000', '\xcb01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323035', '3411f1ed-8314-16c8-0000-000000000000', '\xcc01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323036', '3411f1ed-8314-16c8-0000-000000000000', '\xcd01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323037', '3411f1ed-8314-16c8-0000-000000000000', '\xce01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323038', '3411f1ed-8314-16c8-0000-000000000000', '\xcf01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323039', '3411f1ed-8314-16c8-0000-000000000000', '\xd001'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323130', '3411f1ed-8314-16c8-0000-000000000000', '\xd101'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323131', '3411f1ed-8314-16c8-0000-000000000000', '\xd201'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323132', '3411f1ed-8314-16c8-0000-000000000000', '\xd301'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323133', '3411f1ed-8314-16c8-0000-000000000000', '\xd401'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323134', '3411f1ed-8314-16c8-0000-000000000000', '\xd501'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323135', '3411f1ed-8314-16c8-0000-000000000000', '\xd601'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323136', '3411f1ed-8314-16c8-0000-000000000000', '\xd701'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323137', '3411f1ed-8314-16c8-0000-000000000000', '\xd801'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323138', '3411f1ed-8314-16c8-0000-000000000000', '\xd901'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323139', '3411f1ed-8314-16c8-0000-000000000000', '\xda01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323230', '3411f1ed-8314-16c8-0000-000000000000', '\xdb01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323231', '3411f1ed-8314-16c8-0000-000000000000', '\xdc01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323232', '3411f1ed-8314-16c8-0000-000000000000', '\xdd01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323233', '3411f1ed-8314-16c8-0000-000000000000', '\xde01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323234', '3411f1ed-8314-16c8-0000-000000000000', '\xdf01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323235', '3411f1ed-8314-16c8-0000-000000000000', '\xe001'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323236', '3411f1ed-8314-16c8-0000-000000000000', '\xe101'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323237', '3411f1ed-8314-16c8-0000-000000000000', '\xe201'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323238', '3411f1ed-8314-16c8-0000-000000000000', '\xe301'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323239', '3411f1ed-8314-16c8-0000-000000000000', '\xe401'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323330', '3411f1ed-8314-16c8-0000-000000000000', '\xe501'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323331', '3411f1ed-8314-16c8-0000-000000000000', '\xe601'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323332', '3411f1ed-8314-16c8-0000-000000000000', '\xe701'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323333', '3411f1ed-8314-16c8-0000-000000000000', '\xe801'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323334', '3411f1ed-8314-16c8-0000-000000000000', '\xe901'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323335', '3411f1ed-8314-16c8-0000-000000000000', '\xea01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323336', '3411f1ed-8314-16c8-0000-000000000000', '\xeb01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323337', '3411f1ed-8314-16c8-0000-000000000000', '\xec01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323338', '3411f1ed-8314-16c8-0000-000000000000', '\xed01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323339', '3411f1ed-8314-16c8-0000-000000000000', '\xee01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323430', '3411f1ed-8314-16c8-0000-000000000000', '\xef01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323431', '3411f1ed-8314-16c8-0000-000000000000', '\xf001'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323432', '3411f1ed-8314-16c8-0000-000000000000', '\xf101'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323433', '3411f1ed-8314-16c8-0000-000000000000', '\xf201'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323434', '3411f1ed-8314-16c8-0000-000000000000', '\xf301'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323435', '3411f1ed-8314-16c8-0000-000000000000', '\xf401'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323436', '3411f1ed-8314-16c8-0000-000000000000', '\xf501'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323437', '3411f1ed-8314-16c8-0000-000000000000', '\xf601'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323438', '3411f1ed-8314-16c8-0000-000000000000', '\xf701'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323439', '3411f1ed-8314-16c8-0000-000000000000', '\xf801'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323530', '3411f1ed-8314-16c8-0000-000000000000', '\xf901'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323531', '3411f1ed-8314-16c8-0000-000000000000', '\xfa01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323532', '3411f1ed-8314-16c8-0000-000000000000', '\xfb01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323533', '3411f1ed-8314-16c8-0000-000000000000', '\xfc01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323534', '3411f1ed-8314-16c8-0000-000000000000', '\xfd01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323535', '3411f1ed-8314-16c8-0000-000000000000', '\xfe01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323536', '3411f1ed-8314-16c8-0000-000000000000', '\xff01'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323537', '3411f1ed-8314-16c8-0000-000000000000', '\x8002'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323538', '3411f1ed-8314-16c8-0000-000000000000', '\x8102'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323539', '3411f1ed-8314-16c8-0000-000000000000', '\x8202'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323630', '3411f1ed-8314-16c8-0000-000000000000', '\x8302'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323631', '3411f1ed-8314-16c8-0000-000000000000', '\x8402'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323632', '3411f1ed-8314-16c8-0000-000000000000', '\x8502'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323633', '3411f1ed-8314-16c8-0000-000000000000', '\x8602'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323634', '3411f1ed-8314-16c8-0000-000000000000', '\x8702'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323635', '3411f1ed-8314-16c8-0000-000000000000', '\x8802'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323636', '3411f1ed-8314-16c8-0000-000000000000', '\x8902'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323637', '3411f1ed-8314-16c8-0000-000000000000', '\x8a02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323638', '3411f1ed-8314-16c8-0000-000000000000', '\x8b02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323639', '3411f1ed-8314-16c8-0000-000000000000', '\x8c02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323730', '3411f1ed-8314-16c8-0000-000000000000', '\x8d02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323731', '3411f1ed-8314-16c8-0000-000000000000', '\x8e02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323732', '3411f1ed-8314-16c8-0000-000000000000', '\x8f02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323733', '3411f1ed-8314-16c8-0000-000000000000', '\x9002'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323734', '3411f1ed-8314-16c8-0000-000000000000', '\x9102'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323735', '3411f1ed-8314-16c8-0000-000000000000', '\x9202'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323736', '3411f1ed-8314-16c8-0000-000000000000', '\x9302'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323737', '3411f1ed-8314-16c8-0000-000000000000', '\x9402'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323738', '3411f1ed-8314-16c8-0000-000000000000', '\x9502'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323739', '3411f1ed-8314-16c8-0000-000000000000', '\x9602'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323830', '3411f1ed-8314-16c8-0000-000000000000', '\x9702'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323831', '3411f1ed-8314-16c8-0000-000000000000', '\x9802'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323832', '3411f1ed-8314-16c8-0000-000000000000', '\x9902'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323833', '3411f1ed-8314-16c8-0000-000000000000', '\x9a02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323834', '3411f1ed-8314-16c8-0000-000000000000', '\x9b02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323835', '3411f1ed-8314-16c8-0000-000000000000', '\x9c02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323836', '3411f1ed-8314-16c8-0000-000000000000', '\x9d02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323837', '3411f1ed-8314-16c8-0000-000000000000', '\x9e02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323838', '3411f1ed-8314-16c8-0000-000000000000', '\x9f02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323839', '3411f1ed-8314-16c8-0000-000000000000', '\xa002'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323930', '3411f1ed-8314-16c8-0000-000000000000', '\xa102'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323931', '3411f1ed-8314-16c8-0000-000000000000', '\xa202'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323932', '3411f1ed-8314-16c8-0000-000000000000', '\xa302'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323933', '3411f1ed-8314-16c8-0000-000000000000', '\xa402'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323934', '3411f1ed-8314-16c8-0000-000000000000', '\xa502'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323935', '3411f1ed-8314-16c8-0000-000000000000', '\xa602'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323936', '3411f1ed-8314-16c8-0000-000000000000', '\xa702'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323937', '3411f1ed-8314-16c8-0000-000000000000', '\xa802'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323938', '3411f1ed-8314-16c8-0000-000000000000', '\xa902'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e323939', '3411f1ed-8314-16c8-0000-000000000000', '\xaa02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333030', '3411f1ed-8314-16c8-0000-000000000000', '\xab02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333031', '3411f1ed-8314-16c8-0000-000000000000', '\xac02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333032', '3411f1ed-8314-16c8-0000-000000000000', '\xad02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333033', '3411f1ed-8314-16c8-0000-000000000000', '\xae02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333034', '3411f1ed-8314-16c8-0000-000000000000', '\xaf02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333035', '3411f1ed-8314-16c8-0000-000000000000', '\xb002'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333036', '3411f1ed-8314-16c8-0000-000000000000', '\xb102'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333037', '3411f1ed-8314-16c8-0000-000000000000', '\xb202'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333038', '3411f1ed-8314-16c8-0000-000000000000', '\xb302'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333039', '3411f1ed-8314-16c8-0000-000000000000', '\xb402'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333130', '3411f1ed-8314-16c8-0000-000000000000', '\xb502'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333131', '3411f1ed-8314-16c8-0000-000000000000', '\xb602'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333132', '3411f1ed-8314-16c8-0000-000000000000', '\xb702'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333133', '3411f1ed-8314-16c8-0000-000000000000', '\xb802'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333134', '3411f1ed-8314-16c8-0000-000000000000', '\xb902'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333135', '3411f1ed-8314-16c8-0000-000000000000', '\xba02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333136', '3411f1ed-8314-16c8-0000-000000000000', '\xbb02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333137', '3411f1ed-8314-16c8-0000-000000000000', '\xbc02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333138', '3411f1ed-8314-16c8-0000-000000000000', '\xbd02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333139', '3411f1ed-8314-16c8-0000-000000000000', '\xbe02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333230', '3411f1ed-8314-16c8-0000-000000000000', '\xbf02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333231', '3411f1ed-8314-16c8-0000-000000000000', '\xc002'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333232', '3411f1ed-8314-16c8-0000-000000000000', '\xc102'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333233', '3411f1ed-8314-16c8-0000-000000000000', '\xc202'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333234', '3411f1ed-8314-16c8-0000-000000000000', '\xc302'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333235', '3411f1ed-8314-16c8-0000-000000000000', '\xc402'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333236', '3411f1ed-8314-16c8-0000-000000000000', '\xc502'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333237', '3411f1ed-8314-16c8-0000-000000000000', '\xc602'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333238', '3411f1ed-8314-16c8-0000-000000000000', '\xc702'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333239', '3411f1ed-8314-16c8-0000-000000000000', '\xc802'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3333', '3411f1ed-8314-16c8-0000-000000000000', '\x20'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333330', '3411f1ed-8314-16c8-0000-000000000000', '\xc902'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333331', '3411f1ed-8314-16c8-0000-000000000000', '\xca02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333332', '3411f1ed-8314-16c8-0000-000000000000', '\xcb02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333333', '3411f1ed-8314-16c8-0000-000000000000', '\xcc02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333334', '3411f1ed-8314-16c8-0000-000000000000', '\xcd02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333335', '3411f1ed-8314-16c8-0000-000000000000', '\xce02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333336', '3411f1ed-8314-16c8-0000-000000000000', '\xcf02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333337', '3411f1ed-8314-16c8-0000-000000000000', '\xd002'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333338', '3411f1ed-8314-16c8-0000-000000000000', '\xd102'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333339', '3411f1ed-8314-16c8-0000-000000000000', '\xd202'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3334', '3411f1ed-8314-16c8-0000-000000000000', '\x21'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333430', '3411f1ed-8314-16c8-0000-000000000000', '\xd302'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333431', '3411f1ed-8314-16c8-0000-000000000000', '\xd402'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333432', '3411f1ed-8314-16c8-0000-000000000000', '\xd502'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333433', '3411f1ed-8314-16c8-0000-000000000000', '\xd602'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333434', '3411f1ed-8314-16c8-0000-000000000000', '\xd702'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333435', '3411f1ed-8314-16c8-0000-000000000000', '\xd802'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333436', '3411f1ed-8314-16c8-0000-000000000000', '\xd902'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333437', '3411f1ed-8314-16c8-0000-000000000000', '\xda02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333438', '3411f1ed-8314-16c8-0000-000000000000', '\xdb02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333439', '3411f1ed-8314-16c8-0000-000000000000', '\xdc02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3335', '3411f1ed-8314-16c8-0000-000000000000', '\x22'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333530', '3411f1ed-8314-16c8-0000-000000000000', '\xdd02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333531', '3411f1ed-8314-16c8-0000-000000000000', '\xde02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333532', '3411f1ed-8314-16c8-0000-000000000000', '\xdf02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333533', '3411f1ed-8314-16c8-0000-000000000000', '\xe002'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333534', '3411f1ed-8314-16c8-0000-000000000000', '\xe102'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333535', '3411f1ed-8314-16c8-0000-000000000000', '\xe202'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333536', '3411f1ed-8314-16c8-0000-000000000000', '\xe302'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333537', '3411f1ed-8314-16c8-0000-000000000000', '\xe402'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333538', '3411f1ed-8314-16c8-0000-000000000000', '\xe502'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333539', '3411f1ed-8314-16c8-0000-000000000000', '\xe602'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3336', '3411f1ed-8314-16c8-0000-000000000000', '\x23'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333630', '3411f1ed-8314-16c8-0000-000000000000', '\xe702'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333631', '3411f1ed-8314-16c8-0000-000000000000', '\xe802'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333632', '3411f1ed-8314-16c8-0000-000000000000', '\xe902'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333633', '3411f1ed-8314-16c8-0000-000000000000', '\xea02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333634', '3411f1ed-8314-16c8-0000-000000000000', '\xeb02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333635', '3411f1ed-8314-16c8-0000-000000000000', '\xec02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333636', '3411f1ed-8314-16c8-0000-000000000000', '\xed02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333637', '3411f1ed-8314-16c8-0000-000000000000', '\xee02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333638', '3411f1ed-8314-16c8-0000-000000000000', '\xef02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333639', '3411f1ed-8314-16c8-0000-000000000000', '\xf002'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3337', '3411f1ed-8314-16c8-0000-000000000000', '\x24'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333730', '3411f1ed-8314-16c8-0000-000000000000', '\xf102'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333731', '3411f1ed-8314-16c8-0000-000000000000', '\xf202'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333732', '3411f1ed-8314-16c8-0000-000000000000', '\xf302'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333733', '3411f1ed-8314-16c8-0000-000000000000', '\xf402'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333734', '3411f1ed-8314-16c8-0000-000000000000', '\xf502'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333735', '3411f1ed-8314-16c8-0000-000000000000', '\xf602'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333736', '3411f1ed-8314-16c8-0000-000000000000', '\xf702'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333737', '3411f1ed-8314-16c8-0000-000000000000', '\xf802'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333738', '3411f1ed-8314-16c8-0000-000000000000', '\xf902'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333739', '3411f1ed-8314-16c8-0000-000000000000', '\xfa02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3338', '3411f1ed-8314-16c8-0000-000000000000', '\x25'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333830', '3411f1ed-8314-16c8-0000-000000000000', '\xfb02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333831', '3411f1ed-8314-16c8-0000-000000000000', '\xfc02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333832', '3411f1ed-8314-16c8-0000-000000000000', '\xfd02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333833', '3411f1ed-8314-16c8-0000-000000000000', '\xfe02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333834', '3411f1ed-8314-16c8-0000-000000000000', '\xff02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333835', '3411f1ed-8314-16c8-0000-000000000000', '\x8003'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333836', '3411f1ed-8314-16c8-0000-000000000000', '\x8103'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333837', '3411f1ed-8314-16c8-0000-000000000000', '\x8203'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333838', '3411f1ed-8314-16c8-0000-000000000000', '\x8303'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333839', '3411f1ed-8314-16c8-0000-000000000000', '\x8403'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3339', '3411f1ed-8314-16c8-0000-000000000000', '\x26'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333930', '3411f1ed-8314-16c8-0000-000000000000', '\x8503'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333931', '3411f1ed-8314-16c8-0000-000000000000', '\x8603'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333932', '3411f1ed-8314-16c8-0000-000000000000', '\x8703'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333933', '3411f1ed-8314-16c8-0000-000000000000', '\x8803'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333934', '3411f1ed-8314-16c8-0000-000000000000', '\x8903'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333935', '3411f1ed-8314-16c8-0000-000000000000', '\x8a03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333936', '3411f1ed-8314-16c8-0000-000000000000', '\x8b03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333937', '3411f1ed-8314-16c8-0000-000000000000', '\x8c03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333938', '3411f1ed-8314-16c8-0000-000000000000', '\x8d03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e333939', '3411f1ed-8314-16c8-0000-000000000000', '\x8e03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3430', '3411f1ed-8314-16c8-0000-000000000000', '\x27'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343030', '3411f1ed-8314-16c8-0000-000000000000', '\x8f03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343031', '3411f1ed-8314-16c8-0000-000000000000', '\x9003'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343032', '3411f1ed-8314-16c8-0000-000000000000', '\x9103'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343033', '3411f1ed-8314-16c8-0000-000000000000', '\x9203'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343034', '3411f1ed-8314-16c8-0000-000000000000', '\x9303'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343035', '3411f1ed-8314-16c8-0000-000000000000', '\x9403'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343036', '3411f1ed-8314-16c8-0000-000000000000', '\x9503'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343037', '3411f1ed-8314-16c8-0000-000000000000', '\x9603'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343038', '3411f1ed-8314-16c8-0000-000000000000', '\x9703'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343039', '3411f1ed-8314-16c8-0000-000000000000', '\x9803'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3431', '3411f1ed-8314-16c8-0000-000000000000', '\x28'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343130', '3411f1ed-8314-16c8-0000-000000000000', '\x9903'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343131', '3411f1ed-8314-16c8-0000-000000000000', '\x9a03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343132', '3411f1ed-8314-16c8-0000-000000000000', '\x9b03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343133', '3411f1ed-8314-16c8-0000-000000000000', '\x9c03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343134', '3411f1ed-8314-16c8-0000-000000000000', '\x9d03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343135', '3411f1ed-8314-16c8-0000-000000000000', '\x9e03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343136', '3411f1ed-8314-16c8-0000-000000000000', '\x9f03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343137', '3411f1ed-8314-16c8-0000-000000000000', '\xa003'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343138', '3411f1ed-8314-16c8-0000-000000000000', '\xa103'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343139', '3411f1ed-8314-16c8-0000-000000000000', '\xa203'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3432', '3411f1ed-8314-16c8-0000-000000000000', '\x29'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343230', '3411f1ed-8314-16c8-0000-000000000000', '\xa303'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343231', '3411f1ed-8314-16c8-0000-000000000000', '\xa403'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343232', '3411f1ed-8314-16c8-0000-000000000000', '\xa503'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343233', '3411f1ed-8314-16c8-0000-000000000000', '\xa603'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343234', '3411f1ed-8314-16c8-0000-000000000000', '\xa703'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343235', '3411f1ed-8314-16c8-0000-000000000000', '\xa803'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343236', '3411f1ed-8314-16c8-0000-000000000000', '\xa903'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343237', '3411f1ed-8314-16c8-0000-000000000000', '\xaa03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343238', '3411f1ed-8314-16c8-0000-000000000000', '\xab03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343239', '3411f1ed-8314-16c8-0000-000000000000', '\xac03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3433', '3411f1ed-8314-16c8-0000-000000000000', '\x2a'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343330', '3411f1ed-8314-16c8-0000-000000000000', '\xad03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343331', '3411f1ed-8314-16c8-0000-000000000000', '\xae03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343332', '3411f1ed-8314-16c8-0000-000000000000', '\xaf03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343333', '3411f1ed-8314-16c8-0000-000000000000', '\xb003'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343334', '3411f1ed-8314-16c8-0000-000000000000', '\xb103'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343335', '3411f1ed-8314-16c8-0000-000000000000', '\xb203'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343336', '3411f1ed-8314-16c8-0000-000000000000', '\xb303'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343337', '3411f1ed-8314-16c8-0000-000000000000', '\xb403'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343338', '3411f1ed-8314-16c8-0000-000000000000', '\xb503'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343339', '3411f1ed-8314-16c8-0000-000000000000', '\xb603'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3434', '3411f1ed-8314-16c8-0000-000000000000', '\x2b'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343430', '3411f1ed-8314-16c8-0000-000000000000', '\xb703'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343431', '3411f1ed-8314-16c8-0000-000000000000', '\xb803'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343432', '3411f1ed-8314-16c8-0000-000000000000', '\xb903'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343433', '3411f1ed-8314-16c8-0000-000000000000', '\xba03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343434', '3411f1ed-8314-16c8-0000-000000000000', '\xbb03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343435', '3411f1ed-8314-16c8-0000-000000000000', '\xbc03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343436', '3411f1ed-8314-16c8-0000-000000000000', '\xbd03');
INSERT INTO fenceflow.records VALUES
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343437', '3411f1ed-8314-16c8-0000-000000000000', '\xbe03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343438', '3411f1ed-8314-16c8-0000-000000000000', '\xbf03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343439', '3411f1ed-8314-16c8-0000-000000000000', '\xc003'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3435', '3411f1ed-8314-16c8-0000-000000000000', '\x2c'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343530', '3411f1ed-8314-16c8-0000-000000000000', '\xc103'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343531', '3411f1ed-8314-16c8-0000-000000000000', '\xc203'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343532', '3411f1ed-8314-16c8-0000-000000000000', '\xc303'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343533', '3411f1ed-8314-16c8-0000-000000000000', '\xc403'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343534', '3411f1ed-8314-16c8-0000-000000000000', '\xc503'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343535', '3411f1ed-8314-16c8-0000-000000000000', '\xc603'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343536', '3411f1ed-8314-16c8-0000-000000000000', '\xc703'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343537', '3411f1ed-8314-16c8-0000-000000000000', '\xc803'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343538', '3411f1ed-8314-16c8-0000-000000000000', '\xc903'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343539', '3411f1ed-8314-16c8-0000-000000000000', '\xca03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3436', '3411f1ed-8314-16c8-0000-000000000000', '\x2d'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343630', '3411f1ed-8314-16c8-0000-000000000000', '\xcb03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343631', '3411f1ed-8314-16c8-0000-000000000000', '\xcc03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343632', '3411f1ed-8314-16c8-0000-000000000000', '\xcd03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343633', '3411f1ed-8314-16c8-0000-000000000000', '\xce03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343634', '3411f1ed-8314-16c8-0000-000000000000', '\xcf03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343635', '3411f1ed-8314-16c8-0000-000000000000', '\xd003'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343636', '3411f1ed-8314-16c8-0000-000000000000', '\xd103'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343637', '3411f1ed-8314-16c8-0000-000000000000', '\xd203'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343638', '3411f1ed-8314-16c8-0000-000000000000', '\xd303'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343639', '3411f1ed-8314-16c8-0000-000000000000', '\xd403'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3437', '3411f1ed-8314-16c8-0000-000000000000', '\x2e'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343730', '3411f1ed-8314-16c8-0000-000000000000', '\xd503'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343731', '3411f1ed-8314-16c8-0000-000000000000', '\xd603'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343732', '3411f1ed-8314-16c8-0000-000000000000', '\xd703'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343733', '3411f1ed-8314-16c8-0000-000000000000', '\xd803'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343734', '3411f1ed-8314-16c8-0000-000000000000', '\xd903'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343735', '3411f1ed-8314-16c8-0000-000000000000', '\xda03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343736', '3411f1ed-8314-16c8-0000-000000000000', '\xdb03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343737', '3411f1ed-8314-16c8-0000-000000000000', '\xdc03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343738', '3411f1ed-8314-16c8-0000-000000000000', '\xdd03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343739', '3411f1ed-8314-16c8-0000-000000000000', '\xde03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3438', '3411f1ed-8314-16c8-0000-000000000000', '\x2f'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343830', '3411f1ed-8314-16c8-0000-000000000000', '\xdf03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343831', '3411f1ed-8314-16c8-0000-000000000000', '\xe003'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343832', '3411f1ed-8314-16c8-0000-000000000000', '\xe103'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343833', '3411f1ed-8314-16c8-0000-000000000000', '\xe203'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343834', '3411f1ed-8314-16c8-0000-000000000000', '\xe303'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343835', '3411f1ed-8314-16c8-0000-000000000000', '\xe403'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343836', '3411f1ed-8314-16c8-0000-000000000000', '\xe503'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343837', '3411f1ed-8314-16c8-0000-000000000000', '\xe603'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343838', '3411f1ed-8314-16c8-0000-000000000000', '\xe703'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343839', '3411f1ed-8314-16c8-0000-000000000000', '\xe803'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3439', '3411f1ed-8314-16c8-0000-000000000000', '\x30'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343930', '3411f1ed-8314-16c8-0000-000000000000', '\xe903'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343931', '3411f1ed-8314-16c8-0000-000000000000', '\xea03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343932', '3411f1ed-8314-16c8-0000-000000000000', '\xeb03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343933', '3411f1ed-8314-16c8-0000-000000000000', '\xec03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343934', '3411f1ed-8314-16c8-0000-000000000000', '\xed03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343935', '3411f1ed-8314-16c8-0000-000000000000', '\xee03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343936', '3411f1ed-8314-16c8-0000-000000000000', '\xef03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343937', '3411f1ed-8314-16c8-0000-000000000000', '\xf003'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343938', '3411f1ed-8314-16c8-0000-000000000000', '\xf103'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e343939', '3411f1ed-8314-16c8-0000-000000000000', '\xf203'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3530', '3411f1ed-8314-16c8-0000-000000000000', '\x31'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3531', '3411f1ed-8314-16c8-0000-000000000000', '\x32'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3532', '3411f1ed-8314-16c8-0000-000000000000', '\x33'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3533', '3411f1ed-8314-16c8-0000-000000000000', '\x34'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3534', '3411f1ed-8314-16c8-0000-000000000000', '\x35'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3535', '3411f1ed-8314-16c8-0000-000000000000', '\x36'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3536', '3411f1ed-8314-16c8-0000-000000000000', '\x37'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3537', '3411f1ed-8314-16c8-0000-000000000000', '\x38'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3538', '3411f1ed-8314-16c8-0000-000000000000', '\x39'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3539', '3411f1ed-8314-16c8-0000-000000000000', '\x3a'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3630', '3411f1ed-8314-16c8-0000-000000000000', '\x3b'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3631', '3411f1ed-8314-16c8-0000-000000000000', '\x3c'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3632', '3411f1ed-8314-16c8-0000-000000000000', '\x3d'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3633', '3411f1ed-8314-16c8-0000-000000000000', '\x3e'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3634', '3411f1ed-8314-16c8-0000-000000000000', '\x3f'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3635', '3411f1ed-8314-16c8-0000-000000000000', '\x40'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3636', '3411f1ed-8314-16c8-0000-000000000000', '\x41'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3637', '3411f1ed-8314-16c8-0000-000000000000', '\x42'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3638', '3411f1ed-8314-16c8-0000-000000000000', '\x43'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3639', '3411f1ed-8314-16c8-0000-000000000000', '\x44'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3730', '3411f1ed-8314-16c8-0000-000000000000', '\x45'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3731', '3411f1ed-8314-16c8-0000-000000000000', '\x46'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3732', '3411f1ed-8314-16c8-0000-000000000000', '\x47'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3733', '3411f1ed-8314-16c8-0000-000000000000', '\x48'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3734', '3411f1ed-8314-16c8-0000-000000000000', '\x49'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3735', '3411f1ed-8314-16c8-0000-000000000000', '\x4a'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3736', '3411f1ed-8314-16c8-0000-000000000000', '\x4b'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3737', '3411f1ed-8314-16c8-0000-000000000000', '\x4c'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3738', '3411f1ed-8314-16c8-0000-000000000000', '\x4d'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3739', '3411f1ed-8314-16c8-0000-000000000000', '\x4e'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3830', '3411f1ed-8314-16c8-0000-000000000000', '\x4f'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3831', '3411f1ed-8314-16c8-0000-000000000000', '\x50'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3832', '3411f1ed-8314-16c8-0000-000000000000', '\x51'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3833', '3411f1ed-8314-16c8-0000-000000000000', '\x52'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3834', '3411f1ed-8314-16c8-0000-000000000000', '\x53'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3835', '3411f1ed-8314-16c8-0000-000000000000', '\x54'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3836', '3411f1ed-8314-16c8-0000-000000000000', '\x55'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3837', '3411f1ed-8314-16c8-0000-000000000000', '\x56'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3838', '3411f1ed-8314-16c8-0000-000000000000', '\x57'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3839', '3411f1ed-8314-16c8-0000-000000000000', '\x58'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3930', '3411f1ed-8314-16c8-0000-000000000000', '\x59'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3931', '3411f1ed-8314-16c8-0000-000000000000', '\x5a'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3932', '3411f1ed-8314-16c8-0000-000000000000', '\x5b'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3933', '3411f1ed-8314-16c8-0000-000000000000', '\x5c'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3934', '3411f1ed-8314-16c8-0000-000000000000', '\x5d'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3935', '3411f1ed-8314-16c8-0000-000000000000', '\x5e'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3936', '3411f1ed-8314-16c8-0000-000000000000', '\x5f'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3937', '3411f1ed-8314-16c8-0000-000000000000', '\x60'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3938', '3411f1ed-8314-16c8-0000-000000000000', '\x61'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e496e3939', '3411f1ed-8314-16c8-0000-000000000000', '\x62'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e4971000001f300000001', '3411f1ed-8314-16c8-0000-000000000000', '\x646465666768696a6b6c6d6e6f707172737475767778797a7b7c7d7e7f80018101820183018401850186018701880189018a018b018c018d018e018f0190019101920193019401950196019701980199019a019b019c019d019e019f01a001a101a201a301a401a501a601a701a801a901aa01ab01ac01ad01ae01af01b001b101b201b301b401b501b601b701b801b901ba01bb01bc01bd01be01bf01c001c101c201c301c401c501c601c701'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e4971000001f300000002', '3411f1ed-8314-16c8-0000-000000000000', '\x64c801c901ca01cb01cc01cd01ce01cf01d001d101d201d301d401d501d601d701d801d901da01db01dc01dd01de01df01e001e101e201e301e401e501e601e701e801e901ea01eb01ec01ed01ee01ef01f001f101f201f301f401f501f601f701f801f901fa01fb01fc01fd01fe01ff0180028102820283028402850286028702880289028a028b028c028d028e028f0290029102920293029402950296029702980299029a029b029c029d029e029f02a002a102a202a302a402a502a602a702a802a902aa02ab02'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e4971000001f300000003', '3411f1ed-8314-16c8-0000-000000000000', '\x64ac02ad02ae02af02b002b102b202b302b402b502b602b702b802b902ba02bb02bc02bd02be02bf02c002c102c202c302c402c502c602c702c802c902ca02cb02cc02cd02ce02cf02d002d102d202d302d402d502d602d702d802d902da02db02dc02dd02de02df02e002e102e202e302e402e502e602e702e802e902ea02eb02ec02ed02ee02ef02f002f102f202f302f402f502f602f702f802f902fa02fb02fc02fd02fe02ff0280038103820383038403850386038703880389038a038b038c038d038e038f03'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e4971000001f300000004', '3411f1ed-8314-16c8-0000-000000000000', '\x6390039103920393039403950396039703980399039a039b039c039d039e039f03a003a103a203a303a403a503a603a703a803a903aa03ab03ac03ad03ae03af03b003b103b203b303b403b503b603b703b803b903ba03bb03bc03bd03be03bf03c003c103c203c303c403c503c603c703c803c903ca03cb03cc03cd03ce03cf03d003d103d203d303d403d503d603d703d803d903da03db03dc03dd03de03df03e003e103e203e303e403e503e603e703e803e903ea03eb03ec03ed03ee03ef03f003f103f203'),
	('\x2c171ef47801b8dac5b4147783a2792f78357f7e497200000000', '3411f1ed-8314-16c8-0000-000000000000', '\xf40301b8dac5b4147783a2792f78b7ab9ed90131016a00027b7d0001b8dac5b4147783a2792f79214c4fe80132016a00027b7d0001b8dac5b4147783a2792f799ca0cf490133016a00027b7d0001b8dac5b4147783a2792f79df2f60fd0134016a00027b7d0001b8dac5b4147783a2792f7a45f561ee0135016a00027b7d0001b8dac5b4147783a2792f7a6e49b29c0136016a00027b7d0001b8dac5b4147783a2792f7a9f73a63e0137016a00027b7d0001b8dac5b4147783a2792f7b20b612340138016a00027b7d0001b8dac5b4147783a2792f7b5abbc8b00139016a00027b7d0001b8dac5b4147783a2792f7b95a03ee8023130016a00027b7d0001b8dac5b4147783a2792f7bddb368b2023131016a00027b7d0001b8dac5b4147783a2792f7bf57095d8023132016a00027b7d0001b8dac5b4147783a2792f7c4067ad9a023133016a00027b7d0001b8dac5b4147783a2792f7c8fbd39cd023134016a00027b7d0001b8dac5b4147783a2792f7cfafe8af7023135016a00027b7d0001b8dac5b4147783a2792f7d7ec59aa6023136016a00027b7d0001b8dac5b4147783a2792f7de35b88bb023137016a00027b7d0001b8dac5b4147783a2792f7e4080ffe9023138016a00027b7d0001b8dac5b4147783a2792f7e6a2eaacc023139016a00027b7d0001b8dac5b4147783a2792f7f4794a5fb023230016a00027b7d0001b8dac5b4147783a2792f7fef2e7e39023231016a00027b7d0001b8dac5b4147783a2792f80518c9029023232016a00027b7d0001b8dac5b4147783a2792f814e94863e023233016a00027b7d0001b8dac5b4147783a2792f81d0c2c279023234016a00027b7d0001b8dac5b4147783a2792f821489d99a023235016a00027b7d0001b8dac5b4147783a2792f82ad3dbb52023236016a00027b7d0001b8dac5b4147783a2792f8334e57841023237016a00027b7d0001b8dac5b4147783a2792f836a00ce70023238016a00027b7d0001b8dac5b4147783a2792f83f78b31ca023239016a00027b7d0001b8dac5b4147783a2792f844ae648c2023330016a00027b7d0001b8dac5b4147783a2792f850f963dc5023331016a00027b7d0001b8dac5b4147783a2792f858ed54077023332016a00027b7d0001b8dac5b4147783a2792f8649048315023333016a00027b7d0001b8dac5b4147783a2792f873a3dee9c023334016a00027b7d0001b8dac5b4147783a2792f87d6bff9a0023335016a00027b7d0001b8dac5b4147783a2792f88619128d3023336016a00027b7d0001b8dac5b4147783a2792f887725de8e023337016a00027b7d0001b8dac5b4147783a2792f88ffdf51b3023338016a00027b7d0001b8dac5b4147783a2792f89eadc81e5023339016a00027b7d0001b8dac5b4147783a2792f8ae24ead0a023430016a00027b7d0001b8dac5b4147783a2792f8b86e5725e023431016a00027b7d0001b8dac5b4147783a2792f8c8016217d023432016a00027b7d0001b8dac5b4147783a2792f8cad741531023433016a00027b7d0001b8dac5b4147783a2792f8d0e842242023434016a00027b7d0001b8dac5b4147783a2792f8d14108941023435016a00027b7d0001b8dac5b4147783a2792f8e0c659fd1023436016a00027b7d0001b8dac5b4147783a2792f8e12b170b6023437016a00027b7d0001b8dac5b4147783a2792f8f0243f539023438016a00027b7d0001b8dac5b4147783a2792f8fff630c12023439016a00027b7d0001b8dac5b4147783a2792f9044feb311023530016a00027b7d0001b8dac5b4147783a2792f909d9e5b97023531016a00027b7d0001b8dac5b4147783a2792f915ca1ca21023532016a00027b7d0001b8dac5b4147783a2792f922d823c54023533016a00027b7d0001b8dac5b4147783a2792f927f9452d6023534016a00027b7d0001b8dac5b4147783a2792f92e039c675023535016a00027b7d0001b8dac5b4147783a2792f93cc3c2189023536016a00027b7d0001b8dac5b4147783a2792f93f490b46e023537016a00027b7d0001b8dac5b4147783a2792f945a58d099023538016a00027b7d0001b8dac5b4147783a2792f94c6bf5438023539016a00027b7d0001b8dac5b4147783a2792f95c5a21275023630016a00027b7d0001b8dac5b4147783a2792f966f155b98023631016a00027b7d0001b8dac5b4147783a2792f96cb1d1890023632016a00027b7d0001b8dac5b4147783a2792f972b896e4c023633016a00027b7d0001b8dac5b4147783a2792f97dff0a5ea023634016a00027b7d0001b8dac5b4147783a2792f981e00ef3b023635016a00027b7d0001b8dac5b4147783a2792f98a659a6f3023636016a00027b7d0001b8dac5b4147783a2792f998c51fedd023637016a00027b7d0001b8dac5b4147783a2792f9a12f79e79023638016a00027b7d0001b8dac5b4147783a2792f9ae9b1bb26023639016a00027b7d0001b8dac5b4147783a2792f9bbe3a17cc023730016a00027b7d0001b8dac5b4147783a2792f9c98675549023731016a00027b7d0001b8dac5b4147783a2792f9d0960652f023732016a00027b7d0001b8dac5b4147783a2792f9de8811a74023733016a00027b7d0001b8dac5b4147783a2792f9e7adcff04023734016a00027b7d0001b8dac5b4147783a2792f9f4dc43680023735016a00027b7d0001b8dac5b4147783a2792fa0150cce11023736016a00027b7d0001b8dac5b4147783a2792fa0179ca80b023737016a00027b7d0001b8dac5b4147783a2792fa089742eb4023738016a00027b7d0001b8dac5b4147783a2792fa1855e5973023739016a00027b7d0001b8dac5b4147783a2792fa2660d3edc023830016a00027b7d0001b8dac5b4147783a2792fa318607759023831016a00027b7d0001b8dac5b4147783a2792fa35593cb29023832016a00027b7d0001b8dac5b4147783a2792fa3e71afbda023833016a00027b7d0001b8dac5b4147783a2792fa44ff03996023834016a00027b7d0001b8dac5b4147783a2792fa53e18e83a023835016a00027b7d0001b8dac5b4147783a2792fa547768e06023836016a00027b7d0001b8dac5b4147783a2792fa5fb8d9681023837016a00027b7d0001b8dac5b4147783a2792fa5fe4941db023838016a00027b7d0001b8dac5b4147783a2792fa6b2a6ec41023839016a00027b7d0001b8dac5b4147783a2792fa761dece55023930016a00027b7d0001b8dac5b4147783a2792fa782b6a2cc023931016a00027b7d0001b8dac5b4147783a2792fa85d1e5994023932016a00027b7d0001b8dac5b4147783a2792fa8f039e6dc023933016a00027b7d0001b8dac5b4147783a2792fa8f78091ba023934016a00027b7d0001b8dac5b4147783a2792fa9da4388ff023935016a00027b7d0001b8dac5b4147783a2792faa67cef7f3023936016a00027b7d0001b8dac5b4147783a2792fab4a4364a1023937016a00027b7d0001b8dac5b4147783a2792fabeac52d95023938016a00027b7d0001b8dac5b4147783a2792facd3c503ab023939016a00027b7d0001b8dac5b4147783a2792face7f9134903313030016a00027b7d0001b8dac5b4147783a2792fadc301971103313031016a00027b7d0001b8dac5b4147783a2792fae55ecf6c903313032016a00027b7d0001b8dac5b4147783a2792fae9b501b0703313033016a00027b7d0001b8dac5b4147783a2792faf2478f2f503313034016a00027b7d0001b8dac5b4147783a2792fafd4209f7d03313035016a00027b7d0001b8dac5b4147783a2792fb06132541403313036016a00027b7d0001b8dac5b4147783a2792fb13959737803313037016a00027b7d0001b8dac5b4147783a2792fb1bef3453403313038016a00027b7d0001b8dac5b4147783a2792fb1c7bc013903313039016a00027b7d0001b8dac5b4147783a2792fb1e5a59be703313130016a00027b7d0001b8dac5b4147783a2792fb2b1468e6503313131016a00027b7d0001b8dac5b4147783a2792fb2df05bdb203313132016a00027b7d0001b8dac5b4147783a2792fb3d2bdae8e03313133016a00027b7d0001b8dac5b4147783a2792fb4896db19603313134016a00027b7d0001b8dac5b4147783a2792fb53918708a03313135016a00027b7d0001b8dac5b4147783a2792fb5efeb03e003313136016a00027b7d0001b8dac5b4147783a2792fb609a5924203313137016a00027b7d0001b8dac5b4147783a2792fb62ede51f803313138016a00027b7d0001b8dac5b4147783a2792fb70078836903313139016a00027b7d0001b8dac5b4147783a2792fb7429ef0e803313230016a00027b7d0001b8dac5b4147783a2792fb74a9228f803313231016a00027b7d0001b8dac5b4147783a2792fb7bb9aa68603313232016a00027b7d0001b8dac5b4147783a2792fb83f24fbcb03313233016a00027b7d0001b8dac5b4147783a2792fb8ebdb458a03313234016a00027b7d0001b8dac5b4147783a2792fb963b6556f03313235016a00027b7d0001b8dac5b4147783a2792fba59f735ea03313236016a00027b7d0001b8dac5b4147783a2792fba9013bc1e03313237016a00027b7d0001b8dac5b4147783a2792fbb3165226b03313238016a00027b7d0001b8dac5b4147783a2792fbbee9b946503313239016a00027b7d0001b8dac5b4147783a2792fbccc70a46803313330016a00027b7d0001b8dac5b4147783a2792fbdc2f8f1b703313331016a00027b7d0001b8dac5b4147783a2792fbdf805aac603313332016a00027b7d0001b8dac5b4147783a2792fbedbb4378803313333016a00027b7d0001b8dac5b4147783a2792fbf52b5215503313334016a00027b7d0001b8dac5b4147783a2792fbfbd59444b03313335016a00027b7d0001b8dac5b4147783a2792fc005bed4e503313336016a00027b7d0001b8dac5b4147783a2792fc0b43e63a903313337016a00027b7d0001b8dac5b4147783a2792fc0d6b22cd203313338016a00027b7d0001b8dac5b4147783a2792fc15969f85903313339016a00027b7d0001b8dac5b4147783a2792fc1cae501f103313430016a00027b7d0001b8dac5b4147783a2792fc2541ef3a803313431016a00027b7d0001b8dac5b4147783a2792fc33975172303313432016a00027b7d0001b8dac5b4147783a2792fc421f4af6003313433016a00027b7d0001b8dac5b4147783a2792fc4e47434f003313434016a00027b7d0001b8dac5b4147783a2792fc512d8099103313435016a00027b7d0001b8dac5b4147783a2792fc514a5a01b03313436016a00027b7d0001b8dac5b4147783a2792fc5b3ae03b203313437016a00027b7d0001b8dac5b4147783a2792fc6727f177103313438016a00027b7d0001b8dac5b4147783a2792fc760727fab03313439016a00027b7d0001b8dac5b4147783a2792fc83c4c83aa03313530016a00027b7d0001b8dac5b4147783a2792fc88a91a7fc03313531016a00027b7d0001b8dac5b4147783a2792fc93b1cf08403313532016a00027b7d0001b8dac5b4147783a2792fc983726b9003313533016a00027b7d0001b8dac5b4147783a2792fc9e82c0cf403313534016a00027b7d0001b8dac5b4147783a2792fcac886a4d903313535016a00027b7d0001b8dac5b4147783a2792fcb53ef637a03313536016a00027b7d0001b8dac5b4147783a2792fcb72d81e4703313537016a00027b7d0001b8dac5b4147783a2792fcb98e5e3ca03313538016a00027b7d0001b8dac5b4147783a2792fcbb5da75c003313539016a00027b7d0001b8dac5b4147783a2792fcc8004a1d803313630016a00027b7d0001b8dac5b4147783a2792fccf80b50f503313631016a00027b7d0001b8dac5b4147783a2792fcdf4f12b3303313632016a00027b7d0001b8dac5b4147783a2792fce44e55e3003313633016a00027b7d0001b8dac5b4147783a2792fceab82fbec03313634016a00027b7d0001b8dac5b4147783a2792fcf94b62e6203313635016a00027b7d0001b8dac5b4147783a2792fcfacee679f03313636016a00027b7d0001b8dac5b4147783a2792fd08a96fb7d03313637016a00027b7d0001b8dac5b4147783a2792fd13690015a03313638016a00027b7d0001b8dac5b4147783a2792fd13d4ec7b703313639016a00027b7d0001b8dac5b4147783a2792fd23877e08a03313730016a00027b7d0001b8dac5b4147783a2792fd2b2561e9303313731016a00027b7d0001b8dac5b4147783a2792fd36cea0bce03313732016a00027b7d0001b8dac5b4147783a2792fd4684482c003313733016a00027b7d0001b8dac5b4147783a2792fd4e9c5832103313734016a00027b7d0001b8dac5b4147783a2792fd4eea658ad03313735016a00027b7d0001b8dac5b4147783a2792fd5b12a223a03313736016a00027b7d0001b8dac5b4147783a2792fd65028a8aa03313737016a00027b7d0001b8dac5b4147783a2792fd7447cf68603313738016a00027b7d0001b8dac5b4147783a2792fd80d6e05a903313739016a00027b7d0001b8dac5b4147783a2792fd80f4cb61403313830016a00027b7d0001b8dac5b4147783a2792fd8c833925703313831016a00027b7d0001b8dac5b4147783a2792fd90fe3e4a203313832016a00027b7d0001b8dac5b4147783a2792fd96f93a9aa03313833016a00027b7d0001b8dac5b4147783a2792fda2fb3421503313834016a00027b7d0001b8dac5b4147783a2792fdb18f3dc3203313835016a00027b7d0001b8dac5b4147783a2792fdb5dfc5ca103313836016a00027b7d0001b8dac5b4147783a2792fdbb44866dd03313837016a00027b7d0001b8dac5b4147783a2792fdc404d53f703313838016a00027b7d0001b8dac5b4147783a2792fdd1ec8258303313839016a00027b7d0001b8dac5b4147783a2792fddafee9e4803313930016a00027b7d0001b8dac5b4147783a2792fde5f0566ed03313931016a00027b7d0001b8dac5b4147783a2792fdf027a8ed503313932016a00027b7d0001b8dac5b4147783a2792fdfe683719303313933016a00027b7d0001b8dac5b4147783a2792fe0809e7dde03313934016a00027b7d0001b8dac5b4147783a2792fe171dc6cb803313935016a00027b7d0001b8dac5b4147783a2792fe234f49bc303313936016a00027b7d0001b8dac5b4147783a2792fe2506e9b6903313937016a00027b7d0001b8dac5b4147783a2792fe2513158de03313938016a00027b7d0001b8dac5b4147783a2792fe27da5a9d303313939016a00027b7d0001b8dac5b4147783a2792fe2c7cb240203323030016a00027b7d0001b8dac5b4147783a2792fe2ceac6b2103323031016a00027b7d0001b8dac5b4147783a2792fe39caf7a1b03323032016a00027b7d0001b8dac5b4147783a2792fe41d4c683c03323033016a00027b7d0001b8dac5b4147783a2792fe44df2ab2e03323034016a00027b7d0001b8dac5b4147783a2792fe49560ea3703323035016a00027b7d0001b8dac5b4147783a2792fe4d927bdba03323036016a00027b7d0001b8dac5b4147783a2792fe4ec9e641503323037016a00027b7d0001b8dac5b4147783a2792fe574be8d0803323038016a00027b7d0001b8dac5b4147783a2792fe5862a6f8903323039016a00027b7d0001b8dac5b4147783a2792fe64879757b03323130016a00027b7d0001b8dac5b4147783a2792fe6d031364c03323131016a00027b7d0001b8dac5b4147783a2792fe78f7d077303323132016a00027b7d0001b8dac5b4147783a2792fe85ad320c703323133016a00027b7d0001b8dac5b4147783a2792fe946fc642403323134016a00027b7d0001b8dac5b4147783a2792fe968ff3efb03323135016a00027b7d0001b8dac5b4147783a2792fea2e1948c503323136016a00027b7d0001b8dac5b4147783a2792fea757464fe03323137016a00027b7d0001b8dac5b4147783a2792feb11a34dd903323138016a00027b7d0001b8dac5b4147783a2792febed8e96a503323139016a00027b7d0001b8dac5b4147783a2792fecbcea52d603323230016a00027b7d0001b8dac5b4147783a2792fecf9c3986a03323231016a00027b7d0001b8dac5b4147783a2792feda478b3f503323232016a00027b7d0001b8dac5b4147783a2792fee2c7ccbaa03323233016a00027b7d0001b8dac5b4147783a2792fef0b5fb97603323234016a00027b7d0001b8dac5b4147783a2792fef1cc37d4c03323235016a00027b7d0001b8dac5b4147783a2792fef3c8c490e03323236016a00027b7d0001b8dac5b4147783a2792fefbf47edf803323237016a00027b7d0001b8dac5b4147783a2792ff026f4e66203323238016a00027b7d0001b8dac5b4147783a2792ff104017af303323239016a00027b7d0001b8dac5b4147783a2792ff1b8ce43fc03323330016a00027b7d0001b8dac5b4147783a2792ff2972dcc2b03323331016a00027b7d0001b8dac5b4147783a2792ff2b55223ac03323332016a00027b7d0001b8dac5b4147783a2792ff39ee373de03323333016a00027b7d0001b8dac5b4147783a2792ff43e67e54803323334016a00027b7d0001b8dac5b4147783a2792ff4bea4576d03323335016a00027b7d0001b8dac5b4147783a2792ff4d83385bb03323336016a00027b7d0001b8dac5b4147783a2792ff5b280598e03323337016a00027b7d0001b8dac5b4147783a2792ff6056f9af503323338016a00027b7d0001b8dac5b4147783a2792ff6f3cebc3803323339016a00027b7d0001b8dac5b4147783a2792ff7c41c1eda03323430016a00027b7d0001b8dac5b4147783a2792ff8844a4af803323431016a00027b7d0001b8dac5b4147783a2792ff90ab4950203323432016a00027b7d0001b8dac5b4147783a2792ff95edca97803323433016a00027b7d0001b8dac5b4147783a2792ffa33b22fe103323434016a00027b7d0001b8dac5b4147783a2792ffa81812e6c03323435016a00027b7d0001b8dac5b4147783a2792ffaf22b139103323436016a00027b7d0001b8dac5b4147783a2792ffbab19bd2703323437016a00027b7d0001b8dac5b4147783a2792ffc920044f703323438016a00027b7d0001b8dac5b4147783a2792ffcaee1f15c03323439016a00027b7d0001b8dac5b4147783a2792ffd8d3d350803323530016a00027b7d0001b8dac5b4147783a2792ffdb0be695b03323531016a00027b7d0001b8dac5b4147783a2792ffe56dce68f03323532016a00027b7d0001b8dac5b4147783a2792ffe9bc93b2303323533016a00027b7d0001b8dac5b4147783a2792fff8ae6bb3c03323534016a00027b7d0001b8dac5b4147783a279300005db172703323535016a00027b7d0001b8dac5b4147783a2793000780c320103323536016a00027b7d0001b8dac5b4147783a27930009102f04f03323537016a00027b7d0001b8dac5b4147783a2793001672c051e03323538016a00027b7d0001b8dac5b4147783a2793001c70ba49803323539016a00027b7d0001b8dac5b4147783a2793002c2e6979803323630016a00027b7d0001b8dac5b4147783a279300333ab1e3703323631016a00027b7d0001b8dac5b4147783a279300403b2ec3a03323632016a00027b7d0001b8dac5b4147783a2793004374ed29a03323633016a00027b7d0001b8dac5b4147783a2793004daaabc8d03323634016a00027b7d0001b8dac5b4147783a2793004e7fd121a03323635016a00027b7d0001b8dac5b4147783a27930056ac2062903323636016a00027b7d0001b8dac5b4147783a279300574fbe69103323637016a00027b7d0001b8dac5b4147783a27930061d7a04bb03323638016a00027b7d0001b8dac5b4147783a27930063517e38f03323639016a00027b7d0001b8dac5b4147783a27930070b433df203323730016a00027b7d0001b8dac5b4147783a27930073dffc55603323731016a00027b7d0001b8dac5b4147783a2793007b2dcdbac03323732016a00027b7d0001b8dac5b4147783a27930089188bd2803323733016a00027b7d0001b8dac5b4147783a2793009387a889803323734016a00027b7d0001b8dac5b4147783a27930097980996703323735016a00027b7d0001b8dac5b4147783a2793009cb8e620d03323736016a00027b7d0001b8dac5b4147783a2793009cf9cf74403323737016a00027b7d0001b8dac5b4147783a279300a230aedf303323738016a00027b7d0001b8dac5b4147783a279300b17a203a103323739016a00027b7d0001b8dac5b4147783a279300b491d333d03323830016a00027b7d0001b8dac5b4147783a279300bc400b91d03323831016a00027b7d0001b8dac5b4147783a279300ca4b48a8b03323832016a00027b7d0001b8dac5b4147783a279300d31204f6003323833016a00027b7d0001b8dac5b4147783a279300e270fb39103323834016a00027b7d0001b8dac5b4147783a279300f23da9e6503323835016a00027b7d0001b8dac5b4147783a279300fa2d60e2103323836016a00027b7d0001b8dac5b4147783a2793010787da34303323837016a00027b7d0001b8dac5b4147783a279301127789a9f03323838016a00027b7d0001b8dac5b4147783a27930122356bb6403323839016a00027b7d0001b8dac5b4147783a27930131d9a1cba03323930016a00027b7d0001b8dac5b4147783a2793013767bd9d603323931016a00027b7d0001b8dac5b4147783a279301444fe690d03323932016a00027b7d0001b8dac5b4147783a2793014a0ad169e03323933016a00027b7d0001b8dac5b4147783a279301545f7227a03323934016a00027b7d0001b8dac5b4147783a279301584dfbefe03323935016a00027b7d0001b8dac5b4147783a27930162ab1523403323936016a00027b7d0001b8dac5b4147783a2793016f00e436903323937016a00027b7d0001b8dac5b4147783a2793017c9fe909103323938016a00027b7d0001b8dac5b4147783a279301855e2e5a403323939016a00027b7d0001b8dac5b4147783a27930191643cb0d03333030016a00027b7d0001b8dac5b4147783a279301946588eb803333031016a00027b7d0001b8dac5b4147783a279301a15c78a1f03333032016a00027b7d0001b8dac5b4147783a279301ab2d581c803333033016a00027b7d0001b8dac5b4147783a279301ad23d7d1703333034016a00027b7d0001b8dac5b4147783a279301b91e5d30603333035016a00027b7d0001b8dac5b4147783a279301c65d6cb9203333036016a00027b7d0001b8dac5b4147783a279301c7954116103333037016a00027b7d0001b8dac5b4147783a279301ce599222403333038016a00027b7d0001b8dac5b4147783a279301da13525ea03333039016a00027b7d0001b8dac5b4147783a279301de9efb2af03333130016a00027b7d0001b8dac5b4147783a279301ec35608e403333131016a00027b7d0001b8dac5b4147783a279301f70eda62903333132016a00027b7d0001b8dac5b4147783a27930203295e7b203333133016a00027b7d0001b8dac5b4147783a2793020a0b6906103333134016a00027b7d0001b8dac5b4147783a27930212c0b50e703333135016a00027b7d0001b8dac5b4147783a279302226675ae403333136016a00027b7d0001b8dac5b4147783a2793023000742a703333137016a00027b7d0001b8dac5b4147783a279302372839d3d03333138016a00027b7d0001b8dac5b4147783a2793023a1d91c7d03333139016a00027b7d0001b8dac5b4147783a2793023a572392903333230016a00027b7d0001b8dac5b4147783a27930249fe4427e03333231016a00027b7d0001b8dac5b4147783a2793024a8ef39b003333232016a00027b7d0001b8dac5b4147783a2793025790f758e03333233016a00027b7d0001b8dac5b4147783a2793025dead1f8103333234016a00027b7d0001b8dac5b4147783a27930260e7da41b03333235016a00027b7d0001b8dac5b4147783a2793026bb190c0303333236016a00027b7d0001b8dac5b4147783a279302786a8d60a03333237016a00027b7d0001b8dac5b4147783a2793027ca80b76a03333238016a00027b7d0001b8dac5b4147783a279302813f9475403333239016a00027b7d0001b8dac5b4147783a2793028b986fe5903333330016a00027b7d0001b8dac5b4147783a279302963d00c7103333331016a00027b7d0001b8dac5b4147783a2793029b67fceff03333332016a00027b7d0001b8dac5b4147783a279302a8a2ce4c703333333016a00027b7d0001b8dac5b4147783a279302ae7e3e09303333334016a00027b7d0001b8dac5b4147783a279302bbf22378e03333335016a00027b7d0001b8dac5b4147783a279302c4f9a604a03333336016a00027b7d0001b8dac5b4147783a279302d0a1facf103333337016a00027b7d0001b8dac5b4147783a279302d897b76b303333338016a00027b7d0001b8dac5b4147783a279302e1eaa879403333339016a00027b7d0001b8dac5b4147783a279302e8ba39c2e03333430016a00027b7d0001b8dac5b4147783a279302ee6a5d9ac03333431016a00027b7d0001b8dac5b4147783a279302fe1396f5203333432016a00027b7d0001b8dac5b4147783a2793030c6e3cf6903333433016a00027b7d0001b8dac5b4147783a2793031c07f85a503333434016a00027b7d0001b8dac5b4147783a2793032325a2acd03333435016a00027b7d0001b8dac5b4147783a2793032966072f803333436016a00027b7d0001b8dac5b4147783a27930330d0cbc2a03333437016a00027b7d0001b8dac5b4147783a2793033d5b08bc903333438016a00027b7d0001b8dac5b4147783a2793034b947f53603333439016a00027b7d0001b8dac5b4147783a27930354aaff84e03333530016a00027b7d0001b8dac5b4147783a27930359c851feb03333531016a00027b7d0001b8dac5b4147783a27930368dc0db0903333532016a00027b7d0001b8dac5b4147783a2793036b643cd2503333533016a00027b7d0001b8dac5b4147783a2793037b0546fad03333534016a00027b7d0001b8dac5b4147783a2793038aa7210be03333535016a00027b7d0001b8dac5b4147783a2793038fd1df9c303333536016a00027b7d0001b8dac5b4147783a27930394ccdb1ea03333537016a00027b7d0001b8dac5b4147783a279303989af2b8f03333538016a00027b7d0001b8dac5b4147783a279303a3bc79d8803333539016a00027b7d0001b8dac5b4147783a279303aaa189cac03333630016a00027b7d0001b8dac5b4147783a279303b196804b403333631016a00027b7d0001b8dac5b4147783a279303bd8c4ab9003333632016a00027b7d0001b8dac5b4147783a279303cc35cdcc303333633016a00027b7d0001b8dac5b4147783a279303cf735c93d03333634016a00027b7d0001b8dac5b4147783a279303d45ed14b303333635016a00027b7d0001b8dac5b4147783a279303e1920d93303333636016a00027b7d0001b8dac5b4147783a279303e2a2d240a03333637016a00027b7d0001b8dac5b4147783a279303e9e36264d03333638016a00027b7d0001b8dac5b4147783a279303f305591da03333639016a00027b7d0001b8dac5b4147783a279303f6d09a73603333730016a00027b7d0001b8dac5b4147783a279303fe0086ca003333731016a00027b7d0001b8dac5b4147783a27930406453adf103333732016a00027b7d0001b8dac5b4147783a27930408867948903333733016a00027b7d0001b8dac5b4147783a279304163d5779603333734016a00027b7d0001b8dac5b4147783a2793041a0fb3cbf03333735016a00027b7d0001b8dac5b4147783a2793041e5da537303333736016a00027b7d0001b8dac5b4147783a27930421d93512603333737016a00027b7d0001b8dac5b4147783a279304309a8abd103333738016a00027b7d0001b8dac5b4147783a2793043c7f1e0da03333739016a00027b7d0001b8dac5b4147783a27930442831935f03333830016a00027b7d0001b8dac5b4147783a279304507c8f91703333831016a00027b7d0001b8dac5b4147783a27930451100540603333832016a00027b7d0001b8dac5b4147783a27930452d0f95e703333833016a00027b7d0001b8dac5b4147783a27930458a0069ac03333834016a00027b7d0001b8dac5b4147783a27930461596f1f003333835016a00027b7d0001b8dac5b4147783a2793046ded15a6d03333836016a00027b7d0001b8dac5b4147783a2793047d6f2e51a03333837016a00027b7d0001b8dac5b4147783a2793048035eeacf03333838016a00027b7d0001b8dac5b4147783a27930483d72fefd03333839016a00027b7d0001b8dac5b4147783a279304911b9bb1d03333930016a00027b7d0001b8dac5b4147783a27930498a2e0e7003333931016a00027b7d0001b8dac5b4147783a279304a7e2e35e703333932016a00027b7d0001b8dac5b4147783a279304aa2ee710103333933016a00027b7d0001b8dac5b4147783a279304af49e50ec03333934016a00027b7d0001b8dac5b4147783a279304bf41e6d7003333935016a00027b7d0001b8dac5b4147783a279304bf5dc496f03333936016a00027b7d0001b8dac5b4147783a279304ce603063903333937016a00027b7d0001b8dac5b4147783a279304d63a4881903333938016a00027b7d0001b8dac5b4147783a279304da70385dc03333939016a00027b7d0001b8dac5b4147783a279304e9002b60f03343030016a00027b7d0001b8dac5b4147783a279304f4fb3c63e03343031016a00027b7d0001b8dac5b4147783a279305035f9672203343032016a00027b7d0001b8dac5b4147783a27930509e163cc703343033016a00027b7d0001b8dac5b4147783a27930514e6f275103343034016a00027b7d0001b8dac5b4147783a27930518be4a03c03343035016a00027b7d0001b8dac5b4147783a27930521802e28703343036016a00027b7d0001b8dac5b4147783a279305278e4f86103343037016a00027b7d0001b8dac5b4147783a2793052c9b1d21203343038016a00027b7d0001b8dac5b4147783a279305315d08bdd03343039016a00027b7d0001b8dac5b4147783a2793053e56800a903343130016a00027b7d0001b8dac5b4147783a279305477dff8e903343131016a00027b7d0001b8dac5b4147783a2793054cb12d38903343132016a00027b7d0001b8dac5b4147783a2793055a627640303343133016a00027b7d0001b8dac5b4147783a2793055b532f05f03343134016a00027b7d0001b8dac5b4147783a27930565923714e03343135016a00027b7d0001b8dac5b4147783a2793056f4748f1503343136016a00027b7d0001b8dac5b4147783a2793057b21222bb03343137016a00027b7d0001b8dac5b4147783a2793058a0cf8ad503343138016a00027b7d0001b8dac5b4147783a279305920b6deb903343139016a00027b7d0001b8dac5b4147783a2793059c5ab295f03343230016a00027b7d0001b8dac5b4147783a279305aa3902ac403343231016a00027b7d0001b8dac5b4147783a279305ae2c9d55b03343232016a00027b7d0001b8dac5b4147783a279305b843b33ff03343233016a00027b7d0001b8dac5b4147783a279305bfde47dc703343234016a00027b7d0001b8dac5b4147783a279305c48db4d5803343235016a00027b7d0001b8dac5b4147783a279305c68fc79b603343236016a00027b7d0001b8dac5b4147783a279305c95a767c403343237016a00027b7d0001b8dac5b4147783a279305d2f1f127b03343238016a00027b7d0001b8dac5b4147783a279305ded11863e03343239016a00027b7d0001b8dac5b4147783a279305e50d8723603343330016a00027b7d0001b8dac5b4147783a279305e9fb85ae303343331016a00027b7d0001b8dac5b4147783a279305f803b941503343332016a00027b7d0001b8dac5b4147783a279305f9724e7cb03343333016a00027b7d0001b8dac5b4147783a279305fc683723f03343334016a00027b7d0001b8dac5b4147783a279305fd4fd65c303343335016a00027b7d0001b8dac5b4147783a2793060d044b43a03343336016a00027b7d0001b8dac5b4147783a279306195bbd4c103343337016a00027b7d0001b8dac5b4147783a2793061dd959d0203343338016a00027b7d0001b8dac5b4147783a2793062d5a900a803343339016a00027b7d0001b8dac5b4147783a27930635b12e55903343430016a00027b7d0001b8dac5b4147783a27930635f28d3c803343431016a00027b7d0001b8dac5b4147783a2793063c2c50eb703343432016a00027b7d0001b8dac5b4147783a27930641622e15603343433016a00027b7d0001b8dac5b4147783a27930642c516d3803343434016a00027b7d0001b8dac5b4147783a2793064fde9e7d503343435016a00027b7d0001b8dac5b4147783a2793065337db6dd03343436016a00027b7d0001b8dac5b4147783a2793065cc9ee74503343437016a00027b7d0001b8dac5b4147783a27930666fb7981003343438016a00027b7d0001b8dac5b4147783a2793067117b1b8803343439016a00027b7d0001b8dac5b4147783a27930671b25928c03343530016a00027b7d0001b8dac5b4147783a27930677b3e9fbe03343531016a00027b7d0001b8dac5b4147783a2793067c28c8ffe03343532016a00027b7d0001b8dac5b4147783a27930688228e66903343533016a00027b7d0001b8dac5b4147783a2793068abe95cb403343534016a00027b7d0001b8dac5b4147783a2793069496da5bf03343535016a00027b7d0001b8dac5b4147783a2793069794329c503343536016a00027b7d0001b8dac5b4147783a279306a0b6dbb1303343537016a00027b7d0001b8dac5b4147783a279306a3470a95703343538016a00027b7d0001b8dac5b4147783a279306aae64c36103343539016a00027b7d0001b8dac5b4147783a279306ab28e8e2d03343630016a00027b7d0001b8dac5b4147783a279306ae582560a03343631016a00027b7d0001b8dac5b4147783a279306b217e750f03343632016a00027b7d0001b8dac5b4147783a279306c1c704be003343633016a00027b7d0001b8dac5b4147783a279306c260205d903343634016a00027b7d0001b8dac5b4147783a279306cec030db703343635016a00027b7d0001b8dac5b4147783a279306d7c055c4b03343636016a00027b7d0001b8dac5b4147783a279306e62f4fb3903343637016a00027b7d0001b8dac5b4147783a279306ecf5174ae03343638016a00027b7d0001b8dac5b4147783a279306f9cf6587b03343639016a00027b7d0001b8dac5b4147783a27930709400ab6903343730016a00027b7d0001b8dac5b4147783a2793070b5b46bda03343731016a00027b7d0001b8dac5b4147783a27930715f7426e803343732016a00027b7d0001b8dac5b4147783a27930716f24b3b003343733016a00027b7d0001b8dac5b4147783a27930724991e1c503343734016a00027b7d0001b8dac5b4147783a2793072b60657a403343735016a00027b7d0001b8dac5b4147783a2793072e537671003343736016a00027b7d0001b8dac5b4147783a2793073bfb36f2103343737016a00027b7d0001b8dac5b4147783a27930741e8230b503343738016a00027b7d0001b8dac5b4147783a2793074f12aae3c03343739016a00027b7d0001b8dac5b4147783a2793075e993421503343830016a00027b7d0001b8dac5b4147783a279307694be256f03343831016a00027b7d0001b8dac5b4147783a2793076c1e86cbe03343832016a00027b7d0001b8dac5b4147783a279307755c0fd1003343833016a00027b7d0001b8dac5b4147783a27930782162398003343834016a00027b7d0001b8dac5b4147783a2793078fd7d92a903343835016a00027b7d0001b8dac5b4147783a27930794369c23b03343836016a00027b7d0001b8dac5b4147783a279307a3b123b1203343837016a00027b7d0001b8dac5b4147783a279307b0741ebc903343838016a00027b7d0001b8dac5b4147783a279307c0627218303343839016a00027b7d0001b8dac5b4147783a279307c36c96da503343930016a00027b7d0001b8dac5b4147783a279307c86cac92403343931016a00027b7d0001b8dac5b4147783a279307c8a46082e03343932016a00027b7d0001b8dac5b4147783a279307d09834a3003343933016a00027b7d0001b8dac5b4147783a279307d88a3d80103343934016a00027b7d0001b8dac5b4147783a279307e09cac71f03343935016a00027b7d0001b8dac5b4147783a279307eb44e9bec03343936016a00027b7d0001b8dac5b4147783a279307ee5eeb4be03343937016a00027b7d0001b8dac5b4147783a279307f9d85778703343938016a00027b7d0001b8dac5b4147783a279307fe65b8d2003343939016a00027b7d0001b8dac5b4147783a2793080407c57330130016a01027b7d00'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000000', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955651a73e81e7000131016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000001', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556529a3b4330010132016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000002', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955652cbc521f0020133016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000003', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556531aa9454c030134016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000004', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955653904c7353040135016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000005', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95565408781275050136016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000006', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955654a01cee66060137016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000007', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955654b013e487070138016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000008', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955655248c3b49080139016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000009', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556552d7ea16d09023130016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000000a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955655ad55dc110a023131016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000000b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556563ffe47140b023132016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000000c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556572fd0c8d90c023133016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000000d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955657872934140d023134016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000000e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955658065ec9bf0e023135016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000000f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955658fdc834cb0f023136016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000010', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556599fde49a210023137016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000011', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95565a2ca2902711023138016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000012', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95565b029cdf6a12023139016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000013', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95565b2029db3f13023230016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000014', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95565b6ab4005e14023231016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000015', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95565c3fdc690715023232016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000016', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95565d30b1f0ce16023233016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000017', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95565d968802f417023234016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000018', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95565d97b1252618023235016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000019', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95565e7691877319023236016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000001a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95565f5a853a951a023237016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000001b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95565fc731a1bd1b023238016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000001c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95566052bbae711c023239016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000001d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95566127faabe21d023330016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000001e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955661e12170871e023331016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000001f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955662130c84a31f023332016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000020', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955662a61fc62020023333016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000021', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955663636152e921023334016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000022', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556639975519722023335016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000023', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556642256ee6e23023336016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000024', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556650ab3d6a624023337016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000025', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955665d95c294425023338016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000026', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955666061cd41a26023339016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000027', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556667d9778a327023430016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000028', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556674fda2e7728023431016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000029', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955667d8b29cf829023432016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000002a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95566852fa4f672a023433016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000002b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556692e17ab572b023434016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000002c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556699d06c8f42c023435016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000002d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95566a0c7089252d023436016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000002e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95566a9130075e2e023437016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000002f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95566aa9897bae2f023438016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000030', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95566ae214d60030023439016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000031', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95566b9033c29831023530016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000032', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95566c8fb38e9432023531016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000033', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95566ca0f69d9633023532016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000034', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95566cfe7df6fa34023533016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000035', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95566d9a7de40735023534016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000036', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95566e5952edd836023535016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000037', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95566f44ec16a837023536016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000038', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95567025f0be6038023537016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000039', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955670b1dabf4f39023538016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000003a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955670dabe398d3a023539016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000003b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955671a2b4d8823b023630016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000003c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955671ca485e163c023631016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000003d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955672083a56513d023632016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000003e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955672fc46b95b3e023633016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000003f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95567380e1041c3f023634016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000040', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556745c4bffdf40023635016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000041', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95567557ad5e4941023636016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000042', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556756bac3d2742023637016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000043', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955675add1f51b43023638016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000044', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556767f03de6644023639016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000045', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556770c0293f945023730016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000046', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955677cb20c3fe46023731016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000047', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955678286d6e4347023732016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000048', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955678f7fbd77e48023733016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000049', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955679026cfd6b49023734016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000004a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95567991749d314a023735016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000004b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95567a4404f90a4b023736016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000004c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95567a737a01da4c023737016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000004d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95567a9a6115814d023738016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000004e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95567ad636dc1d4e023739016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000004f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95567bc2d19b894f023830016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000050', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95567c9bb018c550023831016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000051', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95567ce6cd53b351023832016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000052', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95567db159dadf52023833016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000053', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95567e7e5f0a3853023834016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000054', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95567ec6a73e2a54023835016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000055', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95567f19ea0f8355023836016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000056', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95567f67ac335056023837016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000057', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556802bdc3fa557023838016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000058', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556806760ee7e58023839016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000059', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556811e5cd21659023930016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000005a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568143371ac95a023931016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000005b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556821572aaa75b023932016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000005c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568299b89aeb5c023933016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000005d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556833c43202b5d023934016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000005e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955684074602a95e023935016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000005f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556840ebb55165f023936016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000060', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556843cffb24260023937016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000061', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568449658f5661023938016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000062', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568524fc0c2962023939016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000063', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955685bc2a223d6303313030016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000064', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556863eb758006403313031016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000065', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568713e2d6866503313032016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000066', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556880ac1b67b6603313033016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000067', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568861cb8c636703313034016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000068', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568946a238f26803313035016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000069', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568a2b9c446f6903313036016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000006a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568a95f2b9f96a03313037016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000006b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568b542605726b03313038016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000006c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568beb23c7b66c03313039016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000006d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568c6894eb9f6d03313130016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000006e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568cecc3d2b26e03313131016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000006f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568da32235f46f03313132016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000070', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568e2752d7737003313133016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000071', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568ebfa3ef127103313134016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000072', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568fa98318527203313135016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000073', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568fba2fd0fb7303313136016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000074', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568fd8d4ebab7403313137016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000075', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95568ff857cd477503313138016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000076', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955690df3da6ef7603313139016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000077', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955691b0441cce7703313230016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000078', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95569225c26cf87803313231016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000079', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955692bd9510cc7903313232016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000007a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556936eb7c2817a03313233016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000007b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955694290847d67b03313234016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000007c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95569501a78e7f7c03313235016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000007d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955695d25d961c7d03313236016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000007e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556965362cb8f7e03313237016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000007f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955696ba40c7807f03313238016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000080', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955696d4702a17800103313239016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000081', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556975b4ac13e810103313330016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000082', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955697b1abbd7a820103313331016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000083', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95569866396f70830103313332016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000084', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556993ccc6fbe840103313333016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000085', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556998d546c6c850103313334016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000086', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955699cb709441860103313335016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000087', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95569a436be36e870103313336016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000088', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95569b373257ee880103313337016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000089', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95569bb28a0b08890103313338016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000008a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95569bda9272978a0103313339016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000008b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95569c7f928ae38b0103313430016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000008c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95569c8b7fa9ae8c0103313431016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000008d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95569d421210f58d0103313432016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000008e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95569dfa9cd3a38e0103313433016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000008f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95569e4c7dba248f0103313434016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000090', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95569e9f379ff6900103313435016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000091', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95569f712fb0bb910103313436016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000092', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a03c28bb7d920103313437016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000093', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a07790771e930103313438016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000094', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a0b3868a40940103313439016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000095', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a18fb63c9c950103313530016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000096', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a204f8e1af960103313531016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000097', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a22ed1592d970103313532016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313037', 'd31420a9-522b-d4ba-0000-000000000000', '\x6a'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000098', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a3134a124f980103313533016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000099', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a3ec093a37990103313534016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000009a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a3f17a5ad99a0103313535016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000009b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a40a51098b9b0103313536016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000009c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a48b7475b39c0103313537016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000009d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a4d3d18a269d0103313538016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000009e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a5b4cfd0549e0103313539016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000009f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a5eb625e609f0103313630016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000a0', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a6dc42d6d0a00103313631016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000a1', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a77954b7d1a10103313632016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000a2', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a80e0b6ea8a20103313633016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000a3', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a89eea4feaa30103313634016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000a4', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a8d59f0218a40103313635016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000a5', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a9c670a96fa50103313636016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000a6', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556a9d1bbcc15a60103313637016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000a7', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556aa9e8c4894a70103313638016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000a8', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556aad157cbb2a80103313639016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000a9', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ab9a8948a9a90103313730016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000aa', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556abfa9b209aaa0103313731016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000ab', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ac292ec8bdab0103313732016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000ac', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556acc2a71391ac0103313733016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000ad', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556adc27c7a6aad0103313734016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000ae', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556add2452cf2ae0103313735016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000af', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ae34f391e8af0103313736016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000b0', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ae7dea671eb00103313737016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000b1', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556af43bfb341b10103313738016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000b2', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556afb748d4c9b20103313739016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000b3', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556afdb794b6fb30103313830016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000b4', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b03e24e791b40103313831016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000b5', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b0659aa87cb50103313832016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000b6', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b0ba0928efb60103313833016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000b7', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b0f529b1abb70103313834016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000b8', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b1b503bca3b80103313835016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000b9', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b1e9b78e1cb90103313836016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000ba', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b2111b086cba0103313837016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000bb', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b25d191ab6bb0103313838016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000bc', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b357ef021fbc0103313839016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000bd', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b3657b5e57bd0103313930016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000be', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b446f4657dbe0103313931016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000bf', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b4f8be4565bf0103313932016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000c0', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b5f463a30ac00103313933016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000c1', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b6d1070e4bc10103313934016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000c2', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b74dbc8800c20103313935016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000c3', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b7df7b4720c30103313936016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000c4', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b867bda38cc40103313937016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000c5', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b8c8be9c39c50103313938016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000c6', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556b9a05924c2c60103313939016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000c7', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ba364e5c4fc70103323030016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000c8', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556bb04a20c3fc80103323031016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000c9', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556bb731911cec90103323032016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000ca', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556bc55548034ca0103323033016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000cb', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556bc9d8d1468cb0103323034016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000cc', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556bcc0446448cc0103323035016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000cd', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556bd7683aafbcd0103323036016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000ce', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556be6978bab4ce0103323037016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000cf', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556bed95bb0a0cf0103323038016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000d0', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556bfb8df588bd00103323039016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000d1', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556bff47ef9f3d10103323130016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000d2', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c09f79b928d20103323131016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000d3', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c0d42fe10cd30103323132016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000d4', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c0e1ff5189d40103323133016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000d5', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c19f29c4e2d50103323134016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000d6', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c1c6975ef0d60103323135016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000d7', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c1cc0cdde0d70103323136016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000d8', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c2ade88620d80103323137016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000d9', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c3aaa7922ad90103323138016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000da', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c42ee42d09da0103323139016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000db', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c44d372687db0103323230016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000dc', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c539bd2cb5dc0103323231016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000dd', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c5bea54681dd0103323232016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000de', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c67644ef8dde0103323233016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000df', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c67b8743c0df0103323234016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000e0', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c72d45122fe00103323235016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000e1', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c7c411278fe10103323236016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000e2', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c8a1d2f92be20103323237016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000e3', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c8b3ef817fe30103323238016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000e4', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556c96dcac861e40103323239016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000e5', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ca577f30abe50103323330016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000e6', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556cb38b0eaeee60103323331016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000e7', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556cb87d1dc78e70103323332016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000e8', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556cbd252993fe80103323333016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000e9', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ccc6bb6b6ce90103323334016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000ea', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ccee3d9a78ea0103323335016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000eb', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556cd7df9c94aeb0103323336016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000ec', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ce50883c9fec0103323337016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000ed', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556cf30875d0ced0103323338016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000ee', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556cf386991e5ee0103323339016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000ef', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556cfab69b7e2ef0103323430016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000f0', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556d0ab3aeb89f00103323431016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000f1', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556d0ddcda306f10103323432016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000f2', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556d10635bc10f20103323433016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000f3', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556d159e81e15f30103323434016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000f4', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556d2442d89cef40103323435016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000f5', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556d31d136e90f50103323436016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000f6', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556d36d94de60f60103323437016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000f7', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556d412a37393f70103323438016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000f8', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556d4fd31e9f5f80103323439016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000f9', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556d541f5c277f90103323530016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000fa', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556d5e6189addfa0103323531016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000fb', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556d660891452fb0103323532016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000fc', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556d75239b495fc0103323533016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000fd', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556d831fa5efefd0103323534016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000fe', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556d875a57871fe0103323535016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000000ff', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556d8b3f7310eff0103323536016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000100', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556d92561da45800203323537016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000101', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556da0deca352810203323538016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000102', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556db0dbf31cf820203323539016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000103', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556db35cc2692830203323630016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000104', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556dc11056e5f840203323631016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000105', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556dcb04c1d14850203323632016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000106', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556dd2d438bb2860203323633016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000107', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556dd856cff47870203323634016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000108', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556de0f6c7e6b880203323635016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000109', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556de55553699890203323636016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000010a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556de8ad0c7c08a0203323637016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000010b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556de8af30a938b0203323638016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000010c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556df49e42ebc8c0203323639016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000010d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556dfed711cb18d0203323730016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000010e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e0d60f21e38e0203323731016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000010f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e1a6bda56d8f0203323732016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000110', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e2630bdef9900203323733016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000111', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e2a3bda94c910203323734016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000112', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e373808655920203323735016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000113', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e408842a9e930203323736016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000114', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e48470f22c940203323737016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000115', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e4b0e5b41e950203323738016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000116', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e4d49ee90f960203323739016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000117', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e568a933f2970203323830016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000118', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e5d066036f980203323831016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000119', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e670945ad7990203323832016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000011a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e6ae5784b39a0203323833016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000011b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e702be0acb9b0203323834016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000011c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e7f08a73359c0203323835016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000011d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e82d3c81409d0203323836016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000011e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e92284b5119e0203323837016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000011f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556e99a5088f49f0203323838016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000120', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ea6f4f90b5a00203323839016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000121', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556eb0d60509ca10203323930016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000122', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556eb5861ed05a20203323931016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000123', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ebe6eb642da30203323932016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000124', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ece2f31efba40203323933016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000125', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ed4fda3bb8a50203323934016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000126', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ee0fe00979a60203323935016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000127', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ee14ca54e6a70203323936016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000128', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ee25f10330a80203323937016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000129', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ef2345439aa90203323938016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000012a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556efe33ce45eaa0203323939016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000012b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f0415c0687ab0203333030016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000012c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f0c6e65428ac0203333031016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000012d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f0ecd929dfad0203333032016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000012e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f1d54ce408ae0203333033016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000012f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f28521d32caf0203333034016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000130', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f2ef785e6ab00203333035016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000131', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f344348593b10203333036016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000132', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f41ac7bc26b20203333037016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000133', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f4933c3258b30203333038016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000134', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f54a145409b40203333039016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000135', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f6048f2180b50203333130016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000136', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f626764898b60203333131016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000137', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f69bb20de1b70203333132016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000138', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f6d76253e3b80203333133016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000139', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f7b57dc0c9b90203333134016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000013a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f7c0306fadba0203333135016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000013b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f8a4934204bb0203333136016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000013c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f95142a13fbc0203333137016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000013d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556f9d0d71c51bd0203333138016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000013e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556fa993e9b29be0203333139016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000013f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556faa29fef15bf0203333230016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000140', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556fb0061ef2dc00203333231016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000141', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556fb74a6b7ebc10203333232016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000142', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556fbdee85e16c20203333233016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000143', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556fbea8c9f92c30203333234016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000144', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556fc289330d2c40203333235016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000145', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556fc58e189cbc50203333236016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000146', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556fcce73eec6c60203333237016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000147', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556fd28536b0ac70203333238016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000148', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556fdd1d4e3d0c80203333239016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000149', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556fdfacdebedc90203333330016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000014a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556feacc0619dca0203333331016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000014b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ff144e3b81cb0203333332016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000014c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9556ffba9f7fe2cc0203333333016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000014d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557009c286af9cd0203333334016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000014e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557014e208fe0ce0203333335016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000014f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955701c9b4d7ebcf0203333336016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000150', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557025f641426d00203333337016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000151', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557029ae3057ad10203333338016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000152', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95570304347980d20203333339016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000153', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95570375ebdaced30203333430016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000154', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955703ec3c3241d40203333431016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000155', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95570453b2727fd50203333432016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000156', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557047edc8566d60203333433016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000157', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557051d6ecd5ed70203333434016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000158', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95570615aa1b31d80203333435016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000159', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955706d3ba656bd90203333436016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000015a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95570703c37e8fda0203333437016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000015b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955707860cfdfbdb0203333438016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000015c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955707d0d4467bdc0203333439016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000015d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955708b2264007dd0203333530016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000015e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955709b0b69170de0203333531016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000015f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955709e3aa7e63df0203333532016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000160', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95570ac21153e9e00203333533016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000161', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95570af3593638e10203333534016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000162', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95570b99416172e20203333535016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000163', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95570c189f3f7de30203333536016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000164', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95570c92fc3253e40203333537016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000165', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95570cc087855be50203333538016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000166', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95570d792fe856e60203333539016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000167', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95570dfb0b5509e70203333630016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000168', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95570e993834b3e80203333631016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000169', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95570f7f947de0e90203333632016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000016a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557106084eac5ea0203333633016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000016b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955710c3732daeeb0203333634016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000016c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955711c1f23646ec0203333635016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000016d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955712aebb233bed0203333636016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000016e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955712d51cd026ee0203333637016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000016f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955713aa1e759cef0203333638016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000170', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95571486ba2662f00203333639016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000171', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955714af43acfaf10203333730016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000172', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557154a29afbbf20203333731016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000173', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955716358568a8f30203333732016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000174', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955716a8fd058ff40203333733016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000175', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955716d28b77c6f50203333734016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000176', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95571736e274ddf60203333735016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000177', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955717c9a9ea5ef70203333736016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000178', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557188d73eddff80203333737016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000179', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95571947cb8e8cf90203333738016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000017a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95571a1dd13375fa0203333739016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000017b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95571b02a6ec92fb0203333830016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000017c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95571bba1dc591fc0203333831016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000017d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95571cad043da9fd0203333832016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000017e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95571da7356803fe0203333833016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000017f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95571e7e38d353ff0203333834016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000180', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95571edc26beae800303333835016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000181', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95571f216c7d96810303333836016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000182', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95571faab41070820303333837016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000183', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557205078deb1830303333838016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000184', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95572129c8b510840303333839016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000185', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955721c8adbdb4850303333930016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000186', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557228812724b860303333931016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000187', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955722911f4a85870303333932016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000188', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557231a910a73880303333933016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000189', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955723ebbdf326890303333934016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000018a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557245d335f728a0303333935016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000018b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955724b1b398438b0303333936016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000018c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955725506e64528c0303333937016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000018d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557263a1bb7a38d0303333938016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000018e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95572685259c4f8e0303333939016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000018f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95572762c5e29b8f0303343030016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000190', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557284f133751900303343031016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000191', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557285ad748ad910303343032016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000192', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557291711bc37920303343033016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000193', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955729bac1b0a7930303343034016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000194', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95572a39fca0b1940303343035016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000195', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95572af0b2eaf0950303343036016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000196', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95572b123dd630960303343037016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000197', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95572be4d425e6970303343038016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000198', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95572c3bced216980303343039016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d00000199', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95572d0aa5f199990303343130016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000019a', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95572d239c98ad9a0303343131016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000019b', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95572d6f501fd29b0303343132016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000019c', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95572e29cec8a49c0303343133016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000019d', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95572f22340bce9d0303343134016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000019e', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557300ef05bcb9e0303343135016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d0000019f', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95573088bef6fe9f0303343136016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001a0', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955731816453bea00303343137016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001a1', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955731c63fe80da10303343138016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001a2', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557321ed30008a20303343139016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001a3', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95573220adfbb2a30303343230016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001a4', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955732f7764c12a40303343231016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001a5', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557338dee2d83a50303343232016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001a6', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95573395ccf6faa60303343233016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001a7', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955734299dfa05a70303343234016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001a8', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955734c5427968a80303343235016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001a9', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95573541592594a90303343236016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001aa', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955735ca0ab2beaa0303343237016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001ab', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95573639a5740eab0303343238016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001ac', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955736e7e3932eac0303343239016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001ad', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955737b7a09595ad0303343330016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001ae', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95573833c31f0fae0303343331016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001af', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557384d1fd441af0303343332016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001b0', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95573914f69d45b00303343333016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001b1', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955739943bfb6fb10303343334016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001b2', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95573a27f96884b20303343335016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001b3', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95573a9fac5fecb30303343336016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001b4', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95573add5694b9b40303343337016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001b5', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95573b981b27b2b50303343338016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001b6', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95573c05c1daa6b60303343339016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001b7', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95573cf266cac7b70303343430016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001b8', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95573dc6cf1c90b80303343431016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001b9', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95573e295ba3edb90303343432016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001ba', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95573ed38c74c0ba0303343433016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001bb', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95573f7a1b3ca9bb0303343434016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001bc', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557406105066abc0303343435016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001bd', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955740f2a079c1bd0303343436016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001be', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574110dd9bc6be0303343437016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001bf', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574119884e5dbf0303343438016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001c0', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955741a89d170bc00303343439016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001c1', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955741ee06d189c10303343530016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001c2', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574266fefb01c20303343531016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001c3', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557427d2512a0c30303343532016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001c4', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574328ef70eac40303343533016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001c5', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574371c86263c50303343534016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001c6', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574449286643c60303343535016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001c7', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557449ee29d18c70303343536016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001c8', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574540219418c80303343537016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001c9', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955745ffc2148dc90303343538016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001ca', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574667cfb1cfca0303343539016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001cb', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955746ccb6d2facb0303343630016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001cc', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955747aa7f023ccc0303343631016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001cd', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955747bc85d7f9cd0303343632016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001ce', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557486738cc00ce0303343633016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001cf', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574964458707cf0303343634016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001d0', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955749fd96b91fd00303343635016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001d1', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574a78c9b2b0d10303343636016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001d2', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574aaf42b3b4d20303343637016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001d3', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574ae25ad365d30303343638016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001d4', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574bd8fcf971d40303343639016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001d5', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574c8164c4b3d50303343730016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001d6', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574d3a220c67d60303343731016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001d7', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574dce56ed59d70303343732016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001d8', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574e15fd92c7d80303343733016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001d9', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574ecc9079e1d90303343734016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001da', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574efc3dd45fda0303343735016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001db', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95574f463bb873db0303343736016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001dc', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95575027a61aa6dc0303343737016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001dd', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557509fc54e61dd0303343738016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001de', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955750a157b23ade0303343739016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001df', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955750d5e8be62df0303343830016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001e0', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955751310d4d1be00303343831016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001e1', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955751a89c5d07e10303343832016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001e2', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557524e1e5847e20303343833016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001e3', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955753285f7ab9e30303343834016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001e4', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95575420532ce5e40303343835016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001e5', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955754d705327be50303343836016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001e6', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955754dc63716ae60303343837016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001e7', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955754ea6fa096e70303343838016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001e8', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955754f23d3e0ce80303343839016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001e9', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955755ac2f9894e90303343930016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001ea', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955756aa76d82aea0303343931016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001eb', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557578ba3680beb0303343932016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001ec', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d9557586aac4c5cec0303343933016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001ed', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955758903c9671ed0303343934016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001ee', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955758a4e3f691ee0303343935016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001ef', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955759518379cbef0303343936016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001f0', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d955759fd1b5387f00303343937016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001f1', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95575ae1b87e2ff10303343938016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001f2', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95575b5a492ebcf20303343939016a0103616c6c000101f3030101f40300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001f3', 'd31420a9-522b-d4ba-0000-000000000000', '\x01b8dac5b42870368d95575c542223a9f3030130016a0103616c6c000000f30364000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f6061626300000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e30', 'd31420a9-522b-d4ba-0000-000000000000', '\xf303'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313030', 'd31420a9-522b-d4ba-0000-000000000000', '\x63'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313031', 'd31420a9-522b-d4ba-0000-000000000000', '\x64'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313032', 'd31420a9-522b-d4ba-0000-000000000000', '\x65'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313033', 'd31420a9-522b-d4ba-0000-000000000000', '\x66'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313034', 'd31420a9-522b-d4ba-0000-000000000000', '\x67'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313035', 'd31420a9-522b-d4ba-0000-000000000000', '\x68'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313036', 'd31420a9-522b-d4ba-0000-000000000000', '\x69'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313038', 'd31420a9-522b-d4ba-0000-000000000000', '\x6b'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313039', 'd31420a9-522b-d4ba-0000-000000000000', '\x6c'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313130', 'd31420a9-522b-d4ba-0000-000000000000', '\x6d'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313131', 'd31420a9-522b-d4ba-0000-000000000000', '\x6e'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313132', 'd31420a9-522b-d4ba-0000-000000000000', '\x6f'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313133', 'd31420a9-522b-d4ba-0000-000000000000', '\x70'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313134', 'd31420a9-522b-d4ba-0000-000000000000', '\x71'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313135', 'd31420a9-522b-d4ba-0000-000000000000', '\x72'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313136', 'd31420a9-522b-d4ba-0000-000000000000', '\x73'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313137', 'd31420a9-522b-d4ba-0000-000000000000', '\x74'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313138', 'd31420a9-522b-d4ba-0000-000000000000', '\x75'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313139', 'd31420a9-522b-d4ba-0000-000000000000', '\x76'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313230', 'd31420a9-522b-d4ba-0000-000000000000', '\x77'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313231', 'd31420a9-522b-d4ba-0000-000000000000', '\x78'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313232', 'd31420a9-522b-d4ba-0000-000000000000', '\x79'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313233', 'd31420a9-522b-d4ba-0000-000000000000', '\x7a'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313234', 'd31420a9-522b-d4ba-0000-000000000000', '\x7b'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313235', 'd31420a9-522b-d4ba-0000-000000000000', '\x7c'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313236', 'd31420a9-522b-d4ba-0000-000000000000', '\x7d'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313237', 'd31420a9-522b-d4ba-0000-000000000000', '\x7e'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313238', 'd31420a9-522b-d4ba-0000-000000000000', '\x7f'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313239', 'd31420a9-522b-d4ba-0000-000000000000', '\x8001'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313330', 'd31420a9-522b-d4ba-0000-000000000000', '\x8101'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313331', 'd31420a9-522b-d4ba-0000-000000000000', '\x8201'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313332', 'd31420a9-522b-d4ba-0000-000000000000', '\x8301'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313333', 'd31420a9-522b-d4ba-0000-000000000000', '\x8401'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313334', 'd31420a9-522b-d4ba-0000-000000000000', '\x8501'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313335', 'd31420a9-522b-d4ba-0000-000000000000', '\x8601'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313336', 'd31420a9-522b-d4ba-0000-000000000000', '\x8701'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313337', 'd31420a9-522b-d4ba-0000-000000000000', '\x8801'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313338', 'd31420a9-522b-d4ba-0000-000000000000', '\x8901'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313339', 'd31420a9-522b-d4ba-0000-000000000000', '\x8a01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313430', 'd31420a9-522b-d4ba-0000-000000000000', '\x8b01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313431', 'd31420a9-522b-d4ba-0000-000000000000', '\x8c01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313432', 'd31420a9-522b-d4ba-0000-000000000000', '\x8d01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313433', 'd31420a9-522b-d4ba-0000-000000000000', '\x8e01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313434', 'd31420a9-522b-d4ba-0000-000000000000', '\x8f01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313435', 'd31420a9-522b-d4ba-0000-000000000000', '\x9001'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313436', 'd31420a9-522b-d4ba-0000-000000000000', '\x9101'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313437', 'd31420a9-522b-d4ba-0000-000000000000', '\x9201'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313438', 'd31420a9-522b-d4ba-0000-000000000000', '\x9301'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313439', 'd31420a9-522b-d4ba-0000-000000000000', '\x9401'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313530', 'd31420a9-522b-d4ba-0000-000000000000', '\x9501'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313531', 'd31420a9-522b-d4ba-0000-000000000000', '\x9601'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313532', 'd31420a9-522b-d4ba-0000-000000000000', '\x9701'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313533', 'd31420a9-522b-d4ba-0000-000000000000', '\x9801'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313534', 'd31420a9-522b-d4ba-0000-000000000000', '\x9901'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313535', 'd31420a9-522b-d4ba-0000-000000000000', '\x9a01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313536', 'd31420a9-522b-d4ba-0000-000000000000', '\x9b01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313537', 'd31420a9-522b-d4ba-0000-000000000000', '\x9c01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313538', 'd31420a9-522b-d4ba-0000-000000000000', '\x9d01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313539', 'd31420a9-522b-d4ba-0000-000000000000', '\x9e01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313630', 'd31420a9-522b-d4ba-0000-000000000000', '\x9f01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313631', 'd31420a9-522b-d4ba-0000-000000000000', '\xa001'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313632', 'd31420a9-522b-d4ba-0000-000000000000', '\xa101'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313633', 'd31420a9-522b-d4ba-0000-000000000000', '\xa201'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313634', 'd31420a9-522b-d4ba-0000-000000000000', '\xa301'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313635', 'd31420a9-522b-d4ba-0000-000000000000', '\xa401'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313636', 'd31420a9-522b-d4ba-0000-000000000000', '\xa501'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313637', 'd31420a9-522b-d4ba-0000-000000000000', '\xa601'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313638', 'd31420a9-522b-d4ba-0000-000000000000', '\xa701'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313639', 'd31420a9-522b-d4ba-0000-000000000000', '\xa801'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313730', 'd31420a9-522b-d4ba-0000-000000000000', '\xa901'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313731', 'd31420a9-522b-d4ba-0000-000000000000', '\xaa01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313732', 'd31420a9-522b-d4ba-0000-000000000000', '\xab01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313733', 'd31420a9-522b-d4ba-0000-000000000000', '\xac01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313734', 'd31420a9-522b-d4ba-0000-000000000000', '\xad01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313735', 'd31420a9-522b-d4ba-0000-000000000000', '\xae01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313736', 'd31420a9-522b-d4ba-0000-000000000000', '\xaf01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313737', 'd31420a9-522b-d4ba-0000-000000000000', '\xb001'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313738', 'd31420a9-522b-d4ba-0000-000000000000', '\xb101'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313739', 'd31420a9-522b-d4ba-0000-000000000000', '\xb201'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313830', 'd31420a9-522b-d4ba-0000-000000000000', '\xb301'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313831', 'd31420a9-522b-d4ba-0000-000000000000', '\xb401'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313832', 'd31420a9-522b-d4ba-0000-000000000000', '\xb501'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313833', 'd31420a9-522b-d4ba-0000-000000000000', '\xb601'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313834', 'd31420a9-522b-d4ba-0000-000000000000', '\xb701'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313835', 'd31420a9-522b-d4ba-0000-000000000000', '\xb801'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313836', 'd31420a9-522b-d4ba-0000-000000000000', '\xb901'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313837', 'd31420a9-522b-d4ba-0000-000000000000', '\xba01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313838', 'd31420a9-522b-d4ba-0000-000000000000', '\xbb01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313839', 'd31420a9-522b-d4ba-0000-000000000000', '\xbc01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313930', 'd31420a9-522b-d4ba-0000-000000000000', '\xbd01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313931', 'd31420a9-522b-d4ba-0000-000000000000', '\xbe01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313932', 'd31420a9-522b-d4ba-0000-000000000000', '\xbf01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313933', 'd31420a9-522b-d4ba-0000-000000000000', '\xc001'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313934', 'd31420a9-522b-d4ba-0000-000000000000', '\xc101'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313935', 'd31420a9-522b-d4ba-0000-000000000000', '\xc201'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313936', 'd31420a9-522b-d4ba-0000-000000000000', '\xc301'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313937', 'd31420a9-522b-d4ba-0000-000000000000', '\xc401'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313938', 'd31420a9-522b-d4ba-0000-000000000000', '\xc501'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e313939', 'd31420a9-522b-d4ba-0000-000000000000', '\xc601'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323030', 'd31420a9-522b-d4ba-0000-000000000000', '\xc701'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323031', 'd31420a9-522b-d4ba-0000-000000000000', '\xc801'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323032', 'd31420a9-522b-d4ba-0000-000000000000', '\xc901'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323033', 'd31420a9-522b-d4ba-0000-000000000000', '\xca01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323034', 'd31420a9-522b-d4ba-0000-000000000000', '\xcb01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323035', 'd31420a9-522b-d4ba-0000-000000000000', '\xcc01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323036', 'd31420a9-522b-d4ba-0000-000000000000', '\xcd01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323037', 'd31420a9-522b-d4ba-0000-000000000000', '\xce01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323038', 'd31420a9-522b-d4ba-0000-000000000000', '\xcf01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323039', 'd31420a9-522b-d4ba-0000-000000000000', '\xd001'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323130', 'd31420a9-522b-d4ba-0000-000000000000', '\xd101'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323131', 'd31420a9-522b-d4ba-0000-000000000000', '\xd201'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323132', 'd31420a9-522b-d4ba-0000-000000000000', '\xd301'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323133', 'd31420a9-522b-d4ba-0000-000000000000', '\xd401'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323134', 'd31420a9-522b-d4ba-0000-000000000000', '\xd501'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323135', 'd31420a9-522b-d4ba-0000-000000000000', '\xd601'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323136', 'd31420a9-522b-d4ba-0000-000000000000', '\xd701'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323137', 'd31420a9-522b-d4ba-0000-000000000000', '\xd801'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323138', 'd31420a9-522b-d4ba-0000-000000000000', '\xd901'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323139', 'd31420a9-522b-d4ba-0000-000000000000', '\xda01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323230', 'd31420a9-522b-d4ba-0000-000000000000', '\xdb01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323231', 'd31420a9-522b-d4ba-0000-000000000000', '\xdc01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323232', 'd31420a9-522b-d4ba-0000-000000000000', '\xdd01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323233', 'd31420a9-522b-d4ba-0000-000000000000', '\xde01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323234', 'd31420a9-522b-d4ba-0000-000000000000', '\xdf01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323235', 'd31420a9-522b-d4ba-0000-000000000000', '\xe001'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323236', 'd31420a9-522b-d4ba-0000-000000000000', '\xe101'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323237', 'd31420a9-522b-d4ba-0000-000000000000', '\xe201'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323238', 'd31420a9-522b-d4ba-0000-000000000000', '\xe301'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323239', 'd31420a9-522b-d4ba-0000-000000000000', '\xe401'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323330', 'd31420a9-522b-d4ba-0000-000000000000', '\xe501'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323331', 'd31420a9-522b-d4ba-0000-000000000000', '\xe601'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323332', 'd31420a9-522b-d4ba-0000-000000000000', '\xe701'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323333', 'd31420a9-522b-d4ba-0000-000000000000', '\xe801'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323334', 'd31420a9-522b-d4ba-0000-000000000000', '\xe901'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323335', 'd31420a9-522b-d4ba-0000-000000000000', '\xea01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323336', 'd31420a9-522b-d4ba-0000-000000000000', '\xeb01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323337', 'd31420a9-522b-d4ba-0000-000000000000', '\xec01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323338', 'd31420a9-522b-d4ba-0000-000000000000', '\xed01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323339', 'd31420a9-522b-d4ba-0000-000000000000', '\xee01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323430', 'd31420a9-522b-d4ba-0000-000000000000', '\xef01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323431', 'd31420a9-522b-d4ba-0000-000000000000', '\xf001'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323432', 'd31420a9-522b-d4ba-0000-000000000000', '\xf101'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323433', 'd31420a9-522b-d4ba-0000-000000000000', '\xf201'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323434', 'd31420a9-522b-d4ba-0000-000000000000', '\xf301'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323435', 'd31420a9-522b-d4ba-0000-000000000000', '\xf401'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323436', 'd31420a9-522b-d4ba-0000-000000000000', '\xf501'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323437', 'd31420a9-522b-d4ba-0000-000000000000', '\xf601'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323438', 'd31420a9-522b-d4ba-0000-000000000000', '\xf701'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323439', 'd31420a9-522b-d4ba-0000-000000000000', '\xf801'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323530', 'd31420a9-522b-d4ba-0000-000000000000', '\xf901'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323531', 'd31420a9-522b-d4ba-0000-000000000000', '\xfa01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323532', 'd31420a9-522b-d4ba-0000-000000000000', '\xfb01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323533', 'd31420a9-522b-d4ba-0000-000000000000', '\xfc01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323534', 'd31420a9-522b-d4ba-0000-000000000000', '\xfd01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323535', 'd31420a9-522b-d4ba-0000-000000000000', '\xfe01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323536', 'd31420a9-522b-d4ba-0000-000000000000', '\xff01'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323537', 'd31420a9-522b-d4ba-0000-000000000000', '\x8002'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323538', 'd31420a9-522b-d4ba-0000-000000000000', '\x8102'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323539', 'd31420a9-522b-d4ba-0000-000000000000', '\x8202'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323630', 'd31420a9-522b-d4ba-0000-000000000000', '\x8302'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323631', 'd31420a9-522b-d4ba-0000-000000000000', '\x8402'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323632', 'd31420a9-522b-d4ba-0000-000000000000', '\x8502'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323633', 'd31420a9-522b-d4ba-0000-000000000000', '\x8602'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323634', 'd31420a9-522b-d4ba-0000-000000000000', '\x8702'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323635', 'd31420a9-522b-d4ba-0000-000000000000', '\x8802'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323636', 'd31420a9-522b-d4ba-0000-000000000000', '\x8902'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323637', 'd31420a9-522b-d4ba-0000-000000000000', '\x8a02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323638', 'd31420a9-522b-d4ba-0000-000000000000', '\x8b02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323639', 'd31420a9-522b-d4ba-0000-000000000000', '\x8c02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323730', 'd31420a9-522b-d4ba-0000-000000000000', '\x8d02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323731', 'd31420a9-522b-d4ba-0000-000000000000', '\x8e02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323732', 'd31420a9-522b-d4ba-0000-000000000000', '\x8f02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323733', 'd31420a9-522b-d4ba-0000-000000000000', '\x9002'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323734', 'd31420a9-522b-d4ba-0000-000000000000', '\x9102'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323735', 'd31420a9-522b-d4ba-0000-000000000000', '\x9202'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323736', 'd31420a9-522b-d4ba-0000-000000000000', '\x9302'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323737', 'd31420a9-522b-d4ba-0000-000000000000', '\x9402'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323738', 'd31420a9-522b-d4ba-0000-000000000000', '\x9502'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323739', 'd31420a9-522b-d4ba-0000-000000000000', '\x9602'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323830', 'd31420a9-522b-d4ba-0000-000000000000', '\x9702'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323831', 'd31420a9-522b-d4ba-0000-000000000000', '\x9802'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323832', 'd31420a9-522b-d4ba-0000-000000000000', '\x9902'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323833', 'd31420a9-522b-d4ba-0000-000000000000', '\x9a02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323834', 'd31420a9-522b-d4ba-0000-000000000000', '\x9b02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323835', 'd31420a9-522b-d4ba-0000-000000000000', '\x9c02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323836', 'd31420a9-522b-d4ba-0000-000000000000', '\x9d02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323837', 'd31420a9-522b-d4ba-0000-000000000000', '\x9e02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323838', 'd31420a9-522b-d4ba-0000-000000000000', '\x9f02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323839', 'd31420a9-522b-d4ba-0000-000000000000', '\xa002'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323930', 'd31420a9-522b-d4ba-0000-000000000000', '\xa102'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323931', 'd31420a9-522b-d4ba-0000-000000000000', '\xa202'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323932', 'd31420a9-522b-d4ba-0000-000000000000', '\xa302'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323933', 'd31420a9-522b-d4ba-0000-000000000000', '\xa402'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323934', 'd31420a9-522b-d4ba-0000-000000000000', '\xa502'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323935', 'd31420a9-522b-d4ba-0000-000000000000', '\xa602'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323936', 'd31420a9-522b-d4ba-0000-000000000000', '\xa702'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323937', 'd31420a9-522b-d4ba-0000-000000000000', '\xa802'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323938', 'd31420a9-522b-d4ba-0000-000000000000', '\xa902'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e323939', 'd31420a9-522b-d4ba-0000-000000000000', '\xaa02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333030', 'd31420a9-522b-d4ba-0000-000000000000', '\xab02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333031', 'd31420a9-522b-d4ba-0000-000000000000', '\xac02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333032', 'd31420a9-522b-d4ba-0000-000000000000', '\xad02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333033', 'd31420a9-522b-d4ba-0000-000000000000', '\xae02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333034', 'd31420a9-522b-d4ba-0000-000000000000', '\xaf02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333035', 'd31420a9-522b-d4ba-0000-000000000000', '\xb002'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333036', 'd31420a9-522b-d4ba-0000-000000000000', '\xb102'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333037', 'd31420a9-522b-d4ba-0000-000000000000', '\xb202'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333038', 'd31420a9-522b-d4ba-0000-000000000000', '\xb302'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333039', 'd31420a9-522b-d4ba-0000-000000000000', '\xb402'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333130', 'd31420a9-522b-d4ba-0000-000000000000', '\xb502'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333131', 'd31420a9-522b-d4ba-0000-000000000000', '\xb602'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333132', 'd31420a9-522b-d4ba-0000-000000000000', '\xb702'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333133', 'd31420a9-522b-d4ba-0000-000000000000', '\xb802'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333134', 'd31420a9-522b-d4ba-0000-000000000000', '\xb902'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333135', 'd31420a9-522b-d4ba-0000-000000000000', '\xba02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333136', 'd31420a9-522b-d4ba-0000-000000000000', '\xbb02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333137', 'd31420a9-522b-d4ba-0000-000000000000', '\xbc02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333138', 'd31420a9-522b-d4ba-0000-000000000000', '\xbd02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333139', 'd31420a9-522b-d4ba-0000-000000000000', '\xbe02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333230', 'd31420a9-522b-d4ba-0000-000000000000', '\xbf02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333231', 'd31420a9-522b-d4ba-0000-000000000000', '\xc002'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333232', 'd31420a9-522b-d4ba-0000-000000000000', '\xc102'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333233', 'd31420a9-522b-d4ba-0000-000000000000', '\xc202'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333234', 'd31420a9-522b-d4ba-0000-000000000000', '\xc302'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333235', 'd31420a9-522b-d4ba-0000-000000000000', '\xc402'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333236', 'd31420a9-522b-d4ba-0000-000000000000', '\xc502'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333237', 'd31420a9-522b-d4ba-0000-000000000000', '\xc602'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333238', 'd31420a9-522b-d4ba-0000-000000000000', '\xc702'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333239', 'd31420a9-522b-d4ba-0000-000000000000', '\xc802'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3333', 'd31420a9-522b-d4ba-0000-000000000000', '\x20'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333330', 'd31420a9-522b-d4ba-0000-000000000000', '\xc902'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333331', 'd31420a9-522b-d4ba-0000-000000000000', '\xca02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333332', 'd31420a9-522b-d4ba-0000-000000000000', '\xcb02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333333', 'd31420a9-522b-d4ba-0000-000000000000', '\xcc02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333334', 'd31420a9-522b-d4ba-0000-000000000000', '\xcd02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333335', 'd31420a9-522b-d4ba-0000-000000000000', '\xce02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333336', 'd31420a9-522b-d4ba-0000-000000000000', '\xcf02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333337', 'd31420a9-522b-d4ba-0000-000000000000', '\xd002'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333338', 'd31420a9-522b-d4ba-0000-000000000000', '\xd102'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333339', 'd31420a9-522b-d4ba-0000-000000000000', '\xd202'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3334', 'd31420a9-522b-d4ba-0000-000000000000', '\x21'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333430', 'd31420a9-522b-d4ba-0000-000000000000', '\xd302'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333431', 'd31420a9-522b-d4ba-0000-000000000000', '\xd402'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333432', 'd31420a9-522b-d4ba-0000-000000000000', '\xd502'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333433', 'd31420a9-522b-d4ba-0000-000000000000', '\xd602'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333434', 'd31420a9-522b-d4ba-0000-000000000000', '\xd702'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333435', 'd31420a9-522b-d4ba-0000-000000000000', '\xd802'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333436', 'd31420a9-522b-d4ba-0000-000000000000', '\xd902'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333437', 'd31420a9-522b-d4ba-0000-000000000000', '\xda02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333438', 'd31420a9-522b-d4ba-0000-000000000000', '\xdb02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333439', 'd31420a9-522b-d4ba-0000-000000000000', '\xdc02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3335', 'd31420a9-522b-d4ba-0000-000000000000', '\x22'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333530', 'd31420a9-522b-d4ba-0000-000000000000', '\xdd02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333531', 'd31420a9-522b-d4ba-0000-000000000000', '\xde02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333532', 'd31420a9-522b-d4ba-0000-000000000000', '\xdf02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333533', 'd31420a9-522b-d4ba-0000-000000000000', '\xe002'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333534', 'd31420a9-522b-d4ba-0000-000000000000', '\xe102'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333535', 'd31420a9-522b-d4ba-0000-000000000000', '\xe202'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333536', 'd31420a9-522b-d4ba-0000-000000000000', '\xe302'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333537', 'd31420a9-522b-d4ba-0000-000000000000', '\xe402'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333538', 'd31420a9-522b-d4ba-0000-000000000000', '\xe502'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333539', 'd31420a9-522b-d4ba-0000-000000000000', '\xe602'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3336', 'd31420a9-522b-d4ba-0000-000000000000', '\x23'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333630', 'd31420a9-522b-d4ba-0000-000000000000', '\xe702'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333631', 'd31420a9-522b-d4ba-0000-000000000000', '\xe802'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333632', 'd31420a9-522b-d4ba-0000-000000000000', '\xe902'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333633', 'd31420a9-522b-d4ba-0000-000000000000', '\xea02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333634', 'd31420a9-522b-d4ba-0000-000000000000', '\xeb02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333635', 'd31420a9-522b-d4ba-0000-000000000000', '\xec02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333636', 'd31420a9-522b-d4ba-0000-000000000000', '\xed02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333637', 'd31420a9-522b-d4ba-0000-000000000000', '\xee02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333638', 'd31420a9-522b-d4ba-0000-000000000000', '\xef02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333639', 'd31420a9-522b-d4ba-0000-000000000000', '\xf002'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3337', 'd31420a9-522b-d4ba-0000-000000000000', '\x24'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333730', 'd31420a9-522b-d4ba-0000-000000000000', '\xf102'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333731', 'd31420a9-522b-d4ba-0000-000000000000', '\xf202'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333732', 'd31420a9-522b-d4ba-0000-000000000000', '\xf302'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333733', 'd31420a9-522b-d4ba-0000-000000000000', '\xf402'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333734', 'd31420a9-522b-d4ba-0000-000000000000', '\xf502'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333735', 'd31420a9-522b-d4ba-0000-000000000000', '\xf602'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333736', 'd31420a9-522b-d4ba-0000-000000000000', '\xf702'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333737', 'd31420a9-522b-d4ba-0000-000000000000', '\xf802'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333738', 'd31420a9-522b-d4ba-0000-000000000000', '\xf902'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333739', 'd31420a9-522b-d4ba-0000-000000000000', '\xfa02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3338', 'd31420a9-522b-d4ba-0000-000000000000', '\x25'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333830', 'd31420a9-522b-d4ba-0000-000000000000', '\xfb02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333831', 'd31420a9-522b-d4ba-0000-000000000000', '\xfc02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333832', 'd31420a9-522b-d4ba-0000-000000000000', '\xfd02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333833', 'd31420a9-522b-d4ba-0000-000000000000', '\xfe02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333834', 'd31420a9-522b-d4ba-0000-000000000000', '\xff02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333835', 'd31420a9-522b-d4ba-0000-000000000000', '\x8003'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333836', 'd31420a9-522b-d4ba-0000-000000000000', '\x8103'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333837', 'd31420a9-522b-d4ba-0000-000000000000', '\x8203'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333838', 'd31420a9-522b-d4ba-0000-000000000000', '\x8303'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333839', 'd31420a9-522b-d4ba-0000-000000000000', '\x8403'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3339', 'd31420a9-522b-d4ba-0000-000000000000', '\x26'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333930', 'd31420a9-522b-d4ba-0000-000000000000', '\x8503'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333931', 'd31420a9-522b-d4ba-0000-000000000000', '\x8603'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333932', 'd31420a9-522b-d4ba-0000-000000000000', '\x8703'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333933', 'd31420a9-522b-d4ba-0000-000000000000', '\x8803'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333934', 'd31420a9-522b-d4ba-0000-000000000000', '\x8903'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333935', 'd31420a9-522b-d4ba-0000-000000000000', '\x8a03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333936', 'd31420a9-522b-d4ba-0000-000000000000', '\x8b03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333937', 'd31420a9-522b-d4ba-0000-000000000000', '\x8c03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333938', 'd31420a9-522b-d4ba-0000-000000000000', '\x8d03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e333939', 'd31420a9-522b-d4ba-0000-000000000000', '\x8e03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3430', 'd31420a9-522b-d4ba-0000-000000000000', '\x27'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343030', 'd31420a9-522b-d4ba-0000-000000000000', '\x8f03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343031', 'd31420a9-522b-d4ba-0000-000000000000', '\x9003'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343032', 'd31420a9-522b-d4ba-0000-000000000000', '\x9103'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343033', 'd31420a9-522b-d4ba-0000-000000000000', '\x9203'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343034', 'd31420a9-522b-d4ba-0000-000000000000', '\x9303'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343035', 'd31420a9-522b-d4ba-0000-000000000000', '\x9403'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343036', 'd31420a9-522b-d4ba-0000-000000000000', '\x9503'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343037', 'd31420a9-522b-d4ba-0000-000000000000', '\x9603'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343038', 'd31420a9-522b-d4ba-0000-000000000000', '\x9703'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343039', 'd31420a9-522b-d4ba-0000-000000000000', '\x9803'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3431', 'd31420a9-522b-d4ba-0000-000000000000', '\x28'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343130', 'd31420a9-522b-d4ba-0000-000000000000', '\x9903'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343131', 'd31420a9-522b-d4ba-0000-000000000000', '\x9a03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343132', 'd31420a9-522b-d4ba-0000-000000000000', '\x9b03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343133', 'd31420a9-522b-d4ba-0000-000000000000', '\x9c03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343134', 'd31420a9-522b-d4ba-0000-000000000000', '\x9d03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343135', 'd31420a9-522b-d4ba-0000-000000000000', '\x9e03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343136', 'd31420a9-522b-d4ba-0000-000000000000', '\x9f03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343137', 'd31420a9-522b-d4ba-0000-000000000000', '\xa003'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343138', 'd31420a9-522b-d4ba-0000-000000000000', '\xa103'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343139', 'd31420a9-522b-d4ba-0000-000000000000', '\xa203'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3432', 'd31420a9-522b-d4ba-0000-000000000000', '\x29'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343230', 'd31420a9-522b-d4ba-0000-000000000000', '\xa303'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343231', 'd31420a9-522b-d4ba-0000-000000000000', '\xa403'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343232', 'd31420a9-522b-d4ba-0000-000000000000', '\xa503'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343233', 'd31420a9-522b-d4ba-0000-000000000000', '\xa603'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343234', 'd31420a9-522b-d4ba-0000-000000000000', '\xa703'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343235', 'd31420a9-522b-d4ba-0000-000000000000', '\xa803'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343236', 'd31420a9-522b-d4ba-0000-000000000000', '\xa903'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343237', 'd31420a9-522b-d4ba-0000-000000000000', '\xaa03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343238', 'd31420a9-522b-d4ba-0000-000000000000', '\xab03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343239', 'd31420a9-522b-d4ba-0000-000000000000', '\xac03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3433', 'd31420a9-522b-d4ba-0000-000000000000', '\x2a'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343330', 'd31420a9-522b-d4ba-0000-000000000000', '\xad03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343331', 'd31420a9-522b-d4ba-0000-000000000000', '\xae03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343332', 'd31420a9-522b-d4ba-0000-000000000000', '\xaf03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343333', 'd31420a9-522b-d4ba-0000-000000000000', '\xb003'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343334', 'd31420a9-522b-d4ba-0000-000000000000', '\xb103'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343335', 'd31420a9-522b-d4ba-0000-000000000000', '\xb203'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343336', 'd31420a9-522b-d4ba-0000-000000000000', '\xb303'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343337', 'd31420a9-522b-d4ba-0000-000000000000', '\xb403'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343338', 'd31420a9-522b-d4ba-0000-000000000000', '\xb503'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343339', 'd31420a9-522b-d4ba-0000-000000000000', '\xb603'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3434', 'd31420a9-522b-d4ba-0000-000000000000', '\x2b'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343430', 'd31420a9-522b-d4ba-0000-000000000000', '\xb703'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343431', 'd31420a9-522b-d4ba-0000-000000000000', '\xb803'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343432', 'd31420a9-522b-d4ba-0000-000000000000', '\xb903'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343433', 'd31420a9-522b-d4ba-0000-000000000000', '\xba03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343434', 'd31420a9-522b-d4ba-0000-000000000000', '\xbb03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343435', 'd31420a9-522b-d4ba-0000-000000000000', '\xbc03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343436', 'd31420a9-522b-d4ba-0000-000000000000', '\xbd03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343437', 'd31420a9-522b-d4ba-0000-000000000000', '\xbe03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343438', 'd31420a9-522b-d4ba-0000-000000000000', '\xbf03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343439', 'd31420a9-522b-d4ba-0000-000000000000', '\xc003'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3435', 'd31420a9-522b-d4ba-0000-000000000000', '\x2c'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343530', 'd31420a9-522b-d4ba-0000-000000000000', '\xc103'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343531', 'd31420a9-522b-d4ba-0000-000000000000', '\xc203'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343532', 'd31420a9-522b-d4ba-0000-000000000000', '\xc303'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343533', 'd31420a9-522b-d4ba-0000-000000000000', '\xc403'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343534', 'd31420a9-522b-d4ba-0000-000000000000', '\xc503'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343535', 'd31420a9-522b-d4ba-0000-000000000000', '\xc603'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343536', 'd31420a9-522b-d4ba-0000-000000000000', '\xc703'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343537', 'd31420a9-522b-d4ba-0000-000000000000', '\xc803'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343538', 'd31420a9-522b-d4ba-0000-000000000000', '\xc903'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343539', 'd31420a9-522b-d4ba-0000-000000000000', '\xca03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3436', 'd31420a9-522b-d4ba-0000-000000000000', '\x2d'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343630', 'd31420a9-522b-d4ba-0000-000000000000', '\xcb03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343631', 'd31420a9-522b-d4ba-0000-000000000000', '\xcc03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343632', 'd31420a9-522b-d4ba-0000-000000000000', '\xcd03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343633', 'd31420a9-522b-d4ba-0000-000000000000', '\xce03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343634', 'd31420a9-522b-d4ba-0000-000000000000', '\xcf03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343635', 'd31420a9-522b-d4ba-0000-000000000000', '\xd003'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343636', 'd31420a9-522b-d4ba-0000-000000000000', '\xd103'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343637', 'd31420a9-522b-d4ba-0000-000000000000', '\xd203'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343638', 'd31420a9-522b-d4ba-0000-000000000000', '\xd303'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343639', 'd31420a9-522b-d4ba-0000-000000000000', '\xd403'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3437', 'd31420a9-522b-d4ba-0000-000000000000', '\x2e'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343730', 'd31420a9-522b-d4ba-0000-000000000000', '\xd503');
INSERT INTO fenceflow.records VALUES
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343731', 'd31420a9-522b-d4ba-0000-000000000000', '\xd603'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343732', 'd31420a9-522b-d4ba-0000-000000000000', '\xd703'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343733', 'd31420a9-522b-d4ba-0000-000000000000', '\xd803'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343734', 'd31420a9-522b-d4ba-0000-000000000000', '\xd903'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343735', 'd31420a9-522b-d4ba-0000-000000000000', '\xda03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343736', 'd31420a9-522b-d4ba-0000-000000000000', '\xdb03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343737', 'd31420a9-522b-d4ba-0000-000000000000', '\xdc03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343738', 'd31420a9-522b-d4ba-0000-000000000000', '\xdd03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343739', 'd31420a9-522b-d4ba-0000-000000000000', '\xde03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3438', 'd31420a9-522b-d4ba-0000-000000000000', '\x2f'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343830', 'd31420a9-522b-d4ba-0000-000000000000', '\xdf03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343831', 'd31420a9-522b-d4ba-0000-000000000000', '\xe003'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343832', 'd31420a9-522b-d4ba-0000-000000000000', '\xe103'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343833', 'd31420a9-522b-d4ba-0000-000000000000', '\xe203'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343834', 'd31420a9-522b-d4ba-0000-000000000000', '\xe303'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343835', 'd31420a9-522b-d4ba-0000-000000000000', '\xe403'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343836', 'd31420a9-522b-d4ba-0000-000000000000', '\xe503'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343837', 'd31420a9-522b-d4ba-0000-000000000000', '\xe603'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343838', 'd31420a9-522b-d4ba-0000-000000000000', '\xe703'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343839', 'd31420a9-522b-d4ba-0000-000000000000', '\xe803'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3439', 'd31420a9-522b-d4ba-0000-000000000000', '\x30'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343930', 'd31420a9-522b-d4ba-0000-000000000000', '\xe903'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343931', 'd31420a9-522b-d4ba-0000-000000000000', '\xea03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343932', 'd31420a9-522b-d4ba-0000-000000000000', '\xeb03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343933', 'd31420a9-522b-d4ba-0000-000000000000', '\xec03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343934', 'd31420a9-522b-d4ba-0000-000000000000', '\xed03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343935', 'd31420a9-522b-d4ba-0000-000000000000', '\xee03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343936', 'd31420a9-522b-d4ba-0000-000000000000', '\xef03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343937', 'd31420a9-522b-d4ba-0000-000000000000', '\xf003'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343938', 'd31420a9-522b-d4ba-0000-000000000000', '\xf103'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e343939', 'd31420a9-522b-d4ba-0000-000000000000', '\xf203'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3530', 'd31420a9-522b-d4ba-0000-000000000000', '\x31'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3531', 'd31420a9-522b-d4ba-0000-000000000000', '\x32'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3532', 'd31420a9-522b-d4ba-0000-000000000000', '\x33'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3533', 'd31420a9-522b-d4ba-0000-000000000000', '\x34'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3534', 'd31420a9-522b-d4ba-0000-000000000000', '\x35'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3535', 'd31420a9-522b-d4ba-0000-000000000000', '\x36'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3536', 'd31420a9-522b-d4ba-0000-000000000000', '\x37'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3537', 'd31420a9-522b-d4ba-0000-000000000000', '\x38'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3538', 'd31420a9-522b-d4ba-0000-000000000000', '\x39'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3539', 'd31420a9-522b-d4ba-0000-000000000000', '\x3a'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3630', 'd31420a9-522b-d4ba-0000-000000000000', '\x3b'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3631', 'd31420a9-522b-d4ba-0000-000000000000', '\x3c'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3632', 'd31420a9-522b-d4ba-0000-000000000000', '\x3d'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3633', 'd31420a9-522b-d4ba-0000-000000000000', '\x3e'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3634', 'd31420a9-522b-d4ba-0000-000000000000', '\x3f'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3635', 'd31420a9-522b-d4ba-0000-000000000000', '\x40'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3636', 'd31420a9-522b-d4ba-0000-000000000000', '\x41'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3637', 'd31420a9-522b-d4ba-0000-000000000000', '\x42'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3638', 'd31420a9-522b-d4ba-0000-000000000000', '\x43'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3639', 'd31420a9-522b-d4ba-0000-000000000000', '\x44'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3730', 'd31420a9-522b-d4ba-0000-000000000000', '\x45'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3731', 'd31420a9-522b-d4ba-0000-000000000000', '\x46'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3732', 'd31420a9-522b-d4ba-0000-000000000000', '\x47'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3733', 'd31420a9-522b-d4ba-0000-000000000000', '\x48'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3734', 'd31420a9-522b-d4ba-0000-000000000000', '\x49'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3735', 'd31420a9-522b-d4ba-0000-000000000000', '\x4a'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3736', 'd31420a9-522b-d4ba-0000-000000000000', '\x4b'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3737', 'd31420a9-522b-d4ba-0000-000000000000', '\x4c'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3738', 'd31420a9-522b-d4ba-0000-000000000000', '\x4d'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3739', 'd31420a9-522b-d4ba-0000-000000000000', '\x4e'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3830', 'd31420a9-522b-d4ba-0000-000000000000', '\x4f'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3831', 'd31420a9-522b-d4ba-0000-000000000000', '\x50'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3832', 'd31420a9-522b-d4ba-0000-000000000000', '\x51'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3833', 'd31420a9-522b-d4ba-0000-000000000000', '\x52'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3834', 'd31420a9-522b-d4ba-0000-000000000000', '\x53'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3835', 'd31420a9-522b-d4ba-0000-000000000000', '\x54'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3836', 'd31420a9-522b-d4ba-0000-000000000000', '\x55'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3837', 'd31420a9-522b-d4ba-0000-000000000000', '\x56'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3838', 'd31420a9-522b-d4ba-0000-000000000000', '\x57'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3839', 'd31420a9-522b-d4ba-0000-000000000000', '\x58'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3930', 'd31420a9-522b-d4ba-0000-000000000000', '\x59'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3931', 'd31420a9-522b-d4ba-0000-000000000000', '\x5a'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3932', 'd31420a9-522b-d4ba-0000-000000000000', '\x5b'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3933', 'd31420a9-522b-d4ba-0000-000000000000', '\x5c'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3934', 'd31420a9-522b-d4ba-0000-000000000000', '\x5d'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3935', 'd31420a9-522b-d4ba-0000-000000000000', '\x5e'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3936', 'd31420a9-522b-d4ba-0000-000000000000', '\x5f'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3937', 'd31420a9-522b-d4ba-0000-000000000000', '\x60'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3938', 'd31420a9-522b-d4ba-0000-000000000000', '\x61'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e3939', 'd31420a9-522b-d4ba-0000-000000000000', '\x62'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf071000001f300000001', 'd31420a9-522b-d4ba-0000-000000000000', '\x646465666768696a6b6c6d6e6f707172737475767778797a7b7c7d7e7f80018101820183018401850186018701880189018a018b018c018d018e018f0190019101920193019401950196019701980199019a019b019c019d019e019f01a001a101a201a301a401a501a601a701a801a901aa01ab01ac01ad01ae01af01b001b101b201b301b401b501b601b701b801b901ba01bb01bc01bd01be01bf01c001c101c201c301c401c501c601c701'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf071000001f300000002', 'd31420a9-522b-d4ba-0000-000000000000', '\x64c801c901ca01cb01cc01cd01ce01cf01d001d101d201d301d401d501d601d701d801d901da01db01dc01dd01de01df01e001e101e201e301e401e501e601e701e801e901ea01eb01ec01ed01ee01ef01f001f101f201f301f401f501f601f701f801f901fa01fb01fc01fd01fe01ff0180028102820283028402850286028702880289028a028b028c028d028e028f0290029102920293029402950296029702980299029a029b029c029d029e029f02a002a102a202a302a402a502a602a702a802a902aa02ab02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf071000001f300000003', 'd31420a9-522b-d4ba-0000-000000000000', '\x64ac02ad02ae02af02b002b102b202b302b402b502b602b702b802b902ba02bb02bc02bd02be02bf02c002c102c202c302c402c502c602c702c802c902ca02cb02cc02cd02ce02cf02d002d102d202d302d402d502d602d702d802d902da02db02dc02dd02de02df02e002e102e202e302e402e502e602e702e802e902ea02eb02ec02ed02ee02ef02f002f102f202f302f402f502f602f702f802f902fa02fb02fc02fd02fe02ff0280038103820383038403850386038703880389038a038b038c038d038e038f03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf071000001f300000004', 'd31420a9-522b-d4ba-0000-000000000000', '\x6390039103920393039403950396039703980399039a039b039c039d039e039f03a003a103a203a303a403a503a603a703a803a903aa03ab03ac03ad03ae03af03b003b103b203b303b403b503b603b703b803b903ba03bb03bc03bd03be03bf03c003c103c203c303c403c503c603c703c803c903ca03cb03cc03cd03ce03cf03d003d103d203d303d403d503d603d703d803d903da03db03dc03dd03de03df03e003e103e203e303e403e503e603e703e803e903ea03eb03ec03ed03ee03ef03f003f103f203'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf07200000000', 'd31420a9-522b-d4ba-0000-000000000000', '\xf40301b8dac5b42870368d955651a73e81e70131016a00027b7d0001b8dac5b42870368d9556529a3b43300132016a00027b7d0001b8dac5b42870368d955652cbc521f00133016a00027b7d0001b8dac5b42870368d9556531aa9454c0134016a00027b7d0001b8dac5b42870368d955653904c73530135016a00027b7d0001b8dac5b42870368d955654087812750136016a00027b7d0001b8dac5b42870368d955654a01cee660137016a00027b7d0001b8dac5b42870368d955654b013e4870138016a00027b7d0001b8dac5b42870368d955655248c3b490139016a00027b7d0001b8dac5b42870368d9556552d7ea16d023130016a00027b7d0001b8dac5b42870368d955655ad55dc11023131016a00027b7d0001b8dac5b42870368d9556563ffe4714023132016a00027b7d0001b8dac5b42870368d9556572fd0c8d9023133016a00027b7d0001b8dac5b42870368d95565787293414023134016a00027b7d0001b8dac5b42870368d955658065ec9bf023135016a00027b7d0001b8dac5b42870368d955658fdc834cb023136016a00027b7d0001b8dac5b42870368d9556599fde49a2023137016a00027b7d0001b8dac5b42870368d95565a2ca29027023138016a00027b7d0001b8dac5b42870368d95565b029cdf6a023139016a00027b7d0001b8dac5b42870368d95565b2029db3f023230016a00027b7d0001b8dac5b42870368d95565b6ab4005e023231016a00027b7d0001b8dac5b42870368d95565c3fdc6907023232016a00027b7d0001b8dac5b42870368d95565d30b1f0ce023233016a00027b7d0001b8dac5b42870368d95565d968802f4023234016a00027b7d0001b8dac5b42870368d95565d97b12526023235016a00027b7d0001b8dac5b42870368d95565e76918773023236016a00027b7d0001b8dac5b42870368d95565f5a853a95023237016a00027b7d0001b8dac5b42870368d95565fc731a1bd023238016a00027b7d0001b8dac5b42870368d95566052bbae71023239016a00027b7d0001b8dac5b42870368d95566127faabe2023330016a00027b7d0001b8dac5b42870368d955661e1217087023331016a00027b7d0001b8dac5b42870368d955662130c84a3023332016a00027b7d0001b8dac5b42870368d955662a61fc620023333016a00027b7d0001b8dac5b42870368d955663636152e9023334016a00027b7d0001b8dac5b42870368d95566399755197023335016a00027b7d0001b8dac5b42870368d9556642256ee6e023336016a00027b7d0001b8dac5b42870368d9556650ab3d6a6023337016a00027b7d0001b8dac5b42870368d955665d95c2944023338016a00027b7d0001b8dac5b42870368d955666061cd41a023339016a00027b7d0001b8dac5b42870368d9556667d9778a3023430016a00027b7d0001b8dac5b42870368d9556674fda2e77023431016a00027b7d0001b8dac5b42870368d955667d8b29cf8023432016a00027b7d0001b8dac5b42870368d95566852fa4f67023433016a00027b7d0001b8dac5b42870368d9556692e17ab57023434016a00027b7d0001b8dac5b42870368d9556699d06c8f4023435016a00027b7d0001b8dac5b42870368d95566a0c708925023436016a00027b7d0001b8dac5b42870368d95566a9130075e023437016a00027b7d0001b8dac5b42870368d95566aa9897bae023438016a00027b7d0001b8dac5b42870368d95566ae214d600023439016a00027b7d0001b8dac5b42870368d95566b9033c298023530016a00027b7d0001b8dac5b42870368d95566c8fb38e94023531016a00027b7d0001b8dac5b42870368d95566ca0f69d96023532016a00027b7d0001b8dac5b42870368d95566cfe7df6fa023533016a00027b7d0001b8dac5b42870368d95566d9a7de407023534016a00027b7d0001b8dac5b42870368d95566e5952edd8023535016a00027b7d0001b8dac5b42870368d95566f44ec16a8023536016a00027b7d0001b8dac5b42870368d95567025f0be60023537016a00027b7d0001b8dac5b42870368d955670b1dabf4f023538016a00027b7d0001b8dac5b42870368d955670dabe398d023539016a00027b7d0001b8dac5b42870368d955671a2b4d882023630016a00027b7d0001b8dac5b42870368d955671ca485e16023631016a00027b7d0001b8dac5b42870368d955672083a5651023632016a00027b7d0001b8dac5b42870368d955672fc46b95b023633016a00027b7d0001b8dac5b42870368d95567380e1041c023634016a00027b7d0001b8dac5b42870368d9556745c4bffdf023635016a00027b7d0001b8dac5b42870368d95567557ad5e49023636016a00027b7d0001b8dac5b42870368d9556756bac3d27023637016a00027b7d0001b8dac5b42870368d955675add1f51b023638016a00027b7d0001b8dac5b42870368d9556767f03de66023639016a00027b7d0001b8dac5b42870368d9556770c0293f9023730016a00027b7d0001b8dac5b42870368d955677cb20c3fe023731016a00027b7d0001b8dac5b42870368d955678286d6e43023732016a00027b7d0001b8dac5b42870368d955678f7fbd77e023733016a00027b7d0001b8dac5b42870368d955679026cfd6b023734016a00027b7d0001b8dac5b42870368d95567991749d31023735016a00027b7d0001b8dac5b42870368d95567a4404f90a023736016a00027b7d0001b8dac5b42870368d95567a737a01da023737016a00027b7d0001b8dac5b42870368d95567a9a611581023738016a00027b7d0001b8dac5b42870368d95567ad636dc1d023739016a00027b7d0001b8dac5b42870368d95567bc2d19b89023830016a00027b7d0001b8dac5b42870368d95567c9bb018c5023831016a00027b7d0001b8dac5b42870368d95567ce6cd53b3023832016a00027b7d0001b8dac5b42870368d95567db159dadf023833016a00027b7d0001b8dac5b42870368d95567e7e5f0a38023834016a00027b7d0001b8dac5b42870368d95567ec6a73e2a023835016a00027b7d0001b8dac5b42870368d95567f19ea0f83023836016a00027b7d0001b8dac5b42870368d95567f67ac3350023837016a00027b7d0001b8dac5b42870368d9556802bdc3fa5023838016a00027b7d0001b8dac5b42870368d9556806760ee7e023839016a00027b7d0001b8dac5b42870368d9556811e5cd216023930016a00027b7d0001b8dac5b42870368d95568143371ac9023931016a00027b7d0001b8dac5b42870368d9556821572aaa7023932016a00027b7d0001b8dac5b42870368d95568299b89aeb023933016a00027b7d0001b8dac5b42870368d9556833c43202b023934016a00027b7d0001b8dac5b42870368d955684074602a9023935016a00027b7d0001b8dac5b42870368d9556840ebb5516023936016a00027b7d0001b8dac5b42870368d9556843cffb242023937016a00027b7d0001b8dac5b42870368d95568449658f56023938016a00027b7d0001b8dac5b42870368d95568524fc0c29023939016a00027b7d0001b8dac5b42870368d955685bc2a223d03313030016a00027b7d0001b8dac5b42870368d9556863eb7580003313031016a00027b7d0001b8dac5b42870368d95568713e2d68603313032016a00027b7d0001b8dac5b42870368d9556880ac1b67b03313033016a00027b7d0001b8dac5b42870368d95568861cb8c6303313034016a00027b7d0001b8dac5b42870368d95568946a238f203313035016a00027b7d0001b8dac5b42870368d95568a2b9c446f03313036016a00027b7d0001b8dac5b42870368d95568a95f2b9f903313037016a00027b7d0001b8dac5b42870368d95568b5426057203313038016a00027b7d0001b8dac5b42870368d95568beb23c7b603313039016a00027b7d0001b8dac5b42870368d95568c6894eb9f03313130016a00027b7d0001b8dac5b42870368d95568cecc3d2b203313131016a00027b7d0001b8dac5b42870368d95568da32235f403313132016a00027b7d0001b8dac5b42870368d95568e2752d77303313133016a00027b7d0001b8dac5b42870368d95568ebfa3ef1203313134016a00027b7d0001b8dac5b42870368d95568fa983185203313135016a00027b7d0001b8dac5b42870368d95568fba2fd0fb03313136016a00027b7d0001b8dac5b42870368d95568fd8d4ebab03313137016a00027b7d0001b8dac5b42870368d95568ff857cd4703313138016a00027b7d0001b8dac5b42870368d955690df3da6ef03313139016a00027b7d0001b8dac5b42870368d955691b0441cce03313230016a00027b7d0001b8dac5b42870368d95569225c26cf803313231016a00027b7d0001b8dac5b42870368d955692bd9510cc03313232016a00027b7d0001b8dac5b42870368d9556936eb7c28103313233016a00027b7d0001b8dac5b42870368d955694290847d603313234016a00027b7d0001b8dac5b42870368d95569501a78e7f03313235016a00027b7d0001b8dac5b42870368d955695d25d961c03313236016a00027b7d0001b8dac5b42870368d9556965362cb8f03313237016a00027b7d0001b8dac5b42870368d955696ba40c78003313238016a00027b7d0001b8dac5b42870368d955696d4702a1703313239016a00027b7d0001b8dac5b42870368d9556975b4ac13e03313330016a00027b7d0001b8dac5b42870368d955697b1abbd7a03313331016a00027b7d0001b8dac5b42870368d95569866396f7003313332016a00027b7d0001b8dac5b42870368d9556993ccc6fbe03313333016a00027b7d0001b8dac5b42870368d9556998d546c6c03313334016a00027b7d0001b8dac5b42870368d955699cb70944103313335016a00027b7d0001b8dac5b42870368d95569a436be36e03313336016a00027b7d0001b8dac5b42870368d95569b373257ee03313337016a00027b7d0001b8dac5b42870368d95569bb28a0b0803313338016a00027b7d0001b8dac5b42870368d95569bda92729703313339016a00027b7d0001b8dac5b42870368d95569c7f928ae303313430016a00027b7d0001b8dac5b42870368d95569c8b7fa9ae03313431016a00027b7d0001b8dac5b42870368d95569d421210f503313432016a00027b7d0001b8dac5b42870368d95569dfa9cd3a303313433016a00027b7d0001b8dac5b42870368d95569e4c7dba2403313434016a00027b7d0001b8dac5b42870368d95569e9f379ff603313435016a00027b7d0001b8dac5b42870368d95569f712fb0bb03313436016a00027b7d0001b8dac5b42870368d9556a03c28bb7d03313437016a00027b7d0001b8dac5b42870368d9556a07790771e03313438016a00027b7d0001b8dac5b42870368d9556a0b3868a4003313439016a00027b7d0001b8dac5b42870368d9556a18fb63c9c03313530016a00027b7d0001b8dac5b42870368d9556a204f8e1af03313531016a00027b7d0001b8dac5b42870368d9556a22ed1592d03313532016a00027b7d0001b8dac5b42870368d9556a3134a124f03313533016a00027b7d0001b8dac5b42870368d9556a3ec093a3703313534016a00027b7d0001b8dac5b42870368d9556a3f17a5ad903313535016a00027b7d0001b8dac5b42870368d9556a40a51098b03313536016a00027b7d0001b8dac5b42870368d9556a48b7475b303313537016a00027b7d0001b8dac5b42870368d9556a4d3d18a2603313538016a00027b7d0001b8dac5b42870368d9556a5b4cfd05403313539016a00027b7d0001b8dac5b42870368d9556a5eb625e6003313630016a00027b7d0001b8dac5b42870368d9556a6dc42d6d003313631016a00027b7d0001b8dac5b42870368d9556a77954b7d103313632016a00027b7d0001b8dac5b42870368d9556a80e0b6ea803313633016a00027b7d0001b8dac5b42870368d9556a89eea4fea03313634016a00027b7d0001b8dac5b42870368d9556a8d59f021803313635016a00027b7d0001b8dac5b42870368d9556a9c670a96f03313636016a00027b7d0001b8dac5b42870368d9556a9d1bbcc1503313637016a00027b7d0001b8dac5b42870368d9556aa9e8c489403313638016a00027b7d0001b8dac5b42870368d9556aad157cbb203313639016a00027b7d0001b8dac5b42870368d9556ab9a8948a903313730016a00027b7d0001b8dac5b42870368d9556abfa9b209a03313731016a00027b7d0001b8dac5b42870368d9556ac292ec8bd03313732016a00027b7d0001b8dac5b42870368d9556acc2a7139103313733016a00027b7d0001b8dac5b42870368d9556adc27c7a6a03313734016a00027b7d0001b8dac5b42870368d9556add2452cf203313735016a00027b7d0001b8dac5b42870368d9556ae34f391e803313736016a00027b7d0001b8dac5b42870368d9556ae7dea671e03313737016a00027b7d0001b8dac5b42870368d9556af43bfb34103313738016a00027b7d0001b8dac5b42870368d9556afb748d4c903313739016a00027b7d0001b8dac5b42870368d9556afdb794b6f03313830016a00027b7d0001b8dac5b42870368d9556b03e24e79103313831016a00027b7d0001b8dac5b42870368d9556b0659aa87c03313832016a00027b7d0001b8dac5b42870368d9556b0ba0928ef03313833016a00027b7d0001b8dac5b42870368d9556b0f529b1ab03313834016a00027b7d0001b8dac5b42870368d9556b1b503bca303313835016a00027b7d0001b8dac5b42870368d9556b1e9b78e1c03313836016a00027b7d0001b8dac5b42870368d9556b2111b086c03313837016a00027b7d0001b8dac5b42870368d9556b25d191ab603313838016a00027b7d0001b8dac5b42870368d9556b357ef021f03313839016a00027b7d0001b8dac5b42870368d9556b3657b5e5703313930016a00027b7d0001b8dac5b42870368d9556b446f4657d03313931016a00027b7d0001b8dac5b42870368d9556b4f8be456503313932016a00027b7d0001b8dac5b42870368d9556b5f463a30a03313933016a00027b7d0001b8dac5b42870368d9556b6d1070e4b03313934016a00027b7d0001b8dac5b42870368d9556b74dbc880003313935016a00027b7d0001b8dac5b42870368d9556b7df7b472003313936016a00027b7d0001b8dac5b42870368d9556b867bda38c03313937016a00027b7d0001b8dac5b42870368d9556b8c8be9c3903313938016a00027b7d0001b8dac5b42870368d9556b9a05924c203313939016a00027b7d0001b8dac5b42870368d9556ba364e5c4f03323030016a00027b7d0001b8dac5b42870368d9556bb04a20c3f03323031016a00027b7d0001b8dac5b42870368d9556bb731911ce03323032016a00027b7d0001b8dac5b42870368d9556bc5554803403323033016a00027b7d0001b8dac5b42870368d9556bc9d8d146803323034016a00027b7d0001b8dac5b42870368d9556bcc044644803323035016a00027b7d0001b8dac5b42870368d9556bd7683aafb03323036016a00027b7d0001b8dac5b42870368d9556be6978bab403323037016a00027b7d0001b8dac5b42870368d9556bed95bb0a003323038016a00027b7d0001b8dac5b42870368d9556bfb8df588b03323039016a00027b7d0001b8dac5b42870368d9556bff47ef9f303323130016a00027b7d0001b8dac5b42870368d9556c09f79b92803323131016a00027b7d0001b8dac5b42870368d9556c0d42fe10c03323132016a00027b7d0001b8dac5b42870368d9556c0e1ff518903323133016a00027b7d0001b8dac5b42870368d9556c19f29c4e203323134016a00027b7d0001b8dac5b42870368d9556c1c6975ef003323135016a00027b7d0001b8dac5b42870368d9556c1cc0cdde003323136016a00027b7d0001b8dac5b42870368d9556c2ade8862003323137016a00027b7d0001b8dac5b42870368d9556c3aaa7922a03323138016a00027b7d0001b8dac5b42870368d9556c42ee42d0903323139016a00027b7d0001b8dac5b42870368d9556c44d37268703323230016a00027b7d0001b8dac5b42870368d9556c539bd2cb503323231016a00027b7d0001b8dac5b42870368d9556c5bea5468103323232016a00027b7d0001b8dac5b42870368d9556c67644ef8d03323233016a00027b7d0001b8dac5b42870368d9556c67b8743c003323234016a00027b7d0001b8dac5b42870368d9556c72d45122f03323235016a00027b7d0001b8dac5b42870368d9556c7c411278f03323236016a00027b7d0001b8dac5b42870368d9556c8a1d2f92b03323237016a00027b7d0001b8dac5b42870368d9556c8b3ef817f03323238016a00027b7d0001b8dac5b42870368d9556c96dcac86103323239016a00027b7d0001b8dac5b42870368d9556ca577f30ab03323330016a00027b7d0001b8dac5b42870368d9556cb38b0eaee03323331016a00027b7d0001b8dac5b42870368d9556cb87d1dc7803323332016a00027b7d0001b8dac5b42870368d9556cbd252993f03323333016a00027b7d0001b8dac5b42870368d9556ccc6bb6b6c03323334016a00027b7d0001b8dac5b42870368d9556ccee3d9a7803323335016a00027b7d0001b8dac5b42870368d9556cd7df9c94a03323336016a00027b7d0001b8dac5b42870368d9556ce50883c9f03323337016a00027b7d0001b8dac5b42870368d9556cf30875d0c03323338016a00027b7d0001b8dac5b42870368d9556cf386991e503323339016a00027b7d0001b8dac5b42870368d9556cfab69b7e203323430016a00027b7d0001b8dac5b42870368d9556d0ab3aeb8903323431016a00027b7d0001b8dac5b42870368d9556d0ddcda30603323432016a00027b7d0001b8dac5b42870368d9556d10635bc1003323433016a00027b7d0001b8dac5b42870368d9556d159e81e1503323434016a00027b7d0001b8dac5b42870368d9556d2442d89ce03323435016a00027b7d0001b8dac5b42870368d9556d31d136e9003323436016a00027b7d0001b8dac5b42870368d9556d36d94de6003323437016a00027b7d0001b8dac5b42870368d9556d412a3739303323438016a00027b7d0001b8dac5b42870368d9556d4fd31e9f503323439016a00027b7d0001b8dac5b42870368d9556d541f5c27703323530016a00027b7d0001b8dac5b42870368d9556d5e6189add03323531016a00027b7d0001b8dac5b42870368d9556d66089145203323532016a00027b7d0001b8dac5b42870368d9556d75239b49503323533016a00027b7d0001b8dac5b42870368d9556d831fa5efe03323534016a00027b7d0001b8dac5b42870368d9556d875a5787103323535016a00027b7d0001b8dac5b42870368d9556d8b3f7310e03323536016a00027b7d0001b8dac5b42870368d9556d92561da4503323537016a00027b7d0001b8dac5b42870368d9556da0deca35203323538016a00027b7d0001b8dac5b42870368d9556db0dbf31cf03323539016a00027b7d0001b8dac5b42870368d9556db35cc269203323630016a00027b7d0001b8dac5b42870368d9556dc11056e5f03323631016a00027b7d0001b8dac5b42870368d9556dcb04c1d1403323632016a00027b7d0001b8dac5b42870368d9556dd2d438bb203323633016a00027b7d0001b8dac5b42870368d9556dd856cff4703323634016a00027b7d0001b8dac5b42870368d9556de0f6c7e6b03323635016a00027b7d0001b8dac5b42870368d9556de5555369903323636016a00027b7d0001b8dac5b42870368d9556de8ad0c7c003323637016a00027b7d0001b8dac5b42870368d9556de8af30a9303323638016a00027b7d0001b8dac5b42870368d9556df49e42ebc03323639016a00027b7d0001b8dac5b42870368d9556dfed711cb103323730016a00027b7d0001b8dac5b42870368d9556e0d60f21e303323731016a00027b7d0001b8dac5b42870368d9556e1a6bda56d03323732016a00027b7d0001b8dac5b42870368d9556e2630bdef903323733016a00027b7d0001b8dac5b42870368d9556e2a3bda94c03323734016a00027b7d0001b8dac5b42870368d9556e37380865503323735016a00027b7d0001b8dac5b42870368d9556e408842a9e03323736016a00027b7d0001b8dac5b42870368d9556e48470f22c03323737016a00027b7d0001b8dac5b42870368d9556e4b0e5b41e03323738016a00027b7d0001b8dac5b42870368d9556e4d49ee90f03323739016a00027b7d0001b8dac5b42870368d9556e568a933f203323830016a00027b7d0001b8dac5b42870368d9556e5d066036f03323831016a00027b7d0001b8dac5b42870368d9556e670945ad703323832016a00027b7d0001b8dac5b42870368d9556e6ae5784b303323833016a00027b7d0001b8dac5b42870368d9556e702be0acb03323834016a00027b7d0001b8dac5b42870368d9556e7f08a733503323835016a00027b7d0001b8dac5b42870368d9556e82d3c814003323836016a00027b7d0001b8dac5b42870368d9556e92284b51103323837016a00027b7d0001b8dac5b42870368d9556e99a5088f403323838016a00027b7d0001b8dac5b42870368d9556ea6f4f90b503323839016a00027b7d0001b8dac5b42870368d9556eb0d60509c03323930016a00027b7d0001b8dac5b42870368d9556eb5861ed0503323931016a00027b7d0001b8dac5b42870368d9556ebe6eb642d03323932016a00027b7d0001b8dac5b42870368d9556ece2f31efb03323933016a00027b7d0001b8dac5b42870368d9556ed4fda3bb803323934016a00027b7d0001b8dac5b42870368d9556ee0fe0097903323935016a00027b7d0001b8dac5b42870368d9556ee14ca54e603323936016a00027b7d0001b8dac5b42870368d9556ee25f1033003323937016a00027b7d0001b8dac5b42870368d9556ef2345439a03323938016a00027b7d0001b8dac5b42870368d9556efe33ce45e03323939016a00027b7d0001b8dac5b42870368d9556f0415c068703333030016a00027b7d0001b8dac5b42870368d9556f0c6e6542803333031016a00027b7d0001b8dac5b42870368d9556f0ecd929df03333032016a00027b7d0001b8dac5b42870368d9556f1d54ce40803333033016a00027b7d0001b8dac5b42870368d9556f28521d32c03333034016a00027b7d0001b8dac5b42870368d9556f2ef785e6a03333035016a00027b7d0001b8dac5b42870368d9556f34434859303333036016a00027b7d0001b8dac5b42870368d9556f41ac7bc2603333037016a00027b7d0001b8dac5b42870368d9556f4933c325803333038016a00027b7d0001b8dac5b42870368d9556f54a14540903333039016a00027b7d0001b8dac5b42870368d9556f6048f218003333130016a00027b7d0001b8dac5b42870368d9556f62676489803333131016a00027b7d0001b8dac5b42870368d9556f69bb20de103333132016a00027b7d0001b8dac5b42870368d9556f6d76253e303333133016a00027b7d0001b8dac5b42870368d9556f7b57dc0c903333134016a00027b7d0001b8dac5b42870368d9556f7c0306fad03333135016a00027b7d0001b8dac5b42870368d9556f8a493420403333136016a00027b7d0001b8dac5b42870368d9556f95142a13f03333137016a00027b7d0001b8dac5b42870368d9556f9d0d71c5103333138016a00027b7d0001b8dac5b42870368d9556fa993e9b2903333139016a00027b7d0001b8dac5b42870368d9556faa29fef1503333230016a00027b7d0001b8dac5b42870368d9556fb0061ef2d03333231016a00027b7d0001b8dac5b42870368d9556fb74a6b7eb03333232016a00027b7d0001b8dac5b42870368d9556fbdee85e1603333233016a00027b7d0001b8dac5b42870368d9556fbea8c9f9203333234016a00027b7d0001b8dac5b42870368d9556fc289330d203333235016a00027b7d0001b8dac5b42870368d9556fc58e189cb03333236016a00027b7d0001b8dac5b42870368d9556fcce73eec603333237016a00027b7d0001b8dac5b42870368d9556fd28536b0a03333238016a00027b7d0001b8dac5b42870368d9556fdd1d4e3d003333239016a00027b7d0001b8dac5b42870368d9556fdfacdebed03333330016a00027b7d0001b8dac5b42870368d9556feacc0619d03333331016a00027b7d0001b8dac5b42870368d9556ff144e3b8103333332016a00027b7d0001b8dac5b42870368d9556ffba9f7fe203333333016a00027b7d0001b8dac5b42870368d9557009c286af903333334016a00027b7d0001b8dac5b42870368d9557014e208fe003333335016a00027b7d0001b8dac5b42870368d955701c9b4d7eb03333336016a00027b7d0001b8dac5b42870368d9557025f64142603333337016a00027b7d0001b8dac5b42870368d9557029ae3057a03333338016a00027b7d0001b8dac5b42870368d9557030434798003333339016a00027b7d0001b8dac5b42870368d95570375ebdace03333430016a00027b7d0001b8dac5b42870368d955703ec3c324103333431016a00027b7d0001b8dac5b42870368d95570453b2727f03333432016a00027b7d0001b8dac5b42870368d9557047edc856603333433016a00027b7d0001b8dac5b42870368d9557051d6ecd5e03333434016a00027b7d0001b8dac5b42870368d95570615aa1b3103333435016a00027b7d0001b8dac5b42870368d955706d3ba656b03333436016a00027b7d0001b8dac5b42870368d95570703c37e8f03333437016a00027b7d0001b8dac5b42870368d955707860cfdfb03333438016a00027b7d0001b8dac5b42870368d955707d0d4467b03333439016a00027b7d0001b8dac5b42870368d955708b226400703333530016a00027b7d0001b8dac5b42870368d955709b0b6917003333531016a00027b7d0001b8dac5b42870368d955709e3aa7e6303333532016a00027b7d0001b8dac5b42870368d95570ac21153e903333533016a00027b7d0001b8dac5b42870368d95570af359363803333534016a00027b7d0001b8dac5b42870368d95570b9941617203333535016a00027b7d0001b8dac5b42870368d95570c189f3f7d03333536016a00027b7d0001b8dac5b42870368d95570c92fc325303333537016a00027b7d0001b8dac5b42870368d95570cc087855b03333538016a00027b7d0001b8dac5b42870368d95570d792fe85603333539016a00027b7d0001b8dac5b42870368d95570dfb0b550903333630016a00027b7d0001b8dac5b42870368d95570e993834b303333631016a00027b7d0001b8dac5b42870368d95570f7f947de003333632016a00027b7d0001b8dac5b42870368d9557106084eac503333633016a00027b7d0001b8dac5b42870368d955710c3732dae03333634016a00027b7d0001b8dac5b42870368d955711c1f2364603333635016a00027b7d0001b8dac5b42870368d955712aebb233b03333636016a00027b7d0001b8dac5b42870368d955712d51cd02603333637016a00027b7d0001b8dac5b42870368d955713aa1e759c03333638016a00027b7d0001b8dac5b42870368d95571486ba266203333639016a00027b7d0001b8dac5b42870368d955714af43acfa03333730016a00027b7d0001b8dac5b42870368d9557154a29afbb03333731016a00027b7d0001b8dac5b42870368d955716358568a803333732016a00027b7d0001b8dac5b42870368d955716a8fd058f03333733016a00027b7d0001b8dac5b42870368d955716d28b77c603333734016a00027b7d0001b8dac5b42870368d95571736e274dd03333735016a00027b7d0001b8dac5b42870368d955717c9a9ea5e03333736016a00027b7d0001b8dac5b42870368d9557188d73eddf03333737016a00027b7d0001b8dac5b42870368d95571947cb8e8c03333738016a00027b7d0001b8dac5b42870368d95571a1dd1337503333739016a00027b7d0001b8dac5b42870368d95571b02a6ec9203333830016a00027b7d0001b8dac5b42870368d95571bba1dc59103333831016a00027b7d0001b8dac5b42870368d95571cad043da903333832016a00027b7d0001b8dac5b42870368d95571da735680303333833016a00027b7d0001b8dac5b42870368d95571e7e38d35303333834016a00027b7d0001b8dac5b42870368d95571edc26beae03333835016a00027b7d0001b8dac5b42870368d95571f216c7d9603333836016a00027b7d0001b8dac5b42870368d95571faab4107003333837016a00027b7d0001b8dac5b42870368d9557205078deb103333838016a00027b7d0001b8dac5b42870368d95572129c8b51003333839016a00027b7d0001b8dac5b42870368d955721c8adbdb403333930016a00027b7d0001b8dac5b42870368d9557228812724b03333931016a00027b7d0001b8dac5b42870368d955722911f4a8503333932016a00027b7d0001b8dac5b42870368d9557231a910a7303333933016a00027b7d0001b8dac5b42870368d955723ebbdf32603333934016a00027b7d0001b8dac5b42870368d9557245d335f7203333935016a00027b7d0001b8dac5b42870368d955724b1b3984303333936016a00027b7d0001b8dac5b42870368d955725506e645203333937016a00027b7d0001b8dac5b42870368d9557263a1bb7a303333938016a00027b7d0001b8dac5b42870368d95572685259c4f03333939016a00027b7d0001b8dac5b42870368d95572762c5e29b03343030016a00027b7d0001b8dac5b42870368d9557284f13375103343031016a00027b7d0001b8dac5b42870368d9557285ad748ad03343032016a00027b7d0001b8dac5b42870368d9557291711bc3703343033016a00027b7d0001b8dac5b42870368d955729bac1b0a703343034016a00027b7d0001b8dac5b42870368d95572a39fca0b103343035016a00027b7d0001b8dac5b42870368d95572af0b2eaf003343036016a00027b7d0001b8dac5b42870368d95572b123dd63003343037016a00027b7d0001b8dac5b42870368d95572be4d425e603343038016a00027b7d0001b8dac5b42870368d95572c3bced21603343039016a00027b7d0001b8dac5b42870368d95572d0aa5f19903343130016a00027b7d0001b8dac5b42870368d95572d239c98ad03343131016a00027b7d0001b8dac5b42870368d95572d6f501fd203343132016a00027b7d0001b8dac5b42870368d95572e29cec8a403343133016a00027b7d0001b8dac5b42870368d95572f22340bce03343134016a00027b7d0001b8dac5b42870368d9557300ef05bcb03343135016a00027b7d0001b8dac5b42870368d95573088bef6fe03343136016a00027b7d0001b8dac5b42870368d955731816453be03343137016a00027b7d0001b8dac5b42870368d955731c63fe80d03343138016a00027b7d0001b8dac5b42870368d9557321ed3000803343139016a00027b7d0001b8dac5b42870368d95573220adfbb203343230016a00027b7d0001b8dac5b42870368d955732f7764c1203343231016a00027b7d0001b8dac5b42870368d9557338dee2d8303343232016a00027b7d0001b8dac5b42870368d95573395ccf6fa03343233016a00027b7d0001b8dac5b42870368d955734299dfa0503343234016a00027b7d0001b8dac5b42870368d955734c542796803343235016a00027b7d0001b8dac5b42870368d9557354159259403343236016a00027b7d0001b8dac5b42870368d955735ca0ab2be03343237016a00027b7d0001b8dac5b42870368d95573639a5740e03343238016a00027b7d0001b8dac5b42870368d955736e7e3932e03343239016a00027b7d0001b8dac5b42870368d955737b7a0959503343330016a00027b7d0001b8dac5b42870368d95573833c31f0f03343331016a00027b7d0001b8dac5b42870368d9557384d1fd44103343332016a00027b7d0001b8dac5b42870368d95573914f69d4503343333016a00027b7d0001b8dac5b42870368d955739943bfb6f03343334016a00027b7d0001b8dac5b42870368d95573a27f9688403343335016a00027b7d0001b8dac5b42870368d95573a9fac5fec03343336016a00027b7d0001b8dac5b42870368d95573add5694b903343337016a00027b7d0001b8dac5b42870368d95573b981b27b203343338016a00027b7d0001b8dac5b42870368d95573c05c1daa603343339016a00027b7d0001b8dac5b42870368d95573cf266cac703343430016a00027b7d0001b8dac5b42870368d95573dc6cf1c9003343431016a00027b7d0001b8dac5b42870368d95573e295ba3ed03343432016a00027b7d0001b8dac5b42870368d95573ed38c74c003343433016a00027b7d0001b8dac5b42870368d95573f7a1b3ca903343434016a00027b7d0001b8dac5b42870368d9557406105066a03343435016a00027b7d0001b8dac5b42870368d955740f2a079c103343436016a00027b7d0001b8dac5b42870368d95574110dd9bc603343437016a00027b7d0001b8dac5b42870368d95574119884e5d03343438016a00027b7d0001b8dac5b42870368d955741a89d170b03343439016a00027b7d0001b8dac5b42870368d955741ee06d18903343530016a00027b7d0001b8dac5b42870368d95574266fefb0103343531016a00027b7d0001b8dac5b42870368d9557427d2512a003343532016a00027b7d0001b8dac5b42870368d95574328ef70ea03343533016a00027b7d0001b8dac5b42870368d95574371c8626303343534016a00027b7d0001b8dac5b42870368d9557444928664303343535016a00027b7d0001b8dac5b42870368d9557449ee29d1803343536016a00027b7d0001b8dac5b42870368d9557454021941803343537016a00027b7d0001b8dac5b42870368d955745ffc2148d03343538016a00027b7d0001b8dac5b42870368d95574667cfb1cf03343539016a00027b7d0001b8dac5b42870368d955746ccb6d2fa03343630016a00027b7d0001b8dac5b42870368d955747aa7f023c03343631016a00027b7d0001b8dac5b42870368d955747bc85d7f903343632016a00027b7d0001b8dac5b42870368d9557486738cc0003343633016a00027b7d0001b8dac5b42870368d9557496445870703343634016a00027b7d0001b8dac5b42870368d955749fd96b91f03343635016a00027b7d0001b8dac5b42870368d95574a78c9b2b003343636016a00027b7d0001b8dac5b42870368d95574aaf42b3b403343637016a00027b7d0001b8dac5b42870368d95574ae25ad36503343638016a00027b7d0001b8dac5b42870368d95574bd8fcf97103343639016a00027b7d0001b8dac5b42870368d95574c8164c4b303343730016a00027b7d0001b8dac5b42870368d95574d3a220c6703343731016a00027b7d0001b8dac5b42870368d95574dce56ed5903343732016a00027b7d0001b8dac5b42870368d95574e15fd92c703343733016a00027b7d0001b8dac5b42870368d95574ecc9079e103343734016a00027b7d0001b8dac5b42870368d95574efc3dd45f03343735016a00027b7d0001b8dac5b42870368d95574f463bb87303343736016a00027b7d0001b8dac5b42870368d95575027a61aa603343737016a00027b7d0001b8dac5b42870368d9557509fc54e6103343738016a00027b7d0001b8dac5b42870368d955750a157b23a03343739016a00027b7d0001b8dac5b42870368d955750d5e8be6203343830016a00027b7d0001b8dac5b42870368d955751310d4d1b03343831016a00027b7d0001b8dac5b42870368d955751a89c5d0703343832016a00027b7d0001b8dac5b42870368d9557524e1e584703343833016a00027b7d0001b8dac5b42870368d955753285f7ab903343834016a00027b7d0001b8dac5b42870368d95575420532ce503343835016a00027b7d0001b8dac5b42870368d955754d705327b03343836016a00027b7d0001b8dac5b42870368d955754dc63716a03343837016a00027b7d0001b8dac5b42870368d955754ea6fa09603343838016a00027b7d0001b8dac5b42870368d955754f23d3e0c03343839016a00027b7d0001b8dac5b42870368d955755ac2f989403343930016a00027b7d0001b8dac5b42870368d955756aa76d82a03343931016a00027b7d0001b8dac5b42870368d9557578ba3680b03343932016a00027b7d0001b8dac5b42870368d9557586aac4c5c03343933016a00027b7d0001b8dac5b42870368d955758903c967103343934016a00027b7d0001b8dac5b42870368d955758a4e3f69103343935016a00027b7d0001b8dac5b42870368d955759518379cb03343936016a00027b7d0001b8dac5b42870368d955759fd1b538703343937016a00027b7d0001b8dac5b42870368d95575ae1b87e2f03343938016a00027b7d0001b8dac5b42870368d95575b5a492ebc03343939016a00027b7d0001b8dac5b42870368d95575c542223a90130016a01027b7d00'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06d000001f4', 'd31420a9-522b-d4ba-0000-000000000001', '\x01b8dac5b42870368d95575d31dae8b0f40303353030016a0103616c6c00f30364000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f60616263000000000000000000'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf06e353030', 'd31420a9-522b-d4ba-0000-000000000001', '\xf403'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf070000001f400000001', 'd31420a9-522b-d4ba-0000-000000000001', '\x646465666768696a6b6c6d6e6f707172737475767778797a7b7c7d7e7f80018101820183018401850186018701880189018a018b018c018d018e018f0190019101920193019401950196019701980199019a019b019c019d019e019f01a001a101a201a301a401a501a601a701a801a901aa01ab01ac01ad01ae01af01b001b101b201b301b401b501b601b701b801b901ba01bb01bc01bd01be01bf01c001c101c201c301c401c501c601c701'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf070000001f400000002', 'd31420a9-522b-d4ba-0000-000000000001', '\x64c801c901ca01cb01cc01cd01ce01cf01d001d101d201d301d401d501d601d701d801d901da01db01dc01dd01de01df01e001e101e201e301e401e501e601e701e801e901ea01eb01ec01ed01ee01ef01f001f101f201f301f401f501f601f701f801f901fa01fb01fc01fd01fe01ff0180028102820283028402850286028702880289028a028b028c028d028e028f0290029102920293029402950296029702980299029a029b029c029d029e029f02a002a102a202a302a402a502a602a702a802a902aa02ab02'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf070000001f400000003', 'd31420a9-522b-d4ba-0000-000000000001', '\x64ac02ad02ae02af02b002b102b202b302b402b502b602b702b802b902ba02bb02bc02bd02be02bf02c002c102c202c302c402c502c602c702c802c902ca02cb02cc02cd02ce02cf02d002d102d202d302d402d502d602d702d802d902da02db02dc02dd02de02df02e002e102e202e302e402e502e602e702e802e902ea02eb02ec02ed02ee02ef02f002f102f202f302f402f502f602f702f802f902fa02fb02fc02fd02fe02ff0280038103820383038403850386038703880389038a038b038c038d038e038f03'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf070000001f400000004', 'd31420a9-522b-d4ba-0000-000000000001', '\x6390039103920393039403950396039703980399039a039b039c039d039e039f03a003a103a203a303a403a503a603a703a803a903aa03ab03ac03ad03ae03af03b003b103b203b303b403b503b603b703b803b903ba03bb03bc03bd03be03bf03c003c103c203c303c403c503c603c703c803c903ca03cb03cc03cd03ce03cf03d003d103d203d303d403d503d603d703d803d903da03db03dc03dd03de03df03e003e103e203e303e403e503e603e703e803e903ea03eb03ec03ed03ee03ef03f003f103f203'),
	('\x2c171ef47801b8dac5b42870368d955650ee71daf072000001f4', 'd31420a9-522b-d4ba-0000-000000000001', '\x0101b8dac5b42870368d95575d31dae8b003353030016a00027b7d00'),
	('\x2c171ef446fe47253a4bd78fc9726aa9af118e250f', 'd31420a9-522b-d4ba-0000-000000000002', '\x01b8dac5b42870368d955650ee71daf0000000f50300d0d0adac9b6e000000027b7d0100f5030000000000'),
	('\x2c171ef44e0701b8dac5b42870368d955650ee71daf0d31420a9522bd4ba0000000000000002', 'd31420a9-522b-d4ba-0000-000000000002', '\x04');


--
-- Name: feed_serial_seq; Type: SEQUENCE SET; Schema: fenceflow; Owner: -
--

SELECT pg_catalog.setval('fenceflow.feed_serial_seq', 87, true);


--
-- Name: namespaces_number_seq; Type: SEQUENCE SET; Schema: fenceflow; Owner: -
--

SELECT pg_catalog.setval('fenceflow.namespaces_number_seq', 739712756, true);


--
-- Name: commits commits_pkey; Type: CONSTRAINT; Schema: fenceflow; Owner: -
--

ALTER TABLE ONLY fenceflow.commits
    ADD CONSTRAINT commits_pkey PRIMARY KEY (id);


--
-- Name: executions executions_pkey; Type: CONSTRAINT; Schema: fenceflow; Owner: -
--

ALTER TABLE ONLY fenceflow.executions
    ADD CONSTRAINT executions_pkey PRIMARY KEY (namespace, id) WITH (fillfactor='30');


--
-- Name: feed_bounds feed_bounds_pkey; Type: CONSTRAINT; Schema: fenceflow; Owner: -
--

ALTER TABLE ONLY fenceflow.feed_bounds
    ADD CONSTRAINT feed_bounds_pkey PRIMARY KEY (namespace);


--
-- Name: history history_pkey; Type: CONSTRAINT; Schema: fenceflow; Owner: -
--

ALTER TABLE ONLY fenceflow.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (namespace, id, sequence);


--
-- Name: namespaces namespaces_name_key; Type: CONSTRAINT; Schema: fenceflow; Owner: -
--

ALTER TABLE ONLY fenceflow.namespaces
    ADD CONSTRAINT namespaces_name_key UNIQUE (name);


--
-- Name: namespaces namespaces_pkey; Type: CONSTRAINT; Schema: fenceflow; Owner: -
--

ALTER TABLE ONLY fenceflow.namespaces
    ADD CONSTRAINT namespaces_pkey PRIMARY KEY (number);


--
-- Name: records records_pkey; Type: CONSTRAINT; Schema: fenceflow; Owner: -
--

ALTER TABLE ONLY fenceflow.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (key);


--
-- Name: commits_at; Type: INDEX; Schema: fenceflow; Owner: -
--

CREATE INDEX commits_at ON fenceflow.commits USING btree (namespace, at);


--
-- Name: executions_place; Type: INDEX; Schema: fenceflow; Owner: -
--

CREATE INDEX executions_place ON fenceflow.executions USING btree (place) WITH (deduplicate_items=off);


--
-- Name: feed_position; Type: INDEX; Schema: fenceflow; Owner: -
--

CREATE UNIQUE INDEX feed_position ON fenceflow.feed USING btree (namespace, "position") WHERE ("position" IS NOT NULL);


--
-- Name: feed_waiting; Type: INDEX; Schema: fenceflow; Owner: -
--

CREATE INDEX feed_waiting ON fenceflow.feed USING btree (namespace, serial) WHERE ("position" IS NULL);


--
-- Name: floors_line; Type: INDEX; Schema: fenceflow; Owner: -
--

CREATE INDEX floors_line ON fenceflow.floors USING btree (line) WITH (deduplicate_items=off);


--
-- Name: holds_id; Type: INDEX; Schema: fenceflow; Owner: -
--

CREATE INDEX holds_id ON fenceflow.holds USING btree (id);


--
-- Name: holds_line; Type: INDEX; Schema: fenceflow; Owner: -
--

CREATE INDEX holds_line ON fenceflow.holds USING btree (line) WITH (deduplicate_items=off);


--
-- Name: executions refuse_edit; Type: TRIGGER; Schema: fenceflow; Owner: -
--

CREATE TRIGGER refuse_edit BEFORE UPDATE ON fenceflow.executions FOR EACH STATEMENT EXECUTE FUNCTION fenceflow.refuse_edit();


--
-- Name: history refuse_edit; Type: TRIGGER; Schema: fenceflow; Owner: -
--

CREATE TRIGGER refuse_edit BEFORE UPDATE ON fenceflow.history FOR EACH STATEMENT EXECUTE FUNCTION fenceflow.refuse_edit();


--
-- PostgreSQL database dump complete
--


