//! A worker's search for work.

use super::shift::Shift;
use crate::{
    claims::{TAKE, TAKE_BYTES},
    engine::until,
    standby::Handover,
    waits::{Listener, POLL},
};
use ff_core::{EngineError, LaneId, Result, Timestamp, backend::Line, contracts::Claim, rules};
use std::{sync::Arc, time::Duration};
use tokio::{
    sync::{Notify, OwnedSemaphorePermit},
    time::{Instant, sleep_until, timeout},
};
use tokio_util::sync::CancellationToken;

/// How often a busy worker looks for due timers and new lines, and how often at most an idle one does.
const SURVEY_BUSY: Duration = Duration::from_millis(100);
const SURVEY_IDLE: Duration = Duration::from_millis(20);
/// How long a worker with a backlog waits for more slots, so that its claims stay large.
const GATHER: Duration = Duration::from_millis(1);
/// From this many slots on, two claims are kept in flight, so that one's take overlaps the other's commit.
const TWO_CLAIMERS: usize = 400;

struct Search<'a> {
    shift: &'a Arc<Shift>,
    stop: &'a CancellationToken,
    hints: Listener,
    /// The most slots that it fills at once.
    most: usize,
    /// Whether the last take found all that it asked for.
    backlog: bool,
    surveyed_at: Option<Instant>,
    /// The lines that held work at the last survey, and the next timer then.
    lines: Vec<Line>,
    next_timer: Option<Timestamp>,
    /// The lanes that are paused or full, and when that ends by itself.
    closed: Vec<(LaneId, Option<Timestamp>)>,
    /// How many to ask for while a lane lets only some through.
    ration: usize,
    /// How many in a row were taken and sent to wait.
    skipped: usize,
    /// Calls the second search, which works only on a backlog.
    help: &'a Notify,
    is_second: bool,
    has_been_idle: bool,
}

impl Shift {
    /// Claims until `stop`, until the lanes are drained if that was asked for, or until an error that no
    /// retry can mend.
    pub(super) async fn claim_until(self: &Arc<Self>, stop: &CancellationToken) -> Result<()> {
        let searches = if self.plan.concurrency >= TWO_CLAIMERS { 2 } else { 1 };
        let (most, done) = ((self.plan.concurrency / searches).min(TAKE), stop.child_token());
        let help = Notify::new();
        let search = async |is_second| {
            let hints = self.engine.core.listen(self.plan.claimer.topics());
            let search = Search {
                shift: self,
                stop: &done,
                hints,
                most,
                backlog: false,
                surveyed_at: None,
                lines: Vec::new(),
                next_timer: None,
                closed: Vec::new(),
                ration: most,
                skipped: 0,
                help: &help,
                is_second,
                has_been_idle: false,
            };
            let outcome = search.run().await;
            done.cancel();
            outcome
        };
        if searches == 1 {
            return search(false).await;
        }
        let (first, second) = futures_util::future::join(search(false), search(true)).await;
        first.and(second)
    }
}

