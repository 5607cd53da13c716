-- The next period counts too, in case the clock was set back.
SELECT 1 FROM ff_commits WHERE namespace = ?1 AND period = ?2 - 1 AND id = ?3
UNION ALL SELECT 1 FROM ff_commits WHERE namespace = ?1 AND period = ?2 AND id = ?3
UNION ALL SELECT 1 FROM ff_commits WHERE namespace = ?1 AND period = ?2 + 1 AND id = ?3
