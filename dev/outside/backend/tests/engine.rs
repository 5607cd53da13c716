//! An application on this backend, with no built-in store.

use fenceflow::{Engine, backend::OpenOptions, contracts::EnqueueArgs};
use outside_backend::Store;
use std::sync::Arc;

#[tokio::test]
async fn a_worker_runs_a_job_on_it() -> fenceflow::Result<()> {
    let opening = async { Ok(Arc::new(Store::default().open(&OpenOptions::create("shop"))?) as _) };
    let engine = Engine::builder().open_with(opening).await?;
    let job = engine.enqueue(EnqueueArgs::new("echo").payload("7")).await?;
    engine.worker(()).handle_any(async |_, payload| Ok(payload)).drain(true).run().await?;
    assert_eq!(job.result().await?, 7);
    Ok(())
}
