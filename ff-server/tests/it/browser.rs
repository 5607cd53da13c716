//! The dashboard in a real browser.

mod on_call;

use crate::{chromium::Browser, kit::*, shop::shop};
use axum::{Router, response::Html, routing::get};
use ff_core::{Operations, Span, State, contracts::*};
use ff_engine::{Engine, testing::MemoryBackend};
use ff_server::{Auth, Mount};
use serde_json::json;
use std::sync::Arc;

const BACKGROUND: &str = "getComputedStyle(document.body).backgroundColor";

#[tokio::test]
async fn every_page_shows_its_part_of_a_shop_in_light_and_dark_with_nothing_from_elsewhere() {
    let (shop, mut browser) = tokio::join!(shop(), Browser::start());
    let order = format!("/executions/{}", shop.order);
    let (flow, saga) = (format!("/flows/{}", shop.flow), format!("/sagas/{}", shop.saga));
    let pages: [(&str, &str, &[&str]); 13] = [
        ("overview", "/", &["Throughput", "webhooks", "19 dead letters"]),
        ("executions", "/executions", &["release_stock", "Next page"]),
        ("dead", "/dead", &["card declined", "Replay all"]),
        (
            "execution",
            &order,
            &[
                "Why it is not running",
                "ATTEMPT 2",
                "buy label",
                "carrier API",
                "warehouse B",
                "129.90",
            ],
        ),
        ("flows", "/flows", &["catalogue", "5 of 8"]),
        ("flow", &flow, &["quorum(2)", "skipped"]),
        ("sagas", "/sagas", &["order-1043", "compensating"]),
        ("saga", &saga, &["release_stock", "not started"]),
        ("schedules", "/schedules", &["30 2 * * *", "Europe/Berlin"]),
        ("limits", "/limits", &["partner-7", "2 of 2", "100/1m"]),
        ("budgets", "/budgets", &["4,200 of 5,000", "soft limit"]),
        ("workers", "/workers", &["20 of 32", "Leases"]),
        ("health", "/health", &["Connection"]),
    ];
    let mut faults = Vec::new();
    for (name, path, texts) in pages {
        browser.open(&format!("{}{path}", shop.site.url)).await;
        let shown = browser.eval("document.body.innerText").await.to_string();
        let absent = texts.iter().filter(|text| !shown.contains(*text));
        faults.extend(absent.map(|text| format!("{name} lacks {text:?}: {shown}")));
        for (scheme, background) in [("dark", "rgb(13, 16, 22)"), ("light", "rgb(245, 246, 249)")] {
            browser.prefer(scheme).await;
            assert_eq!(browser.eval(BACKGROUND).await, background);
            browser.picture(&format!("{name}-{scheme}")).await;
        }
        browser.resize(390, 800).await;
        let overflow = browser.eval("document.documentElement.scrollWidth - innerWidth").await;
        faults.extend((overflow != 0).then(|| format!("{name} scrolls sideways on a phone")));
        browser.picture(&format!("{name}-phone")).await;
        browser.resize(1280, 800).await;
    }

    assert_eq!(faults, [""; 0]);

    browser.open(&format!("{}{flow}", shop.site.url)).await;
    let colours = "new Set([...document.querySelectorAll('.node rect')].map(r => getComputedStyle(r).stroke)).size";
    // Completed, failed, running, ready, and grey for both skipped and blocked.
    assert_eq!(browser.eval(colours).await, 5);
    assert_eq!(browser.problems, [""; 0]);
    let foreign = browser.requests.iter().find(|url| !url.starts_with(&shop.site.url));
    assert_eq!(foreign, None);
    browser.close().await;
}

