//! Cursors of the feed, and the named readers that store theirs.

use crate::{
    format::{Consumer, Offset, keys},
    input::{applied_if, paging},
    txn::{Step, Txn},
};
use ff_core::{
    EngineError, ErrorClass, Result, StoreId,
    backend::RecordKey,
    contracts::*,
    internal::{TokenKind, check_name},
    make,
};

const CURSOR: TokenKind = TokenKind { prefix: "ffe", what: "feed cursor" };

/// A reader's place, and the checksum of the last entry that it has had something of. A store that goes back in
/// time gives the same positions to other entries.
#[derive(Clone, Copy)]
pub(super) struct Bookmark(pub(super) Offset, pub(super) Option<u32>);

impl Bookmark {
    /// The bookmark at an offset of the feed as it is now.
    pub(super) fn at(tx: &mut Txn, offset: Offset) -> Step<Self> {
        let position = offset.entries.saturating_add((offset.events > 0).into());
        let Some(before) = position.checked_sub(1) else { return Ok(Self(offset, None)) };
        let sum = match tx.feed(before, 1)?.entries.first() {
            Some(entry) if entry.position == position => Some(crc32fast::hash(&entry.body)),
            _ => tx
                .peek::<(u64, u32)>(&keys::TRIMMED)?
                .filter(|last| last.0 == position)
                .map(|last| last.1),
        };
        Ok(Self(offset, sum))
    }

    pub(super) fn cursor(self, tx: &Txn) -> Cursor {
        CURSOR.encode(&(tx.env.store, self.0, self.1)).into()
    }

    pub(super) fn parse(tx: &Txn, cursor: &Cursor) -> Result<Self> {
        check_store(tx.env.store, cursor)?;
        let (_, offset): (StoreId, Offset) = CURSOR.decode(cursor.as_str())?;
        // A cursor of format 1 ends there.
        let whole = CURSOR.decode::<(StoreId, Offset, Option<u32>)>(cursor.as_str());
        Ok(Self(offset, whole.ok().and_then(|(.., sum)| sum)))
    }

    /// Refuses a bookmark in entries that the store has lost, and gives it with its checksum.
    pub(super) fn checked(self, tx: &mut Txn) -> Step<Self> {
        let (found, feed) = (Self::at(tx, self.0), tx.feed(0, 0)?);
        let (found, last) = (found?, self.0.entries.saturating_add((self.0.events > 0).into()));
        if last > feed.newest || self.1.zip(found.1).is_some_and(|(kept, found)| kept != found) {
            return Err(expired(
                "the store has lost its last writes, and the cursor lies in those",
            )
            .into());
        }
        Ok(Self(self.0, found.1.or(self.1)))
    }
}

fn check_store(store: StoreId, cursor: &Cursor) -> Result<()> {
    if CURSOR.decode::<StoreId>(cursor.as_str())? == store {
        return Ok(());
    }
    let message = "the feed cursor belongs to another store or namespace; start again without it";
    Err(EngineError::validation(message))
}

/// A reader's place in the feed of each partition, which is one cursor to the reader.
#[derive(Debug, Clone)]
pub struct Bookmarks(StoreId, Vec<Option<(Offset, Option<u32>)>>);

impl Bookmarks {
    /// Takes a cursor apart. Without one, the reader has no place anywhere.
    pub fn parse(store: StoreId, count: usize, cursor: Option<&Cursor>) -> Result<Self> {
        let Some(cursor) = cursor else { return Ok(Self(store, vec![None; count])) };
        check_store(store, cursor)?;
        let (_, mut places): (StoreId, Vec<_>) = CURSOR.decode(cursor.as_str())?;
        places.resize(count, None);
        Ok(Self(store, places))
    }

    /// The cursor for one partition.
    pub fn get(&self, index: usize) -> Option<Cursor> {
        self.1[index].map(|place| CURSOR.encode(&(self.0, place)).into())
    }

    /// Moves to a cursor that a partition gave.
    pub fn set(&mut self, index: usize, cursor: &Cursor) -> Result<()> {
        self.1[index] = Some(CURSOR.decode::<(StoreId, _)>(cursor.as_str())?.1);
        Ok(())
    }

    /// The cursor for them all.
    pub fn cursor(&self) -> Cursor {
        CURSOR.encode(&(self.0, &self.1)).into()
    }
}

pub(super) fn expired(cause: &str) -> EngineError {
    let message = format!("{cause}; start again without the cursor, or delete the consumer");
    EngineError::new(ErrorClass::CursorExpired, message)
}

fn key(name: &str) -> Result<RecordKey> {
    check_name("consumer", name).map(|()| keys::named(&keys::CONSUMERS, name))
}

pub(crate) fn offset(tx: &mut Txn, name: &str) -> Step<Option<Offset>> {
    Ok(tx.peek::<Consumer>(&key(name)?)?.map(|consumer| consumer.offset))
}

/// How many entries the slowest consumer has had, of those that trimming has not passed.
pub(crate) fn slowest(tx: &mut Txn, trimmed: u64) -> Step<Option<u64>> {
    let consumers = paging::all::<Consumer>(tx, &keys::CONSUMERS)?;
    Ok(consumers.iter().map(|consumer| consumer.offset.entries).filter(|had| *had >= trimmed).min())
}

/// Stores a consumer's cursor, unless the stored one is further on.
pub fn ack_consumer(
    tx: &mut Txn,
    AckArgs { consumer: name, cursor, .. }: &AckArgs,
) -> Step<ChangeOutcome> {
    let key = key(name)?;
    let (wanted, checked) = (tx.want(&key), Bookmark::parse(tx, cursor)?.checked(tx));
    let Bookmark(offset, _) = wanted.and(checked)?;
    let moves = tx.get::<Consumer>(&key)?.is_none_or(|consumer| consumer.offset < offset);
    if moves {
        tx.put(key, &Consumer { name: name.clone(), offset, acked_at: tx.now });
    }
    Ok(applied_if(moves))
}

/// Lists the consumers.
pub fn list_consumers(tx: &mut Txn, args: &PageArgs) -> Step<Page<ConsumerView>> {
    let feed = tx.feed(0, 0)?;
    paging::records(tx, &keys::CONSUMERS, args, |tx, Consumer { name, offset, acked_at }| {
        let (lag, expired) =
            (feed.newest.saturating_sub(offset.entries), offset.entries < feed.trimmed);
        Ok(Some(make!(ConsumerView {
            name,
            cursor: Bookmark::at(tx, offset)?.cursor(tx),
            acked_at,
            lag,
            expired
        })))
    })
}

/// Forgets a consumer.
pub fn delete_consumer(tx: &mut Txn, NameArgs { name, .. }: &NameArgs) -> Step<ChangeOutcome> {
    let key = key(name)?;
    let exists = tx.get_bytes(&key)?.is_some();
    if exists {
        tx.delete(key);
    }
    Ok(applied_if(exists))
}
