//! The record of one execution.

use super::{
    kept::Kept,
    keys::{self, Owner},
    policy::Policy,
    tail::Tail,
    word::Word,
};
use ff_core::{
    ExecutionId, FlowId, HandleKind, Kind, LaneId, LeaseEpoch, LeaseLostReason, SagaId, Span,
    State, Timestamp, WorkerId, backend::RecordKey, contracts::EndReason,
};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, LazyLock};

/// An execution: its columns, and a body that only the rules read.
#[derive(Debug, Clone)]
pub(crate) struct Execution {
    pub(crate) id: ExecutionId,
    pub(crate) state: State,
    pub(crate) lane: LaneId,
    pub(crate) kind: Kind,
    pub(crate) priority: i32,
    pub(crate) attempt: u32,
    pub(crate) epoch: LeaseEpoch,
    pub(crate) worker: Option<WorkerId>,
    pub(crate) created_at: Timestamp,
    pub(crate) due_at: Timestamp,
    pub(crate) updated_at: Timestamp,
    pub(crate) body: Body,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Body {
    /// The number of its last history event.
    pub(crate) sequence: u32,
    pub(crate) failures: u32,
    pub(crate) reclaims: u32,
    pub(crate) replays: u32,
    /// What its next lease will be. `None` is a fresh attempt.
    pub(crate) next_run: Option<HandleKind>,
    /// Whether it has had a lease since its enqueue or replay.
    pub(crate) started: bool,
    /// Before its start, when it expires. After it, when a saga's step times out.
    pub(crate) deadline: Option<Timestamp>,
    /// Its current or last lease.
    pub(crate) lease: Option<Lease>,
    pub(crate) payload_sum: u32,
    pub(crate) result_sum: Option<u32>,
    /// `None` is the default policy, which is thereby part of the format.
    pub(crate) policy: Option<Arc<Policy>>,
    pub(crate) link: Option<Arc<Link>>,
    pub(crate) extra: Option<Box<Extra>>,
    #[serde(skip)]
    pub(crate) tail: Tail,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Lease {
    pub(crate) id: [u8; 8],
    pub(crate) epoch: LeaseEpoch,
    pub(crate) ttl: Span,
    pub(crate) until: Timestamp,
    pub(crate) timeout_at: Option<Timestamp>,
    pub(crate) end: Option<LeaseEnd>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LeaseEnd {
    Lost(Word<LeaseLostReason>),
    /// Its holder ended the run, and was given this answer.
    Returned(Verb, State, Option<Timestamp>),
}

/// How a worker ends a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Verb {
    Complete,
    Fail,
    Snooze,
    HandBack,
    Suspend,
    StartOver,
}

/// What an execution belongs to.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Link {
    pub(crate) name: String,
    pub(crate) role: Role,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    Member(FlowId, u32),
    Step(SagaId, u32),
    Undo(SagaId, u32),
    /// Its parent, and what the topmost ancestor goes with.
    Child(ExecutionId, Root),
}

impl Role {
    /// Names the owner in a message.
    pub(crate) fn owner(self) -> String {
        match self {
            Self::Member(flow, _) => format!("flow {flow}"),
            Self::Step(saga, _) | Self::Undo(saga, _) => format!("saga {saga}"),
            Self::Child(parent, _) => format!("parent {parent}"),
        }
    }
}

/// What is pruned or deleted as a whole.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Root {
    Execution(ExecutionId),
    Flow(FlowId),
    Saga(SagaId),
}

impl Root {
    pub(crate) fn owner(&self) -> &Owner {
        match self {
            Self::Execution(id) => id.as_bytes(),
            Self::Flow(id) => id.as_bytes(),
            Self::Saga(id) => id.as_bytes(),
        }
    }
}

