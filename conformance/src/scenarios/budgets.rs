//! Budgets and usage reports.

use super::kit::*;
use BudgetStatus::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        reporter_is_told_exactly_at_the_soft_and_the_hard_limit,
        repeated_report_counts_once_in_each_attempt,
        usage_is_counted_past_the_hard_limit_and_after_the_lease_is_lost,
        hard_limit_of_any_dimension_stops_only_that_budgets_executions,
        raising_a_budget_keeps_its_counts_and_lets_work_start,
        resetting_a_budget_lets_work_start,
        deleting_a_budget_lets_work_start,
        budget_starts_again_exactly_when_its_period_has_passed,
        reports_from_two_engines_at_once_all_count,
        unsound_budget_is_refused_with_the_cause,
        execution_that_its_budget_stops_passes_its_keys_permit_on,
        reset_clears_usage_whose_reporter_died_before_it_was_counted,
        usage_that_nothing_limits_is_counted_and_said_to_be_so,
        report_counts_once_in_its_scope,
        report_with_no_scope_counts_once_in_all_when_a_step_is_stored,
    ]
}

fn budget(hard: u64) -> BudgetArgs {
    let tokens = Dimension::new("tokens").soft(50).hard(hard);
    BudgetArgs::new("ai").dimensions([tokens, Dimension::new("cents").hard(10)])
}

fn spender() -> Options {
    job().budget("ai")
}

fn usage(run: &Claim, key: &str, amount: u64) -> UsageArgs {
    UsageArgs::new(&run.handle, key, "tokens", amount)
}

async fn used(w: &World) -> String {
    words(w.get_budget("ai").await.dimensions.iter().map(|it| format!("{}={}", it.name, it.used)))
}

/// Uses the budget up, and gives two executions that wait for it.
async fn exhaust(w: &World, budget: BudgetArgs) -> Vec<ExecutionId> {
    w.set_budget(budget).await;
    let run = w.start(spender()).await;
    assert_eq!(w.report_usage(usage(&run, "all", 100)).await.status, HardLimit);
    w.complete(&run).await;
    let waiting = w.add_many(2, spender()).await;
    assert_eq!(w.claimed().await, NOTHING);
    waiting
}

async fn reporter_is_told_exactly_at_the_soft_and_the_hard_limit(w: &World) {
    assert_eq!(w.set_budget(budget(100)).await.status, Within);
    let run = w.start(spender()).await;
    for (key, amount, status) in
        [("a", 49, Within), ("b", 1, SoftLimit), ("c", 49, SoftLimit), ("d", 1, HardLimit)]
    {
        let outcome = w.report_usage(usage(&run, key, amount)).await;
        assert_eq!((outcome.counted, outcome.status), (true, status), "{key}");
        assert_eq!(w.get_budget("ai").await.status, status);
    }
    assert_eq!(used(w).await, "cents=0 tokens=100");
}

async fn repeated_report_counts_once_in_each_attempt(w: &World) {
    w.set_budget(budget(100)).await;
    let [run, other] = [w.start(spender()).await, w.start(spender()).await];
    w.report_usage(usage(&run, "call", 7)).await;
    assert!(!w.second().await.report_usage(usage(&run, "call", 9)).await.counted);
    assert!(w.report_usage(usage(&other, "call", 1)).await.counted);
    w.revoke_lease(run.id).await.took();
    assert!(w.report_usage(usage(&w.take().await, "call", 7)).await.counted);
    assert!(!w.report_usage(usage(&run, "call", 7)).await.counted);
    assert_eq!(used(w).await, "cents=0 tokens=15");
}

async fn usage_is_counted_past_the_hard_limit_and_after_the_lease_is_lost(w: &World) {
    w.set_budget(budget(100)).await;
    let [run, lost] = [w.start(spender()).await, w.start(spender()).await];
    w.report_usage(usage(&run, "a", 150)).await;
    w.cancel_execution(lost.id).await.took();
    assert!(w.report_usage(usage(&lost, "a", 5)).await.counted);
    assert_eq!(used(w).await, "cents=0 tokens=155");
    w.report_usage(usage(&run, "b", u64::MAX)).await;
    assert_eq!(used(w).await, format!("cents=0 tokens={}", u64::MAX));
    assert_eq!(w.complete(&run).await.state, Completed);
}

