//! Calls that answer item by item.

use super::{Audit, Tags};
use crate::{EngineError, Result, Timestamp};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Any number of calls, and in JSON up to 100,000. They are cut into bounded commits, and each succeeds or fails by itself.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BatchOf{T}"))]
#[serde(deny_unknown_fields, bound(deserialize = "T: Deserialize<'de>"))]
#[non_exhaustive]
pub struct Batch<T> {
    /// The calls.
    #[serde(deserialize_with = "crate::lists::required")]
    pub items: Vec<T>,
}

impl<T> FromIterator<T> for Batch<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self { items: items.into_iter().collect() }
    }
}

/// The answers to a [`Batch`], in its order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BatchOf{T}"))]
#[serde(bound(serialize = "T: Serialize", deserialize = "T: Deserialize<'de>"))]
#[non_exhaustive]
#[must_use = "each item may have been refused"]
pub struct BatchOutcome<T> {
    /// The answers. In JSON each is `{"ok": ...}` or `{"error": ...}`.
    #[serde(serialize_with = "write_items", deserialize_with = "read_items")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<Item<T, EngineError>>"))]
    pub items: Vec<Result<T>>,
}

impl<T> FromIterator<Result<T>> for BatchOutcome<T> {
    fn from_iter<I: IntoIterator<Item = Result<T>>>(items: I) -> Self {
        Self { items: items.into_iter().collect() }
    }
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "snake_case")]
enum Item<T, E> {
    Ok(T),
    Error(E),
}

fn write_items<T: Serialize, S: Serializer>(items: &[Result<T>], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(items.iter().map(|item| item.as_ref().map_or_else(Item::Error, Item::Ok)))
}

fn read_items<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    from: D,
) -> Result<Vec<Result<T>>, D::Error> {
    let items =
        Vec::<Item<T, EngineError>>::deserialize(from)?.into_iter().map(|item| match item {
            Item::Ok(value) => Ok(value),
            Item::Error(error) => Err(error),
        });
    Ok(items.collect())
}

/// One page of a listing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PageOf{T}"))]
#[non_exhaustive]
pub struct Page<T> {
    /// The items.
    pub items: Vec<T>,
    /// Where the next page starts, or `None` after the last. That page may turn out to be empty.
    pub next: Option<Cursor>,
    /// How far a search has come that has not reached the end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub searched: Option<Searched>,
    /// The partitions that did not answer. What they have in this page's stretch is on no later page either.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missing: Vec<u32>,
    /// In one partition's page: how each item and then `next` sort among those of the others, and the cursor from there.
    #[doc(hidden)]
    #[serde(skip)]
    pub marks: Vec<(Vec<u8>, Cursor)>,
}

impl<T> Page<T> {
    #[doc(hidden)]
    pub fn new(items: Vec<T>, next: Option<Cursor>) -> Self {
        Self { items, next, searched: None, missing: Vec::new(), marks: Vec::new() }
    }
}

args! {
    /// Asks for one page of a listing.
    pub struct PageArgs {
        @optional
        /// The most items: 1 to 1,000. The default is 100.
        limit: u32,
        /// The `next` of the page before.
        cursor: Cursor,
        /// Which flows, sagas, budgets or workers. A page may then be short. No other listing takes it.
        filter: Search,
    }
}

args! {
    /// Selects flows, sagas, budgets or workers. Every field that is set must match.
    pub struct Search {
        @optional
        /// With this text in its key or name, in any case.
        key: String,
        /// In this state or status. Workers are `live`, as they are by default, or `dead`.
        state: String,
        /// A flow or a saga that was submitted at this time or later.
        since: Timestamp,
        /// One that was submitted at this time or earlier.
        until: Timestamp,
        @defaulted
        /// One with all of these tags.
        tags: Tags,
    }
}

contract! {
    /// How far a search has come.
    pub struct Searched {
        /// How many it has looked at in this call.
        examined: u64,
        /// The time of the last of them, by which the listing goes.
        reached: Option<Timestamp>,
    }
}

args! {
    /// The arguments of a call that needs none yet.
    pub struct NoArgs {}
}

args! {
    /// Names a schedule, a budget or a consumer.
    pub struct NameArgs {
        /// Its name.
        name: String,
        @flat
        /// Who and why, which the reset of a budget records.
        audit: Audit,
    }
}

opaque_text! {
    /// A place in a listing, a history or the feed. It can be saved as text.
    Cursor
}
