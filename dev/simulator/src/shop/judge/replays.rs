//! What a replay takes, and the order in which members and successors run.

use super::lives::{Life, Lives, Move};
use crate::shop::books::Deed;
use ff_core::{ErrorClass, Request, State, contracts::*};

/// A bulk replay takes dead letters, unless it names a state.
pub(super) fn not_asked_for(lives: &Lives) -> Vec<String> {
    let objection = |life: &Life| {
        let unnamed = |it: &&Move| it.is_replay() && it.filter().is_some() && !it.names_a_state();
        let from = life
            .moves
            .iter()
            .filter(unnamed)
            .find_map(|it| it.from.filter(|it| !it.is_dead_letter()))?;
        Some(format!("a bulk replay that named no state took {}, which was {from}", life.id))
    };
    lives.all().filter_map(objection).collect()
}

/// Of the members that one call replays, each waits for its parents to complete again.
pub(super) fn ahead_of_their_parents(lives: &Lives) -> Vec<String> {
    let stage = |life: &Life| Some((life.flow?, life.tag("stage")?.parse::<u32>().ok()?));
    let objection = |member: &Life, parent: &Life| {
        member.moves.iter().filter(|it| it.is_replay()).find_map(|replay| {
            let since = parent.moves.iter().find(|it| it.is_of_the_same_call(replay))?.at;
            let next = member
                .during(replay.at + 1..usize::MAX)
                .find(|it| it.is_lease() || it.is_replay())?;
            (next.is_lease()
                && !parent.during(since..next.at).any(|it| it.ends_in(State::Completed)))
            .then(|| format!("{} ran again before its parent {} had", member.id, parent.id))
        })
    };
    let members = Vec::from_iter(lives.all().filter_map(|life| Some((stage(life)?, life))));
    let mut found = Vec::new();
    for ((flow, stage), parent) in &members {
        let next = members.iter().filter(|(other, _)| *other == (*flow, stage + 1));
        found.extend(next.filter_map(|(_, member)| objection(member, parent)));
    }
    found
}

/// A successor is a new job that starts once its maker has ended uncancelled, and bars no replay of that.
pub(super) fn successors_out_of_turn(lives: &Lives) -> Vec<String> {
    let mut found = Vec::new();
    for maker in lives.all() {
        for run in lives.runs(maker) {
            let Some(&Deed::Succeeded(id)) = run.deeds.first() else { continue };
            let moves = lives.get(id).map_or(&[][..], |successor| &successor.moves);
            let start = moves.iter().take_while(|it| !it.is_replay()).find(|it| it.is_lease());
            let lets_go = |it: &Move| {
                it.event.event_type == EventType::Completion && !it.ends_in(State::Cancelled)
            };
            let is_barred = lives.books.calls.iter().any(|call| {
                matches!(&call.request, Request::ReplayExecution(args) if args.id == maker.id)
                    && matches!(&call.answer, Some(Err(error)) if error.class() == ErrorClass::Conflict)
                    && maker.during(0..call.window.end).last().is_some_and(|it| lets_go(it) && it.at == run.ended_at())
                    && run.ended_at() < call.window.start
            });
            let why = match start {
                _ if id == maker.id => "is itself",
                Some(start) if !maker.during(0..start.at).any(lets_go) => {
                    "started without its leave"
                }
                _ if is_barred => "bars its replay",
                _ => continue,
            };
            found.push(format!("the successor of {}, {id}, {why}", maker.id));
        }
    }
    found
}
