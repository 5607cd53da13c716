//! What each role may do, on every route that there is.

use crate::kit::*;
use axum::{Router, extract::Request, middleware::map_request};
use ff_core::contracts::{Role::*, *};
use ff_server::{Auth, Caller, Mount};
use reqwest::{Method, RequestBuilder};
use serde_json::json;
use std::{collections::BTreeSet, sync::Arc};

/// The posts under `/v1` that need less than an admin. Every other must be refused to all but an admin.
const CALLS: [(Role, &str); 3] = [
    (
        Read,
        "get_execution find_execution await_execution list_executions list_workers read_history
         read_feed list_consumers get_flow list_flows read_parents get_saga list_sagas read_steps
         list_steps read_output list_schedules preview_schedule list_limits get_budget list_budgets
         get_schedule get_settings stats diagnose await_flow await_saga",
    ),
    (
        Produce,
        "enqueue executions enqueue_batch submit_flow extend_flow submit_saga signal
         signal_or_start create_waitpoint",
    ),
    (
        Work,
        "claim claims stop_claiming check_leases renew complete complete_batch fail snooze hand_back
         record_receipt issue_reclaim_grant reclaim_execution report_worker ack_consumer get_step
         record_step start_step fail_step sleep wait_for_signal spawn_child spawn_flow spawn_saga
         enqueue_once signal_once register_undo check_patch publish_state start_over await_steps
         suspend report_progress append_output report_usage acquire_lock release_lock",
    ),
];

/// What the routes that need no token begin with.
const OPEN: [&str; 6] =
    ["/healthz", "/v1/redeem_waitpoint", "/v1/waitpoints/", "/sign-in", "/sign-out", "/assets/"];

const NO_ROUTE: &str = "/v1/{*rest}";

fn least(method: &Method, route: &str) -> Option<Role> {
    let is_named =
        |names: &str| names.split_whitespace().any(|name| route.strip_prefix("/v1/") == Some(name));
    match CALLS.iter().find(|(_, names)| is_named(names)) {
        _ if OPEN.iter().any(|open| route.starts_with(open)) => None,
        _ if method == Method::GET || route == NO_ROUTE => Some(Read),
        named => Some(named.map_or(Admin, |(role, _)| *role)),
    }
}

/// axum lists a router's paths nowhere but in its `Debug`.
fn routes(router: &Router) -> BTreeSet<String> {
    let shown = format!("{router:?}");
    let paths = shown.split('"').filter(|it| it.starts_with('/') && !it.contains("__private__"));
    let routes: BTreeSet<String> = paths.map(Into::into).collect();
    let calls = CALLS.iter().flat_map(|(_, names)| names.split_whitespace());
    let others = ["/", "/executions/{id}", "/metrics", "/v1/feed", "/v1/tick"].map(String::from);
    for known in calls.map(|name| format!("/v1/{name}")).chain(others) {
        assert!(routes.contains(&known), "{known} is not among {routes:?}");
    }
    routes
}

/// The status of a request that changes nothing if it is let in, since no call or form takes its body.
async fn knock(
    site: &Site,
    (method, route): (&Method, &str),
    credentials: impl Fn(RequestBuilder) -> RequestBuilder,
) -> u16 {
    let request = site.anonymous(method.clone(), &route.replace(['{', '*', '}'], ""));
    let request = match *method {
        Method::POST => request.json(&json!({ "no_such_field": 1 })),
        _ => request,
    };
    credentials(request).send().await.unwrap().status().as_u16()
}

/// Each method of each route, as an admin finds them.
async fn doors(
    site: &Site,
    routes: &BTreeSet<String>,
    admin: impl Fn(RequestBuilder) -> RequestBuilder,
) -> Vec<(Method, String)> {
    let mut doors = Vec::new();
    for route in routes {
        let before = doors.len();
        for method in [Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE] {
            if knock(site, (&method, route), &admin).await != 405 {
                doors.push((method, route.clone()));
            }
        }
        assert!(doors.len() > before, "{route} takes no method");
    }
    // Its own answer to a wrong token is 401.
    doors.retain(|(method, route)| (method, &**route) != (&Method::POST, "/sign-in"));
    doors
}

#[track_caller]
fn assert_answer(status: u16, role: Option<Role>, (method, route): (&Method, &str)) {
    let refusal = match (role, least(method, route)) {
        (None, Some(_)) => Some(401),
        (role, least) => (role < least).then_some(403),
    };
    let found = Some(status).filter(|status| matches!(status, 401 | 403 | 500..));
    assert_eq!(found, refusal, "{method} {route} as {role:?}");
}

