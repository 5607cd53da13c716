//! The column `place`: the namespace's number, a colon, the line, a zero byte and the position.
//!
//! One blob is much quicker to compare than four columns, and every transition searches this index twice.

use crate::schema::Scope;
use bytes::Bytes;
use ff_core::backend::{Place, Position};

/// Writes a place over what `to` held.
pub(crate) fn encode(scope: &Scope, line: &[u8], position: &Position, to: &mut Vec<u8>) {
    to.clear();
    for part in [scope.prefix.as_bytes(), line, &[0], &position.0] {
        to.extend_from_slice(part);
    }
}

/// Reads a place of the namespace, unless it is damaged.
pub(crate) fn decode(scope: &Scope, place: &[u8]) -> Option<Place> {
    let (line, position) = place.strip_prefix(scope.prefix.as_bytes())?.split_last_chunk()?;
    let line = line.strip_suffix(&[0]).filter(|line| !line.is_empty() && !line.contains(&0))?;
    Some(Place { line: Bytes::copy_from_slice(line), position: Position(*position) })
}

/// The places strictly between two blobs.
pub(crate) struct Between {
    pub(crate) low: Vec<u8>,
    pub(crate) high: Vec<u8>,
}

impl Between {
    /// The places of one line.
    pub(crate) fn line(scope: &Scope, line: &[u8]) -> Self {
        Self::ending(scope, line, 1)
    }

    /// The places of all lines that start with a prefix.
    pub(crate) fn prefix(scope: &Scope, prefix: &[u8]) -> Self {
        Self::ending(scope, prefix, 0xFF)
    }

    fn ending(scope: &Scope, start: &[u8], end: u8) -> Self {
        let bound = |last| [scope.prefix.as_bytes(), start, &[last]].concat();
        Self { low: bound(0), high: bound(end) }
    }
}

/// The position in a place that was found in `line`, unless it is damaged.
pub(crate) fn position(scope: &Scope, line: &[u8], place: &[u8]) -> Option<Position> {
    place.get(scope.prefix.len() + line.len() + 1..)?.try_into().ok().map(Position)
}
