UPDATE ff_store SET last_namespace = last_namespace + 1
