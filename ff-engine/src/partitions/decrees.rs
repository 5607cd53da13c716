//! Bringing a change to every partition, now or once it is back.

use super::set::Set;
use crate::{
    runtime::{POLL, paced},
    space::Space,
};
use ff_core::{Request, Response, Result};
use ff_rules::partitions::decrees::{self, Decree};
use std::{sync::Arc, time::Duration};

/// How often the tick looks for decrees that a crash or an outage has left.
const PACE: Duration = POLL.saturating_mul(2);

pub(super) async fn make(set: &Set, request: Request) -> Result<Response> {
    let issue = |space: Arc<Space>| {
        let request = request.clone();
        async move { space.commits.solo(decrees::issue, request).await }
    };
    let (issuer, (response, decree)) = set.once(issue).await?;
    match spread(set, issuer, &decree).await {
        // A token's text is given only this once.
        Err(error) if !matches!(response, Response::CreateToken(_)) => Err(error.context(
            "the change has not reached every partition yet; a worker or a server brings it to the rest once they answer",
        )),
        _ => Ok(response),
    }
}

async fn spread(set: &Set, issuer: usize, decree: &Decree) -> Result<()> {
    let others = (0..set.len()).filter(|index| *index != issuer);
    let obeyed = set
        .some(others, |_, it| async move { it.commits.solo(decrees::obey, decree.clone()).await });
    obeyed.await?.whole()?;
    set.ask(issuer, |it| async move { it.commits.solo(decrees::withdraw, decree.clone()).await })
        .await
}

/// Spreads those that are left, and says how many there were.
pub(super) async fn repeat(set: &Set) -> Result<u64> {
    let pending =
        set.each(|it| async move { it.commits.query(decrees::pending, ()).await }).await?;
    let (mut count, mut failure) = (0, pending.cause);
    for (issuer, decrees) in pending.given {
        for decree in decrees {
            count += 1;
            failure = spread(set, issuer, &decree).await.err().or(failure);
        }
    }
    failure.map_or(Ok(count), Err)
}

pub(super) async fn keep_repeating(set: &Set) {
    let pace = paced(PACE, set.len());
    loop {
        if let Err(error) = repeat(set).await {
            tracing::debug!(%error, "some partitions may still lack a change");
        }
        tokio::time::sleep(pace).await;
    }
}
