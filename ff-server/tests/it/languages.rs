//! What programs in other languages send, and the example worker.

use crate::kit::*;
use ff_core::{ExecutionId, Operations, State, contracts::*};
use ff_engine::Engine;
use serde_json::json;
use tokio::process::Command;

async fn enqueue(engine: &Engine, lane: &str, kind: &str, payload: &'static str) -> ExecutionId {
    let options = Options::new().lane(lane).max_attempts(1);
    let args = EnqueueArgs::new(kind).payload(payload).options(options);
    Operations::enqueue(engine, args).await.unwrap().id
}

fn python_worker(site: &Site, token: &str, flags: &[&str]) -> Command {
    let mut python = Command::new("python3");
    python.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/worker.py"));
    python
        .arg(&site.url)
        .args(flags)
        .env("FF_TOKEN", token)
        .env("no_proxy", "*")
        .kill_on_drop(true);
    python
}

#[tokio::test]
async fn python_worker_completes_and_fails_its_kind_in_its_lanes_and_leaves_others() {
    let engine = engine().await;
    let site = Site::serve(&engine, Some(TOKEN)).await;
    let odd = enqueue(&engine, "a", "add", r#"{"numbers":["caf\udce9"]}"#).await;
    let good = enqueue(&engine, "a", "add", r#"{"numbers":[1,99999999999999999999]}"#).await;
    let bad = enqueue(&engine, "b", "add", "{}").await;
    let others =
        [enqueue(&engine, "a", "other", "{}").await, enqueue(&engine, "c", "add", "{}").await];
    let work = async |token: &str| {
        let mut python = python_worker(&site, token, &["--drain", "--lane", "a", "--lane", "b"]);
        let ended = tokio::time::timeout(PATIENCE, python.output()).await;
        let output = ended.unwrap().expect("python3 is on PATH");
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    };
    let (code, said) = work("wrong").await;
    assert!(code == Some(1) && said.contains("the token is wrong"), "{said}");
    assert_eq!(work(TOKEN).await, (Some(0), String::new()));

    assert_eq!(show(&engine, good).await.result.unwrap(), r#"{"sum": 100000000000000000000}"#);
    for (id, words) in [(bad, "KeyError: 'numbers'"), (odd, "caf\u{fffd} is no number")] {
        let failed = show(&engine, id).await;
        assert_eq!(failed.state, State::Failed);
        assert!(failed.error.as_ref().unwrap().contains(words), "{failed:?}");
    }
    for other in others {
        assert_eq!(show(&engine, other).await.attempt, 0);
    }
    assert_eq!(engine.list_workers(PageArgs::new()).await.unwrap().items, []);
}

#[tokio::test]
async fn python_worker_reports_itself_and_another_resumes_its_workflow() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let token = token(&engine, "python", Role::Work).await;
    let id = enqueue(&engine, "default", "invoice", r#"{"numbers":[1,2]}"#).await;
    let steps = async || engine.read_steps(ReadStepsArgs::new(id)).await.unwrap().steps;

    let mut first = python_worker(&site, &token, &[]).spawn().unwrap();
    until(async || steps().await.len() == 4 && show(&engine, id).await.state == State::Suspended)
        .await;
    let workers = engine.list_workers(PageArgs::new()).await.unwrap().items;
    assert_eq!(
        json!([workers.len(), workers[0].lanes, workers[0].kinds]),
        json!([1, ["default"], ["add", "invoice"]])
    );
    let number = steps().await.remove(0).outcome.result.unwrap();
    first.kill().await.unwrap();

    // The dead worker's last claim may still wait at the first server.
    site.stop().await;
    let site = Site::serve(&engine, None).await;
    let _second = python_worker(&site, &token, &[]).spawn().unwrap();
    let _ = engine.signal(SignalArgs::new(id, "approval").payload(r#""ada""#)).await.unwrap();
    until(async || show(&engine, id).await.state.is_terminal()).await;
    let number = str::from_utf8(&number).unwrap();
    let result = format!(r#"{{"number": {number}, "total": 3, "approved_by": "ada"}}"#);
    assert_eq!(show(&engine, id).await.result.unwrap(), result);
}

#[tokio::test]
async fn lone_surrogate_is_stored_in_text_for_people_and_in_json_and_refused_by_its_place_elsewhere()
 {
    const SENT: &str = r"\udce9 \ud83d \ud83d\ude00 한 \\ud800 \ud83d\n\ud83d\ud83d";
    const KEPT: &str = "\u{fffd} \u{fffd} 😀 한 \\ud800 \u{fffd}\n\u{fffd}\u{fffd}";
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let made =
        site.post("/v1/enqueue", format!(r#"{{"kind":"k","payload":{{"error":"{SENT}"}}}}"#)).await;
    let id: ExecutionId = made.ok()["id"].as_str().unwrap().parse().unwrap();
    let claim = take(&engine, "default").await;
    assert_eq!(claim.payload, format!(r#"{{"error":"{SENT}"}}"#));
    site.get(&format!("/v1/executions/{id}")).await.shows(SENT);
    let call = async |name: &str, fields: &str| {
        let body = format!(r#"{{"handle":"{}",{}}}"#, claim.handle, fields.replace("TEXT", SENT));
        site.post(&format!("/v1/{name}"), body).await
    };

    call("report_progress", r#""percent":1,"message":"TEXT""#).await.ok();
    assert_eq!(show(&engine, id).await.progress.unwrap().message.unwrap(), KEPT);
    let step = call("fail_step", r#""name":"s","attempt":1,"error":"TEXT""#).await;
    assert_eq!(step.ok()["error"], KEPT);
    let _ = engine.signal(SignalArgs::new(id, "go")).await.unwrap();
    let signal = &call("wait_for_signal", r#""name":"go""#).await.ok()["signal"];
    let unreadable = format!(r#""name":"go","unreadable":{{"signal":{signal},"error":"TEXT"}}"#);
    assert_eq!(call("wait_for_signal", &unreadable).await.ok()["status"], "pending");

    for (name, fields, place) in [
        ("get_step", r#""name":"TEXT""#, "name"),
        ("complete", r#""result_text":"TEXT""#, "result_text"),
        ("fail", r#""error":"TEXT","step":"TEXT""#, "step"),
    ] {
        let words = format!("refused at {place}: the text has a lone surrogate");
        call(name, fields).await.refused(400, "validation", &words);
    }
    call("fail", r#""error":"TEXT""#).await.ok();
    assert_eq!(show(&engine, id).await.error.as_deref(), Some(KEPT));

    let admin = token(&engine, "ann", Role::Admin).await;
    let cancel = site.anonymous(reqwest::Method::POST, "/v1/cancel_execution").bearer_auth(admin);
    until(async || site.get("/v1/executions/x").await.status == 401).await;
    send(cancel.body(format!(r#"{{"id":"{id}","reason":"{SENT}"}}"#))).await.ok();
    let events = contents(&engine).await.1;
    assert!(events.iter().any(|event| event.reason.as_deref() == Some(KEPT)), "{events:?}");
}

#[tokio::test]
async fn null_is_a_payload_only_where_no_other_form_stands_beside_it() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    for (forms, stored) in [
        (json!([null, null]), "null"),
        (json!(["hello", null]), "hello"),
        (json!([null, "aGk="]), "hi"),
    ] {
        let job = json!({ "kind": "k", "payload": null, "payload_text": forms[0], "payload_base64": forms[1] });
        site.post("/v1/enqueue", job.to_string()).await.ok();
        assert_eq!(take(&engine, "default").await.payload, stored);
    }
    site.post("/v1/enqueue_batch", r#"{"items":null}"#).await.refused(400, "validation", "items");
}
