UPDATE ff_namespaces SET name = NULL WHERE number = ?1 AND id = ?2
