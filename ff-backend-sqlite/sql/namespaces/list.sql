SELECT name, sealed FROM ff_namespaces WHERE name IS NOT NULL ORDER BY name
