//! How a value gains a field that older processes keep without knowing it.
//!
//! A tail is a row of fields, each a tag and then its bytes behind their length. That of a whole record, or of an
//! execution's body, is all that follows its fixed part. A [`Txn`](crate::txn::Txn) copies it through by itself,
//! so such a value needs a `Tail` only once this release has a field in it. The tail of a value that lies
//! within another stands behind its own length.

use super::codec::{append, encode};
use ff_core::Result;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};
use std::{marker::PhantomData, sync::Arc};

/// Tagged fields. One that nobody has set takes no room.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Tail(Option<Arc<[u8]>>);

/// A field of type `T`. Its tag is never used for another field of the same value.
pub(crate) struct Field<T>(u32, PhantomData<T>);

impl<T> Field<T> {
    pub(crate) const fn tagged(tag: u32) -> Self {
        Self(tag, PhantomData)
    }
}

impl Tail {
    pub(super) fn of(bytes: &[u8]) -> Self {
        Self((!bytes.is_empty()).then(|| bytes.into()))
    }

    pub(super) fn bytes(&self) -> &[u8] {
        self.0.as_deref().unwrap_or_default()
    }

    fn fields(&self) -> impl Iterator<Item = (u32, &[u8])> {
        let first = postcard::take_from_bytes(self.bytes()).ok();
        std::iter::successors(first, |(_, rest)| postcard::take_from_bytes(rest).ok())
            .map(|(field, _)| field)
    }

    pub(crate) fn get<T: DeserializeOwned>(&self, Field(tag, _): Field<T>) -> Option<T> {
        self.0.as_ref()?;
        postcard::from_bytes(self.fields().find(|(own, _)| *own == tag)?.1).ok()
    }

    pub(crate) fn has(&self, flag: Field<()>) -> bool {
        self.get(flag).is_some()
    }

    pub(crate) fn with<T: Serialize>(mut self, field: Field<T>, value: Option<T>) -> Self {
        self.set(field, value);
        self
    }

    /// Sets or removes one field, and leaves all others as they are.
    pub(crate) fn set<T: Serialize>(&mut self, Field(tag, _): Field<T>, value: Option<T>) {
        if self.0.is_none() && value.is_none() {
            return;
        }
        let mut bytes = Vec::new();
        self.fields().filter(|(own, _)| *own != tag).for_each(|other| append(&mut bytes, &other));
        value.iter().for_each(|value| append(&mut bytes, &(tag, encode(value))));
        *self = Self::of(&bytes);
    }
}

impl Serialize for Tail {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(self.bytes())
    }
}

impl<'de> Deserialize<'de> for Tail {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        <&[u8]>::deserialize(from).map(Self::of)
    }
}

/// Stores the tail of a whole record, which must be its last field.
pub(super) mod to_the_end {
    use super::Tail;
    use serde::{Deserializer, Serializer, de, ser::SerializeTuple};

    pub(crate) fn serialize<S: Serializer>(tail: &Tail, to: S) -> Result<S::Ok, S::Error> {
        let mut bytes = to.serialize_tuple(tail.bytes().len())?;
        tail.bytes().iter().try_for_each(|byte| bytes.serialize_element(byte))?;
        bytes.end()
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Tail, D::Error> {
        struct Rest;

        impl<'de> de::Visitor<'de> for Rest {
            type Value = Tail;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("tagged fields")
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, mut bytes: A) -> Result<Tail, A::Error> {
                // Reading a byte fails only at the end.
                Ok(Tail::of(&Vec::from_iter(std::iter::from_fn(|| bytes.next_element().ok()?))))
            }
        }

        from.deserialize_tuple(usize::MAX, Rest)
    }
}
