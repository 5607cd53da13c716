//! Sagas and their compensation.

use super::kit::*;
use SagaState as Saga;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        saga_runs_its_steps_one_at_a_time_and_completes,
        step_reads_the_results_of_the_steps_before_it,
        final_failure_of_a_step_undoes_the_completed_ones_last_first,
        steps_without_an_undo_are_passed_over,
        saga_with_nothing_to_undo_is_compensated_at_once,
        undo_gets_its_steps_input_stable_key_receipt_and_result,
        timeout_of_a_step_counts_from_its_start_and_the_step_is_undone_too,
        step_times_out_during_its_backoff,
        step_has_an_hour_from_its_start_unless_it_has_no_timeout,
        step_that_fails_at_its_reclaim_cap_was_interrupted_and_is_undone,
        cancelling_a_saga_interrupts_its_running_step_and_undoes_it,
        step_that_is_cancelled_before_it_starts_is_not_undone,
        saga_compensates_when_a_later_step_is_cancelled_ahead_of_its_turn,
        completed_saga_can_be_neither_cancelled_nor_resumed,
        step_that_needs_repair_holds_its_saga,
        steps_cannot_be_replayed_alone,
        failed_undo_stops_the_compensation_until_an_operator_resumes_it,
        saga_key_returns_the_first_saga_and_sagas_are_listed_newest_first,
        unsound_saga_is_refused_and_nothing_is_written,
        step_that_completes_while_its_saga_is_cancelled_is_undone_once,
        cancelled_saga_waits_for_the_repair_of_a_step_and_of_an_undo,
        cancelling_a_saga_undoes_a_suspended_step_and_cancels_its_child,
        undo_that_is_cancelled_fails_the_compensation,
        step_whose_result_is_too_large_has_had_its_effect_and_is_undone,
        saga_is_where_its_steps_have_brought_it_without_a_tick,
    ]
}

fn trip() -> SagaArgs {
    saga([step("flight"), step("hotel"), step("car")])
}

/// Claims all that can be claimed, which must be one execution of this kind.
pub(super) async fn only(w: &World, kind: &str) -> Claim {
    let mut runs = w.take_all().await;
    assert_eq!(words(runs.iter().map(|run| &run.kind)), kind);
    runs.remove(0)
}

/// Completes executions of these kinds, which must come one at a time and in this order.
pub(super) async fn pass(w: &World, kinds: &str) {
    for kind in kinds.split(' ') {
        w.complete(success(&only(w, kind).await, kind.to_owned())).await;
    }
}

/// The saga's state, and that of each step with its undo's after a slash.
pub(super) async fn picture(w: &World, id: SagaId) -> String {
    let view = w.get_saga(id).await;
    let steps = view.steps.iter().map(|step| match step.undo_state {
        Some(undo) => format!("{}/{undo}", step.state),
        None => step.state.to_string(),
    });
    format!("{}: {}", view.state, words(steps))
}

pub(super) async fn saga_events(w: &World) -> String {
    words(w.feed_of(EventType::Saga).await.iter().map(|it| match (it.step, &it.name) {
        (Some(index), Some(name)) => format!("{}({index},{name})", it.action),
        _ => it.action.to_string(),
    }))
}

async fn saga_runs_its_steps_one_at_a_time_and_completes(w: &World) {
    let saga = w.submit_saga(trip()).await;
    assert_eq!((saga.created, saga.state), (true, Saga::Running));
    assert_eq!(picture(w, saga.id).await, "running: ready blocked blocked");
    pass(w, "flight hotel").await;
    let last = only(&w.second().await, "car").await;
    assert_eq!((last.id, last.saga), (saga.members["car"], Some(saga.id)));
    w.advance(secs(1));
    w.complete(&last).await;
    w.complete(&last).await;
    assert_eq!(picture(w, saga.id).await, "completed: completed completed completed");
    assert_eq!(w.get_saga(saga.id).await.ended_at, Some(START + secs(1)));
    let advanced = "step_advanced(0,flight) step_advanced(1,hotel) step_advanced(2,car)";
    assert_eq!(saga_events(w).await, format!("submitted {advanced} completed"));
    assert_eq!(w.claimed().await, NOTHING);
}

