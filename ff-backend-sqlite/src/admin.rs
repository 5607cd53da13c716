//! Sealing, trimming and deleting. What can be long comes in steps, each a transaction.

use crate::{
    executions,
    fault::Outcome,
    logs::feed_bounds,
    query::Query,
    schema::{Scope, check_format},
    sql::{
        Sql,
        Value::{self, Blob, Int},
    },
};

/// The most rows that one step deletes.
const STEP: u32 = 1000;

pub(crate) async fn seal(sql: &mut impl Sql, scope: &Scope, sealed: bool) -> Outcome<()> {
    scope.check(sql).await?;
    sql.execute(Query::NamespacesSeal, &[scope.key(), Int(sealed.into())]).await?;
    Ok(())
}

/// Takes a step, and returns the position to go on towards, if any.
pub(crate) async fn trim(sql: &mut impl Sql, scope: &Scope, through: u64) -> Outcome<Option<u64>> {
    scope.check(sql).await?;
    let bounds = feed_bounds(sql, scope).await?;
    let through = through.min(bounds.newest);
    let step = through.min(bounds.trimmed + u64::from(STEP));
    if step > bounds.trimmed {
        let params = [scope.key(), Value::capped(step)];
        sql.execute(Query::FeedTrim, &params).await?;
        sql.execute(Query::FeedSetTrimmed, &params).await?;
    }
    Ok((step < through).then_some(through))
}

/// Takes the namespace's name away, which stops its commits and leaves its rows to [`sweep`].
pub(crate) async fn abandon(sql: &mut impl Sql, scope: &Scope) -> Outcome<()> {
    check_format(sql).await?;
    sql.execute(Query::NamespacesAbandon, &[scope.key(), Blob(scope.id.as_bytes())]).await?;
    Ok(())
}

/// Deletes some rows of any abandoned namespace, so that one deletion finishes another that was
/// interrupted. Says whether there was one.
pub(crate) async fn sweep(sql: &mut impl Sql) -> Outcome<bool> {
    check_format(sql).await?;
    let abandoned = sql.first(Query::NamespacesAbandoned, &[], |row| row.at(0).int()).await?;
    let Some(namespace) = abandoned.flatten().map(Int) else { return Ok(false) };
    let params = [namespace, Int(STEP.into())];
    let numbers =
        sql.list(Query::ExecutionsSome, &params, usize::MAX, |row| row.at(0).int()).await?;
    for &number in &numbers {
        executions::delete(sql, number).await?;
    }
    let mut deleted = numbers.len() as u64;
    for query in
        [Query::NamespacesClearHistory, Query::NamespacesClearRecords, Query::NamespacesClearFeed]
    {
        deleted += sql.execute(query, &params).await?;
    }
    deleted += sql.execute(Query::CommitsForget, &[namespace, Int(i64::MAX), params[1]]).await?;
    if deleted == 0 {
        sql.execute(Query::NamespacesDelete, &[namespace]).await?;
    }
    Ok(true)
}
