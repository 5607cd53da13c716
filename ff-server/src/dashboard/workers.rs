//! Workers with their leases, and the health of the store and its consumers.

use super::{
    Rendered, controls, executions, format, parts,
    view::{ROWS, Section, View},
};
use ff_core::{
    State,
    contracts::{Filter, ListArgs, NoArgs},
};
use maud::html;
use std::cmp::Reverse;

pub(super) async fn page(view: View) -> Rendered {
    let running = ListArgs::new().limit(ROWS).filter(Filter::new().state(State::Running));
    let (workers, leases) = tokio::try_join!(
        view.ops().list_workers(view.page_args()),
        view.ops().list_executions(running),
    )?;
    let rows = html! { @for one in &workers.items {
        tr {
            th scope="row" { bdi { (one.worker) } " " (parts::short_id(&one.instance)) }
            td { (controls::gauge(one.running.into(), one.concurrency.into(), "running")) }
            td { @for lane in &one.lanes { (view.lane_link(lane)) " " } }
            td.wide {
                @if one.kinds.is_empty() { span.faint { "every kind" } }
                @for kind in &one.kinds { bdi.tag { (kind) } }
            }
            td { @for capability in &one.capabilities { bdi.tag { (capability) } } }
            td { (view.time(one.started_at)) }
            td { (view.time(one.seen_at)) }
        }
    } };
    let headings = ["Worker", "Busy", "Lanes", "Kinds", "Capabilities", "Started", "Seen"];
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
        @if !leases.items.is_empty() {
            section.card {
                div.caption {
                    h2 { "Leases" }
                    a href=(view.url_with("/executions", &[("state", "running")])) { "All running executions" }
                }
                (executions::table(&view, &leases.items, false))
            }
        }
    };
    Ok(view.live(Section::Workers, "Workers", content))
}

pub(super) async fn health(view: View) -> Rendered {
    let (mut diagnosis, consumers) = tokio::try_join!(
        view.ops().diagnose(NoArgs::new()),
        view.ops().list_consumers(view.page_args()),
    )?;
    diagnosis.findings.sort_by_key(|finding| Reverse(finding.severity));
    let findings = html! { @for finding in &diagnosis.findings {
        tr {
            th scope="row" { (format::capital(&format::words(&finding.check))) }
            td { (parts::badge(finding.severity.as_str())) }
            td.wide {
                (format::visible(&finding.message))
                @if let Some(mend) = &finding.mend { div { b { "Mend: " } (format::visible(mend)) } }
            }
        }
    } };
    let lags = html! { @for one in &consumers.items {
        tr {
            th scope="row" { bdi { (one.name) } @if one.expired { " " (parts::badge("expired")) } }
            td { (view.time(one.acked_at)) }
            td.number { (format::number(one.lag)) }
        }
    } };
    let content = html! {
        div.heading { div { h1 { "Health" } p.faint { (diagnosis.store.store) ", format " (diagnosis.store.format) } } }
        section.card { (parts::table("Checks", &["Check", "Result", "Finding"], findings)) }
        @if !consumers.items.is_empty() {
            section.card {
                h2 { "Feed consumers" }
                (parts::table("Feed consumers", &["Consumer", "Last moved", "Commits behind#"], lags))
            }
        }
        (view.pager(consumers.next.as_ref()))
    };
    Ok(view.still(Section::Health, "Health", content))
}
