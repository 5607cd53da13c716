//! Who makes a request.

use crate::refusal::Refusal;
use axum::http::StatusCode;
use ff_core::{contracts::Role, internal::quoted};

/// Who makes a request, and what they may do. It is among the extensions of each request that is let in.
///
/// Under [`Auth::by_application`](crate::Auth::by_application), the application's own layer puts it there:
///
/// ```
/// use axum::extract::Request;
/// use ff_core::contracts::Role;
/// use ff_server::Caller;
///
/// fn let_in(request: &mut Request, user: &str, on_call: bool) {
///     let role = if on_call { Role::Admin } else { Role::Read };
///     request.extensions_mut().insert(Caller::new(user, role));
/// }
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Caller {
    /// The actor of all their acts. With none, an act names its own.
    pub name: Option<String>,
    /// What they may do.
    pub role: Role,
}

impl Caller {
    /// Whoever has the server's own token, or needs none.
    pub(crate) const ADMIN: Self = Self { name: None, role: Role::Admin };

    /// A caller with a name.
    pub fn new(name: impl Into<String>, role: Role) -> Self {
        Self { name: Some(name.into()), role }
    }

    /// Refuses `what` unless the caller's role is at least `least`.
    pub(crate) fn needs(&self, least: Role, what: &str) -> Result<(), Refusal> {
        if self.role >= least {
            return Ok(());
        }
        let who = self.name.as_deref().map_or_else(|| "the caller".into(), quoted);
        let message = format!(
            "{what} needs the role {least}, and {who} has the role {}; ask an admin for it",
            self.role
        );
        Err(Refusal::new(StatusCode::FORBIDDEN, message))
    }
}
