//! Why a command exits with status 1.

use fenceflow::EngineError;
use std::{fmt::Display, io};

pub(crate) type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Engine(#[from] EngineError),
    /// A refusing outcome, or a failure outside the engine.
    #[error("{message}")]
    Other { code: &'static str, message: String },
}

impl Failure {
    pub(crate) fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self::Other { code, message: message.into() }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        EngineError::validation(message).into()
    }

    /// Puts `context` and a colon before the message.
    pub(crate) fn context(self, context: impl Display) -> Self {
        match self {
            Self::Engine(error) => error.context(context).into(),
            Self::Other { code, message } => Self::new(code, format!("{context}: {message}")),
        }
    }
}

pub(crate) trait Doing<T> {
    /// Says what could not be done: `cannot {what}: {cause}`.
    fn doing(self, what: impl Display) -> Result<T>;
}

impl<T> Doing<T> for io::Result<T> {
    fn doing(self, what: impl Display) -> Result<T> {
        self.map_err(|error| Failure::new("io", format!("cannot {what}: {error}")))
    }
}