async fn step_reads_the_results_of_the_steps_before_it(w: &World) {
    let saga = w.submit_saga(trip()).await;
    pass(w, "flight hotel").await;
    let earlier = w.read_parents(saga.members["car"]).await.items;
    let results = Vec::from_iter(earlier.iter().map(|it| (&*it.name, it.result.clone().unwrap())));
    assert_eq!(results, [("flight", "flight".into()), ("hotel", "hotel".into())]);
    let hotel = w.read_parents(ParentsArgs::new(saga.members["car"]).name("hotel")).await;
    assert_eq!(hotel.items, earlier[1..]);
    assert_eq!(w.read_parents(saga.members["flight"]).await.items, []);
}

async fn final_failure_of_a_step_undoes_the_completed_ones_last_first(w: &World) {
    let mut args = trip().defaults(job().max_attempts(2));
    args.steps.push(step("show"));
    let id = w.submit_saga(args).await.id;
    pass(w, "flight hotel").await;
    w.fail(&only(w, "car").await).await;
    assert_eq!(picture(w, id).await, "running: completed completed scheduled blocked");
    w.advance(secs(5));
    w.fail(&only(w, "car").await).await;
    assert_eq!(picture(w, id).await, "compensating: completed completed/ready failed skipped");
    pass(w, "undo-hotel").await;
    let last = only(w, "undo-flight").await;
    assert_eq!(w.get_saga(id).await.state, Saga::Compensating);
    w.complete(&last).await;
    let undone = "compensated: completed/completed completed/completed failed skipped";
    assert_eq!(picture(w, id).await, undone);
    assert_mentions(w.get_saga(id).await.reason.as_deref().unwrap(), &["car"]);
    let events = "submitted step_advanced(0,flight) step_advanced(1,hotel) \
        compensate_step(1,hotel) compensate_step(0,flight) compensated";
    assert_eq!(saga_events(w).await, events);
}

async fn steps_without_an_undo_are_passed_over(w: &World) {
    let id = w.submit_saga(saga([step("a"), SagaStep::new("b", "b"), step("c")])).await.id;
    pass(w, "a b").await;
    w.fail_in("default").await;
    pass(w, "undo-a").await;
    assert_eq!(picture(w, id).await, "compensated: completed/completed completed failed");
}

async fn saga_with_nothing_to_undo_is_compensated_at_once(w: &World) {
    let id = w.submit_saga(trip()).await.id;
    w.fail_in("default").await;
    assert_eq!(picture(w, id).await, "compensated: failed skipped skipped");
    assert_eq!(saga_events(w).await, "submitted compensated");
}

async fn undo_gets_its_steps_input_stable_key_receipt_and_result(w: &World) {
    let own = Undo::new("undo-b").payload("own input").options(job().priority(3));
    let steps = [step("a").payload("input"), step("b").undo(own), step("c")];
    let saga = w.submit_saga(saga(steps).tags([("order", "7")])).await;
    let run = only(w, "a").await;
    w.record_receipt(ReceiptArgs::new(&run.handle, "charge-1")).await;
    w.complete(success(&run, "result")).await;
    pass(w, "b").await;
    w.fail_in("default").await;
    let undo = only(w, "undo-b").await;
    assert_eq!(
        (&undo.payload[..], w.get_execution(undo.id).await.priority),
        (&b"own input"[..], 3)
    );
    w.complete(&undo).await;

    let undo = only(w, "undo-a").await;
    assert_eq!((&undo.payload[..], undo.saga), (&b"input"[..], Some(saga.id)));
    assert_eq!(undo.tags, Tags::from([("order", "7")]));
    assert_eq!(w.get_saga(saga.id).await.steps[0].undo_id, Some(undo.id));
    let [step] = &w.read_parents(undo.id).await.items[..] else { panic!("an undo has one step") };
    assert_eq!((step.id, step.stable_key, &step.payload), (run.id, run.stable_key, &run.payload));
    assert_eq!((step.receipt.as_deref(), &step.result), (Some("charge-1"), &Some("result".into())));
    let events = w.feed_of(EventType::Saga).await;
    assert!(events.iter().all(|event| event.saga == Some(saga.id) && event.tags == undo.tags));
}

