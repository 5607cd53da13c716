//! Serving under a path.

use crate::kit::*;
use ff_core::{Operations, contracts::*};
use ff_server::{Client, Server};
use reqwest::Method;

#[tokio::test]
async fn everything_is_under_the_base_path_and_leads_nowhere_else() {
    let engine = engine().await;
    let server = Server::bind(engine.clone(), any_port(), Some(TOKEN.into())).await.unwrap();
    let mut site = Site::run(server.base_path("/ops/jobs/").unwrap());
    let client = Client::new(&format!("{}/ops/jobs", site.url)).unwrap().token(TOKEN).unwrap();
    let id = add(&client, "k", Options::new()).await;

    site.get("/ops/jobs/dead").await.shows(r#"action="/ops/jobs/sign-in""#);
    let entered = site.submit("/ops/jobs/sign-in", &format!("token={TOKEN}&next=/dead")).await;
    assert_eq!(entered.header("location"), "/ops/jobs/dead");
    assert!(entered.header("set-cookie").contains("; Path=/ops/jobs; "));
    let left = site.submit("/ops/jobs/sign-out", "").await;
    assert_eq!(left.header("location"), "/ops/jobs/sign-in");
    assert!(left.header("set-cookie").contains("; Path=/ops/jobs; Max-Age=0"));

    site.token = Some(TOKEN);
    let one = format!("/executions/{id}");
    for path in ["", "/", "/executions", &one, "/healthz", "/metrics", &format!("/v1{one}")] {
        let answer = site.get(&format!("/ops/jobs{path}")).await;
        assert_eq!(answer.status, 200, "{path}");
        for link in answer.text.split("=\"/").skip(1).filter(|_| path != "/metrics") {
            assert!(link.starts_with("ops/jobs"), "{path} leads to /{link:.60}");
        }
        if !path.is_empty() {
            site.get(path).await.refused(404, "not_found", "only under /ops/jobs");
        }
    }
    assert_eq!(site.get("/ops/jobsx").await.status, 404);
    assert_eq!(site.get("/ops/jobs/openapi.json").await.ok()["servers"][0]["url"], ".");
    let paused = site.submit("/ops/jobs/lanes", "act=pause&lane=x").await;
    assert!(paused.header("location").starts_with("/ops/jobs?"), "{paused:?}");

    let args = WaitpointArgs::new(id, "go", ff_core::Span::from_secs(3600));
    let waitpoint = engine.create_waitpoint(args).await.unwrap().token;
    send(site.anonymous(Method::POST, &format!("/ops/jobs/v1/waitpoints/{waitpoint}"))).await.ok();
}

#[tokio::test]
async fn base_path_that_a_route_a_link_or_a_cookie_would_misread_is_refused() {
    let engine = engine().await;
    let bind = async || Server::bind(engine.clone(), any_port(), None).await.unwrap();
    for bad in [
        "jobs", "//", "//host", "/a//b", "/..", "/{id}", "/*a", "/:a", "/a b", "/a;b", "/a?b", "/é",
    ] {
        let error = bind().await.base_path(bad).unwrap_err();
        assert!(error.to_string().contains("such as /jobs"), "{bad}: {error}");
    }
    for none in ["", "/"] {
        Site::run(bind().await.base_path(none).unwrap()).get("/healthz").await.ok();
    }
}
