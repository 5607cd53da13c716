SELECT feed_trimmed, max(feed_trimmed, coalesce((
    SELECT position FROM ff_feed INDEXED BY ff_feed_by_position
    WHERE namespace = ?1 AND typeof(position) = 'integer' ORDER BY position DESC LIMIT 1
), 0))
FROM ff_namespaces WHERE number = ?1
