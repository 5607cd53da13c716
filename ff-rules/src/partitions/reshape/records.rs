//! Which partition gets each record.

use super::{Dealt, Reshape};
use crate::{
    format::{self, Chore, KeyHolder, Saga, Schedule, home_of, is_keyless, keys, partition_of},
    jobs::holders::KEY_LIFE,
    partitions::placement::{Divided, Needs},
};
use bytes::Bytes;
use ff_core::{
    ExecutionId, FlowId, Request, Result, SagaId,
    backend::RecordKey,
    contracts::{SagaState, ScheduleArgs},
};

/// How many entries each of the source's feeds has, and the target's one feed that is not empty.
#[derive(Debug, Clone, Copy)]
pub struct Feeds<'a>(pub &'a [u64], pub u64);

/// The text before the first zero byte, and that after the last.
fn texts(key: &[u8]) -> [&str; 2] {
    let mut parts = key.get(1..).unwrap_or_default().split(|byte| *byte == 0);
    let first = parts.next();
    [first, parts.next_back().or(first)]
        .map(|it| str::from_utf8(it.unwrap_or_default()).unwrap_or_default())
}

impl Reshape {
    fn by_id(&self, id: &[u8; 16]) -> usize {
        partition_of(id, self.to)
    }

    pub(super) fn is_divided(&self, limit_key: &str) -> bool {
        is_keyless(limit_key) || self.divided.keys.contains_key(limit_key)
    }

    /// Deals a record out, given its value in each partition that has it.
    pub fn record(
        &mut self,
        key: RecordKey,
        copies: &[(usize, Bytes)],
        feeds: Feeds,
    ) -> Result<Vec<Dealt>> {
        let Some((_, value)) = copies.first() else { return Ok(Vec::new()) };
        let ([first, last], mut value) = (texts(&key), value.clone());
        let owner: [u8; 16] =
            key.get(1..).and_then(<[u8]>::first_chunk).copied().unwrap_or_default();
        let only = match key.first().copied().unwrap_or_default() {
            b'P' if key.starts_with(&keys::DECREES) => return Err(self.is_busy()),
            // Workers, the tick's locks and the feed's trimming are the source's own.
            b'P' | b'f' | b'v' | b'w' => return Ok(Vec::new()),
            b'l' if key.starts_with(&keys::TICK_LOCKS) => return Ok(Vec::new()),
            b'I' if key == keys::INBOX => return Ok(Vec::new()),
            b'd' if self.moves_names() && !self.debounced.contains(last) => return Ok(Vec::new()),
            b'A' | b'K' | b'O' | b'c' | b'r' => None,
            b'C' => return self.consumer(&key, copies, feeds),
            b'L' => return self.limit(&key, &value),
            b'q' => return self.lane(&key, copies),
            b'g' if self.is_divided(first) => return self.gate(&key, copies),
            b'H' | b'J' | b'V' | b'W' | b't' => {
                Some(self.by_id(keys::trailing_id(&key).as_bytes()))
            }
            b'B' | b'Y' | b'Z' | b'b' | b'g' | b'l' => Some(home_of(first, self.to)),
            b'd' | b'u' => Some(home_of(last, self.to)),
            b'D' => Some(self.by_id(&owner)),
            b'a' => Some(self.alias(&owner, format::decode(&key, &value)?)?),
            b'F' => Some(self.by_id(&owner.map(|byte| !byte))),
            b'G' => Some(self.saga(&key, &value)?),
            b'x' => Some(self.owned(&owner, &key)?),
            b'S' => Some(self.schedule(&key, &value)?),
            b'i' => Some(self.idempotency_key(&key, &mut value)?),
            b'j' => Some(self.group_key(
                "flow",
                first,
                format::decode::<FlowId>(&key, &value)?.as_bytes(),
            )?),
            b'k' => Some(self.group_key(
                "saga",
                first,
                format::decode::<SagaId>(&key, &value)?.as_bytes(),
            )?),
            b'E' | b'T' => self.chore(keys::parse_timer(&key).1)?,
            b'N' => Some(self.chore(keys::chore_of_note(&key))?.ok_or_else(|| self.is_busy())?),
            _ => return Err(self.is_busy()),
        };
        let all = (0..self.to).filter(|index| only.is_none_or(|only| only == *index));
        Ok(all.map(|index| (index, key.clone(), value.clone())).collect())
    }

