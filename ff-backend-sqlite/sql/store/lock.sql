-- Takes the write lock and changes nothing.
DELETE FROM ff_editing WHERE 0
