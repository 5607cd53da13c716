//! Random calls over a small world, so that they meet one another often.
//!
//! The differential layer and Fenceflow's simulator share it. It is no part of the promised API.

mod calls;
mod dice;
mod ending;
mod jobs;
mod partitions;

pub use dice::Dice;
pub use ending::{open_up, unstick};

use ff_core::{
    ExecutionId, FlowId, Handle, Kind, LeaseEpoch, Request, Response, SagaId, contracts::*,
};
use std::collections::BTreeMap;

/// Every lane that it uses.
pub const LANES: [&str; 2] = ["default", "other"];
/// Every kind that it enqueues. Each payload and result is a JSON number.
pub const KINDS: [&str; 2] = ["red", "blue"];
/// The one capability that it requires.
pub const CAPABILITY: &str = "gpu";
/// Every signal that it sends or waits for.
pub const SIGNALS: [&str; 2] = ["go", "stop"];
/// The one dimension of its budgets.
pub const DIMENSION: &str = "tokens";
/// A budget that it never resets, deletes or gives a period, so that its count can be checked.
pub const METER: &str = "meter";
/// The budget that has a hard limit.
pub const BUDGET: &str = "purse";
const WORKERS: [&str; 2] = ["ann", "bob"];
const NAMES: [&str; 2] = ["first", "second"];

/// A family of calls and options. A case uses some, so that each gets much of its attention.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Feature {
    Keys,
    Timers,
    Effects,
    Grants,
    Operators,
    Reads,
    Flows,
    Sagas,
    Steps,
    Workflows,
    Limits,
    Budgets,
    Routing,
    Schedules,
    Locks,
    Pruning,
}

impl Feature {
    /// Every feature.
    pub const ALL: &[Self] = {
        use Feature::*;
        &[
            Keys, Timers, Effects, Grants, Operators, Reads, Flows, Sagas, Steps, Workflows,
            Limits, Budgets, Routing, Schedules, Locks, Pruning,
        ]
    };
}

/// Makes calls about what earlier answers have shown it.
#[derive(Debug, Default)]
pub struct Workload {
    features: Vec<Feature>,
    has_partitions: bool,
    executions: Vec<ExecutionId>,
    /// Leases that no call has ended yet.
    open: Vec<Handle>,
    handles: Vec<Handle>,
    /// Executions whose leases were taken away or left to expire.
    abandoned: Vec<ExecutionId>,
    /// Waits that had no outcome.
    pending: Vec<(Handle, String)>,
    /// Waits that were given a signal, with its number.
    heard: Vec<(SignalWaitArgs, u64)>,
    /// The kind and the unique key of the executions that have one.
    uniques: BTreeMap<ExecutionId, (Kind, String)>,
    /// Executions that have spawned a child or registered an undo.
    parents: Vec<ExecutionId>,
    grants: Vec<(Grant, ff_core::WorkerId)>,
    flows: Vec<(FlowId, Vec<String>)>,
    sagas: Vec<SagaId>,
    waitpoints: Vec<WaitpointToken>,
    cursors: Vec<Cursor>,
    locks: Vec<(String, LeaseEpoch)>,
}

impl Workload {
    /// A workload of plain jobs and these features.
    pub fn new(features: &[Feature]) -> Self {
        Self { features: features.into(), ..Self::default() }
    }

    /// The same, of which nearly all calls are fit for three partitions.
    #[must_use]
    pub fn in_partitions(self, has_partitions: bool) -> Self {
        Self { has_partitions, ..self }
    }

    /// Whether it uses a feature.
    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    /// The limits and budgets to start with.
    pub fn set_up(&self, dice: &mut Dice) -> Vec<Request> {
        let limits = (0..3).filter(|_| self.has(Feature::Limits)).map(|_| jobs::limit(dice));
        let mut calls: Vec<_> = limits.map(|limit| Request::SetLimit(limit.into())).collect();
        if self.has(Feature::Budgets) {
            let meter = BudgetArgs::new(METER).dimensions([Dimension::new(DIMENSION)]);
            calls.extend([meter, jobs::budget(dice)].map(|it| Request::SetBudget(it.into())));
        }
        if self.has_partitions {
            calls.iter_mut().for_each(|call| partitions::fit(call, dice));
            calls.push(partitions::split_limit(dice));
        }
        calls
    }

    /// The next call.
    pub fn request(&self, dice: &mut Dice) -> Request {
        let enabled =
            || calls::CALLS.iter().filter(|(feature, ..)| feature.is_none_or(|it| self.has(it)));
        let total = enabled().map(|(_, weight, ..)| weight).sum();
        loop {
            let mut roll = dice.below(total);
            let call = enabled().find(|(_, weight, ..)| {
                let found = roll < *weight;
                roll = roll.saturating_sub(*weight);
                found
            });
            if let Some(mut request) = call.and_then(|(.., make)| make(self, dice)) {
                if self.has_partitions {
                    partitions::fit(&mut request, dice);
                }
                return request;
            }
        }
    }

