//! Fenceflow's engine, typed worker and test kit.

#[cfg(feature = "testing")]
pub mod testing;
