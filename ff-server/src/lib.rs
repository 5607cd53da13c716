//! Fenceflow's HTTP API, metrics and dashboard.
