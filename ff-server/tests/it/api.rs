//! The routes for programs, as a program in any language uses them.

use crate::kit::*;
use ff_core::{Operations, Request, Span, contracts::*};
use ff_server::{Auth, Mount};
use reqwest::Method;
use serde_json::json;

const UNKNOWN: &str = "00000000-0000-7000-8000-000000000000";

#[tokio::test]
async fn worker_routes_take_a_job_through_a_retry_to_its_result() {
    let site = Site::serve(&engine().await, Some(TOKEN)).await;
    let job = r#"{"kind":"mail","payload":{"to":7},"key":"k","tags":{"a":"b"},"backoff":"0s"}"#;
    let made = site.post("/v1/executions", job).await.ok();
    assert_eq!(made["created"], true);
    let again = site.post("/v1/executions", job).await.ok();
    assert_eq!((&again["id"], &again["created"]), (&made["id"], &json!(false)));

    let claim = async || site.post("/v1/claims", r#"{"worker":"w","lease":"10m"}"#).await.ok();
    let first = claim().await["claims"][0].clone();
    for (field, value) in [
        ("id", made["id"].clone()),
        ("kind", json!("mail")),
        ("attempt", json!(1)),
        ("epoch", json!(1)),
        ("lease", json!("10m")),
        ("tags", json!({"a": "b"})),
        ("payload", json!({"to": 7})),
    ] {
        assert_eq!(first[field], value, "{field}");
    }
    let held = json!({"handle": first["handle"]}).to_string();
    assert_eq!(site.post("/v1/renew", held.clone()).await.ok()["state"], "running");
    let failure = json!({"handle": first["handle"], "error": "no route"});
    site.post("/v1/fail", failure.to_string()).await.ok();

    let second = claim().await["claims"][0].clone();
    assert_eq!((&second["attempt"], &second["stable_key"]), (&json!(2), &first["stable_key"]));
    site.post("/v1/renew", held).await.refused(409, "lease_lost", "stop this run");
    let done = json!({"handle": second["handle"], "result": [1]});
    assert_eq!(site.post("/v1/complete", done.to_string()).await.ok()["state"], "completed");
    let shown = site.get(&format!("/v1/executions/{}", made["id"].as_str().unwrap())).await.ok();
    assert_eq!((&shown["state"], &shown["result"]), (&json!("completed"), &json!([1])));
    assert_eq!(claim().await["claims"], json!([]));
}

#[tokio::test]
async fn payloads_keep_every_digit_and_byte() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let digits = r#"{"z":123456789012345678901234567890,"a":1.10,"e":1e400,"z":[],"u":"\ud800"}"#;
    for (field, bytes) in [
        (format!(r#""payload":{digits}"#), digits.as_bytes()),
        (r#""payload":null"#.into(), b"null"),
        (r#""payload_text":"a\u0000\r\n""#.into(), b"a\0\r\n"),
        (r#""payload_base64":"/wD+""#.into(), b"\xff\0\xfe"),
    ] {
        let made = site.post("/v1/executions", format!(r#"{{"kind":"k",{field}}}"#)).await.ok();
        let id = made["id"].as_str().unwrap();
        assert_eq!(show(&engine, id.parse().unwrap()).await.payload, bytes);
        site.get(&format!("/v1/executions/{id}")).await.shows(&field);
        site.post("/v1/claims", r#"{"worker":"w"}"#).await.shows(&field);
    }
}

#[tokio::test]
async fn malformed_requests_get_their_status_and_change_nothing() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let id = add(&engine, "k", Options::new()).await;
    let before = contents(&engine).await;
    let deep = format!(r#"{{"kind":"k","tags":{}"#, "[".repeat(100_000));
    for (body, words) in [
        (&b""[..], "missing field `kind`"),
        (b"{", "not JSON"),
        (br#"["k"]"#, "not a JSON object"),
        (br#"{"kind":"k"} x"#, "not JSON"),
        (b"{\"kind\":\"\xff\"}", "not JSON"),
        (br#"{"kind":7}"#, "expected a string"),
        (br#"{"kind":""}"#, "kind is empty"),
        (br#"{"kind":"a\u0000"}"#, "U+0000"),
        (br#"{"kind":"k","prority":1}"#, "prority"),
        (br#"{"kind":"k","priority":3000000000}"#, "3000000000"),
        (br#"{"kind":"k","delay":"soon"}"#, "not a duration"),
        (br#"{"kind":"k","payload":1,"payload_base64":"AA=="}"#, "only one"),
        (deep.as_bytes(), "the body is"),
    ] {
        site.post("/v1/executions", body.to_vec()).await.refused(400, "validation", words);
    }
    site.post("/v1/executions?delay=1h", r#"{"kind":"k"}"#).await.refused(
        400,
        "validation",
        "query",
    );
    site.post("/v1/claims", r#"{"worker":"w","wait":5}"#).await.refused(
        400,
        "validation",
        "at wait",
    );
    site.post("/v1/complete", r#"{"handle":"x"}"#).await.refused(400, "validation", "damaged");
    site.get("/v1/executions/7").await.refused(400, "validation", "UUID");
    site.get("/v1/executions/%ff").await.refused(400, "validation", "UTF-8");
    site.get(&format!("/v1/executions/{UNKNOWN}")).await.refused(404, "not_found", UNKNOWN);
    site.post("/v1/enque", "{}").await.refused(404, "not_found", "/openapi.json");
    site.get("/nowhere").await.refused(404, "not_found", "/nowhere");
    let wrong_method = site.get(&format!("/v1/cancel_execution?id={id}")).await;
    wrong_method.refused(405, "validation", "GET");
    assert_eq!(wrong_method.header("allow"), "POST");
    let text = site.request(Method::POST, "/v1/enqueue").header("content-type", "text/plain");
    send(text.body(r#"{"kind":"k"}"#)).await.refused(415, "validation", "application/json");
    assert_eq!(contents(&engine).await, before);
}

#[tokio::test]
async fn values_and_bodies_past_a_limit_are_413_and_change_nothing() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let job = |bytes: usize| format!(r#"{{"kind":"k","payload_text":"{}"}}"#, "x".repeat(bytes));
    site.post("/v1/enqueue", job((1 << 20) + 1)).await.refused(413, "validation", "1048577 bytes");
    let long_kind = json!({"kind": "k".repeat(256)}).to_string();
    site.post("/v1/enqueue", long_kind).await.refused(413, "validation", "255 bytes");
    site.post("/v1/enqueue", job(32 << 20)).await.refused(413, "validation", "32 MiB");

    let unannounced = futures_util::stream::iter([Ok::<_, std::io::Error>(job(8 << 20))]);
    let answer = site.post("/v1/waitpoints/x", reqwest::Body::wrap_stream(unannounced)).await;
    answer.refused(413, "validation", "the request body");
    assert_eq!(contents(&engine).await, (vec![], vec![]));
    site.post("/v1/enqueue", job(1 << 20)).await.ok();
}

#[tokio::test]
async fn closed_engine_answers_503_and_is_unhealthy() {
    let engine = engine().await;
    let site = Site::serve(&engine, Some(TOKEN)).await;
    let health = async || send(site.anonymous(Method::GET, "/healthz")).await;
    assert_eq!(health().await.ok(), json!({"status": "ok"}));
    engine.close().await;
    health().await.refused(503, "unavailable", "ff doctor");
    let answer = site.post("/v1/enqueue", r#"{"kind":"k"}"#).await;
    answer.refused(503, "closed", "closed");
    assert_eq!(answer.header("retry-after"), "1");
}

#[tokio::test]
async fn long_poll_answers_when_work_arrives_and_no_wait_passes_30_seconds() {
    let engine = engine().await;
    let watched = Watched::new(&engine);
    let site = Site::mount(Mount::new(watched.clone(), Auth::none_on_loopback()).router()).await;
    let (answer, id) =
        tokio::join!(site.post("/v1/claims", r#"{"worker":"w","wait":"1h"}"#), async {
            watched.called("claim").await;
            add(&engine, "k", Options::new()).await
        });
    assert_eq!(answer.ok()["claims"][0]["id"], id.to_string());

    let (answer, _) =
        tokio::join!(site.post("/v1/await_execution", json!({"id": id}).to_string()), async {
            watched.called("await_execution").await;
            engine.cancel_execution(ActArgs::new(id)).await.unwrap()
        });
    assert_eq!(answer.ok()["state"], "cancelled");
    let bounded = Request::AwaitExecution(Box::new(AwaitArgs::new(id).wait(Span::from_secs(30))));
    assert_eq!(watched.calls.borrow().last(), Some(&bounded));
}

#[tokio::test]
async fn shutdown_ends_long_polls() {
    let engine = engine().await;
    let id = add(&engine, "k", Options::new().lane("other")).await;
    let watched = Watched::new(&engine);
    let both_wait = {
        let watched = watched.clone();
        async move {
            watched.called("claim").await;
            watched.called("await_execution").await;
        }
    };
    let mount = Mount::new(watched.clone(), Auth::none_on_loopback()).until(both_wait);
    let site = Site::mount(mount.router()).await;
    let (claim, wait) = tokio::join!(
        site.post("/v1/claims", r#"{"worker":"w","wait":"30s"}"#),
        site.post("/v1/await_execution", json!({"id": id}).to_string()),
    );
    assert_eq!(claim.ok()["claims"], json!([]));
    wait.refused(503, "unavailable", "stopping");
    assert!(watched.calls.borrow().len() < 30, "the claim waited to its end");
}

#[tokio::test]
async fn waitpoint_token_sends_its_one_signal_with_no_bearer_token() {
    let engine = engine().await;
    let site = Site::serve(&engine, Some(TOKEN)).await;
    let id = add(&engine, "k", Options::new()).await;
    let args = WaitpointArgs::new(id, "approved", Span::from_days(1));
    let token = engine.create_waitpoint(args).await.unwrap().token;
    let redeem = async |token: &str| {
        let request = site.anonymous(Method::POST, &format!("/v1/waitpoints/{token}"));
        send(request.header("content-type", "text/plain").body("yes=1\r\n")).await
    };
    redeem(&token.as_str()[1..]).await.refused(400, "validation", "token");
    assert_eq!(redeem(token.as_str()).await.ok()["outcome"], "buffered");
    assert_eq!(redeem(token.as_str()).await.ok()["outcome"], "duplicate");
    let as_bearer = site.anonymous(Method::POST, "/v1/stats").bearer_auth(&token);
    send(as_bearer).await.refused(401, "validation", "wrong");

    let wait = SignalWaitArgs::new(take(&engine, "default").await.handle, "approved");
    assert_eq!(engine.wait_for_signal(wait).await.unwrap().result.unwrap(), "yes=1\r\n");
}

#[tokio::test]
async fn a_traceparent_header_reaches_the_claim_and_a_broken_one_is_ignored() {
    const PARENT: &str = "00-0123456789abcdef0123456789abcdef-0123456789abcdef-01";
    let site = Site::serve(&engine().await, Some(TOKEN)).await;
    for (header, carried) in
        [(PARENT, json!([PARENT, "a=1,b=2"])), ("00-broken", json!([null, null]))]
    {
        let request = site.request(Method::POST, "/v1/executions").json(&json!({"kind": "mail"}));
        let request = request
            .header("traceparent", header)
            .header("tracestate", "a=1")
            .header("tracestate", "b=2");
        assert!(request.send().await.unwrap().status().is_success());
        let claim = &site.post("/v1/claims", r#"{"worker":"w"}"#).await.ok()["claims"][0];
        assert_eq!(json!([claim["traceparent"], claim["tracestate"]]), carried);
    }
}

#[tokio::test]
async fn the_traceparent_header_of_a_failure_reaches_the_retry() {
    const RUN: &str = "00-0123456789abcdef0123456789abcdef-aaaaaaaaaaaaaaaa-01";
    let engine = engine().await;
    let site = Site::serve(&engine, Some(TOKEN)).await;
    add(&engine, "mail", Options::new()).await;
    let failure = json!({"handle": take(&engine, "default").await.handle, "retry_after": "0s"});
    send(site.request(Method::POST, "/v1/fail").json(&failure).header("traceparent", RUN))
        .await
        .ok();
    assert_eq!(take(&engine, "default").await.retry_of.as_deref(), Some(RUN));
}

#[tokio::test]
async fn a_body_is_not_read_beyond_the_values_that_it_could_use() {
    let site = Site::serve(&engine().await, Some(TOKEN)).await;
    let list = ["\"a\""; 2000].join(",");
    let map = Vec::from_iter((0..2000).map(|n| format!(r#""{n}":"v""#))).join(",");
    // None of these ends, so a refusal that is not about that came before the end.
    for (call, start) in [
        ("enqueue", format!(r#"{{"kind":"k","require":[{list}"#)),
        ("enqueue", format!(r#"{{"kind":"k","tags":{{{map}"#)),
        ("enqueue", format!(r#"{{"kind":"k",{map}"#)),
        ("cancel_execution", format!(r#"{{"junk":{{"payload":[[{list}"#)),
        ("submit_flow", format!(r#"{{"defaults":{{"require":[{list}"#)),
        ("submit_flow", format!(r#"{{"members":[{{"tags":{{{map}"#)),
    ] {
        site.post(&format!("/v1/{call}"), start).await.refused(
            400,
            "validation",
            "more than 1000 values",
        );
    }
    let kinds = json!({"worker": "w", "kinds": vec!["a"; 300_000]}).to_string();
    site.post("/v1/claims", kinds).await.refused(413, "validation", "the limit is 10000 ");

    site.post("/v1/enqueue", format!(r#"{{"kind":"k","payload":[{list}]}}"#)).await.ok();
    let names = Vec::from_iter((0..2000).map(|n| n.to_string()));
    let members = names.iter().map(|name| json!({"name": name, "kind": "k", "tags": {"a": "b"}}));
    let last = json!({"name": "last", "kind": "k", "after": names});
    let flow = json!({"members": Vec::from_iter(members.chain([last]))});
    site.post("/v1/submit_flow", flow.to_string()).await.ok();
}
