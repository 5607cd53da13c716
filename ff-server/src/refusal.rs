//! Errors as HTTP answers.

use axum::{
    Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use ff_core::{EngineError, ErrorClass};
use serde::{Deserialize, Serialize};

pub(crate) type Answer = Result<Response, Refusal>;

/// A request that was refused or failed.
#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Engine(#[from] EngineError),
    /// A fault of the request that HTTP has its own status for.
    #[error("{message}")]
    Http { status: StatusCode, message: String },
}

/// The body of every answer that is not a success.
#[derive(Serialize, Deserialize, schemars::JsonSchema)]
pub(crate) struct ErrorAnswer {
    pub(crate) error: EngineError,
}

impl Refusal {
    pub(crate) fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self::Http { status, message: message.into() }
    }

    /// The code that the answer has.
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::Engine(error) => error.code(),
            Self::Http { .. } => ErrorClass::Validation.as_str(),
        }
    }

    fn status(&self) -> StatusCode {
        let error = match self {
            Self::Engine(error) => error,
            Self::Http { status, .. } => return *status,
        };
        match error.class() {
            _ if error.too_large().is_some() => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorClass::Validation => StatusCode::BAD_REQUEST,
            ErrorClass::NotFound => StatusCode::NOT_FOUND,
            ErrorClass::Conflict | ErrorClass::State | ErrorClass::LeaseLost => {
                StatusCode::CONFLICT
            }
            ErrorClass::CursorExpired => StatusCode::GONE,
            ErrorClass::Contention | ErrorClass::Unavailable | ErrorClass::Closed => {
                StatusCode::SERVICE_UNAVAILABLE
            }
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

/// The answer carries the refusal as an extension, from which the dashboard makes a page.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let error = match &self {
            Self::Engine(error) => error.clone(),
            Self::Http { message, .. } => EngineError::validation(message),
        };
        let mut response = (self.status(), Json(ErrorAnswer { error })).into_response();
        let advice = match response.status() {
            StatusCode::UNAUTHORIZED => Some((header::WWW_AUTHENTICATE, "Bearer")),
            StatusCode::SERVICE_UNAVAILABLE => Some((header::RETRY_AFTER, "1")),
            _ => None,
        };
        let advice = advice.map(|(name, value)| (name, HeaderValue::from_static(value)));
        response.headers_mut().extend(advice);
        response.extensions_mut().insert(self);
        response
    }
}
