DELETE FROM ff_history WHERE rowid IN (SELECT rowid FROM ff_history WHERE namespace = ?1 LIMIT ?2)
