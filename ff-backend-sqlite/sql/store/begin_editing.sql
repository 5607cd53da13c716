INSERT INTO ff_editing VALUES ('a Fenceflow commit')
