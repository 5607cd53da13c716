//! The executions with commands that are in flight or set apart, behind which their later commands wait.

use ff_core::ExecutionId;
use foldhash::HashMap;
use parking_lot::Mutex;
use std::{collections::hash_map::Entry, sync::Arc};

#[derive(Default)]
pub(super) struct Subjects(Mutex<HashMap<ExecutionId, usize>>);

/// Counts one command, until it is dropped.
pub(super) struct Turn(Arc<Subjects>, ExecutionId);

impl Subjects {
    pub(super) fn has(&self, id: ExecutionId) -> bool {
        self.0.lock().contains_key(&id)
    }

    pub(super) fn turn(self: &Arc<Self>, id: ExecutionId) -> Turn {
        *self.0.lock().entry(id).or_default() += 1;
        Turn(self.clone(), id)
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = self.0.0.lock().entry(self.1) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
