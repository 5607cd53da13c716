//! Waiting for a signal, and suspending on waits.
//!
//! Beginning a wait and suspending on it are two calls, so that a handler can begin several, and finish
//! its steps in flight, before it gives up its lease.

use super::{children, groups, signals, steps};
use crate::{
    admission::{budgets, lanes},
    format::{Consumed, Execution, Policy, Root, StepHead, StepRecord, Verb, Wait, keys},
    input,
    jobs::lease,
    lifecycle::{Cause, timers, transition},
    txn::{Step, Txn},
};
use ff_core::{
    EngineError, HandleKind, Result, Span, State, contracts::*, internal::check_name, make,
};

/// How far from its timeout a run must stay while it waits.
const MARGIN: Span = Span::from_secs(1);

/// Begins a wait for a signal, or says how it stands. Its outcome is stored, and so there is one winner.
///
/// The commit that consumes the signal says so to each race, since the worker may die before it has stored their winners.
pub fn wait_for_signal(tx: &mut Txn, args: &SignalWaitArgs) -> Step<StepOutcome> {
    let SignalWaitArgs { handle, name, signal, timeout, races, unreadable, .. } = args;
    input::count("races", races.len(), ff_core::internal::MOST_WAITS)?;
    races.iter().try_for_each(|side| check_name("race", &side.race))?;
    signal.iter().try_for_each(|signal| check_name("signal name", signal))?;
    timeout.iter().try_for_each(|timeout| input::span("timeout", *timeout))?;
    let (mut execution, stored) = steps::open(tx, handle, name, StepKind::Signal)?;
    let is_new = stored.is_none();
    let mut step = stored.unwrap_or_else(|| {
        let mut step = StepRecord::begin(tx, &mut execution, name, StepKind::Signal);
        step.head.until = timeout.map(|timeout| tx.now + timeout);
        StepRecord { signal: Some(signal.as_ref().unwrap_or(name).clone()), ..step }
    });
    let (signal, mut changed) = (step.signal.clone().unwrap_or_default(), is_new);
    if let Some((unreadable, taken)) = unreadable.as_ref().zip(returnable(tx, &execution, &step)?)
        && taken.number == unreadable.signal
    {
        let payload = step.result.take().unwrap_or_default();
        signals::set_aside(tx, &mut execution, &signal, taken, payload, &unreadable.error);
        (step.head.status, changed) = (StepStatus::Pending, true);
    }
    if step.head.status == StepStatus::Pending {
        let (deadline, beyond) =
            (step.head.until.filter(|_| !is_new), unreadable.as_ref().map(|it| it.signal));
        if let Some((taken, payload)) =
            signals::consume(tx, &mut execution, &signal, beyond, deadline)?
        {
            (step.head.status, step.result) = (StepStatus::Done, Some(payload));
            step.tail.set(StepRecord::CONSUMED, Some(taken));
            for RaceSide { race, side, .. } in races {
                tx.put(execution.step_key(keys::RACE, race.as_bytes()), side);
            }
        } else if step.head.until.is_some_and(|until| until <= tx.now) {
            step.head.status = StepStatus::TimedOut;
        }
        if step.head.status != StepStatus::Pending {
            execution.wait_is_over(&step.head);
            changed = true;
        }
    }
    let number = returnable(tx, &execution, &step)?.map(|taken| taken.number);
    if changed {
        step.save(tx, execution)?;
    }
    let mut outcome = step.outcome(tx.now);
    outcome.signal = number;
    Ok(outcome)
}

/// The signal that a wait has taken, unless an earlier run has gone on from it.
pub(super) fn returnable(
    tx: &mut Txn,
    execution: &Execution,
    step: &StepRecord,
) -> Step<Option<Consumed>> {
    let (epoch, steps) = (execution.epoch, execution.extra().steps);
    Ok(match (step.tail.get(StepRecord::CONSUMED), &step.signal) {
        _ if step.head.status != StepStatus::Done => None,
        (Some(taken), _) => {
            Some(taken).filter(|taken| taken.epoch == epoch || taken.steps == steps)
        }
        // Format 1 does not say which it was, but the last step has taken the last signal.
        (None, Some(signal)) if step.number == steps => {
            let number = signals::mailbox(tx, execution, signal)?.consumed.saturating_sub(1);
            Some(Consumed { number, sent_at: step.head.at, again: false, epoch, steps })
        }
        (None, _) => None,
    })
}

/// Gives up the lease until one of some pending steps has an outcome.
pub fn suspend(tx: &mut Txn, SuspendArgs { handle, steps, .. }: &SuspendArgs) -> Step<RunOutcome> {
    check_names(steps)?;
    lease::end_run(tx, handle, Verb::Suspend, |tx, execution, cause| {
        let (heads, waits): (Vec<_>, Vec<_>) =
            tx.each(steps, |tx, name| pending(tx, execution, name))?.into_iter().unzip();
        // Nothing can fail before the wait ends, and its next run may be lost before it says a word.
        heads.iter().for_each(|head| execution.wait_is_over(head));
        execution.body.next_run = Some(HandleKind::Resumed);
        transition::advance(tx, execution, Transition::Suspended, State::Suspended, cause);
        match waits.into_iter().collect::<Option<Vec<_>>>() {
            Some(waits) => execution.extra_mut().waits = waits.concat(),
            None => timers::wake(tx, execution, Cause::at(cause.at))?,
        }
        lease::released(tx, execution, cause)
    })
}

