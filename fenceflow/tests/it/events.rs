//! The feed as a stream.

use crate::support::*;
use fenceflow::Events;
use futures_util::StreamExt;

async fn next(events: &mut Events) -> ExecutionId {
    events.next().await.unwrap().unwrap().execution.unwrap()
}

fn completions() -> FeedArgs {
    FeedArgs::new().types([EventType::Completion])
}

#[test]
fn a_stream_waits_for_the_events_that_its_filters_let_through() {
    on_each_store(async |store| {
        let engine = &store.engine;
        let mut events = store.connect().await.events(completions().tags([("team", "a")]));
        let worker = start(engine.worker(()).handle(double));
        for _ in 0..2 {
            let enqueue = async {
                engine.enqueue(Double(1)).tag("team", "b").await.unwrap();
                engine.enqueue(Double(1)).tag("team", "a").await.unwrap().id
            };
            let (seen, wanted) = tokio::join!(next(&mut events), enqueue);
            assert_eq!(seen, wanted);
        }
        worker.stop().await;
    });
}

#[test]
fn a_consumer_resumes_at_the_first_page_that_it_had_not_finished() {
    on_each_store(async |store| {
        let mut ids = Vec::new();
        for _ in 0..4 {
            let id = store.engine.enqueue(Task).await.unwrap().id;
            let _ = store.engine.cancel_execution(ActArgs::new(id)).await.unwrap();
            ids.push(id);
        }
        let audit = || completions().consumer("audit").limit(1);
        let mut events = store.engine.events(audit());
        for id in &ids[..3] {
            assert_eq!(next(&mut events).await, *id);
        }
        drop(events);
        let mut events = store.connect().await.events(audit());
        assert_eq!([next(&mut events).await, next(&mut events).await], ids[2..]);
        assert_eq!(next(&mut store.engine.events(completions().consumer("new"))).await, ids[0]);
    });
}

#[tokio::test]
async fn a_stream_ends_after_an_error_that_no_retry_can_mend() {
    let kit = TestKit::new().await.unwrap();
    let mut answers: Vec<_> = kit.engine().events(completions().limit(0)).collect().await;
    assert_eq!(answers.len(), 1);
    assert_refused(answers.remove(0), ErrorClass::Validation, "limit");
}
