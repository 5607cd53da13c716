//! Taking turns between the keys of a lane.
//!
//! A ready execution of such a lane stands by its *pass* in place of its due time. A key's passes rise by a round
//! divided by its share, and never start below the lane's *clock*, which is the highest pass that has started.

use super::{
    execution::Execution,
    gates::Gate,
    place::Class,
    position::{group_of, position, time_of},
    tail::Field,
};
use ff_core::{
    ExecutionId, LaneId, State, Timestamp,
    backend::{Line, Position},
};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Pass(i64);

const ROUND: i64 = 1 << 16;
/// Passes stand beyond all times, so what has none, such as a reclaim, goes first.
const BEYOND_ALL_TIMES: i64 = 1 << 60;
/// How many priorities a clock remembers, and how many lanes and priorities a key.
const CLOCKS: usize = 32;
const LAST_PASSES: usize = 8;

impl Pass {
    /// The pass that lies so many turns on, for a key with this share.
    pub(crate) fn after(self, turns: u32, share: u32) -> Self {
        Self(self.0.saturating_add(i64::from(turns) * (ROUND / i64::from(share.max(1))).max(1)))
    }

    /// The pass that lies so many rounds back.
    pub(crate) fn before(self, rounds: u32) -> Self {
        Self(self.0.saturating_sub(i64::from(rounds) * ROUND))
    }

    /// How many turns a key with this share has from here to a later pass.
    pub(crate) fn turns_to(self, later: Self, share: u32) -> u32 {
        let turns = later.0.saturating_sub(self.0).max(0).saturating_mul(share.into()) / ROUND;
        turns.try_into().unwrap_or(u32::MAX)
    }

    /// The pass at a position that stands by one.
    pub(crate) fn at(position: Position) -> Self {
        Self(time_of(position).as_millis().saturating_sub(BEYOND_ALL_TIMES))
    }

    pub(super) fn as_time(self) -> Timestamp {
        Timestamp::from_millis(BEYOND_ALL_TIMES.saturating_add(self.0))
    }
}

/// Whether the execution at a position of a ready line stands by a pass.
pub(crate) fn is_pass(position: Position) -> bool {
    time_of(position).as_millis() >= BEYOND_ALL_TIMES
}

impl Execution {
    /// Its ready line, and the position there before all that stand by a pass at its priority.
    pub(crate) fn before_all_passes(&self) -> (Line, Position) {
        let line = Class::State(State::Ready).line(&self.lane, &self.kind, &self.policy().require);
        (line, position(group_of(self.turn()), Pass(0).as_time(), ExecutionId::from_bytes([0; 16])))
    }
}

/// Moves an entry to the end of a list that keeps only its last few.
fn remember<K: PartialEq>(list: &mut Vec<(K, Pass)>, key: K, pass: Pass, most: usize) {
    list.retain(|(other, _)| *other != key);
    list.push((key, pass));
    list.drain(..list.len().saturating_sub(most));
}

/// A lane's clock for each priority, which is given as the group of its positions.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Clock(Vec<(u32, Pass)>);

impl Clock {
    /// One that it has forgotten was never beyond the highest.
    pub(crate) fn at(&self, group: u32) -> Pass {
        let own = self.0.iter().find(|(own, _)| *own == group);
        own.or_else(|| self.0.iter().max_by_key(|(_, pass)| *pass))
            .map(|(_, pass)| *pass)
            .unwrap_or_default()
    }

    /// Says whether it moved.
    pub(crate) fn advance(&mut self, group: u32, pass: Pass) -> bool {
        let moves = self.0.iter().all(|(own, at)| *own != group || *at < pass);
        if moves {
            remember(&mut self.0, group, pass, CLOCKS);
        }
        moves
    }
}

impl Gate {
    pub(crate) const SHARE: Field<u32> = Field::tagged(2);
    /// The last pass that it gave out in each lane and priority, until it is idle.
    pub(crate) const PASSES: Field<Vec<((LaneId, u32), Pass)>> = Field::tagged(3);

    pub(crate) fn share(&self) -> u32 {
        self.tail.get(Self::SHARE).unwrap_or(1)
    }

    pub(crate) fn last_pass(&self, lane: &LaneId, turn: Position) -> Pass {
        let mut passes = self.tail.get(Self::PASSES).into_iter().flatten();
        passes
            .find(|((own, group), _)| own == lane && *group == group_of(turn))
            .map(|(_, pass)| pass)
            .unwrap_or_default()
    }

    pub(crate) fn set_last_pass(&mut self, lane: &LaneId, turn: Position, pass: Pass) {
        let mut passes = self.tail.get(Self::PASSES).unwrap_or_default();
        remember(&mut passes, (lane.clone(), group_of(turn)), pass, LAST_PASSES);
        self.tail.set(Self::PASSES, Some(passes));
    }
}

/// In a body's own tail.
const PASS: Field<Pass> = Field::tagged(4);

impl Execution {
    /// Its pass, which it keeps for as long as it could come back to its place in line.
    pub(crate) fn pass(&self) -> Option<Pass> {
        self.body.tail.get(PASS)
    }

    pub(crate) fn set_pass(&mut self, pass: Option<Pass>) {
        self.body.tail.set(PASS, pass);
    }
}
