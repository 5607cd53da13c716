//! What an operator does to one execution. Each act records who and why, and emits an operator event.

use super::retention;
use crate::{
    format::{CANCELLED, Execution, Found, Reach, Role, SET_ASIDE, Wait, keys},
    input,
    jobs::replay,
    lifecycle::{Cause, descendants, feed, keeping, owners, timers, transition},
    txn::{Step, Txn},
    workflows::{children, family},
};
use ff_core::{
    EngineError, ExecutionId, LeaseEpoch, LeaseLostReason, State, backend::Blob, contracts::*, make,
};

/// What an act comes to.
enum Act {
    Done(EventAction, Blob),
    Not(Effected),
}

/// An execution, and the state and the epoch that it must have.
type Target = (ExecutionId, (Option<State>, Option<LeaseEpoch>));

macro_rules! target {
    ($args:ident) => {
        ($args.id, ($args.expected_state, $args.expected_epoch))
    };
}

const SATISFIED: Step<Act> = Ok(Act::Not(Effected::AlreadySatisfied));
const NOT_ELIGIBLE: Step<Act> = Ok(Act::Not(Effected::NotEligible));

fn act(
    tx: &mut Txn,
    (id, expected): Target,
    audit: &Audit,
    act: impl FnOnce(&mut Txn, &mut Execution, Cause) -> Step<Act>,
) -> Step<ActOutcome> {
    let cause = Cause::operator(tx, audit)?;
    let mut execution = timers::current(tx, id)?;
    let moved = execution.has_moved(expected);
    let act = if moved { NOT_ELIGIBLE } else { act(tx, &mut execution, cause) }?;
    let state = execution.state;
    let outcome = match act {
        Act::Not(outcome) => outcome,
        Act::Done(action, result) => {
            feed::emit(tx, EventType::Operator, action, &execution, cause);
            transition::save_with(tx, execution, result)?;
            Effected::Applied
        }
    };
    Ok(make!(ActOutcome { outcome, id, state, moved }))
}

/// Cancels an unfinished execution or a dead letter, and the descendants of any.
pub fn cancel_execution(tx: &mut Txn, args: &ActArgs) -> Step<ActOutcome> {
    cancel(tx, args, Reach::Own)
}

/// The same, for its own sake or for an ancestor's. A replay of that ancestor takes back only the latter.
pub(super) fn cancel(tx: &mut Txn, args: &ActArgs, reach: Reach) -> Step<ActOutcome> {
    act(tx, target!(args), &args.audit, |tx, execution, cause| {
        let cause = if reach == Reach::Own { cause } else { cause.because(children::WITH_PARENT) };
        if execution.state.is_dead_letter() {
            // It has ended once, and keeps the error and the reason of that.
            execution.raise_epoch();
            execution.extra_mut().kept_longer = None;
            execution.set(CANCELLED, Some(reach).filter(|reach| *reach != Reach::Own));
            transition::advance(tx, execution, Transition::Cancelled, State::Cancelled, cause);
            owners::tell(tx, execution);
        } else if !execution.state.is_terminal() && !execution.was_cancelled() {
            transition::cancel(tx, execution, cause)?;
            // A repair may make it a dead letter, which must not look like any other. And an operator's reason may
            // read like one of ours.
            if execution.state == State::NeedsRepair || reach == Reach::Own {
                execution.set(CANCELLED, Some(reach));
            }
        } else if reach == Reach::Own && children::make_cancel_its_own(execution, cause)
            || descendants::any_cancellable(tx, execution)?
            || !execution.is_under_cancel() && descendants::any_left_to_a_person(tx, execution)?
        {
            descendants::go_through(tx, execution, reach);
        } else {
            return if execution.is_under_cancel() { SATISFIED } else { NOT_ELIGIBLE };
        }
        Ok(Act::Done(EventAction::Cancelled, Blob::Keep))
    })
}

/// Takes a lease away.
pub fn revoke_lease(
    tx: &mut Txn,
    RevokeArgs { id, expected_state, expected_epoch, audit, .. }: &RevokeArgs,
) -> Step<ActOutcome> {
    // With no state named, a lease that is over has been taken away.
    act(
        tx,
        (*id, (*expected_state, expected_state.and(*expected_epoch))),
        audit,
        |tx, execution, cause| {
            if execution.state != State::Running
                || expected_epoch.is_some_and(|epoch| epoch != execution.epoch)
            {
                return SATISFIED;
            }
            execution.raise_epoch();
            transition::interrupt(tx, execution, LeaseLostReason::Revoked, cause);
            Ok(Act::Done(EventAction::Revoked, Blob::Keep))
        },
    )
}

/// Changes the priority of a waiting execution.
pub fn change_priority(
    tx: &mut Txn,
    args @ PriorityArgs { priority, audit, .. }: &PriorityArgs,
) -> Step<ActOutcome> {
    act(tx, target!(args), audit, |tx, execution, cause| {
        if execution.state.is_terminal() || execution.state == State::Running {
            return NOT_ELIGIBLE;
        } else if execution.priority == *priority {
            return SATISFIED;
        }
        execution.priority = *priority;
        match execution.state {
            // Its key's gate must weigh it against the others again.
            State::Ready if execution.extra().offered => {
                transition::queue(tx, execution, Transition::PriorityChanged, cause)?;
            }
            state => transition::advance(tx, execution, Transition::PriorityChanged, state, cause),
        }
        Ok(Act::Done(EventAction::PriorityChanged, Blob::Keep))
    })
}

