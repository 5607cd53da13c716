//! Identifiers that the engine makes.

use crate::{EngineError, Result, Timestamp, text::quoted};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};
use uuid::Uuid;

macro_rules! uuid_id {
    ($(#[$meta:meta])* $name:ident, $what:literal) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name([u8; 16]);

        impl $name {
            /// The id with these bytes.
            pub const fn from_bytes(bytes: [u8; 16]) -> Self {
                Self(bytes)
            }

            /// The id's bytes. Ids order as their bytes do.
            pub const fn as_bytes(&self) -> &[u8; 16] {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&Uuid::from_bytes(self.0), f)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        impl FromStr for $name {
            type Err = EngineError;

            fn from_str(text: &str) -> Result<Self> {
                Uuid::try_parse(text).map(|id| Self(id.into_bytes())).map_err(|_| {
                    EngineError::validation(format!("{} is not {}; ids are UUIDs", quoted(text), $what))
                })
            }
        }

        text_form!($name, "A UUID.");
    };
}

uuid_id!(
    /// Names an execution. A UUIDv7, which rises within one engine.
    ExecutionId,
    "an execution id"
);
uuid_id!(
    /// Names a flow.
    FlowId,
    "a flow id"
);
uuid_id!(
    /// Names a saga.
    SagaId,
    "a saga id"
);
uuid_id!(
    /// Names one namespace in one store. It is random, and new each time a namespace is created.
    StoreId,
    "a store id"
);

impl ExecutionId {
    /// When the id was made, on the store's clock.
    pub fn timestamp(&self) -> Timestamp {
        Timestamp::from_millis((u128::from_be_bytes(self.0) >> 80) as i64)
    }
}

/// An execution's fencing token. It rises with every new lease, and on cancel, revoke and replay.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct LeaseEpoch(u64);

impl LeaseEpoch {
    /// The epoch with this number.
    pub const fn new(number: u64) -> Self {
        Self(number)
    }

    /// The epoch's number: 0 before the first lease.
    pub const fn get(self) -> u64 {
        self.0
    }
}

impl fmt::Display for LeaseEpoch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
