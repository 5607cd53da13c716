-- Reads by key. `item` counts the caller's list from 1. A STABLE function reads one snapshot.
--
-- Here and elsewhere, LIMIT or OFFSET in a lateral subquery leaves the planner one plan, a probe of
-- the index for each item, whatever its statistics say.

-- Records follow the executions in the list, with their values as `body`.
CREATE OR REPLACE FUNCTION fenceflow.load(space integer, ids uuid[], blobs boolean, keys bytea[])
RETURNS SETOF fenceflow.stored LANGUAGE plpgsql STABLE AS $$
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

CREATE OR REPLACE FUNCTION fenceflow.scan(lows bytea[], highs bytea[], limits bigint[])
RETURNS TABLE (item bigint, key bytea, stamp uuid, value bytea) LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN QUERY
    SELECT u.item, r.key, r.stamp, r.value
    FROM unnest(lows, highs, limits) WITH ORDINALITY u (low, high, most, item), LATERAL (
        SELECT * FROM fenceflow.records r WHERE r.key >= u.low AND r.key < u.high
        ORDER BY r.key LIMIT u.most
    ) r;
END $$;

CREATE OR REPLACE FUNCTION fenceflow.ids(space integer, beyond uuid, most bigint, falling boolean)
RETURNS SETOF uuid LANGUAGE plpgsql STABLE AS $$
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

-- For each range, its events, and a row without a body whose `sequence` is the history's total.
CREATE OR REPLACE FUNCTION fenceflow.histories(space integer, ids uuid[], afters bigint[], limits bigint[])
RETURNS TABLE (item bigint, sequence bigint, body bytea) LANGUAGE plpgsql STABLE AS $$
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