/// Ends a delay or a backoff, or has a suspended handler look again at a signal or a child.
pub fn run_now(tx: &mut Txn, args @ ActArgs { audit, .. }: &ActArgs) -> Step<ActOutcome> {
    act(tx, target!(args), audit, |tx, execution, cause| match execution.state {
        state if state == State::Scheduled || can_look_again(execution) => {
            execution.due_at = cause.at;
            transition::queue(tx, execution, Transition::RunNow, cause)?;
            Ok(Act::Done(EventAction::RunNow, Blob::Keep))
        }
        State::Ready => SATISFIED,
        _ => NOT_ELIGIBLE,
    })
}

/// Whether a resume may find more than the last run did: newer code may read a signal, and a child may need its
/// share in an ordered key.
fn can_look_again(execution: &Execution) -> bool {
    execution.extra().waits.iter().any(|wait| match wait {
        Wait::Signal(_) => execution.get(SET_ASIDE).is_some(),
        Wait::Child(_) => execution.extra().owns_key,
        Wait::Time(_) | Wait::Group(_) => false,
    })
}

/// Runs a terminal execution again.
pub fn replay_execution(
    tx: &mut Txn,
    args @ ReplayArgs { forget_steps, audit, .. }: &ReplayArgs,
) -> Step<ActOutcome> {
    if args.dry_run {
        return tx.dry_run(|tx| replay_execution(tx, &args.clone().dry_run(false)));
    }
    act(tx, target!(args), audit, |tx, execution, cause| {
        if !execution.state.is_terminal()
            || execution.saga().is_some()
            || !family::allow_replay(tx, execution)?
        {
            return NOT_ELIGIBLE;
        }
        replay::check_home(tx, execution)?;
        replay::restart(tx, execution, *forget_steps, cause.at, cause)?;
        Ok(Act::Done(EventAction::Replayed, Blob::Clear))
    })
}

/// Settles an execution that needs repair.
pub fn repair_execution(
    tx: &mut Txn,
    args @ RepairArgs { resolution, receipt, audit, result, .. }: &RepairArgs,
) -> Step<ActOutcome> {
    input::bytes(tx, "result", result)?;
    receipt.iter().try_for_each(|receipt| input::receipt(receipt))?;
    if !result.is_empty() && *resolution != Resolution::Completed {
        return Err(EngineError::validation(
            "only a repair as completed takes a result; remove it",
        )
        .into());
    }
    act(tx, target!(args), audit, |tx, execution, cause| {
        if execution.state != State::NeedsRepair {
            return NOT_ELIGIBLE;
        }
        // The doubt is over, whichever way it went.
        execution.extra_mut().cut_short = false;
        if receipt.is_some() {
            execution.extra_mut().receipt.clone_from(receipt);
        }
        if *resolution == Resolution::Retry {
            let was_reached = execution.is_under_cancel();
            execution.due_at = cause.at;
            execution.body.next_run = None;
            execution.body.deadline =
                execution.policy().overall_timeout.map(|timeout| cause.at + timeout);
            transition::queue(tx, execution, Transition::Repaired, cause)?;
            if was_reached {
                owners::revive_children(tx, execution);
            }
            owners::tell(tx, execution);
            family::catch_up_with_cancel(tx, execution)?;
            return Ok(Act::Done(EventAction::Repaired, Blob::Keep));
        }
        if execution.was_cancelled() && execution.extra().has_children {
            execution.set(CANCELLED, execution.get(CANCELLED).or(Some(Reach::Owner)));
        }
        transition::advance(tx, execution, Transition::Repaired, State::NeedsRepair, cause);
        if *resolution == Resolution::Completed {
            transition::finish(tx, execution, State::Completed, None, cause)?;
            Ok(Act::Done(EventAction::Repaired, Blob::Set(result.clone())))
        } else {
            transition::finish(tx, execution, State::Failed, Some(EndReason::Repaired), cause)?;
            Ok(Act::Done(EventAction::Repaired, Blob::Keep))
        }
    })
}

/// Removes a terminal execution with all that it owns.
pub fn delete_execution(
    tx: &mut Txn,
    args @ ActArgs { id, audit, .. }: &ActArgs,
) -> Step<ActOutcome> {
    let cause = Cause::operator(tx, audit)?;
    let execution = timers::current(tx, *id)?;
    let (state, moved) = (execution.state, execution.has_moved(target!(args).1));
    if moved || !state.is_terminal() {
        return Ok(make!(ActOutcome { outcome: Effected::NotEligible, id: *id, state, moved }));
    }
    if let Some(role) = live_owner(tx, &execution)? {
        let owner = role.owner();
        return Err(EngineError::state(format!(
            "execution {id} goes only with its {owner}; delete that"
        ))
        .into());
    }
    if execution.extra().has_children || execution.undoing().is_some() {
        keeping::refuse_if_unfinished(tx, id.as_bytes())?;
    }
    feed::emit(tx, EventType::Operator, EventAction::Deleted, &execution, cause);
    retention::remove(tx, &execution)?;
    Ok(make!(ActOutcome { outcome: Effected::Applied, id: *id, state, moved }))
}

/// An execution's role, if its owner is still there. One that was damaged when that went has outlived it.
pub(super) fn live_owner(tx: &mut Txn, execution: &Execution) -> Step<Option<Role>> {
    let Some(role) = execution.role() else { return Ok(None) };
    let exists = match role {
        Role::Member(flow, _) => tx.get_bytes(&keys::flow(flow))?.is_some(),
        Role::Step(saga, _) | Role::Undo(saga, _) => tx.get_bytes(&keys::saga(saga))?.is_some(),
        Role::Child(parent, _) => !matches!(tx.execution(parent)?, Found::Absent),
    };
    Ok(exists.then_some(role))
}