    /// Takes note of a call and its answer, if it had one.
    pub fn learn(&mut self, request: &Request, response: Option<&Response>) {
        match request {
            Request::Complete(args) => self.close(&args.handle),
            Request::CompleteBatch(args) => args.items.iter().for_each(|it| self.close(&it.handle)),
            Request::Fail(args) => self.close(&args.handle),
            Request::Snooze(args) => self.close(&args.handle),
            Request::HandBack(args) => self.close(&args.handle),
            Request::Suspend(args) => self.close(&args.handle),
            Request::StartOver(args) => self.close(&args.handle),
            Request::RevokeLease(args) => self.abandoned.push(args.id),
            Request::Renew(args) if response.is_none() => {
                self.close(&args.handle);
                self.abandoned.push(args.handle.execution());
            }
            _ => {}
        }
        response.inspect(|response| self.remember(request, response));
    }

    /// Takes note of a lease that someone else holds.
    pub fn hear_of(&mut self, id: ExecutionId) {
        self.executions.push(id);
        self.abandoned.push(id);
    }

    fn remember(&mut self, request: &Request, response: &Response) {
        match (request, response) {
            (Request::Enqueue(args), Response::Enqueue(outcome)) => {
                self.executions.push(outcome.id);
                let unique = args.options.unique.clone().filter(|_| outcome.created);
                self.uniques.extend(unique.map(|unique| (outcome.id, (args.kind.clone(), unique))));
            }
            (_, Response::EnqueueBatch(batch)) => {
                self.executions.extend(batch.items.iter().flatten().map(|outcome| outcome.id));
            }
            (_, Response::Claim(outcome)) => outcome.claims.iter().for_each(|it| self.hold(it)),
            (_, Response::ReclaimExecution(outcome)) => {
                if let ReclaimOutcome::Claimed(claim) = &**outcome {
                    self.hold(claim);
                }
            }
            (Request::IssueReclaimGrant(args), Response::IssueReclaimGrant(outcome)) => {
                if let GrantOutcome::Granted { grant, .. } = &**outcome {
                    self.grants.push((grant.clone(), args.worker.clone()));
                }
            }
            (_, Response::SubmitFlow(flow) | Response::ExtendFlow(flow)) => {
                self.executions.extend(flow.members.values());
                self.flows.push((flow.id, flow.members.keys().cloned().collect()));
            }
            (_, Response::SubmitSaga(saga)) => {
                self.executions.extend(saga.members.values());
                self.sagas.push(saga.id);
            }
            (Request::Sleep(args), Response::Sleep(step)) => {
                self.wait(&args.handle, &args.name, step)
            }
            (Request::WaitForSignal(args), Response::WaitForSignal(step)) => {
                self.heard.extend(step.signal.map(|number| ((**args).clone(), number)));
                self.wait(&args.handle, &args.name, step);
            }
            (Request::SpawnChild(args), Response::SpawnChild(step)) => {
                self.wait(&args.handle, &args.name, step);
                self.executions.extend(step.child);
                self.parents.push(args.handle.execution());
            }
            (Request::SpawnFlow(args), Response::SpawnFlow(step)) => {
                self.wait(&args.handle, &args.name, step);
                self.flows.extend(step.flow.map(|id| (id, Vec::new())));
                self.parents.push(args.handle.execution());
            }
            (Request::SpawnSaga(args), Response::SpawnSaga(step)) => {
                self.wait(&args.handle, &args.name, step);
                self.sagas.extend(step.saga);
                self.parents.push(args.handle.execution());
            }
            (Request::FailStep(args), Response::FailStep(step)) => {
                self.wait(&args.handle, &args.name, step);
            }
            (Request::RegisterUndo(args), _) => self.parents.push(args.handle.execution()),
            (_, Response::SignalOrStart(outcome)) => self.executions.push(outcome.id),
            (_, Response::CreateWaitpoint(made)) => self.waitpoints.push(made.token.clone()),
            (_, Response::ReadFeed(page)) => self.cursors.push(page.cursor.clone()),
            (Request::AcquireLock(args), Response::AcquireLock(lock)) => {
                self.locks.push((args.name.clone(), lock.token));
            }
            _ => {}
        }
    }

    fn hold(&mut self, claim: &Claim) {
        self.open.retain(|handle| handle.execution() != claim.id);
        self.open.push(claim.handle.clone());
        self.handles.push(claim.handle.clone());
        self.executions.push(claim.id);
    }

    fn close(&mut self, handle: &Handle) {
        self.open.retain(|open| open != handle);
        self.pending.retain(|(waiter, _)| waiter != handle);
    }

    fn wait(&mut self, handle: &Handle, name: &str, step: &StepOutcome) {
        if step.status == StepStatus::Pending {
            self.pending.push((handle.clone(), name.into()));
        }
    }
}
