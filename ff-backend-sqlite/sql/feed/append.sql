INSERT INTO ff_feed VALUES (?1, ?2, ?3)
