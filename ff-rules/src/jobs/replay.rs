//! Running an execution again after it has ended.

use super::{debounce, holders, inbox};
use crate::{
    format::{
        CANCELLED, Execution, FAILED_STEP, HAS_STATE, KEY_KEPT, LeaseEnd, SET_ASIDE, SIGNAL_ROUND,
        Seat, UNDONE, UNDOS, Undos, Verb, WENT_BEYOND, home_of, keys,
    },
    lifecycle::{Cause, owners, transition},
    txn::{Step, Txn},
};
use ff_core::{EngineError, State, Timestamp, contracts::Transition};

/// Starts a terminal execution again, due at a time. The caller clears its result.
pub(crate) fn restart(
    tx: &mut Txn,
    execution: &mut Execution,
    forget_steps: bool,
    due_at: Timestamp,
    cause: Cause,
) -> Step {
    let completed = execution.state == State::Completed;
    if let Some(Undos { current, failed, .. }) = execution.undoing() {
        let cure = match current.filter(|_| failed) {
            Some(undo) => format!("replay its undo {undo}, which did not complete"),
            None => "let them end".into(),
        };
        let message =
            format!("execution {} cannot run again before its undos; {cure}", execution.id);
        return Err(EngineError::state(message).into());
    }
    if inbox::was_refused(execution) {
        let message = format!(
            "execution {} cannot be replayed, since its enqueue was refused; mend the cause, and enqueue it anew",
            execution.id
        );
        return Err(EngineError::state(message).into());
    }
    let afresh = forget_steps || completed || execution.get(UNDONE).is_some();
    holders::retake_unique(tx, execution, afresh)?;
    debounce::retake(tx, execution)?;
    tx.adds_work();
    if (completed || execution.get(UNDONE).is_some()) && execution.extra().has_records {
        execution.set(SIGNAL_ROUND, Some(execution.get(SIGNAL_ROUND).unwrap_or(0) + 1));
        execution.set(SET_ASIDE, None);
    }
    if afresh {
        execution.set(CANCELLED, None);
        execution.set(HAS_STATE, None);
        execution.forget_steps();
    } else {
        execution.reopen_failed_step(tx)?;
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
    /// Begins a new generation of steps, and with that drops its undos.
    pub(crate) fn forget_steps(&mut self) {
        self.body.extra.iter_mut().for_each(|extra| extra.generation += u32::from(extra.steps > 0));
        self.set(UNDOS, None);
        self.set(UNDONE, None);
        self.set(WENT_BEYOND, None);
        self.set(FAILED_STEP, None);
    }

    /// Whether its last run may have gone beyond all that is stored. One that failed says where it was.
    pub(crate) fn ran_on(&self) -> bool {
        self.body
            .lease
            .is_some_and(|lease| !matches!(lease.end, Some(LeaseEnd::Returned(Verb::Fail, ..))))
    }
}

/// A name of an execution that a copy has left in another partition than that, where a run would escape it.
pub(crate) fn parted_name(
    tx: &mut Txn,
    execution: &Execution,
) -> Step<Option<(&'static str, String)>> {
    let Seat { index, count } = tx.env.seat;
    if count == 1 {
        return Ok(None);
    }
    let names = execution.policy().names(&tx.peek(&keys::DIVIDED)?.unwrap_or_default());
    Ok(names.into_iter().find(|(_, name)| home_of(name, count) != index))
}

/// Refuses such an execution.
pub(crate) fn check_home(tx: &mut Txn, execution: &Execution) -> Step {
    let Some((option, name)) = parted_name(tx, execution)? else { return Ok(()) };
    let message = format!(
        "execution {} cannot be replayed: it was copied here, and its {option} {name:?} now lives in another partition; \
         enqueue it anew, with a new key if it had one",
        execution.id
    );
    Err(EngineError::state(message).into())
}
