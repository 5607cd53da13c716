//! Running an execution again after it has ended.

use super::holders;
use crate::{
    format::{
        CANCELLED, Execution, FAILED_STEP, KEY_KEPT, LeaseEnd, SET_ASIDE, SIGNAL_ROUND, Verb,
    },
    lifecycle::{Cause, owners, transition},
    txn::{Step, Txn},
};
use ff_core::{State, Timestamp, contracts::Transition};

/// Starts a terminal execution again, due at a time. The caller clears its result.
pub(crate) fn restart(
    tx: &mut Txn,
    execution: &mut Execution,
    forget_steps: bool,
    due_at: Timestamp,
    cause: Cause,
) -> Step {
    let completed = execution.state == State::Completed;
    let afresh = forget_steps || completed;
    holders::retake_unique(tx, execution, afresh)?;
    tx.adds_work();
    if completed && execution.extra().has_records {
        execution.set(SIGNAL_ROUND, Some(execution.get(SIGNAL_ROUND).unwrap_or(0) + 1));
        execution.set(SET_ASIDE, None);
    }
    if afresh {
        execution.set(CANCELLED, None);
    } else {
        let kept = execution.body.tail.get(KEY_KEPT).unwrap_or(0).saturating_add(1);
        execution.body.tail.set(KEY_KEPT, Some(kept));
        if execution.extra().has_children && execution.ran_on() {
            execution.count_move();
        }
        owners::revive_children(tx, execution);
    }
    execution.set(FAILED_STEP, None);
    if let Some(extra) = &mut execution.body.extra {
        (extra.reason, extra.receipt, extra.progress) = (None, None, None);
        (extra.kept_longer, extra.cut_short) = (None, false);
        extra.generation += u32::from(afresh && extra.steps > 0);
    }
    execution.end_streak();
    execution.raise_epoch();
    execution.due_at = due_at;
    execution.body.deadline = execution.policy().expires.map(|expires| cause.at + expires);
    let body = &mut execution.body;
    body.replays = body.replays.saturating_add(1);
    (body.next_run, body.started, body.lease) = (None, false, None);
    if execution.extra().unjoined {
        transition::advance(tx, execution, Transition::Replayed, State::Blocked, cause);
    } else {
        transition::queue(tx, execution, Transition::Replayed, cause)?;
    }
    owners::tell(tx, execution);
    Ok(())
}

impl Execution {
    /// Whether its last run may have gone beyond all that is stored. One that failed says where it was.
    pub(crate) fn ran_on(&self) -> bool {
        self.body
            .lease
            .is_some_and(|lease| !matches!(lease.end, Some(LeaseEnd::Returned(Verb::Fail, ..))))
    }
}
