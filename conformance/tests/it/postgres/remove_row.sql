DELETE FROM fenceflow.executions
WHERE namespace = (SELECT number FROM fenceflow.namespaces WHERE name = $1) AND id = $2::text::uuid
