//! Reading and checking an execution's history.

use crate::{
    format::{self, Execution, Found, HistoryEntry, Unsettled},
    input,
    lifecycle::history,
    txn::{Step, Txn},
};
use ff_core::{
    EngineError, ExecutionId, StoreId, Timestamp,
    backend::StoredEvent,
    contracts::{Coverage, HistoryArgs, HistoryEvent, HistoryPage},
    internal::TokenKind,
    make,
};
use serde::{Deserialize, Serialize};

const CURSOR: TokenKind = TokenKind { prefix: "ffy", what: "history cursor" };

fn publish(id: ExecutionId, stored: &StoredEvent) -> Option<HistoryEvent> {
    let HistoryEntry { transition, at, attempt, epoch, from, to, actor, detail, .. } =
        format::history_entry(id, stored)?;
    let named = [id.as_bytes().as_slice(), &stored.sequence.to_be_bytes(), &stored.body].concat();
    Some(make!(HistoryEvent {
        sequence: stored.sequence,
        transition,
        at: Timestamp::from_millis(id.timestamp().as_millis().saturating_add(at)),
        attempt,
        epoch,
        actor: actor.map(Into::into),
        from,
        to,
        detail: detail.map(Into::into),
        operation_id: format::hex(&format::digest::<32>(&named)),
    }))
}

/// The first event after `after` that the record counts and the store lacks or holds altered.
pub(crate) fn first_missing(tx: &mut Txn, execution: &Execution, after: u32) -> Step<Option<u32>> {
    const PAGE: u32 = 1000;
    let (id, last) = (execution.id, execution.body.sequence);
    let missing = tx.each(
        (after.max(history::start(execution))..last).step_by(PAGE as usize),
        |tx, after| {
            let wanted = (last - after).min(PAGE);
            let slice = history::read(tx, execution, after, wanted as usize)?;
            let mut whole =
                slice.events.iter().filter(|event| format::history_entry(id, event).is_some());
            Ok((after + 1..=after + wanted)
                .find(|sequence| whole.next().is_none_or(|event| event.sequence != *sequence)))
        },
    )?;
    Ok(missing.into_iter().flatten().next())
}

#[derive(Serialize, Deserialize)]
struct Cursor {
    store: StoreId,
    id: ExecutionId,
    after: u32,
    /// The last event at the time of the first page.
    pinned: u32,
    /// Whether the history had a gap, and where one was last accepted.
    coverage: (bool, Option<u32>),
}

/// Reads one page of an execution's history.
pub fn read_history(
    tx: &mut Txn,
    HistoryArgs { id, limit, cursor, .. }: &HistoryArgs,
) -> Step<HistoryPage> {
    let (id, limit) = (*id, input::page(*limit)?);
    let cursor =
        cursor.as_ref().map(|cursor| CURSOR.decode::<Cursor>(cursor.as_str())).transpose()?;
    if let Some(cursor) =
        cursor.as_ref().filter(|cursor| cursor.id != id || cursor.store != tx.env.store)
    {
        let whose = if cursor.id == id {
            "another store".into()
        } else {
            format!("execution {}", cursor.id)
        };
        return Err(EngineError::validation(format!(
            "the history cursor belongs to {whose}; start again without it"
        ))
        .into());
    }
    // The history of a damaged execution can still be read: it is what an operator needs.
    let execution = match tx.peek_execution(id)? {
        Found::Damaged(_) => None,
        found => Some(found.required(id)?),
    };
    let execution = execution.as_ref().map(Unsettled::as_stored);
    let after = cursor.as_ref().map_or(0, |cursor| cursor.after);
    let slice = match execution {
        Some(execution) => history::read(tx, execution, after, limit + 1)?,
        None => tx.history(id, after, limit + 1)?,
    };
    let last = execution.map_or(u32::MAX, |execution| execution.body.sequence);
    let pinned = cursor.as_ref().map_or(last, |cursor| cursor.pinned);

    let accepted = execution.and_then(|execution| execution.extra().gap_accepted_at);
    let miscounted = execution.is_none() || (slice.total != last && tx.unchanged(id)?);
    let coverage = (miscounted || accepted.is_some(), accepted);
    if cursor.is_some_and(|cursor| cursor.coverage != coverage) {
        let message =
            "the history cursor is from before a change of coverage; start again without it";
        return Err(EngineError::validation(message).into());
    }
    let mut stored: Vec<_> =
        slice.events.iter().take_while(|event| event.sequence <= pinned).collect();
    let more = stored.len() > limit;
    stored.truncate(limit);
    let events: Vec<_> = stored.iter().filter_map(|event| publish(id, event)).collect();
    let next = stored.last().filter(|_| more).map(|event| Cursor {
        store: tx.env.store,
        id,
        after: event.sequence,
        pinned,
        coverage,
    });
    Ok(make!(HistoryPage {
        coverage: if coverage.0 || events.len() < stored.len() {
            Coverage::Gap
        } else {
            Coverage::Complete
        },
        events,
        next: next.map(|next| CURSOR.encode(&next).into()),
    }))
}
