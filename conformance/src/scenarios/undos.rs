//! Which steps a saga undoes, and what their undos are told.

use super::{
    kit::*,
    sagas::{only, pass, picture},
};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        step_that_ever_ended_in_doubt_is_undone,
        step_that_did_some_or_all_of_its_work_is_undone,
        step_that_runs_out_of_time_keeps_its_real_error,
        repair_gives_an_undo_its_receipt,
        compensated_saga_is_pruned_like_a_completed_one,
        undo_takes_no_expiry_from_its_saga,
    ]
}

fn payment(options: Options) -> SagaArgs {
    saga([step("pay").options(options.backoff(Backoff::fixed(Span::ZERO))), step("ship")])
}

async fn step_that_ever_ended_in_doubt_is_undone(w: &World) {
    let saga = w.submit_saga(payment(job().max_attempts(3))).await;
    for in_doubt in [true, false, false] {
        w.fail(failure(&only(w, "pay").await, "no reply").in_doubt(in_doubt)).await;
    }
    assert_eq!(picture(w, saga.id).await, "compensating: failed/ready skipped");
}

async fn step_that_did_some_or_all_of_its_work_is_undone(w: &World) {
    for refused in [false, true] {
        w.submit_saga(payment(job())).await;
        let run = only(w, "pay").await;
        if !refused {
            w.store_step(&run, "charge").await;
        }
        w.fail(failure(&run, "NaN").permanent(!refused).result_refused(refused)).await;
        assert_eq!(w.get_execution(run.id).await.reason == Some(EndReason::ResultRefused), refused);
        pass(w, "undo-pay").await;
    }
}

async fn step_that_runs_out_of_time_keeps_its_real_error(w: &World) {
    let saga = w.submit_saga(payment(job())).await;
    w.fail(failure(&only(w, "pay").await, "carrier 503").retry_after(hours(2))).await;
    w.tick_after(hours(1)).await;
    let told = w.read_parents(only(w, "undo-pay").await.id).await.items.remove(0).error;
    for error in [told, w.get_saga(saga.id).await.summary.reason] {
        assert_mentions(&error.unwrap(), &["timed out", "carrier 503"]);
    }
}

async fn repair_gives_an_undo_its_receipt(w: &World) {
    w.submit_saga(payment(job().effect(Effect::Mutating))).await;
    let repair = RepairArgs::new(only(w, "pay").await.id, Resolution::Completed);
    w.advance(secs(30));
    let long = repair.clone().receipt("x".repeat(16385));
    w.refuses().repair_execution(long).await.is_too_large("receipt", 16385, 16384);
    w.repair_execution(repair.receipt("ch_1")).await.took();
    w.fail(fatal(&only(w, "ship").await)).await;
    let parents = w.read_parents(only(w, "undo-pay").await.id).await;
    assert_eq!(parents.items[0].receipt.as_deref(), Some("ch_1"));
}

async fn compensated_saga_is_pruned_like_a_completed_one(w: &World) {
    w.submit_saga(payment(job())).await;
    pass(w, "pay").await;
    w.fail(fatal(&only(w, "ship").await)).await;
    pass(w, "undo-pay").await;
    w.tick_after(almost(days(1))).await;
    assert_eq!(w.listed(()).await.len(), 3);
    w.tick_after(ms(1)).await;
    assert_eq!((w.list_sagas(()).await.items, w.listed(()).await), (vec![], vec![]));
}

async fn undo_takes_no_expiry_from_its_saga(w: &World) {
    let id =
        w.submit_saga(saga([step("pay"), step("ship")]).defaults(job().expires(hours(1)))).await.id;
    w.complete(&w.take().await).await;
    w.fail(fatal(&w.take().await)).await;
    w.tick_after(days(1)).await;
    w.drain().await;
    assert_eq!(w.get_saga(id).await.state, SagaState::Compensated);
}
