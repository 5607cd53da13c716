//! One claimer's search for work, which its claims share.

mod lines;
mod resting;

use super::{
    crowd::Crowd,
    stock::{KEPT, Stock, payload_bytes},
};
use crate::{
    commit::{Command, Commits, Reply},
    runtime::{Listener, until},
};
use ff_core::{
    LaneId, Result, Span, Timestamp,
    backend::{HoldId, Line, Take},
    contracts::{Claim, ClaimOutcome},
    internal::full_size,
    make,
};
use ff_rules::jobs::{
    Claimer, Want,
    claim::{self, Candidates, Claimed},
};
use parking_lot::Mutex;
use std::{collections::VecDeque, sync::Arc, time::Duration};
use tokio::{sync::oneshot, time::Instant};
use tokio_util::sync::CancellationToken;

/// The most executions and payload bytes of one take.
const TAKE: usize = 1000;
const TAKE_BYTES: usize = 8 << 20;
const HOLD: Duration = Duration::from_secs(3);
/// How often a busy search looks for due timers and new lines, and how often at most an idle one does.
const SURVEY_BUSY: Duration = Duration::from_millis(100);
const SURVEY_IDLE: Duration = Duration::from_millis(20);
/// How long the work that a take found has the store to itself.
const SURVEY_LATER: Duration = Duration::from_millis(5);

pub(crate) struct Search {
    commits: Arc<Commits>,
    pub(super) claimer: Arc<Claimer>,
    /// A search that never waits needs none.
    listener: Option<Arc<Listener>>,
    pub(super) stop: CancellationToken,
    /// Held while a claim reads, and not while it commits, so that one's take overlaps another's commit.
    turn: tokio::sync::Mutex<()>,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    dry: Option<Dry>,
    surveyed_at: Option<Instant>,
    /// When the next survey is due, once a take has run dry.
    survey_due: Option<Instant>,
    folded_at: Option<Instant>,
    /// The lines that held work at the last look, and the next timer at the last survey.
    lines: Vec<Line>,
    next_timer: Option<Timestamp>,
    /// See [`Outlook::foreign`].
    foreign: usize,
    /// The lanes that are paused or full, when each opens by itself, and the hints from before that was found.
    closed: Vec<(LaneId, Option<Timestamp>, u64)>,
    /// Whether the last take found all that it asked for, and whether it met a limit.
    backlog: bool,
    met_limits: bool,
    /// Whether it has lately met a lane that takes turns, and how often it has chosen between such a lane and others.
    saw_passes: bool,
    turn: Option<usize>,
    has_rested: bool,
    crowd: Crowd,
    /// How many to ask for while a lane lets only some through.
    ration: Option<usize>,
    /// How many in a row were taken and sent to wait. So many more are taken, so that a long row is soon passed.
    skipped: usize,
    stock: Stock,
    /// The claims that stand by.
    waiting: VecDeque<(Want, oneshot::Sender<Reply<Claimed>>)>,
}

/// That there is nothing to take, until there are more `hints` or the time is up.
#[derive(Clone, Copy)]
struct Dry {
    hints: u64,
    until: Instant,
    /// Whether that time follows from the timers.
    is_planned: bool,
}

impl Search {
    pub(crate) fn new(commits: &Arc<Commits>, claimer: Claimer, waits: bool) -> Arc<Self> {
        let search = Arc::new(Self {
            commits: commits.clone(),
            listener: waits.then(|| commits.runtime.listen(claimer.topics())),
            claimer: Arc::new(claimer),
            stop: commits.runtime.closed.child_token(),
            turn: tokio::sync::Mutex::default(),
            known: Mutex::default(),
        });
        if waits {
            commits.add_standby(Arc::<Self>::downgrade(&search));
        }
        search
    }

