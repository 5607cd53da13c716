//! The trace context that an execution carries.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        context_reaches_runs_children_members_and_steps,
        retry_is_told_of_the_run_that_failed,
        context_that_is_not_valid_is_refused_as_an_option,
    ]
}

const PARENT: &str = "00-0123456789abcdef0123456789abcdef-0123456789abcdef-01";
const RUN: &str = "00-0123456789abcdef0123456789abcdef-aaaaaaaaaaaaaaaa-01";

fn traced() -> Options {
    job().trace(PARENT, Some("vendor=1"))
}

async fn context_reaches_runs_children_members_and_steps(w: &World) {
    let run = w.start(traced()).await;
    w.spawn_child(ChildArgs::new(&run.handle, "child", carrying(""))).await;
    w.submit_flow(flow([Member::new("a", "job")]).defaults(traced())).await;
    w.submit_saga(saga([step("a")]).defaults(traced())).await;
    let runs = [w.take_all().await, vec![run]].concat();
    assert_eq!(runs.len(), 4);
    for run in runs {
        assert_eq!(
            (run.traceparent.as_deref(), run.tracestate.as_deref()),
            (Some(PARENT), Some("vendor=1"))
        );
        assert!(run.tags.is_empty());
    }
}

async fn retry_is_told_of_the_run_that_failed(w: &World) {
    let run = w.start(traced()).await;
    w.fail(failure(&run, "again").retry_after(ms(0)).traceparent(RUN)).await;
    assert_eq!((run.retry_of, w.take().await.retry_of), (None, Some(RUN.into())));
}

async fn context_that_is_not_valid_is_refused_as_an_option(w: &World) {
    let mut options = job();
    options.traceparent = Some(PARENT.to_uppercase());
    w.refuses().enqueue(options).await.is("validation", &["traceparent"]);
    w.assert_empty().await;
}
