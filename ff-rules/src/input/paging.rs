//! Keyset pages over generic records.

use super::limits::page;
use crate::{
    format,
    txn::{Step, Txn},
};
use ff_core::{
    EngineError, Result,
    backend::RecordKey,
    contracts::{Cursor, Page, PageArgs},
    internal::TokenKind,
};
use serde::{Serialize, de::DeserializeOwned};

const CURSOR: TokenKind = TokenKind { prefix: "ffp", what: "cursor" };

/// A cursor that only the same listing of the same namespace accepts.
pub(crate) fn cursor(tx: &Txn, listing: &[u8], place: &impl Serialize) -> Cursor {
    CURSOR.encode(&(fingerprint(tx, listing), format::encode(place))).into()
}

pub(crate) fn resume<T: DeserializeOwned>(
    tx: &Txn,
    listing: &[u8],
    cursor: Option<&Cursor>,
) -> Result<Option<T>> {
    let Some(cursor) = cursor else { return Ok(None) };
    let (of, place): ([u8; 8], Vec<u8>) = CURSOR.decode(cursor.as_str())?;
    let place = postcard::from_bytes(&place).ok().filter(|_| of == fingerprint(tx, listing));
    let message = "the cursor belongs to another listing, filter or store; start again without it";
    place.map(Some).ok_or_else(|| EngineError::validation(message))
}

fn fingerprint(tx: &Txn, listing: &[u8]) -> [u8; 8] {
    format::digest(&[tx.env.store.as_bytes(), listing].concat())
}

/// One page of the records under a prefix, each shown by `view` or left out.
pub(crate) fn records<R: DeserializeOwned, T>(
    tx: &mut Txn,
    prefix: &RecordKey,
    PageArgs { limit, cursor: from, .. }: &PageArgs,
    view: impl FnMut(&mut Txn, R) -> Step<Option<T>>,
) -> Step<Page<T>> {
    let limit = page(*limit)?;
    let after: Option<Vec<u8>> = resume(tx, prefix, from.as_ref())?;
    let mut scan = tx.scan(prefix, after.as_deref(), limit + 1)?;
    let more = scan.records.len() > limit;
    scan.records.truncate(limit);
    let next =
        scan.records.last().filter(|_| more).map(|(key, _)| cursor(tx, prefix, &key.to_vec()));
    let items = tx.each(scan.values()?, view)?;
    Ok(Page::new(items.into_iter().flatten().collect(), next))
}

/// Every record of a family that only operators and workers add to, and that therefore stays small.
pub(crate) fn all<R: DeserializeOwned>(tx: &mut Txn, prefix: &RecordKey) -> Step<Vec<R>> {
    let (mut found, mut after) = (Vec::new(), None::<RecordKey>);
    loop {
        let scan = tx.scan(prefix, after.as_deref(), 1000)?;
        found.extend(scan.values()?);
        match scan.records.last().filter(|_| scan.more) {
            Some((key, _)) => after = Some(key.clone()),
            None => return Ok(found),
        }
    }
}
