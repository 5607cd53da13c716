DELETE FROM ff_namespaces WHERE number = ?1
