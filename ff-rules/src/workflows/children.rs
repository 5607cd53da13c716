//! Children: what they take from their parent, and whether it has gone on from them.

use super::steps;
use crate::{
    format::{
        CANCELLED, Execution, KIN, Reach, Regard, Role, StepRecord, UNDOING, UNDONE, Wait, keys,
    },
    input,
    jobs::{enqueue, replay},
    lifecycle::{Cause, descendants, feed, owners, timers, transition, waiting},
    txn::{Step, Txn},
};
use bytes::Bytes;
use ff_core::{
    ExecutionId, Result, State, Timestamp,
    backend::{Blob, RecordKey},
    contracts::*,
};

pub(crate) const WITH_PARENT: &str = "its parent was cancelled";

/// Spawns a child under an id that the engine made for this call, or says how the one of this name stands.
pub fn spawn_child(tx: &mut Txn, (id, args): &(ExecutionId, ChildArgs)) -> Step<StepOutcome> {
    let ChildArgs { handle, name, child, unawaited, .. } = args;
    let (mut parent, stored) = steps::open(tx, handle, name, StepKind::Child)?;
    if let Some((id, step)) = stored.and_then(|step| Some((step.head.child?, step))) {
        return look_again(tx, parent, step, id, !unawaited);
    }
    enqueue::check(tx, child)?;
    input::check_owned_options(&child.options, "a child", tx.now)?;
    tx.adds_work();
    let options = inherit(&parent, &child.options)?;
    let state = start(tx, &mut parent, *id, name, &child.clone().options(options), false)?;
    let mut step = StepRecord::begin(tx, &mut parent, name, StepKind::Child);
    step.head.child = Some(*id);
    let regard = Regard { awaited: !unawaited, moves: parent.moves(), told: None };
    step.tail.set(StepRecord::REGARD, Some(regard));
    step.tail.set(StepRecord::BYTES, Some(child.payload.len()));
    step.save(tx, parent)?;
    let mut pending = step.outcome(tx.now);
    pending.child_state = Some(state);
    Ok(pending)
}

/// A child's own options, and those that it takes from its parent.
pub(super) fn inherit(parent: &Execution, own: &Options) -> Result<Options> {
    let (all, mut inherited) = (parent.policy().options(), Options::new());
    (inherited.budget, inherited.limit_key, inherited.tags) = (all.budget, all.limit_key, all.tags);
    (inherited.traceparent, inherited.tracestate) = (all.traceparent, all.tracestate);
    let options = own.clone().or(&inherited);
    input::count("a child's tags with its parent's", options.tags.len(), 2 * input::MAX_TAGS)?;
    Ok(options)
}

/// Makes a child. The caller stores the parent.
pub(super) fn start(
    tx: &mut Txn,
    parent: &mut Execution,
    id: ExecutionId,
    name: &str,
    EnqueueArgs { kind, options, payload, .. }: &EnqueueArgs,
    is_undo: bool,
) -> Step<State> {
    let draft = enqueue::draft(tx, id, kind, options, payload);
    let mut draft = draft.linked(name, Role::Child(parent.id, parent.root()));
    draft.set(UNDOING, Some(is_undo).filter(|_| is_undo || parent.get(UNDOING).is_some()));
    share_turn(tx, parent, &mut draft)?;
    tx.put(owned_key(parent.id, id), &parent.body.replays);
    parent.extra_mut().has_children = true;
    enqueue::start(tx, draft, payload)
}

pub(super) fn owned_key(parent: ExecutionId, child: ExecutionId) -> RecordKey {
    keys::of(parent.as_bytes(), keys::OWNED, &[child.as_bytes()])
}

/// Stores that an earlier child is unfinished in this replay of its parent too.
pub(super) fn own(tx: &mut Txn, parent: &Execution, child: ExecutionId) -> Step {
    let key = owned_key(parent.id, child);
    if tx.get(&key)? != Some(parent.body.replays) {
        tx.put(key, &parent.body.replays);
    }
    Ok(())
}

