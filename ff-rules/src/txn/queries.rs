//! Reading lines, histories and the feed. These show the store, without the batch's own writes.

use super::{
    reads::{Answer, Query},
    view::{Halt, Step, Txn},
};
use ff_core::{
    ExecutionId,
    backend::{
        FeedSlice, HistoryRange, HistorySlice, Line, LineRange, Place, Position, RecordKey,
        RecordRange,
    },
};

macro_rules! answer {
    ($txn:ident, $variant:ident($($argument:expr),+)) => {
        match $txn.ask(Query::$variant($($argument),+))? {
            Answer::$variant(answer) => Ok::<_, Halt>(answer),
            _ => Err(Halt::Need),
        }
    };
}

impl Txn<'_> {
    pub(super) fn ask(&mut self, query: Query) -> Step<Answer> {
        let recent =
            self.source.reads.answers.get(&query).filter(|(_, age)| age.at >= self.footing.floor);
        recent.map(|(answer, _)| answer.clone()).ok_or_else(|| {
            self.source.needs.queries.push(query);
            Halt::Need
        })
    }

    pub(crate) fn positions(
        &mut self,
        line: &Line,
        after: Option<Position>,
        limit: usize,
        reverse: bool,
    ) -> Step<Vec<Position>> {
        answer!(self, Positions(LineRange { line: line.clone(), after, limit, reverse }))
    }

    pub(crate) fn heads(&mut self, prefixes: Vec<Line>) -> Step<Vec<Place>> {
        answer!(self, Heads(prefixes))
    }

    pub(crate) fn count(&mut self, lines: Vec<Line>, cap: u64) -> Step<Vec<u64>> {
        if lines.is_empty() { Ok(Vec::new()) } else { answer!(self, Count(lines, cap)) }
    }

    pub(crate) fn ids(
        &mut self,
        after: Option<ExecutionId>,
        limit: usize,
        reverse: bool,
    ) -> Step<Vec<ExecutionId>> {
        answer!(self, Ids(after, limit, reverse))
    }

    pub(crate) fn history(
        &mut self,
        id: ExecutionId,
        after: u32,
        limit: usize,
    ) -> Step<HistorySlice> {
        answer!(self, History(HistoryRange { id, after, limit }))
    }

    pub(crate) fn feed(&mut self, after: u64, limit: usize) -> Step<FeedSlice> {
        answer!(self, Feed(after, limit))
    }

    /// Whether a record still is as it was read. If so, all that was read after it agrees with it.
    pub(crate) fn record_unchanged(&mut self, key: &RecordKey) -> Step<bool> {
        let end = [key, &[0][..]].concat().into();
        let now = answer!(self, Scan(RecordRange { start: key.clone(), end, limit: 1 }))?;
        let before = self.source.reads.records.get(key).and_then(|base| base.found.as_ref());
        Ok(now.first().map(|record| record.stamp) == before.map(|(stamp, _)| *stamp))
    }

    /// Whether an execution still is as it was read. If so, all that was read after it agrees with it.
    pub(crate) fn unchanged(&mut self, id: ExecutionId) -> Step<bool> {
        let before = self.stamp(id)?;
        Ok(answer!(self, Stamp(id))? == before)
    }
}
