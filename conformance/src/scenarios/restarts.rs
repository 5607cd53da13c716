//! Starting over with a new payload.

use super::{
    child_groups::with_flow,
    children::{launch, spawn},
    family_replays::{dead, lose},
    kit::*,
    registered_undos::register,
};
use ff_core::backend::RecordRange;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        starting_over_keeps_the_id_keys_state_and_unread_signals_and_drops_the_steps,
        new_payload_serves_retries_reclaims_grants_replays_and_copies,
        refused_restart_writes_nothing,
        starting_over_drops_ended_children_but_no_live_one_or_unseen_dead_letter,
        endless_workflow_has_a_bounded_size,
        what_is_left_behind_goes_even_if_the_worker_dies,
    ]
}

async fn again(w: &World, run: &Claim, payload: &'static str) -> Claim {
    w.start_over(StartOverArgs::new(&run.handle).payload(payload)).await;
    w.take().await
}

async fn starting_over_keeps_the_id_keys_state_and_unread_signals_and_drops_the_steps(w: &World) {
    let options = job().key("k").unique("{k}u");
    let first = w.start(of_kind("job", options.clone()).payload("1")).await;
    w.store_step(&first, "charge").await;
    register(w, &first, "refund").await;
    w.publish_state(PublishArgs::new(&first.handle).payload("7")).await;
    for payload in ["a", "b"] {
        w.signal(SignalArgs::new(first.id, "go").key(payload).payload(payload)).await.took();
    }
    w.wait_for_signal(SignalWaitArgs::new(&first.handle, "go")).await;
    let args = StartOverArgs::new(&first.handle).payload("2");
    assert_eq!(w.start_over(args.clone()).await, w.start_over(args).await);
    let run = w.second().await.take().await;
    assert_eq!((run.id, &run.payload[..], run.attempt), (first.id, &b"2"[..], 1));
    assert_ne!(run.stable_key, first.stable_key);
    assert_eq!(w.list_steps(run.id).await.items, []);
    assert_eq!(
        w.wait_for_signal(SignalWaitArgs::new(&run.handle, "go")).await.result.unwrap(),
        "b"
    );
    assert_eq!(w.signal(SignalArgs::new(run.id, "go").key("a")).await.outcome, Delivery::Duplicate);
    assert_eq!(
        (w.enqueue(job().key("k")).await.id, w.enqueue(job().unique("{k}u")).await.id),
        (run.id, run.id)
    );
    let view = w.get_execution(run.id).await;
    assert_eq!((view.restarts, view.payload, view.published), (1, "2".into(), Some("7".into())));
    assert_eq!(w.story(run.id).await, "started_over resumed");
    assert_eq!(w.read_history(run.id).await.coverage, Coverage::Complete);
    w.cancel_execution(run.id).await.took();
    assert_eq!(w.claimed_from("refund").await, NOTHING);
}

async fn new_payload_serves_retries_reclaims_grants_replays_and_copies(w: &World) {
    let options = job().reclaim(ReclaimMode::Grant).backoff(Backoff::fixed(Span::ZERO));
    let first = again(w, &w.start(options).await, "new").await;
    let failed = w.fail(failure(&first, "503")).await;
    let run = w.take().await;
    assert_eq!(w.fail(failure(&first, "503")).await, failed);
    assert_eq!((&run.payload, run.stable_key), (&first.payload, first.stable_key));
    w.advance(secs(30));
    let GrantOutcome::Granted { grant, .. } =
        w.issue_reclaim_grant(GrantArgs::new(run.id, "w")).await
    else {
        panic!("no grant")
    };
    let ReclaimOutcome::Claimed(claim) = w.reclaim_execution(ReclaimArgs::new(grant, "w")).await
    else {
        panic!("no claim")
    };
    assert_eq!(claim.payload, "new");
    w.complete(&*claim).await;
    w.replay_execution(run.id).await.took();

    let other = w.elsewhere().await;
    w.engine.copy_to(&other.engine, |_, _| ()).await.expect("it is copied");
    assert_eq!(other.history(run.id).await, w.history(run.id).await);
    other.advance(secs(30));
    let copied = other.take().await;
    assert!(copied.payload == "new" && copied.stable_key != first.stable_key);
    other.assert_sound().await;
}

