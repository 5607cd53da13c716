//! Who may use the server.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use ff_core::{EngineError, Result, Span, Timestamp};
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};
use std::fmt;
use subtle::ConstantTimeEq;

/// How long a browser stays signed in.
pub(crate) const SESSION: Span = Span::from_secs(12 * 3600);

/// How requests are authenticated. There is no default.
///
/// Under every choice, a web page from another origin can neither read nor act.
#[derive(Debug, Clone)]
pub struct Auth(pub(crate) Policy);

#[derive(Debug, Clone)]
pub(crate) enum Policy {
    /// The namespace's named tokens, and the server's own if it has one.
    Token(Option<Token>),
    Loopback,
    /// As `Loopback` until the namespace has its first named token, and from then on as `Token`.
    LoopbackUntilTokens,
    Application(Vec<String>),
}

impl Auth {
    /// Programs send this token as `Authorization: Bearer`, and people sign in to the dashboard with it. It
    /// is an admin's. The namespace's [named tokens](Self::named_tokens) are accepted beside it.
    ///
    /// A token that is empty, or that a header cannot carry, is refused.
    pub fn token(token: &str) -> Result<Self> {
        check_token(token)?;
        Ok(Self(Policy::Token(Some(Token::of(token)))))
    }

    /// Only the tokens that `create_token` has made, each with its role. While there is none, nobody is let in.
    pub fn named_tokens() -> Self {
        Self(Policy::Token(None))
    }

    /// No authentication, for a listener on a loopback address: every program on the machine may act,
    /// whatever named tokens there are.
    ///
    /// A request is refused if it names any other host or says that it was forwarded. So is one from
    /// another machine, where the application provides `ConnectInfo<SocketAddr>`.
    pub fn none_on_loopback() -> Self {
        Self(Policy::Loopback)
    }

    /// The application authenticates, in a layer of its own around the router.
    ///
    /// That layer says who calls by putting a [`Caller`](crate::Caller) into the request's extensions.
    /// A request that it lets through without one is an admin's.
    ///
    /// `hosts` are the names under which it is reached, without ports. A request for any other is
    /// refused, which stops DNS rebinding where the application trusts a network.
    pub fn by_application(hosts: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self(Policy::Application(hosts.into_iter().map(Into::into).collect()))
    }

    pub(crate) fn own_token(&self) -> Option<&Token> {
        match &self.0 {
            Policy::Token(token) => token.as_ref(),
            _ => None,
        }
    }
}

pub(crate) fn check_token(token: &str) -> Result<()> {
    if token.is_empty() || !token.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(EngineError::validation(
            "the token is empty, or has a blank or a character outside printable ASCII; \
             make one with `openssl rand -hex 32`",
        ));
    }
    Ok(())
}

/// A token's digest, so that comparing takes the same time whatever is offered.
#[derive(Clone)]
pub(crate) struct Token([u8; 32]);

impl Token {
    pub(crate) fn of(text: &str) -> Self {
        Self(Sha256::digest(text).into())
    }

    pub(crate) fn matches(&self, offered: &str) -> bool {
        Sha256::digest(offered).as_slice().ct_eq(&self.0).into()
    }

    /// A cookie's value: its expiry and a signature. Every server with this token accepts it, and it
    /// does not hold the token.
    pub(crate) fn session(&self, expires: Timestamp) -> String {
        let expires = expires.as_millis();
        let mut mac = Hmac::<Sha256>::new_from_slice(&self.0).expect("HMAC takes any key length");
        mac.update(format!("fenceflow session until {expires}").as_bytes());
        format!("{expires}.{}", BASE64_URL_SAFE_NO_PAD.encode(mac.finalize().into_bytes()))
    }

    pub(crate) fn accepts_session(&self, offered: &str, now: Timestamp) -> bool {
        let expires = offered.split_once('.').and_then(|(expires, _)| expires.parse().ok());
        expires.map(Timestamp::from_millis).is_some_and(|expires| {
            now < expires && self.session(expires).as_bytes().ct_eq(offered.as_bytes()).into()
        })
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn session_is_good_until_its_expiry_and_under_its_own_token_only() {
        let (token, at) = (Token([1; 32]), Timestamp::from_millis);
        let session = token.session(at(1000));
        assert!(token.accepts_session(&session, at(999)));
        assert!(!token.accepts_session(&session, at(1000)));
        assert!(!token.accepts_session(&session.replacen("1000", "9000", 1), at(999)));
        assert!(!Token([2; 32]).accepts_session(&session, at(999)));
    }
}
