INSERT OR REPLACE INTO ff_payloads VALUES (last_insert_rowid(), ?1)
