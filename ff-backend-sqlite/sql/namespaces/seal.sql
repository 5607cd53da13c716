UPDATE ff_namespaces SET sealed = ?2 WHERE number = ?1
