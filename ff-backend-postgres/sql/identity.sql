SELECT (SELECT version FROM fenceflow.format LIMIT 1),
    (SELECT sealed FROM fenceflow.namespaces WHERE number = $1 AND id = $2 AND swept_at IS NULL),
    current_setting('server_version')
