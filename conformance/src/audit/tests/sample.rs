//! A small finished run with something of everything, and a way to doctor what is shown of it.

use crate::audit::{Auditor, Invariant};
use async_trait::async_trait;
use ff_core::{ExecutionId, Operations, Request, Response, Result, Span, Timestamp, contracts::*};
use ff_engine::{
    Engine,
    testing::{ManualClock, MemoryBackend},
};
use parking_lot::Mutex;
use std::{collections::BTreeMap, sync::Arc};

/// Each execution has a lane of its own, whose name is its name here.
pub(super) struct Sample {
    engine: Engine,
    clock: Arc<ManualClock>,
    calls: Mutex<Vec<(Request, Response)>>,
    ids: BTreeMap<String, ExecutionId>,
}

#[async_trait]
impl Operations for Sample {
    async fn call(&self, request: Request) -> Result<Response> {
        let response = self.engine.call(request.clone()).await?;
        self.calls.lock().push((request, response.clone()));
        Ok(response)
    }
}

struct Doctored<'a, F>(&'a Engine, F);

#[async_trait]
impl<F: Fn(&Request, &mut Response) + Send + Sync> Operations for Doctored<'_, F> {
    async fn call(&self, request: Request) -> Result<Response> {
        let mut response = self.0.call(request.clone()).await?;
        self.1(&request, &mut response);
        Ok(response)
    }
}

fn lane(name: &str) -> Options {
    Options::new().lane(name)
}

impl Sample {
    pub(super) async fn new() -> Result<Self> {
        let clock = Arc::new(ManualClock::new(Timestamp::from_millis(1_800_000_000_000)));
        let builder = Engine::builder().clock(clock.clone()).on_current_runtime();
        let engine = builder.open(Arc::new(MemoryBackend::new("sample"))).await?;
        let mut sample = Self { engine, clock, calls: Mutex::default(), ids: BTreeMap::new() };
        sample.run_jobs().await?;
        sample.run_flow_and_saga().await?;
        sample.run_workflow().await?;
        sample.run_tenants().await?;
        sample.run_schedule().await?;
        let all = sample.list_executions(ListArgs::new()).await?.items;
        sample.ids = all.into_iter().map(|it| (it.lane.to_string(), it.id)).collect();
        Ok(sample)
    }

    pub(super) fn id(&self, name: &str) -> ExecutionId {
        self.ids[name]
    }

    /// The invariants that an auditor finds broken, if it is told `more` and shown doctored answers.
    pub(super) async fn audit(
        &self,
        more: impl FnOnce(&mut Auditor),
        doctor: impl Fn(&Request, &mut Response) + Send + Sync,
    ) -> Result<Vec<Invariant>> {
        let (mut auditor, shown) = (Auditor::new(), Doctored(&self.engine, doctor));
        auditor.limits.learn(crate::audit::limits::stored(&shown).await?);
        self.calls.lock().iter().for_each(|(request, response)| auditor.observe(request, response));
        more(&mut auditor);
        auditor.check_finished(&shown).await?;
        Ok(auditor.violations().iter().map(|violation| violation.invariant).collect())
    }

    async fn add(&self, options: Options) -> Result<ExecutionId> {
        Ok(self.enqueue(EnqueueArgs::new("job").payload("1").options(options)).await?.id)
    }

    async fn start(&self, lane: &str) -> Result<ff_core::Handle> {
        Ok(self.claim(ClaimArgs::new("worker").lane(lane)).await?.claims.remove(0).handle)
    }

    async fn finish(&self, lane: &str) -> Result<()> {
        self.complete(CompleteArgs::new(self.start(lane).await?).result("2")).await.map(drop)
    }

    /// It starts over, registers two undos, and fails.
    async fn run_workflow(&self) -> Result<()> {
        self.add(lane("workflow")).await?;
        self.start_over(StartOverArgs::new(self.start("workflow").await?).payload("2")).await?;
        let handle = self.start("workflow").await?;
        for name in ["release", "unbook"] {
            let undo = EnqueueArgs::new("job").options(lane(name));
            self.register_undo(StepJobArgs::new(&handle, name, undo)).await?;
        }
        self.fail(FailArgs::new(handle).permanent(true)).await?;
        self.finish("unbook").await?;
        self.finish("release").await
    }

    async fn run_jobs(&self) -> Result<()> {
        self.add(lane("plain").unique("one")).await?;
        self.finish("plain").await?;

        let reclaimed = self.add(lane("reclaimed").unique("two")).await?;
        let mutating = self.add(lane("mutating").effect(Effect::Mutating).unique("three")).await?;
        self.start("reclaimed").await?;
        self.start("mutating").await?;
        let _ = self.revoke_lease(RevokeArgs::new(reclaimed)).await?;
        let _ = self.revoke_lease(RevokeArgs::new(mutating)).await?;
        let _ = self.repair_execution(RepairArgs::new(mutating, Resolution::Retry)).await?;
        self.finish("reclaimed").await?;
        self.finish("mutating").await?;

        let rate = Rate::new(2, Span::from_secs(1));
        self.set_limit(LimitArgs::new(LimitTarget::key("acme")).concurrency(2).rate(rate)).await?;
        self.add(lane("left").limit_key("acme")).await?;
        self.add(lane("right").limit_key("acme")).await?;
        let left = self.start("left").await?;
        self.finish("right").await?;
        self.complete(CompleteArgs::new(left)).await.map(drop)
    }

    async fn run_flow_and_saga(&self) -> Result<()> {
        let member = |name| Member::new(name, "job").options(lane(name));
        let joined = member("joined").after(["early", "late"]).join(Join::Any);
        self.submit_flow(FlowArgs::new().members([member("early"), member("late"), joined]))
            .await?;
        for name in ["early", "joined", "late"] {
            self.finish(name).await?;
        }

        let step = |name, undo| {
            SagaStep::new(name, "job")
                .options(lane(name))
                .undo(Undo::new("job").options(lane(undo)))
        };
        let steps = [step("pay", "refund"), step("pack", "unpack"), step("ship", "recall")];
        self.submit_saga(SagaArgs::new().steps(steps)).await?;
        self.finish("pay").await?;
        self.finish("pack").await?;
        self.fail(FailArgs::new(self.start("ship").await?).permanent(true)).await?;
        self.finish("unpack").await?;
        self.finish("refund").await
    }

    /// A debounced job, and two keys of which one runs all its jobs first.
    async fn run_tenants(&self) -> Result<()> {
        for payload in ["3", "4"] {
            self.enqueue(
                EnqueueArgs::new("job").payload(payload).options(lane("edit").debounce("doc")),
            )
            .await?;
        }
        self.finish("edit").await?;
        for key in ["a", "a", "a", "b"] {
            self.add(lane("unfair").limit_key(key)).await?;
            self.finish("unfair").await?;
        }
        Ok(())
    }

    async fn run_schedule(&self) -> Result<()> {
        let (job, minute) =
            (EnqueueArgs::new("nightly").options(lane("nightly")), Span::from_secs(60));
        self.set_schedule(ScheduleArgs::new("nightly", Cadence::new().every(minute), job)).await?;
        for _ in 0..2 {
            self.clock.advance(minute);
            self.tick(NoArgs::new()).await?;
            self.finish("nightly").await?;
        }
        Ok(())
    }
}
