//! Each call of [`Operations`], as the rule or the few rules that it runs.

use crate::{
    Engine,
    commit::{Command, Reply, Rule},
    engine::{Core, Ids},
};
use async_trait::async_trait;
use ff_core::{
    EngineError, ExecutionId, Operations, Request, Response, Result, Span, Timestamp,
    contracts::*,
    rules::{self, health::Probe, topics, *},
};
use futures_util::{FutureExt, TryFutureExt, future::BoxFuture};
use std::{ops::ControlFlow, sync::Arc, time::SystemTime};

#[async_trait]
impl Operations for Engine {
    async fn call(&self, request: Request) -> Result<Response> {
        self.core.on_own_thread(|core| dispatch(core, request)).await
    }
}

fn dispatch(core: Arc<Core>, request: Request) -> BoxFuture<'static, Result<Response>> {
    macro_rules! table {
        ($args:ident; $($variant:ident => $call:expr,)+) => {
            match request {
                $(Request::$variant($args) => {
                    #[allow(unused_variables, reason = "some calls have no arguments yet")]
                    let $args = *$args;
                    async move { $call.await }.map_ok(|outcome| Response::$variant(Box::new(outcome))).boxed()
                })+
                other => std::future::ready(Err(EngineError::state(format!("this engine lacks the call {}", other.name())))).boxed(),
            }
        };
    }
    table! { a;
        Enqueue => core.enqueue(a),
        EnqueueBatch => core.enqueue_all(a.items).map(|answers| Ok(answers.into_iter().collect())),
        GetExecution => core.query(view::get_execution, a),
        AwaitExecution => core.await_execution(a),
        ListExecutions => core.list_executions(a),

        Claim => core.claim(a).map_ok(rules::claim::outcome),
        Renew => core.on(a.handle.execution(), 0, lease::renew, a),
        Complete => core.on(a.handle.execution(), a.result.len(), lease::complete, a),
        CompleteBatch => core.commands(a.items.into_iter().map(completion)).map(|answers| Ok(answers.into_iter().collect())),
        Fail => core.on(a.handle.execution(), a.error.len(), lease::fail, a),
        Snooze => core.on(a.handle.execution(), 0, lease::snooze, a),
        HandBack => core.on(a.handle.execution(), 0, lease::hand_back, a),
        RecordReceipt => core.on(a.handle.execution(), 0, lease::record_receipt, a),

        IssueReclaimGrant => core.on(a.id, 0, reclaim::issue_reclaim_grant, a),
        ReclaimExecution => core.shared(reclaim::reclaim_execution, a),

        CancelExecution => core.on(a.id, 0, operators::cancel_execution, a),
        RevokeLease => core.on(a.id, 0, operators::revoke_lease, a),
        ChangePriority => core.on(a.id, 0, operators::change_priority, a),
        RunNow => core.on(a.id, 0, operators::run_now, a),
        ReplayExecution => core.on(a.id, 0, operators::replay_execution, a),
        RepairExecution => core.on(a.id, a.result.len(), operators::repair_execution, a),
        DeleteExecution => core.on(a.id, 0, operators::delete_execution, a),
        Bulk => core.bulk(a),
        PauseLane => core.shared(lanes::pause_lane, a),
        ResumeLane => core.shared(lanes::resume_lane, a),
        ReportWorker => core.solo(workers::report_worker, a),
        ListWorkers => core.query(workers::list_workers, a),

        ReadHistory => core.read_history(a),
        Verify => core.solo(verify::verify, a),

        ReadFeed => core.read_feed(a),
        AckConsumer => core.shared(consumers::ack_consumer, a),
        ListConsumers => core.query(consumers::list_consumers, a),
        DeleteConsumer => core.shared(consumers::delete_consumer, a),

        SubmitFlow => submit_flow(&core, &mut &*core, a),
        ExtendFlow => core.after(Chore::Flow(a.id), core.solo(flows::extend_flow, a)),
        GetFlow => core.after(Chore::Flow(a.id), core.query(flows::get_flow, a)),
        ListFlows => core.query(flows::list_flows, a),
        CancelFlow => core.after(Chore::Flow(a.id), core.shared(flows::cancel_flow, a)),
        DeleteFlow => core.after(Chore::Flow(a.id), core.solo(flows::delete_flow, a)),
        ReadParents => core.query(flows::read_parents, a),

        SubmitSaga => submit_saga(&core, &mut &*core, a),
        GetSaga => core.query(sagas::get_saga, a),
        ListSagas => core.query(sagas::list_sagas, a),
        CancelSaga => core.shared(sagas::cancel_saga, a),
        ResumeSaga => core.shared(sagas::resume_saga, a),
        DeleteSaga => core.solo(sagas::delete_saga, a),

        GetStep => core.on(a.handle.execution(), 0, steps::get_step, a),
        RecordStep => core.on(a.handle.execution(), a.result.len(), steps::record_step, a),
        Sleep => core.on(a.handle.execution(), 0, steps::sleep, a),
        WaitForSignal => core.on(a.handle.execution(), 0, steps::wait_for_signal, a),
        SpawnChild => core.spawn_child(a),
        Suspend => core.on(a.handle.execution(), 0, steps::suspend, a),
        ListSteps => core.query(steps::list_steps, a),
        Signal => core.on(a.id, a.payload.len(), signals::signal, a),
        CreateWaitpoint => core.shared(signals::create_waitpoint, a),
        RedeemWaitpoint => core.solo(signals::redeem_waitpoint, a),
        ReportProgress => core.on(a.handle.execution(), 0, output::report_progress, a),
        AppendOutput => core.on(a.handle.execution(), a.payload.len(), output::append_output, a),
        ReadOutput => core.read_output(a),

        SetSchedule => core.change_schedule(schedules::set_schedule, a),
        ListSchedules => core.query(schedules::list_schedules, a),
        DeleteSchedule => core.change_schedule(schedules::delete_schedule, a),
        PreviewSchedule => core.query(schedules::preview_schedule, a),

        SetLimit => core.shared(limits::set_limit, a),
        ListLimits => core.query(limits::list_limits, a),
        DeleteLimit => core.shared(limits::delete_limit, a),

        SetBudget => core.shared(budgets::set_budget, a),
        GetBudget => core.after(Chore::Budget(a.name.clone()), core.query(budgets::get_budget, a)),
        ListBudgets => core.query(budgets::list_budgets, a),
        ResetBudget => core.after(Chore::Budget(a.name.clone()), core.shared(budgets::reset_budget, a)),
        DeleteBudget => core.shared(budgets::delete_budget, a),
        ReportUsage => core.report_usage(a),

        AcquireLock => core.shared(locks::acquire_lock, a),
        ReleaseLock => core.shared(locks::release_lock, a),

        GetSettings => core.query(settings::get_settings, a),
        SetSettings => core.shared(settings::set_settings, a),
        Stats => core.query(stats::stats, a),
        Tick => core.tick(),
        Diagnose => core.diagnose(),
    }
}

