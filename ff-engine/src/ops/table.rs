//! From a request to what answers it.

use super::{
    calls, from_sql, handlers,
    queued::{self, Subject, on, under},
    submits::{self, Runner},
};
use crate::{
    claim::Searches,
    commit::{Commits, Rule},
    upkeep::tick,
    waiters::Waiters,
};
use ff_core::{
    EngineError, Request, Response, Result,
    contracts::{ClaimArgs, ClaimOutcome},
};
use ff_rules::{
    admin::{configure, consumers, operators, stats, tokens, verify, view, workers},
    admission::{budgets, lanes, limits},
    format::Chore,
    input::settings,
    jobs::{Want, lease, locks, output, reclaim},
    txn::Size,
    workflows::{
        flows, patches, published, restarts, resume, sagas, schedules, signals, steps, waits,
    },
};
use futures_util::{FutureExt, future::BoxFuture};
use std::sync::Arc;

/// The most executions of one claim.
pub(crate) const MOST_CLAIMED: usize = 10_000;

/// Answers the requests that have a row, each with its arguments as `$args`, and leaves the others to `$rest`.
macro_rules! table {
    ($request:ident, $args:ident, $rest:expr; $($variant:ident => $call:expr,)+) => {
        match $request {
            $(Request::$variant($args) => {
                #[allow(unused_variables, reason = "some calls have no arguments yet")]
                let $args = *$args;
                $call.await.map(|outcome| Response::$variant(Box::new(outcome)))
            })+
            $request => $rest,
        }
    };
}

pub(crate) async fn call(
    c: &Arc<Commits>,
    searches: &Searches,
    waiters: &Arc<Waiters>,
    mut request: Request,
) -> Result<Response> {
    if from_sql::id_in(&mut request).is_some() {
        from_sql::resolve_by_reading(c, &mut request).boxed().await?;
    }
    table! { request, a, elsewhere(c, request).await;
        Claim => claim(c, searches, a).boxed(),
        StopClaiming => std::future::ready(Ok(searches.stop(a))),
        AwaitExecution => c.on_own_thread(|c| calls::await_execution(c, waiters.clone(), a)).boxed(),
        AwaitFlow => c.on_own_thread(|c| calls::await_flow(c, waiters.clone(), a)).boxed(),
        AwaitSaga => c.on_own_thread(|c| calls::await_saga(c, waiters.clone(), a)).boxed(),
        Enqueue => queued::enqueue_one(c, a).boxed(),
        EnqueueBatch => queued::enqueue_all(c, a.items).map(|answers| Ok(answers.into_iter().collect())).boxed(),
        Renew => on(c, under(&a.handle), 0, lease::renew, a),
        Complete => queued::complete(c, a),
        CompleteBatch => queued::complete_all(c, a.items).map(|answers| Ok(answers.into_iter().collect())).boxed(),
        Fail => on(c, under(&a.handle), a.error.len(), lease::fail, a),
        Snooze => on(c, under(&a.handle), 0, lease::snooze, a),
        HandBack => on(c, under(&a.handle), 0, lease::hand_back, a),
        RecordReceipt => on(c, under(&a.handle), 0, lease::record_receipt, a),
        IssueReclaimGrant => on(c, Subject(a.id, None), 0, reclaim::issue_reclaim_grant, a),
        ReclaimExecution => shared(c, reclaim::reclaim_execution, a),
        CancelExecution => on(c, Subject(a.id, None), 0, operators::cancel_execution, a),
        RevokeLease => on(c, Subject(a.id, None), 0, operators::revoke_lease, a),
        ChangePriority => on(c, Subject(a.id, None), 0, operators::change_priority, a),
        RunNow => on(c, Subject(a.id, None), 0, operators::run_now, a),
        ReplayExecution => on(c, Subject(a.id, None), 0, operators::replay_execution, a),
        RepairExecution => on(c, Subject(a.id, None), a.result.len(), operators::repair_execution, a),
        DeleteExecution => on(c, Subject(a.id, None), 0, operators::delete_execution, a),
        PauseLane => shared(c, lanes::pause_lane, a),
        ResumeLane => shared(c, lanes::resume_lane, a),
        AckConsumer => shared(c, consumers::ack_consumer, a),
        DeleteConsumer => shared(c, consumers::delete_consumer, a),
        CancelSaga => shared(c, sagas::cancel_saga, a),
        ResumeSaga => shared(c, sagas::resume_saga, a),
        GetStep => on(c, under(&a.handle), 0, steps::get_step, a),
        RecordStep => queued::record_step(c, a),
        StartStep => on(c, under(&a.handle), 0, steps::start_step, a),
        FailStep => on(c, under(&a.handle), 0, steps::fail_step, a),
        SpawnSaga => handlers::spawn_saga(c, a).boxed(),
        EnqueueOnce => handlers::enqueue_once(c, a).boxed(),
        SignalOnce => handlers::signal_once(c, a).boxed(),
        RegisterUndo => handlers::register_undo(c, a).boxed(),
        CheckPatch => on(c, under(&a.handle), 0, patches::check_patch, a),
        PublishState => on(c, under(&a.handle), a.payload.len(), published::publish_state, a),
        StartOver => on(c, under(&a.handle), a.payload.len(), restarts::start_over, a),
        SignalOrStart => queued::signal_or_start(c, a).boxed(),
        Sleep => on(c, under(&a.handle), 0, steps::sleep, a),
        WaitForSignal => on(c, under(&a.handle), 0, waits::wait_for_signal, a),
        SpawnChild => handlers::spawn_child(c, a).boxed(),
        Suspend => on(c, under(&a.handle), 0, waits::suspend, a),
        Signal => on(c, Subject(a.id, None), a.payload.len(), signals::signal, a),
        CreateWaitpoint => shared(c, signals::create_waitpoint, a),
        ReportProgress => on(c, under(&a.handle), 0, output::report_progress, a),
        AppendOutput => on(c, under(&a.handle), a.payload.len(), output::append_output, a),
        SetLimit => shared(c, limits::set_limit, a),
        DeleteLimit => shared(c, limits::delete_limit, a),
        SetBudget => shared(c, budgets::set_budget, a),
        DeleteBudget => shared(c, budgets::delete_budget, a),
        AcquireLock => shared(c, locks::acquire_lock, a),
        ReleaseLock => shared(c, locks::release_lock, a),
        CreateToken => shared(c, tokens::create_token, a),
        RevokeToken => shared(c, tokens::revoke_token, a),
        SetSettings => shared(c, configure::set_settings, a),
    }
}

