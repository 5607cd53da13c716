CREATE TABLE ff_store (
    format INTEGER NOT NULL,
    -- Numbers are never used again, so a handle on a deleted namespace cannot see a later one.
    last_namespace INTEGER NOT NULL
);
INSERT INTO ff_store VALUES (0, 0);

CREATE TABLE ff_namespaces (
    number INTEGER PRIMARY KEY,
    name TEXT, -- NULL while it is being deleted
    id BLOB NOT NULL,
    sealed INTEGER NOT NULL DEFAULT 0,
    feed_trimmed INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX ff_namespaces_by_name ON ff_namespaces (name);

CREATE TABLE ff_executions (
    number INTEGER PRIMARY KEY,
    namespace INTEGER NOT NULL,
    id BLOB NOT NULL,
    stamp BLOB,
    place BLOB, -- the namespace's number, ':', the line, a zero byte, 28 bytes of position
    state TEXT,
    lane TEXT,
    kind TEXT,
    priority INTEGER,
    attempt INTEGER,
    epoch INTEGER,
    worker TEXT,
    created_at INTEGER,
    due_at INTEGER,
    updated_at INTEGER,
    body BLOB,
    -- Most histories end at three events, which cost no write of their own here.
    event_1 BLOB,
    event_2 BLOB,
    event_3 BLOB,
    -- Room that a new row keeps on its page, so that growing does not split the page.
    spare BLOB,
    result BLOB
);
CREATE UNIQUE INDEX ff_executions_by_id ON ff_executions (namespace, id);
CREATE INDEX ff_executions_by_place ON ff_executions (place);

CREATE TABLE ff_payloads (
    execution INTEGER PRIMARY KEY, -- ff_executions.number
    payload BLOB
);

-- The tables whose values can be large keep their rowid: in a WITHOUT ROWID table, a search reads
-- the whole of each large row that it passes.
CREATE TABLE ff_history (
    namespace INTEGER NOT NULL,
    id BLOB NOT NULL,
    sequence INTEGER NOT NULL, -- from 4
    event BLOB
);
CREATE UNIQUE INDEX ff_history_by_id ON ff_history (namespace, id, sequence);

CREATE TABLE ff_records (
    namespace INTEGER NOT NULL,
    key BLOB NOT NULL,
    stamp BLOB,
    value BLOB
);
CREATE UNIQUE INDEX ff_records_by_key ON ff_records (namespace, key);

CREATE TABLE ff_feed (
    namespace INTEGER NOT NULL,
    position INTEGER NOT NULL,
    entry BLOB
);
CREATE UNIQUE INDEX ff_feed_by_position ON ff_feed (namespace, position);

CREATE TABLE ff_commits (
    namespace INTEGER NOT NULL,
    period INTEGER NOT NULL, -- Unix time in units of ten minutes
    id BLOB NOT NULL,
    PRIMARY KEY (namespace, period, id)
) WITHOUT ROWID;

-- The engine's own connections run no triggers. Any other connection passes the two guards while
-- this table has a row, which it adds and removes within its transaction.
CREATE TABLE ff_editing (reason TEXT NOT NULL);

CREATE TRIGGER ff_executions_guard BEFORE UPDATE ON ff_executions
WHEN NOT EXISTS (SELECT 1 FROM ff_editing)
BEGIN
    SELECT RAISE(ABORT, 'ff_executions is written only by Fenceflow, and an edit would damage the execution; use the ff command (cancel, replay, priority, run-now, repair)');
END;

CREATE TRIGGER ff_history_guard BEFORE UPDATE ON ff_history
WHEN NOT EXISTS (SELECT 1 FROM ff_editing)
BEGIN
    SELECT RAISE(ABORT, 'ff_history is written only by Fenceflow, and its events are never rewritten');
END;

CREATE TRIGGER ff_executions_cascade AFTER DELETE ON ff_executions
BEGIN
    DELETE FROM ff_payloads WHERE execution = OLD.number;
    DELETE FROM ff_history WHERE namespace = OLD.namespace AND id = OLD.id;
END;
