//! Gathering leases into batches, each in one slot.

use super::{
    batches::Batching,
    load::Burden,
    reserve::Leased,
    runs::{Registered, Shift},
    seats::Seat,
    state::Stop,
};
use ff_core::contracts::{ClaimOutcome, Effect};
use futures_util::{StreamExt, future::join, stream::FuturesUnordered};
use std::sync::Arc;
use tokio::{sync::OwnedSemaphorePermit, task::JoinHandle, time::Instant};
use tokio_util::sync::CancellationToken;

type Members = Vec<(Registered, Burden)>;

/// When a batch must start for a member to have half its timeout left. One that is mutating does not wait, since the
/// store cannot tell that from running, and would leave it in doubt at a cancel or a crash. Nor does one that holds up its key.
fn latest_start((member, _): &(Registered, Burden)) -> Option<Instant> {
    let (now, run) = (Instant::now(), member.run());
    if run.claim.effect == Effect::Mutating || run.claim.ordered {
        return Some(now);
    }
    run.state.lock().timeout.map(|at| now + at.saturating_duration_since(now) / 2)
}

impl Shift {
    /// Starts a claim's leases, and gathers for a last batch that is not full. Says whether there is more to claim.
    pub(super) async fn start_batches(
        self: &Arc<Self>,
        batching: &Arc<Batching>,
        (leases, mut more): (Vec<Leased>, bool),
        mut slots: Option<OwnedSemaphorePermit>,
        done: &CancellationToken,
    ) -> bool {
        let (mut leases, since) = (leases.into_iter(), Instant::now());
        while leases.len() > 0 {
            let slot = match slots.as_mut().and_then(|slots| slots.split(1)) {
                Some(slot) => Some(slot),
                None => self.late_slot(since).await,
            };
            let Some(slot) = slot else {
                leases.for_each(|leased| self.hand_back(leased));
                break;
            };
            let seat = self.plan.seats.take(slot);
            let mut members =
                Vec::from_iter(leases.by_ref().take(batching.size).map(|it| self.register(it)));
            if members.len() < batching.size {
                slots = None;
                more = self.gather(batching, &mut members, more, done).await;
            }
            self.start_batch(batching, members, Some(seat));
        }
        more
    }

    /// Claims until a batch is full, its time is up or the worker holds all the bytes that it may.
    async fn gather(
        self: &Arc<Self>,
        batching: &Batching,
        members: &mut Members,
        mut more: bool,
        done: &CancellationToken,
    ) -> bool {
        let mut due = members
            .iter()
            .filter_map(latest_start)
            .fold(Instant::now() + batching.wait, Instant::min);
        let (load, mut has_waited) = (&self.plan.load, false);
        while members.len() < batching.size && load.has_room() && !done.is_cancelled() {
            let (asked, bytes) = (Instant::now(), load.share(2));
            if asked >= due && !more {
                break;
            }
            let args = self.plan.serves.clone().instance(&self.instance).drain(false);
            let args =
                args.max((batching.size - members.len()) as u32).max_bytes(bytes.bytes() as u64);
            has_waited |= !more;
            let Ok(ClaimOutcome { claims, more: has_more, asked_at, .. }) =
                self.engine.claim(args.wait(due - asked)).await
            else {
                return false;
            };
            more = has_more && !claims.is_empty();
            for member in
                claims.into_iter().map(self.leasing(asked, asked_at)).map(|it| self.register(it))
            {
                due = latest_start(&member).map_or(due, |latest| due.min(latest));
                members.push(member);
            }
        }
        let runs = Vec::from_iter(members.iter().map(|(member, _)| member.run().clone()));
        if done.is_cancelled() {
            runs.iter().for_each(|run| run.stop(Stop::Shutdown));
        } else if has_waited {
            // One that was cancelled meanwhile must not reach the handler.
            self.check(&runs, None).await;
        }
        more
    }

    pub(super) fn start_batch(
        self: &Arc<Self>,
        batching: &Arc<Batching>,
        members: Members,
        seat: Option<Seat>,
    ) -> JoinHandle<()> {
        let (shift, batching) = (self.clone(), batching.clone());
        self.handlers.spawn(async move {
            let (members, burdens): (Vec<_>, Vec<_>) = members.into_iter().unzip();
            let (handler, calls) =
                batching.meeting(members.iter().map(|member| member.run().clone()).collect());
            let layers = (&handler, &shift.plan.middleware[..]);
            let run =
                |member: Registered| async move { member.run().execute(layers, None, drop).await };
            let runs = FuturesUnordered::from_iter(members.into_iter().map(run)).count();
            let calls = async {
                calls.await;
                drop((seat, burdens));
            };
            join(runs, calls).await;
        })
    }
}
