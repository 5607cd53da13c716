//! The dashboard's forms and pages, with no browser.

use crate::kit::*;
use ff_core::{ExecutionId, Operations, Span, State, Timestamp, contracts::*};
use ff_engine::{Engine, testing::ManualClock};
use std::sync::Arc;

async fn dead_letter(ops: &dyn Operations, kind: &str, options: Options) -> ExecutionId {
    let id = add(ops, kind, options.lane("dying")).await;
    ops.fail(FailArgs::new(take(ops, "dying").await.handle).permanent(true)).await.unwrap();
    id
}

/// The hidden fields of the page's form for an act.
async fn form_of(site: &Site, page: &str, act: &str) -> String {
    let mark = format!(r#"name="act" value="{act}""#);
    let shown = site.get(page).await;
    let form = shown.shows(&mark).text.split("<form").find(|form| form.contains(&mark)).unwrap();
    let inputs = form.split("</form").next().unwrap().split(r#"type="hidden" name=""#).skip(1);
    let pairs = inputs
        .map(|input| Vec::from_iter(input.split('"')))
        .map(|parts| (parts[0], parts[2].replace("&amp;", "&")));
    url::form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
}

/// Posts the page's form for an act, and gives where that leads.
async fn press(site: &Site, page: &str, act: &str, fields: &str) -> String {
    let answer = site.submit(page, &format!("{fields}&{}", form_of(site, page, act).await)).await;
    assert_eq!(answer.status, 303, "{}", answer.text);
    answer.header("location").into()
}

#[tokio::test]
async fn an_old_form_does_not_act_on_a_new_payload_or_an_edited_schedule() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let debounced = || Options::new().debounce("doc").delay(Span::from_days(1));
    let page = &format!("/executions/{}", add(&engine, "k", debounced()).await);
    let cancel = form_of(&site, page, "cancel").await;
    let id = add(&engine, "k", debounced()).await;
    assert!(site.submit(page, &cancel).await.header("location").ends_with("moved"));
    assert_eq!(show(&engine, id).await.state, State::Scheduled);

    let set = async |kind| {
        let daily = Cadence::new().every(Span::from_days(1));
        engine
            .set_schedule(ScheduleArgs::new("daily", daily, EnqueueArgs::new(kind)))
            .await
            .unwrap()
    };
    let _ = set("fine").await;
    let run = format!("name=daily&{}", form_of(&site, "/schedule?name=daily", "run").await);
    let _ = set("wipe").await;
    assert!(site.submit("/schedule", &run).await.header("location").ends_with("moved"));
}

#[tokio::test]
async fn each_button_of_an_execution_does_its_act() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let id = add(&engine, "k", Options::new().delay(Span::from_days(1))).await;
    let page = &format!("/executions/{id}");
    let state = async || show(&engine, id).await.state;

    assert_eq!(press(&site, page, "priority", "priority=-3").await, format!("{page}?done=applied"));
    assert_eq!(show(&engine, id).await.priority, -3);
    press(&site, page, "run-now", "").await;
    press(&site, page, "signal", "name=go&payload=a%0D%0Ab").await;
    let wait = SignalWaitArgs::new(take(&engine, "default").await.handle, "go");
    assert_eq!(engine.wait_for_signal(wait).await.unwrap().result.unwrap(), "a\nb");
    assert!(press(&site, page, "revoke", "epoch=0").await.ends_with("moved"));
    assert_eq!(state().await, State::Running);
    press(&site, page, "revoke", "epoch=1").await;
    assert_eq!(state().await, State::Reclaimable);
    press(&site, page, "cancel", "").await;
    press(&site, page, "replay", "").await;
    assert_eq!(state().await, State::Ready);
    press(&site, page, "cancel", "").await;
    assert_eq!(press(&site, page, "delete", "").await, "/executions?done=applied");
    assert_eq!(site.get(page).await.shows("Go to the overview").status, 404);

    let id = add(&engine, "k", Options::new().effect(Effect::Mutating)).await;
    engine.hand_back(HandleArgs::new(take(&engine, "default").await.handle)).await.unwrap();
    press(&site, &format!("/executions/{id}"), "repair", "resolution=completed").await;
    assert_eq!(show(&engine, id).await.state, State::Completed);
}

