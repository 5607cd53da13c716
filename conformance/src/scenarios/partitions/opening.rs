//! What an engine keeps of its partitions as time passes. These run in memory.

use super::*;
use crate::{Factory, MemoryFactory};
use async_trait::async_trait;
use ff_core::backend::*;
use ff_engine::Engine;
use std::sync::Arc;

/// It tells what it is, and fails every load. It holds a token for as long as it lives.
struct Unreadable(Arc<dyn Backend>, #[expect(dead_code)] Arc<()>);

impl Unreadable {
    fn inner(&self) -> Result<&dyn Backend> {
        Ok(&*self.0)
    }
}

#[async_trait]
impl Backend for Unreadable {
    crate::forward!(inner: scan, positions, heads, count, ids, history, feed, trim, now, info, seal, destroy);

    async fn load(&self, _: &Load) -> Result<Loaded> {
        Err(EngineError::unavailable("its shard has just gone"))
    }

    async fn commit(&self, change: &Change) -> Result<Committed> {
        self.0.commit(change).await
    }
}

#[tokio::test]
async fn failed_opening_leaves_no_task_that_holds_its_connection() {
    let (store, token) = (Arc::new(MemoryFactory::default()), Arc::new(()));
    let open = async |is_broken: bool| {
        let (store, token) = (store.clone(), Arc::downgrade(&token));
        let open = move |options: OpenOptions| {
            let (store, token) = (store.clone(), token.upgrade().unwrap());
            async move {
                let backend = store.open(&options).await?;
                let fails = is_broken && options.namespace.as_str().contains(".1-of-");
                Ok(if fails { Arc::new(Unreadable(backend, token)) } else { backend })
            }
        };
        let builder = Engine::builder().on_current_runtime().partitions(2);
        builder.open_in(OpenOptions::create("default"), open).await.unwrap()
    };
    open(false).await.close().await;
    let engine = open(true).await;
    for _ in 0..20 {
        assert_eq!(engine.stats(StatsArgs::new()).await.unwrap().missing, [1]);
    }
    // The last try's task may not have run yet.
    assert!(
        Arc::strong_count(&token) <= 3,
        "{} connections are held",
        Arc::strong_count(&token) - 1
    );
}

#[tokio::test(start_paused = true)]
async fn engine_that_was_idle_spreads_its_next_batch_under_a_limit_that_another_has_set() {
    let w =
        &four(&World::open(&crate::Store::create(Arc::new(MemoryFactory::default())).await).await)
            .await;
    w.finish(job()).await;
    w.second().await.set_limit(LimitArgs::new(LimitTarget::lane("default")).concurrency(12)).await;
    tokio::time::sleep(secs(2).into()).await;
    w.add_many(12, job()).await;
    assert_eq!(w.take_all().await.len(), 12);
}
