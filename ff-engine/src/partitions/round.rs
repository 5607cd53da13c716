//! What one claimer knows of each partition. A task for each looks for work, so that none waits for another.

use super::set::Set;
use crate::{
    claim::Search,
    runtime::{POLL, until},
    space::Space,
};
use ff_core::{
    EngineError, Operations, Result, Span,
    backend::Position,
    contracts::{Claim, ClaimArgs, HandleArgs},
};
use ff_rules::jobs::{Claimer, Want};
use futures_util::future::join_all;
use parking_lot::Mutex;
use std::{
    collections::VecDeque,
    sync::{Arc, OnceLock},
    time::Duration,
};
use tokio::{sync::Notify, time::Instant};
use tokio_util::sync::CancellationToken;

/// How long leases that came too late for their claim are kept for the next.
const LATE_FOR: Duration = Duration::from_secs(1);
/// How long a round is kept for an instance that has stopped calling.
const KEPT: Duration = Duration::from_secs(60);

#[derive(Debug, Clone)]
pub(super) enum Standing {
    /// Nobody looks at it yet.
    Unwatched,
    Looking,
    /// It has work. A look says where the first stands.
    Offers(Option<Position>),
    /// A claim has not waited for its answer.
    Overdue,
    Dry,
    Failing(EngineError),
}

pub(super) struct Round {
    pub(super) set: Arc<Set>,
    pub(super) claimer: Claimer,
    pub(super) waits: bool,
    searches: Vec<OnceLock<Arc<Search>>>,
    pub(super) state: Mutex<State>,
    /// Tells the claims that a standing has changed, and each watcher that its offer has run out.
    pub(super) changed: Notify,
    spent: Vec<Notify>,
    pub(super) stop: CancellationToken,
}

pub(super) struct State {
    pub(super) standings: Vec<Standing>,
    /// The partition whose turn it is.
    pub(super) turn: usize,
    pub(super) late: VecDeque<(usize, Claim)>,
    /// How many claims are under way, and when the last ended.
    pub(super) used: (usize, Instant),
}

impl Round {
    pub(super) fn new(set: &Arc<Set>, claimer: Claimer, waits: bool) -> Arc<Self> {
        let count = set.len();
        let state = State {
            standings: vec![Standing::Unwatched; count],
            turn: set.root.source.pick(count),
            late: VecDeque::new(),
            used: (0, Instant::now()),
        };
        Arc::new(Self {
            set: set.clone(),
            claimer,
            waits,
            searches: Vec::from_iter((0..count).map(|_| OnceLock::new())),
            state: Mutex::new(state),
            changed: Notify::new(),
            spent: Vec::from_iter((0..count).map(|_| Notify::new())),
            stop: set.root.closed.child_token(),
        })
    }

    /// The search of a partition that has been looked at.
    pub(super) fn search(&self, index: usize) -> Option<&Arc<Search>> {
        self.searches[index].get()
    }

    /// Begins to look at up to so many more partitions, and says whether there were any.
    pub(super) fn watch(self: &Arc<Self>, most: usize) -> bool {
        let (State { standings, turn, .. }, count) = (&mut *self.state.lock(), self.set.len());
        let all = (*turn..*turn + count).map(|index| index % count);
        let new = Vec::from_iter(
            all.filter(|it| matches!(standings[*it], Standing::Unwatched)).take(most),
        );
        for index in &new {
            standings[*index] = Standing::Looking;
            tokio::spawn(until(self.stop.clone(), self.clone().keep_watching(*index)));
        }
        !new.is_empty()
    }

    pub(super) fn learn(&self, index: usize, standing: Standing) {
        let is_spent = !matches!(standing, Standing::Offers(_) | Standing::Overdue);
        let is_news = !matches!(standing, Standing::Looking);
        self.state.lock().standings[index] = standing;
        if is_spent {
            self.spent[index].notify_waiters();
        }
        if is_news {
            self.changed.notify_waiters();
        }
    }

    async fn keep_watching(self: Arc<Self>, index: usize) {
        let mut has_failed = false;
        loop {
            let outcome = self.watch_once(index).await;
            if let Err(error) = &outcome {
                if self.waits && error.is_retryable() && !has_failed {
                    tracing::warn!(%error, "the work of a partition cannot be claimed, and will be tried again");
                }
                self.learn(index, Standing::Failing(error.clone()));
            }
            has_failed = outcome.is_err();
            let (claims, ended_at) = self.state.lock().used;
            if claims == 0 && ended_at.elapsed() >= KEPT {
                self.stop.cancel();
            }
            if !self.waits {
                return;
            } else if has_failed {
                tokio::time::sleep(POLL).await;
            }
        }
    }

    /// Looks, and waits until another look may find more.
    async fn watch_once(&self, index: usize) -> Result<()> {
        let look = |space: Arc<Space>| async move {
            let new = || Search::new(&space.commits, self.claimer.clone(), self.waits);
            let search = self.searches[index].get_or_init(new);
            Ok((search, search.look().await?))
        };
        let (search, first) = self.set.ask(index, look).await?;
        self.learn(index, if first.is_some() { Standing::Offers(first) } else { Standing::Dry });
        if !self.waits {
            return Ok(());
        }
        loop {
            let spent = self.spent[index].notified();
            let standing = self.state.lock().standings[index].clone();
            match standing {
                Standing::Offers(_) | Standing::Overdue => {
                    if tokio::time::timeout(KEPT, spent).await.is_err() {
                        return Ok(());
                    }
                }
                Standing::Failing(error) => return Err(error),
                _ => {
                    let nothing = Want::from(&ClaimArgs::new("").max(0));
                    let resting = search.claim(nothing, Span::MAX, false).await;
                    resting.map_err(|error| self.set.hear(index, error))?;
                    self.learn(index, Standing::Looking);
                    return Ok(());
                }
            }
        }
    }

    /// Keeps leases for the next claims, and hands back what those have not taken in time.
    pub(super) async fn keep_late(&self, index: usize, claims: Vec<Claim>) {
        let handles = Vec::from_iter(claims.iter().map(|claim| claim.handle.clone()));
        self.state.lock().late.extend(claims.into_iter().map(|claim| (index, claim)));
        self.changed.notify_waiters();
        until(self.stop.clone(), tokio::time::sleep(LATE_FOR)).await;
        let mut left = Vec::new();
        self.state.lock().late.retain(|(_, claim)| {
            let is_over = handles.contains(&claim.handle);
            left.extend(is_over.then(|| HandleArgs::new(&claim.handle).unstarted(true)));
            !is_over
        });
        let hand_back = |args| self.set.ask(index, |it| async move { it.hand_back(args).await });
        // One that fails runs out as any lost lease does.
        join_all(left.into_iter().map(hand_back)).await;
    }
}
