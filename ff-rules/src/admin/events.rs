//! Reading and trimming the feed.

use super::consumers::{self, Bookmark};
use crate::{
    format::{self, Event, Offset, keys},
    input::{self, settings},
    txn::{Step, Txn},
};
use ff_core::{
    Span, Timestamp,
    backend::{FeedEntry, FeedSlice},
    contracts::{Cursor, FeedArgs, FeedEvent, FeedPage},
    make,
};
use std::borrow::Cow;

/// How long a consumer may hold back trimming.
const CONSUMER_HOLD: Span = Span::from_days(7);
/// How many events a read with a filter goes through.
const SIFTED: usize = 2000;
/// How many times as many entries as it has had a read may ask for next.
const GROWTH: usize = 16;

impl Event<'_> {
    fn publish(self, tx: &Txn, committed: Timestamp, cursor: Cursor) -> FeedEvent {
        let execution = self.execution.as_ref();
        make!(FeedEvent {
            cursor,
            event_type: self.event_type.get(),
            action: self.action.get(),
            at: committed - self.ago,
            namespace: tx.env.namespace.clone(),
            execution: execution.map(|about| about.0),
            kind: execution.map(|about| about.1.as_ref().clone()),
            state: execution.map(|about| about.2),
            attempt: execution.map(|about| about.3),
            epoch: execution.map(|about| about.4),
            lane: self.lane.map(Cow::into_owned),
            flow: self.flow,
            saga: self.saga,
            tags: self.tags.map(Cow::into_owned).unwrap_or_default(),
            actor: self.actor.map(Cow::into_owned),
            reason: self.reason.map(Cow::into_owned),
            name: self.name.map(Cow::into_owned),
            step: self.step,
        })
    }
}

/// Reads the next events of the feed, and says whether more lies beyond them.
pub fn read_feed(tx: &mut Txn, args: &FeedArgs) -> Step<(FeedPage, bool)> {
    let limit = input::page(args.limit)?;
    input::tags(&args.tags)?;
    let start = match (&args.after, &args.consumer) {
        (Some(cursor), _) => Some(Bookmark::parse(tx, cursor)?),
        (None, Some(consumer)) => consumers::offset(tx, consumer)?.map(|it| Bookmark(it, None)),
        (None, None) => None,
    };
    if start.is_none() && args.from_now {
        let newest = Offset { entries: tx.feed(0, 0)?.newest, events: 0 };
        let cursor = Bookmark::at(tx, newest)?.cursor(tx);
        return Ok((make!(FeedPage { events: Vec::new(), cursor, missing: Vec::new() }), false));
    }
    // One entry may hold a thousand events, so a reader begins with one and reads more only while they are small.
    let slice = tx.feed(start.map_or(0, |it| it.0.entries), 1);
    let (start, slice) = (start.map(|start| start.checked(tx)).transpose(), slice?);
    let mut mark = match start? {
        Some(start) => start,
        None => Bookmark::at(tx, Offset { entries: slice.trimmed, events: 0 })?,
    };
    let (mut page, mut slice, mut seen) = (Vec::new(), slice, Seen::default());
    let enough =
        if args.types.is_empty() && args.tags.is_empty() { limit } else { limit.max(SIFTED) };
    loop {
        if mark.0.entries < slice.trimmed {
            return Err(consumers::expired(
                "the feed was trimmed past the cursor, so events were missed",
            )
            .into());
        }
        let mut more = false;
        for entry in &slice.entries {
            more = page.len() == limit
                || !sift(tx, args, entry, (&mut page, limit), &mut mark, &mut seen)?;
            if more {
                break;
            }
        }
        let is_full = more || page.len() == limit || seen.events >= enough;
        more |= mark.0.entries < slice.newest && !slice.entries.is_empty();
        if is_full || !more {
            return Ok((
                make!(FeedPage { events: page, cursor: mark.cursor(tx), missing: Vec::new() }),
                more,
            ));
        }
        let likely = ((enough - seen.events) * seen.entries).div_ceil(seen.events.max(1));
        slice = tx.feed(mark.0.entries, likely.clamp(1, GROWTH * seen.entries))?;
    }
}

