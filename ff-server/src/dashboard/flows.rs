//! Flows, and one flow as a graph.

use super::{
    format, graph,
    parts::{self, Ask},
    view::{Rendered, Section, View},
};
use crate::{id::Id, shared::human};
use ff_core::{
    FlowId, State,
    contracts::{Census, FlowState, FlowSummary, FlowView, GetFlowArgs},
};
use maud::{Markup, html};

/// The members that one page draws.
const MEMBERS: u32 = 200;

pub(super) async fn list(view: View) -> Rendered {
    let page = view.ops().list_flows(view.search_args()?).await?;
    let rows = html! { @for flow in &page.items {
        tr {
            th scope="row" { a href=(view.url(&format!("/flows/{}", flow.id))) { (parts::key_or_id(flow.key.as_deref(), flow.id)) } }
            td { (parts::badge(flow.state.as_str())) }
            td { (progress(flow)) }
            td { (view.time(flow.created_at)) }
            td { (view.maybe_time(flow.ended_at)) }
            td.wide { (view.tags(&flow.tags)) }
        }
    } };
    let table = parts::table(
        "Flows",
        &["Flow", "State", "Members ended", "Submitted", "Ended", "Tags"],
        rows,
    );
    let content = html! {
        div.heading { h1 { "Flows" } }
        (view.filter_form(FlowState::ALL.iter().map(|state| state.as_str()), &["key", "tag", "since", "until"]))
        (view.listing(&page, table, parts::empty("No flows", html! { "Submit one with " code { "ff flow submit FILE" } "." })))
    };
    Ok(view.still(Section::Flows, "Flows", content))
}

fn progress(flow: &FlowSummary) -> Markup {
    html! {
        span.progress.(parts::tone(flow.state.as_str())) {
            progress max=(flow.total) value=(flow.ended) aria-label="Members ended" {}
            (human::number(flow.ended.into())) " of " (human::number(flow.total.into()))
        }
    }
}

pub(super) async fn page(view: View, Id(id): Id) -> Rendered {
    let mut args = GetFlowArgs::new(id.parse::<FlowId>()?).limit(MEMBERS).census(true);
    args.cursor = view.cursor();
    let flow = view.ops().get_flow(args).await?;
    let path = format!("/flows/{}", flow.id);
    let delete = Ask::new("delete", "Delete flow", "It is removed for good, with all its members.");
    let title = flow.key.as_deref().unwrap_or("Flow");
    let content = html! {
        div.heading {
            div {
                h1 { bdi { (title) } " " (parts::badge(flow.state.as_str())) }
                p { span.id { (flow.id) } span.note { "submitted " (view.time(flow.created_at)) } (view.tags(&flow.tags)) }
            }
            div.buttons {
                a.button href=(view.url_with("/executions", &[("flow", &flow.id.to_string())])) { "List executions" }
                @if flow.state == FlowState::Running { (cancel().expects("state", flow.state).post_to(&view, &path)) }
                @if flow.ended_at.is_some() { (delete.class("danger").expects("state", flow.state).expects("seen", super::acts::seen(flow.ended_at)).post_to(&view, &path)) }
            }
        }
        div.alerts { @if let Some(policy) = flow.cancel_policy {
            p.notice.is-cancelled {
                "Cancelled with the policy " code { (policy) }
                @if let Some(reason) = &flow.cancel_reason { ": " bdi { (format::visible(reason)) } }
            }
        } }
        @if let Some(census) = &flow.census { (standing(&view, &flow, census)) }
        section.card {
            div.caption { h2 { "Graph" } (progress(&flow)) }
            (graph::graph(&view, &flow.members))
            @if flow.members.len() < flow.total as usize {
                p.foot { "This page draws " (flow.members.len()) " members, and the edges between them." }
            }
        }
        section.card { h2 { "Members" } (members(&view, &flow)) }
        (view.pager(flow.next.as_ref()))
    };
    Ok(view.live(Section::Flows, title, content))
}

/// The counts by state, and the members that have failed.
fn standing(view: &View, flow: &FlowView, census: &Census) -> Markup {
    let listing = |state: &str| {
        view.url_with("/executions", &[("flow", &flow.id.to_string()), ("state", state)])
    };
    let has_failed = |state: &State| state.is_dead_letter() || *state == State::NeedsRepair;
    let failed: u32 =
        census.states.iter().filter(|(state, _)| has_failed(state)).map(|(_, count)| count).sum();
    let rows = html! { @for member in &census.failed {
        tr data-key=(member.id) {
            th scope="row" { a href=(view.execution_url(member.id)) { bdi { (member.name) } } }
            td { (parts::badge(member.state.as_str())) }
            td { (member.kind) }
            td.wide { @if let Some(error) = &member.error { (parts::error(error)) } }
        }
    } };
    html! {
        div.tiles {
            @for (state, count) in &census.states {
                a.card.tile.(parts::tone(state.as_str())) data-key=(state) href=(listing(state.as_str())) {
                    span.key { (format::capital(&format::words(state.as_str()))) }
                    b { (human::number((*count).into())) }
                }
            }
            @if census.unfinished > 0 { div.card.tile { span.key { "Further unfinished" } b { (human::number(census.unfinished.into())) } } }
        }
        @if !census.failed.is_empty() {
            section.card data-key="failed" {
                h2 { "Failed members" }
                (parts::table("Failed members", &["Member", "State", "Kind", "Error"], rows))
                @if failed as usize > census.failed.len() { p.foot { "These are the first " (census.failed.len()) " of " (human::number(failed.into())) "." } }
            }
        }
    }
}

fn members(view: &View, flow: &FlowView) -> Markup {
    let rows = html! { @for member in &flow.members {
        tr {
            th scope="row" { a href=(view.execution_url(member.id)) { bdi { (member.name) } } }
            td { (parts::badge(member.state.as_str())) }
            td { (member.kind) }
            td { (parts::maybe((member.parents > 0).then_some(member.join))) }
            td.wide {
                @for name in member.after.iter().take(8) { bdi.tag { (name) } }
                @if member.parents > 8 { span.faint { "and " (member.parents - 8) " more" } }
            }
        }
    } };
    parts::table("Members", &["Member", "State", "Kind", "Join", "After"], rows)
}

fn cancel() -> Ask<'static> {
    let policies = html! {
        @for (value, meaning) in [
            ("all", "Cancel every unfinished member"),
            ("pending", "Let running members finish"),
            ("flow_only", "Leave the members alone"),
        ] {
            label.choice { input type="radio" name="policy" value=(value) checked[value == "all"]; (meaning) }
        }
    };
    let ask = Ask::new("cancel", "Cancel flow", "The flow ends as cancelled.");
    ask.class("danger").fields(policies)
}
