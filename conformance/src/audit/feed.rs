//! Following the feed, whose order is that of the commits, and checking each event as it comes.

use super::{Auditor, Invariant, PAGE, digest, if_present, read_all};
use ff_core::{ExecutionId, LeaseEpoch, Operations, Result, State, contracts::*};

use std::{collections::BTreeSet, num::NonZeroU32};

/// The number of a feed event, if there was one.
pub(super) type Moment = Option<NonZeroU32>;

/// Whether `first` happened, and before `second` if that did.
pub(super) fn precedes(first: Moment, second: Moment) -> bool {
    first.is_some() && (second.is_none() || first < second)
}

/// What the feed and the clients have said of one execution.
#[derive(Debug, Default)]
pub(super) struct Facts {
    /// Its state at its latest event. Some moves between waiting states have no event.
    pub(super) state: Option<State>,
    epoch: LeaseEpoch,
    pub(super) story: Story,
    pub(super) first_started: Moment,
    pub(super) first_ended: Moment,
    pub(super) first_completed: Moment,
    pub(super) completions: u32,
    pub(super) replays: u32,
    /// Whether the feed has said that its undos have completed, since it last ended.
    pub(super) undone: bool,
    /// The epoch of the last run that was told that it had started over.
    pub(super) started_over: Option<LeaseEpoch>,
    pub(super) deleted: bool,
    pub(super) cancel_acked: bool,
    /// The last payload that it is known to have been given, by how many repeats that took and its digest.
    pub(super) payload: Option<(u32, u32)>,
    /// Whether it was read before it was removed.
    looked_up: bool,
    mutating: bool,
    /// Whether only a delete may remove it as a dead letter.
    pub(super) kept_when_dead: bool,
    /// Whether it is known to go with no flow, saga or parent.
    pub(super) stands_alone: bool,
    keys: Option<Box<Keys>>,
}

#[derive(Debug, Default)]
struct Keys {
    unique: Option<u64>,
    debounce: Option<u64>,
    /// Its limit key.
    limit: Option<String>,
    weight: Option<u32>,
    parent: Option<ExecutionId>,
}

/// An execution's leases and endings in their order, of which feed and history must tell alike.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(super) struct Story {
    pub(super) leases: u32,
    pub(super) endings: u32,
    digest: u32,
    /// The same of its last lease and all since.
    latest: u32,
}

impl Story {
    /// Adds a move into a state, where it is a lease, its end, or an ending.
    pub(super) fn tell(&mut self, state: State, attempt: u32, epoch: LeaseEpoch) {
        self.leases += u32::from(state == State::Running);
        self.endings += u32::from(state.is_terminal());
        // A run that suspends can be woken in the same commit, and its event shows the state after that.
        let state =
            if matches!(state, State::Suspended | State::Throttled) { State::Ready } else { state };
        self.digest = digest((self.digest, state.as_str(), attempt, epoch)) as u32;
        let before = if state == State::Running { 0 } else { self.latest };
        self.latest = digest((before, state.as_str(), attempt, epoch)) as u32;
    }

    /// Whether it can be the whole of a story whose beginning is lost.
    pub(super) fn ends_like(&self, rest: &Self) -> bool {
        self.latest == rest.latest && self.leases >= rest.leases && self.endings >= rest.endings
    }
}

impl Facts {
    fn learn(&mut self, view: &ExecutionView) {
        let Options { unique, debounce, limit_key, weight, retention, .. } = &view.options;
        self.mutating = view.effect == Effect::Mutating;
        self.stands_alone = view.flow.is_none() && view.saga.is_none() && view.parent.is_none();
        self.kept_when_dead = retention.is_none_or(|kept| kept.span().is_none());
        let (weight, parent) = (weight.filter(|weight| *weight > 1), view.parent);
        if unique.is_some()
            || debounce.is_some()
            || limit_key.is_some()
            || weight.is_some()
            || parent.is_some()
        {
            let unique = unique.as_ref().map(|unique| digest((&view.kind, unique)));
            self.keys = Some(Box::new(Keys {
                unique,
                debounce: debounce.as_ref().map(|name| digest((&view.kind, &view.lane, name))),
                limit: limit_key.clone(),
                weight,
                parent,
            }));
        }
    }

    fn may_be_replaced(&self) -> bool {
        self.first_started.is_none()
            && self.keys.as_ref().is_some_and(|keys| keys.debounce.is_some())
    }

