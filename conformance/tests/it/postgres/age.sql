UPDATE fenceflow.commits SET at = at - make_interval(secs => $2)
WHERE namespace = (SELECT number FROM fenceflow.namespaces WHERE name = $1)
