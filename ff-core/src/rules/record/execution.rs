//! The record of one execution.

use super::{Policy, Reserved, append, checksum};
use crate::{
    EngineError, ExecutionId, FlowId, HandleKind, Kind, LaneId, LeaseEpoch, LeaseLostReason,
    Result, SagaId, Span, State, Timestamp, WorkerId,
    backend::ExecutionRow,
    contracts::{EndReason, Progress, RunKey},
    rules::{kept::Kept, keys::Owner, txn::Arena},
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
    Lost(LeaseLostReason),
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
    pub(crate) reason: Option<EndReason>,
    pub(crate) receipt: Option<String>,
    pub(crate) progress: Option<Progress>,
    pub(crate) grant: Option<LiveGrant>,
    /// Whether a run was cut short, so that it may have had an effect that nobody recorded.
    pub(crate) cut_short: bool,
    /// Whether it still waits for its join or its turn in a saga.
    pub(crate) unjoined: bool,
    /// The permits that its run holds.
    pub(crate) lane_permit: bool,
    pub(crate) key_permit: bool,
    /// Whether it has an ordered key to itself.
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
    pub(crate) reserved: Reserved,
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
}

/// What the store holds under an id.
#[derive(Debug, Clone)]
pub(crate) enum Found {
    Absent,
    Whole(Arc<Execution>),
    /// It fails its checksum. This is as much of it as can be read.
    Damaged(Option<Arc<Execution>>),
}

impl Found {
    pub(crate) fn whole(self) -> Option<Arc<Execution>> {
        if let Self::Whole(execution) = self { Some(execution) } else { None }
    }

    pub(crate) fn required(self, id: ExecutionId) -> Result<Arc<Execution>> {
        match self {
            Self::Whole(execution) => Ok(execution),
            Self::Damaged(_) => Err(damaged_execution(id)),
            Self::Absent => Err(EngineError::not_found(format!(
                "there is no execution {id}; check the id and the namespace, or it was pruned or deleted"
            ))),
        }
    }
}

pub(crate) fn damaged_execution(id: ExecutionId) -> EngineError {
    EngineError::maintenance_required(format!(
        "execution {id} was changed from outside the engine; run `ff verify`, and `ff verify --accept` to go on with it"
    ))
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

    pub(crate) fn stable_key(&self) -> RunKey {
        RunKey { id: self.id, replays: self.body.replays, attempt: None }
    }

    pub(crate) fn raise_epoch(&mut self) {
        self.epoch = LeaseEpoch::new(self.epoch.get().saturating_add(1));
    }

    pub(crate) fn encode(&self, arena: &mut Arena) -> ExecutionRow {
        let body = arena.bytes(|body| {
            append(body, &self.body);
            body.extend(self.checksum(body));
        });
        ExecutionRow {
            state: self.state,
            lane: self.lane.clone(),
            kind: self.kind.clone(),
            priority: self.priority,
            attempt: self.attempt,
            epoch: self.epoch,
            worker: self.worker.clone(),
            created_at: self.created_at,
            due_at: self.due_at,
            updated_at: self.updated_at,
            body,
        }
    }

    pub(crate) fn decode(id: ExecutionId, row: Option<ExecutionRow>) -> Found {
        let Some(row) = row else { return Found::Damaged(None) };
        let ExecutionRow {
            state,
            lane,
            kind,
            priority,
            attempt,
            epoch,
            worker,
            created_at,
            due_at,
            updated_at,
            body,
        } = row;
        let (bytes, sum) = body.split_last_chunk().unwrap_or((&[], &[0; 4]));
        let read = postcard::from_bytes::<Body>(bytes).ok();
        let readable = read.is_some();
        let body = read.unwrap_or_default();
        let execution = Self {
            id,
            state,
            lane,
            kind,
            priority,
            attempt,
            epoch,
            worker,
            created_at,
            due_at,
            updated_at,
            body,
        };
        if readable && execution.checksum(bytes) == *sum {
            Found::Whole(Arc::new(execution))
        } else {
            Found::Damaged(Some(Arc::new(execution)))
        }
    }

    fn checksum(&self, body: &[u8]) -> [u8; 4] {
        let worker = self.worker.as_ref().map_or("", WorkerId::as_str);
        let names = [self.lane.as_str(), self.kind.as_str(), worker];
        let numbers = [
            (self.state as u64) << 32 | u64::from(self.priority.cast_unsigned()),
            names.iter().fold(self.attempt.into(), |all, name| all << 8 | name.len() as u64 & 0xff),
            self.epoch.get(),
            self.created_at.as_millis().cast_unsigned(),
            self.due_at.as_millis().cast_unsigned(),
            self.updated_at.as_millis().cast_unsigned(),
        ];
        let numbers = numbers.map(u64::to_le_bytes);
        let [lane, kind, worker] = names.map(str::as_bytes);
        checksum(&[self.id.as_bytes(), numbers.as_flattened(), lane, kind, worker, body])
    }
}
