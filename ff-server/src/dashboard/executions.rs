//! Executions by filter, and dead letters.

use super::{
    filters::{filter, trimmed},
    format, parts,
    view::{ROWS, Rendered, Section, View},
};
use crate::{
    refusal::Refusal,
    shared::{
        groups::{self, Group},
        human,
    },
};
use axum::response::Redirect;
use ff_core::{
    EngineError, ErrorClass, ExecutionId, FlowId, Result, SagaId, Span, State, contracts::*,
};
use futures_util::future::join_all;
use maud::{Markup, html};

/// How long a page searches or counts, and how long when it is asked to count on.
const PATIENCE: Span = Span::from_millis(300);
const MORE_PATIENCE: Span = Span::from_secs(20);
const GROUPS: usize = 20;

pub(super) async fn all(view: View) -> Rendered {
    listing(view, false).await
}

pub(super) async fn dead(view: View) -> Rendered {
    listing(view, true).await
}

async fn listing(view: View, dead: bool) -> Rendered {
    let filter = filter(&view, &view.query, dead)?;
    // What waits is shown in the order in which it will run, and the rest newest first.
    let reverse = filter.state.is_none_or(State::is_terminal);
    let mut args =
        ListArgs::new().limit(ROWS).filter(filter.clone()).reverse(reverse).patience(PATIENCE);
    args.cursor = view.cursor();
    let counted = async {
        let patience = if view.query.get("count").is_some() { MORE_PATIENCE } else { PATIENCE };
        match dead && view.cursor().is_none() && filter.cause.is_none() {
            true => groups::count(view.ops(), filter.clone(), Some(patience)).await,
            false => Ok((Vec::new(), true, Vec::new())),
        }
    };
    let (page, (groups, is_whole, _)) =
        tokio::try_join!(view.ops().list_executions(args), counted)?;
    let picks = match dead && view.may_act() {
        true => Some(join_all(page.items.iter().map(|one| view.replay_refusal(one))).await),
        false => None,
    };
    let (section, title, none) = match dead {
        true => (
            Section::Dead,
            "Dead letters",
            parts::empty(
                "No dead letters",
                html! { "Executions that fail for good or expire are kept here." },
            ),
        ),
        false => (
            Section::Executions,
            "Executions",
            parts::empty(
                "No executions",
                html! { "Finished executions are pruned after their retention." },
            ),
        ),
    };
    let states = State::ALL
        .iter()
        .filter(|state| !dead || state.is_dead_letter())
        .map(|state| state.as_str());
    let content = html! {
        h1 { (title) }
        (view.filter_form(states, &["lane", "kind", "tag", "flow", "key", "id", "error", "since", "until"]))
        // Enter in a field presses the first button of its form, so these come after the filter's own.
        @if view.may_act() && !page.items.is_empty() { div.buttons { (bulk_buttons(&view, &filter)) } }
        @if !groups.is_empty() { (causes(&view, &groups, is_whole)) }
        (view.listing(&page, table(&view, &page.items, picks.as_deref()), none))
        @let shared = trimmed(&view.query).pick(&["key", "tag"]);
        @if page.items.is_empty() && shared.iter().next().is_some() {
            p { "Look among " a href=(view.url(&shared.after("/flows"))) { "the flows" } " or " a href=(view.url(&shared.after("/sagas"))) { "the sagas" } "." }
        }
    };
    Ok(view.still(section, title, content))
}

impl View {
    /// Why a replay of an execution would be refused.
    pub(super) async fn replay_refusal(&self, one: &ExecutionSummary) -> Option<String> {
        match self.ops().replay_execution(ReplayArgs::new(one.id).dry_run(true)).await {
            Ok(tried) if tried.outcome == Effected::Applied => None,
            Ok(_) if one.saga.is_some() => {
                Some("It goes with its saga, and cannot be replayed alone.".into())
            }
            Ok(_) => {
                Some("It cannot be replayed: its flow was cancelled, or its owner is gone.".into())
            }
            Err(error) => Some(format::sentence(&error.to_string())),
        }
    }
}

