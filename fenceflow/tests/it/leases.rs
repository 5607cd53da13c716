//! Renewal, fencing and shutdown.

use crate::support::*;
use std::time::Duration;

#[test]
fn leases_are_kept_while_handlers_block_every_thread_for_three_leases() {
    const LEASE: Duration = Duration::from_secs(2);
    async fn hog(ctx: Context<std::sync::Barrier>, _: Task) -> Result<(), JobError> {
        ctx.state().wait();
        std::thread::sleep(3 * LEASE);
        Ok(())
    }
    on_each_store(async |store| {
        let engine = &store.engine;
        let jobs = engine.enqueue_all([Task, Task]).await;
        let worker = engine.worker(std::sync::Barrier::new(2)).handle(hog).lease(LEASE);
        worker.drain(true).run().await.unwrap();
        for job in jobs {
            let history = history(engine, job.unwrap().id).await;
            assert_eq!(history, ["enqueued", "claimed", "completed"]);
        }
    });
}

#[test]
fn a_cancel_from_another_engine_stops_the_handler_and_frees_its_slot() {
    on_each_store(async |store| {
        let (operator, log) = (store.connect().await, Log::default());
        let job = operator.enqueue(Task).lease(DAY).await.unwrap();
        let worker = store.engine.worker(log.clone()).handle(held).handle(double);
        let worker = start(worker.concurrency(1));
        log.until("started", 1).await;
        let _ = operator.cancel_execution(ActArgs::new(job.id)).await.unwrap();
        log.until("dropped", 1).await;
        assert_eq!(operator.enqueue(Double(1)).await.unwrap().result().await, Ok(2));
        assert_eq!(history(&operator, job.id).await, ["enqueued", "claimed", "cancelled"]);
        worker.stop().await;
    });
}

#[test]
fn a_revoked_run_is_stopped_and_the_job_is_reclaimed() {
    on_each_store(async |store| {
        let (operator, log) = (store.connect().await, Log::default());
        let job = operator.enqueue(Task).lease(DAY).await.unwrap();
        let worker = start(store.engine.worker(log.clone()).handle(held));
        log.until("started", 1).await;
        let _ = operator.revoke_lease(RevokeArgs::new(job.id)).await.unwrap();
        tokio::join!(log.until("dropped", 1), log.until("started", 2));
        log.push("go");
        let view = ended(&operator, job.id).await;
        assert_eq!((view.state, view.attempt, view.reclaims), (State::Completed, 2, 1));
        worker.stop().await;
    });
}

#[test]
fn a_shutdown_stops_claiming_and_lets_handlers_finish_within_the_grace() {
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        engine.enqueue_all([Task, Task]).await;
        let worker = engine.worker(log.clone()).handle(held).concurrency(1).grace(DAY);
        let shutdown = async {
            log.until("started", 1).await;
            let log = log.clone();
            tokio::spawn(async move {
                tokio::time::sleep(MOMENT.into()).await;
                log.push("go");
            });
        };
        worker.run_until(shutdown).await.unwrap();
        let states: Vec<_> = all(engine).await.iter().map(|job| job.state).collect();
        assert_eq!(states, [State::Completed, State::Ready]);
    });
}

#[test]
fn work_that_outlasts_the_grace_is_handed_to_an_idle_worker_in_the_same_attempt() {
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        let job = engine.enqueue(Task).lease(DAY).max_attempts(1).max_reclaims(0).await.unwrap();
        let first = start(engine.worker(log.clone()).handle(held).grace(MOMENT));
        log.until("started", 1).await;
        let second = start(store.connect().await.worker(()).handle(async |_, Task| Ok(())));
        first.stop().await;
        assert_eq!(log.entries(), ["started", "dropped"]);
        let view = ended(engine, job.id).await;
        assert_eq!((view.attempt, view.failures, view.reclaims), (1, 0, 0));
        let expected = ["enqueued", "claimed", "handed_back", "resumed", "completed"];
        assert_eq!(history(engine, job.id).await, expected);
        second.stop().await;
    });
}

#[test]
fn a_shutdown_hands_back_the_work_of_a_handler_that_blocks_its_thread() {
    async fn block(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        ctx.state().push("started");
        while ctx.state().count("go") == 0 {
            std::thread::sleep(MOMENT.into());
        }
        Ok(())
    }
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        let job = engine.enqueue(Task).lease(DAY).await.unwrap();
        let worker = engine.worker(log.clone()).handle(block).grace(Span::ZERO);
        let stopped = worker.run_until(log.until("started", 1)).await;
        log.push("go");
        stopped.unwrap();
        assert_eq!(history(engine, job.id).await, ["enqueued", "claimed", "handed_back"]);
    });
}

#[test]
fn a_dropped_worker_stops_its_handlers_and_its_job_is_reclaimed() {
    on_each_store(async |store| {
        let (engine, log) = (&store.engine, Log::default());
        let job = engine.enqueue(Task).await.unwrap();
        tokio::select! {
            _ = engine.worker(log.clone()).handle(held).lease(Span::from_secs(1)).run() => {}
            () = log.until("started", 1) => {}
        }
        log.until("dropped", 1).await;
        engine.worker(()).handle(async |_, Task| Ok(())).drain(true).run().await.unwrap();
        let history = history(engine, job.id).await;
        assert!(history.ends_with(&["interrupted", "reclaimed", "completed"]), "{history:?}");
    });
}