#[tokio::test]
async fn buttons_of_flows_sagas_and_budgets_do_their_acts() {
    let engine = engine().await;
    let (site, ops): (_, &dyn Operations) = (Site::serve(&engine, None).await, &engine);
    let flow = FlowArgs::new().defaults(Options::new().lane("f")).members([Member::new("a", "k")]);
    let id = ops.submit_flow(flow).await.unwrap().id;
    let page = &format!("/flows/{id}");
    assert_eq!(site.get(&format!("/find?id=+{id}")).await.header("location"), page);
    press(&site, page, "cancel", "policy=pending").await;
    let flow = ops.get_flow(GetFlowArgs::new(id)).await.unwrap();
    assert_eq!(flow.cancel_policy, Some(CancelPolicy::Pending));
    assert_eq!(press(&site, page, "delete", "").await, "/flows?done=applied");
    assert_eq!(site.get(&format!("/find?id={id}")).await.status, 404);

    let steps = [SagaStep::new("a", "k").undo(Undo::new("u")), SagaStep::new("b", "k")];
    let id = ops.submit_saga(SagaArgs::new().steps(steps)).await.unwrap().id;
    let page = &format!("/sagas/{id}");
    assert_eq!(site.get(&format!("/find?id={id}")).await.header("location"), page);
    ops.complete(CompleteArgs::new(take(ops, "default").await.handle)).await.unwrap();
    press(&site, page, "cancel", "").await;
    ops.fail(FailArgs::new(take(ops, "default").await.handle).permanent(true)).await.unwrap();
    press(&site, page, "resume", "").await;
    ops.complete(CompleteArgs::new(take(ops, "default").await.handle)).await.unwrap();
    assert_eq!(press(&site, page, "delete", "").await, "/sagas?done=applied");
    assert_eq!(site.get(page).await.status, 404);

    ops.set_budget(BudgetArgs::new("b").dimensions([Dimension::new("d").hard(5)])).await.unwrap();
    add(ops, "k", Options::new().budget("b")).await;
    ops.report_usage(UsageArgs::new(take(ops, "default").await.handle, "r", "d", 5)).await.unwrap();
    press(&site, "/budgets", "reset", "name=b").await;
    site.get("/budgets").await.shows("0 of 5");
}

#[tokio::test]
async fn waiting_execution_leads_to_its_limit_and_to_who_holds_that() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    engine.set_limit(LimitArgs::new(LimitTarget::key("<é>")).concurrency(1)).await.unwrap();
    let holder = add(&engine, "k", Options::new().limit_key("<é>")).await;
    take(&engine, "default").await;
    let waiting = add(&engine, "k", Options::new().limit_key("<é>")).await;
    site.get(&format!("/executions/{waiting}"))
        .await
        .shows("the limit of key &quot;&lt;é&gt;&quot;")
        .shows(&format!(r#"<a href="/find?id={holder}">{holder}</a>"#))
        .shows(r#"<a href="/limits">See the limits</a>"#);
}

#[tokio::test]
async fn bulk_replay_keeps_to_its_filter_and_names_what_it_refused() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let other = dead_letter(&engine, "other", Options::new()).await;
    let blocked = dead_letter(&engine, "unique", Options::new().unique("u")).await;
    let holder = add(&engine, "unique", Options::new().unique("u")).await;
    for _ in 0..3 {
        dead_letter(&engine, "mail", Options::new()).await;
    }
    let done = site
        .submit("/dead/bulk", &form_of(&site, "/dead/bulk?act=replay&kind=mail", "replay").await)
        .await;
    assert_eq!(done.header("location"), "/dead?kind=mail&done=replay&applied=3");
    site.get(done.header("location"))
        .await
        .shows("Replayed 3 executions.")
        .shows("Nothing matches this filter");
    assert_eq!(show(&engine, other).await.state, State::Failed);

    let partly =
        site.submit("/dead/bulk", &form_of(&site, "/dead/bulk?act=replay", "replay").await).await;
    partly
        .shows("1 execution changed, 1 refused")
        .shows(&blocked.to_string())
        .shows(&holder.to_string());
}

#[tokio::test]
async fn bad_forms_and_queries_get_a_page_with_their_status_and_change_nothing() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let page = &format!("/executions/{}", add(&engine, "k", Options::new()).await);
    dead_letter(&engine, "k", Options::new()).await;
    let before = contents(&engine).await;
    for (path, form, status, words) in [
        (&**page, "act=explode&state=ready&epoch=0", 400, "names no act"),
        (page, "act=priority&priority=high&state=ready&epoch=0", 400, "Priority"),
        (page, "act=cancel", 400, "State is missing"),
        (page, &format!("act=cancel&reason={}", "x".repeat(300_000)), 413, "256 KiB"),
        (
            "/executions/bulk",
            "act=cancel&limit=9&until=2100-01-01T00:00:00Z",
            400,
            "names no state",
        ),
        ("/dead/bulk", "act=delete", 400, "Limit is missing"),
        (
            "/dead/bulk",
            "act=delete&limit=9&until=2100-01-01T00:00:00Z&tag=broken",
            400,
            "KEY=VALUE",
        ),
        ("/lanes", "act=pause", 400, "Lane is missing"),
    ] {
        let answer = site.submit(path, form).await;
        assert_eq!(
            (answer.shows(words).status, answer.header("content-type")),
            (status, "text/html; charset=utf-8")
        );
    }
    for path in ["/executions?state=x", "/executions?cursor=x", "/flows/x", "/flows?cursor=x"] {
        assert_eq!(site.get(path).await.shows("Bad Request").status, 400, "{path}");
    }
    site.submit("/dead/picked", "").await;
    assert_eq!(contents(&engine).await, before);
}

