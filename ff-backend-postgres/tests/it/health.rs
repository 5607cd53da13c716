//! Findings, and work under settings that are not the defaults.

use crate::support::*;
use ff_backend_postgres::PostgresBackend;
use ff_core::backend::*;
use ff_testbed::Postgres;
use futures_util::future::join_all;

pub(crate) async fn finding(backend: &PostgresBackend, check: &str) -> Finding {
    backend
        .info()
        .await
        .unwrap()
        .findings
        .into_iter()
        .find(|finding| finding.check == check)
        .unwrap()
}

#[tokio::test]
async fn an_old_snapshot_is_named_and_loses_nothing() {
    let server = Postgres::builder().setting("autovacuum", "off").start().unwrap();
    let backend = open(&server.url()).await;
    assert_eq!(finding(&backend, "old_transactions").await.severity, Severity::Ok);
    assert!(finding(&backend, "durability").await.message.contains("fsync is off"));
    assert!(finding(&backend, "bloat").await.mend.unwrap().contains("autovacuum = on"));

    let report = client(&with_parameter(&server.url(), "application_name=report")).await;
    report.batch_execute("BEGIN ISOLATION LEVEL REPEATABLE READ").await.unwrap();
    let pid: i32 = report.query_one("SELECT pg_backend_pid()", &[]).await.unwrap().get(0);
    let many =
        "DO $$ BEGIN FOR i IN 1..10000 LOOP PERFORM pg_current_xact_id(); COMMIT; END LOOP; END $$";
    server.sql(many).unwrap();
    apply(&backend, enqueue(&[1])).await;
    assert_eq!(takeable(&backend).await.unwrap(), [id(1)]);
    assert_eq!(feed(&backend, 0).await, ["[1]"]);

    let old = finding(&backend, "old_transactions").await;
    assert!(
        old.message.contains(&format!("pid {pid} (application \"report\") has been open for")),
        "{old:?}"
    );
    assert!(old.mend.unwrap().contains(&format!("pg_terminate_backend({pid})")));
    report.batch_execute("COMMIT").await.unwrap();
    assert_eq!(finding(&backend, "old_transactions").await.severity, Severity::Ok);
}

#[tokio::test]
async fn a_serializable_default_and_an_empty_search_path_change_nothing() {
    let database = Database::new().await;
    for setting in ["default_transaction_isolation = serializable", "search_path = ''"] {
        sql(&database.url, &format!("ALTER DATABASE {} SET {setting}", database.name)).await;
    }
    sql(&database.url, "CREATE PUBLICATION everything FOR ALL TABLES").await;
    let backend = &open(&database.url).await;
    join_all((1..=20).map(async |number| {
        let mut change = enqueue(&[number]);
        change.records = vec![record("shared", Guard::Any, value())];
        eventually(async || {
            (backend.commit(&change).await.unwrap() == Committed::Applied).then_some(())
        })
        .await;
        assert!(takeable(backend).await.unwrap().contains(&id(number)));
        backend.trim(u64::MAX).await.unwrap();
    }))
    .await;
    assert_eq!(backend.feed(0, 1).await.unwrap().newest, 20);
    backend.destroy().await.unwrap();
}

#[tokio::test]
async fn plans_made_on_empty_tables_read_only_the_rows_that_they_need() {
    let database = Database::new().await;
    let backend = open(&with_parameter(&database.url, "pool_size=1")).await;
    sql(&database.url, "VACUUM ANALYZE").await;
    let work = async |number| {
        let stamp = apply(&backend, enqueue(&[number])).await;
        load(&backend, number).await.unwrap();
        backend.heads(&[LINE]).await.unwrap();
        backend.history(&[HistoryRange { id: id(number), after: 0, limit: 9 }]).await.unwrap();
        let mut delete = change();
        let guard = Some(apply(&backend, put(&[number], Some(stamp), &[2, 5])).await);
        let action = ExecutionAction::Delete;
        delete.executions = vec![ExecutionWrite { id: id(number), guard, leaves: None, action }];
        apply(&backend, delete).await;
    };
    work(1).await;
    apply(&backend, put(&(100..5100).collect::<Vec<_>>(), None, &[5])).await;
    work(2).await;
    backend.close().await;

    // A session reports its statistics when it ends.
    let read = "SELECT sum(seq_tup_read + idx_tup_fetch) FROM pg_stat_user_tables \
        WHERE relname IN ('executions', 'history') HAVING sum(n_tup_del) = 4";
    let read: u32 = eventually(async || sql(&database.url, read).await).await.parse().unwrap();
    assert!(read < 100, "{read} rows were read");
}