#[tokio::test]
async fn operator_signs_in_under_a_prefix_and_mends_jobs_by_keyboard_alone() {
    let engine = engine().await;
    let mut dead = Vec::new();
    for kind in ["first", "second"] {
        dead.push(add(&engine, kind, Options::new()).await);
        engine
            .fail(FailArgs::new(take(&engine, "default").await.handle).permanent(true))
            .await
            .unwrap();
    }
    let ours = Mount::new(Arc::new(engine.clone()), Auth::token(TOKEN).unwrap()).router();
    let site = Site::mount(Router::new().nest("/admin/jobs", ours)).await;
    let mut browser = Browser::start().await;

    browser.open(&format!("{}/admin/jobs/dead", site.url)).await;
    for (token, then) in [("guess", "That is not the token"), (TOKEN, "Replay all")] {
        browser.wait_for("document.activeElement.name == 'token'").await;
        browser.picture("sign-in").await;
        browser.write(token).await;
        browser.press("Enter").await;
        browser.wait_for_text(then).await;
    }
    assert_eq!(browser.eval("document.cookie").await, "");
    browser.problems.clear();

    browser.tab_to(&format!("Pick {}", dead[0])).await;
    browser.press(" ").await;
    browser.tab_to("Replay selected").await;
    browser.press("Enter").await;
    browser.wait_for_text("Replayed 1 execution.").await;
    let states = (show(&engine, dead[0]).await.state, show(&engine, dead[1]).await.state);
    assert_eq!(states, (State::Ready, State::Failed));

    browser.press("/").await;
    browser.write(&dead[0].to_string()).await;
    browser.press("Enter").await;
    browser.wait_for_text("Why it is not running").await;
    browser.tab_to("Cancel execution").await;
    browser.press("Enter").await;
    browser.wait_for("document.activeElement.name == 'reason'").await;
    browser.picture("ask").await;
    browser.write("a duplicate").await;
    browser.press("Enter").await;
    browser.wait_for_text("Cancelled by dashboard").await;
    let history = engine.read_history(HistoryArgs::new(dead[0])).await.unwrap().events;
    assert_eq!(history.last().unwrap().detail.as_deref(), Some("a duplicate"));

    browser.prefer("light").await;
    browser.tab_to("Dark").await;
    browser.press("Enter").await;
    browser.tab_to("Overview").await;
    browser.press("Enter").await;
    browser.wait_for_text("0 completed").await;
    assert_eq!(browser.eval(BACKGROUND).await, "rgb(13, 16, 22)");

    // The page follows the store by itself, and the focus stays where it is.
    browser.tab_to("Pause").await;
    browser.eval("window.kept = document.activeElement").await;
    add(&engine, "third", Options::new()).await;
    engine.complete(CompleteArgs::new(take(&engine, "default").await.handle)).await.unwrap();
    browser.wait_for_text("1 completed").await;
    assert_eq!(browser.eval("document.activeElement == window.kept").await, true);
    assert_eq!(browser.problems, [""; 0]);

    engine.close().await;
    browser.wait_for_text("This page is out of date. The engine is closed").await;
    browser.tab_to("Sign out").await;
    browser.press("Enter").await;
    browser.wait_for_text("Sign in").await;
    browser.open(&format!("{}/admin/jobs", site.url)).await;
    browser.wait_for_text("Sign in").await;
    browser.close().await;
}

/// Closes every context that a page has for text, and then makes an element.
const MARKUP: &str = r#""'></title></textarea></pre></svg><img id=hit src=x>&amp;"#;

