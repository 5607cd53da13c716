//! Walking one history: which transitions are legal, and what they must add up to.

use super::{Invariant, feed::Story};
use ff_core::{State, State::*, Timestamp, contracts::Transition as T, contracts::*};
use std::ops::RangeInclusive;

const IN_LINE: &[State] = &[Scheduled, Throttled, Ready];
const UNSTARTED: &[State] = &[Scheduled, Throttled, Ready, Blocked];
const WAITING: &[State] =
    &[Scheduled, Throttled, Ready, Blocked, Reclaimable, Suspended, NeedsRepair];
const UNFINISHED: &[State] =
    &[Scheduled, Throttled, Ready, Blocked, Reclaimable, Suspended, NeedsRepair, Running];
const TERMINAL: &[State] = &[Completed, Failed, Cancelled, Expired, Skipped];
/// Stands for the state before.
const SAME: &[State] = &[];

type Objection = (Invariant, &'static str);

fn is_legal(transition: T, from: Option<State>, to: State) -> bool {
    let Some(from) = from else { return transition == T::Enqueued && UNSTARTED.contains(&to) };
    let (before, after): (&[State], &[State]) = match transition {
        T::Due => (&[Scheduled], &[Ready, Throttled]),
        T::RunNow => (&[Scheduled, Suspended], &[Ready, Throttled]),
        T::Claimed | T::Resumed => (&[Ready], &[Running]),
        T::Reclaimed => (&[Reclaimable, Ready], &[Running]),
        T::Completed => (&[Running, NeedsRepair], &[Completed]),
        T::AttemptFailed | T::Snoozed | T::HandedBack | T::StartedOver => (&[Running], IN_LINE),
        T::Failed => (UNFINISHED, &[Failed]),
        T::Interrupted => (&[Running], &[Reclaimable]),
        T::Cancelled if from.is_dead_letter() => (TERMINAL, &[Cancelled]),
        T::Cancelled => (UNFINISHED, &[Cancelled]),
        T::Expired => (UNSTARTED, &[Expired]),
        T::Skipped => (&[Blocked], &[Skipped]),
        T::Replayed => (TERMINAL, UNSTARTED),
        T::PriorityChanged if from == Ready => (&[Ready], IN_LINE),
        T::PriorityChanged => (WAITING, SAME),
        T::Granted => (&[Reclaimable], SAME),
        T::Prepared | T::Receipt => (&[Running], SAME),
        T::InDoubt => (&[Running], &[NeedsRepair]),
        T::Repaired => (&[NeedsRepair], &[NeedsRepair, Ready, Throttled]),
        T::Suspended => (&[Running], &[Suspended]),
        T::Woken => (&[Suspended], &[Ready, Throttled]),
        T::Unblocked => (&[Blocked], IN_LINE),
        T::Debounced => (&[Ready, Throttled], &[Scheduled]),
        T::Reopened => (&[Skipped], &[Blocked]),
        T::Throttled => (&[Ready, Reclaimable, Throttled], &[Throttled, Scheduled]),
        // On a clock that is behind the one that queued it, it is not yet due.
        T::Admitted => (&[Throttled], IN_LINE),
        _ => return false,
    };
    before.contains(&from) && if after == SAME { to == from } else { after.contains(&to) }
}

/// A count that starts again when a handler gets past a failure, which no history shows.
#[derive(Default)]
struct Streak {
    /// Since the last attempt in which it may have started again.
    least: u32,
    /// Since the enqueue or replay.
    most: u32,
}

impl Streak {
    fn add(&mut self) {
        (self.least, self.most) = (self.least + 1, self.most + 1);
    }

    fn range(&self) -> RangeInclusive<u32> {
        self.least..=self.most
    }
}

/// What the events so far add up to.
pub(super) struct Walk<'a> {
    view: &'a ExecutionView,
    steps: &'a [StepView],
    last: Option<&'a HistoryEvent>,
    pub(super) story: Story,
    /// The transition by which its next lease must begin.
    next_lease: T,
    /// The worker of its latest grant, until that is used.
    granted_to: Option<&'a str>,
    /// When it was enqueued or last replayed, until it starts.
    unstarted_since: Option<Timestamp>,
    failures: Streak,
    reclaims: Streak,
    replays: u32,
    joins: u32,
}

