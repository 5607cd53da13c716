//! A schedule's latest firings, which outlast their jobs.

use crate::{
    format::{Deed, Execution, FIRING, FiringRecord, Logbook, Tail, keys},
    input,
    lifecycle::timers,
    txn::{Step, Txn},
};
use ff_core::{ExecutionId, Timestamp, contracts::*, internal::headline, make};
use std::cmp::Reverse;

const SLOTS: u8 = 100;

impl Logbook {
    pub(super) fn of(tx: &mut Txn, name: &str) -> Step<Self> {
        Ok(tx.get(&keys::logbook(name))?.unwrap_or_default())
    }

    pub(super) fn save(&self, tx: &mut Txn, name: &str) {
        tx.put(keys::logbook(name), self);
    }

    /// Writes a firing over the oldest, and gives its slot.
    pub(super) fn record(
        &mut self,
        tx: &mut Txn,
        name: &str,
        (at, outcome, count): (Timestamp, Fired, u32),
        execution: Option<ExecutionId>,
        by_hand: Option<Deed>,
    ) -> u8 {
        let (number, slot) = (self.fired, (self.fired % u64::from(SLOTS)) as u8);
        let (outcome, tail) = (outcome.into(), Tail::default());
        tx.put(
            keys::firing(name, slot),
            &FiringRecord { number, at, outcome, count, by_hand, execution, remains: None, tail },
        );
        self.fired += 1;
        slot
    }

    pub(super) fn remove(self, tx: &mut Txn, name: &str) {
        (0..self.fired.min(SLOTS.into()) as u8)
            .for_each(|slot| tx.delete(keys::firing(name, slot)));
        tx.delete(keys::logbook(name));
    }
}

pub(super) fn firings(tx: &mut Txn, name: &str) -> Step<Vec<Firing>> {
    let mut records: Vec<FiringRecord> =
        tx.scan(&keys::firings(name), None, SLOTS.into())?.values()?;
    records.sort_by_key(|record| Reverse(record.number));
    tx.each(records, |tx, FiringRecord { at, outcome, count, by_hand, execution, remains, .. }| {
        let (outcome, by_hand) = (outcome.get(), by_hand.map(Into::into));
        let own = execution.filter(|_| outcome == Fired::Enqueued);
        let job = own
            .filter(|_| remains.is_none())
            .map(|id| timers::glance(tx, id))
            .transpose()?
            .flatten();
        let gone = own.is_some() && job.is_none();
        let (state, error) = job.map(|job| (job.state, job.error())).or(remains).unzip();
        Ok(make!(Firing {
            at,
            outcome,
            count,
            by_hand,
            execution,
            state,
            error: error.flatten(),
            gone
        }))
    })
}

/// Notes how a schedule's job has ended, as that is removed.
pub(crate) fn keep_remains(tx: &mut Txn, execution: &Execution) -> Step {
    let Some(key) = execution.get(FIRING).map(|(name, slot)| keys::firing(&name, slot)) else {
        return Ok(());
    };
    if let Some(mut firing) =
        tx.get::<FiringRecord>(&key)?.filter(|it| it.execution == Some(execution.id))
    {
        let error = execution.error().map(|error| input::cut(headline(&error), 200).into());
        firing.remains = Some((execution.state, error));
        tx.put(key, &firing);
    }
    Ok(())
}
