//! Logical replication, which carries rows and no sequences.

use crate::support::*;
use ff_backend_postgres::PostgresBackend;
use ff_core::backend::*;
use ff_testbed::Postgres;

fn start() -> Postgres {
    Postgres::builder().setting("wal_level", "logical").start().unwrap()
}

fn subscribe(subscriber: &Postgres, publisher: &Postgres, copy: bool) {
    publisher.sql("CREATE PUBLICATION everything FOR ALL TABLES").unwrap();
    let url = publisher.url();
    let from = format!("CONNECTION '{url}' PUBLICATION everything WITH (copy_data = {copy})");
    subscriber.sql(&format!("CREATE SUBSCRIPTION following {from}")).unwrap();
}

async fn until(server: &Postgres, condition: &str) {
    let holds = || server.sql(&format!("SELECT {condition}")).unwrap() == "t";
    eventually(async || holds().then_some(())).await;
}

/// Ends the subscription once it has brought so many executions.
async fn cut_over(subscriber: &Postgres, executions: u32) -> PostgresBackend {
    until(subscriber, "bool_and(srsubstate = 'r') FROM pg_subscription_rel").await;
    until(subscriber, &format!("count(*) = {executions} FROM fenceflow.executions")).await;
    subscriber.sql("DROP SUBSCRIPTION following").unwrap();
    PostgresBackend::open(&subscriber.url(), &OpenOptions::existing("test")).await.unwrap()
}

#[tokio::test]
async fn the_feed_keeps_its_order_across_a_cut_over_and_back() {
    let (first, second) = (start(), start());
    let backend = open(&first.url()).await;
    for number in 1..=2 {
        apply(&backend, enqueue(&[number])).await;
    }
    first.copy_schema_to(&second).unwrap();
    subscribe(&second, &first, true);

    let backend = cut_over(&second, 2).await;
    subscribe(&first, &second, false);
    let mut application = client(&second.url()).await;
    let mut transaction = application.transaction().await.unwrap();
    transaction.batch_execute("SET TRANSACTION ISOLATION LEVEL SERIALIZABLE").await.unwrap();
    AppTransaction::commit(&mut transaction, &backend, &enqueue(&[3])).await.unwrap();
    transaction.commit().await.unwrap();
    for number in 4..=7 {
        apply(&backend, enqueue(&[number])).await;
    }

    let backend = cut_over(&first, 7).await;
    apply(&backend, enqueue(&[8])).await;
    let in_order: Vec<_> = (1..=8).map(|number| format!("[{number}]")).collect();
    assert_eq!(feed(&backend, 0).await, in_order);
}

#[tokio::test]
async fn a_new_namespace_passes_over_numbers_that_came_from_another_server() {
    let database = Database::new().await;
    for name in ["first", "second", "third"] {
        let options = OpenOptions::create(name);
        let backend = PostgresBackend::open(&database.url, &options).await.unwrap();
        apply(&backend, enqueue(&[1])).await;
        sql(&database.url, "ALTER TABLE fenceflow.namespaces ALTER number RESTART").await;
    }
}

#[tokio::test]
async fn a_subscriber_finds_each_feed_entry_by_its_key() {
    let (publisher, subscriber) = (start(), start());
    let backend = open(&publisher.url()).await;
    publisher.copy_schema_to(&subscriber).unwrap();
    subscribe(&subscriber, &publisher, true);
    until(&subscriber, "bool_and(srsubstate = 'r') FROM pg_subscription_rel").await;
    for number in 1..=100 {
        apply(&backend, enqueue(&[number])).await;
    }
    backend.trim(100).await.unwrap();
    until(&subscriber, "trimmed = 100 FROM fenceflow.feed_bounds").await;

    // The subscriber's worker reports its statistics when it ends.
    subscriber.sql("DROP SUBSCRIPTION following").unwrap();
    let feed = "FROM pg_stat_user_tables WHERE relname IN ('feed', 'feed_entries')";
    until(&subscriber, &format!("sum(n_tup_del) = 100 {feed}")).await;
    assert_eq!(subscriber.sql(&format!("SELECT sum(seq_tup_read) {feed}")).unwrap(), "0");
}
