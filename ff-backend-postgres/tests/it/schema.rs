//! Creating the schema, and refusing one that is not ours to write.

use crate::support::*;
use ff_backend_postgres::{PostgresBackend, migrate};
use ff_core::{ErrorClass::*, backend::*};
use futures_util::future::join_all;
use std::collections::BTreeSet;

#[tokio::test]
async fn eight_openers_create_one_store_and_an_inspector_creates_nothing() {
    let database = Database::new().await;
    let inspector = PostgresBackend::open(&database.url, &OpenOptions::existing("test")).await;
    assert_error(inspector, NotFound, &database.name);
    assert_eq!(sql(&database.url, "SELECT to_regnamespace('fenceflow')").await, None);

    let opener = async |_| open(&database.url).await.info().await.unwrap().id;
    let ids = join_all((0..8).map(opener)).await;
    assert_eq!(ids, [ids[0]; 8]);
    assert_eq!(migrate(&database.url).await, Ok(FORMAT_VERSION));
}

#[tokio::test]
async fn a_newer_store_is_refused_untouched_by_open_migrate_and_a_running_backend() {
    let database = Database::new().await;
    let (url, running) = (&database.url, open(&database.url).await);
    sql(url, "UPDATE fenceflow.format SET version = version + 1").await;
    let newer = Some(StoreInfo::wrong_format(FORMAT_VERSION + 1));
    assert_eq!(PostgresBackend::open(url, &OpenOptions::create("other")).await.err(), newer);
    assert_eq!(migrate(url).await.err(), newer);
    assert_eq!(running.commit(&enqueue(&[1])).await.err(), newer);
    assert_eq!(running.destroy().await.err(), newer);
    assert_eq!(running.trim(1).await.err(), newer);
    // A newer format need not keep our functions.
    sql(url, "DROP FUNCTION fenceflow.commit").await;
    assert_eq!(running.commit(&enqueue(&[1])).await.err(), newer);

    let content = "SELECT concat_ws(' ', version, (SELECT string_agg(name, ',') FROM fenceflow.namespaces), \
        (SELECT count(*) FROM fenceflow.executions), (SELECT count(*) FROM fenceflow.commits)) \
        FROM fenceflow.format";
    assert_eq!(sql(url, content).await.unwrap(), format!("{} test 0 0", FORMAT_VERSION + 1));
}

#[tokio::test]
async fn a_backend_that_outlives_its_schema_touches_nothing_of_the_next() {
    let database = Database::new().await;
    let old = open(&database.url).await;
    sql(&database.url, "DROP SCHEMA fenceflow CASCADE").await;
    assert_error(old.commit(&enqueue(&[1])).await, MaintenanceRequired, "deleted");
    apply(&open(&database.url).await, enqueue(&[2])).await;
    assert_error(old.commit(&enqueue(&[1])).await, MaintenanceRequired, "deleted");
    assert_eq!(load(&old, 2).await, None);
}

#[tokio::test]
async fn roles_need_only_the_documented_rights() {
    let server = ff_testbed::Postgres::start().unwrap();
    let url = |role| format!("postgres://{role}@{}/postgres", server.address());
    server.sql("CREATE ROLE owner LOGIN; CREATE ROLE app LOGIN").unwrap();
    server
        .sql("ALTER DEFAULT PRIVILEGES FOR ROLE owner REVOKE ALL ON FUNCTIONS FROM PUBLIC")
        .unwrap();
    assert_error(try_open(&url("owner")).await, MaintenanceRequired, "permission denied");
    server.sql("CREATE SCHEMA fenceflow AUTHORIZATION owner").unwrap();
    assert_eq!(migrate(&url("owner")).await, Ok(0));
    assert_error(try_open(&url("app")).await, MaintenanceRequired, "permission denied");
    server.sql(documented_grants()).unwrap();

    let backend = open(&url("app")).await;
    let stamp = apply(&backend, enqueue(&[1])).await;
    assert_eq!(takeable(&backend).await.unwrap(), [id(1)]);
    apply(&backend, put(&[1], Some(stamp), &[2, 4])).await;
    assert_eq!(feed(&backend, 0).await, ["[1]"]);
    backend.info().await.unwrap();

    let other = "CREATE ROLE other LOGIN; GRANT USAGE ON SCHEMA fenceflow TO other";
    server.sql(other).unwrap();
    let mut client = client(&url("other")).await;
    let mut transaction = client.transaction().await.unwrap();
    assert_error(transaction.load(&backend, &loading(1)).await, MaintenanceRequired, "EXECUTE");
    transaction.batch_execute("SELECT 'still usable'").await.unwrap();

    backend.destroy().await.unwrap();
    let tables = [
        "namespaces",
        "executions",
        "history",
        "floors",
        "holds",
        "commits",
        "feed_entries",
        "feed_bounds",
    ];
    for table in tables {
        assert_eq!(
            server.sql(&format!("SELECT count(*) FROM fenceflow.{table}")).unwrap(),
            "0",
            "{table}"
        );
    }
}

/// A line of `signatures.txt` never changes, and goes only when no neighbouring release calls it.
#[tokio::test]
async fn a_new_store_has_every_function_that_a_neighbouring_release_calls() {
    let database = Database::new().await;
    migrate(&database.url).await.unwrap();
    let signatures = "SELECT string_agg(format('%s(%s) %s', proname, pg_get_function_arguments(oid), \
        pg_get_function_result(oid)), chr(10) ORDER BY proname) \
        FROM pg_proc WHERE pronamespace = 'fenceflow'::regnamespace";
    let signatures = sql(&database.url, signatures).await.unwrap();
    let found: BTreeSet<_> = signatures.lines().collect();
    let promised: BTreeSet<_> = include_str!("../../functions/signatures.txt").lines().collect();
    let (lost, added) = (&promised - &found, &found - &promised);
    assert!(lost.is_empty(), "running workers still call {lost:#?}");
    assert!(added.is_empty(), "add these to functions/signatures.txt: {added:#?}");
}
