//! Reading arguments in bounded memory.
//!
//! serde keeps a copy of all that it cannot place yet, such as the options that are flattened into a job, at many times
//! the size of its text. So the values are counted as they pass. Payloads are raw text, and a declared list has its own bound.

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor},
};
use std::{cell::Cell, fmt};

/// Far more than any call needs, or any item of its lists.
const MOST_VALUES: usize = 1000;

/// A `T` that is refused as soon as it has more values than any could use.
pub(super) struct Frugal<T>(pub(super) T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Frugal<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        T::deserialize(Counted(from, Tally { values: &Cell::new(0), is_untyped: false })).map(Self)
    }
}

#[derive(Clone, Copy)]
struct Tally<'a> {
    values: &'a Cell<usize>,
    /// Whether this is within a value that is read in whatever form it has.
    is_untyped: bool,
}

impl Tally<'_> {
    fn count<E: Error>(self) -> Result<(), E> {
        if self.values.replace(self.values.get() + 1) < MOST_VALUES {
            return Ok(());
        }
        Err(E::custom(format_args!(
            "there are more than {MOST_VALUES} values beside the payload; the limit is 32 tags and 16 required capabilities"
        )))
    }
}

/// Any of serde's parts, which passes the tally on to the next.
struct Counted<'a, T>(T, Tally<'a>);

macro_rules! forward_reads {
    ($($method:ident($($name:ident: $ty:ty),*))+) => {$(
        fn $method<V: Visitor<'de>>(self, $($name: $ty,)* visitor: V) -> Result<V::Value, D::Error> {
            self.0.$method($($name,)* visitor)
        }
    )+};
}

macro_rules! count_reads {
    ($($method:ident($($name:ident: $ty:ty),*))+) => {$(
        fn $method<V: Visitor<'de>>(self, $($name: $ty,)* visitor: V) -> Result<V::Value, D::Error> {
            self.0.$method($($name,)* Counted(visitor, self.1))
        }
    )+};
}

type Names = &'static [&'static str];

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Counted<'_, D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_any(Counted(visitor, Tally { is_untyped: true, ..self.1 }))
    }

    count_reads! {
        deserialize_option() deserialize_seq() deserialize_map() deserialize_struct(name: &'static str, fields: Names)
    }

    forward_reads! {
        deserialize_bool() deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64() deserialize_u8()
        deserialize_u16() deserialize_u32() deserialize_u64() deserialize_f32() deserialize_f64() deserialize_char()
        deserialize_str() deserialize_string() deserialize_bytes() deserialize_byte_buf() deserialize_unit()
        deserialize_identifier() deserialize_ignored_any() deserialize_tuple(length: usize)
        deserialize_unit_struct(name: &'static str) deserialize_newtype_struct(name: &'static str)
        deserialize_tuple_struct(name: &'static str, length: usize) deserialize_enum(name: &'static str, variants: Names)
    }
}

macro_rules! forward_visits {
    ($($method:ident($($name:ident: $ty:ty)?))+) => {$(
        fn $method<E: Error>(self $(, $name: $ty)?) -> Result<V::Value, E> {
            self.0.$method($($name)?)
        }
    )+};
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Counted<'_, V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    forward_visits! {
        visit_unit() visit_none() visit_bool(value: bool) visit_i64(value: i64) visit_u64(value: u64)
        visit_f64(value: f64) visit_str(value: &str) visit_borrowed_str(value: &'de str)
    }

    fn visit_some<D: Deserializer<'de>>(self, from: D) -> Result<V::Value, D::Error> {
        self.0.visit_some(Counted(from, self.1))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<V::Value, A::Error> {
        self.0.visit_seq(Counted(list, self.1))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<V::Value, A::Error> {
        self.0.visit_map(Counted(map, self.1))
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Counted<'_, S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<S::Value, D::Error> {
        self.0.deserialize(Counted(from, self.1))
    }
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Counted<'_, A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        if self.1.is_untyped {
            self.1.count()?;
            return self.0.next_element_seed(Counted(seed, self.1));
        }
        self.0.next_element_seed(Counted(seed, Tally { values: &Cell::new(0), ..self.1 }))
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Counted<'_, A> {
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        self.1.count()?;
        self.0.next_key_seed(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        self.0.next_value_seed(Counted(seed, self.1))
    }
}