/// What a plain job that succeeds never has.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Extra {
    pub(crate) error: Option<String>,
    pub(crate) reason: Option<Word<EndReason>>,
    pub(crate) receipt: Option<String>,
    /// A percentage and a message.
    pub(crate) progress: Option<(u32, Option<String>)>,
    pub(crate) grant: Option<LiveGrant>,
    /// Whether a run was cut short or ended in doubt, so that it may have had an effect that nobody recorded.
    pub(crate) cut_short: bool,
    /// Whether it still waits for its join, its turn in a saga, or the job that it succeeds.
    pub(crate) unjoined: bool,
    /// The permits that its run holds.
    pub(crate) lane_permit: bool,
    pub(crate) key_permit: bool,
    /// Whether it has an ordered key to itself and its family.
    pub(crate) owns_key: bool,
    /// Whether it is ready on an offer of its key's gate, or as one that the gate counts as loose.
    pub(crate) offered: bool,
    pub(crate) loose: bool,
    /// The waiting line that it stands in while it is throttled.
    pub(crate) parked: Option<Parked>,
    /// What ends its suspension.
    pub(crate) waits: Vec<Wait>,
    /// Whether there are records under its id.
    pub(crate) has_records: bool,
    pub(crate) has_children: bool,
    /// Rises when its steps are forgotten.
    pub(crate) generation: u32,
    pub(crate) steps: u32,
    pub(crate) frames: u64,
    /// When pruning is to look at it again, after finding that a descendant must stay.
    pub(crate) kept_longer: Option<Kept>,
    /// The event at which damage was last accepted.
    pub(crate) gap_accepted_at: Option<u32>,
    /// How many history events were missing then.
    pub(crate) events_lost: u32,
    pub(crate) tail: Tail,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct LiveGrant {
    pub(crate) id: [u8; 8],
    pub(crate) worker: WorkerId,
    pub(crate) until: Timestamp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Parked {
    Key,
    /// Behind an ordered key, where only the id counts.
    OrderedKey,
    Budget,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Wait {
    Time(Timestamp),
    Signal(String),
    Child(ExecutionId),
    /// A flow or a saga that is its child.
    Group(Root),
}

impl Execution {
    pub(crate) fn policy(&self) -> &Policy {
        static DEFAULT: LazyLock<Policy> = LazyLock::new(Policy::default);
        self.body.policy.as_deref().unwrap_or(&DEFAULT)
    }

    pub(crate) fn extra(&self) -> &Extra {
        static NONE: LazyLock<Extra> = LazyLock::new(Extra::default);
        self.body.extra.as_deref().unwrap_or(&NONE)
    }

    pub(crate) fn extra_mut(&mut self) -> &mut Extra {
        self.body.extra.get_or_insert_default()
    }

    pub(crate) fn role(&self) -> Option<Role> {
        self.body.link.as_ref().map(|link| link.role)
    }

    pub(crate) fn flow(&self) -> Option<FlowId> {
        if let Some(Role::Member(flow, _)) = self.role() { Some(flow) } else { None }
    }

    pub(crate) fn saga(&self) -> Option<SagaId> {
        if let Some(Role::Step(saga, _) | Role::Undo(saga, _)) = self.role() {
            Some(saga)
        } else {
            None
        }
    }

    pub(crate) fn root(&self) -> Root {
        match self.role() {
            None => Root::Execution(self.id),
            Some(Role::Member(flow, _)) => Root::Flow(flow),
            Some(Role::Step(saga, _) | Role::Undo(saga, _)) => Root::Saga(saga),
            Some(Role::Child(_, root)) => root,
        }
    }

    /// Its lease, while it is running.
    pub(crate) fn live_lease(&self) -> Option<Lease> {
        self.body.lease.filter(|_| self.state == State::Running)
    }

    /// The key of a record that is forgotten with its steps.
    pub(crate) fn step_key(&self, sort: u8, rest: &[u8]) -> RecordKey {
        keys::of(self.id.as_bytes(), sort, &[&self.extra().generation.to_be_bytes(), rest])
    }

    pub(crate) fn ended_badly(&self) -> bool {
        self.state.is_terminal() && self.state != State::Completed
    }

    pub(crate) fn error(&self) -> Option<String> {
        self.extra().error.clone().filter(|_| self.state != State::Completed)
    }

    /// Whether it is no longer in the state, or at the epoch, that a caller expects.
    pub(crate) fn has_moved(&self, (state, epoch): (Option<State>, Option<LeaseEpoch>)) -> bool {
        state.is_some_and(|state| state != self.state)
            || epoch.is_some_and(|epoch| epoch != self.epoch)
    }

    pub(crate) fn scheduled_for(&self) -> Option<Timestamp> {
        (self.state == State::Scheduled).then_some(self.due_at)
    }

    pub(crate) fn linked(mut self, name: &str, role: Role) -> Self {
        self.body.link = Some(Arc::new(Link { name: name.into(), role }));
        self
    }

    pub(crate) fn raise_epoch(&mut self) {
        self.epoch = LeaseEpoch::new(self.epoch.get().saturating_add(1));
    }
}
