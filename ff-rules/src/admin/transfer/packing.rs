//! Packing a feed into few entries, since a commit carries only one.
//!
//! Events keep their order and their times. A feed that was packed packs into itself, so a target reads
//! back as its source does. The rule is therefore part of the format of an export.

use crate::format::{self, Consumer, Event, Offset, keys};
use bytes::Bytes;
use ff_core::{Result, Timestamp};

const MOST_EVENTS: u8 = 250;

/// Joins the entries of one minute, so that trimming by age stays as good as it was.
#[derive(Default)]
pub struct Packer {
    trimmed: u64,
    /// For each retained entry, how many events stand before it in its pack.
    offsets: Vec<u8>,
    /// The entries of the pack that is still open.
    open: Vec<(Timestamp, Vec<Event<'static>>)>,
    count: usize,
}

impl Packer {
    /// Begins on a feed that was trimmed through a position. The target has one entry for all of those.
    pub fn new(trimmed: u64) -> Self {
        Self { trimmed, ..Self::default() }
    }

    /// Takes the next entry, and gives the packs that it completes.
    pub fn add(&mut self, entry: Bytes) -> Vec<Bytes> {
        let read = entry.split_first_chunk().and_then(|(at, events)| {
            Some((keys::time_from(*at), format::decode_all::<Event>(events)?))
        });
        let small = read.filter(|(_, events)| (1..MOST_EVENTS.into()).contains(&events.len()));
        let Some((at, events)) = small else {
            self.offsets.push(0);
            return self.close().into_iter().chain([entry]).collect();
        };
        let minute = |at: Timestamp| at.as_millis().div_euclid(60_000);
        let fits = self.count + events.len() <= MOST_EVENTS.into()
            && self.open.iter().take(1).all(|(first, _)| minute(*first) == minute(at));
        let closed = if fits { None } else { self.close() };
        self.offsets.push(self.count as u8);
        self.count += events.len();
        self.open.push((at, events));
        closed.into_iter().collect()
    }

    /// Ends the open pack, and gives it.
    pub fn close(&mut self) -> Option<Bytes> {
        let latest = self.open.iter().map(|(at, _)| *at).max()?;
        let mut bytes = Vec::new();
        for (at, events) in self.open.drain(..) {
            for event in events {
                format::append(&mut bytes, &Event { ago: latest.since(at - event.ago), ..event });
            }
        }
        self.count = 0;
        Some(format::feed_entry(latest, &bytes))
    }

    /// A record's value in the target, once the whole feed has been added.
    pub fn translate(&self, key: &[u8], value: Bytes) -> Result<Bytes> {
        if !key.starts_with(&keys::CONSUMERS) {
            return Ok(value);
        }
        let (mut consumer, unknown): (Consumer, _) = format::decode_known(key, &value)?;
        consumer.offset = self.offset(consumer.offset);
        Ok([&format::encode(&consumer), unknown].concat().into())
    }

    fn offset(&self, Offset { entries, events }: Offset) -> Offset {
        // A reader that trimming has passed stands before the entry for those, and so stays expired.
        let Some(had) = entries.checked_sub(self.trimmed) else { return Offset::default() };
        let (read, unread) = self.offsets.split_at(had.min(self.offsets.len() as u64) as usize);
        let begun = read.iter().filter(|offset| **offset == 0).count() as u64;
        let (within, ahead) = (unread.first().copied().unwrap_or(0), had - read.len() as u64);
        Offset {
            entries: u64::from(self.trimmed > 0) + begun - u64::from(within > 0) + ahead,
            events: events.saturating_add(within.into()),
        }
    }
}
