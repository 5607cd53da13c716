//! Claiming from all partitions, and never more than was asked for.
//!
//! An instance takes from those that have work by turns. Any other claim compares a few, and takes from the one whose work
//! stands first.

use super::{
    partition::Health,
    round::{Round, Standing, State},
    set::Set,
};
use crate::{
    ops::table::MOST_CLAIMED,
    runtime::{paced, until},
};
use ff_core::{
    EngineError, Kind, Result, Span, Timestamp, WorkerId, contracts::*, internal::full_size, make,
};
use ff_rules::jobs::{Claimer, Want, rotation};
use parking_lot::Mutex;
use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
    time::Duration,
};
use tokio::{
    sync::oneshot,
    time::{Instant, timeout, timeout_at},
};

/// How many partitions a claim of no instance looks at before it needs the others.
const COMPARED: usize = 8;
/// How long a claim waits for a partition that seemed well, and for one that does not.
const PATIENCE: Duration = Duration::from_secs(1);
const LITTLE_PATIENCE: Duration = Duration::from_millis(50);
const DRAIN_PACE: Duration = Duration::from_millis(100);

/// The rounds that an engine keeps from one claim of an instance to its next.
#[derive(Default)]
pub(super) struct Rounds(Mutex<BTreeMap<(WorkerId, String), Arc<Round>>>);

impl Rounds {
    /// The round that serves a claim. It is found before the call changes threads, so that no later stop overtakes it.
    pub(super) fn of(&self, set: &Arc<Set>, args: &ClaimArgs) -> Result<Arc<Round>> {
        args.ahead_kinds.iter().try_for_each(Kind::check)?;
        let claimer = Claimer::from(args.clone());
        claimer.check()?;
        let Some(instance) = claimer.instance.clone() else {
            return Ok(Round::new(set, claimer, args.wait.is_some_and(|wait| wait > Span::ZERO)));
        };
        let (mut kept, key) = (self.0.lock(), (claimer.worker.clone(), instance));
        if let Some(round) =
            kept.get(&key).filter(|it| it.claimer == claimer && !it.stop.is_cancelled())
        {
            return Ok(round.clone());
        }
        kept.retain(|_, round| !round.stop.is_cancelled());
        let round = Round::new(set, claimer, true);
        kept.insert(key, round.clone());
        Ok(round)
    }

    pub(super) fn stop(
        &self,
        InstanceArgs { worker, instance, .. }: InstanceArgs,
    ) -> ChangeOutcome {
        let stopped = self.0.lock().remove(&(worker, instance)).map(|round| round.stop.cancel());
        make!(ChangeOutcome {
            outcome: stopped.map_or(Effected::AlreadySatisfied, |()| Effected::Applied)
        })
    }
}

/// One claim.
struct Claiming {
    round: Arc<Round>,
    want: Want,
    /// The leases so far, in a row for each answer.
    found: Vec<(usize, VecDeque<Claim>)>,
    /// Until when it waits for looks that are under way.
    patient_until: Instant,
}

/// What a claim does next.
enum Next {
    Take(usize),
    /// A look is under way that is worth the wait, until then.
    Wait(Instant),
    Answer,
    Nothing,
}

impl Drop for Claiming {
    fn drop(&mut self) {
        let used = &mut self.round.state.lock().used;
        *used = (used.0 - 1, Instant::now());
        if self.round.claimer.instance.is_none() {
            self.round.stop.cancel();
        }
    }
}

