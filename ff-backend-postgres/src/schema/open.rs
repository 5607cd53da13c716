//! Finding a namespace, and first creating what is missing.

use super::upgrade::Schema;
use crate::{
    space::Space,
    wire::{Row, Statement, expected},
};
use ff_core::{
    Result, StoreId,
    backend::{OpenOptions, StoreInfo},
};

/// Finds a namespace, creating what `options` allow. The connection must not be used after an error
/// or a cancellation, since it may be in a transaction.
pub(crate) async fn open(schema: &Schema<'_>, options: &OpenOptions) -> Result<Space> {
    let name = &options.namespace;
    let mut found = schema.versions().await?;
    if options.create {
        if found.format == 0 {
            schema.upgrade(|format| format == 0).await?;
            found = schema.versions().await?;
        }
        found = schema.revise(found).await?;
    } else if found.format == 0 {
        return Err(StoreInfo::missing(name, schema.url));
    }
    schema.check(found)?;

    let find = || {
        Statement::new("SELECT number, id FROM fenceflow.namespaces WHERE name = $1")
            .bind(name.as_str())
    };
    let mut row = schema.ask(find()).await?;
    if row.is_none() && options.create {
        let create = Statement::new("SELECT fenceflow.create_namespace($1)").bind(name.as_str());
        let answers = schema.connection.run([create, find()]).await;
        row = answers.map_err(|failure| failure.explain(schema.url))?.into_iter().flatten().nth(1);
    }
    let row = row.ok_or_else(|| StoreInfo::missing(name, schema.url))?;
    let id = StoreId::from_bytes(expected(row.fixed(1))?);
    Ok(Space { name: name.clone(), id, number: expected(row.int(0))? })
}
