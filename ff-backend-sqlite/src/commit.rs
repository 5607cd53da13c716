//! Applying a change, on any driver.

use crate::{
    clock,
    executions::Executions,
    fault::Outcome,
    logs,
    query::Query,
    schema::Scope,
    sql::{
        Sql,
        Value::{self, Blob, Int},
    },
};
use ff_core::backend::{Change, Committed, Guard, Key, RecordAction, RecordWrite, StoreInfo};

/// A commit's id is kept for the rest of its period and the whole of the next.
const PERIOD_MILLIS: i64 = 10 * 60 * 1000;

/// One commit in this many clears away old ids, and many times this many of them.
const FORGET_EVERY: u32 = 64;

/// Checks guards and writes in one pass, under the write lock. The caller keeps what was written
/// only if the answer is `Applied`.
pub(crate) async fn apply(
    sql: &mut impl Sql,
    scope: &Scope,
    change: &Change,
) -> Outcome<Committed> {
    let period = clock::now().as_millis() / PERIOD_MILLIS;
    let identity = [scope.key(), Int(period), Blob(&change.id.0)];
    let known = sql.first(Query::CommitsKnown, &identity, |_| ()).await;
    if let Ok(Some(())) = known {
        return Ok(Committed::Applied);
    }
    // A newer format may have no such table, and is then the better explanation.
    let sealed = scope.check(sql).await?;
    known?;
    if sealed && !change.through_seal {
        return Err(StoreInfo::sealed_error(&scope.name).into());
    }

    let stamp = Blob(&change.id.0);
    let mut stale = Vec::new();
    let mut executions = Executions::new(scope, &change.id);
    for write in &change.executions {
        if !executions.write(sql, write).await? {
            stale.push(Key::Execution(write.id));
        }
    }
    for write in &change.records {
        if !write_record(sql, scope, stamp, write).await? {
            stale.push(Key::Record(write.key.clone()));
        }
    }
    if !stale.is_empty() {
        return Ok(Committed::Stale(stale));
    }

    if let Some(entry) = &change.feed {
        let position = Value::capped(logs::feed_bounds(sql, scope).await?.newest + 1);
        sql.execute(Query::FeedAppend, &[scope.key(), position, Blob(entry)]).await?;
    }
    sql.execute(Query::CommitsRemember, &identity).await?;
    if rand::random_ratio(1, FORGET_EVERY) {
        let params = [scope.key(), Int(period - 1), Value::capped(8 * FORGET_EVERY)];
        sql.execute(Query::CommitsForget, &params).await?;
    }
    Ok(Committed::Applied)
}

async fn write_record(
    sql: &mut impl Sql,
    scope: &Scope,
    stamp: Value<'_>,
    write: &RecordWrite,
) -> Outcome<bool> {
    let key = [scope.key(), Blob(&write.key)];
    if write.guard != Guard::Any {
        let found = sql.first(Query::RecordsStamp, &key, |row| row.at(0).stamp()).await?;
        if found.map_or(Guard::Absent, Guard::Stamp) != write.guard {
            return Ok(false);
        }
    }
    match &write.action {
        RecordAction::Keep => 0,
        RecordAction::Put(value) => {
            sql.execute(Query::RecordsPut, &[key[0], key[1], stamp, Blob(value)]).await?
        }
        RecordAction::Delete => sql.execute(Query::RecordsDelete, &key).await?,
    };
    Ok(true)
}
