UPDATE ff_store SET format = ?1
