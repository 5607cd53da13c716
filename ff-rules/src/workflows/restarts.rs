//! Starting over with a new payload.

use super::signals;
use crate::{
    format::{Chore, LIFE, Life, ShedNote, ShedStage, Verb, keys},
    input,
    jobs::lease,
    lifecycle::transition,
    txn::{Step, Txn},
};
use ff_core::{
    HandleKind, Span,
    contracts::{RunOutcome, StartOverArgs, Transition},
};

/// How often lapsed signal keys are looked for.
const KEYS_SHED_EVERY: Span = Span::from_days(1);

/// Ends a run, and puts its execution back in line with a new payload and stable key, and no steps.
pub fn start_over(
    tx: &mut Txn,
    StartOverArgs { handle, payload, .. }: &StartOverArgs,
) -> Step<RunOutcome> {
    input::bytes(tx, "payload", payload)?;
    lease::end_run(tx, handle, Verb::StartOver, |tx, execution, cause| {
        signals::drop_empty_mailboxes(tx, execution)?;
        tx.put(keys::of(execution.id.as_bytes(), keys::PAYLOAD, &[]), payload);
        execution.forget_steps();
        execution.end_streak();
        let extra = execution.extra_mut();
        (extra.has_records, extra.progress, extra.receipt) = (true, None, None);
        let (chore, generation) = (Chore::Shed(execution.id), execution.extra().generation);
        let note = |stage| ShedNote { stage, after: Vec::new(), generation };
        let first =
            if execution.extra().has_children { ShedStage::Children } else { ShedStage::Records };
        tx.note(chore.clone(), &note(first));
        let mut keys_shed_at =
            execution.get(LIFE).map_or(execution.created_at, |life| life.keys_shed_at);
        if keys_shed_at + KEYS_SHED_EVERY <= cause.at {
            tx.note(chore, &note(ShedStage::SignalKeys));
            keys_shed_at = cause.at;
        }
        let (restarts, after_event) =
            (execution.restarts().saturating_add(1), execution.body.sequence);
        execution.set(LIFE, Some(Life { restarts, after_event, keys_shed_at }));
        execution.due_at = cause.at;
        execution.body.next_run = Some(HandleKind::Resumed);
        transition::queue(tx, execution, Transition::StartedOver, cause)?;
        lease::released(tx, execution, cause)
    })
}
