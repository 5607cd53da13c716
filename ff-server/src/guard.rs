//! The checks that stand before every route, and the headers on every answer.

use crate::{
    app::App, auth::Policy, body, caller::Caller, credentials::Credentials, keyring::FRESH,
    log::Visit, refusal::Refusal,
};
use axum::{
    Router,
    body::Body,
    extract::{ConnectInfo, Request, State},
    http::{
        HeaderMap, HeaderValue, Method, StatusCode, Uri, header, request::Parts, uri::Authority,
    },
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Response},
};
use ff_core::contracts::Role;
use futures_util::StreamExt;
use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

const HEADERS: [(&str, &str); 7] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    // Under `no-referrer`, a browser sends the dashboard's own forms with `Origin: null`.
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("cache-control", "no-store"),
];

/// How many of a request's session cookies are tried.
const MOST_SESSIONS: usize = 4;

/// What a group of routes asks of a request.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    /// A bearer token. A browser's session may only read. Each call checks the role that it needs.
    Api,
    /// A bearer token or a session, and an admin's for all but reading. A link on another site may open it.
    Page,
    /// No token.
    Open,
}

pub(crate) fn protect(
    routes: Router<Arc<App>>,
    app: &Arc<App>,
    access: Access,
) -> Router<Arc<App>> {
    routes
        .method_not_allowed_fallback(async |method: Method| {
            let message = format!("this route does not take {method}; see the Allow header");
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, message)
        })
        .route_layer(from_fn_with_state((app.clone(), access), guard))
}

async fn guard(
    State((app, access)): State<(Arc<App>, Access)>,
    request: Request,
    next: Next,
) -> Response {
    let mut visit = Visit::of(&request);
    let (mut head, body) = request.into_parts();
    let credentials = credentials(access, &head);
    let checked = check(&app, access, &head, &credentials, &mut visit).await;
    head.extensions.remove::<Caller>();
    if let Some(caller) = &visit.caller {
        head.extensions.insert(caller.clone());
    }
    let request = Request::from_parts(head, body);
    let mut response = match checked {
        Ok(()) => while_let_in(app, credentials, next.run(request).await),
        Err(refusal) => {
            body::discard(request).await;
            refusal.into_response()
        }
    };
    visit.answered(&response);
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Notes the caller in `visit`, also one who is then refused.
async fn check(
    app: &App,
    access: Access,
    head: &Parts,
    credentials: &Credentials,
    visit: &mut Visit,
) -> Result<(), Refusal> {
    if let Err(refusal) = check_host(&app.auth.0, head)
        && !has_closed(app).await
    {
        return Err(refusal);
    }
    check_origin(access, head)?;
    let caller = visit.caller.insert(match &app.auth.0 {
        _ if access == Access::Open => return Ok(()),
        Policy::Loopback => Caller::ADMIN,
        Policy::Application(_) => head.extensions.get().cloned().unwrap_or(Caller::ADMIN),
        Policy::Token(_) | Policy::LoopbackUntilTokens => credentials.caller(app).await?,
    });
    if access == Access::Page && !matches!(head.method, Method::GET | Method::HEAD) {
        caller.needs(Role::Admin, "an act in the dashboard")?;
    }
    Ok(())
}

/// Whether a server that began with no token now asks for one.
pub(crate) async fn has_closed(app: &App) -> bool {
    matches!(app.auth.0, Policy::LoopbackUntilTokens)
        && (app.has_sign_in() || app.keyring.now().await.is_ok_and(|table| table.required))
}

/// Ends an event stream once its request would no longer be let in.
fn while_let_in(app: Arc<App>, credentials: Credentials, response: Response) -> Response {
    if !matches!(app.auth.0, Policy::Token(_) | Policy::LoopbackUntilTokens)
        || text(response.headers(), "content-type") != Some("text/event-stream")
    {
        return response;
    }
    let shut_out = async move {
        while credentials.caller(&app).await.is_ok() {
            tokio::time::sleep(FRESH).await;
        }
    };
    response.map(|body| Body::from_stream(body.into_data_stream().take_until(shut_out)))
}

/// A header as text. One that is not text reads as a value that no check accepts.
pub(crate) fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or("?"))
}

/// The host and port that the request names. Every browser names one.
fn authority<'a>(headers: &'a HeaderMap, uri: &'a Uri) -> Option<&'a str> {
    text(headers, "host").or(uri.authority().map(Authority::as_str))
}

