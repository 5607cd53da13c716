//! One execution: why it waits, what it did, and the operator's buttons.

use super::{
    format,
    parts::{self, Ask},
    timeline,
    view::{Rendered, Section, View},
};
use crate::{id::Id, refusal::Refusal, shared::human};
use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use ff_core::{
    EngineError, ExecutionId, Result, State,
    contracts::{
        Effect, ExecutionArgs, ExecutionView, Frame, HistoryArgs, ListStepsArgs, ReadOutputArgs,
        WaitReason,
    },
};
use maud::{Markup, html};

const SHOWN_BYTES: usize = 16 << 10;
const SHOWN_FRAMES: usize = 200;
const SHOWN_EVENTS: u32 = 500;

async fn load(view: &View, id: &str) -> Result<ExecutionView> {
    view.ops().get_execution(ExecutionArgs::new(id.parse::<ExecutionId>()?)).await
}

pub(super) async fn page(view: View, Id(id): Id) -> Rendered {
    let one = load(&view, &id).await?;
    let mut events = HistoryArgs::new(one.id).limit(SHOWN_EVENTS);
    events.cursor = view.cursor();
    let (history, steps, output) = tokio::try_join!(
        view.ops().read_history(events),
        view.ops().list_steps(ListStepsArgs::new(one.id).limit(1000)),
        view.ops().read_output(ReadOutputArgs::new(one.id).limit(1000)),
    )?;
    let offers_replay = one.state.is_terminal() && view.may_act();
    let refusal = if offers_replay { view.replay_refusal(&one).await } else { None };
    let content = html! {
           div.heading {
               div {
                   h1 { bdi { (one.kind) } " " (parts::badge(one.state.as_str())) }
                   p.id { (one.id) }
               }
               div.buttons { (buttons(&view, &one, refusal.is_none())) }
           }
           div.alerts {
    (status(&view, &one))
    @if let Some(why) = refusal.filter(|_| one.state.is_dead_letter()) { p.notice { (with_links(&view, &why)) } }
    }
           div.columns {
               div.stack {
                   (timeline::card(&view, &one, &history, &steps))
                   @if !output.frames.is_empty() { (frames(&output.frames)) }
                   @if let Some(state) = &one.published { (bytes(&view, &one, "state", state)) }
                   @if let Some(result) = &one.result { (bytes(&view, &one, "result", result)) }
                   (bytes(&view, &one, "payload", &one.payload))
               }
               (facts(&view, &one))
           }
       };
    Ok(view.live(Section::Executions, one.kind.as_str(), content))
}

fn status(view: &View, one: &ExecutionView) -> Markup {
    let tone = parts::tone(one.state.as_str());
    html! {
        @if let Some(why) = &one.why {
            div.notice.(tone) {
                h2 { "Why it is not running" }
                p {
                    (with_links(view, &format::sentence(why)))
                    @if let Some((path, label)) = one.waits_for.and_then(page_about) {
                        " " a href=(view.url(path)) { (label) }
                    }
                }
            }
        }
        @if let Some(error) = one.error.as_ref().filter(|_| one.state != State::Completed) {
            div.notice.bad {
                h2 { @match one.reason {
                    Some(reason) => (format::capital(&format::words(reason.as_str()))),
                    None => "Latest error",
                } }
                pre tabindex="0" { (format::visible(error)) }
            }
        }
        @if let Some(undoing) = &one.undoing {
            div.notice.(if undoing.failed { "bad" } else { &tone }) {
                h2 { "Undos" }
                p { (with_links(view, &format::sentence(&human::undos(undoing)))) }
            }
        }
        @if let Some(progress) = one.progress.as_ref().filter(|_| !one.state.is_terminal()) {
            div.notice.progress.(tone) {
                progress max="100" value=(progress.percent) aria-label="Progress" {}
                b { (progress.percent) "%" }
                @if let Some(message) = &progress.message { bdi { (format::visible(message)) } }
            }
        }
    }
}

/// Text in which each id leads to what it names.
fn with_links(view: &View, text: &str) -> Markup {
    let ends_word = |c: char| !c.is_ascii_alphanumeric() && c != '-';
    html! { @for piece in text.split_inclusive(ends_word) {
        @let (word, rest) = piece.split_at(piece.trim_end_matches(ends_word).len());
        @if word.parse::<ExecutionId>().is_ok() {
            a href=(view.url_with("/find", &[("id", word)])) { (word) }
        } @else {
            (word)
        }
        (rest)
    } }
}

