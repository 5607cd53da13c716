use crate::support::*;
use ff_backend_sqlite::SqliteBackend;
use ff_core::{State, backend::*};

async fn with_two_executions() -> (File, SqliteBackend) {
    let file = File::new();
    let backend = file.open().await;
    apply(&backend, create([1, 2])).await;
    (file, backend)
}

#[tokio::test]
async fn an_operator_can_read_the_columns() {
    let (file, _backend) = with_two_executions().await;
    let columns = "SELECT concat_ws(' ', state, lane, kind, priority, attempt, epoch, worker,
                   created_at, due_at, updated_at) FROM ff_executions";
    assert_eq!(file.ask::<String>(columns), "ready mail welcome -3 1 2 w1 10 20 30");
}

#[tokio::test]
async fn an_update_from_outside_is_refused_with_a_reason() {
    let (file, backend) = with_two_executions().await;
    for update in [
        "UPDATE ff_executions SET state = 'completed'",
        "UPDATE ff_executions SET state = 'completed', stamp = randomblob(16)",
        "UPDATE ff_executions SET event_1 = NULL",
        "UPDATE ff_history SET event = x''",
    ] {
        let error = file.outside().execute(update, []).unwrap_err().to_string();
        assert!(error.contains("is written only by Fenceflow"), "{error}");
    }
    assert_eq!(stored(&backend, 1).await.unwrap().row, Some(row(State::Ready)));
}

#[tokio::test]
async fn a_guard_that_was_left_open_or_dropped_is_reported() {
    let (file, backend) = with_two_executions().await;
    file.outside().execute_batch("INSERT INTO ff_editing VALUES ('forgotten')").unwrap();
    assert!(finding(&backend, "edit_guard").await.message.contains("left in ff_editing"));
    file.edit("DROP TRIGGER ff_history_guard");
    assert!(finding(&backend, "edit_guard").await.message.contains("was dropped"));
}

#[tokio::test]
async fn a_deliberate_edit_reads_with_its_values() {
    let (file, backend) = with_two_executions().await;
    file.edit("UPDATE ff_executions SET priority = 9");
    let edited = ExecutionRow { priority: 9, ..row(State::Ready) };
    assert_eq!(stored(&backend, 1).await.unwrap().row, Some(edited));
}

#[tokio::test]
async fn any_value_in_any_column_leaves_the_execution_readable_and_writable() {
    let file = File::new();
    let backend = file.open().await;
    let columns = "stamp place state lane kind priority attempt epoch worker created_at due_at \
                   updated_at body event_1 result";
    let values = ["NULL", "-1", "1.5", "1 << 40", "'odd'", "x''", "x'00'", "CAST(x'FF' AS TEXT)"];
    for (column, value) in columns.split(' ').flat_map(|column| values.map(|it| (column, it))) {
        let healthy = apply(&backend, create([1, 2])).await;
        file.edit(&format!("UPDATE ff_executions SET {column} = {value} WHERE hex(id) GLOB '*1'"));
        let case = format!("{column} = {value}");

        let peek = Take { hold_for: std::time::Duration::ZERO, ..take(9) };
        let taken = backend.take(&peek).await.expect(&case).pop().unwrap();
        assert_eq!(taken.execution.unwrap().row, Some(row(State::Ready)), "{case}");
        assert_eq!(backend.heads(&[LINE]).await.expect(&case).len(), 1);
        backend.history(&[HistoryRange { id: id(1), after: 0, limit: 9 }]).await.expect(&case);

        let damaged = stored(&backend, 1).await.unwrap();
        assert!(column != "state" || damaged.row.is_none(), "{case}");
        let mended = apply(&backend, change([put(id(1), Some(damaged.stamp))])).await;
        assert_eq!(stored(&backend, 1).await.unwrap().row, Some(row(State::Completed)), "{case}");
        let delete = |number, stamp| ExecutionWrite {
            action: ExecutionAction::Delete,
            ..put(id(number), Some(stamp))
        };
        apply(&backend, change([delete(1, mended), delete(2, healthy)])).await;
    }
}

