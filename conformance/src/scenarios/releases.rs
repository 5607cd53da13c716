//! This release beside the next, which knows a field and a chore more.

use super::kit::*;
use ff_core::backend::Key;
use ff_engine::Engine;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        in "releases::":
        field_of_the_next_release_is_kept_in_all_that_this_one_writes_again,
        chores_and_timers_of_the_next_release_are_left_and_hold_up_no_others,
        feature_of_the_next_release_is_refused_until_older_workers_are_gone,
        feature_of_the_next_release_is_refused_while_an_older_process_ticks,
        older_process_writes_nothing_once_a_newer_feature_is_in_use,
    ]
}

async fn field_of_the_next_release_is_kept_in_all_that_this_one_writes_again(w: &World) {
    let (this, next, releases) = w.releases().await;
    let schedule = |every| {
        ScheduleArgs::new("s", Cadence::new().every(every), of_kind("job", job().lane("s")))
    };
    let budget = |hard| BudgetArgs::new("{k}:b").dimensions([Dimension::new("d").hard(hard)]);
    let mut flows = Vec::new();
    for (w, round) in [(&next, 1), (&this, 2)] {
        w.set_limit(LimitArgs::new(LimitTarget::key("k")).concurrency(round + 1)).await;
        w.set_limit(LimitArgs::new(LimitTarget::lane("default")).concurrency(round + 5)).await;
        w.set_schedule(schedule(days(round.into()))).await;
        w.set_budget(budget(u64::from(round) * 100)).await;
        w.set_settings(settings().max_feed(u64::from(round) * 1000)).await;
        w.acquire_lock(LockArgs::new("l", "h", secs(round.into()))).await.took();
        w.report_worker(WorkerArgs::new("w", "i", secs(9)).running(round)).await;
        w.ack_consumer(AckArgs::new("c", w.read_feed(()).await.cursor)).await;
        flows.push(w.submit_flow(flow([member("a", &[]), member("b", &["a"])])).await.id);
    }
    let saga = next.submit_saga(saga([step("one").options(job().lane("saga"))])).await.id;
    let run =
        next.start(job().key("{k}:once").limit_key("k").budget("{k}:b").retention(secs(1))).await;
    next.wait_for_signal(SignalWaitArgs::new(&run.handle, "go")).await;
    next.signal(SignalArgs::new(run.id, "go")).await.took();

    this.wait_for_signal(SignalWaitArgs::new(&run.handle, "go")).await;
    this.report_usage(UsageArgs::new(&run.handle, "r", "d", 1)).await;
    this.complete(&run).await;
    for lane in ["a", "a", "b", "b", "saga"] {
        this.succeed_in(lane).await;
    }
    this.tick_after(secs(1)).await;

    assert_eq!(next.picture(flows[0]).await, "completed: a=completed b=completed");
    assert_eq!(next.get_saga(saga).await.state, SagaState::Completed);
    w.assert_nothing_lost(&releases).await;
    let mut sorts = sorted(releases.rewritten().iter().map(|key| match key {
        Key::Execution(_) => "execution".into(),
        Key::Record(key) if key[0] == b'x' => format!("x{}", char::from(key[17])),
        Key::Record(key) => char::from(key[0]).to_string(),
    }));
    sorts.dedup();
    // The divided limits.
    sorts.retain(|sort| sort != "P" || w.engine.partitions() == 1);
    assert_eq!(words(sorts), "B C F G L O S execution g i l q w xa xm xs");
}

async fn chores_and_timers_of_the_next_release_are_left_and_hold_up_no_others(w: &World) {
    let (this, next, releases) = w.releases().await;
    // Each of these leaves a note and a due timer, which are then more than one look reads.
    for _ in 0..130 {
        next.pause_lane("other").await;
        next.resume_lane("other").await;
    }
    let late = next.add(job().lane("late").expires(secs(1))).await;
    let flow = next.submit_flow(flow([member("a", &[]), member("b", &["a"])])).await.id;
    w.dying().await.complete(&this.take_from("a").await).await;
    assert_eq!(this.stats(()).await.tick_lag, Span::ZERO);

    this.tick_after(secs(1)).await;
    assert_eq!(this.listed(Filter::new().state(Expired)).await, [late]);
    assert_eq!(this.count(Ready).await, 1);
    this.succeed_in("b").await;
    assert_eq!(this.picture(flow).await, "completed: a=completed b=completed");
    assert!(this.claim(claim().drain(true)).await.drained);
    w.assert_nothing_lost(&releases).await;
}

async fn feature_of_the_next_release_is_refused_until_older_workers_are_gone(w: &World) {
    let (this, next, _) = w.releases().await;
    this.report_worker(WorkerArgs::new("old", "1", secs(15))).await;
    next.report_worker(WorkerArgs::new("new", "1", days(1))).await;
    assert_eq!(words(w.list_workers(()).await.items.iter().map(|it| &it.release)), "0.3 0.2");
    let refusal = next.engine.require_own_release("fairness").await.unwrap_err();
    assert_eq!(
        refusal,
        EngineError::state(
            r#"fairness needs release 0.3 in every process; upgrade or stop worker "old" (0.2)"#
        )
    );
    this.add(job().key("still allowed")).await;
    w.advance(secs(15));
    next.engine.require_own_release("fairness").await.unwrap();
}

async fn feature_of_the_next_release_is_refused_while_an_older_process_ticks(w: &World) {
    let (this, next, _) = w.releases().await;
    let late = w.add(job().expires(secs(1))).await;
    w.advance(secs(1));
    let refused = async {
        w.read_feed(FeedArgs::new().wait(minutes(1))).await;
        assert_eq!(w.listed(Filter::new().state(Expired)).await, [late]);
        next.engine
            .require_own_release("fairness")
            .await
            .unwrap_err()
            .is("state", &["the tick of", "(0.2)"]);
    };
    this.engine.keep_ticking(refused).await;
    next.engine.require_own_release("fairness").await.unwrap();
}

async fn older_process_writes_nothing_once_a_newer_feature_is_in_use(w: &World) {
    let (this, next, _) = w.releases().await;
    let id = this.add(job()).await;
    next.engine.require_own_release("fairness").await.unwrap();
    let upgrade = ["0.3", "upgrade this program"];
    this.refuses().cancel_execution(id).await.is("maintenance_required", &upgrade);
    this.refuses().enqueue(job().key("k")).await.is("maintenance_required", &upgrade);
    this.refuses()
        .report_worker(WorkerArgs::new("w", "1", secs(9)))
        .await
        .is("maintenance_required", &upgrade);
    // Partitions are opened when they are first needed.
    let used = async {
        let engine = w.open_with(Engine::builder().on_current_runtime()).await?;
        assert!(engine.partitions() > 1);
        engine.enqueue(of_kind("job", job())).await
    };
    used.await.unwrap_err().is("maintenance_required", &upgrade);
    assert_eq!(next.drain().await, [id]);
}
