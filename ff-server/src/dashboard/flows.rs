//! Flows, and one flow as a graph.

use super::{
    format, graph,
    parts::{self, Ask},
    view::{Rendered, Section, View},
};
use crate::{id::Id, shared::human};
use ff_core::{
    FlowId,
    contracts::{FlowState, FlowSummary, FlowView, GetFlowArgs},
};
use maud::{Markup, html};

/// The members that one page draws.
const MEMBERS: u32 = 200;

pub(super) async fn list(view: View) -> Rendered {
    let page = view.ops().list_flows(view.page_args()).await?;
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
    let content = html! {
        div.heading { h1 { "Flows" } }
        section.card {
            @if page.items.is_empty() {
                (parts::empty("No flows", html! { "Submit one with " code { "ff flow submit FILE" } "." }))
            } @else {
                (parts::table("Flows", &["Flow", "State", "Members ended", "Submitted", "Ended", "Tags"], rows))
            }
        }
        (view.pager(page.next.as_ref()))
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
    let mut args = GetFlowArgs::new(id.parse::<FlowId>()?).limit(MEMBERS);
    args.cursor = view.cursor();
    let flow = view.ops().get_flow(args).await?;
    let url = view.url(&format!("/flows/{}", flow.id));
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
                @if flow.state == FlowState::Running { (cancel().post_to(&url)) }
                @if flow.ended_at.is_some() { (delete.class("danger").post_to(&url)) }
            }
        }
        div.alerts { @if let Some(policy) = flow.cancel_policy {
            p.notice.is-cancelled {
                "Cancelled with the policy " code { (policy) }
                @if let Some(reason) = &flow.cancel_reason { ": " bdi { (format::visible(reason)) } }
            }
        } }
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
