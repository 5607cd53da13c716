-- Keys of type bytea begin with the four bytes of their namespace's number, so that each index has
-- one column and each comparison is one memcmp.

DO $$ BEGIN
    -- IF NOT EXISTS would need the right to create schemas even where the schema was made for us.
    IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'fenceflow') THEN
        CREATE SCHEMA fenceflow;
    END IF;
END $$;

-- Every version of the format keeps this table as it is.
CREATE TABLE fenceflow.format (version integer NOT NULL);
INSERT INTO fenceflow.format VALUES (0);

CREATE TABLE fenceflow.namespaces (
    number integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- Null while the namespace is being removed.
    name text COLLATE "C" UNIQUE,
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    sealed boolean NOT NULL DEFAULT false,
    swept_at timestamptz
);
-- A process that outlives a dropped schema must not find its number given to another namespace.
SELECT setval('fenceflow.namespaces_number_seq', 1 + (random() * 1e9)::integer);

CREATE TABLE fenceflow.executions (
    namespace integer NOT NULL,
    id uuid NOT NULL,
    stamp uuid NOT NULL,
    priority integer,
    epoch bigint,
    created_at timestamptz,
    due_at timestamptz,
    updated_at timestamptz,
    attempt integer,
    -- The namespace's number, the line, a zero byte and the position.
    place bytea,
    state text,
    lane text,
    kind text,
    worker text,
    body bytea,
    -- Most histories have three or four small events, which cost no row or index entry here.
    event_1 bytea,
    event_2 bytea,
    event_3 bytea,
    event_4 bytea,
    result bytea,
    -- Last, because the log leaves out the end that two versions on one page have in common.
    payload bytea,
    -- Each transition adds a version of the row and of its key. The fill factors keep room for them
    -- beside the first, which takes a fifth off an update's time and a third off its log.
    PRIMARY KEY (namespace, id) WITH (fillfactor = 30)
) WITH (fillfactor = 48, autovacuum_vacuum_scale_factor = 0.05, autovacuum_vacuum_threshold = 10000);
CREATE INDEX executions_place ON fenceflow.executions (place) WITH (deduplicate_items = off);
ALTER TABLE fenceflow.executions
    ALTER payload SET STORAGE EXTERNAL, ALTER result SET STORAGE EXTERNAL;

CREATE TABLE fenceflow.history (
    namespace integer NOT NULL,
    id uuid NOT NULL,
    sequence bigint NOT NULL,
    body bytea NOT NULL,
    PRIMARY KEY (namespace, id, sequence)
);

CREATE VIEW fenceflow.events AS
    SELECT namespace, id, first.sequence, first.body
    FROM fenceflow.executions,
        LATERAL (VALUES (1::bigint, event_1), (2, event_2), (3, event_3), (4, event_4))
            first (sequence, body)
    WHERE first.body IS NOT NULL
    UNION ALL
    SELECT namespace, id, sequence, body FROM fenceflow.history;

CREATE TABLE fenceflow.records (
    key bytea PRIMARY KEY,
    stamp uuid NOT NULL,
    value bytea NOT NULL
) WITH (fillfactor = 90, autovacuum_vacuum_scale_factor = 0.02);
ALTER TABLE fenceflow.records ALTER value SET STORAGE EXTERNAL;

-- Until a vacuum, the index keeps an entry for every execution that has left a line, and a read
-- from the line's start would step over them all. So reads start at the line's lowest floor: in
-- every snapshot, no execution stands below it. A commit adds a floor for each line that it adds
-- to, which needs no lock, and raise_floor folds them.
CREATE TABLE fenceflow.floors (
    line bytea NOT NULL,
    place bytea NOT NULL
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000, vacuum_truncate = off);
CREATE INDEX floors_line ON fenceflow.floors (line) WITH (deduplicate_items = off);

-- Each row hides one range of a line from takers. `found` carries a take's rows to its reader.
CREATE UNLOGGED TABLE fenceflow.holds (
    id bytea NOT NULL,
    line bytea NOT NULL,
    first bytea NOT NULL,
    last bytea NOT NULL,
    until timestamptz NOT NULL,
    found tid[] NOT NULL
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000, vacuum_truncate = off);
CREATE INDEX holds_id ON fenceflow.holds (id);
CREATE INDEX holds_line ON fenceflow.holds (line) WITH (deduplicate_items = off);
ALTER TABLE fenceflow.holds ALTER found SET STORAGE EXTERNAL;

CREATE TABLE fenceflow.commits (
    id bytea PRIMARY KEY,
    namespace integer NOT NULL,
    at timestamptz NOT NULL
) WITH (autovacuum_vacuum_scale_factor = 0.05, vacuum_truncate = off);
CREATE INDEX commits_at ON fenceflow.commits (namespace, at);

CREATE TABLE fenceflow.feed (
    namespace integer NOT NULL,
    serial bigint GENERATED ALWAYS AS IDENTITY,
    -- Null until a reader has seen the entry.
    position bigint,
    body bytea NOT NULL
) WITH (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 10000, vacuum_truncate = off);
CREATE INDEX feed_waiting ON fenceflow.feed (namespace, serial) WHERE position IS NULL;
CREATE UNIQUE INDEX feed_position ON fenceflow.feed (namespace, position) WHERE position IS NOT NULL;
ALTER TABLE fenceflow.feed ALTER body SET STORAGE EXTERNAL;

CREATE TABLE fenceflow.feed_bounds (
    namespace integer PRIMARY KEY,
    trimmed bigint NOT NULL DEFAULT 0,
    newest bigint NOT NULL DEFAULT 0
);

-- A database that publishes all its tables refuses to change one that has no replica identity.
ALTER TABLE fenceflow.format REPLICA IDENTITY FULL;
ALTER TABLE fenceflow.floors REPLICA IDENTITY FULL;
ALTER TABLE fenceflow.feed REPLICA IDENTITY FULL;

-- A row of the answers that hold executions.
CREATE TYPE fenceflow.stored AS (
    item bigint, stamp uuid, state text, lane text, kind text, priority integer, attempt integer,
    epoch bigint, worker text, created_at timestamptz, due_at timestamptz, updated_at timestamptz,
    body bytea, payload bytea, result bytea, place bytea, address tid
);

CREATE FUNCTION fenceflow.refuse_edit() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF current_setting('fenceflow.allow_edits', true) IS DISTINCT FROM 'on' THEN
        RAISE 'only Fenceflow may update fenceflow.%', TG_TABLE_NAME USING
            ERRCODE = 'insufficient_privilege',
            HINT = 'Use the ff command. An edited execution stops until "ff verify --accept".';
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER refuse_edit BEFORE UPDATE ON fenceflow.executions
    FOR EACH STATEMENT EXECUTE FUNCTION fenceflow.refuse_edit();
CREATE TRIGGER refuse_edit BEFORE UPDATE ON fenceflow.history
    FOR EACH STATEMENT EXECUTE FUNCTION fenceflow.refuse_edit();
