//! Executions by filter, and dead letters.

use super::{
    filters::{FILTERS, filter},
    format,
    parts::{self, Ask},
    view::{ROWS, Rendered, Section, View},
};
use crate::{fields::Fields, refusal::Refusal, shared::human};
use axum::response::Redirect;
use ff_core::{
    EngineError, ErrorClass, ExecutionId, FlowId, Result, SagaId, State,
    contracts::{ExecutionArgs, ExecutionSummary, Filter, GetFlowArgs, GetSagaArgs, ListArgs},
};
use maud::{Markup, html};

pub(super) async fn all(view: View) -> Rendered {
    listing(view, false).await
}

pub(super) async fn dead(view: View) -> Rendered {
    listing(view, true).await
}

async fn listing(view: View, dead: bool) -> Rendered {
    let filter = filter(&view.query, dead)?;
    // What waits is shown in the order in which it will run, and the rest newest first.
    let reverse = filter.state.is_none_or(State::is_terminal);
    let mut args = ListArgs::new().limit(ROWS).filter(filter.clone()).reverse(reverse);
    args.cursor = view.cursor();
    let page = view.ops().list_executions(args).await?;
    let (section, title) =
        if dead { (Section::Dead, "Dead letters") } else { (Section::Executions, "Executions") };
    let content = html! {
        div.heading {
            h1 { (title) }
            @if !page.items.is_empty() { div.buttons { (bulk_buttons(&view, &filter)) } }
        }
        (filter_form(&view, &filter))
        section.card {
            @if !page.items.is_empty() {
                (table(&view, &page.items, dead))
            } @else if page.next.is_some() {
                (parts::empty("No match so far", html! { "The next page searches on." }))
            } @else if dead {
                (parts::empty("No dead letters", html! { "Executions that fail for good or expire are kept here." }))
            } @else {
                (parts::empty("No executions match", html! { "Finished executions are pruned after their retention." }))
            }
        }
        (view.pager(page.next.as_ref()))
    };
    Ok(view.still(section, title, content))
}

fn filter_form(view: &View, filter: &Filter) -> Markup {
    let states = State::ALL.iter().filter(|state| !filter.dead || state.is_dead_letter());
    let inputs = [
        ("lane", "Lane", "any"),
        ("kind", "Kind", "any"),
        ("tag", "Tag", "key=value"),
        ("flow", "Flow", "id"),
    ];
    let unfiltered = view.here(&Fields::default());
    html! {
        form.filters action=(unfiltered) {
            label { "State" select name="state" {
                option value="" { "any" }
                @for state in states {
                    option value=(state) selected[filter.state == Some(*state)] { (format::words(state.as_str())) }
                }
            } }
            @for (name, label, hint) in inputs {
                label { (label) input name=(name) value=[view.query.get(name)] placeholder=(hint) autocomplete="off"; }
            }
            @for more in view.query.all("tag").skip(1) { label { "Tag" input name="tag" value=(more); } }
            button { "Filter" }
            @if view.query.pick(&FILTERS).iter().next().is_some() { a href=(unfiltered) { "Clear" } }
        }
    }
}

/// A listing of every state offers no bulk act, since one click would then reach everything.
fn bulk_buttons(view: &View, filter: &Filter) -> Markup {
    let fields = || {
        let filters = view.query.pick(&FILTERS);
        html! {
            p {
                @if filter.dead { input type="hidden" name="dead" value="true"; span.tag { "dead letters" } }
                @for (name, value) in filters.iter() {
                    input type="hidden" name=(name) value=(value);
                    span.tag { (name) ": " bdi { (value) } }
                }
            }
        }
    };
    let ask = |act, label, explanation, class| {
        Ask::new(act, label, explanation).class(class).fields(fields()).post_to(&view.url("/bulk"))
    };
    html! {
        @if filter.dead || filter.state.is_some_and(State::is_terminal) {
            @if filter.dead {
                form #picked method="post" action=(view.url("/bulk")) {
                    input type="hidden" name="act" value="replay";
                    input type="hidden" name="picked" value="true";
                    div hidden { (fields()) }
                    button { "Replay selected" }
                }
            }
            (ask("replay", "Replay all", "Every execution that matches runs again, on every page.", "primary"))
            (ask("delete", "Delete all", "Every execution that matches is removed for good with its history, on every page.", "danger"))
        } @else if filter.state.is_some() {
            (ask("cancel", "Cancel all", "Every execution that matches is cancelled, on every page.", "danger"))
        }
    }
}

pub(super) fn table(view: &View, executions: &[ExecutionSummary], pick: bool) -> Markup {
    let headings = ["Pick", "Execution", "State", "Lane", "Attempt#", "Changed", "Detail"];
    let rows = html! { @for one in executions {
        tr {
            @if pick {
                td.pick { input type="checkbox" form="picked" name="id" value=(one.id) aria-label={ "Pick " (one.id) }; }
            }
            th scope="row" {
                a href=(view.execution_url(one.id)) { bdi { (one.kind) } } " " (parts::short_id(one.id))
            }
            td { (parts::badge(one.state.as_str())) }
            td { (view.lane_link(&one.lane)) }
            td.number { (one.attempt) }
            td { (view.time(one.updated_at)) }
            td.wide { (detail(view, one)) (view.tags(&one.tags)) }
        }
    } };
    parts::table("Executions", &headings[usize::from(!pick)..], rows)
}

fn detail(view: &View, one: &ExecutionSummary) -> Markup {
    let error = one.error.as_deref().filter(|_| one.state != State::Completed);
    html! {
        @if one.state == State::Scheduled { span.note { "due " (view.time(one.due_at)) } }
        @if let (Some(worker), Some(until)) = (&one.worker, one.lease_until) {
            span.note { "on " bdi { (worker) } ", lease ends " (view.time(until)) }
        }
        @if let Some(error) = error { bdi.note.error { (format::visible(&human::shortened(error, 120))) } }
    }
}

/// Leads to the execution, flow or saga with an id.
pub(super) async fn find(view: View) -> Result<Redirect, Refusal> {
    let id: ExecutionId = view.query.get("id").unwrap_or_default().trim().parse()?;
    let (flow, saga) = (FlowId::from_bytes(*id.as_bytes()), SagaId::from_bytes(*id.as_bytes()));
    let ops = view.ops();
    let sort = if exists(ops.get_execution(ExecutionArgs::new(id)).await)? {
        "executions"
    } else if exists(ops.get_flow(GetFlowArgs::new(flow).limit(1)).await)? {
        "flows"
    } else if exists(ops.get_saga(GetSagaArgs::new(saga)).await)? {
        "sagas"
    } else {
        let message =
            format!("no execution, flow or saga has the id {id}; it may have been pruned");
        return Err(EngineError::not_found(message).into());
    };
    Ok(Redirect::to(&view.url(&format!("/{sort}/{id}"))))
}

fn exists<T>(found: Result<T>) -> Result<bool> {
    match found {
        Err(error) if error.class() == ErrorClass::NotFound => Ok(false),
        found => found.map(|_| true),
    }
}