/// How much of the feed one read has gone through.
#[derive(Default)]
struct Seen {
    entries: usize,
    events: usize,
}

/// Adds the events of an entry that lie beyond the mark and match to a page. Says whether they all had room.
fn sift(
    tx: &Txn,
    FeedArgs { types, tags, .. }: &FeedArgs,
    entry: &FeedEntry,
    (page, limit): (&mut Vec<FeedEvent>, usize),
    mark: &mut Bookmark,
    seen: &mut Seen,
) -> Step<bool> {
    let (committed, bytes) = format::split_feed_entry(&entry.body);
    let unreadable =
        || format::damaged_record(format!("feed/{}", entry.position).as_bytes(), "cannot be read");
    let events: Vec<Event<'static>> = format::decode_all(bytes).ok_or_else(unreadable)?;
    let (count, sum) = (events.len(), Some(crc32fast::hash(&entry.body)));
    seen.entries += 1;
    for (index, event) in events.into_iter().enumerate().skip(mark.0.events as usize) {
        if page.len() == limit {
            return Ok(false);
        }
        let offset = match index + 1 {
            had if had == count => Offset { entries: entry.position, events: 0 },
            had => Offset { entries: entry.position - 1, events: had as u32 },
        };
        (*mark, seen.events) = (Bookmark(offset, sum), seen.events + 1);
        let tagged = tags.is_empty() || event.tags.as_ref().is_some_and(|own| own.includes(tags));
        if tagged && (types.is_empty() || types.contains(&event.event_type.get())) {
            page.push(event.publish(tx, committed, mark.cursor(tx)));
        }
    }
    *mark = Bookmark(Offset { entries: entry.position, events: 0 }, sum);
    Ok(true)
}

/// The position through which the feed should be trimmed, if any.
pub fn trim_point(tx: &mut Txn, (): &()) -> Step<Option<u64>> {
    let settings = settings::read(tx);
    let (FeedSlice { trimmed, newest, .. }, settings) = (tx.feed(0, 1)?, settings?);
    let (max_feed, retention) = (
        tx.env.seat.portion(settings.max_feed),
        settings.feed_retention.span().unwrap_or(Span::MAX),
    );
    let mut through = last_entry_by(tx, tx.now - retention, trimmed, newest)?
        .max(newest.saturating_sub(max_feed));
    if through > trimmed
        && let Some(slowest) = consumers::slowest(tx, trimmed)?.filter(|slowest| *slowest < through)
    {
        through = last_entry_by(tx, tx.now - CONSUMER_HOLD, slowest, through)?;
    }
    Ok((through > trimmed).then_some(through))
}

/// Keeps what a cursor at the end of a trim is checked against.
pub fn before_trim(tx: &mut Txn, through: &u64) -> Step {
    if let Bookmark(_, Some(sum)) = Bookmark::at(tx, Offset { entries: *through, events: 0 })? {
        tx.put(keys::TRIMMED, &(through, sum));
    }
    Ok(())
}

/// The last position in `low..=high` that was committed by `time`, or `low`.
fn last_entry_by(tx: &mut Txn, time: Timestamp, mut low: u64, mut high: u64) -> Step<u64> {
    // The first probe is the oldest entry, which usually ends the search.
    let mut probe = low + 1;
    while low < high {
        let slice = tx.feed(probe - 1, 1)?;
        if slice
            .entries
            .first()
            .is_some_and(|entry| format::split_feed_entry(&entry.body).0 <= time)
        {
            low = probe;
        } else {
            high = probe - 1;
        }
        probe = low + (high - low).div_ceil(2);
    }
    Ok(low)
}
