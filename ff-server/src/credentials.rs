//! From a token or a session to its caller.

use crate::{
    app::App,
    auth::{Policy, Token},
    caller::Caller,
    keyring::Table,
    refusal::Refusal,
};
use axum::http::StatusCode;
use ff_core::{Result, Timestamp, contracts::TokenHash};
use ff_rules::admin::tokens::{hash, is_well_formed, session_secret};
use std::{sync::Arc, time::SystemTime};

/// What a request shows.
#[derive(Default)]
pub(crate) struct Credentials {
    pub(crate) bearer: Option<String>,
    /// A browser has several where servers on one host lie under one another's paths.
    pub(crate) sessions: Vec<String>,
    /// Whether the tokens that were last read will do while the store is away.
    pub(crate) outlasts_outage: bool,
}

impl Credentials {
    /// The caller, under a policy that asks for a token.
    pub(crate) async fn caller(&self, app: &App) -> Result<Caller, Refusal> {
        let known = match &self.bearer {
            Some(token) => self.holder(app, token).await?.map(|(caller, _)| caller),
            None => self.signed_in(app).await?,
        };
        if let Some(caller) = known {
            return Ok(caller);
        }
        if matches!(app.auth.0, Policy::LoopbackUntilTokens)
            && !app.keyring.is_required()
            && !self.table(app).await?.required
        {
            return Ok(Caller::ADMIN);
        }
        let message = match self.bearer {
            Some(_) => {
                "the token is wrong or was revoked; send the one that the server was started \
                 with, or one from `ff token create`"
            }
            None => {
                "this server needs its token or a named one; send the header `Authorization: Bearer TOKEN`"
            }
        };
        Err(Refusal::new(StatusCode::UNAUTHORIZED, message))
    }

    /// Whose a token is, and what is stored of it if it is a named one.
    async fn holder(&self, app: &App, token: &str) -> Result<Option<(Caller, Option<TokenHash>)>> {
        if app.auth.own_token().is_some_and(|own| own.matches(token)) {
            return Ok(Some((Caller::ADMIN, None)));
        } else if !is_well_formed(token) {
            return Ok(None);
        }
        // Nobody can steer a hash, so the time that its look-up takes betrays nothing.
        let hash = hash(token);
        let found = self.find(app, |table| table.by_hash.get(&hash)).await?;
        Ok(found.map(|token| (Caller::new(&token.name, token.role), Some(token))))
    }

    async fn signed_in(&self, app: &App) -> Result<Option<Caller>> {
        let now = SystemTime::now().into();
        for session in &self.sessions {
            if app.auth.own_token().is_some_and(|own| own.accepts_session(session, now)) {
                return Ok(Some(Caller::ADMIN));
            }
            let Some((signed, secret)) = session.split_once('~') else { continue };
            let hash = hash(secret);
            let found = self.find(app, |table| table.by_session_hash.get(&hash)).await?;
            if let Some(token) = found.filter(|it| Token::of(&it.hash).accepts_session(signed, now))
            {
                return Ok(Some(Caller::new(token.name, token.role)));
            }
        }
        Ok(None)
    }

    /// One that is missing is looked for again, so that a new token works at once.
    async fn find(
        &self,
        app: &App,
        pick: impl Fn(&Table) -> Option<&TokenHash>,
    ) -> Result<Option<TokenHash>> {
        match pick(&*self.table(app).await?) {
            Some(token) => Ok(Some(token.clone())),
            None => Ok(pick(&*app.keyring.now().await?).cloned()),
        }
    }

    async fn table(&self, app: &App) -> Result<Arc<Table>> {
        if self.outlasts_outage {
            app.keyring.recent_or_last().await
        } else {
            app.keyring.recent().await
        }
    }
}

/// Trades a token for its caller and the value of a session's cookie.
///
/// That of a named token has two parts. The signed expiry needs the stored hash, which a thief of the cookie lacks,
/// and the secret needs the token, which a reader of the store or of an export lacks.
pub(crate) async fn sign_in(
    app: &App,
    token: &str,
    expires: Timestamp,
) -> Result<Option<(Caller, String)>> {
    let holder = Credentials::default().holder(app, token).await?;
    Ok(holder.map(|(caller, stored)| match stored {
        Some(stored) => {
            let signed = Token::of(&stored.hash).session(expires);
            (caller, format!("{signed}~{}", session_secret(token)))
        }
        None => (caller, Token::of(token).session(expires)),
    }))
}
