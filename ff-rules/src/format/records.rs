//! The small records that stand by themselves.

use super::{
    events::Offset,
    tail::{Field, Tail, to_the_end},
    templates::{Config, Rota, or_json},
};
use ff_core::{
    Capability, ExecutionId, Kind, LaneId, LeaseEpoch, Span, Timestamp, WorkerId, backend::Wake,
};
use serde::{Deserialize, Serialize};

/// This release, as the second number of its version.
pub const RELEASE: u32 = 2;

/// What every engine checks once a second, by the guard of a commit.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Notice {
    /// The oldest release that may write.
    pub(crate) oldest: u32,
    #[serde(with = "to_the_end")]
    pub(crate) tail: Tail,
}

impl Notice {
    /// The topics of the lanes that have ever taken turns.
    pub(crate) const TAKE_TURNS: Field<u64> = Field::tagged(1);

    pub(crate) fn turn_takers(stored: Option<&[u8]>) -> Wake {
        let notice = stored.and_then(|stored| postcard::from_bytes::<Self>(stored).ok());
        Wake(notice.and_then(|notice| notice.tail.get(Self::TAKE_TURNS)).unwrap_or(0))
    }
}

/// The record of an idempotency key or a unique key.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct KeyHolder {
    pub(crate) id: ExecutionId,
    pub(crate) payload: [u8; 16],
    /// When the key lapses, or if that is later, when its execution is gone.
    pub(crate) until: Option<Timestamp>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Lock {
    pub(crate) holder: String,
    pub(crate) token: LeaseEpoch,
    pub(crate) expires_at: Timestamp,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Consumer {
    pub(crate) name: String,
    pub(crate) offset: Offset,
    pub(crate) acked_at: Timestamp,
}

/// A worker's entry in the registry.
#[derive(Serialize, Deserialize)]
pub(crate) struct Presence {
    pub(crate) worker: WorkerId,
    pub(crate) instance: String,
    pub(crate) lanes: Vec<LaneId>,
    pub(crate) kinds: Vec<Kind>,
    pub(crate) capabilities: Vec<Capability>,
    pub(crate) concurrency: u32,
    pub(crate) running: u32,
    pub(crate) started_at: Timestamp,
    pub(crate) seen_at: Timestamp,
    pub(crate) until: Timestamp,
    #[serde(with = "to_the_end")]
    pub(crate) tail: Tail,
}

impl Presence {
    pub(crate) const RELEASE: Field<u32> = Field::tagged(1);
    /// The size of its batches, and how long it gathers one.
    pub(crate) const BATCH: Field<(u32, Span)> = Field::tagged(2);
    /// Some of what it was running.
    pub(crate) const HOLDING: Field<Vec<ExecutionId>> = Field::tagged(3);

    pub(crate) fn release(&self) -> u32 {
        self.tail.get(Self::RELEASE).unwrap_or(1)
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Schedule {
    #[serde(with = "or_json")]
    pub(crate) rota: Rota,
    /// When its cadence was set.
    pub(crate) since: Timestamp,
    pub(crate) next_at: Option<Timestamp>,
    pub(crate) last_at: Option<Timestamp>,
    pub(crate) last_execution: Option<ExecutionId>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SettingsRecord(#[serde(with = "or_json")] pub(crate) Config);
