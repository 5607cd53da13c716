//! The pages for people. They are rendered here and work with no script, which only keeps them live.

mod activity;
mod acts;
mod bulk;
mod chart;
mod controls;
mod execution;
mod executions;
mod flows;
mod format;
mod graph;
mod health;
mod overview;
mod parts;
mod sagas;
mod sign_in;
mod timeline;
mod view;
mod workers;

pub(crate) use activity::Activity;

use crate::{
    guard::{Access, protect},
    mount::App,
    refusal::Refusal,
};
use axum::{
    Router,
    extract::{Request, State},
    http::{StatusCode, header},
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use ff_core::EngineError;
use maud::{Markup, html};
use std::{sync::Arc, time::Duration};
use view::{Section, View};

/// How long a page waits for the store.
const PAGE_TIME: Duration = Duration::from_secs(30);
const ASSETS: [(&str, &str, &str); 3] = [
    ("/assets/dashboard.css", "text/css; charset=utf-8", include_str!("assets/dashboard.css")),
    ("/assets/dashboard.js", "text/javascript; charset=utf-8", include_str!("assets/dashboard.js")),
    ("/assets/icon.svg", "image/svg+xml", include_str!("assets/icon.svg")),
];

type Rendered = Result<Markup, Refusal>;

pub(crate) fn routes(app: &Arc<App>) -> Router<Arc<App>> {
    let pages = Router::new()
        .route("/", get(overview::page))
        .route("/lanes", post(acts::lane))
        .route("/find", get(executions::find))
        .route("/executions", get(executions::all))
        .route("/dead", get(executions::dead))
        .route("/bulk", post(bulk::act))
        .route("/executions/{id}", get(execution::page).post(acts::execution))
        .route("/executions/{id}/payload", get(execution::payload))
        .route("/executions/{id}/result", get(execution::result))
        .route("/flows", get(flows::list))
        .route("/flows/{id}", get(flows::page).post(acts::flow))
        .route("/sagas", get(sagas::list))
        .route("/sagas/{id}", get(sagas::page).post(acts::saga))
        .route("/schedules", get(controls::schedules))
        .route("/limits", get(controls::limits))
        .route("/budgets", get(controls::budgets).post(acts::budget))
        .route("/workers", get(workers::page))
        .route("/health", get(health::page));
    let mut open = Router::new()
        .route("/sign-in", get(sign_in::page).post(sign_in::enter))
        .route("/sign-out", post(sign_in::leave));
    for (path, media, content) in ASSETS {
        let headers = [(header::CONTENT_TYPE, media), (header::CACHE_CONTROL, "max-age=3600")];
        let asset = (headers, content);
        open = open.route(path, get(asset));
    }
    let pages = pages.route_layer(axum::middleware::from_fn(in_time));
    protect(pages, app, Access::Page)
        .merge(protect(open, app, Access::Open))
        .route_layer(from_fn_with_state(app.clone(), explain))
}

async fn in_time(request: Request, next: Next) -> Response {
    tokio::time::timeout(PAGE_TIME, next.run(request)).await.unwrap_or_else(|_| {
        let error = EngineError::unavailable("the store did not answer in time; run `ff doctor`");
        Refusal::from(error).into_response()
    })
}

/// Shows a refusal as a page, with the same status and headers.
async fn explain(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let (parts, body) = request.into_parts();
    let view = View::of(app, &parts);
    let mut response = next.run(Request::from_parts(parts, body)).await;
    let Some(refusal) = response.extensions_mut().remove::<Refusal>() else {
        return response;
    };
    let status = response.status();
    let title = status.canonical_reason().unwrap_or("Error");
    let explanation = html! {
        section.card.empty {
            h1 { (title) }
            p role="alert" { (format::sentence(&refusal.to_string())) }
            p { a href=(view.url("/")) { "Go to the overview" } }
        }
    };
    let page = match status {
        StatusCode::UNAUTHORIZED => sign_in::form(&view, &view.return_path(), None),
        // Whoever is refused here learns nothing, not even the namespace's name.
        StatusCode::FORBIDDEN | StatusCode::METHOD_NOT_ALLOWED => view.bare(title, explanation),
        _ if view.is_sign_in() => view.bare(title, explanation),
        _ => view.still(Section::None, title, explanation),
    };
    let (mut head, _) = response.into_parts();
    head.headers.remove(header::CONTENT_TYPE);
    head.headers.remove(header::CONTENT_LENGTH);
    (head.status, head.headers, page).into_response()
}
