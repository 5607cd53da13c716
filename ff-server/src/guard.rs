//! The checks that stand before every route, and the headers on every answer.

use crate::{app::App, auth::Policy, body, refusal::Refusal};
use axum::{
    Router,
    extract::{ConnectInfo, Request, State},
    http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header, uri::Authority},
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Response},
};
use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::SystemTime,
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

/// What a group of routes asks of a request.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    /// The bearer token. A browser's session may only read.
    Api,
    /// The bearer token or a session. A link on another site may open it.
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
    let policy = &app.auth.0;
    let checked = check_host(policy, &request)
        .and_then(|()| check_origin(access, &request))
        .and_then(|()| check_credentials(policy, access, &request));
    let mut response = match checked {
        Ok(()) => next.run(request).await,
        Err(refusal) => {
            body::discard(request).await;
            refusal.into_response()
        }
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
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
fn check_host(policy: &Policy, request: &Request) -> Result<(), Refusal> {
    let headers = request.headers();
    let named = |allowed: &dyn Fn(&str) -> bool| {
        authority(headers, request.uri()).is_none_or(|named| {
            !named.contains('@') && named.parse().is_ok_and(|name: Authority| allowed(name.host()))
        })
    };
    let (passes, message) = match policy {
        Policy::Token(_) => return Ok(()),
        Policy::Loopback => {
            let peer = request.extensions().get::<ConnectInfo<SocketAddr>>();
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
fn check_origin(access: Access, request: &Request) -> Result<(), Refusal> {
    let headers = request.headers();
    let passes = match text(headers, "sec-fetch-site") {
        Some("same-origin" | "none") => true,
        Some(_) => {
            access == Access::Page
                && request.method() == Method::GET
                && text(headers, "sec-fetch-mode") == Some("navigate")
                && text(headers, "sec-fetch-dest") == Some("document")
        }
        None => text(headers, "origin").is_none_or(|origin| {
            let from = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
            from.zip(authority(headers, request.uri()))
                .is_some_and(|(from, to)| from.eq_ignore_ascii_case(to))
        }),
    };
    let message = "a page from another origin may not use this server; call it from a program";
    if passes { Ok(()) } else { Err(Refusal::new(StatusCode::FORBIDDEN, message)) }
}

fn check_credentials(policy: &Policy, access: Access, request: &Request) -> Result<(), Refusal> {
    let (Policy::Token(token), Access::Api | Access::Page) = (policy, access) else {
        return Ok(());
    };
    let headers = request.headers();
    let bearer = text(headers, "authorization")
        .and_then(|value| value.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    let signed_in = || {
        let name = cookie_name(headers, request.uri());
        let lines = headers.get_all(header::COOKIE).iter();
        lines.map(|line| String::from_utf8_lossy(line.as_bytes())).any(|line| {
            line.split(';').filter_map(|cookie| cookie.trim().split_once('=')).any(
                |(key, value)| {
                    key == name && token.accepts_session(value, SystemTime::now().into())
                },
            )
        })
    };
    let message = match bearer {
        Some((_, offered)) if token.matches(offered.trim()) => return Ok(()),
        Some(_) => "the token is wrong; send the one that the server was started with",
        None if (access == Access::Page || request.method() == Method::GET) && signed_in() => {
            return Ok(());
        }
        None => "this server needs its token; send the header `Authorization: Bearer TOKEN`",
    };
    Err(Refusal::new(StatusCode::UNAUTHORIZED, message))
}

/// Cookies ignore ports, so the name holds the port: two servers on one host keep their sessions.
pub(crate) fn cookie_name(headers: &HeaderMap, uri: &Uri) -> String {
    let port = authority(headers, uri).and_then(|name| name.parse::<Authority>().ok()?.port_u16());
    port.map_or_else(|| "ff_session".into(), |port| format!("ff_session_{port}"))
}