fn look_again(
    tx: &mut Txn,
    parent: Execution,
    mut step: StepRecord,
    id: ExecutionId,
    awaited: bool,
) -> Step<StepOutcome> {
    let (mut child, _, result) = timers::with_blobs(tx, id)?;
    if child.ended_badly() && child.is_over() {
        // A failure that the handler sees for the first time is one that it has not gone on from.
        let is_news = awaited && step.regard(&child).told != Some(child.body.replays);
        if is_news {
            let regard = Regard { awaited, moves: parent.moves(), told: Some(child.body.replays) };
            step.tail.set(StepRecord::REGARD, Some(regard));
        }
        // The chore that follows the parent's replay may not have come this far.
        if !revive(tx, &parent, &step, &mut child)? && is_news {
            step.save(tx, parent)?;
        }
    }
    Ok(step.outcome_with(tx.now, &child, result))
}

impl StepRecord {
    /// A child counts as ended only once its undos have.
    pub(super) fn outcome_with(
        self,
        now: Timestamp,
        child: &Execution,
        result: Option<Bytes>,
    ) -> StepOutcome {
        let mut outcome = self.outcome(now);
        outcome.child_state = Some(child.state);
        if child.is_over() {
            (outcome.status, outcome.error, outcome.result) =
                (StepStatus::Done, child.error(), result);
            outcome.in_doubt =
                child.ended_badly() && child.may_have_had_effect() && child.get(UNDONE).is_none();
        }
        outcome
    }

    /// Whether the handler has been told how a child ended badly.
    pub(crate) fn has_told(&self, child: &Execution) -> bool {
        child.ended_badly() && self.regard(child).told == Some(child.body.replays)
    }

    /// Format 1 does not say, so its handlers are taken to have seen all.
    fn regard(&self, child: &Execution) -> Regard {
        let unknown = Regard { awaited: true, moves: self.number, told: Some(child.body.replays) };
        self.tail.get(Self::REGARD).unwrap_or(unknown)
    }
}

/// The step that names a child, unless a replay has forgotten it.
pub(crate) fn step_of(
    tx: &mut Txn,
    parent: &Execution,
    child: &Execution,
) -> Step<Option<StepRecord>> {
    let step = parent.step(tx, child.body.link.as_ref().map_or("", |link| &link.name))?;
    Ok(step.filter(|step| step.head.child == Some(child.id)))
}

/// Whether a handler that cared how a child ends has done something else since, or may be doing so.
pub(super) fn went_on(parent: &Execution, step: &StepRecord, child: &Execution) -> bool {
    let Regard { awaited, moves, told } = step.regard(child);
    let is_told = told == Some(child.body.replays);
    awaited
        && (parent.state == State::Completed
            || parent.moves() > moves
            || is_told && parent.ran_on())
}

/// Whether a handler that cares how a child ends is still to run.
pub(super) fn will_be_told(parent: &Execution, step: &StepRecord, child: &Execution) -> bool {
    step.regard(child).awaited && !parent.state.is_terminal()
}

impl Execution {
    /// Whether it was a dead letter until a cancel took it along with its parent.
    fn is_buried_with_parent(&self) -> bool {
        self.state == State::Cancelled
            && self.get(CANCELLED) == Some(Reach::Owner)
            && self.extra().reason.is_some_and(|reason| reason.get() != EndReason::Cancelled)
    }

    fn is_cancelled_with_parent(&self) -> bool {
        self.is_cancelled_for(WITH_PARENT)
    }
}

/// Keeps a parent's replay from taking back a cancel that came from above. Says whether one had.
pub(crate) fn make_cancel_its_own(child: &mut Execution, cause: Cause) -> bool {
    if child.is_buried_with_parent() {
        child.set(CANCELLED, None);
    } else if child.is_cancelled_with_parent() {
        let reason = cause.detail.unwrap_or(EndReason::Cancelled.as_str());
        child.extra_mut().error = Some(reason.into());
        child.set(CANCELLED, Some(Reach::Own));
    } else if child.parent().is_some()
        && child.state != State::Cancelled
        && child.is_under_cancel()
        && child.get(CANCELLED) != Some(Reach::Own)
    {
        child.set(CANCELLED, Some(Reach::Own));
    } else {
        return false;
    }
    true
}

