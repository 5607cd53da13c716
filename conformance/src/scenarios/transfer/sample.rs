//! A namespace with every kind of record and much unfinished work.

use super::kit::*;
use ff_core::backend::RecordRange;
use ff_rules::{admin::transfer::ARRIVAL, partitions::Layout};

pub(super) struct Sample {
    flow: FlowId,
    saga: SagaId,
    keyed: ExecutionId,
    parent: ExecutionId,
    token: WaitpointToken,
    /// The executions that the consumer `midway` has yet to hear of.
    unread: Vec<Option<ExecutionId>>,
}

impl Sample {
    pub(super) async fn fill(w: &World) -> Self {
        // A feed that was trimmed past one consumer, and up to another.
        w.finish(job()).await;
        w.ack_consumer(AckArgs::new("expired", w.read_feed(()).await.cursor)).await;
        w.finish(job()).await;
        let edge = w.read_feed(()).await.cursor;
        w.tick_after(days(8)).await;
        w.ack_consumer(AckArgs::new("edge", edge)).await;

        for state in [Scheduled, Reclaimable, NeedsRepair, Failed, Cancelled, Expired] {
            w.sample(state).await;
        }
        let options = job().lane("keyed").key("once").unique("{once}:alone").tag("user", "7");
        let keyed = w.add(carrying(&b"\0\xff"[..]).options(options.require("gpu"))).await;
        // A history that is too long to move in one piece.
        join_all((1..=130).map(|to| w.change_priority(PriorityArgs::new(keyed, to)))).await;
        w.set_settings(settings().retention(days(30))).await;
        w.pause_lane("paused").await;
        w.add(job().lane("paused")).await;
        let hourly = Cadence::new().every(hours(1));
        w.set_schedule(ScheduleArgs::new("s", hourly, of_kind("job", job().lane("timed")))).await;
        w.acquire_lock(LockArgs::new("lock", "first", minutes(1))).await.took();
        w.report_worker(WorkerArgs::new("w", "1", minutes(1))).await;

        w.set_limit(LimitArgs::new(LimitTarget::key("k")).rate(Rate::new(1, hours(1)))).await;
        w.finish(job().lane("limited").limit_key("k")).await;
        w.add(job().lane("limited").limit_key("k")).await;
        assert_eq!(w.claimed_from("limited").await, NOTHING);

        let (parent, token) = Self::suspend_a_parent(w).await;
        let members = [member("a", &[]), member("b", &[]), member("c", &["a", "b"])];
        let flow = w.submit_flow(flow(members).key("flow")).await.id;
        w.succeed_in("a").await;

        let steps = [step("flight"), step("hotel"), step("car")];
        let saga = w.submit_saga(saga(steps).key("saga")).await.id;
        w.complete(&w.take().await).await;
        w.complete(&w.take().await).await;
        w.fail(fatal(&w.take().await)).await;
        assert_eq!(w.get_saga(saga).await.state, SagaState::Compensating);

        // One commit claims both, so this consumer stands inside a feed entry.
        w.advance(ms(1));
        let pair = w.add_many(2, w.together().lane("pair")).await;
        let runs = w.claim(claim().lane("pair").max(2)).await.claims;
        let first_claim = w.feed(()).await.into_iter().nth_back(1).unwrap();
        w.ack_consumer(AckArgs::new("midway", first_claim.cursor)).await;
        w.complete_all(&runs).await;
        let unread = [pair[1], pair[0], pair[1]].map(Some).into();
        Self { flow, saga, keyed, parent, token, unread }
    }

    /// A run with a step, a child, output, usage and a buffered signal, which waits for `go`.
    async fn suspend_a_parent(w: &World) -> (ExecutionId, WaitpointToken) {
        w.set_budget(BudgetArgs::new("ai").dimensions([Dimension::new("tokens").hard(100)])).await;
        let run = w.start(job().lane("parent").budget("ai")).await;
        let handle = &run.handle;
        w.record_step(RecordStepArgs::new(handle, "charge").result("paid")).await;
        w.spawn_child(ChildArgs::new(handle, "child", of_kind("job", job().lane("child")))).await;
        w.append_output(OutputArgs::new(handle).payload("line")).await;
        w.report_usage(UsageArgs::new(handle, "call", "tokens", 40)).await;
        w.signal(SignalArgs::new(run.id, "early").key("signal").payload("kept")).await.took();
        let token = w.create_waitpoint(WaitpointArgs::new(run.id, "go", days(1))).await.token;
        w.park(&run).await;
        (run.id, token)
    }

