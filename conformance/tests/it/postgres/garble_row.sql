UPDATE fenceflow.executions SET state = 'done', attempt = -1, lane = NULL, due_at = 'infinity'
WHERE namespace = (SELECT number FROM fenceflow.namespaces WHERE name = $1) AND id = $2::text::uuid
