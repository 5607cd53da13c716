//! A namespace's partitions, and asking one, any or all of them.

use super::{
    layout::Opener,
    partition::{Health, Partition, QUICK},
};
use crate::{runtime::Runtime, space::Space};
use ff_core::{EngineError, ErrorClass, Namespace, Result};
use ff_rules::partitions::Seat;
use futures_util::future::join_all;
use std::sync::Arc;
use tokio::time::timeout;

/// How many partitions a read gives only a moment each.
const HASTY_TRIES: usize = 4;

pub(super) struct Set {
    pub(super) root: Arc<Runtime>,
    pub(super) all: Vec<Arc<Partition>>,
}

/// What the partitions that answered have said, each with its number.
pub(super) struct Answers<T> {
    pub(super) given: Vec<(usize, T)>,
    pub(super) missing: Vec<u32>,
    /// Why the first of those did not.
    pub(super) cause: Option<EngineError>,
}

impl<T> Answers<T> {
    /// Refuses them unless all have answered.
    pub(super) fn whole(self) -> Result<Vec<(usize, T)>> {
        self.cause.map_or(Ok(self.given), Err)
    }
}

impl Set {
    pub(super) fn new(root: Arc<Runtime>, opener: &Opener, names: Vec<Namespace>) -> Self {
        let count = names.len();
        let partition = |(index, name)| {
            Arc::new(Partition::new(root.clone(), opener.clone(), Seat { index, count }, name))
        };
        Self { all: names.into_iter().enumerate().map(partition).collect(), root }
    }

    pub(super) fn len(&self) -> usize {
        self.all.len()
    }

    /// Asks one partition, and learns from the answer if that is away.
    pub(super) async fn ask<T, F: Future<Output = Result<T>>>(
        &self,
        index: usize,
        ask: impl FnOnce(Arc<Space>) -> F,
    ) -> Result<T> {
        let answer = async { ask(self.all[index].space().await?).await };
        answer.await.map_err(|error| self.hear(index, error))
    }

    pub(super) fn hear(&self, index: usize, error: EngineError) -> EngineError {
        if error.class() != ErrorClass::Unavailable {
            return error;
        }
        self.suspect(index, Health::Down);
        error.context(format_args!("partition {index}"))
    }

    /// Others may be on its shard, and nobody should have to find that out for each.
    pub(super) fn suspect(&self, index: usize, health: Health) {
        if self.all[index].suspect(health) {
            let others = self.all.iter().filter(|it| it.health() == Health::Well);
            others.for_each(|other| _ = other.suspect(Health::Well));
        }
    }

    /// The same on the engine's thread, for a call that can do without this partition, and so hardly waits for one that is down.
    pub(super) async fn try_ask<T, F: Future<Output = Result<T>>>(
        &self,
        index: usize,
        ask: impl FnOnce(Arc<Space>) -> F,
    ) -> Result<T> {
        if self.all[index].health() != Health::Down {
            return self.ask(index, ask).await;
        }
        let away = |_| EngineError::unavailable(format!("partition {index} is still away"));
        timeout(QUICK, self.ask(index, ask)).await.map_err(away)?
    }

    /// Reads from the first that answers, and leaves one that is silent for another. This runs on the engine's thread.
    pub(super) async fn any<T, F: Future<Output = Result<T>>>(
        &self,
        ask: impl Fn(Arc<Space>) -> F,
    ) -> Result<(usize, T)> {
        // Neighbours share a shard, so each try is far from the last.
        let spread = (0..HASTY_TRIES).map(|step| step * self.len() / HASTY_TRIES);
        for index in spread.filter(|index| self.all[*index].health() == Health::Well) {
            match timeout(QUICK, self.ask(index, &ask)).await {
                // One that is only being opened is not slow.
                Err(_) if self.all[index].opened().is_none() => {}
                Err(_) => self.suspect(index, Health::Slow),
                Ok(Err(error)) if error.class() == ErrorClass::Unavailable => {}
                Ok(answer) => return answer.map(|answer| (index, answer)),
            }
        }
        self.once(ask).await
    }

    /// Asks them in turn, the healthiest first, until one answers. One that may have acted is the last.
    pub(super) async fn once<T, F: Future<Output = Result<T>>>(
        &self,
        ask: impl Fn(Arc<Space>) -> F,
    ) -> Result<(usize, T)> {
        let mut left = Vec::from_iter(0..self.len());
        loop {
            let best = (0..left.len()).min_by_key(|at| self.all[left[*at]].health());
            let index = left.remove(best.unwrap_or(0));
            let has_better = || left.iter().any(|index| self.all[*index].health() != Health::Down);
            match self.ask(index, &ask).await {
                Err(error) if is_unsent(&error) && has_better() => {}
                answer => return answer.map(|answer| (index, answer)),
            }
        }
    }

    /// Asks all at once. It fails if one refuses, or none answers.
    pub(super) async fn each<T, F: Future<Output = Result<T>>>(
        &self,
        ask: impl Fn(Arc<Space>) -> F,
    ) -> Result<Answers<T>> {
        self.some(0..self.len(), |_, space| ask(space)).await
    }

    /// The same for some of them.
    pub(super) async fn some<T, F: Future<Output = Result<T>>>(
        &self,
        indexes: impl IntoIterator<Item = usize>,
        ask: impl Fn(usize, Arc<Space>) -> F,
    ) -> Result<Answers<T>> {
        let ask = &ask;
        let one = |index| async move { (index, self.try_ask(index, |it| ask(index, it)).await) };
        let mut answers = Answers { given: Vec::new(), missing: Vec::new(), cause: None };
        for (index, answer) in join_all(Vec::from_iter(indexes.into_iter().map(one))).await {
            match answer {
                Ok(answer) => answers.given.push((index, answer)),
                Err(error) if !error.is_retryable() => return Err(error),
                Err(error) => {
                    answers.missing.push(index as u32);
                    answers.cause.get_or_insert(error);
                }
            }
        }
        match answers.cause {
            Some(error) if answers.given.is_empty() => Err(error),
            _ => Ok(answers),
        }
    }
}

/// Whether a call failed since its partition is away, and cannot have landed there.
pub(super) fn is_unsent(error: &EngineError) -> bool {
    error.class() == ErrorClass::Unavailable && !error.may_have_committed()
}