    /// Leases executions.
    pub(crate) async fn claim(
        self: &Arc<Self>,
        want: Want,
        wait: Span,
        drain: bool,
    ) -> Result<ClaimOutcome> {
        let (asked_at, deadline) =
            (self.commits.runtime.now(), Instant::now() + wait.min(Span::MAX).as_duration());
        if drain && want.total() == 0 && wait == Span::ZERO {
            let drained = self.is_drained().await?;
            return Ok(make!(ClaimOutcome {
                drained,
                claims: Vec::new(),
                more: !drained,
                asked_at
            }));
        }
        // An instance starts on what it has, and asks again.
        let enough = if self.claimer.instance.is_some() { want.now.min(1) } else { want.now };
        let (mut claims, mut bytes, mut drained) = (Vec::new(), 0, false);
        // One that only asks ahead takes once, since the first in line may be one that cannot wait.
        let (mut must_take, mut has_stepped_back) = (want.ahead > 0, false);
        while !self.stop.is_cancelled() {
            let may_wait = wait > Span::ZERO && claims.is_empty() && self.dry().is_none();
            if may_wait && !self.step_back(deadline).await {
                has_stepped_back = true;
                break;
            }
            let found = match self.dry() {
                None if claims.len() >= enough && !must_take || bytes >= want.bytes => break,
                None => {
                    must_take = false;
                    let (now, bytes) = (want.now - claims.len(), want.bytes - bytes);
                    self.take(Want { now, bytes, ..want.clone() }).await
                }
                Some(_) if !claims.is_empty() => break,
                Some(_) => {
                    let prepared =
                        until(self.stop.clone(), self.prepare_rest(deadline, drain)).await;
                    drained = prepared.unwrap_or(Ok(false))?;
                    let Some(dry) = self.dry() else { continue };
                    if drained || Instant::now() >= deadline {
                        break;
                    }
                    let survey_due = self.known.lock().survey_due.filter(|_| !dry.is_planned);
                    let soonest = survey_due.map(|at| at.max(Instant::now() + SURVEY_LATER / 5));
                    self.rest(&want, dry, soonest.map_or(deadline, |at| at.min(deadline))).await
                }
            };
            match found {
                Ok(found) => {
                    bytes += found.iter().map(|claim| full_size(&claim.payload)).sum::<usize>();
                    must_take &= found.is_empty();
                    claims = if claims.is_empty() {
                        found
                    } else {
                        claims.into_iter().chain(found).collect()
                    };
                }
                // The leases that were made must reach the caller.
                Err(_) if !claims.is_empty() => break,
                Err(error) => return Err(error),
            }
        }
        if claims.is_empty() {
            self.commits.runtime.check_open()?;
        }
        let more = self.dry().is_none()
            && !has_stepped_back
            && (want.total() == 0 || self.known.lock().has_more());
        Ok(make!(ClaimOutcome { drained: drained && claims.is_empty(), claims, more, asked_at }))
    }

    /// When there may be more to claim with no hint.
    pub(crate) fn next_due(&self) -> Option<Timestamp> {
        let known = self.known.lock();
        known.closed.iter().filter_map(|(_, until, _)| *until).chain(known.next_timer).min()
    }

    /// Whether nothing has happened since it last found no work.
    pub(crate) fn is_dry(&self) -> bool {
        self.dry().is_some()
    }

    /// Whether it holds work for its next claim, which it gives up if that does not come soon.
    pub(crate) fn is_stocked(&self) -> bool {
        !self.known.lock().stock.is_empty()
    }

    fn hints(&self) -> u64 {
        self.listener.as_ref().map_or(0, |listener| listener.hints())
    }

    fn dry(&self) -> Option<Dry> {
        let known = self.known.lock();
        let dry = known.dry.filter(|_| known.stock.is_empty());
        dry.filter(|dry| dry.hints == self.hints() && Instant::now() < dry.until)
    }

    /// Leases those that may start of what is in stock, after a take if nothing is.
    async fn take(self: &Arc<Self>, want: Want) -> Result<Vec<Claim>> {
        let turn = self.turn.lock().await;
        if self.dry().is_some() {
            return Ok(Vec::new());
        }
        let (want, skipped, is_stocked) = {
            let known = self.known.lock();
            (want.at_most(known.ration.unwrap_or(TAKE)), known.skipped, !known.stock.is_empty())
        };
        let (hints, at_once) = (self.hints(), want.now + if want.now > 0 { skipped } else { 0 });
        let filled = if is_stocked { None } else { self.fill(&want, at_once, hints).await? };
        let ((taken, hold), among_chores) = {
            let mut known = self.known.lock();
            (known.stock.draw(at_once, &want, &self.claimer), known.met_limits)
        };
        if let Some(filled) = filled.filter(|_| hold.is_none()) {
            tokio::spawn(self.clone().give_up_stock(filled));
        }
        drop(turn);
        let count = taken.len();
        if count == 0 {
            return Ok(Vec::new());
        }

        let candidates = Candidates::new(self.claimer.clone(), &taken, &want);
        let (command, reply) = Command::new(claim::claim, candidates);
        let command = command.after_take(taken, hold, among_chores);
        // Each start lets another of its key in. An instance gets a hint of that, and need not wait for it.
        let is_detached = self.claimer.instance.is_some() && self.known.lock().saw_passes;
        self.commits.submit(vec![if is_detached { command.detached() } else { command }]);
        let claimed = if is_detached { reply.answer().await } else { reply.with_chores().await };
        let claimed = claimed.inspect_err(|_| self.known.lock().dry = None)?;
        let (mut known, started, is_open) =
            (self.known.lock(), claimed.claims.len(), claimed.closed.is_empty());
        if started < count {
            (known.dry, known.backlog) = (None, known.backlog || want.ahead > 0);
            known.stock.shrink(started.saturating_sub(want.now));
        }
        let were_skipped = started == 0 && want.now > 0 && is_open;
        known.skipped = if were_skipped { (skipped + count).min(TAKE) } else { 0 };
        let ration =
            if is_open { known.ration.map(|ration| 2 * ration) } else { Some(2 * started + 1) };
        (known.ration, known.met_limits) =
            (ration.filter(|ration| *ration < TAKE), claimed.met_limits);
        known.backlog &= is_open;
        known.saw_passes |= claimed.met_turns;
        known.closed.extend(claimed.closed.into_iter().map(|(lane, until)| (lane, until, hints)));
        Ok(claimed.claims)
    }

