SELECT position, entry FROM ff_feed INDEXED BY ff_feed_by_position
WHERE namespace = ?1 AND position > ?2 ORDER BY position
