DELETE FROM ff_editing;
COMMIT;
