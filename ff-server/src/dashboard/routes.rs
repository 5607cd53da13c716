//! Which page answers which path, and how a refusal is shown.

use super::{
    acts,
    assets::ASSETS,
    bulk, controls, execution, executions, flows, format, health, overview, sagas, schedules,
    sign_in,
    view::{Section, View},
    workers,
};
use crate::{
    api,
    app::App,
    guard::{Access, protect},
    refusal::Refusal,
};
use axum::{
    Router,
    extract::{Request, State},
    http::{StatusCode, header},
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Response},
    routing::{any, get, post},
};
use ff_core::EngineError;
use maud::{Markup, html};
use std::{sync::Arc, time::Duration};

/// How long a page waits for the store.
const PAGE_TIME: Duration = Duration::from_secs(30);

pub(crate) fn routes(app: &Arc<App>) -> Router<Arc<App>> {
    let pages = Router::new()
        .route("/", get(overview::page))
        .route("/lanes", post(acts::lane))
        .route("/find", get(executions::find))
        .route("/executions", get(executions::all))
        .route("/dead", get(executions::dead))
        .route("/executions/bulk", get(bulk::ask).post(bulk::act))
        .route("/dead/bulk", get(bulk::ask).post(bulk::act))
        .route("/dead/picked", post(bulk::replay_picked))
        .route("/session", get(StatusCode::NO_CONTENT))
        .route("/executions/{id}", get(execution::page).post(acts::execution))
        .route("/executions/{id}/payload", get(execution::payload))
        .route("/executions/{id}/result", get(execution::result))
        .route("/executions/{id}/state", get(execution::state))
        .route("/flows", get(flows::list))
        .route("/flows/{id}", get(flows::page).post(acts::flow))
        .route("/sagas", get(sagas::list))
        .route("/sagas/{id}", get(sagas::page).post(acts::saga))
        .route("/schedules", get(schedules::list))
        .route("/schedule", get(schedules::page).post(acts::schedule))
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

/// Answers all other paths, for a server that has no routes but ours: with a page to a browser, and as the API does
/// to anything else.
pub(crate) fn other_paths(app: &Arc<App>) -> Router<Arc<App>> {
    let answer = async |State(app): State<Arc<App>>, request: Request| {
        let accepted = request.headers().get(header::ACCEPT).and_then(|it| it.to_str().ok());
        if !accepted.is_some_and(|accepted| accepted.contains("text/html")) {
            return api::no_route(request).await.into_response();
        }
        let (view, title) = (View::of(app, &request.into_parts().0), "Not Found");
        let page = view.bare(title, explanation(&view, title, "there is no page at this address"));
        (StatusCode::NOT_FOUND, page).into_response()
    };
    protect(Router::new().route("/{*rest}", any(answer)), app, Access::Open)
}

fn explanation(view: &View, title: &str, why: &str) -> Markup {
    html! {
        section.card.empty {
            h1 { (title) }
            p role="alert" { (format::sentence(why)) }
            p { a href=(view.url("/")) { "Go to the overview" } }
        }
    }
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
    let explanation = explanation(&view, title, &refusal.to_string());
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
