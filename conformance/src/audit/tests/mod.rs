//! The auditor accepts a true account, and rejects each doctored one for the right reason.

mod sample;

use super::{Ack, Invariant as I};
use ff_core::{
    ExecutionId, FlowId, LeaseEpoch, Request, Response, Result, Span, State, contracts::*,
};
use sample::Sample;

/// Each row is a test: the invariant that must be found broken, and how the evidence is changed.
macro_rules! rejects {
    ($($name:ident: $invariant:ident, |$sample:ident| $how:ident($($with:expr),+);)+) => {$(
        #[tokio::test]
        async fn $name() -> Result<()> {
            let $sample = &Sample::new().await?;
            let found = $how($sample, $($with),+).await?;
            assert!(found.contains(&I::$invariant), "found only {found:?}");
            Ok(())
        }
    )+};
}

/// Each row is a way to change one sort of answer.
macro_rules! doctors {
    ($($name:ident: $variant:ident($outcome:ty);)+) => {$(
        async fn $name(sample: &Sample, edit: impl Fn(&mut $outcome) + Send + Sync) -> Result<Vec<I>> {
            let doctor = |_: &Request, response: &mut Response| {
                if let Response::$variant(outcome) = response {
                    edit(outcome);
                }
            };
            sample.audit(|_| (), doctor).await
        }
    )+};
}

doctors! {
    views: GetExecution(ExecutionView);
    listing: ListExecutions(Page<ExecutionSummary>);
    feed: ReadFeed(FeedPage);
    flow: GetFlow(FlowView);
    flows: ListFlows(Page<FlowSummary>);
    saga: GetSaga(SagaView);
    steps: ListSteps(Page<StepView>);
    limits: ListLimits(Page<LimitView>);
    verify: Verify(VerifyOutcome);
}

async fn history(sample: &Sample, of: &str, edit: fn(&mut HistoryPage)) -> Result<Vec<I>> {
    let doctor = |request: &Request, response: &mut Response| match (request, response) {
        (Request::ReadHistory(args), Response::ReadHistory(page))
            if args.id == sample.id(of) && args.limit != Some(1) =>
        {
            edit(page)
        }
        _ => {}
    };
    sample.audit(|_| (), doctor).await
}

/// Changes the feed at the first event of an execution with an action.
async fn event(
    sample: &Sample,
    of: &str,
    action: EventAction,
    edit: fn(&mut Vec<FeedEvent>, usize),
) -> Result<Vec<I>> {
    let is_it =
        |event: &FeedEvent| event.execution == Some(sample.id(of)) && event.action == action;
    feed(sample, |page| {
        page.events.iter().position(is_it).into_iter().for_each(|at| edit(&mut page.events, at))
    })
    .await
}

async fn told(sample: &Sample, ack: Ack) -> Result<Vec<I>> {
    sample.audit(|auditor| auditor.acknowledge(ack), |_, _| ()).await
}

async fn turns(sample: &Sample, slack: u32) -> Result<Vec<I>> {
    let backlogs = [("a".into(), 3), ("b".into(), 1)].into();
    sample.audit(|auditor| auditor.expect_turns("unfair".into(), backlogs, slack), |_, _| ()).await
}

fn lose(events: &mut Vec<FeedEvent>, at: usize) {
    events.remove(at);
}

fn repeat(events: &mut Vec<FeedEvent>, at: usize) {
    events.insert(at, events[at].clone());
}

#[tokio::test]
async fn a_true_account_passes() -> Result<()> {
    assert_eq!(Sample::new().await?.audit(|_| (), |_, _| ()).await?, []);
    Ok(())
}

const FIRST: LeaseEpoch = LeaseEpoch::new(1);

