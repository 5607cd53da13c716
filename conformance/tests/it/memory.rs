//! What only the memory backend promises: it ages on tokio's clock.

use ff_conformance::Trial;
use ff_core::backend::{Backend, Change, CommitId};
use ff_core::{StoreId, Timestamp};
use ff_engine::testing::MemoryBackend;
use std::time::Duration;

pub(crate) fn trials() -> Vec<Trial> {
    vec![Trial::test("memory::commit_id_is_forgotten_after_ten_minutes_on_a_paused_clock", || {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        runtime.enable_time().start_paused(true).build()?.block_on(resend_as_time_passes());
        Ok(())
    })]
}

async fn resend_as_time_passes() {
    let id = StoreId::from_bytes([1; 16]);
    let backend = MemoryBackend::starting_at("default", id, Timestamp::from_millis(0));
    let mut change = Change::new(CommitId([2; 16]));
    change.feed = Some("entry".into());
    for (wait, now, entries) in [(0, 0, 1), (600_000, 600_000, 1), (1, 600_001, 2)] {
        tokio::time::advance(Duration::from_millis(wait)).await;
        backend.commit(&change).await.unwrap();
        assert_eq!(backend.now().await.unwrap().as_millis(), now);
        assert_eq!(backend.feed(0, 10).await.unwrap().newest, entries);
    }
}
