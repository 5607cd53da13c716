//! Callers who wait for results, all served by one reader.

use crate::support::*;
use futures_util::future::join_all;
use std::time::Duration;
use tokio::time::{Instant, sleep, timeout};

/// Enough that the reader follows the feed.
const MANY: usize = 40;

async fn crowd(engine: &Engine, count: usize) -> Vec<ExecutionId> {
    let jobs = engine.enqueue_all(vec![Task.with(Options::new().lane("idle")); count]).await;
    let ids = Vec::from_iter(jobs.into_iter().map(|job| job.unwrap().id));
    for id in ids.clone() {
        let engine = engine.clone();
        tokio::spawn(async move { engine.await_execution(AwaitArgs::new(id)).await });
    }
    ids
}

async fn cancel(engine: &Engine, id: ExecutionId) {
    assert_eq!(engine.cancel_execution(ActArgs::new(id)).await.unwrap().outcome, Effected::Applied);
}

#[tokio::test(start_paused = true)]
async fn what_waiters_cost_while_other_jobs_end_does_not_grow_with_their_number() {
    let mut costs = Vec::new();
    for waiters in [0, 5, 500, 5000] {
        let kit = TestKit::new().await.unwrap();
        crowd(kit.engine(), waiters).await;
        sleep(Duration::from_millis(10)).await;
        let before = kit.store_reads();
        for _ in 0..40 {
            cancel(kit.engine(), kit.engine().enqueue(Task).await.unwrap().id).await;
            sleep(Duration::from_millis(20)).await;
        }
        costs.push(kit.store_reads() - before);
    }
    assert!(costs.iter().all(|cost| *cost <= costs[0] + 45), "{costs:?}");
}

#[tokio::test(start_paused = true)]
async fn an_end_is_told_at_once_among_few_waiters_and_among_many() {
    for waiters in [0, MANY] {
        let kit = TestKit::new().await.unwrap();
        let engine = kit.engine();
        crowd(engine, waiters).await;
        let job = engine.enqueue(Task).await.unwrap().id;
        let flow = engine.flow().member("a", Task).await.unwrap();
        let saga = engine.saga().step("a", Task).await.unwrap();
        let began = Instant::now();
        let end_all = async {
            sleep(Duration::from_millis(5)).await;
            cancel(engine, job).await;
            _ = engine.cancel_flow(CancelFlowArgs::new(flow.id)).await.unwrap();
            _ = engine.cancel_saga(SagaActArgs::new(saga.id)).await.unwrap();
        };
        let (job, flow, saga, ()) =
            tokio::join!(ended(engine, job), flow.ended(), saga.ended(), end_all);
        assert_eq!(job.state, State::Cancelled);
        assert_eq!(
            (flow.unwrap().state, saga.unwrap().state),
            (FlowState::Cancelled, SagaState::Compensated)
        );
        assert!(began.elapsed() < Duration::from_millis(8), "{waiters}: {:?}", began.elapsed());
    }
}

#[tokio::test(start_paused = true)]
async fn a_waiter_among_many_learns_of_an_expiry_that_no_worker_applies() {
    let backend = std::sync::Arc::new(fenceflow::testing::MemoryBackend::new("test"));
    let engine = &Engine::builder().on_current_runtime().open(backend).await.unwrap();
    crowd(engine, MANY).await;
    let job = engine.enqueue(Task).expires(Span::from_secs(2)).await.unwrap().id;
    let view = timeout(Duration::from_secs(10), ended(engine, job)).await.unwrap();
    assert_eq!(view.state, State::Expired);
}

#[test]
fn many_waiters_each_get_their_own_answer_from_another_process() {
    on_each_store(async |store| {
        let engine = &store.engine;
        let jobs = engine.enqueue_all((0..300).map(Double)).await;
        let unknown = ExecutionId::from_bytes([7; 16]);
        let idle = engine.enqueue(Task).await.unwrap().id;
        let results =
            join_all(jobs.into_iter().map(async |job| job.unwrap().result().await.unwrap()));
        let others = async {
            assert_refused(engine.result::<()>(unknown).await, ErrorClass::NotFound, "execution");
            let waited = engine.await_execution(AwaitArgs::new(idle).wait(MOMENT)).await;
            assert_eq!(waited.unwrap().state, State::Ready);
            store.connect().await.worker(()).handle(double).drain(true).run().await.unwrap();
        };
        assert_eq!(tokio::join!(results, others).0, Vec::from_iter((0..300).map(|n| 2 * n)));
    });
}

#[tokio::test]
async fn closing_the_engine_ends_every_wait() {
    let kit = TestKit::new().await.unwrap();
    let job = kit.engine().enqueue(Task).await.unwrap();
    let close = async {
        sleep(MOMENT.into()).await;
        kit.engine().close().await;
    };
    assert_eq!(tokio::join!(job.result(), close).0.unwrap_err().class(), ErrorClass::Closed);
}
