//! A change as one call of `fenceflow.commit`, and its answer.

use crate::{
    space::Space,
    wire::{Address, Array, Joined, Row, Statement, bigint, expected},
};
use ff_core::{
    EngineError, ErrorClass, Result,
    backend::{
        Blob, Change, Committed, ExecutionAction, ExecutionRow, ExecutionWrite, FORMAT_VERSION,
        Guard, Key, Position, RecordAction, RecordWrite, StoreInfo,
    },
};
use std::collections::BTreeMap;

/// The largest event that stays in its execution's row.
const SMALL_EVENT: usize = 256;

const COMMIT: &str = "SELECT * FROM fenceflow.commit($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, \
    $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23, $24, $25, $26, $27, $28, $29, $30, \
    $31, $32, $33, $34, $35, $36, $37, $38, $39, $40, $41, $42, $43)";

/// Whose transaction a commit runs in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Owner {
    Backend,
    Application,
}

pub(crate) fn statement(
    space: &Space,
    change: &Change,
    owner: Owner,
    guesses: Array<Address>,
) -> Statement {
    let own = owner == Owner::Backend;
    let memo = [&space.prefix()[..], &change.id.0];
    let release = if own { &change.release[..] } else { &[] };
    let statement = Statement::new(COMMIT)
        .bind(&(FORMAT_VERSION as i32))
        .bind(&space.number)
        .bind(space.id.as_bytes())
        .bind(&change.id.0)
        .bind_option(own.then_some(&Joined(&memo)))
        .bind(&change.through_seal)
        // By chance and not by count, so that no pattern of commits or restarts escapes it.
        .bind(&(own && rand::random_ratio(1, 32)))
        .bind_option(change.feed.as_deref())
        .bind_array(space.keys(release.iter().map(|hold| &hold.0[..])))
        .bind_array(guesses);
    bind_records(bind_executions(statement, space, &change.executions), space, change)
}

/// The statement for a change that writes nothing. One that releases nothing either asks that all
/// that has been read be as durable as a commit is.
pub(crate) fn release(space: &Space, change: &Change) -> Statement {
    if change.release.is_empty() {
        return Statement::new("SELECT fenceflow.await_standby()");
    }
    Statement::new("SELECT set_config('synchronous_commit', 'off', true), fenceflow.release($1)")
        .bind_array(space.keys(change.release.iter().map(|hold| &hold.0[..])))
}

/// The letters are those of `guards.sql`.
fn execution_action(write: &ExecutionWrite) -> u8 {
    match (&write.action, write.guard) {
        (ExecutionAction::Put(_), None) => b'c',
        (_, None) => b'a',
        (ExecutionAction::Keep, _) => b'k',
        (ExecutionAction::Put(put), _) if put.result == Blob::Clear => b'r',
        (ExecutionAction::Put(_), _) => b'p',
        (ExecutionAction::Move(_), _) => b'm',
        (ExecutionAction::Delete, _) => b'd',
    }
}

/// The records that are guarded or written, each with its letter.
fn record_actions(change: &Change) -> impl Iterator<Item = (&RecordWrite, u8)> {
    change.records.iter().filter_map(|write| {
        let action = match (&write.action, write.guard) {
            (RecordAction::Keep, Guard::Any) => return None,
            (RecordAction::Put(_), Guard::Any) => b'P',
            (RecordAction::Delete, Guard::Any) => b'D',
            (RecordAction::Put(_), Guard::Absent) => b'c',
            (_, Guard::Absent) => b'a',
            (RecordAction::Keep, Guard::Stamp(_)) => b'k',
            (RecordAction::Put(_), Guard::Stamp(_)) => b'p',
            (RecordAction::Delete, Guard::Stamp(_)) => b'd',
        };
        Some((write, action))
    })
}

/// Numbers the stretches of equal neighbours.
fn runs<T: PartialEq>(items: impl Iterator<Item = T>) -> Array<i32> {
    let (mut numbers, mut number, mut last) = (Array::default(), 0, None);
    for item in items.map(Some) {
        number += i32::from(item != last);
        numbers.push(&number);
        last = item;
    }
    numbers
}