    /// What is wrong with an event that follows those so far.
    fn objection(&self, event: &FeedEvent, state: State) -> Option<(Invariant, &'static str)> {
        use {EventAction as A, EventType as T, State as S};
        let epoch = event.epoch.unwrap_or_default();
        // A skipped member waits again without an event of its own.
        let ended = self.state.is_some_and(|state| state.is_terminal() && state != S::Skipped);
        let running = self.state == Some(S::Running);
        let in_doubt = self.state == Some(S::NeedsRepair);
        Some(match (event.event_type, event.action) {
            _ if epoch < self.epoch => (Invariant::Feed, "its epoch fell"),
            _ if self.deleted => (Invariant::Feed, "it had been deleted"),
            (T::Lease, A::Acquired | A::Reclaimed) => match () {
                () if running || epoch == self.epoch => (Invariant::OneLease, "it had a lease"),
                () if ended => (Invariant::OneResult, "it had ended"),
                () if in_doubt => (Invariant::Effects, "it was not repaired"),
                () => return None,
            },
            (T::Lease, A::Released | A::Expired | A::Revoked) if !running => {
                (Invariant::Feed, "it had no lease")
            }
            (T::Lease, A::Expired | A::Revoked) if self.mutating && state != S::NeedsRepair => {
                (Invariant::Effects, "a mutating attempt was left to run again")
            }
            (T::Completion, _) if ended => (Invariant::OneResult, "it had ended"),
            (T::Completion, A::Completed) if !(running || in_doubt) || epoch != self.epoch => {
                (Invariant::OneResult, "it had no such lease")
            }
            (T::Completion, action) if action.as_str() != state.as_str() => {
                (Invariant::Feed, "its action is not its state")
            }
            (T::Operator, A::Replayed) if !self.state.is_some_and(State::is_terminal) => {
                (Invariant::Feed, "it had not ended")
            }
            _ => return None,
        })
    }
}

async fn began_blocked(engine: &dyn Operations, id: ExecutionId) -> Result<bool> {
    let page = if_present(engine.read_history(HistoryArgs::new(id).limit(1)).await)?;
    Ok(page.is_some_and(|page| page.events.iter().any(|first| first.to == State::Blocked)))
}

impl Auditor {
    /// Reads the feed to its end, and checks each new event.
    ///
    /// Work may go on meanwhile. Call it often enough that the feed is not trimmed past it, and
    /// before executions are removed.
    pub async fn follow(&mut self, engine: &dyn Operations) -> Result<()> {
        loop {
            let mut args = FeedArgs::new().limit(PAGE);
            args.after = self.cursor.clone();
            let page = engine.read_feed(args).await?;
            self.look_up(engine, &page.events).await?;
            page.events.iter().for_each(|event| self.see(event));
            self.cursor = Some(page.cursor);
            if page.events.is_empty() {
                return Ok(());
            }
        }
    }

    /// Whether it has a limit key that it would drop, as part of a child flow or saga, rather than wait for its turn.
    fn may_drop_its_key(&self, id: ExecutionId) -> bool {
        let has_key = |facts: &Facts| facts.keys.as_ref().is_some_and(|keys| keys.limit.is_some());
        self.executions.get(&id).is_some_and(has_key)
            && self.limits.has_order()
            && self.executions.get(&self.family_of(id)).is_none_or(|top| !top.stands_alone)
    }

    /// Reads the options of the executions that appear for the first time, and of those whose options may have changed.
    async fn look_up(&mut self, engine: &dyn Operations, events: &[FeedEvent]) -> Result<()> {
        let is_new = |id: &_| {
            !self
                .executions
                .get(id)
                .is_some_and(|facts| facts.looked_up && !facts.may_be_replaced())
                || self.may_drop_its_key(*id)
        };
        let ids: BTreeSet<_> =
            events.iter().filter_map(|event| event.execution).filter(is_new).collect();
        let read = |id: ExecutionId| async move {
            let Some(view) = if_present(engine.get_execution(ExecutionArgs::new(id)).await)? else {
                return Ok(None);
            };
            let is_successor = view.options.unique.is_some() && began_blocked(engine, id).await?;
            Ok(Some((view, is_successor)))
        };
        let views =
            read_all(ids.iter().copied().map(read).collect(), self.one_read_at_a_time).await?;
        for (id, view) in ids.into_iter().zip(views) {
            let facts = self.executions.entry(id).or_default();
            facts.looked_up = true;
            facts.keys.iter_mut().for_each(|keys| keys.limit = None);
            let Some((view, is_successor)) = view else { continue };
            facts.learn(&view);
            let unique = facts.keys.as_ref().and_then(|keys| keys.unique);
            self.uniques.chained.extend(unique.filter(|_| is_successor));
        }
        Ok(())
    }

