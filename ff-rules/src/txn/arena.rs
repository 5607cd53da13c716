//! Room for the many small values of one commit, which would otherwise cost an allocation or two each.

use crate::format::{Class, Execution};
use bytes::{Bytes, BytesMut};
use ff_core::{
    Kind, LaneId,
    backend::{Line, Place},
};

const LARGEST_BLOCK: usize = 32 << 10;
const LINES_KEPT: usize = 4;

#[derive(Default)]
pub(crate) struct Arena {
    scratch: Vec<u8>,
    block: BytesMut,
    /// Blocks double, so that a small commit keeps no large one alive.
    block_size: usize,
    lines: Vec<(Class, LaneId, Kind, Line)>,
}

impl Arena {
    /// The bytes that `write` appends to an empty vector.
    pub(crate) fn bytes(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> Bytes {
        self.scratch.clear();
        write(&mut self.scratch);
        if self.block.capacity() < self.scratch.len() {
            self.block_size = (2 * self.block_size).clamp(256, LARGEST_BLOCK);
            self.block = BytesMut::with_capacity(self.block_size.max(self.scratch.len()));
        }
        self.block.extend_from_slice(&self.scratch);
        self.block.split().freeze()
    }

    /// An execution's place. Neighbours mostly stand in the same lines, and share their names.
    pub(crate) fn place(&mut self, execution: &Execution) -> Place {
        if !execution.policy().require.is_empty() {
            return execution.place();
        }
        let (class, position) = execution.standing();
        let Execution { lane, kind, .. } = execution;
        let known = self.lines.iter().find(|it| (it.0, &it.1, &it.2) == (class, lane, kind));
        let line = known.map(|known| known.3.clone()).unwrap_or_else(|| {
            let line = class.line(lane, kind, &[]);
            self.lines.truncate(LINES_KEPT - 1);
            self.lines.insert(0, (class, lane.clone(), kind.clone(), line.clone()));
            line
        });
        Place { line, position }
    }
}
