BEGIN IMMEDIATE;
INSERT INTO ff_editing VALUES ('a conformance check');
