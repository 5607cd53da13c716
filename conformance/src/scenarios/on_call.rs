//! What an operator sees, and acts that hold only for what was seen.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        act_is_refused_once_the_state_or_the_epoch_has_moved,
        dry_replay_gives_the_answer_and_changes_nothing,
        bulk_cancel_counts_those_that_it_leaves_in_doubt,
        census_counts_all_members_and_names_the_failed_in_order,
        failed_undo_shows_in_its_saga_and_in_health_and_an_old_resume_is_refused,
        health_names_scheduled_and_held_work_that_has_no_worker,
        dead_worker_is_kept_for_a_day_with_what_it_held,
        reset_of_a_budget_is_recorded,
    ]
}

async fn act_is_refused_once_the_state_or_the_epoch_has_moved(w: &World) {
    let id = w.kill(job()).await;
    let (state, epoch) = (Failed, w.get_execution(id).await.epoch);
    let replay = || ReplayArgs::new(id).expected_state(state).expected_epoch(epoch);
    w.replay_execution(replay()).await.took();
    for again in [false, true] {
        let (before, act) = (w.get_execution(id).await, || {
            ActArgs::new(id).expected_state(state).expected_epoch(epoch)
        });
        for refused in [
            w.replay_execution(replay()).await,
            w.cancel_execution(act()).await,
            w.delete_execution(act()).await,
            w.run_now(act()).await,
            w.change_priority(PriorityArgs::new(id, 5).expected_epoch(epoch)).await,
            w.revoke_lease(RevokeArgs::new(id).expected_state(state).expected_epoch(epoch)).await,
            w.repair_execution(RepairArgs::new(id, Resolution::Retry).expected_epoch(epoch)).await,
        ] {
            assert_eq!(
                (refused.outcome, refused.moved, refused.state),
                (Effected::NotEligible, true, before.state)
            );
        }
        assert_eq!(
            w.signal(SignalArgs::new(id, "go").expected_epoch(epoch)).await.outcome,
            Delivery::NotEligible
        );
        assert_eq!(w.get_execution(id).await, before);
        if !again {
            w.fail(fatal(&w.take().await)).await;
        }
    }
}

async fn dry_replay_gives_the_answer_and_changes_nothing(w: &World) {
    let id = w.kill(job().unique("u")).await;
    let (before, tried) = (w.feed(()).await, || ReplayArgs::new(id).dry_run(true));
    w.replay_execution(tried()).await.took();
    assert_eq!((w.state(id).await, w.feed(()).await), (Failed, before));
    w.add(job().unique("u")).await;
    w.refuses().replay_execution(tried()).await.is("conflict", &["unique"]);
}

async fn bulk_cancel_counts_those_that_it_leaves_in_doubt(w: &World) {
    w.start(job().effect(Effect::Mutating)).await;
    w.start(job()).await;
    let done = w.bulk(cancel_of(Filter::new().state(Running))).await;
    assert_eq!((done.applied, done.in_doubt), (2, 1));
}

async fn census_counts_all_members_and_names_the_failed_in_order(w: &World) {
    let failing = ["z", "b"].map(|name| member(name, &[]));
    let mut args = fan_in(MANY);
    args.members.extend(failing);
    let id = w.submit_flow(args).await.id;
    for lane in ["z", "b"] {
        w.fail_in(lane).await;
    }
    w.complete(&w.take().await).await;
    let census =
        w.get_flow(GetFlowArgs::new(id).limit(1).census(true)).await.census.expect("a census");
    assert_eq!(
        (census.states[&Failed], census.states[&Completed], census.states[&Ready]),
        (2, 1, 1000)
    );
    assert_eq!(
        (census.unfinished as usize, words(census.failed.iter().map(|it| &it.name))),
        (MANY - 1000, "b z".into())
    );
    assert_eq!(census.failed[0].error.as_deref(), Some("fatal"));
    let stale = CancelFlowArgs::new(id).expected_state(FlowState::Completed);
    assert_eq!(w.cancel_flow(stale).await.outcome, Effected::NotEligible);
}

