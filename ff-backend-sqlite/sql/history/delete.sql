DELETE FROM ff_history INDEXED BY ff_history_by_id WHERE namespace = ?1 AND id = ?2
