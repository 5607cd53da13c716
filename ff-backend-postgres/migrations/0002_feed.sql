-- Format 2 changes stored values, and the old ones are read as they lie. It also makes the feed fit
-- for logical replication, which finds rows by a key and carries no sequences.

-- An era is one run of one server. Serials can be compared only within it.
ALTER TABLE fenceflow.namespaces
    ADD era integer NOT NULL DEFAULT 1,
    ADD era_started_at timestamptz NOT NULL DEFAULT pg_postmaster_start_time(),
    ADD era_database text NOT NULL DEFAULT current_database();

-- Giving `feed` a key would read all of it. So new entries go here, and the old stay there until
-- they are trimmed.
CREATE TABLE fenceflow.feed_entries (
    namespace integer NOT NULL,
    era integer NOT NULL,
    serial bigint GENERATED ALWAYS AS IDENTITY,
    -- 0 until a reader has seen the entry.
    position bigint NOT NULL DEFAULT 0,
    body bytea NOT NULL,
    PRIMARY KEY (namespace, position, era, serial)
) WITH (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 10000, vacuum_truncate = off);
ALTER TABLE fenceflow.feed_entries ALTER body SET STORAGE EXTERNAL;

-- The old table gives its room back as it empties.
ALTER TABLE fenceflow.feed RESET (autovacuum_vacuum_threshold, vacuum_truncate);

-- The new table gets the old one's owner, grants and publications.
DO $$
DECLARE
    step text;
BEGIN
    FOR step IN
        SELECT format('ALTER TABLE fenceflow.feed_entries OWNER TO %s', relowner::regrole)
        FROM pg_class WHERE oid = 'fenceflow.feed'::regclass
        UNION ALL
        SELECT format('GRANT %s ON fenceflow.feed_entries TO %s', privilege_type,
            CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END)
        FROM pg_class, aclexplode(relacl) WHERE oid = 'fenceflow.feed'::regclass
        UNION ALL
        SELECT format('ALTER PUBLICATION %I ADD TABLE fenceflow.feed_entries', pubname)
        FROM pg_publication p JOIN pg_publication_rel r ON r.prpubid = p.oid
        WHERE r.prrelid = 'fenceflow.feed'::regclass
    LOOP
        EXECUTE step;
    END LOOP;
END $$;
