//! Spans, as the SDK exports them. A tracer provider is global, so these tests are a program of their own.

#[macro_use]
#[allow(dead_code, unused_imports, unused_macros, reason = "it serves the other tests too")]
#[path = "it/support.rs"]
mod support;

use fenceflow::BatchContext;
use opentelemetry::{
    global,
    trace::{FutureExt, SpanKind, Status, TraceContextExt, TraceId, Tracer},
};
use opentelemetry_sdk::trace::{InMemorySpanExporter, SdkTracerProvider, SpanData};
use std::sync::LazyLock;
use support::*;

static EXPORTED: LazyLock<InMemorySpanExporter> = LazyLock::new(|| {
    let exporter = InMemorySpanExporter::default();
    global::set_tracer_provider(
        SdkTracerProvider::builder().with_simple_exporter(exporter.clone()).build(),
    );
    exporter
});

async fn in_request<T>(work: impl IntoFuture<Output = T>) -> (T, TraceId) {
    LazyLock::force(&EXPORTED);
    let context = opentelemetry::Context::new().with_span(global::tracer("test").start("request"));
    let trace = context.span().span_context().trace_id();
    (work.into_future().with_context(context).await, trace)
}

fn spans(keep: impl Fn(&SpanData) -> bool) -> Vec<SpanData> {
    EXPORTED.get_finished_spans().unwrap().into_iter().filter(keep).collect()
}

fn attribute(span: &SpanData, key: &str) -> String {
    span.attributes
        .iter()
        .find(|it| it.key.as_str() == key)
        .map(|it| it.value.to_string())
        .unwrap_or_default()
}

fn links_to(span: &SpanData, other: &SpanData) -> bool {
    span.links.iter().any(|link| link.span_context.span_id() == other.span_context.span_id())
}

async fn order(ctx: Context<()>, _: Task) -> Result<(), JobError> {
    if ctx.attempt() == 1 {
        return Err(JobError::retryable("not yet").retry_after(Span::ZERO));
    }
    ctx.run("charge", async || {
        global::tracer("test").in_span("bank", |_| ());
        Ok(())
    })
    .await?;
    ctx.child("child", Double(1)).await.map(drop)
}

#[test]
fn an_enqueues_trace_reaches_its_runs_steps_and_children() {
    on_each_store(async |store| {
        let (job, trace) = in_request(store.engine.enqueue(Task)).await;
        store
            .connect()
            .await
            .worker(())
            .handle(order)
            .handle(double)
            .drain(true)
            .run()
            .await
            .unwrap();
        let all = spans(|span| span.span_context.trace_id() == trace);
        let named = |name: &str| all.iter().find(|span| span.name == name).unwrap();
        let run = |kind: &str, attempt: &str| {
            let is_it = |span: &&SpanData| {
                attribute(span, "fenceflow.kind") == kind
                    && attribute(span, "fenceflow.attempt") == attempt
            };
            all.iter().find(is_it).unwrap()
        };
        let (send, first, second) = (named("send default"), run("Task", "1"), run("Task", "2"));
        for (child, parent) in [
            (send, named("request")),
            (first, send),
            (second, send),
            (named("step charge"), second),
            (named("bank"), named("step charge")),
            (run("Double", "1"), second),
        ] {
            assert_eq!(child.parent_span_id, parent.span_context.span_id(), "{}", child.name);
        }
        assert!(links_to(first, send) && links_to(second, first));
        assert_eq!(
            (&send.span_kind, &first.span_kind, &*first.name),
            (&SpanKind::Producer, &SpanKind::Consumer, "process default")
        );
        assert_eq!(
            (&first.status, attribute(first, "error.type")),
            (&Status::error("not yet"), "failed".into())
        );
        let id = job.unwrap().id;
        for span in [send, first] {
            let said = ["system", "destination.name", "message.id"]
                .map(|key| attribute(span, &format!("messaging.{key}")));
            assert_eq!(said, ["fenceflow", "default", &id.to_string()]);
        }
        assert!(view(&store.engine, id).await.tags.is_empty());
    });
}

#[tokio::test]
async fn a_batch_links_to_each_of_its_runs_and_a_flow_continues_one_trace() {
    let all_done = async |_: BatchContext<Log>, jobs: Vec<Task>| Ok(vec![Ok(()); jobs.len()]);
    let (kit, _) = kit(|worker| worker.handle_batch(2, MOMENT, all_done)).await;
    let (_, trace) = in_request(kit.engine().flow().member("a", Task).member("b", Task)).await;
    kit.run().await.unwrap();
    let runs =
        spans(|span| span.span_context.trace_id() == trace && span.span_kind == SpanKind::Consumer);
    let batches =
        spans(|span| span.name == "batch Task" && runs.iter().all(|run| links_to(span, run)));
    assert_eq!((runs.len(), batches.len()), (2, 1));
    assert_eq!(attribute(&batches[0], "messaging.batch.message_count"), "2");
}
