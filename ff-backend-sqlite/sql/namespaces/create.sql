INSERT INTO ff_namespaces (number, name, id) SELECT last_namespace, ?1, ?2 FROM ff_store