/// Runs a child again that was cancelled with its parent, or whose failure ended that, and says whether it did.
pub(super) fn revive(
    tx: &mut Txn,
    parent: &Execution,
    step: &StepRecord,
    child: &mut Execution,
) -> Step<bool> {
    let Regard { awaited, moves, .. } = step.regard(child);
    let revives = match child.state {
        _ if child.undoing().is_some() => false,
        State::Cancelled if !child.is_buried_with_parent() => child.is_cancelled_with_parent(),
        _ if child.get(CANCELLED) == Some(Reach::Own) => false,
        state
            if (state.is_dead_letter() || state == State::Cancelled)
                && awaited
                && parent.moves() <= moves =>
        {
            let last_run: Option<u32> = tx.get(&owned_key(parent.id, child.id))?;
            !parent.state.is_terminal() && last_run.is_some_and(|at| at < parent.body.replays)
        }
        _ => false,
    };
    if revives {
        let cause = Cause::at(tx.now).because("its parent was replayed");
        let due_at = if child.body.started { tx.now } else { child.due_at.max(tx.now) };
        replay::restart(tx, child, false, due_at, cause)?;
        feed::emit(tx, EventType::Operator, EventAction::Replayed, child, cause);
        transition::save_with(tx, child.clone(), Blob::Clear)?;
        own(tx, parent, child.id)?;
    }
    Ok(revives)
}

/// Notes that a parent waits for a child. Says whether that has ended.
pub(super) fn wait_for(
    tx: &mut Txn,
    parent: &Execution,
    step: &mut StepRecord,
    id: ExecutionId,
) -> Step<bool> {
    let child = timers::current(tx, id)?;
    let regard = Some(Regard { awaited: true, moves: parent.moves(), told: None });
    if step.tail.get(StepRecord::REGARD) != regard {
        step.tail.set(StepRecord::REGARD, regard);
        step.put(tx, parent);
    }
    let ended = child.is_over();
    if !ended && child.state.is_terminal() {
        bring_descendants_along(tx, parent, &child)?;
    }
    bring_along(tx, parent, child)?;
    Ok(ended)
}

/// The same as [`bring_along`], for all that is unfinished below an execution.
pub(super) fn bring_descendants_along(tx: &mut Txn, parent: &Execution, of: &Execution) -> Step {
    let unfinished = descendants::unfinished(tx, of)?;
    let brought = tx.each(unfinished, |tx, id| {
        timers::current_if_whole(tx, id)?.map_or(Ok(()), |it| bring_along(tx, parent, it))
    });
    brought.map(drop)
}

/// Gives a descendant its share, if it was made or replayed while there was no turn to share.
pub(super) fn bring_along(tx: &mut Txn, parent: &Execution, mut child: Execution) -> Step {
    if !child.state.is_terminal() && !child.extra().owns_key && share_turn(tx, parent, &mut child)?
    {
        let cause = Cause::at(tx.now);
        if child.state == State::Throttled {
            transition::queue(tx, &mut child, Transition::Admitted, cause)?;
        } else if child.extra().waits.iter().any(|wait| matches!(wait, Wait::Child(_))) {
            // Its own children get their share when it suspends again.
            timers::wake(tx, &mut child, cause)?;
        }
        transition::save(tx, child)?;
    }
    Ok(())
}

/// Gives a child a share in the turn that an ancestor has on its ordered key, and says whether there is one.
fn share_turn(tx: &mut Txn, parent: &Execution, child: &mut Execution) -> Step<bool> {
    let key = &child.policy().limit_key;
    let head = match key {
        None => None,
        // A parent that has ended has no turn, but one of its ancestors may be waiting for its undos.
        _ if *key == parent.policy().limit_key && !parent.state.is_terminal() => {
            parent.extra().owns_key.then(|| parent.head())
        }
        _ => {
            let has_turn = |it: &Execution| it.extra().owns_key && it.policy().limit_key == *key;
            let ancestor = owners::find_upwards(tx, parent, has_turn)?;
            let ancestor = ancestor.map(|id| timers::current(tx, id)).transpose()?;
            ancestor.filter(has_turn).map(|ancestor| ancestor.head())
        }
    };
    if head.is_some() {
        waiting::clear_loose(tx, child);
        child.set(KIN, head);
        (child.extra_mut().owns_key, child.extra_mut().offered) = (true, false);
    }
    Ok(head.is_some())
}
