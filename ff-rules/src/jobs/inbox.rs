//! Admitting what SQL has left in the inbox.
//!
//! Each step takes the first entries and deletes them in the commit that enqueues them. There is no cursor, so an
//! entry whose transaction commits late is simply the first of a later step.

use super::enqueue;
use crate::{
    format::{Chore, Execution, Found, InboxEntry, Listed, keys},
    input,
    lifecycle::{Cause, transition},
    txn::{Halt, STEP, Size, Step, Txn},
};
use ff_core::{
    EngineError, ExecutionId, Kind, Result, Span, State,
    contracts::{EndReason, EnqueueArgs, Options, Transition},
};
use serde_json::Value;

/// The most that one step admits, unless its first entry is larger.
pub const ONE_STEP: Size = Size { writes: STEP, bytes: 4 << 20 };
/// How long an id leads to another execution even if that is gone, and how often it is looked at while that stays.
const ALIAS_LIFE: Span = Span::from_days(1);

/// What a look at the inbox finds.
#[derive(Debug, Clone, Copy)]
pub struct Look {
    /// Whether anything waits.
    pub has_entries: bool,
    /// Whether entries come without a hint.
    pub is_silent: bool,
}

/// Looks at the inbox, with one small read.
pub fn look(tx: &mut Txn, (): &()) -> Step<Look> {
    let records = tx.scan(&keys::INBOX, None, 2)?.records;
    let is_own = |store: &[u8]| store == tx.env.store.as_bytes();
    Ok(Look {
        has_entries: records.iter().any(|(key, _)| *key != keys::INBOX),
        // A copy brings the mark of its source along.
        is_silent: records.iter().any(|(key, store)| *key == keys::INBOX && is_own(store)),
    })
}

/// The oldest entries, and whether there may be more.
pub(crate) fn first(tx: &mut Txn, most: usize) -> Step<(Vec<Listed>, bool)> {
    let scan = tx.scan(&keys::INBOX, Some(&keys::INBOX), most)?;
    Ok((scan.records.into_iter().map(Listed::new).collect(), scan.more))
}

/// What a step has done.
#[derive(Debug, Clone, Copy)]
pub struct Admitted {
    /// How many entries it took.
    pub count: usize,
    /// Whether it may have left some.
    pub more: bool,
}

/// Admits the first entries, in order.
pub fn admit(tx: &mut Txn, (): &()) -> Step<Admitted> {
    let ((listed, more), mut bytes) = (first(tx, ONE_STEP.writes)?, 0usize);
    let fitting = listed.iter().take_while(|it| {
        bytes = bytes.saturating_add(it.bytes);
        bytes <= ONE_STEP.bytes
    });
    let count = fitting.count().max(1).min(listed.len());
    tx.each(&listed[..count], admit_one)?;
    Ok(Admitted { count, more: more || count < listed.len() })
}

fn admit_one(tx: &mut Txn, listed: &Listed) -> Step {
    let (mark, entry) = (tx.get_bytes(&listed.key), tx.get_bytes(&listed.entry_key()));
    let holder = listed.id().map(|id| tx.execution(id)).transpose();
    let (Some(_), entry, holder) = (mark?, entry?, holder?) else { return Ok(()) };
    tx.delete(listed.key.clone());
    tx.delete(listed.entry_key());
    let entry = InboxEntry::split(&entry.unwrap_or_default());
    let Some(id) = listed.id().filter(|_| matches!(holder, Some(Found::Absent))) else {
        let id = ExecutionId::from_bytes(tx.new_id());
        let error = EngineError::validation("its id is damaged or taken; let SQL make the id");
        return refuse(tx, id, &entry, &error);
    };
    let enqueued = tx.all_or_nothing(|tx| {
        let args = read(&entry)?;
        enqueue::check(tx, &args)?;
        enqueue::add(tx, id, &args)
    });
    match enqueued {
        Ok(outcome) if outcome.id != id => {
            tx.put(keys::alias(id), &outcome.id);
            tx.put(keys::timer(tx.now + ALIAS_LIFE, &Chore::LapseAlias(id)), &());
            Ok(())
        }
        Ok(_) => Ok(()),
        Err(Halt::Refuse(error)) => refuse(tx, id, &entry, &error),
        Err(Halt::Need) => Err(Halt::Need),
    }
}