fn enqueuing(ids: Ids, args: EnqueueArgs) -> (Command, Reply<EnqueueOutcome>) {
    let bytes = args.payload.len();
    let (command, reply) = Command::new(enqueue::enqueue, (ids.execution(), args));
    (command.sized(1, bytes), reply)
}

fn completion(args: CompleteArgs) -> (Command, Reply<RunOutcome>) {
    let (subject, bytes) = (args.handle.execution(), args.result.len());
    let (command, reply) = Command::new(lease::complete, args);
    (command.about(Some(subject)).sized(1, bytes), reply)
}

/// Where the calls that an application's transaction can carry run their rules.
pub(crate) trait Runner {
    fn run<A: Send + 'static, T: Send + 'static>(
        &mut self,
        rule: Rule<A, T>,
        args: A,
        size: Size,
    ) -> impl Future<Output = Result<T>>;
}

impl Runner for &Core {
    async fn run<A: Send + 'static, T: Send + 'static>(
        &mut self,
        rule: Rule<A, T>,
        args: A,
        size: Size,
    ) -> Result<T> {
        let (command, reply) = Command::new(rule, args);
        self.send(command.sized(size.writes, size.bytes), reply).await
    }
}

/// The limit on sizes, for a check outside a rule. Only a large value costs a call.
pub(crate) async fn max_payload(runner: &mut impl Runner, largest: usize) -> Result<usize> {
    if largest <= settings::LEAST_PAYLOAD {
        return Ok(settings::LEAST_PAYLOAD);
    }
    runner.run(settings::max_payload, largest, Size::SMALL).await
}

