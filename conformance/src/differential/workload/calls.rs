//! Every call, with how often it is made.

use super::{
    BUDGET, CAPABILITY, DIMENSION, Dice, Feature, Feature::*, KINDS, LANES, NAMES, SIGNALS,
    WORKERS, Workload, jobs,
};
use ff_core::{ExecutionId, Handle, Request, contracts::*};

const CHILDREN: [&str; 2] = ["son", "daughter"];

/// Makes a call, unless nothing is known that it could be about.
type Make = fn(&Workload, &mut Dice) -> Option<Request>;

macro_rules! calls {
    (|$w:ident, $d:ident| $($feature:expr => { $($weight:literal $call:ident: $args:expr,)+ })+) => {
        &[$($(($feature, $weight, stringify!($call), |$w, $d| {
            let _ = (&$w, &$d);
            Some(Request::$call(Box::new($args)))
        }),)+)+]
    };
}

pub(super) const CALLS: &[(Option<Feature>, u32, &str, Make)] = calls! { |w, d|
    None => {
        16 Enqueue: w.job(d),
        3 EnqueueBatch: (0..d.below(5)).map(|_| w.job(d)).collect(),
        44 Claim: w.claim(d),
        1 StopClaiming: InstanceArgs::new(d.pick(WORKERS), "only"),
        1 CheckLeases: LeasesArgs::new().handles([w.handle(d)?]),
        6 Renew: renew(w.handle(d)?, d),
        32 Complete: CompleteArgs::new(w.handle(d)?).result(d.number()),
        3 CompleteBatch: w.open.iter().map(|it| CompleteArgs::new(it).result(d.number())).collect(),
        14 Fail: fail(w.handle(d)?, d),
        3 Snooze: SnoozeArgs::new(w.handle(d)?, d.span(2)),
        3 HandBack: HandleArgs::new(w.handle(d)?),
        3 Tick: NoArgs::new(),
    }
    Some(Keys) => {
        12 Enqueue: w.successor(d)?,
    }
    Some(Effects) => {
        3 RecordReceipt: ReceiptArgs::new(w.handle(d)?, d.pick(NAMES)),
        8 RepairExecution: repair(w.execution(d)?, d),
    }
    Some(Grants) => {
        5 RevokeLease: revoke(w.handle(d)?, d),
        9 IssueReclaimGrant: grant(d.recent(&w.abandoned)?, d),
        9 ReclaimExecution: w.reclaim(d)?,
    }
    Some(Operators) => {
        7 CancelExecution: ActArgs::new(w.execution(d)?).audit(audit(d)),
        3 RevokeLease: RevokeArgs::new(w.execution(d)?).audit(audit(d)),
        3 ChangePriority: PriorityArgs::new(w.execution(d)?, d.pick([-1, 0, 2])),
        2 RunNow: ActArgs::new(w.execution(d)?),
        12 ReplayExecution: ReplayArgs::new(w.execution(d)?).forget_steps(d.percent(30)),
        2 DeleteExecution: ActArgs::new(w.execution(d)?),
        4 Bulk: w.bulk(d),
        1 PauseLane: LaneArgs::new(d.pick(LANES)).audit(audit(d)),
        4 ResumeLane: LaneArgs::new(d.pick(LANES)),
    }
    Some(Pruning) => {
        1 SetSettings: SettingsArgs::new().retention(ff_core::Span::from_secs(d.pick([8, 20]))),
        1 GetSettings: NoArgs::new(),
    }
    Some(Reads) => {
        4 GetExecution: ExecutionArgs::new(w.execution(d)?),
        1 AwaitExecution: AwaitArgs::new(w.execution(d)?).wait(ff_core::Span::ZERO),
        3 ListExecutions: ListArgs::new().filter(jobs::filter(d)).limit(5).reverse(d.percent(50)),
        2 ReadHistory: HistoryArgs::new(w.execution(d)?).limit(3),
        1 Verify: VerifyArgs::new(),
        3 ReadFeed: w.feed(d),
        2 AckConsumer: AckArgs::new(d.pick(NAMES), d.recent(&w.cursors)?),
        1 ListConsumers: PageArgs::new(),
        1 DeleteConsumer: NameArgs::new(d.pick(NAMES)),
        1 ReportWorker: WorkerArgs::new(d.pick(WORKERS), "only", d.span(5)).lanes([d.pick(LANES)]),
        1 ListWorkers: PageArgs::new(),
        2 Stats: StatsArgs::new(),
    }
    Some(Flows) => {
        9 SubmitFlow: w.flow(d),
        3 ExtendFlow: w.extension(d)?,
        2 CancelFlow: CancelFlowArgs::new(d.recent(&w.flows)?.0).policy(d.recent(CancelPolicy::ALL)?),
        1 DeleteFlow: FlowActArgs::new(d.recent(&w.flows)?.0),
        1 GetFlow: GetFlowArgs::new(d.recent(&w.flows)?.0).limit(4),
        1 AwaitFlow: AwaitFlowArgs::new(d.recent(&w.flows)?.0).wait(ff_core::Span::ZERO),
        1 ListFlows: PageArgs::new().limit(3),
        1 ReadParents: ParentsArgs::new(w.execution(d)?),
    }
    Some(Sagas) => {
        9 SubmitSaga: w.saga(d),
        3 CancelSaga: SagaActArgs::new(d.recent(&w.sagas)?).audit(audit(d)),
        2 ResumeSaga: SagaActArgs::new(d.recent(&w.sagas)?),
        1 DeleteSaga: SagaActArgs::new(d.recent(&w.sagas)?),
        1 GetSaga: GetSagaArgs::new(d.recent(&w.sagas)?),
        1 AwaitSaga: AwaitSagaArgs::new(d.recent(&w.sagas)?).wait(ff_core::Span::ZERO),
        1 ListSagas: PageArgs::new().limit(3),
    }
    Some(Steps) => {
        2 GetStep: StepArgs::new(w.handle(d)?, d.pick(NAMES)),
        3 RecordStep: RecordStepArgs::new(w.handle(d)?, d.pick(NAMES)).result(d.number()),
        4 Sleep: SleepArgs::new(w.handle(d)?, "nap", d.span(3)),
        6 WaitForSignal: signal_wait(w.handle(d)?, d),
        8 WaitForSignal: w.unreadable(d)?,
        9 SpawnChild: ChildArgs::new(w.handle(d)?, d.pick(CHILDREN), w.child(d)).unawaited(d.percent(30)),
        2 CancelExecution: ActArgs::new(d.recent(&w.parents)?),
        3 ReplayExecution: ReplayArgs::new(d.recent(&w.parents)?),
        3 Signal: signal(w.handle(d)?.execution(), d),
        30 Suspend: w.suspension(d)?,
        8 Signal: signal(w.execution(d)?, d),
        2 CreateWaitpoint: WaitpointArgs::new(w.execution(d)?, d.pick(SIGNALS), d.span(8)),
        2 RedeemWaitpoint: RedeemArgs::new(d.recent(&w.waitpoints)?).payload(d.number()),
        1 ListSteps: ListStepsArgs::new(w.execution(d)?),
        1 ReportProgress: ProgressArgs::new(w.handle(d)?, d.within(0..=100)),
        1 AppendOutput: OutputArgs::new(w.handle(d)?).payload(d.number()),
        1 ReadOutput: ReadOutputArgs::new(w.execution(d)?),
    }
    Some(Workflows) => {
        2 StartStep: StepArgs::new(w.handle(d)?, d.pick(NAMES)),
        5 FailStep: failed_step(w.handle(d)?, d),
        3 ReadSteps: ReadStepsArgs::new(w.execution(d)?).after(d.below(2)),
        4 SpawnFlow: ChildFlowArgs::new(w.handle(d)?, "flow", w.child_flow(d)),
        4 SpawnSaga: ChildSagaArgs::new(w.handle(d)?, "saga", w.child_saga(d)),
        2 EnqueueOnce: StepJobArgs::new(w.handle(d)?, "enqueue", w.job(d)),
        2 SignalOnce: StepSignalArgs::new(w.handle(d)?, "send", signal(w.execution(d)?, d)),
        14 RegisterUndo: StepJobArgs::new(w.handle(d)?, format!("undo-{}", d.below(3)), w.undo(d)),
        2 CheckPatch: PatchArgs::new(w.handle(d)?, d.pick(NAMES), d.below(2), d.below(3)),
        2 PublishState: PublishArgs::new(w.handle(d)?).payload(d.number()),
        7 StartOver: StartOverArgs::new(w.handle(d)?).payload(d.number()),
        3 AwaitSteps: w.suspension(d).map(|it| AwaitStepsArgs::new(it.handle, ff_core::Span::ZERO).steps(it.steps))?,
        8 Suspend: w.suspension(d)?,
        3 CancelExecution: ActArgs::new(d.recent(&w.parents)?),
        3 ReplayExecution: ReplayArgs::new(d.recent(&w.parents)?),
        6 SignalOrStart: w.starter(d),
        1 FindExecution: FindArgs::new(d.pick(KINDS), d.pick(NAMES)),
    }
    Some(Limits) => {
        2 SetLimit: jobs::limit(d),
        1 DeleteLimit: LimitTargetArgs::new(jobs::limit_target(d)),
        1 ListLimits: PageArgs::new(),
    }
    Some(Budgets) => {
        10 ReportUsage: usage(w.handle(d)?, d),
        1 SetBudget: jobs::budget(d),
        1 GetBudget: NameArgs::new(BUDGET),
        1 ListBudgets: PageArgs::new(),
        2 ResetBudget: NameArgs::new(BUDGET),
        1 DeleteBudget: NameArgs::new(BUDGET),
    }
    Some(Schedules) => {
        3 SetSchedule: w.schedule(d),
        1 ListSchedules: PageArgs::new(),
        1 GetSchedule: NameArgs::new(d.pick(NAMES)),
        1 PauseSchedule: ScheduleActArgs::new(d.pick(NAMES)),
        1 ResumeSchedule: ScheduleActArgs::new(d.pick(NAMES)),
        1 RunSchedule: ScheduleActArgs::new(d.pick(NAMES)),
        1 DeleteSchedule: NameArgs::new(d.pick(NAMES)),
        1 PreviewSchedule: PreviewArgs::new(w.schedule(d).cadence).count(2),
    }
    Some(Locks) => {
        4 AcquireLock: LockArgs::new(d.pick(NAMES), d.pick(WORKERS), d.span(2)),
        2 ReleaseLock: d.recent(&w.locks).map(|(name, token)| UnlockArgs::new(name, token))?,
        1 CreateToken: TokenArgs::new(d.pick(NAMES), d.pick([Role::Read, Role::Admin])),
        1 ListTokens: PageArgs::new(),
        1 RevokeToken: RevokeTokenArgs::new(d.pick(NAMES)),
        1 GetTokenHashes: NoArgs::new(),
    }
};

