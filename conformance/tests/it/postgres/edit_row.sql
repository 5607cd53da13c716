UPDATE fenceflow.executions SET priority = priority + 1
WHERE namespace = (SELECT number FROM fenceflow.namespaces WHERE name = $1) AND id = $2::text::uuid
