SELECT id FROM unnest($1) id WHERE pg_visible_in_snapshot(id::text::xid8, pg_current_snapshot())