impl Workload {
    fn execution(&self, dice: &mut Dice) -> Option<ExecutionId> {
        dice.recent(&self.executions)
    }

    /// Mostly a lease that may still be held, and sometimes any that ever was.
    fn handle(&self, dice: &mut Dice) -> Option<Handle> {
        let handles = if dice.percent(85) { &self.open } else { &self.handles };
        dice.recent(handles)
    }

    fn claim(&self, dice: &mut Dice) -> ClaimArgs {
        let lane = dice.pick([LANES[0], LANES[0], LANES[1]]);
        let mut claim = ClaimArgs::new(dice.pick(WORKERS)).lane(lane).max(dice.pick([1, 1, 2, 5]));
        claim.lease = dice.maybe(25, |dice| dice.span(3));
        claim.ahead = dice.maybe(20, |dice| dice.pick([1, 4]));
        if self.has(Routing) {
            claim.kinds.extend(dice.maybe(30, |dice| dice.pick(KINDS).into()));
            claim.capabilities.extend(dice.maybe(60, |_| CAPABILITY.into()));
        }
        claim
    }

    fn reclaim(&self, dice: &mut Dice) -> Option<ReclaimArgs> {
        let (grant, worker) = dice.recent(&self.grants)?;
        let worker = dice.maybe(10, |dice| dice.pick(WORKERS).into()).unwrap_or(worker);
        let mut reclaim = ReclaimArgs::new(grant, worker);
        reclaim.max_reclaims = dice.maybe(25, |dice| dice.below(3));
        Some(reclaim)
    }

