//! Sealing a namespace so that it can be read, and opening it again.

use super::verify;
use super::{
    item::Fingerprint,
    target::{Arrival, unseal},
};
use crate::{commit::Commits, engine::Engine};
use ff_core::{EngineError, ErrorClass, Result, backend::LineRange};
use ff_rules::admin::transfer;
use std::{
    sync::{Arc, mpsc},
    time::Duration,
};
use tokio::{runtime::Handle, sync::oneshot, task::JoinHandle};

/// How long dropping an export waits for the store to unseal.
const PATIENCE: Duration = Duration::from_secs(10);

/// Refuses a namespace that holds a part of a copy or an import.
pub(super) async fn check_whole(commits: &Commits) -> Result<()> {
    if Arrival::read(commits).await?.is_none_or(|(_, arrival)| arrival.verified) {
        return Ok(());
    }
    Err(EngineError::state(format!(
        "the namespace {:?} holds an unfinished copy or import; \
         run that again to finish it, or remove the namespace with `ff namespace delete`",
        commits.runtime.env.namespace
    )))
}

async fn check_idle(commits: &Commits) -> Result<()> {
    let heads = commits.runtime.backend.heads(&[transfer::leased_lines()]).await?;
    let last = |line| LineRange { line, after: None, limit: 1, reverse: true };
    let ranges: Vec<_> = heads.into_iter().map(|head| last(head.line)).collect();
    let leases = commits.runtime.backend.positions(&ranges).await?.concat();
    commits.runtime.clock.refresh(&*commits.runtime.backend).await?;
    match leases.into_iter().map(|lease| (transfer::lease_end(lease), lease.id())).max() {
        Some((until, id)) if until > commits.runtime.now() => Err(EngineError::state(format!(
            "execution {id} has a live lease until {until}; \
             stop the workers or pause their lanes, wait until the leases end, and try again"
        ))),
        _ => Ok(()),
    }
}

pub(super) async fn check_movable(commits: &Commits) -> Result<()> {
    check_whole(commits).await?;
    check_idle(commits).await
}

/// Waits for another export, or for the turn of a dead one to run out.
async fn await_turn(commits: &Arc<Commits>) -> Result<()> {
    commits.on_own_thread(|commits| async move { commits.runtime.seal().until_free().await }).await
}

/// Seals all of a namespace's partitions or none, and gives those that were open.
pub(super) async fn seal_all(all: &[Arc<Commits>]) -> Result<Vec<Arc<Commits>>> {
    // So that a refusal, as for a live lease, ends no worker.
    for commits in all.iter().skip(1) {
        commits.on_own_thread(|it| async move { check_movable(&it).await }).await?;
    }
    let mut were_open = Vec::new();
    for commits in all {
        let sealing = async {
            await_turn(commits).await?;
            commits.on_own_thread(|it| async move { seal(&it).await }).await
        };
        match sealing.await {
            Ok(was_open) => were_open.extend(was_open.then(|| commits.clone())),
            Err(error) => return reopen(&were_open).await.and(Err(error)),
        }
    }
    Ok(were_open)
}

/// Seals a namespace in which no lease is live until further notice, and says whether it was open.
///
/// A refusal leaves it as it was.
async fn seal(commits: &Commits) -> Result<bool> {
    // Only the second look counts. The first spares running workers a moment of refused writes.
    check_movable(commits).await?;
    // The seal is brief until after that look, so that a refusal ends no worker.
    let mut turn = commits.runtime.seal().take_turn().await?;
    if let Err(error) = async {
        turn.seal().await?;
        check_idle(commits).await
    }
    .await
    {
        return turn.end().await.and(Err(error));
    }
    let was_open = turn.is_brief();
    if turn.leave().await? { Ok(was_open) } else { Err(unsealed()) }
}

fn unsealed() -> EngineError {
    let message = "the source was unsealed or changed while it was being read; try again";
    EngineError::new(ErrorClass::Contention, message)
}

pub(super) async fn reopen(all: &[Arc<Commits>]) -> Result<()> {
    let unsealed = unseal(all).await;
    unsealed.map_err(|error| error.context("the source may still be sealed, so run `ff unseal`"))
}

/// Refuses a source that is open, or that no longer has the fingerprint with which it was read.
pub(super) async fn check_unchanged(
    commits: &Arc<Commits>,
    read: Option<Fingerprint>,
) -> Result<()> {
    let same = match read {
        Some(read) => verify::fingerprint(commits, |_| Ok(())).await? == read,
        None => true,
    };
    if same
        && commits
            .on_own_thread(|commits| async move { commits.runtime.backend.info().await })
            .await?
            .sealed
    {
        return Ok(());
    }
    Err(unsealed())
}

/// A seal that lasts as long as this value, and that writers wait out. One that was there before is left.
///
/// One task seals and unseals, so that the two cannot cross however early the value is dropped.
pub(super) struct BriefSeal {
    pub(super) was_open: bool,
    runtime: Handle,
    hold: Option<oneshot::Sender<()>>,
    task: JoinHandle<Result<()>>,
    /// Disconnects when the task ends.
    ended: mpsc::Receiver<()>,
}

impl BriefSeal {
    pub(super) async fn new(engine: &Engine, commits: &Arc<Commits>) -> Result<Self> {
        await_turn(commits).await?;
        let (hold, released) = oneshot::channel();
        let (answer, sealed) = oneshot::channel();
        let (alive, ended) = mpsc::channel();
        // The clone keeps the engine's thread running until the seal is gone.
        let (runtime, engine, commits) =
            (commits.runtime.thread.clone(), engine.clone(), commits.clone());
        let task = runtime.spawn(async move {
            let _kept = (alive, engine);
            seal_until(&commits, answer, released).await
        });
        let mut seal = Self { was_open: false, runtime, hold: Some(hold), task, ended };
        match sealed.await {
            Ok(was_open) => seal.was_open = was_open,
            Err(_) => return seal.release().await.and(Err(EngineError::closed())),
        }
        Ok(seal)
    }

    /// Lifts the seal. It fails if somebody has done so before.
    pub(super) async fn release(mut self) -> Result<()> {
        self.hold = None;
        (&mut self.task).await.map_err(|_| EngineError::closed())?
    }
}

/// Seals as [`seal`] does, tells `answer` whether the namespace was open, and if so opens it again once `released`.
async fn seal_until(
    commits: &Commits,
    answer: oneshot::Sender<bool>,
    released: oneshot::Receiver<()>,
) -> Result<()> {
    check_movable(commits).await?;
    let mut turn = commits.runtime.seal().take_turn().await?;
    let sealed = async {
        turn.seal().await?;
        check_idle(commits).await?;
        if answer.send(turn.is_brief()).is_ok() && turn.is_brief() {
            tokio::select! {
                biased;
                _ = released => {}
                never = turn.keep() => match never {},
            }
        }
        Ok(())
    };
    let sealed = sealed.await;
    let ended = turn.end().await;
    sealed.and(ended).and_then(|was_mine| if was_mine { Ok(()) } else { Err(unsealed()) })
}

impl Drop for BriefSeal {
    /// Waits where the task has a thread of its own, since a program that drops an export is often
    /// about to exit.
    fn drop(&mut self) {
        self.hold = None;
        if !Handle::try_current().is_ok_and(|current| current.id() == self.runtime.id()) {
            let _ = self.ended.recv_timeout(PATIENCE);
        }
    }
}
