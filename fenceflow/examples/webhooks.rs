//! A webhook sender for many tenants: each tenant's hooks go one at a time and in order, all of them
//! stay under the provider's rate limit, and a schedule sends a digest every night.
//!
//! It runs on the test kit, so that the night passes at once. The calls are the same on any store.

use fenceflow::{
    Context, Job, JobError, Operations, Span, Timestamp,
    contracts::{LimitArgs, LimitTarget, Options, Rate},
    testing::TestKit,
};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const MINUTE: Span = Span::from_secs(60);
const PER_MINUTE: u32 = 5;
const TENANTS: [&str; 2] = ["acme", "tiny"];

/// A fake of the delivery provider, which records every request and fails acme's first.
#[derive(Clone, Default)]
struct Provider(Arc<Mutex<Vec<(Timestamp, Webhook)>>>);

impl Provider {
    fn post(&self, at: Timestamp, hook: Webhook) -> Result<(), &'static str> {
        let mut requests = self.0.lock();
        let is_acme = |hook: &Webhook| hook.tenant == "acme";
        let fails = is_acme(&hook) && !requests.iter().any(|(_, earlier)| is_acme(earlier));
        requests.push((at, hook));
        if fails { Err("503 Service Unavailable") } else { Ok(()) }
    }
}

#[derive(Serialize, Deserialize)]
struct Webhook {
    tenant: String,
    event: String,
}

impl Job for Webhook {
    const KIND: &'static str = "webhook";
    type Output = ();

    fn options(&self) -> Options {
        Options::new().lane("webhooks").limit_key(&self.tenant)
    }
}

async fn deliver(ctx: Context<Provider>, hook: Webhook) -> Result<(), JobError> {
    Ok(ctx.state().post(ctx.engine().now(), hook)?)
}

#[derive(Serialize, Deserialize)]
struct Digests;

impl Job for Digests {
    const KIND: &'static str = "digests";
    type Output = ();
}

async fn digests(ctx: Context<Provider>, _: Digests) -> Result<(), JobError> {
    for tenant in TENANTS {
        // The key keeps a second attempt from sending a second digest.
        let hook = Webhook { tenant: tenant.into(), event: "digest".into() };
        ctx.engine().enqueue(hook).key(format!("{}:{tenant}", ctx.stable_key())).await?;
    }
    Ok(())
}

#[tokio::main]
async fn main() -> fenceflow::Result<()> {
    let (mut kit, provider) = (TestKit::new().await?, Provider::default());
    let engine = kit.engine().clone();
    let rate = Rate::new(PER_MINUTE, MINUTE);
    engine.set_limit(LimitArgs::new(LimitTarget::lane("webhooks")).rate(rate)).await?;
    engine.set_limit(LimitArgs::new(LimitTarget::each_key("webhooks")).ordered(true)).await?;
    engine.schedule("digests", Digests).cron("0 2 * * *").zone("Europe/Oslo").await?;
    let worker = engine.worker(provider.clone()).lane("webhooks").lane("default");
    kit.add(worker.handle(deliver).handle(digests))?;

    for (tenant, count) in TENANTS.into_iter().zip([9, 1]) {
        for number in 1..=count {
            engine.enqueue(Webhook { tenant: tenant.into(), event: number.to_string() }).await?;
        }
    }
    let start = engine.now();
    kit.advance(Span::from_days(1)).await?;

    let requests = provider.0.lock();
    for (at, hook) in requests.iter() {
        println!("{at} {} {}", hook.tenant, hook.event);
    }
    let of = |tenant| requests.iter().filter(move |(_, hook)| hook.tenant == tenant);
    // The failed hook is tried again before any later one of its tenant.
    let acme: Vec<_> = of("acme").map(|(_, hook)| hook.event.as_str()).collect();
    assert_eq!(acme.join(" "), "1 1 2 3 4 5 6 7 8 9 digest");
    // The small tenant does not wait for the big one's backlog.
    let tiny: Vec<_> = of("tiny").map(|(at, _)| *at).collect();
    assert_eq!(tiny, [start, "2030-01-01T01:00:00Z".parse()?]);
    for one_too_many in requests.windows(PER_MINUTE as usize + 1) {
        assert!(one_too_many[PER_MINUTE as usize].0.since(one_too_many[0].0) >= MINUTE);
    }
    Ok(())
}
