//! What a release after this one might store, so that tests can run such a process beside this release's.

use super::{
    chore::Chore,
    execution::{Body, Execution},
    keys,
    tail::{Field, Tail},
};
use bytes::Bytes;
use ff_core::{
    Timestamp,
    backend::{Change, ExecutionAction, Guard, RecordAction, RecordRange, RecordWrite},
};
use std::sync::Arc;

/// The value of its new field, which occurs nowhere else.
const VALUE: [u8; 8] = *b"\xffnext\xfe\xfd\xfc";
const FIELD: Field<[u8; 8]> = Field::tagged(1000);

/// How many of its fields a record's value or an execution's body holds.
pub fn fields_in(bytes: &[u8]) -> usize {
    bytes.windows(VALUE.len()).filter(|window| *window == VALUE).count()
}

/// Whether a record can gain a field: notes and a user's bytes cannot, nor what only lists or repeats another record.
pub fn can_grow(key: &[u8], value: &[u8]) -> bool {
    let bare = [keys::STEP_ORDER, keys::RACE, keys::PAYLOAD, keys::PUBLISHED];
    let is_bare = key[0] == b'x' && keys::sort_of(key).is_some_and(|sort| bare.contains(&sort));
    !(value.is_empty() || is_bare || matches!(key[0], b'N' | b'b'))
}

/// Gives its field to all that a change writes. A change with events also leaves a note and a timer for its chore.
pub fn extend(change: &mut Change, now: Timestamp) {
    for write in &mut change.executions {
        let ExecutionAction::Put(put) = &mut write.action else { continue };
        let found = Execution::decode(write.id, Some(put.row.clone()));
        let Some(mut execution) = found.as_stored().cloned() else { continue };
        let Body { tail, policy, extra, .. } = &mut execution.body;
        let policy = policy.as_mut().map(|policy| &mut Arc::make_mut(policy).tail);
        let tails = [Some(tail), policy, extra.as_mut().map(|extra| &mut extra.tail)];
        tails.into_iter().flatten().for_each(|tail| tail.set(FIELD, Some(VALUE)));
        let mut body = Vec::new();
        execution.write_body(&mut body);
        put.row.body = body.into();
    }
    let mut tail = Tail::default();
    tail.set(FIELD, Some(VALUE));
    for RecordWrite { key, action, .. } in &mut change.records {
        if let RecordAction::Put(value) = action
            && can_grow(key, value)
            && fields_in(value) == 0
        {
            *value = [value, tail.bytes()].concat().into();
        }
    }
    if change.feed.is_some() {
        let chore = [&[Chore::KNOWN][..], &change.id.0].concat();
        let timer = [&keys::TIMERS, &keys::time_bytes(now)[..], &chore].concat();
        change.records.extend([[&keys::NOTES, &chore[..]].concat(), timer].map(|key| {
            RecordWrite {
                key: key.into(),
                guard: Guard::Any,
                action: RecordAction::Put(Bytes::from_static(&VALUE)),
            }
        }));
        change.records.sort_by(|a, b| a.key.cmp(&b.key));
    }
}

/// The ranges in which the notes and the timers of its chore lie, among others. Each has one field as its value.
pub fn chores() -> [RecordRange; 2] {
    [keys::NOTES, keys::TIMERS].map(|start| RecordRange {
        end: keys::beyond(&start),
        start,
        limit: usize::MAX,
    })
}
