//! Data that a release stored opens whole in every later one.
//!
//! `tests/formats/N/STORE/` holds what format version N wrote. A released version's files never change.
//! With `FF_WRITE_SAMPLES=1`, the tests `a_new_sample...` write those of the current version.

mod dying;
mod fill;
mod finish;
mod shop;
mod sites;
mod views;

use crate::support::*;
use fenceflow::testing::ManualClock;
use fenceflow::{Builder, FlowId, Handle, SagaId, Timestamp, backend::FORMAT_VERSION};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sites::Site;
use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    sync::Arc,
};

/// The latest format that a release has written.
const RELEASED: u32 = 2;
const HOUR: Span = Span::from_hours(1);

macro_rules! on_each_site {
    ($($feature:literal $module:ident $site:ident),+) => {$(
        #[cfg(feature = $feature)]
        mod $module {
            use super::{sites::$module::$site, *};

            #[test]
            fn the_sample_of_each_released_version_opens_whole_and_runs_to_completion() {
                let site = $site::start();
                for version in 1..=RELEASED {
                    block_on(check(&site, version, &folder(version, $feature)));
                }
            }

            #[test]
            fn a_new_sample_opens_whole_and_runs_to_completion() {
                let (site, scratch) = ($site::start(), tempfile::tempdir().unwrap());
                let folder = match std::env::var_os("FF_WRITE_SAMPLES") {
                    Some(_) => folder(FORMAT_VERSION, $feature),
                    None => scratch.path().into(),
                };
                block_on(make(&site, &folder));
                block_on(check(&site, FORMAT_VERSION, &folder));
            }
        }
    )+};
}

on_each_site!("sqlite" sqlite Sqlite, "postgres" postgres Postgres, "valkey" valkey Valkey);

fn folder(version: u32, store: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/formats/{version}/{store}"))
}

/// What an application kept in its own tables.
#[derive(Serialize, Deserialize)]
struct Saved {
    now: Timestamp,
    work: Work,
    tickets: Tickets,
    large_flow: FlowId,
}

/// What stays good when the namespace moves to another store.
#[derive(Serialize, Deserialize)]
struct Work {
    keyed: ExecutionId,
    in_doubt: ExecutionId,
    parent: ExecutionId,
    waitpoint: WaitpointToken,
    flow: FlowId,
    saga: SagaId,
}

/// What only the store that gave it accepts.
#[derive(Serialize, Deserialize)]
struct Tickets {
    handle: Handle,
    stale_handle: Handle,
    grant: Grant,
    /// After the first item of each.
    feed: Cursor,
    history: Cursor,
    list: Cursor,
}

/// An engine on a clock that the test moves.
struct Desk {
    engine: Engine,
    clock: Arc<ManualClock>,
}

impl Desk {
    async fn open(site: &impl Site, now: Timestamp) -> Self {
        Self::open_with(fenceflow::connect(site.url()), now).await
    }

    async fn open_with(connect: fenceflow::Connect, now: Timestamp) -> Self {
        let clock = Arc::new(ManualClock::new(now));
        Self { engine: connect.engine(Self::settings(&clock)).await.unwrap(), clock }
    }

    fn settings(clock: &Arc<ManualClock>) -> Builder {
        Engine::builder().clock(clock.clone())
    }

    async fn claim(&self, lane: &str) -> Vec<Claim> {
        let claim = ClaimArgs::new("w").lane(lane).lease(DAY).capabilities(["gpu"]);
        self.engine.claim(claim).await.unwrap().claims
    }

    async fn take(&self, lane: &str) -> Claim {
        self.claim(lane).await.pop().unwrap_or_else(|| panic!("{lane} has nothing to claim"))
    }

    async fn complete(&self, handle: &Handle) {
        let done = self.engine.complete(CompleteArgs::new(handle).result("[1]")).await.unwrap();
        assert_eq!(done.state, State::Completed);
    }
}

async fn make(site: &impl Site, folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    let desk = Desk::open(site, "2030-01-01T00:00:00Z".parse().unwrap()).await;
    let work = fill::work(&desk).await.unwrap();
    let export = File::create(folder.join("export.ffx")).unwrap();
    desk.engine.export(export, |_, _| ()).await.unwrap();
    let tickets = fill::tickets(&desk, &work).await.unwrap();
    views::save(&desk.engine, &folder.join("views.jsonl")).await.unwrap();
    shop::make(site, folder, desk.engine.now()).await.unwrap();

    // Almost any call takes up what a dead process left, so this comes last.
    let large_flow = fill::chores_of_dead_processes(&desk, site).await.unwrap();
    site.save(folder).await;
    let saved = json!(Saved { now: desk.engine.now(), work, tickets, large_flow });
    fs::write(folder.join("saved.json"), format!("{saved:#}\n")).unwrap();
    desk.engine.close().await;
}

async fn check(site: &impl Site, version: u32, folder: &Path) {
    let read = |name| {
        let path = folder.join(name);
        fs::read(&path)
            .unwrap_or_else(|error| panic!("{}: {error}; see CONTRIBUTING.md", path.display()))
    };
    let Saved { now, work, tickets, large_flow } =
        serde_json::from_slice(&read("saved.json")).unwrap();

    site.clear().await;
    let desk = Desk::open(site, now).await;
    let new_schema = site.schema().await;
    desk.engine.import(&read("export.ffx")[..], |_, _| ()).await.unwrap();
    finish::work(&desk, &work).await.unwrap();
    desk.engine.close().await;

    site.clear().await;
    site.restore(folder).await;
    if version < FORMAT_VERSION {
        assert_refused(
            fenceflow::connect(site.url()).await,
            ErrorClass::MaintenanceRequired,
            "migrate",
        );
        assert_eq!(fenceflow::migrate(&site.url(), "default").await, Ok(version));
    }
    let same_schema = site.schema().await == new_schema;
    assert!(same_schema, "a new store's schema differs from the sample's; see CONTRIBUTING.md");
    let desk = Desk::open(site, now).await;
    views::assert_kept(&read("views.jsonl"), &views::read(&desk.engine).await.unwrap());
    finish::tickets(&desk, &work, tickets).await.unwrap();
    finish::work(&desk, &work).await.unwrap();
    finish::assert_chores_done(&desk, large_flow).await.unwrap();
    desk.engine.close().await;
    if version >= 2 {
        shop::check(site, folder, now).await.unwrap();
    }
}
