//! Reading histories and the feed.

use crate::{
    fault::Outcome,
    query::Query,
    schema::Scope,
    sql::{
        Sql,
        Value::{self, Blob, Int},
        go_on,
    },
};
use ff_core::backend::{FeedEntry, FeedSlice, HistoryRange, HistorySlice, StoredEvent};

/// The events up to this sequence are columns of the execution's row.
pub(crate) const EVENTS_IN_ROW: u32 = 3;

/// A read of the feed stops once it has this many bytes.
const FEED_BYTES: usize = 4 << 20;

pub(crate) async fn history(
    sql: &mut impl Sql,
    scope: &Scope,
    range: &HistoryRange,
) -> Outcome<HistorySlice> {
    let params = [scope.key(), Blob(range.id.as_bytes()), Int(range.after.into())];
    let found = sql.first(Query::HistoryFirst, &params[..2], |row| {
        let event = |sequence: u32| {
            Some(StoredEvent { sequence, body: row.at(sequence as usize - 1).bytes()? })
        };
        let events: Vec<_> = (1..=EVENTS_IN_ROW).filter_map(event).collect();
        (events, row.at(EVENTS_IN_ROW as usize).int().unwrap_or(u32::MAX))
    });
    let (mut events, later) = found.await?.unwrap_or_default();
    let total = later.saturating_add(events.len() as u32);
    events.retain(|event| event.sequence > range.after);
    events.truncate(range.limit);
    if later > 0 {
        let later = sql.list(Query::HistoryLater, &params, range.limit - events.len(), |row| {
            let body = row.at(1).bytes().unwrap_or_default();
            Some(StoredEvent { sequence: row.at(0).int()?, body })
        });
        events.extend(later.await?);
    }
    Ok(HistorySlice { events, total })
}

/// The feed's bounds, with no entries.
pub(crate) async fn feed_bounds(sql: &mut impl Sql, scope: &Scope) -> Outcome<FeedSlice> {
    let params = [scope.key()];
    let bounds = sql.first(Query::FeedBounds, &params, |row| FeedSlice {
        entries: Vec::new(),
        trimmed: row.at(0).int().unwrap_or_default(),
        newest: row.at(1).int().unwrap_or_default(),
    });
    Ok(bounds.await?.unwrap_or_default())
}

pub(crate) async fn feed(
    sql: &mut impl Sql,
    scope: &Scope,
    after: u64,
    limit: usize,
) -> Outcome<FeedSlice> {
    let mut slice = feed_bounds(sql, scope).await?;
    if limit > 0 && after < slice.newest {
        let mut bytes = 0;
        sql.each(Query::FeedRead, &[scope.key(), Value::capped(after)], &mut |row| {
            if let Some(position) = row.at(0).int() {
                let body = row.at(1).bytes().unwrap_or_default();
                bytes += body.len();
                slice.entries.push(FeedEntry { position, body });
            }
            go_on(slice.entries.len() < limit && bytes < FEED_BYTES)
        })
        .await?;
    }
    Ok(slice)
}
