//! Wake-up hints, which pass between processes through a side file.
//!
//! The file has a cell for each topic. A sender fills cells with a random number, and a watcher looks
//! for cells that changed, so neither needs a lock.

use crate::{connection::spawn, side_file::SideFile};
use ff_core::{
    EngineError, Result,
    backend::{Wake, WakeStream},
};
use futures_util::{StreamExt, stream};
use parking_lot::Mutex;
use std::{
    path::Path,
    sync::{Arc, Weak},
    time::Duration,
};
use tokio::sync::broadcast::{self, error::RecvError};

pub(crate) const SUFFIX: &str = "-ff-wake";

type Cells = [[u8; 8]; 64];

/// Namespaces share this many blocks of cells, and at worst wake each other.
const BLOCKS: u64 = 64;

/// Hints that follow each other within this time are merged.
const MERGE: Duration = Duration::from_millis(1);

/// How often to look where the system cannot tell of a write.
const POLL: Duration = Duration::from_millis(10);

#[derive(Debug)]
pub(crate) struct Wakes {
    file: SideFile,
    offset: u64,
    /// `None` once closed.
    watchers: Mutex<Option<Watchers>>,
}

#[derive(Debug)]
struct Watchers {
    sender: broadcast::Sender<Wake>,
    /// Set while a thread follows the file.
    following: Option<bell::Stop>,
}

impl Wakes {
    pub(crate) fn new(database: Option<&Path>, namespace: i64) -> Self {
        Self {
            file: SideFile::new(database, SUFFIX),
            offset: namespace.unsigned_abs() % BLOCKS * size_of::<Cells>() as u64,
            watchers: Mutex::new(Some(Watchers {
                sender: broadcast::channel(64).0,
                following: None,
            })),
        }
    }

    pub(crate) fn send(&self, wake: Wake) {
        if wake == Wake::NONE {
            return;
        }
        let cells: Cells = [rand::random(); 64];
        let (mut topics, mut written) = (wake.0, true);
        while topics != 0 {
            let first = topics.trailing_zeros();
            let count = (topics >> first).trailing_ones();
            let run = cells[..count as usize].as_flattened();
            written &= self.file.write(self.offset + 8 * u64::from(first), run);
            topics &= u64::MAX.unbounded_shl(first + count);
        }
        if !written {
            self.deliver(wake);
        }
    }

    pub(crate) fn watch(self: &Arc<Self>) -> Result<WakeStream> {
        let mut watchers = self.watchers.lock();
        let watchers = watchers.as_mut().ok_or_else(EngineError::closed)?;
        let receiver = watchers.sender.subscribe();
        if watchers.following.is_none()
            && let Some(path) = self.file.file().and(self.file.path())
        {
            let (bell, stop) = bell::hang(&path);
            let (wakes, seen) = (Arc::downgrade(self), self.cells());
            spawn("ff-sqlite-wake", move || follow(&wakes, &bell, seen))?;
            watchers.following = Some(stop);
        }
        let hints = stream::unfold(receiver, |mut receiver| async {
            match receiver.recv().await {
                Ok(wake) => Some((wake, receiver)),
                Err(RecvError::Lagged(_)) => Some((Wake::ALL, receiver.resubscribe())),
                Err(RecvError::Closed) => None,
            }
        });
        Ok(hints.fuse().boxed())
    }

    /// Ends the streams and the thread.
    pub(crate) fn close(&self) {
        self.watchers.lock().take();
    }

    fn cells(&self) -> Cells {
        let mut cells = [[0; 8]; 64];
        self.file.read(self.offset, cells.as_flattened_mut());
        cells
    }

    /// Tells this process's streams, and says whether the backend is still open.
    fn deliver(&self, wake: Wake) -> bool {
        let watchers = self.watchers.lock();
        if let Some(watchers) = watchers.as_ref().filter(|_| wake != Wake::NONE) {
            // It fails only when nobody watches.
            let _ = watchers.sender.send(wake);
        }
        watchers.is_some()
    }
}

fn follow(wakes: &Weak<Wakes>, bell: &bell::Bell, mut seen: Cells) {
    loop {
        if !bell.wait() {
            std::thread::sleep(POLL);
        }
        let Some(wakes) = wakes.upgrade() else { return };
        let cells = wakes.cells();
        let changed = (0..64).filter(|&topic| cells[topic] != seen[topic]);
        let wake = Wake(changed.fold(0, |topics, topic| topics | 1 << topic));
        if !wakes.deliver(wake) {
            return;
        }
        seen = cells;
        drop(wakes);
        std::thread::sleep(MERGE);
    }
}

/// Waiting for a write to a file, at no cost meanwhile.
#[cfg(target_os = "linux")]
mod bell {
    use rustix::fs::inotify;
    use std::{os::fd::OwnedFd, path::Path, sync::Arc};

    pub(super) struct Bell(Option<Arc<OwnedFd>>);

    /// Rings the bell a last time when it is dropped: removing a watch is an event.
    #[derive(Debug)]
    pub(super) struct Stop(Option<(Arc<OwnedFd>, i32)>);

    pub(super) fn hang(path: &Path) -> (Bell, Stop) {
        let watch = inotify::init(inotify::CreateFlags::CLOEXEC).and_then(|queue| {
            let watch = inotify::add_watch(&queue, path, inotify::WatchFlags::MODIFY)?;
            Ok((Arc::new(queue), watch))
        });
        let watch = watch.inspect_err(|error| tracing::debug!(%error, "no inotify; polling")).ok();
        (Bell(watch.as_ref().map(|(queue, _)| queue.clone())), Stop(watch))
    }

    impl Bell {
        /// Says whether it could wait.
        pub(super) fn wait(&self) -> bool {
            self.0.as_ref().is_some_and(|queue| rustix::io::read(queue, &mut [0; 1024]).is_ok())
        }
    }

    impl Drop for Stop {
        fn drop(&mut self) {
            if let Some((queue, watch)) = &self.0 {
                let _ = inotify::remove_watch(queue, *watch);
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod bell {
    pub(super) struct Bell;

    #[derive(Debug)]
    pub(super) struct Stop;

    pub(super) fn hang(_: &std::path::Path) -> (Bell, Stop) {
        (Bell, Stop)
    }

    impl Bell {
        pub(super) fn wait(&self) -> bool {
            false
        }
    }
}
