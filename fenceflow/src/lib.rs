//! Durable jobs, flows and sagas on SQLite, PostgreSQL and Valkey.
