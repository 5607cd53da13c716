//! The key of every generic record: the map of the stored format.
//!
//! Names hold no control character, so a zero byte ends one. All that belongs to one execution, flow or
//! saga lies under `x` and its id, and is removed with it. The key `M` marks a namespace that is
//! arriving from another store, and `Ms` says who seals a source: see [`transfer`](crate::admin::transfer).

use super::{chore::Chore, codec::encode, limits::Target};
use bytes::Bytes;
use ff_core::{
    ExecutionId, FlowId, Kind, LaneId, SagaId, Timestamp, WorkerId,
    backend::{CommitId, Position, RecordKey, RecordRange},
};

/// The id of an execution, a flow or a saga. One generator makes them all, so they never collide.
pub(crate) type Owner = [u8; 16];

fn key(parts: &[&[u8]]) -> RecordKey {
    parts.concat().into()
}

/// The first key beyond all that start with `prefix`.
pub(crate) fn beyond(prefix: &[u8]) -> RecordKey {
    let mut end = prefix.to_vec();
    while end.pop_if(|byte| *byte == u8::MAX).is_some() {}
    match end.last_mut() {
        Some(byte) => *byte += 1,
        None => end.push(u8::MAX),
    }
    end.into()
}

/// An instant as bytes that order as instants do.
pub(crate) fn time_bytes(at: Timestamp) -> [u8; 8] {
    (at.as_millis() ^ i64::MIN).to_be_bytes()
}

pub(crate) fn time_from(bytes: [u8; 8]) -> Timestamp {
    Timestamp::from_millis(i64::from_be_bytes(bytes) ^ i64::MIN)
}

/// The id that an index entry's key ends with.
pub(crate) fn trailing_id(key: &[u8]) -> ExecutionId {
    ExecutionId::from_bytes(key.last_chunk().copied().unwrap_or_default())
}

/// The number that a key ends with.
pub(crate) fn trailing_number(key: &[u8]) -> u32 {
    u32::from_be_bytes(key.last_chunk().copied().unwrap_or_default())
}

/// Whether an engine should remember the record between batches.
pub(crate) fn is_hot(key: &[u8]) -> bool {
    matches!(key.first(), Some(b'b' | b'c' | b'F' | b'g' | b'L' | b'N' | b'q' | b'r'))
        || (key.first() == Some(&b'x') && key.get(17) == Some(&MEMBER))
}

/// The timers of the executions in quiet lines.
pub(crate) const ALARMS: RecordKey = Bytes::from_static(b"H");
pub(crate) const BUDGETS: RecordKey = Bytes::from_static(b"B");
pub(crate) const CONSUMERS: RecordKey = Bytes::from_static(b"C");
/// The flows and sagas that are kept for the namespace's retention, in the order of their ending.
pub(crate) const ENDED: RecordKey = Bytes::from_static(b"E");
pub(crate) const FLOWS: RecordKey = Bytes::from_static(b"F");
pub(crate) const GATES: RecordKey = Bytes::from_static(b"g");
/// What SQL has enqueued, listed in order, and the entries themselves: see [`inbox`](super::inbox).
pub(crate) const INBOX: RecordKey = Bytes::from_static(b"I");
pub(crate) const ENTRIES: RecordKey = Bytes::from_static(b"Q");
pub(crate) const LANES: RecordKey = Bytes::from_static(b"q");
/// Says that the namespace is the root of partitions, or one of them. SQL looks for it by this name.
pub(crate) const LAYOUT: RecordKey = Bytes::from_static(b"partitions");
/// The lanes and keys whose limits are divided among the partitions.
pub(crate) const DIVIDED: RecordKey = Bytes::from_static(b"Pd");
/// The decrees that this partition has issued, and that others may still lack.
pub(crate) const DECREES: RecordKey = Bytes::from_static(b"Pp");
/// The version of the last decree that it has obeyed, for each subject.
pub(crate) const OBEYED: RecordKey = Bytes::from_static(b"Pv");
pub(crate) const LIMITS: RecordKey = Bytes::from_static(b"L");
pub(crate) const NOTES: RecordKey = Bytes::from_static(b"N");
/// The oldest release that may write, and the lanes that may take turns.
pub(crate) const OLDEST: RecordKey = Bytes::from_static(b"r");
pub(crate) const SAGAS: RecordKey = Bytes::from_static(b"G");
pub(crate) const SCHEDULES: RecordKey = Bytes::from_static(b"S");
pub(crate) const SETTINGS: RecordKey = Bytes::from_static(b"O");
pub(crate) const SIGNING_KEYS: RecordKey = Bytes::from_static(b"K");
pub(crate) const TIMERS: RecordKey = Bytes::from_static(b"T");
/// The hashes of all named tokens.
pub(crate) const TOKENS: RecordKey = Bytes::from_static(b"A");
/// The position and the checksum of the last entry that was trimmed from the feed.
pub(crate) const TRIMMED: RecordKey = Bytes::from_static(b"f");
/// The undos that have ended badly. The key ends with the id.
pub(crate) const FAILED_UNDOS: RecordKey = Bytes::from_static(b"J");
/// Dead workers, the latest first.
pub(crate) const GRAVES: RecordKey = Bytes::from_static(b"v");
pub(crate) const WORKERS: RecordKey = Bytes::from_static(b"w");