pub(crate) async fn submit_flow(
    core: &Arc<Core>,
    runner: &mut impl Runner,
    args: FlowArgs,
) -> Result<FlowOutcome> {
    let largest = args.members.iter().map(|member| member.payload.len()).max().unwrap_or(0);
    let max_payload = max_payload(runner, largest).await?;
    let plan = Arc::new(core.ids().await?.flow(args, max_payload)?);
    for part in 0..plan.stages() {
        if !runner.run(flows::stage, (plan.clone(), part), Size::WHOLE_COMMIT).await? {
            break;
        }
    }
    let mut outcome = runner.run(flows::publish, plan.clone(), plan.size()).await?;
    while !outcome.created {
        let members = runner
            .run(flows::members_after, (outcome.id, outcome.members.len()), Size::SMALL)
            .await?;
        if members.is_empty() {
            break;
        }
        outcome.members.extend(members);
    }
    Ok(outcome)
}

pub(crate) async fn submit_saga(
    core: &Arc<Core>,
    runner: &mut impl Runner,
    args: SagaArgs,
) -> Result<SagaOutcome> {
    let bytes = args.steps.iter().map(|step| step.payload.len()).sum();
    let size = Size { writes: args.steps.len(), bytes };
    runner.run(sagas::submit_saga, (core.ids().await?.saga(), args), size).await
}

impl Core {
    /// Runs a rule about one execution, after that execution's earlier commands.
    pub(crate) async fn on<A: Send + 'static, T: Send + 'static>(
        &self,
        id: ExecutionId,
        bytes: usize,
        rule: Rule<A, T>,
        args: A,
    ) -> Result<T> {
        let (command, reply) = Command::new(rule, args);
        self.send(command.about(Some(id)).sized(1, bytes), reply).await
    }

    async fn shared<A: Send + 'static, T: Send + 'static>(
        &self,
        rule: Rule<A, T>,
        args: A,
    ) -> Result<T> {
        Runner::run(&mut &*self, rule, args, Size::SMALL).await
    }

    /// Makes a call once a chore has folded the notes that a crash or an application's transaction left,
    /// so that its outcome does not depend on the tick.
    async fn after<T>(&self, chore: Chore, call: impl Future<Output = T>) -> T {
        self.errands(vec![chores::Errand::new(chore, None)]).await;
        call.await
    }

    /// Repeats an edit of a schedule until the instants that had passed by now have all fired.
    async fn change_schedule<A: Clone + Send + 'static, T: Send + 'static>(
        &self,
        rule: Rule<(Timestamp, A), Option<T>>,
        args: A,
    ) -> Result<T> {
        self.clock.refresh(&*self.backend).await?;
        let args = (self.now(), args);
        loop {
            if let Some(outcome) = self.solo(rule, args.clone()).await? {
                return Ok(outcome);
            }
        }
    }

    pub(crate) async fn enqueue(self: &Arc<Self>, args: EnqueueArgs) -> Result<EnqueueOutcome> {
        let (command, reply) = enqueuing(self.ids().await?, args);
        self.send(command, reply).await
    }

    pub(crate) async fn enqueue_all(
        self: &Arc<Self>,
        items: Vec<EnqueueArgs>,
    ) -> Vec<Result<EnqueueOutcome>> {
        match self.ids().await {
            Ok(ids) => self.commands(items.into_iter().map(|args| enqueuing(ids, args))).await,
            Err(error) => vec![Err(error); items.len()],
        }
    }

