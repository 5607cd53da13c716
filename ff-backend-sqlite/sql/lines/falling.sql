SELECT rank, id FROM ff_executions INDEXED BY ff_executions_by_place
WHERE namespace = ?1 AND line = ?2 AND (rank, id) < (?3, ?4) ORDER BY rank DESC, id DESC
