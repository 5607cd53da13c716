//! Every call of the engine, as one object-safe trait.

use crate::{EngineError, Result, contracts::*};
use async_trait::async_trait;

/// Hands the table of all calls to the macro `$then`, as rows of
/// `#[doc = "..."] method Variant(Arguments) -> Outcome;`.
///
/// The types are named as in [`contracts`](crate::contracts). Our own crates build their routes from
/// it; its form is no promise.
#[doc(hidden)]
#[macro_export]
macro_rules! for_each_operation {
    ($then:ident) => {
        $then! {
            /// Adds an execution, or finds the one that holds its key.
            enqueue Enqueue(EnqueueArgs) -> EnqueueOutcome;
            /// Adds executions, and answers for each.
            enqueue_batch EnqueueBatch(Batch<EnqueueArgs>) -> BatchOutcome<EnqueueOutcome>;
            /// Reads one execution, and says why it is not running.
            get_execution GetExecution(ExecutionArgs) -> ExecutionView;
            /// Reads the execution that has a key.
            find_execution FindExecution(FindArgs) -> ExecutionView;
            /// Waits for an execution to end.
            await_execution AwaitExecution(AwaitArgs) -> ExecutionView;
            /// Lists executions.
            list_executions ListExecutions(ListArgs) -> Page<ExecutionSummary>;

            /// Leases executions, by priority, then due time, then id.
            claim Claim(ClaimArgs) -> ClaimOutcome;
            /// Has the claims of one instance answer now, without waiting any longer for work.
            stop_claiming StopClaiming(InstanceArgs) -> ChangeOutcome;
            /// Says which of some leases are lost.
            check_leases CheckLeases(LeasesArgs) -> LeasesOutcome;
            /// Extends a lease.
            renew Renew(RenewArgs) -> RenewOutcome;
            /// Ends a run with success. A repeat returns the first outcome.
            complete Complete(CompleteArgs) -> RunOutcome;
            /// Ends runs with success, and answers for each.
            complete_batch CompleteBatch(Batch<CompleteArgs>) -> BatchOutcome<RunOutcome>;
            /// Ends a run with a failure. A repeat returns the first outcome.
            fail Fail(FailArgs) -> RunOutcome;
            /// Ends a run and puts its execution off, with no failure.
            snooze Snooze(SnoozeArgs) -> RunOutcome;
            /// Gives unfinished work back, as neither a failure nor a reclaim. A mutating execution then needs repair.
            hand_back HandBack(HandleArgs) -> RunOutcome;
            /// Records the outside system's reference for a running attempt.
            record_receipt RecordReceipt(ReceiptArgs) -> ChangeOutcome;

            /// Reserves a reclaimable execution for one worker.
            issue_reclaim_grant IssueReclaimGrant(GrantArgs) -> GrantOutcome;
            /// Uses a grant to lease its execution.
            reclaim_execution ReclaimExecution(ReclaimArgs) -> ReclaimOutcome;

            /// Cancels an unfinished execution, and fences its worker. A running mutating one then needs repair.
            cancel_execution CancelExecution(ActArgs) -> ActOutcome;
            /// Takes a lease away, and leaves its execution reclaimable.
            revoke_lease RevokeLease(RevokeArgs) -> ActOutcome;
            /// Changes the priority of a waiting execution.
            change_priority ChangePriority(PriorityArgs) -> ActOutcome;
            /// Ends the delay or the backoff of a scheduled execution.
            run_now RunNow(ActArgs) -> ActOutcome;
            /// Runs a terminal execution again.
            replay_execution ReplayExecution(ReplayArgs) -> ActOutcome;
            /// Settles an execution that needs repair.
            repair_execution RepairExecution(RepairArgs) -> ActOutcome;
            /// Removes a terminal execution with its history and children. A member, a step or a child goes only with its flow, saga or parent.
            delete_execution DeleteExecution(ActArgs) -> ActOutcome;
            /// Cancels, replays or deletes by filter, one bounded step a call.
            bulk Bulk(BulkArgs) -> BulkOutcome;
            /// Stops claims on a lane.
            pause_lane PauseLane(LaneArgs) -> ChangeOutcome;
            /// Allows claims on a lane again.
            resume_lane ResumeLane(LaneArgs) -> ChangeOutcome;
            /// Tells the registry that a worker is alive.
            report_worker ReportWorker(WorkerArgs) -> ChangeOutcome;
            /// Lists the live workers.
            list_workers ListWorkers(PageArgs) -> Page<WorkerView>;

            /// Reads an execution's history.
            read_history ReadHistory(HistoryArgs) -> HistoryPage;
            /// Looks for damage from outside, one bounded step a call.
            verify Verify(VerifyArgs) -> VerifyOutcome;

            /// Reads the feed.
            read_feed ReadFeed(FeedArgs) -> FeedPage;
            /// Stores a consumer's cursor.
            ack_consumer AckConsumer(AckArgs) -> ChangeOutcome;
            /// Lists the named consumers.
            list_consumers ListConsumers(PageArgs) -> Page<ConsumerView>;
            /// Forgets a consumer.
            delete_consumer DeleteConsumer(NameArgs) -> ChangeOutcome;

            /// Submits a flow.
            submit_flow SubmitFlow(FlowArgs) -> FlowOutcome;
            /// Adds members to a running flow.
            extend_flow ExtendFlow(ExtendFlowArgs) -> FlowOutcome;
            /// Reads a flow and its members.
            get_flow GetFlow(GetFlowArgs) -> FlowView;
            /// Waits until every member of a flow has ended.
            await_flow AwaitFlow(AwaitFlowArgs) -> FlowSummary;
            /// Lists flows, newest first.
            list_flows ListFlows(PageArgs) -> Page<FlowSummary>;
            /// Cancels a flow. A repeat returns the first policy and reason.
            cancel_flow CancelFlow(CancelFlowArgs) -> CancelFlowOutcome;
            /// Removes a flow with its members, once they have all ended.
            delete_flow DeleteFlow(FlowActArgs) -> DeleteOutcome;
            /// Reads the states and results of what an execution follows.
            read_parents ReadParents(ParentsArgs) -> Page<Parent>;

            /// Submits a saga.
            submit_saga SubmitSaga(SagaArgs) -> SagaOutcome;
            /// Reads a saga with its steps and undos.
            get_saga GetSaga(GetSagaArgs) -> SagaView;
            /// Waits until a saga has ended, or waits for a person.
            await_saga AwaitSaga(AwaitSagaArgs) -> SagaSummary;
            /// Lists sagas, newest first.
            list_sagas ListSagas(PageArgs) -> Page<SagaSummary>;
            /// Cancels a running saga, which starts its compensation.
            cancel_saga CancelSaga(SagaActArgs) -> SagaActOutcome;
            /// Runs a saga's failed undo again, and then the rest.
            resume_saga ResumeSaga(SagaActArgs) -> SagaActOutcome;
            /// Removes a saga with its steps and undos, unless it is running or compensating.
            delete_saga DeleteSaga(SagaActArgs) -> DeleteOutcome;

            /// Reads a step's stored result.
            get_step GetStep(StepArgs) -> StepOutcome;
            /// Stores a step's result, and answers with the one that is stored.
            record_step RecordStep(RecordStepArgs) -> StepOutcome;
            /// Stores that an attempt of a step is under way, so that a later run knows if it was cut short.
            start_step StartStep(StepArgs) -> StepOutcome;
            /// Counts a failed attempt of a step that has attempts of its own.
            fail_step FailStep(FailStepArgs) -> StepOutcome;
            /// Reads an execution's stored steps with their outcomes.
            read_steps ReadSteps(ReadStepsArgs) -> StoredSteps;
            /// Begins a sleep, or says how it stands.
            sleep Sleep(SleepArgs) -> StepOutcome;
            /// Begins a wait for a signal, or says how it stands.
            wait_for_signal WaitForSignal(SignalWaitArgs) -> StepOutcome;
            /// Spawns a child once, or says how it stands.
            spawn_child SpawnChild(ChildArgs) -> StepOutcome;
            /// Submits a flow as a child once, or says how it stands.
            spawn_flow SpawnFlow(ChildFlowArgs) -> StepOutcome;
            /// Submits a saga as a child once, or says how it stands.
            spawn_saga SpawnSaga(ChildSagaArgs) -> StepOutcome;
            /// Enqueues a job once, as a step whose result is its id.
            enqueue_once EnqueueOnce(StepJobArgs) -> StepOutcome;
            /// Sends a signal once, as a step whose result is what became of it.
            signal_once SignalOnce(StepSignalArgs) -> StepOutcome;
            /// Registers a job that runs if the execution is cancelled or fails for good.
            register_undo RegisterUndo(StepJobArgs) -> StepOutcome;
            /// Says whether newer code applies, and stores where it first did.
            check_patch CheckPatch(PatchArgs) -> PatchOutcome;
            /// Replaces the state that an execution shows.
            publish_state PublishState(PublishArgs) -> ChangeOutcome;
            /// Ends a run, and has its execution begin again with a new payload.
            start_over StartOver(StartOverArgs) -> RunOutcome;
            /// Keeps the lease through a short wait for a pending step.
            await_steps AwaitSteps(AwaitStepsArgs) -> AwaitedSteps;
            /// Gives up the lease until a pending step has an outcome.
            suspend Suspend(SuspendArgs) -> RunOutcome;
            /// Lists an execution's named steps.
            list_steps ListSteps(ListStepsArgs) -> Page<StepView>;
            /// Sends a signal.
            signal Signal(SignalArgs) -> SignalOutcome;
            /// Signals the execution that has a key, and starts it if there is none, in one commit.
            signal_or_start SignalOrStart(SignalOrStartArgs) -> SignalOrStartOutcome;
            /// Makes a token that lets an outside party send one signal.
            create_waitpoint CreateWaitpoint(WaitpointArgs) -> WaitpointOutcome;
            /// Sends the signal that a token allows.
            redeem_waitpoint RedeemWaitpoint(RedeemArgs) -> SignalOutcome;
            /// Reports how far a run has come.
            report_progress ReportProgress(ProgressArgs) -> ChangeOutcome;
            /// Appends a frame to an execution's output.
            append_output AppendOutput(OutputArgs) -> ChangeOutcome;
            /// Reads an execution's output.
            read_output ReadOutput(ReadOutputArgs) -> OutputPage;

            /// Creates or edits a schedule.
            set_schedule SetSchedule(ScheduleArgs) -> ScheduleOutcome;
            /// Lists the schedules.
            list_schedules ListSchedules(PageArgs) -> Page<ScheduleView>;
            /// Removes a schedule. An instant that has already passed still fires.
            delete_schedule DeleteSchedule(NameArgs) -> ChangeOutcome;
            /// Says when a cadence would fire.
            preview_schedule PreviewSchedule(PreviewArgs) -> PreviewOutcome;
            /// Reads a schedule, with its latest firings and what came of them.
            get_schedule GetSchedule(NameArgs) -> ScheduleRecord;
            /// Stops a schedule from firing. Setting it again leaves it paused.
            pause_schedule PauseSchedule(ScheduleActArgs) -> ScheduleActOutcome;
            /// Lets a schedule fire again, from its next instant on.
            resume_schedule ResumeSchedule(ScheduleActArgs) -> ScheduleActOutcome;
            /// Enqueues a schedule's job now, paused or not, unless that would overlap and the schedule skips then.
            run_schedule RunSchedule(ScheduleActArgs) -> ScheduleActOutcome;

            /// Sets the limits of a lane, a key, or each key of a lane.
            set_limit SetLimit(LimitArgs) -> ChangeOutcome;
            /// Lists the limits.
            list_limits ListLimits(PageArgs) -> Page<LimitView>;
            /// Removes a limit.
            delete_limit DeleteLimit(LimitTargetArgs) -> ChangeOutcome;

            /// Creates or edits a budget.
            set_budget SetBudget(BudgetArgs) -> BudgetView;
            /// Reads a budget.
            get_budget GetBudget(NameArgs) -> BudgetView;
            /// Lists the budgets.
            list_budgets ListBudgets(PageArgs) -> Page<BudgetView>;
            /// Sets a budget's counts to zero.
            reset_budget ResetBudget(NameArgs) -> BudgetView;
            /// Removes a budget. Executions that name it then run without one.
            delete_budget DeleteBudget(NameArgs) -> ChangeOutcome;
            /// Counts usage against an execution's budget.
            report_usage ReportUsage(UsageArgs) -> UsageOutcome;

            /// Takes or extends a named lock.
            acquire_lock AcquireLock(LockArgs) -> LockOutcome;
            /// Frees a named lock.
            release_lock ReleaseLock(UnlockArgs) -> ChangeOutcome;

            /// Makes a named token, and gives its text this once.
            create_token CreateToken(TokenArgs) -> TokenOutcome;
            /// Lists the named tokens.
            list_tokens ListTokens(PageArgs) -> Page<TokenView>;
            /// Revokes a named token, on every server within a second.
            revoke_token RevokeToken(RevokeTokenArgs) -> ChangeOutcome;
            /// Reads the hashes of the named tokens, which a server checks requests against.
            get_token_hashes GetTokenHashes(NoArgs) -> TokenHashes;

            /// Reads what the namespace keeps, and its limit on sizes.
            get_settings GetSettings(NoArgs) -> Settings;
            /// Changes what the namespace keeps, or its limit on sizes, for every process.
            set_settings SetSettings(SettingsArgs) -> SettingsOutcome;
            /// Counts the executions of each lane.
            stats Stats(StatsArgs) -> Stats;
            /// Does all that is due, once: timers, schedules, left-over chores, pruning and trimming.
            tick Tick(NoArgs) -> TickOutcome;
            /// Examines the namespace and its store.
            diagnose Diagnose(NoArgs) -> Diagnosis;
        }
    };
}

