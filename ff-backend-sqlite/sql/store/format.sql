SELECT format FROM ff_store
