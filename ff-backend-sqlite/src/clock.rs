//! The store's clock, which is this machine's.

use ff_core::Timestamp;
use std::time::SystemTime;

pub(crate) fn now() -> Timestamp {
    SystemTime::now().into()
}