#[tokio::test]
async fn a_missing_synchronous_standby_and_a_failing_archiver_are_named() {
    let server = Postgres::builder().setting("archive_mode", "on");
    let server = server.setting("archive_command", "false").start().unwrap();
    let backend = open(&server.url()).await;
    let becomes = async |check, severity| {
        eventually(async || {
            Some(finding(&backend, check).await).filter(|it| it.severity == severity)
        })
        .await
    };
    server.sql("SELECT pg_switch_wal()").unwrap();
    assert!(becomes("wal_size", Severity::Warning).await.mend.unwrap().contains("archive_command"));

    for (names, severity) in [("absent", Severity::Error), ("", Severity::Ok)] {
        server.sql(&format!("ALTER SYSTEM SET synchronous_standby_names = '{names}'")).unwrap();
        server.sql("SELECT pg_reload_conf()").unwrap();
        becomes("standby", severity).await;
    }
}

#[tokio::test]
async fn the_size_of_the_wal_shows_to_a_role_that_may_see_it() {
    let server = Postgres::start().unwrap();
    server.sql("CREATE ROLE app LOGIN; GRANT CREATE ON DATABASE postgres TO app").unwrap();
    let backend = open(&server.url().replace("postgres@", "app@")).await;
    assert!(finding(&backend, "wal_size").await.message.contains("pg_monitor"));
    server.sql("GRANT pg_monitor TO app").unwrap();
    assert!(finding(&backend, "wal_size").await.message.contains(" MB, and no replication slot"));
}

#[tokio::test]
async fn a_server_that_hides_its_statistics_still_does_the_work() {
    let server = Postgres::start().unwrap();
    server.sql("CREATE ROLE app LOGIN; GRANT CREATE ON DATABASE postgres TO app").unwrap();
    server.sql("REVOKE SELECT ON pg_stat_archiver FROM PUBLIC").unwrap();
    let backend = open(&server.url().replace("postgres@", "app@")).await;
    assert!(finding(&backend, "server").await.message.contains("pg_stat_archiver"));
    apply(&backend, enqueue(&[1])).await;
}

#[tokio::test]
async fn transaction_ids_that_near_their_end_are_named() {
    let server = Postgres::builder().setting("autovacuum_naptime", "1d").start().unwrap();
    let backend = open(&server.url()).await;
    let long_ago = "((txid_current() + 4294967296 - 1100000000) % 4294967296)::text::xid";
    let age =
        format!("UPDATE pg_database SET datfrozenxid = {long_ago} WHERE datname = 'template0'");
    server.sql(&age).unwrap();
    assert!(finding(&backend, "wraparound").await.message.contains("is 11000000"));
}

#[tokio::test]
async fn a_role_that_reads_backslashes_in_strings_as_escapes_does_all_the_work() {
    let database = Database::new().await;
    let setting = format!("ALTER DATABASE {} SET standard_conforming_strings = off", database.name);
    sql(&database.url, &setting).await;
    let backend = open(&database.url).await;
    let stamp = apply(&backend, enqueue(&[1, 2])).await;
    assert_eq!(takeable(&backend).await.unwrap(), [id(1), id(2)]);
    let mut delete = change();
    let action = ExecutionAction::Delete;
    delete.executions =
        vec![ExecutionWrite { id: id(1), guard: Some(stamp), leaves: None, action }];
    apply(&backend, delete).await;
    let position = Position::new([0; 12], id(2));
    assert_eq!(backend.heads(&[LINE]).await.unwrap(), [Place { line: LINE, position }]);
    assert_eq!(backend.count(&[LINE], 9).await.unwrap(), [1]);
    assert_eq!(feed(&backend, 0).await, ["[1, 2]"]);
    backend.info().await.unwrap();
    backend.destroy().await.unwrap();
}
