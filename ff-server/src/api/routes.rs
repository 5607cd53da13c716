//! The routes of the calls.

use super::{
    actor,
    calls::{self, CALLS, Call, OPEN_CALL},
    namespace, openapi, roles, streams, waits,
};
use crate::{
    app::App,
    body,
    caller::Caller,
    guard::{self, Access, protect},
    id::Id,
    refusal::{Answer, Refusal},
    shared::human::shortened,
};
use axum::{
    Router,
    body::HttpBody,
    extract::{Request, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::{any, get, post},
};
use ff_core::{
    EngineError,
    contracts::{ExecutionArgs, RedeemArgs, Role},
};
use std::sync::Arc;

/// The least limits for a body that holds one payload, and for one that may hold a batch or a flow.
const SINGLE_BODY: usize = 8 << 20;
const ANY_BODY: usize = 32 << 20;

pub(crate) fn routes(app: &Arc<App>) -> Router<Arc<App>> {
    let mut open = Router::new().route("/v1/waitpoints/{id}", post(redeem));
    let mut closed = Router::new()
        .route("/v1/executions/{id}", get(show))
        .route("/v1/executions/{id}/output", get(streams::output))
        .route("/v1/feed", get(streams::feed))
        .route("/v1/{*rest}", any(no_route))
        .route("/openapi.json", get(async || json(openapi::document())));
    for call in CALLS {
        let role = roles::least(call.name);
        let handler = post(move |State(app), request| make(call, role, app, request));
        for path in call.paths() {
            if call.name == OPEN_CALL {
                open = open.route(&path, handler.clone());
            } else {
                closed = closed.route(&path, handler.clone());
            }
        }
    }
    protect(closed, app, Access::Api).merge(protect(open, app, Access::Open))
}

pub(crate) async fn no_route(request: Request) -> Refusal {
    let path = shortened(request.uri().path(), 200);
    body::discard(request).await;
    EngineError::not_found(format!("there is no route {path}; /openapi.json lists them")).into()
}

fn json(body: impl IntoResponse) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], body).into_response()
}

async fn answer(app: &App, request: ff_core::Request) -> Answer {
    Ok(json(calls::write_response(&waits::call(app, request).await?)?))
}

async fn read_body(
    app: &App,
    request: Request,
    least: usize,
) -> Result<(Vec<u8>, body::Charge), Refusal> {
    let length = request.body().size_hint().upper();
    body::read(request, app.body_limit(length, least).await?, &app.bodies).await
}

/// The W3C trace context of a request, whose `tracestate` may come in several lines.
fn trace_of(headers: &axum::http::HeaderMap) -> Option<(String, String)> {
    let state =
        Vec::from_iter(headers.get_all("tracestate").iter().filter_map(|line| line.to_str().ok()));
    Some((guard::text(headers, "traceparent")?.into(), state.join(",")))
}

async fn make(call: &'static Call, role: Role, app: Arc<App>, mut request: Request) -> Answer {
    // Only the open call has none.
    let caller = request.extensions_mut().remove::<Caller>();
    if let Some(Err(refusal)) = caller.as_ref().map(|caller| caller.needs(role, call.name)) {
        body::discard(request).await;
        return Err(refusal);
    }
    let (_slot, least) = match call.name {
        OPEN_CALL => (Some(app.waitpoints.take()?), SINGLE_BODY),
        _ => (None, ANY_BODY),
    };
    let is_json = guard::text(request.headers(), "content-type").is_none_or(|media| {
        media.split(';').next().unwrap_or(media).trim().eq_ignore_ascii_case("application/json")
    });
    let has_query = request.uri().query().is_some_and(|query| !query.is_empty());
    let trace = trace_of(request.headers());
    // A stranger is not told the namespace's name.
    let meant = request.headers().get(namespace::HEADER).filter(|_| caller.is_some()).cloned();
    let (body, _charge) = read_body(&app, request, least).await?;
    if let Some(meant) = meant {
        namespace::check(&app, &meant).await?;
    }
    if !is_json && !body.is_empty() {
        let message = "the body must be JSON; send the header `Content-Type: application/json`";
        return Err(Refusal::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, message));
    }
    if has_query {
        let message = "this route takes no query; put the arguments in the JSON body";
        return Err(EngineError::validation(message).into());
    }
    let name = caller.and_then(|caller| caller.name);
    let mut request = actor::read_request(call, &body, name.as_deref())?;
    trace.iter().for_each(|(parent, state)| request.trace(parent, Some(state)));
    drop(body);
    let changes_tokens =
        matches!(request, ff_core::Request::CreateToken(_) | ff_core::Request::RevokeToken(_));
    let answer = answer(&app, request).await;
    if changes_tokens {
        app.keyring.changed();
    }
    answer
}

async fn show(State(app): State<Arc<App>>, Id(id): Id) -> Answer {
    let args = ExecutionArgs::new(id.parse::<ff_core::ExecutionId>()?);
    answer(&app, ff_core::Request::GetExecution(Box::new(args))).await
}

/// The body is the payload, whatever its type, so that the URL can be given out as a webhook.
async fn redeem(State(app): State<Arc<App>>, Id(token): Id, request: Request) -> Answer {
    let _slot = app.waitpoints.take()?;
    let (body, _charge) = read_body(&app, request, SINGLE_BODY).await?;
    let args = RedeemArgs::new(token).payload(body);
    answer(&app, ff_core::Request::RedeemWaitpoint(Box::new(args))).await
}
