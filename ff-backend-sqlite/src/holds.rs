//! Holds, which all processes share through a side file, so that a take needs no write lock.

use crate::{
    clock,
    side_file::{self, SideFile},
    turn,
};
use bytes::{Buf, BufMut};
use ff_core::{
    StoreId,
    backend::{HoldId, Position, Take},
};
use parking_lot::{Mutex, MutexGuard};
use std::{
    fs::{File, TryLockError},
    hash::{DefaultHasher, Hasher},
    path::Path,
    time::{Duration, Instant},
};

/// After the writers' slot, the file has a count of two bytes and that many holds.
const COUNT_AT: u64 = turn::SLOT_BYTES as u64;
const HOLD_BYTES: usize = 96;

/// Beyond this many ranges, the oldest are forgotten.
const MOST: usize = 16_384;

/// A process that keeps the file locked for this long is taken to be frozen.
const PATIENCE: Duration = Duration::from_secs(1);

/// One held range of one line.
#[derive(Debug)]
pub(crate) struct Hold {
    id: HoldId,
    line: u64,
    since: i64,
    until: i64,
    first: Position,
    last: Position,
}

impl Hold {
    pub(crate) fn new(take: &Take, line: u64, first: Position, last: Position) -> Self {
        let now = clock::now();
        let (since, until) = (now.as_millis(), (now + take.hold_for).as_millis());
        Self { id: take.hold, line, since, until, first, last }
    }

    fn encode(&self, to: &mut Vec<u8>) {
        to.put_slice(&self.id.0);
        to.put_u64(self.line);
        to.put_i64(self.since);
        to.put_i64(self.until);
        to.put_slice(&self.first.0);
        to.put_slice(&self.last.0);
    }

    fn decode(bytes: &[u8; HOLD_BYTES]) -> Self {
        fn array<const N: usize>(from: &mut &[u8]) -> [u8; N] {
            let mut array = [0; N];
            from.copy_to_slice(&mut array);
            array
        }
        let from = &mut &bytes[..];
        Self {
            id: HoldId(array(from)),
            line: from.get_u64(),
            since: from.get_i64(),
            until: from.get_i64(),
            first: Position(array(from)),
            last: Position(array(from)),
        }
    }
}

/// The holds of a database, as one namespace sees them.
#[derive(Debug)]
pub(crate) struct Holds {
    store: StoreId,
    file: SideFile,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    holds: Vec<Hold>,
    /// Whether the file lacks the last change, so that `holds` is all there is.
    unsaved: bool,
    /// Whether the last wait for the lock ran out, so that waiting again is pointless.
    frozen: bool,
}

impl Holds {
    pub(crate) fn new(database: Option<&Path>, store: StoreId) -> Self {
        Self { store, file: SideFile::new(database, side_file::HOLDS), state: Mutex::default() }
    }

    pub(crate) fn release(&self, ids: &[HoldId]) {
        if !ids.is_empty() {
            self.lock().release(ids);
        }
    }

    /// Reads the live holds, and keeps other takers out until the answer is dropped.
    pub(crate) fn lock(&self) -> Held<'_> {
        let mut state = self.state.lock();
        if let Some(file) = self.file.file() {
            state.frozen = !lock(file, if state.frozen { Duration::ZERO } else { PATIENCE });
            if !state.unsaved {
                state.holds = self.read();
            }
        }
        // A hold from the future was made before the clock was set back.
        let now = clock::now().as_millis();
        state.holds.retain(|hold| (hold.since..hold.until).contains(&now));
        Held { owner: self, state, changed: false }
    }

    fn read(&self) -> Vec<Hold> {
        let mut count = [0; 2];
        self.file.read(COUNT_AT, &mut count);
        let mut bytes = vec![0; usize::from(u16::from_be_bytes(count)).min(MOST) * HOLD_BYTES];
        if !bytes.is_empty() {
            self.file.read(COUNT_AT + 2, &mut bytes);
        }
        bytes.as_chunks().0.iter().map(Hold::decode).collect()
    }

    fn write(&self, holds: &[Hold]) -> bool {
        let holds = &holds[holds.len().saturating_sub(MOST)..];
        let mut bytes = Vec::with_capacity(2 + holds.len() * HOLD_BYTES);
        bytes.put_u16(holds.len() as u16);
        holds.iter().for_each(|hold| hold.encode(&mut bytes));
        self.file.write(COUNT_AT, &bytes)
    }
}

/// Polls, since a blocking lock cannot give up.
fn lock(file: &File, patience: Duration) -> bool {
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return true,
            Err(TryLockError::WouldBlock) if start.elapsed() < patience => {
                std::thread::sleep(turn::pause(start.elapsed()));
            }
            Err(_) => return false,
        }
    }
}

/// The live holds, which are written back when this is dropped.
pub(crate) struct Held<'a> {
    owner: &'a Holds,
    state: MutexGuard<'a, State>,
    changed: bool,
}

impl Held<'_> {
    /// Names a line among those of all namespaces.
    pub(crate) fn line_key(&self, line: &[u8]) -> u64 {
        let mut hasher = DefaultHasher::new();
        hasher.write(self.owner.store.as_bytes());
        hasher.write(line);
        hasher.finish()
    }

    /// The first and last position of each hold on a line, in order.
    pub(crate) fn ranges(&self, line: &[u8]) -> Vec<(Position, Position)> {
        let line = self.line_key(line);
        let holds = self.state.holds.iter().filter(|hold| hold.line == line);
        let mut ranges: Vec<_> = holds.map(|hold| (hold.first, hold.last)).collect();
        ranges.sort_unstable();
        ranges
    }

    pub(crate) fn add(&mut self, hold: Hold) {
        self.state.holds.push(hold);
        self.changed = true;
    }

    pub(crate) fn release(&mut self, ids: &[HoldId]) {
        let before = self.state.holds.len();
        self.state.holds.retain(|hold| !ids.contains(&hold.id));
        self.changed |= self.state.holds.len() < before;
    }
}

impl Drop for Held<'_> {
    fn drop(&mut self) {
        if self.changed {
            self.state.unsaved = !self.owner.write(&self.state.holds);
        }
        if let Some(file) = self.owner.file.file() {
            // If this fails, the others stop waiting as they would for a frozen process.
            let _ = file.unlock();
        }
    }
}
