//! Reading a namespace back, to compare it with what was sent.

use super::{
    item::{Fingerprint, Item, Tally},
    walk::Walk,
};
use crate::commit::Commits;
use ff_core::{
    EngineError, Result,
    backend::{LineRange, Position},
};
use ff_rules::admin::transfer;
use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

const POSITIONS: usize = 5000;

/// A digest of a set of places, in whatever order they come.
#[derive(Default, PartialEq, Eq)]
struct Places(u64);

impl Places {
    fn add(&mut self, line: &[u8], position: Position) {
        let mut hasher = DefaultHasher::new();
        (line, position).hash(&mut hasher);
        self.0 = self.0.wrapping_add(hasher.finish());
    }
}

pub(super) async fn fingerprint(
    commits: &Arc<Commits>,
    mut each: impl FnMut(&Item) -> Result<()>,
) -> Result<Fingerprint> {
    let (mut walk, mut tally) = (Walk::new(commits), Tally::default());
    loop {
        let batch;
        (walk, batch) = walk.step().await?;
        if batch.is_empty() {
            return Ok(tally.fingerprint());
        }
        for item in &batch {
            tally.add(item);
            each(item)?;
        }
    }
}

/// Refuses a target that does not hold exactly what was sent, with each execution in its place.
pub(super) async fn target(commits: &Arc<Commits>, sent: Fingerprint) -> Result<()> {
    let mut implied = Places::default();
    let found = fingerprint(commits, |item| {
        if let Item::Execution(execution) = item {
            let (_, place) = transfer::placed(execution.id, Some(execution.row.clone()))?;
            implied.add(&place.line, place.position);
        }
        Ok(())
    });
    if found.await? == sent && commits.on_own_thread(listed).await? == implied {
        return Ok(());
    }
    Err(EngineError::maintenance_required(format!(
        "the namespace {:?} does not hold what was sent to it, and stays sealed; \
         check its store, remove it with `ff namespace delete`, and start again",
        commits.runtime.env.namespace
    )))
}

async fn listed(commits: Arc<Commits>) -> Result<Places> {
    let mut places = Places::default();
    for head in commits.runtime.backend.heads(&transfer::all_lines()).await? {
        let mut range =
            [LineRange { line: head.line, after: None, limit: POSITIONS, reverse: false }];
        loop {
            let positions = commits.runtime.backend.positions(&range).await?.concat();
            positions.iter().for_each(|position| places.add(&range[0].line, *position));
            range[0].after = positions.get(POSITIONS - 1).copied();
            if range[0].after.is_none() {
                break;
            }
        }
    }
    Ok(places)
}