    pub(super) fn is_busy(&self) -> ff_core::EngineError {
        self.refusal(
            "it has chores left, or records of a later release",
            "run a worker or `ff serve` on it for a moment",
        )
    }

    /// The partition of a chore, unless each has its own.
    fn chore(&self, chore: Option<Chore>) -> Result<Option<usize>> {
        use Chore::*;
        Ok(match chore.ok_or_else(|| self.is_busy())? {
            Timers(id) | Family(id) | Undo(id) | Shed(id) | PassOn(id) | LapseAlias(id) => {
                Some(self.by_id(id.as_bytes()))
            }
            Flow(id) | Draft(id) => Some(self.by_id(id.as_bytes())),
            Saga(id) => Some(self.by_id(id.as_bytes())),
            Sweep(owner) => Some(self.by_id(&owner)),
            Gate(key) | SortKey(key) if self.is_divided(&key) => None,
            Gate(name)
            | SortKey(name)
            | LapseKey(_, name)
            | Budget(name)
            | Schedule(name)
            | Debounce(.., name) => Some(home_of(&name, self.to)),
            Lane(_) | Gates(_) | SortKeys(_) | CountLane(_) | Clock(_) => None,
        })
    }

    fn saga(&mut self, key: &[u8], value: &[u8]) -> Result<usize> {
        let saga = format::decode::<Saga>(key, value)?.summary;
        if self.moves_names()
            && !matches!(saga.state, SagaState::Completed | SagaState::Compensated)
        {
            self.unfinished.insert(*saga.id.as_bytes());
        }
        Ok(self.by_id(saga.id.as_bytes()))
    }

    fn owned(&self, owner: &[u8; 16], key: &[u8]) -> Result<usize> {
        let makes_jobs =
            matches!(keys::sort_of(key), Some(keys::SPEC | keys::UNDO | keys::STARTER));
        if makes_jobs && self.unfinished.contains(owner) {
            let cause = format!(
                "{} has undos or members still to make, whose names may live elsewhere",
                FlowId::from_bytes(*owner)
            );
            return Err(self.refusal(cause, "let that job, flow or saga end first"));
        }
        Ok(self.by_id(owner))
    }

    fn schedule(&self, key: &[u8], value: &[u8]) -> Result<usize> {
        let args = ScheduleArgs::from(format::decode::<Schedule>(key, value)?.rota);
        let (name, divided) = (args.name.clone(), Divided(self.divided.clone()));
        if self.to > 1 {
            let needs = Needs::of(&mut Request::SetSchedule(args.into()), &divided, self.to);
            needs.map_err(|error| self.refusal(error, "then copy again"))?;
        }
        Ok(home_of(&name, self.to))
    }

    /// One that is parted from its finished execution lapses by itself, when that is pruned at the latest.
    fn idempotency_key(&mut self, key: &[u8], value: &mut Bytes) -> Result<usize> {
        let ([kind, name], holder) = (texts(key), format::decode::<KeyHolder>(key, value)?);
        let (home, kept) =
            (home_of(name, self.to), self.retention.or(holder.until.map(|_| KEY_LIFE)));
        if let Some(kept) = kept.filter(|_| home != self.by_id(holder.id.as_bytes())) {
            let until = (self.latest + kept.max(KEY_LIFE)).max(holder.until.unwrap_or(self.latest));
            *value = format::encode(&KeyHolder { until: Some(until), ..holder }).into();
            if self.is_rehearsal {
                let timer = keys::timer(until, &Chore::LapseKey(kind.into(), name.into()));
                self.added.insert(timer, (Some(home), Bytes::new()));
            }
        }
        Ok(home)
    }

    fn alias(&self, id: &[u8; 16], target: ExecutionId) -> Result<usize> {
        if self.by_id(id) == self.by_id(target.as_bytes()) {
            return Ok(self.by_id(id));
        }
        let cause =
            format!("an id from SQL would be parted from execution {target}, for which it stands");
        Err(self.refusal(cause, "copy again a day after that is pruned or deleted"))
    }

    fn group_key(&self, sort: &str, name: &str, id: &[u8; 16]) -> Result<usize> {
        if home_of(name, self.to) == self.by_id(id) {
            return Ok(self.by_id(id));
        }
        let cause = format!(
            "the id of {sort} {} would part it from its key {name:?}",
            FlowId::from_bytes(*id)
        );
        Err(self.refusal(cause, "let it be pruned, or delete it"))
    }
}