    fn feed(&self, dice: &mut Dice) -> FeedArgs {
        let types = dice.maybe(40, |dice| dice.recent(EventType::ALL)).flatten();
        let mut feed = FeedArgs::new().limit(dice.within(1..=10)).types(types);
        feed.after = dice.recent(&self.cursors).filter(|_| dice.percent(70));
        feed.consumer = dice.maybe(30, |dice| dice.pick(NAMES).into());
        feed
    }

    fn extension(&self, dice: &mut Dice) -> Option<ExtendFlowArgs> {
        let ((id, names), count) = (dice.recent(&self.flows)?, dice.within(1..=2));
        Some(ExtendFlowArgs::new(id).members(self.members(dice, names, count)))
    }

    fn unreadable(&self, dice: &mut Dice) -> Option<SignalWaitArgs> {
        let (wait, number) = dice.recent(&self.heard)?;
        Some(wait.unreadable(Unreadable::new(number, "it is no number")))
    }

    fn bulk(&self, dice: &mut Dice) -> BulkArgs {
        use BulkAction::{Cancel, Delete, Replay};
        let mut filter = jobs::filter(dice);
        filter.flow = dice.recent(&self.flows).map(|(id, _)| id).filter(|_| dice.percent(25));
        BulkArgs::new(dice.pick([Cancel, Replay, Replay, Delete]), filter).dry_run(dice.percent(20))
    }

