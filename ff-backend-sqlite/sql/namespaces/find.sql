SELECT number, id FROM ff_namespaces WHERE name = ?1
