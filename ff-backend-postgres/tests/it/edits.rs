//! What an operator can read, and what comes of writing by hand.

use crate::support::*;
use ff_backend_postgres::tokio_postgres::error::SqlState;
use ff_core::{Timestamp, backend::*};

/// Edits one execution as the manual says to.
async fn edit(url: &str, number: u128, assignment: &str) {
    let update =
        format!("UPDATE fenceflow.executions SET {assignment} WHERE id = '{}'", id(number));
    sql(url, &format!("BEGIN; SET LOCAL fenceflow.allow_edits = on; {update}; COMMIT")).await;
}

#[tokio::test]
async fn columns_and_events_can_be_read_with_sql() {
    let (backend, url) = shared().await;
    let number = rand::random();
    apply(&backend, put(&[number], None, &[1, 2, 3, 4])).await;
    let columns = "concat_ws(' ', state, lane, kind, due_at AT TIME ZONE 'UTC')";
    let filter = format!("WHERE id = '{}'", id(number));
    let row = sql(&url, &format!("SELECT {columns} FROM fenceflow.executions {filter}")).await;
    assert_eq!(row.unwrap(), "ready mail welcome 2027-01-15 08:00:00.123");
    let events =
        format!("SELECT array_agg(sequence ORDER BY sequence) FROM fenceflow.events {filter}");
    assert_eq!(sql(&url, &events).await.unwrap(), "{1,2,3,4}");
}

#[tokio::test]
async fn updates_from_outside_are_refused_even_after_a_commit_in_the_same_transaction() {
    let (backend, url) = shared().await;
    let stamp = apply(&backend, enqueue(&[1])).await;
    let mut client = client(&url).await;
    for update in [
        "executions SET state = 'completed'",
        "executions SET event_1 = ''",
        "history SET body = ''",
    ] {
        let mut transaction = client.transaction().await.unwrap();
        let committed =
            AppTransaction::commit(&mut transaction, &backend, &put(&[1], Some(stamp), &[2])).await;
        assert_eq!(committed, Ok(Committed::Applied));
        let refused =
            transaction.batch_execute(&format!("UPDATE fenceflow.{update} WHERE false")).await;
        assert_eq!(refused.unwrap_err().code(), Some(&SqlState::INSUFFICIENT_PRIVILEGE));
        transaction.rollback().await.unwrap();
    }
}

#[tokio::test]
async fn a_damaged_row_reads_as_unreadable_or_as_edited_and_can_be_mended() {
    let (backend, url) = shared().await;
    let endless = ExecutionRow { due_at: Timestamp::from_millis(i64::MAX), ..row() };
    for (assignment, expected) in [
        ("state = 'done'", None),
        ("lane = NULL", None),
        ("attempt = -1", None),
        ("epoch = -1", None),
        ("body = NULL", None),
        ("priority = 9", Some(ExecutionRow { priority: 9, ..row() })),
        ("due_at = 'infinity'", Some(endless)),
        ("payload = NULL, place = NULL", Some(row())),
        ("place = substring(place FOR 12)", Some(row())),
    ] {
        let number = rand::random();
        let stamp = apply(&backend, enqueue(&[number])).await;
        edit(&url, number, assignment).await;
        assert_eq!(load(&backend, number).await.unwrap().row, expected, "{assignment}");
        assert_eq!(
            takeable(&backend).await.unwrap().contains(&id(number)),
            !assignment.contains("place")
        );
        backend.heads(&[LINE]).await.unwrap();
        apply(&backend, put(&[number], Some(stamp), &[2])).await;
        assert_eq!(load(&backend, number).await.unwrap().row, Some(row()));
        assert!(takeable(&backend).await.unwrap().contains(&id(number)));
    }
}

#[tokio::test]
async fn a_damaged_place_hides_no_other_execution() {
    let (backend, url) = shared().await;
    let first = rand::random::<u128>() / 2;
    apply(&backend, enqueue(&[first, first + 1, first + 2])).await;
    edit(&url, first, "place = place || '\\x01'").await;
    let second = Position::new([0; 12], id(first + 1));
    assert_eq!(backend.heads(&[LINE]).await.unwrap(), [Place { line: LINE, position: second }]);
    let range = LineRange { line: LINE, after: None, limit: 1, reverse: false };
    assert_eq!(backend.positions(&[range]).await.unwrap(), [[second]]);
    assert_eq!(takeable(&backend).await.unwrap(), [id(first + 1), id(first + 2)]);
}

#[tokio::test]
async fn large_and_small_events_keep_their_order() {
    let (backend, _) = shared().await;
    let mut change = put(&[1], None, &[1, 2, 3, 5]);
    let ExecutionAction::Put(put) = &mut change.executions[0].action else { unreachable!() };
    put.events[1].body = vec![7; 20_000].into();
    let events = put.events.clone();
    apply(&backend, change).await;
    let slices = backend.history(&[HistoryRange { id: id(1), after: 1, limit: 2 }]).await.unwrap();
    assert_eq!(slices, [HistorySlice { events: events[1..3].to_vec(), total: 4 }]);
}
