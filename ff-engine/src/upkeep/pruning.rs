//! Removing what is past its retention.

use super::overdue;
use crate::commit::{Command, Commits};
use ff_core::{
    Result,
    backend::{Place, RecordKey},
};
use ff_rules::{
    admin::{
        events,
        retention::{self, Aged},
        surplus, workers,
    },
    dispatch,
};

const WORTH_A_ROUND: usize = 3000;

/// Says how many were removed, and whether anything changed.
async fn prune(commits: &Commits, places: Vec<Place>, surplus: bool) -> Result<(u64, bool)> {
    let (mut pruned, mut changed) = (0, false);
    for outcome in commits
        .commands(places.into_iter().map(|place| Command::new(retention::prune, (place, surplus))))
        .await
    {
        let outcome = overdue::skip_busy(outcome)?;
        pruned += u64::from(outcome == Some(true));
        changed |= outcome.is_some();
    }
    Ok((pruned, changed))
}

/// Says whether anything changed. Like any chore, one that fails holds up no other.
async fn prune_owners(commits: &Commits, entries: Vec<RecordKey>) -> bool {
    let commands = entries.into_iter().map(|entry| Command::new(dispatch::prune_owner, entry));
    let outcomes = commits.commands(commands).await;
    if let Some(error) = outcomes.iter().find_map(|outcome| outcome.as_ref().err()) {
        tracing::warn!(%error, "a flow or saga is left for the next tick to prune");
    }
    outcomes.contains(&Ok(true))
}

/// What came of pruning.
#[derive(Default)]
pub(crate) struct Pruned {
    pub(super) count: u64,
    /// Whether there is more to prune.
    pub(super) more: bool,
    /// How many lines it looked at.
    pub(super) lines: usize,
}

pub(crate) async fn prune_aged(commits: &Commits, rounds: usize) -> Result<Pruned> {
    let mut pruned = Pruned::default();
    for _ in 0..rounds {
        let Aged { places, owners, lines } = commits.query(retention::aged, ()).await?;
        let (removed, changed) = prune(commits, places, false).await?;
        let more = prune_owners(commits, owners).await || changed;
        pruned = Pruned { count: pruned.count + removed, more, lines };
        if !more {
            break;
        }
    }
    Ok(pruned)
}

/// Trims the feed, and forgets dead workers.
pub(super) async fn tidy(commits: &Commits) -> Result<()> {
    // No seal stops a trim, and a copy needs the feed to stand still.
    if let Some(through) = commits.query(events::trim_point, ()).await?
        && !commits.runtime.backend.info().await?.sealed
    {
        commits.solo(events::before_trim, through).await?;
        commits.runtime.backend.trim(through).await?;
    }
    commits.solo(workers::bury_dead, ()).await
}

pub(super) async fn prune_surplus(commits: &Commits) -> Result<Pruned> {
    let mut walk = commits.query(surplus::begin, ()).await?;
    let (mut pruned, mut places) = (Pruned { lines: walk.lines, ..Pruned::default() }, Vec::new());
    loop {
        let (next, rest) = commits.query(surplus::next, walk).await?;
        let is_over = next.is_empty();
        places.extend(next);
        if is_over || places.len() >= WORTH_A_ROUND {
            pruned.count += prune(commits, std::mem::take(&mut places), true).await?.0;
        }
        if is_over {
            return Ok(pruned);
        }
        walk = rest;
    }
}
