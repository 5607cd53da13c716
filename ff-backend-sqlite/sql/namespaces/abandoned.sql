SELECT number FROM ff_namespaces WHERE name IS NULL
