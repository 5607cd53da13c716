INSERT INTO ff_commits VALUES (?1, ?2, ?3)
