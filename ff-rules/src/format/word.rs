//! The words that a later release may add to.

use ff_core::{
    LeaseLostReason,
    contracts::{EndReason, EventAction, EventType, Fired},
};
use serde::{Deserialize, Serialize};
use std::marker::PhantomData;

/// A word by its number, which is kept even if this release has no word for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Word<T>(u32, PhantomData<T>);

macro_rules! open {
    ($($name:ident),+) => {$(
        impl From<$name> for Word<$name> {
            fn from(word: $name) -> Self {
                Self(word as u32, PhantomData)
            }
        }

        impl Word<$name> {
            pub(crate) fn get(self) -> $name {
                $name::ALL.get(self.0 as usize).copied().unwrap_or($name::Unknown)
            }
        }
    )+};
}

open!(EndReason, EventAction, EventType, Fired, LeaseLostReason);