/// The record called `name` in one of the families above.
pub(crate) fn named(family: &RecordKey, name: &str) -> RecordKey {
    key(&[family, name.as_bytes()])
}

pub(crate) fn lane(lane: &LaneId) -> RecordKey {
    named(&LANES, lane.as_str())
}

/// The clock of a lane that takes turns.
pub(crate) fn clock(lane: &LaneId) -> RecordKey {
    key(&[b"c", lane.as_str().as_bytes()])
}

/// The unfinished executions under a debounce key in their order, and the last one for as long as it is kept.
pub(crate) fn debounce(kind: &Kind, lane: &LaneId, name: &str) -> RecordKey {
    key(&[b"d", kind.as_str().as_bytes(), &[0], lane.as_str().as_bytes(), &[0], name.as_bytes()])
}

pub(crate) fn gate(limit_key: &str) -> RecordKey {
    named(&GATES, limit_key)
}

pub(crate) fn limit(target: &Target) -> RecordKey {
    let (sort, name) = match target {
        Target::Lane(lane) => (b"1", lane.as_str()),
        Target::EachKey(lane) => (b"2", lane.as_str()),
        Target::Key(key) => (b"3", key.as_str()),
    };
    key(&[&LIMITS, sort, name.as_bytes()])
}

/// Whether a budget lets work start. It changes seldom, so claims can guard it.
pub(crate) fn budget_stop(name: &str) -> RecordKey {
    key(&[b"b", name.as_bytes()])
}

pub(crate) fn lock(name: &str) -> RecordKey {
    key(&[b"l", name.as_bytes()])
}

/// What the keys of the tick's locks start with. No user's name has a control character.
pub(crate) const TICK_LOCKS: RecordKey = Bytes::from_static(b"l\x01tick");

pub(crate) fn worker(worker: &WorkerId, instance: &str) -> RecordKey {
    key(&[&WORKERS, worker.as_str().as_bytes(), &[0], instance.as_bytes()])
}

pub(crate) fn grave(died: Timestamp, worker: &[u8]) -> RecordKey {
    key(&[&GRAVES, &time_bytes(died).map(|byte| !byte), worker])
}

pub(crate) fn failed_undo(id: ExecutionId) -> RecordKey {
    key(&[&FAILED_UNDOS, id.as_bytes()])
}

/// A schedule's pause, and the count of its firings.
pub(crate) fn logbook(schedule: &str) -> RecordKey {
    key(&[b"Z", schedule.as_bytes()])
}

/// What the slots start with that a schedule's firings take in turn.
pub(crate) fn firings(schedule: &str) -> RecordKey {
    key(&[b"Y", schedule.as_bytes(), &[0]])
}

pub(crate) fn firing(schedule: &str, slot: u8) -> RecordKey {
    key(&[&firings(schedule), &[slot]])
}

pub(crate) fn listed(id: ExecutionId) -> RecordKey {
    named(&INBOX, &id.to_string())
}

/// The execution that a key gave to an entry of the inbox, in place of a new one.
pub(crate) fn alias(id: ExecutionId) -> RecordKey {
    key(&[b"a", id.as_bytes()])
}

pub(crate) fn idempotency(kind: &Kind, name: &str) -> RecordKey {
    key(&[b"i", kind.as_str().as_bytes(), &[0], name.as_bytes()])
}

pub(crate) fn unique(kind: &Kind, name: &str) -> RecordKey {
    key(&[b"u", kind.as_str().as_bytes(), &[0], name.as_bytes()])
}

pub(crate) fn tagged(name: &str, value: &str) -> RecordKey {
    key(&[b"t", name.as_bytes(), &[0], value.as_bytes(), &[0]])
}

pub(crate) fn tag(name: &str, value: &str, id: ExecutionId) -> RecordKey {
    key(&[&tagged(name, value), id.as_bytes()])
}

/// The waiting line of one limit key for one route, which is given by its digest.
pub(crate) fn gate_line(limit_key: &str, route: &[u8; 8]) -> RecordKey {
    key(&[b"W", limit_key.as_bytes(), &[0], route])
}

pub(crate) fn budget_line(name: &str) -> RecordKey {
    key(&[b"V", name.as_bytes(), &[0]])
}

pub(crate) fn waiter(line: &RecordKey, position: Position) -> RecordKey {
    key(&[line, &position.0])
}

/// A chore's encoding is never a prefix of another's, so its notes lie together.
pub(crate) fn notes(chore: &Chore) -> RecordKey {
    key(&[&NOTES, &encode(chore)])
}

pub(crate) fn note(chore: &Chore, commit: CommitId) -> RecordKey {
    key(&[&notes(chore), &commit.0])
}

