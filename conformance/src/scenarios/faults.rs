//! A connection that a scenario can watch, stall and cut.

use super::kit::{MANY, MIB, START};
use crate::releases::Releases;
use async_trait::async_trait;
use ff_core::{EngineError, ExecutionId, Result, Timestamp, backend::*};
use parking_lot::Mutex;
use std::sync::Arc;
use tokio::sync::oneshot;

pub(super) struct Faulty {
    inner: Arc<dyn Backend>,
    plan: Arc<Mutex<Plan>>,
    /// Where two releases share the store: what watches them, and whether this is the next.
    release: Option<(Arc<Releases>, bool)>,
}

#[derive(Default)]
struct Plan {
    /// How many more commits land before every call fails.
    commits_left: Option<usize>,
    /// The error that takes the place of the next commit's reply.
    lost_reply: Option<EngineError>,
    refuses_commits: bool,
    is_away: bool,
    stall: Option<(Point, oneshot::Sender<()>, oneshot::Receiver<()>)>,
    /// How many executions, records and bytes of values each commit has had.
    sizes: Vec<(usize, usize, usize)>,
    /// How many ranges, keys, places and kibibytes of the feed reads have asked for or got.
    read: usize,
}

/// Where a call can be held up.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Point {
    Commit,
    ExecutionCommit,
    Positions,
    #[cfg(test)]
    Take,
    /// The load of a record whose key holds these bytes.
    Load(&'static [u8]),
}

impl Faulty {
    pub(super) fn new(inner: Arc<dyn Backend>) -> Self {
        Self { inner, plan: Arc::default(), release: None }
    }

    pub(super) fn of_release(
        inner: Arc<dyn Backend>,
        releases: &Arc<Releases>,
        is_next: bool,
    ) -> Self {
        Self { release: Some((releases.clone(), is_next)), ..Self::new(inner) }
    }

    /// The connection to a partition, which shares this one's plan.
    pub(super) fn beside(&self, inner: Arc<dyn Backend>) -> Self {
        Self { inner, plan: self.plan.clone(), release: self.release.clone() }
    }

    /// Has every call fail, as at a shard that is down, or work again.
    pub(super) fn set_away(&self, is_away: bool) {
        self.plan.lock().is_away = is_away;
    }

    /// Fails every call after this many more commits, as if the process had died.
    pub(super) fn crash_after(&self, commits: usize) {
        self.plan.lock().commits_left = Some(commits);
    }

    /// Lets one more commit land, and crashes before its reply.
    pub(super) fn crash_before_the_reply(&self) {
        self.crash_after(1);
        self.plan.lock().lost_reply = Some(crash());
    }

    /// Lets the next commit land, loses its reply, and works again.
    pub(super) fn lose_a_reply(&self) {
        self.plan.lock().lost_reply = Some(EngineError::unavailable("the connection was reset"));
    }

    /// Goes on with reads alone, as a store does whose replicas are away.
    pub(super) fn refuse_commits(&self) {
        self.plan.lock().refuses_commits = true;
    }

    pub(super) fn has_crashed(&self) -> bool {
        self.plan.lock().commits_left == Some(0)
    }

    /// Runs `call`, and holds its first commit about an execution back until `meanwhile` is done.
    pub(super) async fn interrupt<A, B>(
        &self,
        call: impl Future<Output = A>,
        meanwhile: impl AsyncFnOnce() -> B,
    ) -> (A, B) {
        self.interrupt_at(Point::ExecutionCommit, call, meanwhile).await
    }

    /// The same at another point.
    pub(super) async fn interrupt_at<A, B>(
        &self,
        point: Point,
        call: impl Future<Output = A>,
        meanwhile: impl AsyncFnOnce() -> B,
    ) -> (A, B) {
        let ((reach, reached), (release, released)) = (oneshot::channel(), oneshot::channel());
        self.plan.lock().stall = Some((point, reach, released));
        let call = async {
            let outcome = call.await;
            self.plan.lock().stall = None;
            outcome
        };
        tokio::join!(call, async {
            reached.await.expect("the call reaches the point");
            let outcome = meanwhile().await;
            drop::<oneshot::Sender<()>>(release);
            outcome
        })
    }

    /// Runs `call`, and holds each of its commits back until `meanwhile` is done.
    pub(super) async fn interrupt_each<A>(
        &self,
        call: impl Future<Output = A>,
        mut meanwhile: impl AsyncFnMut(),
    ) -> A {
        let rival = async {
            let mut held = None;
            loop {
                let ((reach, reached), (release, released)) =
                    (oneshot::channel(), oneshot::channel());
                self.plan.lock().stall = Some((Point::ExecutionCommit, reach, released));
                drop(held.replace(release));
                reached.await.expect("the call reaches a commit");
                meanwhile().await;
            }
        };
        tokio::select! {
            biased;
            outcome = rival => outcome,
            outcome = call => outcome,
        }
    }

    async fn pass(&self, is_here: impl Fn(Point) -> bool) {
        let stall = self.plan.lock().stall.take_if(|(point, ..)| is_here(*point));
        if let Some((_, reach, released)) = stall {
            let _ = reach.send(());
            let _ = released.await;
        }
    }

    /// How much was read since the last look at that.
    pub(super) fn items_read(&self) -> usize {
        std::mem::take(&mut self.plan.lock().read)
    }

