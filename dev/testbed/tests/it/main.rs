//! The testbed does to real servers what other crates' tests rely on.

mod postgres;
mod proxy;
mod run;
mod valkey;

const PASSWORD: &str = "p@ss \"w:/rd";
