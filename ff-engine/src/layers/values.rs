//! Where users' values are in requests and answers.

use bytes::Bytes;
use ff_core::{Handle, Request, Response, contracts::*};
use ff_rules::admin::view::Tagged;

fn of(handle: &Handle) -> Tagged {
    Tagged::Execution(handle.execution())
}

/// Whose tags a request's new jobs inherit.
pub(super) fn forebear(request: &Request) -> Option<Tagged> {
    Some(match request {
        Request::SpawnChild(args) if !args.child.kind.as_str().is_empty() => of(&args.handle),
        Request::SpawnFlow(args) => of(&args.handle),
        Request::SpawnSaga(args) => of(&args.handle),
        Request::RegisterUndo(args) | Request::EnqueueOnce(args) => of(&args.handle),
        Request::ExtendFlow(args) => Tagged::Flow(args.id),
        _ => return None,
    })
}

/// The value that a request gives to an execution, and whose tags it goes by: the first of those that exists.
pub(super) fn written(request: &mut Request) -> Option<(&mut Bytes, Vec<Tagged>)> {
    let (value, owner) = match request {
        Request::Complete(args) => (&mut args.result, of(&args.handle)),
        Request::RecordStep(args) => (&mut args.result, of(&args.handle)),
        Request::AppendOutput(args) => (&mut args.payload, of(&args.handle)),
        Request::PublishState(args) => (&mut args.payload, of(&args.handle)),
        Request::StartOver(args) => (&mut args.payload, of(&args.handle)),
        Request::RepairExecution(args) => (&mut args.result, Tagged::Execution(args.id)),
        Request::Signal(args) => (&mut args.payload, Tagged::Execution(args.id)),
        Request::RedeemWaitpoint(args) => {
            (&mut args.payload, Tagged::Waitpoint(args.token.clone()))
        }
        // Its step is stored even where the other execution is gone.
        Request::SignalOnce(args) => {
            let owners = vec![Tagged::Execution(args.signal.id), of(&args.handle)];
            return Some((&mut args.signal.payload, owners));
        }
        _ => return None,
    };
    Some((value, vec![owner]))
}

/// The values in an answer.
pub(super) fn read(response: &mut Response) -> Vec<&mut Bytes> {
    use Response::*;
    match response {
        GetExecution(view) | FindExecution(view) | AwaitExecution(view) => {
            let ExecutionView { payload, result, published, set_aside, .. } = &mut **view;
            let signals = set_aside.iter_mut().map(|signal| &mut signal.payload);
            signals.chain([payload]).chain(result).chain(published).collect()
        }
        Claim(outcome) => outcome.claims.iter_mut().map(|claim| &mut claim.payload).collect(),
        ReclaimExecution(outcome) => match &mut **outcome {
            ReclaimOutcome::Claimed(claim) => vec![&mut claim.payload],
            _ => Vec::new(),
        },
        GetStep(step) | RecordStep(step) | StartStep(step) | FailStep(step)
        | WaitForSignal(step) | SpawnChild(step) | SpawnFlow(step) | SpawnSaga(step) => {
            Vec::from_iter(&mut step.result)
        }
        ReadSteps(page) => {
            page.steps.iter_mut().flat_map(|step| &mut step.outcome.result).collect()
        }
        ReadParents(page) => page
            .items
            .iter_mut()
            .flat_map(|Parent { payload, result, .. }| [payload].into_iter().chain(result))
            .collect(),
        ReadOutput(page) => page.frames.iter_mut().map(|frame| &mut frame.payload).collect(),
        GetSchedule(record) => vec![&mut record.schedule.job.payload],
        ListSchedules(page) => {
            page.items.iter_mut().map(|schedule| &mut schedule.job.payload).collect()
        }
        _ => Vec::new(),
    }
}