/// After DNS rebinding, a foreign page is of the same origin, and only the host's name betrays it.
/// A token needs no such check, since that page has neither the token nor the cookie.
fn check_host(policy: &Policy, head: &Parts) -> Result<(), Refusal> {
    let headers = &head.headers;
    let named = |allowed: &dyn Fn(&str) -> bool| {
        authority(headers, &head.uri).is_none_or(|named| {
            !named.contains('@') && named.parse().is_ok_and(|name: Authority| allowed(name.host()))
        })
    };
    let (passes, message) = match policy {
        Policy::Token(_) => return Ok(()),
        Policy::Loopback | Policy::LoopbackUntilTokens => {
            let peer = head.extensions.get::<ConnectInfo<SocketAddr>>();
            let forwarded = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];
            let local = peer.is_none_or(|peer| peer.ip().to_canonical().is_loopback())
                && !forwarded.iter().any(|name| headers.contains_key(*name));
            (
                local && named(&is_loopback_name),
                "with no token, this server answers only direct requests to localhost or a \
                 loopback address; set a token to reach it in any other way",
            )
        }
        Policy::Application(hosts) => (
            named(&|name| hosts.iter().any(|host| host.eq_ignore_ascii_case(name))),
            "this server does not answer to that host name; add it to Auth::by_application",
        ),
    };
    if passes { Ok(()) } else { Err(Refusal::new(StatusCode::FORBIDDEN, message)) }
}

fn is_loopback_name(name: &str) -> bool {
    let address = name.trim_start_matches('[').trim_end_matches(']').parse::<IpAddr>();
    name.eq_ignore_ascii_case("localhost")
        || address.is_ok_and(|address| address.to_canonical().is_loopback())
}

/// A browser sends `Sec-Fetch-Site` to HTTPS and loopback, and elsewhere `Origin` with all that can
/// act or be read. A request with neither comes from a program, or is a read that its page cannot see.
fn check_origin(access: Access, head: &Parts) -> Result<(), Refusal> {
    let headers = &head.headers;
    let passes = match text(headers, "sec-fetch-site") {
        Some("same-origin" | "none") => true,
        Some(_) => {
            access == Access::Page
                && head.method == Method::GET
                && text(headers, "sec-fetch-mode") == Some("navigate")
                && text(headers, "sec-fetch-dest") == Some("document")
        }
        None => text(headers, "origin").is_none_or(|origin| {
            let from = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
            from.zip(authority(headers, &head.uri))
                .is_some_and(|(from, to)| from.eq_ignore_ascii_case(to))
        }),
    };
    let message = "a page from another origin may not use this server; call it from a program";
    if passes { Ok(()) } else { Err(Refusal::new(StatusCode::FORBIDDEN, message)) }
}

fn credentials(access: Access, head: &Parts) -> Credentials {
    let bearer = text(&head.headers, "authorization")
        .and_then(|value| value.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .map(|(_, token)| token.trim().into());
    let is_read = head.method == Method::GET;
    let takes_session = bearer.is_none() && (access == Access::Page || is_read);
    // A scrape must be able to say that the store is away, and a stream to wait for it.
    let path = head.uri.path();
    let outlasts_outage = access == Access::Api
        && is_read
        && (matches!(path, "/metrics" | "/v1/feed") || path.ends_with("/output"));
    let sessions = if takes_session { sessions(head) } else { Vec::new() };
    Credentials { bearer, sessions, outlasts_outage }
}

fn sessions(head: &Parts) -> Vec<String> {
    let (name, mut sessions) = (cookie_name(&head.headers, &head.uri), Vec::new());
    for line in head.headers.get_all(header::COOKIE) {
        let line = String::from_utf8_lossy(line.as_bytes());
        let cookies = line.split(';').filter_map(|cookie| cookie.trim().split_once('='));
        sessions.extend(cookies.filter(|(key, _)| *key == name).map(|(_, value)| value.into()));
    }
    sessions.truncate(MOST_SESSIONS);
    sessions
}

/// Cookies ignore ports, so the name holds the port: two servers on one host keep their sessions.
pub(crate) fn cookie_name(headers: &HeaderMap, uri: &Uri) -> String {
    let port = authority(headers, uri).and_then(|name| name.parse::<Authority>().ok()?.port_u16());
    port.map_or_else(|| "ff_session".into(), |port| format!("ff_session_{port}"))
}