async fn timeout_of_a_step_counts_from_its_start_and_the_step_is_undone_too(w: &World) {
    let hasty = step("b").options(job().timeout(secs(20)).backoff(Backoff::fixed(secs(5))));
    let saga = w.submit_saga(saga([step("a"), hasty])).await;
    pass(w, "a").await;
    w.tick_after(hours(1)).await;
    w.fail(&only(w, "b").await).await;
    w.advance(secs(5));
    let retry = only(w, "b").await;
    assert_eq!(retry.timeout_at, Some(START + hours(1) + secs(20)));
    w.tick_after(almost(secs(15))).await;
    assert_eq!(picture(w, saga.id).await, "running: completed running");
    w.tick_after(ms(1)).await;
    w.refuses().complete(&retry).await.is_lost(LeaseLostReason::TimedOut);
    assert_eq!(w.get_execution(retry.id).await.reason, Some(EndReason::StepTimedOut));
    pass(w, "undo-b undo-a").await;
    assert_eq!(picture(w, saga.id).await, "compensated: completed/completed failed/completed");
}

async fn step_times_out_during_its_backoff(w: &World) {
    let hasty = step("a").options(job().timeout(secs(20)).backoff(Backoff::fixed(hours(1))));
    let saga = w.submit_saga(saga([hasty])).await;
    w.fail(&only(w, "a").await).await;
    w.tick_after(secs(20)).await;
    assert_eq!(w.get_execution(saga.members["a"]).await.reason, Some(EndReason::StepTimedOut));
    pass(w, "undo-a").await;
}

async fn step_has_an_hour_from_its_start_unless_it_has_no_timeout(w: &World) {
    let plain = w.submit_saga(saga([step("a")])).await.id;
    let patient = w.submit_saga(saga([step("a").options(job().timeout(Bound::NONE))])).await.id;
    w.advance(hours(5));
    for run in w.take_all().await {
        w.park(&run).await;
    }
    w.advance(almost(hours(1)));
    assert_eq!(picture(w, plain).await, "running: suspended");
    w.advance(ms(1));
    assert_eq!(picture(w, plain).await, "compensating: failed/ready");
    w.tick_after(days(30)).await;
    assert_eq!(picture(w, patient).await, "running: suspended");
}

async fn step_that_fails_at_its_reclaim_cap_was_interrupted_and_is_undone(w: &World) {
    let id = w.submit_saga(saga([step("a").options(job().max_reclaims(0))])).await.id;
    w.revoke_lease(only(w, "a").await.id).await.took();
    let mut runs = w.take_all().await;
    runs.extend(w.take_all().await);
    assert_eq!(words(runs.iter().map(|run| &run.kind)), "undo-a");
    assert_eq!(picture(w, id).await, "compensating: failed/running");
}

async fn cancelling_a_saga_interrupts_its_running_step_and_undoes_it(w: &World) {
    let id = w.submit_saga(trip()).await.id;
    pass(w, "flight").await;
    let run = only(w, "hotel").await;
    let outcome = w.cancel_saga(SagaActArgs::new(id).audit(by("ann", "ill"))).await;
    assert_eq!((outcome.outcome, outcome.state), (Effected::Applied, Saga::Compensating));
    let repeat = w.cancel_saga(SagaActArgs::new(id).audit(by("bob", "again"))).await;
    assert_eq!(repeat.outcome, Effected::AlreadySatisfied);
    assert_mentions(w.get_saga(id).await.reason.as_deref().unwrap(), &["ill"]);
    w.refuses().complete(&run).await.is_lost(LeaseLostReason::Cancelled);
    pass(w, "undo-hotel undo-flight").await;
    assert_eq!(
        picture(w, id).await,
        "compensated: completed/completed cancelled/completed skipped"
    );
}

async fn step_that_is_cancelled_before_it_starts_is_not_undone(w: &World) {
    for whole_saga in [true, false] {
        let saga = w.submit_saga(trip()).await;
        pass(w, "flight").await;
        if whole_saga {
            w.cancel_saga(saga.id).await.took();
        } else {
            w.cancel_execution(saga.members["hotel"]).await.took();
        }
        pass(w, "undo-flight").await;
        assert_eq!(picture(w, saga.id).await, "compensated: completed/completed cancelled skipped");
    }
}

async fn saga_compensates_when_a_later_step_is_cancelled_ahead_of_its_turn(w: &World) {
    let saga = w.submit_saga(trip()).await;
    pass(w, "flight").await;
    w.cancel_execution(saga.members["car"]).await.took();
    w.drain().await;
    let view = w.get_saga(saga.id).await;
    assert_eq!(view.state, Saga::Compensated);
    for step in &view.steps {
        assert_eq!(step.undo_state, (step.state == Completed).then_some(Completed), "{step:?}");
    }
}

