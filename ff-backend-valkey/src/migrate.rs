//! Upgrading a namespace's stored format.

use crate::{health, router::Router};
use ff_core::{
    EngineError, Namespace, Result,
    backend::{FORMAT_VERSION, StoreInfo},
};

/// The first step upgrades format 1 to 2, and so on. Each is the body of a Lua function that sees
/// the library's names, and lands together with the new version, so it must check before it writes.
const STEPS: [&str; FORMAT_VERSION as usize - 1] = [];

/// Upgrades a namespace to this build's format, and returns the version that it found.
///
/// Nothing else upgrades a namespace. It is safe to repeat, and to run from several processes at once.
///
/// # Errors
///
/// `MaintenanceRequired` for a newer format, which is left untouched; `NotFound` for a namespace that
/// does not exist; and those of [`ValkeyBackend::open`](crate::ValkeyBackend::open) for the URL.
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
    let found =
        meta.ok_or_else(|| StoreInfo::missing(namespace, &router.address().to_string()))?.format;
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
