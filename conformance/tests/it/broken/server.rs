//! The store's server, and the factory that can do all that the suite asks.

use super::{connection::Connection, flaws::Flaw, space::Space, transaction::Open};
use ff_conformance::{BoxError, Cut, Damage, Factory, Transacting, Work, async_trait};
use ff_core::{EngineError, Namespace, Result, backend::*};
use parking_lot::Mutex;
use std::time::{Duration, Instant, SystemTime};
use std::{collections::BTreeMap, sync::Arc};
use tokio::sync::{OwnedMutexGuard, broadcast};

pub(super) type Spaces = BTreeMap<Namespace, Space>;

pub(super) struct Server {
    pub(super) flaw: Flaw,
    pub(super) state: Mutex<State>,
    /// Whoever writes has this.
    pub(super) lock: Arc<tokio::sync::Mutex<()>>,
    pub(super) hints: broadcast::Sender<Wake>,
    pub(super) started: (Instant, SystemTime),
}

#[derive(Default)]
pub(super) struct State {
    pub(super) spaces: Spaces,
    /// What a crash would leave, if that is not all.
    pub(super) on_disk: Option<Spaces>,
    pub(super) kept_lock: Option<OwnedMutexGuard<()>>,
    pub(super) rows_read: u64,
    pub(super) aged: Duration,
    pub(super) openings: u32,
    /// A link to the server is known by the number of cuts that came before it.
    pub(super) cuts: u32,
    pub(super) closed_below: u32,
    pub(super) is_away: bool,
}

impl Server {
    /// The time since it started.
    pub(super) fn now(&self) -> Duration {
        self.started.0.elapsed() + self.state.lock().aged
    }
}

pub(super) fn away() -> EngineError {
    EngineError::unavailable("the server is away")
}

pub(super) struct Model(Arc<Server>);

impl Model {
    pub(super) fn new(flaw: Flaw) -> Self {
        let (state, lock) = Default::default();
        let (hints, started) = (broadcast::Sender::new(64), (Instant::now(), SystemTime::now()));
        Self(Arc::new(Server { flaw, state, lock, hints, started }))
    }

    fn edit(
        &self,
        name: &Namespace,
        edit: impl FnOnce(&mut Space) -> Option<()>,
    ) -> Result<(), BoxError> {
        Ok(self
            .0
            .state
            .lock()
            .spaces
            .get_mut(name)
            .and_then(edit)
            .ok_or("there is nothing to edit")?)
    }
}

#[async_trait]
impl Factory for Model {
    async fn open(&self, options: &OpenOptions) -> Result<Arc<dyn Backend>> {
        let (state, name) = (&mut *self.0.state.lock(), &options.namespace);
        if state.is_away {
            return Err(away());
        } else if options.create {
            state.spaces.entry(name.clone()).or_insert_with(Space::new);
        }
        let space = state.spaces.get_mut(name).ok_or_else(|| StoreInfo::missing(name, "model:"))?;
        if space.format != FORMAT_VERSION {
            return Err(StoreInfo::wrong_format(space.format));
        }
        match self.0.flaw {
            Flaw::ForgetsCommitsOnOpening => space.applied.clear(),
            Flaw::ForgetsSealOnOpening => space.sealed = false,
            Flaw::RestartsEmptyFeedOnOpening if space.feed.is_empty() => {
                (space.trimmed, space.newest) = (0, 0);
            }
            _ => {}
        }
        state.openings += 1;
        Ok(Arc::new(Connection {
            server: self.0.clone(),
            name: name.clone(),
            id: space.id,
            number: state.openings,
            link: Mutex::new(Some(state.cuts)),
        }))
    }

    async fn damage(&self, namespace: &Namespace, damage: &Damage) -> Result<(), BoxError> {
        self.edit(namespace, |space| match damage {
            Damage::EditRow(id) => {
                space.executions.get_mut(id)?.row.as_mut().map(|it| it.priority += 1)
            }
            Damage::GarbleRow(id) => space.executions.get_mut(id).map(|found| found.row = None),
            Damage::RemoveRow(id) => space.executions.remove(id).map(drop),
            Damage::RemoveEvent(id, n) => space.histories.get_mut(id)?.remove(n).map(drop),
            Damage::LosePlace(place) => space.places.take(place).map(drop),
        })
    }

    fn isolate(&mut self) -> bool {
        true
    }

    async fn restart(&self) -> Result<(), BoxError> {
        self.cut(Cut::Once).await?;
        let state = &mut *self.0.state.lock();
        if let Some(spaces) = state.on_disk.take() {
            state.spaces = spaces;
        }
        state.spaces.values_mut().for_each(|space| space.holds.clear());
        Ok(())
    }

    async fn cut(&self, cut: Cut) -> Result<(), BoxError> {
        let state = &mut *self.0.state.lock();
        state.cuts += 1;
        if cut != Cut::Replies {
            (state.closed_below, state.is_away) = (state.cuts, cut == Cut::Lasting);
            if self.0.flaw != Flaw::WatchIsSilentAfterCut {
                let _ = self.0.hints.send(Wake::ALL);
            }
        }
        Ok(())
    }

    async fn age(&self, _: &Namespace, by: Duration) -> Result<(), BoxError> {
        self.0.state.lock().aged += by;
        Ok(())
    }

    async fn rows_read(&self) -> Result<u64, BoxError> {
        Ok(self.0.state.lock().rows_read)
    }

    async fn set_format(&self, namespace: &Namespace, version: u32) -> Result<(), BoxError> {
        self.edit(namespace, |space| {
            space.format = version;
            Some(())
        })
    }

    fn transact(&self, work: Work) -> Transacting<'_> {
        Box::pin(async {
            let mut transaction = Open::default();
            if work.run(&mut transaction).await {
                transaction.land(&self.0);
            }
            Ok(())
        })
    }
}
