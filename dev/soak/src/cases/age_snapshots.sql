-- Ages every open snapshot by transactions, which is quicker than by the clock.
DO $$
BEGIN
    FOR n IN 1..10000 LOOP
        PERFORM pg_current_xact_id();
        COMMIT;
    END LOOP;
END $$
