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
            Self::List => list(app).await,
            Self::Delete { name, yes } => delete(app, name, yes).await,
        }
    }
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
