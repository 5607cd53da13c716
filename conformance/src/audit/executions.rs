//! Checking each stored execution against its history, the feed and the acknowledgements.

use super::{
    Auditor, Invariant, PAGE,
    acks::bytes_digest,
    digest,
    feed::Facts,
    history::{Walk, outline},
    if_present, listed, read_all,
};
use ff_core::{ExecutionId, LeaseEpoch, Operations, Result, State, contracts::*};

use std::collections::{BTreeSet, HashMap};

struct Evidence {
    view: ExecutionView,
    history: Vec<HistoryEvent>,
    coverage: Coverage,
    steps: Vec<StepView>,
    /// Its parent, if it has one that exists.
    parent: Option<ExecutionView>,
}

async fn gather(engine: &dyn Operations, id: ExecutionId) -> Result<Evidence> {
    let view = engine.get_execution(ExecutionArgs::new(id)).await?;
    let mut parent = None;
    if let Some(id) = view.parent {
        parent = if_present(engine.get_execution(ExecutionArgs::new(id)).await)?;
    }
    // They matter only to undos, and to the counts of failures and reclaims, which a first attempt does not have.
    let mut steps = Vec::new();
    if view.attempt > 1 || view.attempt == 1 && view.state != State::Completed {
        steps = listed(|PageArgs { limit, cursor, .. }| {
            let mut args = ListStepsArgs::new(id);
            (args.limit, args.cursor) = (limit, cursor);
            engine.list_steps(args)
        })
        .await?;
    }
    let (mut history, mut args) = (Vec::new(), HistoryArgs::new(id).limit(PAGE));
    loop {
        let HistoryPage { events, coverage, next, .. } = engine.read_history(args.clone()).await?;
        history.extend(events);
        args.cursor = next;
        if args.cursor.is_none() {
            return Ok(Evidence { view, history, coverage, steps, parent });
        }
    }
}

impl Auditor {
    pub(super) async fn check_executions(
        &mut self,
        engine: &dyn Operations,
        finished: bool,
    ) -> Result<()> {
        let (mut args, mut keys, mut listed) =
            (ListArgs::new().limit(PAGE), HashMap::new(), BTreeSet::new());
        loop {
            let page = engine.list_executions(args.clone()).await?;
            let reads = page.items.iter().map(|item| gather(engine, item.id)).collect();
            let evidence = read_all(reads, self.one_read_at_a_time).await?;
            for (item, evidence) in page.items.iter().zip(evidence) {
                listed.insert(item.id);
                if finished && !item.state.is_terminal() {
                    let why = evidence.view.why.as_deref().unwrap_or_default();
                    let told =
                        format!("it is {}: {why} [{}]", item.state, outline(&evidence.history));
                    self.found.add(Invariant::Finished, item.id, told);
                }
                self.check_keys(&evidence.view, &mut keys);
                self.check_instant(&evidence, &mut keys);
                self.check_undos(&evidence.view, &evidence.steps, finished);
                if let Err((invariant, why)) = self.judge(&evidence) {
                    let told = format!("{why} [{}]", outline(&evidence.history));
                    self.found.add(invariant, item.id, told);
                }
            }
            args.cursor = page.next;
            if args.cursor.is_none() {
                break;
            }
        }
        for (id, facts) in self.executions.iter().filter(|(id, _)| !listed.contains(id)) {
            if !facts.may_be_gone(self.pruning) {
                let state = facts.state.map_or("new", State::as_str);
                self.found.add(Invariant::NothingLost, id, format!("it is gone, and was {state}"));
            }
        }
        Ok(())
    }

    fn check_keys(&mut self, view: &ExecutionView, holders: &mut HashMap<u64, ExecutionId>) {
        let Options { key, unique, .. } = &view.options;
        let holds = |unique: &&String| {
            let key = digest((&view.kind, unique));
            self.uniques.must_hold(key, view.state, view.replays > 0)
        };
        let unique = unique.as_ref().filter(holds);
        for (what, name) in [("idempotency key", key.as_ref()), ("unique key", unique)] {
            let held =
                name.and_then(|name| holders.insert(digest((what, &view.kind, name)), view.id));
            if let Some(other) = held {
                self.found.add(Invariant::Keys, view.id, format!("{other} has the same {what}"));
            }
        }
    }

    /// A schedule's execution shows its instant as its due time, until something moves that.
    fn check_instant(&mut self, evidence: &Evidence, fired: &mut HashMap<u64, ExecutionId>) {
        use Transition::{AttemptFailed, Repaired, Replayed, RunNow, Snoozed, StartedOver, Woken};
        let Evidence { view, history, .. } = evidence;
        let job = digest((&view.kind, &view.payload));
        let moves = [AttemptFailed, Repaired, Replayed, RunNow, Snoozed, StartedOver, Woken];
        if self.schedules.contains(&job)
            && !history.iter().any(|event| moves.contains(&event.transition))
            && let Some(other) = fired.insert(digest((job, view.due_at)), view.id)
        {
            let evidence = format!("{other} too was fired for {}", view.due_at);
            self.found.add(Invariant::Schedules, view.id, evidence);
        }
    }

