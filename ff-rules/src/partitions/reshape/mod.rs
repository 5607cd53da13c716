//! Dealing a namespace out to another number of partitions, with its ids unchanged.
//!
//! What has an id goes where that says, and what has a name goes to its home. Unfinished work for which those differ
//! could not keep its promises, and so is refused.

mod records;
mod shared;

pub use records::Feeds;

use crate::{
    format::{self, Execution, Limit, Rates, Target, home_of, keys, partition_of},
    input::{paging, settings},
    txn::{Step, Txn},
};
use bytes::Bytes;
use ff_core::{
    EngineError, ExecutionId, Result, Span, Timestamp,
    backend::{ExecutionRow, RecordKey},
};
use foldhash::HashSet;
use std::{collections::BTreeMap, fmt::Display};

/// A record, and the partition that is to have it.
pub type Dealt = (usize, RecordKey, Bytes);

/// Is shown a namespace twice, its executions and then its records in order. The first time finds what stands in the
/// way, and the records that must be added.
#[derive(Debug)]
pub struct Reshape {
    from: usize,
    to: usize,
    divided: Rates,
    retention: Option<Span>,
    /// The last change of any execution.
    latest: Timestamp,
    has_marked_ids: bool,
    /// Where names change their homes: who may still make jobs, and the debounce keys in use.
    unfinished: HashSet<[u8; 16]>,
    debounced: HashSet<String>,
    /// With the partition of each, or none for all.
    added: BTreeMap<RecordKey, (Option<usize>, Bytes)>,
    is_rehearsal: bool,
}

/// Begins a move to so many partitions. Any one of the source's can.
pub fn begin(tx: &mut Txn, to: &usize) -> Step<Reshape> {
    let (limits, settings) =
        (paging::all::<(Target, Limit)>(tx, &keys::LIMITS), settings::read(tx));
    let mut divided = Rates::default();
    for (target, limit) in limits?.iter().filter(|(target, limit)| limit.is_divided(target)) {
        divided.set(target, Some(limit));
    }
    let record = (*to > 1).then(|| (keys::DIVIDED, (None, format::encode(&divided).into())));
    Ok(Reshape {
        from: tx.env.seat.count,
        to: *to,
        divided,
        retention: settings?.retention.span(),
        latest: Timestamp::from_millis(0),
        has_marked_ids: false,
        unfinished: HashSet::default(),
        debounced: HashSet::default(),
        added: record.into_iter().collect(),
        is_rehearsal: true,
    })
}

impl Reshape {
    /// Ends the first time.
    pub fn rehearsed(&mut self) {
        self.is_rehearsal = false;
    }

    fn refusal(&self, cause: impl Display, mend: &str) -> EngineError {
        let Self { from, to, .. } = self;
        EngineError::state(format!(
            "the namespace cannot go from {from} to {to} partitions: {cause}; {mend}"
        ))
    }

    /// Whether names that lived with their executions may no longer.
    fn moves_names(&self) -> bool {
        !self.from.is_multiple_of(self.to)
    }

    /// The partition of an execution.
    pub fn execution(&mut self, id: ExecutionId, row: &ExecutionRow) -> Result<usize> {
        let found = Execution::decode(id, Some(row.clone())).required(id)?;
        let (execution, index) = (found.as_stored(), partition_of(id.as_bytes(), self.to));
        (self.latest, self.has_marked_ids) =
            (self.latest.max(execution.updated_at), self.has_marked_ids || index > 0);
        if partition_of(execution.root().owner(), self.to) != index {
            let cause =
                format!("the id of execution {id} would part it from its parent, flow or saga");
            return Err(self.refusal(cause, "let that be pruned, or delete it"));
        }
        // A dead letter must stay fit for a replay, and a replay checks only its own execution, not those that start with it.
        let (is_over, follows) = (
            execution.is_over(),
            execution.state.is_dead_letter()
                || execution.role().is_some() && execution.ended_badly(),
        );
        let mut names = execution.policy().names(&self.divided);
        if let Some((option, name)) = names.iter().find(|(_, name)| home_of(name, self.to) != index)
            && (!is_over || follows)
        {
            let cause = format!(
                "execution {id} is {}, and its id would part it from its {option} {name:?}",
                execution.state
            );
            return Err(self.refusal(
                cause,
                if is_over {
                    "replay it, or delete it with its parent, flow or saga"
                } else {
                    "let it end first"
                },
            ));
        }
        if self.moves_names() && !is_over {
            let owners = [*id.as_bytes(), *execution.root().owner()];
            self.unfinished.extend(
                owners
                    .into_iter()
                    .filter(|_| execution.role().is_some() || execution.extra().has_records),
            );
            self.debounced.extend(
                names.extract_if(.., |(option, _)| *option == "debounce").map(|(_, name)| name),
            );
        }
        Ok(index)
    }

    /// The records to add that come before a key, or before the end.
    pub fn added_before(&mut self, key: Option<&RecordKey>) -> Vec<Dealt> {
        let mut dealt = Vec::new();
        while !self.is_rehearsal
            && let Some(entry) =
                self.added.first_entry().filter(|it| key.is_none_or(|key| it.key() <= key))
        {
            let (added, (only, value)) = entry.remove_entry();
            let all = (0..self.to).filter(|index| only.is_none_or(|only| only == *index));
            // The source's own takes its place, unless that is the one that is never copied.
            if key != Some(&added) || added == keys::DIVIDED {
                dealt.extend(all.map(|index| (index, added.clone(), value.clone())));
            }
        }
        dealt
    }
}
