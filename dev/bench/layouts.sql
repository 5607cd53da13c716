-- Times the server's part of `drain` on three layouts of PostgreSQL's lines: 50 takes of 1,000 jobs, each followed by
-- two transitions. It makes and drops the schema `proto`.
--
--   psql URL -v layout=row|narrow|pages -f dev/bench/layouts.sql
--
--   row     the place is an indexed column of the execution's row, as in the stored format
--   narrow  places are in a table of their own, so that the row's updates touch no index
--   pages   the same, with 25 places in a row
\set QUIET on
SET client_min_messages = warning;
SET jit = off;
SET enable_hashjoin = off;
SET enable_mergejoin = off;
SET enable_seqscan = off;
SET enable_bitmapscan = off;
CREATE SCHEMA proto;
SET search_path = proto;

CREATE FUNCTION place(class text, i integer) RETURNS bytea LANGUAGE sql IMMUTABLE
RETURN convert_to('1234' || class || 'default.job.', 'UTF8') || '\x007fffffff00000000'::bytea
    || int4send(i) || int8send(0) || int8send(i);

CREATE TABLE jobs (
    namespace integer, id uuid, stamp uuid, priority integer, epoch bigint, created_at timestamptz,
    due_at timestamptz, updated_at timestamptz, attempt integer, place bytea, state text, lane text, kind text,
    worker text, body bytea, event_1 bytea, event_2 bytea, event_3 bytea, result bytea, payload bytea,
    PRIMARY KEY (namespace, id) WITH (fillfactor = 30)
) WITH (fillfactor = 48, autovacuum_enabled = off);
INSERT INTO jobs
SELECT 1, lpad(to_hex(i), 32, '0')::uuid, gen_random_uuid(), 0, 0, now(), now(), now(), 0, place('d', i), 'ready',
    'default', 'job', NULL, repeat('b', 20)::bytea, repeat('e', 16)::bytea, NULL, NULL, NULL, repeat('x', 256)::bytea
FROM generate_series(1, 50000) i;

SELECT :'layout' = 'row' AS is_row, :'layout' = 'narrow' AS is_narrow \gset
\if :is_row
    CREATE INDEX ON jobs (place) WITH (deduplicate_items = off);
\elif :is_narrow
    CREATE TABLE narrow (place bytea PRIMARY KEY) WITH (autovacuum_enabled = off);
    INSERT INTO narrow SELECT place FROM jobs;
\else
    CREATE TABLE pages (first bytea PRIMARY KEY, places bytea[]) WITH (autovacuum_enabled = off);
    ALTER TABLE pages ALTER places SET STORAGE EXTERNAL;
    INSERT INTO pages SELECT (array_agg(place ORDER BY place))[1], array_agg(place ORDER BY place)
    FROM (SELECT place, (row_number() OVER (ORDER BY place) - 1) / 25 AS page FROM jobs) numbered GROUP BY page;
\endif

CREATE PROCEDURE drain(layout text) LANGUAGE plpgsql AS $$
DECLARE
    began timestamptz := clock_timestamp();
    low bytea;
    high bytea := place('e', 0);
    addresses tid[];
    taken bytea[];
    moved bytea[];
    bytes integer;
    class text;
    commit_id uuid;
BEGIN
    FOR take IN 0..49 LOOP
        low := place('d', take * 1000);
        IF layout = 'row' THEN
            SELECT array_agg(ctid), array_agg(place), sum(length(payload)) INTO addresses, taken, bytes
            FROM (SELECT ctid, * FROM jobs WHERE place > low AND place < high ORDER BY place LIMIT 1000) found;
        ELSE
            IF layout = 'narrow' THEN
                taken := ARRAY(SELECT place FROM narrow WHERE place > low AND place < high ORDER BY place LIMIT 1000);
            ELSE
                taken := ARRAY(SELECT unnest(places)
                    FROM (SELECT places FROM pages WHERE first > low AND first < high ORDER BY first LIMIT 40) found);
            END IF;
            SELECT array_agg(found.ctid), sum(length(payload)) INTO addresses, bytes
            FROM unnest(taken) one, LATERAL (
                SELECT ctid, payload FROM jobs
                WHERE namespace = 1 AND id = encode(substring(one FROM length(one) - 15), 'hex')::uuid OFFSET 0
            ) found;
        END IF;

        FOREACH class IN ARRAY ARRAY['e', 'i'] LOOP
            commit_id := gen_random_uuid();
            moved := ARRAY(SELECT set_byte(one, 4, ascii(class)) FROM unnest(taken) one);
            WITH updated AS (
                UPDATE jobs SET stamp = commit_id, place = new.place, epoch = 1, attempt = 1, worker = 'host:12345',
                    state = CASE class WHEN 'e' THEN 'running' ELSE 'completed' END, updated_at = now(),
                    body = repeat('b', 50)::bytea, event_2 = repeat('e', 28)::bytea,
                    event_3 = CASE class WHEN 'i' THEN repeat('e', 28)::bytea END
                FROM unnest(addresses, moved) new (address, place) WHERE jobs.ctid = new.address
                RETURNING jobs.ctid AS address)
            SELECT array_agg(address) INTO addresses FROM updated;
            IF layout = 'narrow' THEN
                DELETE FROM narrow WHERE place = ANY (taken);
                INSERT INTO narrow SELECT unnest(moved);
            ELSIF layout = 'pages' THEN
                DELETE FROM pages WHERE first BETWEEN taken[1] AND taken[1000];
                INSERT INTO pages SELECT moved[i], moved[i:i + 24] FROM generate_series(1, 1000, 25) i;
            END IF;
            taken := moved;
            COMMIT;
        END LOOP;
    END LOOP;
    ASSERT (SELECT count(*) FROM jobs WHERE state = 'completed') = 50000, 'not every job has completed';
    RAISE WARNING '%: % ms', layout, round(extract(epoch FROM now() - began) * 1000);
END $$;

CHECKPOINT;
CALL drain(:'layout');
DROP SCHEMA proto CASCADE;
