//! Five minutes in the life of a shop: something of everything that the dashboard shows.

use crate::kit::*;
use ff_core::{ExecutionId, FlowId, Operations, SagaId, Span, Timestamp, contracts::*};
use ff_engine::{
    Engine,
    testing::{ManualClock, MemoryBackend},
};
use std::{sync::Arc, time::SystemTime};

pub(crate) struct Shop {
    pub(crate) site: Site,
    /// It failed once, stored steps and output, and now waits for a signal.
    pub(crate) order: ExecutionId,
    pub(crate) flow: FlowId,
    pub(crate) saga: SagaId,
}

const LONG: Span = Span::from_secs(3600);

fn lane(name: &str) -> Options {
    Options::new().lane(name).lease(LONG)
}

pub(crate) async fn shop() -> Shop {
    let start = Timestamp::from(SystemTime::now()) - Span::from_secs(300);
    let clock = Arc::new(ManualClock::new(start));
    let backend = Arc::new(MemoryBackend::new("shop"));
    let engine = Engine::builder().clock(clock.clone()).open(backend).await.unwrap();
    let site = Site::serve(&engine, None).await;
    // The charts count retries only from the first look on.
    assert_eq!(site.get("/").await.status, 200);

    let job = EnqueueArgs::new("fulfil_order")
        .payload(r#"{"order":1042,"total":129.90,"items":["lamp","bulb"]}"#)
        .options(
            lane("orders").tag("customer", "acme").backoff(Backoff::fixed(Span::from_secs(60))),
        );
    let order = Operations::enqueue(&engine, job).await.unwrap().id;
    let mut run = None;
    for slot in 0..60 {
        traffic(&engine, slot).await;
        advance_order(&engine, slot, &mut run).await;
        clock.advance(Span::from_secs(5));
    }
    backlog(&engine).await;
    controls(&engine).await;
    let (flow, saga) = (flow(&engine).await, saga(&engine).await);
    // The charts follow the feed, in which the last of these dead letters is the saga's.
    until(async || site.get("/").await.text.contains("<b>19</b> dead letters")).await;
    Shop { site, order, flow, saga }
}

async fn enqueue_many(ops: &dyn Operations, count: u32, kind: &str, options: Options) {
    let jobs = (0..count).map(|_| EnqueueArgs::new(kind).options(options.clone()));
    let _ = ops.enqueue_batch(jobs.collect()).await.unwrap();
}

async fn traffic(ops: &dyn Operations, slot: u32) {
    let wave = (14.0 + 7.0 * (f64::from(slot) / 6.0).sin()) as u32 + slot * 7 % 5;
    let outage = if (34..46).contains(&slot) { 2 + slot * 5 % 6 } else { u32::from(slot % 9 == 4) };
    for (name, kind, count, failing) in [
        ("email", "send_receipt", wave, 0),
        ("payments", "capture", 2 + slot * 3 % 5, u32::from(slot % 23 == 11)),
        ("webhooks", "notify_partner", 7 + slot % 3, outage),
    ] {
        enqueue_many(
            ops,
            count,
            kind,
            lane(name).backoff(Backoff::fixed(LONG)).tag("region", "eu"),
        )
        .await;
        let mut claims =
            ops.claim(ClaimArgs::new("web-1").lane(name).max(count)).await.unwrap().claims;
        for (nth, claim) in claims.drain(..failing as usize).enumerate() {
            let error =
                if name == "payments" { "card declined" } else { "503 from partner.example" };
            let failure = FailArgs::new(claim.handle).error(error);
            ops.fail(failure.permanent(name == "payments" || nth % 3 == 2)).await.unwrap();
        }
        let done = claims.into_iter().map(|claim| CompleteArgs::new(claim.handle));
        let _ = ops.complete_batch(done.collect()).await.unwrap();
    }
}

async fn advance_order(ops: &dyn Operations, slot: u32, run: &mut Option<Claim>) {
    if matches!(slot, 4 | 30) {
        let claim = ops.claim(ClaimArgs::new("web-2").lane("orders")).await.unwrap().claims.pop();
        *run = claim;
    }
    let Some(Claim { handle, .. }) = &*run else { return };
    let step = async |name: &str, output: &'static str| {
        ops.append_output(OutputArgs::new(handle).payload(output)).await.unwrap();
        ops.record_step(RecordStepArgs::new(handle, name)).await.unwrap();
    };
    match slot {
        6 => step("reserve stock", "reserved 2 items in warehouse B").await,
        12 => drop(
            ops.fail(FailArgs::new(handle).error("carrier API: timed out after 30 s"))
                .await
                .unwrap(),
        ),
        34 => step("buy label", "label 1Z-88-4410 bought").await,
        38 => {
            ops.wait_for_signal(SignalWaitArgs::new(handle, "picked up").timeout(LONG))
                .await
                .unwrap();
            ops.suspend(SuspendArgs::new(handle).steps(["picked up"])).await.unwrap();
        }
        _ => {}
    }
}

