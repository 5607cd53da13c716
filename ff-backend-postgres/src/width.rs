//! How many of a pool's connections may be in use: few while it is idle, and no more than the server gives.

use parking_lot::Mutex;
use std::{sync::Arc, time::Duration};
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, timeout},
};

/// What an idle pool keeps.
const IDLE: usize = 2;
/// How long a call on an idle pool waits for one of those, before it has another opened.
const WAIT: Duration = Duration::from_millis(10);
/// A pool is idle if its calls take less than `BUSY` of a `WINDOW`, all together.
const WINDOW: Duration = Duration::from_secs(3);
const BUSY: Duration = Duration::from_millis(150);
/// How long a server that has refused a connection is asked for no other. That doubles until the pool is idle, since each
/// refusal costs the server a process.
const REFUSED: Duration = Duration::from_secs(1);
const LONGEST_REFUSED: Duration = Duration::from_secs(30);

pub(crate) struct Width {
    turns: Arc<Semaphore>,
    most: usize,
    state: Mutex<State>,
}

struct State {
    width: usize,
    /// When this window began, the time of the calls in it, and whether the one before was idle.
    since: Instant,
    used: Duration,
    was_idle: bool,
    narrows: bool,
    widens_from: Instant,
    next_refused: Duration,
}

/// The right to a connection, and since when.
pub(crate) struct Turn(OwnedSemaphorePermit, Instant);

impl Width {
    pub(crate) fn new(most: usize) -> Self {
        let (width, now) = (IDLE.min(most), Instant::now());
        let state = State {
            width,
            since: now,
            used: Duration::ZERO,
            was_idle: true,
            narrows: false,
            widens_from: now,
            next_refused: REFUSED,
        };
        Self { turns: Arc::new(Semaphore::new(width)), most, state: Mutex::new(state) }
    }

    /// Waits for a turn, in the order of arrival.
    pub(crate) async fn turn(&self) -> Option<Turn> {
        let mut turn = std::pin::pin!(self.turns.clone().acquire_owned());
        if self.turns.available_permits() == 0 {
            self.widen(false);
        }
        loop {
            match timeout(WAIT, &mut turn).await {
                Ok(permit) => return Some(Turn(permit.ok()?, Instant::now())),
                Err(_) => self.widen(true),
            }
        }
    }

    fn widen(&self, has_waited: bool) {
        let mut state = self.state.lock();
        let is_needed = has_waited || !state.was_idle || state.used >= BUSY;
        if is_needed && state.width < self.most && state.widens_from <= Instant::now() {
            (state.width, state.narrows) = (state.width + 1, false);
            self.turns.add_permits(1);
        }
    }

    /// Takes back a turn for which the server gave no connection, unless it is the last. Says whether it did.
    pub(crate) fn refused(&self, Turn(permit, _): Turn) -> bool {
        let mut state = self.state.lock();
        let has_others = state.width > 1;
        if has_others {
            permit.forget();
            (state.width, state.widens_from) =
                (state.width - 1, Instant::now() + state.next_refused);
            state.next_refused = LONGEST_REFUSED.min(2 * state.next_refused);
        }
        has_others
    }

    /// Counts a call that is over. While an idle pool narrows, says how many connections to keep.
    pub(crate) fn count(&self, Turn(_, began): &Turn) -> Option<usize> {
        let (mut state, now) = (self.state.lock(), Instant::now());
        state.used += now - *began;
        if now >= state.since + WINDOW {
            (state.was_idle, state.since, state.used) = (state.used < BUSY, now, Duration::ZERO);
            state.narrows = state.was_idle;
            state.next_refused = if state.was_idle { REFUSED } else { state.next_refused };
        }
        state.narrows.then(|| {
            // Only the turns that are free can go.
            state.width -= self.turns.forget_permits(state.width.saturating_sub(IDLE));
            state.narrows = state.width > IDLE;
            state.width
        })
    }
}
