//! The routes that monitors call.

use crate::{
    app::App,
    guard::{Access, protect},
    refusal::Answer,
};
use axum::{Json, Router, extract::State, http::header, response::IntoResponse, routing::get};
use ff_core::{EngineError, contracts::PageArgs};
use prometheus_client::encoding::prometheus_text;
use serde_json::json;
use std::{sync::Arc, time::Duration};

const HEALTH_TIME: Duration = Duration::from_secs(5);

pub(crate) fn probes(app: &Arc<App>) -> Router<Arc<App>> {
    protect(Router::new().route("/metrics", get(metrics)), app, Access::Api).merge(protect(
        Router::new().route("/healthz", get(health)),
        app,
        Access::Open,
    ))
}

async fn metrics(State(app): State<Arc<App>>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, prometheus_text::CONTENT_TYPE)], app.metrics.render().await)
}

/// Anyone may ask, so the cause of a failure goes only to the log.
async fn health(State(app): State<Arc<App>>) -> Answer {
    // Any one partition answers this, so one that is silent does not hold it up.
    let read = app.ops.list_tokens(PageArgs::new().limit(1));
    match tokio::time::timeout(HEALTH_TIME, read).await {
        Ok(Ok(_)) => return Ok(Json(json!({ "status": "ok" })).into_response()),
        Ok(Err(error)) => tracing::warn!(%error, "the health check failed"),
        Err(_) => tracing::warn!("the health check timed out"),
    }
    Err(EngineError::unavailable("the store cannot be read; run `ff doctor`").into())
}
