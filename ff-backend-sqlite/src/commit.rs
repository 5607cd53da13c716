//! Applying a change, on any driver.

use crate::{
    fault::Outcome,
    logs::{self, EVENTS_IN_ROW},
    query::Query,
    schema::Scope,
    sql::{
        Sql,
        Value::{self, Blob, Int, Null, Text},
    },
};
use ff_core::backend::{
    self, Change, Committed, ExecutionAction, ExecutionPut, ExecutionWrite, Guard, Key,
    RecordAction, RecordWrite, StoreInfo,
};

/// A commit's id is kept for the rest of its period and the whole of the next.
const PERIOD_MILLIS: i64 = 10 * 60 * 1000;

/// One commit in this many clears away old ids, and many times this many of them.
const FORGET_EVERY: u32 = 64;

/// About what a row gains in a plain run: a worker, a lease, two events and a small result.
static SPARE: [u8; 96] = [0; 96];

/// Checks guards and writes in one pass, under the write lock. The caller keeps what was written
/// only if the answer is `Applied`.
pub(crate) async fn apply(
    sql: &mut impl Sql,
    scope: &Scope,
    change: &Change,
) -> Outcome<Committed> {
    let period = crate::now().as_millis() / PERIOD_MILLIS;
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
    for write in &change.executions {
        let passed = match &write.action {
            ExecutionAction::Put(put) => put_execution(sql, scope, stamp, write, put).await?,
            _ => alter_execution(sql, scope, stamp, write).await?,
        };
        if !passed {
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

/// Creates or replaces an execution. The guard is part of the statement, which saves a search.
async fn put_execution(
    sql: &mut impl Sql,
    scope: &Scope,
    stamp: Value<'_>,
    write: &ExecutionWrite,
    put: &ExecutionPut,
) -> Outcome<bool> {
    let (id, row) = (Blob(write.id.as_bytes()), &put.row);
    let event = |sequence| {
        let mut first = put.events.iter().take(EVENTS_IN_ROW as usize);
        first.find(|event| event.sequence == sequence).map_or(Null, |event| Blob(&event.body))
    };
    let (query, spare_or_guard, kept_result) = match &write.guard {
        None => (Query::ExecutionsInsert, Blob(&SPARE), Null),
        Some(guard) => (Query::ExecutionsUpdate, Blob(&guard.0), Int(0)),
    };
    let rank = put.place.position.rank();
    let params = [
        scope.key(),
        id,
        spare_or_guard,
        stamp,
        Blob(&put.place.line),
        Blob(&rank),
        Text(row.state.as_str()),
        Text(row.lane.as_str()),
        Text(row.kind.as_str()),
        Int(row.priority.into()),
        Int(row.attempt.into()),
        Value::capped(row.epoch.get()),
        row.worker.as_ref().map_or(Null, |worker| Text(worker.as_str())),
        Int(row.created_at.as_millis()),
        Int(row.due_at.as_millis()),
        Int(row.updated_at.as_millis()),
        Blob(&row.body),
        event(1),
        event(2),
        event(3),
        match &put.result {
            backend::Blob::Keep => kept_result,
            backend::Blob::Set(result) => Blob(result),
            backend::Blob::Clear => Null,
        },
    ];
    if sql.execute(query, &params).await? == 0 {
        return Ok(false);
    }
    if write.guard.is_none() {
        let payload = put.payload.as_deref().map_or(Null, Blob);
        sql.execute(Query::ExecutionsInsertPayload, &[payload]).await?;
    }
    for event in put.events.iter().filter(|event| event.sequence > EVENTS_IN_ROW) {
        let params = [scope.key(), id, Int(event.sequence.into()), Blob(&event.body)];
        sql.execute(Query::HistoryInsert, &params).await?;
    }
    Ok(true)
}

/// Keeps, moves or deletes an execution.
async fn alter_execution(
    sql: &mut impl Sql,
    scope: &Scope,
    stamp: Value<'_>,
    write: &ExecutionWrite,
) -> Outcome<bool> {
    let key = [scope.key(), Blob(write.id.as_bytes())];
    let found = sql.first(Query::ExecutionsStamp, &key, |row| (row.at(0).stamp(), row.at(1).int()));
    let (found, number) = found.await?.unzip();
    if found != write.guard {
        return Ok(false);
    }
    match (&write.action, number.flatten()) {
        (ExecutionAction::Move(place), Some(_)) => {
            let rank = place.position.rank();
            let params = [key[0], key[1], stamp, Blob(&place.line), Blob(&rank)];
            sql.execute(Query::ExecutionsMove, &params).await?;
        }
        (ExecutionAction::Delete, Some(number)) => {
            delete_execution(sql, number).await?;
            sql.execute(Query::HistoryDelete, &key).await?;
        }
        _ => {}
    }
    Ok(true)
}

/// Removes an execution's row and payload.
pub(crate) async fn delete_execution(sql: &mut impl Sql, number: i64) -> Outcome<()> {
    sql.execute(Query::ExecutionsDelete, &[Int(number)]).await?;
    sql.execute(Query::ExecutionsDeletePayload, &[Int(number)]).await?;
    Ok(())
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