#[tokio::test]
async fn every_route_lets_in_exactly_the_tokens_and_sessions_of_its_role_and_above() {
    let engine = engine().await;
    let router = Mount::new(Arc::new(engine.clone()), Auth::token(TOKEN).unwrap()).router();
    let (routes, site) = (routes(&router), Site::mount(router).await);
    let doors = doors(&site, &routes, |request| request.bearer_auth(TOKEN)).await;
    let mut holders = vec![(Admin, TOKEN.to_owned())];
    for &role in Role::ALL {
        holders.push((role, token(&engine, role.as_str(), role).await));
    }
    for (role, token) in holders {
        let session = site.sign_in(&token).await;
        for (method, route) in &doors {
            let door = (method, &**route);
            assert_answer(knock(&site, door, |to| to.bearer_auth(&token)).await, Some(role), door);
            // A session only reads the API.
            let counts = method == Method::GET || !route.starts_with("/v1/");
            let status = knock(&site, door, |to| to.header("cookie", &session)).await;
            assert_answer(status, counts.then_some(role), door);
        }
    }
    for (method, route) in &doors {
        assert_answer(knock(&site, (method, route), |to| to).await, None, (method, route));
    }
}

/// A router behind a layer that believes the header `x-role`.
fn behind_an_application(engine: &ff_engine::Engine, auth: Auth) -> Router {
    let router = Mount::new(Arc::new(engine.clone()), auth).router();
    router.layer(map_request(async |mut request: Request| {
        let role = request.headers().get("x-role").map(|it| it.to_str().unwrap().parse().unwrap());
        role.map(|role| request.extensions_mut().insert(Caller::new("ann", role)));
        request
    }))
}

#[tokio::test]
async fn every_route_heeds_the_role_that_an_application_gives() {
    let router = behind_an_application(&engine().await, Auth::by_application(["127.0.0.1"]));
    let (routes, site) = (routes(&router), Site::mount(router).await);
    for (method, route) in &doors(&site, &routes, |request| request).await {
        let door = (method, &**route);
        assert_answer(knock(&site, door, |to| to).await, Some(Admin), door);
        for &role in Role::ALL {
            let status = knock(&site, door, |to| to.header("x-role", role.as_str())).await;
            assert_answer(status, Some(role), door);
        }
    }
}

#[tokio::test]
async fn applications_caller_is_the_actor_and_counts_under_no_other_policy() {
    let engine = engine().await;
    let pause = |site: &Site| {
        let request = site.anonymous(Method::POST, "/v1/pause_lane").header("x-role", "admin");
        send(request.json(&json!({ "lane": "mail", "actor": "bob" })))
    };
    let closed = Site::mount(behind_an_application(&engine, Auth::named_tokens())).await;
    assert_eq!(pause(&closed).await.status, 401);
    let own = behind_an_application(&engine, Auth::by_application(["127.0.0.1"]));
    pause(&Site::mount(own).await).await.ok();
    assert_eq!(contents(&engine).await.1[0].actor.as_deref(), Some("ann"));
}

#[tokio::test]
async fn refusal_names_both_roles_and_the_document_gives_each_routes() {
    let engine = engine().await;
    let (site, ci) = (Site::serve(&engine, Some(TOKEN)).await, token(&engine, "ci", Produce).await);
    let (id, post) = (add(&engine, "k", Options::new()).await, Method::POST);
    let before = contents(&engine).await;
    let cancel = site.anonymous(post.clone(), "/v1/cancel_execution").json(&json!({ "id": id }));
    let words = r#"cancel_execution needs the role admin, and "ci" has the role produce"#;
    send(cancel.bearer_auth(&ci)).await.refused(403, "validation", words);
    let form = site.anonymous(post, &format!("/executions/{id}")).body("act=cancel");
    send(form.bearer_auth(&ci)).await.shows("needs the role admin");
    assert_eq!(contents(&engine).await, before);

    for (route, methods) in site.get("/openapi.json").await.ok()["paths"].as_object().unwrap() {
        for (method, does) in methods.as_object().unwrap() {
            let role = least(&method.to_uppercase().parse().unwrap(), route);
            assert_eq!(does["x-role"], json!(role), "{route}");
        }
    }
}