#[tokio::test]
async fn markup_is_text_on_every_page() {
    let engine = Engine::builder().open(Arc::new(MemoryBackend::new(MARKUP))).await.unwrap();
    let ops: &dyn Operations = &engine;
    let day = Span::from_days(1);
    let audit = || Audit::new().actor(MARKUP).reason(MARKUP);
    let options = Options::new().lane(MARKUP).tag(MARKUP, MARKUP).limit_key(MARKUP).budget(MARKUP);
    let job = EnqueueArgs::new(MARKUP).payload(MARKUP).options(options.require(MARKUP).lease(day));
    ops.set_budget(BudgetArgs::new(MARKUP).dimensions([Dimension::new(MARKUP).hard(9)]))
        .await
        .unwrap();
    ops.set_limit(LimitArgs::new(LimitTarget::key(MARKUP)).concurrency(9)).await.unwrap();
    ops.set_schedule(ScheduleArgs::new(MARKUP, Cadence::new().every(day), job.clone()))
        .await
        .unwrap();
    let worker = WorkerArgs::new(MARKUP, MARKUP, day).lanes([MARKUP]).kinds([MARKUP]);
    ops.report_worker(worker.capabilities([MARKUP])).await.unwrap();
    let cursor = ops.read_feed(FeedArgs::new()).await.unwrap().cursor;
    ops.ack_consumer(AckArgs::new(MARKUP, cursor)).await.unwrap();

    let mut paths = Vec::new();
    for ending in ["fail", "complete", "suspend", "none"] {
        paths.push(format!("/executions/{}", ops.enqueue(job.clone()).await.unwrap().id));
        let claim = ClaimArgs::new(MARKUP).lane(MARKUP).capabilities([MARKUP]);
        let handle = &ops.claim(claim).await.unwrap().claims.remove(0).handle;
        ops.record_receipt(ReceiptArgs::new(handle, MARKUP)).await.unwrap();
        ops.append_output(OutputArgs::new(handle).payload(MARKUP)).await.unwrap();
        ops.report_progress(ProgressArgs::new(handle, 5).message(MARKUP)).await.unwrap();
        ops.wait_for_signal(SignalWaitArgs::new(handle, MARKUP)).await.unwrap();
        match ending {
            "fail" => ops.fail(FailArgs::new(handle).error(MARKUP).permanent(true)).await,
            "complete" => {
                ops.complete(CompleteArgs::new(handle).result(json!([MARKUP]).to_string())).await
            }
            "suspend" => ops.suspend(SuspendArgs::new(handle).steps([MARKUP])).await,
            _ => continue,
        }
        .unwrap();
    }
    let members = [Member::new(MARKUP, MARKUP), Member::new("b", "b").after([MARKUP])];
    let flow = FlowArgs::new().key(MARKUP).tags([(MARKUP, MARKUP)]).members(members);
    let flow = ops.submit_flow(flow).await.unwrap().id;
    let _ = ops.cancel_flow(CancelFlowArgs::new(flow).audit(audit())).await.unwrap();
    let saga =
        SagaArgs::new().key(MARKUP).steps([SagaStep::new(MARKUP, MARKUP).undo(Undo::new(MARKUP))]);
    let saga = ops.submit_saga(saga).await.unwrap().id;
    let _ = ops.cancel_saga(SagaActArgs::new(saga).audit(audit())).await.unwrap();

    let encoded: String = url::form_urlencoded::byte_serialize(MARKUP.as_bytes()).collect();
    paths.extend([
        format!("/flows/{flow}"),
        format!("/sagas/{saga}"),
        format!("/dead?kind={encoded}&lane={encoded}"),
    ]);
    paths.extend(
        [
            "/",
            "/executions",
            "/flows",
            "/sagas",
            "/schedules",
            "/limits",
            "/budgets",
            "/workers",
            "/health",
        ]
        .map(Into::into),
    );
    paths.extend([
        format!("/schedule?name={encoded}"),
        format!("/dead/bulk?act=replay&error={encoded}"),
    ]);
    let (site, mut browser) = (Site::serve(&engine, None).await, Browser::start().await);
    let shown =
        format!("document.querySelector('main').textContent.includes({})", json!(&MARKUP[1..]));
    for path in paths {
        browser.open(&format!("{}{path}", site.url)).await;
        assert_eq!(browser.eval("document.querySelectorAll('#hit').length").await, 0, "{path}");
        assert_eq!(browser.eval(&shown).await, true, "{path}");
    }

    // The name also survives its way through a form.
    browser.open(&site.url).await;
    browser.eval("document.querySelector('[id^=ask-pause-]').requestSubmit()").await;
    browser.wait_for_text("Done.").await;
    assert!(ops.stats(StatsArgs::new().lane(MARKUP)).await.unwrap().lanes[0].paused);
    browser.close().await;
}

#[tokio::test]
async fn page_of_another_origin_can_neither_read_nor_act_with_no_token() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let id = add(&engine, "k", Options::new()).await;
    let before = contents(&engine).await;
    let form = format!(
        r#"<form method=post action="{}/executions/{id}"><input name=act value=cancel></form>"#,
        site.url
    );
    let other = Site::mount(Router::new().route("/", get(Html(form)))).await;
    let mut browser = Browser::start().await;
    let ours = &site.url;

    browser.open(&other.url).await;
    let read = format!("fetch('{ours}/v1/executions/{id}').then(() => 'read', () => 'refused')");
    assert_eq!(browser.eval(&read).await, "refused");
    // A body with no type is sent with no preflight.
    let blind = format!(
        r#"fetch('{ours}/v1/executions', {{method: 'POST', mode: 'no-cors', body: new Blob(['{{"kind":"k"}}'])}})
           .catch(() => 0).then(() => 'sent')"#
    );
    assert_eq!(browser.eval(&blind).await, "sent");
    browser.eval("document.forms[0].submit()").await;
    browser.wait_for_text("another origin may not use this server").await;

    browser.open(&format!("http://rebound.test:{}/executions/{id}", site.address.port())).await;
    browser.wait_for_text("answers only direct requests to localhost").await;
    assert_eq!(contents(&engine).await, before);
    browser.close().await;
}
