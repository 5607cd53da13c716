//! Fenceflow's engine, typed worker and test kit.
