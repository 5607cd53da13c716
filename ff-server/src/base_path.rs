//! Serving under a path.

use crate::{body, log::Visit, refusal::Refusal};
use axum::{
    Router,
    extract::Request,
    response::{IntoResponse, Response},
};
use ff_core::{EngineError, Result, internal::quoted};

/// Empty, or with a slash before and none after.
#[derive(Debug, Clone, Default)]
pub(crate) struct BasePath(String);

impl BasePath {
    /// Takes only what reads the same in a route, a link and a cookie, to every proxy and browser.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let path = text.strip_suffix('/').unwrap_or(text);
        let is_plain = |part: &str| {
            !matches!(part, "" | "." | "..")
                && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._~".contains(&byte))
        };
        if path.is_empty() || path.strip_prefix('/').is_some_and(|it| it.split('/').all(is_plain)) {
            return Ok(Self(path.into()));
        }
        Err(EngineError::validation(format!(
            "the base path {} cannot be used; write one such as /jobs, with a slash before each \
             part, and only letters, digits and - . _ ~ in them",
            quoted(text)
        )))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// `nest` would serve the root only without a slash after it, and nginx redirects that to the one with.
    pub(crate) fn nest(&self, router: Router) -> Router {
        if self.0.is_empty() {
            return router;
        }
        let base = self.0.clone();
        Router::new().nest_service(&self.0, router).fallback(move |request| outside(base, request))
    }
}

async fn outside(base: String, request: Request) -> Response {
    let visit = Visit::of(&request);
    body::discard(request).await;
    let message = format!("this server serves only under {base}; a proxy must pass that part on");
    let response = Refusal::from(EngineError::not_found(message)).into_response();
    visit.answered(&response);
    response
}
