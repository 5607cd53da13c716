//! The suite on Fenceflow's own backends.

ff_conformance::suite! {
    memory => ff_conformance::MemoryFactory::default,
}
