//! The calls that read, wait, or take several steps. They run on the engine's thread.

use super::queued::{self, Subject};
use crate::{
    commit::{Command, Commits, Rule},
    runtime::POLL,
    upkeep::overdue,
    waiters::Waiters,
};
use ff_core::{LeaseLostReason, Result, Span, Timestamp, contracts::*};
use ff_rules::{
    admin::{
        bulk,
        endings::Awaited,
        events,
        health::{self, Probe},
        histories, listing, view,
    },
    admission::budgets,
    format::{Chore, topics},
    jobs::{lease, output},
    txn::Errand,
    workflows::{flows, sagas},
};
use parking_lot::Mutex;
use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};
use tokio::time::Instant;

/// The least time between two looks at some leases, however many hints come.
const FENCE_PACE: Duration = Duration::from_millis(200);
/// Enough for a million timers. Where more keep coming due, a call must go on some time.
const TIMER_ROUNDS: usize = 1000;

/// Makes a call once a chore has folded the notes that a crash or an application's transaction left,
/// so that its outcome does not depend on the tick.
pub(super) async fn after<T>(commits: &Commits, chore: Chore, call: impl Future<Output = T>) -> T {
    commits.errands(vec![Errand::new(chore, None)]).await;
    call.await
}

/// Makes a call that decides by indexes or counts, once the timers that are due show in those. Where they cannot
/// be stored, the call itself has the better answer.
pub(super) async fn timely<T>(commits: &Commits, call: impl Future<Output = T>) -> T {
    drop(overdue::catch_up(commits, None, TIMER_ROUNDS).await);
    call.await
}

/// Repeats an edit of a schedule until the instants that had passed by now have all fired.
pub(super) async fn change_schedule<A: Clone + Send + 'static, T: Send + 'static>(
    commits: &Commits,
    rule: Rule<(Timestamp, A), Option<T>>,
    args: A,
) -> Result<T> {
    commits.runtime.clock.refresh(&*commits.runtime.backend).await?;
    let args = (commits.runtime.now(), args);
    loop {
        if let Some(outcome) = commits.solo(rule, args.clone()).await? {
            return Ok(outcome);
        }
    }
}

pub(super) async fn list_executions(
    commits: &Commits,
    mut args: ListArgs,
) -> Result<Page<ExecutionSummary>> {
    let (wanted, began) = (args.limit.unwrap_or(100), Instant::now());
    let is_patient =
        |patience: Option<Span>| patience.is_none_or(|it| began.elapsed() < it.as_duration());
    let mut page = commits.browse(listing::list_step, args.clone()).await?;
    while page.next.is_some() && page.items.len() < wanted as usize && is_patient(args.patience) {
        (args.cursor, args.limit) = (page.next, Some(wanted - page.items.len() as u32));
        let more = commits.browse(listing::list_step, args.clone()).await?;
        page.marks.truncate(page.items.len());
        page.marks.extend(more.marks);
        page.items.extend(more.items);
        let before = page.searched.map_or(0, |searched| searched.examined);
        (page.next, page.searched) = (more.next, more.searched);
        page.searched.iter_mut().for_each(|searched| searched.examined += before);
    }
    page.searched = page.searched.filter(|_| page.items.len() < wanted as usize);
    Ok(page)
}

pub(super) async fn bulk(commits: &Commits, args: BulkArgs) -> Result<BulkOutcome> {
    let dry_run = args.dry_run;
    let plan = Arc::new(timely(commits, commits.query(bulk::plan, args)).await?);
    let act = |&(id, order)| {
        let (command, reply) = Command::new(bulk::act, (plan.clone(), id));
        (command.about(order), reply)
    };
    let acts = plan.acts.iter().filter(|_| !dry_run).map(act);
    let acts = commits.commands(acts.collect::<Vec<_>>()).await;
    match acts.iter().find_map(|act| act.as_ref().err().filter(|error| error.is_retryable())) {
        Some(error) => Err(error.clone()),
        None => Ok(plan.outcome(acts)),
    }
}

pub(super) async fn read_history(commits: &Commits, args: HistoryArgs) -> Result<HistoryPage> {
    // Applies due timers. Whatever stops that, the history itself has the better answer.
    drop(commits.query(view::state_of, args.id).await);
    commits.browse(histories::read_history, args).await
}

