//! The suite on Fenceflow's own backends, and on backends that it must reject.

mod broken;

ff_conformance::suite! {
    memory => ff_conformance::MemoryFactory::default;
    also broken::trials()
}
