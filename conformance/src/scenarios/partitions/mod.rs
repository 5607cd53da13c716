//! Namespaces with partitions. Each scenario makes its own beside the one that it is given.

mod copies;
#[cfg(test)]
mod opening;
mod outages;
mod placement;
mod wholes;

use super::kit::*;
use ff_rules::partitions::{home_of, partition_of};
use std::collections::BTreeSet;

const COUNT: usize = 4;

pub(super) fn checks() -> Vec<Check> {
    [placement::checks(), wholes::checks(), outages::checks(), copies::checks()].concat()
}

async fn four(w: &World) -> World {
    w.partitioned(COUNT as u32).await
}

fn seat(id: ExecutionId) -> usize {
    partition_of(id.as_bytes(), COUNT)
}

fn seats(ids: impl IntoIterator<Item = ExecutionId>) -> BTreeSet<usize> {
    ids.into_iter().map(seat).collect()
}

/// Names that all live in this partition.
fn names_in(index: usize) -> impl Iterator<Item = String> {
    (0..).map(|n| format!("name-{n}")).filter(move |name| home_of(name, COUNT) == index)
}

fn name_in(index: usize) -> String {
    names_in(index).next().expect("some name lives there")
}

impl World {
    /// Enqueues jobs into the partitions by turns.
    async fn add_around(&self, count: usize, job: Options) -> Vec<ExecutionId> {
        let keyed = |n: usize| {
            of_kind(
                "job",
                job.clone().key(format!("{{{}}}{}", name_in(n % COUNT), rand::random::<u64>())),
            )
        };
        let mut ids = Vec::new();
        for n in 0..count {
            ids.push(self.add(keyed(n)).await);
        }
        ids
    }
}
