//! Applying due timers, and doing the chores that others left.

use super::inbox;
use crate::commit::{Command, Commits};
use ff_core::{ErrorClass, Result, Timestamp, backend::Place};
use ff_rules::jobs::{Outlook, due};

/// What is left after due timers were applied.
#[derive(Default)]
pub(crate) struct CaughtUp {
    pub(crate) handled: u64,
    /// The next timer.
    pub(crate) earliest: Option<Timestamp>,
    pub(crate) claimable: Vec<Place>,
    pub(crate) foreign: usize,
}

/// Applies the timers that are due: all, or for one claimer until it has work. The most urgent go first.
pub(crate) async fn catch_up(
    commits: &Commits,
    outlook: Option<Outlook>,
    rounds: usize,
) -> Result<CaughtUp> {
    let (mut handled, mut before) = (0, None);
    for round in 0.. {
        let due = commits.query(due::find, outlook.clone()).await?;
        let found = (
            due.nominees.clone(),
            due.errands.iter().flat_map(|errand| errand.timers.clone()).collect::<Vec<_>>(),
        );
        // What is still there after its round is damaged, and must not hold up the rest for good.
        let stuck = before.as_ref() == Some(&found);
        let has_work = round > 0 && !due.claimable.is_empty();
        if stuck || has_work || round == rounds || found.0.len() + found.1.len() == 0 {
            let earliest = due.earliest.filter(|_| !stuck);
            return Ok(CaughtUp {
                handled,
                earliest,
                claimable: due.claimable,
                foreign: due.foreign,
            });
        }
        before = Some(found);
        for settled in
            commits.commands(due.nominees.into_iter().map(|it| Command::new(due::settle, it))).await
        {
            handled += u64::from(skip_busy(settled)?);
        }
        handled += due.errands.len() as u64;
        commits.errands(due.errands).await;
    }
    Ok(CaughtUp::default())
}

/// Does the chores that have notes, admits what is in the inbox, and says how many there were.
pub(crate) async fn fold_notes(commits: &Commits, rounds: usize) -> Result<u64> {
    let (mut handled, mut after) = (0, None);
    for round in 0..rounds {
        let due::Noted { errands, next, has_entries } = commits.query(due::noted, after).await?;
        handled += errands.len() as u64;
        commits.errands(errands).await;
        if has_entries && round == 0 {
            handled += inbox::admit(commits, rounds).await;
        }
        after = next;
        if after.is_none() {
            break;
        }
    }
    Ok(handled)
}

/// What somebody else keeps changing or locked is theirs to see to.
pub(super) fn skip_busy<T: Default>(outcome: Result<T>) -> Result<T> {
    outcome.or_else(|error| {
        if error.class() == ErrorClass::Contention { Ok(T::default()) } else { Err(error) }
    })
}
