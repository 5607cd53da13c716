DELETE FROM ff_editing WHERE reason = 'a Fenceflow commit'
