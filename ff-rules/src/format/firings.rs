//! What a schedule has done.

use super::{
    limits::Deed,
    tail::{Tail, to_the_end},
    word::Word,
};
use ff_core::{ExecutionId, State, Timestamp, contracts::Fired};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Logbook {
    pub(crate) fired: u64,
    pub(crate) pause: Option<Deed>,
    #[serde(with = "to_the_end")]
    pub(crate) tail: Tail,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FiringRecord {
    pub(crate) number: u64,
    pub(crate) at: Timestamp,
    pub(crate) outcome: Word<Fired>,
    pub(crate) count: u32,
    pub(crate) by_hand: Option<Deed>,
    pub(crate) execution: Option<ExecutionId>,
    /// The last state and error of its job, once that is gone.
    pub(crate) remains: Option<(State, Option<String>)>,
    #[serde(with = "to_the_end")]
    pub(crate) tail: Tail,
}
