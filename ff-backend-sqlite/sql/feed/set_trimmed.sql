UPDATE ff_namespaces SET feed_trimmed = ?2 WHERE number = ?1