/// The notes beyond a key that are for chores which this release knows.
pub(crate) fn known_notes(after: Option<&[u8]>, limit: usize) -> RecordRange {
    let start = after.map_or(NOTES, |after| key(&[after, &[0]]));
    RecordRange { start, end: key(&[&NOTES, &[Chore::KNOWN]]), limit }
}

pub(crate) fn chore_of_note(key: &[u8]) -> Option<Chore> {
    postcard::from_bytes(key.get(1..)?).ok()
}

pub(crate) fn timer(at: Timestamp, chore: &Chore) -> RecordKey {
    key(&[&TIMERS, &time_bytes(at), &encode(chore)])
}

pub(crate) fn ended(at: Timestamp, chore: &Chore) -> RecordKey {
    key(&[&ENDED, &time_bytes(at), &encode(chore)])
}

/// Takes a key from [`timer`] or [`ended`] apart. It has no chore if this release does not know that.
pub(crate) fn parse_timer(key: &[u8]) -> (Timestamp, Option<Chore>) {
    let (at, chore) = key.get(1..).and_then(<[u8]>::split_first_chunk).unwrap_or((&[0; 8], &[]));
    (time_from(*at), postcard::from_bytes(chore).ok())
}

/// Inverted, so that the newest flow comes first.
pub(crate) fn flow(id: FlowId) -> RecordKey {
    key(&[&FLOWS, &id.as_bytes().map(|byte| !byte)])
}

pub(crate) fn saga(id: SagaId) -> RecordKey {
    key(&[&SAGAS, &id.as_bytes().map(|byte| !byte)])
}

pub(crate) fn flow_key(name: &str) -> RecordKey {
    key(&[b"j", name.as_bytes()])
}

pub(crate) fn saga_key(name: &str) -> RecordKey {
    key(&[b"k", name.as_bytes()])
}

/// Marks a large flow whose records are being written and whose header is not there yet.
pub(crate) fn draft(id: FlowId) -> RecordKey {
    key(&[b"D", id.as_bytes()])
}

// What an owner has. Each of these is the byte after its id.
/// An execution that goes with its owner: a child, a step or an undo. The key ends with its id.
pub(crate) const OWNED: u8 = b'c';
pub(crate) const MEMBER: u8 = b'm';
pub(crate) const MEMBER_NAME: u8 = b'n';
pub(crate) const PARENT_PAGE: u8 = b'p';
pub(crate) const CHILD_PAGE: u8 = b'q';
/// Members or an undo that are not executions yet.
pub(crate) const SPEC: u8 = b'r';
pub(crate) const STEP: u8 = b's';
pub(crate) const STEP_ORDER: u8 = b'o';
/// Which side of a race last consumed a signal.
pub(crate) const RACE: u8 = b'w';
pub(crate) const MAILBOX: u8 = b'a';
pub(crate) const SIGNAL: u8 = b'b';
pub(crate) const SIGNAL_KEY: u8 = b'k';
pub(crate) const ASIDE: u8 = b'e';
pub(crate) const FRAME: u8 = b'f';
pub(crate) const USAGE_KEY: u8 = b'v';
/// An unfinished descendant, which keeps its owner from being pruned or deleted. The key ends with its id, which for
/// a flow or a saga follows its parent's.
pub(crate) const UNFINISHED: u8 = b'u';
/// A dead letter, which keeps its owner from being pruned.
pub(crate) const DEAD_LETTER: u8 = b'd';
/// An unfinished descendant that shares its turn on an ordered key.
pub(crate) const SHARER: u8 = b'i';

/// A flow or a saga that is its child. The key ends with its id.
pub(crate) const GROUP: u8 = b'g';
/// The job of a registered undo.
pub(crate) const UNDO: u8 = b'j';
/// The job to start with a signal, should that be left unread.
pub(crate) const STARTER: u8 = b'l';
pub(crate) const PUBLISHED: u8 = b't';
/// A backend can neither replace a payload nor shorten a history. So an execution that has started over has both here, and
/// one that was debounced its payload.
pub(crate) const PAYLOAD: u8 = b'y';
pub(crate) const EVENT: u8 = b'h';

pub(crate) fn all_of(owner: &Owner) -> RecordKey {
    key(&[b"x", owner])
}

pub(crate) fn of(owner: &Owner, sort: u8, rest: &[&[u8]]) -> RecordKey {
    let mut key = [b"x", &owner[..], &[sort]].concat();
    rest.iter().for_each(|part| key.extend_from_slice(part));
    key.into()
}

/// The execution that the key of a hold names, and whether the holder is a flow or a saga of that one.
pub(crate) fn holder(hold: &[u8]) -> (ExecutionId, bool) {
    (trailing_id(hold.get(..34).unwrap_or(hold)), hold.len() > 34)
}

pub(crate) fn sort_of(owned_key: &[u8]) -> Option<u8> {
    owned_key.get(17).copied()
}
