//! What the bank has seen: one charge for each thing that is owed, and a refund of each that was compensated.

use super::lives::{Life, Lives};
use crate::shop::jobs::Rent;
use ff_core::{Request, Response, contracts::*};
use ff_engine::Job;
use std::collections::{BTreeMap, BTreeSet};

/// A charge is owed once, and once more each time that an operator has its job begin afresh.
pub(super) fn made_twice_or_never(lives: &Lives) -> Vec<String> {
    let (mut charges, mut debts, mut found) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
    for (bill, receipt) in &lives.books.bank.honoured {
        let (id, epoch) = bill.lease;
        let debt = (id, bill.month, lives.get(id).map(|life| life.round(epoch)));
        if charges.insert(debt, receipt).is_some_and(|earlier| earlier != receipt) {
            found.push(format!("{id} made its charge a second time, at epoch {epoch}"));
        } else if debts.insert(receipt, debt).is_some_and(|earlier| earlier != debt) {
            found.push(format!("{id} began afresh, and was given its old charge at epoch {epoch}"));
        }
    }
    found
}

/// One job of a chain pays for each month, unless an operator has had one of them run again on purpose.
pub(super) fn rents_paid_twice(lives: &Lives) -> Vec<String> {
    let rents = lives.books.bank.charges.iter().filter_map(|bill| {
        Some((bill, lives.get(bill.lease.0).filter(|life| life.kind == Rent::KIND)?))
    });
    let on_purpose =
        |life: &Life| life.was_replayed_by_id() || life.moves.iter().any(|it| it.is_afresh());
    let excused: BTreeSet<_> =
        lives.all().filter(|life| on_purpose(life)).filter_map(|life| life.tag("chain")).collect();
    let mut payers = BTreeMap::new();
    rents
        .filter(|(_, life)| life.tag("chain").is_some_and(|chain| !excused.contains(chain)))
        .filter_map(|(bill, life)| {
            let other = payers.insert((bill.reference, bill.month), life.id)?;
            Some(format!("{} paid the rent that {other} had paid", life.id))
        })
        .collect()
}

pub(super) fn not_refunded(lives: &Lives) -> Vec<String> {
    let (bank, events) = (&lives.books.bank, lives.books.events.iter());
    let compensated: BTreeSet<_> = events
        .filter(|it| it.action == EventAction::Compensated && it.execution.is_none())
        .filter_map(|it| it.saga)
        .collect();
    let kept =
        bank.charges.iter().enumerate().filter(|(receipt, _)| !bank.refunded.contains(receipt));
    kept.filter_map(|(_, bill)| {
        let (id, epoch) = bill.lease;
        let saga = lives.line(lives.get(id)?).last()?.saga.filter(|it| compensated.contains(it))?;
        Some(format!("saga {saga} is compensated, and keeps what {id} charged at epoch {epoch}"))
    })
    .collect()
}

/// Within a day, an idempotency key is answered with one job.
pub(super) fn keys_with_two_jobs(lives: &Lives) -> Vec<String> {
    let mut jobs = BTreeMap::new();
    let repeats = lives.answers().filter_map(|(call, request, response)| {
        let (Request::Enqueue(args), Response::Enqueue(job)) = (request, response) else {
            return None;
        };
        let key =
            args.options.key.as_ref().filter(|key| key.starts_with(&format!("{}/", call.leaps)))?;
        let other = jobs.insert(key, job.id).filter(|other| *other != job.id)?;
        Some(format!("the key {key} was answered with {other} and with {}", job.id))
    });
    repeats.collect()
}
