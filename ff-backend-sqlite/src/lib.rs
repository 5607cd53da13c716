//! Fenceflow's SQLite backend.
