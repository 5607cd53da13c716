SELECT key, stamp, value FROM ff_records INDEXED BY ff_records_by_key
WHERE namespace = ?1 AND key >= ?2 AND key < ?3 ORDER BY key LIMIT ?4
