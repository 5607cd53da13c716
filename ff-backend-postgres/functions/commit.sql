-- Applies a change. The arrays of one group run in step, and a null array stands for all nulls.
--
-- `memo` is the key under which the commit is remembered, or null inside an application's
-- transaction. `numbers` holds the failed items for `stale` and `busy`, the version for `format`,
-- and the id of an application's transaction for `applied`. `addresses` says where the updated rows now lie.
--
-- Advisory locks are (1717960704, 0) for the schema, (1717960705, namespace) for the seal,
-- (1717960706, namespace) for takers, and (1717960707, 0) for replacing the functions.
CREATE OR REPLACE FUNCTION fenceflow.commit(
    format_version integer, space integer, store_id uuid, commit_id uuid, memo bytea,
    through_seal boolean, tidy boolean, entry bytea, hold_ids bytea[],
    -- For each execution, a guess at where its row lies.
    guesses tid[],
    -- Executions. Neighbours mostly have equal columns, so each names one of a list of shapes.
    ids uuid[], actions "char"[], runs integer[], guards uuid[], places bytea[], shapes integer[],
    bodies bytea[], payloads bytea[], results bytea[],
    events_1 bytea[], events_2 bytea[], events_3 bytea[], events_4 bytea[],
    -- Shapes.
    states text[], lanes text[], kinds text[], priorities integer[], attempts integer[],
    epochs bigint[], workers text[], created timestamptz[], due timestamptz[], updated timestamptz[],
    -- Events that do not stay in their execution's row.
    event_ids uuid[], event_sequences bigint[], event_bodies bytea[],
    -- The lowest new place in each line.
    floor_lines bytea[], floor_places bytea[],
    -- Records.
    keys bytea[], key_actions "char"[], key_runs integer[], key_guards uuid[], key_values bytea[],
    OUT outcome text, OUT numbers bigint[], OUT addresses tid[]
) LANGUAGE plpgsql AS $$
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

-- Keeps the small tables small. A few commits in a hundred call it.
CREATE OR REPLACE FUNCTION fenceflow.tidy(space integer, lines bytea[]) RETURNS void LANGUAGE plpgsql AS $$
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