impl Search<'_> {
    async fn run(mut self) -> Result<()> {
        let mut failures = 0;
        while !self.stop.is_cancelled() {
            match self.round().await {
                Ok(true) => failures = 0,
                Ok(false) => break,
                Err(error) if error.is_retryable() => {
                    if failures == 0 {
                        tracing::warn!(%error, "the worker cannot claim, and will keep trying");
                    }
                    let pause = self.shift.engine.core.source.backoff(failures, 50, 1000);
                    until(self.stop.clone(), tokio::time::sleep(pause)).await;
                    failures += 1;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Claims once, and waits if there is no more. Says whether to go on.
    async fn round(&mut self) -> Result<bool> {
        let (shift, stop) = (self.shift, self.stop);
        let (core, claimer) = (&shift.engine.core, &shift.plan.claimer);
        let Some(slots) = until(stop.clone(), self.free_slots()).await.transpose()? else {
            return Ok(false);
        };

        if !self.backlog {
            // The look that follows answers every hint so far.
            self.hints.take_hint();
        }
        let timer_is_due = self.next_timer.is_some_and(|at| at <= core.now());
        let surveys = timer_is_due
            || self.surveyed_at.is_none_or(|at| self.backlog && at.elapsed() >= SURVEY_BUSY);
        // The first search sees to the timers.
        let surveys = surveys && !self.is_second;
        if surveys && until(stop.clone(), self.survey()).await.transpose()?.is_none() {
            return Ok(false);
        }
        let mut lines = match claimer.known_lines() {
            Some(lines) => lines,
            None if surveys || self.backlog && !self.is_second => self.lines.clone(),
            None => core.query(rules::claim::claimable_lines, claimer.clone()).await?,
        };
        self.lines.clone_from(&lines);
        let closed: Vec<_> = self.closed.iter().map(|(lane, _)| lane.clone()).collect();
        lines.retain(|line| !rules::claim::in_lanes(line, &closed));

        let (asked, asked_at) = (slots.num_permits(), Instant::now());
        let (claimed, taken) = core.take(claimer, lines, asked, self.skipped).await?;
        let started = claimed.claims.len();
        let bytes: usize = claimed.claims.iter().map(|claim| claim.payload.len()).sum();
        let passing = started == 0 && taken > 0 && claimed.closed.is_empty();
        self.skipped = if passing { (self.skipped + taken).min(TAKE) } else { 0 };
        self.start(claimed.claims, slots, asked_at);
        self.ration =
            if claimed.closed.is_empty() { self.ration.saturating_mul(2) } else { 2 * started + 1 }
                .min(self.most);
        let others_may_have_work = !claimed.closed.is_empty() && claimer.lanes.len() > 1;
        self.backlog = (taken >= asked || bytes >= TAKE_BYTES) && claimed.closed.is_empty();
        self.closed.extend(claimed.closed);
        if self.backlog && !self.is_second {
            self.help.notify_one();
        }
        // A take may also have ended on executions that could not start.
        if self.backlog || others_may_have_work || taken > started && self.closed.is_empty() {
            return Ok(true);
        }
        if self.is_second {
            self.closed.clear();
            return Ok(until(stop.clone(), self.help.notified()).await.is_some());
        }
        let Some(pause) = until(stop.clone(), self.pause()).await.transpose()?.flatten() else {
            return Ok(false);
        };
        if !std::mem::replace(&mut self.has_been_idle, true) {
            // Only saves conflicts among the commits that hand work over, so it may fail.
            until(stop.clone(), core.solo(rules::lanes::open, claimer.clone())).await;
        }
        self.idle(Instant::now() + pause).await?;
        self.closed.clear();
        Ok(true)
    }

    fn start(&self, claims: Vec<Claim>, mut slots: OwnedSemaphorePermit, asked_at: Instant) {
        let (now, instant) = (self.shift.engine.core.now(), Instant::now());
        for claim in claims {
            // The lease was made after the claim was asked for, and at the latest when it says.
            let age =
                now.since(claim.lease_until - claim.lease).as_duration() + Duration::from_millis(1);
            let vouched_at = instant.checked_sub(age).map_or(asked_at, |made| made.max(asked_at));
            self.shift.start(claim, vouched_at, slots.split(1), self.stop.is_cancelled());
        }
    }

    /// Waits for a hint or a deadline, and meanwhile runs what this engine's commits hand over.
    async fn idle(&self, deadline: Instant) -> Result<()> {
        let (plan, standby) = (&self.shift.plan, self.hints.standby());
        if !self.closed.is_empty() {
            let pause = deadline.saturating_duration_since(Instant::now());
            until(self.stop.clone(), self.hints.wait(pause)).await;
            return Ok(());
        } else if self.hints.take_hint() {
            return Ok(());
        }
        let mut handovers = standby.begin(plan.claimer.clone(), plan.slots.clone());
        let ending = async {
            until(self.stop.clone(), sleep_until(deadline)).await;
            standby.end();
            // Those that are on their way hold leases, and must be received.
            std::future::pending().await
        };
        let receiving = async {
            let mut outcome = Ok(());
            while let Some(Handover { claimed, slots, asked_at }) = handovers.recv().await {
                let started =
                    claimed.answer().await.map(|it| self.start(it.claims, slots, asked_at));
                outcome = outcome.and(started.inspect_err(|_| standby.end()));
            }
            outcome
        };
        tokio::select! {
            biased;
            never = ending => never,
            outcome = receiving => outcome,
        }
    }

    async fn free_slots(&self) -> Result<OwnedSemaphorePermit> {
        let (slots, most) = (&self.shift.plan.slots, self.ration);
        if self.backlog
            && slots.available_permits() < most
            && let Ok(Ok(all)) =
                timeout(GATHER, slots.clone().acquire_many_owned(most as u32)).await
        {
            return Ok(all);
        }
        let mut some = slots.clone().acquire_owned().await.map_err(|_| EngineError::closed())?;
        if let Ok(more) =
            slots.clone().try_acquire_many_owned(slots.available_permits().min(most - 1) as u32)
        {
            some.merge(more);
        }
        Ok(some)
    }

    /// Applies due timers, and learns which lines hold work and when the next timer is.
    async fn survey(&mut self) -> Result<()> {
        let found = self.shift.engine.core.catch_up(Some(&self.shift.plan.claimer), 1).await?;
        (self.surveyed_at, self.lines, self.next_timer) =
            (Some(Instant::now()), found.claimable, found.earliest);
        if self.backlog {
            self.closed.clear();
        }
        Ok(())
    }

    /// How long it can wait before there may be work again. `None` means that it has drained.
    async fn pause(&mut self) -> Result<Option<Duration>> {
        let (core, plan) = (&self.shift.engine.core, &self.shift.plan);
        let since = self.surveyed_at.map_or(SURVEY_IDLE, |at| at.elapsed());
        let mut pause = SURVEY_IDLE.saturating_sub(since);
        if pause.is_zero() {
            self.survey().await?;
            let closed: Vec<_> = self.closed.iter().map(|(lane, _)| lane.clone()).collect();
            let timers = self.closed.iter().filter_map(|(_, until)| *until).chain(self.next_timer);
            pause = timers.min().map_or(POLL, |at| at.since(core.now()).as_duration().min(POLL));
            if self.lines.iter().any(|line| !rules::claim::in_lanes(line, &closed)) {
                // There is work that this worker has not had, or that another one holds for a moment.
                pause = pause.min(SURVEY_IDLE);
            } else if plan.drain {
                if self.shift.runs.lock().is_empty() && self.is_drained().await? {
                    return Ok(None);
                }
                pause = pause.min(SURVEY_BUSY);
            }
        }
        Ok(Some(pause))
    }

    /// Asked twice, since work can pass from one line to another between the reads of one look.
    async fn is_drained(&self) -> Result<bool> {
        let look = || {
            self.shift.engine.core.query(rules::stats::is_drained, self.shift.plan.claimer.clone())
        };
        Ok(look().await? && look().await?)
    }
}
