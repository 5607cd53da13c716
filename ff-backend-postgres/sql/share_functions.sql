-- A replaced function keeps its owner and its grants. An added one gets those of `commit`: running
-- workers reach it through the functions that they call, and the next revision must replace it.
DO $$
DECLARE
    known CONSTANT oid[] := current_setting('fenceflow.known_functions');
    step record;
BEGIN
    FOR step IN
        SELECT added.oid::regprocedure AS added, model.proowner::regrole AS owner, (
            SELECT string_agg(CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END, ', ')
            FROM aclexplode(coalesce(model.proacl, acldefault('f', model.proowner)))
        ) AS callers
        FROM pg_proc added, pg_proc model
        WHERE added.pronamespace = 'fenceflow'::regnamespace AND added.oid <> ALL (known)
            AND model.oid = ANY (known) AND model.proname = 'commit'
    LOOP
        EXECUTE format('ALTER FUNCTION %s OWNER TO %s', step.added, step.owner);
        CONTINUE WHEN step.callers IS NULL;
        EXECUTE format('GRANT EXECUTE ON FUNCTION %s TO %s', step.added, step.callers);
    END LOOP;
END $$;