    fn see(&mut self, event: &FeedEvent) {
        self.events += 1;
        match (event.event_type, event.execution.zip(event.state)) {
            (EventType::Flow, _) => self.see_flow(event),
            (EventType::Saga, Some((id, state))) => {
                self.see_undos(event, id, state);
            }
            (EventType::Saga, _) => self.see_saga(event),
            (EventType::Signal, _) => {}
            (_, Some((id, state))) => self.see_execution(event, id, state),
            (EventType::Operator, None) => {
                self.limits.see_pause(event);
                self.see_flow(event);
                self.see_saga(event);
            }
            _ => self.found.add(Invariant::Feed, "the feed", format!("{event:?} names nothing")),
        }
    }

    /// An execution's topmost ancestor, or itself.
    fn family_of(&self, id: ExecutionId) -> ExecutionId {
        let parent = |id: &ExecutionId| self.executions.get(id)?.keys.as_ref()?.parent;
        std::iter::successors(Some(id), parent).last().unwrap_or(id)
    }

    fn see_execution(&mut self, event: &FeedEvent, id: ExecutionId, state: State) {
        use {EventAction as A, EventType as T};
        let (now, family) = (NonZeroU32::new(self.events), self.family_of(id));
        let facts = self.executions.entry(id).or_default();
        let FeedEvent { event_type, action, .. } = *event;
        let epoch = event.epoch.unwrap_or_default();
        if let Some((invariant, why)) = facts.objection(event, state) {
            let before = facts.state.map_or("nothing", State::as_str);
            let evidence = format!(
                "{event_type} {action} at epoch {epoch} follows {before} at epoch {}, but {why}",
                facts.epoch
            );
            self.found.add(invariant, id, evidence);
        }
        (facts.state, facts.epoch) = (Some(state), epoch);
        facts.deleted |= action == A::Deleted;
        facts.replays += u32::from(action == A::Replayed);
        facts.undone &= state.is_terminal();
        if event_type == T::Completion || (event_type == T::Lease && !state.is_terminal()) {
            facts.story.tell(state, event.attempt.unwrap_or_default(), epoch);
        }

        let no_keys = Keys::default();
        let keys = facts.keys.as_deref().unwrap_or(&no_keys);
        let starts = event_type == T::Lease && state == State::Running;
        if facts.first_started.is_none() && (starts || state.is_terminal()) {
            self.turns.see(
                event.lane.as_ref(),
                id,
                keys.limit.as_deref().filter(|_| starts),
                &mut self.found,
            );
        }
        match keys.debounce {
            Some(key) if starts => {
                if let Some(other) = self.debounced.insert(key, id).filter(|other| *other != id) {
                    self.found.add(
                        Invariant::Debounce,
                        id,
                        format!("it started before {other} had ended"),
                    );
                }
            }
            Some(key) if state.is_terminal() && self.debounced.get(&key) == Some(&id) => {
                _ = self.debounced.remove(&key)
            }
            _ => {}
        }
        if starts {
            facts.first_started = facts.first_started.or(now);
            let weight = keys.weight.unwrap_or(1);
            self.limits.start(event, (id, family), keys.limit.as_deref(), weight, &mut self.found);
        } else if state != State::Running {
            self.limits.stop(id, state.is_terminal());
        }
        if event_type == T::Completion {
            if let Some(saga) = event.saga {
                self.sagas.entry(saga).or_default().last_ended = Some(id);
            }
            facts.completions += u32::from(action == A::Completed);
            facts.first_ended = facts.first_ended.or(now);
            facts.first_completed =
                facts.first_completed.or(now.filter(|_| action == A::Completed));
        }
        if let Some(holder) =
            keys.unique.and_then(|key| self.uniques.see(key, id, state, facts.replays > 0))
        {
            self.found.add(Invariant::Keys, id, format!("{holder} holds its unique key too"));
        }
    }
}
