//! The tick: due timers, left-over chores, pruning and trimming.
//!
//! No outcome depends on it, and two processes that run it at once only waste work.

use crate::{
    Engine,
    commit::Command,
    engine::{Core, until},
    waits::POLL,
};
use ff_core::{
    ErrorClass, Result, Span, Timestamp,
    backend::{Line, Place, RecordKey},
    contracts::TickOutcome,
    rules::{self, claim::Claimer, retention},
};
use std::{sync::Arc, time::Duration};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

/// How long a leader's lock lasts, and how often it is extended.
const TERM: Span = Span::from_secs(5);
const CAMPAIGN: Duration = Duration::from_secs(2);
const TIDY: Duration = Duration::from_secs(5);
const COUNT: Duration = Duration::from_secs(60);
/// How many rounds of one sort the background tick does before it turns to the next.
const ROUNDS: usize = 50;

/// What is left after due timers were applied.
#[derive(Default)]
pub(crate) struct CaughtUp {
    pub(crate) handled: u64,
    /// The next timer.
    pub(crate) earliest: Option<Timestamp>,
    pub(crate) claimable: Vec<Line>,
}

impl Core {
    /// Applies the timers that are due, for one claimer or for all.
    pub(crate) async fn catch_up(
        &self,
        claimer: Option<&Arc<Claimer>>,
        rounds: usize,
    ) -> Result<CaughtUp> {
        let (mut handled, mut before) = (0, None);
        for round in 0.. {
            let due = self.query(rules::due::find, claimer.cloned()).await?;
            let found = (
                due.places.clone(),
                due.errands.iter().flat_map(|errand| errand.timers.clone()).collect::<Vec<_>>(),
            );
            // What is still there after its round is damaged, and must not hold up the rest for good.
            let stuck = before.as_ref() == Some(&found);
            if stuck || round == rounds || found.0.len() + found.1.len() == 0 {
                let earliest = due.earliest.filter(|_| !stuck);
                return Ok(CaughtUp { handled, earliest, claimable: due.claimable });
            }
            before = Some(found);
            for settled in self
                .commands(
                    due.places.into_iter().map(|place| Command::new(rules::due::settle, place)),
                )
                .await
            {
                handled += u64::from(skip_busy(settled)?);
            }
            handled += due.errands.len() as u64;
            self.errands(due.errands).await;
        }
        Ok(CaughtUp::default())
    }

    /// Does the chores that have notes, and says how many there were.
    pub(crate) async fn fold_notes(&self, rounds: usize) -> Result<u64> {
        let (mut handled, mut after) = (0, None);
        for _ in 0..rounds {
            let (errands, next) = self.query(rules::due::noted, after).await?;
            handled += errands.len() as u64;
            self.errands(errands).await;
            after = next;
            if after.is_none() {
                break;
            }
        }
        Ok(handled)
    }

    /// Says how many were removed, and whether anything changed.
    async fn prune(&self, places: Vec<Place>, surplus: bool) -> Result<(u64, bool)> {
        let (mut pruned, mut changed) = (0, false);
        for outcome in self
            .commands(
                places.into_iter().map(|place| Command::new(retention::prune, (place, surplus))),
            )
            .await
        {
            let outcome = skip_busy(outcome)?;
            pruned += u64::from(outcome == Some(true));
            changed |= outcome.is_some();
        }
        Ok((pruned, changed))
    }

    /// Says whether anything changed. Like any chore, one that fails holds up no other.
    async fn prune_owners(&self, entries: Vec<RecordKey>) -> bool {
        let commands = entries.into_iter().map(|entry| Command::new(retention::prune_owner, entry));
        let outcomes = self.commands(commands).await;
        if let Some(error) = outcomes.iter().find_map(|outcome| outcome.as_ref().err()) {
            tracing::warn!(%error, "a flow or saga is left for the next tick to prune");
        }
        outcomes.contains(&Ok(true))
    }

