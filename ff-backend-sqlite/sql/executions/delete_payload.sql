DELETE FROM ff_payloads WHERE execution = ?1