    async fn counted<T>(
        &self,
        asked: usize,
        read: impl Future<Output = Result<T>>,
        got: fn(&T) -> usize,
    ) -> Result<T> {
        read.await.inspect(|answer| self.plan.lock().read += asked + got(answer))
    }

    /// How many keys were committed since the last look at them.
    pub(super) fn keys_committed(&self) -> usize {
        self.plan.lock().sizes.drain(..).map(|(executions, records, _)| executions + records).sum()
    }

    /// Since the last look, no commit has had [`MANY`] executions, more than a few thousand keys, or
    /// more than a few mebibytes.
    #[track_caller]
    pub(super) fn assert_bounded(&self) {
        let sizes = std::mem::take(&mut self.plan.lock().sizes);
        let bounded = |&(executions, records, bytes)| {
            executions < MANY && executions + records <= 6000 && bytes <= 10 * MIB
        };
        assert!(sizes.len() > 1 && sizes.iter().all(bounded), "commits of {sizes:?}");
    }

    fn live(&self) -> Result<&dyn Backend> {
        if self.plan.lock().is_away {
            return Err(EngineError::unavailable("its shard is down"));
        }
        if self.has_crashed() { Err(crash()) } else { Ok(&*self.inner) }
    }
}

fn bytes_of(change: &Change) -> usize {
    let executions = change.executions.iter().map(|write| match &write.action {
        ExecutionAction::Put(put) => {
            let result = if let Blob::Set(result) = &put.result { result.len() } else { 0 };
            result + put.payload.as_ref().map_or(0, |payload| payload.len())
        }
        _ => 0,
    });
    let records = change.records.iter().map(|write| match &write.action {
        RecordAction::Put(value) => value.len(),
        _ => 0,
    });
    executions.chain(records).sum()
}

/// An error that no engine tries again, so that no scenario waits for a backoff.
fn crash() -> EngineError {
    EngineError::closed()
}

#[async_trait]
impl Backend for Faulty {
    async fn commit(&self, change: &Change) -> Result<Committed> {
        if self.plan.lock().refuses_commits {
            return Err(EngineError::unavailable("its replicas are away"));
        } else if change.only_releases() || self.plan.lock().is_away {
            return self.live()?.commit(change).await;
        }
        let about_execution = !change.executions.is_empty();
        self.pass(|at| at == Point::Commit || at == Point::ExecutionCommit && about_execution)
            .await;
        let lost_reply = {
            let mut plan = self.plan.lock();
            if let Some(left) = &mut plan.commits_left {
                *left = left.checked_sub(1).ok_or_else(crash)?;
            }
            plan.sizes.push((change.executions.len(), change.records.len(), bytes_of(change)));
            plan.lost_reply.take()
        };
        let committed = match &self.release {
            None => self.inner.commit(change).await,
            Some((releases, false)) => releases.commit(&*self.inner, change).await,
            Some((releases, true)) => releases.commit_next(&*self.inner, change, START).await,
        };
        lost_reply.map_or(committed, |error| Err(error.in_doubt()))
    }

    async fn load(&self, load: &Load) -> Result<Loaded> {
        let has = |part: &[u8]| {
            load.records.iter().any(|key| key.windows(part.len()).any(|it| it == part))
        };
        self.pass(|at| matches!(at, Point::Load(part) if has(part))).await;
        self.counted(load.executions.len() + load.records.len(), self.live()?.load(load), |_| 0)
            .await
    }

    async fn take(&self, take: &Take) -> Result<Vec<Taken>> {
        #[cfg(test)]
        self.pass(|at| at == Point::Take && take.limit > 0).await;
        self.counted(take.lines.len(), self.live()?.take(take), Vec::len).await
    }

    async fn scan(&self, ranges: &[RecordRange]) -> Result<Vec<Vec<StoredRecord>>> {
        self.counted(ranges.len(), self.live()?.scan(ranges), |all| all.iter().map(Vec::len).sum())
            .await
    }

    async fn positions(&self, ranges: &[LineRange]) -> Result<Vec<Vec<Position>>> {
        self.pass(|at| at == Point::Positions).await;
        self.counted(ranges.len(), self.live()?.positions(ranges), |all| {
            all.iter().map(Vec::len).sum()
        })
        .await
    }

    async fn heads(&self, prefixes: &[Line]) -> Result<Vec<Place>> {
        self.counted(prefixes.len(), self.live()?.heads(prefixes), Vec::len).await
    }

    async fn count(&self, lines: &[Line], cap: u64) -> Result<Vec<u64>> {
        self.counted(lines.len(), self.live()?.count(lines, cap), |_| 0).await
    }

    async fn ids(
        &self,
        after: Option<ExecutionId>,
        limit: usize,
        reverse: bool,
    ) -> Result<Vec<ExecutionId>> {
        self.counted(1, self.live()?.ids(after, limit, reverse), Vec::len).await
    }

    async fn feed(&self, after: u64, limit: usize) -> Result<FeedSlice> {
        let kibibytes =
            |slice: &FeedSlice| slice.entries.iter().map(|entry| entry.body.len() / 1024).sum();
        self.counted(1, self.live()?.feed(after, limit), kibibytes).await
    }

    crate::forward!(live: history, trim, watch, now, info, seal, destroy);

    fn reads_lines_at_once(&self) -> bool {
        self.inner.reads_lines_at_once()
    }

    async fn close(&self) {
        self.inner.close().await;
    }
}