    /// Prunes by age, trims the feed and forgets dead workers. Also says whether there is more to prune.
    async fn tidy(&self, rounds: usize) -> Result<(u64, bool)> {
        let (mut pruned, mut more) = (0, true);
        for _ in 0..rounds {
            let (places, owners) = self.query(retention::aged, ()).await?;
            let (removed, changed) = self.prune(places, false).await?;
            (pruned, more) = (pruned + removed, self.prune_owners(owners).await || changed);
            if !more {
                break;
            }
        }
        // No seal stops a trim, and a copy needs the feed to stand still.
        if let Some(through) = self.query(rules::feed::trim_point, ()).await?
            && !self.backend.info().await?.sealed
        {
            self.backend.trim(through).await?;
        }
        self.solo(rules::workers::forget_dead, ()).await?;
        Ok((pruned, more))
    }

    async fn prune_surplus(&self) -> Result<u64> {
        let (mut pruned, mut walk) = (0, self.query(retention::surplus, ()).await?);
        loop {
            let (places, rest) = self.query(retention::next_surplus, walk).await?;
            if places.is_empty() {
                return Ok(pruned);
            }
            pruned += self.prune(places, true).await?.0;
            walk = rest;
        }
    }

    /// Does all that is due.
    pub(crate) async fn tick(&self) -> Result<TickOutcome> {
        let mut outcome = TickOutcome::default();
        outcome.handled =
            self.fold_notes(usize::MAX).await? + self.catch_up(None, usize::MAX).await?.handled;
        outcome.pruned = self.tidy(usize::MAX).await?.0 + self.prune_surplus().await?;
        Ok(outcome)
    }

    /// Runs the tick whenever this process leads, until `stop`.
    pub(crate) async fn keep_ticking(&self, stop: CancellationToken) {
        let holder = self.source.instance();
        let leads = std::sync::atomic::AtomicBool::new(false);
        let leading = || leads.load(std::sync::atomic::Ordering::Relaxed);
        let campaign = every(
            || true,
            || async {
                let won = self.solo(rules::locks::lead, (holder.clone(), TERM)).await;
                leads.store(won == Ok(true), std::sync::atomic::Ordering::Relaxed);
                won.map(|_| CAMPAIGN)
            },
        );
        let timers = every(leading, || async {
            let next = self.catch_up(None, ROUNDS).await?.earliest;
            Ok(next.map_or(POLL, |at| at.since(self.now()).as_duration().clamp(POLL / 20, POLL)))
        });
        let notes = every(leading, || async { self.fold_notes(ROUNDS).await.map(|_| POLL) });
        let tidying = every(leading, || async {
            self.tidy(ROUNDS).await.map(|(_, more)| if more { Duration::ZERO } else { TIDY })
        });
        let counting = every(leading, || async { self.prune_surplus().await.map(|_| COUNT) });
        let all = futures_util::future::join5(campaign, timers, notes, tidying, counting);
        until(self.closed.clone(), until(stop, all)).await;
        if leading() {
            drop(
                tokio::time::timeout(POLL, self.solo(rules::locks::lead, (holder, Span::ZERO)))
                    .await,
            );
        }
    }
}

/// What somebody else keeps changing or locked is theirs to see to.
fn skip_busy<T: Default>(outcome: Result<T>) -> Result<T> {
    outcome.or_else(|error| {
        if error.class() == ErrorClass::Contention { Ok(T::default()) } else { Err(error) }
    })
}

/// Repeats a duty, after the pause that it asks for, whenever it is `wanted`.
async fn every<F: Future<Output = Result<Duration>>>(
    wanted: impl Fn() -> bool,
    duty: impl Fn() -> F,
) {
    let mut failing = false;
    loop {
        let outcome = if wanted() { duty().await } else { Ok(POLL) };
        if let (Err(error), false) = (&outcome, failing) {
            tracing::warn!(%error, "the tick failed, and will be tried again");
        }
        failing = outcome.is_err();
        tokio::time::sleep_until(Instant::now() + outcome.unwrap_or(POLL)).await;
    }
}

impl Engine {
    /// Runs the tick in the background until `shutdown`, as a server that has no worker should.
    ///
    /// Every worker does this by itself. One process at a time leads, to save work.
    pub async fn keep_ticking(&self, shutdown: impl Future) {
        let stop = CancellationToken::new();
        let ticking = self.core.on_own_thread(|core| {
            let stop = stop.clone();
            async move {
                core.keep_ticking(stop).await;
                Ok(())
            }
        });
        drop(crate::worker::until_shutdown(ticking, shutdown, &stop).await);
    }
}
