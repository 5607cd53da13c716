//! A namespace as a sequence of items, which is the same in every store that holds it.

use bytes::Bytes;
use ff_core::{ExecutionId, backend::ExecutionRow};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// History events: the number and the body of each.
pub(super) type Events = Vec<(u32, Bytes)>;

/// One part of a namespace. The order of variants and fields is the format of an export.
#[derive(Serialize, Deserialize)]
pub(super) enum Item {
    /// An execution, with the start of its history.
    Execution(Box<Execution>),
    /// More of the last execution's history.
    History(ExecutionId, Events),
    Record(Bytes, Bytes),
    /// Stands for all the feed entries that were trimmed.
    Trimmed,
    Feed(Bytes),
    /// In an export of a partitioned namespace, a batch of its own: the partition that follows, and how many there are.
    Partition(usize, usize),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Execution {
    pub(super) id: ExecutionId,
    pub(super) row: ExecutionRow,
    pub(super) payload: Bytes,
    pub(super) result: Option<Bytes>,
    pub(super) events: Events,
}

impl Item {
    /// About how many bytes it holds.
    pub(super) fn size(&self) -> usize {
        let history = |events: &Events| events.iter().map(|(_, body)| body.len()).sum::<usize>();
        match self {
            Self::Execution(execution) => {
                let Execution { row, payload, result, events, .. } = &**execution;
                let blobs = payload.len() + result.as_ref().map_or(0, Bytes::len);
                row.body.len() + blobs + history(events)
            }
            Self::History(_, events) => history(events),
            Self::Record(key, value) => key.len() + value.len(),
            Self::Trimmed | Self::Partition(..) => 0,
            Self::Feed(entry) => entry.len(),
        }
    }
}

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("plain data always serializes")
}

/// Tells one sequence of items from all others.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Fingerprint {
    pub(super) items: u64,
    digest: [u8; 32],
}

/// The fingerprint of a sequence that is still growing.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) items: u64,
    hash: Sha256,
}

impl Tally {
    pub(super) fn add(&mut self, item: &Item) {
        self.items += 1;
        self.hash.update(encode(item));
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        Fingerprint { items: self.items, digest: self.hash.clone().finalize().into() }
    }
}
