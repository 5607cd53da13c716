//! Which executions have a command in this worker.
//!
//! An execution that timed out or lost its lease can be claimed again while its last command cleans up.

use fenceflow::ExecutionId;
use std::collections::BTreeSet;
use tokio::sync::watch;

#[derive(Default)]
pub(super) struct Turns(watch::Sender<BTreeSet<ExecutionId>>);

pub(super) struct Turn<'a>(&'a Turns, ExecutionId);

impl Turns {
    /// Waits until no earlier run of this execution is left.
    pub(super) async fn take(&self, id: ExecutionId) -> Turn<'_> {
        while !self.0.send_if_modified(|taken| taken.insert(id)) {
            let _ = self.0.subscribe().wait_for(|taken| !taken.contains(&id)).await;
        }
        Turn(self, id)
    }

    pub(super) async fn all_over(&self) {
        let _ = self.0.subscribe().wait_for(BTreeSet::is_empty).await;
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.0.0.send_modify(|taken| _ = taken.remove(&self.1));
    }
}
