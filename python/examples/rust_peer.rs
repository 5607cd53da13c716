//! The Rust worker that the Python tests share a lane with: `rust_peer URL NAMESPACE`.

use fenceflow::{Context, Job, JobError};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Order {
    item: String,
    count: u32,
}

impl Job for Order {
    const KIND: &'static str = "rust_total";
    type Output = u32;
}

#[derive(Serialize, Deserialize)]
struct Price {
    item: String,
}

impl Job for Price {
    const KIND: &'static str = "python_price";
    type Output = u32;
}

async fn total(ctx: Context<()>, Order { item, count }: Order) -> Result<u32, JobError> {
    Ok(count * ctx.child("price", Price { item }).await?)
}

#[tokio::main]
async fn main() -> fenceflow::Result<()> {
    let argument = |index| std::env::args().nth(index).unwrap_or_default();
    let engine = fenceflow::connect(argument(1)).namespace(argument(2)).await?;
    engine.worker(()).handle(total).run_until(fenceflow::shutdown()).await
}