async fn completed_saga_can_be_neither_cancelled_nor_resumed(w: &World) {
    let id = w.submit_saga(saga([step("a")])).await.id;
    pass(w, "a").await;
    for outcome in [w.cancel_saga(id).await, w.resume_saga(id).await] {
        assert_eq!((outcome.outcome, outcome.state), (Effected::NotEligible, Saga::Completed));
    }
    w.refuses().cancel_saga(SagaId::from_bytes([7; 16])).await.is("not_found", &[]);
}

async fn step_that_needs_repair_holds_its_saga(w: &World) {
    for (resolution, next) in
        [(Resolution::Completed, "c"), (Resolution::Retry, "b"), (Resolution::Failed, "undo-a")]
    {
        let risky = step("b").options(job().effect(Effect::Mutating).timeout(secs(10)));
        let id = w.submit_saga(saga([step("a"), risky, step("c")])).await.id;
        pass(w, "a").await;
        let run = only(w, "b").await;
        w.tick_after(days(2)).await;
        assert_eq!(picture(w, id).await, "running: completed needs_repair blocked");
        w.repair_execution(RepairArgs::new(run.id, resolution)).await.took();
        pass(w, next).await;
        w.drain().await;
    }
}

async fn steps_cannot_be_replayed_alone(w: &World) {
    let saga = w.submit_saga(trip()).await;
    pass(w, "flight").await;
    w.fail_in("default").await;
    pass(w, "undo-flight").await;
    for &id in saga.members.values() {
        assert_eq!(w.replay_execution(id).await.outcome, Effected::NotEligible);
    }
    assert_eq!(w.bulk(BulkArgs::new(BulkAction::Replay, Filter::new())).await.applied, 0);
    assert_eq!(picture(w, saga.id).await, "compensated: completed/completed failed skipped");
}

async fn failed_undo_stops_the_compensation_until_an_operator_resumes_it(w: &World) {
    let id = w.submit_saga(trip()).await.id;
    pass(w, "flight hotel").await;
    w.fail_in("default").await;
    w.fail(failure(&only(w, "undo-hotel").await, "once").retry_after(Span::ZERO)).await;
    assert_eq!(w.get_saga(id).await.state, Saga::Compensating);
    w.fail(fatal(&only(w, "undo-hotel").await)).await;
    assert!(saga_events(w).await.ends_with("compensate_step(1,hotel) failed(1,hotel)"));
    w.tick_after(days(30)).await;
    assert_eq!(picture(w, id).await, "compensation_failed: completed completed/failed failed");
    assert_eq!(w.claimed().await, NOTHING);

    let resumed = w.resume_saga(SagaActArgs::new(id).audit(by("ann", "mended"))).await;
    assert_eq!((resumed.outcome, resumed.state), (Effected::Applied, Saga::Compensating));
    assert_eq!(w.resume_saga(id).await.outcome, Effected::AlreadySatisfied);
    pass(w, "undo-hotel undo-flight").await;
    assert_eq!(saga_events(w).await, "compensate_step(0,flight) compensated");
}

async fn saga_key_returns_the_first_saga_and_sagas_are_listed_newest_first(w: &World) {
    let other = w.second().await;
    let (a, b) = join(w.submit_saga(trip().key("k")), other.submit_saga(trip().key("k"))).await;
    assert_eq!((a.id, &a.members, a.created), (b.id, &b.members, !b.created));
    w.advance(secs(1));
    let newer = w.submit_saga(trip()).await.id;
    assert_eq!(Vec::from_iter(w.list_sagas(()).await.items.iter().map(|it| it.id)), [newer, a.id]);
    assert_eq!(w.listed(()).await.len(), 6);
}

async fn unsound_saga_is_refused_and_nothing_is_written(w: &World) {
    let refusal = async |steps: Vec<SagaStep>| w.refuses().submit_saga(saga(steps)).await;
    refusal(vec![]).await.is("validation", &["step"]);
    refusal(vec![step("twin"), step("twin")]).await.is("validation", &["twin"]);
    refusal(vec![step("keyed").options(job().unique("u"))]).await.is("validation", &["keyed"]);
    refusal(vec![step("odd").undo(Undo::new(""))]).await.is("validation", &["odd", "kind"]);
    refusal((0..251).map(|n| step(&n.to_string())).collect()).await.is_too_large("steps", 251, 250);
    let overridden = trip().tags([("a", "\0")]).defaults(job().tag("a", "b"));
    w.refuses().submit_saga(overridden).await.is("validation", &["tag"]);
    w.assert_empty().await;
}

