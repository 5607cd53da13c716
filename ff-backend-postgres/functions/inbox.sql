-- Enqueueing from any client. An entry is two records, which `format/inbox.rs` of ff-rules describes,
-- and the engine's own rule admits it.

CREATE OR REPLACE FUNCTION fenceflow.enqueue_bytes(
    kind text, payload bytea, options jsonb DEFAULT NULL, namespace text DEFAULT 'default'
) RETURNS uuid LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
DECLARE
    -- Only so that a slip of the pen raises at once. Their values are the rule's to judge.
    known CONSTANT text[] := '{lane,priority,delay,at,expires,max_attempts,backoff,timeout,lease,
        max_reclaims,reclaim,effect,key,unique,debounce,max_delay,tag,tags,require,limit_key,weight,
        budget,retention,traceparent,tracestate}';
    given CONSTANT jsonb := coalesce(nullif(options, 'null'), '{}');
    space integer;
    is_sealed boolean;
    micros bigint;
    entry text;
    body bytea;
BEGIN
    IF coalesce(octet_length(kind), 0) NOT BETWEEN 1 AND 255 THEN
        RAISE invalid_parameter_value USING MESSAGE = 'kind must be 1 to 255 bytes of text';
    ELSIF jsonb_typeof(given) <> 'object' THEN
        RAISE invalid_parameter_value USING
            MESSAGE = 'options must be a JSON object, such as {"lane": "mail"}';
    ELSIF given - known <> '{}' THEN
        RAISE invalid_parameter_value USING MESSAGE = format('%s is not an option; use one of %s',
            (SELECT to_json(left(min(name), 80)) FROM jsonb_object_keys(given - known) name),
            array_to_string(known, ', '));
    END IF;
    body := convert_to(concat(to_json(kind), chr(10), given, chr(10)), 'UTF8');
    IF length(body) > 1048576 OR length(payload) > 67108864 THEN
        RAISE program_limit_exceeded USING MESSAGE =
            'no namespace takes a payload above 64 MiB or options above 1 MiB; shrink them';
    END IF;
    body := body || coalesce(payload, '');

    -- A seal waits for this transaction, as it does for a commit.
    SELECT number INTO space FROM fenceflow.namespaces WHERE name = namespace;
    PERFORM pg_advisory_xact_lock_shared(1717960704, 0), pg_advisory_xact_lock_shared(1717960705, space);
    IF current_setting('transaction_isolation') NOT LIKE 'read%' THEN
        -- An old snapshot hides a seal, but locking a changed row fails.
        PERFORM FROM fenceflow.namespaces WHERE number = space FOR SHARE;
    END IF;
    SELECT sealed INTO is_sealed FROM fenceflow.namespaces WHERE number = space AND name = namespace;
    IF is_sealed IS NULL THEN
        RAISE undefined_object USING MESSAGE = format(
            'there is no namespace %L; mend the name, or connect to it once with Fenceflow', namespace);
    ELSIF EXISTS (SELECT FROM fenceflow.records WHERE key = int4send(space) || 'partitions'::bytea) THEN
        RAISE feature_not_supported USING MESSAGE = format(
            'the namespace %L is partitioned, and takes no jobs from SQL; enqueue through Fenceflow',
            namespace);
    ELSIF is_sealed THEN
        RAISE object_not_in_prerequisite_state USING MESSAGE = format(
            'the namespace %L is sealed for an export or a copy; try again later, or run `ff unseal`',
            namespace);
    END IF;

    -- A transaction's ids rise, whatever the clock does.
    micros := greatest((extract(epoch FROM clock_timestamp()) * 1000000)::bigint,
        nullif(current_setting('fenceflow.last_enqueue', true), '')::bigint + 1);
    PERFORM set_config('fenceflow.last_enqueue', micros::text, true);
    entry := (lpad(to_hex(micros / 1000), 12, '0') || '8' || lpad(to_hex(micros % 1000), 3, '0')
        || right(gen_random_uuid()::text, 17))::uuid;

    INSERT INTO fenceflow.records VALUES
        (int4send(space) || convert_to('I' || entry, 'UTF8'), entry::uuid,
            convert_to(length(body)::text, 'UTF8')),
        (int4send(space) || convert_to('Q' || entry, 'UTF8'), entry::uuid, body);
    IF current_setting('fenceflow.notify', true) IS DISTINCT FROM 'off' THEN
        -- No sender's sign, and the inbox's topic. Equal notifications of one transaction merge.
        PERFORM pg_notify('fenceflow_' || abs(space), '0 10');
    END IF;
    RETURN entry;
END $$;

CREATE OR REPLACE FUNCTION fenceflow.enqueue(
    kind text, payload jsonb DEFAULT NULL, options jsonb DEFAULT NULL, namespace text DEFAULT 'default'
) RETURNS uuid LANGUAGE plpgsql AS $$
BEGIN
    RETURN fenceflow.enqueue_bytes(kind, convert_to(payload::text, 'UTF8'), options, namespace);
END $$;
