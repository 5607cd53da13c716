UPDATE ff_executions INDEXED BY ff_executions_by_place SET place = NULL WHERE place = ?1
