DELETE FROM ff_commits WHERE namespace = ?1 AND (period, id) IN (
    SELECT period, id FROM ff_commits WHERE namespace = ?1 AND period < ?2 LIMIT ?3
)
