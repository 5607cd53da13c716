//! The connections that read, which in WAL mode never wait for a writer.

use crate::{
    connection::{connect, snapshot, unblock},
    fault::Outcome,
    sql::Direct,
    url::Location,
};
use ff_core::{EngineError, Result};
use parking_lot::Mutex;
use rusqlite::Connection;
use std::sync::Arc;
use tokio::sync::Semaphore;

/// The most reads that run at once.
const MOST: u32 = 4;

/// Every commit empties a reader's cache, so a large one only makes work for the allocator.
const CACHE_PAGES: u32 = 32;

/// Connections are opened as they are needed.
#[derive(Debug)]
pub(crate) struct Readers {
    location: Location,
    idle: Mutex<Vec<Connection>>,
    permits: Arc<Semaphore>,
}

impl Readers {
    pub(crate) fn new(location: Location) -> Self {
        Self { location, idle: Mutex::default(), permits: Arc::new(Semaphore::new(MOST as usize)) }
    }

    /// Runs `work` on one snapshot, to its end even if the future is dropped.
    pub(crate) async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl AsyncFnOnce(&mut Direct<'_>) -> Outcome<T> + Send + 'static,
    ) -> Result<T> {
        let permit =
            self.permits.clone().acquire_owned().await.map_err(|_| EngineError::closed())?;
        let readers = self.clone();
        unblock(move || {
            let _permit = permit;
            readers.read(work).map_err(|fault| fault.explain(&readers.location.url))
        })
        .await?
    }

    fn read<T>(&self, work: impl AsyncFnOnce(&mut Direct<'_>) -> Outcome<T>) -> Outcome<T> {
        let idle = self.idle.lock().pop();
        let connection = idle.map_or_else(|| self.connect(), Ok)?;
        let answer = snapshot(&connection, work)?;
        self.idle.lock().push(connection);
        Ok(answer)
    }

    fn connect(&self) -> Outcome<Connection> {
        let connection = connect(&self.location, false)?;
        connection.pragma_update(None, "cache_size", CACHE_PAGES)?;
        Ok(connection)
    }

    /// Waits for the reads in progress, and closes the connections.
    pub(crate) async fn close(&self) {
        let _all = self.permits.acquire_many(MOST).await;
        self.permits.close();
        let idle = std::mem::take(&mut *self.idle.lock());
        let _ = unblock(move || drop(idle)).await;
    }
}
