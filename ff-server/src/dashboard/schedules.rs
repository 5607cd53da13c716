//! Schedules, and what one has done.

use super::{
    parts::{self, Ask},
    view::{Rendered, Section, View},
};
use crate::shared::human;
use ff_core::contracts::{Fired, Firing, NameArgs, ScheduleRecord, ScheduleView};
use maud::{Markup, html};

fn cadence(one: &ScheduleView) -> Markup {
    html! {
        @if let Some(cron) = &one.cadence.cron { code.whole { (cron) } " " span.faint { (one.cadence.zone.as_deref().unwrap_or("UTC")) } }
        @if let Some(every) = one.cadence.every { "every " (every) }
    }
}

fn buttons(view: &View, one: &ScheduleView, class: &str) -> Markup {
    let switch = match one.paused {
        Some(_) => Ask::new("resume", "Resume", "It fires again from its next instant on."),
        None => Ask::new(
            "pause",
            "Pause",
            "It fires no more until it is resumed, and does not catch up then.",
        ),
    };
    let run = Ask::new("run", "Run now", "Its job is enqueued once, beside its instants.")
        .expects("fired", one.fired)
        .expects("seen", super::acts::seen(&one.job));
    let name = || html! { label { "Schedule" input name="name" value=(one.name) readonly; } };
    html! { @for ask in [run, switch] { (ask.class(class).about(&one.name).fields(name()).post_to(view, "/schedule")) " " } }
}

pub(super) async fn list(view: View) -> Rendered {
    let page = view.ops().list_schedules(view.page_args()).await?;
    let rows = html! { @for one in &page.items {
        tr data-key=(parts::key(&one.name)) {
            th scope="row" { a href=(view.url_with("/schedule", &[("name", &one.name)])) { bdi { (one.name) } } }
            td { (cadence(one)) }
            td { (one.job.kind) }
            td { (view.lane_link(&one.job.options.lane.clone().unwrap_or_default())) }
            td { @if one.paused.is_some() { (parts::badge("paused")) } @else { (view.maybe_time(one.next_at)) } }
            td { (view.maybe_time(one.last_at)) }
            td.number { (buttons(&view, one, "small")) }
        }
    } };
    let table = parts::table(
        "Schedules",
        &["Schedule", "When", "Kind", "Lane", "Next", "Last", "Action#"],
        rows,
    );
    let content = html! {
        div.heading { h1 { "Schedules" } }
        (view.listing(&page, table, parts::empty("No schedules", html! { "Add one with " code { "ff schedule set" } "." })))
    };
    Ok(view.live(Section::Schedules, "Schedules", content))
}

pub(super) async fn page(view: View) -> Rendered {
    let name = NameArgs::new(view.query.require::<String>("name")?);
    let ScheduleRecord { schedule: one, firings, .. } = view.ops().get_schedule(name).await?;
    let rows = html! { @for (number, it) in (0..=one.fired).rev().zip(&firings) { tr data-key=(number) { (firing(&view, it)) } } };
    let content = html! {
        div.heading {
            div {
                h1 { bdi { (one.name) } @if one.paused.is_some() { " " (parts::badge("paused")) } }
                p {
                    span.note { (cadence(&one)) } bdi.note { (one.job.kind) } span.note { "next " (view.maybe_time(one.next_at)) }
                    span.note { "catch up: " (one.catch_up) } span.note { "overlap: " (one.overlap) }
                }
            }
            div.buttons { (buttons(&view, &one, "plain")) }
        }
        div.alerts { @if let Some(pause) = &one.paused { p.notice.is-paused { "Paused " (view.recorded(pause)) } } }
        section.card {
            @if firings.is_empty() {
                (parts::empty("It has not fired yet", html! { "Its last 100 firings show here, also once their jobs are pruned." }))
            } @else {
                (parts::table("Firings", &["Instant", "Outcome", "Job", "Detail"], rows))
            }
        }
    };
    Ok(view.live(Section::Schedules, &one.name, content))
}

fn firing(view: &View, one: &Firing) -> Markup {
    html! {
        th scope="row" { time datetime=(one.at) { (one.at) } }
        td { (parts::badge(one.state.map_or(if one.outcome == Fired::Enqueued { "unknown" } else { "skipped" }, |state| state.as_str()))) }
        td { @match one.execution {
            Some(id) if one.gone => { (parts::short_id(id)) span.faint { " pruned" } },
            Some(id) => a href=(view.execution_url(id)) { (parts::short_id(id)) },
            None => (parts::nothing()),
        } }
        td.wide {
            @if let Some(why) = human::skipped(one) { span.note { (why) } }
            @if let Some(deed) = &one.by_hand { span.note { "run " (view.recorded(deed)) } }
            @if let Some(error) = &one.error { (parts::error(error)) }
        }
    }
}