impl<'a> Walk<'a> {
    /// `replays` are those before the history begins.
    pub(super) fn new(view: &'a ExecutionView, steps: &'a [StepView], replays: u32) -> Self {
        Self {
            view,
            steps,
            last: None,
            story: Story::default(),
            next_lease: T::Claimed,
            granted_to: None,
            unstarted_since: None,
            failures: Streak::default(),
            reclaims: Streak::default(),
            replays,
            joins: 0,
        }
    }

    pub(super) fn step(&mut self, event: &'a HistoryEvent) -> Result<(), Objection> {
        if self.last.is_none() && self.view.restarts > 0 {
            return self.start_over(event);
        }
        self.check_links(event)?;
        self.check_effect(event)?;
        self.check_lease(event)?;
        self.check_ahead(event)?;
        match event.transition {
            T::Enqueued | T::Reopened => self.unstarted_since = Some(event.at),
            T::Replayed => {
                (self.failures, self.reclaims) = Default::default();
                (self.joins, self.replays) = (0, self.replays + 1);
                (self.next_lease, self.unstarted_since) = (T::Claimed, Some(event.at));
            }
            T::Expired if self.unstarted_since.is_none() => {
                return Err((Invariant::History, "it expired after it had started"));
            }
            T::StartedOver => return Err((Invariant::History, "it has kept an earlier life")),
            T::AttemptFailed => self.failures.add(),
            T::Reclaimed => self.reclaims.add(),
            T::Unblocked => self.joins += 1,
            T::Snoozed | T::HandedBack | T::Suspended => self.next_lease = T::Resumed,
            T::Interrupted => self.next_lease = T::Reclaimed,
            T::Granted => self.granted_to = event.actor.as_deref(),
            _ => {}
        }
        if event.to == Running && self.may_get_further(event.attempt) {
            (self.failures.least, self.reclaims.least) = (0, 0);
        }
        if self.joins > 1 {
            return Err((Invariant::Flows, "its join fired twice"));
        } else if self.view.options.max_attempts.is_some_and(|most| self.failures.least >= most) {
            return Err((Invariant::Numbering, "it was retried past its max_attempts"));
        }
        let was_running = event.from == Some(Running);
        let ends = event.to.is_terminal() && !event.from.is_some_and(State::is_terminal);
        if was_running != (event.to == Running) || ends {
            self.story.tell(event.to, event.attempt, event.epoch);
        }
        self.last = Some(event);
        Ok(())
    }

    /// Begins where an execution last started over, under a lease that the history no longer shows.
    fn start_over(&mut self, event: &'a HistoryEvent) -> Result<(), Objection> {
        if event.transition != T::StartedOver || !is_legal(event.transition, event.from, event.to) {
            return Err((Invariant::History, "it does not begin where it started over"));
        }
        self.story.tell(Running, event.attempt, event.epoch);
        self.story.tell(event.to, event.attempt, event.epoch);
        (self.next_lease, self.last) = (T::Resumed, Some(event));
        Ok(())
    }

    /// Whether an attempt stored a step or began a wait. A later replay may have forgotten that.
    fn may_get_further(&self, attempt: u32) -> bool {
        self.replays < self.view.replays || self.steps.iter().any(|step| step.attempt == attempt)
    }

    /// Whether an event follows on from the one before.
    fn check_links(&self, event: &HistoryEvent) -> Result<(), Objection> {
        let before = |field: fn(&HistoryEvent) -> u64| self.last.map_or(0, field);
        let new_attempt = matches!(event.transition, T::Claimed | T::Reclaimed);
        let epoch_rise = match event.transition {
            T::Claimed | T::Resumed | T::Reclaimed | T::Cancelled | T::Replayed => 1..=1,
            // A revoke raises it, and an expiry does not.
            T::Interrupted | T::InDoubt | T::Reopened => 0..=1,
            _ => 0..=0,
        };
        let epoch = event.epoch.get().checked_sub(before(|last| last.epoch.get()));
        if u64::from(event.sequence) != before(|last| last.sequence.into()) + 1 {
            Err((Invariant::History, "the sequence has a gap"))
        } else if event.from != self.last.map(|last| last.to) {
            Err((Invariant::History, "an event does not start where the one before ended"))
        } else if !is_legal(event.transition, event.from, event.to) {
            Err((Invariant::History, "a transition is not legal"))
        } else if u64::from(event.attempt)
            != before(|last| last.attempt.into()) + u64::from(new_attempt)
        {
            Err((Invariant::Numbering, "the attempt is wrong"))
        } else if !epoch.is_some_and(|rise| epoch_rise.contains(&rise)) {
            Err((Invariant::Numbering, "the epoch is wrong"))
        } else {
            Ok(())
        }
    }

