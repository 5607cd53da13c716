//! Who is let in.

use crate::kit::*;
use axum::{Extension, Router, extract::ConnectInfo};
use ff_core::contracts::Options;
use ff_server::{Auth, Client, Mount, Server};
use reqwest::Method;
use std::{net::SocketAddr, sync::Arc};

const PAGES: [&str; 11] = [
    "/",
    "/executions",
    "/dead",
    "/find?id=x",
    "/flows",
    "/sagas",
    "/schedules",
    "/limits",
    "/budgets",
    "/workers",
    "/health",
];

/// The statuses of an enqueue, a form, a read and a page that all have these headers.
async fn statuses(site: &Site, headers: &[(&str, &str)]) -> [u16; 4] {
    let status = async |method, path, body: &'static str| {
        let request = site.anonymous(method, path).body(body);
        send(headers.iter().fold(request, |to, (name, value)| to.header(*name, *value)))
            .await
            .status
    };
    [
        status(Method::POST, "/v1/executions", r#"{"kind":"k"}"#).await,
        status(Method::POST, "/lanes", "act=pause&lane=x").await,
        status(Method::GET, "/metrics", "").await,
        status(Method::GET, "/", "").await,
    ]
}

const LET_IN: [u16; 4] = [200, 303, 200, 200];

#[tokio::test]
async fn every_route_needs_the_token_but_health_waitpoints_and_sign_in() {
    let engine = engine().await;
    let site = Site::serve(&engine, Some(TOKEN)).await;
    let id = add(&engine, "secret-kind", Options::new()).await.to_string();
    let before = contents(&engine).await;

    let mut open = Vec::new();
    for (path, methods) in site.get("/openapi.json").await.ok()["paths"].as_object().unwrap() {
        let method = if methods["post"].is_null() { Method::GET } else { Method::POST };
        let answer = send(site.anonymous(method, &path.replace("{id}", &id))).await;
        match answer.status {
            401 => assert_eq!(answer.header("www-authenticate"), "Bearer"),
            _ => open.push(path.clone()),
        }
    }
    assert_eq!(open, ["/healthz", "/v1/redeem_waitpoint", "/v1/waitpoints/{token}"]);

    let one = format!("/executions/{id}");
    for page in PAGES.into_iter().chain([&*one, &format!("{one}/payload")]) {
        let answer = send(site.anonymous(Method::GET, page)).await;
        assert_eq!(answer.status, 401, "{page}");
        answer.shows("Sign in");
        assert!(!answer.text.contains("secret-kind") && !answer.text.contains("test-"), "{page}");
    }
    assert_eq!(send(site.anonymous(Method::POST, &one).body("act=cancel")).await.status, 401);
    for wrong in ["Bearer", "Bearer correct", "Bearer correct-horse2", "Basic correct-horse", TOKEN]
    {
        assert_eq!(statuses(&site, &[("authorization", wrong)]).await, [401; 4], "{wrong}");
    }
    assert_eq!(contents(&engine).await, before);
    assert_eq!(statuses(&site, &[("authorization", "bearer correct-horse")]).await, LET_IN);
}

#[tokio::test]
async fn other_origins_and_hosts_are_refused_with_no_token() {
    let engine = engine().await;
    let site = Site::serve(&engine, None).await;
    let rebound = format!("evil.test:{}", site.address.port());
    let rebound_origin = format!("http://{rebound}");
    for headers in [
        &[("origin", "http://evil.test")][..],
        &[("origin", "null")],
        &[("origin", "http://127.0.0.1:1")],
        &[("origin", &format!("{}.evil.test", site.url))],
        &[("sec-fetch-site", "cross-site")],
        &[("sec-fetch-site", "same-site"), ("origin", &site.url)],
        &[
            ("sec-fetch-site", "cross-site"),
            ("sec-fetch-mode", "navigate"),
            ("sec-fetch-dest", "iframe"),
        ],
        &[("host", &rebound), ("origin", &rebound_origin), ("sec-fetch-site", "same-origin")],
        &[("host", "localhost.evil.test")],
        &[("host", "127.0.0.1.evil.test")],
        &[("host", "evil.test@localhost")],
        &[("x-forwarded-for", "192.0.2.1")],
    ] {
        assert_eq!(statuses(&site, headers).await, [403; 4], "{headers:?}");
    }
    let link = [
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-mode", "navigate"),
        ("sec-fetch-dest", "document"),
    ];
    assert_eq!(statuses(&site, &link).await, [403, 403, 403, 200]);
    let preflight =
        site.anonymous(Method::OPTIONS, "/v1/enqueue").header("origin", "http://evil.test");
    let preflight = send(preflight).await;
    assert_eq!((preflight.status, preflight.header("access-control-allow-origin")), (403, ""));
    assert_eq!(contents(&engine).await, (vec![], vec![]));

    for headers in [
        &[][..],
        &[("origin", &*site.url)],
        &[("sec-fetch-site", "same-origin")],
        &[("host", "LOCALHOST:1")],
        &[("host", "[::1]:1")],
    ] {
        assert_eq!(statuses(&site, headers).await, LET_IN, "{headers:?}");
    }
}

