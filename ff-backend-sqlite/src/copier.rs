//! The thread that copies the write-ahead log into the database while commits go on.

use crate::{
    checkpoint::checkpoint,
    connection::{connect, spawn},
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

pub(crate) struct Copier {
    thread: Option<(Sender<()>, JoinHandle<()>)>,
    busy: Arc<AtomicBool>,
}

impl Copier {
    pub(crate) fn start(location: &Location) -> Outcome<Self> {
        let connection = connect(location, false)?;
        let database = location.path.as_deref().and_then(kept::open);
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

/// Descriptors of database files. Closing one would drop all of this process's locks on the file,
/// SQLite's included, so each stays open for as long as its file has a name.
#[cfg(target_os = "linux")]
mod kept {
    use parking_lot::Mutex;
    use std::{fs::File, os::unix::fs::MetadataExt, path::Path, sync::Arc};

    static FILES: Mutex<Vec<Arc<File>>> = Mutex::new(Vec::new());

    pub(super) fn open(path: &Path) -> Option<Arc<File>> {
        let mut files = FILES.lock();
        files.retain(|file| !file.metadata().is_ok_and(|file| file.nlink() == 0));
        let wanted = path.metadata().ok()?;
        let is_wanted = |file: &&Arc<File>| {
            file.metadata().is_ok_and(|it| (it.dev(), it.ino()) == (wanted.dev(), wanted.ino()))
        };
        if let Some(file) = files.iter().find(is_wanted) {
            return Some(file.clone());
        }
        files.push(Arc::new(File::open(path).ok()?));
        files.last().cloned()
    }
}

/// Other systems may report a failed write to only one of the descriptors that sync.
#[cfg(not(target_os = "linux"))]
mod kept {
    pub(super) fn open(_: &std::path::Path) -> Option<std::fs::File> {
        None
    }
}
