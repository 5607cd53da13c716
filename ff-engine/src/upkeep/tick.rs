//! One tick, and ticking for as long as this process leads.

use super::{overdue, pruning};
use crate::{
    commit::Commits,
    runtime::{POLL, process_name, until},
};
use ff_core::{Result, Span, contracts::TickOutcome};
use ff_rules::jobs::locks;
use std::time::Duration;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

/// How long a leader's lock lasts, and how often it is extended.
const TERM: Span = Span::from_secs(5);
const CAMPAIGN: Duration = Duration::from_secs(2);
const TIDY: Duration = Duration::from_secs(5);
const COUNT: Duration = Duration::from_secs(60);
/// How many rounds of one sort the background tick does before it turns to the next.
const ROUNDS: usize = 50;

/// Does all that is due.
pub(crate) async fn once(commits: &Commits) -> Result<TickOutcome> {
    let mut outcome = TickOutcome::default();
    outcome.handled = overdue::fold_notes(commits, usize::MAX).await?
        + overdue::catch_up(commits, None, usize::MAX).await?.handled;
    outcome.pruned =
        pruning::tidy(commits, usize::MAX).await?.0 + pruning::prune_surplus(commits).await?;
    Ok(outcome)
}

/// Runs the tick whenever this process leads, until `stop`.
pub(crate) async fn keep_ticking(commits: &Commits, stop: CancellationToken) {
    let holder = format!("{} {}", process_name(), commits.runtime.source.instance());
    let leads = std::sync::atomic::AtomicBool::new(false);
    let leading = || leads.load(std::sync::atomic::Ordering::Relaxed);
    let campaign = every(
        || true,
        || async {
            let won = commits.solo(locks::lead, (holder.clone(), TERM)).await;
            leads.store(won == Ok(true), std::sync::atomic::Ordering::Relaxed);
            won.map(|_| CAMPAIGN)
        },
    );
    let timers = every(leading, || async {
        let next = overdue::catch_up(commits, None, ROUNDS).await?.earliest;
        Ok(next.map_or(POLL, |at| {
            at.since(commits.runtime.now()).as_duration().clamp(POLL / 20, POLL)
        }))
    });
    let notes =
        every(leading, || async { overdue::fold_notes(commits, ROUNDS).await.map(|_| POLL) });
    let tidying = every(leading, || async {
        pruning::tidy(commits, ROUNDS)
            .await
            .map(|(_, more)| if more { Duration::ZERO } else { TIDY })
    });
    let counting =
        every(leading, || async { pruning::prune_surplus(commits).await.map(|_| COUNT) });
    let all = futures_util::future::join5(campaign, timers, notes, tidying, counting);
    until(commits.runtime.closed.clone(), until(stop, all)).await;
    if leading() {
        drop(tokio::time::timeout(POLL, commits.solo(locks::lead, (holder, Span::ZERO))).await);
    }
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