rejects! {
    a_missing_history_event_is_rejected: History,
        |s| history("reclaimed", |page| drop(page.events.remove(2)));
    a_history_that_stops_short_of_the_stored_state_is_rejected: History,
        |s| history("plain", |page| drop(page.events.pop()));
    an_illegal_transition_is_rejected: History,
        |s| history("plain", |page| page.events[1].transition = Transition::Woken);
    a_gap_in_coverage_is_rejected: History,
        |s| history("plain", |page| page.coverage = Coverage::Gap);
    a_reclaim_under_the_old_epoch_is_rejected: Numbering,
        |s| history("reclaimed", |page| page.events[3].epoch = page.events[2].epoch);
    a_reclaim_in_the_old_attempt_is_rejected: Numbering,
        |s| history("reclaimed", |page| page.events[3].attempt = 1);
    a_reclaim_past_the_cap_is_rejected: Numbering,
        |s| views(|view| view.options.max_reclaims = Some(0));
    a_reclaim_without_the_required_grant_is_rejected: OneLease,
        |s| views(|view| view.options.reclaim = Some(ReclaimMode::Grant));

    a_lost_completion_event_is_rejected: Feed,
        |s| event("plain", EventAction::Completed, lose);
    a_repeated_completion_event_is_rejected: OneResult,
        |s| event("plain", EventAction::Completed, repeat);
    a_completion_before_its_lease_is_rejected: OneResult,
        |s| event("plain", EventAction::Completed, |events, at| events.swap(at - 1, at));
    a_second_lease_beside_the_first_is_rejected: OneLease,
        |s| event("plain", EventAction::Acquired, repeat);
    a_mutating_rerun_without_repair_is_rejected: Effects,
        |s| event("mutating", EventAction::Repaired, lose);
    a_mutating_attempt_that_is_reclaimed_is_rejected: Effects,
        |s| views(|view| view.effect = Effect::Mutating);

    an_execution_that_is_gone_is_rejected: NothingLost,
        |s| listing(|page| page.items.retain(|item| item.id != s.id("plain")));
    an_acknowledged_execution_that_was_never_stored_is_rejected: NothingLost,
        |s| told(Ack::Enqueued(ExecutionId::from_bytes([1; 16])));
    an_acknowledged_flow_that_was_never_stored_is_rejected: NothingLost,
        |s| told(Ack::Flow(FlowId::from_bytes([1; 16])));
    an_acknowledged_completion_under_a_lost_lease_is_rejected: NothingLost,
        |s| told(Ack::Completed(s.id("reclaimed"), FIRST));
    an_acknowledged_cancel_that_did_nothing_is_rejected: NothingLost,
        |s| told(Ack::Cancelled(s.id("plain")));
    a_lease_that_two_clients_got_is_rejected: OneLease,
        |s| told(Ack::Leased(s.id("plain"), FIRST));
    a_lease_that_was_never_recorded_is_rejected: OneLease,
        |s| told(Ack::Leased(s.id("plain"), LeaseEpoch::new(2)));
    another_payload_is_rejected: NothingLost,
        |s| views(|view| view.payload = "3".into());
    another_result_is_rejected: OneResult,
        |s| views(|view| view.result.iter_mut().for_each(|result| *result = "3".into()));

    a_history_that_does_not_begin_at_its_start_over_is_rejected: History,
        |s| history("workflow", |page| drop(page.events.remove(0)));
    undos_that_ran_first_to_last_are_rejected: Undos,
        |s| steps(|page| page.items.reverse());
    an_undo_that_never_ran_is_rejected: Undos,
        |s| steps(|page| page.items.iter_mut().take(1).for_each(|step| step.child = None));
    undos_that_complete_twice_are_rejected: Undos,
        |s| event("workflow", EventAction::Compensated, repeat);

    two_holders_of_a_unique_key_at_once_are_rejected: Keys,
        |s| views(|view| view.options.unique.iter_mut().for_each(|key| *key = "one".into()));
    two_holders_of_an_idempotency_key_are_rejected: Keys,
        |s| views(|view| view.options.key = Some("one".into()));

    a_join_that_fired_before_it_was_met_is_rejected: Flows,
        |s| flow(|flow| flow.members[2].join = Join::All);
    a_member_skipped_though_its_join_was_met_is_rejected: Flows,
        |s| flow(|flow| flow.members[2].state = State::Skipped);
    a_flow_that_never_ends_is_rejected: Flows,
        |s| flows(|page| page.items[0].state = FlowState::Running);
    undos_in_the_wrong_order_are_rejected: Sagas,
        |s| saga(|saga| (saga.steps[0].undo_id, saga.steps[1].undo_id) = (saga.steps[1].undo_id, saga.steps[0].undo_id));
    a_compensation_that_leaves_out_an_undo_is_rejected: Sagas,
        |s| saga(|saga| saga.steps[0].undo_state = Some(State::Failed));
    an_undo_that_completes_twice_is_rejected: Sagas,
        |s| event("refund", EventAction::Completed, repeat);

    more_runs_than_a_limit_allows_are_rejected: Limits,
        |s| limits(|page| page.items[0].concurrency = Some(1));
    more_starts_than_a_rate_allows_are_rejected: Limits,
        |s| limits(|page| page.items[0].rate = Some(Rate::new(1, Span::from_secs(1))));
    a_leaked_permit_is_rejected: Limits,
        |s| limits(|page| page.items[0].running = Some(1));
    a_key_that_gets_ahead_of_its_share_is_rejected: Turns,
        |s| turns(1);
    a_debounced_job_that_lost_its_last_payload_is_rejected: Debounce,
        |s| views(|view| view.repeats = 0);
    a_debounced_job_that_ran_an_earlier_payload_is_rejected: Debounce,
        |s| told(Ack::Given(s.id("edit"), LeaseEpoch::new(1), "3".into()));
    debounced_runs_that_overlap_are_rejected: Debounce,
        |s| views(|view| (view.options.debounce, view.summary.lane) = (Some("one".into()), "one".into()));
    an_instant_that_fired_twice_is_rejected: Schedules,
        |s| views(|view| view.summary.due_at = ff_core::Timestamp::default());
    an_execution_that_never_ends_is_rejected: Finished,
        |s| listing(|page| page.items[0].state = State::Ready);
    damage_that_verify_finds_is_rejected: Undamaged,
        |s| verify(|step| step.damage.push(damage(s.id("plain"))));
}

fn damage(id: ExecutionId) -> Damage {
    let json = format!(r#"{{"id": "{id}", "problem": "edited_record", "message": "edited"}}"#);
    serde_json::from_str(&json).expect("the contract reads its JSON")
}