async fn backlog(ops: &dyn Operations) {
    enqueue_many(ops, 1, "refund", lane("payments").effect(Effect::Mutating)).await;
    let handle = take(ops, "payments").await.handle;
    ops.record_receipt(ReceiptArgs::new(&handle, "re_3Nq8")).await.unwrap();
    ops.fail(FailArgs::new(handle).error("connection reset").in_doubt(true)).await.unwrap();
    for (name, kind, count, running) in
        [("email", "send_receipt", 130, 16), ("payments", "capture", 9, 4)]
    {
        enqueue_many(ops, count, kind, lane(name)).await;
        ops.claim(ClaimArgs::new("web-1").lane(name).max(running)).await.unwrap();
    }
    for (id, running) in [("web-1", 20), ("web-2", 2)] {
        let worker = WorkerArgs::new(id, "5f3a9c01", LONG).concurrency(32).running(running);
        ops.report_worker(worker.lanes(["email", "orders", "payments", "webhooks"])).await.unwrap();
    }
}

async fn controls(ops: &dyn Operations) {
    let nightly = Cadence::new().cron("30 2 * * *").zone("Europe/Berlin");
    ops.set_schedule(ScheduleArgs::new("nightly report", nightly, EnqueueArgs::new("report")))
        .await
        .unwrap();
    let limit = LimitArgs::new(LimitTarget::key("partner-7")).concurrency(2);
    ops.set_limit(limit.rate(Rate::new(100, Span::from_secs(60)))).await.unwrap();
    let texts = BudgetArgs::new("sms").period(Span::from_days(1));
    ops.set_budget(texts.dimensions([Dimension::new("cents").soft(4000).hard(5000)]))
        .await
        .unwrap();
    enqueue_many(ops, 12, "notify_partner", lane("webhooks").limit_key("partner-7").budget("sms"))
        .await;
    let claims = ops.claim(ClaimArgs::new("web-2").lane("webhooks").max(2)).await.unwrap().claims;
    ops.report_usage(UsageArgs::new(&claims[0].handle, "batch", "cents", 4200)).await.unwrap();
}

async fn flow(ops: &dyn Operations) -> FlowId {
    let member = |name: &str, after: &[&str]| Member::new(name, name).after(after.iter().copied());
    let members = [
        member("extract", &[]),
        member("prices EU", &["extract"]),
        member("prices US", &["extract"]),
        member("prices Asia", &["extract"]),
        member("thumbnails", &["extract"]),
        member("merge", &["prices EU", "prices US", "prices Asia"]).join(Join::Quorum(2)),
        member("Asia report", &["prices Asia"]),
        member("publish", &["merge", "thumbnails"]),
    ];
    let flow = FlowArgs::new().key("catalogue").defaults(lane("orders")).members(members);
    let id = ops.submit_flow(flow).await.unwrap().id;
    for _ in 0..5 {
        let claim = take(ops, "orders").await;
        match claim.kind.as_str() {
            "prices Asia" => drop(
                ops.fail(FailArgs::new(claim.handle).error("no feed").permanent(true))
                    .await
                    .unwrap(),
            ),
            "thumbnails" | "merge" => {}
            _ => drop(ops.complete(CompleteArgs::new(claim.handle)).await.unwrap()),
        }
    }
    id
}

async fn saga(ops: &dyn Operations) -> SagaId {
    let steps = [
        SagaStep::new("reserve", "reserve_stock").undo(Undo::new("release_stock")),
        SagaStep::new("pay", "charge").undo(Undo::new("refund")),
        SagaStep::new("ship", "book_courier").undo(Undo::new("cancel_courier")),
        SagaStep::new("confirm", "send_confirmation"),
    ];
    let saga = SagaArgs::new().key("order-1043").defaults(lane("orders").priority(1)).steps(steps);
    let id = ops.submit_saga(saga).await.unwrap().id;
    for _ in 0..4 {
        let claim = take(ops, "orders").await;
        if claim.kind == "book_courier" {
            let failure = FailArgs::new(claim.handle).error("no courier serves this address");
            ops.fail(failure.permanent(true)).await.unwrap();
        } else {
            ops.complete(CompleteArgs::new(claim.handle)).await.unwrap();
        }
    }
    id
}
