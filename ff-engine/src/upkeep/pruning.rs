//! Removing what is past its retention.

use super::overdue;
use crate::commit::{Command, Commits};
use ff_core::{
    Result,
    backend::{Place, RecordKey},
};
use ff_rules::{
    admin::{events, retention, workers},
    dispatch,
};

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

/// Prunes by age, trims the feed and forgets dead workers. Also says whether there is more to prune.
pub(crate) async fn tidy(commits: &Commits, rounds: usize) -> Result<(u64, bool)> {
    let (mut pruned, mut more) = (0, true);
    for _ in 0..rounds {
        let (places, owners) = commits.query(retention::aged, ()).await?;
        let (removed, changed) = prune(commits, places, false).await?;
        (pruned, more) = (pruned + removed, prune_owners(commits, owners).await || changed);
        if !more {
            break;
        }
    }
    // No seal stops a trim, and a copy needs the feed to stand still.
    if let Some(through) = commits.query(events::trim_point, ()).await?
        && !commits.runtime.backend.info().await?.sealed
    {
        commits.solo(events::before_trim, through).await?;
        commits.runtime.backend.trim(through).await?;
    }
    commits.solo(workers::forget_dead, ()).await?;
    Ok((pruned, more))
}

pub(super) async fn prune_surplus(commits: &Commits) -> Result<u64> {
    let (mut pruned, mut walk) = (0, commits.query(retention::surplus, ()).await?);
    loop {
        let (places, rest) = commits.query(retention::next_surplus, walk).await?;
        if places.is_empty() {
            return Ok(pruned);
        }
        pruned += prune(commits, places, true).await?.0;
        walk = rest;
    }
}
