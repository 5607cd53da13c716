//! Fenceflow's Valkey backend.
