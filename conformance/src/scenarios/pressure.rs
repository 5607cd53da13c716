//! What a worker holds and reads as time passes. These run in memory on a paused clock.

use super::{
    faults::{Faulty, Point},
    kit::*,
};
use ff_engine::{Engine, testing::MemoryBackend};
use std::{
    future::pending,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
};
use tokio::time::{Instant, sleep};

async fn engine() -> (Engine, Arc<Faulty>) {
    let connection = Arc::new(Faulty::new(Arc::new(MemoryBackend::new("default"))));
    (Engine::builder().on_current_runtime().open(connection.clone()).await.unwrap(), connection)
}

async fn completes(engine: &Engine, job: EnqueueArgs) {
    let id = engine.enqueue(job).await.unwrap().id;
    assert_eq!(engine.await_execution(AwaitArgs::new(id)).await.unwrap().state, Completed);
}

#[tokio::test(start_paused = true)]
async fn an_idle_worker_and_its_sleeping_job_cost_the_same_beside_fifty_lines_and_thousands() {
    let named = |n: usize| format!("n{n}");
    let crowds: [&dyn Fn(usize) -> EnqueueArgs; 5] = [
        &|n| of_kind("job", job().lane(named(n)).delay(days(1))),
        &|n| of_kind(&named(n), job().delay(days(1))),
        &|n| of_kind(&named(n), job().priority(n as i32 % 5).delay(days(1))),
        &|n| of_kind("job", job().lane(named(n))),
        &|n| of_kind("job", job().lane(named(n)).expires(ms(1)).retention(days(1))),
    ];
    for (number, crowd) in crowds.into_iter().enumerate() {
        let mut costs = Vec::new();
        for lines in [100, 2000] {
            let (engine, connection) = engine().await;
            engine.enqueue_all((0..lines).map(crowd)).await;
            let nap = async |ctx: ff_engine::Context<()>, _| {
                ctx.sleep("nap", secs(3)).await.map(|()| Bytes::new())
            };
            let watch = async {
                sleep(secs(20).into()).await;
                connection.items_read();
                completes(&engine, of_kind("job", job())).await;
                sleep(secs(600).into()).await;
                costs.push(connection.items_read());
            };
            engine.worker(()).handle_any(nap).run_until(watch).await.unwrap();
        }
        assert!(costs[1] <= costs[0] * 11 / 10, "crowd {number}: {costs:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn an_idle_claimer_passes_over_the_ready_work_of_other_kinds() {
    let (engine, connection) = engine().await;
    engine.enqueue_all((0..2000).map(|n| of_kind(&format!("other{n}"), job()))).await;
    let wait = claim().kinds((0..10).map(|n| format!("own{n}"))).instance("one").wait(secs(5));
    engine.claim(wait.clone()).await.unwrap();
    connection.items_read();
    assert_eq!(engine.claim(wait).await.unwrap().claims, []);
    assert!(connection.items_read() < 500);
}

#[tokio::test(start_paused = true)]
async fn a_worker_holds_no_more_payloads_than_its_budget_and_one_copy_of_each() {
    for is_handed_over in [false, true] {
        let ((engine, _), held) = (engine().await, Arc::new([0, 0].map(AtomicUsize::new)));
        let hold = async |ctx: ff_engine::Context<Arc<[AtomicUsize; 2]>>, payload: Bytes| {
            let [now, most] = &**ctx.state();
            most.fetch_max(now.fetch_add(1, SeqCst) + 1, SeqCst);
            sleep(secs(1).into()).await;
            now.fetch_sub(1, SeqCst);
            Ok(format!("{} {}", payload.len(), ctx.claim().payload.len()).into())
        };
        let work = async {
            if is_handed_over {
                sleep(secs(1).into()).await;
            }
            for job in engine.enqueue_all(vec![carrying(vec![b'x'; 1000]); 100]).await {
                let ended = engine.await_execution(AwaitArgs::new(job.unwrap().id)).await.unwrap();
                assert_eq!(ended.result.unwrap(), "1000 0");
            }
        };
        let worker =
            engine.worker(held.clone()).handle_any(hold).concurrency(100).max_bytes(20_000);
        worker.run_until(work).await.unwrap();
        // Each claim in flight may pass its share by one payload.
        assert!((20..=24).contains(&held[1].load(SeqCst)), "{held:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_store_that_stops_keeps_no_slot_from_the_workers_other_store() {
    let ((stopping, connection), (healthy, _)) = (engine().await, engine().await);
    let worker = healthy.worker(()).also(&stopping).handle_any(async |_, _| Ok(Bytes::new()));
    let meanwhile = async || {
        for _ in 0..5 {
            let began = Instant::now();
            completes(&healthy, of_kind("job", job())).await;
            assert!(began.elapsed() < ms(50).into(), "{:?}", began.elapsed());
            sleep(secs(1).into()).await;
        }
    };
    let held_up = completes(&stopping, of_kind("job", job().effect(Effect::Mutating)));
    worker.run_until(connection.interrupt_at(Point::Take, held_up, meanwhile)).await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn a_lease_that_comes_after_its_slot_was_given_away_is_handed_back_unstarted() {
    let ((stopping, connection), (healthy, _)) = (engine().await, engine().await);
    let worker = healthy
        .worker(())
        .also(&stopping)
        .concurrency(1)
        .grace(ms(1))
        .handle_any(async |_, _| pending().await);
    let late = async {
        let id = stopping.enqueue(of_kind("job", job().effect(Effect::Mutating))).await.unwrap().id;
        sleep(secs(2).into()).await;
        let view = stopping.get_execution(ExecutionArgs::new(id)).await.unwrap();
        assert_eq!((view.state, view.epoch.get()), (Ready, 1));
    };
    let meanwhile = async || {
        healthy.enqueue(of_kind("job", job())).await.unwrap();
        sleep(secs(1).into()).await;
    };
    worker.run_until(connection.interrupt_at(Point::Take, late, meanwhile)).await.unwrap();
}
