DELETE FROM ff_feed WHERE rowid IN (SELECT rowid FROM ff_feed WHERE namespace = ?1 LIMIT ?2)
