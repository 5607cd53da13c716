//! Claiming: which lines to take from, and what becomes of each execution that was taken.

use super::{
    ahead::Want,
    claimer::{Claimer, Outlook},
    start::{self, Start},
};
use crate::{
    admission::lanes::Lanes,
    format::{self, Execution, Found, Route, Unsettled},
    lifecycle::{Cause, timers, transition},
    txn::{Step, Txn},
};
use bytes::Bytes;
use ff_core::{
    ExecutionId, LaneId, State, Timestamp,
    backend::{CommitId, Line, Place, Position, Taken},
    contracts::{Claim, Transition},
    internal::full_size,
};
use std::sync::Arc;

/// The first places of the lines that hold work for a claimer.
pub fn claimable(tx: &mut Txn, outlook: &Outlook) -> Step<Vec<Place>> {
    let heads = tx.heads(outlook.claimable_prefixes())?.into_iter();
    Ok(heads.filter(|head| outlook.claimer.serves(&head.line)).collect())
}

/// Whether a line belongs to one of some lanes.
pub fn in_lanes(line: &Line, lanes: &[LaneId]) -> bool {
    Route::of(line).is_some_and(|route| lanes.iter().any(|lane| *lane == route.lane))
}

/// What a take found, for [`claim`] to decide on.
#[derive(Debug)]
pub struct Candidates {
    claimer: Arc<Claimer>,
    places: Vec<(Place, Option<CommitId>)>,
    want: Want,
}

impl Candidates {
    /// Those that are wanted are leased. The executions themselves go to the batch's reads.
    pub fn new(claimer: Arc<Claimer>, taken: &[Taken], want: &Want) -> Self {
        let stamp = |taken: &Taken| taken.execution.as_ref().map(|execution| execution.stamp);
        Self {
            claimer,
            want: want.at_most(taken.len()),
            places: taken.iter().map(|taken| (taken.place.clone(), stamp(taken))).collect(),
        }
    }
}

/// What came of a take.
#[derive(Debug, Default)]
pub struct Claimed {
    /// The leases.
    pub claims: Vec<Claim>,
    /// The lanes that are paused or at a limit, and when that ends by itself.
    pub closed: Vec<(LaneId, Option<Timestamp>)>,
    /// Whether any execution was under a limit, whose record chores write too.
    pub met_limits: bool,
    /// Whether any stood by a pass.
    pub met_turns: bool,
}

/// Leases those of the candidates that may start.
pub fn claim(tx: &mut Txn, Candidates { claimer, places, want }: &Candidates) -> Step<Claimed> {
    let mut round = Round::new(claimer, want);
    tx.trust_taken();
    tx.each(places, |tx, (place, stamp)| {
        if round.is_full() {
            return Ok(());
        }
        let id = place.position.id();
        tx.blobs(id)?;
        let as_taken = tx.stamp(id)? == *stamp;
        let Some((stored, payload)) = with_payload(tx, id)? else {
            if as_taken {
                let exists = !matches!(tx.execution(id)?, Found::Absent);
                tx.displace(place.clone(), exists.then(|| format::damaged_place(id)));
            }
            return Ok(());
        };
        let execution = timers::settle(tx, stored)?;
        let belongs = tx.arena.place(&execution);
        // Otherwise it has moved on since the take, or outside damage had left it in the wrong line.
        if belongs.line == place.line {
            round.offer(tx, execution, payload)?;
        }
        if belongs != *place && as_taken {
            tx.displace(place.clone(), Some(belongs));
        }
        Ok(())
    })?;
    Ok(round.finish(tx))
}

/// The executions that a batch has made ready for a claimer, each with whether that batch can lease it.
/// One with a limit key is left to an ordinary claim, which takes turns with its gate's chores.
fn fresh<'a>(tx: &'a Txn, claimer: &'a Claimer) -> impl Iterator<Item = (Position, bool)> {
    tx.made_ready().filter(|(execution, _)| claimer.serves(&execution.place().line)).map(
        |(execution, at_hand)| {
            (execution.turn(), at_hand && execution.policy().limit_key.is_none())
        },
    )
}