    /// Runs the unfinished work to its end, where the namespace now is.
    pub(super) async fn finish(&self, w: &World) {
        assert_eq!(w.get_settings(()).await.retention, days(30).into());
        let consumer = |name| FeedArgs::new().consumer(name);
        w.refuses().read_feed(consumer("expired")).await.is("cursor_expired", &[]);
        assert_eq!(w.feed(consumer("edge")).await, w.feed(()).await);
        let unread = w.feed(consumer("midway")).await;
        assert_eq!(Vec::from_iter(unread.iter().map(|event| event.execution)), self.unread);

        w.advance(hours(1));
        let again = w.enqueue(job().key("once")).await;
        assert_eq!((again.id, again.created), (self.keyed, false));
        let run = w.take_with(claim().lane("keyed").capabilities(["gpu"])).await;
        assert_eq!(w.complete(&run).await.id, self.keyed);
        assert_eq!(run.payload, &b"\0\xff"[..]);

        w.succeed_in("b").await;
        w.succeed_in("c").await;
        assert_eq!(w.picture(self.flow).await, "completed: a=completed b=completed c=completed");
        for kind in ["undo-hotel", "undo-flight"] {
            let run = w.take().await;
            assert_eq!(run.kind, kind);
            w.complete(&run).await;
        }
        assert_eq!(w.get_saga(self.saga).await.state, SagaState::Compensated);

        w.succeed_in("child").await;
        let redeemed = w.redeem_waitpoint(RedeemArgs::new(self.token.clone())).await;
        assert_eq!((redeemed.id, redeemed.outcome), (self.parent, Delivery::Delivered));
        let run = w.take_from("parent").await;
        assert_eq!(run.epoch.get(), 2);
        let step = w.get_step(StepArgs::new(&run.handle, "charge")).await;
        let signal = w.wait_for_signal(SignalWaitArgs::new(&run.handle, "early")).await;
        assert_eq!((step.result, signal.result), (Some("paid".into()), Some("kept".into())));
        assert!(!w.report_usage(UsageArgs::new(&run.handle, "call", "tokens", 40)).await.counted);
        w.complete(&run).await;

        w.tick(()).await;
        for lane in ["timed", "limited", "reclaimable"] {
            w.succeed_in(lane).await;
        }
        assert_eq!(w.claimed_from("paused").await, NOTHING);
        assert_eq!(w.acquire_lock(LockArgs::new("lock", "next", secs(1))).await.token.get(), 2);
        w.assert_sound().await;
    }
}

/// All that can be read of a namespace, but for what names its identity or its feed's positions.
async fn contents(w: &World) -> Vec<String> {
    let mut lines = vec![format!("{:?}", w.stats(()).await)];
    for id in w.listed(()).await {
        lines.push(format!("{:?}", w.get_execution(id).await));
        lines.extend(w.history(id).await.iter().map(|event| format!("{event:?}")));
    }
    for mut event in w.feed(()).await {
        (event.cursor, event.namespace) = (String::new().into(), Namespace::default());
        lines.push(format!("{event:?}"));
    }
    let consumers = w.list_consumers(()).await.items;
    for ConsumerView { name, acked_at, expired, .. } in &consumers {
        let unread = if *expired { vec![] } else { w.feed(FeedArgs::new().consumer(name)).await };
        lines.push(format!("{name} {acked_at} {expired} {}", unread.len()));
    }
    let all = RecordRange { start: Bytes::new(), end: vec![u8::MAX].into(), limit: 10_000 };
    let mut records = Vec::new();
    for part in w.store.parts().await {
        records.extend(part.scan(std::slice::from_ref(&all)).await.unwrap().concat());
    }
    records.retain(|record| {
        ![super::seals::TURNS, &Layout::KEY].contains(&&*record.key)
            && (record.key != ARRIVAL || w.engine.partitions() == 1)
    });
    for record in records {
        let is_consumer = consumers.iter().any(|it| record.key[1..] == *it.name.as_bytes());
        lines.push(format!("{:?} {:?}", record.key, (!is_consumer).then_some(record.value)));
    }
    lines
}

pub(super) async fn assert_equal(source: &World, target: &World) {
    let (expected, found) = join(contents(source), contents(target)).await;
    expected.iter().zip(&found).for_each(|(expected, found)| assert_eq!(found, expected));
    assert_eq!(found.len(), expected.len());
}
