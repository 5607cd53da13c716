//! Each promise of the backend contract, under concurrency too.

mod commits;
mod damage;
mod executions;
mod feed;
mod kit;
mod lines;
mod namespaces;
mod races;
mod records;
mod takes;

use crate::Check;

pub(crate) fn checks() -> Vec<Check> {
    [
        commits::checks(),
        records::checks(),
        executions::checks(),
        lines::checks(),
        takes::checks(),
        feed::checks(),
        races::checks(),
        namespaces::checks(),
        damage::checks(),
    ]
    .concat()
}