/// This runs on the engine's thread.
pub(super) async fn claim(round: Arc<Round>, args: ClaimArgs) -> Result<ClaimOutcome> {
    let (set, wait) = (round.set.clone(), args.wait.unwrap_or_default().min(Span::MAX));
    let (deadline, times) =
        (Instant::now() + wait.as_duration(), Vec::from_iter(set.all.iter().map(|it| it.now())));
    round.state.lock().used.0 += 1;
    let (want, patient_until) =
        (Want::from(&args).at_most(MOST_CLAIMED), Instant::now() + PATIENCE);
    let mut claiming = Claiming { round: round.clone(), want, found: Vec::new(), patient_until };
    let (is_instance, mut drained) = (round.claimer.instance.is_some(), false);
    round.watch(if is_instance { usize::MAX } else { COMPARED });
    while !round.stop.is_cancelled() {
        let changed = round.changed.notified();
        let pause = match claiming.next() {
            Next::Answer => break,
            Next::Take(index) => {
                claiming.take(index).await;
                // The first there cannot be leased ahead, and so has the turn for a claim with slots.
                if claiming.want.now == 0 && claiming.found.is_empty() && claiming.is_offered(index)
                {
                    round.state.lock().turn = index;
                    break;
                }
                continue;
            }
            Next::Wait(until) => until,
            Next::Nothing if round.watch(usize::MAX) => {
                claiming.patient_until = Instant::now() + PATIENCE;
                continue;
            }
            Next::Nothing if !claiming.found.is_empty() => break,
            Next::Nothing => {
                claiming.check()?;
                drained = args.drain && claiming.is_drained().await;
                if drained || Instant::now() >= deadline {
                    break;
                }
                let again = Instant::now() + paced(DRAIN_PACE, set.len());
                if args.drain { deadline.min(again) } else { deadline }
            }
        };
        until(round.stop.clone(), timeout_at(pause, changed)).await;
    }
    if claiming.found.is_empty() {
        set.root.check_open()?;
    }
    Ok(claiming.outcome(&times, drained))
}

impl Claiming {
    fn is_offered(&self, index: usize) -> bool {
        matches!(self.round.state.lock().standings[index], Standing::Offers(_))
    }

    fn add(&mut self, index: usize, claims: Vec<Claim>) {
        let bytes: usize = claims.iter().map(|claim| full_size(&claim.payload)).sum();
        self.want.now = self.want.now.saturating_sub(claims.len());
        self.want.bytes = self.want.bytes.saturating_sub(bytes);
        self.found.extend((!claims.is_empty()).then(|| (index, claims.into())));
    }

    fn next(&mut self) -> Next {
        let round = self.round.clone();
        let (State { standings, turn, late, .. }, all) = (&mut *round.state.lock(), &round.set.all);
        while self.want.now > 0
            && self.want.bytes > 0
            && let Some((index, claim)) = late.pop_front()
        {
            self.add(index, vec![claim]);
        }
        let is_full = self.want.now == 0 || self.want.bytes == 0;
        if !self.found.is_empty() && (is_full || round.claimer.instance.is_some()) {
            return Next::Answer;
        }
        let order = (*turn..*turn + all.len()).map(|index| index % all.len());
        let mut offers = order.clone().filter_map(|index| match standings[index] {
            Standing::Offers(first) => Some((index, first)),
            _ => None,
        });
        let is_instance = round.claimer.instance.is_some();
        if self.want.total() == 0 && (!late.is_empty() || offers.clone().next().is_some()) {
            return Next::Answer;
        } else if is_instance && let Some((index, _)) = offers.next() {
            // Only a claim that has slots can wait for a slow partition's leases. An empty answer makes the next one such.
            if self.want.now == 0
                && self.want.ahead > 0
                && (all[index].health() != Health::Well || !late.is_empty())
            {
                return Next::Answer;
            }
            *turn = index + 1;
            return Next::Take(index);
        }
        // One that has some work is not held up by a slow partition.
        let worst = if self.found.is_empty() { Health::Slow } else { Health::Well };
        let offers = offers.map(|(index, first)| (all[index].health(), first, index));
        let offers =
            Vec::from_iter(offers.filter(|(health, ..)| *health <= worst || self.found.is_empty()));
        let best = offers.iter().min().copied();
        let worst = if best.is_some() || is_instance { Health::Well } else { worst };
        let is_looking = |index: &usize| match standings[*index] {
            Standing::Looking => true,
            Standing::Dry => round.waits && round.search(*index).is_some_and(|it| !it.is_dry()),
            _ => false,
        };
        let looking = order.filter(is_looking);
        let mut awaited = looking.clone().filter(|index| all[*index].health() <= worst);
        if Instant::now() < self.patient_until {
            if awaited.next().is_some() {
                return Next::Wait(self.patient_until);
            }
        } else if !round.waits {
            awaited.for_each(|index| round.set.suspect(index, Health::Slow));
        }
        let Some((health, first, index)) = best else {
            // One that was down may be back, and a claim that does not wait would miss its work.
            let briefly = self.patient_until - (PATIENCE - LITTLE_PATIENCE);
            let waits = !round.waits && Instant::now() < briefly && looking.count() > 0;
            return if waits { Next::Wait(briefly) } else { Next::Nothing };
        };
        let firsts = offers.iter().filter(|it| first.is_some() && it.0 == health);
        match &rotation::rivals(&Vec::from_iter(firsts.filter_map(|it| Some((it.1?, it.2)))))[..] {
            [] | [_] => Next::Take(index),
            // By chance, since a count would fall in step with the turns within a partition.
            rivals => Next::Take(rivals[round.set.root.source.pick(rivals.len())]),
        }
    }

