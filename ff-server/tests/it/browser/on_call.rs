//! The dashboard does only what its user saw, says what happened, and answers the question.

use crate::{chromium::Browser, kit::*};
use ff_core::{ExecutionId, Operations, Span, State, contracts::*};
use ff_engine::Engine;
use serde_json::json;

struct Desk {
    engine: Engine,
    site: Site,
    browser: Browser,
}

impl Desk {
    async fn new(token: Option<&'static str>) -> Self {
        let (engine, browser) = tokio::join!(engine(), Browser::start());
        Self { site: Site::serve(&engine, token).await, engine, browser }
    }

    async fn open(&mut self, path: &str) {
        self.browser.open(&format!("{}{path}", self.site.url)).await;
    }

    /// Clicks the last control that shows with this text, so many times.
    async fn clicks(&mut self, text: &str, times: usize) {
        let last = format!(
            "[...document.querySelectorAll('a, button, summary')].findLast(e => e.checkVisibility() && e.textContent.trim() == {})",
            json!(text)
        );
        self.browser.wait_for(&last).await;
        self.browser
            .eval(&format!("(e => {{ for (let i = 0; i < {times}; i++) e.click() }})({last})"))
            .await;
    }

    async fn click(&mut self, text: &str) {
        self.clicks(text, 1).await;
    }

    async fn fill(&mut self, selector: &str, value: &str) {
        self.browser
            .eval(&format!("document.querySelector({}).value = {}", json!(selector), json!(value)))
            .await;
    }

    async fn shows(&mut self, texts: &[&str]) {
        for text in texts {
            self.browser.wait_for_text(text).await;
        }
    }

    async fn lacks(&mut self, text: &str) {
        let shown = self.browser.eval("document.querySelector('main').innerText").await.to_string();
        assert!(!shown.contains(text), "{shown}");
    }

    async fn fail_next(&self, error: &str) {
        let handle = take(&self.engine, "default").await.handle;
        self.engine.fail(FailArgs::new(handle).error(error).permanent(true)).await.unwrap();
    }

    async fn dead_letter(&self, kind: &str, options: Options, error: &str) -> ExecutionId {
        let id = add(&self.engine, kind, options).await;
        self.fail_next(error).await;
        id
    }

    async fn leave_in_doubt(&self) {
        self.engine
            .hand_back(HandleArgs::new(take(&self.engine, "default").await.handle))
            .await
            .unwrap();
    }

    async fn state(&self, id: ExecutionId) -> State {
        show(&self.engine, id).await.state
    }
}

fn mutating() -> Options {
    Options::new().effect(Effect::Mutating)
}