/// The arrays that describe a change's executions.
#[derive(Default)]
struct Columns<'a> {
    guards: Array<[u8; 16]>,
    places: Array<[u8]>,
    shape_numbers: Array<i32>,
    /// One row for each distinct set of columns, leaving the body aside.
    shapes: Vec<&'a ExecutionRow>,
    bodies: Array<[u8]>,
    payloads: Array<[u8]>,
    results: Array<[u8]>,
    first_events: [Array<[u8]>; 4],
    event_ids: Array<[u8; 16]>,
    event_sequences: Array<i64>,
    event_bodies: Array<[u8]>,
    floors: BTreeMap<&'a [u8], &'a Position>,
}

impl<'a> Columns<'a> {
    /// The number, from 1, of a recent shape with this row's columns, or of a new one.
    fn shape_of(&mut self, row: &'a ExecutionRow) -> i32 {
        let columns = |row: &'a ExecutionRow| {
            let times = (row.created_at, row.due_at, row.updated_at);
            (
                times,
                row.state,
                row.priority,
                row.attempt,
                row.epoch,
                &row.lane,
                &row.kind,
                &row.worker,
            )
        };
        let mut recent = self.shapes.iter().enumerate().rev().take(8);
        match recent.find(|(_, shape)| columns(shape) == columns(row)) {
            Some((index, _)) => index as i32 + 1,
            None => {
                self.shapes.push(row);
                self.shapes.len() as i32
            }
        }
    }

    fn push(&mut self, space: &Space, write: &'a ExecutionWrite) {
        let (put, place) = match &write.action {
            ExecutionAction::Put(put) => (Some(put), Some(&put.place)),
            ExecutionAction::Move(place) => (None, Some(place)),
            ExecutionAction::Keep | ExecutionAction::Delete => (None, None),
        };
        self.guards.push_option(write.guard.as_ref().map(|stamp| &stamp.0));
        match place {
            Some(place) => {
                space.push_place(&mut self.places, &place.line, &place.position);
                let floor = self.floors.entry(&place.line).or_insert(&place.position);
                *floor = (*floor).min(&place.position);
            }
            None => self.places.push_option(None),
        }

        let row = put.map(|put| &put.row);
        let shape = row.map(|row| self.shape_of(row));
        self.shape_numbers.push_option(shape.as_ref());
        self.bodies.push_option(row.map(|row| &row.body[..]));
        self.payloads.push_option(put.and_then(|put| put.payload.as_deref()));
        self.results.push_option(put.and_then(|put| match &put.result {
            Blob::Set(result) => Some(&result[..]),
            Blob::Keep | Blob::Clear => None,
        }));

        let mut first = [None; 4];
        for event in put.iter().flat_map(|put| &put.events) {
            match event.sequence {
                sequence @ 1..=4 if event.body.len() <= SMALL_EVENT => {
                    first[sequence as usize - 1] = Some(&event.body[..]);
                }
                sequence => {
                    self.event_ids.push(write.id.as_bytes());
                    self.event_sequences.push(&bigint(sequence));
                    self.event_bodies.push(&event.body);
                }
            }
        }
        self.first_events.iter_mut().zip(first).for_each(|(array, event)| array.push_option(event));
    }
}

