//! The way of every call: its span, the layers, and then the rules.

use super::handle::Engine;
use crate::{
    commit::Commits,
    layers::{self, Passage},
    ops::queued,
    site::{Reader, Within},
    trace::Trace,
    worker::Run,
};
use async_trait::async_trait;
use ff_core::{
    EngineError, ErrorClass, Operations, Request, Response, Result,
    backend::{AppTransaction, Backend},
    contracts::*,
};
use futures_util::FutureExt;

/// The outcome in a response, which is known to be of this call.
macro_rules! outcome {
    ($call:ident, $response:expr) => {
        match $response {
            ff_core::Response::$call(outcome) => Ok(*outcome),
            _ => Err(ff_core::EngineError::state("a call was answered with another's outcome")),
        }
    };
}

pub(crate) use outcome;

fn begin_trace(request: &mut Request) -> Trace {
    if layers::step_of(request).is_some() { Trace::pass_on(request) } else { Trace::send(request) }
}

impl Engine {
    /// Says of a request's jobs which run enqueues them, where that can matter.
    fn vouch_for(&self, request: &mut Request) {
        let jobs = match request {
            Request::Enqueue(job) => std::slice::from_mut(&mut **job),
            Request::EnqueueBatch(jobs) => &mut jobs.items,
            _ => return,
        };
        for job in jobs.iter_mut().filter(|job| job.options.unique.is_some()) {
            Run::current().or_else(|| self.run.upgrade()).inspect(|run| run.vouch_for(job));
        }
    }

    async fn enter(
        &self,
        reader: &mut impl Reader,
        request: &mut Request,
    ) -> (Passage, Result<()>) {
        let mut passage = Passage::default();
        let entered = self.owned.layers.enter(reader, request, &mut passage).await;
        (passage, entered)
    }

    /// The queue that a call may join directly, if no layer has a say in it.
    fn shortcut(&self, is_plain: bool) -> Result<Option<&Commits>> {
        self.owned.host.check_open()?;
        Ok(self.owned.site.whole().filter(|_| is_plain).map(|commits| &**commits))
    }

    async fn answer(&self, mut request: Request) -> Result<Response> {
        self.vouch_for(&mut request);
        self.owned.site.call(request).await
    }

    async fn through_layers(&self, request: Request) -> Result<Response> {
        let (mut request, reader) = match request {
            Request::EnqueueBatch(jobs) => return self.enqueue_through_layers(jobs.items).await,
            // Each needs only its turn in the queue.
            Request::CompleteBatch(ends) => {
                let ends = futures_util::future::join_all(
                    ends.items.into_iter().map(|end| self.complete(end)),
                );
                return Ok(Response::CompleteBatch(Box::new(ends.await.into_iter().collect())));
            }
            Request::Claim(_)
            | Request::GetExecution(_)
            | Request::AwaitExecution(_)
            | Request::ReadParents(_)
                if !self.decodes_executions =>
            {
                return self.answer(request).await;
            }
            request => (request, &mut &self.owned.site),
        };
        let (passage, entered) = self.enter(reader, &mut request).await;
        let mut answer = match (entered, request) {
            (Ok(()), request) => self.answer(request).await,
            // Running it again would give the same.
            (Err(error), Request::Complete(end))
                if end.or_fail && error.class() == ErrorClass::Validation =>
            {
                let refusal =
                    FailArgs::new(&end.handle).error(error.to_string()).result_refused(true);
                outcome!(Fail, self.answer(Request::Fail(refusal.into())).await?)
                    .map(|it| Response::Complete(it.into()))
            }
            (Err(error), _) => Err(error),
        };
        self.owned.layers.leave(reader, passage, &mut answer).await;
        answer
    }

    /// A refusal is one job's alone.
    async fn enqueue_through_layers(&self, jobs: Vec<EnqueueArgs>) -> Result<Response> {
        let (mut admitted, mut passages, reader) = (Vec::new(), Vec::new(), &mut &self.owned.site);
        for job in jobs {
            let mut request = Request::Enqueue(job.into());
            let (passage, entered) = self.enter(reader, &mut request).await;
            if let (Ok(()), Request::Enqueue(job)) = (&entered, request) {
                admitted.push(*job);
            }
            passages.push((passage, entered));
        }
        let batch = Request::EnqueueBatch(Box::new(admitted.into_iter().collect()));
        let (mut stored, mut answers) =
            (outcome!(EnqueueBatch, self.answer(batch).await?)?.items.into_iter(), Vec::new());
        for (passage, entered) in passages {
            let answer = entered.and_then(|()| stored.next().ok_or_else(EngineError::closed)?);
            let mut answer = answer.map(|outcome| Response::Enqueue(outcome.into()));
            self.owned.layers.leave(reader, passage, &mut answer).await;
            answers.push(answer.and_then(|response| outcome!(Enqueue, response)));
        }
        Ok(Response::EnqueueBatch(Box::new(answers.into_iter().collect())))
    }

    pub(crate) async fn call_in<B: Backend, T: AppTransaction<B>>(
        &self,
        transaction: &mut T,
        mut request: Request,
    ) -> Result<Response> {
        let (mut reader, trace) =
            (Within::new(&self.owned.site, transaction), begin_trace(&mut request));
        let (passage, entered) = self.enter(&mut reader, &mut request).await;
        self.vouch_for(&mut request);
        let mut answer = match entered {
            Ok(()) => reader.call(request).await,
            Err(error) => Err(error),
        };
        self.owned.layers.leave(&mut reader, passage, &mut answer).await;
        trace.sent(&answer);
        answer
    }
}

#[async_trait]
impl Operations for Engine {
    async fn call(&self, mut request: Request) -> Result<Response> {
        self.owned.host.check_open()?;
        let trace = begin_trace(&mut request);
        let answer = if self.owned.layers.is_empty() {
            self.answer(request).await
        } else {
            self.through_layers(request).boxed().await
        };
        trace.sent(&answer);
        answer
    }

    // The three that are made most often are spared the boxes of a request and a response.
    async fn enqueue(&self, job: EnqueueArgs) -> Result<EnqueueOutcome> {
        let is_plain =
            !Trace::IS_ON && self.owned.layers.is_empty() && job.options.unique.is_none();
        match self.shortcut(is_plain)? {
            Some(commits) => queued::enqueue_one(commits, job).await,
            None => outcome!(Enqueue, self.call(Request::Enqueue(job.into())).await?),
        }
    }

    async fn complete(&self, args: CompleteArgs) -> Result<RunOutcome> {
        match self.shortcut(self.owned.layers.codec.is_none())? {
            Some(commits) => queued::complete(commits, args).await,
            None => outcome!(Complete, self.call(Request::Complete(args.into())).await?),
        }
    }

    async fn record_step(&self, args: RecordStepArgs) -> Result<StepOutcome> {
        match self.shortcut(self.owned.layers.codec.is_none())? {
            Some(commits) => queued::record_step(commits, args).await,
            None => outcome!(RecordStep, self.call(Request::RecordStep(args.into())).await?),
        }
    }
}
