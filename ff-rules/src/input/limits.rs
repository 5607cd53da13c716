//! The limits on input, and the parts of answers, that several rules share.

use super::settings;
use crate::txn::{Step, Txn};
use ff_core::{
    Capability, EngineError, Handle, Kind, LaneId, Result, Span, Timestamp,
    contracts::{Audit, ChangeOutcome, Effected, Tags},
    internal::{MOST_SERVED, check_name},
    make,
};
use std::fmt::Display;

pub(crate) const MAX_TEXT: usize = 16 * 1024;
pub(crate) const MAX_TAGS: usize = 32;
const MAX_PAGE: u32 = 1000;

/// A payload, a result, a signal or a step's result.
pub(crate) fn bytes(tx: &mut Txn, field: &str, bytes: &[u8]) -> Step {
    Ok(bytes_within(field, bytes, settings::max_payload(tx, &bytes.len())?)?)
}

/// The same under a limit that has been read.
pub(crate) fn bytes_within(field: &str, bytes: &[u8], limit: usize) -> Result<()> {
    if bytes.len() > limit {
        let mend = "shrink it, or raise max_payload with `ff settings set`";
        return Err(EngineError::over_limit(field, bytes.len(), limit, mend));
    }
    Ok(())
}

pub(crate) fn count(field: &str, count: usize, limit: usize) -> Result<()> {
    if count > limit {
        let error =
            EngineError::validation(format!("{field} has {count} items; the limit is {limit}"));
        return Err(error.sized(field, count as u64, limit as u64));
    }
    Ok(())
}

pub(crate) fn positive(field: &str, number: u32) -> Result<()> {
    if number == 0 {
        Err(EngineError::validation(format!("{field} is 0; give at least 1")))
    } else {
        Ok(())
    }
}

pub(crate) fn span(field: &str, span: Span) -> Result<()> {
    if span > Span::MAX {
        let error = EngineError::validation(format!(
            "{field} is {span}; the limit is 100 years ({})",
            Span::MAX
        ));
        return Err(error.sized(field, span.as_millis(), Span::MAX.as_millis()));
    }
    Ok(())
}

pub(crate) fn positive_span(field: &str, length: Span) -> Result<()> {
    if length == Span::ZERO {
        return Err(EngineError::validation(format!("{field} is 0s; give at least 1ms")));
    }
    span(field, length)
}

pub(crate) fn instant(field: &str, at: Timestamp, now: Timestamp) -> Result<()> {
    let distance = at.since(now).max(now.since(at));
    if distance > Span::MAX {
        let error =
            EngineError::validation(format!("{field} is {at}; the limit is 100 years from now"));
        return Err(error.sized(field, distance.as_millis(), Span::MAX.as_millis()));
    }
    Ok(())
}

pub(crate) fn tags(tags: &Tags) -> Result<()> {
    count("tags", tags.len(), MAX_TAGS)?;
    tags.iter()
        .try_for_each(|(key, value)| check_name("tag key", key).and(check_name("tag value", value)))
}

/// What a worker serves.
pub(crate) fn worker_lists(
    lanes: &[LaneId],
    kinds: &[Kind],
    capabilities: &[Capability],
) -> Result<()> {
    let lists =
        [("lanes", lanes.len()), ("kinds", kinds.len()), ("capabilities", capabilities.len())];
    lists.into_iter().try_for_each(|(field, length)| count(field, length, MOST_SERVED))?;
    lanes.iter().try_for_each(LaneId::check)?;
    kinds.iter().try_for_each(Kind::check)?;
    capabilities.iter().try_for_each(Capability::check)
}

pub(crate) fn audit(audit: &Audit) -> Result<()> {
    audit.actor.iter().try_for_each(|actor| check_name("actor", actor))
}

/// The length of a page.
pub(crate) fn page(limit: Option<u32>) -> Result<usize> {
    match limit.unwrap_or(100) {
        limit @ 1..=MAX_PAGE => Ok(limit as usize),
        0 => Err(EngineError::validation(format!("limit is 0; give 1 to {MAX_PAGE}"))),
        limit => Err(EngineError::validation(format!("limit is {limit}; give 1 to {MAX_PAGE}"))
            .sized("limit", limit.into(), MAX_PAGE.into())),
    }
}

/// Text that is always storable: cut at a character's boundary.
pub(crate) fn cut(text: &str, limit: usize) -> &str {
    &text[..text.floor_char_boundary(limit)]
}

/// How many of a limit's holders, or of a member's parents, are named.
pub(crate) const NAMED: usize = 5;

pub(crate) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// Refuses a handle that another store or namespace issued.
pub(crate) fn check_origin(tx: &Txn, handle: &Handle) -> Result<()> {
    let (theirs, ours) = (handle.namespace(), &tx.env.namespace);
    if theirs != ours {
        Err(EngineError::validation(format!(
            "the handle is foreign: it belongs to the namespace {theirs:?}, not {ours:?}; use that namespace"
        )))
    } else if handle.store() != tx.env.store {
        Err(EngineError::validation(
            "the handle is foreign: another store issued it; use that store's URL",
        ))
    } else {
        Ok(())
    }
}

pub(crate) fn receipt(receipt: &str) -> Result<()> {
    if receipt.len() > MAX_TEXT {
        return Err(EngineError::over_limit("receipt", receipt.len(), MAX_TEXT, "shorten it"));
    }
    Ok(())
}

pub(crate) fn applied_if(changed: bool) -> ChangeOutcome {
    let outcome = if changed { Effected::Applied } else { Effected::AlreadySatisfied };
    make!(ChangeOutcome { outcome })
}
