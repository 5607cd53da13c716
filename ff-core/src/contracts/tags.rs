//! An execution's labels.

use crate::{EngineError, Result, text::quoted};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, MapAccess, SeqAccess, Visitor},
};
use std::{collections::BTreeMap, fmt};

/// Up to 32 pairs of key and value. In JSON an object; `"K=V"` and a list of such are read too.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Tags(BTreeMap<String, String>);

impl Tags {
    /// Sets one tag.
    pub fn insert(&mut self, key: impl Into<String>, value: impl Into<String>) {
        self.0.insert(key.into(), value.into());
    }

    /// Adds one tag from the text `K=V`. A second value for a key is refused, since a filter that lost
    /// the first would match too much.
    pub fn insert_pair(&mut self, pair: &str) -> Result<()> {
        let (key, value) = pair.split_once('=').ok_or_else(|| {
            EngineError::validation(format!("the tag {} has no `=`; write KEY=VALUE", quoted(pair)))
        })?;
        if self.get(key).is_some_and(|first| first != value) {
            let message =
                format!("the tag {} gives its key a second value; keep one", quoted(pair));
            return Err(EngineError::validation(message));
        }
        self.insert(key, value);
        Ok(())
    }

    /// The value of one tag.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// The tags, in key order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// How many tags there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether every tag of `other` is here with the same value.
    pub fn includes(&self, other: &Self) -> bool {
        other.iter().all(|(key, value)| self.get(key) == Some(value))
    }
}

impl<K: Into<String>, V: Into<String>> FromIterator<(K, V)> for Tags {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        Self(pairs.into_iter().map(|(key, value)| (key.into(), value.into())).collect())
    }
}

impl<K: Into<String>, V: Into<String>, const N: usize> From<[(K, V); N]> for Tags {
    fn from(pairs: [(K, V); N]) -> Self {
        pairs.into_iter().collect()
    }
}

impl<'de> Deserialize<'de> for Tags {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        if from.is_human_readable() {
            from.deserialize_any(AnyForm)
        } else {
            BTreeMap::deserialize(from).map(Self)
        }
    }
}

struct AnyForm;

impl<'de> Visitor<'de> for AnyForm {
    type Value = Tags;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("tags: an object of strings, or \"KEY=VALUE\"")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Tags, A::Error> {
        BTreeMap::deserialize(serde::de::value::MapAccessDeserializer::new(map)).map(Tags)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut pairs: A) -> Result<Tags, A::Error> {
        let mut tags = Tags::default();
        while let Some(pair) = pairs.next_element::<String>()? {
            tags.insert_pair(&pair).map_err(A::Error::custom)?;
        }
        Ok(tags)
    }

    fn visit_str<E: Error>(self, pair: &str) -> Result<Tags, E> {
        let mut tags = Tags::default();
        tags.insert_pair(pair).map_err(E::custom)?;
        Ok(tags)
    }
}
