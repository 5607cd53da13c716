//! Named tokens, from their making to their revocation.

use crate::kit::*;
use ff_core::{Operations, Request, contracts::*};
use ff_server::{Auth, Client, Mount, Server};
use reqwest::{Method, RequestBuilder};
use serde_json::json;
use std::{sync::Arc, time::Instant};

fn get(site: &Site, path: &str) -> RequestBuilder {
    site.anonymous(Method::GET, path)
}

async fn status(request: RequestBuilder) -> u16 {
    request.send().await.unwrap().status().as_u16()
}

async fn revoke(ops: &dyn Operations, name: &str) {
    ops.revoke_token(RevokeTokenArgs::new(name)).await.unwrap();
}

fn client(site: &Site, token: &str) -> Client {
    Client::new(&site.url).unwrap().token(token).unwrap()
}

#[tokio::test]
async fn new_token_works_at_once_and_its_revocation_ends_its_session_and_stream_and_no_others() {
    let engine = engine().await;
    let site = Site::serve(&engine, Some(TOKEN)).await;
    let (ann, bob) =
        (token(&engine, "ann", Role::Read).await, token(&engine, "bob", Role::Read).await);
    let session = site.sign_in(&ann).await;
    let feed = || get(&site, "/v1/feed?type=completion");
    let anns = [feed().bearer_auth(&ann), feed().header("cookie", &session)];
    let anns = futures_util::future::join_all(anns.map(RequestBuilder::send)).await;
    let mut bobs = feed().bearer_auth(&bob).send().await.unwrap();

    revoke(&engine, "ann").await;
    for stream in anns {
        stream.unwrap().error_for_status().unwrap().text().await.expect("the stream ends");
    }
    send(feed().bearer_auth(&ann)).await.refused(401, "validation", "revoked");
    assert_eq!(site.submit("/sign-in", &format!("token={ann}")).await.status, 401);
    // The name's next token revives nothing.
    site.sign_in(&token(&engine, "ann", Role::Read).await).await;
    assert_eq!(status(get(&site, "/").header("cookie", &session)).await, 401);
    assert_eq!(status(get(&site, "/").bearer_auth(&ann)).await, 401);

    add(&engine, "k", Options::new()).await;
    engine.complete(CompleteArgs::new(take(&engine, "default").await.handle)).await.unwrap();
    while !String::from_utf8_lossy(&bobs.chunk().await.unwrap().unwrap()).contains("completed") {}
}

#[tokio::test]
async fn server_heeds_at_once_what_is_changed_through_it() {
    let site = Site::serve(&engine().await, None).await;
    let root = token(&Client::new(&site.url).unwrap(), "root", Role::Admin).await;
    assert_eq!(site.get("/metrics").await.status, 401);
    let root = client(&site, &root);
    let listed = root.list_tokens(PageArgs::new()).await.unwrap().items;
    assert_eq!((&*listed[0].name, listed[0].role), ("root", Role::Admin));
    revoke(&root, "root").await;
    assert!(root.stats(StatsArgs::new()).await.unwrap_err().to_string().contains("revoked"));
}

#[tokio::test]
async fn loopback_closes_with_the_first_token_and_never_opens_again() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let proxied = |path| get(&site, path).header("host", "jobs.test").header("x-real-ip", "::1");
    assert_eq!((site.get("/").await.status, site.get("/sign-in").await.status), (200, 303));
    assert_eq!(status(proxied("/healthz")).await, 403);
    let stream = get(&site, "/v1/feed").send().await.unwrap();

    let ann = token(&engine, "ann", Role::Read).await;
    stream.text().await.expect("the stream ends");
    assert_eq!((site.get("/").await.status, site.get("/sign-in").await.status), (401, 200));
    assert_eq!((status(proxied("/healthz")).await, status(proxied("/")).await), (200, 401));
    assert_eq!(status(proxied("/").bearer_auth(&ann)).await, 200);
    assert_eq!(status(get(&site, "/").header("cookie", site.sign_in(&ann).await)).await, 200);

    revoke(&engine, "ann").await;
    until(async || status(get(&site, "/").bearer_auth(&ann)).await == 401).await;
    for site in [&site, &Site::serve(&engine, None).await] {
        assert_eq!(site.post("/v1/stats", "{}").await.status, 401);
    }
    let worker = Server::bind(engine.clone(), any_port(), None).await.unwrap().metrics_only();
    assert_eq!(Site::run(worker).get("/metrics").await.status, 200);
}

#[tokio::test]
async fn named_tokens_alone_let_nobody_in_while_there_is_none_and_none_of_another_namespace() {
    let foreign = token(&engine().await, "ann", Role::Admin).await;
    let router = Mount::new(Arc::new(engine().await), Auth::named_tokens()).router();
    let site = Site::mount(router).await;
    assert_eq!(site.get("/").await.status, 401);
    for token in [&*foreign, "", TOKEN] {
        assert_eq!(status(get(&site, "/").bearer_auth(token)).await, 401);
        assert_eq!(site.submit("/sign-in", &format!("token={token}")).await.status, 401);
    }
}

#[tokio::test]
async fn while_the_store_is_away_nobody_new_is_let_in_and_a_scrape_says_so() {
    let (engine, open) = (engine().await, engine().await);
    let ann = token(&engine, "ann", Role::Read).await;
    let (site, open_site) = (Site::serve(&engine, None).await, Site::serve(&open, None).await);
    engine.close().await;
    open.close().await;
    until(async || status(get(&site, "/openapi.json").bearer_auth(&ann)).await == 503).await;
    until(async || open_site.get("/openapi.json").await.status == 503).await;
    open_site.get("/openapi.json").await.refused(503, "unavailable", "cannot be checked");
    assert_eq!(site.get("/metrics").await.status, 401);
    for scrape in [get(&site, "/metrics").bearer_auth(&ann), get(&open_site, "/metrics")] {
        let text = send(scrape).await.text;
        assert!(text.lines().any(|it| it.starts_with("ff_up") && it.ends_with(" 0")), "{text}");
    }
}

