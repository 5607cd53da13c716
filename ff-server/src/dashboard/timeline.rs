//! An execution's attempts and steps over time.

use super::{format, parts, view::View};
use crate::shared::human;
use ff_core::{
    State, Timestamp,
    contracts::{
        Coverage, ExecutionView, HistoryEvent, HistoryPage, Page, StepStatus, StepView, Transition,
    },
};
use maud::{Markup, html};

const WIDTH: f64 = 1000.0;

enum Entry<'a> {
    Event(&'a HistoryEvent),
    Step(&'a StepView),
}

pub(super) fn card(
    view: &View,
    one: &ExecutionView,
    history: &HistoryPage,
    steps: &Page<StepView>,
) -> Markup {
    let entries = entries(history, &steps.items, view.cursor().is_none());
    let attempt = |entry: &Entry| match entry {
        Entry::Event(event) => event.attempt,
        Entry::Step(step) => step.attempt,
    };
    let open = !one.state.is_terminal() && history.next.is_none();
    html! {
        section.card {
            h2 { "Timeline" }
            @if history.coverage == Coverage::Gap {
                p.notice.warn { "These events do not account for the stored record. Run " code { "ff verify" } "." }
            }
            (strip(&history.events, open.then_some(view.now)))
            div.timeline { @for group in entries.chunk_by(|a, b| attempt(a) == attempt(b)) {
                @let number = attempt(&group[0]);
                @if number > 0 { h3 { "Attempt " (number) } }
                ol { @for entry in group { @match entry {
                    Entry::Event(event) => (event_row(view, event)),
                    Entry::Step(step) => (step_row(view, step, one.state.is_terminal())),
                } } }
            } }
            @if steps.next.is_some() { p.foot { "Only its first " (steps.items.len()) " steps are shown." } }
            (view.pager(history.next.as_ref()))
        }
    }
}

/// Puts each step inside the run that stored it, which times alone cannot tell within a millisecond.
fn entries<'a>(history: &'a HistoryPage, steps: &'a [StepView], first: bool) -> Vec<Entry<'a>> {
    let start = history.events.first().filter(|_| !first).map(|event| event.at);
    let mut steps = steps.iter().filter(|step| start.is_none_or(|at| at <= step.at)).peekable();
    let mut entries = Vec::new();
    for event in &history.events {
        let in_run = event.from == Some(State::Running) && event.transition != Transition::Prepared;
        while let Some(step) =
            steps.next_if(|step| in_run && step.attempt <= event.attempt && step.at <= event.at)
        {
            entries.push(Entry::Step(step));
        }
        entries.push(Entry::Event(event));
    }
    if history.next.is_none() {
        entries.extend(steps.map(Entry::Step));
    }
    entries
}

/// The time in each state, to scale. `until` is now, if the last state still holds.
fn strip(events: &[HistoryEvent], until: Option<Timestamp>) -> Markup {
    let ends = events.iter().skip(1).map(|event| event.at).chain(until);
    let stays: Vec<_> = events.iter().zip(ends).map(|(e, end)| (e.to, end.since(e.at))).collect();
    let stays: Vec<_> = stays.into_iter().filter(|(state, _)| !state.is_terminal()).collect();
    let millis = |state: Option<State>| -> u64 {
        let stays = stays.iter().filter(|(other, _)| state.is_none_or(|state| state == *other));
        stays.map(|(_, length)| length.as_millis()).sum()
    };
    let total = millis(None);
    if total == 0 {
        return html! {};
    }
    // A run of milliseconds stays visible beside a wait of hours.
    let widths =
        stays.iter().map(|(_, span)| (span.as_millis() as f64 / total as f64 * WIDTH).max(4.0));
    let placed = widths.scan(0.0, |x, width| Some((std::mem::replace(x, *x + width), width)));
    let placed: Vec<(f64, f64)> = placed.collect();
    let end = placed.last().map_or(WIDTH, |(x, width)| x + width);
    html! {
        div.strip {
            svg viewBox=(format!("0 0 {end:.1} 10")) preserveAspectRatio="none" aria-hidden="true" {
                @for ((state, length), (x, width)) in stays.iter().zip(&placed) {
                    rect.(parts::tone(state.as_str())) x=(format!("{x:.1}")) width=(format!("{width:.1}")) height="10" {
                        title { (format::words(state.as_str())) " for " (human::span(*length)) }
                    }
                }
            }
            p { @for state in State::ALL.iter().filter(|state| millis(Some(**state)) > 0) {
                span.key.(parts::tone(state.as_str())) {
                    b { (human::span(ff_core::Span::from_millis(millis(Some(*state))))) }
                    " " (format::words(state.as_str()))
                }
            } }
        }
    }
}

fn event_row(view: &View, event: &HistoryEvent) -> Markup {
    use Transition::{AttemptFailed, Failed, InDoubt, Interrupted};
    let bad = matches!(event.transition, AttemptFailed | Failed | InDoubt | Interrupted);
    let tone = if bad { State::Failed } else { event.to };
    html! {
        li.(parts::tone(tone.as_str())) {
            span.what {
                b { (format::capital(&format::words(event.transition.as_str()))) }
                @if let Some(actor) = &event.actor { " by " bdi { (actor) } }
                @if event.from != Some(event.to) && event.to.as_str() != event.transition.as_str() {
                    span.faint { " → " (format::words(event.to.as_str())) }
                }
            }
            (view.time(event.at))
            @if let Some(detail) = event.detail.as_ref().filter(|detail| !detail.is_empty()) {
                pre.error[bad] { (format::visible(&human::shortened(detail, 2000))) }
            }
        }
    }
}

fn step_row(view: &View, step: &StepView, has_ended: bool) -> Markup {
    let tone = match step.status {
        _ if let Some(state) = step.child_state => state,
        StepStatus::Done => State::Completed,
        StepStatus::TimedOut => State::Expired,
        StepStatus::Failed => State::Failed,
        _ => State::Suspended,
    };
    let link = (step.child.map(|child| view.execution_url(child)))
        .or(step.flow.map(|flow| view.url(&format!("/flows/{flow}"))))
        .or(step.saga.map(|saga| view.url(&format!("/sagas/{saga}"))));
    html! {
        li.step.(parts::tone(tone.as_str())) {
            span.what {
                (format::capital(step.kind.as_str())) " "
                @match link {
                    Some(link) => a href=(link) { bdi { (step.name) } },
                    None => b { bdi { (step.name) } },
                }
                span.faint {
                    " " (human::step_status(step, has_ended))
                    @if let Some(until) = step.until.filter(|_| step.status == StepStatus::Pending && !has_ended) {
                        ", ends " (view.time(until))
                    }
                }
            }
            (view.time(step.at))
            @if let Some(error) = &step.error { pre.error { (format::visible(error)) } }
        }
    }
}
