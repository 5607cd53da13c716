//! Partitions: how a namespace says that it has them, and which one has an id or a name.

use super::{
    codec::digest,
    policy::{Policy, is_keyless},
    templates::DEBOUNCE,
};
use ff_core::{LaneId, Namespace};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The record of a namespace that is not an ordinary one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    /// It holds nothing else, and these namespaces are its partitions.
    Root(Vec<Namespace>),
    /// It is a partition of this one.
    Partition(Namespace),
}

/// One of a namespace's partitions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seat {
    /// Its number, from 0.
    pub index: usize,
    /// How many there are.
    pub count: usize,
}

impl Seat {
    /// An ordinary namespace.
    pub const WHOLE: Self = Self { index: 0, count: 1 };
    /// An id has one byte for its partition.
    pub const MOST: usize = 256;

    /// Its part of a total. The parts add up to that, and none falls when the total rises.
    pub(crate) fn portion(self, total: u64) -> u64 {
        total / self.count as u64 + u64::from((self.index as u64) < total % self.count as u64)
    }
}

/// The bit of a UUIDv7 which says that its twelfth byte is its partition. No other of ours has it set.
pub const MARKED: u128 = 1 << 75;

/// The partition that has an execution, a flow or a saga. What was made in an ordinary namespace is in the first.
pub fn partition_of(id: &[u8; 16], count: usize) -> usize {
    let is_marked = id[6] >> 4 == 7 && u128::from_be_bytes(*id) & MARKED != 0;
    if is_marked { usize::from(id[11]) % count } else { 0 }
}

/// What stands between a name's first `{` and the next `}`, or the whole name if that is nothing.
pub fn hash_tag(name: &str) -> &str {
    let braced = name.split_once('{').and_then(|(_, rest)| rest.split_once('}'));
    braced.map(|(tag, _)| tag).filter(|tag| !tag.is_empty()).unwrap_or(name)
}

/// The partition in which a name lives.
pub fn home_of(name: &str, count: usize) -> usize {
    (u64::from_be_bytes(digest(hash_tag(name).as_bytes())) % count as u64) as usize
}

/// The lanes and the keys whose limits are divided, each with the starts of its rate if it has one.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rates {
    pub(crate) lanes: BTreeMap<LaneId, Option<u32>>,
    pub(crate) keys: BTreeMap<String, Option<u32>>,
}

impl Policy {
    /// The names that tie its execution to a partition, each with its option.
    pub(crate) fn names(&self, divided: &Rates) -> Vec<(&'static str, String)> {
        let is_tied = |key: &String| !is_keyless(key) && !divided.keys.contains_key(key);
        let names = [
            ("key", self.key.clone()),
            ("unique", self.unique.clone()),
            ("debounce", self.tail.get(DEBOUNCE)),
            ("limit_key", self.limit_key.clone().filter(is_tied)),
            ("budget", self.budget.clone()),
        ];
        names.into_iter().filter_map(|(option, name)| Some((option, name?))).collect()
    }
}

#[test]
fn a_hash_tag_is_the_first_part_in_braces_or_else_the_whole_name() {
    let names = ["{acme}:7", "a{b}{c}", "{}{c}", "a{b", "a}b{c}", "{{a}}", "plain"];
    assert_eq!(names.map(hash_tag), ["acme", "b", "{}{c}", "a{b", "c", "{a", "plain"]);
    assert_eq!(["acme", "{acme}:7", "a", "b"].map(|name| home_of(name, 256)), [160, 160, 202, 74]);
}
