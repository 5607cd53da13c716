DELETE FROM ff_executions WHERE number = ?1
