//! The executions that a worker has leased ahead, and that wait for a slot.

use super::{load::Burden, pace::Pace};
use ff_core::{
    Kind,
    contracts::{Claim, ClaimArgs},
};
use parking_lot::Mutex;
use std::{collections::VecDeque, time::Duration};
use tokio::{
    sync::{Notify, OwnedSemaphorePermit},
    time::Instant,
};

pub(super) struct Leased {
    pub(super) claim: Claim,
    /// It was made then or later.
    pub(super) vouched_at: Instant,
    pub(super) burden: Burden,
}

#[derive(Default)]
pub(super) struct Reserve {
    state: Mutex<State>,
    has_room: Notify,
}

#[derive(Default)]
struct State {
    /// Each with the time by which it must start.
    waiting: VecDeque<(Leased, Instant)>,
    /// How many the claims in flight may bring.
    asked: usize,
    /// The length at which the claimer wants to be told.
    low: Option<usize>,
    pace: Pace,
}

impl State {
    fn room(&self, concurrency: usize) -> usize {
        self.pace.allowance(concurrency).saturating_sub(self.waiting.len() + self.asked)
    }
}

impl Reserve {
    /// Has a claim ask ahead for what `slots` will start, as far as the reserve has room and up to `most`.
    pub(super) fn ask(&self, args: ClaimArgs, slots: Share, most: usize) -> ClaimArgs {
        let mut state = self.state.lock();
        let ahead = slots.of(&state.pace).min(state.room(slots.concurrency)).min(most);
        state.asked += ahead;
        if ahead == 0 {
            args
        } else {
            args.ahead(ahead as u32).ahead_kinds(state.pace.fast_kinds())
        }
    }

    /// Takes in what a claim has brought that `asked` ahead.
    pub(super) fn add(&self, asked: usize, leases: impl Iterator<Item = Leased>) {
        let (mut state, by) =
            (self.state.lock(), Instant::now() + ClaimArgs::LONGEST_AHEAD.as_duration());
        state.asked -= asked;
        state.waiting.extend(leases.map(|leased| (leased, by)));
    }

    pub(super) fn allowance(&self, slots: usize) -> usize {
        self.state.lock().pace.allowance(slots)
    }

    /// Waits until there is room for a share, or nothing waits.
    pub(super) async fn until_room(&self, share: Share) {
        loop {
            let told = self.has_room.notified();
            {
                let mut state = self.state.lock();
                let spare =
                    state.pace.allowance(share.concurrency).saturating_sub(share.of(&state.pace));
                let low = spare.saturating_sub(state.asked);
                if state.waiting.len() <= low {
                    return;
                }
                state.low = Some(low);
            }
            told.await;
        }
    }

    /// Counts a run that has left its slot.
    pub(super) fn count(&self, kind: &Kind, bytes: usize, took: Duration) {
        self.state.lock().pace.add(kind, bytes, took);
    }

    /// Gives a slot to the first that waits. If none does, the slot is freed before another can be added.
    pub(super) fn next(
        &self,
        slot: OwnedSemaphorePermit,
    ) -> Option<(Leased, OwnedSemaphorePermit)> {
        let mut state = self.state.lock();
        let Some((leased, _)) = state.waiting.pop_front_if(|(_, by)| Instant::now() < *by) else {
            drop(slot);
            return None;
        };
        let length = state.waiting.len();
        if state.low.take_if(|low| length <= *low).is_some() {
            self.has_room.notify_one();
        }
        Some((leased, slot))
    }

    /// When the first that waits is overdue.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.state.lock().waiting.front().map(|(_, by)| *by)
    }

    /// Takes out all that wait. The handlers must prove to be fast again.
    pub(super) fn clear(&self) -> impl Iterator<Item = Leased> + use<> {
        let mut state = self.state.lock();
        state.pace = Pace::default();
        std::mem::take(&mut state.waiting).into_iter().map(|(leased, _)| leased)
    }
}

/// The part of a worker's allowance that one claim asks for.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub(super) concurrency: usize,
    /// The slots that are sure to serve it. With none it gets half of all, so that two claims can overlap.
    pub(super) slots: Option<usize>,
}

impl Share {
    fn of(self, pace: &Pace) -> usize {
        let all = pace.allowance(self.concurrency);
        self.slots.map_or(all.div_ceil(2), |slots| all * slots / self.concurrency)
    }
}
