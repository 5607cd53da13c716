//! Trades the token for a cookie, since a browser cannot send a bearer token by itself.

use super::{acts::Form, view::View};
use crate::{
    auth::{Policy, SESSION},
    guard,
};
use axum::{
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Redirect, Response},
};
use ff_core::Span;
use maud::{Markup, html};

pub(super) fn form(view: &View, next: &str, problem: Option<&str>) -> Markup {
    let content = html! {
        form.card.sign-in method="post" action=(view.url("/sign-in")) {
            h1.brand { img src=(view.asset("icon.svg")) alt="" width="28" height="28"; "Fenceflow" }
            @if let Some(problem) = problem { p.notice.bad role="alert" { (problem) } }
            input type="hidden" name="next" value=(next);
            label { "Token" input type="password" name="token" autocomplete="current-password" required autofocus; }
            button.primary { "Sign in" }
            p.faint { "This is the token that the server was started with." }
        }
    };
    view.bare("Sign in", content)
}

pub(super) async fn page(view: View) -> Response {
    match view.app.auth.0 {
        Policy::Token(_) => form(&view, "/", None).into_response(),
        _ => Redirect::to(&view.url("/")).into_response(),
    }
}

pub(super) async fn enter(view: View, headers: HeaderMap, uri: Uri, Form(sent): Form) -> Response {
    let next = sent.get("next").filter(|next| is_own_path(next)).unwrap_or("/");
    let onward = Redirect::to(&view.url(next));
    let Policy::Token(token) = &view.app.auth.0 else { return onward.into_response() };
    if !token.matches(sent.get("token").unwrap_or_default().trim()) {
        let again = form(&view, next, Some("That is not the token."));
        return (StatusCode::UNAUTHORIZED, again).into_response();
    }
    let cookie = cookie(&view, &headers, &uri, &token.session(view.now + SESSION), SESSION);
    ([(header::SET_COOKIE, cookie)], onward).into_response()
}

pub(super) async fn leave(view: View, headers: HeaderMap, uri: Uri) -> impl IntoResponse {
    let cookie = cookie(&view, &headers, &uri, "", Span::ZERO);
    ([(header::SET_COOKIE, cookie)], Redirect::to(&view.url("/sign-in")))
}

/// A browser reads `//host` and `/\host` as another site, and skips tabs and line breaks first.
fn is_own_path(path: &str) -> bool {
    path.starts_with('/')
        && !path.contains("//")
        && path.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\')
}

/// `Lax` lets a link in an alert open a page; the guard refuses all else that another site sends.
fn cookie(view: &View, headers: &HeaderMap, uri: &Uri, value: &str, life: Span) -> String {
    let https = guard::text(headers, "origin").is_some_and(|origin| origin.starts_with("https:"));
    format!(
        "{}={value}; Path={}; Max-Age={}; HttpOnly; SameSite=Lax{}",
        guard::cookie_name(headers, uri),
        view.url("/").replace(';', "%3B"),
        life.as_millis() / 1000,
        if https { "; Secure" } else { "" },
    )
}
