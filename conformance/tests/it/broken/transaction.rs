//! An application's transaction, which takes the server's lock at its first change.

use super::{connection::Connection, flaws::Flaw, server::Server, space::Space};
use ff_core::{Namespace, Result, backend::*};
use tokio::sync::OwnedMutexGuard;

#[derive(Default)]
pub(super) struct Open {
    lock: Option<OwnedMutexGuard<()>>,
    changes: Vec<(Namespace, Change)>,
}

impl Open {
    /// The namespace as this transaction sees it.
    async fn view(&self, backend: &Connection) -> Result<Space> {
        let mut space = backend.statement(|space| space.clone()).await?;
        if backend.server.flaw != Flaw::TransactionReadsOutside {
            self.changes.iter().for_each(|(_, change)| space.write(change, backend.server.flaw));
        }
        Ok(space)
    }

    pub(super) fn land(self, server: &Server) {
        let now = server.now();
        for (name, change) in &self.changes {
            if let Some(space) = server.state.lock().spaces.get_mut(name) {
                space.apply(change, now, server.flaw);
            }
            let _ = server.hints.send(change.wake);
        }
    }
}

impl AppTransaction<Connection> for Open {
    async fn load(&mut self, backend: &Connection, load: &Load) -> Result<Loaded> {
        Ok(self.view(backend).await?.load(load))
    }

    async fn scan(
        &mut self,
        backend: &Connection,
        ranges: &[RecordRange],
    ) -> Result<Vec<Vec<StoredRecord>>> {
        Ok(self.view(backend).await?.scan(ranges))
    }

    async fn commit(&mut self, backend: &Connection, change: &Change) -> Result<Committed> {
        let flaw = backend.server.flaw;
        if flaw == Flaw::TransactionCommitsAtOnce {
            return backend.commit(change).await;
        } else if self.lock.is_none() && flaw != Flaw::TransactionDropsLocks {
            self.lock = Some(backend.server.lock.clone().lock_owned().await);
        }
        let view = self.view(backend).await?;
        backend.admit(&view, change)?;
        let stale = view.stale(change, flaw);
        if stale.is_empty() {
            self.changes.push((backend.name.clone(), change.clone()));
            return Ok(Committed::Applied);
        } else if flaw == Flaw::TransactionRollsBackWhenStale {
            self.changes.clear();
        }
        Ok(Committed::Stale(stale))
    }
}
