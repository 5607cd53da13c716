//! Reading a list of arguments in bounded memory and time.

use crate::nulls::or_default;
use serde::{
    Deserialize, Deserializer,
    de::{Error, IgnoredAny, SeqAccess, Visitor},
};
use std::{fmt, marker::PhantomData};

/// The most steps of a saga.
pub const MOST_STEPS: usize = 250;
/// The most members of one addition to a flow.
pub const MOST_ADDED: usize = 1000;
/// The most lanes, kinds or capabilities of one worker.
pub const MOST_SERVED: usize = 10_000;
/// The most leases of one check.
pub const MOST_HANDLES: usize = 10_000;
/// The most steps that a run waits on, and races that a wait is in.
pub const MOST_WAITS: usize = 1000;
/// No call takes more of anything.
const MOST_ITEMS: usize = 100_000;
/// How far a list that is too long is counted.
const COUNTED: usize = 2 * MOST_ITEMS;

macro_rules! readers {
    ($($(#[$doc:meta])* $visibility:vis $name:ident: $limit:ident;)+) => {$(
        $(#[$doc])*
        $visibility fn $name<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<Vec<T>, D::Error> {
            or_default(from).map(|List::<T, $limit>(items)| items)
        }
    )+};
}

readers! {
    pub(crate) bounded: MOST_ITEMS;
    pub(crate) steps: MOST_STEPS;
    pub(crate) served: MOST_SERVED;
    pub(crate) handles: MOST_HANDLES;
    pub(crate) waits: MOST_WAITS;
    /// Reads the members of an addition to a flow.
    pub added_members: MOST_ADDED;
}

/// Reads a list that is required, and so cannot be `null`.
pub(crate) fn required<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    from: D,
) -> Result<Vec<T>, D::Error> {
    List::<T, MOST_ITEMS>::deserialize(from).map(|List(items)| items)
}

/// The length, as far as it was counted, and the limit of the list that an error of serde's refuses, if it does.
pub fn refused_length(message: &str) -> Option<(u64, u64)> {
    let mut numbers =
        message.strip_prefix("the list has ")?.split(' ').filter_map(|word| word.parse().ok());
    numbers.next().zip(numbers.next())
}

struct List<T, const LIMIT: usize>(Vec<T>);

impl<T, const LIMIT: usize> Default for List<T, LIMIT> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for List<T, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_seq(Bounded(LIMIT, PhantomData)).map(Self)
    }
}

struct Bounded<T>(usize, PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Bounded<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
        let (Self(limit, _), mut items) = (self, Vec::new());
        while items.len() < limit {
            let Some(item) = list.next_element()? else { return Ok(items) };
            items.push(item);
        }
        let mut length = limit;
        while length < COUNTED && list.next_element::<IgnoredAny>()?.is_some() {
            length += 1;
        }
        if length > limit {
            let or_more = if length == COUNTED { " or more" } else { "" };
            return Err(A::Error::custom(format_args!(
                "the list has {length} items{or_more}; the limit is {limit}"
            )));
        }
        Ok(items)
    }
}
