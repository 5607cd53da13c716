//! Signals across replays, and those that a handler cannot read at first.

use super::lives::{Life, Lives, Move, Run};
use crate::shop::books::{Call, Deed};
use ff_core::{Request, Response, State, contracts::*};

/// A signal as its sender knows it.
struct Sent<'a> {
    call: &'a Call,
    number: Option<u64>,
    is_text: bool,
    has_key: bool,
    outcome: Option<Delivery>,
}

fn sent_to<'a>(lives: &Lives<'a>, life: &Life) -> Vec<Sent<'a>> {
    let sent = |call: &'a Call| {
        let Request::Signal(args) = &call.request else { return None };
        let outcome = match &call.answer {
            Some(Ok(Response::Signal(answer))) => Some(answer.outcome),
            _ => None,
        };
        (args.id == life.id && args.name == ff_conformance::workload::SIGNALS[0]).then(|| {
            let text = String::from_utf8_lossy(&args.payload);
            let (number, is_text) = (text.trim_matches('"').parse().ok(), text.starts_with('"'));
            Sent { call, number, is_text, has_key: args.key.is_some(), outcome }
        })
    };
    lives.books.calls.iter().filter_map(sent).collect()
}

/// How often an execution had been replayed after completing, by a moment.
fn round(life: &Life, at: usize) -> usize {
    life.during(0..at).filter(|it| it.is_replay() && it.from == Some(State::Completed)).count()
}

fn heard(run: &Run, sent: &Sent) -> bool {
    run.deeds
        .iter()
        .any(|it| matches!(it, Deed::Heard { signal, .. } if Some(*signal) == sent.number))
}

pub(super) fn from_an_earlier_run(lives: &Lives) -> Vec<String> {
    let objection = |life| {
        let (signals, runs) = (sent_to(lives, life), lives.runs(life));
        let is_left_over = |run: &&Run| {
            let is_old =
                |sent: &Sent| round(life, sent.call.window.end) < round(life, run.start.at);
            signals.iter().any(|sent| heard(run, sent) && is_old(sent))
        };
        let epoch = runs.iter().find(is_left_over)?.start.event.epoch?;
        Some(format!(
            "{} was given a signal at epoch {epoch} that was sent before it completed",
            life.id
        ))
    };
    lives.all().filter_map(objection).collect()
}

/// A dead letter takes signals, and a key is free again after a replay of a completed job.
pub(super) fn wrongly_refused(lives: &Lives) -> Vec<String> {
    let objection = |life| {
        let signals = sent_to(lives, life);
        signals.iter().find_map(|sent| {
            let window = &sent.call.window;
            let is_rival = |other: &Sent| {
                other.has_key
                    && !std::ptr::eq(other, sent)
                    && !matches!(other.outcome, Some(Delivery::Duplicate | Delivery::NotEligible))
                    && other.call.window.start <= window.end
                    && round(life, other.call.window.end) >= round(life, window.start)
            };
            let is_wrong = match sent.outcome? {
                Delivery::NotEligible => {
                    life.states(window.clone()).all(|it| it.is_some_and(State::is_dead_letter))
                }
                Delivery::Duplicate => !signals.iter().any(is_rival),
                _ => false,
            };
            is_wrong.then_some(format!("a signal to {} was refused as {}", life.id, sent.outcome?))
        })
    };
    lives.all().filter_map(objection).collect()
}

/// Code that reads text, and resumes a wait, gets the text that was set aside before any later signal.
pub(super) fn never_offered_again(lives: &Lives) -> Vec<String> {
    let objection = |life| {
        let (signals, runs) = (sent_to(lives, life), lives.runs(life));
        let first_hearer = |sent: &Sent| runs.iter().find(|run| heard(run, sent));
        let passes = |later: &Sent, text: &Sent| {
            first_hearer(later).is_some_and(|run| {
                let mut before = life
                    .during(0..run.start.at)
                    .filter(|it| it.event.event_type == EventType::Lease);
                matches!(run.deeds.first(), Some(Deed::Heard { reads_text: true, .. }))
                    && before.by_ref().last().is_some_and(|it| it.ends_in(State::Suspended))
                    && text.call.window.end < later.call.window.start
                    && round(life, text.call.window.start) == round(life, run.start.at)
            })
        };
        let is_kept =
            |sent: &&Sent| matches!(sent.outcome, Some(Delivery::Delivered | Delivery::Buffered));
        let mut unread =
            signals.iter().filter(is_kept).filter(|it| it.is_text && first_hearer(it).is_none());
        let text = unread.find(|text| signals.iter().any(|later| passes(later, text)))?;
        (!life.moves.iter().any(Move::forgets))
            .then_some(format!("{} was never offered the signal {} again", life.id, text.number?))
    };
    lives.all().filter_map(objection).collect()
}
