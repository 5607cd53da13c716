//! Calls about an id that SQL gave out. Its entry may still be in the inbox, or have led to another execution.

use super::submits::Runner;
use crate::commit::Commits;
use ff_core::{ExecutionId, Request, Result};
use ff_rules::{format::is_from_sql, jobs::inbox};
use std::sync::Arc;

/// The id that a request is about, if SQL made it.
pub(crate) fn id_in(request: &mut Request) -> Option<&mut ExecutionId> {
    use Request::*;
    let id = match request {
        GetExecution(args) => &mut args.id,
        AwaitExecution(args) => &mut args.id,
        ReadHistory(args) => &mut args.id,
        ReadOutput(args) => &mut args.id,
        ReadParents(args) => &mut args.id,
        ListSteps(args) => &mut args.id,
        CancelExecution(args) | RunNow(args) | DeleteExecution(args) => &mut args.id,
        RevokeLease(args) => &mut args.id,
        ChangePriority(args) => &mut args.id,
        ReplayExecution(args) => &mut args.id,
        RepairExecution(args) => &mut args.id,
        IssueReclaimGrant(args) => &mut args.id,
        Signal(args) => &mut args.id,
        SignalOnce(args) => &mut args.signal.id,
        CreateWaitpoint(args) => &mut args.id,
        _ => return None,
    };
    is_from_sql(*id).then_some(id)
}

/// Points a request at the execution that its id stands for. An entry that waits is admitted first, after those before it.
pub(super) async fn resolve(runner: &mut impl Runner, request: &mut Request) -> Result<()> {
    let Some(id) = id_in(request) else { return Ok(()) };
    loop {
        if let Some(found) = runner.run(inbox::approach, *id, inbox::ONE_STEP).await? {
            *id = found;
            return Ok(());
        }
    }
}

/// The same, with no commit unless the entry waits, so that a sealed namespace can be read.
pub(super) async fn resolve_by_reading(
    commits: &Arc<Commits>,
    request: &mut Request,
) -> Result<()> {
    let Some(id) = id_in(request) else { return Ok(()) };
    let given = *id;
    match commits.on_own_thread(|c| async move { c.query(inbox::locate, given).await }).await? {
        Some(found) => *id = found,
        None => resolve(&mut &**commits, request).await?,
    }
    Ok(())
}
