-- Serials are drawn in one order and committed in another, so a cursor on them would skip entries.
-- Positions are given only to entries that are visible, by one reader at a time.
--
-- `feed` has the entries of format 1, which all come before those in `feed_entries`.

-- Records that the namespace has come to this server. Commits count the same era before and after,
-- so none has to wait for that.
CREATE OR REPLACE FUNCTION fenceflow.begin_era(space integer, next_era integer)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE fenceflow.namespaces SET era = next_era, era_started_at = DEFAULT, era_database = DEFAULT
    WHERE number = (
        SELECT number FROM fenceflow.namespaces WHERE number = space AND era < next_era
        FOR NO KEY UPDATE SKIP LOCKED);
END $$;

-- Numbers a bounded batch, and says whether that was all.
CREATE OR REPLACE FUNCTION fenceflow.number_feed(space integer) RETURNS boolean LANGUAGE plpgsql AS $$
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

-- A row with the bounds, then a row for each entry.
CREATE OR REPLACE FUNCTION fenceflow.read_feed(space integer, after bigint, most bigint)
RETURNS TABLE (number bigint, entry bytea, trimmed bigint) LANGUAGE plpgsql STABLE AS $$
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

-- Removes a bounded batch, and says whether that was all.
CREATE OR REPLACE FUNCTION fenceflow.trim_feed(space integer, through bigint) RETURNS boolean LANGUAGE plpgsql AS $$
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
