//! Dropping what an execution has left behind by starting over, so that an endless one has a bounded size.

use super::retention;
use crate::{
    format::{self, Execution, LAPSES, ShedNote, ShedStage, SignalKey, Ward, keys},
    lifecycle::{descendants, history, keeping, timers},
    txn::{Errand, STEP, Step, Txn},
    workflows::{children, groups},
};
use bytes::Bytes;
use ff_core::{
    ExecutionId,
    backend::{RecordKey, RecordRange},
};

/// Does the next step of each stage that is under way. Where there is little to drop, that is all of it.
pub(crate) fn shed(tx: &mut Txn, id: ExecutionId, errand: &Errand) -> Step {
    let (notes, found) = (errand.notes::<ShedNote>(tx), tx.peek_execution(id));
    let (mut notes, found) = (notes?, found?);
    let Some(execution) = found.as_stored() else { return Ok(()) };
    notes.sort();
    for stage in [ShedStage::Children, ShedStage::Groups, ShedStage::Records, ShedStage::SignalKeys]
    {
        let mut of_stage = notes.iter().filter(|note| note.stage == stage);
        // The one that has come furthest goes on, and the latest of the others covers them all.
        let Some(ShedNote { after, generation, .. }) = of_stage.next_back() else { continue };
        if let Some(generation) = of_stage.map(|note| note.generation).max() {
            tx.note(errand.chore.clone(), &ShedNote { stage, after: Vec::new(), generation });
        }
        let generation = *generation;
        let (more, next) = match stage {
            ShedStage::Children => {
                (children(tx, execution, after, generation)?, Some(ShedStage::Groups))
            }
            ShedStage::Groups => (wards(tx, id, after, generation)?, Some(ShedStage::Records)),
            ShedStage::Records => (records(tx, execution, generation)?.then(Vec::new), None),
            ShedStage::SignalKeys => (signal_keys(tx, id, after)?, None),
        };
        match (more, next) {
            (Some(after), _) => {
                tx.note(errand.chore.clone(), &ShedNote { stage, after, generation })
            }
            (None, Some(stage)) => notes.push(ShedNote { stage, after: Vec::new(), generation }),
            (None, None) => {}
        }
    }
    Ok(())
}

/// Deletes those of the next records of a sort that `drops` says to. Gives the key to go on after.
fn drop_next(
    tx: &mut Txn,
    (id, sort, after, limit): (ExecutionId, u8, &[u8], usize),
    drops: impl Fn(&mut Txn, &RecordKey, &Bytes) -> Step<bool>,
) -> Step<Option<Vec<u8>>> {
    let scan = tx.scan(&keys::of(id.as_bytes(), sort, &[]), Some(after), limit)?;
    tx.each(&scan.records, |tx, (key, value)| {
        if drops(tx, key, value)? {
            tx.delete(key.clone());
        }
        Ok(())
    })?;
    Ok(scan.records.last().filter(|_| scan.more).map(|(key, _)| key.to_vec()))
}

/// Removes the children that have ended, but for a dead letter that nobody has been told of.
fn children(
    tx: &mut Txn,
    parent: &Execution,
    after: &[u8],
    generation: u32,
) -> Step<Option<Vec<u8>>> {
    let mut before = parent.clone();
    before.extra_mut().generation = generation.saturating_sub(1);
    drop_next(tx, (parent.id, keys::OWNED, after, STEP), |tx, key, _| {
        let id = keys::trailing_id(key);
        let has_ended = |child: &Execution| child.state.is_terminal() && child.undoing().is_none();
        let Some(child) = timers::glance(tx, id)?.filter(has_ended) else { return Ok(false) };
        if children::step_of(tx, parent, &child)?.is_some() {
            return Ok(false);
        } else if child.extra().has_children {
            keeping::guard_root(tx, child.root())?;
        }
        let was_seen =
            children::step_of(tx, &before, &child)?.is_some_and(|step| step.has_told(&child));
        let stays = descendants::any_unfinished(tx, &child)?
            || !was_seen
                && (child.is_kept_dead_letter() || descendants::any_dead_letter(tx, &child)?);
        let child = timers::current_if_whole(tx, id)?.filter(|child| !stays && has_ended(child));
        child.map_or(Ok(false), |child| retention::remove(tx, &child).map(|()| true))
    })
}

fn wards(tx: &mut Txn, id: ExecutionId, after: &[u8], generation: u32) -> Step<Option<Vec<u8>>> {
    drop_next(tx, (id, keys::GROUP, after, STEP / 4), |tx, key, value| {
        let ward: Ward = format::decode(key, value)?;
        Ok(ward.generation < generation && groups::let_go(tx, ward.group, false)?)
    })
}

/// Deletes earlier steps, usage keys and history events, and says whether there may be more.
fn records(tx: &mut Txn, execution: &Execution, generation: u32) -> Step<bool> {
    let of_steps =
        [keys::STEP, keys::STEP_ORDER, keys::RACE, keys::UNDO].map(|sort| (sort, generation));
    let others =
        [(keys::USAGE_KEY, execution.round()), (keys::EVENT, history::start(execution) + 1)];
    let more = tx.each(of_steps.into_iter().chain(others), |tx, (sort, first_kept)| {
        let key = |rest| keys::of(execution.id.as_bytes(), sort, &[rest]);
        let range =
            RecordRange { start: key(&[]), end: key(&first_kept.to_be_bytes()), limit: STEP / 4 };
        let scan = tx.scan_range(range)?;
        scan.records.into_iter().for_each(|(key, _)| tx.delete(key));
        Ok(scan.more)
    })?;
    Ok(more.contains(&true))
}

fn signal_keys(tx: &mut Txn, id: ExecutionId, after: &[u8]) -> Step<Option<Vec<u8>>> {
    drop_next(tx, (id, keys::SIGNAL_KEY, after, STEP), |tx, key, _| {
        let lapses = tx.get::<SignalKey>(key)?.and_then(|seen| seen.0.get(LAPSES));
        Ok(lapses.is_some_and(|at| at <= tx.now))
    })
}