async fn warnings(w: &World) -> String {
    let findings = w.diagnose(()).await.findings.into_iter();
    words(
        findings
            .filter(|it| it.mend.is_some() && ["undos", "workers"].contains(&&*it.check))
            .map(|it| it.message),
    )
}

async fn failed_undo_shows_in_its_saga_and_in_health_and_an_old_resume_is_refused(w: &World) {
    w.report_worker(WorkerArgs::new("w", "1", days(1))).await;
    let id = w.submit_saga(saga([step("pay"), step("ship")])).await.id;
    w.complete(&w.take().await).await;
    w.fail(failure(&w.take().await, "no van").permanent(true)).await;
    w.fail(failure(&w.take().await, "no refund").permanent(true)).await;
    let undo = w.list_sagas(()).await.items.remove(0).failed_undo.expect("the undo");
    assert_eq!(
        (&*undo.error, w.get_saga(id).await.failed_undo.as_ref()),
        ("no refund", Some(&undo))
    );
    assert_mentions(&warnings(w).await, &[&id.to_string(), "no refund"]);
    let resume = || SagaActArgs::new(id).expected_undo(undo.id).expected_epoch(undo.epoch);
    w.resume_saga(resume()).await.took();
    assert_eq!(warnings(w).await, "");
    w.fail(fatal(&w.take().await)).await;
    assert_eq!(w.resume_saga(resume()).await.outcome, Effected::NotEligible);
    w.resume_saga(id).await.took();
    w.drain().await;
    assert_eq!(warnings(w).await, "");
}

async fn health_names_scheduled_and_held_work_that_has_no_worker(w: &World) {
    w.set_limit(LimitArgs::new(LimitTarget::key("k")).concurrency(1)).await;
    w.start(job().limit_key("k")).await;
    w.add_each([job().lane("later").delay(days(1)), job().lane("held").limit_key("k")]).await;
    w.set_schedule(ScheduleArgs::new(
        "nightly",
        Cadence::new().every(days(1)),
        of_kind("report", job()),
    ))
    .await;
    assert_mentions(&warnings(w).await, &["\"later\"", "\"held\"", "\"nightly\""]);
    w.report_worker(WorkerArgs::new("w", "1", days(1)).lanes(["later", "held", "default"])).await;
    assert_eq!(warnings(w).await, "");
}

async fn dead_worker_is_kept_for_a_day_with_what_it_held(w: &World) {
    let (named, finished) = (w.start(job().lease(secs(1))).await, w.start(job()).await);
    w.report_worker(WorkerArgs::new("w", "1", secs(15)).holding([named.id, finished.id])).await;
    w.report_worker(WorkerArgs::new("polite", "1", secs(15))).await;
    w.report_worker(WorkerArgs::new("polite", "1", ms(0))).await;
    w.complete(&finished).await;
    let unnamed = w.start(job()).await;
    w.advance(secs(15));
    w.complete(&w.take_with(ClaimArgs::new("heir")).await).await;
    let dead =
        async || w.list_workers(PageArgs::new().filter(Search::new().state("dead"))).await.items;
    assert_eq!(words(dead().await.iter().map(|it| &it.worker)), "w");
    w.tick_after(almost(days(1))).await;
    assert_eq!(
        (&dead().await[0].held, w.list_workers(()).await.items),
        (&vec![named.id, unnamed.id], vec![])
    );
    w.tick_after(secs(1)).await;
    assert_eq!(dead().await, []);
}

async fn reset_of_a_budget_is_recorded(w: &World) {
    w.set_budget(BudgetArgs::new("llm").dimensions([Dimension::new("d").hard(1)])).await;
    w.reset_budget(NameArgs::new("llm").audit(by("ada", "paid"))).await;
    let reset = w.get_budget("llm").await.last_reset.expect("a record");
    assert_eq!(
        (reset.at, reset.actor.as_deref(), reset.reason.as_deref()),
        (START, Some("ada"), Some("paid"))
    );
    let event = w.feed_of(EventType::Operator).await.remove(0);
    assert_eq!(
        (event.action, event.name.as_deref(), event.actor),
        (EventAction::Reset, Some("llm"), reset.actor)
    );
}