#[tokio::test]
async fn an_old_pick_or_dialog_does_not_act_on_what_has_moved() {
    let mut desk = Desk::new(None).await;
    let id = desk.dead_letter("charge", mutating(), "declined").await;
    desk.open("/dead").await;
    desk.browser.eval("document.querySelector('[name=pick]').click()").await;
    let _ = desk.engine.replay_execution(ReplayArgs::new(id)).await.unwrap();
    desk.engine
        .complete(CompleteArgs::new(take(&desk.engine, "default").await.handle))
        .await
        .unwrap();
    desk.click("Replay selected").await;
    desk.shows(&["0 executions changed, 1 refused", "is completed now"]).await;
    assert_eq!(desk.state(id).await, State::Completed);

    let id = add(&desk.engine, "charge", mutating()).await;
    desk.leave_in_doubt().await;
    desk.open(&format!("/executions/{id}")).await;
    for is_old in [true, false] {
        desk.click("Repair").await;
        desk.browser.eval("document.querySelector('[value=completed]').click()").await;
        desk.fill("[name=result]", r#"{"paid": 5}"#).await;
        desk.fill("[name=receipt]", "ch_1").await;
        if is_old {
            let _ =
                desk.engine.repair_execution(RepairArgs::new(id, Resolution::Retry)).await.unwrap();
            desk.leave_in_doubt().await;
        }
        desk.click("Repair").await;
        desk.shows(&[if is_old { "it has changed since" } else { "Done." }]).await;
    }
    let view = show(&desk.engine, id).await;
    assert_eq!(
        (view.attempt, view.receipt.as_deref(), view.result),
        (2, Some("ch_1"), Some(r#"{"paid": 5}"#.into()))
    );
    desk.browser.close().await;
}

#[tokio::test]
async fn a_bulk_act_shows_the_typed_filter_and_its_count_and_reaches_no_further() {
    let mut desk = Desk::new(None).await;
    let other = desk.dead_letter("charge", Options::new(), "no").await;
    let mail = desk.dead_letter("mail", Options::new(), "no").await;
    desk.open("/dead").await;
    desk.fill("[name=kind]", " mail ").await;
    desk.click("Replay all").await;
    desk.shows(&["Replay 1 execution?", "mail"]).await;
    let later = desk.dead_letter("mail", Options::new(), "no").await;
    desk.clicks("Replay 1 execution", 2).await;
    desk.shows(&["Replayed 1 execution."]).await;
    assert_eq!(
        [desk.state(other).await, desk.state(mail).await, desk.state(later).await],
        [State::Failed, State::Ready, State::Failed]
    );
    assert_eq!(desk.browser.requests.iter().filter(|url| url.ends_with("/dead/bulk")).count(), 1);
    desk.browser.close().await;
}

#[tokio::test]
async fn a_live_page_keeps_the_focus_on_its_row_and_goes_on_beside_a_selection() {
    let mut desk = Desk::new(None).await;
    let set = async |engine: &Engine, name: &str| {
        engine
            .set_budget(BudgetArgs::new(name).dimensions([Dimension::new("tokens").hard(u64::MAX)]))
            .await
            .unwrap()
    };
    set(&desk.engine, "tenant-b").await;
    desk.open("/budgets").await;
    desk.browser.tab_to("Reset").await;
    desk.browser.eval("getSelection().selectAllChildren(document.querySelector('tbody th'))").await;
    set(&desk.engine, &format!("tenant-a{}", "x".repeat(200))).await;
    desk.shows(&["tenant-a", "18,446,744,073,709,551,615"]).await;
    let kept = "[getSelection().toString().trim(), document.activeElement.closest('tr').cells[0].innerText]";
    assert_eq!(desk.browser.eval(kept).await, json!(["tenant-b", "tenant-b"]));
    desk.browser.resize(390, 800).await;
    let clipped = "[...document.querySelectorAll('html, th, td')].filter(e => e.scrollWidth > e.clientWidth + 1).length";
    assert_eq!(desk.browser.eval(clipped).await, 0);

    desk.browser.press("Enter").await;
    desk.browser.wait_for("document.activeElement.name == 'reason'").await;
    desk.browser.write("paid up").await;
    desk.browser.press("Enter").await;
    desk.shows(&["by dashboard: paid up"]).await;
    assert!(desk.engine.get_budget(NameArgs::new("tenant-b")).await.unwrap().last_reset.is_some());
    let held = add(&desk.engine, "summary", Options::new().budget("tenant-b")).await;
    add(&desk.engine, "other", Options::new()).await;
    desk.engine.claim(ClaimArgs::new("w").max(2)).await.unwrap();
    desk.click("Running").await;
    desk.shows(&[&held.to_string()[28..]]).await;
    desk.lacks("other").await;
    desk.browser.close().await;
}

#[tokio::test]
async fn an_act_outlasts_the_end_of_its_session() {
    let mut desk = Desk::new(Some(TOKEN)).await;
    let id = add(&desk.engine, "mail", Options::new()).await;
    let sign_in = format!(
        "fetch('/sign-in', {{method: 'POST', body: new URLSearchParams({{token: '{TOKEN}'}})}}).then(it => it.ok)"
    );
    desk.open("/sign-in").await;
    desk.browser.eval(&sign_in).await;
    desk.open(&format!("/executions/{id}")).await;
    desk.click("Cancel execution").await;
    desk.fill(":popover-open [name=reason]", "a duplicate").await;
    desk.browser.eval("fetch('/sign-out', {method: 'POST'}).then(it => it.ok)").await;
    desk.click("Cancel execution").await;
    desk.shows(&["Nothing was done, since you are signed out"]).await;
    assert_eq!(desk.state(id).await, State::Ready);
    desk.browser.eval(&sign_in).await;
    desk.click("Cancel execution").await;
    desk.shows(&["Done.", "a duplicate"]).await;
    desk.browser.close().await;
}

#[tokio::test]
async fn it_says_what_happened_and_offers_no_replay_that_would_be_refused() {
    let mut desk = Desk::new(None).await;
    let id = add(&desk.engine, "charge", mutating()).await;
    take(&desk.engine, "default").await;
    desk.open(&format!("/executions/{id}")).await;
    desk.click("Cancel execution").await;
    desk.click("Cancel execution").await;
    desk.shows(&["It is not cancelled, and needs repair."]).await;

    let steps =
        [SagaStep::new("pay", "pay").undo(Undo::new("refund")), SagaStep::new("ship", "ship")];
    let saga = Operations::submit_saga(&desk.engine, SagaArgs::new().key("order-7").steps(steps))
        .await
        .unwrap()
        .id;
    desk.engine
        .complete(CompleteArgs::new(take(&desk.engine, "default").await.handle))
        .await
        .unwrap();
    desk.fail_next("no van").await;
    desk.fail_next("the bank is shut").await;
    desk.open("/sagas?key=+ORDER-7&state=compensation_failed").await;
    desk.shows(&["the bank is shut"]).await;
    desk.open("/health").await;
    desk.shows(&["is not compensated", "the bank is shut"]).await;
    desk.open(&format!("/sagas/{saga}")).await;
    desk.shows(&["Its undo refund failed", "the bank is shut"]).await;
    desk.click("Resume").await;
    let _ = desk.engine.resume_saga(SagaActArgs::new(saga)).await.unwrap();
    desk.fail_next("still shut").await;
    desk.click("Resume").await;
    desk.shows(&["Nothing was done", "still shut"]).await;

    let id = desk.dead_letter("index", Options::new().unique("doc"), "no").await;
    add(&desk.engine, "index", Options::new().unique("doc")).await;
    desk.open(&format!("/executions/{id}")).await;
    desk.shows(&["unique key"]).await;
    desk.lacks("Replay").await;
    desk.open("/dead").await;
    assert_eq!(desk.browser.eval("document.querySelectorAll('[name=pick]').length").await, 0);
    for path in [
        "/dead?kind=absent",
        "/executions?error=absent",
        "/flows?key=absent",
        "/budgets?key=absent",
    ] {
        desk.open(path).await;
        desk.shows(&["Nothing matches this filter"]).await;
    }
    desk.open("/no/such/page").await;
    desk.shows(&["Not Found", "Go to the overview"]).await;
    desk.browser.close().await;
}

#[tokio::test]
async fn dead_letters_are_grouped_searched_and_replayed_by_cause() {
    let mut desk = Desk::new(None).await;
    let frames = "  File \"app.py\", line 7, in charge\n".repeat(9);
    let mut ids = Vec::new();
    for order in [17, 230] {
        let options =
            Options::new().key(format!("order-{order}")).tag("tenant", format!("t{order}"));
        ids.push(
            desk.dead_letter(
                "charge",
                options,
                &format!("Traceback:\n{frames}KeyError: order {order} has no card"),
            )
            .await,
        );
    }
    let other = desk.dead_letter("charge", Options::new(), "HTTP 503").await;
    for text in ["order-17", "tenant = t17", &format!("…{}", &ids[0].to_string()[28..])] {
        desk.open("/workers").await;
        desk.fill("#find", text).await;
        desk.browser.eval("document.querySelector('.find').requestSubmit()").await;
        desk.shows(&["KeyError: order 17 has no card"]).await;
        desk.lacks("order 230").await;
    }
    desk.open("/dead?error=+keyerror+&since=1h").await;
    desk.shows(&["KeyError: order # has no card\t2"]).await;
    desk.click("Replay").await;
    desk.click("Replay 2 executions").await;
    desk.shows(&["Replayed 2 executions."]).await;
    assert_eq!((desk.state(ids[1]).await, desk.state(other).await), (State::Ready, State::Failed));
    desk.browser.close().await;
}

#[tokio::test]
async fn enter_in_a_filter_filters_and_a_misspelt_one_offers_no_act() {
    let mut desk = Desk::new(None).await;
    desk.dead_letter("charge", Options::new(), "HTTP 503").await;
    for path in ["/dead", "/executions?state=failed"] {
        desk.open(path).await;
        let pressed = "document.querySelector('button[form=filters], #filters button').textContent";
        assert_eq!(desk.browser.eval(pressed).await, "Filter");
    }
    desk.open("/dead/bulk?knd=mail&act=delete").await;
    desk.shows(&["no filter \"knd\""]).await;
    desk.browser.close().await;
}

#[tokio::test]
async fn flows_schedules_dead_workers_and_many_lanes_show_how_they_stand() {
    let mut desk = Desk::new(None).await;
    let members = (0..250).map(|number| {
        Member::new(format!("page-{number}"), "fetch")
            .options(Options::new().lane(format!("lane-{number:03}")))
    });
    let flow = Operations::submit_flow(
        &desk.engine,
        FlowArgs::new().members(members.chain([Member::new("last", "merge")])),
    )
    .await
    .unwrap()
    .id;
    desk.fail_next("no disk").await;
    desk.open(&format!("/flows/{flow}")).await;
    desk.shows(&["Ready\n250", "Failed\n1", "last\tfailed\tmerge\tno disk"]).await;
    desk.open("/").await;
    for lane in ["lane-100", "lane-249"] {
        desk.click("Next page").await;
        desk.shows(&[lane]).await;
    }
    desk.open("/?lane=E-24").await;
    desk.shows(&["lane-240"]).await;
    desk.lacks("lane-100\t").await;

    let job = EnqueueArgs::new("report");
    desk.engine
        .set_schedule(ScheduleArgs::new("nightly", Cadence::new().every(Span::from_days(1)), job))
        .await
        .unwrap();
    desk.open("/schedules").await;
    desk.click("Run now").await;
    desk.clicks("Run now", 2).await;
    desk.shows(&["Done.", "by dashboard"]).await;
    let run = take(&desk.engine, "default").await;
    desk.engine
        .report_worker(WorkerArgs::new("w", "1", Span::from_millis(1)).holding([run.id]))
        .await
        .unwrap();
    desk.click("Pause").await;
    desk.click("Pause").await;
    desk.shows(&["Paused", "running"]).await;
    assert_eq!(desk.engine.get_schedule(NameArgs::new("nightly")).await.unwrap().firings.len(), 1);
    desk.open("/workers").await;
    desk.shows(&["Died within a day"]).await;
    assert!(
        desk.browser
            .eval("document.querySelector('[data-key=dead]').innerHTML")
            .await
            .to_string()
            .contains(&run.id.to_string())
    );
    desk.browser.close().await;
}