#[tokio::test]
async fn a_row_whose_id_or_namespace_was_edited_leaves_a_place_that_can_be_vacated() {
    for edit in ["id = x'07'", "namespace = 7"] {
        let (file, backend) = with_two_executions().await;
        apply(&backend, create([3])).await;
        file.edit(&format!("UPDATE ff_executions SET {edit} WHERE hex(id) GLOB '*2'"));
        let taken = backend.take(&take(9)).await.unwrap();
        let found: Vec<_> = taken.iter().map(|it| it.execution.is_some()).collect();
        assert_eq!(found, [true, false, true]);
        let (leaves, action) = (Some(taken[1].place.clone()), ExecutionAction::Delete);
        apply(&backend, change([ExecutionWrite { id: id(2), guard: None, leaves, action }])).await;
        assert_eq!(backend.count(&[LINE], 9).await.unwrap(), [2]);
    }
}

#[tokio::test]
async fn a_batch_checks_every_guard_however_its_rows_lie_in_the_table() {
    let file = File::new();
    let backend = file.open().await;
    let stamp = apply(&backend, create(0..40)).await;
    let chosen = || (0..40).filter(|number| ![9, 20, 21, 23].contains(number));
    let batch = |wrong: u32| {
        let guard = |number| if number == wrong { CommitId([0; 16]) } else { stamp };
        change(chosen().map(|number| put(id(number), Some(guard(number)))))
    };
    for wrong in chosen() {
        let stale = Committed::Stale(vec![Key::Execution(id(wrong))]);
        assert_eq!(backend.commit(&batch(wrong)).await, Ok(stale));
    }
    apply(&backend, batch(99)).await;
    let left = backend.take(&take(99)).await.unwrap();
    let left: Vec<_> = left.iter().map(|it| it.place.position.id()).collect();
    assert_eq!(left, [9, 20, 21, 23].map(id));
}

const LEFT_OVER: &str = "SELECT (SELECT count(*) FROM ff_executions)
    + (SELECT count(*) FROM ff_payloads) + (SELECT count(*) FROM ff_history)";

#[tokio::test]
async fn deleting_a_row_by_hand_takes_its_payload_and_history_along() {
    let (file, _backend) = with_two_executions().await;
    file.outside().execute_batch("DELETE FROM ff_executions").unwrap();
    assert_eq!(file.ask::<i64>(LEFT_OVER), 0);
}

#[tokio::test]
async fn deleting_a_namespace_finishes_an_interrupted_deletion_and_leaves_no_row() {
    let (file, interrupted) = with_two_executions().await;
    apply(&interrupted, create(3..1500)).await;
    file.edit("UPDATE ff_namespaces SET name = NULL");
    let next = file.open().await;
    assert_eq!(finding(&next, "deletion").await.severity, Severity::Warning);
    next.destroy().await.unwrap();
    assert_eq!(file.ask::<i64>(LEFT_OVER), 0);
    for table in ["ff_namespaces", "ff_feed", "ff_commits"] {
        assert_eq!(file.ask::<i64>(&format!("SELECT count(*) FROM {table}")), 0, "{table}");
    }
}

#[tokio::test]
async fn a_commit_is_known_in_the_next_period_and_forgotten_later() {
    let file = File::new();
    let backend = file.open().await;
    let first = create([1]);
    apply(&backend, first.clone()).await;
    // The loop runs again only if a period ended meanwhile.
    loop {
        let period: i64 = file.ask("SELECT unixepoch() / 600");
        file.edit(&format!("UPDATE ff_commits SET period = {period} - 1"));
        let answer = backend.commit(&first).await.unwrap();
        if period == file.ask::<i64>("SELECT unixepoch() / 600") {
            assert_eq!(answer, Committed::Applied);
            break;
        }
    }
    file.edit("UPDATE ff_commits SET period = period - 1");
    for _ in 0..2000 {
        apply(&backend, change([])).await;
    }
    assert_eq!(file.ask::<i64>("SELECT count(*) FROM ff_commits"), 2000);
}
