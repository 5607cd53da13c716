//! Upgrading a namespace's stored format.

use crate::{health, router::Router};
use ff_core::{
    EngineError, Namespace, Result,
    backend::{FORMAT_VERSION, StoreInfo},
};

/// The first step upgrades format 1 to 2, and so on. Each is the body of a Lua function that sees
/// the library's names, and lands together with the new version, so it must check before it writes.
/// None reads or rewrites a whole key.
const STEPS: [&str; FORMAT_VERSION as usize - 1] = [include_str!("lua/migrations/0002.lua")];

/// Upgrades a namespace to this build's format, and returns the version that it found.
///
/// Nothing else upgrades a namespace. It is safe to repeat, and to run from several processes at
/// once. For a namespace that does not exist it creates nothing, and returns 0.
///
/// # Errors
///
/// `MaintenanceRequired` for a newer format, which is left untouched, and those of
/// [`ValkeyBackend::open`](crate::ValkeyBackend::open) for the URL and the connection.
pub async fn migrate(url: &str, namespace: &Namespace) -> Result<u32> {
    run(url, namespace, &STEPS).await
}

async fn run(url: &str, namespace: &Namespace, steps: &[&str]) -> Result<u32> {
    let upgrades: String = (1..)
        .zip(steps)
        .map(|(from, step)| format!("upgrade({from}, function()\n{step}\nend)\n"))
        .collect();
    let router = Router::new(url, namespace, &upgrades)?;
    let (meta, _) = health::describe(&router).await?;
    let Some(health::Meta { format: found, .. }) = meta else { return Ok(0) };
    let newest = steps.len() as u32 + 1;
    if found > newest {
        return Err(StoreInfo::wrong_format(found));
    }
    if found == 0 {
        return Err(EngineError::maintenance_required(format!(
            "the namespace {namespace:?} has format version 0, which no release wrote; \
             restore it from a backup"
        )));
    }
    for from in found..newest {
        router.ask::<()>(&router.library.call(&format!("upgrade_{from}"))).await?;
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ValkeyBackend;
    use ff_core::backend::OpenOptions;

    #[tokio::test]
    async fn steps_run_in_order_and_once_however_many_migrate() {
        let server = ff_testbed::Valkey::start().unwrap();
        let (url, options) = (server.url(), OpenOptions::create("test"));
        ValkeyBackend::open(&url, &options).await.unwrap();
        let later = [
            "redis.call('HINCRBY', META, 'sum', 5)",
            "redis.call('HSET', META, 'sum', redis.call('HGET', META, 'sum') * 10)",
        ];
        let steps = [&STEPS[..], &later].concat();
        let upgrade = || run(&url, &options.namespace, &steps);
        let (first, second) = tokio::join!(upgrade(), upgrade());
        assert_eq!(first.unwrap().min(second.unwrap()), FORMAT_VERSION);
        assert_eq!(upgrade().await, Ok(FORMAT_VERSION + 2));
        assert_eq!(server.command(&["HGET", "ff:{test}:meta", "sum"]).unwrap(), "50");
    }
}
