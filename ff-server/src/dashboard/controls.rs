//! Limits and budgets.

use super::{
    parts::{self, Ask},
    view::{Rendered, Section, View},
};
use crate::shared::human;
use ff_core::contracts::{BudgetStatus, BudgetView, DimensionView, LimitTarget};
use maud::{Markup, html};

pub(super) async fn limits(view: View) -> Rendered {
    let page = view.ops().list_limits(view.page_args()).await?;
    let rows = html! { @for one in &page.items {
        tr data-key=(parts::key(one.target.to_string())) {
            th scope="row" { @match &one.target {
                LimitTarget::Lane(lane) => { span.faint { "lane " } (view.lane_link(lane)) },
                LimitTarget::Key(key) => { span.faint { @if one.split { "split key " } @else { "key " } } bdi { (key) } },
                LimitTarget::EachKey(lane) => { span.faint { "each key of " } (view.lane_link(lane)) },
                other => (other),
            } }
            td { @match (one.running, one.concurrency) {
                (Some(running), Some(most)) => {
                    (gauge(running.into(), most.into(), if running < most { "running" } else { "throttled" }))
                },
                (_, Some(most)) => { (most) " each" },
                (_, None) => (parts::nothing()),
            } }
            td { (parts::maybe(one.rate)) }
            td { (parts::maybe(one.ordered.then_some("one at a time"))) }
            td { (parts::maybe(human::turns(one))) }
            td { @match &one.target {
                LimitTarget::Lane(lane) => (jobs(&view, ("lane", lane.as_str()), "ready")),
                LimitTarget::EachKey(lane) => (jobs(&view, ("lane", lane.as_str()), "throttled")),
                LimitTarget::Key(key) => (jobs(&view, ("limit_key", key), "throttled")),
                _ => {},
            } }
        }
    } };
    let table = parts::table(
        "Limits",
        &["Applies to", "Running at once", "Rate", "Order", "Turns", "Jobs"],
        rows,
    );
    let content = html! {
        div.heading { h1 { "Limits" } }
        (view.listing(&page, table, parts::empty("No limits", html! { "Add one with " code { "ff limit set" } "." })))
    };
    Ok(view.live(Section::Limits, "Limits", content))
}

/// Links to the jobs that run under a limit or a budget, and to those that it holds.
fn jobs(view: &View, under: (&str, &str), held: &str) -> Markup {
    let listing = |state| view.url_with("/executions", &[under, ("state", state)]);
    html! { a.whole href=(listing("running")) { "Running" } " · " a.whole href=(listing(held)) { "Held" } }
}

pub(super) async fn budgets(view: View) -> Rendered {
    let page = view.ops().list_budgets(view.search_args()?).await?;
    let rows = html! { @for one in &page.items {
        tr data-key=(parts::key(&one.name)) {
            th scope="row" { bdi { (one.name) } }
            td { (parts::badge(one.status.as_str())) }
            td { @for dimension in &one.dimensions { div { (usage(dimension)) } } }
            td { (view.maybe_time(one.resets_at)) }
            td { (one.last_reset.as_ref().map_or_else(parts::nothing, |reset| view.recorded(reset))) }
            td { (jobs(&view, ("budget", &one.name), "throttled")) }
            td.number { (reset(&view, one)) }
        }
    } };
    let table = parts::table(
        "Budgets",
        &["Budget", "Status", "Used", "Resets", "Reset by hand", "Jobs", "Action#"],
        rows,
    );
    let statuses = [BudgetStatus::Within, BudgetStatus::SoftLimit, BudgetStatus::HardLimit]
        .map(BudgetStatus::as_str);
    let content = html! {
        div.heading { h1 { "Budgets" } }
        (view.filter_form(statuses.into_iter(), &["key"]))
        (view.listing(&page, table, parts::empty("No budgets", html! { "Add one with " code { "ff budget set" } "." })))
    };
    Ok(view.live(Section::Budgets, "Budgets", content))
}

pub(super) fn gauge(used: u64, most: u64, state: &str) -> Markup {
    html! {
        span.progress.(parts::tone(state)) {
            progress max=(most) value=(used) aria-label="Used" {}
            (human::number(used)) " of " (human::number(most))
        }
    }
}

fn usage(dimension: &DimensionView) -> Markup {
    let reached = |limit: Option<u64>| limit.is_some_and(|limit| dimension.used >= limit);
    let state = match (reached(dimension.hard), reached(dimension.soft)) {
        (true, _) => "hard_limit",
        (false, true) => "soft_limit",
        (false, false) => "within",
    };
    html! {
        @match dimension.hard.or(dimension.soft) {
            Some(most) => (gauge(dimension.used, most, state)),
            None => (human::number(dimension.used)),
        }
        " " bdi { (dimension.name) }
        @if let Some(soft) = dimension.soft { span.faint { " (soft limit " (human::number(soft)) ")" } }
    }
}

fn reset(view: &View, budget: &BudgetView) -> Markup {
    let name = html! { label { "Budget" input name="name" value=(budget.name) readonly; } };
    let ask = Ask::new("reset", "Reset", "Its counts go back to zero, and held work can start.");
    let ask = budget.last_reset.iter().fold(ask, |ask, last| ask.expects("last_reset", last.at));
    ask.class("small").about(&budget.name).fields(name).post_to(view, "/budgets")
}
