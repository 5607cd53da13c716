//! The cases. Each prints its figures as it goes, and fails with the promise that was broken.

mod backlogs;
mod cluster;
mod crowds;
mod dashboard;
mod disk;
mod failover;
mod faults;
mod feed;
mod flows;
mod limits;
mod partitions;
mod postgres;
mod races;
mod rig;
mod transaction;
mod turns;

use crate::store::{Servers, Sort};
use anyhow::Result;
use fenceflow::Worker;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Case {
    /// Two feed readers follow eight writers whose transactions stay open or roll back
    Feed,
    /// 20,000 leases expire at once
    Expiry,
    /// 100,000 dead letters are replayed in bulk
    Replay,
    /// A flow of 100,000 members is submitted, run and cancelled
    Flow,
    /// A chain of 10,000 members is run, and skipped
    Chain,
    /// Eight workers run 10,000 parents of one join
    FanIn,
    /// A limit holds while eight workers are killed and frozen
    Limit,
    /// 500,000 jobs wait on one key, and another key's job starts
    HotKey,
    /// 1,000 signals race with their timeouts
    Signals,
    /// Two producers enqueue 500 keys in opposite orders while workers finish them
    CrossedKeys,
    /// PostgreSQL, Valkey: 200 worker processes share 100,000 jobs
    Fleet,
    /// Eight worker processes serve new keys behind 100,000 jobs of eight keys with shares
    Turns,
    /// 256 readers catch up on 20,000 events, beside claims
    Readers,
    /// The dashboard's pages load over 3 million finished jobs while workers run
    Dashboard,
    /// PostgreSQL, Valkey: the address leads to a standby for 20 s, which is then promoted
    Standby,
    /// Valkey: one worker serves three shards while slots move and a replica is promoted
    Cluster,
    /// Valkey: a million jobs run on 48 partitions while slots move, a shard is added and replicas take over
    Partitions,
    /// Valkey: what a job costs three shards on 48 partitions and on one, and what an idle worker costs on 64
    Shards,
    /// PostgreSQL: a transaction that completes a job stays open for 5 s
    OpenTransaction,
    /// PostgreSQL: an old snapshot is held for two minutes under load
    OldSnapshot,
    /// PostgreSQL: 50,000 jobs fill a table that was analysed empty
    StaleStatistics,
    /// SQLite: eight workers create one file, and an application locks it for 3 s
    LockedFile,
    /// SQLite: 200,000 jobs run with the dashboard and feed readers open
    Wal,
    /// SQLite: the disk fills under load, again and again
    FullDisk,
    /// A million jobs run while clients, the server and the network fail 100 times
    Faults,
}

#[derive(clap::Args)]
pub(crate) struct Settings {
    /// Use small sizes, and judge no speed
    #[arg(long)]
    pub(crate) short: bool,
    /// How many jobs the cases `dashboard`, `wal`, `partitions`, `shards` and `faults` run
    #[arg(long, value_parser = clap::value_parser!(u64).range(1000..))]
    jobs: Option<u64>,
    /// How many faults the case `faults` causes
    #[arg(long, value_parser = clap::value_parser!(u64).range(..=10_000))]
    faults: Option<u64>,
    /// An `ff` program, whose `verify` then ends it
    #[arg(long, value_name = "PROGRAM")]
    ff: Option<std::path::PathBuf>,
    /// Mount the disk of `full-disk` here. The case passes this to itself, in a mount namespace.
    #[arg(long, hide = true)]
    mount: Option<std::path::PathBuf>,
}

impl Settings {
    fn size<T>(&self, short: T, full: T) -> T {
        if self.short { short } else { full }
    }
}

impl Case {
    pub(crate) fn runs_on(self, sort: Sort) -> bool {
        match self {
            Self::OpenTransaction | Self::OldSnapshot | Self::StaleStatistics => {
                sort == Sort::Postgres
            }
            Self::Cluster | Self::Partitions | Self::Shards => sort == Sort::Valkey,
            Self::Standby | Self::Fleet => sort != Sort::Sqlite,
            Self::LockedFile | Self::Wal | Self::FullDisk => sort == Sort::Sqlite,
            _ => true,
        }
    }

    pub(crate) async fn run(self, servers: &mut Servers, settings: &Settings) -> Result<()> {
        match self {
            Self::Feed => feed::run(servers, settings).await,
            Self::Expiry => backlogs::expiry(servers, settings).await,
            Self::Replay => backlogs::replay(servers, settings).await,
            Self::Flow => flows::large(servers, settings).await,
            Self::Chain => flows::chain(servers, settings).await,
            Self::FanIn => flows::fan_in(servers, settings).await,
            Self::Limit => limits::under_faults(servers, settings).await,
            Self::HotKey => limits::hot_key(servers, settings).await,
            Self::Signals => races::signals(servers, settings).await,
            Self::CrossedKeys => races::crossed_keys(servers, settings).await,
            Self::Fleet => crowds::fleet(servers, settings).await,
            Self::Turns => turns::run(servers, settings).await,
            Self::Readers => crowds::readers(servers, settings).await,
            Self::Dashboard => dashboard::over_many(servers, settings).await,
            Self::Standby => failover::run(servers, settings).await,
            Self::Cluster => cluster::run(settings).await,
            Self::Partitions => partitions::under_upheaval(settings).await,
            Self::Shards => partitions::costs(settings).await,
            Self::OpenTransaction => transaction::run(servers, settings).await,
            Self::LockedFile => races::locked_file(servers, settings).await,
            Self::Wal => dashboard::wal(servers, settings).await,
            Self::OldSnapshot => postgres::old_snapshot(servers, settings).await,
            Self::StaleStatistics => postgres::stale_statistics(servers, settings).await,
            Self::FullDisk => disk::run(servers, settings).await,
            Self::Faults => faults::run(servers, settings).await,
        }
    }
}

/// Runs a worker in this process for as long as `case` takes.
async fn beside<S: Send + Sync + 'static>(
    worker: Worker<S>,
    case: impl Future<Output = Result<()>>,
) -> Result<()> {
    let mut outcome = Ok(());
    worker.run_until(async { outcome = case.await }).await?;
    outcome
}
