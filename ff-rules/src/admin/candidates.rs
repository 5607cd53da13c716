//! The executions that may match a filter, from its narrowest index.

use crate::{
    format::{Class, Route, keys},
    txn::{Step, Txn},
    workflows::flows,
};
use ff_core::{
    ExecutionId, FlowId, State,
    backend::{Line, Position},
    contracts::{Filter, Tags},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// How many entries of an index one step reads, where some may not match.
pub(super) const EXAMINED: usize = 1000;
/// Lines are not in order of id, so each step reads them whole. That beats looking at [`EXAMINED`] executions up to the
/// first of these lengths, and looking in vain up to the second.
pub(super) const SHORT: usize = 5 * EXAMINED;
pub(super) const LONG: usize = 100 * EXAMINED;

/// A place in the index that serves a filter.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Mark {
    Id(ExecutionId),
    Member(u32),
    Position(Position),
    /// Before all.
    Start,
}

impl Mark {
    /// Bytes that sort as the marks of one listing come.
    pub(super) fn order(self, reverse: bool) -> Vec<u8> {
        let bytes = match self {
            Self::Id(id) => id.as_bytes().to_vec(),
            Self::Member(ordinal) => ordinal.to_be_bytes().to_vec(),
            Self::Position(position) => position.0.to_vec(),
            Self::Start => Vec::new(),
        };
        bytes.into_iter().map(|byte| if reverse { !byte } else { byte }).collect()
    }
}

/// A stretch of an index.
pub(super) struct Stretch {
    pub(super) candidates: Vec<(Mark, ExecutionId)>,
    /// Where it ends, unless nothing lies beyond.
    pub(super) end: Option<Mark>,
}

impl Stretch {
    /// The first `limit` of one more than that.
    fn of(candidates: impl IntoIterator<Item = (Mark, ExecutionId)>, limit: usize) -> Self {
        let mut all = candidates.into_iter();
        let candidates = Vec::from_iter(all.by_ref().take(limit));
        Self { end: all.next().and(candidates.last()).map(|(mark, _)| *mark), candidates }
    }
}

fn by_id(id: ExecutionId) -> (Mark, ExecutionId) {
    (Mark::Id(id), id)
}

/// Where a listing stands, and which way it goes.
#[derive(Clone, Copy)]
pub(super) struct Walk {
    pub(super) after: Option<Mark>,
    pub(super) reverse: bool,
}

pub(super) fn admits(filter: &Filter, state: State) -> bool {
    filter.state.is_none_or(|wanted| wanted == state) && (!filter.dead || state.is_dead_letter())
}

/// The lines of some classes that are not empty, and that have the filter's lane and kind.
fn lines(tx: &mut Txn, filter: &Filter, classes: impl Iterator<Item = Class>) -> Step<Vec<Line>> {
    let prefix = |class: Class| match filter.lane.as_ref().zip(filter.kind.as_ref()) {
        Some((lane, kind)) => class.line(lane, kind, &[]),
        None => class.prefix(filter.lane.as_ref()),
    };
    let is_of_kind = |line: &Line| {
        filter
            .kind
            .as_ref()
            .is_none_or(|kind| Route::of(line).is_some_and(|route| *kind == route.kind))
    };
    let heads = tx.heads(classes.map(prefix).collect())?;
    Ok(heads.into_iter().map(|head| head.line).filter(is_of_kind).collect())
}

impl Walk {
    fn after_id(self) -> Option<ExecutionId> {
        if let Some(Mark::Id(id)) = self.after { Some(id) } else { None }
    }

    fn is_before<T: Ord>(self, first: &T, second: &T) -> bool {
        if self.reverse { second < first } else { first < second }
    }

    fn sort<T: Ord>(self, items: &mut [T]) {
        items.sort_unstable_by(|a, b| if self.reverse { b.cmp(a) } else { a.cmp(b) });
    }

    pub(super) fn all(self, tx: &mut Txn, limit: usize) -> Step<Stretch> {
        Ok(Stretch::of(
            tx.ids(self.after_id(), limit + 1, self.reverse)?.into_iter().map(by_id),
            limit,
        ))
    }

