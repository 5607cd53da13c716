BEGIN ISOLATION LEVEL READ COMMITTED;
SET LOCAL lock_timeout = '8s';
SET LOCAL statement_timeout = 0;
SET LOCAL idle_in_transaction_session_timeout = '10s';
SET LOCAL client_min_messages = warning;
