//! Listing executions by filter, in keyset pages.

use super::{
    Step, Txn, flows, input, keys, paging,
    record::{self, Class, Execution, Found, Route},
};
use crate::{
    ExecutionId, Result, State,
    backend::{Line, Position},
    contracts::{ExecutionSummary, Filter, ListArgs, Page},
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// How many executions one step looks at, where some may not match.
const EXAMINED: usize = 1000;

/// A place in the index that serves a filter.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Mark {
    Id(ExecutionId),
    Member(u32),
    Position(Position),
}

impl Filter {
    pub(crate) fn check(&self) -> Result<()> {
        self.lane.iter().try_for_each(|lane| lane.check())?;
        self.kind.iter().try_for_each(|kind| kind.check())?;
        input::tags(&self.tags)
    }

    fn admits(&self, state: State) -> bool {
        self.state.is_none_or(|wanted| wanted == state) && (!self.dead || state.is_dead_letter())
    }

    pub(crate) fn matches(&self, execution: &Execution) -> bool {
        self.admits(execution.state)
            && self.lane.as_ref().is_none_or(|lane| *lane == execution.lane)
            && self.kind.as_ref().is_none_or(|kind| *kind == execution.kind)
            && self.flow.is_none_or(|flow| Some(flow) == execution.flow())
            && execution.policy().tags.includes(&self.tags)
    }

    /// Tells one filter's cursors from another's.
    pub(crate) fn fingerprint(&self) -> Vec<u8> {
        record::encode(&(self.state, &self.lane, &self.kind, self.flow, &self.tags, self.dead))
    }

    fn lines(&self, tx: &mut Txn) -> Step<Vec<Line>> {
        let classes =
            Class::all().filter(|class| class.state().is_some_and(|state| self.admits(state)));
        let heads = tx.heads(classes.map(|class| class.prefix(self.lane.as_ref())).collect())?;
        let of_kind = |line: &Line| {
            self.kind
                .as_ref()
                .is_none_or(|kind| Route::of(line).is_some_and(|route| *kind == route.kind))
        };
        Ok(heads.into_iter().map(|head| head.line).filter(of_kind).collect())
    }

    /// The next executions that may match, from the narrowest index.
    fn candidates(
        &self,
        tx: &mut Txn,
        after: Option<Mark>,
        limit: usize,
        reverse: bool,
    ) -> Step<Vec<(Mark, ExecutionId)>> {
        let after_id = if let Some(Mark::Id(id)) = after { Some(id) } else { None };
        let by_id = |id| (Mark::Id(id), id);
        if let Some(flow) = self.flow {
            let from =
                if let Some(Mark::Member(ordinal)) = after { ordinal.saturating_add(1) } else { 0 };
            let members = flows::executions(tx, flow, from, limit)?;
            Ok(members.into_iter().map(|(ordinal, id)| (Mark::Member(ordinal), id)).collect())
        } else if let Some((name, value)) = self.tags.iter().next() {
            let after = after_id.map(|id| keys::tag(name, value, id));
            let scan = tx.scan(&keys::tagged(name, value), after.as_deref(), limit)?;
            Ok(scan.records.iter().map(|(key, _)| by_id(keys::trailing_id(key))).collect())
        } else if self.state.is_some() || self.dead {
            let after =
                if let Some(Mark::Position(position)) = after { Some(position) } else { None };
            let lines = self.lines(tx)?;
            let mut positions =
                tx.each(&lines, |tx, line| tx.positions(line, after, limit, reverse))?.concat();
            positions.sort_by(|a, b| if reverse { b.cmp(a) } else { a.cmp(b) });
            positions.dedup_by_key(|position| position.id());
            Ok(positions
                .into_iter()
                .take(limit)
                .map(|position| (Mark::Position(position), position.id()))
                .collect())
        } else if after.is_none()
            && (self.lane.is_some() || self.kind.is_some())
            && self.lines(tx)?.is_empty()
        {
            Ok(Vec::new())
        } else {
            Ok(tx.ids(after_id, limit, reverse)?.into_iter().map(by_id).collect())
        }
    }

    /// Up to `limit` executions that match, out of a bounded number, and where to go on.
    pub(crate) fn step(
        &self,
        tx: &mut Txn,
        after: Option<Mark>,
        limit: usize,
        reverse: bool,
    ) -> Step<(Vec<Arc<Execution>>, Option<Mark>)> {
        let by_state = self.state.is_some() || self.dead;
        let by_route = self.lane.is_some() || self.kind.is_some();
        // Whether the index leaves more to check than it settles.
        let loose = match usize::from(self.flow.is_some()) + self.tags.len() {
            0 => by_route && !by_state,
            narrow => narrow > 1 || by_route || by_state,
        };
        let examined = if loose { EXAMINED.max(limit) } else { limit };
        let candidates = self.candidates(tx, after, examined + 1, reverse)?;
        let found =
            tx.each(candidates.iter().take(examined), |tx, (_, id)| tx.peek_execution(*id))?;

        let (mut matching, mut seen) = (Vec::new(), 0);
        for found in found {
            if matching.len() == limit {
                break;
            }
            seen += 1;
            if let Found::Whole(execution) | Found::Damaged(Some(execution)) = found {
                matching.extend(self.matches(&execution).then_some(execution));
            }
        }
        Ok((
            matching,
            candidates[..seen].last().filter(|_| seen < candidates.len()).map(|(mark, _)| *mark),
        ))
    }
}

/// One bounded step of a listing. The page may be short although there is a `next`.
pub fn list_step(
    tx: &mut Txn,
    ListArgs { limit, cursor, filter, reverse }: &ListArgs,
) -> Step<Page<ExecutionSummary>> {
    filter.check()?;
    let listing = [filter.fingerprint(), vec![(*reverse).into()]].concat();
    let after = paging::resume(tx, &listing, cursor.as_ref())?;
    let (executions, next) = filter.step(tx, after, input::page(*limit)?, *reverse)?;
    Ok(Page {
        items: executions.iter().map(|execution| execution.summary()).collect(),
        next: next.map(|mark| paging::cursor(tx, &listing, &mark)),
    })
}
