//! The clients' own record of what they were told.

use super::{Auditor, Invariant, digest};
use bytes::Bytes;
use ff_core::{
    ExecutionId, FlowId, Kind, LeaseEpoch, Request, Response, SagaId, State, contracts::*,
};

/// Something that a client knows, and that the store must bear out. The order does not matter.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ack {
    /// An enqueue was answered with this execution.
    Enqueued(ExecutionId),
    /// A submit was answered with this flow.
    Flow(FlowId),
    /// A submit was answered with this saga.
    Saga(SagaId),
    /// A client or a handler was given the lease of this epoch. Record each such giving once.
    Leased(ExecutionId, LeaseEpoch),
    /// The run of this epoch offered this result, which may or may not have been taken.
    Returned(ExecutionId, LeaseEpoch, Bytes),
    /// The run of this epoch was told that it completed its execution.
    Completed(ExecutionId, LeaseEpoch),
    /// A cancel was answered as done.
    Cancelled(ExecutionId),
    /// A schedule was set whose job has this kind and payload, which no other job has.
    Scheduled(Kind, Bytes),
    /// The run of this epoch was given this payload.
    Given(ExecutionId, LeaseEpoch, Bytes),
}

/// What clients know of one lease.
#[derive(Debug, Default)]
pub(super) struct Run {
    pub(super) leased: bool,
    pub(super) completed: bool,
    /// The digest of the first result that it offered.
    pub(super) result: Option<u32>,
    pub(super) payload: Option<u32>,
}

pub(super) fn bytes_digest(bytes: &[u8]) -> u32 {
    digest(bytes) as u32
}

impl Auditor {
    /// Records what a client was told.
    pub fn acknowledge(&mut self, ack: Ack) {
        match ack {
            Ack::Enqueued(id) => _ = self.executions.entry(id).or_default(),
            Ack::Flow(id) => self.flows.entry(id).or_default().stands_alone = true,
            Ack::Saga(id) => self.sagas.entry(id).or_default().stands_alone = true,
            Ack::Leased(id, epoch) => {
                if std::mem::replace(&mut self.run(id, epoch).leased, true) {
                    let evidence = format!("the lease of epoch {epoch} was given out twice");
                    self.found.add(Invariant::OneLease, id, evidence);
                }
            }
            Ack::Returned(id, epoch, result) => {
                self.run(id, epoch).result.get_or_insert(bytes_digest(&result));
            }
            Ack::Given(id, epoch, payload) => {
                self.run(id, epoch).payload = Some(bytes_digest(&payload))
            }
            Ack::Completed(id, epoch) => self.run(id, epoch).completed = true,
            Ack::Cancelled(id) => self.executions.entry(id).or_default().cancel_acked = true,
            Ack::Scheduled(kind, payload) => _ = self.schedules.insert(digest((kind, payload))),
        }
    }

    /// Records all that the answer to a call acknowledges. A completion that is sent again after it
    /// had no answer must carry the same result.
    pub fn observe(&mut self, request: &Request, response: &Response) {
        match (request, response) {
            (Request::Enqueue(args), Response::Enqueue(outcome)) => self.enqueued(args, outcome),
            (Request::EnqueueBatch(batch), Response::EnqueueBatch(outcomes)) => {
                for (args, outcome) in batch.items.iter().zip(&outcomes.items) {
                    outcome.iter().for_each(|outcome| self.enqueued(args, outcome));
                }
            }
            (Request::Complete(args), Response::Complete(_)) => self.completed(args),
            (Request::CompleteBatch(batch), Response::CompleteBatch(outcomes)) => {
                for (args, outcome) in batch.items.iter().zip(&outcomes.items) {
                    outcome.iter().for_each(|_| self.completed(args));
                }
            }
            (_, Response::Claim(outcome)) => {
                outcome.claims.iter().for_each(|claim| self.leased(claim));
            }
            (_, Response::ReclaimExecution(outcome)) => {
                if let ReclaimOutcome::Claimed(claim) = &**outcome {
                    self.leased(claim);
                }
            }
            (_, Response::CancelExecution(outcome)) if outcome.state == State::Cancelled => {
                self.acknowledge(Ack::Cancelled(outcome.id));
            }
            (_, Response::ExtendFlow(outcome)) => {
                outcome.members.values().for_each(|id| self.acknowledge(Ack::Enqueued(*id)));
            }
            (_, Response::SubmitFlow(outcome)) => {
                self.acknowledge(Ack::Flow(outcome.id));
                outcome.members.values().for_each(|id| self.acknowledge(Ack::Enqueued(*id)));
            }
            (_, Response::SubmitSaga(outcome)) => {
                self.acknowledge(Ack::Saga(outcome.id));
                outcome.members.values().for_each(|id| self.acknowledge(Ack::Enqueued(*id)));
            }
            (Request::SetSchedule(args), _) => {
                self.acknowledge(Ack::Scheduled(args.job.kind.clone(), args.job.payload.clone()));
            }
            (_, Response::SpawnChild(outcome)) => {
                outcome.child.into_iter().for_each(|id| self.acknowledge(Ack::Enqueued(id)));
            }
            (_, Response::SpawnFlow(outcome)) => {
                outcome.flow.into_iter().for_each(|id| _ = self.flows.entry(id).or_default());
            }
            (_, Response::SpawnSaga(outcome)) => {
                outcome.saga.into_iter().for_each(|id| _ = self.sagas.entry(id).or_default());
            }
            (_, Response::EnqueueOnce(outcome)) => {
                let id = outcome.result.as_deref().and_then(|id| str::from_utf8(id).ok());
                let id = id.and_then(|id| id.trim_matches('"').parse().ok());
                id.into_iter().for_each(|id| self.acknowledge(Ack::Enqueued(id)));
            }
            (_, Response::SignalOrStart(outcome)) => self.acknowledge(Ack::Enqueued(outcome.id)),
            (Request::StartOver(args), _) => {
                let facts = self.executions.entry(args.handle.execution()).or_default();
                facts.started_over = facts.started_over.max(Some(args.handle.epoch()));
            }
            _ => {}
        }
    }

    fn run(&mut self, id: ExecutionId, epoch: LeaseEpoch) -> &mut Run {
        self.executions.entry(id).or_default();
        self.runs.entry((id, epoch)).or_default()
    }

    fn enqueued(&mut self, args: &EnqueueArgs, outcome: &EnqueueOutcome) {
        let facts = self.executions.entry(outcome.id).or_default();
        if !outcome.payload_differs {
            facts.payload = facts
                .payload
                .filter(|(repeats, _)| *repeats > outcome.repeats)
                .or(Some((outcome.repeats, bytes_digest(&args.payload))));
        }
    }

    fn leased(&mut self, claim: &Claim) {
        self.acknowledge(Ack::Leased(claim.id, claim.epoch));
        self.acknowledge(Ack::Given(claim.id, claim.epoch, claim.payload.clone()));
    }

    fn completed(&mut self, args: &CompleteArgs) {
        let (id, epoch) = (args.handle.execution(), args.handle.epoch());
        self.acknowledge(Ack::Returned(id, epoch, args.result.clone()));
        self.acknowledge(Ack::Completed(id, epoch));
    }
}
