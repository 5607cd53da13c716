//! Programs of other releases, which differ from this one in their migrations or their functions.

use super::{
    open::open,
    upgrade::{MIGRATIONS, Schema},
};
use crate::{
    backend::PostgresBackend,
    connection::Connection,
    functions::{FUNCTIONS, Functions},
    settings::Settings,
};
use ff_core::{
    Result,
    backend::{Backend, Change, CommitId, Committed, FORMAT_VERSION, OpenOptions, StoreInfo},
};
use ff_testbed::Postgres;
use futures_util::future::join_all;
use std::cell::Cell;

async fn connect(url: &str) -> Connection {
    Connection::open(&Settings::from_url(url).unwrap(), None).await.unwrap()
}

#[tokio::test]
async fn only_migrate_upgrades_and_it_does_all_or_nothing() {
    let server = Postgres::start().unwrap();
    let (url, options) = (&server.url(), &OpenOptions::create("kept"));
    let connection = &connect(url).await;
    let id = open(&Schema::new(connection, url), options).await.unwrap().id;

    let next = "ALTER TABLE fenceflow.executions ADD note text;";
    let broken = &[&MIGRATIONS[..], &[next, "SELECT 1 / 0;"]].concat();
    let failed =
        Schema { migrations: broken, ..Schema::new(&connect(url).await, url) }.migrate().await;
    assert!(failed.unwrap_err().to_string().contains("division by zero"));

    let newer = Schema { migrations: &broken[..broken.len() - 1], ..Schema::new(connection, url) };
    assert_eq!(open(&newer, options).await.err(), Some(StoreInfo::wrong_format(FORMAT_VERSION)));
    assert!(server.sql("SELECT note FROM fenceflow.executions").is_err());
    assert_eq!(newer.migrate().await, Ok(FORMAT_VERSION));
    assert_eq!(newer.migrate().await, Ok(FORMAT_VERSION + 1));
    assert_eq!(server.sql("SELECT count(note) FROM fenceflow.executions").unwrap(), "0");
    assert_eq!(open(&newer, options).await.unwrap().id, id);
    assert_eq!(super::migrate(url).await, Err(StoreInfo::wrong_format(FORMAT_VERSION + 1)));
}

/// A later revision, whose `commit` marks each feed entry through a function that it adds.
fn marking(mark: u32) -> String {
    let write = "stage := 'write';";
    format!(
        "CREATE OR REPLACE FUNCTION fenceflow.mark_{mark}(entry bytea) RETURNS bytea
         LANGUAGE plpgsql AS $$ BEGIN RETURN entry || '{mark}'::bytea; END $$;{}",
        FUNCTIONS.source.replace(write, &format!("{write} entry := fenceflow.mark_{mark}(entry);"))
    )
}

/// Opens the store as a program whose functions are `ahead` revisions later than ours.
async fn open_ahead(url: &str, ahead: u32, options: &OpenOptions) -> Result<()> {
    let functions = Functions { revision: FUNCTIONS.revision + ahead, source: &marking(ahead) };
    open(&Schema { functions, ..Schema::new(&connect(url).await, url) }, options).await.map(drop)
}

async fn append(backend: &PostgresBackend) {
    let mut change = Change::new(CommitId(rand::random()));
    change.feed = Some("by ".into());
    assert_eq!(backend.commit(&change).await, Ok(Committed::Applied));
}

/// A server where functions are not everyone's to call, with a store that `owner` owns.
async fn guarded_store() -> (Postgres, [String; 2]) {
    let server = Postgres::start().unwrap();
    let urls = ["owner", "app"].map(|role| server.url().replace("postgres@", &format!("{role}@")));
    let roles = "CREATE ROLE owner LOGIN; CREATE ROLE app LOGIN;
        CREATE SCHEMA fenceflow AUTHORIZATION owner;
        ALTER DEFAULT PRIVILEGES FOR ROLE owner, postgres REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC";
    server.sql(roles).unwrap();
    super::migrate(&urls[0]).await.unwrap();
    let grants = "GRANT USAGE ON SCHEMA fenceflow TO app;
        GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA fenceflow TO app;
        GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA fenceflow TO app";
    server.sql(grants).unwrap();
    (server, urls)
}

#[tokio::test]
async fn later_revisions_replace_the_functions_under_running_calls_and_are_never_undone() {
    let (server, [owner, app]) = guarded_store().await;
    let options = &OpenOptions::create("test");
    let running = &PostgresBackend::open(&app, options).await.unwrap();
    let open_transaction = connect(&app).await;
    let commits_lock = "BEGIN; SELECT pg_advisory_xact_lock_shared(1717960704, 0)";
    open_transaction.client.batch_execute(commits_lock).await.unwrap();

    let (commits, done) = (Cell::new(0), Cell::new(false));
    let work = join_all((0..4).map(async |_| {
        while !done.get() {
            append(running).await;
            commits.set(commits.get() + 1);
        }
    }));
    let releases = async {
        append(running).await;
        // What a superuser adds stays the owner's to replace.
        open_ahead(&server.url(), 1, options).await.unwrap();
        append(running).await;
        for opened in join_all([2, 1, 2, 2].map(|ahead| open_ahead(&owner, ahead, options))).await {
            opened.unwrap();
        }
        done.set(true);
    };
    tokio::join!(work, releases);
    assert_eq!(super::migrate(&owner).await, Ok(FORMAT_VERSION));
    append(&PostgresBackend::open(&owner, options).await.unwrap()).await;

    let entries = running.feed(0, usize::MAX).await.unwrap().entries;
    assert_eq!(entries.len(), commits.get() + 3);
    assert_eq!(entries[0].body, "by ");
    assert!(entries.iter().any(|entry| entry.body == "by 1"));
    assert_eq!(entries[entries.len() - 1].body, "by 2");
    let state = "SELECT fenceflow.revision(), string_agg(DISTINCT proowner::regrole::text, ',')
        FROM pg_proc WHERE pronamespace = 'fenceflow'::regnamespace";
    assert_eq!(server.sql(state).unwrap(), format!("{}|owner", FUNCTIONS.revision + 2));
}

#[tokio::test]
async fn a_program_that_may_not_replace_older_functions_names_who_may() {
    let (server, [owner, app]) = guarded_store().await;
    let (create, existing) = (OpenOptions::create("test"), OpenOptions::existing("test"));
    let running = PostgresBackend::open(&app, &create).await.unwrap();
    for (url, options) in [(&app, &create), (&owner, &existing)] {
        let refusal = open_ahead(url, 1, options).await.unwrap_err().to_string();
        assert!(refusal.contains("run `ff migrate` as the role that owns"), "{refusal}");
    }
    assert_eq!(server.sql("SELECT fenceflow.revision()").unwrap(), FUNCTIONS.revision.to_string());

    // As after a failover to a standby that had not yet received this revision.
    server.sql("DROP FUNCTION fenceflow.revision, fenceflow.lengths").unwrap();
    let refusal = running.count(&[], 1).await.unwrap_err().to_string();
    assert!(refusal.contains("have revision 0"), "{refusal}");
    assert_eq!(super::migrate(&owner).await, Ok(FORMAT_VERSION));
    assert_eq!(running.count(&["ready".into()], 1).await, Ok(vec![0]));
}
