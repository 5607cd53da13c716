-- The namespace's number stays, as do the zero byte and the position.
UPDATE fenceflow.executions
SET place = substr(place, 1, 4) || 'lost'::bytea || substr(place, length(place) - 28)
WHERE namespace = (SELECT number FROM fenceflow.namespaces WHERE name = $1) AND id = $2::text::uuid
