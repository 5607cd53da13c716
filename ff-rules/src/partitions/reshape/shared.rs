//! The records that every partition has its own version of: those of divided limits, and of consumers.

use super::{Dealt, Reshape, records::Feeds};
use crate::format::{
    self, Consumer, Gate, Lane, Limit, Offset, RESERVED, Seat, Target, Usage, home_of, is_keyless,
};
use bytes::Bytes;
use ff_core::{Result, backend::RecordKey};
use serde::{Serialize, de::DeserializeOwned};

fn decode_each<T: DeserializeOwned>(key: &[u8], copies: &[(usize, Bytes)]) -> Result<Vec<T>> {
    copies.iter().map(|(_, value)| format::decode(key, value)).collect()
}

/// Each partition remembers all recent starts, so that no window has too many.
fn together<'a>(parts: impl Iterator<Item = &'a Usage>) -> Usage {
    let mut all = Usage::default();
    for part in parts {
        all.starts.extend(&part.starts);
        (all.running, all.window) = (all.running + part.running, all.window.max(part.window));
    }
    all.starts.sort();
    all
}

impl Reshape {
    fn for_each<T: Serialize>(
        &self,
        key: &RecordKey,
        value: impl Fn(Seat) -> Result<T>,
    ) -> Result<Vec<Dealt>> {
        let one = |index| {
            Ok((index, key.clone(), format::encode(&value(Seat { index, count: self.to })?).into()))
        };
        (0..self.to).map(one).collect()
    }

    fn portion(&self, limit: Option<&Limit>, seat: Seat) -> Result<Option<Limit>> {
        let divided = limit.map(|limit| limit.clone().divided(seat)).transpose();
        divided.map_err(|error| self.refusal(error, "then copy again"))
    }

    pub(super) fn limit(&self, key: &RecordKey, value: &Bytes) -> Result<Vec<Dealt>> {
        let (target, limit): (Target, Limit) = format::decode(key, value)?;
        match &target {
            _ if limit.is_divided(&target) => self.for_each(key, |seat| {
                Ok((&target, self.portion(Some(&limit), seat)?.unwrap_or_default()))
            }),
            Target::Key(name) => Ok(vec![(home_of(name, self.to), key.clone(), value.clone())]),
            _ => self.for_each(key, |_| Ok((&target, &limit))),
        }
    }

    pub(super) fn lane(&self, key: &RecordKey, copies: &[(usize, Bytes)]) -> Result<Vec<Dealt>> {
        let lanes = decode_each::<Lane>(key, copies)?;
        let usage = together(lanes.iter().map(|lane| &lane.usage));
        let Some(lane) = lanes.first().filter(|_| usage.running == 0) else {
            return Err(self.is_busy());
        };
        self.for_each(key, |seat| {
            let (limit, tail) =
                (self.portion(lane.limit.as_ref(), seat)?, lane.tail.clone().with(RESERVED, None));
            Ok(Lane { limit, tail, usage: usage.clone(), ..lane.clone() })
        })
    }

    /// The gate of a split key, or of the jobs with no key in a lane that takes turns.
    pub(super) fn gate(&self, key: &RecordKey, copies: &[(usize, Bytes)]) -> Result<Vec<Dealt>> {
        let gates = decode_each::<Gate>(key, copies)?;
        let Some(gate) = gates.first() else { return Ok(Vec::new()) };
        if is_keyless(&gate.key) && self.from == 1 && !self.has_marked_ids {
            return Ok(vec![(0, key.clone(), copies[0].1.clone())]);
        }
        let usage = together(gates.iter().map(|gate| &gate.usage));
        if usage.running > 0
            || gates.iter().flat_map(|gate| &gate.routes).any(|route| route.is_used())
        {
            let cause = match gate.key.strip_prefix('\x01') {
                Some(lane) => format!("jobs with no key wait their turn in the lane {lane:?}"),
                None => format!("jobs wait under the split key {:?}", gate.key),
            };
            return Err(self.refusal(cause, "let them end first"));
        }
        self.for_each(key, |seat| {
            let (limit, tail) =
                (self.portion(gate.limit.as_ref(), seat)?, gate.tail.clone().with(RESERVED, None));
            Ok(Gate { limit, tail, usage: usage.clone(), key: gate.key.clone(), ..Gate::default() })
        })
    }

    /// The feeds become one, in which no cursor but the last has a place.
    pub(super) fn consumer(
        &self,
        key: &RecordKey,
        copies: &[(usize, Bytes)],
        Feeds(lengths, length): Feeds,
    ) -> Result<Vec<Dealt>> {
        let (consumers, mut read) = (decode_each::<Consumer>(key, copies)?, vec![0; lengths.len()]);
        copies.iter().zip(&consumers).for_each(|((index, _), it)| read[*index] = it.offset.entries);
        let Some(Consumer { name, acked_at, .. }) = consumers.first() else {
            return Ok(Vec::new());
        };
        if read.iter().zip(lengths).any(|(read, length)| read < length) {
            let cause = format!("the consumer {name:?} has not read the feed to its end");
            return Err(self.refusal(cause, "let it catch up, or delete it"));
        }
        self.for_each(key, |Seat { index, .. }| {
            let offset = Offset { entries: if index == 0 { length } else { 0 }, events: 0 };
            Ok(Consumer { name: name.clone(), offset, acked_at: *acked_at })
        })
    }
}