async fn refused_restart_writes_nothing(w: &World) {
    let run = w.start(job()).await;
    w.store_step(&run, "a").await;
    let args = StartOverArgs::new(&run.handle).payload(vec![0; (1 << 20) + 1]);
    w.refuses().start_over(args).await.is_too_large("payload", (1 << 20) + 1, 1 << 20);
    w.cancel_execution(run.id).await.took();
    w.refuses().start_over(&run).await.is_lost(LeaseLostReason::Cancelled);
    assert_eq!(w.list_steps(run.id).await.items.len(), 1);
}

async fn starting_over_drops_ended_children_but_no_live_one_or_unseen_dead_letter(w: &World) {
    let (run, seen) = lose(w, &w.start(job()).await, "seen").await;
    let [done, unseen, live, elder] = [
        launch(w, &run, "done").await,
        launch(w, &run, "unseen").await,
        launch(w, &run, "live").await,
        launch(w, &run, "elder").await,
    ];
    w.succeed_in("done").await;
    w.fail_in("unseen").await;
    let middle = w.take_from("elder").await;
    let grandchild = launch(w, &middle, "grandchild").await;
    w.complete(&middle).await;
    let run = again(w, &run, "").await;
    assert_eq!(w.listed(()).await.len(), 5);
    assert!(!w.exists(done).await && !w.exists(seen.id).await && w.exists(elder).await);
    assert_ne!(spawn(w, &run, "live").await.child, Some(live));
    assert_eq!(dead(w).await, (1, 0));
    w.cancel_execution(run.id).await.took();
    assert_eq!(w.states([unseen, live, grandchild]).await, [Cancelled; 3]);
}

async fn records(w: &World) -> usize {
    let range = RecordRange { start: "x".into(), end: "y".into(), limit: 100_000 };
    let mut count = 0;
    for part in w.store.parts().await {
        count += part
            .scan(std::slice::from_ref(&range))
            .await
            .expect("the store answers")
            .concat()
            .len();
    }
    count
}

async fn endless_workflow_has_a_bounded_size(w: &World) {
    w.set_budget(BudgetArgs::new("b").dimensions([Dimension::new("calls").hard(1000)])).await;
    let (mut run, mut sizes) =
        (w.start(job().budget("b").lease(days(99)).timeout(Bound::NONE)).await, Vec::new());
    for round in 0..6 {
        let name = format!("round {round}");
        let steps =
            Vec::from_iter((0..if round == 1 { 300 } else { 1 }).map(|n| format!("{name} {n}")));
        join_all(steps.iter().map(|name| w.store_step(&run, name))).await;
        w.signal(SignalArgs::new(run.id, &name).key("k")).await.took();
        w.wait_for_signal(SignalWaitArgs::new(&run.handle, &name)).await;
        assert!(w.report_usage(UsageArgs::new(&run.handle, "k", "calls", 1)).await.counted);
        spawn(w, &run, "child").await;
        w.succeed_in("child").await;
        with_flow(w, &run, &["member"]).await;
        w.succeed_in("member").await;
        register(w, &run, "undo").await;
        w.advance(days(31));
        run = again(w, &run, "").await;
        sizes.push((records(w).await, w.listed(()).await.len(), w.history(run.id).await.len()));
    }
    assert_eq!(sizes, [(3, 1, 2); 6], "its payload and two events");
}

async fn what_is_left_behind_goes_even_if_the_worker_dies(w: &World) {
    let run = w.start(job()).await;
    let child = launch(w, &run, "child").await;
    w.succeed_in("child").await;
    w.dying().await.start_over(&run).await;
    let run = w.take().await;
    let new = launch(w, &run, "child").await;
    w.succeed_in("child").await;
    w.tick_after(secs(20)).await;
    assert_eq!((w.exists(child).await, w.exists(new).await), (false, true));
}
