//! Where an execution stands: one line for each class and route, ordered as that class needs.
//!
//! A line's name is a class byte and a *route*: the lane, the kind and the digests of the required
//! capabilities. So ready work, timers, counts and listings all come from the one index.

use super::{
    codec::{digest, hex},
    execution::{Execution, Wait},
    kept::Kept,
    marks::{HAS_STARTERS, QUIET},
    position::{NEVER, group_of, position},
};
use ff_core::{
    Capability, ExecutionId, Kind, LaneId, Span, State, Timestamp,
    backend::{Line, Place, Position},
    contracts::ReclaimMode,
};

const SEPARATOR: u8 = 0x1f;
const CAPABILITY_DIGITS: usize = 16;
/// A timer that is further off costs less as an alarm than as a line to watch.
const NEAR: Span = Span::from_secs(10);

/// A sort of line: a state, or a part of one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    State(State),
    /// Scheduled or suspended, in a line that nobody watches. Its timer, if it has one, is an alarm.
    Quiet(State),
    /// Reclaimable, but only through a grant.
    Reserved,
    /// Set aside, so that a damaged execution stops no other.
    Damaged,
}

impl Class {
    /// The lines that claims take from.
    pub(crate) const CLAIMABLE: [Self; 2] =
        [Self::State(State::Ready), Self::State(State::Reclaimable)];
    /// The lines that a look for due timers reads. Their number follows the work of the next seconds.
    pub(crate) const WATCHED: [Self; 4] = [
        Self::State(State::Scheduled),
        Self::State(State::Running),
        Self::State(State::Suspended),
        Self::Reserved,
    ];
    pub(crate) const QUIET: [Self; 2] =
        [Self::Quiet(State::Scheduled), Self::Quiet(State::Suspended)];

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let parts = Self::QUIET.into_iter().chain([Self::Reserved, Self::Damaged]);
        State::ALL.iter().map(|state| Self::State(*state)).chain(parts)
    }

    /// Those that hold the executions of some states.
    pub(crate) fn with_states(wanted: impl Fn(State) -> bool) -> impl Iterator<Item = Self> {
        Self::all().filter(move |class| class.state().is_some_and(&wanted))
    }

    /// Whether its lines are ordered by their executions' next timer.
    pub(crate) fn is_timed(self) -> bool {
        matches!(self, Self::Quiet(_)) || Self::WATCHED.contains(&self)
    }

    pub(crate) fn of(line: &[u8]) -> Option<Self> {
        Self::all().find(|class| line.first() == Some(&class.byte()))
    }

    pub(crate) fn state(self) -> Option<State> {
        match self {
            Self::State(state) | Self::Quiet(state) => Some(state),
            Self::Reserved => Some(State::Reclaimable),
            Self::Damaged => None,
        }
    }

    fn byte(self) -> u8 {
        match self {
            Self::State(state) => b'a' + state as u8,
            Self::Quiet(State::Scheduled) => b'S',
            Self::Quiet(_) => b'U',
            Self::Reserved => b'R',
            Self::Damaged => b'D',
        }
    }

    /// What the names of this class's lines start with, in one lane or in all.
    pub(crate) fn prefix(self, lane: Option<&LaneId>) -> Line {
        let mut prefix = vec![self.byte()];
        if let Some(lane) = lane {
            prefix.extend_from_slice(lane.as_str().as_bytes());
            prefix.push(SEPARATOR);
        }
        prefix.into()
    }

    pub(crate) fn line(self, lane: &LaneId, kind: &Kind, require: &[Capability]) -> Line {
        let (lane, kind) = (lane.as_str().as_bytes(), kind.as_str().as_bytes());
        let mut line = [&[self.byte()], lane, &[SEPARATOR], kind, &[SEPARATOR]].concat();
        require.iter().for_each(|capability| line.extend(capability_digits(capability).bytes()));
        line.into()
    }

    /// This class's line for the route of another.
    pub(crate) fn beside(self, line: &[u8]) -> Line {
        [&[self.byte()], line.get(1..).unwrap_or_default()].concat().into()
    }
}

fn capability_digits(capability: &Capability) -> String {
    hex(&digest::<{ CAPABILITY_DIGITS / 2 }>(capability.as_str().as_bytes()))
}

