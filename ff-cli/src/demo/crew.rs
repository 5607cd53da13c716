//! The demo's workers, each an ordinary `ff work` process.

use crate::{
    failure::{Doing, Failure, Result},
    janitor::{Janitor, Leftover, Watched},
    own_program,
};
use fenceflow::Namespace;
use parking_lot::Mutex;
use std::{path::Path, process::Stdio, time::Duration};
use tokio::process::{Child, Command};

pub(super) const LEASE: &str = "2s";

pub(super) struct Crew<'a> {
    janitor: &'a Janitor,
    url: &'a str,
    namespace: &'a Namespace,
    folder: &'a Path,
    workers: Mutex<Vec<Worker>>,
}

struct Worker {
    name: &'static str,
    group: Option<Watched>,
    child: Child,
}

impl Worker {
    async fn kill(mut self) {
        drop(self.group);
        let _ = self.child.wait().await;
    }
}

impl<'a> Crew<'a> {
    pub(super) fn new(
        janitor: &'a Janitor,
        url: &'a str,
        namespace: &'a Namespace,
        folder: &'a Path,
    ) -> Self {
        Self { janitor, url, namespace, folder, workers: Mutex::default() }
    }

    /// Starts a worker, and gives its process id.
    pub(super) fn hire(&self, name: &'static str) -> Result<u32> {
        let ff = own_program::path()?;
        let log = std::fs::File::create(self.folder.join(name)).doing("make a worker's log")?;
        let child = Command::new(&ff)
            .args(["work", "--worker", name, "--lease", LEASE, "--concurrency", "2", "--"])
            .arg(&ff)
            .args(["internal", "demo-job"])
            .arg(self.folder)
            .envs([("FF_URL", self.url), ("FF_NAMESPACE", self.namespace.as_str())])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(log)
            .process_group(0)
            .spawn()
            .doing("start a worker")?;
        let id = child.id();
        let group = id.map(|id| self.janitor.watch(Leftover::ProcessGroup(id)));
        let group = group.transpose().doing("start a worker")?;
        self.workers.lock().push(Worker { name, group, child });
        Ok(id.unwrap_or_default())
    }

    /// Sends SIGKILL, and waits until the worker is dead.
    pub(super) async fn kill(&self, name: &str) {
        let worker = self.workers.lock().extract_if(.., |worker| worker.name == name).next();
        if let Some(worker) = worker {
            worker.kill().await;
        }
    }

    /// Resolves when a worker exits by itself, with its last words.
    pub(super) async fn lost(&self) -> Failure {
        loop {
            let exited = |worker: &mut Worker| Some((worker.name, worker.child.try_wait().ok()??));
            if let Some((name, status)) = self.workers.lock().iter_mut().find_map(exited) {
                let log = std::fs::read_to_string(self.folder.join(name)).unwrap_or_default();
                let last = log.lines().last().unwrap_or_default();
                return Failure::new("io", format!("worker {name} ended with {status}: {last}"));
            }
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
    }

    /// Their namespace is about to go, so they have nothing to save.
    pub(super) async fn dismiss(self) {
        for worker in self.workers.into_inner() {
            worker.kill().await;
        }
    }
}
