//! Spans by the semantic conventions for messaging, where a lane is a destination and an execution a message.

use ff_core::{
    LaneId, Request, Response, Result,
    contracts::{Claim, Tags},
};
use opentelemetry::{
    Context, KeyValue, global,
    trace::{
        FutureExt, Link, SpanBuilder, SpanContext, SpanId, SpanKind, Status, TraceContextExt,
        TraceFlags, TraceId,
    },
};

/// A span, which ends when this is dropped at the latest.
pub(crate) struct Trace(Option<Context>);

fn parse(traceparent: &str, tracestate: Option<&str>) -> Option<SpanContext> {
    let mut parts = traceparent.split('-').skip(1);
    let (trace, span) =
        (TraceId::from_hex(parts.next()?).ok()?, SpanId::from_hex(parts.next()?).ok()?);
    let flags = TraceFlags::new(u8::from_str_radix(parts.next()?, 16).ok()?);
    let state = tracestate.and_then(|state| state.parse().ok()).unwrap_or_default();
    Some(SpanContext::new(trace, span, flags, true, state))
}

fn traceparent(span: &SpanContext) -> Option<String> {
    span.is_valid()
        .then(|| format!("00-{}-{}-{:02x}", span.trace_id(), span.span_id(), span.trace_flags()))
}

fn stamp(request: &mut Request, context: &Context) {
    let span = context.span();
    if let Some(parent) = traceparent(span.span_context()) {
        request.trace(&parent, Some(&span.span_context().trace_state().header()));
    }
}

fn messaging(
    operation: &'static str,
    lane: Option<&LaneId>,
    more: impl IntoIterator<Item = KeyValue>,
) -> SpanBuilder {
    let name = lane.map_or_else(|| operation.into(), |lane| format!("{operation} {lane}"));
    let attributes = [
        KeyValue::new("messaging.system", "fenceflow"),
        KeyValue::new("messaging.operation.name", operation),
        KeyValue::new("messaging.operation.type", operation),
    ];
    let lane = lane.map(|lane| KeyValue::new("messaging.destination.name", lane.to_string()));
    SpanBuilder::from_name(name).with_attributes(attributes.into_iter().chain(lane).chain(more))
}

fn count(jobs: usize) -> KeyValue {
    KeyValue::new("messaging.batch.message_count", jobs as i64)
}

impl Trace {
    pub(crate) const IS_ON: bool = true;

    fn start(span: SpanBuilder, parent: &Context) -> Self {
        Self(Some(parent.with_span(span.start_with_context(&global::tracer("fenceflow"), parent))))
    }

    /// Begins the span of a request that makes jobs, and has those continue from it.
    pub(crate) fn send(request: &mut Request) -> Self {
        let (shared, is_plain) =
            (Tags::default(), matches!(request, Request::Enqueue(_) | Request::SignalOrStart(_)));
        let fallback = match request {
            Request::SetSchedule(_) => return Self(None),
            Request::SubmitFlow(flow) => flow.defaults.lane.clone(),
            Request::SubmitSaga(saga) => saga.defaults.lane.clone(),
            _ => None,
        };
        let (jobs, fallback) = (request.new_jobs(&shared), fallback.unwrap_or_default());
        let Some(first) = jobs.first() else { return Self(None) };
        let lane = first.options.lane.as_ref().unwrap_or(&fallback);
        let is_one_lane =
            jobs.iter().all(|job| job.options.lane.as_ref().unwrap_or(&fallback) == lane);
        let about = if is_plain {
            KeyValue::new("fenceflow.kind", first.kind.to_string())
        } else {
            count(jobs.len())
        };
        let span =
            messaging("send", is_one_lane.then_some(lane), [about]).with_kind(SpanKind::Producer);
        // A context that came with the job, as from a header, is the one to continue.
        let given = first
            .options
            .traceparent
            .as_deref()
            .and_then(|it| parse(it, first.options.tracestate.as_deref()));
        let parent = given
            .map_or_else(Context::current, |given| Context::new().with_remote_span_context(given));
        let trace = Self::start(span, &parent);
        trace.0.iter().for_each(|context| stamp(request, context));
        trace
    }

