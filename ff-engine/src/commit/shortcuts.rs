//! The commands that a batch adds for its engine's workers, which save their next work two commits: a fold of
//! the batch's own notes, and for an idle one, claims of what the batch makes ready.

use super::{
    command::Command,
    ground::{Ground, Standby},
};
use ff_rules::{
    txn::{Ran, Txn},
    workflows::flows,
};
use std::{sync::Arc, time::Duration};
use tokio::time::Instant;

/// How long notes are left to their chores after folding them at once has met a conflict.
const AFTER_CONTENTION: Duration = Duration::from_secs(1);

/// What a batch has added so far. Each is added once, and then runs in every pass like any command.
#[derive(Default)]
pub(super) struct Shortcuts {
    fold: bool,
    claims: bool,
}

impl Shortcuts {
    pub(super) fn are_taken(&self) -> bool {
        self.fold || self.claims
    }

    /// Adds and runs those that apply, after a pass in which the commands came to `ran`.
    pub(super) fn take(
        &mut self,
        ground: &Ground,
        standbys: &[Arc<dyn Standby>],
        tx: &mut Txn,
        commands: &mut Vec<Command>,
        ran: &mut Vec<Option<Ran>>,
    ) {
        if standbys.is_empty() || self.claims {
            return;
        }
        // A caller that waits for its chores must also wait for those that follow from them.
        let nobody_waits = commands.iter().zip(&*ran).all(|(command, ran)| {
            ran.as_ref().is_some_and(|ran| command.detached || !ran.has_follow_ups())
        });
        let is_calm = ground.contended_at.lock().is_none_or(|at| at.elapsed() >= AFTER_CONTENTION);
        if !self.fold && nobody_waits && is_calm && flows::has_own(tx) {
            let mut fold = Command::new(flows::fold_own, ()).0.impatient();
            ran.push(fold.run(tx));
            commands.push(fold);
            self.fold = true;
        }
        for standby in standbys.iter().filter(|standby| standby.is_on()) {
            if ran.iter().any(Option::is_none) {
                return;
            }
            for mut claim in standby.claims(tx) {
                ran.push(claim.run(tx));
                commands.push(claim);
                self.claims = true;
            }
        }
    }

    pub(super) fn met_conflict(&self, ground: &Ground) {
        if self.fold {
            *ground.contended_at.lock() = Some(Instant::now());
        }
    }
}
