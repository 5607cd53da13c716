//! A worker's handlers by kind.

use crate::{
    engine::Engine,
    worker::{Batching, Handler, JobError, Run},
};
use bytes::Bytes;
use ff_core::{EngineError, ErrorClass, Kind, Result, Span, internal::encoded_by};
use futures_util::{FutureExt, future::BoxFuture};
use std::{collections::BTreeMap, sync::Arc};

const LARGEST_BATCH: usize = 10_000;
const LONGEST_GATHERING: Span = Span::from_secs(3600);

type Typed = Box<
    dyn Fn(Engine, Arc<Run>, Bytes) -> BoxFuture<'static, Result<Bytes, JobError>> + Send + Sync,
>;

/// A batch handler, before it has its engine.
pub(super) struct Batches {
    pub(super) size: usize,
    pub(super) wait: Span,
    pub(super) on: Box<dyn Fn(Engine) -> Batching + Send + Sync>,
}

#[derive(Default)]
pub(super) struct Handlers {
    pub(super) each: BTreeMap<Kind, Typed>,
    pub(super) any: Option<Typed>,
    pub(super) batches: BTreeMap<Kind, Batches>,
    repeated: Option<Kind>,
}

/// The handler never started, so even a mutating execution can be tried again.
pub(super) fn undecodable(error: EngineError) -> JobError {
    JobError::retryable(error).of_payload()
}

/// A run's payload as it was before the codec.
pub(super) async fn decoded(engine: &Engine, payload: Bytes) -> Result<Bytes, JobError> {
    engine.owned.layers.decode(payload).await.map_err(|error| {
        let error = error.context("the payload cannot be read");
        match error.class() {
            ErrorClass::Validation => JobError::permanent(error).of_payload(),
            _ => undecodable(error),
        }
    })
}

impl Handlers {
    pub(super) fn kinds(&self) -> impl Iterator<Item = &Kind> {
        self.each.keys().chain(self.batches.keys())
    }

    fn reserve(&mut self, kind: &Kind) {
        if self.each.contains_key(kind) || self.batches.contains_key(kind) {
            self.repeated = Some(kind.clone());
        }
    }

    pub(super) fn add(&mut self, kind: Kind, handler: Typed) {
        self.reserve(&kind);
        self.each.insert(kind, handler);
    }

    pub(super) fn add_batches(&mut self, kind: Kind, handler: Batches) {
        self.reserve(&kind);
        self.batches.insert(kind, handler);
    }

    pub(super) fn check(&self) -> Result<()> {
        let refuse = |message: String| Err(EngineError::validation(message));
        for (kind, &Batches { size, wait, .. }) in &self.batches {
            if !(1..=LARGEST_BATCH).contains(&size) {
                return refuse(format!(
                    "the batch size for {kind:?} is {size}; give 1 to {LARGEST_BATCH}"
                ));
            } else if wait > LONGEST_GATHERING {
                return refuse(format!(
                    "the time to gather a batch of {kind:?} is {wait}; give at most {LONGEST_GATHERING}"
                ));
            } else if self.any.is_some() {
                return refuse(format!(
                    "handle_any would take the jobs of the batch handler for {kind:?}; give each a worker of its own"
                ));
            }
        }
        match &self.repeated {
            Some(kind) => refuse(format!("the kind {kind:?} has two handlers; remove one")),
            None if self.kinds().next().is_none() && self.any.is_none() => {
                refuse("the worker has no handler; add one".into())
            }
            None => Ok(()),
        }
    }

    fn run(
        &self,
        engine: Engine,
        run: Arc<Run>,
        payload: Bytes,
    ) -> BoxFuture<'static, Result<Bytes, JobError>> {
        match self.each.get(&run.claim.kind).or(self.any.as_ref()) {
            Some(handler) => handler(engine, run, payload),
            None => std::future::ready(Err(JobError::retryable(
                "the worker has no handler for its kind",
            )))
            .boxed(),
        }
    }

    /// The one handler for all kinds that run one by one.
    pub(super) fn on(self: Arc<Self>, engine: Engine) -> Handler {
        Box::new(move |run| {
            let (payload, engine) = (run.take_payload(), engine.clone());
            if encoded_by(&payload).is_none() {
                return self.run(engine, run, payload);
            }
            let handlers = self.clone();
            Box::pin(async move {
                let payload = decoded(&engine, payload).await?;
                handlers.run(engine, run, payload).await
            })
        })
    }
}