fn read(entry: &InboxEntry) -> Result<EnqueueArgs> {
    let unread = |part: &str, error| EngineError::validation(format!("bad {part}: {error}"));
    let kind: Kind = serde_json::from_slice(&entry.kind).map_err(|it| unread("kind", it))?;
    let options = serde_json::from_slice(&entry.options).map_err(|it| unread("options", it))?;
    Ok(EnqueueArgs::new(kind).options(options).payload(entry.payload.clone()))
}

/// Makes a dead letter of an entry. It has the lane and the tags, if those are sound, so that it shows where its
/// owner looks.
fn refuse(tx: &mut Txn, id: ExecutionId, entry: &InboxEntry, error: &EngineError) -> Step {
    let kind = serde_json::from_slice::<Kind>(&entry.kind).ok().filter(|it| it.check().is_ok());
    let given: Value = serde_json::from_slice(&entry.options).unwrap_or_default();
    let sound = ["lane", "tags", "tag"].into_iter().filter_map(|name| {
        let alone: Options =
            serde_json::from_value(serde_json::json!({ name: given[name] })).ok()?;
        input::check_options(&alone, tx.now).is_ok().then_some(alone)
    });
    let options = sound.fold(Options::new(), |all, one| all.or(&one));
    let kind = kind.unwrap_or_else(|| "unknown".into());
    let mut execution = enqueue::draft(tx, id, &kind, &options, &entry.payload);
    let enqueued = Cause::at(execution.created_at);
    transition::advance(tx, &mut execution, Transition::Enqueued, State::Blocked, enqueued);
    let given = String::from_utf8_lossy(&entry.options);
    let detail = format!("the enqueue from SQL was refused: {error}\nits options were {given}");
    let (reason, cause) = (Some(EndReason::EnqueueRefused), Cause::at(tx.now).because(&detail));
    transition::finish(tx, &mut execution, State::Failed, reason, cause)?;
    transition::create(tx, execution, entry.payload.clone());
    Ok(())
}

/// Whether an execution stands for an enqueue that was refused. It lacks the options that were meant, such as its
/// `key` or its `effect`, and so must never run.
pub(crate) fn was_refused(execution: &Execution) -> bool {
    execution.extra().reason.is_some_and(|it| it.get() == EndReason::EnqueueRefused)
}

/// The execution that an id from SQL stands for, or `None` while its entry waits.
pub fn locate(tx: &mut Txn, id: &ExecutionId) -> Step<Option<ExecutionId>> {
    let (waiting, alias) = (tx.peek_bytes(&keys::listed(*id)), tx.peek(&keys::alias(*id)));
    let (waiting, alias) = (waiting?, alias?);
    Ok(waiting.is_none().then(|| alias.unwrap_or(*id)))
}

/// The same, and takes a step towards an entry that waits.
pub fn approach(tx: &mut Txn, id: &ExecutionId) -> Step<Option<ExecutionId>> {
    let found = locate(tx, id)?;
    if found.is_none() {
        admit(tx, &())?;
    }
    Ok(found)
}

/// Forgets where an id leads, once that execution is gone.
pub(crate) fn lapse_alias(tx: &mut Txn, id: ExecutionId) -> Step {
    let Some(target) = tx.get(&keys::alias(id))? else { return Ok(()) };
    match tx.peek_execution(target)? {
        Found::Absent => tx.delete(keys::alias(id)),
        _ => tx.put(keys::timer(tx.now + ALIAS_LIFE, &Chore::LapseAlias(id)), &()),
    }
    Ok(())
}