/// Large futures are boxed, here and above, since every call's future is as large as the largest.
fn elsewhere(c: &Arc<Commits>, request: Request) -> BoxFuture<'_, Result<Response>> {
    c.on_own_thread(|c| async move { on_own_thread(&c, request).await }).boxed()
}

async fn on_own_thread(c: &Arc<Commits>, request: Request) -> Result<Response> {
    table! { request, a, Err(EngineError::state(format!("this engine lacks the call {}", request.name())));
        GetExecution => c.query(view::get_execution, a),
        FindExecution => c.query(view::find_execution, a),
        ReadSteps => c.query(resume::read_steps, a),
        AwaitSteps => handlers::await_steps(c, a),
        SpawnFlow => handlers::spawn_flow(c, a),
        ListExecutions => calls::list_executions(c, a),
        CheckLeases => calls::check_leases(c, a),
        Bulk => calls::bulk(c, a),
        ReportWorker => c.solo(workers::report_worker, a),
        ListWorkers => c.browse(workers::list_workers, a),
        ReadHistory => calls::read_history(c, a),
        Verify => c.solo(verify::verify, a),
        ReadFeed => calls::read_feed(c, a),
        ListConsumers => c.query(consumers::list_consumers, a),
        SubmitFlow => submits::submit_flow(&c.runtime, &mut &**c, a),
        ExtendFlow => calls::after(c, Chore::Flow(a.id), c.solo(flows::extend_flow, a)),
        GetFlow => calls::after(c, Chore::Flow(a.id), c.browse(flows::get_flow, a)),
        ListFlows => c.browse(flows::list_flows, a),
        CancelFlow => calls::timely(c, calls::after(c, Chore::Flow(a.id), shared(c, flows::cancel_flow, a))),
        DeleteFlow => calls::timely(c, calls::after(c, Chore::Flow(a.id), c.solo(flows::delete_flow, a))),
        ReadParents => c.query(flows::read_parents, a),
        SubmitSaga => submits::submit_saga(&c.runtime, &mut &**c, a),
        GetSaga => c.query(sagas::get_saga, a),
        ListSagas => c.browse(sagas::list_sagas, a),
        DeleteSaga => c.solo(sagas::delete_saga, a),
        ListSteps => c.browse(steps::list_steps, a),
        RedeemWaitpoint => c.solo(signals::redeem_waitpoint, a),
        ReadOutput => calls::read_output(c, a),
        SetSchedule => calls::change_schedule(c, schedules::set_schedule, a),
        ListSchedules => c.browse(schedules::list_schedules, a),
        DeleteSchedule => calls::change_schedule(c, schedules::delete_schedule, a),
        GetSchedule => c.query(schedules::get_schedule, a),
        PauseSchedule => calls::change_schedule(c, schedules::pause_schedule, a),
        ResumeSchedule => c.solo(schedules::resume_schedule, a),
        RunSchedule => c.solo(schedules::run_schedule, a),
        PreviewSchedule => c.query(schedules::preview_schedule, a),
        ListLimits => c.browse(limits::list_limits, a),
        GetBudget => calls::after(c, Chore::Budget(a.name.clone()), c.query(budgets::get_budget, a)),
        ListBudgets => c.browse(budgets::list_budgets, a),
        ResetBudget => calls::after(c, Chore::Budget(a.name.clone()), shared(c, budgets::reset_budget, a)),
        ReportUsage => calls::report_usage(c, a),
        ListTokens => c.query(tokens::list_tokens, a),
        GetTokenHashes => c.query(tokens::get_token_hashes, a),
        GetSettings => c.query(settings::get_settings, a),
        Stats => c.browse(stats::stats, a),
        Tick => tick::once(c),
        Diagnose => calls::diagnose(c),
    }
}

async fn claim(
    commits: &Arc<Commits>,
    searches: &Searches,
    args: ClaimArgs,
) -> Result<ClaimOutcome> {
    let (want, wait, drain) =
        (Want::from(&args).at_most(MOST_CLAIMED), args.wait.unwrap_or_default(), args.drain);
    // Found before the call changes threads, so that a later `stop_claiming` cannot overtake it.
    let search = searches.of(commits, args)?;
    commits.runtime.on_own_thread(async move { search.claim(want, wait, drain).await }).await
}

async fn shared<A: Send + 'static, T: Send + 'static>(
    mut commits: &Commits,
    rule: Rule<A, T>,
    args: A,
) -> Result<T> {
    commits.run(rule, args, Size::SMALL).await
}
