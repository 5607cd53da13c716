//! The typed API on a namespace with partitions.

use crate::{codecs::Invert, support::*};

#[test]
fn a_worker_runs_workflows_from_every_partition_through_a_codec() {
    on_each_store(async |store| {
        let store = store.partitioned().await;
        let (producer, engine) =
            (Invert::default().on(&store).await, Invert::default().on(&store).await);
        let parent = async |ctx: Context<()>, Task| {
            let doubled = ctx.spawn("half", Double(21)).await?.result().await?;
            let told: Option<u32> = ctx.wait_for_signal("go", Bound::NONE).await?;
            assert_eq!((doubled, told), (42, Some(7)));
            Ok(())
        };
        let worker = start(engine.worker(()).handle(parent).handle(double).concurrency(2));
        let mut jobs = Vec::new();
        for key in 0..12 {
            let job = producer.enqueue(Task).key(key.to_string()).tag("tenant", "a").await.unwrap();
            let _ = producer.send_signal(job.id, "go", 7).await.unwrap();
            jobs.push(job);
        }
        for job in jobs {
            job.result().await.unwrap();
        }
        worker.stop().await;
        assert_eq!((all(&engine).await.len(), engine.partitions()), (24, 3));
        store.engine.destroy().await.unwrap();
    });
}

#[test]
fn a_worker_that_drains_leaves_nothing_in_any_partition() {
    on_each_store(async |store| {
        let engine = store.partitioned().await.engine;
        assert!(engine.enqueue_all((0..600).map(Double)).await.iter().all(Result::is_ok));
        engine.worker(()).handle(double).drain(true).run().await.unwrap();
        assert_eq!(engine.stats(StatsArgs::new()).await.unwrap().lanes[0].completed, 600);
        engine.destroy().await.unwrap();
    });
}
