//! One job, one worker, and the job's result.

use fenceflow::{Context, Job, JobError};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Greet {
    name: String,
}

impl Job for Greet {
    const KIND: &'static str = "greet";
    type Output = String;
}

struct App {
    greeting: &'static str,
}

async fn greet(ctx: Context<App>, job: Greet) -> Result<String, JobError> {
    Ok(format!("{}, {}!", ctx.state().greeting, job.name))
}

#[tokio::main]
async fn main() -> fenceflow::Result<()> {
    // Or sqlite:jobs.db, postgres://... or valkey://...
    let engine = fenceflow::connect("sqlite::memory:").await?;
    let job = engine.enqueue(Greet { name: "Ada".into() }).await?;

    // A service calls `run_until(shutdown)`. This worker stops when nothing is left.
    engine.worker(App { greeting: "Hello" }).handle(greet).drain(true).run().await?;

    let greeting = job.result().await?;
    println!("{greeting}");
    assert_eq!(greeting, "Hello, Ada!");
    Ok(())
}
