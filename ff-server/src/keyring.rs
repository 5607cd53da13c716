//! The named tokens, as this server last read them.
//!
//! All are read at once, by one read at a time, which every request that needs it shares. So a request seldom waits for
//! the store, an idle server reads nothing, and a flood of wrong tokens costs the store no more than one client does.

use ff_core::{
    EngineError, Operations, Result,
    contracts::{NoArgs, TokenHash},
};
use futures_util::{
    FutureExt,
    future::{BoxFuture, Shared},
};
use parking_lot::Mutex;
use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};
use tokio::{task::AbortHandle, time::timeout};

/// How long a read is trusted, and so how long a revoked token may still be let in.
pub(crate) const FRESH: Duration = Duration::from_secs(1);
const READ_TIME: Duration = Duration::from_secs(10);

pub(crate) struct Keyring {
    ops: Arc<dyn Operations>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    latest: Option<Arc<Table>>,
    reading: Option<Reading>,
    /// When a call through this server last made or revoked a token.
    changed_at: Option<Instant>,
    is_failing: bool,
}

#[derive(Clone)]
struct Reading {
    began: Instant,
    task: AbortHandle,
    table: Shared<BoxFuture<'static, Result<Arc<Table>>>>,
}

/// What one read found.
pub(crate) struct Table {
    began: Instant,
    /// Whether a token is needed. It stays so, though the store go back in time or the namespace be made anew.
    pub(crate) required: bool,
    pub(crate) by_hash: HashMap<String, TokenHash>,
    pub(crate) by_session_hash: HashMap<String, TokenHash>,
}

/// Whoever reads this may not be let in, so the cause goes only to the log.
fn unreadable() -> EngineError {
    EngineError::unavailable(
        "the store cannot be read, so the request cannot be checked against its tokens; \
         try again, or run `ff doctor`",
    )
}

impl Keyring {
    pub(crate) fn new(ops: Arc<dyn Operations>) -> Arc<Self> {
        Arc::new(Self { ops, state: Mutex::default() })
    }

    /// Whether the namespace has been seen to have had a token.
    pub(crate) fn is_required(&self) -> bool {
        self.state.lock().latest.as_ref().is_some_and(|table| table.required)
    }

    /// Distrusts all that was read until now.
    pub(crate) fn changed(&self) {
        self.state.lock().changed_at = Some(Instant::now());
    }

    /// The tokens as they were at most [`FRESH`] ago.
    pub(crate) async fn recent(self: &Arc<Self>) -> Result<Arc<Table>> {
        let now = Instant::now();
        let oldest = now.checked_sub(FRESH).unwrap_or(now);
        let oldest = self.state.lock().changed_at.map_or(oldest, |changed| changed.max(oldest));
        let table = self.since(oldest).await?;
        // Reading ahead spares a busy server's requests the wait.
        if table.began.elapsed() > FRESH / 2 {
            self.read(&mut self.state.lock());
        }
        Ok(table)
    }

    /// The same, or while the store is away, as they were last read.
    pub(crate) async fn recent_or_last(self: &Arc<Self>) -> Result<Arc<Table>> {
        if self.state.lock().latest.is_none() {
            return self.recent().await;
        }
        match timeout(FRESH, self.recent()).await {
            Ok(Ok(table)) => Ok(table),
            _ => self.state.lock().latest.clone().ok_or_else(unreadable),
        }
    }

    /// The tokens as they are now.
    pub(crate) async fn now(self: &Arc<Self>) -> Result<Arc<Table>> {
        self.since(Instant::now()).await
    }

    async fn since(self: &Arc<Self>, oldest: Instant) -> Result<Arc<Table>> {
        loop {
            let Reading { began, table, .. } = {
                let mut state = self.state.lock();
                if let Some(table) = state.latest.as_ref().filter(|table| table.began >= oldest) {
                    return Ok(table.clone());
                }
                self.read(&mut state).clone()
            };
            let table = table.await?;
            if began >= oldest {
                return Ok(table);
            }
        }
    }

    /// The read that is under way, or a new one. It is a task, since the request that began it may be dropped.
    fn read<'a>(self: &Arc<Self>, state: &'a mut State) -> &'a Reading {
        state.reading.take_if(|reading| reading.task.is_finished());
        state.reading.get_or_insert_with(|| {
            let began = Instant::now();
            let task = tokio::spawn(self.clone().load(began));
            Reading {
                began,
                task: task.abort_handle(),
                table: task.map(|ran| ran.unwrap_or_else(|_| Err(unreadable()))).boxed().shared(),
            }
        })
    }

    async fn load(self: Arc<Self>, began: Instant) -> Result<Arc<Table>> {
        let read = timeout(READ_TIME, self.ops.get_token_hashes(NoArgs::new())).await;
        let read = read.unwrap_or_else(|_| Err(EngineError::unavailable("no answer in time")));
        let was_failing = std::mem::replace(&mut self.state.lock().is_failing, read.is_err());
        let hashes = read.map_err(|error| {
            if !was_failing {
                tracing::error!(%error, "the tokens cannot be read");
            }
            unreadable()
        })?;
        let by = |key: fn(&TokenHash) -> &String| {
            hashes.tokens.iter().map(|token| (key(token).clone(), token.clone())).collect()
        };
        let table = Arc::new(Table {
            began,
            required: hashes.required || self.is_required(),
            by_hash: by(|token| &token.hash),
            by_session_hash: by(|token| &token.session_hash),
        });
        self.state.lock().latest = Some(table.clone());
        Ok(table)
    }
}
