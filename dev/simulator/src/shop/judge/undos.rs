//! The undos that a trip registers: when they run, how often, and what waits for them.

use super::lives::{Life, Lives, Move, Run};
use crate::shop::books::Deed;
use ff_core::{State, contracts::*};

fn registered(run: &Run) -> Option<u32> {
    run.deeds
        .iter()
        .filter_map(|it| if let Deed::Registered(leg) = it { Some(*leg) } else { None })
        .max()
}

/// Whether an operator named it, its state or its flow to have it run again.
fn was_called_back(life: &Life) -> bool {
    let is_named = |it: &Move| {
        it.is_by_id() || it.names_a_state() || it.filter().is_some_and(|it| it.flow.is_some())
    };
    life.moves.iter().any(|it| it.is_replay() && is_named(it))
}

/// After a bad ending each completes once, last first, when all else has stopped. None runs for any other.
pub(super) fn out_of_turn(lives: &Lives) -> Vec<String> {
    let mut found = Vec::new();
    for trip in lives.all() {
        for runs in lives.runs(trip).chunk_by(|run, next| run.key == next.key) {
            let objection = objection(lives, trip, runs);
            found.extend(objection.map(|why| format!("of the trip {}, {why}", runs[0].key)));
        }
    }
    found
}

/// Judges the runs that have one stable key.
fn objection(lives: &Lives, trip: &Life, runs: &[Run]) -> Option<String> {
    let (legs, key) = (runs.iter().filter_map(registered).max()?, runs[0].key.to_string());
    let first = runs.iter().find(|run| registered(run).is_some())?.start.at;
    let ending =
        trip.during(first..usize::MAX).find(|it| it.event.event_type == EventType::Completion)?;
    let undo = |leg| lives.child(&key, &format!("undo-{leg}"));
    if ending.ends_in(State::Completed) {
        return undo(legs).map(|undo| format!("which completed, {} ran", undo.id));
    }
    let (mut due, mut began) = (ending.at, usize::MAX);
    for leg in (0..=legs).rev() {
        let Some(undo) = undo(leg) else { return Some(format!("leg {leg} was never undone")) };
        let completes = |it: &&Move| it.is(EventType::Completion, EventAction::Completed);
        let done = Vec::from_iter(undo.moves.iter().filter(completes));
        let started = undo.moves.iter().find(|it| it.is_lease()).map_or(0, |it| it.at);
        let cancels = |it: &Move| it.is(EventType::Completion, EventAction::Cancelled);
        let why = match done[..] {
            [] => "never completed",
            [_, _, ..] if !undo.was_replayed_by_id() => "completed twice",
            _ if started < due => "started too early",
            _ if undo.moves.iter().any(cancels)
                && !undo.moves.iter().any(|it| it.is_cancel() && it.is_by_id()) =>
            {
                "was cancelled with other work"
            }
            [done, ..] => {
                (due, began) = (done.at, began.min(started));
                continue;
            }
        };
        return Some(format!("the undo {} {why}", undo.id));
    }
    if trip.during(ending.at..due).any(Move::is_replay) {
        return Some("a replay came before the undos had completed".into());
    }
    let descends =
        |life: &&Life| (0..=2).any(|depth| life.tag(&format!("trip-{depth}")) == Some(&key));
    let family = Vec::from_iter(lives.all().filter(descends));
    // An undo that has ended badly waits for a person, and nothing waits for that or for the undos behind it.
    let has_failed = |undo: &&Life| {
        undo.is_undo()
            && undo.moves.iter().any(|it| {
                it.event.event_type == EventType::Completion && !it.ends_in(State::Completed)
            })
    };
    let is_excused = |life: &Life| {
        lives.line(life).iter().any(|it| it.is_undo()) && family.iter().any(has_failed)
    };
    let runs_late = |life: &&&Life| {
        life.states(began..usize::MAX).any(|it| it == Some(State::Running)) && !is_excused(life)
    };
    let late = family.iter().find(runs_late)?;
    (!family.iter().any(|life| was_called_back(life)))
        .then(|| format!("{} ran beside or after the undos", late.id))
}

/// A parent hears of a child's failure only once that child's undos have ended.
pub(super) fn told_too_early(lives: &Lives) -> Vec<String> {
    let objection = |child: &Life| {
        let (name, key) = (child.tag("name")?, child.tag("parent")?);
        let first = lives.runs(child).into_iter().find(|run| registered(run).is_some())?;
        let ended = child.moves.iter().find(|it| it.event.event_type == EventType::Completion)?;
        let undone = child.moves.iter().find(|it| it.event.event_type == EventType::Saga)?;
        let is_early = |run: &Run| {
            run.key.to_string() == key
                && run.ended_at() < undone.at
                && run
                    .deeds
                    .iter()
                    .any(|it| matches!(it, Deed::Told { child, .. } if *child == name))
        };
        (first.start.at < ended.at
            && !ended.ends_in(State::Completed)
            && lives.runs(lives.parent(child)?).iter().any(is_early))
        .then(|| format!("the parent of {} was told of it before its undos", child.id))
    };
    lives.all().filter_map(objection).collect()
}