    fn judge(&mut self, evidence: &Evidence) -> Result<(), (Invariant, String)> {
        let Evidence { view, history, coverage, steps, parent } = evidence;
        let facts = self.executions.entry(view.id).or_default();
        let count = |transition| history.iter().filter(|it| it.transition == transition).count();
        let is_whole = view.restarts == 0;
        let earlier = facts.replays.saturating_sub(count(Transition::Replayed) as u32);
        let mut walk = Walk::new(view, steps, if is_whole { 0 } else { earlier });
        for event in history {
            let at = |(invariant, why)| (invariant, format!("at event {}, {why}", event.sequence));
            walk.step(event).map_err(at)?;
        }
        walk.finish().map_err(|(invariant, why)| (invariant, why.into()))?;

        let began = history.first().map(|first| first.epoch).filter(|_| !is_whole);
        let is_no_undo = |parent: &&ExecutionView| {
            parent.undoing.as_ref().is_none_or(|undoing| undoing.current != Some(view.id))
        };
        if *coverage != Coverage::Complete {
            Err((Invariant::History, "its coverage is a gap".into()))
        } else if facts.story != walk.story && (is_whole || !facts.story.ends_like(&walk.story)) {
            let (leases, endings) = (facts.story.leases, facts.story.endings);
            Err((Invariant::Feed, format!("the feed differs: {leases} leases, {endings} endings")))
        } else if facts.deleted {
            Err((Invariant::Feed, "the feed says that it was deleted".into()))
        } else if facts.started_over > began {
            Err((Invariant::NothingLost, "a run was told that it had started over".into()))
        } else if is_whole
            && facts.payload.is_some_and(|(repeats, payload)| {
                repeats > view.repeats
                    || repeats == view.repeats && payload != bytes_digest(&view.payload)
            })
        {
            let invariant = if view.options.debounce.is_some() {
                Invariant::Debounce
            } else {
                Invariant::NothingLost
            };
            Err((invariant, "its payload is not the last that was enqueued".into()))
        } else if facts.cancel_acked
            && count(Transition::Cancelled) == 0
            && (is_whole || earlier == 0)
        {
            Err((Invariant::NothingLost, "a cancel was acknowledged".into()))
        } else if view.parent.is_some() && parent.is_none() {
            Err((Invariant::NothingLost, "its parent is gone".into()))
        } else if parent.as_ref().filter(is_no_undo).is_some_and(|it| it.state == State::Cancelled)
            && !view.state.is_terminal()
            && view.state != State::NeedsRepair
            && view.replays == 0
        {
            Err((Invariant::Finished, "it was not cancelled with its parent".into()))
        } else {
            self.judge_runs(view, history, began)
        }
    }

    fn judge_runs(
        &self,
        view: &ExecutionView,
        history: &[HistoryEvent],
        began: Option<LeaseEpoch>,
    ) -> Result<(), (Invariant, String)> {
        let epochs = (view.id, LeaseEpoch::new(0))..=(view.id, LeaseEpoch::new(u64::MAX));
        for ((_, epoch), run) in
            self.runs.range(epochs).filter(|((_, epoch), _)| Some(*epoch) > began)
        {
            let of_run = || history.iter().filter(|event| event.epoch == *epoch);
            let end = of_run()
                .find(|event| event.from == Some(State::Running) && event.to != State::Running);
            let ended_by = end.map(|event| event.transition);
            let is_last = ended_by == Some(Transition::Completed) && view.epoch == *epoch;
            let (invariant, why) =
                if run.leased && !of_run().any(|event| event.to == State::Running) {
                    (Invariant::OneLease, "was given out, and never recorded")
                } else if run.completed && ended_by != Some(Transition::Completed) {
                    (Invariant::NothingLost, "was told that it completed")
                } else if run.leased
                    && view.effect == Effect::Mutating
                    && ended_by == Some(Transition::HandedBack)
                {
                    (Invariant::Effects, "started, and was handed back to run again")
                } else if view.options.debounce.is_some()
                    && run.payload.is_some_and(|it| it != bytes_digest(&view.payload))
                {
                    (Invariant::Debounce, "did not run the last payload")
                } else if is_last
                    && run.result.is_some()
                    && run.result != view.result.as_deref().map(bytes_digest)
                {
                    (Invariant::OneResult, "completed with another result than the stored one")
                } else {
                    continue;
                };
            return Err((invariant, format!("the lease of epoch {epoch} {why}")));
        }
        Ok(())
    }
}

impl Facts {
    fn may_be_gone(&self, pruning: bool) -> bool {
        // The owner of a member, a step or a child answers for its removal.
        self.state.filter(|state| state.is_terminal()).is_some_and(|state| {
            let kept = !pruning || (state.is_dead_letter() && self.kept_when_dead);
            self.deleted || !self.stands_alone || !kept
        })
    }
}
