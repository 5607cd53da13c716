UPDATE ff_executions SET
    event_1 = iif(?3 = 1, NULL, event_1),
    event_2 = iif(?3 = 2, NULL, event_2),
    event_3 = iif(?3 = 3, NULL, event_3)
WHERE namespace = (SELECT number FROM ff_namespaces WHERE name = ?1) AND id = ?2