fn bind_executions(statement: Statement, space: &Space, writes: &[ExecutionWrite]) -> Statement {
    let mut columns = Columns::default();
    writes.iter().for_each(|write| columns.push(space, write));
    let actions = writes.iter().map(execution_action);
    let lock_first = actions.clone().any(|action| matches!(action, b'k' | b'd'));
    let mut floor_places = Array::default();
    for (line, position) in &columns.floors {
        space.push_place(&mut floor_places, line, position);
    }
    let shapes = &columns.shapes;
    let texts = |text: fn(&ExecutionRow) -> Option<&str>| {
        let mut array = Array::default();
        shapes.iter().for_each(|row| array.push_option(text(row)));
        array
    };
    let [events_1, events_2, events_3, events_4] = columns.first_events;
    statement
        .bind_each(writes, |write| *write.id.as_bytes())
        .bind_each(writes, execution_action)
        .bind_array(if lock_first {
            runs(actions.map(|action| action == b'k'))
        } else {
            Array::default()
        })
        .bind_array(columns.guards)
        .bind_array(columns.places)
        .bind_array(columns.shape_numbers)
        .bind_array(columns.bodies)
        .bind_array(columns.payloads)
        .bind_array(columns.results)
        .bind_array(events_1)
        .bind_array(events_2)
        .bind_array(events_3)
        .bind_array(events_4)
        .bind_array(texts(|row| Some(row.state.as_str())))
        .bind_array(texts(|row| Some(row.lane.as_str())))
        .bind_array(texts(|row| Some(row.kind.as_str())))
        .bind_each(shapes, |row| row.priority)
        .bind_each(shapes, |row| row.attempt.cast_signed())
        .bind_each(shapes, |row| row.epoch.get().cast_signed())
        .bind_array(texts(|row| Some(row.worker.as_ref()?.as_str())))
        .bind_each(shapes, |row| row.created_at)
        .bind_each(shapes, |row| row.due_at)
        .bind_each(shapes, |row| row.updated_at)
        .bind_array(columns.event_ids)
        .bind_array(columns.event_sequences)
        .bind_array(columns.event_bodies)
        .bind_array(space.keys(columns.floors.into_keys()))
        .bind_array(floor_places)
}

fn bind_records(statement: Statement, space: &Space, change: &Change) -> Statement {
    let (mut actions, mut guards, mut values) =
        (Array::default(), Array::default(), Array::default());
    for (write, action) in record_actions(change) {
        actions.push(&action);
        guards.push_option(match &write.guard {
            Guard::Stamp(stamp) => Some(&stamp.0),
            Guard::Any | Guard::Absent => None,
        });
        values.push_option(match &write.action {
            RecordAction::Put(value) => Some(&value[..]),
            RecordAction::Keep | RecordAction::Delete => None,
        });
    }
    statement
        .bind_array(space.keys(record_actions(change).map(|(write, _)| &write.key[..])))
        .bind_array(actions)
        .bind_array(runs(record_actions(change).map(|(_, action)| action)))
        .bind_array(guards)
        .bind_array(values)
}

/// The id of the application's transaction that an applied change is part of.
pub(crate) fn transaction_id(row: &impl Row) -> Option<i64> {
    row.bigints(1).pop()
}

pub(crate) fn outcome(space: &Space, change: &Change, row: &impl Row) -> Result<Committed> {
    let keys = || {
        let executions = change.executions.iter().map(|write| Key::Execution(write.id));
        let records = record_actions(change).map(|(write, _)| Key::Record(write.key.clone()));
        let mut items = row.bigints(1);
        items.sort_unstable();
        let numbered = (1..).zip(executions.chain(records));
        numbered.filter(|(item, _)| items.binary_search(item).is_ok()).map(|(_, key)| key).collect()
    };
    match expected(row.text(0))? {
        "applied" => Ok(Committed::Applied),
        "stale" => Ok(Committed::Stale(keys())),
        "busy" => Ok(Committed::Busy(keys())),
        "deleted" => Err(StoreInfo::deleted(&space.name)),
        "sealed" => Err(StoreInfo::sealed_error(&space.name)),
        "format" => Err(StoreInfo::wrong_format(expected(row.bigints(1).pop())? as u32)),
        "in_progress" => Err(EngineError::unavailable(
            "PostgreSQL is still working on an earlier sending of this commit; try again",
        )
        .in_doubt()),
        "snapshot" => Err(EngineError::new(
            ErrorClass::Contention,
            "others have written since this transaction took its snapshot; \
             roll it back and run it again, or use READ COMMITTED",
        )),
        _ => expected(None),
    }
}
