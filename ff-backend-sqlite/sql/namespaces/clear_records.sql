DELETE FROM ff_records WHERE rowid IN (SELECT rowid FROM ff_records WHERE namespace = ?1 LIMIT ?2)