    pub(crate) async fn spawn_child(self: &Arc<Self>, args: ChildArgs) -> Result<StepOutcome> {
        let (parent, bytes) = (args.handle.execution(), args.child.payload.len());
        self.on(parent, bytes, steps::spawn_child, (self.ids().await?.execution(), args)).await
    }

    async fn await_execution(
        self: &Arc<Self>,
        AwaitArgs { id, wait, .. }: AwaitArgs,
    ) -> Result<ExecutionView> {
        let look = || async {
            let ended = self.query(view::state_of, id).await?.is_terminal();
            Ok(if ended { ControlFlow::Break(()) } else { ControlFlow::Continue(((), None)) })
        };
        self.wait_for(topics::FEED, wait.unwrap_or(Span::MAX), look).await?;
        self.query(view::get_execution, ExecutionArgs::new(id)).await
    }

    async fn list_executions(&self, mut args: ListArgs) -> Result<Page<ExecutionSummary>> {
        let wanted = args.limit.unwrap_or(100);
        let mut page = self.query(listing::list_step, args.clone()).await?;
        while page.next.is_some() && page.items.len() < wanted as usize {
            (args.cursor, args.limit) = (page.next, Some(wanted - page.items.len() as u32));
            let more = self.query(listing::list_step, args.clone()).await?;
            page.items.extend(more.items);
            page.next = more.next;
        }
        Ok(page)
    }

    async fn bulk(&self, args: BulkArgs) -> Result<BulkOutcome> {
        let dry_run = args.dry_run;
        let plan = Arc::new(self.query(bulk::plan, args).await?);
        let acts = plan
            .ids
            .iter()
            .filter(|_| !dry_run)
            .map(|id| Command::new(bulk::act, (plan.clone(), *id)));
        let acts = self.commands(acts.collect::<Vec<_>>()).await;
        match acts.iter().find_map(|act| act.as_ref().err().filter(|error| error.is_retryable())) {
            Some(error) => Err(error.clone()),
            None => Ok(plan.outcome(acts)),
        }
    }

    async fn read_history(&self, args: HistoryArgs) -> Result<HistoryPage> {
        // Applies due timers. Whatever stops that, the history itself has the better answer.
        drop(self.query(view::state_of, args.id).await);
        self.query(history::read_history, args).await
    }

    async fn read_feed(self: &Arc<Self>, args: FeedArgs) -> Result<FeedPage> {
        let wait = args.wait.unwrap_or(Span::ZERO);
        let args = parking_lot::Mutex::new(args);
        let look = || async {
            loop {
                let asked = args.lock().clone();
                let (page, more) = self.query(feed::read_feed, asked).await?;
                args.lock().after = Some(page.cursor.clone());
                if !page.events.is_empty() {
                    return Ok(ControlFlow::Break(page));
                } else if !more {
                    return Ok(ControlFlow::Continue((page, None)));
                }
            }
        };
        self.wait_for(topics::FEED, wait, look).await
    }

    async fn read_output(self: &Arc<Self>, args: ReadOutputArgs) -> Result<OutputPage> {
        let look = || async {
            let page = self.query(output::read_output, args.clone()).await?;
            Ok(if page.ended || !page.frames.is_empty() {
                ControlFlow::Break(page)
            } else {
                ControlFlow::Continue((page, None))
            })
        };
        self.wait_for(topics::OUTPUT | topics::FEED, args.wait.unwrap_or(Span::ZERO), look).await
    }

    async fn report_usage(&self, args: UsageArgs) -> Result<UsageOutcome> {
        let noted = self.on(args.handle.execution(), 0, budgets::note_usage, args).await?;
        self.query(budgets::usage_outcome, noted).await
    }

    async fn diagnose(&self) -> Result<Diagnosis> {
        let store = self.backend.info().await?;
        let began = std::time::Instant::now();
        let (theirs, ours) = (self.backend.now().await?, Timestamp::from(SystemTime::now()));
        let probe = Probe {
            store,
            round_trip: began.elapsed(),
            clock_offset: theirs.since(ours).max(ours.since(theirs)),
        };
        self.query(health::diagnose, probe).await
    }
}
