-- Lines: their floors, their order, and holds on them. A `line` here begins with its namespace's
-- number, and its places lie between the line with a byte 0 and the line with a byte 1. A place is 29
-- bytes longer than its line; any other was damaged by hand, and is passed over.

-- Replaces a line's floors with one at its first execution, or with none if it is empty. One
-- statement reads both tables, so a commit that it cannot see keeps its own floor.
CREATE OR REPLACE FUNCTION fenceflow.raise_floor(of_line bytea) RETURNS void LANGUAGE plpgsql AS $$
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

CREATE OR REPLACE FUNCTION fenceflow.heads(prefixes bytea[]) RETURNS SETOF bytea LANGUAGE plpgsql AS $$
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

-- The places of each line with `low <= place < high`.
CREATE OR REPLACE FUNCTION fenceflow.positions(
    lines bytea[], lows bytea[], highs bytea[], limits bigint[], falling boolean[]
) RETURNS TABLE (item bigint, place bytea) LANGUAGE plpgsql STABLE AS $$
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

CREATE OR REPLACE FUNCTION fenceflow.lengths(lines bytea[], cap bigint)
RETURNS SETOF bigint LANGUAGE plpgsql STABLE AS $$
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

-- Holds the first free executions of some lines. `held` reads them in a transaction of its own, so
-- that a taker who is slow to read its rows keeps no lock.
CREATE OR REPLACE FUNCTION fenceflow.hold(
    space integer, hold_id bytea, lines bytea[], most bigint, max_bytes bigint, millis bigint
) RETURNS void LANGUAGE plpgsql AS $$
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

CREATE OR REPLACE FUNCTION fenceflow.held(hold_id bytea)
RETURNS SETOF fenceflow.stored LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN QUERY
    SELECT NULL::bigint, e.stamp, e.state, e.lane, e.kind, e.priority, e.attempt, e.epoch, e.worker,
        e.created_at, e.due_at, e.updated_at, e.body, e.payload, NULL::bytea, e.place, e.address
    FROM fenceflow.holds h, LATERAL (
        SELECT *, ctid AS address FROM fenceflow.executions WHERE ctid = ANY (h.found) OFFSET 0
    ) e
    WHERE h.id = hold_id AND e.place BETWEEN h.first AND h.last;
END $$;

CREATE OR REPLACE FUNCTION fenceflow.release(hold_ids bytea[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM fenceflow.holds WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM fenceflow.holds WHERE id = ANY (hold_ids) FOR UPDATE SKIP LOCKED));
END $$;
