//! Tenants that take turns, each with its own encryption key. Dropping a key erases its tenant.

use chacha20poly1305::{
    Key, KeyInit, XChaCha20Poly1305, XNonce,
    aead::{Aead, Generate, Payload},
};
use fenceflow::{
    Bytes, Codec, Context, EngineError, Job, JobError, Middleware, NewJob, Operations, Result,
    async_trait,
    contracts::{LimitArgs, LimitTarget, Tags},
};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use std::{collections::HashMap, sync::Arc};

fn tenant(tags: &Tags) -> Result<&str> {
    tags.get("tenant")
        .ok_or_else(|| EngineError::validation("the job has no tenant; tag it with one"))
}

/// Puts each job under its tenant's limit key.
struct ByTenant;

#[async_trait]
impl Middleware for ByTenant {
    async fn enqueue(&self, job: &mut NewJob<'_>) -> Result<()> {
        job.options.limit_key = Some(tenant(&job.tags())?.into());
        Ok(())
    }
}

/// A real one asks a key service, and gives `EngineError::unavailable` while that is away.
#[derive(Clone, Default)]
struct Vault(Arc<Mutex<HashMap<String, Key>>>);

impl Vault {
    fn cipher(&self, tenant: &str) -> Result<XChaCha20Poly1305> {
        let cipher = self.0.lock().get(tenant).map(XChaCha20Poly1305::new);
        cipher.ok_or_else(|| EngineError::validation(format!("the tenant {tenant:?} has no key")))
    }
}

/// A value is its tenant, a zero byte, a nonce and the ciphertext.
#[async_trait]
impl Codec for Vault {
    fn name(&self) -> &str {
        "vault-1"
    }

    async fn encode(&self, value: Bytes, tags: &Tags) -> Result<Option<Bytes>> {
        let (tenant, nonce) = (tenant(tags)?, XNonce::generate());
        let sealed =
            self.cipher(tenant)?.encrypt(&nonce, Payload { msg: &value, aad: tenant.as_bytes() });
        let sealed = sealed.map_err(|_| EngineError::validation("it is too long"))?;
        Ok(Some([tenant.as_bytes(), &[0], &nonce, &sealed].concat().into()))
    }

    async fn decode(&self, _: &str, encoded: Bytes) -> Result<Bytes> {
        let damaged = || EngineError::validation("it is damaged");
        let (aad, rest) =
            encoded.split_at(encoded.iter().position(|byte| *byte == 0).ok_or_else(damaged)?);
        let (nonce, msg) = rest[1..].split_first_chunk::<24>().ok_or_else(damaged)?;
        let cipher = self.cipher(str::from_utf8(aad).map_err(|_| damaged())?)?;
        Ok(cipher.decrypt(nonce.into(), Payload { msg, aad }).map_err(|_| damaged())?.into())
    }
}

#[derive(Serialize, Deserialize)]
struct Invoice(String);

impl Job for Invoice {
    const KIND: &'static str = "invoice";
    type Output = String;
}

type Sent = Arc<Mutex<Vec<String>>>;

async fn invoice(ctx: Context<Sent>, Invoice(customer): Invoice) -> Result<String, JobError> {
    ctx.state().lock().push(customer.clone());
    Ok(format!("sent to {customer}"))
}

#[tokio::main]
async fn main() -> Result<()> {
    let (vault, sent) = (Vault::default(), Sent::default());
    vault.0.lock().extend(["big", "small", "gone"].map(|tenant| (tenant.into(), Key::generate())));
    let engine =
        fenceflow::connect("sqlite::memory:").middleware(ByTenant).codec(vault.clone()).await?;
    engine.set_limit(LimitArgs::new(LimitTarget::each_key("default")).fair(true)).await?;

    let bill = |tenant: &str, customer: &str| {
        engine.enqueue(Invoice(customer.into())).tag("tenant", tenant)
    };
    for _ in 0..100 {
        bill("big", "Ada").await?;
    }
    let (small, gone) = (bill("small", "Bo").await?, bill("gone", "Cy").await?);
    vault.0.lock().remove("gone");
    engine.worker(sent.clone()).handle(invoice).concurrency(1).drain(true).run().await?;

    // The small tenant did not wait for the big one's backlog, and the erased one's job failed alone.
    assert_eq!(sent.lock()[..3], ["Ada", "Bo", "Ada"]);
    assert_eq!(small.result().await?, "sent to Bo");
    let erased = gone.result().await.err().map(|error| error.to_string()).unwrap_or_default();
    println!("{erased}");
    assert!(erased.contains("has no key"));

    // What a tenant has stored goes with its key too.
    vault.0.lock().remove("small");
    assert!(small.result().await.is_err());
    Ok(())
}
