//! What a page knows of its request, and the frame around every page.

use super::{assets::ASSET_VERSION, notices};
use crate::{app::App, caller::Caller, fields::Fields, refusal::Refusal};
use axum::{
    extract::{FromRequestParts, OriginalUri},
    http::{Method, request::Parts},
    response::Redirect,
};
use ff_core::{
    Operations, Timestamp,
    contracts::{Audit, Cursor, PageArgs, Role},
};
use maud::{DOCTYPE, Markup, html};
use std::{convert::Infallible, sync::Arc, time::SystemTime};

/// The rows on one page of a listing.
pub(super) const ROWS: u32 = 50;

pub(super) type Rendered = Result<Markup, Refusal>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Section {
    None,
    Overview,
    Executions,
    Dead,
    Flows,
    Sagas,
    Schedules,
    Limits,
    Budgets,
    Workers,
    Health,
}

const SECTIONS: [(Section, &str, &str); 10] = [
    (Section::Overview, "/", "Overview"),
    (Section::Executions, "/executions", "Executions"),
    (Section::Dead, "/dead", "Dead letters"),
    (Section::Flows, "/flows", "Flows"),
    (Section::Sagas, "/sagas", "Sagas"),
    (Section::Schedules, "/schedules", "Schedules"),
    (Section::Limits, "/limits", "Limits"),
    (Section::Budgets, "/budgets", "Budgets"),
    (Section::Workers, "/workers", "Workers"),
    (Section::Health, "/health", "Health"),
];

pub(super) struct View {
    pub(super) app: Arc<App>,
    pub(super) query: Fields,
    pub(super) now: Timestamp,
    /// The path that the router is nested under: empty, or with a slash before and none after.
    base: String,
    /// The page's path below `base`.
    pub(super) path: String,
    is_read: bool,
    /// Who looks, on a page that is not open to all.
    caller: Option<Caller>,
}

impl FromRequestParts<Arc<App>> for View {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        // A page does without the name; its own calls say what is wrong with the store.
        if !parts.uri.path().starts_with("/sign-") {
            app.metrics.namespace().await.ok();
        }
        Ok(Self::of(app.clone(), parts))
    }
}

impl View {
    pub(super) fn of(app: Arc<App>, parts: &Parts) -> Self {
        let path = parts.uri.path();
        let whole = parts.extensions.get().map_or(path, |OriginalUri(uri)| uri.path());
        let base = whole.strip_suffix(path).unwrap_or(whole).trim_end_matches('/');
        Self {
            app,
            query: Fields::of_query(&parts.uri),
            now: SystemTime::now().into(),
            base: base.into(),
            path: path.into(),
            is_read: parts.method == Method::GET,
            caller: parts.extensions.get().cloned(),
        }
    }

    /// Whether the one who looks is offered acts.
    pub(super) fn may_act(&self) -> bool {
        self.caller.as_ref().is_some_and(|caller| caller.role >= Role::Admin)
    }

    pub(super) fn audit(&self, form: &Fields) -> Audit {
        let name = self.caller.as_ref().and_then(|caller| caller.name.as_deref());
        let mut audit = Audit::new().actor(name.unwrap_or("dashboard"));
        audit.reason = form.get("reason").map(Into::into);
        audit
    }

    pub(super) fn ops(&self) -> &dyn Operations {
        &*self.app.ops
    }

    /// Where the browser finds a path of ours. axum serves a nested root with no slash after it.
    pub(super) fn url(&self, path: &str) -> String {
        match path.strip_prefix('/') {
            Some(rest) if !self.base.is_empty() && (rest.is_empty() || rest.starts_with('?')) => {
                format!("{}{rest}", self.base)
            }
            _ => format!("{}{path}", self.base),
        }
    }

    pub(super) fn url_with(&self, path: &str, query: &[(&str, &str)]) -> String {
        let fields = query.iter().fold(Fields::default(), |all, (k, v)| all.with(k, v));
        self.url(&fields.after(path))
    }

    /// This page with another query.
    pub(super) fn here(&self, query: &Fields) -> String {
        self.url(&query.after(&self.path))
    }

    pub(super) fn is_sign_in(&self) -> bool {
        self.path.starts_with("/sign-")
    }

    /// Where to come back to after signing in.
    pub(super) fn return_path(&self) -> String {
        if self.is_read { self.query.after(&self.path) } else { "/".into() }
    }

    /// Leads to a page that then says how an act went.
    pub(super) fn after_act(&self, path: &str, outcome: &str) -> Redirect {
        Redirect::to(&self.url_with(path, &[("done", outcome)]))
    }

    pub(super) fn cursor(&self) -> Option<Cursor> {
        self.query.get("cursor").map(Into::into)
    }

    pub(super) fn page_args(&self) -> PageArgs {
        let mut args = PageArgs::new().limit(ROWS);
        args.cursor = self.cursor();
        args
    }

    /// A page that the script keeps up to date.
    pub(super) fn live(&self, section: Section, title: &str, content: Markup) -> Markup {
        self.framed(section, title, true, content)
    }

    /// A page that stays as it is, such as a list that someone is picking from.
    pub(super) fn still(&self, section: Section, title: &str, content: Markup) -> Markup {
        self.framed(section, title, false, content)
    }

    /// A page with no navigation, for someone who is not let in.
    pub(super) fn bare(&self, title: &str, content: Markup) -> Markup {
        self.document(title, html! { main.bare { (content) } })
    }

    pub(super) fn asset(&self, name: &str) -> String {
        self.url(&format!("/assets/{name}?v={:x}", *ASSET_VERSION))
    }

    fn framed(&self, current: Section, title: &str, live: bool, content: Markup) -> Markup {
        let body = html! {
            a.skip href="#main" { "Skip to the content" }
            header.bar {
                a.brand href=(self.url("/")) {
                    img src=(self.asset("icon.svg")) alt="" width="24" height="24";
                    "Fenceflow"
                }
                @if let Some(name) = self.app.metrics.known_namespace() {
                    bdi.namespace title="Namespace" { (name) }
                }
                form.find role="search" action=(self.url("/find")) {
                    input #find name="id" placeholder="Find an id, key or tag" aria-label="Find an id, key or tag" autocomplete="off" required;
                    kbd aria-hidden="true" { "/" }
                }
                @if live { button #live.quiet type="button" aria-pressed="true" hidden { "Live" } }
                button #theme.quiet type="button" hidden { "Theme" }
                @if self.app.has_sign_in() {
                    form method="post" action=(self.url("/sign-out")) { button.quiet { "Sign out" } }
                }
            }
            nav.sections aria-label="Sections" {
                @for (section, path, name) in SECTIONS {
                    a href=(self.url(path)) aria-current=[(section == current).then_some("page")] { (name) }
                }
            }
            div.notices { (notices::notice(&self.query)) p #stale.notice.bad role="alert" hidden {} }
            template #signed-out {
                p.notice.warn.signed-out role="alert" {
                    "Nothing was done, since you are signed out or the server is away. "
                    a href=(self.url("/")) target="_blank" { "Sign in again" } ", come back to this tab, and press once more."
                }
            }
            main #main data-session=(self.url("/session")) tabindex="-1" data-live[live] { (content) }
        };
        self.document(title, body)
    }

    fn document(&self, title: &str, body: Markup) -> Markup {
        html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) " · Fenceflow" }
                    link rel="icon" href=(self.asset("icon.svg"));
                    link rel="stylesheet" href=(self.asset("dashboard.css"));
                    script src=(self.asset("dashboard.js")) {}
                }
                body { (body) }
            }
        }
    }
}
