INSERT INTO ff_records VALUES (?1, ?2, ?3, ?4)
ON CONFLICT (namespace, key) DO UPDATE SET stamp = ?3, value = ?4
