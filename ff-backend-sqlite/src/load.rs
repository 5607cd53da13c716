//! Reading executions and records, on any driver.

use crate::{
    fault::Outcome,
    query::Query,
    schema::Scope,
    sql::{
        Row, Sql,
        Value::{self, Blob, Int},
    },
};
use ff_core::{
    ExecutionId, Kind, LaneId, LeaseEpoch, Timestamp,
    backend::{ExecutionRow, Load, Loaded, RecordRange, StoredExecution, StoredRecord},
};

/// A blob above every id.
const HIGHEST: &[u8] = &[0xFF; 17];

pub(crate) async fn load(sql: &mut impl Sql, scope: &Scope, load: &Load) -> Outcome<Loaded> {
    let mut loaded = Loaded::default();
    let mut decoder = Decoder::default();
    for id in &load.executions {
        let params = [scope.key(), Blob(id.as_bytes()), Int(load.blobs.into())];
        let found = sql
            .first(Query::ExecutionsLoad, &params, |row| StoredExecution {
                result: row.at(13).bytes(),
                ..decoder.execution(row)
            })
            .await?;
        loaded.executions.push(found);
    }
    for key in &load.records {
        loaded
            .records
            .push(sql.first(Query::RecordsLoad, &[scope.key(), Blob(key)], record).await?);
    }
    Ok(loaded)
}

pub(crate) async fn scan(
    sql: &mut impl Sql,
    scope: &Scope,
    ranges: &[RecordRange],
) -> Outcome<Vec<Vec<StoredRecord>>> {
    let mut found = Vec::with_capacity(ranges.len());
    for RecordRange { start, end, limit } in ranges {
        let params = [scope.key(), Blob(start), Blob(end), Value::capped(*limit)];
        found.push(sql.list(Query::RecordsScan, &params, *limit, |row| Some(record(row))).await?);
    }
    Ok(found)
}

pub(crate) async fn ids(
    sql: &mut impl Sql,
    scope: &Scope,
    after: Option<ExecutionId>,
    limit: usize,
    reverse: bool,
) -> Outcome<Vec<ExecutionId>> {
    let (query, end) = match reverse {
        false => (Query::ExecutionsIdsRising, &[][..]),
        true => (Query::ExecutionsIdsFalling, HIGHEST),
    };
    let params = [scope.key(), Blob(after.as_ref().map_or(end, |id| id.as_bytes()))];
    sql.list(query, &params, limit, |row| row.at(0).array().map(ExecutionId::from_bytes)).await
}

fn record(row: &dyn Row) -> StoredRecord {
    StoredRecord {
        key: row.at(0).bytes().unwrap_or_default(),
        stamp: row.at(1).stamp(),
        value: row.at(2).bytes().unwrap_or_default(),
    }
}

/// Reads executions. Neighbours mostly have the same lane and kind, and then share one copy.
#[derive(Default)]
pub(crate) struct Decoder {
    lane: Option<LaneId>,
    kind: Option<Kind>,
}

impl Decoder {
    /// Reads all but the result.
    pub(crate) fn execution(&mut self, row: &dyn Row) -> StoredExecution {
        StoredExecution {
            stamp: row.at(0).stamp(),
            row: self.row(row),
            payload: row.at(12).bytes(),
            result: None,
        }
    }

    fn row(&mut self, row: &dyn Row) -> Option<ExecutionRow> {
        let time = |column| row.at(column).int().map(Timestamp::from_millis);
        Some(ExecutionRow {
            state: row.at(1).text()?.parse().ok()?,
            lane: shared(&mut self.lane, row.at(2).text()?),
            kind: shared(&mut self.kind, row.at(3).text()?),
            priority: row.at(4).int()?,
            attempt: row.at(5).int()?,
            epoch: LeaseEpoch::new(row.at(6).int()?),
            worker: match row.at(7) {
                Value::Null => None,
                worker => Some(worker.text()?.into()),
            },
            created_at: time(8)?,
            due_at: time(9)?,
            updated_at: time(10)?,
            body: row.at(11).bytes()?,
        })
    }
}

fn shared<'a, T>(last: &mut Option<T>, name: &'a str) -> T
where
    T: Clone + From<&'a str> + PartialEq<&'a str>,
{
    match last {
        Some(last) if *last == name => last.clone(),
        _ => last.insert(name.into()).clone(),
    }
}
