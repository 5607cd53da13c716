//! Fenceflow's benchmarks.
