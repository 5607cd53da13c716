SELECT version, CASE version WHEN $1 THEN fenceflow.number_feed($2) END FROM fenceflow.format
