-- Format 2 changes stored values, and the old ones are read as they lie. It also lets any client enqueue.

-- A row here becomes an entry of the inbox, which `format/inbox.rs` of ff-rules describes, and is gone
-- at once. It is no view, since only a table has defaults, and so an id for RETURNING to give.
CREATE TABLE ff_enqueue (
    kind,
    payload,
    options,
    namespace DEFAULT 'default',
    -- 'now' stands still within a statement, so the connection's count of changes keeps the order.
    id DEFAULT (printf('%08x-%04x-8%03x-8%03x-%02x%010x',
        CAST((julianday('now') - 2440587.5) * 86400000 + 0.5 AS INTEGER) >> 16,
        CAST((julianday('now') - 2440587.5) * 86400000 + 0.5 AS INTEGER) & 65535,
        (total_changes() >> 20) & 4095, (total_changes() >> 8) & 4095, total_changes() & 255,
        random() & 1099511627775))
);

CREATE TRIGGER ff_enqueue_entry AFTER INSERT ON ff_enqueue
BEGIN
    SELECT CASE
        WHEN typeof(NEW.kind) <> 'text' OR length(CAST(NEW.kind AS BLOB)) NOT BETWEEN 1 AND 255
            THEN RAISE(ABORT, 'kind must be 1 to 255 bytes of text')
        WHEN length(CAST(NEW.payload AS BLOB)) > 67108864 OR length(CAST(NEW.options AS BLOB)) > 1048576
            THEN RAISE(ABORT, 'no namespace takes a payload above 64 MiB or options above 1 MiB; shrink them')
        WHEN typeof(NEW.payload) NOT IN ('null', 'blob') AND NOT json_valid(NEW.payload)
            THEN RAISE(ABORT, 'payload is not JSON; make it with json_object or json_quote, or give a BLOB')
        WHEN NEW.options IS NOT NULL AND CASE WHEN typeof(NEW.options) = 'text' AND json_valid(NEW.options)
                THEN json_type(NEW.options) NOT IN ('object', 'null') ELSE 1 END
            THEN RAISE(ABORT, 'options must be a JSON object, such as {"lane": "mail"}')
        WHEN typeof(NEW.id) <> 'text' OR NEW.id NOT GLOB '????????-????-8???-8???-????????????'
                OR NEW.id GLOB '*[^0-9a-f-]*' OR length(replace(NEW.id, '-', '')) <> 32
            THEN RAISE(ABORT, 'the id is made by ff_enqueue; leave it out, and read it with RETURNING id')
        WHEN CAST('I' AS BLOB) <> x'49'
            THEN RAISE(ABORT, 'ff_enqueue needs a database whose encoding is UTF-8')
        WHEN NOT EXISTS (SELECT 1 FROM ff_namespaces WHERE name = NEW.namespace)
            THEN RAISE(ABORT, 'there is no such namespace; mend the name, or connect to it once with Fenceflow')
        WHEN EXISTS (SELECT 1 FROM ff_records WHERE key = CAST('partitions' AS BLOB)
                AND namespace = (SELECT number FROM ff_namespaces WHERE name = NEW.namespace))
            THEN RAISE(ABORT, 'the namespace is partitioned, and takes no jobs from SQL; enqueue through Fenceflow')
        WHEN (SELECT sealed FROM ff_namespaces WHERE name = NEW.namespace)
            THEN RAISE(ABORT, 'the namespace is sealed for an export or a copy; try again later, or run `ff unseal`')
    END;

    INSERT INTO ff_records
    SELECT number, CAST('Q' || NEW.id AS BLOB), randomblob(16),
        CAST(json_quote(NEW.kind) || char(10) || coalesce(nullif(json(NEW.options), 'null'), '{}')
            || char(10) || coalesce(NEW.payload, '') AS BLOB)
    FROM ff_namespaces WHERE name = NEW.namespace;

    INSERT INTO ff_records
    SELECT namespace, CAST('I' || NEW.id AS BLOB), stamp, CAST(length(value) AS BLOB)
    FROM ff_records WHERE key = CAST('Q' || NEW.id AS BLOB)
        AND namespace = (SELECT number FROM ff_namespaces WHERE name = NEW.namespace);

    -- A trigger can send no hint, so it asks the tick to look often.
    INSERT INTO ff_records
    SELECT number, x'49', randomblob(16), id FROM ff_namespaces WHERE name = NEW.namespace
    ON CONFLICT (namespace, key) DO UPDATE SET stamp = excluded.stamp, value = excluded.value
    WHERE value IS NOT excluded.value;

    DELETE FROM ff_enqueue WHERE rowid = NEW.rowid;
END;
