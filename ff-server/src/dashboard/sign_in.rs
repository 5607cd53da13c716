//! Trades a token for a cookie, since a browser cannot send a bearer token by itself.

use super::{acts::Form, view::View};
use crate::{app::App, auth::SESSION, credentials, guard, refusal::Answer};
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
            p.faint { "Use one from " code { "ff token create" } ", or the one that the server was started with." }
        }
    };
    view.bare("Sign in", content)
}

async fn is_needed(app: &App) -> bool {
    app.has_sign_in() || guard::has_closed(app).await
}

pub(super) async fn page(view: View) -> Response {
    if is_needed(&view.app).await {
        form(&view, "/", None).into_response()
    } else {
        Redirect::to(&view.url("/")).into_response()
    }
}

pub(super) async fn enter(view: View, headers: HeaderMap, uri: Uri, Form(sent): Form) -> Answer {
    let next = sent.get("next").filter(|next| is_own_path(next)).unwrap_or("/");
    let onward = Redirect::to(&view.url(next));
    if !is_needed(&view.app).await {
        return Ok(onward.into_response());
    }
    let (token, expires) = (sent.get("token").unwrap_or_default().trim(), view.now + SESSION);
    let Some((caller, session)) = credentials::sign_in(&view.app, token, expires).await? else {
        let again = form(&view, next, Some("That is not the token, or it was revoked."));
        return Ok((StatusCode::UNAUTHORIZED, again).into_response());
    };
    tracing::info!(caller = caller.name, role = %caller.role, "a browser signed in");
    let cookie = cookie(&view, &headers, &uri, &session, SESSION);
    Ok(([(header::SET_COOKIE, cookie)], onward).into_response())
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
