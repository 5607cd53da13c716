//! The jobs that a request makes.

use crate::{
    Kind, Request,
    contracts::{EnqueueArgs, Member, Options, SagaArgs, Tags},
};
use bytes::Bytes;

/// A job on its way into the store: a plain one, a member, a step, an undo, a child, or that of a schedule.
#[derive(Debug)]
#[non_exhaustive]
pub struct NewJob<'a> {
    /// Its kind.
    pub kind: &'a Kind,
    /// Its own options. A flow's or a saga's defaults, and what a child inherits, fill those that stay unset.
    pub options: &'a mut Options,
    /// Its input.
    pub payload: &'a mut Bytes,
    shared: [&'a Tags; 3],
}

impl<'a> NewJob<'a> {
    /// The tags that it will have, with those of its flow, saga or parent.
    pub fn tags(&self) -> Tags {
        self.shared.iter().copied().chain([&self.options.tags]).flat_map(Tags::iter).collect()
    }

    fn plain(
        EnqueueArgs { kind, options, payload, .. }: &'a mut EnqueueArgs,
        inherited: &'a Tags,
    ) -> Self {
        Self { kind, options, payload, shared: [inherited; 3] }
    }

    fn members(members: &'a mut [Member], shared: [&'a Tags; 3]) -> Vec<Self> {
        members
            .iter_mut()
            .map(|Member { kind, options, payload, .. }| Self { kind, options, payload, shared })
            .collect()
    }

    fn steps(
        SagaArgs { tags, defaults, steps, .. }: &'a mut SagaArgs,
        inherited: &'a Tags,
    ) -> Vec<Self> {
        let (shared, mut jobs) = ([inherited, &*tags, &defaults.tags], Vec::new());
        for step in steps {
            jobs.push(Self {
                kind: &step.kind,
                options: &mut step.options,
                payload: &mut step.payload,
                shared,
            });
            let undo = step.undo.as_mut();
            jobs.extend(undo.map(|it| Self {
                kind: &it.kind,
                options: &mut it.options,
                payload: &mut it.payload,
                shared,
            }));
        }
        jobs
    }
}

impl Request {
    /// The jobs that it makes, which have the `inherited` tags too.
    #[doc(hidden)]
    pub fn new_jobs<'a>(&'a mut self, inherited: &'a Tags) -> Vec<NewJob<'a>> {
        let flow = match self {
            Self::Enqueue(job) => return vec![NewJob::plain(job, inherited)],
            Self::EnqueueBatch(jobs) => {
                return jobs.items.iter_mut().map(|job| NewJob::plain(job, inherited)).collect();
            }
            // One with no kind only asks after a child that exists.
            Self::SpawnChild(args) if !args.child.kind.as_str().is_empty() => {
                return vec![NewJob::plain(&mut args.child, inherited)];
            }
            Self::EnqueueOnce(args) | Self::RegisterUndo(args) => {
                return vec![NewJob::plain(&mut args.job, inherited)];
            }
            Self::SignalOrStart(args) => return vec![NewJob::plain(&mut args.job, inherited)],
            Self::SetSchedule(args) => return vec![NewJob::plain(&mut args.job, inherited)],
            Self::ExtendFlow(args) => return NewJob::members(&mut args.members, [inherited; 3]),
            Self::SubmitSaga(saga) => return NewJob::steps(saga, inherited),
            Self::SpawnSaga(args) => return NewJob::steps(&mut args.saga, inherited),
            Self::SubmitFlow(flow) => &mut **flow,
            Self::SpawnFlow(args) => &mut args.flow,
            _ => return Vec::new(),
        };
        NewJob::members(&mut flow.members, [inherited, &flow.tags, &flow.defaults.tags])
    }

    /// Has the jobs that it makes continue a trace, or its failure name its run's span, unless they have one. A schedule's jobs outlast any trace.
    #[doc(hidden)]
    pub fn trace(&mut self, traceparent: &str, tracestate: Option<&str>) {
        let defaults = match self {
            Self::SetSchedule(_) => return,
            Self::Fail(args) => {
                args.traceparent.get_or_insert_with(|| traceparent.into());
                return;
            }
            Self::SubmitFlow(flow) => &mut flow.defaults,
            Self::SubmitSaga(saga) => &mut saga.defaults,
            Self::SpawnFlow(args) => &mut args.flow.defaults,
            Self::SpawnSaga(args) => &mut args.saga.defaults,
            _ => {
                for NewJob { options, .. } in self.new_jobs(&Tags::default()) {
                    *options = std::mem::take(options).trace(traceparent, tracestate);
                }
                return;
            }
        };
        *defaults = std::mem::take(defaults).trace(traceparent, tracestate);
    }
}