    /// Claims from one partition. An instance does not wait long for that, since others may have work too.
    async fn take(&mut self, index: usize) {
        let (round, mut want) = (self.round.clone(), self.want.clone());
        let is_well = round.set.all[index].health() == Health::Well;
        want.ahead *= usize::from(is_well);
        let (answer, answered) = oneshot::channel();
        tokio::spawn(async move {
            let claims = take(&round, index, want).await;
            if let Err(claims) = answer.send(claims)
                && !claims.is_empty()
            {
                round.keep_late(index, claims).await;
            }
        });
        let patience = match self.round.claimer.instance {
            None => Span::MAX.as_duration(),
            Some(_) if is_well => PATIENCE,
            Some(_) => LITTLE_PATIENCE,
        };
        match timeout(patience, answered).await {
            Ok(claims) => self.add(index, claims.unwrap_or_default()),
            Err(_) => {
                self.round.learn(index, Standing::Overdue);
                self.round.set.suspect(index, self.round.set.all[index].health().max(Health::Slow));
            }
        }
    }

    /// Fails if a partition refuses, or none can be reached.
    fn check(&self) -> Result<()> {
        let standings = &self.round.state.lock().standings;
        let failures = Vec::from_iter(standings.iter().filter_map(|standing| match standing {
            Standing::Failing(error) => Some(error),
            _ => None,
        }));
        let fatal = failures.iter().find(|error| !error.is_retryable());
        let failure = fatal.or(failures.first().filter(|_| failures.len() == standings.len()));
        failure.map_or(Ok(()), |error| Err(EngineError::clone(error)))
    }

    /// Asks twice, since a run in one partition can make work in another.
    async fn is_drained(&self) -> bool {
        let round = &self.round;
        let ask = |index, _| async move {
            let Some(search) = round.search(index) else { return Ok(false) };
            search.is_drained().await
        };
        let look = || async {
            let answers = round.set.some(0..round.set.len(), ask).await.and_then(|it| it.whole());
            answers.is_ok_and(|all| all.iter().all(|(_, is_drained)| *is_drained))
        };
        until(round.stop.clone(), async { look().await && look().await }).await == Some(true)
    }

    /// `times` are those at which the call arrived, on each partition's clock.
    fn outcome(&mut self, times: &[Timestamp], drained: bool) -> ClaimOutcome {
        // The latest, so that no lease seems younger than it is.
        let asked_at = self.found.iter().map(|(index, _)| times[*index]).max().unwrap_or(times[0]);
        let mut claims = Vec::new();
        while let Some(claim) = (self.found.iter_mut().filter(|(_, row)| !row.is_empty()))
            .min_by_key(|(_, row)| row[0].id)
            .and_then(|(_, row)| row.pop_front())
        {
            claims.push(claim);
        }
        let state = self.round.state.lock();
        let has_more = |it: &Standing| matches!(it, Standing::Offers(_) | Standing::Unwatched);
        let more = !state.late.is_empty() || state.standings.iter().any(has_more);
        make!(ClaimOutcome { claims, more, drained, asked_at })
    }
}

/// Claims from a partition that offers work, and learns how it then stands.
async fn take(round: &Round, index: usize, want: Want) -> Vec<Claim> {
    let Some(search) = round.search(index) else { return Vec::new() };
    let (claims, standing) = match search.claim(want, Span::ZERO, false).await {
        Ok(ClaimOutcome { claims, more: true, .. }) => (claims, Standing::Offers(None)),
        Ok(ClaimOutcome { claims, .. }) => (claims, Standing::Dry),
        Err(error) => (Vec::new(), Standing::Failing(round.set.hear(index, error))),
    };
    // It gives its stock up unless the next claim comes soon.
    if search.is_stocked() {
        round.state.lock().turn = index;
    }
    round.learn(index, standing);
    claims
}
