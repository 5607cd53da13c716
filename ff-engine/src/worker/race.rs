//! Racing two durable waits.

use super::{error::JobError, run::Run, steps::Scope};
use ff_core::{Result, contracts::RaceSide};
use std::{
    pin::pin,
    sync::atomic::{AtomicIsize, Ordering::Relaxed},
    task::Poll,
};

/// The side with the index `leader` is polled first.
async fn first_to_end<A, B>(
    leader: usize,
    count: &AtomicIsize,
    first: impl Future<Output = Result<A, JobError>>,
    second: impl Future<Output = Result<B, JobError>>,
) -> Result<Winner<A, B>, JobError> {
    let (mut first, mut second, mut calls) = (pin!(first), pin!(second), [0, 0]);
    std::future::poll_fn(|context| {
        let ahead = calls.iter().position(|calls| *calls > 0).unwrap_or(leader);
        for side in [ahead, 1 - ahead] {
            let before = count.load(Relaxed);
            let polled = match side {
                0 => first.as_mut().poll(context).map_ok(Winner::First),
                _ => second.as_mut().poll(context).map_ok(Winner::Second),
            };
            calls[side] += count.load(Relaxed) - before;
            if polled.is_ready() || calls[side] > 0 {
                return polled;
            }
        }
        Poll::Pending
    })
    .await
}

impl Run {
    /// Waits for the first of two sides, each of which is given the scope of its calls, and stores which won.
    pub async fn race<A, B, F, G>(
        &self,
        scope: &Scope,
        name: &str,
        first: impl FnOnce(Scope) -> F,
        second: impl FnOnce(Scope) -> G,
    ) -> Result<Winner<A, B>, JobError>
    where
        F: Future<Output = Result<A, JobError>>,
        G: Future<Output = Result<B, JobError>>,
    {
        let (won, leader) = self
            .begin_step(scope, name)
            .await?
            .map(|it| (it.result, it.leader))
            .unwrap_or_default();
        match won.map(|won| serde_json::from_slice(&won)).transpose()? {
            Some(true) => return first(scope.clone()).await.map(Winner::First),
            Some(false) => return second(scope.clone()).await.map(Winner::Second),
            None => {}
        }
        // A race inside a race shares the count, so that its calls are also those of the outer side.
        let count = scope.deciding.clone().unwrap_or_default();
        let side = |index| {
            let mut side = scope.clone();
            side.sides.push(RaceSide::new(name, index));
            side.deciding = Some(count.clone());
            side
        };
        // A side that an earlier run gave a signal to has the right of way, or that signal would be lost.
        let winner =
            first_to_end(usize::from(leader == Some(1)), &count, first(side(0)), second(side(1)))
                .await?;
        let first_won = matches!(winner, Winner::First(_)).to_string();
        scope.decide(self.record_step(name, first_won.into())).await.map(|_| winner)
    }
}

/// Which side of a [`Context::race`](crate::Context::race) won, and what it gave.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Winner<A, B> {
    /// The first.
    First(A),
    /// The second.
    Second(B),
}
