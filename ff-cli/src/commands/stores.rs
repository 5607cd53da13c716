//! Whole namespaces: `migrate` and `namespace`.

use crate::{
    app::App,
    failure::{Failure, Result},
    output::{Cell, Fields, Row, Tone},
};
use clap::Subcommand;
use fenceflow::{
    Namespace,
    backend::{FORMAT_VERSION, NamespaceEntry},
};
use ff_server::shared::human::count;
use serde_json::json;

pub(crate) async fn migrate(app: &App) -> Result {
    let found = app.schemes.migrate(app.url(), &app.global.namespace).await?;
    let sentence = match found {
        0 => "Nothing was stored here; if you meant to upgrade a store, check the URL and the namespace.".into(),
        FORMAT_VERSION => format!("The store is up to date, at format version {found}."),
        _ => format!("Upgraded the store from format version {found} to {FORMAT_VERSION}."),
    };
    app.out.answer(&json!({ "found": found, "format": FORMAT_VERSION }), sentence)
}

#[derive(Subcommand)]
pub(crate) enum Namespaces {
    /// Create a namespace, unless it exists with as many partitions
    Create {
        /// The namespace
        name: Namespace,
        /// How many partitions it has, from 1 to 256. A Valkey Cluster spreads them over its shards
        #[arg(long, value_name = "N", default_value_t = 1)]
        partitions: u32,
    },
    /// List the store's namespaces
    List,
    /// Remove a namespace with all that it holds, for good
    Delete {
        /// The namespace
        name: Namespace,
        /// Confirm it
        #[arg(long)]
        yes: bool,
    },
}

impl Namespaces {
    pub(crate) async fn run(self, app: &App) -> Result {
        match self {
            Self::Create { name, partitions } => create(app, name, partitions).await,
            Self::List => list(app).await,
            Self::Delete { name, yes } => delete(app, name, yes).await,
        }
    }
}

async fn create(app: &App, name: Namespace, partitions: u32) -> Result {
    let existed =
        app.connect(app.url(), &name, false).await.is_ok_and(|it| it.partitions() == partitions);
    app.connect_with(app.url(), &name, true, Some(partitions)).await?;
    let (outcome, verb) =
        if existed { ("already_satisfied", "There is already") } else { ("applied", "Created") };
    let line = json!({ "outcome": outcome, "namespace": name, "partitions": partitions });
    app.out.answer(
        &line,
        format!("{verb} the namespace {name:?}, with {}.", count(partitions.into(), "partition")),
    )
}

async fn list(app: &App) -> Result {
    let entries = app.schemes.namespaces(app.url()).await?;
    if entries.is_empty() {
        app.out.note("No namespaces.");
    }
    app.out.rows(&entries)
}

impl Row for NamespaceEntry {
    fn fields(&self) -> Fields {
        vec![
            ("namespace", Cell::new(&self.namespace)),
            ("format", Cell::new(self.format).number()),
            ("partitions", Cell::new(self.partitions).number()),
            ("note", Cell::maybe(self.sealed.then_some("sealed")).tone(Tone::Warn)),
        ]
    }
}

async fn delete(app: &App, name: Namespace, yes: bool) -> Result {
    if !yes {
        return Err(Failure::invalid(format!(
            "this removes all that the namespace {name:?} holds, for good; add --yes to do so"
        )));
    }
    app.connect(app.url(), &name, false).await?.destroy().await?;
    let line = json!({ "outcome": "applied", "namespace": name });
    app.out.answer(&line, format!("Deleted the namespace {name:?}."))
}
