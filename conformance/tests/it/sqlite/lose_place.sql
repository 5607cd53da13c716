UPDATE ff_executions SET place = unhex(hex(namespace || ':lost') || '00' || hex(substr(place, -28)))
WHERE namespace = (SELECT number FROM ff_namespaces WHERE name = ?1) AND id = ?2
