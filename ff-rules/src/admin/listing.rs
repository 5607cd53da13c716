//! Listing executions by filter, in keyset pages.

use super::{
    candidates::{self, EXAMINED, LONG, Mark, SHORT, Stretch, Walk},
    view,
};
use crate::{
    format::{self, Execution, Found, Unsettled},
    input::{self, paging},
    txn::{Step, Txn},
};
use ff_core::{
    Result,
    contracts::{ExecutionSummary, Filter, ListArgs, Page},
};

/// Executions that match, and where to go on.
type Matches = (Vec<Unsettled>, Option<Mark>);

/// A filter at work.
#[derive(Clone, Copy)]
pub(crate) struct Sieve<'a>(pub(crate) &'a Filter);

impl Sieve<'_> {
    pub(crate) fn check(&self) -> Result<()> {
        self.0.lane.iter().try_for_each(|lane| lane.check())?;
        self.0.kind.iter().try_for_each(|kind| kind.check())?;
        input::tags(&self.0.tags)
    }

    pub(crate) fn matches(&self, execution: &Execution) -> bool {
        candidates::admits(self.0, execution.state)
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

    /// Up to `limit` executions that match, out of a bounded number.
    pub(crate) fn step(
        &self,
        tx: &mut Txn,
        after: Option<Mark>,
        limit: usize,
        reverse: bool,
    ) -> Step<Matches> {
        let Filter { state, dead, lane, kind, flow, tags, .. } = self.0;
        let (by_state, by_route) = (state.is_some() || *dead, lane.is_some() || kind.is_some());
        let (by_lines, many) = (by_state || by_route, EXAMINED.max(limit));
        let walk = Walk { after, reverse: reverse && tags.is_empty() };
        let stretch = match (flow, tags.len()) {
            (Some(flow), 0) if !by_lines => walk.members(tx, *flow, limit)?,
            (Some(flow), _) => walk.members(tx, *flow, many)?,
            (None, 0) if by_state => walk.by_state(tx, self.0, limit)?,
            (None, _) if by_lines => return self.step_by_id(tx, walk, limit),
            (None, 0) => walk.all(tx, limit)?,
            (None, 1) => walk.tagged(tx, tags, limit)?,
            (None, _) => walk.tagged(tx, tags, many)?,
        };
        self.sift(tx, stretch, limit)
    }

    /// The same in order of id for a filter that has lines, which are read where they are short or matches are rare.
    fn step_by_id(&self, tx: &mut Txn, walk: Walk, limit: usize) -> Step<Matches> {
        let (tags, many) = (&self.0.tags, EXAMINED.max(limit));
        let tagged = (!tags.is_empty()).then(|| walk.tagged(tx, tags, many)).transpose()?;
        let wanted = if tagged.is_some() { many } else { limit };
        let is_rare = tagged.as_ref().is_some_and(|stretch| stretch.end.is_none());
        if !is_rare && let Some(stretch) = walk.by_lines(tx, self.0, SHORT, wanted)? {
            return self.sift(tx, stretch, limit);
        }
        let stretch = tagged.map_or_else(|| walk.all(tx, many), Ok)?;
        let (matching, next) = self.sift(tx, stretch, limit)?;
        if matching.len() < limit.min(many / 100)
            && let Some(after) = next
            && let Some(stretch) =
                (Walk { after: Some(after), ..walk }).by_lines(tx, self.0, LONG, wanted)?
        {
            let (more, next) = self.sift(tx, stretch, limit - matching.len())?;
            return Ok(([matching, more].concat(), next));
        }
        Ok((matching, next))
    }

    fn sift(
        &self,
        tx: &mut Txn,
        Stretch { candidates, end }: Stretch,
        limit: usize,
    ) -> Step<Matches> {
        let found = tx.each(&candidates, |tx, (_, id)| tx.peek_execution(*id))?;
        let mut matching = Vec::new();
        for (seen, found) in found.into_iter().enumerate() {
            if matching.len() == limit {
                return Ok((matching, Some(candidates[seen - 1].0)));
            } else if let Found::Whole(execution) | Found::Damaged(Some(execution)) = found {
                matching.extend(self.matches(execution.as_stored()).then_some(execution));
            }
        }
        Ok((matching, end))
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
