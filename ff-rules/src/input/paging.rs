//! Keyset pages over generic records.

use super::limits::page;
use crate::{
    format::{self, Seat},
    txn::{Step, Txn},
};
use ff_core::{
    EngineError, Result, Timestamp,
    backend::RecordKey,
    contracts::{Cursor, Page, PageArgs, Searched},
    internal::TokenKind,
    make,
};
use serde::{Serialize, de::DeserializeOwned};

/// How many records one step of a search looks at.
const SEARCHED: usize = 5000;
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

/// Says how a partition's items and its `next` sort among those of the others, and where the listing goes on after each.
/// All partitions take the same cursors.
pub(crate) fn mark<T>(
    tx: &Txn,
    page: &mut Page<T>,
    listing: &[u8],
    places: impl Iterator<Item = (Vec<u8>, impl Serialize)>,
) {
    if tx.env.seat != Seat::WHOLE {
        page.marks = places.map(|(order, place)| (order, cursor(tx, listing, &place))).collect();
    }
}

fn fingerprint(tx: &Txn, listing: &[u8]) -> [u8; 8] {
    format::digest(&[tx.env.store.as_bytes(), listing].concat())
}

/// One page of the records under a prefix, each shown by `view` or left out.
pub(crate) fn records<R: DeserializeOwned, T>(
    tx: &mut Txn,
    prefix: &RecordKey,
    args: &PageArgs,
    mut view: impl FnMut(&mut Txn, R) -> Step<Option<T>>,
) -> Step<Page<T>> {
    if args.filter.is_some() {
        return Err(EngineError::validation("this listing takes no filter; remove it").into());
    }
    search(tx, prefix, args, |tx, record| Ok((None, view(tx, record)?)))
}

/// The same for a listing that takes a filter, and then looks at more records than it shows. `view` gives each one's time too.
pub(crate) fn search<R: DeserializeOwned, T>(
    tx: &mut Txn,
    prefix: &RecordKey,
    PageArgs { limit, cursor: from, filter, .. }: &PageArgs,
    view: impl FnMut(&mut Txn, R) -> Step<(Option<Timestamp>, Option<T>)>,
) -> Step<Page<T>> {
    let limit = page(*limit)?;
    let (after, most): (Option<Vec<u8>>, _) =
        (resume(tx, prefix, from.as_ref())?, if filter.is_some() { SEARCHED } else { limit });
    let mut scan = tx.scan(prefix, after.as_deref(), most + 1)?;
    let stored = scan.records.len();
    scan.records.truncate(most);
    let (mut items, mut examined, mut reached) = (Vec::new(), 0, None);
    let mut marked = Vec::new();
    for (at, item) in tx.each(scan.values()?, view)? {
        if items.len() == limit {
            break;
        }
        marked.extend(item.is_some().then(|| &scan.records[examined].0));
        items.extend(item);
        (examined, reached) = (examined + 1, at);
    }
    let last = scan.records[..examined].last().filter(|_| examined < stored);
    let mut page = Page::new(items, last.map(|(key, _)| cursor(tx, prefix, &key.to_vec())));
    let marked = marked.into_iter().chain(last.map(|(key, _)| key));
    mark(tx, &mut page, prefix, marked.map(|key| (key.to_vec(), key.to_vec())));
    let is_cut_short = filter.is_some() && page.next.is_some() && page.items.len() < limit;
    page.searched = is_cut_short.then(|| make!(Searched { examined: examined as u64, reached }));
    Ok(page)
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
