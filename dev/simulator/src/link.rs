//! One process's way to the store, on which calls are slow, lost, or never answered.

use crate::{
    switch::Switch,
    world::{Fault, World},
};
use async_trait::async_trait;
use ff_core::{EngineError, ExecutionId, Result, Timestamp, backend::*};
use ff_engine::testing::MemoryBackend;
use futures_util::StreamExt;
use std::{future::ready, sync::Arc, time::Duration};
use tokio::time::sleep;

/// How a process stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Health {
    Up,
    Paused,
    Dead,
}

#[derive(Clone)]
pub(crate) struct Link {
    pub(crate) name: String,
    pub(crate) world: Arc<World>,
    pub(crate) store: Arc<MemoryBackend>,
    pub(crate) health: Switch<Health>,
    pub(crate) is_next_release: bool,
}

impl Link {
    fn meets(&self, fault: Fault) -> bool {
        let meets = self.world.strikes(fault, self.world.rate);
        if meets {
            self.world.log(format_args!("{}: {fault:?}", self.name));
        }
        meets
    }

    fn millis(&self, most: u32) -> Duration {
        Duration::from_millis(self.world.state().dice.within(0..=most).into())
    }

    /// One way of a call. It never ends once the process is dead.
    async fn travel(&self) {
        if self.meets(Fault::Delay) {
            let delay = self.millis(self.world.dice().pick([50, 400, 2500]));
            self.world.lingers(delay);
            sleep(delay).await;
        } else {
            sleep(self.millis(12)).await;
        }
        self.health.until(Health::Up).await;
    }

    async fn carry<T>(&self, what: &str, call: impl Future<Output = Result<T>>) -> Result<T> {
        self.travel().await;
        if self.meets(Fault::LostCall) {
            return Err(EngineError::unavailable("the call was lost"));
        }
        self.world.mark((&self.name, what));
        let answer = call.await;
        self.travel().await;
        answer
    }

    async fn apply(&self, change: &Change) -> Result<Committed> {
        let (store, now) = (&*self.store, self.world.now());
        let committed = match &self.world.releases {
            Some(releases) if self.is_next_release => {
                releases.commit_next(store, change, now).await
            }
            Some(releases) => releases.commit(store, change).await,
            None => store.commit(change).await,
        };
        if committed == Ok(Committed::Applied) {
            self.world.state().ahead += leases_ahead(change);
        }
        self.world.mark((change.id, &change.feed, change.records.len()));
        let name = &self.name;
        self.world.log(format_args!("{name}: commit {}: {committed:?}", Outline(change)));
        committed
    }
}

fn leases_ahead(change: &Change) -> usize {
    let says_so = |event: &StoredEvent| event.body.windows(5).any(|word| word == b"ahead");
    let is_one = |write: &&ExecutionWrite| matches!(&write.action, ExecutionAction::Put(put) if put.events.iter().any(says_so));
    change.executions.iter().filter(is_one).count()
}

/// What a change does, in short.
struct Outline<'a>(&'a Change);

impl std::fmt::Display for Outline<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        for ExecutionWrite { id, action, .. } in &self.0.executions {
            match action {
                ExecutionAction::Put(put) => {
                    write!(f, "{id} {} e{}, ", put.row.state, put.row.epoch)?
                }
                ExecutionAction::Delete => write!(f, "{id} removed, ")?,
                _ => {}
            }
        }
        for RecordWrite { key, action, .. } in &self.0.records {
            match action {
                RecordAction::Put(value) => {
                    write!(f, "+{} = {}, ", key.escape_ascii(), value.escape_ascii())?
                }
                RecordAction::Delete => write!(f, "-{}, ", key.escape_ascii())?,
                RecordAction::Keep => {}
            }
        }
        Ok(())
    }
}

#[async_trait]
impl Backend for Link {
    async fn commit(&self, change: &Change) -> Result<Committed> {
        let lost = || EngineError::unavailable("the reply was lost").in_doubt();
        if self.meets(Fault::LateCommit) {
            self.travel().await;
            let (link, change, delay) = (self.clone(), change.clone(), self.millis(3000));
            self.world.lingers(delay);
            tokio::spawn(async move {
                sleep(delay).await;
                link.apply(&change).await
            });
            return Err(lost());
        } else if self.meets(Fault::Busy) {
            return self.carry("commit", ready(Ok(Committed::Busy(Vec::new())))).await;
        }
        let committed = self.carry("commit", self.apply(change)).await?;
        if self.meets(Fault::LostReply) { Err(lost()) } else { Ok(committed) }
    }

    async fn watch(&self) -> Result<WakeStream> {
        let (world, hints) = (self.world.clone(), self.carry("watch", self.store.watch()).await?);
        Ok(hints.filter(move |_| ready(!world.strikes(Fault::LostWakeUp, 20 * world.rate))).boxed())
    }

    async fn load(&self, load: &Load) -> Result<Loaded> {
        self.carry("load", self.store.load(load)).await
    }

    async fn take(&self, take: &Take) -> Result<Vec<Taken>> {
        let taken = self.carry("take", self.store.take(take)).await?;
        // The holds stay, and nobody knows of them.
        if self.meets(Fault::LostReply) {
            Err(EngineError::unavailable("the reply was lost"))
        } else {
            Ok(taken)
        }
    }

    async fn scan(&self, ranges: &[RecordRange]) -> Result<Vec<Vec<StoredRecord>>> {
        self.carry("scan", self.store.scan(ranges)).await
    }

    async fn positions(&self, ranges: &[LineRange]) -> Result<Vec<Vec<Position>>> {
        self.carry("positions", self.store.positions(ranges)).await
    }

    async fn heads(&self, prefixes: &[Line]) -> Result<Vec<Place>> {
        self.carry("heads", self.store.heads(prefixes)).await
    }

    async fn count(&self, lines: &[Line], cap: u64) -> Result<Vec<u64>> {
        self.carry("count", self.store.count(lines, cap)).await
    }

    async fn ids(
        &self,
        after: Option<ExecutionId>,
        limit: usize,
        reverse: bool,
    ) -> Result<Vec<ExecutionId>> {
        self.carry("ids", self.store.ids(after, limit, reverse)).await
    }

    async fn history(&self, ranges: &[HistoryRange]) -> Result<Vec<HistorySlice>> {
        self.carry("history", self.store.history(ranges)).await
    }

    async fn feed(&self, after: u64, limit: usize) -> Result<FeedSlice> {
        self.carry("feed", self.store.feed(after, limit)).await
    }

    async fn trim(&self, through: u64) -> Result<()> {
        self.carry("trim", self.store.trim(through)).await
    }

    async fn now(&self) -> Result<Timestamp> {
        self.carry("now", async { Ok(self.world.now()) }).await
    }

    async fn info(&self) -> Result<StoreInfo> {
        self.carry("info", self.store.info()).await
    }

    async fn seal(&self, sealed: bool) -> Result<()> {
        self.carry("seal", self.store.seal(sealed)).await
    }

    async fn destroy(&self) -> Result<()> {
        self.carry("destroy", self.store.destroy()).await
    }

    // A commit that is still on its way lands all the same.
    async fn close(&self) {}
}
