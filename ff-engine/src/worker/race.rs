//! Racing two durable waits.

use super::{Context, JobError};
use crate::typed::to_json;
use ff_core::{
    contracts::StepArgs,
    rules::steps::{self, Side},
};
use std::{
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicIsize, Ordering::Relaxed},
    },
    task::Poll,
};

tokio::task_local! {
    /// Set while a side of a race is polled. It counts the [`deciding`] calls that are in flight.
    static DECIDING: Arc<AtomicIsize>;
    /// The sides that are being polled, from the outermost race in.
    static SIDES: Vec<Side>;
}

pub(super) fn sides() -> Vec<Side> {
    SIDES.try_with(Vec::clone).unwrap_or_default()
}

/// Makes a call that begins a wait, looks a step up, or ends an inner race. A signal may have been
/// consumed by then, so the other side stands still until the answer is here.
pub(super) async fn deciding<T>(call: impl Future<Output = T>) -> T {
    struct InFlight(Arc<AtomicIsize>);

    impl Drop for InFlight {
        fn drop(&mut self) {
            self.0.fetch_sub(1, Relaxed);
        }
    }

    let _in_flight = DECIDING.try_with(|count| {
        count.fetch_add(1, Relaxed);
        InFlight(count.clone())
    });
    call.await
}

/// The side with the index `leader` is polled first.
async fn first_to_end<A, B>(
    leader: usize,
    first: impl Future<Output = Result<A, JobError>>,
    second: impl Future<Output = Result<B, JobError>>,
) -> Result<Winner<A, B>, JobError> {
    // A race inside a race shares the count, so that its calls are also those of the outer side.
    let count = DECIDING.try_with(Arc::clone).unwrap_or_default();
    let (mut first, mut second, mut calls) = (pin!(first), pin!(second), [0, 0]);
    let racing = std::future::poll_fn(|context| {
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
    });
    DECIDING.scope(count.clone(), racing).await
}

impl<S> Context<S> {
    /// Waits for the first of two sleeps, signals, children or steps, drops the other, and stores which won.
    /// If both have their outcome, `first` wins. A wait for a signal that loses consumes none, even if
    /// the worker dies at any point.
    ///
    /// Use it in place of `select!`, which can choose differently when a later run finds both done.
    ///
    /// ```
    /// # use {ff_core::Span, ff_engine::*};
    /// # async fn example(ctx: Context<()>, quote: impl Job<Output = u32>) -> Result<u32, JobError> {
    /// let (quote, patience) = (ctx.child("quote", quote), ctx.sleep("patience", Span::from_days(1)));
    /// match ctx.race("quote in time", quote, patience).await? {
    ///     Winner::First(price) => Ok(price),
    ///     Winner::Second(()) => Err(JobError::permanent("no quote within a day")),
    /// }
    /// # }
    /// ```
    pub async fn race<A, B>(
        &self,
        name: impl Into<String>,
        first: impl Future<Output = Result<A, JobError>>,
        second: impl Future<Output = Result<B, JobError>>,
    ) -> Result<Winner<A, B>, JobError> {
        let (run, name) = (&*self.run, name.into());
        match run.begin_step(&name).await? {
            Some(true) => return first.await.map(Winner::First),
            Some(false) => return second.await.map(Winner::Second),
            None => {}
        }
        // A side that an earlier run gave a signal to has the right of way, or that signal would be lost.
        let args = StepArgs::new(&run.claim.handle, &name);
        let leading = run.call(|| run.command(steps::leading_side, args.clone(), 0));
        let leader = if run.is_first() { None } else { deciding(leading).await? };
        let side = |index| [sides(), vec![(name.clone(), index)]].concat();
        let (first, second) = (SIDES.scope(side(0), first), SIDES.scope(side(1), second));
        let winner = first_to_end(usize::from(leader == Some(1)), first, second).await?;
        let first_won = to_json("race's winner", &matches!(winner, Winner::First(_)))?;
        deciding(run.record_step::<bool>(name, first_won)).await?;
        Ok(winner)
    }
}

/// Which side of a [`Context::race`] won, and what it gave.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Winner<A, B> {
    /// The first.
    First(A),
    /// The second.
    Second(B),
}
