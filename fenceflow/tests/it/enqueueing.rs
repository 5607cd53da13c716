//! Enqueueing, options, results, and closing.

use crate::support::*;
use futures_util::{FutureExt, StreamExt};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Serialize, Deserialize)]
struct Mail;

impl Job for Mail {
    const KIND: &'static str = "mail";
    type Output = ();

    fn options(&self) -> Options {
        Options::new().priority(2).max_attempts(2).tag("from", "type").tag("type", "yes")
    }
}

#[tokio::test]
async fn options_come_from_the_call_then_the_type_then_the_lane_then_the_defaults() {
    let kit = TestKit::new().await.unwrap();
    let defaults = Options::new().priority(1).max_attempts(1).max_reclaims(1).tag("from", "lane");
    let lane = kit.engine().lane("mail").defaults(defaults);
    let by_setter = lane.enqueue(Mail).priority(3).tag("from", "call").await.unwrap();
    let with = Mail.with(Options::new().priority(3).tag("from", "call"));
    let in_batch = lane.enqueue_all([with]).await.remove(0).unwrap();
    for job in [by_setter, in_batch] {
        let view = view(kit.engine(), job.id).await;
        let Options { max_attempts, max_reclaims, lease, .. } = view.options;
        assert_eq!((view.lane.as_str(), view.priority), ("mail", 3));
        assert_eq!((max_attempts, max_reclaims), (Some(2), Some(1)));
        assert_eq!(lease, Some(Span::from_secs(30)));
        assert_eq!(view.tags, Tags::from([("from", "call"), ("type", "yes")]));
    }
}

#[test]
fn a_repeated_key_leads_to_the_first_job_and_its_typed_result() {
    on_each_store(async |store| {
        let first = store.engine.enqueue(Double(21)).key("k").await.unwrap();
        let again = store.connect().await.enqueue(Double(5)).key("k").await.unwrap();
        assert_eq!((again.id, again.created, again.payload_differs), (first.id, false, true));
        let worker = start(store.engine.worker(()).handle(double));
        assert_eq!(again.result().await, Ok(42));
        let wrong = store.engine.result::<String>(first.id).await;
        assert_refused(wrong, ErrorClass::Validation, "does not decode as alloc::string::String");
        worker.stop().await;
    });
}

#[tokio::test]
async fn the_result_of_a_job_that_did_not_complete_is_an_error_with_the_cause() {
    let (kit, _) =
        kit(|worker| worker.handle(async |_, Task| Err(JobError::permanent("no stock")))).await;
    let job = kit.engine().enqueue(Task).await.unwrap();
    kit.run().await.unwrap();
    assert_refused(job.result().await, ErrorClass::State, "ended failed: no stock");
}

#[tokio::test]
async fn a_batch_answers_for_each_job_in_its_place() {
    job!(Grid(BTreeMap<(u8, u8), u8>) => ());
    let kit = TestKit::new().await.unwrap();
    let good = || Grid(BTreeMap::new()).with(Options::new());
    let no_json = Grid([((0, 0), 0)].into()).with(Options::new());
    let no_lane = Grid(BTreeMap::new()).with(Options::new().lane(""));
    let answers = kit.engine().enqueue_all([good(), no_json, no_lane, good()]).await;
    let [first, no_json, no_lane, last] = answers.try_into().unwrap();
    assert_refused(no_json, ErrorClass::Validation, "cannot be written as JSON");
    assert_refused(no_lane, ErrorClass::Validation, "lane is empty");
    let stored: Vec<_> = all(kit.engine()).await.iter().map(|job| job.id).collect();
    assert_eq!(stored, [first.unwrap().id, last.unwrap().id]);
}

#[test]
fn closing_ends_calls_waits_streams_and_workers() {
    on_each_store(async |store| {
        let (engine, log) = (store.connect().await, Log::default());
        let job = engine.enqueue(Task).lease(DAY).await.unwrap();
        let worker = engine.worker(log.clone()).handle(held).concurrency(1).grace(DAY);
        let events = engine.events(FeedArgs::new().types([EventType::Saga]));
        let close = async {
            log.until("started", 1).await;
            engine.close().await;
        };
        let (worked, result, events, ()) =
            tokio::join!(worker.run(), job.result(), events.count(), close);
        assert_refused(worked, ErrorClass::Closed, "closed");
        assert_refused(result, ErrorClass::Closed, "closed");
        assert_eq!(events, 0);
        log.until("dropped", 1).await;

        assert_refused(engine.enqueue(Task).await, ErrorClass::Closed, "closed");
        assert_refused(engine.enqueue_all([Task]).await.remove(0), ErrorClass::Closed, "closed");
        assert_refused(engine.flow().member("a", Task).await, ErrorClass::Closed, "closed");
        assert_refused(engine.saga().step("a", Task).await, ErrorClass::Closed, "closed");
        assert_refused(engine.send_signal(job.id, "a", ()).await, ErrorClass::Closed, "closed");
        assert_eq!(all(&store.engine).await.len(), 1);
    });
}

#[test]
fn calls_dropped_at_random_points_happen_whole_or_not_at_all() {
    on_each_store(async |store| {
        let one = if store.url.contains('?') { "&pool_size=1" } else { "?pool_size=1" };
        let url = store.url.clone() + if store.url.starts_with("postgres") { one } else { "" };
        let engine = fenceflow::connect(url).namespace(store.engine.namespace()).await.unwrap();
        let mut acknowledged = BTreeSet::new();
        for round in 0..80 {
            let pair = engine.flow().member("a", Double(1)).member("b", Double(2)).after(["a"]);
            let mut call = match round % 4 {
                0 => engine.enqueue(Double(round)).into_future().map(drop).boxed(),
                1 => pair.into_future().map(drop).boxed(),
                2 => engine.tick(NoArgs::new()).map(drop).boxed(),
                _ => engine.read_feed(FeedArgs::new()).map(drop).boxed(),
            };
            if (&mut call).now_or_never().is_none() {
                std::thread::sleep(std::time::Duration::from_micros(rand::random_range(0..2000)));
            }
            drop(call);
            acknowledged.insert(engine.enqueue(Double(round)).await.unwrap().id);
        }
        // Another engine could not finish these if a dropped call had left a lock.
        store.engine.worker(()).handle(double).drain(true).run().await.unwrap();
        engine.close().await;
        store.engine.worker(()).handle(double).drain(true).run().await.unwrap();
        let stored = all(&store.engine).await;
        assert!(stored.iter().all(|job| job.state == State::Completed));
        assert!(acknowledged.is_subset(&stored.iter().map(|job| job.id).collect()));
        let flows = store.engine.list_flows(PageArgs::new()).await.unwrap().items;
        assert!(flows.iter().all(|flow| flow.state == FlowState::Completed && flow.ended == 2));
        assert_eq!(stored.iter().filter(|job| job.flow.is_some()).count(), 2 * flows.len());
    });
}