#[tokio::test]
async fn workflow_shows_its_state_its_failed_step_its_saga_and_its_undos() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let id = add(&engine, "k", Options::new()).await;
    let handle = take(&engine, "default").await.handle;
    engine.publish_state(PublishArgs::new(&handle).payload("<paid>")).await.unwrap();
    let saga = SagaArgs::new().steps([SagaStep::new("a", "a")]);
    let saga =
        engine.spawn_saga(ChildSagaArgs::new(&handle, "saga", saga)).await.unwrap().saga.unwrap();
    engine
        .register_undo(StepJobArgs::new(&handle, "refund", EnqueueArgs::new("refund")))
        .await
        .unwrap();
    engine
        .fail_step(FailStepArgs::new(&handle, "card", 1, "<declined>").permanent(true))
        .await
        .unwrap();
    let page = format!("/executions/{id}");
    site.get(&page)
        .await
        .shows("&lt;paid&gt;")
        .shows("&lt;declined&gt;")
        .shows("registered")
        .shows(&format!("/sagas/{saga}"));
    engine.fail(FailArgs::new(&handle).permanent(true)).await.unwrap();
    assert!(
        !site.get(&page).await.shows("1 left; ").shows("is under way").text.contains("/replay")
    );
    assert_eq!(site.get(&format!("{page}/state")).await.text, "<paid>");
}

#[tokio::test]
async fn payload_downloads_exactly_and_shows_its_control_characters() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let payload = "<script>\0\x1b[31m";
    let id = Operations::enqueue(&engine, EnqueueArgs::new("k").payload(payload)).await.unwrap().id;
    site.get(&format!("/executions/{id}")).await.shows("&lt;script&gt;␀␛[31m");
    let file = site.get(&format!("/executions/{id}/payload")).await;
    assert_eq!((&*file.text, file.header("content-type")), (payload, "application/octet-stream"));
    assert_eq!(site.get(&format!("/executions/{id}/result")).await.status, 404);
}

#[tokio::test]
async fn charts_count_what_ended_before_and_after_the_first_look_and_then_let_it_go() {
    let clock = Arc::new(ManualClock::new(Timestamp::from_millis(1_900_000_000_000)));
    let engine = Engine::builder().clock(clock.clone()).open(backend()).await.unwrap();
    let site = Site::serve(&engine, None).await;
    let complete = async || {
        add(&engine, "k", Options::new()).await;
        engine.complete(CompleteArgs::new(take(&engine, "default").await.handle)).await.unwrap();
    };
    complete().await;
    clock.advance(Span::from_secs(400));
    complete().await;
    dead_letter(&engine, "k", Options::new()).await;
    add(&engine, "k", Options::new().lane("forgotten")).await;
    clock.advance(Span::from_secs(100));
    let first = site.get("/").await;
    first
        .shows("<b>1</b> completed")
        .shows("<b>1</b> dead letters")
        .shows("has work ready and no worker");

    complete().await;
    add(&engine, "k", Options::new()).await;
    engine.fail(FailArgs::new(take(&engine, "default").await.handle)).await.unwrap();
    until(async || site.get("/").await.text.contains("<b>1</b> retries")).await;
    site.get("/").await.shows("<b>2</b> completed");
    clock.advance(Span::from_secs(250));
    site.get("/").await.shows("<b>1</b> completed").shows("<b>0</b> dead letters");
}
