//! Named readers of the feed.

use super::{Step, Txn, feed::Offset, keys, paging};
use crate::{
    Timestamp,
    backend::RecordKey,
    contracts::{AckArgs, ChangeOutcome, ConsumerView, NameArgs, Page, PageArgs},
    names::check_name,
};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) struct Consumer {
    name: String,
    pub(crate) offset: Offset,
    acked_at: Timestamp,
}

fn key(name: &str) -> crate::Result<RecordKey> {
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
    AckArgs { consumer: name, cursor }: &AckArgs,
) -> Step<ChangeOutcome> {
    let (key, offset) = (key(name)?, Offset::parse(tx, cursor)?);
    let moves = tx.get::<Consumer>(&key)?.is_none_or(|consumer| consumer.offset < offset);
    if moves {
        tx.put(key, &Consumer { name: name.clone(), offset, acked_at: tx.now });
    }
    Ok(ChangeOutcome::applied_if(moves))
}

/// Lists the consumers.
pub fn list_consumers(tx: &mut Txn, args: &PageArgs) -> Step<Page<ConsumerView>> {
    let feed = tx.feed(0, 0)?;
    paging::records(tx, &keys::CONSUMERS, args, |tx, Consumer { name, offset, acked_at }| {
        let (lag, expired) =
            (feed.newest.saturating_sub(offset.entries), offset.entries < feed.trimmed);
        Ok(Some(ConsumerView { name, cursor: offset.cursor(tx), acked_at, lag, expired }))
    })
}

/// Forgets a consumer.
pub fn delete_consumer(tx: &mut Txn, NameArgs { name }: &NameArgs) -> Step<ChangeOutcome> {
    let key = key(name)?;
    let exists = tx.get_bytes(&key)?.is_some();
    if exists {
        tx.delete(key);
    }
    Ok(ChangeOutcome::applied_if(exists))
}