#[tokio::test]
async fn mounted_router_checks_its_peer_or_its_hosts() {
    let engine = Arc::new(engine().await);
    let elsewhere = Extension(ConnectInfo(SocketAddr::from(([192, 0, 2, 1], 1))));
    let local = Mount::new(engine.clone(), Auth::none_on_loopback()).router().layer(elsewhere);
    assert_eq!(statuses(&Site::mount(local).await, &[]).await, [403; 4]);

    let site = Site::mount(Mount::new(engine, Auth::by_application(["jobs.test"])).router()).await;
    assert_eq!(statuses(&site, &[("host", "evil.test")]).await, [403; 4]);
    assert_eq!(
        statuses(&site, &[("host", "jobs.test"), ("origin", "http://evil.test")]).await,
        [403; 4]
    );
    assert_eq!(statuses(&site, &[("host", "Jobs.test:8443")]).await, LET_IN);
}

#[tokio::test]
async fn session_opens_the_dashboard_and_never_holds_the_token() {
    let engine = Arc::new(engine().await);
    let site = Site::mount(Mount::new(engine, Auth::token(TOKEN).unwrap()).router()).await;
    let wrong = site.submit("/sign-in", "token=guess").await;
    assert_eq!((wrong.status, wrong.header("set-cookie")), (401, ""));
    for (next, led_to) in [
        ("/dead?lane=a", "/dead?lane=a"),
        ("//evil.test", "/"),
        ("/%5Cevil.test", "/"),
        ("/%09/evil.test", "/"),
        ("http://evil.test", "/"),
    ] {
        let answer = site.submit("/sign-in", &format!("token={TOKEN}&next={next}")).await;
        assert_eq!((answer.status, answer.header("location")), (303, led_to));
    }
    let answer = site.submit("/sign-in", &format!("token={TOKEN}")).await;
    let (cookie, attributes) = answer.header("set-cookie").split_once("; ").unwrap();
    assert_eq!(attributes, "Path=/; Max-Age=43200; HttpOnly; SameSite=Lax");
    assert!(!cookie.contains(TOKEN));
    assert_eq!(
        statuses(&site, &[("cookie", &format!("a=b; {cookie}"))]).await,
        [401, 303, 200, 200]
    );
    assert_eq!(statuses(&site, &[("cookie", &format!("{cookie}A"))]).await, [401; 4]);
    assert_eq!(
        statuses(&site, &[("cookie", cookie), ("origin", "http://evil.test")]).await,
        [403; 4]
    );
}

#[tokio::test]
async fn every_answer_forbids_inline_script_framing_and_sniffing() {
    let site = Site::serve(&engine().await, None).await;
    for path in PAGES.into_iter().chain(["/metrics", "/v1/executions/x", "/assets/icon.svg"]) {
        let answer = site.get(path).await;
        let policy = answer.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{path}");
        assert!(policy.contains("frame-ancestors 'none'"), "{path}");
        assert_eq!(answer.header("x-content-type-options"), "nosniff", "{path}");
        assert_eq!(answer.header("cross-origin-resource-policy"), "same-origin", "{path}");
    }
}

#[tokio::test]
async fn mounting_leaves_the_applications_own_routes_alone() {
    let ours = Mount::new(Arc::new(engine().await), Auth::token(TOKEN).unwrap()).router();
    let site = Site::mount(Router::new().fallback(async || "theirs").merge(ours)).await;
    let answer = site.get("/shop").await;
    assert_eq!((&*answer.text, answer.header("content-security-policy")), ("theirs", ""));
}

#[tokio::test]
async fn bind_names_a_taken_address_and_nothing_shows_a_token() {
    let engine = engine().await;
    let server = Server::bind(engine.clone(), any_port(), Some(TOKEN.into())).await.unwrap();
    let taken = Server::bind(engine.clone(), server.local_addr(), None).await.unwrap_err();
    assert!(taken.to_string().starts_with(&format!("cannot listen on {}", server.local_addr())));

    let client = Client::new(&format!("http://{}", server.local_addr())).unwrap().token(TOKEN);
    let mount = Mount::new(Arc::new(engine), Auth::token(TOKEN).unwrap());
    let spaced = Auth::token("correct-horse battery").unwrap_err();
    let in_url = Client::new("http://me:correct-horse@localhost").unwrap_err();
    assert!(!format!("{server:?} {client:?} {mount:?} {spaced:?} {in_url:?}").contains(TOKEN));
}
