//! What only PostgreSQL has: transactions side by side, notifications and roles.

use super::*;
use fenceflow::{
    PostgresBackend,
    backend::{Backend, OpenOptions, Wake},
    tokio_postgres,
};
use futures_util::StreamExt;

async fn backend(store: &Store) -> PostgresBackend {
    let options = OpenOptions::existing(store.engine.namespace());
    PostgresBackend::open(&store.url, &options).await.unwrap()
}

#[test]
fn an_entry_that_commits_after_a_later_one_is_not_missed_and_holds_nobody_up() {
    on(&ff_testbed::postgres_url(), async |store, slow| {
        let (engine, quick) = (&store.engine, Client::of(store).await);
        let worker = start(engine.worker(()).handle(double));
        slow.run("BEGIN; SET LOCAL fenceflow.notify = off").await;
        slow.enqueue("Double", "1", "{}").await;
        let later = quick.enqueue("Double", "2", "{}").await;
        assert_eq!(engine.result(later).await, Ok(4));
        slow.run("COMMIT").await;
        while all(engine).await.iter().filter(|it| it.state == State::Completed).count() < 2 {
            tokio::time::sleep(MOMENT.into()).await;
        }
        worker.stop().await;
    });
}

#[test]
fn a_commit_sends_the_hint_that_the_tick_listens_for() {
    on(&ff_testbed::postgres_url(), async |store, db| {
        let backend = backend(store).await;
        let mut hints = backend.watch().await.unwrap();
        db.enqueue("Task", "null", "{}").await;
        assert_eq!(hints.next().await, Some(Wake(1 << 4)));
        let admitted = async {
            while db.waiting().await > 0 {
                tokio::time::sleep(MOMENT.into()).await;
            }
        };
        store.engine.keep_ticking(admitted).await;
    });
}

#[test]
fn a_seal_waits_for_an_open_enqueue_and_an_old_snapshot_cannot_pass_it() {
    on(&ff_testbed::postgres_url(), async |store, db| {
        let (backend, old) = (backend(store).await, Client::of(store).await);
        old.run("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1").await;
        db.run("BEGIN").await;
        db.enqueue("Task", "null", "{}").await;
        let commit = async {
            let waits = "SELECT 1 FROM pg_locks, fenceflow.namespaces
                WHERE NOT granted AND classid = 1717960705 AND objid = number::oid AND name = $NS";
            while db.run(waits).await.is_empty() {
                tokio::time::sleep(MOMENT.into()).await;
            }
            db.run("COMMIT").await;
        };
        tokio::join!(backend.seal(true), commit).0.unwrap();
        assert!(old.try_enqueue("Task", "null", "{}").await.unwrap_err().starts_with("40001"));
        old.run("ROLLBACK").await;
        assert!(db.try_enqueue("Task", "null", "{}").await.unwrap_err().starts_with("55000"));
        assert_eq!(db.waiting().await, 1);
    });
}

#[test]
fn the_function_knows_the_name_of_each_option_and_no_other() {
    on(&ff_testbed::postgres_url(), async |_, db| {
        let names = |error: &str, after: &str| {
            let words =
                error.split_once(after).unwrap().1.split(" at line").next().unwrap().split(", ");
            std::collections::BTreeSet::from_iter(words.map(|it| it.trim_matches('`').to_owned()))
        };
        let slip = r#"{"lane": "a", "priorty": 1}"#;
        let in_sql = db.try_enqueue("Task", "null", slip).await.unwrap_err();
        assert!(in_sql.starts_with("22023 \"priorty\" is not an option"), "{in_sql}");
        let in_rust = serde_json::from_str::<Options>(slip).unwrap_err().to_string();
        assert_eq!(names(&in_sql, "one of "), names(&in_rust, "one of "));
    });
}

#[test]
fn a_role_needs_a_workers_rights_or_a_function_that_has_them() {
    on(&ff_testbed::postgres_url(), async |_, db| {
        let [app, shop] = ["app", "shop"].map(|role| format!("\"{role}-{}\"", db.namespace));
        db.run(&format!(
            "BEGIN; CREATE ROLE {app}; CREATE ROLE {shop};
             GRANT USAGE ON SCHEMA fenceflow TO {app}, {shop};
             GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA fenceflow TO {app};
             SET LOCAL ROLE {app};
             CREATE FUNCTION pg_temp.task() RETURNS uuid
             LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp
             AS $$ SELECT fenceflow.enqueue('Task', namespace => $NS) $$;
             SET LOCAL ROLE {shop}"
        ))
        .await;
        assert!(db.run("SELECT pg_temp.task()").await[0].parse::<ExecutionId>().is_ok());
        assert!(db.try_enqueue("Task", "null", "{}").await.unwrap_err().starts_with("42501"));
        db.run("ROLLBACK").await;
    });
}

#[test]
fn an_entry_waits_for_the_open_transaction_that_holds_its_key() {
    on(&ff_testbed::postgres_url(), async |Store { engine, url }, db| {
        let (mut app, driver) = tokio_postgres::connect(url, tokio_postgres::NoTls).await.unwrap();
        tokio::spawn(driver);
        let mut tx = app.transaction().await.unwrap();
        let holder = engine.enqueue(Task).key("k").in_tx(&mut tx).await.unwrap().id;
        let id = db.enqueue("Task", "null", r#"{"key": "k"}"#).await;
        tick(engine).await;
        assert_eq!(db.waiting().await, 1);
        tx.commit().await.unwrap();
        assert_eq!(view(engine, id).await.id, holder);
    });
}
