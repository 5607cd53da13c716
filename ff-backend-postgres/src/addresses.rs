//! Where in their table the rows that were just taken lie, which saves their next two updates a search
//! of the index. An address is only a guess: the commit checks it, and searches if it is wrong.

use crate::wire::{Address, Array, Row};
use ff_core::{
    ExecutionId,
    backend::{Change, ExecutionAction},
};
use foldhash::HashMap;
use parking_lot::Mutex;

const MOST: usize = 20_000;

#[derive(Default)]
pub(crate) struct Addresses(Mutex<HashMap<ExecutionId, Guess>>);

struct Guess {
    address: Address,
    /// Whether it is from a take, and so the row is likely to be written twice.
    taken: bool,
}

/// For each row that a change updates, its id if its new address is worth keeping.
pub(crate) struct Followed(Vec<Option<ExecutionId>>);

impl Addresses {
    pub(crate) fn keep_taken(&self, found: impl Iterator<Item = (ExecutionId, Address)>) {
        self.keep(found, true);
    }

    /// The guesses for a change's executions, which it is about to make wrong.
    pub(crate) fn spend(&self, change: &Change) -> (Array<Address>, Followed) {
        let (mut known, mut guesses, mut followed) = (self.0.lock(), Array::default(), Vec::new());
        for write in &change.executions {
            let guess = known.remove(&write.id);
            guesses.push_option(guess.as_ref().map(|guess| &guess.address));
            let writes = matches!(write.action, ExecutionAction::Put(_) | ExecutionAction::Move(_));
            if writes && write.guard.is_some() {
                followed.push(guess.filter(|guess| guess.taken).map(|_| write.id));
            }
        }
        (guesses, Followed(followed))
    }

    /// Keeps the new addresses that a commit has answered with.
    pub(crate) fn keep_written(&self, Followed(ids): Followed, answer: &impl Row) {
        let written = ids.into_iter().zip(answer.addresses(2));
        self.keep(written.filter_map(|(id, address)| Some((id?, address))), false);
    }

    fn keep(&self, found: impl Iterator<Item = (ExecutionId, Address)>, taken: bool) {
        let mut known = self.0.lock();
        if known.len() >= MOST {
            known.clear();
        }
        known.extend(found.map(|(id, address)| (id, Guess { address, taken })));
    }
}
