//! One tick, and ticking for as long as this process leads.

use super::{
    inbox, overdue,
    pruning::{self, Pruned},
};
use crate::{
    commit::Commits,
    runtime::{POLL, process_name, until},
};
use ff_core::{Result, Span, contracts::TickOutcome};
use ff_rules::jobs::locks;
use futures_util::future::{BoxFuture, join_all};
use std::time::Duration;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

/// How long a leader's lock lasts, and how often it is extended.
const TERM: Span = Span::from_secs(5);
const CAMPAIGN: Duration = Duration::from_secs(2);
const TIDY: Duration = Duration::from_secs(5);
const COUNT: Duration = Duration::from_secs(60);
const FOR_A_LINE: Duration = Duration::from_millis(100);
/// How many rounds of one sort the background tick does before it turns to the next.
const ROUNDS: usize = 50;

/// Does all that is due.
pub(crate) async fn once(commits: &Commits) -> Result<TickOutcome> {
    let mut outcome = TickOutcome::default();
    outcome.handled = overdue::fold_notes(commits, usize::MAX).await?
        + overdue::catch_up(commits, None, usize::MAX).await?.handled;
    outcome.pruned = pruning::prune_aged(commits, usize::MAX).await?.count;
    pruning::tidy(commits).await?;
    outcome.pruned += pruning::prune_surplus(commits).await?.count;
    Ok(outcome)
}

/// Runs the tick whenever this process leads, until `stop`.
pub(crate) async fn keep_ticking(commits: &Commits, stop: CancellationToken) {
    let holder = format!("{} {}", process_name(), commits.runtime.source.instance());
    let leads = std::sync::atomic::AtomicBool::new(false);
    let leading = || leads.load(std::sync::atomic::Ordering::Relaxed);
    let paced = |pause| commits.runtime.paced(pause);
    let (poll, term) = (paced(POLL), Span::from(paced(TERM.as_duration())));
    let campaign = every(
        || true,
        || async {
            let won = commits.solo(locks::lead, (holder.clone(), term)).await;
            leads.store(won == Ok(true), std::sync::atomic::Ordering::Relaxed);
            won.map(|_| paced(CAMPAIGN))
        },
    );
    let timers = every(leading, || async {
        let next = overdue::catch_up(commits, None, ROUNDS).await?.earliest;
        Ok(next.map_or(poll, |at| {
            at.since(commits.runtime.now()).as_duration().clamp(POLL / 20, poll)
        }))
    });
    let notes =
        every(leading, || async { overdue::fold_notes(commits, ROUNDS).await.map(|_| poll) });
    let tidying = every(leading, || async { pruning::tidy(commits).await.map(|()| paced(TIDY)) });
    let aging = every(leading, || async {
        pruning::prune_aged(commits, ROUNDS).await.map(|it| pause(&it, paced(TIDY)))
    });
    let counting = every(leading, || async {
        pruning::prune_surplus(commits).await.map(|it| pause(&it, COUNT))
    });
    let admitting = Box::pin(inbox::follow(commits, ROUNDS, leading));
    let duties = [campaign, timers, notes, admitting, tidying, aging, counting];
    let all = join_all(duties);
    until(commits.runtime.closed.clone(), until(stop, all)).await;
    if leading() {
        drop(tokio::time::timeout(POLL, commits.solo(locks::lead, (holder, Span::ZERO))).await);
    }
}

/// The pause after pruning. It grows with the lines that were looked at in vain, so that they cost no more each second.
fn pause(Pruned { count, more, lines }: &Pruned, least: Duration) -> Duration {
    let in_vain = u32::try_from((*lines as u64).saturating_sub(*count)).unwrap_or(u32::MAX);
    if *more { Duration::ZERO } else { least.max(FOR_A_LINE.saturating_mul(in_vain)) }
}

/// Repeats a duty, after the pause that it asks for, whenever it is `wanted`.
fn every<'a, F: Future<Output = Result<Duration>> + Send>(
    wanted: impl Fn() -> bool + Send + 'a,
    duty: impl Fn() -> F + Send + 'a,
) -> BoxFuture<'a, ()> {
    Box::pin(async move {
        let mut failing = false;
        loop {
            let outcome = if wanted() { duty().await } else { Ok(POLL) };
            if let (Err(error), false) = (&outcome, failing) {
                tracing::warn!(%error, "the tick failed, and will be tried again");
            }
            failing = outcome.is_err();
            tokio::time::sleep_until(Instant::now() + outcome.unwrap_or(POLL)).await;
        }
    })
}
