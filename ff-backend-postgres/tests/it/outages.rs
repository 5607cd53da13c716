//! Standbys, dropped calls and timeouts.

use crate::{health::finding, support::*};
use ff_core::{ErrorClass::*, backend::*};
use ff_testbed::Postgres;
use futures_util::{FutureExt, StreamExt};

#[tokio::test]
async fn a_standby_is_unavailable_until_it_is_promoted() {
    let primary = Postgres::start().unwrap();
    apply(&open(&primary.url()).await, enqueue(&[1])).await;
    let standby = primary.standby().unwrap();
    standby.catch_up_with(&primary).unwrap();
    let both = format!("postgres://postgres@{},{}/postgres", standby.address(), primary.address());
    apply(&open(&both).await, enqueue(&[2])).await;
    standby.catch_up_with(&primary).unwrap();

    let backend = open(&standby.url()).await;
    let mut hints = backend.watch().await.unwrap();
    assert!(
        !assert_error(backend.commit(&enqueue(&[3])).await, Unavailable, "read-only")
            .may_have_committed()
    );
    assert_error(takeable(&backend).await, Unavailable, "promote");
    assert_error(backend.load(&loading(1)).await, Unavailable, "read-only");
    assert_eq!(finding(&backend, "standby").await.severity, Severity::Error);

    standby.promote().unwrap();
    assert_eq!(hints.next().await, Some(Wake::ALL));
    apply(&backend, enqueue(&[3])).await;
    assert_eq!(takeable(&backend).await.unwrap(), [id(1), id(2), id(3)]);
    assert_eq!(finding(&backend, "standby").await.severity, Severity::Ok);
}

#[tokio::test]
async fn dropped_calls_leave_a_pool_of_one_usable_and_no_transaction_open() {
    let database = Database::new().await;
    // This default makes each call a BEGIN, a statement and a COMMIT.
    let default = "default_transaction_isolation = 'repeatable read'";
    sql(&database.url, &format!("ALTER DATABASE {} SET {default}", database.name)).await;
    let backend = open(&with_parameter(&database.url, "pool_size=1")).await;
    for number in 0..100 {
        let change = enqueue(&[2 * number]);
        let mut call = match number % 3 {
            0 => backend.commit(&change).map(drop).boxed(),
            1 => takeable(&backend).map(drop).boxed(),
            _ => backend.trim(u64::MAX).map(drop).boxed(),
        };
        for _ in 0..number % 7 {
            if (&mut call).now_or_never().is_some() {
                break;
            }
            tokio::task::yield_now().await;
        }
        drop(call);
        apply(&backend, enqueue(&[2 * number + 1])).await;
        assert!(load(&backend, 2 * number + 1).await.is_some());
    }
    let states = "SELECT string_agg(state, ',') FROM pg_stat_activity \
        WHERE datname = current_database() AND application_name = 'fenceflow'";
    eventually(async || sql(&database.url, states).await.filter(|states| states == "idle")).await;
}

#[tokio::test]
async fn a_statement_timeout_is_named_and_leaves_no_doubt() {
    let database = Database::new().await;
    let patient = open(&database.url).await;
    let hasty = with_parameter(&database.url, "options=-c%20statement_timeout%3D1000");
    let hasty = eventually(async || try_open(&hasty).await.ok()).await;
    let holder = client(&database.url).await;
    holder.batch_execute("BEGIN; LOCK fenceflow.commits").await.unwrap();
    let change = enqueue(&[1]);
    let error = assert_error(hasty.commit(&change).await, Unavailable, "raise statement_timeout");
    assert!(!error.may_have_committed());
    holder.batch_execute("ROLLBACK").await.unwrap();
    assert_eq!(load(&patient, 1).await, None);
}
