//! An engine on the store's own clock, which runs on while the engine's machine sleeps.

use super::kit::*;
use ff_core::backend::*;
use ff_engine::{Clock, Engine, testing::ManualClock, testing::MemoryBackend};
use std::sync::Arc;

struct Timed(MemoryBackend, Arc<ManualClock>);

impl Timed {
    fn inner(&self) -> Result<&dyn Backend> {
        Ok(&self.0)
    }
}

#[async_trait]
impl Backend for Timed {
    async fn now(&self) -> Result<Timestamp> {
        Ok(self.1.now())
    }

    async fn commit(&self, change: &Change) -> Result<Committed> {
        self.0.commit(change).await
    }

    crate::forward!(inner: load, take, scan, positions, heads, count, ids, history, feed);
    crate::forward!(inner: trim, watch, info, seal, destroy);

    async fn close(&self) {}
}

#[tokio::test(start_paused = true)]
async fn clock_is_read_again_before_any_id_is_made_after_a_sleep() {
    let clock = Arc::new(ManualClock::new(START));
    let backend = Arc::new(Timed(MemoryBackend::new("default"), clock.clone()));
    let engine = Engine::builder().on_current_runtime().open(backend).await.unwrap();
    let plain = || of_kind("job", job());
    engine.enqueue(plain()).timeout(Bound::NONE).await.unwrap();
    let parent = engine.claim(claim().lease(days(9))).await.unwrap().claims.remove(0);

    macro_rules! check {
        ($($what:literal => $id:expr,)+) => {$(
            // Long enough for the engine to distrust its reading, and far less than the store has seen.
            tokio::time::advance(minutes(2).into()).await;
            clock.advance(days(1));
            let id = *$id.as_bytes();
            assert_eq!(ExecutionId::from_bytes(id).timestamp(), clock.now(), $what);
        )+};
    }
    let child = || ChildArgs::new(&parent.handle, "child", plain());
    check! {
        "a job" => engine.enqueue(plain()).await.unwrap().id,
        "a batch" => engine.enqueue_all([plain()]).await.remove(0).unwrap().id,
        "a flow" => engine.submit_flow(fan_in(1)).await.unwrap().id,
        "a member" => engine.submit_flow(fan_in(1)).await.unwrap().members["last"],
        "a saga" => engine.submit_saga(saga([step("a")])).await.unwrap().id,
        "a child" => engine.spawn_child(child()).await.unwrap().child.unwrap(),
    }
}
