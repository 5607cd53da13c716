//! Writing the executions of a change.

use crate::{
    fault::Outcome,
    logs::EVENTS_IN_ROW,
    place,
    query::Query,
    schema::Scope,
    sql::{
        Sql,
        Value::{self, Blob, Int, Null, Text},
    },
};
use ff_core::backend::{self, CommitId, ExecutionAction, ExecutionPut, ExecutionWrite, Place};

/// About what a row gains in a plain run: a worker, a lease, two events and a small result.
static SPARE: [u8; 96] = [0; 96];

/// Writes executions in the order of their ids.
pub(crate) struct Executions<'a> {
    scope: &'a Scope,
    stamp: &'a CommitId,
    /// The encoded place of the current write.
    place: Vec<u8>,
    /// The row that was updated last, and how well "the next row" has done as a guess. Executions
    /// that were enqueued together are mostly worked on together, and a right guess saves a search.
    last: i64,
    credit: u8,
}

impl<'a> Executions<'a> {
    pub(crate) fn new(scope: &'a Scope, stamp: &'a CommitId) -> Self {
        Self { scope, stamp, place: Vec::new(), last: 0, credit: 0 }
    }

    /// Says whether the guard held.
    pub(crate) async fn write(
        &mut self,
        sql: &mut impl Sql,
        write: &ExecutionWrite,
    ) -> Outcome<bool> {
        let ExecutionAction::Put(put) = &write.action else { return self.alter(sql, write).await };
        self.encode(&put.place);
        let passed = match &write.guard {
            None => self.insert(sql, write, put).await?,
            Some(guard) => self.update(sql, write, put, guard).await?,
        };
        for event in put.events.iter().filter(|event| passed && event.sequence > EVENTS_IN_ROW) {
            let (id, sequence) = (Blob(write.id.as_bytes()), Int(event.sequence.into()));
            let params = [self.scope.key(), id, sequence, Blob(&event.body)];
            sql.execute(Query::HistoryInsert, &params).await?;
        }
        Ok(passed)
    }

    async fn insert(
        &self,
        sql: &mut impl Sql,
        write: &ExecutionWrite,
        put: &ExecutionPut,
    ) -> Outcome<bool> {
        let params = self.params(write, put, [Blob(&SPARE), Null]);
        if sql.execute(Query::ExecutionsInsert, &params[..params.len() - 1]).await? == 0 {
            return Ok(false);
        }
        let payload = put.payload.as_deref().map_or(Null, Blob);
        sql.execute(Query::ExecutionsInsertPayload, &[payload]).await?;
        Ok(true)
    }

    async fn update(
        &mut self,
        sql: &mut impl Sql,
        write: &ExecutionWrite,
        put: &ExecutionPut,
        guard: &CommitId,
    ) -> Outcome<bool> {
        let guess = self.last.wrapping_add(1);
        let guessed = self.credit > 1 && {
            let params = self.params(write, put, [Int(guess), Blob(&guard.0)]);
            sql.execute(Query::ExecutionsUpdate, &params).await? > 0
        };
        let mut number = guess;
        if !guessed {
            match self.find(sql, write).await? {
                Some((stamp, found)) if stamp == *guard => number = found,
                _ => return Ok(false),
            }
            let params = self.params(write, put, [Int(number), Null]);
            sql.execute(Query::ExecutionsUpdate, &params).await?;
        }
        self.credit = if number == guess { 4.min(self.credit + 1) } else { self.credit / 2 };
        self.last = number;
        Ok(true)
    }

    /// Keeps, moves or deletes an execution.
    async fn alter(&mut self, sql: &mut impl Sql, write: &ExecutionWrite) -> Outcome<bool> {
        let (stamp, number) = self.find(sql, write).await?.unzip();
        if stamp != write.guard {
            return Ok(false);
        }
        match (&write.action, number, &write.leaves) {
            (ExecutionAction::Move(place), Some(number), _) => {
                self.encode(place);
                let params = [Int(number), Blob(&self.stamp.0), Blob(&self.place)];
                sql.execute(Query::ExecutionsMove, &params).await?;
            }
            (ExecutionAction::Delete, Some(number), _) => {
                delete(sql, number).await?;
                let key = [self.scope.key(), Blob(write.id.as_bytes())];
                sql.execute(Query::HistoryDelete, &key).await?;
            }
            // A row stands in the place of an execution that is gone if its id was edited by hand.
            (ExecutionAction::Delete, None, Some(place)) => {
                self.encode(place);
                sql.execute(Query::LinesVacate, &[Blob(&self.place)]).await?;
            }
            _ => {}
        }
        Ok(true)
    }

    /// An execution's stamp and row number.
    async fn find(
        &self,
        sql: &mut impl Sql,
        write: &ExecutionWrite,
    ) -> Outcome<Option<(CommitId, i64)>> {
        let key = [self.scope.key(), Blob(write.id.as_bytes())];
        let found = sql
            .first(Query::ExecutionsStamp, &key, |row| Some((row.at(0).stamp(), row.at(1).int()?)));
        Ok(found.await?.flatten())
    }

    fn encode(&mut self, place: &Place) {
        place::encode(self.scope, &place.line, &place.position, &mut self.place);
    }

    /// The parameters that an insert and an update share, and then their own.
    fn params<'p>(
        &'p self,
        write: &'p ExecutionWrite,
        put: &'p ExecutionPut,
        own: [Value<'p>; 2],
    ) -> [Value<'p>; 21] {
        let row = &put.row;
        let event = |sequence| {
            let mut first = put.events.iter().take(EVENTS_IN_ROW as usize);
            first.find(|event| event.sequence == sequence).map_or(Null, |event| Blob(&event.body))
        };
        [
            self.scope.key(),
            Blob(write.id.as_bytes()),
            Blob(&self.stamp.0),
            Blob(&self.place),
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
                backend::Blob::Set(result) => Blob(result),
                backend::Blob::Keep if write.guard.is_some() => Int(0),
                backend::Blob::Keep | backend::Blob::Clear => Null,
            },
            own[0],
            own[1],
        ]
    }
}

/// Removes an execution's row and payload.
pub(crate) async fn delete(sql: &mut impl Sql, number: i64) -> Outcome<()> {
    sql.execute(Query::ExecutionsDelete, &[Int(number)]).await?;
    sql.execute(Query::ExecutionsDeletePayload, &[Int(number)]).await?;
    Ok(())
}