async fn hard_limit_of_any_dimension_stops_only_that_budgets_executions(w: &World) {
    w.set_budget(budget(100)).await;
    let run = w.start(spender()).await;
    w.report_usage(usage(&run, "soft", 99)).await;
    w.start(spender()).await;
    w.report_usage(UsageArgs::new(&run.handle, "hard", "cents", 10)).await;
    let [held, free, other] = w.add_each([spender(), job(), job().budget("unset")]).await;
    assert_eq!(w.second().await.claimed().await, [free, other]);
    let view = w.get_execution(held).await;
    assert_eq!(
        (view.state, view.attempt, view.waits_for),
        (Throttled, 0, Some(WaitReason::Budget))
    );
    assert_mentions(&view.why.unwrap(), &["\"ai\""]);
}

async fn raising_a_budget_keeps_its_counts_and_lets_work_start(w: &World) {
    let waiting = exhaust(w, budget(100)).await;
    w.set_budget(budget(100)).await;
    assert_eq!(w.claimed().await, NOTHING);
    assert_eq!(w.set_budget(budget(101)).await.status, SoftLimit);
    assert_eq!((w.claimed().await, &*used(w).await), (waiting, "cents=0 tokens=100"));
}

async fn resetting_a_budget_lets_work_start(w: &World) {
    let waiting = exhaust(w, budget(100)).await;
    assert_eq!(w.reset_budget("ai").await.status, Within);
    assert_eq!((w.claimed().await, &*used(w).await), (waiting, "cents=0 tokens=0"));
}

async fn deleting_a_budget_lets_work_start(w: &World) {
    let waiting = exhaust(w, budget(100)).await;
    assert_eq!(w.list_budgets(()).await.items, [w.get_budget("ai").await]);
    assert_eq!(w.delete_budget("ai").await.outcome, Effected::Applied);
    assert_eq!(w.delete_budget("ai").await.outcome, Effected::AlreadySatisfied);
    assert_eq!((w.claimed().await, w.list_budgets(()).await.items), (waiting, vec![]));
    w.refuses().get_budget("ai").await.is("not_found", &["ai"]);
    w.refuses().reset_budget("ai").await.is("not_found", &["ai"]);
}

async fn budget_starts_again_exactly_when_its_period_has_passed(w: &World) {
    let waiting = exhaust(w, budget(100).period(hours(1))).await;
    w.advance(almost(hours(1)));
    assert_eq!(w.get_budget("ai").await.resets_at, Some(START + hours(1)));
    assert_eq!(w.claimed().await, NOTHING);
    w.advance(ms(1));
    assert_eq!((&*used(w).await, w.drain().await), ("cents=0 tokens=0", waiting));
    w.advance(minutes(150));
    assert_eq!(w.get_budget("ai").await.resets_at, Some(START + hours(4)));
}

async fn reports_from_two_engines_at_once_all_count(w: &World) {
    w.set_budget(budget(100)).await;
    w.add_many(30, spender()).await;
    let (runs, other) = (w.take_all().await, w.second().await);
    let report =
        |run| join(w.report_usage(usage(run, "k", 2)), other.report_usage(usage(run, "k", 2)));
    let outcomes = join_all(runs.iter().map(report)).await;
    assert!(outcomes.iter().all(|(one, other)| one.counted != other.counted));
    assert_eq!(used(w).await, "cents=0 tokens=60");
}

async fn unsound_budget_is_refused_with_the_cause(w: &World) {
    let with = |dimensions: Vec<Dimension>| BudgetArgs::new("ai").dimensions(dimensions);
    for (args, mention) in [
        (with(vec![]), "dimension"),
        (with(vec![Dimension::new("twin"); 2]), "twin"),
        (with((0..33).map(|n| Dimension::new(n.to_string())).collect()), "32"),
        (budget(100).period(Span::ZERO), "period"),
    ] {
        w.refuses().set_budget(args).await.is("validation", &[mention]);
    }
}

