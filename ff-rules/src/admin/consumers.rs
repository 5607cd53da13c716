//! Cursors of the feed, and the named readers that store theirs.

use crate::{
    format::{Consumer, Offset, keys},
    input::{applied_if, paging},
    txn::{Step, Txn},
};
use ff_core::{
    EngineError, Result, StoreId,
    backend::RecordKey,
    contracts::*,
    internal::{TokenKind, check_name},
    make,
};

const CURSOR: TokenKind = TokenKind { prefix: "ffe", what: "feed cursor" };

impl Offset {
    pub(crate) fn cursor(self, tx: &Txn) -> Cursor {
        CURSOR.encode(&(tx.env.store, self)).into()
    }

    pub(crate) fn parse(tx: &Txn, cursor: &Cursor) -> Result<Self> {
        let (store, offset): (StoreId, Self) = CURSOR.decode(cursor.as_str())?;
        if store != tx.env.store {
            let message =
                "the feed cursor belongs to another store or namespace; start again without it";
            return Err(EngineError::validation(message));
        }
        Ok(offset)
    }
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
    let (key, offset) = (key(name)?, Offset::parse(tx, cursor)?);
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
        Ok(Some(make!(ConsumerView { name, cursor: offset.cursor(tx), acked_at, lag, expired })))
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
