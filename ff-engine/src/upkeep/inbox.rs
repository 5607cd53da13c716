//! Emptying the inbox that SQL fills.

use crate::{
    commit::{Command, Commits},
    runtime::POLL,
};
use ff_core::ExecutionId;
use ff_rules::{format::topics, jobs::inbox};
use std::time::Duration;
use tokio::time::Instant;

/// How often an inbox is looked at whose writers can send no hint.
const SILENT_POLL: Duration = Duration::from_millis(50);
/// The subject of every step, so that one engine's steps take turns and do not spoil each other.
const STEPS: ExecutionId = ExecutionId::from_bytes([b'I'; 16]);

/// Admits entries for up to some steps, and says how many. What fails is left for the next look, as a chore is.
pub(super) async fn admit(commits: &Commits, steps: usize) -> u64 {
    let mut count = 0;
    for _ in 0..steps {
        let (command, reply) = Command::new(inbox::admit, ());
        let command = command.about(Some(STEPS)).sized(inbox::ONE_STEP.writes, 0).impatient();
        match commits.send(command, reply).await {
            Ok(admitted) if admitted.more => count += admitted.count as u64,
            Ok(admitted) => return count + admitted.count as u64,
            Err(error) => {
                tracing::warn!(%error, "the inbox is left for the next tick");
                break;
            }
        }
    }
    count
}

/// Admits entries as they come, whenever this process is `leading`.
pub(super) async fn follow(commits: &Commits, steps: usize, leading: impl Fn() -> bool) {
    // SQL refuses a partitioned namespace.
    if commits.runtime.env.seat.count > 1 {
        return;
    }
    let listener = commits.runtime.listen(topics::INBOX);
    loop {
        let (heard, mut pause) = (listener.hints(), POLL);
        // The tick's other duties report a store that cannot be read.
        if leading()
            && let Ok(look) = commits.query(inbox::look, ()).await
        {
            if look.has_entries && admit(commits, steps).await > 0 {
                continue;
            } else if look.is_silent && !look.has_entries {
                pause = SILENT_POLL;
            }
        }
        listener.wait(heard, Instant::now() + pause).await;
    }
}
