//! Schedules, limits and budgets.

use super::{
    parts::{self, Ask},
    view::{Rendered, Section, View},
};
use crate::shared::human;
use ff_core::contracts::{BudgetView, Cursor, DimensionView, LimitTarget};
use maud::{Markup, html};

/// A page of one table, or of the command that fills it.
fn listing(
    view: &View,
    title: &str,
    command: &str,
    table: Option<Markup>,
    next: Option<&Cursor>,
) -> Markup {
    let advice = html! { "Add one with " code { (command) } "." };
    html! {
        div.heading { h1 { (title) } }
        section.card { (table.unwrap_or_else(|| parts::empty(&format!("No {}", title.to_lowercase()), advice))) }
        (view.pager(next))
    }
}

pub(super) async fn schedules(view: View) -> Rendered {
    let page = view.ops().list_schedules(view.page_args()).await?;
    let rows = html! { @for one in &page.items {
        tr {
            th scope="row" { (one.name) }
            td {
                @if let Some(cron) = &one.cadence.cron {
                    code { (cron) } " " span.faint { (one.cadence.zone.as_deref().unwrap_or("UTC")) }
                }
                @if let Some(every) = one.cadence.every { "every " (every) }
            }
            td { (one.job.kind) }
            td { (view.lane_link(&one.job.options.lane.clone().unwrap_or_default())) }
            td { (view.maybe_time(one.next_at)) }
            td { @match one.last_execution {
                Some(id) => a href=(view.execution_url(id)) { (view.maybe_time(one.last_at)) },
                None => (view.maybe_time(one.last_at)),
            } }
            td { (one.catch_up) }
            td { (one.overlap) }
        }
    } };
    let headings = ["Schedule", "When", "Kind", "Lane", "Next", "Last", "Catch up", "Overlap"];
    let table = (!page.items.is_empty()).then(|| parts::table("Schedules", &headings, rows));
    let content = listing(&view, "Schedules", "ff schedule set", table, page.next.as_ref());
    Ok(view.live(Section::Schedules, "Schedules", content))
}

pub(super) async fn limits(view: View) -> Rendered {
    let page = view.ops().list_limits(view.page_args()).await?;
    let rows = html! { @for one in &page.items {
        tr {
            th scope="row" { @match &one.target {
                LimitTarget::Lane(lane) => { span.faint { "lane " } (view.lane_link(lane)) },
                LimitTarget::Key(key) => { span.faint { "key " } bdi { (key) } },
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
        }
    } };
    let headings = ["Applies to", "Running at once", "Rate", "Order", "Turns"];
    let table = (!page.items.is_empty()).then(|| parts::table("Limits", &headings, rows));
    let content = listing(&view, "Limits", "ff limit set", table, page.next.as_ref());
    Ok(view.live(Section::Limits, "Limits", content))
}

pub(super) async fn budgets(view: View) -> Rendered {
    let page = view.ops().list_budgets(view.page_args()).await?;
    let rows = html! { @for (row, one) in page.items.iter().enumerate() {
        tr {
            th scope="row" { (one.name) }
            td { (parts::badge(one.status.as_str())) }
            td { @for dimension in &one.dimensions { div { (usage(dimension)) } } }
            td { (view.maybe_time(one.resets_at)) }
            td.number { (reset(&view, one, row)) }
        }
    } };
    let headings = ["Budget", "Status", "Used", "Resets", "Action#"];
    let table = (!page.items.is_empty()).then(|| parts::table("Budgets", &headings, rows));
    let content = listing(&view, "Budgets", "ff budget set", table, page.next.as_ref());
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

fn reset(view: &View, budget: &BudgetView, row: usize) -> Markup {
    let name = html! { label { "Budget" input name="name" value=(budget.name) readonly; } };
    let ask = Ask::new("reset", "Reset", "Its counts go back to zero, and held work can start.");
    ask.class("small").row(row).no_reason().fields(name).post_to(&view.url("/budgets"))
}
