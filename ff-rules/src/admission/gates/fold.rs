//! Folding gates' notes.

use super::{
    offers, passes,
    permits::{family_has_turn, or_new},
};
use crate::{
    format::{Chore, Gate, GateNote, GateRoute, Parked, keys},
    lifecycle::{
        Cause, timers, transition,
        waiting::{self, MOST_OFFERS},
    },
    txn::{Errand, Halt, Step, Txn},
};
use ff_core::contracts::Transition;
use std::collections::BTreeMap;

/// How many waiting executions one step may look at.
const WAITERS_A_STEP: u32 = 4 * MOST_OFFERS;

/// Folds the notes of a group of gates. A gate that does not fit in the step, or that is damaged, is left
/// to a chore of its own.
pub(crate) fn fold_shard(tx: &mut Txn, errand: &Errand) -> Step {
    let mut by_key = BTreeMap::<_, Vec<_>>::new();
    for (key, note) in errand.notes::<(String, GateNote)>(tx)? {
        by_key.entry(key).or_default().push(note);
    }
    let mut left = WAITERS_A_STEP;
    let folded = tx.each(by_key, |tx, (key, notes)| match tx.get(&keys::gate(&key)) {
        Err(Halt::Need) => Err(Halt::Need),
        Ok(stored) if left > 0 => fold(tx, &key, stored, notes, &mut left),
        _ => {
            notes.iter().for_each(|note| tx.note(Chore::Gate(key.clone()), note));
            Ok(())
        }
    });
    folded.map(drop)
}

/// Folds one gate's own notes, and sees to its timer.
pub(crate) fn fold_key(tx: &mut Txn, key: &str, errand: &Errand) -> Step {
    let (notes, stored) = (errand.notes(tx), tx.get(&keys::gate(key)));
    fold(tx, key, stored?, notes?, &mut 0)
}

fn fold(
    tx: &mut Txn,
    key: &str,
    stored: Option<Gate>,
    notes: Vec<GateNote>,
    left: &mut u32,
) -> Step {
    let chore = Chore::Gate(key.into());
    let mut gate = or_new(stored.clone(), key);
    let newcomers = notes.iter().any(|note| matches!(note, GateNote::Waits(..) | GateNote::Review));
    if let Some((head, _)) = gate.owner
        && notes.contains(&GateNote::KinEnded(head))
        && !family_has_turn(tx, head)?
    {
        gate.owner = None;
    }
    tx.each(&notes, |tx, note| sort_latecomer(tx, &gate, note))?;
    let mut clashes = Vec::new();
    for note in notes {
        clashes.extend(gate.hear(&note));
        gate.apply(note);
    }
    tx.each(clashes, passes::mend)?;
    gate.usage.forget_old(tx.now);

    let offering = offers::make(tx, &mut gate, newcomers, left)?;
    if offering.again {
        tx.note(chore.clone(), &GateNote::Review);
    }
    gate.routes.retain(GateRoute::is_used);

    let idle = gate.usage.running == 0 && gate.owner.is_none() && gate.routes.is_empty();
    let unused = idle && gate.limit.is_none() && gate.tail.get(Gate::SHARE).is_none();
    if idle {
        gate.tail.set(Gate::PASSES, None);
    }
    let timer = if unused { gate.usage.quiet_at() } else { offering.retry_at };
    tx.move_timer(&chore, gate.timer, timer);
    (gate.timer, gate.calm) = (timer, gate.calm.filter(|_| !idle));
    match stored {
        None if unused && timer.is_none() => {}
        Some(_) if unused && timer.is_none() => tx.delete(keys::gate(key)),
        // A newcomer is written even where it changes nothing, so that no other fold, which has scanned
        // the line without it, can go on to conclude that none waits.
        stored if newcomers || stored.as_ref() != Some(&gate) => tx.put(keys::gate(key), &gate),
        _ => {}
    }
    Ok(())
}

/// Puts an execution in order that was sent to wait by a commit which had not seen its key become ordered. That may
/// have landed after the stock was taken.
fn sort_latecomer(tx: &mut Txn, gate: &Gate, note: &GateNote) -> Step {
    let GateNote::Waits(route, turn) = note else { return Ok(()) };
    if *turn == waiting::turn_in_order(turn.id())
        || !offers::limit_of(tx, gate, route)?.is_some_and(|limit| limit.ordered)
    {
        return Ok(());
    }
    let late = timers::current_if_whole(tx, turn.id())?;
    let Some(mut late) = late.filter(|it| it.extra().parked == Some(Parked::Key)) else {
        return Ok(());
    };
    let cause = Cause::at(tx.now);
    transition::throttle(tx, &mut late, Transition::Throttled, Parked::OrderedKey, cause)?;
    transition::save(tx, late)
}

impl Gate {
    fn apply(&mut self, note: GateNote) {
        match note {
            GateNote::Released => self.usage.running = self.usage.running.saturating_sub(1),
            GateNote::Left(id) => self.withdraw(id),
            GateNote::Waits(route, turn) => self.route(route).add_waiter(turn),
            GateNote::Loose(route, turn) | GateNote::Passed { route, turn, is_loose: true, .. } => {
                self.route(route).add_loose(turn)
            }
            GateNote::NotLoose(route) => self.route(route).remove_loose(),
            GateNote::Disowned(id, replays) => {
                self.owner = self.owner.filter(|owner| *owner != (id, replays))
            }
            GateNote::Review | GateNote::KinEnded(_) | GateNote::Passed { .. } => {}
        }
    }
}