macro_rules! declare {
    ($($(#[$doc:meta])* $method:ident $variant:ident($args:ty) -> $outcome:ty;)+) => {
        /// One call with its arguments.
        #[derive(Debug, Clone, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Request {
            $($(#[$doc])* $variant(Box<$args>),)+
        }

        impl Request {
            /// The name of the method of [`Operations`] that makes this call.
            pub fn name(&self) -> &'static str {
                match self { $(Self::$variant(_) => stringify!($method),)+ }
            }
        }

        /// The outcome of the [`Request`] with the same name.
        #[derive(Debug, Clone, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Response {
            $($(#[$doc])* $variant(Box<$outcome>),)+
        }

        /// Everything that an engine does, with the same outcomes on every store.
        ///
        /// A library can take an `Arc<dyn Operations>` and depend on no runtime or driver. An
        /// implementation, such as a client or a wrapper, needs only [`call`](Self::call), and so keeps
        /// compiling when calls are added.
        ///
        /// A dropped call either happens whole or not at all.
        ///
        /// ```
        /// use ff_core::{Operations, Request, Response, Result, async_trait};
        ///
        /// struct Logged<T>(T);
        ///
        /// #[async_trait]
        /// impl<T: Operations> Operations for Logged<T> {
        ///     async fn call(&self, request: Request) -> Result<Response> {
        ///         println!("{}", request.name());
        ///         self.0.call(request).await
        ///     }
        /// }
        /// ```
        #[async_trait]
        pub trait Operations: Send + Sync {
            /// Makes any call.
            async fn call(&self, request: Request) -> Result<Response>;

            $(
                $(#[$doc])*
                async fn $method(&self, args: $args) -> Result<$outcome> {
                    match self.call(Request::$variant(Box::new(args))).await? {
                        Response::$variant(outcome) => Ok(*outcome),
                        _ => Err(mismatch(stringify!($method))),
                    }
                }
            )+
        }
    };
}

for_each_operation!(declare);

fn mismatch(method: &str) -> EngineError {
    EngineError::state(format!(
        "this implementation of Operations answered {method} with another call's outcome"
    ))
}