    /// Takes into the stock, and gives the hold if there was anything.
    async fn fill(&self, want: &Want, at_once: usize, hints: u64) -> Result<Option<HoldId>> {
        let Some((lines, choice)) =
            until(self.stop.clone(), self.open_lines()).await.transpose()?
        else {
            return Ok(None);
        };
        // Only an instance keeps a stock, and learns how far ahead it pays to take.
        let reach =
            self.claimer.instance.as_ref().map_or(TAKE, |_| self.known.lock().stock.reach());
        // A stock would stand before a key that comes meanwhile.
        let reach = if self.known.lock().saw_passes && want.now > 0 { 0 } else { reach };
        let (runtime, ahead) = (&self.commits.runtime, want.ahead.min(reach));
        let (hold, limit) = (HoldId(runtime.source.serial()), (at_once + ahead).min(TAKE));
        let take =
            Take { lines, limit, max_bytes: TAKE_BYTES.min(want.bytes), hold, hold_for: HOLD };
        let (taken, has_others) = self.take_from(&take, choice).await?;
        let (count, bytes) = (taken.len(), taken.iter().map(payload_bytes).sum::<usize>());
        let (poll, mut known) = (self.poll(), self.known.lock());
        known.crowd.note_look(runtime, count > 0);
        known.backlog = has_others || count >= want.now + ahead || bytes >= take.max_bytes;
        // A start may let others through a gate. An instance gets a hint of that, and any other looks again.
        if count == 0 || !known.backlog && self.claimer.instance.is_some() {
            let hints = known.closed.first().map_or(hints, |(.., hints)| *hints);
            known.dry = Some(Dry { hints, until: Instant::now() + poll, is_planned: false });
            let soonest = Instant::now() + if count == 0 { Duration::ZERO } else { SURVEY_LATER };
            let pace = known.crowd.longest_step_back().unwrap_or(SURVEY_IDLE);
            let paced = known.surveyed_at.map_or(soonest, |at| soonest.max(at + pace));
            known.survey_due.get_or_insert(paced);
        }
        Ok((count > 0).then(|| known.stock.fill(hold, taken)).map(|()| hold))
    }

    /// Lets others have what no claim has drawn in time. No take goes meanwhile, since it would pass over that.
    async fn give_up_stock(self: Arc<Self>, hold: HoldId) {
        until(self.stop.clone(), tokio::time::sleep(KEPT)).await;
        if !self.known.lock().stock.holds(hold) {
            return;
        }
        let _turn = self.turn.lock().await;
        if self.known.lock().give_up(hold) {
            let (command, reply) = Command::new(|_, ()| Ok(()), ());
            self.commits.submit(vec![command.after_take(Vec::new(), Some(hold), false).detached()]);
            drop(reply.answer().await);
        }
    }
}

impl Known {
    fn has_more(&self) -> bool {
        self.backlog || !self.stock.is_empty()
    }

    /// Empties the stock if it is still that of this hold, and says whether it was.
    fn give_up(&mut self, hold: HoldId) -> bool {
        let is_kept = self.stock.holds(hold) && self.stock.close().is_some();
        (self.dry, self.backlog) = (self.dry.filter(|_| !is_kept), self.backlog || is_kept);
        is_kept
    }
}
