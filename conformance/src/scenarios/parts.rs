//! What lets a scenario about one count, or one backend, run on a namespace with partitions too.

use super::kit::*;
use crate::releases::Releases;
use ff_core::backend::{CommitId, OpenOptions};
use ff_engine::{Builder, Engine};
use ff_rules::partitions::home_of;

impl World {
    /// The total of which each partition's part is `each`.
    pub(super) fn in_all<T: From<u32>>(&self, each: u32) -> T {
        (each * self.engine.partitions()).into()
    }

    /// Sets a limit whose figures hold for the jobs that are [together](Self::together).
    pub(super) async fn limit(&self, mut args: LimitArgs) -> ChangeOutcome {
        if matches!(args.target, LimitTarget::Lane(_)) {
            args.concurrency = args.concurrency.map(|each| self.in_all(each));
            args.rate = args.rate.map(|each| Rate::new(self.in_all(each.starts), each.per));
        }
        self.set_limit(args).await
    }

    /// The same from a process that dies before its chores, unless the limit takes a commit in each of several partitions.
    pub(super) async fn limit_and_die(&self, args: LimitArgs) {
        let is_one_commit =
            self.engine.partitions() == 1 || matches!(args.target, LimitTarget::Key(_));
        if is_one_commit { self.dying().await } else { self.second().await }.limit(args).await;
    }

    /// A job under no key's limit, which lies in the partition of the limit key `k`.
    pub(super) fn together(&self) -> Options {
        if self.engine.partitions() > 1 { job().limit_key("{k}:free") } else { job() }
    }

    /// A job that lies in the first partition.
    pub(super) fn in_the_first(&self) -> Options {
        let count = self.engine.partitions() as usize;
        let name = (0..).map(|n| format!("first-{n}")).find(|name| home_of(name, count) == 0);
        name.filter(|_| count > 1).map_or(job(), |name| job().limit_key(name))
    }

    /// Opens the namespace with other settings, on new connections.
    pub(super) async fn open_with(&self, builder: Builder) -> Result<Engine> {
        let store = self.store.clone();
        let open = move |options| {
            let store = store.clone();
            async move { store.open(&options).await }
        };
        builder.open_in(OpenOptions::existing(self.store.namespace()), open).await
    }

    pub(super) async fn set_sealed(&self, sealed: bool) {
        for part in self.store.parts().await {
            part.seal(sealed).await.expect("the store answers");
        }
    }

    /// Does the next release's chores, after which nothing that it stored may be missing.
    pub(super) async fn assert_nothing_lost(&self, releases: &Releases) {
        for part in self.store.parts().await {
            releases.do_chores(&*part.backend(), CommitId([0xee; 16])).await.unwrap();
        }
        assert_eq!(releases.losses(), [""; 0]);
    }
}