#[tokio::test]
async fn requests_share_their_reads_and_the_servers_own_token_or_a_guess_needs_none() {
    let engine = engine().await;
    let (ann, watched) = (token(&engine, "ann", Role::Read).await, Watched::new(&engine));
    let site = Site::mount(Mount::new(watched.clone(), Auth::token(TOKEN).unwrap()).router()).await;
    let knock = async |token| status(get(&site, "/v1/nothing").bearer_auth(token)).await;
    assert_eq!(
        [knock(TOKEN).await, knock("guess").await, knock(&ann[..40]).await],
        [404, 401, 401]
    );
    assert_eq!(*watched.calls.borrow(), []);
    let began = Instant::now();
    for _ in 0..200 {
        assert_eq!(knock(&ann).await, 404);
    }
    // However slow the machine: two reads a second.
    assert!(watched.calls.borrow().len() as u128 <= 1 + began.elapsed().as_millis() / 500);
}

#[tokio::test]
async fn session_holds_no_token_and_is_good_only_whole() {
    let engine = engine().await;
    let site = Site::serve(&engine, Some(TOKEN)).await;
    let (ann, root) =
        (token(&engine, "ann", Role::Read).await, token(&engine, "root", Role::Admin).await);
    let (anns, roots) = (site.sign_in(&ann).await, site.sign_in(&root).await);
    assert!(!anns.contains(&ann));
    let ((signed, secret), (roots_signed, _)) =
        (anns.split_once('~').unwrap(), roots.split_once('~').unwrap());
    let (name, rest) = anns.split_once('=').unwrap();
    let later = i64::MAX;
    let stored = engine.get_token_hashes(NoArgs::new()).await.unwrap().tokens.remove(0);
    for altered in [
        signed.to_owned(),
        format!("{roots_signed}~{secret}"),
        format!("{name}={later}.{}", rest.split_once('.').unwrap().1),
        format!("{signed}~{}", stored.session_hash),
        format!("{signed}~{}", stored.hash),
    ] {
        assert_eq!(status(get(&site, "/").header("cookie", &altered)).await, 401, "{altered}");
    }
    for no_token in [secret, &stored.hash, &stored.session_hash] {
        assert_eq!(status(get(&site, "/").bearer_auth(no_token)).await, 401);
    }
    assert_eq!(status(get(&site, "/").header("cookie", format!("{name}=x; {anns}"))).await, 200);
}

#[tokio::test]
async fn tokens_name_is_the_actor_of_every_act_and_the_servers_own_keeps_what_is_said() {
    let engine = engine().await;
    let (ann, watched) = (token(&engine, "ann \"A\"", Role::Admin).await, Watched::new(&engine));
    let site = Site::mount(Mount::new(watched.clone(), Auth::token(TOKEN).unwrap()).router()).await;
    let act = async |token: &str, route: &str, body: String| {
        send(site.anonymous(Method::POST, route).bearer_auth(token).body(body)).await;
        // The server reads the tokens in its own time.
        watched.calls.borrow().iter().rfind(|it| it.name() != "get_token_hashes").cloned().unwrap()
    };
    let id = add(&engine, "k", Options::new()).await;
    let document = send(get(&site, "/openapi.json").bearer_auth(TOKEN)).await.ok();
    let mut acts = 0;
    for (route, methods) in document["paths"].as_object().unwrap() {
        let schema = methods.pointer("/post/requestBody/content/application~1json/schema/$ref");
        let schema = schema.and_then(|to| document.pointer(&to.as_str()?[1..]));
        let Some(schema) = schema.filter(|it| it["properties"]["actor"].is_object()) else {
            continue;
        };
        let mut body = json!({});
        for field in schema["required"].as_array().into_iter().flatten() {
            let field = field.as_str().unwrap();
            body[field] = match field {
                "id" => json!(id),
                "priority" => json!(1),
                "resolution" => json!("retry"),
                "action" => json!("cancel"),
                "filter" => json!({ "kind": "none" }),
                "role" => json!("read"),
                _ => json!("x"),
            };
        }
        let silent = body.to_string();
        (body["actor"], body["reason"]) = (json!("bob"), json!("why"));
        for (token, body, audit) in [
            (&*ann, silent, r#"actor: Some("ann \"A\""), reason: None"#),
            (&ann, body.to_string(), r#"actor: Some("ann \"A\""), reason: Some("why")"#),
            (TOKEN, body.to_string(), r#"actor: Some("bob"), reason: Some("why")"#),
        ] {
            let made = act(token, route, body).await;
            assert_eq!(format!("/v1/{}", made.name()), *route, "its body needs a field above");
            assert!(format!("{made:?}").contains(audit), "{made:?}");
        }
        acts += 1;
    }
    assert!(acts >= 19, "only {acts} acts were found");

    let result = r#"{"b": 1.10, "a": 123456789012345678901234567890}"#;
    let body =
        format!(r#"{{"id":"{id}","resolution":"completed","\u0061ctor":"bob","result":{result}}}"#);
    let Request::RepairExecution(repair) = act(&ann, "/v1/repair_execution", body).await else {
        panic!("it was not repaired");
    };
    assert_eq!(
        (repair.audit.actor.as_deref(), &*repair.result),
        (Some("ann \"A\""), result.as_bytes())
    );
}
