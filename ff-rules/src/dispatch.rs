//! From a chore to the rule that runs it.

use crate::{
    admin::{retention, shedding},
    admission::{budgets, gates, lanes, stock},
    format::{Chore, Kept, Target, keys},
    jobs::{debounce, holders, inbox},
    lifecycle::timers,
    txn::{Errand, Step, Txn},
    workflows::{family, flows, sagas, schedules, starters, undos},
};
use ff_core::backend::RecordKey;

/// Does one bounded step of a chore.
pub fn run(tx: &mut Txn, errand: &Errand) -> Step {
    for timer in &errand.timers {
        if keys::parse_timer(timer).0 <= tx.now {
            tx.delete(timer.clone());
        }
    }
    match &errand.chore {
        Chore::Timers(id) => timers::current_if_whole(tx, *id).map(drop),
        Chore::LapseKey(kind, name) => holders::lapse_key(tx, kind, name),
        Chore::LapseAlias(id) => inbox::lapse_alias(tx, *id),
        Chore::Lane(lane) => lanes::fold(tx, lane, errand),
        Chore::Gate(key) => gates::fold_key(tx, key, errand),
        Chore::Gates(_) => gates::fold_shard(tx, errand),
        Chore::Budget(name) => budgets::fold(tx, name, errand),
        Chore::Schedule(name) => schedules::tick(tx, name),
        Chore::Flow(id) => {
            let notes = errand.notes(tx);
            flows::fold(tx, *id, notes)
        }
        Chore::Saga(id) => sagas::fold(tx, *id, errand),
        Chore::Family(id) => family::fold(tx, *id, errand),
        Chore::Sweep(owner) => retention::sweep(tx, owner, errand),
        Chore::SortKey(key) => stock::take(tx, &Target::Key(key.clone()), errand),
        Chore::CountLane(lane) => stock::take(tx, &Target::Lane(lane.clone()), errand),
        Chore::SortKeys(lane) => stock::take(tx, &Target::EachKey(lane.clone()), errand),
        Chore::Undo(id) => undos::fold(tx, *id, errand),
        Chore::Shed(id) => shedding::shed(tx, *id, errand),
        Chore::PassOn(id) => starters::pass_on(tx, *id, errand),
        Chore::Clock(lane) => lanes::fold_clock(tx, lane, errand),
        Chore::Debounce(kind, lane, name) => {
            debounce::fold(tx, &keys::debounce(kind, lane, name), errand)
        }
        Chore::Draft(id) => flows::abandon_draft(tx, *id),
    }
}

/// Has the flow or saga that an entry nominates prune itself. Says whether the entry was due.
pub fn prune_owner(tx: &mut Txn, entry: &RecordKey) -> Step<bool> {
    let (at, Some(chore)) = keys::parse_timer(entry) else { return Ok(false) };
    let is_over = Kept::is_over(Some(Kept::Since(at)), tx)?;
    if is_over {
        tx.delete(entry.clone());
        run(tx, &Errand::new(chore, None))?;
    }
    Ok(is_over)
}
