//! Reading ids from text. It stands apart from the ids, since the errors that it gives hold ids.

use crate::{EngineError, ExecutionId, FlowId, Result, SagaId, StoreId, text::quoted};
use std::str::FromStr;
use uuid::Uuid;

macro_rules! from_text {
    ($($name:ident $what:literal),+) => {$(
        impl FromStr for $name {
            type Err = EngineError;

            fn from_str(text: &str) -> Result<Self> {
                Uuid::try_parse(text).map(|id| Self::from_bytes(id.into_bytes())).map_err(|_| {
                    EngineError::validation(format!("{} is not {}; ids are UUIDs", quoted(text), $what))
                })
            }
        }
    )+};
}

from_text!(ExecutionId "an execution id", FlowId "a flow id", SagaId "a saga id", StoreId "a store id");