async fn execution_that_its_budget_stops_passes_its_keys_permit_on(w: &World) {
    w.set_budget(budget(100)).await;
    w.set_limit(LimitArgs::new(LimitTarget::key("{ai}k")).concurrency(1)).await;
    let run = w.start(spender().limit_key("{ai}k")).await;
    let [held, free] = w.add_each([spender().limit_key("{ai}k"), job().limit_key("{ai}k")]).await;
    w.report_usage(usage(&run, "all", 100)).await;
    w.complete(&run).await;
    assert_eq!(w.drain().await, [free]);
    w.reset_budget("ai").await;
    assert_eq!(w.drain().await, [held]);
}

async fn reset_clears_usage_whose_reporter_died_before_it_was_counted(w: &World) {
    w.set_budget(budget(100)).await;
    let run = w.start(spender()).await;
    w.dying().await.operations.report_usage(usage(&run, "a", 7)).await.unwrap_err();
    w.reset_budget("ai").await;
    w.tick(()).await;
    assert!(!w.report_usage(usage(&run, "a", 7)).await.counted);
    assert_eq!(used(w).await, "cents=0 tokens=0");
}

async fn usage_that_nothing_limits_is_counted_and_said_to_be_so(w: &World) {
    let run = w.start(spender()).await;
    let report = async |key: &str, dimension: &str| {
        let outcome = w.report_usage(UsageArgs::new(&run.handle, key, dimension, 3)).await;
        (outcome.counted, outcome.status)
    };
    let warnings = async || {
        let findings = w.diagnose(()).await.findings.into_iter();
        words(findings.filter(|it| it.check == "budgets" && it.mend.is_some()).map(|it| it.message))
    };
    assert_eq!(report("a", "tokens").await, (true, BudgetStatus::Unset));
    assert_mentions(&warnings().await, &["\"ai\"", "\"tokens\""]);

    w.set_budget(BudgetArgs::new("ai").dimensions([Dimension::new("tokens")])).await;
    assert_eq!(
        (report("b", "tokens").await, warnings().await),
        ((true, BudgetStatus::Within), "".into())
    );
    assert_eq!(report("c", "tokns").await, (true, BudgetStatus::Unset));
    assert_mentions(&warnings().await, &["\"tokns\""]);
    assert_eq!(used(w).await, "tokens=6 tokns=3");

    let unbudgeted = w.report_usage(usage(&w.start(job()).await, "k", 1)).await;
    assert_eq!((unbudgeted.counted, unbudgeted.status), (false, BudgetStatus::Unset));
}

async fn report_counts_once_in_its_scope(w: &World) {
    let counts = async |run: &Claim| {
        let scopes = [UsageScope::Run, UsageScope::Attempt, UsageScope::Key];
        let report = |scope: UsageScope| w.report_usage(usage(run, scope.as_str(), 1).scope(scope));
        let counted = join_all(scopes.map(report)).await.into_iter().map(|it| it.counted);
        words(
            scopes.into_iter().zip(counted).filter(|(_, counted)| *counted).map(|(scope, _)| scope),
        )
    };
    let run = w.start(spender()).await;
    assert_eq!([counts(&run).await, counts(&run).await], ["run attempt key", ""]);
    assert!(
        w.report_usage(usage(&run, "run", 1).scope(UsageScope::Run).step("other")).await.counted
    );
    w.hand_back(&run).await;
    let run = w.take().await;
    assert_eq!(counts(&run).await, "run");
    w.fail(fatal(&run)).await;
    w.replay_execution(run.id).await.took();
    let run = w.take().await;
    assert_eq!(counts(&run).await, "run attempt");
    w.complete(&run).await;
    w.replay_execution(run.id).await.took();
    assert_eq!(counts(&w.take().await).await, "run attempt key");
}

async fn report_with_no_scope_counts_once_in_all_when_a_step_is_stored(w: &World) {
    let run = w.start(spender()).await;
    w.report_usage(usage(&run, "before", 1)).await;
    w.store_step(&run, "call").await;
    w.report_usage(usage(&run, "after", 10)).await;
    w.fail(fatal(&run)).await;
    w.replay_execution(run.id).await.took();
    let run = w.take().await;
    join(w.report_usage(usage(&run, "before", 1)), w.report_usage(usage(&run, "after", 10))).await;
    assert_eq!(used(w).await, "tokens=11");
}
