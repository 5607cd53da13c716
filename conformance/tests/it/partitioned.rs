//! The scenarios on a namespace with four partitions.

use ff_conformance::{BoxError, Damage, Factory, Trial, async_trait};
use ff_core::{
    Namespace, Result,
    backend::{Backend, OpenOptions},
};
use ff_engine::{Engine, partition_of_name};
use ff_rules::partitions::partition_of;
use std::sync::Arc;

const COUNT: usize = 4;

/// Those that do not hold there. The group `partitions` makes its own, and so is not run again.
const EXCEPTIONS: &str = include_str!("partitioned.txt");

/// Gives every namespace that a scenario creates its partitions.
struct Partitioned<F>(Arc<F>);

/// A backend cannot tell a partition from a namespace, so the real stores run only when they are asked for.
pub(crate) fn trials() -> Vec<Trial> {
    let real = [
        on("sqlite", crate::sqlite::Sqlite::new),
        #[cfg(feature = "postgres")]
        on("postgres", crate::postgres::Postgres::new),
        #[cfg(feature = "valkey")]
        on("cluster", crate::valkey::Valkey::cluster),
    ];
    let real = real.into_iter().flatten().map(|trial| trial.with_ignored_flag(true));
    on("memory", ff_conformance::MemoryFactory::default).into_iter().chain(real).collect()
}

fn on<F: Factory>(store: &str, factory: fn() -> F) -> Vec<Trial> {
    let mut trials =
        ff_conformance::trials(&format!("four::{store}"), move || Partitioned(Arc::new(factory())));
    let name =
        |trial: &Trial| trial.name().split_once("::scenarios::").map(|(_, name)| name.to_owned());
    let excepted = Vec::from_iter(
        EXCEPTIONS.lines().filter(|line| !line.is_empty() && !line.starts_with('#')),
    );
    for exception in &excepted {
        assert!(
            trials.iter().any(|it| name(it).as_deref() == Some(exception)),
            "there is no scenario {exception}"
        );
    }
    trials.retain(|trial| {
        name(trial)
            .is_some_and(|name| !name.starts_with("partitions::") && !excepted.contains(&&*name))
    });
    trials
}

#[async_trait]
impl<F: Factory> Factory for Partitioned<F> {
    async fn open(&self, options: &OpenOptions) -> Result<Arc<dyn Backend>> {
        if options.create && partition_of_name(&options.namespace).is_none() {
            let factory = self.0.clone();
            let open = move |options| {
                let factory = factory.clone();
                async move { factory.open(&options).await }
            };
            let builder = Engine::builder().on_current_runtime().partitions(COUNT as u32);
            builder.open_in(options.clone(), open).await?.close().await;
        }
        self.0.open(options).await
    }

    async fn damage(&self, namespace: &Namespace, damage: &Damage) -> Result<(), BoxError> {
        let id = match damage {
            Damage::EditRow(id)
            | Damage::GarbleRow(id)
            | Damage::RemoveRow(id)
            | Damage::RemoveEvent(id, _) => *id,
            Damage::LosePlace(place) => place.position.id(),
        };
        let index = partition_of(id.as_bytes(), COUNT);
        self.0.damage(&format!("{namespace}.{index}-of-{COUNT}.0").into(), damage).await
    }
}
