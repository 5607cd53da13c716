//! Reading a list of arguments in bounded memory.

use serde::{
    Deserialize, Deserializer,
    de::{Error, IgnoredAny, SeqAccess, Visitor},
};
use std::{fmt, marker::PhantomData};

/// The most items of a list that is read. No call takes more of anything.
pub const MOST_ITEMS: usize = 100_000;
const TOO_LONG: &str = "the list has ";

/// Reads a list. The items of one that is too long are only counted.
pub(crate) fn bounded<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    from: D,
) -> Result<Vec<T>, D::Error> {
    from.deserialize_seq(Bounded(PhantomData))
}

/// The length of the list that an error of serde's refuses as too long, if it does.
pub fn refused_length(message: &str) -> Option<usize> {
    message.strip_prefix(TOO_LONG)?.split(' ').next()?.parse().ok()
}

struct Bounded<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Bounded<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
        let mut items = Vec::new();
        while items.len() < MOST_ITEMS {
            let Some(item) = list.next_element()? else { return Ok(items) };
            items.push(item);
        }
        let mut length = items.len();
        while list.next_element::<IgnoredAny>()?.is_some() {
            length += 1;
        }
        if length > MOST_ITEMS {
            return Err(A::Error::custom(format_args!(
                "{TOO_LONG}{length} items; the limit is {MOST_ITEMS}"
            )));
        }
        Ok(items)
    }
}