/// Where an operator sees more of what an execution waits for.
fn page_about(reason: WaitReason) -> Option<(&'static str, &'static str)> {
    Some(match reason {
        WaitReason::Worker | WaitReason::Turn => ("/workers", "See the workers"),
        WaitReason::Pause => ("/", "See the lanes"),
        WaitReason::Limit => ("/limits", "See the limits"),
        WaitReason::Budget => ("/budgets", "See the budgets"),
        _ => return None,
    })
}

fn buttons(view: &View, one: &ExecutionView, can_replay: bool) -> Markup {
    let ended = one.state.is_terminal();
    let mut asks = Vec::new();
    match one.state {
        State::Scheduled => {
            asks.push(Ask::new("run-now", "Run now", "Its delay ends at once.").class("primary"));
        }
        State::Suspended if !one.set_aside.is_empty() => {
            asks.push(Ask::new(
                "run-now",
                "Run now",
                "Its handler tries again to read its signals.",
            ));
        }
        State::Running => {
            let about = "Its worker is fenced off, and the execution can be reclaimed.";
            asks.push(Ask::new("revoke", "Revoke lease", about));
        }
        State::NeedsRepair => {
            let about = "Look in the outside system first. What became of the effect?";
            asks.push(Ask::new("repair", "Repair", about).class("primary").fields(html! {
                @for (value, meaning) in [
                    ("completed", "It happened: mark this completed"),
                    ("retry", "It did not happen: try again"),
                    ("failed", "It did not happen: mark this failed"),
                ] {
                    label.choice { input type="radio" name="resolution" value=(value) required; (meaning) }
                }
                label { "Result, if it happened" textarea name="result" rows="2" placeholder="JSON, as its handler would have given" {} }
                label { "Receipt, for an undo" input name="receipt" value=[&one.receipt] autocomplete="off"; }
            }));
        }
        _ if ended && can_replay => {
            let about = match one.undoing {
                Some(_) => "All that it did was undone, so it runs again from nothing.",
                None if one.state == State::Completed => {
                    "It has completed, and does its work once more under a new key."
                }
                None => "It runs again. Its attempts and history are kept.",
            };
            asks.push(Ask::new("replay", "Replay", about).class("primary"));
        }
        _ => {}
    }
    if !ended || one.state.is_dead_letter() {
        let signal =
            Ask::new("signal", "Send signal", "It is kept until the execution waits for it.");
        let class = if one.waits_for == Some(WaitReason::Signal) { "primary" } else { "plain" };
        asks.push(signal.class(class).no_reason().expects("once", view.now.as_millis()).fields(
            html! {
                label { "Name" input name="name" required autocomplete="off"; }
                label { "Payload" textarea name="payload" rows="3" {} }
            },
        ));
    }
    if !ended && !matches!(one.state, State::Running | State::NeedsRepair) {
        asks.push(Ask::new("priority", "Change priority", "Higher runs first.").fields(html! {
            label { "Priority" input name="priority" type="number" value=(one.priority) required; }
        }));
    }
    if !ended {
        let about = if one.state == State::Running && one.effect == Effect::Mutating {
            "Its worker is told to stop. Its effect may have happened, so it then needs repair."
        } else {
            "It ends as cancelled, and its worker is told to stop."
        };
        asks.push(Ask::new("cancel", "Cancel execution", about).class("danger"));
    } else if one.state.is_dead_letter() {
        let about = "It keeps its error, and no replay of dead letters runs it again.";
        asks.push(Ask::new("cancel", "Cancel execution", about).class("danger"));
    }
    if ended && one.flow.is_none() && one.saga.is_none() && one.parent.is_none() {
        let about = "It is removed for good, with its history and children.";
        asks.push(Ask::new("delete", "Delete", about).class("danger"));
    }
    let path = format!("/executions/{}", one.id);
    html! { @for ask in asks { (ask.expects("state", one.state).expects("epoch", one.epoch).expects("seen", super::acts::seen((one.repeats, one.priority))).post_to(view, &path)) } }
}

