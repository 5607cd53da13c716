-- Only an insert sets last_insert_rowid(). The row goes with end_editing, unless it is the application's.
REPLACE INTO ff_editing (rowid, reason)
VALUES (?1, coalesce((SELECT reason FROM ff_editing WHERE rowid = ?1), 'a Fenceflow commit'))
