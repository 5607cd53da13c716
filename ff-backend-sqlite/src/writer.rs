//! The one thread that writes.

use crate::{
    connection::{PATIENCE, Rollback, command, spawn},
    fault::{Fault, Outcome},
    sql::Direct,
    turn::Turns,
    url::Location,
    wake::Wakes,
    wal::Wal,
};
use ff_core::{
    EngineError, Result,
    backend::{Change, Wake},
};
use parking_lot::Mutex;
use rusqlite::{Connection, ffi};
use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    time::{Duration, Instant},
};
use tokio::sync::{oneshot, watch};

/// The writer's page cache, in KiB: room for a large commit, which otherwise spills pages twice.
const CACHE_KIB: i64 = 8 << 10;

/// How often to look whether an application's transaction has ended.
const LOOK_EVERY: Duration = Duration::from_millis(2);

type Job = Box<dyn FnOnce(&mut Desk) + Send>;

/// A handle on the thread, which ends when this is closed or dropped.
#[derive(Debug)]
pub(crate) struct Writer {
    jobs: Mutex<Option<mpsc::Sender<Job>>>,
    deferred: Arc<AtomicU64>,
    /// Its sender is dropped once the connection is closed.
    ended: watch::Receiver<()>,
}

/// What the thread works with.
pub(crate) struct Desk {
    // The checkpointer closes first, so that the writer is the last connection and removes the log.
    wal: Wal,
    pub(crate) connection: Connection,
    url: String,
    turns: Turns,
    wakes: Arc<Wakes>,
    /// The topics to wake once the application's transaction has ended.
    deferred: Arc<AtomicU64>,
    /// When the current job stops waiting for the lock.
    deadline: Instant,
    wrote: bool,
    discarded: Option<Change>,
}

impl Writer {
    pub(crate) fn start(
        connection: Connection,
        location: &Location,
        wakes: Arc<Wakes>,
    ) -> Outcome<Self> {
        let file = location.path.as_deref();
        connection.pragma_update(None, "cache_size", -CACHE_KIB)?;
        let deferred = Arc::new(AtomicU64::new(0));
        let desk = Desk {
            wal: Wal::new(&connection, location)?,
            connection,
            url: location.url.clone(),
            turns: Turns::new(file),
            wakes,
            deferred: deferred.clone(),
            deadline: Instant::now(),
            wrote: false,
            discarded: None,
        };
        let (jobs, queue) = mpsc::channel();
        let (running, ended) = watch::channel(());
        spawn("ff-sqlite-write", move || {
            desk.serve(&queue);
            drop(running);
        })?;
        Ok(Self { jobs: Mutex::new(Some(jobs)), deferred, ended })
    }

    /// Runs `work` on the thread: all of it, or none if the future is dropped before it starts.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Desk) -> Outcome<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        // The time in the queue counts, so that calls behind a held lock give up together.
        let deadline = Instant::now() + PATIENCE;
        self.send(Box::new(move |desk| {
            if !reply.is_closed() {
                desk.deadline = deadline;
                let _ = reply.send(work(desk).map_err(|fault| fault.explain(&desk.url)));
            }
        }))?;
        answer.await.map_err(|_| stopped().in_doubt())?
    }

    /// Sends a hint as soon as the write lock is free, which the caller's transaction now holds.
    pub(crate) fn wake_when_unlocked(&self, wake: Wake) {
        if wake != Wake::NONE && self.deferred.fetch_or(wake.0, Ordering::AcqRel) == 0 {
            let _ = self.send(Box::new(|_| {}));
        }
    }

    fn send(&self, job: Job) -> Result<()> {
        self.jobs.lock().as_ref().ok_or_else(EngineError::closed)?.send(job).map_err(|_| stopped())
    }

    /// Finishes the jobs that wait, and closes the connection.
    pub(crate) async fn close(&self) {
        self.jobs.lock().take();
        let _ = self.ended.clone().changed().await;
    }
}

fn stopped() -> EngineError {
    EngineError::unavailable("the SQLite writer thread has stopped; connect again")
}

impl Desk {
    fn serve(mut self, queue: &mpsc::Receiver<Job>) {
        loop {
            let next = match self.send_deferred() {
                true => queue.recv().map_err(RecvTimeoutError::from),
                false => queue.recv_timeout(LOOK_EVERY),
            };
            match next {
                Ok(job) => job(&mut self),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            self.discarded = None;
            if std::mem::take(&mut self.wrote)
                && let Err(fault) = self.wal.tend(&self.connection, &self.turns)
            {
                tracing::debug!(?fault, "the SQLite log could not be restarted");
            }
        }
        self.wakes.send(Wake(self.deferred.swap(0, Ordering::AcqRel)));
    }

    /// Frees a change after the reply, when the caller is already on its way.
    pub(crate) fn discard(&mut self, change: Change) {
        self.discarded = Some(change);
    }

    /// Says whether no hint is left waiting.
    fn send_deferred(&mut self) -> bool {
        self.deadline = Instant::now();
        if self.deferred.load(Ordering::Acquire) == 0 {
            return true;
        }
        let _end = Rollback(&self.connection);
        !self.begin().is_err_and(|fault| fault.is_busy())
    }

    fn begin(&self) -> Outcome<()> {
        let begin = || command(&self.connection, "BEGIN IMMEDIATE");
        self.turns.wait(&self.connection, self.deadline, begin)?;
        self.wakes.send(Wake(self.deferred.swap(0, Ordering::AcqRel)));
        Ok(())
    }

    /// Runs `work` under the write lock, and commits if `keep` approves of its answer.
    pub(crate) fn transact<T>(
        &mut self,
        work: impl AsyncFnOnce(&mut Direct<'_>) -> Outcome<T>,
        keep: impl FnOnce(&T) -> bool,
    ) -> Outcome<T> {
        let _end = Rollback(&self.connection);
        self.begin()?;
        let answer = Direct::run(&self.connection, work)?;
        if keep(&answer) {
            self.wrote = true;
            // After a failed sync the log may hold the whole commit, which recovery would then apply.
            command(&self.connection, "COMMIT").map_err(|fault| match fault.primary() {
                ffi::SQLITE_IOERR => Fault::from(fault.explain(&self.url).in_doubt()),
                _ => fault,
            })?;
        }
        Ok(answer)
    }
}
