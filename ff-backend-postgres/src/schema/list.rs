//! Listing a database's namespaces.

use super::upgrade::Schema;
use crate::{
    connection::Connection,
    settings::Settings,
    wire::{Row, Statement, expected},
};
use ff_core::{
    Result,
    backend::{FORMAT_VERSION, NamespaceEntry, StoreInfo},
};

const LIST: &str =
    "SELECT name, sealed FROM fenceflow.namespaces WHERE name IS NOT NULL ORDER BY name";

/// Lists the namespaces of the database at `url` by name, also if it has an older format. It creates
/// nothing.
pub async fn namespaces(url: &str) -> Result<Vec<NamespaceEntry>> {
    let settings = Settings::from_url(url)?;
    let connection = Connection::open(&settings, None).await?;
    let format = match Schema::new(&connection, &settings.shown).versions().await?.format {
        0 => return Ok(Vec::new()),
        format @ ..=FORMAT_VERSION => format,
        newer => return Err(StoreInfo::wrong_format(newer)),
    };
    let answers = connection.pipeline(&[Statement::new(LIST)]).await;
    let rows = answers.map_err(|failure| failure.explain(&settings.shown))?.into_iter().flatten();
    rows.map(|row| Ok(NamespaceEntry::new(expected(row.text(0))?, format, expected(row.flag(1))?)))
        .collect()
}
