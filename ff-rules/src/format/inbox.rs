//! The inbox, as the SQL of PostgreSQL and SQLite writes it. It is text, since that is all that SQL can make.
//!
//! | key | value |
//! |---|---|
//! | `I`, and an id as text | The size of the entry in decimal digits, so that a step can be bounded before it is read. |
//! | `Q`, and the same id | The entry: its kind as JSON, a newline, its options as JSON, a newline, and its payload. |
//! | `I` alone | The namespace's id, if entries come to it without a hint. |

use super::keys;
use bytes::Bytes;
use ff_core::{ExecutionId, backend::RecordKey};

/// Whether SQL made an id. Those are laid out as the engine's, and have the UUID version 8.
pub fn is_from_sql(id: ExecutionId) -> bool {
    id.as_bytes()[6] >> 4 == 8
}

/// An entry as the inbox lists it.
pub(crate) struct Listed {
    pub(crate) key: RecordKey,
    pub(crate) bytes: usize,
}

impl Listed {
    pub(crate) fn new((key, size): (RecordKey, Bytes)) -> Self {
        let bytes = str::from_utf8(&size).ok().and_then(|size| size.parse().ok());
        Self { key, bytes: bytes.unwrap_or(usize::MAX) }
    }

    pub(crate) fn id(&self) -> Option<ExecutionId> {
        str::from_utf8(self.key.get(1..)?).ok()?.parse().ok()
    }

    pub(crate) fn entry_key(&self) -> RecordKey {
        [&keys::ENTRIES, self.key.get(1..).unwrap_or_default()].concat().into()
    }
}

/// An entry's parts, none of which has been checked.
pub(crate) struct InboxEntry {
    pub(crate) kind: Bytes,
    pub(crate) options: Bytes,
    pub(crate) payload: Bytes,
}

impl InboxEntry {
    pub(crate) fn split(value: &Bytes) -> Self {
        let mut parts = value.splitn(3, |byte| *byte == b'\n');
        let mut next = || value.slice_ref(parts.next().unwrap_or_default());
        Self { kind: next(), options: next(), payload: next() }
    }
}
