UPDATE ff_executions SET stamp = ?2, place = ?3 WHERE number = ?1