    /// Has a handler's children continue from where it is. Each resume repeats such a call, so it gets no span.
    pub(crate) fn pass_on(request: &mut Request) -> Self {
        stamp(request, &Context::current());
        Self(None)
    }

    /// Begins the span of a run.
    pub(crate) fn process(claim: &Claim) -> Self {
        let made =
            claim.traceparent.as_deref().and_then(|it| parse(it, claim.tracestate.as_deref()));
        let before = claim.retry_of.as_deref().and_then(|it| parse(it, None));
        let attributes = [
            KeyValue::new("messaging.message.id", claim.id.to_string()),
            KeyValue::new("fenceflow.kind", claim.kind.to_string()),
            KeyValue::new("fenceflow.attempt", i64::from(claim.attempt)),
        ];
        let links = made.iter().cloned().chain(before).map(Link::with_context).collect();
        let span = messaging("process", Some(&claim.lane), attributes)
            .with_kind(SpanKind::Consumer)
            .with_links(links);
        Self::start(
            span,
            &made.map_or_else(Context::new, |made| Context::new().with_remote_span_context(made)),
        )
    }

    /// Begins the span of a step's code.
    pub(crate) fn step(name: &str) -> Self {
        let span = SpanBuilder::from_name(format!("step {name}"));
        Self::start(
            span.with_attributes([KeyValue::new("fenceflow.step", name.to_owned())]),
            &Context::current(),
        )
    }

    /// Begins the span of a batch handler's call, which belongs to no one job's trace.
    pub(crate) fn batch<'a>(first: &Claim, runs: impl Iterator<Item = &'a Self>) -> Self {
        let links = Vec::from_iter(
            runs.flat_map(|run| &run.0)
                .map(|it| Link::with_context(it.span().span_context().clone())),
        );
        let attributes =
            [count(links.len()), KeyValue::new("fenceflow.kind", first.kind.to_string())];
        let span =
            SpanBuilder::from_name(format!("batch {}", first.kind)).with_attributes(attributes);
        Self::start(span.with_links(links), &Context::new())
    }

    /// Makes it the current span whenever the future is polled.
    pub(crate) fn around<F: Future>(&self, future: F) -> impl Future<Output = F::Output> + use<F> {
        future.with_context(self.0.clone().unwrap_or_default())
    }

    pub(crate) fn within<T>(&self, make: impl FnOnce() -> T) -> T {
        let _attached = self.0.clone().map(Context::attach);
        make()
    }

    pub(crate) fn traceparent(&self) -> Option<String> {
        traceparent(self.0.as_ref()?.span().span_context())
    }

    /// Ends the span of a request.
    pub(crate) fn sent(self, answer: &Result<Response>) {
        let Some(span) = self.0.as_ref().map(Context::span).filter(|span| span.is_recording())
        else {
            return;
        };
        let id = |id: &ff_core::ExecutionId| KeyValue::new("messaging.message.id", id.to_string());
        match answer {
            Ok(Response::Enqueue(outcome)) => span.set_attribute(id(&outcome.id)),
            Ok(Response::SignalOrStart(outcome)) => span.set_attribute(id(&outcome.id)),
            Ok(_) => {}
            Err(error) => self.end(error.code(), Some(&error.to_string())),
        }
    }

    /// Ends it with a word for how, and what went wrong if anything did.
    pub(crate) fn end(&self, ending: &'static str, error: Option<&str>) {
        let Some(span) = self.0.as_ref().map(Context::span) else { return };
        span.set_attribute(KeyValue::new("fenceflow.ending", ending));
        if let Some(error) = error {
            span.set_attribute(KeyValue::new("error.type", ending));
            span.set_status(Status::error(error.to_owned()));
        }
        span.end();
    }
}

impl Drop for Trace {
    /// A task that a handler has spawned may keep the context.
    fn drop(&mut self) {
        self.0.iter().for_each(|context| context.span().end());
    }
}
