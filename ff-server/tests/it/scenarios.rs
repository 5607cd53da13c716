//! The conformance scenarios, with every call made over HTTP.

use crate::kit::*;
use ff_conformance::{BoxError, Damage, Factory, MemoryFactory, async_trait};
use ff_core::{
    Namespace, Operations, Result,
    backend::{Backend, OpenOptions},
};
use ff_server::{Auth, Client, Mount};
use parking_lot::Mutex;
use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

static SERVERS: AtomicUsize = AtomicUsize::new(0);

#[derive(Default)]
struct OverHttp {
    memory: MemoryFactory,
    sites: Mutex<Vec<Site>>,
}

#[async_trait]
impl Factory for OverHttp {
    async fn open(&self, options: &OpenOptions) -> Result<Arc<dyn Backend>> {
        self.memory.open(options).await
    }

    async fn damage(&self, namespace: &Namespace, damage: &Damage) -> Result<(), BoxError> {
        self.memory.damage(namespace, damage).await
    }

    async fn reach(&self, engine: Arc<dyn Operations>) -> Arc<dyn Operations> {
        let mount = Mount::new(engine, Auth::token(TOKEN).unwrap());
        let site = Site::mount(mount.router()).await;
        let client = Client::new(&site.url).unwrap().token(TOKEN).unwrap();
        self.sites.lock().push(site);
        SERVERS.fetch_add(1, Ordering::Relaxed);
        Arc::new(client)
    }
}

#[test]
fn every_scenario_passes_over_http() {
    let mut scenarios = ff_conformance::checks();
    scenarios.retain(|check| check.name().starts_with("scenarios::"));
    let left = Mutex::new(scenarios.iter());
    let run_some = || {
        String::from_iter(std::iter::from_fn(|| left.lock().next()).filter_map(|check| {
            check.run(OverHttp::default).err().map(|why| format!("{}: {why}\n", check.name()))
        }))
    };
    let failures = std::thread::scope(|scope| {
        let other = scope.spawn(run_some);
        run_some() + &other.join().unwrap()
    });
    assert!(failures.is_empty(), "{failures}");
    println!("{} scenarios", scenarios.len());
    assert!(!scenarios.is_empty() && SERVERS.load(Ordering::Relaxed) >= scenarios.len());
}