/// How many of the executions that a batch has made ready for a claimer [`claim_fresh`] could lease.
pub fn count_fresh(tx: &Txn, claimer: &Claimer) -> usize {
    fresh(tx, claimer).filter(|(_, can)| *can).count()
}

/// Leases the executions that the rules before it have made ready, in their order.
pub fn claim_fresh(tx: &mut Txn, (claimer, want): &(Arc<Claimer>, Want)) -> Step<Claimed> {
    let mut turns: Vec<_> = fresh(tx, claimer).collect();
    turns.sort_unstable();
    let mut round = Round::new(claimer, want);
    tx.each(turns.into_iter().take_while(|(_, can)| *can).take(want.total()), |tx, (turn, _)| {
        if round.is_full() {
            return Ok(());
        }
        let Some((stored, payload)) = with_payload(tx, turn.id())? else { return Ok(()) };
        let execution = timers::settle(tx, stored)?;
        if execution.state == State::Ready { round.offer(tx, execution, payload) } else { Ok(()) }
    })?;
    Ok(round.finish(tx))
}

/// An execution and its payload, unless one of them is gone or damaged.
fn with_payload(tx: &mut Txn, id: ExecutionId) -> Step<Option<(Unsettled, Bytes)>> {
    let (first, _) = tx.blobs(id)?;
    let Some(stored) = tx.execution(id)?.whole() else { return Ok(None) };
    Ok(timers::payload(tx, stored.as_stored(), first)?.map(|payload| (stored, payload)))
}

/// One claim's way through its executions.
struct Round<'a> {
    claimer: &'a Claimer,
    want: &'a Want,
    /// Whether it has met one that cannot be leased ahead, which none may pass.
    is_stopped: bool,
    bytes: usize,
    lanes: Lanes,
    claimed: Claimed,
}

impl<'a> Round<'a> {
    fn new(claimer: &'a Claimer, want: &'a Want) -> Self {
        let claimed = Claimed { claims: Vec::with_capacity(want.total()), ..Claimed::default() };
        Self { claimer, want, is_stopped: false, bytes: 0, lanes: Lanes::default(), claimed }
    }

    fn is_full(&self) -> bool {
        self.is_stopped
            || self.claimed.claims.len() >= self.want.total()
            || self.bytes >= self.want.bytes
    }

    /// Leases an execution if it may start, or else sends it where it must go.
    fn offer(&mut self, tx: &mut Txn, mut execution: Execution, payload: Bytes) -> Step {
        let is_ahead = self.claimed.claims.len() >= self.want.now;
        if is_ahead
            && (!self.want.may_wait(self.claimer, &execution)
                || self.lanes.is_limited(tx, &execution.lane)?)
        {
            self.is_stopped = true;
            return Ok(());
        }
        self.claimed.met_turns |= execution.pass().is_some();
        let cap = execution.policy().max_reclaims;
        match start::try_start(tx, &mut self.lanes, &mut execution, cap)? {
            Start::Go => {
                self.bytes += full_size(&payload);
                let claim = start::lease(tx, &mut execution, self.claimer, payload, is_ahead);
                self.claimed.claims.push(claim);
            }
            Start::LaneClosed => return Ok(()),
            Start::Capped | Start::PutOff => {}
            Start::Wait(parked) => {
                let cause = Cause::at(tx.now);
                transition::throttle(tx, &mut execution, Transition::Throttled, parked, cause)?;
            }
        }
        let (extra, has_key) = (execution.extra(), execution.policy().limit_key.is_some());
        self.claimed.met_limits |=
            extra.lane_permit || extra.key_permit || has_key && extra.parked.is_some();
        transition::save(tx, execution)
    }

    fn finish(self, tx: &mut Txn) -> Claimed {
        Claimed { closed: self.lanes.save(tx), ..self.claimed }
    }
}
