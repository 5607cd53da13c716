//! The thread that copies the write-ahead log into the database while commits go on.

use crate::{
    checkpoint::checkpoint,
    connection::{connect, spawn},
    database_file,
    fault::Outcome,
    url::Location,
};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Sender},
    },
    thread::JoinHandle,
};

/// Other systems may report a failed write to only one of the descriptors that sync.
const SYNCS_EARLY: bool = cfg!(target_os = "linux");

pub(crate) struct Copier {
    thread: Option<(Sender<()>, JoinHandle<()>)>,
    busy: Arc<AtomicBool>,
}

impl Copier {
    pub(crate) fn start(location: &Location) -> Outcome<Self> {
        let connection = connect(location, false)?;
        let database = location.path.as_deref().filter(|_| SYNCS_EARLY);
        let database = database.and_then(database_file::descriptor);
        let busy = Arc::new(AtomicBool::new(false));
        let (sender, requests) = mpsc::channel();
        let flag = busy.clone();
        let thread = spawn("ff-sqlite-wal", move || {
            for () in requests {
                match (checkpoint(&connection, "PRAGMA wal_checkpoint(PASSIVE)"), &database) {
                    (Err(fault), _) => tracing::warn!(?fault, "a SQLite checkpoint failed"),
                    // SQLite syncs the database only after the log's last page, and so would leave
                    // all of that wait to the writer. Its own sync still reports any error.
                    (Ok(pages), Some(database)) if !pages.busy => drop(database.sync_data()),
                    _ => {}
                }
                flag.store(false, Ordering::Release);
            }
        })?;
        Ok(Self { thread: Some((sender, thread)), busy })
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.busy.load(Ordering::Acquire)
    }

    /// Starts a copy, unless one is running.
    pub(crate) fn copy(&self) {
        if let Some((sender, _)) = &self.thread
            && !self.busy.swap(true, Ordering::AcqRel)
        {
            let _ = sender.send(());
        }
    }
}

impl Drop for Copier {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.thread.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
