//! Racing durable waits.

use super::{error::JobError, memo::Known, run::Run, scope::Scope};
use ff_core::{Result, contracts::*};
use std::{
    pin::Pin,
    sync::atomic::{AtomicIsize, Ordering::Relaxed},
    task::Poll,
};

/// As many as one suspension can wait on.
const MAX_SIDES: usize = 1000;

/// Polls the sides in their order, but for the `leader`, which comes first.
async fn first_to_end<F: Future>(
    leader: usize,
    count: &AtomicIsize,
    mut sides: Vec<Pin<Box<F>>>,
) -> (usize, F::Output) {
    let mut calls = vec![0; sides.len()];
    std::future::poll_fn(|context| {
        let ahead = calls.iter().position(|calls| *calls > 0).unwrap_or(leader);
        for side in [ahead].into_iter().chain((0..sides.len()).filter(|side| *side != ahead)) {
            let before = count.load(Relaxed);
            let polled = sides[side].as_mut().poll(context).map(|output| (side, output));
            calls[side] += count.load(Relaxed) - before;
            if polled.is_ready() || calls[side] > 0 {
                return polled;
            }
        }
        Poll::Pending
    })
    .await
}

/// Format 1 says whether the first of two won.
fn winner(stored: &[u8]) -> serde_json::Result<usize> {
    match stored {
        b"true" => Ok(0),
        b"false" => Ok(1),
        number => serde_json::from_slice(number),
    }
}

impl Run {
    /// Waits for the first of some sides, each of which is given the scope of its calls, and stores which won.
    pub async fn race<T, F: Future<Output = Result<T, JobError>>>(
        &self,
        scope: &Scope,
        name: &str,
        sides: Vec<impl FnOnce(Scope) -> F>,
    ) -> Result<(usize, T), JobError> {
        let total = sides.len();
        if !(1..=MAX_SIDES).contains(&total) {
            let error = format!("the race {name:?} has {total} sides; give it 1 to {MAX_SIDES}");
            return self.abort(self.permanent(error)).await;
        }
        let look = || self.engine.get_step(StepArgs::new(&self.claim.handle, name));
        let before = self.state.lock().reached;
        let stored = match self.recall(scope, name, StepKind::Step).await? {
            Known::New if self.is_first() => None,
            Known::Settled(outcome) => Some(outcome),
            _ => Some(self.ask(scope, look).await?),
        };
        let (won, leader, number) =
            stored.map(|it| (it.result, it.leader, it.number)).unwrap_or_default();
        if let Some(index) = won.map(|won| winner(&won)).transpose()? {
            let Some(side) = sides.into_iter().nth(index) else {
                let error = format!(
                    "the race {name:?} was won by side {index}, and now has only {total} sides"
                );
                return self.abort(self.permanent(error)).await;
            };
            // The race was stored after all of its winner's steps.
            self.state.lock().reached = before;
            let output = side(scope.clone()).await;
            self.reach(number);
            return Ok((index, output?));
        }
        // A race inside a race shares the count, so that its calls are also those of the outer side.
        let count = scope.deciding.clone().unwrap_or_default();
        let sides = sides.into_iter().zip(0..).map(|(side, index)| {
            let mut scope = scope.clone();
            scope.sides.push(RaceSide::new(name, index));
            scope.deciding = Some(count.clone());
            Box::pin(side(scope))
        });
        // A side that an earlier run gave a signal to has the right of way, or that signal would be lost.
        let leader = leader.map(|leader| leader as usize).filter(|leader| *leader < total);
        let (index, output) = first_to_end(leader.unwrap_or(0), &count, sides.collect()).await;
        let output = output?;
        scope
            .decide(self.record_step(name, index.to_string().into()))
            .await
            .map(|_| (index, output))
    }
}
