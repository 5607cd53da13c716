-- A commit waits for a synchronous standby only if it wrote something, and after a wait that was cut
-- it is visible here although no standby may have it.

-- Makes this transaction wait until the standby has all that it can see, and lets the client hear
-- the warning that is all that tells of a cancelled wait.
CREATE OR REPLACE FUNCTION fenceflow.await_standby() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM set_config('client_min_messages', 'warning', true);
    IF current_setting('synchronous_standby_names') <> '' THEN
        -- The lock is a write to the log, and holds up nobody.
        PERFORM FROM fenceflow.format FOR KEY SHARE;
    END IF;
END $$;
