//! One partition: opened when it is first needed, and watched while it is slow or down.

use super::layout::Opener;
use crate::{
    runtime::{POLL, Runtime, until},
    space::Space,
};
use ff_core::{EngineError, ErrorClass, Namespace, Result, Timestamp, backend::OpenOptions};
use ff_rules::partitions::{Layout, Seat};
use futures_util::{
    FutureExt,
    future::{BoxFuture, Shared},
};
use parking_lot::Mutex;
use std::{
    pin::pin,
    sync::{Arc, OnceLock},
    time::Duration,
};
use tokio::time::{sleep, timeout};

/// A partition that takes longer to tell its time is slow.
pub(super) const QUICK: Duration = Duration::from_millis(250);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Health {
    Well,
    Slow,
    Down,
}

type Opening = Shared<BoxFuture<'static, Result<Arc<Space>>>>;

pub(super) struct Partition {
    pub(super) seat: Seat,
    pub(super) name: Namespace,
    root: Arc<Runtime>,
    opener: Opener,
    space: OnceLock<Arc<Space>>,
    opening: Mutex<Option<Opening>>,
    /// With whether a probe is under way.
    health: Mutex<(Health, bool)>,
}

impl Partition {
    pub(super) fn new(root: Arc<Runtime>, opener: Opener, seat: Seat, name: Namespace) -> Self {
        let health = Mutex::new((Health::Well, false));
        Self { seat, name, root, opener, space: OnceLock::new(), opening: Mutex::default(), health }
    }

    pub(super) fn opened(&self) -> Option<&Arc<Space>> {
        self.space.get()
    }

    /// The time on its store's clock.
    pub(super) fn now(&self) -> Timestamp {
        self.opened().map_or(&self.root, |space| &space.commits.runtime).now()
    }

    /// Callers share one try at opening it, so that none waits for several at a shard that is silent.
    pub(super) async fn space(self: &Arc<Self>) -> Result<Arc<Space>> {
        if let Some(space) = self.opened() {
            return Ok(space.clone());
        }
        self.root.check_open()?;
        let begin = || {
            let own = self.clone();
            let task = self.root.thread.spawn(async move {
                let opened = own.open().await.map(|space| own.space.get_or_init(|| space).clone());
                own.opening.lock().take_if(|_| opened.is_err());
                opened
            });
            task.map(|ended| ended.unwrap_or_else(|_| Err(EngineError::closed()))).boxed().shared()
        };
        let opening = self.opening.lock().get_or_insert_with(begin).clone();
        opening.await
    }

    async fn open(&self) -> Result<Arc<Space>> {
        let (root, options) = (&self.root, OpenOptions::existing(&self.name));
        let lost = || {
            EngineError::unavailable(format!(
                "its namespace {:?} is gone or was replaced; restore its shard",
                self.name
            ))
        };
        let backend = match (self.opener)(options).await {
            Err(error) if error.class() == ErrorClass::NotFound => return Err(lost()),
            // Its shard's settings, for one, are no reason to stop the others.
            Err(error) if !error.is_retryable() => {
                return Err(EngineError::unavailable(error.to_string()).with_source(error));
            }
            backend => backend?,
        };
        let (space, layout) =
            Space::start(root.host.clone(), backend, Some((&root.env, self.seat))).await?;
        if layout == Some(Layout::Partition(root.env.namespace.clone())) {
            return Ok(Arc::new(space));
        }
        space.close().await;
        Err(lost())
    }

    pub(super) fn health(&self) -> Health {
        self.health.lock().0
    }

    /// Takes it to be no better than this until it answers a probe quickly. Says whether it was well.
    pub(super) fn suspect(self: &Arc<Self>, health: Health) -> bool {
        let (was, is_probed) = {
            let mut state = self.health.lock();
            std::mem::replace(&mut *state, (health, true))
        };
        if !is_probed {
            self.root.thread.spawn(until(self.root.closed.clone(), self.clone().probe()));
        }
        was == Health::Well
    }

    async fn probe(self: Arc<Self>) {
        loop {
            // A store that takes no writes still tells its time, and must not be asked again at once.
            if self.health() != Health::Well {
                sleep(POLL).await;
            }
            let space = self.space().await;
            let mut asking = pin!(async { space?.commits.runtime.backend.now().await });
            let health = match timeout(QUICK, &mut asking).await {
                Ok(answer) => answer.map_or(Health::Down, |_| Health::Well),
                Err(_) => {
                    let slow = self.health().max(Health::Slow);
                    self.health.lock().0 = slow;
                    asking.await.map_or(Health::Down, |_| Health::Slow)
                }
            };
            *self.health.lock() = (health, health != Health::Well);
            if health == Health::Well {
                return;
            }
        }
    }
}
