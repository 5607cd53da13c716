//! A worker whose handlers are in Python.

use crate::{body, json, mailbox::Address};
use fenceflow::{Capability, Engine, Kind, LaneId, Result, Span, Worker, WorkerId};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    kinds: Vec<Kind>,
    #[serde(default)]
    lanes: Vec<LaneId>,
    #[serde(default)]
    capabilities: Vec<Capability>,
    id: Option<WorkerId>,
    concurrency: Option<usize>,
    max_bytes: Option<usize>,
    lease: Option<Span>,
    grace: Option<Span>,
    #[serde(default)]
    drain: bool,
}

/// Each job is posted to `python`, with the index of its kind.
pub(crate) fn build(engine: &Engine, settings: &[u8], python: &Address) -> Result<Worker<()>> {
    let settings: Settings = json::read(settings)?;
    let mut worker = engine.worker(()).drain(settings.drain);
    for (index, kind) in settings.kinds.into_iter().enumerate() {
        let python = python.clone();
        worker = worker.handle_kind(kind, move |ctx, payload| {
            body::enter(ctx, Default::default(), (python.clone(), index), payload)
        });
    }
    worker = settings.lanes.into_iter().fold(worker, Worker::lane);
    worker = settings.capabilities.into_iter().fold(worker, Worker::capability);
    worker = settings.id.into_iter().fold(worker, Worker::id);
    worker = settings.concurrency.into_iter().fold(worker, Worker::concurrency);
    worker = settings.max_bytes.into_iter().fold(worker, Worker::max_bytes);
    worker = settings.lease.into_iter().fold(worker, Worker::lease);
    Ok(settings.grace.into_iter().fold(worker, Worker::grace))
}
