INSERT OR IGNORE INTO ff_history VALUES (?1, ?2, ?3, ?4)