fn causes(view: &View, groups: &[Group], is_whole: bool) -> Markup {
    let rows = html! { @for Group { kind, cause, count, latest_at } in groups.iter().take(GROUPS) {
        @let selected = trimmed(&view.query).with("kind", kind).with("cause", cause);
        tr {
            th scope="row" { bdi { (kind) } }
            td.wide { a href=(view.here(&selected)) { bdi { (format::visible(cause)) } } }
            td.number { (human::number(*count)) @if !is_whole { "+" } }
            td { (view.time(*latest_at)) }
            td.number { @if view.may_act() {
                a.button.small href=(view.url(&selected.with("act", "replay").after("/dead/bulk"))) aria-label={ "Replay " (kind) ": " (cause) } { "Replay" }
            } }
        }
    } };
    html! {
        section.card {
            h2 { "By kind and cause" }
            (parts::table("Causes", &["Kind", "Cause", "Count#", "Latest", "Action#"], rows))
            @if groups.len() > GROUPS { p.foot { "These are the largest " (GROUPS) " of " (groups.len()) " groups. Filter to see others." } }
            @if !is_whole {
                p.foot {
                    "This counts " (human::number(groups.iter().map(|group| group.count).sum())) " of them. "
                    a href=(view.here(&trimmed(&view.query).with("count", "on"))) { "Count on" }
                }
            }
        }
    }
}

/// Each sends the filter as it is typed, to a page that counts before it acts. A listing of every state offers none.
fn bulk_buttons(view: &View, filter: &Filter) -> Markup {
    let path = view.url(if filter.dead { "/dead/bulk" } else { "/executions/bulk" });
    let button = |act, label, class| html! { button.(class) form="filters" formaction=(path) name="act" value=(act) { (label) } };
    html! {
        @if filter.dead {
            form #picked method="post" action=(view.url("/dead/picked")) {
                @for (name, value) in trimmed(&view.query).iter() { input type="hidden" name=(name) value=(value); }
                button { "Replay selected" }
            }
        }
        @if filter.dead || filter.state.is_some_and(State::is_terminal) {
            (button("replay", "Replay all", "primary"))
            @if filter.dead { (button("cancel", "Cancel all", "danger")) }
            (button("delete", "Delete all", "danger"))
        } @else if filter.state.is_some() {
            (button("cancel", "Cancel all", "danger"))
        } @else {
            span.faint { "Choose a state to act on all that match." }
        }
    }
}

/// With `picks`, which say why each cannot be replayed, the others can be picked.
pub(super) fn table(
    view: &View,
    executions: &[ExecutionSummary],
    picks: Option<&[Option<String>]>,
) -> Markup {
    let headings = ["Pick", "Execution", "State", "Lane", "Attempt#", "Changed", "Detail"];
    let rows = html! { @for (row, one) in executions.iter().enumerate() {
        tr data-key=(one.id) {
            @if let Some(refusal) = picks.and_then(|picks| picks.get(row)) {
                td.pick { @match refusal {
                    Some(why) => span.faint title=(why) { "–" },
                    None => { input type="checkbox" form="picked" name="pick" value={ (one.id) " " (one.state) " " (one.epoch) } aria-label={ "Pick " (one.id) }; },
                } }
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
    parts::table("Executions", &headings[usize::from(picks.is_none())..], rows)
}

fn detail(view: &View, one: &ExecutionSummary) -> Markup {
    let error = one.error.as_deref().filter(|_| one.state != State::Completed);
    html! {
        @if one.state == State::Scheduled { span.note { "due " (view.time(one.due_at)) } }
        @if let (Some(worker), Some(until)) = (&one.worker, one.lease_until) {
            span.note { "on " bdi { (worker) } ", lease ends " (view.time(until)) }
        }
        @if let Some(error) = error { (parts::error(error)) }
    }
}

/// Leads to the execution, flow or saga with an id, or to the search for a short id, a tag or a key.
pub(super) async fn find(view: View) -> Result<Redirect, Refusal> {
    let text = view.query.get("id").unwrap_or_default().trim();
    let search = |name| Ok(Redirect::to(&view.url_with("/executions", &[(name, text)])));
    let digits = text.trim_start_matches(['…', '.']);
    let id: ExecutionId = match text.parse() {
        Ok(id) => id,
        Err(_) if digits.len() == 8 && digits.bytes().all(|byte| byte.is_ascii_hexdigit()) => {
            return search("id");
        }
        Err(_) => return search(if text.contains('=') { "tag" } else { "key" }),
    };
    let (flow, saga) = (FlowId::from_bytes(*id.as_bytes()), SagaId::from_bytes(*id.as_bytes()));
    let ops = view.ops();
    let sort = if exists(ops.get_execution(ExecutionArgs::new(id)).await)? {
        "executions"
    } else if exists(ops.get_flow(GetFlowArgs::new(flow).limit(1)).await)? {
        "flows"
    } else if exists(ops.get_saga(GetSagaArgs::new(saga)).await)? {
        "sagas"
    } else {
        // Keys are often UUIDs too.
        let keyed = ListArgs::new().limit(1).filter(Filter::new().key(text)).patience(Span::ZERO);
        if !ops.list_executions(keyed).await?.items.is_empty() {
            return search("key");
        }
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
