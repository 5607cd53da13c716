//! The promises that only a caller can see kept: of steps, signals, locks and budgets.

use bytes::Bytes;
use ff_conformance::workload::METER;
use ff_core::{ExecutionId, LeaseEpoch, Request, Response, contracts::*};
use std::collections::{BTreeMap, BTreeSet};

/// One life of an execution, between replays.
type Life = String;

#[derive(Default)]
pub(crate) struct Ledger {
    pub(crate) objections: Vec<String>,
    /// The life of each lease.
    leases: BTreeMap<(ExecutionId, LeaseEpoch), Life>,
    /// The first outcome that was seen of each named step.
    steps: BTreeMap<(Life, String), String>,
    /// The wait that consumed each signal.
    signals: BTreeMap<Bytes, (ExecutionId, String)>,
    /// The holder of each token of each lock.
    locks: BTreeMap<(String, LeaseEpoch), String>,
    /// The executions that are known to draw on the metered budget.
    metered: BTreeSet<ExecutionId>,
    /// How much was sent in all, and how much of that was answered as counted on the meter.
    usage_sent: u64,
    usage_counted: u64,
}

impl Ledger {
    pub(crate) fn object(&mut self, objection: String) {
        self.objections.push(objection);
    }

    /// A call that may take effect without ever being answered.
    pub(crate) fn attempt(&mut self, request: &Request) {
        if let Request::ReportUsage(args) = request {
            self.send_usage(args.amount);
        }
    }

    pub(crate) fn send_usage(&mut self, amount: u64) {
        self.usage_sent += amount;
    }

    pub(crate) fn observe(&mut self, request: &Request, response: &Response) {
        let (handle, name, outcome) = match (request, response) {
            (Request::GetStep(args), Response::GetStep(step)) => (&args.handle, &args.name, step),
            (Request::RecordStep(args), Response::RecordStep(step)) => {
                (&args.handle, &args.name, step)
            }
            (Request::WaitForSignal(args), Response::WaitForSignal(step)) => {
                let wait = (args.handle.execution(), args.name.clone());
                self.signals.retain(|_, taker| args.unreadable.is_none() || *taker != wait);
                step.result
                    .iter()
                    .for_each(|signal| self.signal(args.handle.execution(), &args.name, signal));
                // A wait that sets its signal aside goes on to another outcome, and leaves that signal to others.
                if args.unreadable.is_some() {
                    return;
                }
                (&args.handle, &args.name, step)
            }
            _ => return self.observe_other(request, response),
        };
        let life = self.leases.get(&(handle.execution(), handle.epoch())).cloned();
        // A replay opens the step again whose failure ended its execution.
        let is_final = !matches!(outcome.status, StepStatus::Pending | StepStatus::Failed);
        if let Some(life) = life.filter(|_| is_final) {
            self.step(life, name, format!("{:?}", outcome.result));
        }
    }

    fn observe_other(&mut self, request: &Request, response: &Response) {
        match (request, response) {
            (_, Response::Claim(outcome)) => outcome.claims.iter().for_each(|it| self.lease(it)),
            (Request::Enqueue(args), Response::Enqueue(outcome))
                if outcome.created && args.options.budget.as_deref() == Some(METER) =>
            {
                self.metered.insert(outcome.id);
            }
            (Request::ReportUsage(args), Response::ReportUsage(outcome))
                if outcome.counted && self.metered.contains(&args.handle.execution()) =>
            {
                self.usage_counted += args.amount;
            }
            (Request::AcquireLock(args), Response::AcquireLock(lock)) => {
                let first = self
                    .locks
                    .entry((args.name.clone(), lock.token))
                    .or_insert(lock.holder.clone());
                if *first != lock.holder {
                    self.object(format!(
                        "lock {} gave token {} to two holders",
                        args.name, lock.token
                    ));
                }
            }
            _ => {}
        }
    }

    pub(crate) fn lease(&mut self, claim: &Claim) {
        self.leases.insert((claim.id, claim.epoch), claim.stable_key.to_string());
    }

    /// A step has one outcome in each life of its execution.
    pub(crate) fn step(&mut self, life: Life, name: &str, outcome: String) {
        let first =
            self.steps.entry((life.clone(), name.into())).or_insert(outcome.clone()).clone();
        if first != outcome {
            self.object(format!("step {name} of {life} gave {first}, and then {outcome}"));
        }
    }

    /// A signal, which its payload names, goes to one wait.
    pub(crate) fn signal(&mut self, id: ExecutionId, step: &str, payload: &Bytes) {
        let wait = (id, step.to_owned());
        let first = self.signals.entry(payload.clone()).or_insert(wait.clone()).clone();
        if first != wait {
            self.object(format!("signal {payload:?} was consumed by {first:?} and by {wait:?}"));
        }
    }

    pub(crate) fn check_meter(&mut self, meter: &BudgetView) {
        let used: u64 = meter.dimensions.iter().map(|dimension| dimension.used).sum();
        let (least, most) = (self.usage_counted, self.usage_sent);
        if !(least..=most).contains(&used) {
            self.object(format!("the meter shows {used}, where {least} to {most} was reported"));
        }
    }
}
