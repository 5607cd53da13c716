//! Workers with their leases.

use super::{
    controls, executions, parts,
    view::{ROWS, Rendered, Section, View},
};
use crate::shared::human;
use ff_core::{
    State,
    contracts::{Filter, ListArgs, PageArgs, Search},
};
use maud::html;

pub(super) async fn page(view: View) -> Rendered {
    let running = ListArgs::new().limit(ROWS).filter(Filter::new().state(State::Running));
    let (dead, workers, leases) = tokio::try_join!(
        view.ops().list_workers(PageArgs::new().limit(ROWS).filter(Search::new().state("dead"))),
        view.ops().list_workers(view.page_args()),
        view.ops().list_executions(running),
    )?;
    let rows = html! { @for one in &workers.items {
        tr data-key=(parts::key((&one.worker, &one.instance))) {
            th scope="row" { bdi { (one.worker) } " " (parts::short_id(&one.instance)) }
            td { (controls::gauge(one.running.into(), one.concurrency.into(), "running")) }
            td { @for (place, lane) in one.lanes.iter().enumerate() { @if place > 0 { ", " } (view.lane_link(lane)) } }
            td.wide {
                @if one.kinds.is_empty() { span.faint { "every kind" } }
                @for kind in &one.kinds { bdi.tag { (kind) } }
                @if let Some(batches) = human::batches(one) { span.faint { " in batches of " (batches) } }
            }
            td { @for capability in &one.capabilities { bdi.tag { (capability) } } }
            td { (view.time(one.started_at)) }
            td { (view.time(one.seen_at)) }
            td { (one.release) }
        }
    } };
    let graves = html! { @for one in &dead.items {
        tr data-key=(parts::key((&one.worker, &one.instance))) {
            th scope="row" { bdi { (one.worker) } " " (parts::short_id(&one.instance)) }
            td { @for lane in &one.lanes { (view.lane_link(lane)) " " } }
            td { (view.time(one.started_at)) }
            td { (view.time(one.seen_at)) }
            td.wide {
                @if one.held.is_empty() { span.faint { "nothing" } }
                @for id in &one.held { a href=(view.execution_url(*id)) { (parts::short_id(id)) } " " }
            }
        }
    } };
    let headings =
        ["Worker", "Busy", "Lanes", "Kinds", "Capabilities", "Started", "Seen", "Release"];
    let content = html! {
        div.heading { h1 { "Workers" } }
        section.card {
            @if workers.items.is_empty() {
                (parts::empty("No live workers", html! { "Start one with " code { "ff work -- COMMAND" } "." }))
            } @else {
                (parts::table("Workers", &headings, rows))
            }
        }
        (view.pager(workers.next.as_ref()))
        @if !dead.items.is_empty() {
            section.card data-key="dead" {
                h2 { "Died within a day" }
                (parts::table("Dead workers", &["Worker", "Lanes", "Started", "Last seen", "What it held"], graves))
                @if dead.next.is_some() { p.foot { "These are the latest. " code { "ff workers --dead" } " lists all." } }
            }
        }
        @if !leases.items.is_empty() {
            section.card data-key="leases" {
                div.caption {
                    h2 { "Leases" }
                    a href=(view.url_with("/executions", &[("state", "running")])) { "All running executions" }
                }
                (executions::table(&view, &leases.items, None))
            }
        }
    };
    Ok(view.live(Section::Workers, "Workers", content))
}
