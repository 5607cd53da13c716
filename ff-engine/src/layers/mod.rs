//! What lies between a caller and the rules: middleware, then the codec.

mod codec;
mod values;

pub use codec::Codec;

use crate::{
    ops::from_sql,
    site::Reader,
    worker::{Middleware, caught},
};
use bytes::Bytes;
use ff_core::{
    EngineError, ExecutionId, Kind, NewJob, Request, Response, Result, contracts::*,
    internal::check_name,
};
use ff_rules::{
    admin::view::{self, Tagged},
    jobs::inbox,
    workflows::{signals, steps},
};
use std::sync::Arc;

#[derive(Clone, Default)]
pub(crate) struct Layers {
    /// From the outermost in.
    pub(crate) middleware: Vec<Arc<dyn Middleware>>,
    pub(crate) codec: Option<Arc<dyn Codec>>,
}

/// What the answer to a request needs to know of its way in.
#[derive(Default)]
pub(crate) struct Passage {
    /// The kinds of the jobs that middleware has seen.
    kinds: Vec<Kind>,
    /// A plain job's payload before the codec.
    payload: Option<Bytes>,
}

/// The step of a handler's request that makes jobs.
pub(crate) fn step_of(request: &Request) -> Option<StepArgs> {
    let (handle, name) = match request {
        Request::SpawnChild(args) => (&args.handle, &args.name),
        Request::SpawnFlow(args) => (&args.handle, &args.name),
        Request::SpawnSaga(args) => (&args.handle, &args.name),
        Request::EnqueueOnce(args) | Request::RegisterUndo(args) => (&args.handle, &args.name),
        _ => return None,
    };
    Some(StepArgs::new(handle, name))
}

async fn tags_of(reader: &mut impl Reader, tagged: Tagged) -> Result<Tags> {
    let id = match &tagged {
        Tagged::Execution(id) => match reader.site().remembered_tags(*id) {
            Some(tags) => return Ok(tags),
            None => *id.as_bytes(),
        },
        Tagged::Flow(id) => *id.as_bytes(),
        Tagged::Waitpoint(token) => signals::named_by(token).map_or([0; 16], |id| *id.as_bytes()),
    };
    reader.read(id, view::tags_of, tagged).await
}

impl Layers {
    pub(crate) fn is_empty(&self) -> bool {
        self.middleware.is_empty() && self.codec.is_none()
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.codec.iter().try_for_each(|codec| check_name("codec's name", codec.name()))
    }

    /// Shows a request's new jobs to the middleware, and encodes its values.
    pub(crate) async fn enter(
        &self,
        reader: &mut impl Reader,
        request: &mut Request,
        passage: &mut Passage,
    ) -> Result<()> {
        let inherited = match values::forebear(request) {
            Some(tagged) => tags_of(reader, tagged).await?,
            None => Tags::default(),
        };
        // Each resume asks for its children again, and only the first time makes them.
        let is_new = match step_of(request).filter(|_| !self.middleware.is_empty()) {
            Some(step) => {
                !reader.read(*step.handle.execution().as_bytes(), steps::is_stored, step).await?
            }
            None => !self.middleware.is_empty(),
        };
        if is_new {
            for mut job in request.new_jobs(&inherited) {
                passage.kinds.push(job.kind.clone());
                self.admit(&mut job).await?;
            }
        }
        let Some(codec) = self.codec.as_deref() else { return Ok(()) };
        match request {
            Request::Enqueue(job) => passage.payload = Some(job.payload.clone()),
            Request::SignalOrStart(args) => {
                codec::encode(codec, &mut args.payload, &args.job.options.tags).await?
            }
            _ => {}
        }
        for job in request.new_jobs(&inherited) {
            let tags = job.tags();
            codec::encode(codec, job.payload, &tags).await?;
        }
        // The tags that a value goes by are those of an execution, which an id from SQL may not be yet.
        if values::written(request).is_some()
            && let Some(id) = from_sql::id_in(request)
        {
            *id = loop {
                if let Some(found) = reader.read(*id.as_bytes(), inbox::approach, *id).await? {
                    break found;
                }
            };
        }
        let Some((value, owners)) = values::written(request).filter(|(value, _)| !value.is_empty())
        else {
            return Ok(());
        };
        let mut tags = Ok(Tags::default());
        for owner in owners {
            tags = tags_of(reader, owner).await;
            if tags.as_ref().is_ok() || tags.as_ref().is_err_and(EngineError::is_retryable) {
                break;
            }
        }
        codec::encode(codec, value, &tags?).await
    }

    async fn admit(&self, job: &mut NewJob<'_>) -> Result<()> {
        for middleware in &self.middleware {
            let panicked = |text| Err(EngineError::state(format!("a middleware panicked: {text}")));
            caught(middleware.enqueue(job)).await.unwrap_or_else(panicked)?;
        }
        Ok(())
    }

    /// Decodes an answer's values, and tells the middleware what became of the jobs that it saw.
    pub(crate) async fn leave(
        &self,
        reader: &mut impl Reader,
        passage: Passage,
        answer: &mut Result<Response>,
    ) {
        if let (Some(codec), Ok(response)) = (self.codec.as_deref(), &mut *answer) {
            for value in values::read(response) {
                codec::decode_or_leave(codec, value).await;
            }
            // A codec may write the same payload differently each time.
            if let Response::Enqueue(outcome) = response
                && outcome.payload_differs
            {
                let (id, args) = (*outcome.id.as_bytes(), ExecutionArgs::new(outcome.id));
                let holder = reader.read(id, view::get_execution, args).await;
                let stored = match holder {
                    Ok(holder) => codec::decode(Some(codec), holder.payload).await.ok(),
                    Err(_) => None,
                };
                outcome.payload_differs = stored.is_some() && stored != passage.payload;
            }
        }
        let outcome = answer.as_ref().map(made);
        for kind in &passage.kinds {
            for middleware in self.middleware.iter().rev() {
                if let Err(panic) = caught(middleware.enqueued(kind, outcome)).await {
                    tracing::warn!(panic, "a middleware panicked after an enqueue");
                }
            }
        }
    }

    /// The value as it was before the codec.
    pub(crate) async fn decode(&self, value: Bytes) -> Result<Bytes> {
        codec::decode(self.codec.as_deref(), value).await
    }
}

fn made(response: &Response) -> Option<ExecutionId> {
    match response {
        Response::Enqueue(outcome) => Some(outcome.id),
        Response::SignalOrStart(outcome) => Some(outcome.id),
        Response::SpawnChild(outcome) => outcome.child,
        _ => None,
    }
}
