//! Callers who wait for an execution, a flow or a saga to end. One follower in each engine reads for them all.
//!
//! While few things are awaited, it checks them all in one load at each hint. Beyond that it follows the feed, and
//! checks only those that an event names.

use crate::{
    commit::Commits,
    runtime::{POLL, until},
};
use ff_core::{EngineError, Result, Span};
use ff_rules::{
    admin::endings::{self, Awaited, Standing},
    format::topics,
};
use parking_lot::Mutex;
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};
use tokio::{
    sync::{Notify, oneshot},
    time::{Instant, sleep_until, timeout_at},
};

/// Up to this many waiters are served without the feed. As many look for themselves each second, in turn, which
/// applies the timers that no worker does.
const FEW: usize = 16;
/// The most that one load checks.
const CHECKED: usize = 1000;
/// The longest pause between two looks while hints keep coming. A pause is at most an eighth of the youngest wait.
const PACE: Duration = Duration::from_millis(10);
/// A timer cannot make a pause shorter than this.
const TICK: Duration = Duration::from_millis(1);

#[derive(Default)]
pub(crate) struct Waiters {
    state: Mutex<State>,
    joined: Notify,
}

#[derive(Default)]
struct State {
    /// By what they wait for, and their number.
    waiting: BTreeMap<(Awaited, u64), oneshot::Sender<Result<()>>>,
    /// What the next look checks whatever the feed says.
    unchecked: BTreeSet<Awaited>,
    count: u64,
    /// When the last one came, while a follower runs.
    joined_at: Option<Instant>,
}

/// Keeps a waiter among the others, until it is dropped.
struct Entry<'a>(&'a Waiters, (Awaited, u64));

impl Drop for Entry<'_> {
    fn drop(&mut self) {
        self.0.state.lock().waiting.remove(&self.1);
    }
}

impl Waiters {
    /// Makes the caller's own `look` whenever what it waits for may have ended, until that finds it has or `wait` is
    /// over. This runs on the engine's thread.
    pub(crate) async fn until_ended<T, F: Future<Output = Result<T>>>(
        self: &Arc<Self>,
        commits: &Arc<Commits>,
        (awaited, wait): (Awaited, Option<Span>),
        look: impl Fn() -> F,
        has_ended: impl Fn(&T) -> bool,
    ) -> Result<T> {
        let deadline = wait.map(|wait| Instant::now() + wait.min(Span::MAX).as_duration());
        let is_over = || deadline.is_some_and(|deadline| deadline <= Instant::now());
        loop {
            if !is_over() {
                let (_entry, told) = self.join(commits, awaited);
                let told = until(commits.runtime.closed.clone(), told);
                let told = match deadline {
                    Some(deadline) => timeout_at(deadline, told).await.unwrap_or(Some(Ok(Ok(())))),
                    None => told.await,
                };
                told.and_then(Result::ok).ok_or_else(EngineError::closed)??;
            }
            let found = look().await?;
            if has_ended(&found) || is_over() {
                return Ok(found);
            }
        }
    }

    fn join(
        self: &Arc<Self>,
        commits: &Arc<Commits>,
        awaited: Awaited,
    ) -> (Entry<'_>, oneshot::Receiver<Result<()>>) {
        let ((tell, told), mut state) = (oneshot::channel(), self.state.lock());
        state.count += 1;
        let key = (awaited, state.count);
        state.waiting.insert(key, tell);
        state.unchecked.insert(awaited);
        if state.joined_at.replace(Instant::now()).is_some() {
            self.joined.notify_one();
        } else {
            tokio::spawn(until(
                commits.runtime.closed.clone(),
                self.clone().follow(commits.clone()),
            ));
        }
        (Entry(self, key), told)
    }

    /// Runs until nobody waits.
    async fn follow(self: Arc<Self>, commits: Arc<Commits>) {
        let listener = commits.runtime.listen(topics::FEED);
        let (mut position, mut poll_at) = (None, Instant::now() + POLL);
        loop {
            let (began, heard) = (Instant::now(), listener.hints());
            if let Err(error) = self.look(&commits, &mut position).await {
                let waiting = std::mem::take(&mut self.state.lock().waiting);
                waiting.into_values().for_each(|tell| drop(tell.send(Err(error.clone()))));
            }
            if poll_at <= began {
                poll_at = began + POLL;
                self.state.lock().tell_the_longest_waiting();
            }
            let Some(joined_at) = self.state.lock().go_on() else { return };
            let pause = PACE.min(joined_at.elapsed() / 8);
            let hinted = async {
                if listener.wait(heard, poll_at).await && began + pause > Instant::now() + TICK {
                    sleep_until(began + pause).await;
                }
            };
            tokio::select! {
                biased;
                () = self.joined.notified() => {}
                () = hinted => {}
            }
        }
    }

    /// Tells those whose wait is over. The feed is read first, so that no end falls between the two reads.
    async fn look(&self, commits: &Commits, position: &mut Option<u64>) -> Result<()> {
        let mut more = self.state.lock().waiting.len() > FEW;
        if !more {
            *position = None;
            self.state.lock().suspect(None);
        }
        while more {
            let news = commits.query(endings::news, *position).await?;
            (*position, more) = (Some(news.through), news.more);
            self.state.lock().suspect(news.named);
        }
        let unchecked = Vec::from_iter(std::mem::take(&mut self.state.lock().unchecked));
        for awaited in unchecked.chunks(CHECKED) {
            let standings = commits.query(endings::check, awaited.to_vec()).await?;
            let mut state = self.state.lock();
            awaited.iter().zip(standings).for_each(|(awaited, it)| state.learn(*awaited, it));
        }
        Ok(())
    }
}

impl State {
    fn is_awaited(&self, awaited: Awaited) -> bool {
        self.waiting.range((awaited, 0)..=(awaited, u64::MAX)).next().is_some()
    }

    /// Has those checked that are `named`, or else all.
    fn suspect(&mut self, named: Option<Vec<Awaited>>) {
        let mut named = named.unwrap_or_else(|| self.waiting.keys().map(|(it, _)| *it).collect());
        named.retain(|awaited| self.is_awaited(*awaited));
        self.unchecked.extend(named);
    }

    fn learn(&mut self, awaited: Awaited, standing: Standing) {
        match standing {
            Standing::Over => {
                let over = self.waiting.extract_if((awaited, 0)..=(awaited, u64::MAX), |_, _| true);
                over.for_each(|(_, tell)| drop(tell.send(Ok(()))));
            }
            Standing::Closing => self.suspect(Some(vec![awaited])),
            Standing::Open => {}
        }
    }

    fn tell_the_longest_waiting(&mut self) {
        let mut keys = Vec::from_iter(self.waiting.keys().copied());
        keys.sort_unstable_by_key(|(_, number)| *number);
        let told = keys.iter().take(FEW).filter_map(|key| self.waiting.remove(key));
        told.for_each(|tell| drop(tell.send(Ok(()))));
    }

    /// When the last waiter came, unless none is left and the follower is to end.
    fn go_on(&mut self) -> Option<Instant> {
        if self.waiting.is_empty() {
            *self = Self { count: self.count, ..Self::default() };
        }
        self.joined_at
    }
}