async fn step_that_completes_while_its_saga_is_cancelled_is_undone_once(w: &World) {
    let other = w.second().await;
    for _ in 0..10 {
        let id = w.submit_saga(trip()).await.id;
        let completion = success(&only(w, "flight").await, "");
        let (_, cancel) = join(w.operations.complete(completion), other.cancel_saga(id)).await;
        assert_eq!(cancel.outcome, Effected::Applied);
        pass(w, "undo-flight").await;
        assert_eq!(w.get_saga(id).await.state, Saga::Compensated);
    }
}

async fn cancelled_saga_waits_for_the_repair_of_a_step_and_of_an_undo(w: &World) {
    let args = saga([step("a"), step("b")]).defaults(job().effect(Effect::Mutating));
    let id = w.submit_saga(args).await.id;
    let doubt = w.hand_back(&only(w, "a").await).await.id;
    w.cancel_saga(id).await.took();
    assert_eq!(picture(w, id).await, "compensating: needs_repair skipped");
    w.repair_execution(RepairArgs::new(doubt, Resolution::Completed)).await.took();
    let doubt = w.hand_back(&only(w, "undo-a").await).await.id;
    assert_eq!(picture(w, id).await, "compensating: completed/needs_repair skipped");
    w.repair_execution(RepairArgs::new(doubt, Resolution::Completed)).await.took();
    assert_eq!(w.get_saga(id).await.state, Saga::Compensated);
}

async fn cancelling_a_saga_undoes_a_suspended_step_and_cancels_its_child(w: &World) {
    let id = w.submit_saga(saga([step("a")])).await.id;
    let run = only(w, "a").await;
    let spawn = ChildArgs::new(&run.handle, "child", of_kind("child", job()));
    let child = w.spawn_child(spawn).await.child.unwrap();
    w.park(&run).await;
    w.cancel_saga(id).await.took();
    pass(w, "undo-a").await;
    assert_eq!((w.state(child).await, w.get_saga(id).await.state), (Cancelled, Saga::Compensated));
}

async fn undo_that_is_cancelled_fails_the_compensation(w: &World) {
    let id = w.submit_saga(trip()).await.id;
    pass(w, "flight").await;
    w.fail_in("default").await;
    w.cancel_execution(only(w, "undo-flight").await.id).await.took();
    assert_eq!(w.get_saga(id).await.state, Saga::CompensationFailed);
    w.resume_saga(id).await.took();
    pass(w, "undo-flight").await;
    assert_eq!(w.get_saga(id).await.state, Saga::Compensated);
}

async fn step_whose_result_is_too_large_has_had_its_effect_and_is_undone(w: &World) {
    let id = w.submit_saga(saga([step("a")])).await.id;
    let worker = w.engine.worker(()).drain(true).handle_any(async |ctx, _| {
        Ok(vec![0; if ctx.claim().kind == "a" { MIB + 1 } else { 0 }].into())
    });
    worker.run().await.unwrap();
    assert_eq!(picture(w, id).await, "compensated: failed/completed");
}

async fn saga_is_where_its_steps_have_brought_it_without_a_tick(w: &World) {
    let done = async || {
        let id = w.submit_saga(saga([step("a")])).await.id;
        w.dying().await.complete(&only(w, "a").await).await;
        id
    };
    let cancel = w.cancel_saga(done().await).await;
    assert_eq!((cancel.outcome, cancel.state), (Effected::NotEligible, Saga::Completed));
    assert_eq!(picture(w, done().await).await, "completed: completed");
    assert_eq!(w.delete_saga(done().await).await.outcome, Effected::Applied);

    let id = w.submit_saga(trip()).await.id;
    pass(w, "flight").await;
    w.dying().await.fail(fatal(&only(w, "hotel").await)).await;
    assert_eq!(w.cancel_saga(id).await.outcome, Effected::AlreadySatisfied);
    w.dying().await.fail(fatal(&only(w, "undo-flight").await)).await;
    assert_eq!(w.resume_saga(id).await.outcome, Effected::Applied);
    pass(w, "undo-flight").await;
    assert_mentions(&w.get_saga(id).await.summary.reason.unwrap(), &["hotel"]);
}
