//! Which partition answers a call.

use crate::{jobs::reclaim, workflows::signals};
use ff_core::{
    Request,
    contracts::{LimitArgs, LimitTarget, LimitTargetArgs},
};

/// What a call is about.
#[derive(Debug, Clone, Copy)]
pub enum About<'a> {
    /// The execution, flow or saga with this id.
    Id([u8; 16]),
    /// What has this name.
    Name(&'a str),
    /// Work that it makes, whose names decide.
    NewWork,
    /// What is the same in every partition.
    Shared,
    /// The whole namespace.
    All,
}

/// Says what a call is about. A token that cannot be read is refused by any partition.
pub fn about(request: &Request) -> About<'_> {
    use Request::*;
    macro_rules! by {
        (handle: $($held:ident)+; id: $($identified:ident)+; name: $($named:ident)+;) => {
            match request {
                $($held(args) => return About::Id(*args.handle.execution().as_bytes()),)+
                $($identified(args) => return About::Id(*args.id.as_bytes()),)+
                $($named(args) => return About::Name(&args.name),)+
                _ => {}
            }
        };
    }
    by! {
        handle: Renew Complete Fail Snooze HandBack RecordReceipt GetStep RecordStep StartStep FailStep Sleep
            WaitForSignal SpawnChild SpawnFlow SpawnSaga EnqueueOnce SignalOnce RegisterUndo CheckPatch PublishState
            StartOver AwaitSteps Suspend ReportProgress AppendOutput ReportUsage;
        id: GetExecution AwaitExecution IssueReclaimGrant CancelExecution RevokeLease ChangePriority RunNow
            ReplayExecution RepairExecution DeleteExecution ReadHistory ExtendFlow GetFlow AwaitFlow CancelFlow DeleteFlow
            ReadParents GetSaga AwaitSaga CancelSaga ResumeSaga DeleteSaga ReadSteps ListSteps Signal CreateWaitpoint
            ReadOutput;
        name: DeleteSchedule GetSchedule PauseSchedule ResumeSchedule RunSchedule SetBudget GetBudget ResetBudget
            DeleteBudget AcquireLock ReleaseLock;
    }
    let named =
        |id: Option<ff_core::ExecutionId>| id.map_or(About::Shared, |id| About::Id(*id.as_bytes()));
    match request {
        Enqueue(_) | SubmitFlow(_) | SubmitSaga(_) | SignalOrStart(_) | SetSchedule(_) => {
            About::NewWork
        }
        FindExecution(args) => About::Name(&args.key),
        ReclaimExecution(args) => named(reclaim::named_by(&args.grant)),
        RedeemWaitpoint(args) => named(signals::named_by(&args.token)),
        ListExecutions(args) => args.filter.flow.map_or(About::All, |id| About::Id(*id.as_bytes())),
        Bulk(args) => args.filter.flow.map_or(About::All, |id| About::Id(*id.as_bytes())),
        SetLimit(args) => match &**args {
            LimitArgs { target: LimitTarget::Key(key), split: false, .. } => About::Name(key),
            _ => About::All,
        },
        DeleteLimit(args) => match &**args {
            LimitTargetArgs { target: LimitTarget::Key(key), .. } => About::Name(key),
            _ => About::All,
        },
        ListTokens(_) | GetTokenHashes(_) | GetSettings(_) | PreviewSchedule(_) => About::Shared,
        _ => About::All,
    }
}