    fn starter(&self, dice: &mut Dice) -> SignalOrStartArgs {
        let mut job = self.job(dice);
        if job.options.debounce.is_none() {
            job.options.unique = dice.maybe(85, |dice| dice.pick(NAMES).into());
        }
        SignalOrStartArgs::new(job, dice.pick(SIGNALS)).payload(dice.number())
    }

    fn suspension(&self, dice: &mut Dice) -> Option<SuspendArgs> {
        let (handle, _) = dice.recent(&self.pending)?;
        let waits = self.pending.iter().filter(|(waiter, _)| *waiter == handle);
        Some(SuspendArgs::new(&handle).steps(waits.map(|(_, name)| name)))
    }
}

fn audit(dice: &mut Dice) -> Audit {
    Audit::new().actor("operator").reason(dice.pick(NAMES))
}

fn renew(handle: Handle, dice: &mut Dice) -> RenewArgs {
    let mut renew = RenewArgs::new(handle);
    renew.lease = dice.maybe(30, |dice| dice.span(4));
    renew
}

fn fail(handle: Handle, dice: &mut Dice) -> FailArgs {
    let mut fail = FailArgs::new(handle).error("it broke \0 \u{1f980}");
    (fail.permanent, fail.in_doubt) = (dice.percent(30), dice.percent(30));
    fail.retry_after = dice.maybe(20, |dice| dice.span(2));
    fail.step = dice
        .maybe(40, |dice| dice.pick([NAMES, CHILDREN]).map(String::from))
        .map(|names| dice.pick(names));
    fail.result_refused = dice.percent(5);
    fail
}

fn failed_step(handle: Handle, dice: &mut Dice) -> FailStepArgs {
    let failure = FailStepArgs::new(handle, dice.pick(NAMES), dice.within(1..=2), "it broke");
    failure.max_attempts(2).permanent(dice.percent(20)).in_doubt(dice.percent(30))
}

fn repair(id: ExecutionId, dice: &mut Dice) -> RepairArgs {
    let mut repair = match dice.pick([Resolution::Completed, Resolution::Failed, Resolution::Retry])
    {
        Resolution::Completed => RepairArgs::new(id, Resolution::Completed).result(dice.number()),
        resolution => RepairArgs::new(id, resolution),
    };
    repair.receipt = dice.maybe(40, |dice| dice.pick(NAMES).into());
    repair
}

fn revoke(handle: Handle, dice: &mut Dice) -> RevokeArgs {
    RevokeArgs::new(handle.execution()).expected_epoch(handle.epoch()).audit(audit(dice))
}

fn grant(id: ExecutionId, dice: &mut Dice) -> GrantArgs {
    let grant = GrantArgs::new(id, dice.pick(WORKERS)).ttl(dice.span(4));
    grant.capabilities(dice.maybe(80, |_| CAPABILITY))
}

fn usage(handle: Handle, dice: &mut Dice) -> UsageArgs {
    let mut usage = UsageArgs::new(handle, dice.pick(NAMES), DIMENSION, 4);
    usage.scope = dice.recent(UsageScope::ALL).filter(|_| dice.percent(60));
    usage.step = dice.maybe(30, |dice| dice.pick(NAMES).into());
    usage
}

fn signal_wait(handle: Handle, dice: &mut Dice) -> SignalWaitArgs {
    let signal = dice.pick(SIGNALS);
    let mut wait =
        SignalWaitArgs::new(handle, format!("{signal}-{}", dice.below(2))).signal(signal);
    wait.timeout = dice.maybe(60, |dice| dice.span(3));
    wait
}

fn signal(id: ExecutionId, dice: &mut Dice) -> SignalArgs {
    let mut signal = SignalArgs::new(id, dice.pick(SIGNALS)).payload(dice.number());
    signal.key = dice.maybe(30, |dice| dice.pick(NAMES).into());
    signal
}

#[cfg(test)]
mod tests {
    macro_rules! variants {
        ($($(#[$doc:meta])* $method:ident $variant:ident($args:ty) -> $outcome:ty;)+) => {
            [$(stringify!($variant)),+]
        };
    }

    #[test]
    fn every_call_is_made_but_the_one_that_describes_the_store() {
        let is_missing = |name: &&str| super::CALLS.iter().all(|call| call.2 != *name);
        let all = ff_core::for_each_operation!(variants);
        assert_eq!(all.into_iter().filter(is_missing).collect::<Vec<_>>(), ["Diagnose"]);
    }
}
