//! Running an execution again after it has ended.

use super::enqueue;
use crate::{
    format::Execution,
    lifecycle::{Cause, owners, transition},
    txn::{Step, Txn},
};
use ff_core::{State, contracts::Transition};

/// Starts a terminal execution afresh. The caller clears its result.
pub(crate) fn restart(
    tx: &mut Txn,
    execution: &mut Execution,
    forget_steps: bool,
    cause: Cause,
) -> Step {
    enqueue::retake_unique(tx, execution)?;
    tx.adds_work();
    let forget_steps = forget_steps || execution.state == State::Completed;
    if let Some(extra) = &mut execution.body.extra {
        (extra.error, extra.reason, extra.receipt, extra.progress) = (None, None, None, None);
        (extra.kept_longer, extra.cut_short) = (None, false);
        extra.generation += u32::from(forget_steps && extra.steps > 0);
    }
    execution.raise_epoch();
    execution.due_at = cause.at;
    execution.body.deadline = execution.policy().expires.map(|expires| cause.at + expires);
    let body = &mut execution.body;
    (body.failures, body.reclaims, body.replays) = (0, 0, body.replays.saturating_add(1));
    (body.next_run, body.started, body.lease) = (None, false, None);
    if execution.extra().unjoined {
        transition::advance(tx, execution, Transition::Replayed, State::Blocked, cause);
    } else {
        transition::queue(tx, execution, Transition::Replayed, cause)?;
    }
    owners::tell(tx, execution);
    Ok(())
}