    pub(super) fn members(self, tx: &mut Txn, flow: FlowId, limit: usize) -> Step<Stretch> {
        let from = if let Some(Mark::Member(ordinal)) = self.after {
            ordinal.saturating_add(1)
        } else {
            0
        };
        let members = flows::executions(tx, flow, from, limit + 1)?.into_iter();
        Ok(Stretch::of(members.map(|(ordinal, id)| (Mark::Member(ordinal), id)), limit))
    }

    /// The next of the rarest tag, without those that the others are seen not to have.
    pub(super) fn tagged(self, tx: &mut Txn, tags: &Tags, limit: usize) -> Step<Stretch> {
        let mut pages = tx.each(tags.iter(), |tx, (name, value)| {
            let after = self.after_id().map(|id| keys::tag(name, value, id));
            let scan = tx.scan(&keys::tagged(name, value), after.as_deref(), limit + 1)?;
            Ok(Vec::from_iter(scan.records.iter().map(|(key, _)| keys::trailing_id(key))))
        })?;
        pages.sort_by_key(|page| {
            (page.len() <= limit, page.get(limit).copied(), std::cmp::Reverse(page.len()))
        });
        let mut rarest = Stretch::of(pages.pop().into_iter().flatten().map(by_id), limit);
        let may_have = |page: &Vec<ExecutionId>, id: &ExecutionId| {
            page.binary_search(id).is_ok() || page.get(limit).is_some_and(|last| last < id)
        };
        rarest.candidates.retain(|(_, id)| pages.iter().all(|page| may_have(page, id)));
        Ok(rarest)
    }

    /// The lines of the filter's state, merged. Each turn reads a share of each line that may still have any of the
    /// first, and at least halves their number.
    pub(super) fn by_state(self, tx: &mut Txn, filter: &Filter, limit: usize) -> Step<Stretch> {
        let after =
            if let Some(Mark::Position(position)) = self.after { Some(position) } else { None };
        let lines = lines(tx, filter, Class::with_states(|state| admits(filter, state)))?;
        let (mut open, mut first) =
            (Vec::from_iter(lines.iter().map(|line| (line, after))), Vec::new());
        while !open.is_empty() {
            let share = (2 * (limit + 1)).div_ceil(open.len()).min(limit + 1);
            let pages = tx
                .each(&open, |tx, (line, after)| tx.positions(line, *after, share, self.reverse))?;
            first.extend(pages.iter().flatten().copied());
            self.sort(&mut first);
            first.dedup_by_key(|position| position.id());
            first.truncate(limit + 1);
            let goes_on =
                |last: &&Position| first.get(limit).is_none_or(|end| self.is_before(*last, end));
            let rest = open.iter().zip(&pages);
            open = rest
                .filter_map(|((line, _), page)| {
                    Some((*line, Some(*page.get(share - 1).filter(goes_on)?)))
                })
                .collect();
        }
        Ok(Stretch::of(
            first.into_iter().map(|position| (Mark::Position(position), position.id())),
            limit,
        ))
    }

    /// All that the lines of the filter's lane, kind and state hold, in order of id, unless that is more than `most`.
    pub(super) fn by_lines(
        self,
        tx: &mut Txn,
        filter: &Filter,
        most: usize,
        limit: usize,
    ) -> Step<Option<Stretch>> {
        let classes = || Class::with_states(|state| admits(filter, state));
        let found = lines(tx, filter, classes())?;
        if !found.is_empty() && !tx.env.reads_lines_at_once || found.len() > most {
            return Ok(None);
        }
        // Work moves on between the two reads, but never to another route.
        let all = BTreeSet::from_iter(
            found.iter().flat_map(|line| classes().map(|class| class.beside(line))),
        );
        if all.len() > most || tx.count(found, most as u64 + 1)?.iter().sum::<u64>() > most as u64 {
            return Ok(None);
        }
        let read = tx.each(&all, |tx, line| tx.positions(line, None, 2 * most, false))?;
        let is_ahead =
            |id: &ExecutionId| self.after_id().is_none_or(|after| self.is_before(&after, id));
        let mut ids = Vec::from_iter(read.iter().flatten().map(Position::id).filter(is_ahead));
        self.sort(&mut ids);
        ids.dedup();
        Ok(read
            .iter()
            .all(|line| line.len() < 2 * most)
            .then(|| Stretch::of(ids.into_iter().map(by_id), limit)))
    }
}
