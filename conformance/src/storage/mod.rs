//! Each promise of the backend contract, under concurrency too.

mod acts;
mod compare;
mod kit;
mod patience;

mod clocks;
mod commits;
mod costs;
mod damage;
mod executions;
mod feed;
mod generated;
mod guards;
mod hints;
mod lasting;
mod lines;
mod midway;
mod namespaces;
mod neighbours;
mod outages;
mod races;
mod records;
mod sizes;
mod snapshots;
mod takes;
mod transactions;

use crate::Check;

pub(crate) fn checks() -> Vec<Check> {
    [
        commits::checks(),
        records::checks(),
        executions::checks(),
        lines::checks(),
        takes::checks(),
        feed::checks(),
        guards::checks(),
        races::checks(),
        snapshots::checks(),
        midway::checks(),
        namespaces::checks(),
        neighbours::checks(),
        damage::checks(),
        generated::checks(),
        clocks::checks(),
        hints::checks(),
        transactions::checks(),
        lasting::checks(),
        costs::checks(),
        outages::checks(),
        sizes::checks(),
    ]
    .concat()
}
