//! Where a batch reads and commits: the backend, or an application's transaction.

mod seal;

use super::outage::{Lasting, Outage};
use crate::runtime::Runtime;
use ff_core::{
    EngineError, Result,
    backend::{Backend, Change, Committed, Guard, Key, Load},
};
use ff_rules::txn::{Answer, Needs, Query, Reads};
use futures_util::future::{try_join, try_join_all, try_join4};
use std::sync::Arc;
use tokio::time::Instant;

/// How often a change whose reply was lost is sent again.
const RESENDS: u32 = 5;

pub(crate) trait Store {
    /// Whether what is committed here is visible to others at once.
    const SHARED: bool;

    fn fetch(&mut self, needs: Needs, reads: &mut Reads) -> impl Future<Output = Result<()>>;

    fn commit(&mut self, change: &Change) -> impl Future<Output = Result<Committed>>;
}

pub(super) struct Shared<'a>(pub(super) &'a Arc<Runtime>, pub(super) &'a Outage);

impl Shared<'_> {
    /// Sends a change again past the seal of a dead export, or says whether to wait for the seal that refused it.
    async fn after_seal(&self, change: &Change, refusal: EngineError) -> Result<Committed> {
        let seal = self.0.seal();
        let error = match seal.lift_if_abandoned().await {
            Ok(true) => match self.0.backend.commit(change).await {
                Err(error) => error,
                answer => return answer,
            },
            // An error in lifting it is not this change's, which was refused whole.
            Ok(false) | Err(_) => refusal,
        };
        Err(seal.explain(error).await)
    }
}

impl Store for Shared<'_> {
    const SHARED: bool = true;

    async fn fetch(&mut self, needs: Needs, reads: &mut Reads) -> Result<()> {
        let (backend, began) = (&*self.0.backend, Instant::now());
        let (loads, queries) = needs.into_reads();
        let (loaded, answers) = try_join(
            try_join_all(loads.iter().map(|load| backend.load(load))),
            answer(backend, queries),
        )
        .await
        .inspect_err(|error| drop(self.1.hear(error, began)))?;
        answers.into_iter().for_each(|(query, answer)| reads.add_answer(query, answer));
        loads.into_iter().zip(loaded).for_each(|(load, loaded)| reads.add_loaded(load, loaded));
        Ok(())
    }

    /// A store remembers a commit's id, so sending it again settles whether it landed.
    async fn commit(&mut self, change: &Change) -> Result<Committed> {
        let began = Instant::now();
        let sent = match self.0.backend.commit(change).await {
            Err(error) if self.0.seal().gave(&error) => {
                Box::pin(self.after_seal(change, error)).await
            }
            sent => sent,
        };
        let doubt = match sent {
            Err(error) if error.may_have_committed() => error,
            answer => return answer.inspect_err(|error| drop(self.1.hear(error, began))),
        };
        let mut away = self.1.hear(&doubt, began);
        for tries in 0..RESENDS {
            match self.0.backend.commit(change).await {
                Ok(Committed::Busy(_)) => {}
                Ok(Committed::Stale(keys)) if !keys.iter().any(|key| has_stamp(change, key)) => {
                    break;
                }
                Ok(answer) => {
                    away.into_iter().for_each(Lasting::end);
                    return Ok(answer);
                }
                Err(error) if error.is_retryable() => {
                    away = away.or_else(|| self.1.hear(&error, began))
                }
                Err(_) => break,
            }
            tokio::time::sleep(self.0.source.backoff(tries, 100, 1000)).await;
        }
        Err(doubt)
    }
}

/// Whether a change guards a key by a stamp, which never comes back. An absence may, and a first sending that is still
/// on its way could then land after all.
fn has_stamp(change: &Change, key: &Key) -> bool {
    match key {
        Key::Execution(id) => change.executions.iter().any(|it| it.id == *id && it.guard.is_some()),
        Key::Record(key) => {
            change.records.iter().any(|it| it.key == *key && matches!(it.guard, Guard::Stamp(_)))
        }
    }
}

/// Answers queries with one call for each sort that a backend takes in lists.
async fn answer(backend: &dyn Backend, queries: Vec<Query>) -> Result<Vec<(Query, Answer)>> {
    let (mut scans, mut lines, mut histories, mut stamps, mut others) =
        (vec![], vec![], vec![], Load::default(), vec![]);
    for query in queries {
        match query {
            Query::Scan(range) => scans.push(range),
            Query::Positions(range) => lines.push(range),
            Query::History(range) => histories.push(range),
            Query::Stamp(id) => stamps.executions.push(id),
            other => others.push(other),
        }
    }
    let lists = try_join4(
        unless_empty(scans.len(), backend.scan(&scans)),
        unless_empty(lines.len(), backend.positions(&lines)),
        unless_empty(histories.len(), backend.history(&histories)),
        unless_empty(stamps.executions.len(), backend.load(&stamps)),
    );
    let singles = try_join_all(others.iter().map(|query| single(backend, query)));
    let ((records, positions, events, stamped), singles) = try_join(lists, singles).await?;

    let stamped = stamped
        .executions
        .into_iter()
        .map(|stored| Answer::Stamp(stored.map(|stored| stored.stamp)));
    Ok((scans.into_iter().map(Query::Scan).zip(records.into_iter().map(Answer::Scan)))
        .chain(
            lines
                .into_iter()
                .map(Query::Positions)
                .zip(positions.into_iter().map(Answer::Positions)),
        )
        .chain(
            histories.into_iter().map(Query::History).zip(events.into_iter().map(Answer::History)),
        )
        .chain(stamps.executions.into_iter().map(Query::Stamp).zip(stamped))
        .chain(others.into_iter().zip(singles.into_iter().flatten()))
        .collect())
}

async fn unless_empty<T: Default>(
    asked: usize,
    read: impl Future<Output = Result<T>>,
) -> Result<T> {
    if asked == 0 { Ok(T::default()) } else { read.await }
}

async fn single(backend: &dyn Backend, query: &Query) -> Result<Option<Answer>> {
    Ok(Some(match query {
        Query::Heads(prefixes) => Answer::Heads(backend.heads(prefixes).await?),
        Query::Count(lines, cap) => Answer::Count(backend.count(lines, *cap).await?),
        Query::Ids(after, limit, reverse) => {
            Answer::Ids(backend.ids(*after, *limit, *reverse).await?)
        }
        Query::Feed(after, limit) => Answer::Feed(backend.feed(*after, *limit).await?),
        Query::Scan(_) | Query::Positions(_) | Query::History(_) | Query::Stamp(_) => {
            return Ok(None);
        }
    }))
}
