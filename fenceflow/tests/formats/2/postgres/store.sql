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
-- Name: await_standby(); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.await_standby() RETURNS void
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
    PERFORM set_config('client_min_messages', 'warning', true);
    IF current_setting('synchronous_standby_names') <> '' THEN
        -- The lock is a write to the log, and holds up nobody.
        PERFORM FROM fenceflow.format FOR KEY SHARE;
    END IF;
END $$;


--
-- Name: begin_era(integer, integer); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.begin_era(space integer, next_era integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE fenceflow.namespaces SET era = next_era, era_started_at = DEFAULT, era_database = DEFAULT
    WHERE number = (
        SELECT number FROM fenceflow.namespaces WHERE number = space AND era < next_era
        FOR NO KEY UPDATE SKIP LOCKED);
END $$;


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
    last_era integer;
    era_ended boolean;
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
                    PERFORM fenceflow.await_standby();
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
            SELECT (SELECT version FROM fenceflow.format LIMIT 1), sealed, era,
                era_started_at <> pg_postmaster_start_time() OR era_database <> current_database()
            INTO found_version, is_sealed, last_era, era_ended
            FROM fenceflow.namespaces WHERE number = space AND id = store_id AND swept_at IS NULL;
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
                INSERT INTO fenceflow.feed_entries (namespace, era, body)
                VALUES (space, last_era + era_ended::integer, entry);
                IF era_ended THEN
                    PERFORM fenceflow.begin_era(space, last_era + 1);
                END IF;
            END IF;

            IF hold_ids IS NOT NULL THEN
                PERFORM fenceflow.release(hold_ids);
            END IF;
            IF tidy THEN
                PERFORM fenceflow.tidy(space, floor_lines);
            END IF;
            outcome := 'applied';
            IF memo IS NULL THEN
                numbers := ARRAY[pg_current_xact_id()::text::bigint];
            ELSE
                -- As in await_standby, whose write this commit does not need.
                ignored := set_config('client_min_messages', 'warning', true);
            END IF;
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


--
-- Name: enqueue(text, jsonb, jsonb, text); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.enqueue(kind text, payload jsonb DEFAULT NULL::jsonb, options jsonb DEFAULT NULL::jsonb, namespace text DEFAULT 'default'::text) RETURNS uuid
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN fenceflow.enqueue_bytes(kind, convert_to(payload::text, 'UTF8'), options, namespace);
END $$;


--
-- Name: enqueue_bytes(text, bytea, jsonb, text); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.enqueue_bytes(kind text, payload bytea, options jsonb DEFAULT NULL::jsonb, namespace text DEFAULT 'default'::text) RETURNS uuid
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
    -- Only so that a slip of the pen raises at once. Their values are the rule's to judge.
    known CONSTANT text[] := '{lane,priority,delay,at,expires,max_attempts,backoff,timeout,lease,
        max_reclaims,reclaim,effect,key,unique,debounce,max_delay,tag,tags,require,limit_key,weight,
        budget,retention,traceparent,tracestate}';
    given CONSTANT jsonb := coalesce(nullif(options, 'null'), '{}');
    space integer;
    is_sealed boolean;
    micros bigint;
    entry text;
    body bytea;
BEGIN
    IF coalesce(octet_length(kind), 0) NOT BETWEEN 1 AND 255 THEN
        RAISE invalid_parameter_value USING MESSAGE = 'kind must be 1 to 255 bytes of text';
    ELSIF jsonb_typeof(given) <> 'object' THEN
        RAISE invalid_parameter_value USING
            MESSAGE = 'options must be a JSON object, such as {"lane": "mail"}';
    ELSIF given - known <> '{}' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%s is not an option; use one of %s',
            (SELECT to_json(left(min(name), 80)) FROM jsonb_object_keys(given - known) name),
            array_to_string(known, ', '));
    END IF;
    body := convert_to(concat(to_json(kind), chr(10), given, chr(10)), 'UTF8');
    IF length(body) > 1048576 OR length(payload) > 67108864 THEN
        RAISE program_limit_exceeded USING MESSAGE =
            'no namespace takes a payload above 64 MiB or options above 1 MiB; shrink them';
    END IF;
    body := body || coalesce(payload, '');

    -- A seal waits for this transaction, as it does for a commit.
    SELECT number INTO space FROM fenceflow.namespaces WHERE name = namespace;
    PERFORM pg_advisory_xact_lock_shared(1717960704, 0), pg_advisory_xact_lock_shared(1717960705, space);
    IF current_setting('transaction_isolation') NOT LIKE 'read%' THEN
        -- An old snapshot hides a seal, but locking a changed row fails.
        PERFORM FROM fenceflow.namespaces WHERE number = space FOR SHARE;
    END IF;
    SELECT sealed INTO is_sealed FROM fenceflow.namespaces WHERE number = space AND name = namespace;
    IF is_sealed IS NULL THEN
        RAISE undefined_object USING MESSAGE = format(
            'there is no namespace %L; mend the name, or connect to it once with Fenceflow', namespace);
    ELSIF EXISTS (SELECT FROM fenceflow.records WHERE key = int4send(space) || 'partitions'::bytea) THEN
        RAISE feature_not_supported USING MESSAGE = format(
            'the namespace %L is partitioned, and takes no jobs from SQL; enqueue through Fenceflow',
            namespace);
    ELSIF is_sealed THEN
        RAISE object_not_in_prerequisite_state USING MESSAGE = format(
            'the namespace %L is sealed for an export or a copy; try again later, or run `ff unseal`',
            namespace);
    END IF;

    -- A transaction's ids rise, whatever the clock does.
    micros := greatest((extract(epoch FROM clock_timestamp()) * 1000000)::bigint,
        nullif(current_setting('fenceflow.last_enqueue', true), '')::bigint + 1);
    PERFORM set_config('fenceflow.last_enqueue', micros::text, true);
    entry := (lpad(to_hex(micros / 1000), 12, '0') || '8' || lpad(to_hex(micros % 1000), 3, '0')
        || right(gen_random_uuid()::text, 17))::uuid;

    INSERT INTO fenceflow.records VALUES
        (int4send(space) || convert_to('I' || entry, 'UTF8'), entry::uuid,
            convert_to(length(body)::text, 'UTF8')),
        (int4send(space) || convert_to('Q' || entry, 'UTF8'), entry::uuid, body);
    IF current_setting('fenceflow.notify', true) IS DISTINCT FROM 'off' THEN
        -- No sender's sign, and the inbox's topic. Equal notifications of one transaction merge.
        PERFORM pg_notify('fenceflow_' || abs(space), '0 10');
    END IF;
    RETURN entry;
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
            WHERE e.place >= f.floor AND e.place < f.line || decode('01', 'hex')
                AND length(e.place) = length(f.line) + 29
            ORDER BY e.place LIMIT 1
        ) AS head
        FROM unnest(prefixes) prefix, LATERAL (
            SELECT line, (array_agg(place ORDER BY place))[1] AS floor, count(*) AS floors
            FROM fenceflow.floors WHERE line >= prefix AND line < prefix || decode('ff', 'hex')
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
                SELECT greatest(f.place, lag(h.last) OVER (ORDER BY h.first) || decode('00', 'hex'))
                    AS low, h.first AS high
                FROM (
                    SELECT first, last FROM fenceflow.holds WHERE line = l AND until > moment
                    UNION ALL SELECT l || decode('01', 'hex'), NULL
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
        SELECT coalesce(width_bucket(line || decode('00', 'hex') || (TABLE cut), places), number) AS taken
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
            AND e.place < l || decode('01', 'hex') AND length(e.place) = length(l) + 29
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
    old_waiting boolean;
    new_waiting boolean;
    base bigint;
    numbered bigint;
BEGIN
    SELECT EXISTS (SELECT FROM fenceflow.feed WHERE namespace = space AND position IS NULL),
        EXISTS (SELECT FROM fenceflow.feed_entries WHERE namespace = space AND position = 0)
    INTO old_waiting, new_waiting;
    IF NOT (old_waiting OR new_waiting) THEN
        RETURN true;
    END IF;
    PERFORM fenceflow.await_standby();
    SELECT newest INTO base FROM fenceflow.feed_bounds WHERE namespace = space FOR UPDATE;
    IF NOT FOUND THEN
        RETURN true;
    END IF;
    IF old_waiting THEN
        UPDATE fenceflow.feed f SET position = base + waiting.n
        FROM (
            SELECT at, row_number() OVER (ORDER BY serial) AS n FROM (
                SELECT ctid AS at, serial FROM fenceflow.feed
                WHERE namespace = space AND position IS NULL ORDER BY serial LIMIT batch
            ) oldest
        ) waiting
        WHERE f.ctid = waiting.at;
    ELSE
        UPDATE fenceflow.feed_entries f SET position = base + waiting.n
        FROM (
            SELECT at, row_number() OVER (ORDER BY era, serial) AS n FROM (
                SELECT ctid AS at, era, serial FROM fenceflow.feed_entries
                WHERE namespace = space AND position = 0 ORDER BY era, serial LIMIT batch
            ) oldest
        ) waiting
        WHERE f.ctid = waiting.at;
    END IF;
    GET DIAGNOSTICS numbered = ROW_COUNT;
    IF numbered > 0 THEN
        UPDATE fenceflow.feed_bounds SET newest = base + numbered WHERE namespace = space;
    END IF;
    RETURN NOT old_waiting AND numbered < batch;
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
        AND e.place < of_line || decode('01', 'hex') AND length(e.place) = length(of_line) + 29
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
        (SELECT f.position, f.body FROM fenceflow.feed f
         WHERE f.namespace = space AND f.position > greatest(after, trimmed)
         ORDER BY f.position LIMIT most)
        UNION ALL
        (SELECT f.position, f.body FROM fenceflow.feed_entries f
         WHERE f.namespace = space AND f.position > greatest(after, trimmed)
         ORDER BY f.position LIMIT most)
        LIMIT most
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
-- Name: revision(); Type: FUNCTION; Schema: fenceflow; Owner: -
--

CREATE FUNCTION fenceflow.revision() RETURNS integer
    LANGUAGE sql STABLE
    AS $$SELECT 2$$;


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
    PERFORM fenceflow.await_standby();
    SELECT * INTO bounds FROM fenceflow.feed_bounds
    WHERE namespace = space AND trimmed < least(through, newest) FOR UPDATE;
    IF NOT FOUND THEN
        RETURN true;
    END IF;
    step := least(through, bounds.newest, bounds.trimmed + 1000);
    DELETE FROM fenceflow.feed
    WHERE namespace = space AND position > bounds.trimmed AND position <= step;
    DELETE FROM fenceflow.feed_entries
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
WITH (autovacuum_vacuum_scale_factor='0.01');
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
-- Name: feed_entries; Type: TABLE; Schema: fenceflow; Owner: -
--

CREATE TABLE fenceflow.feed_entries (
    namespace integer NOT NULL,
    era integer NOT NULL,
    serial bigint NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    body bytea NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='10000', vacuum_truncate=off);
ALTER TABLE ONLY fenceflow.feed_entries ALTER COLUMN body SET STORAGE EXTERNAL;


--
-- Name: feed_entries_serial_seq; Type: SEQUENCE; Schema: fenceflow; Owner: -
--

ALTER TABLE fenceflow.feed_entries ALTER COLUMN serial ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME fenceflow.feed_entries_serial_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
    swept_at timestamp with time zone,
    era integer DEFAULT 1 NOT NULL,
    era_started_at timestamp with time zone DEFAULT pg_postmaster_start_time() NOT NULL,
    era_database text DEFAULT current_database() NOT NULL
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
	('\x3894d6d6bd3fffffc2c317640000000000000001', 949278422, '2027-01-01 01:34:12.543338+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000002', 949278422, '2027-01-01 01:34:12.547344+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000005', 949278422, '2027-01-01 01:34:12.587318+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000000c', 949278422, '2027-01-01 01:34:12.61173+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000000d', 949278422, '2027-01-01 01:34:12.618544+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000000e', 949278422, '2027-01-01 01:34:12.627035+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000000f', 949278422, '2027-01-01 01:34:12.629657+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000010', 949278422, '2027-01-01 01:34:12.634348+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000011', 949278422, '2027-01-01 01:34:12.637836+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000012', 949278422, '2027-01-01 01:34:12.647703+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000013', 949278422, '2027-01-01 01:34:12.65117+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000014', 949278422, '2027-01-01 01:34:12.653894+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000015', 949278422, '2027-01-01 01:34:12.658317+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000016', 949278422, '2027-01-01 01:34:12.663463+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000019', 949278422, '2027-01-01 01:34:12.677284+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000001a', 949278422, '2027-01-01 01:34:12.679631+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000001b', 949278422, '2027-01-01 01:34:12.680976+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000001e', 949278422, '2027-01-01 01:34:12.692634+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000001f', 949278422, '2027-01-01 01:34:12.699191+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000020', 949278422, '2027-01-01 01:34:12.701193+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000021', 949278422, '2027-01-01 01:34:12.703974+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000022', 949278422, '2027-01-01 01:34:12.711695+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000025', 949278422, '2027-01-01 01:34:12.717537+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000026', 949278422, '2027-01-01 01:34:12.723093+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000027', 949278422, '2027-01-01 01:34:12.725141+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000002a', 949278422, '2027-01-01 01:34:12.73231+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000002b', 949278422, '2027-01-01 01:34:12.734079+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000002c', 949278422, '2027-01-01 01:34:12.735857+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000002f', 949278422, '2027-01-01 01:34:12.741065+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000030', 949278422, '2027-01-01 01:34:12.743102+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000031', 949278422, '2027-01-01 01:34:12.745074+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000032', 949278422, '2027-01-01 01:34:12.750435+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000035', 949278422, '2027-01-01 01:34:12.75462+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000036', 949278422, '2027-01-01 01:34:12.756067+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000037', 949278422, '2027-01-01 01:34:12.757061+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000038', 949278422, '2027-01-01 01:34:12.758604+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000039', 949278422, '2027-01-01 01:34:12.763686+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000003c', 949278422, '2027-01-01 01:34:12.77494+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000003d', 949278422, '2027-01-01 01:34:12.777042+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000003e', 949278422, '2027-01-01 01:34:12.778712+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000041', 949278422, '2027-01-01 01:34:12.783383+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000042', 949278422, '2027-01-01 01:34:12.787223+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000043', 949278422, '2027-01-01 01:34:12.790311+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000044', 949278422, '2027-01-01 01:34:12.793478+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000045', 949278422, '2027-01-01 01:34:12.799137+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000048', 949278422, '2027-01-01 01:34:12.803449+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000049', 949278422, '2027-01-01 01:34:12.805019+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000004a', 949278422, '2027-01-01 01:34:12.806529+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000004d', 949278422, '2027-01-01 01:34:12.836591+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000004e', 949278422, '2027-01-01 01:34:12.846168+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000004f', 949278422, '2027-01-01 01:34:12.851465+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000050', 949278422, '2027-01-01 01:34:12.854069+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000051', 949278422, '2027-01-01 01:34:12.856408+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000054', 949278422, '2027-01-01 01:34:12.870313+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000058', 949278422, '2027-01-01 01:34:12.879714+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000005c', 949278422, '2027-01-01 01:34:12.887854+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000056', 949278422, '2027-01-01 01:34:12.888564+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000060', 949278422, '2027-01-01 01:34:12.909815+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000062', 949278422, '2027-01-01 01:34:12.915757+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000093', 949278422, '2027-01-01 01:34:13.935879+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000099', 949278422, '2027-01-01 01:34:13.997237+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000009b', 949278422, '2027-01-01 01:34:14.007988+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000009c', 949278422, '2027-01-01 01:34:14.011572+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000009d', 949278422, '2027-01-01 01:34:14.02388+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000009e', 949278422, '2027-01-01 01:34:14.026682+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000009f', 949278422, '2027-01-01 01:34:14.032975+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000a0', 949278422, '2027-01-01 01:34:14.03562+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000a1', 949278422, '2027-01-01 01:34:14.049925+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000a2', 949278422, '2027-01-01 01:34:14.07566+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000a3', 949278422, '2027-01-01 01:34:14.084166+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000a4', 949278422, '2027-01-01 01:34:14.087122+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000a7', 949278422, '2027-01-01 01:34:14.104423+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000a8', 949278422, '2027-01-01 01:34:14.107705+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000a9', 949278422, '2027-01-01 01:34:14.111016+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000aa', 949278422, '2027-01-01 01:34:14.114996+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000ad', 949278422, '2027-01-01 01:34:14.137804+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000ae', 949278422, '2027-01-01 01:34:14.140425+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000af', 949278422, '2027-01-01 01:34:14.147924+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000b0', 949278422, '2027-01-01 01:34:14.155925+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000b1', 949278422, '2027-01-01 01:34:14.165186+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000b2', 949278422, '2027-01-01 01:34:14.167257+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000b3', 949278422, '2027-01-01 01:34:14.174525+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000b4', 949278422, '2027-01-01 01:34:14.18341+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000b5', 949278422, '2027-01-01 01:34:14.191899+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000b6', 949278422, '2027-01-01 01:34:14.195436+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000b7', 949278422, '2027-01-01 01:34:14.203104+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000b9', 949278422, '2027-01-01 01:34:14.216634+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000ba', 949278422, '2027-01-01 01:34:14.224411+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000bb', 949278422, '2027-01-01 01:34:14.230954+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000bc', 949278422, '2027-01-01 01:34:14.235459+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000bd', 949278422, '2027-01-01 01:34:14.242978+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000be', 949278422, '2027-01-01 01:34:14.244717+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000bf', 949278422, '2027-01-01 01:34:14.252535+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000c0', 949278422, '2027-01-01 01:34:14.260416+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000c1', 949278422, '2027-01-01 01:34:14.266908+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000c2', 949278422, '2027-01-01 01:34:14.271629+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000c3', 949278422, '2027-01-01 01:34:14.275555+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000c4', 949278422, '2027-01-01 01:34:14.283095+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000c7', 949278422, '2027-01-01 01:34:14.291582+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000c8', 949278422, '2027-01-01 01:34:14.299135+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000c9', 949278422, '2027-01-01 01:34:14.300782+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000d0', 949278422, '2027-01-01 01:34:14.320309+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000d1', 949278422, '2027-01-01 01:34:14.328068+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000d2', 949278422, '2027-01-01 01:34:14.336509+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000d3', 949278422, '2027-01-01 01:34:14.346965+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000d6', 949278422, '2027-01-01 01:34:14.353945+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000d7', 949278422, '2027-01-01 01:34:14.355746+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000d8', 949278422, '2027-01-01 01:34:14.359449+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000d9', 949278422, '2027-01-01 01:34:14.360784+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000dd', 949278422, '2027-01-01 01:34:14.373801+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000de', 949278422, '2027-01-01 01:34:14.383086+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000df', 949278422, '2027-01-01 01:34:14.394299+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000e0', 949278422, '2027-01-01 01:34:14.403425+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000e3', 949278422, '2027-01-01 01:34:14.408678+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000e4', 949278422, '2027-01-01 01:34:14.4147+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000e5', 949278422, '2027-01-01 01:34:14.416369+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000e6', 949278422, '2027-01-01 01:34:14.41929+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000ea', 949278422, '2027-01-01 01:34:14.431604+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000eb', 949278422, '2027-01-01 01:34:14.4401+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000ee', 949278422, '2027-01-01 01:34:14.454246+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000ef', 949278422, '2027-01-01 01:34:14.460153+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000f0', 949278422, '2027-01-01 01:34:14.466806+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000f2', 949278422, '2027-01-01 01:34:14.474697+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000f5', 949278422, '2027-01-01 01:34:14.485421+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000f6', 949278422, '2027-01-01 01:34:14.491443+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000f9', 949278422, '2027-01-01 01:34:14.500417+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000fa', 949278422, '2027-01-01 01:34:14.503993+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000fd', 949278422, '2027-01-01 01:34:14.514461+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000fe', 949278422, '2027-01-01 01:34:14.518017+00'),
	('\x3894d6d6bd3fffffc2c3176400000000000000ff', 949278422, '2027-01-01 01:34:14.524455+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000100', 949278422, '2027-01-01 01:34:14.52866+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000101', 949278422, '2027-01-01 01:34:14.535259+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000110', 949278422, '2027-01-01 01:34:14.602167+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000113', 949278422, '2027-01-01 01:34:14.607938+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000114', 949278422, '2027-01-01 01:34:14.609431+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000115', 949278422, '2027-01-01 01:34:14.611499+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000011f', 949278422, '2027-01-01 01:34:14.632542+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000120', 949278422, '2027-01-01 01:34:14.633777+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000121', 949278422, '2027-01-01 01:34:14.636279+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000129', 949278422, '2027-01-01 01:34:14.650768+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000012a', 949278422, '2027-01-01 01:34:14.652243+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000012e', 949278422, '2027-01-01 01:34:14.658872+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000012f', 949278422, '2027-01-01 01:34:14.660589+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000135', 949278422, '2027-01-01 01:34:14.708673+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000136', 949278422, '2027-01-01 01:34:14.710368+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000137', 949278422, '2027-01-01 01:34:14.712742+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000138', 949278422, '2027-01-01 01:34:14.714399+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000139', 949278422, '2027-01-01 01:34:14.715466+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000013a', 949278422, '2027-01-01 01:34:14.717958+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000013b', 949278422, '2027-01-01 01:34:14.719639+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000013c', 949278422, '2027-01-01 01:34:14.721789+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000013d', 949278422, '2027-01-01 01:34:14.722965+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000143', 949278422, '2027-01-01 01:34:14.732002+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000144', 949278422, '2027-01-01 01:34:14.733685+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000147', 949278422, '2027-01-01 01:34:14.736683+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000365', 949278422, '2027-01-01 01:34:17.793034+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000104', 949278422, '2027-01-01 01:34:14.550302+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000105', 949278422, '2027-01-01 01:34:14.553054+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000106', 949278422, '2027-01-01 01:34:14.559603+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000107', 949278422, '2027-01-01 01:34:14.562076+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000108', 949278422, '2027-01-01 01:34:14.567017+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000109', 949278422, '2027-01-01 01:34:14.569415+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000010a', 949278422, '2027-01-01 01:34:14.571867+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000010c', 949278422, '2027-01-01 01:34:14.579174+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000010d', 949278422, '2027-01-01 01:34:14.584649+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000010e', 949278422, '2027-01-01 01:34:14.594037+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000010f', 949278422, '2027-01-01 01:34:14.596946+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000118', 949278422, '2027-01-01 01:34:14.61649+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000119', 949278422, '2027-01-01 01:34:14.618231+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000011a', 949278422, '2027-01-01 01:34:14.62393+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000011b', 949278422, '2027-01-01 01:34:14.625629+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000011c', 949278422, '2027-01-01 01:34:14.627656+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000124', 949278422, '2027-01-01 01:34:14.640649+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000125', 949278422, '2027-01-01 01:34:14.642069+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000126', 949278422, '2027-01-01 01:34:14.645688+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000012b', 949278422, '2027-01-01 01:34:14.655674+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000130', 949278422, '2027-01-01 01:34:14.665256+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000132', 949278422, '2027-01-01 01:34:14.668232+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000133', 949278422, '2027-01-01 01:34:14.678371+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000140', 949278422, '2027-01-01 01:34:14.727118+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000014a', 949278422, '2027-01-01 01:34:14.740643+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000014b', 949278422, '2027-01-01 01:34:14.742109+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000014c', 949278422, '2027-01-01 01:34:14.743829+00'),
	('\x3894d6d86c8969976297bd0b0000000000000000', 949278424, '2027-01-01 01:34:16.580964+00'),
	('\x3894d6d96c8969976297bd0b0000000000000001', 949278425, '2027-01-01 01:34:16.637723+00'),
	('\x3894d6da6c8969976297bd0b0000000000000002', 949278426, '2027-01-01 01:34:16.674572+00'),
	('\x3894d6d76c8969976297bd0b0000000000000003', 949278423, '2027-01-01 01:34:16.689921+00'),
	('\x3894d6d86c8969976297bd0b0000000000000006', 949278424, '2027-01-01 01:34:16.766546+00'),
	('\x3894d6d86c8969976297bd0b0000000000000007', 949278424, '2027-01-01 01:34:16.772586+00'),
	('\x3894d6d96c8969976297bd0b000000000000000a', 949278425, '2027-01-01 01:34:16.840564+00'),
	('\x3894d6d96c8969976297bd0b000000000000000c', 949278425, '2027-01-01 01:34:16.847658+00'),
	('\x3894d6da6c8969976297bd0b000000000000000b', 949278426, '2027-01-01 01:34:16.850616+00'),
	('\x3894d6da6c8969976297bd0b000000000000000d', 949278426, '2027-01-01 01:34:16.860389+00'),
	('\x3894d6d86c8969976297bd0b000000000000000e', 949278424, '2027-01-01 01:34:16.86311+00'),
	('\x3894d6d86c8969976297bd0b000000000000000f', 949278424, '2027-01-01 01:34:16.867285+00'),
	('\x3894d6d86c8969976297bd0b0000000000000010', 949278424, '2027-01-01 01:34:16.874754+00'),
	('\x3894d6d96c8969976297bd0b0000000000000011', 949278425, '2027-01-01 01:34:16.883026+00'),
	('\x3894d6da6c8969976297bd0b0000000000000012', 949278426, '2027-01-01 01:34:16.885053+00'),
	('\x3894d6d96c8969976297bd0b0000000000000013', 949278425, '2027-01-01 01:34:16.885304+00'),
	('\x3894d6da6c8969976297bd0b0000000000000014', 949278426, '2027-01-01 01:34:16.886741+00'),
	('\x3894d6d86c8969976297bd0b0000000000000015', 949278424, '2027-01-01 01:34:16.891358+00'),
	('\x3894d6d86c8969976297bd0b0000000000000016', 949278424, '2027-01-01 01:34:16.893428+00'),
	('\x3894d6d96c8969976297bd0b0000000000000017', 949278425, '2027-01-01 01:34:16.901351+00'),
	('\x3894d6da6c8969976297bd0b0000000000000018', 949278426, '2027-01-01 01:34:16.902999+00'),
	('\x3894d6d86c8969976297bd0b0000000000000019', 949278424, '2027-01-01 01:34:16.906776+00'),
	('\x3894d6d86c8969976297bd0b000000000000001a', 949278424, '2027-01-01 01:34:16.909151+00'),
	('\x3894d6d96c8969976297bd0b000000000000001b', 949278425, '2027-01-01 01:34:16.915271+00'),
	('\x3894d6da6c8969976297bd0b000000000000001c', 949278426, '2027-01-01 01:34:16.915274+00'),
	('\x3894d6d86c8969976297bd0b000000000000001d', 949278424, '2027-01-01 01:34:16.917294+00'),
	('\x3894d6d96c8969976297bd0b000000000000001f', 949278425, '2027-01-01 01:34:16.926213+00'),
	('\x3894d6d96c8969976297bd0b0000000000000020', 949278425, '2027-01-01 01:34:16.938074+00'),
	('\x3894d6d96c8969976297bd0b0000000000000021', 949278425, '2027-01-01 01:34:16.9472+00'),
	('\x3894d6d96c8969976297bd0b0000000000000022', 949278425, '2027-01-01 01:34:16.950759+00'),
	('\x3894d6da6c8969976297bd0b0000000000000023', 949278426, '2027-01-01 01:34:16.961776+00'),
	('\x3894d6da6c8969976297bd0b0000000000000024', 949278426, '2027-01-01 01:34:16.969611+00'),
	('\x3894d6da6c8969976297bd0b0000000000000025', 949278426, '2027-01-01 01:34:16.977368+00'),
	('\x3894d6da6c8969976297bd0b0000000000000026', 949278426, '2027-01-01 01:34:16.98766+00'),
	('\x3894d6da6c8969976297bd0b0000000000000027', 949278426, '2027-01-01 01:34:16.999864+00'),
	('\x3894d6da6c8969976297bd0b0000000000000028', 949278426, '2027-01-01 01:34:17.007432+00'),
	('\x3894d6d86c8969976297bd0b0000000000000029', 949278424, '2027-01-01 01:34:17.01524+00'),
	('\x3894d6d86c8969976297bd0b000000000000002a', 949278424, '2027-01-01 01:34:17.025244+00'),
	('\x3894d6d96c8969976297bd0b000000000000002b', 949278425, '2027-01-01 01:34:17.035362+00'),
	('\x3894d6d96c8969976297bd0b0000000000000033', 949278425, '2027-01-01 01:34:17.09481+00'),
	('\x3894d6d96c8969976297bd0b0000000000000034', 949278425, '2027-01-01 01:34:17.107136+00'),
	('\x3894d6d96c8969976297bd0b0000000000000035', 949278425, '2027-01-01 01:34:17.118694+00'),
	('\x3894d6d96c8969976297bd0b000000000000003d', 949278425, '2027-01-01 01:34:17.150383+00'),
	('\x3894d6d96c8969976297bd0b000000000000003e', 949278425, '2027-01-01 01:34:17.160832+00'),
	('\x3894d6d96c8969976297bd0b000000000000003f', 949278425, '2027-01-01 01:34:17.164796+00'),
	('\x3894d6d96c8969976297bd0b0000000000000040', 949278425, '2027-01-01 01:34:17.168206+00'),
	('\x3894d6d96c8969976297bd0b0000000000000041', 949278425, '2027-01-01 01:34:17.173263+00'),
	('\x3894d6d96c8969976297bd0b0000000000000042', 949278425, '2027-01-01 01:34:17.190804+00'),
	('\x3894d6d96c8969976297bd0b0000000000000044', 949278425, '2027-01-01 01:34:17.20385+00'),
	('\x3894d6d96c8969976297bd0b0000000000000045', 949278425, '2027-01-01 01:34:17.210802+00'),
	('\x3894d6d96c8969976297bd0b0000000000000046', 949278425, '2027-01-01 01:34:17.215706+00'),
	('\x3894d6d96c8969976297bd0b0000000000000047', 949278425, '2027-01-01 01:34:17.219365+00'),
	('\x3894d6d86c8969976297bd0b0000000000000049', 949278424, '2027-01-01 01:34:17.225241+00'),
	('\x3894d6d86c8969976297bd0b000000000000004a', 949278424, '2027-01-01 01:34:17.235197+00'),
	('\x3894d6d96c8969976297bd0b000000000000004c', 949278425, '2027-01-01 01:34:17.247836+00'),
	('\x3894d6d96c8969976297bd0b000000000000004d', 949278425, '2027-01-01 01:34:17.253813+00'),
	('\x3894d6da6c8969976297bd0b000000000000004f', 949278426, '2027-01-01 01:34:17.265511+00'),
	('\x3894d6da6c8969976297bd0b0000000000000050', 949278426, '2027-01-01 01:34:17.271652+00'),
	('\x3894d6da6c8969976297bd0b0000000000000054', 949278426, '2027-01-01 01:34:17.400783+00'),
	('\x3894d6d96c8969976297bd0b0000000000000056', 949278425, '2027-01-01 01:34:17.402308+00'),
	('\x3894d6d86c8969976297bd0b0000000000000055', 949278424, '2027-01-01 01:34:17.400658+00'),
	('\x3894d6d96c8969976297bd0b0000000000000057', 949278425, '2027-01-01 01:34:17.40615+00'),
	('\x3894d6d86c8969976297bd0b0000000000000058', 949278424, '2027-01-01 01:34:17.412714+00'),
	('\x3894d6da6c8969976297bd0b0000000000000059', 949278426, '2027-01-01 01:34:17.413317+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000035a', 949278422, '2027-01-01 01:34:17.723189+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000035b', 949278422, '2027-01-01 01:34:17.729461+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000035c', 949278422, '2027-01-01 01:34:17.738592+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000035d', 949278422, '2027-01-01 01:34:17.740796+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000035e', 949278422, '2027-01-01 01:34:17.752027+00'),
	('\x3894d6d6bd3fffffc2c31764000000000000035f', 949278422, '2027-01-01 01:34:17.767039+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000360', 949278422, '2027-01-01 01:34:17.770773+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000361', 949278422, '2027-01-01 01:34:17.777987+00'),
	('\x3894d6d6bd3fffffc2c317640000000000000362', 949278422, '2027-01-01 01:34:17.782728+00'),
	('\x3894d6d6bb85d1c8979b6ede0000000000000001', 949278422, '2027-01-01 01:34:17.863555+00'),
	('\x3894d6d6348a715febaa75b70000000000000001', 949278422, '2027-01-01 01:34:17.936379+00'),
	('\x3894d6d64344d4145de1cf600000000000000001', 949278422, '2027-01-01 01:34:18.024374+00'),
	('\x3894d6d69d4c7547284b878c0000000000000001', 949278422, '2027-01-01 01:34:18.139737+00'),
	('\x3894d6d65b231447774030a80000000000000001', 949278422, '2027-01-01 01:34:18.251815+00'),
	('\x3894d6d64c17bac4c48f66e60000000000000001', 949278422, '2027-01-01 01:34:18.36143+00'),
	('\x3894d6d64c17bac4c48f66e60000000000000002', 949278422, '2027-01-01 01:34:18.384039+00'),
	('\x3894d6d64c17bac4c48f66e60000000000000003', 949278422, '2027-01-01 01:34:18.395592+00');


--
-- Data for Name: executions; Type: TABLE DATA; Schema: fenceflow; Owner: -
--

INSERT INTO fenceflow.executions VALUES
	(949278422, '01b8dac5-b400-71dc-9f0d-6b1d7cb58137', 'bd3fffff-c2c3-1764-0000-000000000005', 0, 0, '2030-01-01 00:00:00+00', '2030-01-01 00:00:00+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d66c657870697265641f6a6f621f0000000001800001b8dac5b41401b8dac5b40071dc9f0d6b1d7cb58137', 'expired', 'expired', 'job', NULL, '\x0200000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000114000000000000010000000000010120697420686164206e6f74207374617274656420627920697473206578706972790106000000000000000000000000000000000000000000a578ffe4', '\x0000000000030000002359972c', '\x0c28000001030b000120697420686164206e6f7420737461727465642062792069747320657870697279008dceef46', NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4448470b29a2', 'bd3fffff-c2c3-1764-0000-000000000014', 8, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230007ffffff7800001b8dac5b41401b8dac5b4147644b23d4448470b29a2', 'ready', 'keyed', 'job', NULL, '\x09000000000001a880b7a7867000f2faefe60600010380dddb0100000080dddb010200000180d8c4bd750001046f6e63650105616c6f6e65010475736572013701036770750002000180d8d08fec5b010000001660d6ca', '\x000000000003000000a58e60ee', '\x0f0000000103030000002415ef55', '\x0f000000010303000000e59b3095', '\x0f000000010303000000cca02516', NULL, '\x00ff'),
	(949278422, '01b8dac5-b414-7644-b23d-444875eb80bc', 'bd3fffff-c2c3-1764-0000-000000000015', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 01:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6537363686564756c65641f6a6f621f0000000000800001b8dafca29401b8dac5b4147644b23d444875eb80bc', 'scheduled', 'scheduled', 'job', NULL, '\x0100000000000000fef6aca20d000000000300f6618753', '\x00000000000000000022502495', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4448f5fa035a', 'bd3fffff-c2c3-1764-0000-00000000001a', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:04.968+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d6617265747279696e671f6a6f621f0000000000800001b8dac5c76801b8dac5b4147644b23d4448f5fa035a', 'scheduled', 'retrying', 'job', 'w', '\x0301000000010001bd3fffffc2c3177d0180b89929a8c0e0fe9b6e01a88ae5af9b6e0101010001d09daeac9b6efef6aca20d00000001010869742062726f6b6500000000000000000000000000000000000000000000bb530c42', '\x0000000000030000006ab05e23', '\x02000101010304010177000000021d33', '\x06000101010400010177010869742062726f6b6501bd3fffffc2c3177d01d09daeac9b6e3db1690b', NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4449c4f33728', 'bd3fffff-c2c3-1764-0000-00000000001f', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d66a6661696c65641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d4449c4f33728', 'failed', 'failed', 'job', 'w', '\x0301000000010001bd3fffffc2c3177a0180b89929a8c0e0fe9b6e01a88ae5af9b6e0101010900fef6aca20d00000001010869742062726f6b650101000000000000000000000000000000000000000000b5878b5f', '\x000000000003000000ab173582', '\x0200010101030401017700001603ae82', '\x07000101010409010177010869742062726f6b6501bd3fffffc2c3177a00e5132822', NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4449ef91cd76', 'bd3fffff-c2c3-1764-0000-000000000021', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d66b63616e63656c6c65641f6a6f621f0000000000800001b8dac5b41401b8dac5b4147644b23d4449ef91cd76', 'cancelled', 'cancelled', 'job', NULL, '\x0200000000000000fef6aca20d0000000101066120746573740105000000000000000000000000000000000000000003030100290a0791', '\x0000000000030000004d9b729a', '\x0b00000101030a0105677261636501066120746573740097f0d4a3', NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-444a13bb26eb', 'bd3fffff-c2c3-1764-0000-00000000002b', 0, 4, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 2, '\x3894d6d6667265706c617965641f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d444a13bb26eb', 'reclaimable', 'replayed', 'job', 'w', '\x060000010102010001bd3fffffc2c3174e0380b89929a8c0e0fe9b6e01a88ae5af9b6e010001fef6aca20d0000000100000000000100000000000000000000000000000000030f0100698aaeb2', '\x0000000000030000008fc7b310', '\x020001010103040101770000039e2f21', '\x05000101010408010177000018f5e1de', '\x0e0001020108030105677261636501066120746573740041712e2f', NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-444b055138d7', 'bd3fffff-c2c3-1764-0000-000000000037', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d668696e20646f7562741f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d444b055138d7', 'needs_repair', 'in doubt', 'job', 'w', '\x0500000000010001bd3fffffc2c317510180b89929a8c0e0fe9b6e01a88ae5af9b6e0101030700fef6aca20d00011488270180dddb010180dddb0100b0ea010a00010000000000000001000000000001012b69747320776f726b65722073746f70706564206265666f72652069742068616420616e206f7574636f6d6500010463685f3100000100000000000000000000000000000000030f0100264eaf06', '\x00000000000300000069cda378', '\x020001010103040101770000ef4d4e10', '\x120001010104040101770000fb6444e7', '\x13000101010404010177010463685f31002ae54cf9', NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-444bba34cee2', 'bd3fffff-c2c3-1764-0000-00000000003d', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d669656e6465641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d444bba34cee2', 'completed', 'ended', 'job', 'w', '\x0300000000010001bd3fffffc2c317580180b89929a8c0e0fe9b6e01a88ae5af9b6e0101000800fef6aca20d01b8e5bce1040001036f6e650001b8dac5b4147644b23d444b321c872700006ee001b9', '\x0000000000030000002a7d746f', '\x020001010103040101770000f33c1bf2', '\x050001010104080101770000e857d50d', NULL, '\x5b315d', '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-444c6aeba63f', 'bd3fffff-c2c3-1764-0000-000000000042', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d669656e6465641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d444c6aeba63f', 'completed', 'ended', 'job', 'w', '\x0300000000010001bd3fffffc2c317250180b89929a8c0e0fe9b6e01a88ae5af9b6e0101000800fef6aca20d01b8e5bce104011488270180dddb010180dddb010180dddb01b0ea010a000000000000000000010000000001036f6e650101b8dac5b4147644b23d444c5616af4b00001b418bcf', '\x000000000003000000bfb3d680', '\x020001010103040101770000b16fbd26', '\x050001010104080101770000aa0473d9', NULL, '\x5b315d', '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-444dce7997a7', 'bd3fffff-c2c3-1764-0000-00000000004e', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d669656e6465641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d444dce7997a7', 'completed', 'ended', 'job', 'w', '\x0300000000010001bd3fffffc2c317290180b89929a8c0e0fe9b6e01a88ae5af9b6e0101000800fef6aca20d01b8e5bce104011488270180dddb010180dddb010180dddb01b0ea010a00000000000000000001000180d8d08fec5b010001036f6e650101b8dac5b4147644b23d444cfe1e85e80000f8efca10', '\x0000000000030000002978ff34', '\x0200010101030401017700003bc86faf', '\x05000101010408010177000020a3a150', NULL, '\x5b315d', '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-444cf1c8b435', 'bd3fffff-c2c3-1764-0000-000000000049', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d669656e6465641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d444cf1c8b435', 'completed', 'ended', 'job', 'w', '\x0300000000010001bd3fffffc2c3172c0180b89929a8c0e0fe9b6e01a88ae5af9b6e0101000800fef6aca20d01b8e5bce104011488270180dddb010180dddb0100b0ea010a00000000000000000001000180d8d08fec5b010001036f6e650001b8dac5b4147644b23d444c821df6450000ecac3f8a', '\x000000000003000000a7c0abc5', '\x02000101010304010177000094a3d528', '\x0500010101040801017700008fc81bd7', NULL, '\x5b315d', '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-444e52d10625', 'bd3fffff-c2c3-1764-0000-000000000093', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d655726163651f6a6f621f0000000000800001b8dafca29401b8dac5b4147644b23d444e52d10625', 'suspended', 'race', 'job', 'w', '\x030000000101010001bd3fffffc2c3173c01b0ea0188a5b1ac9b6e01a88ae5af9b6e0101040600fef6aca20d00000001000000000000000000000000000400a88ae5af9b6e01056f7468657200a88ae5af9b6e01067365636f6e640100000300000000000300ec2567c0', '\x00000000000300000012e98e07', '\x020001010103040101770000acc9df38', '\x160001010104060101770000f62e4fbb', NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-444f2ff83764', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000001000001b8dac5b4147644b23d444f2ff83764', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e73010000000000010000000000000000000000010000000000000000000000040380800886194a77', '\x000000000003000000e81f4c9a', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-444f5feee78e', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000002000001b8dac5b4147644b23d444f5feee78e', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e73010000000000010000000000000000000000010000000000000000000000040380801065555758', '\x000000000003000000249a7b4a', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-444febf013c1', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000003000001b8dac5b4147644b23d444febf013c1', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e730100000000000100000000000000000000000100000000000000000000000403808018c414d87b', '\x000000000003000000c7c3f8ac', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-444ffbc315da', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000004000001b8dac5b4147644b23d444ffbc315da', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e73010000000000010000000000000000000000010000000000000000000000040380802037e0b02a', '\x000000000003000000033243b3', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-445037ac5764', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000005000001b8dac5b4147644b23d445037ac5764', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e730100000000000100000000000000000000000100000000000000000000000403808028596a5349', '\x0000000000030000009fd4a309', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-44506ebccabc', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000006000001b8dac5b4147644b23d44506ebccabc', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e730100000000000100000000000000000000000100000000000000000000000403808030199a13aa', '\x0000000000030000003398c272', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4450fd7032eb', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000007000001b8dac5b4147644b23d4450fd7032eb', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e730100000000000100000000000000000000000100000000000000000000000403808038b1ee2c4c', '\x000000000003000000ddea8468', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4451a0bd26b7', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000008000001b8dac5b4147644b23d4451a0bd26b7', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e730100000000000100000000000000000000000100000000000000000000000403808040c03ebf9e', '\x000000000003000000d23894d9', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4451eb7a15ca', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000009000001b8dac5b4147644b23d4451eb7a15ca', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e73010000000000010000000000000000000000010000000000000000000000040380804835fe877f', '\x00000000000300000035c10efa', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-44520e53ccbe', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000000a000001b8dac5b4147644b23d44520e53ccbe', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e730100000000000100000000000000000000000100000000000000000000000403808050098294df', '\x0000000000030000006d6be9e9', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4452b64b6dbe', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000000b000001b8dac5b4147644b23d4452b64b6dbe', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004038080589da2ba6d', '\x000000000003000000e2887204', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-44535392d6f0', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000000c000001b8dac5b4147644b23d44535392d6f0', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004038080608c9a39c4', '\x000000000003000000af34ca24', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-44537fbb8176', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000000d000001b8dac5b4147644b23d44537fbb8176', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e73010000000000010000000000000000000000010000000000000000000000040380806876bdb80c', '\x000000000003000000b0e2aa50', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4454245a9c59', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000000e000001b8dac5b4147644b23d4454245a9c59', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e730100000000000100000000000000000000000100000000000000000000000403808070680663c3', '\x00000000000300000046199828', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4454532a3d56', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000000f000001b8dac5b4147644b23d4454532a3d56', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004038080782b6b5749', '\x000000000003000000f4743832', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4455401b10f1', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000010000001b8dac5b4147644b23d4455401b10f1', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080800176ffc20e', '\x0000000000030000005f8ce930', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4455636bf729', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000011000001b8dac5b4147644b23d4455636bf729', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e730100000000000100000000000000000000000100000000000000000000000404808088014ffce7b9', '\x000000000003000000fd4ab35c', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-44558db0893b', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000012000001b8dac5b4147644b23d44558db0893b', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e730100000000000100000000000000000000000100000000000000000000000404808090014bd8a1c3', '\x000000000003000000d78be319', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4455cbfd037b', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000013000001b8dac5b4147644b23d4455cbfd037b', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e730100000000000100000000000000000000000100000000000000000000000404808098015d5ea963', '\x00000000000300000062fcff1a', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4456716fa6a3', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000014000001b8dac5b4147644b23d4456716fa6a3', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080a001adc8a1e3', '\x00000000000300000066b621a0', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-44573e88068f', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000015000001b8dac5b4147644b23d44573e88068f', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080a8019ecc2f47', '\x000000000003000000abb67eb6', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4457a7b681ea', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000016000001b8dac5b4147644b23d4457a7b681ea', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080b001abf94250', '\x0000000000030000006bbf0553', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4457db8fc73b', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000017000001b8dac5b4147644b23d4457db8fc73b', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080b801c3b2bd33', '\x000000000003000000670682ca', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-445873bf8eb4', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000018000001b8dac5b4147644b23d445873bf8eb4', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080c001073e993d', '\x0000000000030000007b30e2cb', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4459115124a7', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000019000001b8dac5b4147644b23d4459115124a7', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080c8015f1e7305', '\x000000000003000000cd1bafbf', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-445918b363c1', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000001a000001b8dac5b4147644b23d445918b363c1', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080d001fe5d6ca6', '\x0000000000030000006b54de8a', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-445974d19e53', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000001b000001b8dac5b4147644b23d445974d19e53', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080d80101063131', '\x00000000000300000083320609', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4459efe8569b', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000001c000001b8dac5b4147644b23d4459efe8569b', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080e001f61f5c2e', '\x0000000000030000000d604adf', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-445aed3a7430', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000001d000001b8dac5b4147644b23d445aed3a7430', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080e8019e5483bb', '\x00000000000300000001b22451', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-445b36538c2d', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000001e000001b8dac5b4147644b23d445b36538c2d', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080f001e9f483b1', '\x00000000000300000019d19835', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-445ba0af8418', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000001f000001b8dac5b4147644b23d445ba0af8418', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080f8019cc06772', '\x000000000003000000d77d16d3', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-445bc8f0fbb3', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000020000001b8dac5b4147644b23d445bc8f0fbb3', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080800221af6c77', '\x00000000000300000057c014fb', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-445c517c1c87', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000021000001b8dac5b4147644b23d445c517c1c87', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e73010000000000010000000000000000000000010000000000000000000000040480808802e9fbce2b', '\x000000000003000000a4988706', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-445cc456d92b', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000022000001b8dac5b4147644b23d445cc456d92b', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e73010000000000010000000000000000000000010000000000000000000000040480809002c174e3bb', '\x000000000003000000cd7ecb14', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-445d3e77a7a8', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000023000001b8dac5b4147644b23d445d3e77a7a8', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e73010000000000010000000000000000000000010000000000000000000000040480809802072071b8', '\x0000000000030000006352453b', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-445e2d85a543', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000024000001b8dac5b4147644b23d445e2d85a543', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080a002f43ce7e5', '\x0000000000030000002134cb99', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-445f1b8c6559', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000025000001b8dac5b4147644b23d445f1b8c6559', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080a8028470f470', '\x000000000003000000bd220218', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-445f5a37ae81', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000026000001b8dac5b4147644b23d445f5a37ae81', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080b0024da1356f', '\x0000000000030000005d553874', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-445fc4726da4', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000027000001b8dac5b4147644b23d445fc4726da4', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080b80227ae78e5', '\x000000000003000000394d4e91', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-445fecd37a52', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000028000001b8dac5b4147644b23d445fecd37a52', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080c002c46e8d05', '\x0000000000030000005ae9b3a9', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4460b2f9ec79', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000029000001b8dac5b4147644b23d4460b2f9ec79', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080c8020a69af64', '\x0000000000030000009d8fce94', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-44611c020eab', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000002a000001b8dac5b4147644b23d44611c020eab', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080d00268468d0f', '\x0000000000030000009fbfe8ba', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4461faccfab9', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000002b000001b8dac5b4147644b23d4461faccfab9', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080d802eec0315c', '\x000000000003000000e6989944', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-44629a3e1ac7', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000002c000001b8dac5b4147644b23d44629a3e1ac7', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080e00236971192', '\x000000000003000000568d3b3b', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-446382c6bb8a', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000002d000001b8dac5b4147644b23d446382c6bb8a', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080e80241cbedf1', '\x00000000000300000031ec08fc', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-44645ae6e888', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000002e000001b8dac5b4147644b23d44645ae6e888', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080f00251a5dfd2', '\x000000000003000000affc4bfc', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4464c0b02481', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000002f000001b8dac5b4147644b23d4464c0b02481', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080f8025c4deae2', '\x000000000003000000c41abad2', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4465b712e50c', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000030000001b8dac5b4147644b23d4465b712e50c', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e73010000000000010000000000000000000000010000000000000000000000040480808003f9fee2dc', '\x000000000003000000aa02c276', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-446645c32546', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000031000001b8dac5b4147644b23d446645c32546', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e73010000000000010000000000000000000000010000000000000000000000040480808803f69fdcdd', '\x00000000000300000067be98e5', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-44669eb18392', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000032000001b8dac5b4147644b23d44669eb18392', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080900304400eb0', '\x00000000000300000023059c57', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4466d59687f4', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000033000001b8dac5b4147644b23d4466d59687f4', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e730100000000000100000000000000000000000100000000000000000000000404808098038c13a3ff', '\x000000000003000000df6ccf4d', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4467852a804f', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000034000001b8dac5b4147644b23d4467852a804f', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080a00347a880ae', '\x0000000000030000008c72615b', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4467b3dd0454', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000035000001b8dac5b4147644b23d4467b3dd0454', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080a803f0e16b9c', '\x00000000000300000081a74915', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-44680d83a34b', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000036000001b8dac5b4147644b23d44680d83a34b', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080b0036ca1f23a', '\x000000000003000000303c02ee', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4468923669db', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000037000001b8dac5b4147644b23d4468923669db', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080b803f6190e17', '\x0000000000030000008a6d33f1', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4468dc252863', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000038000001b8dac5b4147644b23d4468dc252863', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080c00363d89afb', '\x000000000003000000311c310a', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-44698e94c393', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000039000001b8dac5b4147644b23d44698e94c393', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080c803c5d8c0eb', '\x000000000003000000f8b99d22', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-446a6ba4e6d1', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000003a000001b8dac5b4147644b23d446a6ba4e6d1', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080d0036f23798f', '\x000000000003000000c575c680', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-446adf9f4768', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000003b000001b8dac5b4147644b23d446adf9f4768', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080d8034b1db271', '\x000000000003000000678aaea5', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-446ba47eebe4', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000003c000001b8dac5b4147644b23d446ba47eebe4', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080e003b57f6332', '\x000000000003000000b8032ac1', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-446c1bf80d2e', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000003d000001b8dac5b4147644b23d446c1bf80d2e', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080e803585c7adb', '\x0000000000030000002d03542d', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-446c3b616290', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000003e000001b8dac5b4147644b23d446c3b616290', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080f003cc9eb655', '\x0000000000030000009189c3cb', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-446c85a617ab', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff90000000003f000001b8dac5b4147644b23d446c85a617ab', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000001000000000000000000000004048080f8030aeade68', '\x0000000000030000000d9ca337', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-446cf82908b4', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000040000001b8dac5b4147644b23d446cf82908b4', 'ready', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e73010000000000010000000000000000000000010000000000000000000000040480808004a9be96ad', '\x000000000003000000894d90d0', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-446d7ed51dcc', 'bd3fffff-c2c3-1764-0000-0000000000a2', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647475726e731f6a6f621f007fffffff900000000041000001b8dac5b4147644b23d446d7ed51dcc', 'ready', 'turns', 'job', NULL, '\x0200000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e73010000000000010000000000000000000001000000000000000000000000040480808804bcd76efb', '\x00000000000200000049713c26', '\x1b0000000102030000009f037b19', NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-446e14a77831', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6637475726e731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d446e14a77831', 'throttled', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e73010000000000010000000000000000000000000100000000000000000000008875aff3', '\x00000000000200000015a728fd', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-446ed1039a6d', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6637475726e731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d446ed1039a6d', 'throttled', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000000010000000000000000000000db9d0633', '\x00000000000200000030f1ee1a', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-446fcfa5ef5b', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6637475726e731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d446fcfa5ef5b', 'throttled', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e73010000000000010000000000000000000000000100000000000000000000000698b16e', '\x000000000002000000f74aad58', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-447018fde8f6', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6637475726e731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d447018fde8f6', 'throttled', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e7301000000000001000000000000000000000000010000000000000000000000372c1453', '\x0000000000020000002639a152', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4470a819eaab', 'bd3fffff-c2c3-1764-0000-0000000000a1', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6637475726e731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d4470a819eaab', 'throttled', 'turns', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a00000000000000000106017475726e730100000000000100000000000000000000000001000000000000000000000045516f58', '\x0000000000020000002cbde79e', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-447137196597', 'bd3fffff-c2c3-1764-0000-0000000000a9', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d6697475726e731f6a6f621f0000000000800001b8dac5b41401b8dac5b4147644b23d447137196597', 'completed', 'turns', 'job', 'w', '\x0300000000010001bd3fffffc2c317c30180b89929a8c0e0fe9b6e01a88ae5af9b6e0101000800fef6aca20d01b8e5bce104011488270180dddb010180dddb0100b0ea010a00000000000000000106736861726564010000004003383730302d30313233343536373839616263646566303132333435363738396162636465662d303132333435363738396162636465662d3031040403613d3100010000000000000000000000000000000000000000000000d6c025b2', '\x0000000000030000008b20b1e5', '\x020001010103040101770000bcc98b47', '\x050001010104080101770000a7a245b8', NULL, '\x5b315d', '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4471af41d846', 'bd3fffff-c2c3-1764-0000-0000000000ae', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 01:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d6536465626f756e6365641f6a6f621f0000000000800001b8dafca29401b8dac5b4147644b23d4471af41d846', 'scheduled', 'debounced', 'job', 'w', '\x0301000000010001bd3fffffc2c317c90180b89929a8c0e0fe9b6e01a88ae5af9b6e0101010001a88ae5af9b6efef6aca20d00011488270180dddb010180dddb0100b0ea010a000000000000000000010000000d01050465646974020480dddb0100010100000000000000000000000000000000000000000000000300cdf8e007', '\x0000000000030000003cfe1daa', '\x020001010103040101770000a4d64d3b', '\x06000101010400010177010001bd3fffffc2c317c901a88ae5af9b6e1ca2bfc4', NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-447217cd7c10', 'bd3fffff-c2c3-1764-0000-0000000000b0', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6626465626f756e6365641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d447217cd7c10', 'blocked', 'debounced', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a000000000000000000010000000d01050465646974020480dddb010001000000000000010000000000000001000000000000000313010176f650f1', '\x000000000001000000713732e3', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4474501bc50d', 'bd3fffff-c2c3-1764-0000-0000000000c4', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6646c616e6520726174651f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d4474501bc50d', 'ready', 'lane rate', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a000000000000000001096c616e652072617465010000000000009356a219', '\x0000000000030000004ab91914', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4473cb4b4211', 'bd3fffff-c2c3-1764-0000-0000000000c8', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d6696c616e6520726174651f6a6f621f0000000000800001b8dac5b41401b8dac5b4147644b23d4473cb4b4211', 'completed', 'lane rate', 'job', 'w', '\x0300000000010001bd3fffffc2c317a30180b89929a8c0e0fe9b6e01a88ae5af9b6e0101000800fef6aca20d01b8e5bce104011488270180dddb010180dddb0100b0ea010a000000000000000001096c616e65207261746501000000000001000000000000000000000000000000000000000000000049f22200', '\x000000000003000000e258cf7b', '\x020001010103040101770000a426b3a2', '\x050001010104080101770000bf4d7d5d', NULL, '\x5b315d', '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-447348af06eb', 'bd3fffff-c2c3-1764-0000-0000000000b2', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6647061757365641f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d447348af06eb', 'ready', 'paused', 'job', NULL, '\x0100000000000000fef6aca20d000000008acdeb7e', '\x000000000003000000416febc1', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-447550081356', 'bd3fffff-c2c3-1764-0000-0000000000d2', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6636b657920726174651f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d447550081356', 'throttled', 'key rate', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a000000000000000001086b6579207261746501000000000001000000000000000000000000010000000000000000000000f9a43fc0', '\x000000000002000000586f72f7', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4474587befac', 'bd3fffff-c2c3-1764-0000-0000000000d8', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d6696b657920726174651f6a6f621f0000000000800001b8dac5b41401b8dac5b4147644b23d4474587befac', 'completed', 'key rate', 'job', 'w', '\x0400000000010001bd3fffffc2c317b20180b89929a8c0e0fe9b6e01a88ae5af9b6e0101000800fef6aca20d01b8e5bce104011488270180dddb010180dddb0100b0ea010a000000000000000001086b6579207261746501000000000001000000000000000000000000000000000000000000000062aaa33a', '\x000000000002000000118689ac', '\x1b0000000102030000009236e692', '\x02000101010304010177000090495585', '\x0500010101040801017700002bc744a7', '\x5b315d', '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-44760951f33e', 'bd3fffff-c2c3-1764-0000-0000000000df', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6636f7264657265641f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d44760951f33e', 'throttled', 'ordered', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a000000000000000001076f726465726564010000000000010000000000000000000000000101000000000000000000002038c5e2', '\x0000000000020000003f57353c', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-447d89505a80', 'bd3fffff-c2c3-1764-0000-00000000011c', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6646c65667420616c6f6e651f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d447d89505a80', 'ready', 'left alone', 'job', NULL, '\x0100000000000000000000010a6c65667420616c6f6e650001b8dac5b4147644b23d447cbac9d4500000214d5d46', '\x0000000000030000003dd65cd2', NULL, NULL, NULL, NULL, '\x'),
	(949278422, '01b8dac5-b414-7644-b23d-447fc4dc60cf', 'bd3fffff-c2c3-1764-0000-000000000130', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d664736167611f756e646f20686f74656c1f007fffffff800001b8dac5b41401b8dac5b4147644b23d447fc4dc60cf', 'ready', 'saga', 'undo hotel', NULL, '\x01000000000000008295fdd50600000105686f74656c0201b8dac5b4147644b23d447df7dbe8b70100110f8815', '\x00000000000300000030a0504b', NULL, NULL, NULL, NULL, '\x37'),
	(949278422, '01b8dac5-b414-7644-b23d-448260255076', 'bd3fffff-c2c3-1764-0000-00000000035f', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6626e6f7465641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d448260255076', 'blocked', 'noted', 'job', NULL, '\x0100000000000000fef6aca20d0000010374776f0001b8dac5b4147644b23d44811c34df2f0101000000000000010000000000000000000000000000000023de8f32', '\x000000000001000000fd925ecb', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4483b12f8077', 'bd3fffff-c2c3-1764-0000-000000000360', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6626e6f7465641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d4483b12f8077', 'blocked', 'noted', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb010180dddb01b0ea010a0000000000000000000100000000010374776f0101b8dac5b4147644b23d44827001ab9c0101000000000000010000000000000000000000000000000039200ede', '\x000000000001000000cc5f5bdb', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4481fccbb1d9', '348a715f-ebaa-75b7-0000-000000000001', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d6696e6f7465641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d4481fccbb1d9', 'completed', 'noted', 'job', 'w', '\x0300000000010001bd3fffffc2c3140101b0ea0188a5b1ac9b6e01a88ae5af9b6e0101000800fef6aca20d01000001036f6e650001b8dac5b4147644b23d44811c34df2f0000b7ffd6dc', '\x0000000000030000006d27aa42', '\x02000101010304010177000057ac9e7d', '\x0500010101040801017700004cc75082', NULL, '\x', '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4482ce8b2a96', '4344d414-5de1-cf60-0000-000000000001', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d6696e6f7465641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d4482ce8b2a96', 'completed', 'noted', 'job', 'w', '\x0300000000010001bd3fffffc2c3140101b0ea0188a5b1ac9b6e01a88ae5af9b6e0101000800fef6aca20d0100011488270180dddb010180dddb010180dddb01b0ea010a000000000000000000010000000001036f6e650101b8dac5b4147644b23d44827001ab9c0000211e599a', '\x000000000003000000872d3097', '\x020001010103040101770000b795e2c2', '\x050001010104080101770000acfe2c3d', NULL, '\x', '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-448494af06d0', '9d4c7547-284b-878c-0000-000000000001', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d6696e6f7465641f6a6f621f0000000000800001b8dac5b41401b8dac5b4147644b23d448494af06d0', 'completed', 'noted', 'job', 'w', '\x0300000000010001bd3fffffc2c3140101b0ea0188a5b1ac9b6e01a88ae5af9b6e0101000800fef6aca20d0100011488270180dddb010180dddb0100b0ea010a000000000000000001056e6f7465640101056e6f74656400000000010000000000000000000000000000010000000000000000371f12f8', '\x000000000003000000462fb305', '\x020001010103040101770000b7a22439', '\x050001010104080101770000acc9eac6', NULL, '\x', '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-447603caad2f', 'bd3fffff-c2c3-1764-0000-0000000000e5', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 01:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d6536f7264657265641f6a6f621f0000000000800001b8dafca29401b8dac5b4147644b23d447603caad2f', 'scheduled', 'ordered', 'job', 'w', '\x040000000101010001bd3fffffc2c317870180b89929a8c0e0fe9b6e01a88ae5af9b6e0101020001a88ae5af9b6efef6aca20d00011488270180dddb010180dddb0100b0ea010a000000000000000001076f72646572656401000000000001000000000000000000010000000000000000000000000003001fc41a34', '\x000000000002000000752d33ef', '\x1b0000000102030000007d875d02', '\x020001010103040101770000bdbb5a2a', '\x08000101010400010177000074c9c88b', NULL, '\x7b226e223a317d'),
	(949278425, '01b8dac5-b414-7b55-93b4-0601747b351c', '6c896997-6297-bd0b-0000-000000000042', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d9646d61696c1f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b40601747b351c', 'ready', 'mail', 'job', NULL, '\x010000000000000000000000009625ee92', '\x000000000003000000370d44a3', NULL, NULL, NULL, NULL, '\x'),
	(949278422, '01b8dac5-b414-7644-b23d-44761f170208', 'bd3fffff-c2c3-1764-0000-0000000000f2', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d6697370656e741f6a6f621f0000000000800001b8dac5b41401b8dac5b4147644b23d44761f170208', 'completed', 'spent', 'job', 'w', '\x0300000000010001bd3fffffc2c3178a0180b89929a8c0e0fe9b6e01a88ae5af9b6e0101000800fef6aca20d01b8e5bce104011488270180dddb010180dddb0100b0ea010a0000000000000000000101057370656e7400000000010000000000000000000000000000010000000000000000cde8df4e', '\x000000000003000000e8551dcf', '\x020001010103040101770000abce3e44', '\x050001010104080101770000b0a5f0bb', NULL, '\x5b315d', '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-44765c2fac73', 'bd3fffff-c2c3-1764-0000-0000000000f5', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6637370656e741f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d44765c2fac73', 'throttled', 'spent', 'job', NULL, '\x0200000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a0000000000000000000101057370656e7400000000010000000000000000000000000102000000000000000000006c05344b', '\x000000000003000000eae4a7eb', '\x1a0000000103020000002d0b5cd4', NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278425, '01b8dac5-b414-7b55-93b4-0801bbe68936', '6c896997-6297-bd0b-0000-000000000044', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d96464656661756c741f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b40801bbe68936', 'ready', 'default', 'job', NULL, '\x010000000000000000000001047061636b0001b8dac5b4147b5593b4070129a4f2a60000cdd3704b', '\x000000000003000000e92e0402', NULL, NULL, NULL, NULL, '\x'),
	(949278422, '01b8dac5-b414-7644-b23d-447683a4214f', 'bd3fffff-c2c3-1764-0000-00000000010f', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d655706172656e741f6a6f621f0000000000800001b8dfec101401b8dac5b4147644b23d447683a4214f', 'suspended', 'parent', 'job', 'w', '\x030000000101010001bd3fffffc2c317990180b89929a8c0e0fe9b6e01a88ae5af9b6e0101040600fef6aca20d00011488270180dddb010180dddb0100b0ea010a0000000000000000000101026169000000000100000001280107636861726765640000000000000000000200a8c0e0fe9b6e0102676f0101000501000000000300ead7a372', '\x000000000003000000e9713238', '\x020001010103040101770000355a87ac', '\x1600010101040601017700006fbd172f', NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4476dbb0dbec', 'bd3fffff-c2c3-1764-0000-000000000100', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d6646368696c641f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d4476dbb0dbec', 'ready', 'child', 'job', NULL, '\x0100000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a000000000000000000010102616900000001056368696c640301b8dac5b4147644b23d447683a4214f0001b8dac5b4147644b23d447683a4214f000f8d36cd', '\x0000000000030000006ac216d6', NULL, NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-44770b3e152b', 'bd3fffff-c2c3-1764-0000-000000000105', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d669646f6e65206368696c641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d44770b3e152b', 'completed', 'done child', 'job', 'w', '\x0300000000010001bd3fffffc2c316600180b89929a8c0e0fe9b6e01a88ae5af9b6e0101000800fef6aca20d01b8e5bce104011488270180dddb010180dddb0100b0ea010a0000000000000000000101026169000000010a646f6e65206368696c640301b8dac5b4147644b23d447683a4214f0001b8dac5b4147644b23d447683a4214f0089557db2', '\x000000000003000000c77cad69', '\x020001010103040101770000d04c296d', '\x050001010104080101770000cb27e792', NULL, '\x5b315d', '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-44791dbd8ba4', 'bd3fffff-c2c3-1764-0000-000000000110', 3, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d664621f6a6f621f007ffffffc800001b8dac5b41401b8dac5b4147644b23d44791dbd8ba4', 'ready', 'b', 'job', NULL, '\x01000000000000000000011488270180dddb010180dddb0100b0ea010a00000000000001047465616d0161000001000000000101620001b8dac5b4147644b23d447769c766ba01006402acaf', '\x0000000000030000002970e406', NULL, NULL, NULL, NULL, '\x'),
	(949278422, '01b8dac5-b414-7644-b23d-447855881225', 'bd3fffff-c2c3-1764-0000-000000000114', 3, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d669611f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d447855881225', 'completed', 'a', 'job', 'w', '\x0300000000010001bd3fffffc2c316770180b89929a8c0e0fe9b6e01a88ae5af9b6e01010008000001b8e5bce104011488270180dddb010180dddb0100b0ea010a00000000000001047465616d0161000001000000000101610001b8dac5b4147644b23d447769c766ba00001a38b7b0', '\x00000000000300000094de9677', '\x020001010103040101770000c29e8ab8', '\x050001010104080101770000d9f54447', NULL, '\x5b315d', '\x'),
	(949278422, '01b8dac5-b414-7644-b23d-447a3f2d19f0', 'bd3fffff-c2c3-1764-0000-000000000110', 3, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d662616c6c1f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d447a3f2d19f0', 'blocked', 'all', 'job', NULL, '\x01000000000000000000011488270180dddb010180dddb0100b0ea010a00000000000001047465616d0161000001000000000103616c6c0001b8dac5b4147644b23d447769c766ba03010000000000000100000000000000000000000000000000cdd53e1d', '\x000000000001000000b57e1a5b', NULL, NULL, NULL, NULL, '\x'),
	(949278422, '01b8dac5-b414-7644-b23d-447b13842b78', 'bd3fffff-c2c3-1764-0000-000000000110', 3, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d662616e791f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d447b13842b78', 'blocked', 'any', 'job', NULL, '\x01000000000000000000011488270180dddb010180dddb0100b0ea010a00000000000001047465616d0161000001000000000103616e790001b8dac5b4147644b23d447769c766ba04010000000000000100000000000000000000000000000000759ee370', '\x000000000001000000a3258fd2', NULL, NULL, NULL, NULL, '\x'),
	(949278422, '01b8dac5-b414-7644-b23d-447b382e4e63', 'bd3fffff-c2c3-1764-0000-000000000110', 3, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d66271756f72756d1f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d447b382e4e63', 'blocked', 'quorum', 'job', NULL, '\x01000000000000000000011488270180dddb010180dddb0100b0ea010a00000000000001047465616d016100000100000000010671756f72756d0001b8dac5b4147644b23d447769c766ba05010000000000000100000000000000000000000000000000deffe67c', '\x000000000001000000df4e797e', NULL, NULL, NULL, NULL, '\x'),
	(949278422, '01b8dac5-b414-7644-b23d-447c54950a04', 'bd3fffff-c2c3-1764-0000-000000000110', 3, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d66266696e69736865641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d447c54950a04', 'blocked', 'finished', 'job', NULL, '\x01000000000000000000011488270180dddb010180dddb0100b0ea010a00000000000001047465616d016100000100000000010866696e69736865640001b8dac5b4147644b23d447769c766ba07010000000000000100000000000000000000000000000000295f9e66', '\x0000000000010000008634f418', NULL, NULL, NULL, NULL, '\x'),
	(949278422, '01b8dac5-b414-7644-b23d-447a11243eb6', 'bd3fffff-c2c3-1764-0000-000000000119', 3, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d66a631f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d447a11243eb6', 'failed', 'c', 'job', 'w', '\x0301000000010001bd3fffffc2c3167c0180b89929a8c0e0fe9b6e01a88ae5af9b6e01010109000000011488270180dddb010180dddb0100b0ea010a00000000000001047465616d0161000001000000000101630001b8dac5b4147644b23d447769c766ba02010100010100000000000000000000000000000000000000000076c689d2', '\x00000000000300000007349ba1', '\x020001010103040101770000beebb682', '\x07000101010409010177010001bd3fffffc2c3167c00e689954c', NULL, NULL, '\x'),
	(949278422, '01b8dac5-b414-7644-b23d-447c261c7f86', 'bd3fffff-c2c3-1764-0000-00000000011a', 3, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d66d736b69707065641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d447c261c7f86', 'skipped', 'skipped', 'job', NULL, '\x02000000000000000000011488270180dddb010180dddb0100b0ea010a00000000000001047465616d0161000001000000000107736b69707065640001b8dac5b4147644b23d447769c766ba06010149697473206a6f696e206f6e20616c6c2063616e206e6f206c6f6e676572206265206d65743a2031206f6620697473203120706172656e747320646964206e6f7420636f6d706c6574650107000000000100000000000000000000000000000000f3f97da2', '\x000000000001000000e0fc06ee', '\x0d00000001010c000149697473206a6f696e206f6e20616c6c2063616e206e6f206c6f6e676572206265206d65743a2031206f6620697473203120706172656e747320646964206e6f7420636f6d706c6574650085ccd0a1', NULL, NULL, NULL, '\x'),
	(949278422, '01b8dac5-b414-7644-b23d-447e4014ef37', 'bd3fffff-c2c3-1764-0000-000000000125', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d669736167611f666c696768741f0000000001800001b8dac5b41401b8dac5b4147644b23d447e4014ef37', 'completed', 'saga', 'flight', 'w', '\x0300000000010001bd3fffffc2c316400180b89929a8c0e0fe9b6e01a88ae5af9b6e01010008008295fdd50601b8e5bce104011488270180dddb010180dddb010180dddb01b0ea010a00000000000000000001000000000106666c696768740101b8dac5b4147644b23d447df7dbe8b70000c939750f', '\x00000000000300000057acff7b', '\x020001010103040101770000c1b0b3e1', '\x050001010104080101770000dadb7d1e', NULL, '\x5b315d', '\x37'),
	(949278422, '01b8dac5-b414-7644-b23d-447e6a514f83', 'bd3fffff-c2c3-1764-0000-00000000012a', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d669736167611f686f74656c1f0000000001800001b8dac5b41401b8dac5b4147644b23d447e6a514f83', 'completed', 'saga', 'hotel', 'w', '\x0400000000010001bd3fffffc2c3164d0180b89929a8c0e0fe9b6e01a88ae5af9b6e01010008008295fdd50601b8e5bce104011488270180dddb010180dddb010180dddb01b0ea010a00000000000000000001000000000105686f74656c0101b8dac5b4147644b23d447df7dbe8b7010100000000000000000000000000000000000000000000006fadc6fb', '\x00000000000100000042461bd7', '\x18000000010103000000be8535b7', '\x0200010101030401017700002116e2d2', '\x0500010101040801017700009a98f3f0', '\x5b315d', '\x37'),
	(949278422, '01b8dac5-b414-7644-b23d-447ee8bc6372', 'bd3fffff-c2c3-1764-0000-00000000012f', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d66a736167611f6361721f0000000001800001b8dac5b41401b8dac5b4147644b23d447ee8bc6372', 'failed', 'saga', 'car', 'w', '\x0401000000010001bd3fffffc2c3164a0180b89929a8c0e0fe9b6e01a88ae5af9b6e01010109008295fdd50600011488270180dddb010180dddb010180dddb01b0ea010a000000000000000000010000000001036361720101b8dac5b4147644b23d447df7dbe8b702010100010100000000000000000000000000000000000000000026a6b557', '\x00000000000100000079234879', '\x180000000101030000008fd0de0b', '\x0200010101030401017700005ebe09c3', '\x07000101010409010177010001bd3fffffc2c3164a007a9c4e24', NULL, '\x37'),
	(949278422, '01b8dac5-b414-7644-b23d-4480292cae32', 'bd3fffff-c2c3-1764-0000-000000000140', 0, 1, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d66572756e6e696e671f6a6f621f0000000000800001b8dafca29401b8dac5b4147644b23d4480292cae32', 'running', 'running', 'job', 'w', '\x0200000000010001bd3fffffc2c316240180b89929a8c0e0fe9b6e01a88ae5af9b6e00fef6aca20d00011488270180dddb010180dddb0100b0ea010a0000000000000000010772756e6e696e67010000000000010000000000000000010000000000000000000000000000c5bb71ba', '\x0000000000030000004e7958bc', '\x02000101010304010177000042af3f48', NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-4480391c62f8', 'bd3fffff-c2c3-1764-0000-000000000143', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d66372756e6e696e671f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d4480391c62f8', 'throttled', 'running', 'job', NULL, '\x0200000000000000fef6aca20d00011488270180dddb010180dddb0100b0ea010a0000000000000000010772756e6e696e6701000000000001000000000000000000000000010000000000000000000000cb6adb51', '\x00000000000300000079446488', '\x1a000000010302000000f923ccf5', NULL, NULL, NULL, '\x7b226e223a317d'),
	(949278422, '01b8dac5-b414-7644-b23d-44808c82ac84', 'bd3fffff-c2c3-1764-0000-00000000014c', 0, 2, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d6526772616e7465641f6a6f621f0000000000800001b8dafca29401b8dac5b4147644b23d44808c82ac84', 'reclaimable', 'granted', 'job', 'w', '\x040000000102010001bd3fffffc2c3162e0180b89929a8c0e0fe9b6e01a88ae5af9b6e010001fef6aca20d00011488270180dddb010180dddb0100b0ea010a010000000000000000010000000000010000000001bd3fffffc2c316280468656972a88ae5af9b6e0100000000000000000000000000000000030f01004fe4d310', '\x0000000000030000003d597c71', '\x020001010103040101770000115efb46', '\x0a000102010405000115746865206c6561736520776173207265766f6b65640079aeb3c6', '\x1100010201050501046865697200007b8925b1', NULL, '\x7b226e223a317d'),
	(949278425, '01b8dac5-b414-7b55-93b3-ff01308c072a', '6c896997-6297-bd0b-0000-000000000020', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d9646f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b3ff01308c072a', 'ready', 'orders', 'job', NULL, '\x02000000000000000000011488270180dddb010180dddb0100b0ea010a00000000010161000000010462616e6b010000000000010000000000000000000001000000000000000000000000090fee15', '\x00000000000200000035709a0f', '\x1b000000010203000000ddcde2d3', NULL, NULL, NULL, '\x'),
	(949278425, '01b8dac5-b414-7b55-93b4-00013a41fd17', '6c896997-6297-bd0b-0000-000000000022', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d9646f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b400013a41fd17', 'ready', 'orders', 'job', NULL, '\x02000000000000000000011488270180dddb010180dddb0100b0ea010a00000000010162000000010462616e6b010000000000010000000000000000000001000000000000000000000000d05b9c8f', '\x0000000000020000000f6936d4', '\x1b000000010203000000ccf6f023', NULL, NULL, NULL, '\x'),
	(949278426, '01b8dac5-b414-7b55-93b4-0102e1620c49', '6c896997-6297-bd0b-0000-000000000024', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6da646f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b40102e1620c49', 'ready', 'orders', 'job', NULL, '\x02000000000000000000011488270180dddb010180dddb0100b0ea010a00000000010163000000010462616e6b010000000000010000000000000000000001000000000000000000000000c3a75ddb', '\x000000000002000000545be8f8', '\x1b000000010203000000fe75ae1e', NULL, NULL, NULL, '\x'),
	(949278426, '01b8dac5-b414-7b55-93b4-02022c93bd42', '6c896997-6297-bd0b-0000-000000000026', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6da646f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b402022c93bd42', 'ready', 'orders', 'job', NULL, '\x02000000000000000000011488270180dddb010180dddb0100b0ea010a00000000010164000000010462616e6b0100000000000100000000000000000000010000000000000000000000001202155f', '\x0000000000020000005b691d4c', '\x1b0000000102030000003276eb7e', NULL, NULL, NULL, '\x'),
	(949278426, '01b8dac5-b414-7b55-93b4-0302478370b6', '6c896997-6297-bd0b-0000-000000000028', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6da646f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b40302478370b6', 'ready', 'orders', 'job', NULL, '\x02000000000000000000011488270180dddb010180dddb0100b0ea010a00000000010165000000010462616e6b01000000000001000000000000000000000100000000000000000000000089a6a3e3', '\x000000000002000000a401cae8', '\x1b000000010203000000e332e458', NULL, NULL, NULL, '\x'),
	(949278424, '01b8dac5-b414-7b55-93b4-0400d5e7be79', '6c896997-6297-bd0b-0000-00000000002a', 0, 0, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 0, '\x3894d6d8646f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b40400d5e7be79', 'ready', 'orders', 'job', NULL, '\x02000000000000000000011488270180dddb010180dddb0100b0ea010a00000000010166000000010462616e6b0100000000000100000000000000000000010000000000000000000000001475b8cd', '\x000000000002000000822b1624', '\x1b00000001020300000071c6401f', NULL, NULL, NULL, '\x'),
	(949278425, '01b8dac5-b414-7b55-93b4-050149742777', '6c896997-6297-bd0b-0000-000000000047', 0, 2, '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', '2030-01-01 00:00:00.02+00', 1, '\x3894d6d9556d656d6265721f6a6f621f0000000000800001b975447c1401b8dac5b4147b5593b4050149742777', 'suspended', 'member', 'job', 'w', '\x0500000001010100016c8969976297bd360280b89929a8c0e0fe9b6e01a88ae5af9b6e01010406000000011488270180dddb010180dddb0100b0ea010a0000000001066d656d6265720000000001000000000001000000000000000000000000000100a8f0a3d4ae6e0101000600000000110e080102a8d0adac9b6e0a0301000010000300e9204e41', '\x0000000000030000001efc37bf', '\x0200010101030401017700003f5e8186', NULL, NULL, NULL, '\x');


--
-- Data for Name: feed; Type: TABLE DATA; Schema: fenceflow; Owner: -
--



--
-- Data for Name: feed_bounds; Type: TABLE DATA; Schema: fenceflow; Owner: -
--

INSERT INTO fenceflow.feed_bounds VALUES
	(949278422, 0, 85),
	(949278423, 0, 0),
	(949278426, 0, 0),
	(949278424, 0, 2),
	(949278425, 0, 5);


--
-- Data for Name: feed_entries; Type: TABLE DATA; Schema: fenceflow; Owner: -
--

INSERT INTO fenceflow.feed_entries OVERRIDING SYSTEM VALUE VALUES
	(949278422, 1, 1, 1, '\x800001b8dac5b400021900000000000000000122726574656e74696f6e3d6e6f6e6520666565645f726574656e74696f6e3d6e6f6e650000'),
	(949278422, 1, 2, 2, '\x800001b8dac5b4140103000101b8dac5b40071dc9f0d6b1d7cb58137036a6f620b000001076578706972656400000000010765787069726564000000'),
	(949278422, 1, 3, 3, '\x800001b8dac5b414020a000101b8dac5b4147644b23d4448470b29a2036a6f6203000001056b6579656400000101047573657201370000000000'),
	(949278422, 1, 4, 4, '\x800001b8dac5b414020a000101b8dac5b4147644b23d4448470b29a2036a6f6203000001056b6579656400000101047573657201370000000000'),
	(949278422, 1, 5, 5, '\x800001b8dac5b414020a000101b8dac5b4147644b23d4448470b29a2036a6f6203000001056b6579656400000101047573657201370000000000'),
	(949278422, 1, 6, 6, '\x800001b8dac5b414020a000101b8dac5b4147644b23d4448470b29a2036a6f6203000001056b6579656400000101047573657201370000000000'),
	(949278422, 1, 7, 7, '\x800001b8dac5b414020a000101b8dac5b4147644b23d4448470b29a2036a6f6203000001056b6579656400000101047573657201370000000000'),
	(949278422, 1, 8, 8, '\x800001b8dac5b414020a000101b8dac5b4147644b23d4448470b29a2036a6f6203000001056b6579656400000101047573657201370000000000'),
	(949278422, 1, 9, 9, '\x800001b8dac5b414020a000101b8dac5b4147644b23d4448470b29a2036a6f6203000001056b6579656400000101047573657201370000000000'),
	(949278422, 1, 10, 10, '\x800001b8dac5b414020a000101b8dac5b4147644b23d4448470b29a2036a6f6203000001056b6579656400000101047573657201370000000000'),
	(949278422, 1, 11, 11, '\x800001b8dac5b4140000000101b8dac5b4147644b23d4448f5fa035a036a6f6204010101087265747279696e6700000001017700000000'),
	(949278422, 1, 12, 12, '\x800001b8dac5b4140002000101b8dac5b4147644b23d4448f5fa035a036a6f6200010101087265747279696e6700000001017700000000'),
	(949278422, 1, 13, 13, '\x800001b8dac5b4140000000101b8dac5b4147644b23d4449c4f33728036a6f6204010101066661696c656400000001017700000000'),
	(949278422, 1, 14, 14, '\x800001b8dac5b4140107000101b8dac5b4147644b23d4449c4f33728036a6f6209010101066661696c656400000001017701117065726d616e656e745f6661696c757265000000'),
	(949278422, 1, 15, 15, '\x800001b8dac5b4140108000101b8dac5b4147644b23d4449ef91cd76036a6f620a0001010963616e63656c6c656400000001056772616365010963616e63656c6c65640000000208000101b8dac5b4147644b23d4449ef91cd76036a6f620a0001010963616e63656c6c6564000000010567726163650106612074657374000000'),
	(949278422, 1, 16, 16, '\x800001b8dac5b4140000000101b8dac5b4147644b23d444a13bb26eb036a6f6204010101087265706c6179656400000001017700000000'),
	(949278422, 1, 17, 17, '\x800001b8dac5b4140106000101b8dac5b4147644b23d444a13bb26eb036a6f6208010101087265706c6179656400000001017700000000'),
	(949278422, 1, 18, 18, '\x800001b8dac5b414020c000101b8dac5b4147644b23d444a13bb26eb036a6f6203010201087265706c61796564000000010567726163650106612074657374000000'),
	(949278422, 1, 19, 19, '\x800001b8dac5b4140000000101b8dac5b4147644b23d444a13bb26eb036a6f6204020301087265706c6179656400000001017700000000'),
	(949278422, 1, 20, 20, '\x800001b8dac5b4140004000101b8dac5b4147644b23d444a13bb26eb036a6f6205020401087265706c617965640000000105677261636501066120746573740000000204000101b8dac5b4147644b23d444a13bb26eb036a6f6205020401087265706c61796564000000010567726163650106612074657374000000'),
	(949278422, 1, 21, 21, '\x800001b8dac5b4140000000101b8dac5b4147644b23d444ad5f616e7036a6f62040101010764656c6574656400000001017700000000'),
	(949278422, 1, 22, 22, '\x800001b8dac5b4140106000101b8dac5b4147644b23d444ad5f616e7036a6f62080101010764656c6574656400000001017700000000'),
	(949278422, 1, 23, 23, '\x800001b8dac5b414020e000101b8dac5b4147644b23d444ad5f616e7036a6f62080101010764656c657465640000000000000000'),
	(949278422, 1, 24, 24, '\x800001b8dac5b4140000000101b8dac5b4147644b23d444b055138d7036a6f620401010108696e20646f75627400000001017700000000'),
	(949278422, 1, 25, 25, '\x800001b8dac5b4140002000101b8dac5b4147644b23d444b055138d7036a6f620701010108696e20646f75627400000001017700000000'),
	(949278422, 1, 26, 26, '\x800001b8dac5b41404140000000101b8dac5b4147644b23d444b321c872700000000000000'),
	(949278422, 1, 27, 27, '\x800001b8dac5b4140514000000000101b8dac5b4147644b23d444c5616af4b000000000000'),
	(949278422, 1, 51, 51, '\x800001b8dac5b4140000000101b8dac5b4147644b23d4473cb4b4211036a6f6204010101096c616e65207261746500000001017700000000'),
	(949278422, 1, 52, 52, '\x800001b8dac5b4140106000101b8dac5b4147644b23d4473cb4b4211036a6f6208010101096c616e65207261746500000001017700000000'),
	(949278422, 1, 53, 53, '\x800001b8dac5b4140000000101b8dac5b4147644b23d4474587befac036a6f6204010101086b6579207261746500000001017700000000'),
	(949278422, 1, 54, 54, '\x800001b8dac5b4140106000101b8dac5b4147644b23d4474587befac036a6f6208010101086b6579207261746500000001017700000000'),
	(949278422, 1, 55, 55, '\x800001b8dac5b4140000000101b8dac5b4147644b23d447603caad2f036a6f6204010101076f72646572656400000001017700000000'),
	(949278422, 1, 56, 56, '\x800001b8dac5b4140002000101b8dac5b4147644b23d447603caad2f036a6f6200010101076f72646572656400000001017700000000'),
	(949278422, 1, 57, 57, '\x800001b8dac5b4140000000101b8dac5b4147644b23d44761f170208036a6f6204010101057370656e7400000001017700000000'),
	(949278422, 1, 58, 58, '\x800001b8dac5b4140106000101b8dac5b4147644b23d44761f170208036a6f6208010101057370656e7400000001017700000000'),
	(949278422, 1, 59, 59, '\x800001b8dac5b4140000000101b8dac5b4147644b23d447683a4214f036a6f620401010106706172656e7400000001017700000000'),
	(949278422, 1, 64, 64, '\x800001b8dac5b41404140000000101b8dac5b4147644b23d447769c766ba000101047465616d01610000000000'),
	(949278422, 1, 65, 65, '\x800001b8dac5b4140000000101b8dac5b4147644b23d447855881225036a6f620401010101610101b8dac5b4147644b23d447769c766ba000101047465616d016101017700000000'),
	(949278422, 1, 66, 66, '\x800001b8dac5b4140106000101b8dac5b4147644b23d447855881225036a6f620801010101610101b8dac5b4147644b23d447769c766ba000101047465616d016101017700000000'),
	(949278422, 1, 71, 71, '\x800001b8dac5b41402080000000101b8dac5b4147644b23d447cbac9d4500000000000000004080000000101b8dac5b4147644b23d447cbac9d45000000000000000'),
	(949278422, 1, 72, 72, '\x800001b8dac5b4140514000000000101b8dac5b4147644b23d447df7dbe8b7000000000000'),
	(949278422, 1, 76, 76, '\x800001b8dac5b4140000000101b8dac5b4147644b23d447e6a514f8305686f74656c040101010473616761000101b8dac5b4147644b23d447df7dbe8b70001017700000000'),
	(949278422, 1, 77, 77, '\x800001b8dac5b4140106000101b8dac5b4147644b23d447e6a514f8305686f74656c080101010473616761000101b8dac5b4147644b23d447df7dbe8b70001017700000000'),
	(949278422, 1, 79, 79, '\x800001b8dac5b4140000000101b8dac5b4147644b23d447ee8bc637203636172040101010473616761000101b8dac5b4147644b23d447df7dbe8b70001017700000000'),
	(949278422, 1, 80, 80, '\x800001b8dac5b4140107000101b8dac5b4147644b23d447ee8bc637203636172090101010473616761000101b8dac5b4147644b23d447df7dbe8b70001017701117065726d616e656e745f6661696c757265000000'),
	(949278422, 1, 95, 0, '\x800001b8dac5b4140000000101b8dac5b4147644b23d4481fccbb1d9036a6f6204010101056e6f7465640101b8dac5b4147644b23d44811c34df2f0000010177000000000000000101b8dac5b4147644b23d4482ce8b2a96036a6f6204010101056e6f746564000101b8dac5b4147644b23d44827001ab9c00010177000000000000000101b8dac5b4147644b23d448494af06d0036a6f6204010101056e6f74656400000001017700000000'),
	(949278422, 1, 28, 28, '\x800001b8dac5b4140000000101b8dac5b4147644b23d444bba34cee2036a6f620401010105656e6465640101b8dac5b4147644b23d444b321c8727000001017700000000'),
	(949278422, 1, 29, 29, '\x800001b8dac5b4140106000101b8dac5b4147644b23d444bba34cee2036a6f620801010105656e6465640101b8dac5b4147644b23d444b321c8727000001017700000000'),
	(949278422, 1, 30, 30, '\x800001b8dac5b41404060000000101b8dac5b4147644b23d444b321c872700000000000000'),
	(949278422, 1, 31, 31, '\x800001b8dac5b4140000000101b8dac5b4147644b23d444c6aeba63f036a6f620401010105656e646564000101b8dac5b4147644b23d444c5616af4b0001017700000000'),
	(949278422, 1, 32, 32, '\x800001b8dac5b4140106000101b8dac5b4147644b23d444c6aeba63f036a6f620801010105656e646564000101b8dac5b4147644b23d444c5616af4b0001017700000000'),
	(949278422, 1, 33, 33, '\x800001b8dac5b4140516000000000101b8dac5b4147644b23d444c5616af4b00000001036f6e650100000506000000000101b8dac5b4147644b23d444c5616af4b000000000000'),
	(949278422, 1, 34, 34, '\x800001b8dac5b41404140000000101b8dac5b4147644b23d444c821df64500000000000000'),
	(949278422, 1, 35, 35, '\x800001b8dac5b4140514000000000101b8dac5b4147644b23d444cfe1e85e8000000000000'),
	(949278422, 1, 36, 36, '\x800001b8dac5b4140000000101b8dac5b4147644b23d444cf1c8b435036a6f620401010105656e6465640101b8dac5b4147644b23d444c821df645000001017700000000'),
	(949278422, 1, 37, 37, '\x800001b8dac5b4140106000101b8dac5b4147644b23d444cf1c8b435036a6f620801010105656e6465640101b8dac5b4147644b23d444c821df645000001017700000000'),
	(949278422, 1, 38, 38, '\x800001b8dac5b41404060000000101b8dac5b4147644b23d444c821df64500000000000000'),
	(949278422, 1, 39, 39, '\x800001b8dac5b4140000000101b8dac5b4147644b23d444dce7997a7036a6f620401010105656e646564000101b8dac5b4147644b23d444cfe1e85e80001017700000000'),
	(949278422, 1, 40, 40, '\x800001b8dac5b4140106000101b8dac5b4147644b23d444dce7997a7036a6f620801010105656e646564000101b8dac5b4147644b23d444cfe1e85e80001017700000000'),
	(949278422, 1, 41, 41, '\x800001b8dac5b4140516000000000101b8dac5b4147644b23d444cfe1e85e800000001036f6e650100000506000000000101b8dac5b4147644b23d444cfe1e85e8000000000000'),
	(949278422, 1, 42, 42, '\x800001b8dac5b4140313000101b8dac5b4147644b23d444e52d10625036a6f620300000104726163650000000000010566697273740000'),
	(949278422, 1, 43, 43, '\x800001b8dac5b4140000000101b8dac5b4147644b23d444e52d10625036a6f6204010101047261636500000001017700000000'),
	(949278422, 1, 44, 44, '\x800001b8dac5b4140002000101b8dac5b4147644b23d444e52d10625036a6f6206010101047261636500000001017700000000'),
	(949278422, 1, 45, 45, '\x800001b8dac5b4140000000101b8dac5b4147644b23d447137196597036a6f6204010101057475726e7300000001017700000000'),
	(949278422, 1, 46, 46, '\x800001b8dac5b4140106000101b8dac5b4147644b23d447137196597036a6f6208010101057475726e7300000001017700000000'),
	(949278422, 1, 47, 47, '\x800001b8dac5b4140000000101b8dac5b4147644b23d4471af41d846036a6f6204010101096465626f756e63656400000001017700000000'),
	(949278422, 1, 48, 48, '\x800001b8dac5b4140002000101b8dac5b4147644b23d4471af41d846036a6f6200010101096465626f756e63656400000001017700000000'),
	(949278422, 1, 49, 49, '\x800001b8dac5b4140211000001067061757365640000000000000000'),
	(949278422, 1, 50, 50, '\x800001b8dac5b414021900000000000000000111746f6b656e2e7265616465723d726561640000'),
	(949278422, 1, 60, 60, '\x800001b8dac5b4140000000101b8dac5b4147644b23d44770b3e152b036a6f62040101010a646f6e65206368696c6400000001017700000000'),
	(949278422, 1, 61, 61, '\x800001b8dac5b4140106000101b8dac5b4147644b23d44770b3e152b036a6f62080101010a646f6e65206368696c6400000001017700000000'),
	(949278422, 1, 62, 62, '\x800001b8dac5b4140313000101b8dac5b4147644b23d447683a4214f036a6f620401010106706172656e74000000000001056561726c790000'),
	(949278422, 1, 63, 63, '\x800001b8dac5b4140002000101b8dac5b4147644b23d447683a4214f036a6f620601010106706172656e7400000001017700000000'),
	(949278422, 1, 67, 67, '\x800001b8dac5b4140000000101b8dac5b4147644b23d447a11243eb6036a6f620401010101630101b8dac5b4147644b23d447769c766ba000101047465616d016101017700000000'),
	(949278422, 1, 68, 68, '\x800001b8dac5b4140107000101b8dac5b4147644b23d447a11243eb6036a6f620901010101630101b8dac5b4147644b23d447769c766ba000101047465616d016101017701117065726d616e656e745f6661696c757265000000'),
	(949278422, 1, 69, 69, '\x800001b8dac5b4140109000101b8dac5b4147644b23d447c261c7f86036a6f620c00000107736b69707065640101b8dac5b4147644b23d447769c766ba000101047465616d016100010a6a6f696e5f756e6d6574000000'),
	(949278422, 1, 70, 70, '\x800001b8dac5b41404140000000101b8dac5b4147644b23d447cbac9d45000000000000000'),
	(949278422, 1, 73, 73, '\x800001b8dac5b4140000000101b8dac5b4147644b23d447e4014ef3706666c69676874040101010473616761000101b8dac5b4147644b23d447df7dbe8b70001017700000000'),
	(949278422, 1, 74, 74, '\x800001b8dac5b4140106000101b8dac5b4147644b23d447e4014ef3706666c69676874080101010473616761000101b8dac5b4147644b23d447df7dbe8b70001017700000000'),
	(949278422, 1, 75, 75, '\x800001b8dac5b4140516000000000101b8dac5b4147644b23d447df7dbe8b70000000106666c69676874010000'),
	(949278422, 1, 78, 78, '\x800001b8dac5b4140516000000000101b8dac5b4147644b23d447df7dbe8b70000000105686f74656c010100'),
	(949278422, 1, 81, 81, '\x800001b8dac5b4140517000000000101b8dac5b4147644b23d447df7dbe8b70000000105686f74656c010100'),
	(949278422, 1, 82, 82, '\x800001b8dac5b4140000000101b8dac5b4147644b23d4480292cae32036a6f62040101010772756e6e696e6700000001017700000000'),
	(949278422, 1, 83, 83, '\x800001b8dac5b4140000000101b8dac5b4147644b23d44808c82ac84036a6f6204010101076772616e74656400000001017700000000'),
	(949278422, 1, 84, 84, '\x800001b8dac5b4140004000101b8dac5b4147644b23d44808c82ac84036a6f6205010201076772616e746564000000000115746865206c6561736520776173207265766f6b65640000000204000101b8dac5b4147644b23d44808c82ac84036a6f6205010201076772616e7465640000000000000000'),
	(949278422, 1, 85, 85, '\x800001b8dac5b414020f000101b8dac5b4147644b23d44808c82ac84036a6f6205010201076772616e74656400000001046865697200000000'),
	(949278424, 1, 86, 1, '\x800001b8dac5b4140211000001066f72646572730000000000000000'),
	(949278424, 1, 87, 2, '\x800001b8dac5b41402190000000000000000010e726574656e74696f6e3d6e6f6e650000'),
	(949278425, 1, 88, 1, '\x800001b8dac5b4140000000101b8dac5b4147b5593b4050149742777036a6f6204010101066d656d62657200000001017700000000'),
	(949278425, 1, 89, 2, '\x800001b8dac5b4140002000101b8dac5b4147b5593b4050149742777036a6f6203010101066d656d62657200000001017700000000'),
	(949278425, 1, 90, 3, '\x800001b8dac5b4140000000101b8dac5b4147b5593b4050149742777036a6f6204010201066d656d62657200000001017700000000'),
	(949278425, 1, 91, 4, '\x800001b8dac5b41404140000000101b8dac5b4147b5593b4070129a4f2a600000000000000'),
	(949278425, 1, 92, 5, '\x800001b8dac5b4140002000101b8dac5b4147b5593b4050149742777036a6f6206010201066d656d62657200000001017700000000'),
	(949278422, 1, 93, 0, '\x800001b8dac5b41404140000000101b8dac5b4147644b23d44811c34df2f00000000000000'),
	(949278422, 1, 94, 0, '\x800001b8dac5b4140514000000000101b8dac5b4147644b23d44827001ab9c000000000000'),
	(949278422, 1, 96, 0, '\x800001b8dac5b4140106000101b8dac5b4147644b23d4481fccbb1d9036a6f6208010101056e6f7465640101b8dac5b4147644b23d44811c34df2f000001017700000000'),
	(949278422, 1, 97, 0, '\x800001b8dac5b4140106000101b8dac5b4147644b23d4482ce8b2a96036a6f6208010101056e6f746564000101b8dac5b4147644b23d44827001ab9c0001017700000000'),
	(949278422, 1, 98, 0, '\x800001b8dac5b4140106000101b8dac5b4147644b23d448494af06d0036a6f6208010101056e6f74656400000001017700000000'),
	(949278422, 1, 99, 0, '\x800001b8dac5b42804140000000101b8dac5b42877b5856c19cd6fcba7a800000000000000');


--
-- Data for Name: floors; Type: TABLE DATA; Schema: fenceflow; Owner: -
--

INSERT INTO fenceflow.floors VALUES
	('\x3894d6d66c657870697265641f6a6f621f', '\x3894d6d66c657870697265641f6a6f621f0000000001800001b8dac5b41401b8dac5b40071dc9f0d6b1d7cb58137'),
	('\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230', '\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230007fffffff800001b8dac5b41401b8dac5b4147644b23d4448470b29a2'),
	('\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230', '\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230007ffffffe800001b8dac5b41401b8dac5b4147644b23d4448470b29a2'),
	('\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230', '\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230007ffffffd800001b8dac5b41401b8dac5b4147644b23d4448470b29a2'),
	('\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230', '\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230007ffffffc800001b8dac5b41401b8dac5b4147644b23d4448470b29a2'),
	('\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230', '\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230007ffffffb800001b8dac5b41401b8dac5b4147644b23d4448470b29a2'),
	('\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230', '\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230007ffffffa800001b8dac5b41401b8dac5b4147644b23d4448470b29a2'),
	('\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230', '\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230007ffffff9800001b8dac5b41401b8dac5b4147644b23d4448470b29a2'),
	('\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230', '\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230007ffffff8800001b8dac5b41401b8dac5b4147644b23d4448470b29a2'),
	('\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230', '\x3894d6d6646b657965641f6a6f621f65336335626135316462613835616230007ffffff7800001b8dac5b41401b8dac5b4147644b23d4448470b29a2'),
	('\x3894d6d6537363686564756c65641f6a6f621f', '\x3894d6d6537363686564756c65641f6a6f621f0000000000800001b8dafca29401b8dac5b4147644b23d444875eb80bc'),
	('\x3894d6d6617265747279696e671f6a6f621f', '\x3894d6d6617265747279696e671f6a6f621f0000000000800001b8dac5c76801b8dac5b4147644b23d4448f5fa035a'),
	('\x3894d6d66a6661696c65641f6a6f621f', '\x3894d6d66a6661696c65641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d4449c4f33728'),
	('\x3894d6d66b63616e63656c6c65641f6a6f621f', '\x3894d6d66b63616e63656c6c65641f6a6f621f0000000000800001b8dac5b41401b8dac5b4147644b23d4449ef91cd76'),
	('\x3894d6d6667265706c617965641f6a6f621f', '\x3894d6d6667265706c617965641f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d444a13bb26eb'),
	('\x3894d6d668696e20646f7562741f6a6f621f', '\x3894d6d668696e20646f7562741f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d444b055138d7'),
	('\x3894d6d669656e6465641f6a6f621f', '\x3894d6d669656e6465641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d444bba34cee2'),
	('\x3894d6d669656e6465641f6a6f621f', '\x3894d6d669656e6465641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d444c6aeba63f'),
	('\x3894d6d669656e6465641f6a6f621f', '\x3894d6d669656e6465641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d444cf1c8b435'),
	('\x3894d6d669656e6465641f6a6f621f', '\x3894d6d669656e6465641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d444dce7997a7'),
	('\x3894d6d655726163651f6a6f621f', '\x3894d6d655726163651f6a6f621f0000000000800001b8dafca29401b8dac5b4147644b23d444e52d10625'),
	('\x3894d6d6697475726e731f6a6f621f', '\x3894d6d6697475726e731f6a6f621f0000000000800001b8dac5b41401b8dac5b4147644b23d447137196597'),
	('\x3894d6d6536465626f756e6365641f6a6f621f', '\x3894d6d6536465626f756e6365641f6a6f621f0000000000800001b8dafca29401b8dac5b4147644b23d4471af41d846'),
	('\x3894d6d6626465626f756e6365641f6a6f621f', '\x3894d6d6626465626f756e6365641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d447217cd7c10'),
	('\x3894d6d6626465626f756e6365641f6a6f621f', '\x3894d6d6626465626f756e6365641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d447217cd7c10'),
	('\x3894d6d6647061757365641f6a6f621f', '\x3894d6d6647061757365641f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d447348af06eb'),
	('\x3894d6d6696c616e6520726174651f6a6f621f', '\x3894d6d6696c616e6520726174651f6a6f621f0000000000800001b8dac5b41401b8dac5b4147644b23d4473cb4b4211'),
	('\x3894d6d6646c616e6520726174651f6a6f621f', '\x3894d6d6646c616e6520726174651f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d4474501bc50d'),
	('\x3894d6d6696b657920726174651f6a6f621f', '\x3894d6d6696b657920726174651f6a6f621f0000000000800001b8dac5b41401b8dac5b4147644b23d4474587befac'),
	('\x3894d6d6536f7264657265641f6a6f621f', '\x3894d6d6536f7264657265641f6a6f621f0000000000800001b8dafca29401b8dac5b4147644b23d447603caad2f'),
	('\x3894d6d6697370656e741f6a6f621f', '\x3894d6d6697370656e741f6a6f621f0000000000800001b8dac5b41401b8dac5b4147644b23d44761f170208'),
	('\x3894d6d6637370656e741f6a6f621f', '\x3894d6d6637370656e741f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d44765c2fac73'),
	('\x3894d6d6646368696c641f6a6f621f', '\x3894d6d6646368696c641f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d4476dbb0dbec'),
	('\x3894d6d669646f6e65206368696c641f6a6f621f', '\x3894d6d669646f6e65206368696c641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d44770b3e152b'),
	('\x3894d6d655706172656e741f6a6f621f', '\x3894d6d655706172656e741f6a6f621f0000000000800001b8dfec101401b8dac5b4147644b23d447683a4214f'),
	('\x3894d6d662616c6c1f6a6f621f', '\x3894d6d662616c6c1f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d447a3f2d19f0'),
	('\x3894d6d662616e791f6a6f621f', '\x3894d6d662616e791f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d447b13842b78'),
	('\x3894d6d66266696e69736865641f6a6f621f', '\x3894d6d66266696e69736865641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d447c54950a04'),
	('\x3894d6d66271756f72756d1f6a6f621f', '\x3894d6d66271756f72756d1f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d447b382e4e63'),
	('\x3894d6d66a631f6a6f621f', '\x3894d6d66a631f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d447a11243eb6'),
	('\x3894d6d66d736b69707065641f6a6f621f', '\x3894d6d66d736b69707065641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d447c261c7f86'),
	('\x3894d6d6646c65667420616c6f6e651f6a6f621f', '\x3894d6d6646c65667420616c6f6e651f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d447d89505a80'),
	('\x3894d6d669736167611f666c696768741f', '\x3894d6d669736167611f666c696768741f0000000001800001b8dac5b41401b8dac5b4147644b23d447e4014ef37'),
	('\x3894d6d664736167611f756e646f20686f74656c1f', '\x3894d6d664736167611f756e646f20686f74656c1f007fffffff800001b8dac5b41401b8dac5b4147644b23d447fc4dc60cf'),
	('\x3894d6d66572756e6e696e671f6a6f621f', '\x3894d6d66572756e6e696e671f6a6f621f0000000000800001b8dafca29401b8dac5b4147644b23d4480292cae32'),
	('\x3894d6d6526772616e7465641f6a6f621f', '\x3894d6d6526772616e7465641f6a6f621f0000000000ffffffffffffffff01b8dac5b4147644b23d44808c82ac84'),
	('\x3894d6d6526772616e7465641f6a6f621f', '\x3894d6d6526772616e7465641f6a6f621f0000000000800001b8dafca29401b8dac5b4147644b23d44808c82ac84'),
	('\x3894d6d6626e6f7465641f6a6f621f', '\x3894d6d6626e6f7465641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d448260255076'),
	('\x3894d6d6626e6f7465641f6a6f621f', '\x3894d6d6626e6f7465641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d4483b12f8077'),
	('\x3894d6d664621f6a6f621f', '\x3894d6d664621f6a6f621f007ffffffc800001b8dac5b41401b8dac5b4147644b23d44791dbd8ba4'),
	('\x3894d6d669611f6a6f621f', '\x3894d6d669611f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d447855881225'),
	('\x3894d6d669736167611f686f74656c1f', '\x3894d6d669736167611f686f74656c1f0000000001800001b8dac5b41401b8dac5b4147644b23d447e6a514f83'),
	('\x3894d6d66a736167611f6361721f', '\x3894d6d66a736167611f6361721f0000000001800001b8dac5b41401b8dac5b4147644b23d447ee8bc6372'),
	('\x3894d6d66372756e6e696e671f6a6f621f', '\x3894d6d66372756e6e696e671f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d4480391c62f8'),
	('\x3894d6d9636f72646572731f6a6f621f', '\x3894d6d9636f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b3ff01308c072a'),
	('\x3894d6d9646f72646572731f6a6f621f', '\x3894d6d9646f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b3ff01308c072a'),
	('\x3894d6d9636f72646572731f6a6f621f', '\x3894d6d9636f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b400013a41fd17'),
	('\x3894d6d9646f72646572731f6a6f621f', '\x3894d6d9646f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b400013a41fd17'),
	('\x3894d6da636f72646572731f6a6f621f', '\x3894d6da636f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b40102e1620c49'),
	('\x3894d6da646f72646572731f6a6f621f', '\x3894d6da646f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b40102e1620c49'),
	('\x3894d6da636f72646572731f6a6f621f', '\x3894d6da636f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b402022c93bd42'),
	('\x3894d6da646f72646572731f6a6f621f', '\x3894d6da646f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b402022c93bd42'),
	('\x3894d6da636f72646572731f6a6f621f', '\x3894d6da636f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b40302478370b6'),
	('\x3894d6da646f72646572731f6a6f621f', '\x3894d6da646f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b40302478370b6'),
	('\x3894d6d8636f72646572731f6a6f621f', '\x3894d6d8636f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b40400d5e7be79'),
	('\x3894d6d8646f72646572731f6a6f621f', '\x3894d6d8646f72646572731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b40400d5e7be79'),
	('\x3894d6d9646d656d6265721f6a6f621f', '\x3894d6d9646d656d6265721f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b4050149742777'),
	('\x3894d6d9646d656d6265721f6a6f621f', '\x3894d6d9646d656d6265721f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b4050149742777'),
	('\x3894d6d9646d61696c1f6a6f621f', '\x3894d6d9646d61696c1f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b40601747b351c'),
	('\x3894d6d96464656661756c741f6a6f621f', '\x3894d6d96464656661756c741f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147b5593b40801bbe68936'),
	('\x3894d6d9556d656d6265721f6a6f621f', '\x3894d6d9556d656d6265721f6a6f621f0000000000800001b975447c1401b8dac5b4147b5593b4050149742777'),
	('\x3894d6d6696e6f7465641f6a6f621f', '\x3894d6d6696e6f7465641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d4481fccbb1d9'),
	('\x3894d6d6696e6f7465641f6a6f621f', '\x3894d6d6696e6f7465641f6a6f621f0000000001800001b8dac5b41401b8dac5b4147644b23d4482ce8b2a96'),
	('\x3894d6d6696e6f7465641f6a6f621f', '\x3894d6d6696e6f7465641f6a6f621f0000000000800001b8dac5b41401b8dac5b4147644b23d448494af06d0'),
	('\x3894d6d6636b657920726174651f6a6f621f', '\x3894d6d6636b657920726174651f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d447550081356'),
	('\x3894d6d6636f7264657265641f6a6f621f', '\x3894d6d6636f7264657265641f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d44760951f33e'),
	('\x3894d6d6637475726e731f6a6f621f', '\x3894d6d6637475726e731f6a6f621f007fffffff800001b8dac5b41401b8dac5b4147644b23d446e14a77831'),
	('\x3894d6d6647475726e731f6a6f621f', '\x3894d6d6647475726e731f6a6f621f007fffffff900000000001000001b8dac5b4147644b23d444f2ff83764');


--
-- Data for Name: format; Type: TABLE DATA; Schema: fenceflow; Owner: -
--

INSERT INTO fenceflow.format VALUES
	(2);


--
-- Data for Name: history; Type: TABLE DATA; Schema: fenceflow; Owner: -
--

INSERT INTO fenceflow.history VALUES
	(949278422, '01b8dac5-b414-7644-b23d-4448470b29a2', 5, '\x0f0000000103030000000d2efad6'),
	(949278422, '01b8dac5-b414-7644-b23d-4448470b29a2', 6, '\x0f00000001030300000094cc9cd7'),
	(949278422, '01b8dac5-b414-7644-b23d-4448470b29a2', 7, '\x0f00000001030300000055424317'),
	(949278422, '01b8dac5-b414-7644-b23d-4448470b29a2', 8, '\x0f000000010303000000c6bab7d1'),
	(949278422, '01b8dac5-b414-7644-b23d-4448470b29a2', 9, '\x0f00000001030300000007346811'),
	(949278422, '01b8dac5-b414-7644-b23d-444a13bb26eb', 5, '\x020002030103040101770000bb2cbafc'),
	(949278422, '01b8dac5-b414-7644-b23d-444a13bb26eb', 6, '\x0a00020401040501056772616365010661207465737400dce69287'),
	(949278422, '01b8dac5-b414-7644-b23d-444b055138d7', 5, '\x14000101010407010177012b69747320776f726b65722073746f70706564206265666f72652069742068616420616e206f7574636f6d65001a6a2e7c');


--
-- Data for Name: holds; Type: TABLE DATA; Schema: fenceflow; Owner: -
--



--
-- Data for Name: namespaces; Type: TABLE DATA; Schema: fenceflow; Owner: -
--

INSERT INTO fenceflow.namespaces OVERRIDING SYSTEM VALUE VALUES
	(949278422, 'default', '6f696453-8a1b-497c-9fe8-ca708cfac275', false, NULL, 1, '2027-01-01 01:34:12.423551+00', 'postgres'),
	(949278423, 'shop', '389bcade-4c8c-483f-9f61-07cbdb7771bd', true, NULL, 1, '2027-01-01 01:34:12.423551+00', 'postgres'),
	(949278425, 'shop.1-of-3.0', '4f872e9f-3036-419f-bbb2-476d9f4912bf', false, NULL, 1, '2027-01-01 01:34:12.423551+00', 'postgres'),
	(949278424, 'shop.0-of-3.0', '48a200f5-78a2-4c9f-bf22-3a11b9f89710', false, NULL, 1, '2027-01-01 01:34:12.423551+00', 'postgres'),
	(949278426, 'shop.2-of-3.0', '4251ffca-4f1d-47b8-b6fc-922c63ef5328', false, NULL, 1, '2027-01-01 01:34:12.423551+00', 'postgres');


--
-- Data for Name: records; Type: TABLE DATA; Schema: fenceflow; Owner: -
--

INSERT INTO fenceflow.records VALUES
	('\x3894d6d64f', 'bd3fffff-c2c3-1764-0000-000000000001', '\x00046e6f6e65c0843d046e6f6e65c0843d80804000'),
	('\x3894d6d654800001c03276e0140001b8dac5b4147644b23d4448470b29a2', 'bd3fffff-c2c3-1764-0000-00000000000c', '\x'),
	('\x3894d6d6696a6f62006f6e6365', 'bd3fffff-c2c3-1764-0000-00000000000c', '\x01b8dac5b4147644b23d4448470b29a206eb7d6a69ee19e5fbdf749018d3d2ab00'),
	('\x3894d6d6747573657200370001b8dac5b4147644b23d4448470b29a2', 'bd3fffff-c2c3-1764-0000-00000000000c', '\x'),
	('\x3894d6d6756a6f6200616c6f6e65', 'bd3fffff-c2c3-1764-0000-00000000000c', '\x01b8dac5b4147644b23d4448470b29a206eb7d6a69ee19e5fbdf749018d3d2ab00'),
	('\x3894d6d64880800001b8dafca294537363686564756c65641f6a6f621f01b8dac5b4147644b23d444875eb80bc', 'bd3fffff-c2c3-1764-0000-000000000015', '\x'),
	('\x3894d6d6717265747279696e67', 'bd3fffff-c2c3-1764-0000-000000000019', '\x087265747279696e67000000000000'),
	('\x3894d6d6716661696c6564', 'bd3fffff-c2c3-1764-0000-00000000001e', '\x066661696c6564000000000000'),
	('\x3894d6d6717265706c61796564', 'bd3fffff-c2c3-1764-0000-000000000025', '\x087265706c61796564000000000000'),
	('\x3894d6d67164656c65746564', 'bd3fffff-c2c3-1764-0000-00000000002f', '\x0764656c65746564000000000000'),
	('\x3894d6d654800001b8dfec101401036a6f6204676f6e65', 'bd3fffff-c2c3-1764-0000-000000000031', '\x'),
	('\x3894d6d6696a6f6200676f6e65', 'bd3fffff-c2c3-1764-0000-000000000031', '\x01b8dac5b4147644b23d444ad5f616e72bfd14f43d17fc7cea24e0917a8879b401a8c0e0fe9b6e'),
	('\x3894d6d671696e20646f756274', 'bd3fffff-c2c3-1764-0000-000000000035', '\x08696e20646f756274000000000000'),
	('\x3894d6d67801b8dac5b4147644b23d444c5616af4b6301b8dac5b4147644b23d444c6aeba63f', 'bd3fffff-c2c3-1764-0000-000000000039', '\x00'),
	('\x3894d6d671656e646564', 'bd3fffff-c2c3-1764-0000-00000000003c', '\x05656e646564000000000000'),
	('\x3894d6d645800001b8dac5b4140701b8dac5b4147644b23d444b321c8727', 'bd3fffff-c2c3-1764-0000-00000000003e', '\x'),
	('\x3894d6d646fe47253a4beb89bb4dc2bbb4cde378d8', 'bd3fffff-c2c3-1764-0000-00000000003e', '\x01b8dac5b4147644b23d444b321c87270100000101a8d0adac9b6e01a8d0adac9b6e00000000000000000000000000000000000000000000000000000000000100a8d0adac9b6e'),
	('\x3894d6d67801b8dac5b4147644b23d444b321c87276d00000000', 'bd3fffff-c2c3-1764-0000-00000000003e', '\x01b8dac5b4147644b23d444bba34cee200036f6e65036a6f620103616c6c00000000000000030108000100'),
	('\x3894d6d645800001b8dac5b4140801b8dac5b4147644b23d444c5616af4b', 'bd3fffff-c2c3-1764-0000-000000000043', '\x'),
	('\x3894d6d647fe47253a4beb89bb4dc2bbb3a9e950b4', 'bd3fffff-c2c3-1764-0000-000000000043', '\x01b8dac5b4147644b23d444c5616af4b01000000a8d0adac9b6e01a8d0adac9b6e01036f6e6501b8dac5b4147644b23d444c6aeba63f036a6f6200000000000100a8d0adac9b6e'),
	('\x3894d6d67801b8dac5b4147644b23d444cfe1e85e86301b8dac5b4147644b23d444dce7997a7', 'bd3fffff-c2c3-1764-0000-000000000045', '\x00'),
	('\x3894d6d646fe47253a4beb89bb4dc2bbb37de209ba', 'bd3fffff-c2c3-1764-0000-00000000004a', '\x01b8dac5b4147644b23d444c821df6450100000101a8d0adac9b6e01a8d0adac9b6e0000000000000000000000000000000000000000000001063336353235640000000000000101a880cfcbf3a502'),
	('\x3894d6d654800004979cb9e0140701b8dac5b4147644b23d444c821df645', 'bd3fffff-c2c3-1764-0000-00000000004a', '\x'),
	('\x3894d6d67801b8dac5b4147644b23d444c821df6456d00000000', 'bd3fffff-c2c3-1764-0000-00000000004a', '\x01b8dac5b4147644b23d444cf1c8b43500036f6e65036a6f620103616c6c00000000000000030108000100'),
	('\x3894d6d647fe47253a4beb89bb4dc2bbb301e17a17', 'bd3fffff-c2c3-1764-0000-00000000004f', '\x01b8dac5b4147644b23d444cfe1e85e801000000a8d0adac9b6e01a8d0adac9b6e01036f6e6501b8dac5b4147644b23d444dce7997a7036a6f620000000001063336353235640101a880cfcbf3a502'),
	('\x3894d6d654800004979cb9e0140801b8dac5b4147644b23d444cfe1e85e8', 'bd3fffff-c2c3-1764-0000-00000000004f', '\x'),
	('\x3894d6d67172616365', 'bd3fffff-c2c3-1764-0000-000000000058', '\x0472616365000000000000'),
	('\x3894d6d67801b8dac5b4147644b23d444e52d106256f0000000000000001', 'bd3fffff-c2c3-1764-0000-00000000005c', '\x056f74686572020001a8d0adac9b6e01a88ae5af9b6e00060100'),
	('\x3894d6d67801b8dac5b4147644b23d444e52d1062573000000006f74686572', 'bd3fffff-c2c3-1764-0000-00000000005c', '\x056f74686572020001a8d0adac9b6e01a88ae5af9b6e000101056f7468657200'),
	('\x3894d6d67801b8dac5b4147644b23d444e52d10625616669727374', 'bd3fffff-c2c3-1764-0000-000000000060', '\x0101'),
	('\x3894d6d67801b8dac5b4147644b23d444e52d106256f0000000000000002', 'bd3fffff-c2c3-1764-0000-000000000060', '\x056669727374020101a8d0adac9b6e01a88ae5af9b6e00020a00a8d0adac9b6e000102060104'),
	('\x3894d6d67801b8dac5b4147644b23d444e52d1062573000000006669727374', 'bd3fffff-c2c3-1764-0000-000000000060', '\x056669727374020101a8d0adac9b6e01a88ae5af9b6e00020105666972737401046e756c6c020a00a8d0adac9b6e000102'),
	('\x3894d6d67801b8dac5b4147644b23d444e52d10625770000000072616365', 'bd3fffff-c2c3-1764-0000-000000000060', '\x01'),
	('\x3894d6d67801b8dac5b4147644b23d444e52d106256f0000000000000003', 'bd3fffff-c2c3-1764-0000-000000000062', '\x067365636f6e64020001a8d0adac9b6e01a88ae5af9b6e00060100'),
	('\x3894d6d67801b8dac5b4147644b23d444e52d1062573000000007365636f6e64', 'bd3fffff-c2c3-1764-0000-000000000062', '\x067365636f6e64020001a8d0adac9b6e01a88ae5af9b6e000301067365636f6e6400'),
	('\x3894d6d64880800001b8dafca29455726163651f6a6f621f01b8dac5b4147644b23d444e52d10625', 'bd3fffff-c2c3-1764-0000-000000000093', '\x'),
	('\x3894d6d66c017469636b32', 'bd3fffff-c2c3-1764-0000-00000000009b', '\x12766d3a3632362062643366666666662d383301a8d0adac9b6e'),
	('\x3894d6d64c327475726e73', 'bd3fffff-c2c3-1764-0000-00000000009c', '\x02057475726e7300000000'),
	('\x3894d6d6717475726e73', 'bd3fffff-c2c3-1764-0000-00000000009d', '\x057475726e7300000100000000000000'),
	('\x3894d6d64c33736861726564', 'bd3fffff-c2c3-1764-0000-00000000009f', '\x010673686172656400000003020102'),
	('\x3894d6d657017475726e73001799959f520a98927fffffff800001b8dac5b41401b8dac5b4147644b23d446e14a77831', 'bd3fffff-c2c3-1764-0000-0000000000a1', '\x'),
	('\x3894d6d657017475726e73001799959f520a98927fffffff800001b8dac5b41401b8dac5b4147644b23d446ed1039a6d', 'bd3fffff-c2c3-1764-0000-0000000000a1', '\x'),
	('\x3894d6d657017475726e73001799959f520a98927fffffff800001b8dac5b41401b8dac5b4147644b23d446fcfa5ef5b', 'bd3fffff-c2c3-1764-0000-0000000000a1', '\x'),
	('\x3894d6d657017475726e73001799959f520a98927fffffff800001b8dac5b41401b8dac5b4147644b23d447018fde8f6', 'bd3fffff-c2c3-1764-0000-0000000000a1', '\x'),
	('\x3894d6d657017475726e73001799959f520a98927fffffff800001b8dac5b41401b8dac5b4147644b23d4470a819eaab', 'bd3fffff-c2c3-1764-0000-0000000000a1', '\x'),
	('\x3894d6d6637475726e73', 'bd3fffff-c2c3-1764-0000-0000000000a8', '\x01ffffffff07808004'),
	('\x3894d6d667736861726564', 'bd3fffff-c2c3-1764-0000-0000000000a8', '\x067368617265640000000000000000020102'),
	('\x3894d6d6646a6f62006465626f756e6365640065646974', 'bd3fffff-c2c3-1764-0000-0000000000af', '\x0201b8dac5b4147644b23d4471af41d84601b8dac5b4147644b23d447217cd7c10'),
	('\x3894d6d6436175646974', 'bd3fffff-c2c3-1764-0000-0000000000b9', '\x0561756469740100a8d0adac9b6e'),
	('\x3894d6d64c316c616e652072617465', 'bd3fffff-c2c3-1764-0000-0000000000ba', '\x00096c616e6520726174650105010180dddb010000'),
	('\x3894d6d64c336b65792072617465', 'bd3fffff-c2c3-1764-0000-0000000000bc', '\x01086b6579207261746500010180dddb010000'),
	('\x3894d6d64c326f726465726564', 'bd3fffff-c2c3-1764-0000-0000000000bf', '\x02076f72646572656400000100'),
	('\x3894d6d672', 'bd3fffff-c2c3-1764-0000-0000000000bf', '\x02010580c0808020'),
	('\x3894d6d6716f726465726564', 'bd3fffff-c2c3-1764-0000-0000000000c0', '\x076f72646572656400000100000100000000'),
	('\x3894d6d6716c616e652072617465', 'bd3fffff-c2c3-1764-0000-0000000000c9', '\x096c616e65207261746500010105010180dddb010000000001a8d0adac9b6e0180dddb01'),
	('\x3894d6d6576b65792072617465008815335d3030c4877fffffff800001b8dac5b41401b8dac5b4147644b23d447550081356', 'bd3fffff-c2c3-1764-0000-0000000000d2', '\x'),
	('\x3894d6d6576f7264657265640003a3ddb99ee4e04400000000000000000000000001b8dac5b4147644b23d44760951f33e', 'bd3fffff-c2c3-1764-0000-0000000000df', '\x'),
	('\x3894d6d6716b65792072617465', 'bd3fffff-c2c3-1764-0000-0000000000d6', '\x086b65792072617465000000000000'),
	('\x3894d6d654800001b8dafca29403086b65792072617465', 'bd3fffff-c2c3-1764-0000-0000000000d7', '\x'),
	('\x3894d6d6676b65792072617465', 'bd3fffff-c2c3-1764-0000-0000000000d9', '\x086b657920726174650100010180dddb0100000001a8d0adac9b6e0180dddb0100018815335d3030c487086b6579207261746500017fffffff800001b8dac5b41401b8dac5b4147644b23d4475500813560000000001a88ae5af9b6e'),
	('\x3894d6d6627370656e74', 'bd3fffff-c2c3-1764-0000-0000000000f0', '\x01a8c0e0fe9b6e'),
	('\x3894d6d6636f726465726564', 'bd3fffff-c2c3-1764-0000-0000000000e4', '\x01ffffffff07808008'),
	('\x3894d6d64880800001b8dafca294536f7264657265641f6a6f621f01b8dac5b4147644b23d447603caad2f', 'bd3fffff-c2c3-1764-0000-0000000000e5', '\x'),
	('\x3894d6d6676f726465726564', 'bd3fffff-c2c3-1764-0000-0000000000e6', '\x076f726465726564000000000101b8dac5b4147644b23d447603caad2f000103a3ddb99ee4e044076f726465726564000100000000000000000000000001b8dac5b4147644b23d44760951f33e000000010000031101076f726465726564ffffffff07808008'),
	('\x3894d6d6427370656e74', 'bd3fffff-c2c3-1764-0000-0000000000f6', '\x057370656e740180b89929a8d0adac9b6e0106746f6b656e7364013201640101a8c0e0fe9b6e'),
	('\x3894d6d671646f6e65206368696c64', 'bd3fffff-c2c3-1764-0000-000000000104', '\x0a646f6e65206368696c64000000000000'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f660000000000000001', 'bd3fffff-c2c3-1764-0000-000000000107', '\x0101a8d0adac9b6e0661206c696e65'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f7600000000746f6b656e730063616c6c', 'bd3fffff-c2c3-1764-0000-000000000109', '\x00'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f616561726c79', 'bd3fffff-c2c3-1764-0000-00000000010c', '\x0100'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f626561726c79000000000000000000', 'bd3fffff-c2c3-1764-0000-00000000010c', '\xa8d0adac9b6e046b657074'),
	('\x3894d6d667017475726e73', 'bd3fffff-c2c3-1764-0000-0000000000a2', '\x06017475726e730000000000011799959f520a9892057475726e73017fffffff800001b8dac5b41401b8dac5b4147644b23d446d7ed51dcc01017fffffff800001b8dac5b41401b8dac5b4147644b23d446d7ed51dcc8001017fffffff800001b8dac5b41401b8dac5b4147644b23d446cf82908b4000000031001057475726e73ffffffff0780808804'),
	('\x3894d6d6716465626f756e636564', 'bd3fffff-c2c3-1764-0000-0000000000ad', '\x096465626f756e636564000000000000'),
	('\x3894d6d64880800001b8dafca294536465626f756e6365641f6a6f621f01b8dac5b4147644b23d4471af41d846', 'bd3fffff-c2c3-1764-0000-0000000000ae', '\x'),
	('\x3894d6d67801b8dac5b4147644b23d447217cd7c1079', 'bd3fffff-c2c3-1764-0000-0000000000b0', '\x077b226e223a317d'),
	('\x3894d6d671706175736564', 'bd3fffff-c2c3-1764-0000-0000000000b1', '\x0670617573656401a8d0adac9b6e00000000000000'),
	('\x3894d6d653686f75726c79', 'bd3fffff-c2c3-1764-0000-0000000000b3', '\x0006686f75726c7900000180dddb0100036a6f620106686f75726c790000000000000000000000000000000000000000077b226e223a317d000100010100a8d0adac9b6e01a88ae5af9b6e0000'),
	('\x3894d6d654800001b8dafca2940606686f75726c79', 'bd3fffff-c2c3-1764-0000-0000000000b3', '\x'),
	('\x3894d6d6536e696768746c79', 'bd3fffff-c2c3-1764-0000-0000000000b4', '\x00076e696768746c790109302032202a202a202a010b4575726f70652f4f736c6f0000036a6f6201076e696768746c790000000000000000000000000000000000000000077b226e223a317d000102010000a8d0adac9b6e01808ae5af9b6e0000'),
	('\x3894d6d654800001b8dafca28006076e696768746c79', 'bd3fffff-c2c3-1764-0000-0000000000b4', '\x'),
	('\x3894d6d66c6c6f636b', 'bd3fffff-c2c3-1764-0000-0000000000b5', '\x05666972737401a88ae5af9b6e'),
	('\x3894d6d641', 'bd3fffff-c2c3-1764-0000-0000000000b6', '\x010672656164657200916da5b2d9c2982c040baa10a10e10b08ed5b2c22e686a02b3bbaa9c90854a3430b0b1ff39efbd19f14c5f83a1302569a87fc3494ae2d8a79313b13d608698d4a8d0adac9b6e0000'),
	('\x3894d6d677770031', 'bd3fffff-c2c3-1764-0000-0000000000b7', '\x0177013101056b6579656401036a6f6201036770750400a8d0adac9b6ea8d0adac9b6ea88ae5af9b6e010102'),
	('\x3894d6d6717370656e74', 'bd3fffff-c2c3-1764-0000-0000000000ee', '\x057370656e74000000000000'),
	('\x3894d6d67801b8dac5b4147644b23d44761f1702087600000000746f6b656e730063616c6c', 'bd3fffff-c2c3-1764-0000-0000000000ef', '\x00'),
	('\x3894d6d67801b8dac5b4147644b23d44761f1702087600000000746f6b656e730063616c6c0000000001', 'bd3fffff-c2c3-1764-0000-0000000000ef', '\x00'),
	('\x3894d6d654800001b8dfec101405057370656e74', 'bd3fffff-c2c3-1764-0000-0000000000f0', '\x'),
	('\x3894d6d6567370656e74007fffffff800001b8dac5b41401b8dac5b4147644b23d44765c2fac73', 'bd3fffff-c2c3-1764-0000-0000000000f5', '\x'),
	('\x3894d6d6626169', 'bd3fffff-c2c3-1764-0000-0000000000f9', '\x00'),
	('\x3894d6d671706172656e74', 'bd3fffff-c2c3-1764-0000-0000000000fd', '\x06706172656e74000000000000'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f6f0000000000000001', 'bd3fffff-c2c3-1764-0000-0000000000fe', '\x06636861726765000101a8d0adac9b6e0000060104'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f7300000000636861726765', 'bd3fffff-c2c3-1764-0000-0000000000fe', '\x06636861726765000101a8d0adac9b6e00000100010470616964'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f6f0000000000000002', 'bd3fffff-c2c3-1764-0000-0000000000ff', '\x036e6170010001a8d0adac9b6e01a88ae5af9b6e00060100'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f73000000006e6170', 'bd3fffff-c2c3-1764-0000-0000000000ff', '\x036e6170010001a8d0adac9b6e01a88ae5af9b6e00020000'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f6301b8dac5b4147644b23d4476dbb0dbec', 'bd3fffff-c2c3-1764-0000-000000000100', '\x00'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f6f0000000000000003', 'bd3fffff-c2c3-1764-0000-000000000100', '\x056368696c64030001a8d0adac9b6e000101b8dac5b4147644b23d4476dbb0dbec0103010300060107'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f73000000006368696c64', 'bd3fffff-c2c3-1764-0000-000000000100', '\x056368696c64030001a8d0adac9b6e000101b8dac5b4147644b23d4476dbb0dbec0300000103010300060107'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f7501b8dac5b4147644b23d4476dbb0dbec', 'bd3fffff-c2c3-1764-0000-000000000100', '\x'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f6301b8dac5b4147644b23d44770b3e152b', 'bd3fffff-c2c3-1764-0000-000000000101', '\x00'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f6f0000000000000004', 'bd3fffff-c2c3-1764-0000-000000000101', '\x0a646f6e65206368696c64030001a8d0adac9b6e000101b8dac5b4147644b23d44770b3e152b0103010400060107'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f7300000000646f6e65206368696c64', 'bd3fffff-c2c3-1764-0000-000000000101', '\x0a646f6e65206368696c64030001a8d0adac9b6e000101b8dac5b4147644b23d44770b3e152b0400000103010400060107'),
	('\x3894d6d6426169', 'bd3fffff-c2c3-1764-0000-00000000010a', '\x026169000106746f6b656e73280000000001080106746f6b656e73'),
	('\x3894d6d66a666c6f77', 'bd3fffff-c2c3-1764-0000-000000000110', '\x01b8dac5b4147644b23d447769c766ba'),
	('\x3894d6d6747465616d00610001b8dac5b4147644b23d447855881225', 'bd3fffff-c2c3-1764-0000-000000000110', '\x'),
	('\x3894d6d6747465616d00610001b8dac5b4147644b23d44791dbd8ba4', 'bd3fffff-c2c3-1764-0000-000000000110', '\x'),
	('\x3894d6d6747465616d00610001b8dac5b4147644b23d447a11243eb6', 'bd3fffff-c2c3-1764-0000-000000000110', '\x'),
	('\x3894d6d6747465616d00610001b8dac5b4147644b23d447a3f2d19f0', 'bd3fffff-c2c3-1764-0000-000000000110', '\x'),
	('\x3894d6d6747465616d00610001b8dac5b4147644b23d447b13842b78', 'bd3fffff-c2c3-1764-0000-000000000110', '\x'),
	('\x3894d6d6747465616d00610001b8dac5b4147644b23d447b382e4e63', 'bd3fffff-c2c3-1764-0000-000000000110', '\x'),
	('\x3894d6d6747465616d00610001b8dac5b4147644b23d447c261c7f86', 'bd3fffff-c2c3-1764-0000-000000000110', '\x'),
	('\x3894d6d6747465616d00610001b8dac5b4147644b23d447c54950a04', 'bd3fffff-c2c3-1764-0000-000000000110', '\x'),
	('\x3894d6d67801b8dac5b4147644b23d447769c766ba6d00000001', 'bd3fffff-c2c3-1764-0000-000000000110', '\x01b8dac5b4147644b23d44791dbd8ba4010162036a6f620103616c6c000000030303040500000000000000'),
	('\x3894d6d67161', 'bd3fffff-c2c3-1764-0000-000000000113', '\x0161000000000000'),
	('\x3894d6d67801b8dac5b4147644b23d447769c766ba6d00000000', 'bd3fffff-c2c3-1764-0000-000000000115', '\x01b8dac5b4147644b23d447855881225000161036a6f620103616c6c000000020203050000030108000100'),
	('\x3894d6d67801b8dac5b4147644b23d447769c766ba6d00000003', 'bd3fffff-c2c3-1764-0000-000000000115', '\x01b8dac5b4147644b23d447a3f2d19f00303616c6c036a6f620103616c6c000202000101010701000000000000'),
	('\x3894d6d67801b8dac5b4147644b23d447df7dbe8b76401b8dac5b4147644b23d447ee8bc6372', 'bd3fffff-c2c3-1764-0000-00000000012f', '\x'),
	('\x3894d6d67801b8dac5b4147644b23d447769c766ba6d00000002', 'bd3fffff-c2c3-1764-0000-00000000011a', '\x01b8dac5b4147644b23d447a11243eb6020163036a6f620103616c6c00000003030405060000030109000200'),
	('\x3894d6d67801b8dac5b4147644b23d447769c766ba6d00000004', 'bd3fffff-c2c3-1764-0000-00000000011a', '\x01b8dac5b4147644b23d447b13842b780403616e79036a6f620103616e790102020102000000010000000000'),
	('\x3894d6d67801b8dac5b4147644b23d447769c766ba6d00000005', 'bd3fffff-c2c3-1764-0000-00000000011a', '\x01b8dac5b4147644b23d447b382e4e63050671756f72756d036a6f62010971756f72756d283229000303000102000001010000000000'),
	('\x3894d6d647fe47253a4beb89bb4dc2bb8208241748', 'bd3fffff-c2c3-1764-0000-000000000130', '\x01b8dac5b4147644b23d447df7dbe8b7020104736167610001197374657020226361722220656e646564206661696c65643a20a8d0adac9b6e000306666c6967687401b8dac5b4147644b23d447e4014ef3706666c69676874010b756e646f20666c696768740005686f74656c01b8dac5b4147644b23d447e6a514f8305686f74656c010a756e646f20686f74656c0101b8dac5b4147644b23d447fc4dc60cf0363617201b8dac5b4147644b23d447ee8bc6372036361720108756e646f206361720001010000'),
	('\x3894d6d646fe47253a4beb89bb4dc2bb8896389945', 'bd3fffff-c2c3-1764-0000-00000000011b', '\x01b8dac5b4147644b23d447769c766ba000104666c6f7701047465616d01610803a8d0adac9b6e0000000000010600000000000000000000000001047465616d0161000000000000000000000000'),
	('\x3894d6d67801b8dac5b4147644b23d447769c766ba6d00000006', 'bd3fffff-c2c3-1764-0000-00000000011b', '\x01b8dac5b4147644b23d447c261c7f860607736b6970706564036a6f620103616c6c00010102010107000102010c000200'),
	('\x3894d6d67801b8dac5b4147644b23d447769c766ba6d00000007', 'bd3fffff-c2c3-1764-0000-00000000011b', '\x01b8dac5b4147644b23d447c54950a04070866696e6973686564036a6f62010866696e69736865640002020306000000010000000000'),
	('\x3894d6d66b73616761', 'bd3fffff-c2c3-1764-0000-000000000121', '\x01b8dac5b4147644b23d447df7dbe8b7'),
	('\x3894d6d67801b8dac5b4147644b23d447df7dbe8b76301b8dac5b4147644b23d447e4014ef37', 'bd3fffff-c2c3-1764-0000-000000000121', '\x00'),
	('\x3894d6d67801b8dac5b4147644b23d447df7dbe8b76301b8dac5b4147644b23d447e6a514f83', 'bd3fffff-c2c3-1764-0000-000000000121', '\x00'),
	('\x3894d6d67801b8dac5b4147644b23d447df7dbe8b76301b8dac5b4147644b23d447ee8bc6372', 'bd3fffff-c2c3-1764-0000-000000000121', '\x00'),
	('\x3894d6d67801b8dac5b4147644b23d447df7dbe8b77200000000', 'bd3fffff-c2c3-1764-0000-000000000121', '\x0001047361676100000000000000000000000000000000000000000137'),
	('\x3894d6d67801b8dac5b4147644b23d447df7dbe8b77200000001', 'bd3fffff-c2c3-1764-0000-000000000121', '\x0001047361676100000000000000000000000000000000000000000137'),
	('\x3894d6d67801b8dac5b4147644b23d447df7dbe8b77200000002', 'bd3fffff-c2c3-1764-0000-000000000121', '\x0001047361676100000000000000000000000000000000000000000137'),
	('\x3894d6d64c3372756e6e696e67', 'bd3fffff-c2c3-1764-0000-000000000137', '\x010772756e6e696e670101000000'),
	('\x3894d6d65772756e6e696e6700b6300f0bb7aef5db7fffffff800001b8dac5b41401b8dac5b4147644b23d4480391c62f8', 'bd3fffff-c2c3-1764-0000-000000000143', '\x'),
	('\x3894d6d66772756e6e696e67', 'bd3fffff-c2c3-1764-0000-000000000144', '\x0772756e6e696e670101010000000100000001b6300f0bb7aef5db0772756e6e696e6700017fffffff800001b8dac5b41401b8dac5b4147644b23d4480391c62f8000000010000'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f6b6561726c79007369676e616c', 'bd3fffff-c2c3-1764-0000-00000000010c', '\x0206a8f0a3d4ae6e'),
	('\x3894d6d64b31', 'bd3fffff-c2c3-1764-0000-00000000010d', '\x1936f9f410473bd59434653b6d918e63e3f14d0448945c9a6bf291496017a4ea'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f6f0000000000000005', 'bd3fffff-c2c3-1764-0000-00000000010e', '\x02676f020001a8d0adac9b6e01a8c0e0fe9b6e00060100'),
	('\x3894d6d67801b8dac5b4147644b23d447683a4214f7300000000676f', 'bd3fffff-c2c3-1764-0000-00000000010e', '\x02676f020001a8d0adac9b6e01a8c0e0fe9b6e00050102676f00'),
	('\x3894d6d64880800001b8dfec101455706172656e741f6a6f621f01b8dac5b4147644b23d447683a4214f', 'bd3fffff-c2c3-1764-0000-00000000010f', '\x'),
	('\x3894d6d67163', 'bd3fffff-c2c3-1764-0000-000000000118', '\x0163000000000000'),
	('\x3894d6d67801b8dac5b4147644b23d447769c766ba6401b8dac5b4147644b23d447a11243eb6', 'bd3fffff-c2c3-1764-0000-000000000119', '\x'),
	('\x3894d6d67801b8dac5b4147644b23d447cbac9d4506d00000000', 'bd3fffff-c2c3-1764-0000-00000000011c', '\x01b8dac5b4147644b23d447d89505a80000a6c65667420616c6f6e65036a6f620103616c6c000000000000000000000000'),
	('\x3894d6d96762616e6b', '6c896997-6297-bd0b-0000-000000000022', '\x0462616e6b0100010a80dddb0100070400030300011e00000000010ffb11636a9fa109066f7264657273027fffffff800001b8dac5b41401b8dac5b4147b5593b3ff01308c072a017fffffff800001b8dac5b41401b8dac5b4147b5593b400013a41fd1701000000000000'),
	('\x3894d6d646fe47253a4beb89bb4dc2bb8345362baf', 'bd3fffff-c2c3-1764-0000-000000000120', '\x01b8dac5b4147644b23d447cbac9d4500300000100a8d0adac9b6e0001020000000000000000000000000000000000000000000000000000000000'),
	('\x3894d6d67173616761', 'bd3fffff-c2c3-1764-0000-000000000124', '\x0473616761000000000000'),
	('\x3894d6d67801b8dac5b4147644b23d447df7dbe8b76301b8dac5b4147644b23d447fc4dc60cf', 'bd3fffff-c2c3-1764-0000-000000000130', '\x00'),
	('\x3894d6d64d73', 'bd3fffff-c2c3-1764-0000-000000000136', '\x00'),
	('\x3894d6d67172756e6e696e67', 'bd3fffff-c2c3-1764-0000-000000000140', '\x0772756e6e696e67000000000000'),
	('\x3894d6d6716772616e746564', 'bd3fffff-c2c3-1764-0000-00000000014a', '\x076772616e746564000000000000'),
	('\x3894d6d8706172746974696f6e73', '6c896997-6297-bd0b-0000-000000000000', '\x010473686f70'),
	('\x3894d6d9706172746974696f6e73', '6c896997-6297-bd0b-0000-000000000001', '\x010473686f70'),
	('\x3894d6da706172746974696f6e73', '6c896997-6297-bd0b-0000-000000000002', '\x010473686f70'),
	('\x3894d6d7706172746974696f6e73', '6c896997-6297-bd0b-0000-000000000003', '\x00030d73686f702e302d6f662d332e300d73686f702e312d6f662d332e300d73686f702e322d6f662d332e30'),
	('\x3894d6d84c316f7264657273', '6c896997-6297-bd0b-0000-000000000006', '\x00066f7264657273010a0000050303011e00'),
	('\x3894d6d850766c616e65206f7264657273', '6c896997-6297-bd0b-0000-000000000006', '\x91f4b39181e0fed993abeda3c1b6b1edb803'),
	('\x3894d6d872', '6c896997-6297-bd0b-0000-000000000006', '\x02'),
	('\x3894d6da696a6f620063', '6c896997-6297-bd0b-0000-000000000023', '\x01b8dac5b4147b5593b40102e1620c49e3b0c44298fc1c149afbf4c8996fb92400'),
	('\x3894d6d94c316f7264657273', '6c896997-6297-bd0b-0000-00000000000a', '\x00066f7264657273010a0000050303011e00'),
	('\x3894d6d950766c616e65206f7264657273', '6c896997-6297-bd0b-0000-00000000000a', '\x91f4b39181e0fed993abeda3c1b6b1edb803'),
	('\x3894d6d972', '6c896997-6297-bd0b-0000-00000000000a', '\x02'),
	('\x3894d6da4c316f7264657273', '6c896997-6297-bd0b-0000-00000000000b', '\x00066f7264657273010a0000050303011e00'),
	('\x3894d6da50766c616e65206f7264657273', '6c896997-6297-bd0b-0000-00000000000b', '\x91f4b39181e0fed993abeda3c1b6b1edb803'),
	('\x3894d6da72', '6c896997-6297-bd0b-0000-00000000000b', '\x02'),
	('\x3894d6d84c3362616e6b', '6c896997-6297-bd0b-0000-00000000000f', '\x010462616e6b00010a80dddb0100070400030300011e'),
	('\x3894d6d85064', '6c896997-6297-bd0b-0000-00000000000f', '\x01066f726465727300010462616e6b011e'),
	('\x3894d6d850766b65792062616e6b', '6c896997-6297-bd0b-0000-00000000000f', '\xfdc1aca48480ffd993abeda3c1b6b1edb803'),
	('\x3894d6d94c3362616e6b', '6c896997-6297-bd0b-0000-000000000011', '\x010462616e6b00010a80dddb0100070400030300011e'),
	('\x3894d6d95064', '6c896997-6297-bd0b-0000-000000000011', '\x01066f726465727300010462616e6b011e'),
	('\x3894d6d950766b65792062616e6b', '6c896997-6297-bd0b-0000-000000000011', '\xfdc1aca48480ffd993abeda3c1b6b1edb803'),
	('\x3894d6da4c3362616e6b', '6c896997-6297-bd0b-0000-000000000012', '\x010462616e6b00010a80dddb0100070400030300011e'),
	('\x3894d6da5064', '6c896997-6297-bd0b-0000-000000000012', '\x01066f726465727300010462616e6b011e'),
	('\x3894d6da50766b65792062616e6b', '6c896997-6297-bd0b-0000-000000000012', '\xfdc1aca48480ffd993abeda3c1b6b1edb803'),
	('\x3894d6d850767061757365206f7264657273', '6c896997-6297-bd0b-0000-000000000016', '\xcdd292ed81a0ffd993abeda3c1b6b1edb803'),
	('\x3894d6d8716f7264657273', '6c896997-6297-bd0b-0000-000000000016', '\x066f726465727301a8d0adac9b6e000001010a0000050303011e0000000000'),
	('\x3894d6d950767061757365206f7264657273', '6c896997-6297-bd0b-0000-000000000017', '\xcdd292ed81a0ffd993abeda3c1b6b1edb803'),
	('\x3894d6d9716f7264657273', '6c896997-6297-bd0b-0000-000000000017', '\x066f726465727301a8d0adac9b6e000001010a0000050303011e0000000000'),
	('\x3894d6da50767061757365206f7264657273', '6c896997-6297-bd0b-0000-000000000018', '\xcdd292ed81a0ffd993abeda3c1b6b1edb803'),
	('\x3894d6da716f7264657273', '6c896997-6297-bd0b-0000-000000000018', '\x066f726465727301a8d0adac9b6e000001010a0000050303011e0000000000'),
	('\x3894d6d84f', '6c896997-6297-bd0b-0000-00000000001a', '\x00046e6f6e65c0843d023164c0843d80804000'),
	('\x3894d6d8507673657474696e6773', '6c896997-6297-bd0b-0000-00000000001a', '\xabd185968ec0ffd993abeda3c1b6b1edb803'),
	('\x3894d6d94f', '6c896997-6297-bd0b-0000-00000000001b', '\x00046e6f6e65c0843d023164c0843d80804000'),
	('\x3894d6d9507673657474696e6773', '6c896997-6297-bd0b-0000-00000000001b', '\xabd185968ec0ffd993abeda3c1b6b1edb803'),
	('\x3894d6da4f', '6c896997-6297-bd0b-0000-00000000001c', '\x00046e6f6e65c0843d023164c0843d80804000'),
	('\x3894d6da507673657474696e6773', '6c896997-6297-bd0b-0000-00000000001c', '\xabd185968ec0ffd993abeda3c1b6b1edb803'),
	('\x3894d6da696a6f620064', '6c896997-6297-bd0b-0000-000000000025', '\x01b8dac5b4147b5593b402022c93bd42e3b0c44298fc1c149afbf4c8996fb92400'),
	('\x3894d6da696a6f620065', '6c896997-6297-bd0b-0000-000000000027', '\x01b8dac5b4147b5593b40302478370b6e3b0c44298fc1c149afbf4c8996fb92400'),
	('\x3894d6da6762616e6b', '6c896997-6297-bd0b-0000-000000000028', '\x0462616e6b0100010a80dddb0100070400030300011e00000000010ffb11636a9fa109066f7264657273037fffffff800001b8dac5b41401b8dac5b4147b5593b40102e1620c49017fffffff800001b8dac5b41401b8dac5b4147b5593b402022c93bd42017fffffff800001b8dac5b41401b8dac5b4147b5593b40302478370b601000000000000'),
	('\x3894d6d8696a6f620066', '6c896997-6297-bd0b-0000-000000000029', '\x01b8dac5b4147b5593b40400d5e7be79e3b0c44298fc1c149afbf4c8996fb92400'),
	('\x3894d6d86762616e6b', '6c896997-6297-bd0b-0000-00000000002a', '\x0462616e6b0100010a80dddb0100070400030300011e00000000010ffb11636a9fa109066f7264657273017fffffff800001b8dac5b41401b8dac5b4147b5593b40400d5e7be7901000000000000'),
	('\x3894d6d84d73', '6c896997-6297-bd0b-0000-000000000058', '\x00'),
	('\x3894d6da4d73', '6c896997-6297-bd0b-0000-000000000059', '\x00'),
	('\x3894d6d64c336e6f746564', 'bd3fffff-c2c3-1764-0000-00000000035a', '\x01056e6f7465640101000000'),
	('\x3894d6d6716e6f746564', 'bd3fffff-c2c3-1764-0000-000000000365', '\x056e6f746564000000000000'),
	('\x3894d6d9696a6f620061', '6c896997-6297-bd0b-0000-00000000001f', '\x01b8dac5b4147b5593b3ff01308c072ae3b0c44298fc1c149afbf4c8996fb92400'),
	('\x3894d6d9696a6f620062', '6c896997-6297-bd0b-0000-000000000021', '\x01b8dac5b4147b5593b400013a41fd17e3b0c44298fc1c149afbf4c8996fb92400'),
	('\x3894d6d9696a6f62006d656d626572', '6c896997-6297-bd0b-0000-00000000002b', '\x01b8dac5b4147b5593b4050149742777e3b0c44298fc1c149afbf4c8996fb92400'),
	('\x3894d6d9716d656d626572', '6c896997-6297-bd0b-0000-000000000033', '\x066d656d626572000000000000'),
	('\x3894d6d97801b8dac5b4147b5593b40501497427776800000003', '6c896997-6297-bd0b-0000-000000000034', '\x101d000101010403010177000044e624b8'),
	('\x3894d6d97801b8dac5b4147b5593b405014974277779', '6c896997-6297-bd0b-0000-000000000034', '\x0132'),
	('\x3894d6d97801b8dac5b4147b5593b40501497427776800000004', '6c896997-6297-bd0b-0000-00000000003d', '\x100300010201030401017700003d932ef1'),
	('\x3894d6d97801b8dac5b4147b5593b40501497427776f0000000000000001', '6c896997-6297-bd0b-0000-00000000003e', '\x0c70617463683a6d61726b6572090101a8d0adac9b6e0000080100060101'),
	('\x3894d6d97801b8dac5b4147b5593b4050149742777730000000070617463683a6d61726b6572', '6c896997-6297-bd0b-0000-00000000003e', '\x0c70617463683a6d61726b6572090101a8d0adac9b6e00000100010130080100'),
	('\x3894d6d97801b8dac5b4147b5593b40501497427776f0000000000000002', '6c896997-6297-bd0b-0000-000000000040', '\x06636861726765000101a8d0adac9b6e0000060104'),
	('\x3894d6d97801b8dac5b4147b5593b40501497427777300000000636861726765', '6c896997-6297-bd0b-0000-000000000040', '\x06636861726765000101a8d0adac9b6e00000200010470616964'),
	('\x3894d6d97801b8dac5b4147b5593b40501497427776a0000000000000001', '6c896997-6297-bd0b-0000-000000000041', '\x06726566756e64036a6f62000106726566756e64000000000000000000000000000000000000000000'),
	('\x3894d6d97801b8dac5b4147b5593b40501497427776f0000000000000003', '6c896997-6297-bd0b-0000-000000000041', '\x06726566756e64060001a8d0adac9b6e0000060100'),
	('\x3894d6d97801b8dac5b4147b5593b40501497427777300000000726566756e64', '6c896997-6297-bd0b-0000-000000000041', '\x06726566756e64060001a8d0adac9b6e0000030000'),
	('\x3894d6d97801b8dac5b4147b5593b40501497427776f0000000000000004', '6c896997-6297-bd0b-0000-000000000042', '\x046d61696c070101a8d0adac9b6e0000071001b8dac5b4147b5593b40601747b351c060126'),
	('\x3894d6d97801b8dac5b4147b5593b405014974277773000000006d61696c', '6c896997-6297-bd0b-0000-000000000042', '\x046d61696c070101a8d0adac9b6e0000040001262230316238646163352d623431342d376235352d393362342d30363031373437623335316322071001b8dac5b4147b5593b40601747b351c'),
	('\x3894d6d946fe47253a4beb84aa6c4bf8fed65b0d59', '6c896997-6297-bd0b-0000-000000000044', '\x01b8dac5b4147b5593b4070129a4f2a60000000100a8d0adac9b6e00000000000000000000000000000000000000000000000000000000000000022701b8dac5b4147b5593b40501497427770001b8dac5b4147b5593b4050149742777047368697000'),
	('\x3894d6d97801b8dac5b4147b5593b40501497427776701b8dac5b4147b5593b4070129a4f2a6', '6c896997-6297-bd0b-0000-000000000044', '\x0101b8dac5b4147b5593b4070129a4f2a60000'),
	('\x3894d6d97801b8dac5b4147b5593b40501497427776f0000000000000005', '6c896997-6297-bd0b-0000-000000000044', '\x0473686970040001a8d0adac9b6e000004110101b8dac5b4147b5593b4070129a4f2a6060100'),
	('\x3894d6d97801b8dac5b4147b5593b4050149742777730000000073686970', '6c896997-6297-bd0b-0000-000000000044', '\x0473686970040001a8d0adac9b6e000005000004110101b8dac5b4147b5593b4070129a4f2a6'),
	('\x3894d6d97801b8dac5b4147b5593b40501497427777501b8dac5b4147b5593b405014974277701b8dac5b4147b5593b4070129a4f2a6', '6c896997-6297-bd0b-0000-000000000044', '\x'),
	('\x3894d6d97801b8dac5b4147b5593b4070129a4f2a66d00000000', '6c896997-6297-bd0b-0000-000000000044', '\x01b8dac5b4147b5593b40801bbe6893600047061636b036a6f620103616c6c000000000000000000000000'),
	('\x3894d6d97801b8dac5b4147b5593b405014974277774', '6c896997-6297-bd0b-0000-000000000045', '\x0133'),
	('\x3894d6d97801b8dac5b4147b5593b40501497427776f0000000000000006', '6c896997-6297-bd0b-0000-000000000046', '\x056d6f6e7468010001a8d0adac9b6e01a8f0a3d4ae6e00060100'),
	('\x3894d6d97801b8dac5b4147b5593b405014974277773000000006d6f6e7468', '6c896997-6297-bd0b-0000-000000000046', '\x056d6f6e7468010001a8d0adac9b6e01a8f0a3d4ae6e00060000'),
	('\x3894d6d94880800001b975447c14556d656d6265721f6a6f621f01b8dac5b4147b5593b4050149742777', '6c896997-6297-bd0b-0000-000000000047', '\x'),
	('\x3894d6d97801b8dac5b4147b5593b40501497427776800000005', '6c896997-6297-bd0b-0000-000000000047', '\x10160001020104060101770000fcd1f21d'),
	('\x3894d6d94d73', '6c896997-6297-bd0b-0000-000000000057', '\x00'),
	('\x3894d6d6426e6f746564', 'bd3fffff-c2c3-1764-0000-00000000035e', '\x056e6f746564000106746f6b656e73000000000001080106746f6b656e73'),
	('\x3894d6d6626e6f746564', 'bd3fffff-c2c3-1764-0000-00000000035e', '\x00'),
	('\x3894d6d646fe47253a4beb89bb4dc2bb7ee3cb20d0', 'bd3fffff-c2c3-1764-0000-00000000035f', '\x01b8dac5b4147644b23d44811c34df2f0000000200a8d0adac9b6e00000000000000000000000000000000000000000000000000000000000000'),
	('\x3894d6d67801b8dac5b4147644b23d44811c34df2f6d00000000', 'bd3fffff-c2c3-1764-0000-00000000035f', '\x01b8dac5b4147644b23d4481fccbb1d900036f6e65036a6f620103616c6c00000001010100000000000000'),
	('\x3894d6d67801b8dac5b4147644b23d44811c34df2f6d00000001', 'bd3fffff-c2c3-1764-0000-00000000035f', '\x01b8dac5b4147644b23d448260255076010374776f036a6f620103616c6c00010100000000000000000000'),
	('\x3894d6d647fe47253a4beb89bb4dc2bb7d8ffe5463', 'bd3fffff-c2c3-1764-0000-000000000360', '\x01b8dac5b4147644b23d44827001ab9c00000000a8d0adac9b6e0002036f6e6501b8dac5b4147644b23d4482ce8b2a96036a6f6200000374776f01b8dac5b4147644b23d4483b12f8077036a6f62000000000000'),
	('\x3894d6d67801b8dac5b4147644b23d44827001ab9c6301b8dac5b4147644b23d4482ce8b2a96', 'bd3fffff-c2c3-1764-0000-000000000360', '\x00'),
	('\x3894d6d67801b8dac5b4147644b23d44827001ab9c6301b8dac5b4147644b23d4483b12f8077', 'bd3fffff-c2c3-1764-0000-000000000360', '\x00'),
	('\x3894d6d6676e6f746564', 'bd3fffff-c2c3-1764-0000-000000000365', '\x056e6f7465640101010000000100000000010000'),
	('\x3894d6d64e05056e6f746564bb85d1c8979b6ede0000000000000001', 'bb85d1c8-979b-6ede-0000-000000000001', '\x0006746f6b656e7302'),
	('\x3894d6d67801b8dac5b4147644b23d448494af06d07600000000746f6b656e730063616c6c', 'bb85d1c8-979b-6ede-0000-000000000001', '\x00'),
	('\x3894d6d67801b8dac5b4147644b23d448494af06d07600000000746f6b656e730063616c6c0000000001', 'bb85d1c8-979b-6ede-0000-000000000001', '\x00'),
	('\x3894d6d64e0701b8dac5b4147644b23d44811c34df2f348a715febaa75b70000000000000001', '348a715f-ebaa-75b7-0000-000000000001', '\x0000030108'),
	('\x3894d6d64e0801b8dac5b4147644b23d44827001ab9c4344d4145de1cf600000000000000001', '4344d414-5de1-cf60-0000-000000000001', '\x00'),
	('\x3894d6d64e040b9d4c7547284b878c0000000000000001', '9d4c7547-284b-878c-0000-000000000001', '\x056e6f74656400'),
	('\x3894d6d64401b8dac5b41470a6a5dd281872e4f9ee', '5b231447-7740-30a8-0000-000000000001', '\xa88ae5af9b6e'),
	('\x3894d6d654800001b8dafca2940b01b8dac5b41470a6a5dd281872e4f9ee', '5b231447-7740-30a8-0000-000000000001', '\x'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000000', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2818d94bee6c000131016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000001', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28192c578aad010132016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000002', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2819d782f8e2020133016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000003', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd281ad14065ed030134016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000004', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd281b455b6b00040135016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000005', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd281b708c9c00050136016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000006', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd281c13587a0c060137016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000007', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd281cad022f35070138016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000008', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd281d7f0aa305080139016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000009', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd281deea143ef09023130016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000000a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd281eacdb97580a023131016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000000b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd281f3fa2e7ec0b023132016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000000c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28203f0ee9160c023133016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000000d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2820593d210d0d023134016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000000e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2820b9f159de0e023135016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000000f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2821a9b250a40f023136016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000010', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2822162041d910023137016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000011', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2822d5cd07ae11023138016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000012', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd282327ef496412023139016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000013', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2823ed26062313023230016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000014', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28246dc1450f14023231016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000015', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2824b7eccd6d15023232016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000016', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28252e535ccf16023233016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000017', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28257a21bef317023234016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000018', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28265482ab2c18023235016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000019', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2826dfe884f819023236016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000001a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2826f17659cd1a023237016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000001b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2827750da3511b023238016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000001c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2827d78ce4b11c023239016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000001d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28285c2b2ca71d023330016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000001e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2828808937ec1e023331016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000001f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd282914c0f0071f023332016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000020', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd282995d393a620023333016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000021', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd282a62dfa48421023334016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000022', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd282aee3bf15122023335016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000023', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd282b9da5fb7d23023336016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000024', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd282ba899df2024023337016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000025', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd282c39f64b9625023338016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000026', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd282c63643e5626023339016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000027', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd282ce109316a27023430016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000028', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd282d4348262d28023431016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000029', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd282e14470f7029023432016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000002a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd282ef2810c8b2a023433016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000002b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd282f057f62932b023434016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000002c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd282fb54e205c2c023435016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000002d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28309fd52bfd2d023436016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000002e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd283166fb2ccd2e023437016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000002f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd283227300a252f023438016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000030', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2832b90c3e0e30023439016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000031', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28339227297b31023530016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000032', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28343bab43bb32023531016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000033', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2834a158a49633023532016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000034', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28350cfda23234023533016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000035', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd283562019d4b35023534016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000036', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2835dab6663836023535016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000037', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2836395635fa37023536016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000038', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd283722e170b238023537016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000039', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28378122d05439023538016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000003a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2837a54542583a023539016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000003b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2838678165e53b023630016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000003c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2838d3a497cd3c023631016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000003d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd283905f281423d023632016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000003e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2839c370b9603e023633016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000003f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd283a2d3bfa663f023634016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000040', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd283b24cf2d1540023635016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000041', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd283bed4f2cc741023636016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000042', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd283cb8298cdc42023637016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000043', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd283d84cb275943023638016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000044', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd283e0b22086944023639016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000045', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd283e6bf8f3a745023730016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000046', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd283ecd71547c46023731016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000047', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd283f396f5be547023732016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000048', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd283f757e338448023733016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000049', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd283f7856a97b49023734016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000004a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd283fb8f8654a4a023735016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000004b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28409ca335c54b023736016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000004c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28412e00131d4c023737016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000004d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd284137dcf4594d023738016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000004e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28417aa2d3aa4e023739016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000004f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2841929bc9524f023830016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000050', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd284240091dc050023831016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000051', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd284247baf3b051023832016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000052', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2842e1c2052f52023833016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000053', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28437f17ef5e53023834016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000054', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28442530f80554023835016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000055', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2844a554b4ea55023836016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000056', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd284580407a0d56023837016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000057', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2845bd9bcccb57023838016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000058', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd284699bb08bb58023839016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000059', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2846e940487959023930016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000005a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28473c3ba4a75a023931016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000005b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28478792d9b05b023932016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000005c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28479816120b5c023933016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000005d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2848963150b65d023934016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000005e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2848ed0f78515e023935016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000005f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28499b8f506f5f023936016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000060', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd284a5dd4289f60023937016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000061', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd284a88b47e7761023938016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000062', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd284b1dfd526e62023939016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000063', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd284be05eb4c16303313030016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000064', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd284c6417cf6e6403313031016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000065', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd284ca3c730ae6503313032016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000066', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd284d9caf9f7d6603313033016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000067', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd284e67210da36703313034016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000068', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd284f028cdab06803313035016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000069', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd284fc797ae2e6903313036016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000006a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd284fe7c5ac226a03313037016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000006b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd284fe9f969056b03313038016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000006c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd285095c7a8796c03313039016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000006d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2850a982e1666d03313130016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000006e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2851851035e56e03313131016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000006f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2851a3bf6a256f03313132016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000070', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd285204f390477003313133016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000071', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28520f4785627103313134016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000072', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2852ff04b08e7203313135016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000073', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28539909549b7303313136016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000074', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd285435bd15177403313137016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000075', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2854cc51ca407503313138016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000076', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28552c7bc3ee7603313139016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000077', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2855e25573ba7703313230016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000078', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd285665b1918a7803313231016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000079', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28566b6356a77903313232016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000007a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28572fed8d767a03313233016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000007b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28579db73f427b03313234016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000007c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28583b8cf6917c03313235016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000007d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2858d89ebe927d03313236016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000007e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd285912642a777e03313237016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000007f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2859576447b17f03313238016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000080', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd285a1dedf43e800103313239016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000081', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd285a38a583b3810103313330016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000082', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd285a9dcbcd21820103313331016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000083', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd285aba140664830103313332016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000084', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd285bae123ae6840103313333016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000085', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd285c4d22646b850103313334016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000086', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd285d1c35301a860103313335016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000087', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd285dbd2ab123870103313336016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000088', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd285dff57faec880103313337016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000089', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd285e42ca7331890103313338016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000008a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd285f095a85818a0103313339016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000008b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd285f9e5282588b0103313430016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000008c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2860949dea238c0103313431016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000008d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2860a980acd78d0103313432016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000008e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28618f736f2f8e0103313433016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000008f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2861f98b98fd8f0103313434016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000090', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2862d7369a85900103313435016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000091', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28636c84ddea910103313436016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000092', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2863fcfe1308920103313437016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000093', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2864c33a5e17930103313438016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000094', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28652c37fd5d940103313439016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000095', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28653eda6c2a950103313530016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000096', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd286557f88534960103313531016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000097', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd286655110ea5970103313532016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000098', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28673493462b980103313533016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000099', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2867a6775d6e990103313534016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000009a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2867e71db0359a0103313535016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000009b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2868e64e22c99b0103313536016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000009c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28694a14a7879c0103313537016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000009d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2869cc0bdd9c9d0103313538016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000009e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd286a8eed06449e0103313539016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000009f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd286b80f402a49f0103313630016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000a0', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd286bd6d0ab8ca00103313631016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000a1', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd286ca503ee08a10103313632016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000a2', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd286d351f0234a20103313633016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000a3', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd286d73836e39a30103313634016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000a4', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd286e3919f927a40103313635016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000a5', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd286e771880b9a50103313636016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313330', '5b231447-7740-30a8-0000-000000000001', '\x8101'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000a6', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd286ef551c351a60103313637016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000a7', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd286f0c3e93ffa70103313638016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000a8', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd286fc4221274a80103313639016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000a9', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2870319280c1a90103313730016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000aa', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28712d7bf8cfaa0103313731016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000ab', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28719f753e67ab0103313732016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000ac', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287225af0e70ac0103313733016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000ad', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28726e729b50ad0103313734016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000ae', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28732203c74bae0103313735016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000af', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287354661fa7af0103313736016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000b0', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2873d6c6708cb00103313737016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000b1', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287461f795c8b10103313738016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000b2', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2875513caa01b20103313739016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000b3', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287617a02fd7b30103313830016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000b4', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28765e07e248b40103313831016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000b5', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287731f1f091b50103313832016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000b6', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2877b8774cf5b60103313833016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000b7', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2877dee31207b70103313834016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000b8', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28783aa1b05db80103313835016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000b9', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2878445a515fb90103313836016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000ba', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287858648bddba0103313837016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000bb', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2878d0f2887fbb0103313838016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000bc', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28798189cc4abc0103313839016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000bd', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287a1a46581fbd0103313930016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000be', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287a6c8521edbe0103313931016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000bf', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287b1d2f7449bf0103313932016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000c0', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287b6117e35ec00103313933016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000c1', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287bec0bff9cc10103313934016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000c2', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287ca6488cbcc20103313935016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000c3', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287cb9a3c70bc30103313936016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000c4', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287ce4b664c3c40103313937016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000c5', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287d883fa91cc50103313938016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000c6', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287e2951fbe8c60103313939016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000c7', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287ef9c911bec70103323030016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000c8', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd287f7cb8d49dc80103323031016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000c9', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd288060b67d12c90103323032016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000ca', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28807a5f1bacca0103323033016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000cb', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2880bdec1fb8cb0103323034016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000cc', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2881056b0843cc0103323035016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000cd', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28813a8dcd46cd0103323036016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000ce', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2881ba53e5e9ce0103323037016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000cf', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd288226436143cf0103323038016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000d0', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2882c7295492d00103323039016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000d1', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2883c3ce5fc8d10103323130016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000d2', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2883c9991384d20103323131016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000d3', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd288469004c02d30103323132016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000d4', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2885046813b0d40103323133016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000d5', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28853609461dd50103323134016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000d6', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28861e449f92d60103323135016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000d7', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28867269b046d70103323136016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000d8', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2886e11c6823d80103323137016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000d9', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2887815ed7e7d90103323138016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000da', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2887f44776e8da0103323139016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000db', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28881a74ee49db0103323230016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000dc', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28882d7befcadc0103323231016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000dd', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd288851e8b5f6dd0103323232016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000de', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28888cb5f059de0103323233016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000df', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd288922339ea8df0103323234016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000e0', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2889d1e3bedce00103323235016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000e1', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd288a28f5cf5ae10103323236016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000e2', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd288a4dadbf70e20103323237016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000e3', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd288b4343e1d5e30103323238016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000e4', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd288c21cd2cc4e40103323239016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000e5', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd288cb2f4b1eae50103323330016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000e6', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd288da3e86628e60103323331016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000e7', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd288e238eb20ee70103323332016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000e8', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd288ebc38135ce80103323333016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000e9', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd288f03039deae90103323334016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000ea', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd288f9c443364ea0103323335016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000eb', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28902781508beb0103323336016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000ec', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2890a9a308c3ec0103323337016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000ed', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2891969df780ed0103323338016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000ee', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28924ff119c1ee0103323339016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000ef', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2892ac305c4def0103323430016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000f0', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2893086a0166f00103323431016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000f1', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd289400b65d08f10103323432016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000f2', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2894ed0f269ff20103323433016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000f3', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2895e48a7576f30103323434016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000f4', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28964c10d2dbf40103323435016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000f5', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28968eb322d0f50103323436016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000f6', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2896bf55f6dbf60103323437016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000f7', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2896d64aec6cf70103323438016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000f8', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2897234d27a2f80103323439016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000f9', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2897c37d4459f90103323530016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000fa', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2897fb3dbb65fa0103323531016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000fb', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2898944ad746fb0103323532016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000fc', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd289934594632fc0103323533016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000fd', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd289a1ab70860fd0103323534016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000fe', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd289a4a698636fe0103323535016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000000ff', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd289affd36a2cff0103323536016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000100', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd289b30298c46800203323537016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000101', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd289bb7144fc5810203323538016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000102', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd289c841bc7a3820203323539016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000103', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd289cb87db70b830203323630016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000104', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd289d10e095ca840203323631016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000105', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd289d24dfa59b850203323632016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000106', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd289e07b1ccaf860203323633016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000107', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd289ee18732a4870203323634016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000108', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd289fd7aa1be7880203323635016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000109', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a051c51a49890203323636016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000010a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a07b380f658a0203323637016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000010b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a13bbfcc508b0203323638016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000010c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a16888517d8c0203323639016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000010d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a2190806638d0203323730016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000010e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a28a4d41e58e0203323731016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000010f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a2907a983c8f0203323732016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000110', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a2915f4280900203323733016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000111', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a365ddf4d5910203323734016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000112', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a39bda5a84920203323735016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000113', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a3fe33388a930203323736016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000114', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a45589ec01940203323737016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000115', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a5231ee435950203323738016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000116', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a60f9bf2a1960203323739016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000117', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a6967f2204970203323830016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000118', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a78bc5776a980203323831016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000119', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a7b545d4b2990203323832016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000011a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a86a6f8ff59a0203323833016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000011b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a8baeb8dbc9b0203323834016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000011c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28a9930e24c89c0203323835016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000011d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28aa4df4e6529d0203323836016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000011e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28aaa3cff5419e0203323837016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000011f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ab5de941a19f0203323838016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000120', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ac0b89151ba00203323839016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000121', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28acf7786512a10203323930016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000122', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ad4123b94ca20203323931016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000123', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ae3db1a846a30203323932016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000124', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ae628244e8a40203323933016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000125', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28aef6c8f5c4a50203323934016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000126', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28af14017735a60203323935016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000127', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28af67b5a70ca70203323936016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000128', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28afda4031f9a80203323937016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000129', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b0767cad56a90203323938016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000012a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b12782f5e8aa0203323939016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000012b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b2015182ceab0203333030016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000012c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b29ed393bcac0203333031016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000012d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b37e60aaa6ad0203333032016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000012e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b3c447cd25ae0203333033016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000012f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b41f4b4accaf0203333034016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000130', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b4a2ce2122b00203333035016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000131', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b4ad2dae49b10203333036016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000132', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b4dc2ceeedb20203333037016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000133', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b5564eae80b30203333038016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000134', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b599ed0064b40203333039016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000135', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b661ee79cbb50203333130016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000136', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b6d65d39c2b60203333131016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000137', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b74f9187cbb70203333132016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000138', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b7d62b7152b80203333133016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000139', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b7eaedcda9b90203333134016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000013a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b89d770a1cba0203333135016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000013b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28b97e0831d1bb0203333136016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000013c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ba49288bd8bc0203333137016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000013d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28bb075dc90fbd0203333138016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000013e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28bbf366f8dbbe0203333139016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000013f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28bc4b760730bf0203333230016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000140', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28bc96fb1e9fc00203333231016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000141', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28bd61875c72c10203333232016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000142', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28bd9b5fd70ac20203333233016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000143', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28bde9158d11c30203333234016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000144', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28be3a24edd9c40203333235016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000145', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28bf3750a018c50203333236016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000146', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28bfd40ceb0ac60203333237016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000147', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c0bc45ffa6c70203333238016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000148', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c10cc25fcfc80203333239016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000149', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c1f217bea5c90203333330016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000014a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c23fd79b7aca0203333331016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000014b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c331b2e875cb0203333332016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000014c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c3a4a66499cc0203333333016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000014d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c3d7b5f43dcd0203333334016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000014e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c43c5bb75cce0203333335016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000014f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c476f706d6cf0203333336016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000150', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c4bd00495ad00203333337016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000151', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c51f686131d10203333338016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000152', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c59121a1e8d20203333339016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000153', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c661f7c6c7d30203333430016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000154', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c67314986ad40203333431016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000155', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c67f6fb6acd50203333432016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000156', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c6e723f65cd60203333433016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000157', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c6fa7b2a86d70203333434016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000158', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c7b18e13fdd80203333435016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000159', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c7d8529b38d90203333436016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000015a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c8b904a260da0203333437016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000015b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28c9a3d8b909db0203333438016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000015c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ca3626a93cdc0203333439016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000015d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28caa0104c05dd0203333530016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000015e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28cb5aff2c38de0203333531016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000015f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28cb76be5ba2df0203333532016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000160', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28cbdeba3008e00203333533016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000161', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28cbff27cc62e10203333534016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000162', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28cce91835ffe20203333535016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000163', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28cd879e72dde30203333536016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000164', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28cde061b641e40203333537016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000165', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ce07962674e50203333538016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000166', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28cede70bc66e60203333539016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000167', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28cfb238f9eee70203333630016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000168', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d0a0bcb3a5e80203333631016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000169', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d15cf344f9e90203333632016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000016a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d18e44aec4ea0203333633016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000016b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d1fb7a7189eb0203333634016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000016c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d298843f78ec0203333635016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000016d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d2c1985fc4ed0203333636016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000016e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d3a4b26e1cee0203333637016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000016f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d401a2da81ef0203333638016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000170', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d4b69b3328f00203333639016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000171', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d52ca26222f10203333730016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000172', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d5f72035f7f20203333731016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000173', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d61201f6baf30203333732016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000174', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d613198bb6f40203333733016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000175', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d66cb6bcd8f50203333734016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000176', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d6fe7f5139f60203333735016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000177', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d78aa027eaf70203333736016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000178', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d8530b01bdf80203333737016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000179', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d8bb8943b6f90203333738016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000017a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d989449a04fa0203333739016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000017b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28d9e344539cfb0203333830016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000017c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28da129d7ed4fc0203333831016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000017d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28daef2d3c2afd0203333832016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000017e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28db6075b850fe0203333833016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000017f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28dc539154a2ff0203333834016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000180', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28dd26412a5a800303333835016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000181', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ddee8c528f810303333836016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000182', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28de5a21f099820303333837016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000183', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28df1bba78ec830303333838016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000184', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e0138e707b840303333839016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000185', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e07f22087e850303333930016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000186', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e0aad84436860303333931016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000187', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e125be4358870303333932016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000188', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e12787f006880303333933016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000189', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e1e4ac6669890303333934016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000018a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e1ea68bf0b8a0303333935016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000018b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e28130b7148b0303333936016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000018c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e2dcf3f5298c0303333937016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000018d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e3160d7b9c8d0303333938016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000018e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e376acd06b8e0303333939016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000018f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e441650aba8f0303343030016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000190', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e51b2fbe21900303343031016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000191', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e60378a208910303343032016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000192', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e6417dbfe3920303343033016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000193', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e64f8c3651930303343034016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000194', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e67bfcd210940303343035016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000195', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e7032a304a950303343036016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000196', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e760df64e2960303343037016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000197', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e775528de8970303343038016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000198', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e84118f490980303343039016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d00000199', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e84d02fc12990303343130016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000019a', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e8bc450ba79a0303343131016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000019b', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e96bf5a8449b0303343132016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000019c', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e974a5634f9c0303343133016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000019d', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28e9b2dee4b99d0303343134016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000019e', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ea500443819e0303343135016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d0000019f', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28eaf3ae0dc69f0303343136016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001a0', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ebe945cda8a00303343137016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001a1', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ecab590b05a10303343138016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001a2', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ed50895544a20303343139016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001a3', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28edfa36ee89a30303343230016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001a4', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ee50009e64a40303343231016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001a5', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ee57cec622a50303343232016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001a6', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ef40a4d0f8a60303343233016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001a7', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ef6c159c5ba70303343234016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001a8', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28efd07693d5a80303343235016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001a9', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f0ce32f584a90303343236016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001aa', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f1627bab81aa0303343237016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001ab', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f18e665690ab0303343238016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001ac', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f21d76f0a1ac0303343239016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001ad', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f28fa745aead0303343330016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001ae', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f358209181ae0303343331016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001af', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f420d9ad45af0303343332016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001b0', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f4a95ae7b7b00303343333016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001b1', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f581b17190b10303343334016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001b2', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f5b55d9262b20303343335016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001b3', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f6199a121fb30303343336016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001b4', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f68b7c097bb40303343337016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001b5', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f73b61a513b50303343338016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001b6', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f7cfa135d0b60303343339016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001b7', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f80a80c3ddb70303343430016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001b8', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f827525c37b80303343431016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001b9', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f848537a9db90303343432016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001ba', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f870028c4bba0303343433016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001bb', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f8f664fabdbb0303343434016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001bc', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28f9755e89ffbc0303343435016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001bd', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28fa1c2e25e7bd0303343436016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001be', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28fa2ff2aadcbe0303343437016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001bf', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28fa9f9016edbf0303343438016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001c0', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28fb90e97487c00303343439016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001c1', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28fc36072eebc10303343530016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001c2', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28fcd9cd3d08c20303343531016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001c3', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28fd85c05849c30303343532016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001c4', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28fe43d84449c40303343533016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001c5', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28fee905b220c50303343534016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001c6', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd28ff9360e1c4c60303343535016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001c7', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2900841e4c3cc70303343536016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001c8', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2900f8399e64c80303343537016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001c9', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd290133655dfdc90303343538016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001ca', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2902051d2258ca0303343539016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001cb', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd29026130e654cb0303343630016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001cc', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2903357401cfcc0303343631016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001cd', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2904293884e2cd0303343632016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001ce', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd29046bcdcb7ace0303343633016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001cf', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd290516cf3301cf0303343634016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001d0', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2905c3d76632d00303343635016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001d1', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2906a770cc78d10303343636016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001d2', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2907332ea90ed20303343637016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001d3', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd29079c4c8afcd30303343638016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001d4', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd290853dea8efd40303343639016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001d5', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2908e59a263ad50303343730016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001d6', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd290905a642a2d60303343731016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001d7', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2909e5baf402d70303343732016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001d8', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd290a9eb52f4dd80303343733016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001d9', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd290b723b7a64d90303343734016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001da', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd290c12c3970fda0303343735016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001db', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd290c1e5a818adb0303343736016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001dc', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd290cf70ce5e4dc0303343737016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001dd', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd290d378cb3d9dd0303343738016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001de', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd290e287c61e9de0303343739016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001df', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd290e80af8e24df0303343830016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001e0', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd290f4fb27dede00303343831016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001e1', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd290fc94f62bfe10303343832016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001e2', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd290fd7dadf3ce20303343833016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001e3', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2910bba0daede30303343834016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001e4', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2910bc2cb8fee40303343835016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001e5', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd291124a1335ae50303343836016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001e6', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd29117c0a9f8ae60303343837016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001e7', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd29127397405ae70303343838016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001e8', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2912cbe496b7e80303343839016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001e9', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd29131ed8ed69e90303343930016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001ea', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2913fd77f978ea0303343931016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001eb', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd29144a5a661feb0303343932016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001ec', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2914aaea2439ec0303343933016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001ed', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd291595048dd7ed0303343934016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001ee', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2915c4cb33d9ee0303343935016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001ef', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd291606791178ef0303343936016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001f0', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd29169f457be7f00303343937016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001f1', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd29178aa82a0cf10303343938016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001f2', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd29188727d294f20303343939016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6d000001f3', '5b231447-7740-30a8-0000-000000000001', '\x01b8dac5b41470a6a5dd2918879fcf39f3030130016a0103616c6c000000f30364000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f6061626300000000000000'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e30', '5b231447-7740-30a8-0000-000000000001', '\xf303'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313030', '5b231447-7740-30a8-0000-000000000001', '\x63'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313031', '5b231447-7740-30a8-0000-000000000001', '\x64'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313032', '5b231447-7740-30a8-0000-000000000001', '\x65'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313033', '5b231447-7740-30a8-0000-000000000001', '\x66'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313034', '5b231447-7740-30a8-0000-000000000001', '\x67'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313035', '5b231447-7740-30a8-0000-000000000001', '\x68'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313036', '5b231447-7740-30a8-0000-000000000001', '\x69'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313037', '5b231447-7740-30a8-0000-000000000001', '\x6a'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313038', '5b231447-7740-30a8-0000-000000000001', '\x6b'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313039', '5b231447-7740-30a8-0000-000000000001', '\x6c'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313130', '5b231447-7740-30a8-0000-000000000001', '\x6d'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313131', '5b231447-7740-30a8-0000-000000000001', '\x6e'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313132', '5b231447-7740-30a8-0000-000000000001', '\x6f'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313133', '5b231447-7740-30a8-0000-000000000001', '\x70'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313134', '5b231447-7740-30a8-0000-000000000001', '\x71'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313135', '5b231447-7740-30a8-0000-000000000001', '\x72'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313136', '5b231447-7740-30a8-0000-000000000001', '\x73'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313137', '5b231447-7740-30a8-0000-000000000001', '\x74'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313138', '5b231447-7740-30a8-0000-000000000001', '\x75'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313139', '5b231447-7740-30a8-0000-000000000001', '\x76'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313230', '5b231447-7740-30a8-0000-000000000001', '\x77'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313231', '5b231447-7740-30a8-0000-000000000001', '\x78'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313232', '5b231447-7740-30a8-0000-000000000001', '\x79'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313233', '5b231447-7740-30a8-0000-000000000001', '\x7a'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313234', '5b231447-7740-30a8-0000-000000000001', '\x7b'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313235', '5b231447-7740-30a8-0000-000000000001', '\x7c'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313236', '5b231447-7740-30a8-0000-000000000001', '\x7d'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313237', '5b231447-7740-30a8-0000-000000000001', '\x7e'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313238', '5b231447-7740-30a8-0000-000000000001', '\x7f'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313239', '5b231447-7740-30a8-0000-000000000001', '\x8001'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313331', '5b231447-7740-30a8-0000-000000000001', '\x8201'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313332', '5b231447-7740-30a8-0000-000000000001', '\x8301'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313333', '5b231447-7740-30a8-0000-000000000001', '\x8401'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313334', '5b231447-7740-30a8-0000-000000000001', '\x8501'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313335', '5b231447-7740-30a8-0000-000000000001', '\x8601'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313336', '5b231447-7740-30a8-0000-000000000001', '\x8701'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313337', '5b231447-7740-30a8-0000-000000000001', '\x8801'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313338', '5b231447-7740-30a8-0000-000000000001', '\x8901'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313339', '5b231447-7740-30a8-0000-000000000001', '\x8a01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313430', '5b231447-7740-30a8-0000-000000000001', '\x8b01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313431', '5b231447-7740-30a8-0000-000000000001', '\x8c01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313432', '5b231447-7740-30a8-0000-000000000001', '\x8d01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313433', '5b231447-7740-30a8-0000-000000000001', '\x8e01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313434', '5b231447-7740-30a8-0000-000000000001', '\x8f01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313435', '5b231447-7740-30a8-0000-000000000001', '\x9001'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313436', '5b231447-7740-30a8-0000-000000000001', '\x9101'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313437', '5b231447-7740-30a8-0000-000000000001', '\x9201'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313438', '5b231447-7740-30a8-0000-000000000001', '\x9301'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313439', '5b231447-7740-30a8-0000-000000000001', '\x9401'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313530', '5b231447-7740-30a8-0000-000000000001', '\x9501'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313531', '5b231447-7740-30a8-0000-000000000001', '\x9601'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313532', '5b231447-7740-30a8-0000-000000000001', '\x9701'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313533', '5b231447-7740-30a8-0000-000000000001', '\x9801'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313534', '5b231447-7740-30a8-0000-000000000001', '\x9901'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313535', '5b231447-7740-30a8-0000-000000000001', '\x9a01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313536', '5b231447-7740-30a8-0000-000000000001', '\x9b01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313537', '5b231447-7740-30a8-0000-000000000001', '\x9c01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313538', '5b231447-7740-30a8-0000-000000000001', '\x9d01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313539', '5b231447-7740-30a8-0000-000000000001', '\x9e01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313630', '5b231447-7740-30a8-0000-000000000001', '\x9f01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313631', '5b231447-7740-30a8-0000-000000000001', '\xa001'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313632', '5b231447-7740-30a8-0000-000000000001', '\xa101'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313633', '5b231447-7740-30a8-0000-000000000001', '\xa201'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313634', '5b231447-7740-30a8-0000-000000000001', '\xa301'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313635', '5b231447-7740-30a8-0000-000000000001', '\xa401'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313636', '5b231447-7740-30a8-0000-000000000001', '\xa501'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313637', '5b231447-7740-30a8-0000-000000000001', '\xa601'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313638', '5b231447-7740-30a8-0000-000000000001', '\xa701'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313639', '5b231447-7740-30a8-0000-000000000001', '\xa801'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313730', '5b231447-7740-30a8-0000-000000000001', '\xa901'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313731', '5b231447-7740-30a8-0000-000000000001', '\xaa01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313732', '5b231447-7740-30a8-0000-000000000001', '\xab01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313733', '5b231447-7740-30a8-0000-000000000001', '\xac01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313734', '5b231447-7740-30a8-0000-000000000001', '\xad01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313735', '5b231447-7740-30a8-0000-000000000001', '\xae01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313736', '5b231447-7740-30a8-0000-000000000001', '\xaf01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313737', '5b231447-7740-30a8-0000-000000000001', '\xb001'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313738', '5b231447-7740-30a8-0000-000000000001', '\xb101'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313739', '5b231447-7740-30a8-0000-000000000001', '\xb201'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313830', '5b231447-7740-30a8-0000-000000000001', '\xb301'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313831', '5b231447-7740-30a8-0000-000000000001', '\xb401'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313832', '5b231447-7740-30a8-0000-000000000001', '\xb501'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313833', '5b231447-7740-30a8-0000-000000000001', '\xb601'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313834', '5b231447-7740-30a8-0000-000000000001', '\xb701'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313835', '5b231447-7740-30a8-0000-000000000001', '\xb801'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313836', '5b231447-7740-30a8-0000-000000000001', '\xb901'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313837', '5b231447-7740-30a8-0000-000000000001', '\xba01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313838', '5b231447-7740-30a8-0000-000000000001', '\xbb01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313839', '5b231447-7740-30a8-0000-000000000001', '\xbc01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313930', '5b231447-7740-30a8-0000-000000000001', '\xbd01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313931', '5b231447-7740-30a8-0000-000000000001', '\xbe01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313932', '5b231447-7740-30a8-0000-000000000001', '\xbf01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313933', '5b231447-7740-30a8-0000-000000000001', '\xc001'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313934', '5b231447-7740-30a8-0000-000000000001', '\xc101'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313935', '5b231447-7740-30a8-0000-000000000001', '\xc201'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313936', '5b231447-7740-30a8-0000-000000000001', '\xc301'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313937', '5b231447-7740-30a8-0000-000000000001', '\xc401'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313938', '5b231447-7740-30a8-0000-000000000001', '\xc501'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e313939', '5b231447-7740-30a8-0000-000000000001', '\xc601'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323030', '5b231447-7740-30a8-0000-000000000001', '\xc701'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323031', '5b231447-7740-30a8-0000-000000000001', '\xc801'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323032', '5b231447-7740-30a8-0000-000000000001', '\xc901'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323033', '5b231447-7740-30a8-0000-000000000001', '\xca01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323034', '5b231447-7740-30a8-0000-000000000001', '\xcb01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323035', '5b231447-7740-30a8-0000-000000000001', '\xcc01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323036', '5b231447-7740-30a8-0000-000000000001', '\xcd01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323037', '5b231447-7740-30a8-0000-000000000001', '\xce01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323038', '5b231447-7740-30a8-0000-000000000001', '\xcf01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323039', '5b231447-7740-30a8-0000-000000000001', '\xd001'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323130', '5b231447-7740-30a8-0000-000000000001', '\xd101'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323131', '5b231447-7740-30a8-0000-000000000001', '\xd201'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323132', '5b231447-7740-30a8-0000-000000000001', '\xd301'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323133', '5b231447-7740-30a8-0000-000000000001', '\xd401'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323134', '5b231447-7740-30a8-0000-000000000001', '\xd501'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323135', '5b231447-7740-30a8-0000-000000000001', '\xd601'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323136', '5b231447-7740-30a8-0000-000000000001', '\xd701'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323137', '5b231447-7740-30a8-0000-000000000001', '\xd801'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323138', '5b231447-7740-30a8-0000-000000000001', '\xd901'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323139', '5b231447-7740-30a8-0000-000000000001', '\xda01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323230', '5b231447-7740-30a8-0000-000000000001', '\xdb01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323231', '5b231447-7740-30a8-0000-000000000001', '\xdc01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323232', '5b231447-7740-30a8-0000-000000000001', '\xdd01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323233', '5b231447-7740-30a8-0000-000000000001', '\xde01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323234', '5b231447-7740-30a8-0000-000000000001', '\xdf01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323235', '5b231447-7740-30a8-0000-000000000001', '\xe001'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323236', '5b231447-7740-30a8-0000-000000000001', '\xe101'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323237', '5b231447-7740-30a8-0000-000000000001', '\xe201'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323238', '5b231447-7740-30a8-0000-000000000001', '\xe301'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323239', '5b231447-7740-30a8-0000-000000000001', '\xe401'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323330', '5b231447-7740-30a8-0000-000000000001', '\xe501'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323331', '5b231447-7740-30a8-0000-000000000001', '\xe601'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323332', '5b231447-7740-30a8-0000-000000000001', '\xe701'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323333', '5b231447-7740-30a8-0000-000000000001', '\xe801'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323334', '5b231447-7740-30a8-0000-000000000001', '\xe901'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323335', '5b231447-7740-30a8-0000-000000000001', '\xea01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323336', '5b231447-7740-30a8-0000-000000000001', '\xeb01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323337', '5b231447-7740-30a8-0000-000000000001', '\xec01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323338', '5b231447-7740-30a8-0000-000000000001', '\xed01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323339', '5b231447-7740-30a8-0000-000000000001', '\xee01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323430', '5b231447-7740-30a8-0000-000000000001', '\xef01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323431', '5b231447-7740-30a8-0000-000000000001', '\xf001'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323432', '5b231447-7740-30a8-0000-000000000001', '\xf101'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323433', '5b231447-7740-30a8-0000-000000000001', '\xf201'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323434', '5b231447-7740-30a8-0000-000000000001', '\xf301'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323435', '5b231447-7740-30a8-0000-000000000001', '\xf401'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323436', '5b231447-7740-30a8-0000-000000000001', '\xf501'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323437', '5b231447-7740-30a8-0000-000000000001', '\xf601'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323438', '5b231447-7740-30a8-0000-000000000001', '\xf701'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323439', '5b231447-7740-30a8-0000-000000000001', '\xf801'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323530', '5b231447-7740-30a8-0000-000000000001', '\xf901'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323531', '5b231447-7740-30a8-0000-000000000001', '\xfa01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323532', '5b231447-7740-30a8-0000-000000000001', '\xfb01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323533', '5b231447-7740-30a8-0000-000000000001', '\xfc01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323534', '5b231447-7740-30a8-0000-000000000001', '\xfd01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323535', '5b231447-7740-30a8-0000-000000000001', '\xfe01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323536', '5b231447-7740-30a8-0000-000000000001', '\xff01'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323537', '5b231447-7740-30a8-0000-000000000001', '\x8002'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323538', '5b231447-7740-30a8-0000-000000000001', '\x8102'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323539', '5b231447-7740-30a8-0000-000000000001', '\x8202'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323630', '5b231447-7740-30a8-0000-000000000001', '\x8302'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323631', '5b231447-7740-30a8-0000-000000000001', '\x8402'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323632', '5b231447-7740-30a8-0000-000000000001', '\x8502'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323633', '5b231447-7740-30a8-0000-000000000001', '\x8602'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323634', '5b231447-7740-30a8-0000-000000000001', '\x8702'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323635', '5b231447-7740-30a8-0000-000000000001', '\x8802'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323636', '5b231447-7740-30a8-0000-000000000001', '\x8902'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323637', '5b231447-7740-30a8-0000-000000000001', '\x8a02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323638', '5b231447-7740-30a8-0000-000000000001', '\x8b02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323639', '5b231447-7740-30a8-0000-000000000001', '\x8c02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323730', '5b231447-7740-30a8-0000-000000000001', '\x8d02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323731', '5b231447-7740-30a8-0000-000000000001', '\x8e02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323732', '5b231447-7740-30a8-0000-000000000001', '\x8f02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323733', '5b231447-7740-30a8-0000-000000000001', '\x9002'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323734', '5b231447-7740-30a8-0000-000000000001', '\x9102'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323735', '5b231447-7740-30a8-0000-000000000001', '\x9202'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323736', '5b231447-7740-30a8-0000-000000000001', '\x9302'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323737', '5b231447-7740-30a8-0000-000000000001', '\x9402'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323738', '5b231447-7740-30a8-0000-000000000001', '\x9502'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323739', '5b231447-7740-30a8-0000-000000000001', '\x9602'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323830', '5b231447-7740-30a8-0000-000000000001', '\x9702'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323831', '5b231447-7740-30a8-0000-000000000001', '\x9802'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323832', '5b231447-7740-30a8-0000-000000000001', '\x9902'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323833', '5b231447-7740-30a8-0000-000000000001', '\x9a02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323834', '5b231447-7740-30a8-0000-000000000001', '\x9b02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323835', '5b231447-7740-30a8-0000-000000000001', '\x9c02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323836', '5b231447-7740-30a8-0000-000000000001', '\x9d02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323837', '5b231447-7740-30a8-0000-000000000001', '\x9e02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323838', '5b231447-7740-30a8-0000-000000000001', '\x9f02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323839', '5b231447-7740-30a8-0000-000000000001', '\xa002'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323930', '5b231447-7740-30a8-0000-000000000001', '\xa102'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323931', '5b231447-7740-30a8-0000-000000000001', '\xa202'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323932', '5b231447-7740-30a8-0000-000000000001', '\xa302'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323933', '5b231447-7740-30a8-0000-000000000001', '\xa402'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323934', '5b231447-7740-30a8-0000-000000000001', '\xa502'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323935', '5b231447-7740-30a8-0000-000000000001', '\xa602'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323936', '5b231447-7740-30a8-0000-000000000001', '\xa702'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323937', '5b231447-7740-30a8-0000-000000000001', '\xa802'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323938', '5b231447-7740-30a8-0000-000000000001', '\xa902'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e323939', '5b231447-7740-30a8-0000-000000000001', '\xaa02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333030', '5b231447-7740-30a8-0000-000000000001', '\xab02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333031', '5b231447-7740-30a8-0000-000000000001', '\xac02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333032', '5b231447-7740-30a8-0000-000000000001', '\xad02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333033', '5b231447-7740-30a8-0000-000000000001', '\xae02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333034', '5b231447-7740-30a8-0000-000000000001', '\xaf02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333035', '5b231447-7740-30a8-0000-000000000001', '\xb002'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333036', '5b231447-7740-30a8-0000-000000000001', '\xb102'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333037', '5b231447-7740-30a8-0000-000000000001', '\xb202'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333038', '5b231447-7740-30a8-0000-000000000001', '\xb302'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333039', '5b231447-7740-30a8-0000-000000000001', '\xb402'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333130', '5b231447-7740-30a8-0000-000000000001', '\xb502'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333131', '5b231447-7740-30a8-0000-000000000001', '\xb602'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333132', '5b231447-7740-30a8-0000-000000000001', '\xb702'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333133', '5b231447-7740-30a8-0000-000000000001', '\xb802'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333134', '5b231447-7740-30a8-0000-000000000001', '\xb902'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333135', '5b231447-7740-30a8-0000-000000000001', '\xba02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333136', '5b231447-7740-30a8-0000-000000000001', '\xbb02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333137', '5b231447-7740-30a8-0000-000000000001', '\xbc02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333138', '5b231447-7740-30a8-0000-000000000001', '\xbd02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333139', '5b231447-7740-30a8-0000-000000000001', '\xbe02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333230', '5b231447-7740-30a8-0000-000000000001', '\xbf02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333231', '5b231447-7740-30a8-0000-000000000001', '\xc002'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333232', '5b231447-7740-30a8-0000-000000000001', '\xc102'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333233', '5b231447-7740-30a8-0000-000000000001', '\xc202'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333234', '5b231447-7740-30a8-0000-000000000001', '\xc302'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333235', '5b231447-7740-30a8-0000-000000000001', '\xc402'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333236', '5b231447-7740-30a8-0000-000000000001', '\xc502'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333237', '5b231447-7740-30a8-0000-000000000001', '\xc602'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333238', '5b231447-7740-30a8-0000-000000000001', '\xc702'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333239', '5b231447-7740-30a8-0000-000000000001', '\xc802'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3333', '5b231447-7740-30a8-0000-000000000001', '\x20'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333330', '5b231447-7740-30a8-0000-000000000001', '\xc902'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333331', '5b231447-7740-30a8-0000-000000000001', '\xca02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333332', '5b231447-7740-30a8-0000-000000000001', '\xcb02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333333', '5b231447-7740-30a8-0000-000000000001', '\xcc02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333334', '5b231447-7740-30a8-0000-000000000001', '\xcd02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333335', '5b231447-7740-30a8-0000-000000000001', '\xce02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333336', '5b231447-7740-30a8-0000-000000000001', '\xcf02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333337', '5b231447-7740-30a8-0000-000000000001', '\xd002'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333338', '5b231447-7740-30a8-0000-000000000001', '\xd102'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333339', '5b231447-7740-30a8-0000-000000000001', '\xd202'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3334', '5b231447-7740-30a8-0000-000000000001', '\x21'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333430', '5b231447-7740-30a8-0000-000000000001', '\xd302'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333431', '5b231447-7740-30a8-0000-000000000001', '\xd402'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333432', '5b231447-7740-30a8-0000-000000000001', '\xd502'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333433', '5b231447-7740-30a8-0000-000000000001', '\xd602'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333434', '5b231447-7740-30a8-0000-000000000001', '\xd702'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333435', '5b231447-7740-30a8-0000-000000000001', '\xd802'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333436', '5b231447-7740-30a8-0000-000000000001', '\xd902'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333437', '5b231447-7740-30a8-0000-000000000001', '\xda02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333438', '5b231447-7740-30a8-0000-000000000001', '\xdb02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333439', '5b231447-7740-30a8-0000-000000000001', '\xdc02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3335', '5b231447-7740-30a8-0000-000000000001', '\x22'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333530', '5b231447-7740-30a8-0000-000000000001', '\xdd02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333531', '5b231447-7740-30a8-0000-000000000001', '\xde02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333532', '5b231447-7740-30a8-0000-000000000001', '\xdf02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333533', '5b231447-7740-30a8-0000-000000000001', '\xe002'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333534', '5b231447-7740-30a8-0000-000000000001', '\xe102'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333535', '5b231447-7740-30a8-0000-000000000001', '\xe202'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333536', '5b231447-7740-30a8-0000-000000000001', '\xe302'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333537', '5b231447-7740-30a8-0000-000000000001', '\xe402'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333538', '5b231447-7740-30a8-0000-000000000001', '\xe502'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333539', '5b231447-7740-30a8-0000-000000000001', '\xe602');
INSERT INTO fenceflow.records VALUES
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3336', '5b231447-7740-30a8-0000-000000000001', '\x23'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333630', '5b231447-7740-30a8-0000-000000000001', '\xe702'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333631', '5b231447-7740-30a8-0000-000000000001', '\xe802'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333632', '5b231447-7740-30a8-0000-000000000001', '\xe902'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333633', '5b231447-7740-30a8-0000-000000000001', '\xea02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333634', '5b231447-7740-30a8-0000-000000000001', '\xeb02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333635', '5b231447-7740-30a8-0000-000000000001', '\xec02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333636', '5b231447-7740-30a8-0000-000000000001', '\xed02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333637', '5b231447-7740-30a8-0000-000000000001', '\xee02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333638', '5b231447-7740-30a8-0000-000000000001', '\xef02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333639', '5b231447-7740-30a8-0000-000000000001', '\xf002'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3337', '5b231447-7740-30a8-0000-000000000001', '\x24'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333730', '5b231447-7740-30a8-0000-000000000001', '\xf102'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333731', '5b231447-7740-30a8-0000-000000000001', '\xf202'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333732', '5b231447-7740-30a8-0000-000000000001', '\xf302'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333733', '5b231447-7740-30a8-0000-000000000001', '\xf402'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333734', '5b231447-7740-30a8-0000-000000000001', '\xf502'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333735', '5b231447-7740-30a8-0000-000000000001', '\xf602'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333736', '5b231447-7740-30a8-0000-000000000001', '\xf702'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333737', '5b231447-7740-30a8-0000-000000000001', '\xf802'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333738', '5b231447-7740-30a8-0000-000000000001', '\xf902'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333739', '5b231447-7740-30a8-0000-000000000001', '\xfa02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3338', '5b231447-7740-30a8-0000-000000000001', '\x25'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333830', '5b231447-7740-30a8-0000-000000000001', '\xfb02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333831', '5b231447-7740-30a8-0000-000000000001', '\xfc02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333832', '5b231447-7740-30a8-0000-000000000001', '\xfd02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333833', '5b231447-7740-30a8-0000-000000000001', '\xfe02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333834', '5b231447-7740-30a8-0000-000000000001', '\xff02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333835', '5b231447-7740-30a8-0000-000000000001', '\x8003'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333836', '5b231447-7740-30a8-0000-000000000001', '\x8103'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333837', '5b231447-7740-30a8-0000-000000000001', '\x8203'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333838', '5b231447-7740-30a8-0000-000000000001', '\x8303'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333839', '5b231447-7740-30a8-0000-000000000001', '\x8403'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3339', '5b231447-7740-30a8-0000-000000000001', '\x26'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333930', '5b231447-7740-30a8-0000-000000000001', '\x8503'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333931', '5b231447-7740-30a8-0000-000000000001', '\x8603'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333932', '5b231447-7740-30a8-0000-000000000001', '\x8703'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333933', '5b231447-7740-30a8-0000-000000000001', '\x8803'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333934', '5b231447-7740-30a8-0000-000000000001', '\x8903'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333935', '5b231447-7740-30a8-0000-000000000001', '\x8a03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333936', '5b231447-7740-30a8-0000-000000000001', '\x8b03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333937', '5b231447-7740-30a8-0000-000000000001', '\x8c03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333938', '5b231447-7740-30a8-0000-000000000001', '\x8d03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e333939', '5b231447-7740-30a8-0000-000000000001', '\x8e03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3430', '5b231447-7740-30a8-0000-000000000001', '\x27'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343030', '5b231447-7740-30a8-0000-000000000001', '\x8f03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343031', '5b231447-7740-30a8-0000-000000000001', '\x9003'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343032', '5b231447-7740-30a8-0000-000000000001', '\x9103'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343033', '5b231447-7740-30a8-0000-000000000001', '\x9203'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343034', '5b231447-7740-30a8-0000-000000000001', '\x9303'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343035', '5b231447-7740-30a8-0000-000000000001', '\x9403'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343036', '5b231447-7740-30a8-0000-000000000001', '\x9503'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343037', '5b231447-7740-30a8-0000-000000000001', '\x9603'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343038', '5b231447-7740-30a8-0000-000000000001', '\x9703'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343039', '5b231447-7740-30a8-0000-000000000001', '\x9803'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3431', '5b231447-7740-30a8-0000-000000000001', '\x28'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343130', '5b231447-7740-30a8-0000-000000000001', '\x9903'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343131', '5b231447-7740-30a8-0000-000000000001', '\x9a03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343132', '5b231447-7740-30a8-0000-000000000001', '\x9b03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343133', '5b231447-7740-30a8-0000-000000000001', '\x9c03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343134', '5b231447-7740-30a8-0000-000000000001', '\x9d03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343135', '5b231447-7740-30a8-0000-000000000001', '\x9e03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343136', '5b231447-7740-30a8-0000-000000000001', '\x9f03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343137', '5b231447-7740-30a8-0000-000000000001', '\xa003'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343138', '5b231447-7740-30a8-0000-000000000001', '\xa103'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343139', '5b231447-7740-30a8-0000-000000000001', '\xa203'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3432', '5b231447-7740-30a8-0000-000000000001', '\x29'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343230', '5b231447-7740-30a8-0000-000000000001', '\xa303'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343231', '5b231447-7740-30a8-0000-000000000001', '\xa403'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343232', '5b231447-7740-30a8-0000-000000000001', '\xa503'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343233', '5b231447-7740-30a8-0000-000000000001', '\xa603'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343234', '5b231447-7740-30a8-0000-000000000001', '\xa703'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343235', '5b231447-7740-30a8-0000-000000000001', '\xa803'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343236', '5b231447-7740-30a8-0000-000000000001', '\xa903'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343237', '5b231447-7740-30a8-0000-000000000001', '\xaa03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343238', '5b231447-7740-30a8-0000-000000000001', '\xab03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343239', '5b231447-7740-30a8-0000-000000000001', '\xac03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3433', '5b231447-7740-30a8-0000-000000000001', '\x2a'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343330', '5b231447-7740-30a8-0000-000000000001', '\xad03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343331', '5b231447-7740-30a8-0000-000000000001', '\xae03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343332', '5b231447-7740-30a8-0000-000000000001', '\xaf03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343333', '5b231447-7740-30a8-0000-000000000001', '\xb003'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343334', '5b231447-7740-30a8-0000-000000000001', '\xb103'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343335', '5b231447-7740-30a8-0000-000000000001', '\xb203'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343336', '5b231447-7740-30a8-0000-000000000001', '\xb303'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343337', '5b231447-7740-30a8-0000-000000000001', '\xb403'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343338', '5b231447-7740-30a8-0000-000000000001', '\xb503'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343339', '5b231447-7740-30a8-0000-000000000001', '\xb603'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3434', '5b231447-7740-30a8-0000-000000000001', '\x2b'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343430', '5b231447-7740-30a8-0000-000000000001', '\xb703'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343431', '5b231447-7740-30a8-0000-000000000001', '\xb803'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343432', '5b231447-7740-30a8-0000-000000000001', '\xb903'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343433', '5b231447-7740-30a8-0000-000000000001', '\xba03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343434', '5b231447-7740-30a8-0000-000000000001', '\xbb03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343435', '5b231447-7740-30a8-0000-000000000001', '\xbc03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343436', '5b231447-7740-30a8-0000-000000000001', '\xbd03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343437', '5b231447-7740-30a8-0000-000000000001', '\xbe03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343438', '5b231447-7740-30a8-0000-000000000001', '\xbf03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343439', '5b231447-7740-30a8-0000-000000000001', '\xc003'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3435', '5b231447-7740-30a8-0000-000000000001', '\x2c'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343530', '5b231447-7740-30a8-0000-000000000001', '\xc103'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343531', '5b231447-7740-30a8-0000-000000000001', '\xc203'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343532', '5b231447-7740-30a8-0000-000000000001', '\xc303'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343533', '5b231447-7740-30a8-0000-000000000001', '\xc403'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343534', '5b231447-7740-30a8-0000-000000000001', '\xc503'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343535', '5b231447-7740-30a8-0000-000000000001', '\xc603'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343536', '5b231447-7740-30a8-0000-000000000001', '\xc703'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343537', '5b231447-7740-30a8-0000-000000000001', '\xc803'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343538', '5b231447-7740-30a8-0000-000000000001', '\xc903'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343539', '5b231447-7740-30a8-0000-000000000001', '\xca03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3436', '5b231447-7740-30a8-0000-000000000001', '\x2d'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343630', '5b231447-7740-30a8-0000-000000000001', '\xcb03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343631', '5b231447-7740-30a8-0000-000000000001', '\xcc03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343632', '5b231447-7740-30a8-0000-000000000001', '\xcd03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343633', '5b231447-7740-30a8-0000-000000000001', '\xce03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343634', '5b231447-7740-30a8-0000-000000000001', '\xcf03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343635', '5b231447-7740-30a8-0000-000000000001', '\xd003'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343636', '5b231447-7740-30a8-0000-000000000001', '\xd103'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343637', '5b231447-7740-30a8-0000-000000000001', '\xd203'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343638', '5b231447-7740-30a8-0000-000000000001', '\xd303'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343639', '5b231447-7740-30a8-0000-000000000001', '\xd403'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3437', '5b231447-7740-30a8-0000-000000000001', '\x2e'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343730', '5b231447-7740-30a8-0000-000000000001', '\xd503'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343731', '5b231447-7740-30a8-0000-000000000001', '\xd603'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343732', '5b231447-7740-30a8-0000-000000000001', '\xd703'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343733', '5b231447-7740-30a8-0000-000000000001', '\xd803'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343734', '5b231447-7740-30a8-0000-000000000001', '\xd903'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343735', '5b231447-7740-30a8-0000-000000000001', '\xda03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343736', '5b231447-7740-30a8-0000-000000000001', '\xdb03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343737', '5b231447-7740-30a8-0000-000000000001', '\xdc03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343738', '5b231447-7740-30a8-0000-000000000001', '\xdd03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343739', '5b231447-7740-30a8-0000-000000000001', '\xde03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3438', '5b231447-7740-30a8-0000-000000000001', '\x2f'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343830', '5b231447-7740-30a8-0000-000000000001', '\xdf03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343831', '5b231447-7740-30a8-0000-000000000001', '\xe003'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343832', '5b231447-7740-30a8-0000-000000000001', '\xe103'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343833', '5b231447-7740-30a8-0000-000000000001', '\xe203'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343834', '5b231447-7740-30a8-0000-000000000001', '\xe303'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343835', '5b231447-7740-30a8-0000-000000000001', '\xe403'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343836', '5b231447-7740-30a8-0000-000000000001', '\xe503'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343837', '5b231447-7740-30a8-0000-000000000001', '\xe603'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343838', '5b231447-7740-30a8-0000-000000000001', '\xe703'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343839', '5b231447-7740-30a8-0000-000000000001', '\xe803'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3439', '5b231447-7740-30a8-0000-000000000001', '\x30'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343930', '5b231447-7740-30a8-0000-000000000001', '\xe903'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343931', '5b231447-7740-30a8-0000-000000000001', '\xea03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343932', '5b231447-7740-30a8-0000-000000000001', '\xeb03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343933', '5b231447-7740-30a8-0000-000000000001', '\xec03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343934', '5b231447-7740-30a8-0000-000000000001', '\xed03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343935', '5b231447-7740-30a8-0000-000000000001', '\xee03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343936', '5b231447-7740-30a8-0000-000000000001', '\xef03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343937', '5b231447-7740-30a8-0000-000000000001', '\xf003'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343938', '5b231447-7740-30a8-0000-000000000001', '\xf103'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e343939', '5b231447-7740-30a8-0000-000000000001', '\xf203'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3530', '5b231447-7740-30a8-0000-000000000001', '\x31'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3531', '5b231447-7740-30a8-0000-000000000001', '\x32'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3532', '5b231447-7740-30a8-0000-000000000001', '\x33'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3533', '5b231447-7740-30a8-0000-000000000001', '\x34'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3534', '5b231447-7740-30a8-0000-000000000001', '\x35'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3535', '5b231447-7740-30a8-0000-000000000001', '\x36'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3536', '5b231447-7740-30a8-0000-000000000001', '\x37'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3537', '5b231447-7740-30a8-0000-000000000001', '\x38'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3538', '5b231447-7740-30a8-0000-000000000001', '\x39'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3539', '5b231447-7740-30a8-0000-000000000001', '\x3a'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3630', '5b231447-7740-30a8-0000-000000000001', '\x3b'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3631', '5b231447-7740-30a8-0000-000000000001', '\x3c'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3632', '5b231447-7740-30a8-0000-000000000001', '\x3d'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3633', '5b231447-7740-30a8-0000-000000000001', '\x3e'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3634', '5b231447-7740-30a8-0000-000000000001', '\x3f'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3635', '5b231447-7740-30a8-0000-000000000001', '\x40'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3636', '5b231447-7740-30a8-0000-000000000001', '\x41'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3637', '5b231447-7740-30a8-0000-000000000001', '\x42'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3638', '5b231447-7740-30a8-0000-000000000001', '\x43'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3639', '5b231447-7740-30a8-0000-000000000001', '\x44'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3730', '5b231447-7740-30a8-0000-000000000001', '\x45'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3731', '5b231447-7740-30a8-0000-000000000001', '\x46'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3732', '5b231447-7740-30a8-0000-000000000001', '\x47'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3733', '5b231447-7740-30a8-0000-000000000001', '\x48'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3734', '5b231447-7740-30a8-0000-000000000001', '\x49'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3735', '5b231447-7740-30a8-0000-000000000001', '\x4a'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3736', '5b231447-7740-30a8-0000-000000000001', '\x4b'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3737', '5b231447-7740-30a8-0000-000000000001', '\x4c'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3738', '5b231447-7740-30a8-0000-000000000001', '\x4d'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3739', '5b231447-7740-30a8-0000-000000000001', '\x4e'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3830', '5b231447-7740-30a8-0000-000000000001', '\x4f'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3831', '5b231447-7740-30a8-0000-000000000001', '\x50'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3832', '5b231447-7740-30a8-0000-000000000001', '\x51'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3833', '5b231447-7740-30a8-0000-000000000001', '\x52'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3834', '5b231447-7740-30a8-0000-000000000001', '\x53'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3835', '5b231447-7740-30a8-0000-000000000001', '\x54'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3836', '5b231447-7740-30a8-0000-000000000001', '\x55'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3837', '5b231447-7740-30a8-0000-000000000001', '\x56'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3838', '5b231447-7740-30a8-0000-000000000001', '\x57'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3839', '5b231447-7740-30a8-0000-000000000001', '\x58'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3930', '5b231447-7740-30a8-0000-000000000001', '\x59'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3931', '5b231447-7740-30a8-0000-000000000001', '\x5a'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3932', '5b231447-7740-30a8-0000-000000000001', '\x5b'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3933', '5b231447-7740-30a8-0000-000000000001', '\x5c'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3934', '5b231447-7740-30a8-0000-000000000001', '\x5d'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3935', '5b231447-7740-30a8-0000-000000000001', '\x5e'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3936', '5b231447-7740-30a8-0000-000000000001', '\x5f'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3937', '5b231447-7740-30a8-0000-000000000001', '\x60'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3938', '5b231447-7740-30a8-0000-000000000001', '\x61'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee6e3939', '5b231447-7740-30a8-0000-000000000001', '\x62'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee71000001f300000001', '5b231447-7740-30a8-0000-000000000001', '\x646465666768696a6b6c6d6e6f707172737475767778797a7b7c7d7e7f80018101820183018401850186018701880189018a018b018c018d018e018f0190019101920193019401950196019701980199019a019b019c019d019e019f01a001a101a201a301a401a501a601a701a801a901aa01ab01ac01ad01ae01af01b001b101b201b301b401b501b601b701b801b901ba01bb01bc01bd01be01bf01c001c101c201c301c401c501c601c701'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee71000001f300000002', '5b231447-7740-30a8-0000-000000000001', '\x64c801c901ca01cb01cc01cd01ce01cf01d001d101d201d301d401d501d601d701d801d901da01db01dc01dd01de01df01e001e101e201e301e401e501e601e701e801e901ea01eb01ec01ed01ee01ef01f001f101f201f301f401f501f601f701f801f901fa01fb01fc01fd01fe01ff0180028102820283028402850286028702880289028a028b028c028d028e028f0290029102920293029402950296029702980299029a029b029c029d029e029f02a002a102a202a302a402a502a602a702a802a902aa02ab02'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee71000001f300000003', '5b231447-7740-30a8-0000-000000000001', '\x64ac02ad02ae02af02b002b102b202b302b402b502b602b702b802b902ba02bb02bc02bd02be02bf02c002c102c202c302c402c502c602c702c802c902ca02cb02cc02cd02ce02cf02d002d102d202d302d402d502d602d702d802d902da02db02dc02dd02de02df02e002e102e202e302e402e502e602e702e802e902ea02eb02ec02ed02ee02ef02f002f102f202f302f402f502f602f702f802f902fa02fb02fc02fd02fe02ff0280038103820383038403850386038703880389038a038b038c038d038e038f03'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee71000001f300000004', '5b231447-7740-30a8-0000-000000000001', '\x6390039103920393039403950396039703980399039a039b039c039d039e039f03a003a103a203a303a403a503a603a703a803a903aa03ab03ac03ad03ae03af03b003b103b203b303b403b503b603b703b803b903ba03bb03bc03bd03be03bf03c003c103c203c303c403c503c603c703c803c903ca03cb03cc03cd03ce03cf03d003d103d203d303d403d503d603d703d803d903da03db03dc03dd03de03df03e003e103e203e303e403e503e603e703e803e903ea03eb03ec03ed03ee03ef03f003f103f203'),
	('\x3894d6d67801b8dac5b41470a6a5dd281872e4f9ee7200000000', '5b231447-7740-30a8-0000-000000000001', '\xf40301b8dac5b41470a6a5dd2818d94bee6c0131016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28192c578aad0132016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2819d782f8e20133016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd281ad14065ed0134016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd281b455b6b000135016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd281b708c9c000136016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd281c13587a0c0137016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd281cad022f350138016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd281d7f0aa3050139016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd281deea143ef023130016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd281eacdb9758023131016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd281f3fa2e7ec023132016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28203f0ee916023133016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2820593d210d023134016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2820b9f159de023135016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2821a9b250a4023136016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2822162041d9023137016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2822d5cd07ae023138016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd282327ef4964023139016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2823ed260623023230016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28246dc1450f023231016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2824b7eccd6d023232016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28252e535ccf023233016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28257a21bef3023234016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28265482ab2c023235016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2826dfe884f8023236016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2826f17659cd023237016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2827750da351023238016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2827d78ce4b1023239016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28285c2b2ca7023330016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2828808937ec023331016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd282914c0f007023332016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd282995d393a6023333016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd282a62dfa484023334016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd282aee3bf151023335016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd282b9da5fb7d023336016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd282ba899df20023337016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd282c39f64b96023338016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd282c63643e56023339016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd282ce109316a023430016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd282d4348262d023431016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd282e14470f70023432016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd282ef2810c8b023433016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd282f057f6293023434016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd282fb54e205c023435016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28309fd52bfd023436016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd283166fb2ccd023437016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd283227300a25023438016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2832b90c3e0e023439016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28339227297b023530016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28343bab43bb023531016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2834a158a496023532016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28350cfda232023533016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd283562019d4b023534016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2835dab66638023535016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2836395635fa023536016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd283722e170b2023537016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28378122d054023538016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2837a5454258023539016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2838678165e5023630016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2838d3a497cd023631016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd283905f28142023632016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2839c370b960023633016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd283a2d3bfa66023634016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd283b24cf2d15023635016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd283bed4f2cc7023636016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd283cb8298cdc023637016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd283d84cb2759023638016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd283e0b220869023639016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd283e6bf8f3a7023730016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd283ecd71547c023731016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd283f396f5be5023732016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd283f757e3384023733016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd283f7856a97b023734016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd283fb8f8654a023735016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28409ca335c5023736016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28412e00131d023737016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd284137dcf459023738016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28417aa2d3aa023739016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2841929bc952023830016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd284240091dc0023831016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd284247baf3b0023832016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2842e1c2052f023833016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28437f17ef5e023834016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28442530f805023835016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2844a554b4ea023836016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd284580407a0d023837016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2845bd9bcccb023838016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd284699bb08bb023839016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2846e9404879023930016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28473c3ba4a7023931016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28478792d9b0023932016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28479816120b023933016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2848963150b6023934016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2848ed0f7851023935016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28499b8f506f023936016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd284a5dd4289f023937016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd284a88b47e77023938016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd284b1dfd526e023939016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd284be05eb4c103313030016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd284c6417cf6e03313031016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd284ca3c730ae03313032016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd284d9caf9f7d03313033016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd284e67210da303313034016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd284f028cdab003313035016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd284fc797ae2e03313036016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd284fe7c5ac2203313037016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd284fe9f9690503313038016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd285095c7a87903313039016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2850a982e16603313130016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2851851035e503313131016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2851a3bf6a2503313132016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd285204f3904703313133016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28520f47856203313134016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2852ff04b08e03313135016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28539909549b03313136016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd285435bd151703313137016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2854cc51ca4003313138016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28552c7bc3ee03313139016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2855e25573ba03313230016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd285665b1918a03313231016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28566b6356a703313232016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28572fed8d7603313233016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28579db73f4203313234016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28583b8cf69103313235016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2858d89ebe9203313236016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd285912642a7703313237016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2859576447b103313238016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd285a1dedf43e03313239016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd285a38a583b303313330016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd285a9dcbcd2103313331016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd285aba14066403313332016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd285bae123ae603313333016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd285c4d22646b03313334016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd285d1c35301a03313335016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd285dbd2ab12303313336016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd285dff57faec03313337016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd285e42ca733103313338016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd285f095a858103313339016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd285f9e52825803313430016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2860949dea2303313431016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2860a980acd703313432016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28618f736f2f03313433016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2861f98b98fd03313434016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2862d7369a8503313435016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28636c84ddea03313436016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2863fcfe130803313437016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2864c33a5e1703313438016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28652c37fd5d03313439016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28653eda6c2a03313530016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd286557f8853403313531016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd286655110ea503313532016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28673493462b03313533016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2867a6775d6e03313534016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2867e71db03503313535016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2868e64e22c903313536016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28694a14a78703313537016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2869cc0bdd9c03313538016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd286a8eed064403313539016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd286b80f402a403313630016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd286bd6d0ab8c03313631016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd286ca503ee0803313632016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd286d351f023403313633016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd286d73836e3903313634016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd286e3919f92703313635016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd286e771880b903313636016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd286ef551c35103313637016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd286f0c3e93ff03313638016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd286fc422127403313639016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2870319280c103313730016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28712d7bf8cf03313731016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28719f753e6703313732016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287225af0e7003313733016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28726e729b5003313734016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28732203c74b03313735016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287354661fa703313736016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2873d6c6708c03313737016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287461f795c803313738016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2875513caa0103313739016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287617a02fd703313830016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28765e07e24803313831016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287731f1f09103313832016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2877b8774cf503313833016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2877dee3120703313834016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28783aa1b05d03313835016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2878445a515f03313836016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287858648bdd03313837016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2878d0f2887f03313838016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28798189cc4a03313839016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287a1a46581f03313930016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287a6c8521ed03313931016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287b1d2f744903313932016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287b6117e35e03313933016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287bec0bff9c03313934016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287ca6488cbc03313935016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287cb9a3c70b03313936016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287ce4b664c303313937016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287d883fa91c03313938016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287e2951fbe803313939016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287ef9c911be03323030016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd287f7cb8d49d03323031016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd288060b67d1203323032016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28807a5f1bac03323033016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2880bdec1fb803323034016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2881056b084303323035016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28813a8dcd4603323036016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2881ba53e5e903323037016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28822643614303323038016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2882c729549203323039016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2883c3ce5fc803323130016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2883c999138403323131016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd288469004c0203323132016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2885046813b003323133016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28853609461d03323134016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28861e449f9203323135016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28867269b04603323136016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2886e11c682303323137016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2887815ed7e703323138016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2887f44776e803323139016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28881a74ee4903323230016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28882d7befca03323231016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd288851e8b5f603323232016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28888cb5f05903323233016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd288922339ea803323234016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2889d1e3bedc03323235016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd288a28f5cf5a03323236016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd288a4dadbf7003323237016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd288b4343e1d503323238016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd288c21cd2cc403323239016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd288cb2f4b1ea03323330016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd288da3e8662803323331016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd288e238eb20e03323332016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd288ebc38135c03323333016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd288f03039dea03323334016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd288f9c44336403323335016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28902781508b03323336016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2890a9a308c303323337016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2891969df78003323338016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28924ff119c103323339016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2892ac305c4d03323430016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2893086a016603323431016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd289400b65d0803323432016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2894ed0f269f03323433016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2895e48a757603323434016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28964c10d2db03323435016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28968eb322d003323436016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2896bf55f6db03323437016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2896d64aec6c03323438016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2897234d27a203323439016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2897c37d445903323530016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2897fb3dbb6503323531016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2898944ad74603323532016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28993459463203323533016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd289a1ab7086003323534016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd289a4a69863603323535016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd289affd36a2c03323536016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd289b30298c4603323537016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd289bb7144fc503323538016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd289c841bc7a303323539016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd289cb87db70b03323630016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd289d10e095ca03323631016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd289d24dfa59b03323632016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd289e07b1ccaf03323633016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd289ee18732a403323634016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd289fd7aa1be703323635016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a051c51a4903323636016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a07b380f6503323637016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a13bbfcc5003323638016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a16888517d03323639016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a21908066303323730016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a28a4d41e503323731016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a2907a983c03323732016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a2915f428003323733016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a365ddf4d503323734016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a39bda5a8403323735016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a3fe33388a03323736016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a45589ec0103323737016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a5231ee43503323738016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a60f9bf2a103323739016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a6967f220403323830016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a78bc5776a03323831016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a7b545d4b203323832016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a86a6f8ff503323833016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a8baeb8dbc03323834016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28a9930e24c803323835016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28aa4df4e65203323836016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28aaa3cff54103323837016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ab5de941a103323838016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ac0b89151b03323839016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28acf778651203323930016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ad4123b94c03323931016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ae3db1a84603323932016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ae628244e803323933016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28aef6c8f5c403323934016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28af1401773503323935016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28af67b5a70c03323936016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28afda4031f903323937016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b0767cad5603323938016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b12782f5e803323939016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b2015182ce03333030016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b29ed393bc03333031016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b37e60aaa603333032016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b3c447cd2503333033016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b41f4b4acc03333034016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b4a2ce212203333035016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b4ad2dae4903333036016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b4dc2ceeed03333037016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b5564eae8003333038016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b599ed006403333039016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b661ee79cb03333130016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b6d65d39c203333131016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b74f9187cb03333132016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b7d62b715203333133016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b7eaedcda903333134016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b89d770a1c03333135016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28b97e0831d103333136016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ba49288bd803333137016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28bb075dc90f03333138016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28bbf366f8db03333139016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28bc4b76073003333230016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28bc96fb1e9f03333231016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28bd61875c7203333232016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28bd9b5fd70a03333233016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28bde9158d1103333234016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28be3a24edd903333235016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28bf3750a01803333236016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28bfd40ceb0a03333237016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c0bc45ffa603333238016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c10cc25fcf03333239016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c1f217bea503333330016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c23fd79b7a03333331016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c331b2e87503333332016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c3a4a6649903333333016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c3d7b5f43d03333334016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c43c5bb75c03333335016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c476f706d603333336016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c4bd00495a03333337016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c51f68613103333338016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c59121a1e803333339016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c661f7c6c703333430016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c67314986a03333431016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c67f6fb6ac03333432016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c6e723f65c03333433016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c6fa7b2a8603333434016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c7b18e13fd03333435016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c7d8529b3803333436016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c8b904a26003333437016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28c9a3d8b90903333438016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ca3626a93c03333439016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28caa0104c0503333530016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28cb5aff2c3803333531016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28cb76be5ba203333532016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28cbdeba300803333533016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28cbff27cc6203333534016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28cce91835ff03333535016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28cd879e72dd03333536016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28cde061b64103333537016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ce0796267403333538016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28cede70bc6603333539016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28cfb238f9ee03333630016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d0a0bcb3a503333631016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d15cf344f903333632016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d18e44aec403333633016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d1fb7a718903333634016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d298843f7803333635016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d2c1985fc403333636016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d3a4b26e1c03333637016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d401a2da8103333638016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d4b69b332803333639016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d52ca2622203333730016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d5f72035f703333731016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d61201f6ba03333732016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d613198bb603333733016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d66cb6bcd803333734016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d6fe7f513903333735016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d78aa027ea03333736016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d8530b01bd03333737016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d8bb8943b603333738016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d989449a0403333739016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28d9e344539c03333830016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28da129d7ed403333831016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28daef2d3c2a03333832016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28db6075b85003333833016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28dc539154a203333834016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28dd26412a5a03333835016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ddee8c528f03333836016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28de5a21f09903333837016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28df1bba78ec03333838016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e0138e707b03333839016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e07f22087e03333930016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e0aad8443603333931016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e125be435803333932016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e12787f00603333933016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e1e4ac666903333934016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e1ea68bf0b03333935016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e28130b71403333936016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e2dcf3f52903333937016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e3160d7b9c03333938016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e376acd06b03333939016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e441650aba03343030016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e51b2fbe2103343031016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e60378a20803343032016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e6417dbfe303343033016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e64f8c365103343034016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e67bfcd21003343035016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e7032a304a03343036016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e760df64e203343037016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e775528de803343038016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e84118f49003343039016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e84d02fc1203343130016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e8bc450ba703343131016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e96bf5a84403343132016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e974a5634f03343133016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28e9b2dee4b903343134016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ea5004438103343135016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28eaf3ae0dc603343136016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ebe945cda803343137016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ecab590b0503343138016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ed5089554403343139016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28edfa36ee8903343230016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ee50009e6403343231016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ee57cec62203343232016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ef40a4d0f803343233016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ef6c159c5b03343234016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28efd07693d503343235016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f0ce32f58403343236016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f1627bab8103343237016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f18e66569003343238016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f21d76f0a103343239016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f28fa745ae03343330016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f35820918103343331016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f420d9ad4503343332016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f4a95ae7b703343333016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f581b1719003343334016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f5b55d926203343335016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f6199a121f03343336016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f68b7c097b03343337016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f73b61a51303343338016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f7cfa135d003343339016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f80a80c3dd03343430016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f827525c3703343431016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f848537a9d03343432016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f870028c4b03343433016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f8f664fabd03343434016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28f9755e89ff03343435016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28fa1c2e25e703343436016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28fa2ff2aadc03343437016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28fa9f9016ed03343438016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28fb90e9748703343439016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28fc36072eeb03343530016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28fcd9cd3d0803343531016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28fd85c0584903343532016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28fe43d8444903343533016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28fee905b22003343534016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd28ff9360e1c403343535016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2900841e4c3c03343536016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2900f8399e6403343537016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd290133655dfd03343538016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2902051d225803343539016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd29026130e65403343630016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2903357401cf03343631016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2904293884e203343632016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd29046bcdcb7a03343633016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd290516cf330103343634016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2905c3d7663203343635016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2906a770cc7803343636016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2907332ea90e03343637016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd29079c4c8afc03343638016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd290853dea8ef03343639016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2908e59a263a03343730016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd290905a642a203343731016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2909e5baf40203343732016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd290a9eb52f4d03343733016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd290b723b7a6403343734016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd290c12c3970f03343735016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd290c1e5a818a03343736016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd290cf70ce5e403343737016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd290d378cb3d903343738016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd290e287c61e903343739016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd290e80af8e2403343830016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd290f4fb27ded03343831016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd290fc94f62bf03343832016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd290fd7dadf3c03343833016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2910bba0daed03343834016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2910bc2cb8fe03343835016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd291124a1335a03343836016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd29117c0a9f8a03343837016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd29127397405a03343838016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2912cbe496b703343839016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd29131ed8ed6903343930016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2913fd77f97803343931016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd29144a5a661f03343932016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2914aaea243903343933016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd291595048dd703343934016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2915c4cb33d903343935016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd29160679117803343936016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd29169f457be703343937016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd29178aa82a0c03343938016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd29188727d29403343939016a00000000000000000000000000000000000000000000000001b8dac5b41470a6a5dd2918879fcf390130016a010000000000000000000000000000000000000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000000', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19cd9d041017000131016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000001', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19ce76e236ae010132016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000002', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19cee721f85b020133016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000003', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19cf115eb981030134016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000004', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19cf7e5c2bdf040135016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000005', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19cfb3f8ef0b050136016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000006', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19d078c2b184060137016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000007', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19d169d41db2070138016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000008', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19d213b79bec080139016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000009', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19d2a8fe8bca09023130016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000000a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19d3016d8b050a023131016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000000b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19d3669c23530b023132016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000000c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19d45234a8630c023133016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000000d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19d54a707bc90d023134016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000000e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19d595f08ab00e023135016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000000f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19d6044aa66d0f023136016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000010', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19d6c1cdc04810023137016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000011', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19d7069eff7511023138016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000012', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19d7b1174b3f12023139016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000013', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19d894f9814113023230016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000014', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19d8d118120814023231016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000015', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19d94fe687dc15023232016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000016', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19da184fcc3316023233016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000017', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19da81be738e17023234016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000018', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19db38481c8a18023235016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000019', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19dbecc3fc1919023236016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000001a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19dc211f7ae71a023237016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000001b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19dc478ba5641b023238016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000001c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19dcc7c768021c023239016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000001d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19dd7e868d511d023330016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000001e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19dd8eea08bc1e023331016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000001f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19dda3be61231f023332016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000020', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19de5cf2be5520023333016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000021', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19ded184c68421023334016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000022', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19df0852777e22023335016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000023', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19dfaf04714923023336016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000024', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e0729cdcf624023337016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000025', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e0dc78f18725023338016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000026', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e192c32db126023339016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000027', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e2206f450927023430016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000028', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e237aae86628023431016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000029', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e25d250a5429023432016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000002a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e266e7657c2a023433016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000002b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e2c90c11ae2b023434016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000002c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e3c143eb922c023435016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000002d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e3fa6f2ede2d023436016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000002e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e42e69350d2e023437016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000002f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e497938be42f023438016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000030', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e585071d1b30023439016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000031', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e5d23b1b8c31023530016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000032', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e6aa3d5cb132023531016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000033', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e6da9db66633023532016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000034', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e740a7738834023533016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000035', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e7f92a820135023534016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000036', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e8244e267836023535016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000037', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e86c068ee737023536016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000038', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e8ae9bd77538023537016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000039', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e91a92c26239023538016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000003a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e91b5346e03a023539016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000003b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19e956ab5ba73b023630016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000003c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19ea297a12923c023631016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000003d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19eb005b670a3d023632016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000003e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19eb2a4bd47c3e023633016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000003f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19eb61a631613f023634016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000040', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19ebdac92e1140023635016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000041', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19ebf9f75cac41023636016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000042', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19ecf772021f42023637016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000043', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19edc571603043023638016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000044', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19ee4c506bb144023639016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000045', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19ee7baf3ed345023730016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000046', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19eeae7b2c9d46023731016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000047', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19eface1a30b47023732016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000048', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f0940ec67e48023733016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000049', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f0a7f8a8c749023734016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000004a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f1709830d64a023735016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000004b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f1f299499e4b023736016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000004c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f23611e9284c023737016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000004d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f2611f0ee44d023738016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000004e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f28e0397a54e023739016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000004f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f30089e0ec4f023830016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000050', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f3aa26c7d050023831016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000051', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f45e3017a951023832016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000052', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f512c447d152023833016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000053', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f5f15c05a753023834016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000054', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f5fcc95f5654023835016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000055', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f6b745522055023836016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000056', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f6d1cb319d56023837016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000057', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f775ed229957023838016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000058', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f7ee50230f58023839016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000059', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f8e667880d59023930016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000005a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f9804e566c5a023931016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000005b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f99da16fbd5b023932016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000005c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19f9f985a9f55c023933016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000005d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19fabb7001c75d023934016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000005e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19fb3e5472165e023935016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000005f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19fb829990e15f023936016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000060', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19fc1e50a6e260023937016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000061', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19fc42d6680d61023938016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000062', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19fcb50cdb6a62023939016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000063', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19fd801cd2db6303313030016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000064', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19fd8eddf44d6403313031016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000065', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19fe36b246b96503313032016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000066', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19ff020caf106603313033016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000067', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c19fff7eba8366703313034016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000068', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a00baf9d1496803313035016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000069', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a01b053d56b6903313036016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000006a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a02874accb46a03313037016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000006b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a02f32953e86b03313038016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000006c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a0346ec01d56c03313039016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000006d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a03d14d735c6d03313130016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000006e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a04627759f36e03313131016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000006f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a050ae7ba316f03313132016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000070', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a05f8072ae17003313133016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000071', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a06ae4cdfae7103313134016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000072', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a07718614017203313135016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000073', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a07f5d137137303313136016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000074', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a0882aeffed7403313137016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000075', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a09190b03dc7503313138016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000076', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a09e83216097603313139016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000077', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a0a3f468fc57703313230016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000078', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a0aa5b85c527803313231016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000079', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a0b8a9693f87903313232016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000007a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a0bff5ffe767a03313233016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000007b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a0c823d0d887b03313234016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000007c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a0cb5690c937c03313235016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000007d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a0d55ad576b7d03313236016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000007e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a0d719255f57e03313237016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000007f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a0d83ca73457f03313238016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000080', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a0e53e1f099800103313239016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000081', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a0f40b7322b810103313330016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000082', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a0f9e044e66820103313331016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000083', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1018471d4e830103313332016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000084', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a104ed38afa840103313333016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000085', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a10a10ec1ac850103313334016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000086', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a11645e7d43860103313335016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000087', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a124821ccd6870103313336016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000088', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1253d3be19880103313337016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000089', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a126ef8badd890103313338016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000008a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1342f1f7988a0103313339016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000008b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a13bfdd26728b0103313430016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000008c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1402b0e0b88c0103313431016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000008d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a143091c5a48d0103313432016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000008e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a14fb8a4d3c8e0103313433016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000008f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1569b25fb38f0103313434016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000090', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1609f5c5da900103313435016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000091', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a16ea35de43910103313436016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000092', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a176577e589920103313437016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000093', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1767dd50ff930103313438016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000094', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a17917f431e940103313439016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000095', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a17e312b5d2950103313530016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000096', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a18ad484035960103313531016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000097', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a19a97d47b6970103313532016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000098', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1a208abaa3980103313533016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000099', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1a4a130feb990103313534016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000009a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1a508bafcd9a0103313535016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000009b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1a9e9c47649b0103313536016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000009c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1b8dcbe1949c0103313537016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000009d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1c58bcf7e49d0103313538016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000009e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1d04736ecf9e0103313539016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000009f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1d0a1731499f0103313630016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000a0', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1d571ffb6fa00103313631016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000a1', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1d9819a913a10103313632016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000a2', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1e2823bd45a20103313633016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000a3', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1f0aeab768a30103313634016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000a4', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a1f6a620ac3a40103313635016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000a5', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a20686f52aaa50103313636016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000a6', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a20c842b10ba60103313637016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000a7', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a21c576054aa70103313638016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000a8', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a21e8d11ab8a80103313639016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000a9', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a22c1325e30a90103313730016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000aa', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a23922d2906aa0103313731016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000ab', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a23fce0ca46ab0103313732016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000ac', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a2433350a2eac0103313733016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000ad', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a243dd339f9ad0103313734016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000ae', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a2448674810ae0103313735016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000af', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a251b93c7faaf0103313736016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000b0', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a254102bd13b00103313737016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000b1', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a25c1f66878b10103313738016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000b2', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a263a4eaeeeb20103313739016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000b3', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a26885130e0b30103313830016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000b4', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a270a74e7b1b40103313831016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000b5', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a27bfe878feb50103313832016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000b6', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a27e8884f80b60103313833016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000b7', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a28536ba7b4b70103313834016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000b8', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a28cdbb0db0b80103313835016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000b9', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a296e1c13fcb90103313836016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000ba', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a2a37edfcf9ba0103313837016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000bb', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a2b12493262bb0103313838016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000bc', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a2ba380839ebc0103313839016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000bd', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a2c811a3f17bd0103313930016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000be', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a2d2b3190aabe0103313931016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000bf', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a2d9e65dcbcbf0103313932016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000c0', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a2e21d659cfc00103313933016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000c1', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a2e27795886c10103313934016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000c2', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a2ed153ffe8c20103313935016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000c3', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a2fd07f155ec30103313936016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000c4', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a30c91a3bb6c40103313937016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000c5', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a30d261e35bc50103313938016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000c6', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a3104c85566c60103313939016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000c7', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a3139b6983ac70103323030016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000c8', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a31d25446a5c80103323031016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000c9', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a328e6ec43fc90103323032016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000ca', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a32d080129cca0103323033016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000cb', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a3322e5ae77cb0103323034016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000cc', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a33b0aebfa8cc0103323035016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000cd', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a348bf2dd10cd0103323036016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000ce', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a34d5adcfdbce0103323037016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000cf', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a35995699bdcf0103323038016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000d0', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a36556ff54bd00103323039016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000d1', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a36cca5f0c0d10103323130016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000d2', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a3759561183d20103323131016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000d3', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a381a4061f9d30103323132016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000d4', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a390f82398ed40103323133016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000d5', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a39928547d3d50103323134016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000d6', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a3a2dc84368d60103323135016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000d7', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a3ae9d944d7d70103323136016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000d8', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a3b978bc6c5d80103323137016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000d9', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a3c82d3e308d90103323138016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000da', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a3cddac74b1da0103323139016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000db', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a3d806976e1db0103323230016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000dc', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a3dfa4107c0dc0103323231016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000dd', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a3e16afe45edd0103323232016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000de', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a3e1944cbc0de0103323233016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000df', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a3e5c18c97bdf0103323234016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000e0', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a3eb49bcc51e00103323235016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000e1', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a3f97b261d6e10103323236016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000e2', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a408e8ff1e6e20103323237016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000e3', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a409c48314be30103323238016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000e4', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a4158687afbe40103323239016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000e5', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a4221f22d98e50103323330016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000e6', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a4249bb6447e60103323331016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000e7', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a42661bdc9ce70103323332016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000e8', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a426d158f7ee80103323333016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000e9', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a434f81b5dae90103323334016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000ea', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a43ac1b31a6ea0103323335016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000eb', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a4456bee012eb0103323336016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000ec', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a45526e55c5ec0103323337016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000ed', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a459be2866aed0103323338016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000ee', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a46882d351aee0103323339016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000ef', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a477f217ca5ef0103323430016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000f0', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a479f35063af00103323431016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000f1', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a47ba666af4f10103323432016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000f2', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a47d139b0b0f20103323433016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000f3', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a485e668557f30103323434016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000f4', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a495dc6981ef40103323435016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000f5', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a4a316fce8df50103323436016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000f6', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a4a33f31401f60103323437016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000f7', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a4a8f3cdd76f70103323438016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000f8', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a4b603b89c0f80103323439016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000f9', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a4c44fc5e01f90103323530016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000fa', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a4cfc54b203fa0103323531016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000fb', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a4d762692cbfb0103323532016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000fc', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a4e761f8a5cfc0103323533016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000fd', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a4ea604fc67fd0103323534016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000fe', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a4fa1d5edf6fe0103323535016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000000ff', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a5003460cb3ff0103323536016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000100', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a50ae4b39d4800203323537016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000101', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a513d7dee47810203323538016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000102', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a523339316e820203323539016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000103', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a531608a818830203323630016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000104', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a538f0869e2840203323631016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000105', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a546bb21f4d850203323632016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000106', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a54c9cf14ae860203323633016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000107', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a556f6cf2d3870203323634016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000108', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a55bffeb383880203323635016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000109', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a565ab3bb83890203323636016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000010a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a565ffbe5c18a0203323637016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000010b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a5737f60b918b0203323638016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000010c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a57e416130a8c0203323639016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000010d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a5885a0f3e98d0203323730016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000010e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a59825a92698e0203323731016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000010f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a5a3b259eb18f0203323732016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000110', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a5a54e93bc5900203323733016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000111', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a5b1628d277910203323734016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000112', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a5b275b9524920203323735016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000113', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a5bf21a6536930203323736016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000114', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a5caa271693940203323737016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000115', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a5d0ecf4a50950203323738016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000116', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a5d66d9b9f7960203323739016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000117', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a5e4b6dbce6970203323830016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000118', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a5f3274392e980203323831016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000119', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a5f3b2c9872990203323832016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000011a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a5fde44e3b99a0203323833016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000011b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a604761b0d49b0203323834016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000011c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a607e2480cc9c0203323835016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000011d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a6140d6a0069d0203323836016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000011e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a6184b2fc059e0203323837016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000011f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a623aa51c369f0203323838016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000120', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a6254d66c74a00203323839016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000121', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a62e79b25bfa10203323930016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000122', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a6379dd16e7a20203323931016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000123', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a63dd083ff9a30203323932016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000124', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a649f8e4706a40203323933016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000125', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a64d8bbf5a1a50203323934016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000126', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a65ceb59a9aa60203323935016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000127', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a66bc2e0926a70203323936016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000128', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a673053dd18a80203323937016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000129', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a67b464d898a90203323938016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000012a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a67fe675712aa0203323939016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000012b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a681c42ef7aab0203333030016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000012c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a690c92ad64ac0203333031016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000012d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a6926481680ad0203333032016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000012e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a694d38121cae0203333033016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000012f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a69d108040aaf0203333034016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000130', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a69e344000ab00203333035016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000131', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a6a781c6c9cb10203333036016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000132', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a6b5049daf8b20203333037016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000133', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a6b97c05958b30203333038016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000134', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a6c5bf2852db40203333039016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000135', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a6d025f1741b50203333130016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000136', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a6db370381cb60203333131016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000137', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a6e4bf49ec4b70203333132016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000138', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a6ea00151cab80203333133016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000139', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a6f24831477b90203333134016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000013a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a701d6898abba0203333135016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000013b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a70fde14f96bb0203333136016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000013c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a7132d507ddbc0203333137016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000013d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a720ecd5d13bd0203333138016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000013e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a730dd7d540be0203333139016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000013f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a73a6a8d00cbf0203333230016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000140', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a742de9ed6fc00203333231016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000141', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a74f2e57e76c10203333232016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000142', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a74f99cb3ecc20203333233016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000143', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a750b2a64a3c30203333234016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000144', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a75692e621ec40203333235016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000145', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a75d62d7d84c50203333236016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000146', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a76aafbc2fcc60203333237016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000147', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a776f7b700bc70203333238016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000148', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a77eb450011c80203333239016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000149', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a7810089f7dc90203333330016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000014a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a7869a71bc6ca0203333331016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000014b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a7944728a45cb0203333332016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000014c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a7a0bc0d638cc0203333333016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000014d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a7a5f1a837bcd0203333334016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000014e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a7b18fcec47ce0203333335016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000014f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a7b34239f9acf0203333336016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000150', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a7c08aa59f7d00203333337016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000151', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a7d06dcd231d10203333338016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000152', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a7d74978bfcd20203333339016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000153', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a7d7bb86eeed30203333430016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000154', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a7dd97046c7d40203333431016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000155', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a7e28af4f31d50203333432016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000156', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a7ec0b812fdd60203333433016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000157', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a7ecdd1421ad70203333434016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000158', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a7fae552564d80203333435016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000159', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a80819a28b1d90203333436016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000015a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a8118f0908bda0203333437016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000015b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a8218e90c50db0203333438016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000015c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a8241d498acdc0203333439016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000015d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a830cebf7c9dd0203333530016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000015e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a838aa1c6c3de0203333531016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000015f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a83bcb72632df0203333532016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000160', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a842ea3f594e00203333533016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000161', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a84c7144c40e10203333534016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000162', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a8572e483a3e20203333535016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000163', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a85ad0a826ee30203333536016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000164', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a86106caf9ae40203333537016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000165', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a8637746b9ee50203333538016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000166', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a8705e53390e60203333539016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000167', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a87be8af68fe70203333630016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000168', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a888ef3e1bae80203333631016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000169', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a88ee3356e6e90203333632016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000016a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a89dea1383eea0203333633016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000016b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a89ec02e864eb0203333634016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000016c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a8a9640c44dec0203333635016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000016d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a8b71d27e10ed0203333636016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000016e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a8b9b06e507ee0203333637016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000016f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a8c0f585bb8ef0203333638016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000170', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a8c8ce8a654f00203333639016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000171', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a8d3288e181f10203333730016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000172', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a8d748a56cdf20203333731016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000173', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a8dd3ca5089f30203333732016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000174', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a8e878b3641f40203333733016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000175', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a8eebae4f56f50203333734016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000176', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a8f9eb1bbdff60203333735016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000177', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a9027c4b9c7f70203333736016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000178', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a911a0e1c3cf80203333737016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000179', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a916beb4a6df90203333738016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000017a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a91780f8c28fa0203333739016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000017b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a9213880efbfb0203333830016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000017c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a92d3680e2ffc0203333831016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000017d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a93cf32747efd0203333832016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000017e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a946ec069c2fe0203333833016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000017f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a950379a993ff0203333834016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000180', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a956032bd3f800303333835016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000181', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a95b8f0cdcb810303333836016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000182', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a95bfe5c24b820303333837016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000183', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a9631607e0e830303333838016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000184', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a967e1b5525840303333839016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000185', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a972865e955850303333930016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000186', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a97a5e713f6860303333931016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000187', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a98a3e9549d870303333932016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000188', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a9903877938880303333933016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000189', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a9926398696890303333934016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000018a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a99c0983f9d8a0303333935016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000018b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a99e17814b28b0303333936016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000018c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a9a0dfcdb1c8c0303333937016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000018d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a9a939ed6f88d0303333938016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000018e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a9ade174b6d8e0303333939016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000018f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a9b316f88638f0303343030016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000190', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a9bd348c72e900303343031016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000191', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a9bd8cf667b910303343032016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000192', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a9cc30a161e920303343033016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000193', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a9d7c943fb3930303343034016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000194', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a9e7b9574b1940303343035016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000195', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a9ef6a80e6f950303343036016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000196', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1a9fdca0f1ca960303343037016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000197', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa07de6171f970303343038016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000198', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa1465feb48980303343039016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d00000199', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa178948bce990303343130016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000019a', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa1af5cfa409a0303343131016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000019b', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa1b7c7bcb19b0303343132016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000019c', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa2a28686579c0303343133016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000019d', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa31daf6ca99d0303343134016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000019e', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa3ee6383a19e0303343135016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d0000019f', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa4c18242ef9f0303343136016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001a0', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa4e5cac3d1a00303343137016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001a1', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa54422acbba10303343138016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001a2', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa5c32e9f1da20303343139016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001a3', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa604f99088a30303343230016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001a4', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa6511cd106a40303343231016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001a5', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa6dec6a492a50303343232016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001a6', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa773601c51a60303343233016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001a7', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa7e22226cda70303343234016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001a8', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa8056262d5a80303343235016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001a9', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa836d206e4a90303343236016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001aa', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa8e402bdeeaa0303343237016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001ab', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aa9c6bc3d27ab0303343238016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001ac', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aaaa29efd68ac0303343239016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001ad', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aaac92be0ffad0303343330016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001ae', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aab94623029ae0303343331016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001af', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aabbcb8c9c4af0303343332016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001b0', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aabe5b0a814b00303343333016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001b1', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aaca5358966b10303343334016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001b2', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aad238d8869b20303343335016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001b3', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aae1cf20eafb30303343336016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001b4', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aaf1c291ac2b40303343337016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001b5', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aaf57e778beb50303343338016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001b6', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aaff9ab9c47b60303343339016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001b7', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab0cef1a527b70303343430016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001b8', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab186460b79b80303343431016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001b9', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab1d9bcef3db90303343432016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001ba', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab220f1c982ba0303343433016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001bb', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab24eabc932bb0303343434016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001bc', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab2f73eb940bc0303343435016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001bd', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab37aaf0926bd0303343436016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001be', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab4184bac53be0303343437016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001bf', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab450fe89dcbf0303343438016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001c0', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab51675e188c00303343439016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001c1', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab56f8dd6a6c10303343530016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001c2', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab6301375a7c20303343531016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001c3', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab63bf37e07c30303343532016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001c4', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab7255ce192c40303343533016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001c5', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab7342be248c50303343534016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001c6', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab81b12a832c60303343535016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001c7', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab85d1639acc70303343536016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001c8', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab86cc28539c80303343537016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001c9', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab94bd5c2e7c90303343538016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001ca', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab9c589ae78ca0303343539016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001cb', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ab9f75cd6c8cb0303343630016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001cc', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1abacfefe62dcc0303343631016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001cd', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1abb685b6defcd0303343632016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001ce', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1abbb09ab0e0ce0303343633016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001cf', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1abbc1f59bc5cf0303343634016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001d0', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1abc288b9746d00303343635016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001d1', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1abccd25b3c4d10303343636016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001d2', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1abd32efd381d20303343637016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001d3', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1abe3033adfad30303343638016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001d4', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1abe755ca24dd40303343639016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001d5', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1abebf29db39d50303343730016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001d6', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1abf908d5abbd60303343731016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001d7', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac00c4e32bbd70303343732016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001d8', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac00c9dca29d80303343733016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001d9', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac0af302211d90303343734016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001da', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac11b8c248cda0303343735016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001db', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac17a32bbdcdb0303343736016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001dc', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac26a647058dc0303343737016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001dd', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac2ddf4e673dd0303343738016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001de', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac3ade79063de0303343739016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001df', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac44ca99385df0303343830016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001e0', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac4e575b17ee00303343831016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001e1', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac53fbeefc8e10303343832016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001e2', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac5e1f2c54ce20303343833016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001e3', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac5f9c7fe80e30303343834016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001e4', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac601165c14e40303343835016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001e5', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac666f0e437e50303343836016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001e6', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac6eb2b6fbbe60303343837016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001e7', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac70d46df09e70303343838016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001e8', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac739bb4d85e80303343839016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001e9', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac7a41ca45be90303343930016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001ea', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac83ac367b1ea0303343931016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001eb', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac8589621b7eb0303343932016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001ec', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac87463d4aeec0303343933016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001ed', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac8aa96be4eed0303343934016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001ee', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac8cb0a635bee0303343935016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001ef', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1ac9c9739a1eef0303343936016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001f0', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1aca0a97e6b5f00303343937016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001f1', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1acab0aa30c2f10303343938016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001f2', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1acb7f48c9faf20303343939016a0103616c6c000101f3030101f40300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001f3', '4c17bac4-c48f-66e6-0000-000000000001', '\x01b8dac5b42877b5856c1acb9a0cf259f3030130016a0103616c6c000000f30364000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f6061626300000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e30', '4c17bac4-c48f-66e6-0000-000000000001', '\xf303'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313030', '4c17bac4-c48f-66e6-0000-000000000001', '\x63'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313031', '4c17bac4-c48f-66e6-0000-000000000001', '\x64'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313032', '4c17bac4-c48f-66e6-0000-000000000001', '\x65'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313033', '4c17bac4-c48f-66e6-0000-000000000001', '\x66'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313034', '4c17bac4-c48f-66e6-0000-000000000001', '\x67'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313035', '4c17bac4-c48f-66e6-0000-000000000001', '\x68'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313036', '4c17bac4-c48f-66e6-0000-000000000001', '\x69'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313037', '4c17bac4-c48f-66e6-0000-000000000001', '\x6a'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313038', '4c17bac4-c48f-66e6-0000-000000000001', '\x6b'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313039', '4c17bac4-c48f-66e6-0000-000000000001', '\x6c'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313130', '4c17bac4-c48f-66e6-0000-000000000001', '\x6d'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313131', '4c17bac4-c48f-66e6-0000-000000000001', '\x6e'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313132', '4c17bac4-c48f-66e6-0000-000000000001', '\x6f'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313133', '4c17bac4-c48f-66e6-0000-000000000001', '\x70'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313134', '4c17bac4-c48f-66e6-0000-000000000001', '\x71'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313135', '4c17bac4-c48f-66e6-0000-000000000001', '\x72'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313136', '4c17bac4-c48f-66e6-0000-000000000001', '\x73'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313137', '4c17bac4-c48f-66e6-0000-000000000001', '\x74'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313138', '4c17bac4-c48f-66e6-0000-000000000001', '\x75'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313139', '4c17bac4-c48f-66e6-0000-000000000001', '\x76'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313230', '4c17bac4-c48f-66e6-0000-000000000001', '\x77'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313231', '4c17bac4-c48f-66e6-0000-000000000001', '\x78'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313232', '4c17bac4-c48f-66e6-0000-000000000001', '\x79'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313233', '4c17bac4-c48f-66e6-0000-000000000001', '\x7a'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313234', '4c17bac4-c48f-66e6-0000-000000000001', '\x7b'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313235', '4c17bac4-c48f-66e6-0000-000000000001', '\x7c'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313236', '4c17bac4-c48f-66e6-0000-000000000001', '\x7d'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313237', '4c17bac4-c48f-66e6-0000-000000000001', '\x7e'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313238', '4c17bac4-c48f-66e6-0000-000000000001', '\x7f'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313239', '4c17bac4-c48f-66e6-0000-000000000001', '\x8001'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313330', '4c17bac4-c48f-66e6-0000-000000000001', '\x8101'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313331', '4c17bac4-c48f-66e6-0000-000000000001', '\x8201'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313332', '4c17bac4-c48f-66e6-0000-000000000001', '\x8301'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313333', '4c17bac4-c48f-66e6-0000-000000000001', '\x8401'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313334', '4c17bac4-c48f-66e6-0000-000000000001', '\x8501'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313335', '4c17bac4-c48f-66e6-0000-000000000001', '\x8601'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313336', '4c17bac4-c48f-66e6-0000-000000000001', '\x8701'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313337', '4c17bac4-c48f-66e6-0000-000000000001', '\x8801'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313338', '4c17bac4-c48f-66e6-0000-000000000001', '\x8901'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313339', '4c17bac4-c48f-66e6-0000-000000000001', '\x8a01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313430', '4c17bac4-c48f-66e6-0000-000000000001', '\x8b01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313431', '4c17bac4-c48f-66e6-0000-000000000001', '\x8c01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313432', '4c17bac4-c48f-66e6-0000-000000000001', '\x8d01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313433', '4c17bac4-c48f-66e6-0000-000000000001', '\x8e01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313434', '4c17bac4-c48f-66e6-0000-000000000001', '\x8f01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313435', '4c17bac4-c48f-66e6-0000-000000000001', '\x9001'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313436', '4c17bac4-c48f-66e6-0000-000000000001', '\x9101'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313437', '4c17bac4-c48f-66e6-0000-000000000001', '\x9201'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313438', '4c17bac4-c48f-66e6-0000-000000000001', '\x9301'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313439', '4c17bac4-c48f-66e6-0000-000000000001', '\x9401'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313530', '4c17bac4-c48f-66e6-0000-000000000001', '\x9501'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313531', '4c17bac4-c48f-66e6-0000-000000000001', '\x9601'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313532', '4c17bac4-c48f-66e6-0000-000000000001', '\x9701'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313533', '4c17bac4-c48f-66e6-0000-000000000001', '\x9801'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313534', '4c17bac4-c48f-66e6-0000-000000000001', '\x9901'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313535', '4c17bac4-c48f-66e6-0000-000000000001', '\x9a01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313536', '4c17bac4-c48f-66e6-0000-000000000001', '\x9b01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313537', '4c17bac4-c48f-66e6-0000-000000000001', '\x9c01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313538', '4c17bac4-c48f-66e6-0000-000000000001', '\x9d01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313539', '4c17bac4-c48f-66e6-0000-000000000001', '\x9e01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313630', '4c17bac4-c48f-66e6-0000-000000000001', '\x9f01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313631', '4c17bac4-c48f-66e6-0000-000000000001', '\xa001'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313632', '4c17bac4-c48f-66e6-0000-000000000001', '\xa101'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313633', '4c17bac4-c48f-66e6-0000-000000000001', '\xa201'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313634', '4c17bac4-c48f-66e6-0000-000000000001', '\xa301'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313635', '4c17bac4-c48f-66e6-0000-000000000001', '\xa401'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313636', '4c17bac4-c48f-66e6-0000-000000000001', '\xa501'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313637', '4c17bac4-c48f-66e6-0000-000000000001', '\xa601'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313638', '4c17bac4-c48f-66e6-0000-000000000001', '\xa701'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313639', '4c17bac4-c48f-66e6-0000-000000000001', '\xa801'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313730', '4c17bac4-c48f-66e6-0000-000000000001', '\xa901'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313731', '4c17bac4-c48f-66e6-0000-000000000001', '\xaa01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313732', '4c17bac4-c48f-66e6-0000-000000000001', '\xab01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313733', '4c17bac4-c48f-66e6-0000-000000000001', '\xac01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313734', '4c17bac4-c48f-66e6-0000-000000000001', '\xad01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313735', '4c17bac4-c48f-66e6-0000-000000000001', '\xae01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313736', '4c17bac4-c48f-66e6-0000-000000000001', '\xaf01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313737', '4c17bac4-c48f-66e6-0000-000000000001', '\xb001'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313738', '4c17bac4-c48f-66e6-0000-000000000001', '\xb101'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313739', '4c17bac4-c48f-66e6-0000-000000000001', '\xb201'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313830', '4c17bac4-c48f-66e6-0000-000000000001', '\xb301'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313831', '4c17bac4-c48f-66e6-0000-000000000001', '\xb401'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313832', '4c17bac4-c48f-66e6-0000-000000000001', '\xb501'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313833', '4c17bac4-c48f-66e6-0000-000000000001', '\xb601'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313834', '4c17bac4-c48f-66e6-0000-000000000001', '\xb701'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313835', '4c17bac4-c48f-66e6-0000-000000000001', '\xb801'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313836', '4c17bac4-c48f-66e6-0000-000000000001', '\xb901'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313837', '4c17bac4-c48f-66e6-0000-000000000001', '\xba01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313838', '4c17bac4-c48f-66e6-0000-000000000001', '\xbb01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313839', '4c17bac4-c48f-66e6-0000-000000000001', '\xbc01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313930', '4c17bac4-c48f-66e6-0000-000000000001', '\xbd01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313931', '4c17bac4-c48f-66e6-0000-000000000001', '\xbe01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313932', '4c17bac4-c48f-66e6-0000-000000000001', '\xbf01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313933', '4c17bac4-c48f-66e6-0000-000000000001', '\xc001'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313934', '4c17bac4-c48f-66e6-0000-000000000001', '\xc101'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313935', '4c17bac4-c48f-66e6-0000-000000000001', '\xc201'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313936', '4c17bac4-c48f-66e6-0000-000000000001', '\xc301'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313937', '4c17bac4-c48f-66e6-0000-000000000001', '\xc401'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313938', '4c17bac4-c48f-66e6-0000-000000000001', '\xc501'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e313939', '4c17bac4-c48f-66e6-0000-000000000001', '\xc601'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323030', '4c17bac4-c48f-66e6-0000-000000000001', '\xc701'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323031', '4c17bac4-c48f-66e6-0000-000000000001', '\xc801'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323032', '4c17bac4-c48f-66e6-0000-000000000001', '\xc901'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323033', '4c17bac4-c48f-66e6-0000-000000000001', '\xca01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323034', '4c17bac4-c48f-66e6-0000-000000000001', '\xcb01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323035', '4c17bac4-c48f-66e6-0000-000000000001', '\xcc01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323036', '4c17bac4-c48f-66e6-0000-000000000001', '\xcd01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323037', '4c17bac4-c48f-66e6-0000-000000000001', '\xce01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323038', '4c17bac4-c48f-66e6-0000-000000000001', '\xcf01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323039', '4c17bac4-c48f-66e6-0000-000000000001', '\xd001'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323130', '4c17bac4-c48f-66e6-0000-000000000001', '\xd101'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323131', '4c17bac4-c48f-66e6-0000-000000000001', '\xd201'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323132', '4c17bac4-c48f-66e6-0000-000000000001', '\xd301'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323133', '4c17bac4-c48f-66e6-0000-000000000001', '\xd401'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323134', '4c17bac4-c48f-66e6-0000-000000000001', '\xd501'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323135', '4c17bac4-c48f-66e6-0000-000000000001', '\xd601'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323136', '4c17bac4-c48f-66e6-0000-000000000001', '\xd701'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323137', '4c17bac4-c48f-66e6-0000-000000000001', '\xd801'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323138', '4c17bac4-c48f-66e6-0000-000000000001', '\xd901'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323139', '4c17bac4-c48f-66e6-0000-000000000001', '\xda01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323230', '4c17bac4-c48f-66e6-0000-000000000001', '\xdb01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323231', '4c17bac4-c48f-66e6-0000-000000000001', '\xdc01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323232', '4c17bac4-c48f-66e6-0000-000000000001', '\xdd01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323233', '4c17bac4-c48f-66e6-0000-000000000001', '\xde01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323234', '4c17bac4-c48f-66e6-0000-000000000001', '\xdf01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323235', '4c17bac4-c48f-66e6-0000-000000000001', '\xe001'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323236', '4c17bac4-c48f-66e6-0000-000000000001', '\xe101'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323237', '4c17bac4-c48f-66e6-0000-000000000001', '\xe201'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323238', '4c17bac4-c48f-66e6-0000-000000000001', '\xe301'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323239', '4c17bac4-c48f-66e6-0000-000000000001', '\xe401'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323330', '4c17bac4-c48f-66e6-0000-000000000001', '\xe501'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323331', '4c17bac4-c48f-66e6-0000-000000000001', '\xe601'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323332', '4c17bac4-c48f-66e6-0000-000000000001', '\xe701'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323333', '4c17bac4-c48f-66e6-0000-000000000001', '\xe801'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323334', '4c17bac4-c48f-66e6-0000-000000000001', '\xe901'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323335', '4c17bac4-c48f-66e6-0000-000000000001', '\xea01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323336', '4c17bac4-c48f-66e6-0000-000000000001', '\xeb01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323337', '4c17bac4-c48f-66e6-0000-000000000001', '\xec01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323338', '4c17bac4-c48f-66e6-0000-000000000001', '\xed01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323339', '4c17bac4-c48f-66e6-0000-000000000001', '\xee01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323430', '4c17bac4-c48f-66e6-0000-000000000001', '\xef01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323431', '4c17bac4-c48f-66e6-0000-000000000001', '\xf001'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323432', '4c17bac4-c48f-66e6-0000-000000000001', '\xf101'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323433', '4c17bac4-c48f-66e6-0000-000000000001', '\xf201'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323434', '4c17bac4-c48f-66e6-0000-000000000001', '\xf301'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323435', '4c17bac4-c48f-66e6-0000-000000000001', '\xf401'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323436', '4c17bac4-c48f-66e6-0000-000000000001', '\xf501'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323437', '4c17bac4-c48f-66e6-0000-000000000001', '\xf601'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323438', '4c17bac4-c48f-66e6-0000-000000000001', '\xf701'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323439', '4c17bac4-c48f-66e6-0000-000000000001', '\xf801'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323530', '4c17bac4-c48f-66e6-0000-000000000001', '\xf901'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323531', '4c17bac4-c48f-66e6-0000-000000000001', '\xfa01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323532', '4c17bac4-c48f-66e6-0000-000000000001', '\xfb01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323533', '4c17bac4-c48f-66e6-0000-000000000001', '\xfc01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323534', '4c17bac4-c48f-66e6-0000-000000000001', '\xfd01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323535', '4c17bac4-c48f-66e6-0000-000000000001', '\xfe01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323536', '4c17bac4-c48f-66e6-0000-000000000001', '\xff01'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323537', '4c17bac4-c48f-66e6-0000-000000000001', '\x8002'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323538', '4c17bac4-c48f-66e6-0000-000000000001', '\x8102'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323539', '4c17bac4-c48f-66e6-0000-000000000001', '\x8202'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323630', '4c17bac4-c48f-66e6-0000-000000000001', '\x8302'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323631', '4c17bac4-c48f-66e6-0000-000000000001', '\x8402'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323632', '4c17bac4-c48f-66e6-0000-000000000001', '\x8502'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323633', '4c17bac4-c48f-66e6-0000-000000000001', '\x8602'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323634', '4c17bac4-c48f-66e6-0000-000000000001', '\x8702'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323635', '4c17bac4-c48f-66e6-0000-000000000001', '\x8802'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323636', '4c17bac4-c48f-66e6-0000-000000000001', '\x8902'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323637', '4c17bac4-c48f-66e6-0000-000000000001', '\x8a02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323638', '4c17bac4-c48f-66e6-0000-000000000001', '\x8b02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323639', '4c17bac4-c48f-66e6-0000-000000000001', '\x8c02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323730', '4c17bac4-c48f-66e6-0000-000000000001', '\x8d02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323731', '4c17bac4-c48f-66e6-0000-000000000001', '\x8e02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323732', '4c17bac4-c48f-66e6-0000-000000000001', '\x8f02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323733', '4c17bac4-c48f-66e6-0000-000000000001', '\x9002'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323734', '4c17bac4-c48f-66e6-0000-000000000001', '\x9102'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323735', '4c17bac4-c48f-66e6-0000-000000000001', '\x9202'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323736', '4c17bac4-c48f-66e6-0000-000000000001', '\x9302'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323737', '4c17bac4-c48f-66e6-0000-000000000001', '\x9402'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323738', '4c17bac4-c48f-66e6-0000-000000000001', '\x9502'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323739', '4c17bac4-c48f-66e6-0000-000000000001', '\x9602'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323830', '4c17bac4-c48f-66e6-0000-000000000001', '\x9702'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323831', '4c17bac4-c48f-66e6-0000-000000000001', '\x9802'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323832', '4c17bac4-c48f-66e6-0000-000000000001', '\x9902'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323833', '4c17bac4-c48f-66e6-0000-000000000001', '\x9a02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323834', '4c17bac4-c48f-66e6-0000-000000000001', '\x9b02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323835', '4c17bac4-c48f-66e6-0000-000000000001', '\x9c02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323836', '4c17bac4-c48f-66e6-0000-000000000001', '\x9d02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323837', '4c17bac4-c48f-66e6-0000-000000000001', '\x9e02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323838', '4c17bac4-c48f-66e6-0000-000000000001', '\x9f02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323839', '4c17bac4-c48f-66e6-0000-000000000001', '\xa002'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323930', '4c17bac4-c48f-66e6-0000-000000000001', '\xa102'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323931', '4c17bac4-c48f-66e6-0000-000000000001', '\xa202'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323932', '4c17bac4-c48f-66e6-0000-000000000001', '\xa302'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323933', '4c17bac4-c48f-66e6-0000-000000000001', '\xa402'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323934', '4c17bac4-c48f-66e6-0000-000000000001', '\xa502'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323935', '4c17bac4-c48f-66e6-0000-000000000001', '\xa602'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323936', '4c17bac4-c48f-66e6-0000-000000000001', '\xa702'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323937', '4c17bac4-c48f-66e6-0000-000000000001', '\xa802'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323938', '4c17bac4-c48f-66e6-0000-000000000001', '\xa902'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e323939', '4c17bac4-c48f-66e6-0000-000000000001', '\xaa02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333030', '4c17bac4-c48f-66e6-0000-000000000001', '\xab02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333031', '4c17bac4-c48f-66e6-0000-000000000001', '\xac02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333032', '4c17bac4-c48f-66e6-0000-000000000001', '\xad02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333033', '4c17bac4-c48f-66e6-0000-000000000001', '\xae02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333034', '4c17bac4-c48f-66e6-0000-000000000001', '\xaf02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333035', '4c17bac4-c48f-66e6-0000-000000000001', '\xb002'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333036', '4c17bac4-c48f-66e6-0000-000000000001', '\xb102'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333037', '4c17bac4-c48f-66e6-0000-000000000001', '\xb202'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333038', '4c17bac4-c48f-66e6-0000-000000000001', '\xb302'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333039', '4c17bac4-c48f-66e6-0000-000000000001', '\xb402'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333130', '4c17bac4-c48f-66e6-0000-000000000001', '\xb502'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333131', '4c17bac4-c48f-66e6-0000-000000000001', '\xb602'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333132', '4c17bac4-c48f-66e6-0000-000000000001', '\xb702'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333133', '4c17bac4-c48f-66e6-0000-000000000001', '\xb802'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333134', '4c17bac4-c48f-66e6-0000-000000000001', '\xb902'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333135', '4c17bac4-c48f-66e6-0000-000000000001', '\xba02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333136', '4c17bac4-c48f-66e6-0000-000000000001', '\xbb02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333137', '4c17bac4-c48f-66e6-0000-000000000001', '\xbc02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333138', '4c17bac4-c48f-66e6-0000-000000000001', '\xbd02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333139', '4c17bac4-c48f-66e6-0000-000000000001', '\xbe02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333230', '4c17bac4-c48f-66e6-0000-000000000001', '\xbf02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333231', '4c17bac4-c48f-66e6-0000-000000000001', '\xc002'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333232', '4c17bac4-c48f-66e6-0000-000000000001', '\xc102'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333233', '4c17bac4-c48f-66e6-0000-000000000001', '\xc202'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333234', '4c17bac4-c48f-66e6-0000-000000000001', '\xc302'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333235', '4c17bac4-c48f-66e6-0000-000000000001', '\xc402'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333236', '4c17bac4-c48f-66e6-0000-000000000001', '\xc502'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333237', '4c17bac4-c48f-66e6-0000-000000000001', '\xc602'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333238', '4c17bac4-c48f-66e6-0000-000000000001', '\xc702'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333239', '4c17bac4-c48f-66e6-0000-000000000001', '\xc802'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3333', '4c17bac4-c48f-66e6-0000-000000000001', '\x20'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333330', '4c17bac4-c48f-66e6-0000-000000000001', '\xc902'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333331', '4c17bac4-c48f-66e6-0000-000000000001', '\xca02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333332', '4c17bac4-c48f-66e6-0000-000000000001', '\xcb02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333333', '4c17bac4-c48f-66e6-0000-000000000001', '\xcc02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333334', '4c17bac4-c48f-66e6-0000-000000000001', '\xcd02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333335', '4c17bac4-c48f-66e6-0000-000000000001', '\xce02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333336', '4c17bac4-c48f-66e6-0000-000000000001', '\xcf02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333337', '4c17bac4-c48f-66e6-0000-000000000001', '\xd002'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333338', '4c17bac4-c48f-66e6-0000-000000000001', '\xd102'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333339', '4c17bac4-c48f-66e6-0000-000000000001', '\xd202'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3334', '4c17bac4-c48f-66e6-0000-000000000001', '\x21'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333430', '4c17bac4-c48f-66e6-0000-000000000001', '\xd302'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333431', '4c17bac4-c48f-66e6-0000-000000000001', '\xd402'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333432', '4c17bac4-c48f-66e6-0000-000000000001', '\xd502'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333433', '4c17bac4-c48f-66e6-0000-000000000001', '\xd602'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333434', '4c17bac4-c48f-66e6-0000-000000000001', '\xd702'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333435', '4c17bac4-c48f-66e6-0000-000000000001', '\xd802'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333436', '4c17bac4-c48f-66e6-0000-000000000001', '\xd902'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333437', '4c17bac4-c48f-66e6-0000-000000000001', '\xda02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333438', '4c17bac4-c48f-66e6-0000-000000000001', '\xdb02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333439', '4c17bac4-c48f-66e6-0000-000000000001', '\xdc02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3335', '4c17bac4-c48f-66e6-0000-000000000001', '\x22'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333530', '4c17bac4-c48f-66e6-0000-000000000001', '\xdd02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333531', '4c17bac4-c48f-66e6-0000-000000000001', '\xde02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333532', '4c17bac4-c48f-66e6-0000-000000000001', '\xdf02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333533', '4c17bac4-c48f-66e6-0000-000000000001', '\xe002'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333534', '4c17bac4-c48f-66e6-0000-000000000001', '\xe102'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333535', '4c17bac4-c48f-66e6-0000-000000000001', '\xe202'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333536', '4c17bac4-c48f-66e6-0000-000000000001', '\xe302'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333537', '4c17bac4-c48f-66e6-0000-000000000001', '\xe402'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333538', '4c17bac4-c48f-66e6-0000-000000000001', '\xe502'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333539', '4c17bac4-c48f-66e6-0000-000000000001', '\xe602'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3336', '4c17bac4-c48f-66e6-0000-000000000001', '\x23'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333630', '4c17bac4-c48f-66e6-0000-000000000001', '\xe702'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333631', '4c17bac4-c48f-66e6-0000-000000000001', '\xe802'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333632', '4c17bac4-c48f-66e6-0000-000000000001', '\xe902'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333633', '4c17bac4-c48f-66e6-0000-000000000001', '\xea02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333634', '4c17bac4-c48f-66e6-0000-000000000001', '\xeb02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333635', '4c17bac4-c48f-66e6-0000-000000000001', '\xec02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333636', '4c17bac4-c48f-66e6-0000-000000000001', '\xed02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333637', '4c17bac4-c48f-66e6-0000-000000000001', '\xee02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333638', '4c17bac4-c48f-66e6-0000-000000000001', '\xef02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333639', '4c17bac4-c48f-66e6-0000-000000000001', '\xf002'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3337', '4c17bac4-c48f-66e6-0000-000000000001', '\x24'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333730', '4c17bac4-c48f-66e6-0000-000000000001', '\xf102'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333731', '4c17bac4-c48f-66e6-0000-000000000001', '\xf202'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333732', '4c17bac4-c48f-66e6-0000-000000000001', '\xf302'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333733', '4c17bac4-c48f-66e6-0000-000000000001', '\xf402'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333734', '4c17bac4-c48f-66e6-0000-000000000001', '\xf502'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333735', '4c17bac4-c48f-66e6-0000-000000000001', '\xf602'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333736', '4c17bac4-c48f-66e6-0000-000000000001', '\xf702'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333737', '4c17bac4-c48f-66e6-0000-000000000001', '\xf802'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333738', '4c17bac4-c48f-66e6-0000-000000000001', '\xf902'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333739', '4c17bac4-c48f-66e6-0000-000000000001', '\xfa02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3338', '4c17bac4-c48f-66e6-0000-000000000001', '\x25'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333830', '4c17bac4-c48f-66e6-0000-000000000001', '\xfb02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333831', '4c17bac4-c48f-66e6-0000-000000000001', '\xfc02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333832', '4c17bac4-c48f-66e6-0000-000000000001', '\xfd02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333833', '4c17bac4-c48f-66e6-0000-000000000001', '\xfe02');
INSERT INTO fenceflow.records VALUES
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333834', '4c17bac4-c48f-66e6-0000-000000000001', '\xff02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333835', '4c17bac4-c48f-66e6-0000-000000000001', '\x8003'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333836', '4c17bac4-c48f-66e6-0000-000000000001', '\x8103'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333837', '4c17bac4-c48f-66e6-0000-000000000001', '\x8203'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333838', '4c17bac4-c48f-66e6-0000-000000000001', '\x8303'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333839', '4c17bac4-c48f-66e6-0000-000000000001', '\x8403'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3339', '4c17bac4-c48f-66e6-0000-000000000001', '\x26'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333930', '4c17bac4-c48f-66e6-0000-000000000001', '\x8503'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333931', '4c17bac4-c48f-66e6-0000-000000000001', '\x8603'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333932', '4c17bac4-c48f-66e6-0000-000000000001', '\x8703'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333933', '4c17bac4-c48f-66e6-0000-000000000001', '\x8803'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333934', '4c17bac4-c48f-66e6-0000-000000000001', '\x8903'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333935', '4c17bac4-c48f-66e6-0000-000000000001', '\x8a03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333936', '4c17bac4-c48f-66e6-0000-000000000001', '\x8b03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333937', '4c17bac4-c48f-66e6-0000-000000000001', '\x8c03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333938', '4c17bac4-c48f-66e6-0000-000000000001', '\x8d03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e333939', '4c17bac4-c48f-66e6-0000-000000000001', '\x8e03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3430', '4c17bac4-c48f-66e6-0000-000000000001', '\x27'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343030', '4c17bac4-c48f-66e6-0000-000000000001', '\x8f03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343031', '4c17bac4-c48f-66e6-0000-000000000001', '\x9003'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343032', '4c17bac4-c48f-66e6-0000-000000000001', '\x9103'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343033', '4c17bac4-c48f-66e6-0000-000000000001', '\x9203'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343034', '4c17bac4-c48f-66e6-0000-000000000001', '\x9303'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343035', '4c17bac4-c48f-66e6-0000-000000000001', '\x9403'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343036', '4c17bac4-c48f-66e6-0000-000000000001', '\x9503'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343037', '4c17bac4-c48f-66e6-0000-000000000001', '\x9603'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343038', '4c17bac4-c48f-66e6-0000-000000000001', '\x9703'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343039', '4c17bac4-c48f-66e6-0000-000000000001', '\x9803'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3431', '4c17bac4-c48f-66e6-0000-000000000001', '\x28'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343130', '4c17bac4-c48f-66e6-0000-000000000001', '\x9903'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343131', '4c17bac4-c48f-66e6-0000-000000000001', '\x9a03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343132', '4c17bac4-c48f-66e6-0000-000000000001', '\x9b03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343133', '4c17bac4-c48f-66e6-0000-000000000001', '\x9c03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343134', '4c17bac4-c48f-66e6-0000-000000000001', '\x9d03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343135', '4c17bac4-c48f-66e6-0000-000000000001', '\x9e03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343136', '4c17bac4-c48f-66e6-0000-000000000001', '\x9f03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343137', '4c17bac4-c48f-66e6-0000-000000000001', '\xa003'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343138', '4c17bac4-c48f-66e6-0000-000000000001', '\xa103'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343139', '4c17bac4-c48f-66e6-0000-000000000001', '\xa203'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3432', '4c17bac4-c48f-66e6-0000-000000000001', '\x29'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343230', '4c17bac4-c48f-66e6-0000-000000000001', '\xa303'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343231', '4c17bac4-c48f-66e6-0000-000000000001', '\xa403'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343232', '4c17bac4-c48f-66e6-0000-000000000001', '\xa503'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343233', '4c17bac4-c48f-66e6-0000-000000000001', '\xa603'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343234', '4c17bac4-c48f-66e6-0000-000000000001', '\xa703'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343235', '4c17bac4-c48f-66e6-0000-000000000001', '\xa803'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343236', '4c17bac4-c48f-66e6-0000-000000000001', '\xa903'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343237', '4c17bac4-c48f-66e6-0000-000000000001', '\xaa03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343238', '4c17bac4-c48f-66e6-0000-000000000001', '\xab03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343239', '4c17bac4-c48f-66e6-0000-000000000001', '\xac03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3433', '4c17bac4-c48f-66e6-0000-000000000001', '\x2a'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343330', '4c17bac4-c48f-66e6-0000-000000000001', '\xad03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343331', '4c17bac4-c48f-66e6-0000-000000000001', '\xae03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343332', '4c17bac4-c48f-66e6-0000-000000000001', '\xaf03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343333', '4c17bac4-c48f-66e6-0000-000000000001', '\xb003'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343334', '4c17bac4-c48f-66e6-0000-000000000001', '\xb103'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343335', '4c17bac4-c48f-66e6-0000-000000000001', '\xb203'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343336', '4c17bac4-c48f-66e6-0000-000000000001', '\xb303'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343337', '4c17bac4-c48f-66e6-0000-000000000001', '\xb403'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343338', '4c17bac4-c48f-66e6-0000-000000000001', '\xb503'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343339', '4c17bac4-c48f-66e6-0000-000000000001', '\xb603'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3434', '4c17bac4-c48f-66e6-0000-000000000001', '\x2b'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343430', '4c17bac4-c48f-66e6-0000-000000000001', '\xb703'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343431', '4c17bac4-c48f-66e6-0000-000000000001', '\xb803'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343432', '4c17bac4-c48f-66e6-0000-000000000001', '\xb903'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343433', '4c17bac4-c48f-66e6-0000-000000000001', '\xba03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343434', '4c17bac4-c48f-66e6-0000-000000000001', '\xbb03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343435', '4c17bac4-c48f-66e6-0000-000000000001', '\xbc03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343436', '4c17bac4-c48f-66e6-0000-000000000001', '\xbd03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343437', '4c17bac4-c48f-66e6-0000-000000000001', '\xbe03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343438', '4c17bac4-c48f-66e6-0000-000000000001', '\xbf03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343439', '4c17bac4-c48f-66e6-0000-000000000001', '\xc003'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3435', '4c17bac4-c48f-66e6-0000-000000000001', '\x2c'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343530', '4c17bac4-c48f-66e6-0000-000000000001', '\xc103'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343531', '4c17bac4-c48f-66e6-0000-000000000001', '\xc203'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343532', '4c17bac4-c48f-66e6-0000-000000000001', '\xc303'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343533', '4c17bac4-c48f-66e6-0000-000000000001', '\xc403'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343534', '4c17bac4-c48f-66e6-0000-000000000001', '\xc503'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343535', '4c17bac4-c48f-66e6-0000-000000000001', '\xc603'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343536', '4c17bac4-c48f-66e6-0000-000000000001', '\xc703'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343537', '4c17bac4-c48f-66e6-0000-000000000001', '\xc803'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343538', '4c17bac4-c48f-66e6-0000-000000000001', '\xc903'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343539', '4c17bac4-c48f-66e6-0000-000000000001', '\xca03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3436', '4c17bac4-c48f-66e6-0000-000000000001', '\x2d'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343630', '4c17bac4-c48f-66e6-0000-000000000001', '\xcb03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343631', '4c17bac4-c48f-66e6-0000-000000000001', '\xcc03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343632', '4c17bac4-c48f-66e6-0000-000000000001', '\xcd03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343633', '4c17bac4-c48f-66e6-0000-000000000001', '\xce03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343634', '4c17bac4-c48f-66e6-0000-000000000001', '\xcf03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343635', '4c17bac4-c48f-66e6-0000-000000000001', '\xd003'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343636', '4c17bac4-c48f-66e6-0000-000000000001', '\xd103'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343637', '4c17bac4-c48f-66e6-0000-000000000001', '\xd203'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343638', '4c17bac4-c48f-66e6-0000-000000000001', '\xd303'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343639', '4c17bac4-c48f-66e6-0000-000000000001', '\xd403'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3437', '4c17bac4-c48f-66e6-0000-000000000001', '\x2e'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343730', '4c17bac4-c48f-66e6-0000-000000000001', '\xd503'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343731', '4c17bac4-c48f-66e6-0000-000000000001', '\xd603'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343732', '4c17bac4-c48f-66e6-0000-000000000001', '\xd703'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343733', '4c17bac4-c48f-66e6-0000-000000000001', '\xd803'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343734', '4c17bac4-c48f-66e6-0000-000000000001', '\xd903'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343735', '4c17bac4-c48f-66e6-0000-000000000001', '\xda03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343736', '4c17bac4-c48f-66e6-0000-000000000001', '\xdb03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343737', '4c17bac4-c48f-66e6-0000-000000000001', '\xdc03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343738', '4c17bac4-c48f-66e6-0000-000000000001', '\xdd03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343739', '4c17bac4-c48f-66e6-0000-000000000001', '\xde03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3438', '4c17bac4-c48f-66e6-0000-000000000001', '\x2f'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343830', '4c17bac4-c48f-66e6-0000-000000000001', '\xdf03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343831', '4c17bac4-c48f-66e6-0000-000000000001', '\xe003'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343832', '4c17bac4-c48f-66e6-0000-000000000001', '\xe103'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343833', '4c17bac4-c48f-66e6-0000-000000000001', '\xe203'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343834', '4c17bac4-c48f-66e6-0000-000000000001', '\xe303'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343835', '4c17bac4-c48f-66e6-0000-000000000001', '\xe403'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343836', '4c17bac4-c48f-66e6-0000-000000000001', '\xe503'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343837', '4c17bac4-c48f-66e6-0000-000000000001', '\xe603'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343838', '4c17bac4-c48f-66e6-0000-000000000001', '\xe703'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343839', '4c17bac4-c48f-66e6-0000-000000000001', '\xe803'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3439', '4c17bac4-c48f-66e6-0000-000000000001', '\x30'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343930', '4c17bac4-c48f-66e6-0000-000000000001', '\xe903'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343931', '4c17bac4-c48f-66e6-0000-000000000001', '\xea03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343932', '4c17bac4-c48f-66e6-0000-000000000001', '\xeb03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343933', '4c17bac4-c48f-66e6-0000-000000000001', '\xec03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343934', '4c17bac4-c48f-66e6-0000-000000000001', '\xed03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343935', '4c17bac4-c48f-66e6-0000-000000000001', '\xee03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343936', '4c17bac4-c48f-66e6-0000-000000000001', '\xef03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343937', '4c17bac4-c48f-66e6-0000-000000000001', '\xf003'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343938', '4c17bac4-c48f-66e6-0000-000000000001', '\xf103'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e343939', '4c17bac4-c48f-66e6-0000-000000000001', '\xf203'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3530', '4c17bac4-c48f-66e6-0000-000000000001', '\x31'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3531', '4c17bac4-c48f-66e6-0000-000000000001', '\x32'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3532', '4c17bac4-c48f-66e6-0000-000000000001', '\x33'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3533', '4c17bac4-c48f-66e6-0000-000000000001', '\x34'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3534', '4c17bac4-c48f-66e6-0000-000000000001', '\x35'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3535', '4c17bac4-c48f-66e6-0000-000000000001', '\x36'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3536', '4c17bac4-c48f-66e6-0000-000000000001', '\x37'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3537', '4c17bac4-c48f-66e6-0000-000000000001', '\x38'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3538', '4c17bac4-c48f-66e6-0000-000000000001', '\x39'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3539', '4c17bac4-c48f-66e6-0000-000000000001', '\x3a'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3630', '4c17bac4-c48f-66e6-0000-000000000001', '\x3b'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3631', '4c17bac4-c48f-66e6-0000-000000000001', '\x3c'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3632', '4c17bac4-c48f-66e6-0000-000000000001', '\x3d'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3633', '4c17bac4-c48f-66e6-0000-000000000001', '\x3e'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3634', '4c17bac4-c48f-66e6-0000-000000000001', '\x3f'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3635', '4c17bac4-c48f-66e6-0000-000000000001', '\x40'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3636', '4c17bac4-c48f-66e6-0000-000000000001', '\x41'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3637', '4c17bac4-c48f-66e6-0000-000000000001', '\x42'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3638', '4c17bac4-c48f-66e6-0000-000000000001', '\x43'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3639', '4c17bac4-c48f-66e6-0000-000000000001', '\x44'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3730', '4c17bac4-c48f-66e6-0000-000000000001', '\x45'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3731', '4c17bac4-c48f-66e6-0000-000000000001', '\x46'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3732', '4c17bac4-c48f-66e6-0000-000000000001', '\x47'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3733', '4c17bac4-c48f-66e6-0000-000000000001', '\x48'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3734', '4c17bac4-c48f-66e6-0000-000000000001', '\x49'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3735', '4c17bac4-c48f-66e6-0000-000000000001', '\x4a'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3736', '4c17bac4-c48f-66e6-0000-000000000001', '\x4b'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3737', '4c17bac4-c48f-66e6-0000-000000000001', '\x4c'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3738', '4c17bac4-c48f-66e6-0000-000000000001', '\x4d'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3739', '4c17bac4-c48f-66e6-0000-000000000001', '\x4e'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3830', '4c17bac4-c48f-66e6-0000-000000000001', '\x4f'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3831', '4c17bac4-c48f-66e6-0000-000000000001', '\x50'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3832', '4c17bac4-c48f-66e6-0000-000000000001', '\x51'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3833', '4c17bac4-c48f-66e6-0000-000000000001', '\x52'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3834', '4c17bac4-c48f-66e6-0000-000000000001', '\x53'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3835', '4c17bac4-c48f-66e6-0000-000000000001', '\x54'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3836', '4c17bac4-c48f-66e6-0000-000000000001', '\x55'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3837', '4c17bac4-c48f-66e6-0000-000000000001', '\x56'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3838', '4c17bac4-c48f-66e6-0000-000000000001', '\x57'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3839', '4c17bac4-c48f-66e6-0000-000000000001', '\x58'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3930', '4c17bac4-c48f-66e6-0000-000000000001', '\x59'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3931', '4c17bac4-c48f-66e6-0000-000000000001', '\x5a'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3932', '4c17bac4-c48f-66e6-0000-000000000001', '\x5b'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3933', '4c17bac4-c48f-66e6-0000-000000000001', '\x5c'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3934', '4c17bac4-c48f-66e6-0000-000000000001', '\x5d'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3935', '4c17bac4-c48f-66e6-0000-000000000001', '\x5e'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3936', '4c17bac4-c48f-66e6-0000-000000000001', '\x5f'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3937', '4c17bac4-c48f-66e6-0000-000000000001', '\x60'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3938', '4c17bac4-c48f-66e6-0000-000000000001', '\x61'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e3939', '4c17bac4-c48f-66e6-0000-000000000001', '\x62'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a871000001f300000001', '4c17bac4-c48f-66e6-0000-000000000001', '\x646465666768696a6b6c6d6e6f707172737475767778797a7b7c7d7e7f80018101820183018401850186018701880189018a018b018c018d018e018f0190019101920193019401950196019701980199019a019b019c019d019e019f01a001a101a201a301a401a501a601a701a801a901aa01ab01ac01ad01ae01af01b001b101b201b301b401b501b601b701b801b901ba01bb01bc01bd01be01bf01c001c101c201c301c401c501c601c701'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a871000001f300000002', '4c17bac4-c48f-66e6-0000-000000000001', '\x64c801c901ca01cb01cc01cd01ce01cf01d001d101d201d301d401d501d601d701d801d901da01db01dc01dd01de01df01e001e101e201e301e401e501e601e701e801e901ea01eb01ec01ed01ee01ef01f001f101f201f301f401f501f601f701f801f901fa01fb01fc01fd01fe01ff0180028102820283028402850286028702880289028a028b028c028d028e028f0290029102920293029402950296029702980299029a029b029c029d029e029f02a002a102a202a302a402a502a602a702a802a902aa02ab02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a871000001f300000003', '4c17bac4-c48f-66e6-0000-000000000001', '\x64ac02ad02ae02af02b002b102b202b302b402b502b602b702b802b902ba02bb02bc02bd02be02bf02c002c102c202c302c402c502c602c702c802c902ca02cb02cc02cd02ce02cf02d002d102d202d302d402d502d602d702d802d902da02db02dc02dd02de02df02e002e102e202e302e402e502e602e702e802e902ea02eb02ec02ed02ee02ef02f002f102f202f302f402f502f602f702f802f902fa02fb02fc02fd02fe02ff0280038103820383038403850386038703880389038a038b038c038d038e038f03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a871000001f300000004', '4c17bac4-c48f-66e6-0000-000000000001', '\x6390039103920393039403950396039703980399039a039b039c039d039e039f03a003a103a203a303a403a503a603a703a803a903aa03ab03ac03ad03ae03af03b003b103b203b303b403b503b603b703b803b903ba03bb03bc03bd03be03bf03c003c103c203c303c403c503c603c703c803c903ca03cb03cc03cd03ce03cf03d003d103d203d303d403d503d603d703d803d903da03db03dc03dd03de03df03e003e103e203e303e403e503e603e703e803e903ea03eb03ec03ed03ee03ef03f003f103f203'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a87200000000', '4c17bac4-c48f-66e6-0000-000000000001', '\xf40301b8dac5b42877b5856c19cd9d0410170131016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19ce76e236ae0132016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19cee721f85b0133016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19cf115eb9810134016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19cf7e5c2bdf0135016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19cfb3f8ef0b0136016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19d078c2b1840137016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19d169d41db20138016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19d213b79bec0139016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19d2a8fe8bca023130016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19d3016d8b05023131016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19d3669c2353023132016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19d45234a863023133016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19d54a707bc9023134016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19d595f08ab0023135016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19d6044aa66d023136016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19d6c1cdc048023137016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19d7069eff75023138016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19d7b1174b3f023139016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19d894f98141023230016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19d8d1181208023231016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19d94fe687dc023232016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19da184fcc33023233016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19da81be738e023234016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19db38481c8a023235016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19dbecc3fc19023236016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19dc211f7ae7023237016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19dc478ba564023238016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19dcc7c76802023239016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19dd7e868d51023330016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19dd8eea08bc023331016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19dda3be6123023332016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19de5cf2be55023333016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19ded184c684023334016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19df0852777e023335016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19dfaf047149023336016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e0729cdcf6023337016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e0dc78f187023338016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e192c32db1023339016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e2206f4509023430016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e237aae866023431016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e25d250a54023432016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e266e7657c023433016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e2c90c11ae023434016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e3c143eb92023435016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e3fa6f2ede023436016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e42e69350d023437016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e497938be4023438016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e585071d1b023439016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e5d23b1b8c023530016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e6aa3d5cb1023531016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e6da9db666023532016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e740a77388023533016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e7f92a8201023534016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e8244e2678023535016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e86c068ee7023536016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e8ae9bd775023537016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e91a92c262023538016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e91b5346e0023539016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19e956ab5ba7023630016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19ea297a1292023631016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19eb005b670a023632016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19eb2a4bd47c023633016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19eb61a63161023634016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19ebdac92e11023635016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19ebf9f75cac023636016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19ecf772021f023637016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19edc5716030023638016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19ee4c506bb1023639016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19ee7baf3ed3023730016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19eeae7b2c9d023731016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19eface1a30b023732016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f0940ec67e023733016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f0a7f8a8c7023734016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f1709830d6023735016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f1f299499e023736016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f23611e928023737016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f2611f0ee4023738016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f28e0397a5023739016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f30089e0ec023830016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f3aa26c7d0023831016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f45e3017a9023832016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f512c447d1023833016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f5f15c05a7023834016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f5fcc95f56023835016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f6b7455220023836016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f6d1cb319d023837016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f775ed2299023838016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f7ee50230f023839016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f8e667880d023930016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f9804e566c023931016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f99da16fbd023932016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19f9f985a9f5023933016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19fabb7001c7023934016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19fb3e547216023935016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19fb829990e1023936016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19fc1e50a6e2023937016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19fc42d6680d023938016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19fcb50cdb6a023939016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19fd801cd2db03313030016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19fd8eddf44d03313031016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19fe36b246b903313032016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19ff020caf1003313033016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c19fff7eba83603313034016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a00baf9d14903313035016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a01b053d56b03313036016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a02874accb403313037016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a02f32953e803313038016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a0346ec01d503313039016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a03d14d735c03313130016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a04627759f303313131016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a050ae7ba3103313132016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a05f8072ae103313133016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a06ae4cdfae03313134016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a077186140103313135016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a07f5d1371303313136016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a0882aeffed03313137016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a09190b03dc03313138016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a09e832160903313139016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a0a3f468fc503313230016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a0aa5b85c5203313231016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a0b8a9693f803313232016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a0bff5ffe7603313233016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a0c823d0d8803313234016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a0cb5690c9303313235016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a0d55ad576b03313236016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a0d719255f503313237016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a0d83ca734503313238016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a0e53e1f09903313239016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a0f40b7322b03313330016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a0f9e044e6603313331016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1018471d4e03313332016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a104ed38afa03313333016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a10a10ec1ac03313334016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a11645e7d4303313335016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a124821ccd603313336016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1253d3be1903313337016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a126ef8badd03313338016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1342f1f79803313339016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a13bfdd267203313430016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1402b0e0b803313431016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a143091c5a403313432016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a14fb8a4d3c03313433016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1569b25fb303313434016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1609f5c5da03313435016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a16ea35de4303313436016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a176577e58903313437016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1767dd50ff03313438016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a17917f431e03313439016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a17e312b5d203313530016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a18ad48403503313531016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a19a97d47b603313532016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1a208abaa303313533016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1a4a130feb03313534016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1a508bafcd03313535016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1a9e9c476403313536016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1b8dcbe19403313537016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1c58bcf7e403313538016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1d04736ecf03313539016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1d0a17314903313630016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1d571ffb6f03313631016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1d9819a91303313632016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1e2823bd4503313633016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1f0aeab76803313634016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a1f6a620ac303313635016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a20686f52aa03313636016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a20c842b10b03313637016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a21c576054a03313638016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a21e8d11ab803313639016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a22c1325e3003313730016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a23922d290603313731016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a23fce0ca4603313732016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a2433350a2e03313733016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a243dd339f903313734016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a244867481003313735016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a251b93c7fa03313736016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a254102bd1303313737016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a25c1f6687803313738016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a263a4eaeee03313739016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a26885130e003313830016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a270a74e7b103313831016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a27bfe878fe03313832016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a27e8884f8003313833016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a28536ba7b403313834016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a28cdbb0db003313835016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a296e1c13fc03313836016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a2a37edfcf903313837016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a2b1249326203313838016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a2ba380839e03313839016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a2c811a3f1703313930016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a2d2b3190aa03313931016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a2d9e65dcbc03313932016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a2e21d659cf03313933016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a2e2779588603313934016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a2ed153ffe803313935016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a2fd07f155e03313936016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a30c91a3bb603313937016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a30d261e35b03313938016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a3104c8556603313939016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a3139b6983a03323030016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a31d25446a503323031016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a328e6ec43f03323032016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a32d080129c03323033016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a3322e5ae7703323034016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a33b0aebfa803323035016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a348bf2dd1003323036016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a34d5adcfdb03323037016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a35995699bd03323038016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a36556ff54b03323039016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a36cca5f0c003323130016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a375956118303323131016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a381a4061f903323132016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a390f82398e03323133016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a39928547d303323134016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a3a2dc8436803323135016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a3ae9d944d703323136016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a3b978bc6c503323137016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a3c82d3e30803323138016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a3cddac74b103323139016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a3d806976e103323230016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a3dfa4107c003323231016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a3e16afe45e03323232016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a3e1944cbc003323233016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a3e5c18c97b03323234016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a3eb49bcc5103323235016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a3f97b261d603323236016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a408e8ff1e603323237016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a409c48314b03323238016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a4158687afb03323239016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a4221f22d9803323330016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a4249bb644703323331016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a42661bdc9c03323332016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a426d158f7e03323333016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a434f81b5da03323334016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a43ac1b31a603323335016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a4456bee01203323336016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a45526e55c503323337016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a459be2866a03323338016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a46882d351a03323339016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a477f217ca503323430016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a479f35063a03323431016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a47ba666af403323432016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a47d139b0b003323433016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a485e66855703323434016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a495dc6981e03323435016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a4a316fce8d03323436016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a4a33f3140103323437016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a4a8f3cdd7603323438016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a4b603b89c003323439016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a4c44fc5e0103323530016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a4cfc54b20303323531016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a4d762692cb03323532016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a4e761f8a5c03323533016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a4ea604fc6703323534016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a4fa1d5edf603323535016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a5003460cb303323536016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a50ae4b39d403323537016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a513d7dee4703323538016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a523339316e03323539016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a531608a81803323630016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a538f0869e203323631016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a546bb21f4d03323632016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a54c9cf14ae03323633016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a556f6cf2d303323634016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a55bffeb38303323635016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a565ab3bb8303323636016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a565ffbe5c103323637016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a5737f60b9103323638016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a57e416130a03323639016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a5885a0f3e903323730016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a59825a926903323731016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a5a3b259eb103323732016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a5a54e93bc503323733016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a5b1628d27703323734016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a5b275b952403323735016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a5bf21a653603323736016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a5caa27169303323737016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a5d0ecf4a5003323738016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a5d66d9b9f703323739016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a5e4b6dbce603323830016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a5f3274392e03323831016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a5f3b2c987203323832016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a5fde44e3b903323833016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a604761b0d403323834016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a607e2480cc03323835016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a6140d6a00603323836016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a6184b2fc0503323837016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a623aa51c3603323838016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a6254d66c7403323839016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a62e79b25bf03323930016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a6379dd16e703323931016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a63dd083ff903323932016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a649f8e470603323933016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a64d8bbf5a103323934016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a65ceb59a9a03323935016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a66bc2e092603323936016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a673053dd1803323937016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a67b464d89803323938016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a67fe67571203323939016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a681c42ef7a03333030016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a690c92ad6403333031016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a692648168003333032016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a694d38121c03333033016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a69d108040a03333034016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a69e344000a03333035016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a6a781c6c9c03333036016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a6b5049daf803333037016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a6b97c0595803333038016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a6c5bf2852d03333039016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a6d025f174103333130016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a6db370381c03333131016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a6e4bf49ec403333132016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a6ea00151ca03333133016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a6f2483147703333134016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a701d6898ab03333135016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a70fde14f9603333136016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a7132d507dd03333137016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a720ecd5d1303333138016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a730dd7d54003333139016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a73a6a8d00c03333230016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a742de9ed6f03333231016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a74f2e57e7603333232016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a74f99cb3ec03333233016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a750b2a64a303333234016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a75692e621e03333235016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a75d62d7d8403333236016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a76aafbc2fc03333237016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a776f7b700b03333238016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a77eb45001103333239016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a7810089f7d03333330016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a7869a71bc603333331016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a7944728a4503333332016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a7a0bc0d63803333333016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a7a5f1a837b03333334016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a7b18fcec4703333335016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a7b34239f9a03333336016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a7c08aa59f703333337016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a7d06dcd23103333338016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a7d74978bfc03333339016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a7d7bb86eee03333430016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a7dd97046c703333431016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a7e28af4f3103333432016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a7ec0b812fd03333433016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a7ecdd1421a03333434016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a7fae55256403333435016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a80819a28b103333436016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a8118f0908b03333437016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a8218e90c5003333438016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a8241d498ac03333439016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a830cebf7c903333530016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a838aa1c6c303333531016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a83bcb7263203333532016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a842ea3f59403333533016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a84c7144c4003333534016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a8572e483a303333535016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a85ad0a826e03333536016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a86106caf9a03333537016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a8637746b9e03333538016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a8705e5339003333539016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a87be8af68f03333630016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a888ef3e1ba03333631016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a88ee3356e603333632016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a89dea1383e03333633016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a89ec02e86403333634016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a8a9640c44d03333635016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a8b71d27e1003333636016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a8b9b06e50703333637016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a8c0f585bb803333638016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a8c8ce8a65403333639016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a8d3288e18103333730016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a8d748a56cd03333731016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a8dd3ca508903333732016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a8e878b364103333733016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a8eebae4f5603333734016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a8f9eb1bbdf03333735016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a9027c4b9c703333736016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a911a0e1c3c03333737016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a916beb4a6d03333738016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a91780f8c2803333739016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a9213880efb03333830016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a92d3680e2f03333831016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a93cf32747e03333832016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a946ec069c203333833016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a950379a99303333834016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a956032bd3f03333835016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a95b8f0cdcb03333836016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a95bfe5c24b03333837016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a9631607e0e03333838016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a967e1b552503333839016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a972865e95503333930016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a97a5e713f603333931016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a98a3e9549d03333932016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a990387793803333933016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a992639869603333934016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a99c0983f9d03333935016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a99e17814b203333936016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a9a0dfcdb1c03333937016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a9a939ed6f803333938016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a9ade174b6d03333939016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a9b316f886303343030016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a9bd348c72e03343031016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a9bd8cf667b03343032016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a9cc30a161e03343033016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a9d7c943fb303343034016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a9e7b9574b103343035016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a9ef6a80e6f03343036016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1a9fdca0f1ca03343037016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa07de6171f03343038016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa1465feb4803343039016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa178948bce03343130016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa1af5cfa4003343131016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa1b7c7bcb103343132016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa2a286865703343133016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa31daf6ca903343134016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa3ee6383a103343135016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa4c18242ef03343136016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa4e5cac3d103343137016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa54422acbb03343138016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa5c32e9f1d03343139016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa604f9908803343230016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa6511cd10603343231016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa6dec6a49203343232016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa773601c5103343233016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa7e22226cd03343234016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa8056262d503343235016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa836d206e403343236016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa8e402bdee03343237016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aa9c6bc3d2703343238016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aaaa29efd6803343239016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aaac92be0ff03343330016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aab9462302903343331016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aabbcb8c9c403343332016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aabe5b0a81403343333016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aaca535896603343334016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aad238d886903343335016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aae1cf20eaf03343336016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aaf1c291ac203343337016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aaf57e778be03343338016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aaff9ab9c4703343339016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab0cef1a52703343430016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab186460b7903343431016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab1d9bcef3d03343432016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab220f1c98203343433016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab24eabc93203343434016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab2f73eb94003343435016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab37aaf092603343436016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab4184bac5303343437016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab450fe89dc03343438016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab51675e18803343439016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab56f8dd6a603343530016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab6301375a703343531016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab63bf37e0703343532016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab7255ce19203343533016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab7342be24803343534016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab81b12a83203343535016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab85d1639ac03343536016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab86cc2853903343537016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab94bd5c2e703343538016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab9c589ae7803343539016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ab9f75cd6c803343630016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1abacfefe62d03343631016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1abb685b6def03343632016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1abbb09ab0e003343633016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1abbc1f59bc503343634016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1abc288b974603343635016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1abccd25b3c403343636016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1abd32efd38103343637016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1abe3033adfa03343638016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1abe755ca24d03343639016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1abebf29db3903343730016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1abf908d5abb03343731016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac00c4e32bb03343732016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac00c9dca2903343733016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac0af30221103343734016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac11b8c248c03343735016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac17a32bbdc03343736016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac26a64705803343737016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac2ddf4e67303343738016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac3ade7906303343739016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac44ca9938503343830016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac4e575b17e03343831016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac53fbeefc803343832016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac5e1f2c54c03343833016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac5f9c7fe8003343834016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac601165c1403343835016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac666f0e43703343836016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac6eb2b6fbb03343837016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac70d46df0903343838016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac739bb4d8503343839016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac7a41ca45b03343930016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac83ac367b103343931016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac8589621b703343932016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac87463d4ae03343933016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac8aa96be4e03343934016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac8cb0a635b03343935016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1ac9c9739a1e03343936016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1aca0a97e6b503343937016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1acab0aa30c203343938016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1acb7f48c9fa03343939016a00000000000000000000000000000000000000000000000001b8dac5b42877b5856c1acb9a0cf2590130016a010000000000000000000000000000000000000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86d000001f4', '4c17bac4-c48f-66e6-0000-000000000002', '\x01b8dac5b42877b5856c1acbf299cb6df40303353030016a0103616c6c00f30364000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f60616263000000000000000000'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a86e353030', '4c17bac4-c48f-66e6-0000-000000000002', '\xf403'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a870000001f400000001', '4c17bac4-c48f-66e6-0000-000000000002', '\x646465666768696a6b6c6d6e6f707172737475767778797a7b7c7d7e7f80018101820183018401850186018701880189018a018b018c018d018e018f0190019101920193019401950196019701980199019a019b019c019d019e019f01a001a101a201a301a401a501a601a701a801a901aa01ab01ac01ad01ae01af01b001b101b201b301b401b501b601b701b801b901ba01bb01bc01bd01be01bf01c001c101c201c301c401c501c601c701'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a870000001f400000002', '4c17bac4-c48f-66e6-0000-000000000002', '\x64c801c901ca01cb01cc01cd01ce01cf01d001d101d201d301d401d501d601d701d801d901da01db01dc01dd01de01df01e001e101e201e301e401e501e601e701e801e901ea01eb01ec01ed01ee01ef01f001f101f201f301f401f501f601f701f801f901fa01fb01fc01fd01fe01ff0180028102820283028402850286028702880289028a028b028c028d028e028f0290029102920293029402950296029702980299029a029b029c029d029e029f02a002a102a202a302a402a502a602a702a802a902aa02ab02'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a870000001f400000003', '4c17bac4-c48f-66e6-0000-000000000002', '\x64ac02ad02ae02af02b002b102b202b302b402b502b602b702b802b902ba02bb02bc02bd02be02bf02c002c102c202c302c402c502c602c702c802c902ca02cb02cc02cd02ce02cf02d002d102d202d302d402d502d602d702d802d902da02db02dc02dd02de02df02e002e102e202e302e402e502e602e702e802e902ea02eb02ec02ed02ee02ef02f002f102f202f302f402f502f602f702f802f902fa02fb02fc02fd02fe02ff0280038103820383038403850386038703880389038a038b038c038d038e038f03'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a870000001f400000004', '4c17bac4-c48f-66e6-0000-000000000002', '\x6390039103920393039403950396039703980399039a039b039c039d039e039f03a003a103a203a303a403a503a603a703a803a903aa03ab03ac03ad03ae03af03b003b103b203b303b403b503b603b703b803b903ba03bb03bc03bd03be03bf03c003c103c203c303c403c503c603c703c803c903ca03cb03cc03cd03ce03cf03d003d103d203d303d403d503d603d703d803d903da03db03dc03dd03de03df03e003e103e203e303e403e503e603e703e803e903ea03eb03ec03ed03ee03ef03f003f103f203'),
	('\x3894d6d67801b8dac5b42877b5856c19cd6fcba7a872000001f4', '4c17bac4-c48f-66e6-0000-000000000002', '\x0101b8dac5b42877b5856c1acbf299cb6d03353030016a000000000000000000000000000000000000000000000000'),
	('\x3894d6d646fe47253a4bd7884a7a93e63290345857', '4c17bac4-c48f-66e6-0000-000000000003', '\x01b8dac5b42877b5856c19cd6fcba7a8000000f50300d0d0adac9b6e000000000000000000000000000000000000000000000000000100f5030000000000'),
	('\x3894d6d64e0701b8dac5b42877b5856c19cd6fcba7a84c17bac4c48f66e60000000000000003', '4c17bac4-c48f-66e6-0000-000000000003', '\x04');


--
-- Name: feed_entries_serial_seq; Type: SEQUENCE SET; Schema: fenceflow; Owner: -
--

SELECT pg_catalog.setval('fenceflow.feed_entries_serial_seq', 99, true);


--
-- Name: feed_serial_seq; Type: SEQUENCE SET; Schema: fenceflow; Owner: -
--

SELECT pg_catalog.setval('fenceflow.feed_serial_seq', 1, false);


--
-- Name: namespaces_number_seq; Type: SEQUENCE SET; Schema: fenceflow; Owner: -
--

SELECT pg_catalog.setval('fenceflow.namespaces_number_seq', 949278426, true);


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
-- Name: feed_entries feed_entries_pkey; Type: CONSTRAINT; Schema: fenceflow; Owner: -
--

ALTER TABLE ONLY fenceflow.feed_entries
    ADD CONSTRAINT feed_entries_pkey PRIMARY KEY (namespace, "position", era, serial);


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