pub(super) async fn diagnose(commits: &Commits) -> Result<Diagnosis> {
    let store = commits.runtime.backend.info().await?;
    let began = std::time::Instant::now();
    let (theirs, ours) = (commits.runtime.backend.now().await?, Timestamp::from(SystemTime::now()));
    let probe = Probe {
        store,
        round_trip: began.elapsed(),
        clock_offset: theirs.since(ours).max(ours.since(theirs)),
    };
    commits.browse(health::diagnose, probe).await
}

pub(super) async fn await_execution(
    commits: Arc<Commits>,
    waiters: Arc<Waiters>,
    AwaitArgs { id, wait, .. }: AwaitArgs,
) -> Result<ExecutionView> {
    let look = || commits.query(view::get_execution, ExecutionArgs::new(id));
    waiters
        .until_ended(&commits, (Awaited::Execution(id), wait), look, |it| it.state.is_terminal())
        .await
}

pub(super) async fn await_flow(
    commits: Arc<Commits>,
    waiters: Arc<Waiters>,
    AwaitFlowArgs { id, wait, .. }: AwaitFlowArgs,
) -> Result<FlowSummary> {
    // Whoever ends a member folds its note. Doing so at every look would only get in their way.
    let look = || commits.query(flows::get_flow, GetFlowArgs::new(id).limit(1));
    let has_ended = |flow: &FlowView| flow.ended_at.is_some();
    Ok(waiters.until_ended(&commits, (Awaited::Flow(id), wait), look, has_ended).await?.summary)
}

pub(super) async fn await_saga(
    commits: Arc<Commits>,
    waiters: Arc<Waiters>,
    AwaitSagaArgs { id, wait, .. }: AwaitSagaArgs,
) -> Result<SagaSummary> {
    let look = || commits.query(sagas::get_saga, GetSagaArgs::new(id));
    let has_ended = |saga: &SagaView| !saga.state.is_moving();
    Ok(waiters.until_ended(&commits, (Awaited::Saga(id), wait), look, has_ended).await?.summary)
}

pub(super) async fn read_feed(commits: &Commits, args: FeedArgs) -> Result<FeedPage> {
    let (wait, args) = (args.wait.unwrap_or(Span::ZERO), Mutex::new(args));
    let look = || async {
        loop {
            let asked = args.lock().clone();
            let (page, more) = commits.browse(events::read_feed, asked).await?;
            args.lock().after = Some(page.cursor.clone());
            if !page.events.is_empty() || !more {
                return Ok(page);
            }
        }
    };
    commits.runtime.wait_for(topics::FEED, wait, look, |page| !page.events.is_empty()).await
}

pub(super) async fn read_output(commits: &Commits, args: ReadOutputArgs) -> Result<OutputPage> {
    let (wait, look) =
        (args.wait.unwrap_or(Span::ZERO), || commits.browse(output::read_output, args.clone()));
    let enough = |page: &OutputPage| page.ended || !page.frames.is_empty();
    commits.runtime.wait_for(topics::OUTPUT | topics::FEED, wait, look, enough).await
}

/// Looks again only at a hint, since a caller who cares asks again when the time is up.
pub(super) async fn check_leases(commits: &Commits, args: LeasesArgs) -> Result<LeasesOutcome> {
    let deadline = Instant::now() + args.wait.unwrap_or_default().min(POLL.into()).as_duration();
    let listener = args.wait.map(|_| commits.runtime.listen(topics::FENCE));
    loop {
        let (began, heard) = (Instant::now(), listener.as_ref().map_or(0, |it| it.hints()));
        let found = commits.query(lease::check_leases, args.clone()).await?;
        let is_taken =
            found.lost.iter().flatten().any(|reason| *reason != LeaseLostReason::Released);
        match listener.as_ref().filter(|_| !is_taken && began < deadline) {
            Some(listener) if listener.wait(heard, deadline).await => {
                tokio::time::sleep_until(began + FENCE_PACE).await
            }
            _ => return Ok(found),
        }
    }
}

pub(super) async fn report_usage(commits: &Commits, args: UsageArgs) -> Result<UsageOutcome> {
    let noted =
        queued::on(commits, Subject(args.handle.execution(), None), 0, budgets::note_usage, args)
            .await?;
    commits.query(budgets::usage_outcome, noted).await
}