/// A line's name, taken apart.
pub(crate) struct Route<'a> {
    pub(crate) lane: &'a str,
    pub(crate) kind: &'a str,
    capabilities: &'a str,
}

impl<'a> Route<'a> {
    pub(crate) fn of(line: &'a [u8]) -> Option<Self> {
        let mut parts = str::from_utf8(line.get(1..)?).ok()?.split(char::from(SEPARATOR));
        Some(Self { lane: parts.next()?, kind: parts.next()?, capabilities: parts.next()? })
    }

    /// Whether all that the line's executions require is among some capabilities.
    pub(crate) fn requires_only(&self, capabilities: &[Capability]) -> bool {
        let has = |digits: &[u8]| {
            capabilities.iter().any(|own| capability_digits(own).as_bytes() == digits)
        };
        self.capabilities.as_bytes().chunks(CAPABILITY_DIGITS).all(has)
    }
}

pub(crate) fn damaged_place(id: ExecutionId) -> Place {
    Place { line: Class::Damaged.prefix(None), position: Position::new([0; 12], id) }
}

impl Execution {
    pub(crate) fn place(&self) -> Place {
        let (class, position) = self.standing();
        Place { line: class.line(&self.lane, &self.kind, &self.policy().require), position }
    }

    pub(crate) fn standing(&self) -> (Class, Position) {
        let reserved = self.policy().reclaim == ReclaimMode::Grant || self.extra().grant.is_some();
        let class = match self.state {
            State::Reclaimable if reserved => Class::Reserved,
            State::Scheduled | State::Suspended if self.body.tail.has(QUIET) => {
                Class::Quiet(self.state)
            }
            state => Class::State(state),
        };
        let position = match self.state {
            _ if class.is_timed() => position(0, self.state_timer().unwrap_or(NEVER), self.id),
            State::Ready if let Some(pass) = self.pass() => {
                position(group_of(self.turn()), pass.as_time(), self.id)
            }
            State::Ready | State::Reclaimable | State::Throttled => self.turn(),
            _ => Kept::position(self.kept(), self.updated_at, self.id),
        };
        (class, position)
    }

    /// Decides, as it is stored, whether its line is a quiet one. Format 1 had none, so its place cannot simply follow
    /// from its timer.
    pub(crate) fn choose_line(&mut self) {
        let is_near = || self.state_timer().is_some_and(|at| at <= self.updated_at + NEAR);
        let is_quiet = matches!(self.state, State::Scheduled | State::Suspended)
            && (self.priority != 0 || !is_near());
        self.body.tail.set(QUIET, is_quiet.then_some(()));
    }

    /// Its place in the order of claiming: priority, then due time, then id.
    pub(crate) fn turn(&self) -> Position {
        position(!(self.priority ^ i32::MIN).cast_unsigned(), self.due_at, self.id)
    }

    /// Names its route in a few bytes.
    pub(crate) fn route(&self) -> [u8; 8] {
        digest(&Class::Damaged.line(&self.lane, &self.kind, &self.policy().require))
    }

    /// When its state ends by itself.
    pub(crate) fn state_timer(&self) -> Option<Timestamp> {
        match self.state {
            State::Scheduled => Some(self.due_at),
            State::Running => {
                self.body.lease.map(|lease| lease.until.min(lease.timeout_at.unwrap_or(NEVER)))
            }
            State::Reclaimable => self.extra().grant.as_ref().map(|grant| grant.until),
            State::Suspended => self
                .extra()
                .waits
                .iter()
                .filter_map(|wait| if let Wait::Time(at) = wait { Some(*at) } else { None })
                .min(),
            _ => None,
        }
    }

    /// Whether it is a dead letter that stays until it is deleted.
    pub(crate) fn is_kept_dead_letter(&self) -> bool {
        self.state.is_dead_letter() && self.policy().retention.is_none()
    }

    /// How long it is kept, unless it goes with an owner or stays.
    pub(crate) fn kept(&self) -> Option<Kept> {
        let prunable = self.state.is_terminal()
            && self.body.link.is_none()
            && !self.is_kept_dead_letter()
            && self.undoing().is_none()
            && !(self.state == State::Completed && self.get(HAS_STARTERS).is_some());
        let kept =
            prunable.then(|| Kept::new(self.policy().own_retention(), self.updated_at))??;
        Some(self.extra().kept_longer.unwrap_or(kept))
    }
}
