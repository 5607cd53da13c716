//! Serving a lane that takes turns beside others. Its passes cannot be compared with their due times, so within a
//! priority a claimer takes from it and from them by turns.

use crate::format::{self, Route};
use ff_core::backend::{Line, Place, Position, Taken};
use std::collections::{BTreeMap, BTreeSet};

/// The lines of one take.
#[derive(Debug)]
pub struct Choice {
    /// Those of one lane that takes turns, or of all that do not.
    pub lines: Vec<Line>,
    /// The highest priority that waits in the others, as a group of positions.
    others: u32,
}

/// Whether any of some lines has an execution with a pass at its head.
pub fn is_needed(heads: &[Place]) -> bool {
    heads.iter().any(|head| format::is_pass(head.position))
}

/// Chooses among the lines with these heads, unless one take can merge them all. `turn` counts the choices.
pub fn choose(heads: &[Place], turn: impl FnOnce() -> usize) -> Option<Choice> {
    fn lane(head: &Place) -> Option<&str> {
        Route::of(&head.line).map(|route| route.lane)
    }
    let taking_turns =
        BTreeSet::from_iter(heads.iter().filter(|head| format::is_pass(head.position)).map(lane));
    let mut parties = BTreeMap::<_, (u32, Vec<Line>)>::new();
    for head in heads {
        let party = lane(head).filter(|lane| taking_turns.contains(&Some(lane)));
        let (best, lines) = parties.entry(party).or_insert((u32::MAX, Vec::new()));
        *best = format::group_of(head.position).min(*best);
        lines.push(head.line.clone());
    }
    let others = parties.values().map(|(best, _)| *best).min()?;
    let mut rivals = Vec::from_iter(parties.into_values().filter(|(best, _)| *best == others));
    (rivals.len() > 1)
        .then(|| Choice { lines: rivals.swap_remove(turn() % rivals.len()).1, others })
}

/// Of the first work of several partitions, those with an equal right to go next. A pass counts only in its own partition,
/// so within the highest priority they are all that have one, and the earliest of the others.
pub fn rivals<T: Copy>(firsts: &[(Position, T)]) -> Vec<T> {
    let best = firsts.iter().map(|(first, _)| format::group_of(*first)).min();
    let (passes, timed): (Vec<_>, Vec<_>) = (firsts.iter())
        .filter(|(first, _)| Some(format::group_of(*first)) == best)
        .partition(|(first, _)| format::is_pass(*first));
    let earliest = timed.into_iter().min_by_key(|it: &&(Position, T)| it.0);
    passes.into_iter().chain(earliest).map(|(_, partition)| *partition).collect()
}

impl Choice {
    /// Drops what must not go before the others' work. The first stays, so that the take's hold is released with it.
    pub fn trim(&self, taken: &mut Vec<Taken>) {
        taken.truncate(
            taken.partition_point(|it| format::group_of(it.place.position) <= self.others).max(1),
        );
    }
}
