DELETE FROM fenceflow.history
WHERE namespace = (SELECT number FROM fenceflow.namespaces WHERE name = $1) AND id = $2::text::uuid
    AND sequence = $3
