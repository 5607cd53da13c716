//! All that is known of a shop: its feed, and what its people and its handlers did and were told.

use super::bank::{Bank, Lease};
use ff_core::{ExecutionId, Request, Response, Result, contracts::*};
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

#[derive(Default)]
pub(crate) struct Books {
    pub(crate) bank: Bank,
    /// The feed as far as it has been read. A *moment* is an index into it.
    pub(crate) events: Vec<FeedEvent>,
    pub(crate) calls: Vec<Call>,
    /// The stable key that each run had, and what it did.
    pub(crate) runs: BTreeMap<Lease, (RunKey, Vec<Deed>)>,
    /// The moments during each tick that found nothing left to do.
    pub(crate) sweeps: Vec<Range<usize>>,
    /// How often the calendar has leapt.
    pub(crate) leaps: u32,
    /// The places that have had their passing error.
    pub(crate) hiccups: BTreeSet<String>,
}

pub(crate) struct Call {
    pub(crate) request: Request,
    pub(crate) answer: Option<Result<Response>>,
    /// The moments in which it may have taken effect. They have no end until it is answered.
    pub(crate) window: Range<usize>,
    /// How often the calendar had leapt by its answer.
    pub(crate) leaps: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Deed {
    /// It failed in the step of this month, or outside any step.
    Failed(Option<u32>),
    /// It ran the step of this month, and that was stored.
    Stored(u32),
    /// It came to the sleep after this month.
    Slept(u32),
    /// It was told that the child of this name had failed, or had been cancelled.
    Told { child: &'static str, cancelled: bool },
    /// It failed with that child's error.
    FellWith(&'static str),
    /// It was given this signal, and could have read one that is text.
    Heard { signal: u64, reads_text: bool },
    /// Its enqueue of a successor was answered with this execution.
    Succeeded(ExecutionId),
    /// As an undo, it was shown this error of its step.
    Read(ExecutionId, Option<String>),
    /// It registered the undo of this leg.
    Registered(u32),
    /// It took the newer branch in this month, or the older.
    Branched { month: u32, is_new: bool },
    /// It was given the stored outcome of this month's bill.
    Billed(u32),
    /// Its durable enqueue was answered with this execution.
    Posted(ExecutionId),
    /// It was given this note.
    Noted(u64),
}

impl Books {
    /// Notes a call that is about to be made, and gives its number. An act names that as its reason.
    pub(crate) fn begin(&mut self, request: &mut Request) -> Option<usize> {
        let number = self.calls.len();
        let audit = Audit::new().actor("operator").reason(number.to_string());
        match request {
            Request::CancelExecution(args) => args.audit = audit,
            Request::ReplayExecution(args) => args.audit = audit,
            Request::Bulk(args) => args.audit = audit,
            Request::CancelFlow(args) => args.audit = audit,
            Request::CancelSaga(args) => args.audit = audit,
            Request::Enqueue(_) | Request::Signal(_) | Request::SignalOrStart(_) => {}
            _ => return None,
        }
        let window = self.events.len()..usize::MAX;
        self.calls.push(Call { request: request.clone(), answer: None, window, leaps: 0 });
        Some(number)
    }

    pub(crate) fn answer(&mut self, number: usize, answer: &Result<Response>) {
        // A call that met a fault may take effect yet.
        if !answer.as_ref().is_err_and(|error| error.is_retryable()) {
            (self.calls[number].answer, self.calls[number].leaps) =
                (Some(answer.clone()), self.leaps);
        }
    }

    /// The numbers of the calls whose answers have come since the feed was last read.
    pub(crate) fn newly_answered(&self) -> Vec<usize> {
        let is_new = |call: &Call| call.answer.is_some() && call.window.end == usize::MAX;
        (0..self.calls.len()).filter(|number| is_new(&self.calls[*number])).collect()
    }
}