fn facts(view: &View, one: &ExecutionView) -> Markup {
    let fact = |name: &str, value: Markup| html! { dt { (name) } dd { (value) } };
    let link = |sort: &str, id: String| {
        html! { a href=(view.url(&format!("/{sort}/{id}"))) { (parts::short_id(&id)) } }
    };
    // Options hold no payload, and so lose nothing as a `Value`.
    let options = serde_json::to_value(&one.options).unwrap_or_default();
    let options = options.as_object().into_iter().flatten();
    let options =
        options.filter(|(name, _)| !["lane", "priority", "tags"].contains(&name.as_str()));
    html! {
        aside.card {
            h2 { "Details" }
            dl {
                (fact("Lane", view.lane_link(&one.lane)))
                @if let Some(name) = &one.name { (fact("Name", html! { (name) })) }
                @if let Some(id) = one.flow { (fact("Flow", link("flows", id.to_string()))) }
                @if let Some(id) = one.saga { (fact("Saga", link("sagas", id.to_string()))) }
                @if let Some(id) = one.parent { (fact("Parent", link("executions", id.to_string()))) }
                @if !one.tags.is_empty() { (fact("Tags", view.tags(&one.tags))) }
                @if let Some(receipt) = &one.receipt { (fact("Receipt", html! { (format::visible(receipt)) })) }
                @for signal in &one.set_aside {
                    (fact("Signal set aside", html! { (signal.name) ", sent " (view.time(signal.sent_at)) ": " (format::visible(&signal.error)) }))
                }
                @if let Some(worker) = &one.worker { (fact("Worker", html! { (worker) })) }
                @if let Some(until) = one.lease_until { (fact("Lease ends", view.time(until))) }
                (fact("Enqueued", view.time(one.created_at)))
                @if !one.state.is_terminal() { (fact("Due", view.time(one.due_at))) }
                (fact("Priority", html! { (one.priority) }))
                (fact("Attempt", html! { (one.attempt) }))
                (fact("Epoch", html! { (one.epoch) }))
                @for (name, count) in [("Failures", one.failures), ("Reclaims", one.reclaims), ("Replays", one.replays), ("Restarts", one.restarts), ("Repeats", one.repeats)] {
                    @if count > 0 { (fact(name, html! { (count) })) }
                }
            }
            h2 { "Options" }
            dl { @for (name, value) in options {
                @let value = value.as_str().map_or_else(|| value.to_string(), Into::into);
                (fact(&format::capital(&format::words(name)), html! { (value) }))
            } }
        }
    }
}

fn bytes(view: &View, one: &ExecutionView, name: &str, bytes: &[u8]) -> Markup {
    html! {
        section.card {
            div.caption {
                h2 { (format::capital(name)) }
                @if bytes.is_empty() { span.faint { "empty" } } @else {
                    a href={ (view.execution_url(one.id)) "/" (name) } { "Download " (format::size(bytes.len())) }
                }
            }
            @if !bytes.is_empty() { pre.code tabindex="0" { (parts::content(bytes, SHOWN_BYTES)) } }
        }
    }
}

fn frames(all: &[Frame]) -> Markup {
    let shown = &all[all.len().saturating_sub(SHOWN_FRAMES)..];
    let line = |frame: &Frame| match str::from_utf8(&frame.payload) {
        Ok(text) => format::visible(&human::shortened(text.trim_end(), 2000)),
        Err(_) => parts::content(&frame.payload, 300),
    };
    html! {
        section.card {
            div.caption {
                h2 { "Output" }
                @if shown.len() < all.len() { span.faint { "the last " (SHOWN_FRAMES) " frames" } }
            }
            div.code.tail tabindex="0" { div { @for frame in shown {
                pre title={ "Attempt " (frame.attempt) ", " (frame.at) } { span.faint { (frame.sequence) } (line(frame)) }
            } } }
        }
    }
}

pub(super) async fn payload(view: View, Id(id): Id) -> Result<Response, Refusal> {
    let one = load(&view, &id).await?;
    Ok(download(one.id, "payload", one.payload.clone()))
}

pub(super) async fn result(view: View, Id(id): Id) -> Result<Response, Refusal> {
    let one = load(&view, &id).await?;
    let missing =
        || EngineError::not_found("this execution has no result, since it has not completed");
    Ok(download(one.id, "result", one.result.clone().ok_or_else(missing)?))
}

pub(super) async fn state(view: View, Id(id): Id) -> Result<Response, Refusal> {
    let one = load(&view, &id).await?;
    let missing = || EngineError::not_found("this execution has published no state");
    Ok(download(one.id, "state", one.published.clone().ok_or_else(missing)?))
}

/// Bytes answer as `application/octet-stream`, which no browser renders.
fn download(id: ExecutionId, name: &str, bytes: axum::body::Bytes) -> Response {
    let disposition = format!("attachment; filename=\"{id}.{name}\"");
    ([(header::CONTENT_DISPOSITION, disposition)], bytes).into_response()
}
