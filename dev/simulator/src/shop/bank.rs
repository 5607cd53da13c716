//! The outside world: a bank that makes one charge for each key that it is given.

use ff_core::{ExecutionId, LeaseEpoch};
use std::collections::{BTreeMap, BTreeSet};

pub(crate) type Lease = (ExecutionId, LeaseEpoch);
/// A charge's number.
pub(crate) type Receipt = usize;

/// What a handler asks for.
#[derive(Debug, Clone)]
pub(crate) struct Bill {
    pub(crate) lease: Lease,
    /// Tells apart what one execution pays for.
    pub(crate) month: u32,
    /// The saga's step, the trip's leg or the chain that it belongs to.
    pub(crate) reference: u64,
}

#[derive(Default)]
pub(crate) struct Bank {
    pub(crate) charges: Vec<Bill>,
    pub(crate) refunded: BTreeSet<Receipt>,
    /// Every bill that was honoured, repeats too.
    pub(crate) honoured: Vec<(Bill, Receipt)>,
    /// The reference that each leg of a trip is part of.
    pub(crate) legs: BTreeMap<u64, u64>,
    keys: BTreeMap<String, Receipt>,
    /// No engine can stop a worker that wakes up late. So the bank refuses what has been refunded, and the runs
    /// that an operator has asked about.
    void: BTreeSet<u64>,
    barred: BTreeMap<ExecutionId, LeaseEpoch>,
}

impl Bank {
    /// Gives the key's charge, and makes one if it has none and the bill is not declined.
    pub(crate) fn charge(&mut self, key: String, bill: Bill, declines: bool) -> Option<Receipt> {
        let (id, epoch) = bill.lease;
        let is_barred = self.barred.get(&id).is_some_and(|barred| epoch <= *barred);
        let receipt = match self.keys.get(&key) {
            Some(receipt) => *receipt,
            None if declines || is_barred || self.is_void(bill.reference) => return None,
            None => {
                self.charges.push(bill.clone());
                *self.keys.entry(key).or_insert(self.charges.len() - 1)
            }
        };
        self.honoured.push((bill, receipt));
        Some(receipt)
    }

    fn is_void(&self, reference: u64) -> bool {
        self.void.contains(&reference)
            || self.legs.get(&reference).is_some_and(|it| self.is_void(*it))
    }

    pub(crate) fn refund_all(&mut self, reference: u64) {
        self.void.insert(reference);
        let charges = self.charges.iter().enumerate().filter(|(_, it)| self.is_void(it.reference));
        let receipts = Vec::from_iter(charges.map(|(receipt, _)| receipt));
        self.refunded.extend(receipts);
    }

    /// Tells an operator of an execution's last charge.
    pub(crate) fn inquire(&mut self, (id, epoch): Lease) -> Option<Receipt> {
        self.barred.insert(id, epoch);
        self.charges.iter().rposition(|bill| bill.lease.0 == id)
    }
}
