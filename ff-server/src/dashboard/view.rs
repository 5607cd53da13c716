//! What a page knows of its request, and the frame around every page.

use super::assets::ASSET_VERSION;
use crate::shared::bulk::passed_over;
use crate::{app::App, auth::Policy, fields::Fields, refusal::Refusal, shared::human};
use axum::{
    extract::{FromRequestParts, OriginalUri},
    http::{Method, request::Parts},
    response::Redirect,
};
use ff_core::contracts::BulkAction;
use ff_core::{
    Operations, Timestamp,
    contracts::{Cursor, Effected, PageArgs},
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
    path: String,
    is_read: bool,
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
        }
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
    pub(super) fn after_act(&self, path: &str, outcome: Effected) -> Redirect {
        Redirect::to(&self.url_with(path, &[("done", outcome.as_str())]))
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
                    input #find name="id" placeholder="Go to an id" aria-label="Go to an id" autocomplete="off" required;
                    kbd aria-hidden="true" { "/" }
                }
                @if live { button #live.quiet type="button" aria-pressed="true" hidden { "Live" } }
                button #theme.quiet type="button" hidden { "Theme" }
                @if matches!(self.app.auth.0, Policy::Token(_)) {
                    form method="post" action=(self.url("/sign-out")) { button.quiet { "Sign out" } }
                }
            }
            nav.sections aria-label="Sections" {
                @for (section, path, name) in SECTIONS {
                    a href=(self.url(path)) aria-current=[(section == current).then_some("page")] { (name) }
                }
            }
            div.notices { (self.notice()) p #stale.notice.bad role="alert" hidden {} }
            main #main tabindex="-1" data-live[live] { (content) }
        };
        self.document(title, body)
    }

    /// The query gives only a word and numbers, so that a link cannot put its own text here.
    fn notice(&self) -> Markup {
        let number = |name| self.query.parse::<u64>(name).ok().flatten();
        let spared = |action| passed_over(action, number("passed_over").unwrap_or(0));
        let (good, text) = match (self.query.get("done"), number("applied")) {
            (Some("applied"), _) => (true, "Done.".into()),
            (Some("already_satisfied"), _) => (true, "That was already so.".into()),
            (Some("not_eligible"), _) => (false, "Its state no longer allows that.".into()),
            (Some("replay"), Some(n)) => (
                true,
                format!("Replayed {}.{}", human::count(n, "execution"), spared(BulkAction::Replay)),
            ),
            (Some("cancel"), Some(n)) => (
                true,
                format!(
                    "Cancelled {}.{}",
                    human::count(n, "execution"),
                    spared(BulkAction::Cancel)
                ),
            ),
            (Some("delete"), Some(n)) => {
                (true, format!("Deleted {}.", human::count(n, "execution")))
            }
            _ => return html! {},
        };
        html! { p #done.notice.good[good].warn[!good] role="status" { (text) } }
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
