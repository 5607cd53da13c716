//! The cases. Each prints its figures as it goes, and fails with the promise that was broken.

mod backlogs;
mod disk;
mod faults;
mod feed;
mod flows;
mod limits;
mod postgres;
mod rig;

use crate::store::{Servers, Sort};
use anyhow::Result;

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
    /// PostgreSQL: an old snapshot is held for two minutes under load
    OldSnapshot,
    /// PostgreSQL: 50,000 jobs fill a table that was analysed empty
    StaleStatistics,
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
    /// How many jobs the case `faults` runs
    #[arg(long, value_parser = clap::value_parser!(u64).range(1000..))]
    jobs: Option<u64>,
    /// How many faults it causes
    #[arg(long, value_parser = clap::value_parser!(u64).range(..=10_000))]
    faults: Option<u64>,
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
            Self::OldSnapshot | Self::StaleStatistics => sort == Sort::Postgres,
            Self::FullDisk => sort == Sort::Sqlite,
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
            Self::OldSnapshot => postgres::old_snapshot(servers, settings).await,
            Self::StaleStatistics => postgres::stale_statistics(servers, settings).await,
            Self::FullDisk => disk::run(servers, settings).await,
            Self::Faults => faults::run(servers, settings).await,
        }
    }
}
