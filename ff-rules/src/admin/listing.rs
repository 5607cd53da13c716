//! Listing executions by filter, in keyset pages.

use super::view;
use crate::{
    format::{self, Class, Execution, Found, Route, Unsettled, keys},
    input::{self, paging},
    txn::{Step, Txn},
    workflows::flows,
};
use ff_core::{
    ExecutionId, Result, State,
    backend::{Line, Position},
    contracts::{ExecutionSummary, Filter, ListArgs, Page},
};
use serde::{Deserialize, Serialize};

/// How many executions one step looks at, where some may not match.
const EXAMINED: usize = 1000;

/// A place in the index that serves a filter.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Mark {
    Id(ExecutionId),
    Member(u32),
    Position(Position),
}

/// A filter at work.
#[derive(Clone, Copy)]
pub(crate) struct Sieve<'a>(pub(crate) &'a Filter);

impl Sieve<'_> {
    pub(crate) fn check(&self) -> Result<()> {
        self.0.lane.iter().try_for_each(|lane| lane.check())?;
        self.0.kind.iter().try_for_each(|kind| kind.check())?;
        input::tags(&self.0.tags)
    }

    fn admits(&self, state: State) -> bool {
        self.0.state.is_none_or(|wanted| wanted == state)
            && (!self.0.dead || state.is_dead_letter())
    }

    pub(crate) fn matches(&self, execution: &Execution) -> bool {
        self.admits(execution.state)
            && self.0.lane.as_ref().is_none_or(|lane| *lane == execution.lane)
            && self.0.kind.as_ref().is_none_or(|kind| *kind == execution.kind)
            && self.0.flow.is_none_or(|flow| Some(flow) == execution.flow())
            && execution.policy().tags.includes(&self.0.tags)
    }

    /// Tells one filter's cursors from another's.
    pub(crate) fn fingerprint(&self) -> Vec<u8> {
        format::encode(&(
            self.0.state,
            &self.0.lane,
            &self.0.kind,
            self.0.flow,
            &self.0.tags,
            self.0.dead,
        ))
    }

    fn lines(&self, tx: &mut Txn) -> Step<Vec<Line>> {
        let classes =
            Class::all().filter(|class| class.state().is_some_and(|state| self.admits(state)));
        let heads = tx.heads(classes.map(|class| class.prefix(self.0.lane.as_ref())).collect())?;
        let of_kind = |line: &Line| {
            self.0
                .kind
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
        if let Some(flow) = self.0.flow {
            let from =
                if let Some(Mark::Member(ordinal)) = after { ordinal.saturating_add(1) } else { 0 };
            let members = flows::executions(tx, flow, from, limit)?;
            Ok(members.into_iter().map(|(ordinal, id)| (Mark::Member(ordinal), id)).collect())
        } else if let Some((name, value)) = self.0.tags.iter().next() {
            let after = after_id.map(|id| keys::tag(name, value, id));
            let scan = tx.scan(&keys::tagged(name, value), after.as_deref(), limit)?;
            Ok(scan.records.iter().map(|(key, _)| by_id(keys::trailing_id(key))).collect())
        } else if self.0.state.is_some() || self.0.dead {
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
            && (self.0.lane.is_some() || self.0.kind.is_some())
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
    ) -> Step<(Vec<Unsettled>, Option<Mark>)> {
        let by_state = self.0.state.is_some() || self.0.dead;
        let by_route = self.0.lane.is_some() || self.0.kind.is_some();
        // Whether the index leaves more to check than it settles.
        let loose = match usize::from(self.0.flow.is_some()) + self.0.tags.len() {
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
                matching.extend(self.matches(execution.as_stored()).then_some(execution));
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
    ListArgs { limit, cursor, filter, reverse, .. }: &ListArgs,
) -> Step<Page<ExecutionSummary>> {
    let filter = Sieve(filter);
    filter.check()?;
    let listing = [filter.fingerprint(), vec![(*reverse).into()]].concat();
    let after = paging::resume(tx, &listing, cursor.as_ref())?;
    let (executions, next) = filter.step(tx, after, input::page(*limit)?, *reverse)?;
    Ok(Page::new(
        executions.iter().map(|it| view::summary(it.as_stored())).collect(),
        next.map(|mark| paging::cursor(tx, &listing, &mark)),
    ))
}
