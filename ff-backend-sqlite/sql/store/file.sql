-- Unlike a SELECT from pragma_database_list, this starts no snapshot. The first row is "main".
PRAGMA database_list