fn check_names(steps: &[String]) -> Result<()> {
    input::count("steps", steps.len(), ff_core::internal::MOST_WAITS)?;
    if steps.is_empty() {
        let message = "steps is empty; name the sleeps, signals or children to wait for";
        return Err(EngineError::validation(message));
    }
    steps.iter().try_for_each(|name| check_name("step name", name))
}

/// What one look at some pending steps has found.
pub enum Look {
    /// The answer.
    Final(AwaitedSteps),
    /// Nothing yet. Look again after this long, and before that at each event if one could end the wait.
    Again(Span, bool),
}

/// Says which of some steps are over, to a run that would rather keep its lease for so long than suspend. It gets
/// what a suspension would have given it: its counts of failures and its timeout start again.
pub fn look(
    tx: &mut Txn,
    AwaitStepsArgs { handle, wait, steps, .. }: &AwaitStepsArgs,
) -> Step<Look> {
    check_names(steps)?;
    let mut execution = lease::held(tx, handle)?;
    let (may_stay, found) =
        (may_stay(tx, &execution), tx.each(steps, |tx, name| pending(tx, &execution, name)));
    let (may_stay, (heads, waits)): (_, (Vec<_>, Vec<_>)) = (may_stay?, found?.into_iter().unzip());
    let (now, suspend) =
        (tx.now, Look::Final(make!(AwaitedSteps { over: Vec::new(), timeout: None })));
    let Some(mut lease) = execution.body.lease.filter(|_| may_stay) else { return Ok(suspend) };
    let before = (execution.body.failures, execution.body.reclaims, lease.timeout_at);
    heads.iter().for_each(|head| execution.wait_is_over(head));
    let over = steps.iter().zip(&waits).filter(|(_, waits)| waits.is_none());
    let over = Vec::from_iter(over.map(|(name, _)| name.clone()));
    let waits = Vec::from_iter(waits.into_iter().flatten().flatten());
    let time = |wait: &Wait| if let Wait::Time(at) = wait { Some(at.since(now)) } else { None };
    let (soonest, by_event) =
        (waits.iter().filter_map(time).min(), waits.iter().any(|it| time(it).is_none()));
    let next = soonest.filter(|soonest| soonest <= wait).or(by_event.then_some(*wait));
    let look = match next {
        _ if !over.is_empty() => {
            // A little more than it is due, so that a loop of short waits need not write this each time.
            if let Some(timeout) =
                execution.policy().timeout.filter(|it| lease.timeout_at < Some(now + *it))
            {
                let spare = Span::from_millis(timeout.as_millis() / 100).min(MARGIN);
                lease.timeout_at = Some(now + timeout + spare);
            }
            let ends = lease.timeout_at.into_iter().chain(execution.body.deadline).min();
            Look::Final(make!(AwaitedSteps { over, timeout: ends.map(|at| at.since(now)) }))
        }
        Some(next)
            if next > Span::ZERO && lease.timeout_at.is_none_or(|at| now + *wait + MARGIN < at) =>
        {
            Look::Again(next, by_event)
        }
        _ => return Ok(suspend),
    };
    execution.body.lease = Some(lease);
    if before != (execution.body.failures, execution.body.reclaims, lease.timeout_at) {
        transition::save(tx, execution)?;
    }
    Ok(look)
}

/// Whether keeping a lease through a wait comes to the same as a suspension and a resume. It does not where losing it
/// has a cost, where a permit is held or a start is counted or refused, or where a cancel may spare what is running.
fn may_stay(tx: &mut Txn, execution: &Execution) -> Step<bool> {
    let Policy { effect, reclaim, max_reclaims, limit_key, .. } = execution.policy();
    let lane = lanes::peek(tx, &execution.lane)?;
    Ok(*effect == Effect::Idempotent
        && *reclaim == ReclaimMode::Auto
        && execution.body.reclaims < *max_reclaims
        && limit_key.is_none()
        && !execution.extra().lane_permit
        && lane.limit.is_none()
        && lane.pause.is_none()
        && !matches!(execution.root(), Root::Flow(_))
        && !budgets::stops(tx, execution)?)
}

/// A step, and what it waits for unless it has an outcome. The guards keep a wake-up from being lost.
fn pending(tx: &mut Txn, execution: &Execution, name: &str) -> Step<(StepHead, Option<Vec<Wait>>)> {
    let unknown = || {
        EngineError::validation(format!(
            "the step {name:?} has not begun; begin a sleep, a wait or a child first"
        ))
    };
    let mut step = execution.step(tx, name)?.ok_or_else(unknown)?;
    let group = step.tail.get(StepRecord::GROUP);
    let mut over = step.head.status != StepStatus::Pending
        || step.head.kind == StepKind::Undo
        || step.head.kind == StepKind::Step && step.head.until.is_none()
        || step.head.until.is_some_and(|until| until <= tx.now);
    if let Some(signal) = step.signal.as_ref().filter(|_| !over) {
        over = signals::mailbox(tx, execution, signal).map(|it| it.consumed < it.sent)?;
    } else if let Some(child) = step.head.child {
        over = children::wait_for(tx, execution, &mut step, child)?;
    } else if let Some(group) = group.filter(|_| !over) {
        over = groups::is_over(tx, &step, group)?;
    }
    let StepRecord { head, signal, .. } = step;
    let waits = [
        head.until.map(Wait::Time),
        signal.map(Wait::Signal),
        head.child.map(Wait::Child),
        group.map(Wait::Group),
    ];
    Ok((head, (!over).then(|| waits.into_iter().flatten().collect())))
}