    fn check_effect(&self, event: &HistoryEvent) -> Result<(), Objection> {
        let mutating = self.view.effect == Effect::Mutating;
        let last = self.last.map(|last| last.transition);
        let just_leased = matches!(last, Some(T::Claimed | T::Resumed | T::Reclaimed));
        let why = match event.transition {
            transition if (transition == T::Prepared) != (mutating && just_leased) => {
                "exactly the mutating attempts must be prepared"
            }
            T::Interrupted if mutating => "a mutating attempt was left to run again",
            T::InDoubt if !mutating => "an idempotent attempt was left in doubt",
            T::Completed if event.from == Some(NeedsRepair) && last != Some(T::Repaired) => {
                "it completed without a repair"
            }
            _ => return Ok(()),
        };
        Err((Invariant::Effects, why))
    }

    fn check_ahead(&self, event: &HistoryEvent) -> Result<(), Objection> {
        let (options, is_lease) =
            (&self.view.options, event.to == Running && event.from != Some(Running));
        let may_wait = self.view.effect == Effect::Idempotent
            && (&options.limit_key, &options.budget, self.view.saga) == (&None, &None, None)
            && event.transition != T::Reclaimed
            && self.reclaims.least == 0;
        if is_lease && event.detail.as_deref() == Some("ahead") && !may_wait {
            return Err((Invariant::Limits, "it was leased ahead, and could not wait"));
        }
        Ok(())
    }

    fn check_lease(&mut self, event: &HistoryEvent) -> Result<(), Objection> {
        if event.to != Running || event.from == Some(Running) {
            return Ok(());
        }
        let options = &self.view.options;
        let granted = self.granted_to.take().is_some_and(|to| Some(to) == event.actor.as_deref());
        let expiry =
            self.unstarted_since.take().zip(options.expires).filter(|_| self.view.repeats == 0);
        let reclaimed = event.transition == T::Reclaimed;
        if std::mem::replace(&mut self.next_lease, T::Claimed) != event.transition {
            Err((Invariant::Numbering, "a lease is not of the kind that the run before calls for"))
        } else if reclaimed && !granted && options.reclaim == Some(ReclaimMode::Grant) {
            Err((Invariant::OneLease, "it was reclaimed without a grant"))
        } else if reclaimed
            && !granted
            && options.max_reclaims.is_some_and(|cap| self.reclaims.least >= cap)
        {
            Err((Invariant::Numbering, "it was reclaimed past its cap"))
        } else if expiry.is_some_and(|(since, expires)| event.at >= since + expires) {
            Err((Invariant::Limits, "it started after its expiry"))
        } else {
            Ok(())
        }
    }

    /// Whether the whole history accounts for the stored record.
    pub(super) fn finish(&self) -> Result<(), Objection> {
        let view = self.view;
        let stored = (view.state, view.attempt, view.epoch);
        // Not every way to end `failed` is a failed attempt.
        let has_failed =
            view.state == Failed || self.last.is_some_and(|last| last.from == Some(Failed));
        let failures = self.failures.least..=self.failures.most + u32::from(has_failed);
        if self.last.map(|last| (last.to, last.attempt, last.epoch)) != Some(stored) {
            Err((Invariant::History, "it does not end in the stored state, attempt and epoch"))
        } else if !self.reclaims.range().contains(&view.reclaims) || view.replays != self.replays {
            Err((Invariant::Numbering, "the stored count of reclaims or replays is wrong"))
        } else if !failures.contains(&view.failures) {
            Err((Invariant::Numbering, "the stored count of failures is wrong"))
        } else if view.result.is_some() != (view.state == Completed) {
            Err((Invariant::OneResult, "it must have a result exactly when it has completed"))
        } else {
            Ok(())
        }
    }
}

/// A history on one line.
pub(super) fn outline(events: &[HistoryEvent]) -> String {
    let one = |event: &HistoryEvent| {
        format!(
            "{} {}>{} a{} e{}",
            event.sequence, event.transition, event.to, event.attempt, event.epoch
        )
    };
    events.iter().map(one).collect::<Vec<_>>().join(", ")
}
