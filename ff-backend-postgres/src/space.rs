//! One namespace's identity, and the keys that set its rows apart.

use crate::wire::Array;
use bytes::Bytes;
use ff_core::{
    Namespace, StoreId,
    backend::{Place, Position},
};

pub(crate) struct Space {
    pub(crate) name: Namespace,
    pub(crate) id: StoreId,
    pub(crate) number: i32,
}

impl Space {
    /// The start of every `bytea` key.
    pub(crate) fn prefix(&self) -> [u8; 4] {
        self.number.to_be_bytes()
    }

    /// An array of keys, each with the prefix.
    pub(crate) fn keys<'a>(&self, keys: impl IntoIterator<Item = &'a [u8]>) -> Array<[u8]> {
        let mut array = Array::default();
        keys.into_iter().for_each(|key| array.push_joined(&[&self.prefix(), key]));
        array
    }

    pub(crate) fn push_place(&self, array: &mut Array<[u8]>, line: &[u8], position: &Position) {
        array.push_joined(&[&self.prefix(), line, &[0], &position.0]);
    }
}

/// The line and position of a stored place, unless it is damaged.
pub(crate) fn split_place(stored: &[u8]) -> Option<(&[u8], Position)> {
    let (line, position) = stored.get(4..)?.split_last_chunk()?;
    let line = line.strip_suffix(&[0]).filter(|line| !line.contains(&0))?;
    Some((line, Position(*position)))
}

pub(crate) fn read_place(stored: &[u8]) -> Option<Place> {
    split_place(stored)
        .map(|(line, position)| Place { line: Bytes::copy_from_slice(line), position })
}
