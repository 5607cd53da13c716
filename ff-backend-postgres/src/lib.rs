//! Fenceflow's PostgreSQL backend.
