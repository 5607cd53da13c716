//! Listing executions by filter, in keyset pages.

use super::{
    candidates::{self, EXAMINED, LONG, Mark, SHORT, Stretch, Walk},
    view,
};
use crate::{
    format::{self, Class, DEBOUNCE, Execution, Found, KeyHolder, Route, Unsettled, keys},
    input::{self, paging, searching::is_within},
    txn::{Step, Txn},
};
use ff_core::{
    EngineError, ExecutionId, Result, Span, Timestamp,
    contracts::{ExecutionSummary, Filter, ListArgs, Page, Searched},
    internal::{cause, check_name, quoted},
    make,
};
use std::collections::BTreeSet;

/// By how much the time in an id may be ahead of the store's.
const SKEW: Span = Span::from_secs(60);
/// How many ids one step looks at in search of a short one, which takes no execution to be read.
const IDS: usize = 20 * EXAMINED;

/// The executions that match, out of some that were examined.
pub(crate) struct Sifted {
    pub(crate) matching: Vec<(Mark, Unsettled)>,
    /// Where to go on.
    pub(crate) next: Option<Mark>,
    examined: usize,
}

/// A filter at work.
#[derive(Clone, Copy)]
pub(crate) struct Sieve<'a>(pub(crate) &'a Filter);

impl Sieve<'_> {
    pub(crate) fn check(&self) -> Result<()> {
        self.0.lane.iter().try_for_each(|lane| lane.check())?;
        self.0.kind.iter().try_for_each(|kind| kind.check())?;
        let Filter { key, limit_key, budget, id, error, cause, .. } = self.0;
        for (field, name) in [("key", key), ("limit_key", limit_key), ("budget", budget)] {
            name.iter().try_for_each(|name| check_name(field, name))?;
        }
        if [error, cause]
            .into_iter()
            .flatten()
            .any(|text| !(1..=input::MAX_TEXT).contains(&text.len()))
        {
            return Err(EngineError::validation(
                "the error text to search for must be 1 byte to 16 KiB",
            ));
        } else if let Some(id) = id.as_deref().filter(|id| {
            !(4..=32).contains(&digits(id).len())
                || digits(id).contains(|c: char| !c.is_ascii_hexdigit())
        }) {
            return Err(EngineError::validation(format!(
                "{} is no part of an id; give 4 to 32 of its hex digits",
                quoted(id)
            )));
        }
        input::tags(&self.0.tags)
    }

    pub(crate) fn matches(&self, execution: &Execution) -> bool {
        let (filter, policy) = (self.0, execution.policy());
        let has_key = |key: &String| {
            [&policy.key, &policy.unique, &policy.tail.get(DEBOUNCE)]
                .into_iter()
                .flatten()
                .any(|own| own == key)
        };
        let error = || execution.error().unwrap_or_default();
        candidates::admits(filter, execution.state)
            && filter.lane.as_ref().is_none_or(|lane| *lane == execution.lane)
            && filter.kind.as_ref().is_none_or(|kind| *kind == execution.kind)
            && filter.flow.is_none_or(|flow| Some(flow) == execution.flow())
            && policy.tags.includes(&filter.tags)
            && is_within(execution.updated_at, filter.since, filter.until)
            && (filter.limit_key.is_none() || filter.limit_key == policy.limit_key)
            && (filter.budget.is_none() || filter.budget == policy.budget)
            && filter.key.as_ref().is_none_or(has_key)
            && self.id_test()(&execution.id)
            && filter
                .error
                .as_ref()
                .is_none_or(|text| error().to_lowercase().contains(&text.to_lowercase()))
            && filter.cause.as_ref().is_none_or(|wanted| *wanted == cause(&error()))
    }

    fn id_test(&self) -> impl Fn(&ExecutionId) -> bool + use<> {
        let part = self.0.id.as_deref().map(digits).and_then(|it| {
            Some((u128::from_str_radix(&it, 16).ok()?, 128u32.checked_sub(4 * it.len() as u32)?))
        });
        move |id| {
            let id = u128::from_be_bytes(*id.as_bytes());
            part.is_none_or(|(part, rest)| id >> rest == part || id << rest >> rest == part)
        }
    }

    /// What it asks for that no index has.
    fn search(&self) -> Option<Vec<u8>> {
        let Filter { key, id, error, cause, since, until, limit_key, budget, .. } = self.0;
        let (texts, times) = ([key, id, error, cause, limit_key, budget], [since, until]);
        (texts.iter().any(|it| it.is_some()) || times.iter().any(|it| it.is_some()))
            .then(|| format::encode(&(texts, times)))
    }

    /// Tells one filter's cursors from another's.
    pub(crate) fn fingerprint(&self) -> Vec<u8> {
        let Filter { state, lane, kind, flow, tags, dead, .. } = self.0;
        [format::encode(&(state, lane, kind, flow, tags, dead)), self.search().unwrap_or_default()]
            .concat()
    }

    /// The match that has its key as an idempotency key, if there is one alone. That takes no scan.
    fn key_holder(&self, tx: &mut Txn) -> Step<Option<Unsettled>> {
        let Some(key) = &self.0.key else { return Ok(None) };
        let heads = tx.heads(
            Class::with_states(|state| candidates::admits(self.0, state))
                .map(|class| class.prefix(self.0.lane.as_ref()))
                .collect(),
        )?;
        let kinds = BTreeSet::from_iter(
            heads.iter().filter_map(|head| Route::of(&head.line)).map(|route| route.kind),
        );
        let holders = tx.each(kinds, |tx, kind| {
            let holder = tx.peek::<KeyHolder>(&keys::idempotency(&kind.into(), key))?;
            Ok(holder
                .map(|holder| tx.peek_execution(holder.id))
                .transpose()?
                .and_then(Found::whole))
        })?;
        let mut matching = holders.into_iter().flatten().filter(|it| self.matches(it.as_stored()));
        Ok(matching.next().filter(|_| matching.next().is_none()))
    }

    /// Up to `limit` executions that match, out of a bounded number.
    pub(crate) fn step(
        &self,
        tx: &mut Txn,
        after: Option<Mark>,
        limit: usize,
        reverse: bool,
    ) -> Step<Sifted> {
        let Filter { state, dead, lane, kind, flow, tags, .. } = self.0;
        let (by_state, by_route) = (state.is_some() || *dead, lane.is_some() || kind.is_some());
        let (by_lines, many) = (by_state || by_route, EXAMINED.max(limit));
        let (mut walk, some) = (
            Walk { after, reverse: reverse && tags.is_empty() },
            self.search().map_or(limit, |_| many),
        );
        // An id begins with the time of its enqueue, and nothing has changed before that.
        if walk.reverse && flow.is_none() && !by_state && matches!(after, None | Some(Mark::Start))
        {
            walk.after = self.0.until.map(|until| Mark::Id(first_id_at(until + SKEW)));
        }
        let stretch = match (flow, tags.len()) {
            (Some(flow), 0) if !by_lines => walk.members(tx, *flow, some)?,
            (Some(flow), _) => walk.members(tx, *flow, many)?,
            (None, 0) if by_state => walk.by_state(tx, self.0, some)?,
            (None, _) if by_lines => return self.step_by_id(tx, walk, limit),
            (None, 0) if self.0.id.is_some() => walk.all(tx, IDS)?,
            (None, 0) => walk.all(tx, some)?,
            (None, 1) => walk.tagged(tx, tags, some)?,
            (None, _) => walk.tagged(tx, tags, many)?,
        };
        self.sift(tx, stretch, limit)
    }

    /// The same in order of id for a filter that has lines, which are read where they are short or matches are rare.
    fn step_by_id(&self, tx: &mut Txn, walk: Walk, limit: usize) -> Step<Sifted> {
        let (tags, many) = (&self.0.tags, EXAMINED.max(limit));
        let tagged = (!tags.is_empty()).then(|| walk.tagged(tx, tags, many)).transpose()?;
        let wanted = if tagged.is_some() || self.search().is_some() { many } else { limit };
        let is_rare = tagged.as_ref().is_some_and(|stretch| stretch.end.is_none());
        if !is_rare && let Some(stretch) = walk.by_lines(tx, self.0, SHORT, wanted)? {
            return self.sift(tx, stretch, limit);
        }
        let stretch = tagged.map_or_else(|| walk.all(tx, many), Ok)?;
        let sifted = self.sift(tx, stretch, limit)?;
        if sifted.matching.len() < limit.min(many / 100)
            && let Some(after) = sifted.next
            && let Some(stretch) =
                (Walk { after: Some(after), ..walk }).by_lines(tx, self.0, LONG, wanted)?
        {
            let Sifted { matching, next, examined } =
                self.sift(tx, stretch, limit - sifted.matching.len())?;
            return Ok(Sifted {
                matching: [sifted.matching, matching].concat(),
                next,
                examined: sifted.examined + examined,
            });
        }
        Ok(sifted)
    }

    fn sift(
        &self,
        tx: &mut Txn,
        Stretch { mut candidates, end }: Stretch,
        limit: usize,
    ) -> Step<Sifted> {
        let (examined, has_id) = (candidates.len(), self.id_test());
        candidates.retain(|(_, id)| has_id(id));
        let found = tx.each(&candidates, |tx, (_, id)| tx.peek_execution(*id))?;
        let mut matching = Vec::new();
        for (seen, found) in found.into_iter().enumerate() {
            if matching.len() == limit {
                return Ok(Sifted { matching, next: Some(candidates[seen - 1].0), examined: seen });
            } else if let Found::Whole(execution) | Found::Damaged(Some(execution)) = found {
                let matches = self.matches(execution.as_stored());
                matching.extend(matches.then_some((candidates[seen].0, execution)));
            }
        }
        Ok(Sifted { matching, next: end, examined })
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
    let (limit, holder) = (input::page(*limit)?, filter.key_holder(tx)?);
    let Sifted { matching, next, examined } = match (holder, after) {
        (Some(holder), None) => {
            Sifted { matching: vec![(Mark::Start, holder)], next: Some(Mark::Start), examined: 0 }
        }
        (holder, _) => {
            let (mut sifted, shown) =
                (filter.step(tx, after, limit, *reverse)?, holder.map(|it| it.as_stored().id));
            sifted.matching.retain(|(_, it)| Some(it.as_stored().id) != shown);
            sifted
        }
    };
    let items = matching.iter().map(|(_, it)| view::summary(it.as_stored())).collect();
    let mut page = Page::new(items, next.map(|mark| paging::cursor(tx, &listing, &mark)));
    let marks = matching.iter().map(|(mark, _)| *mark).chain(next);
    let is_reversed = *reverse && filter.0.tags.is_empty();
    paging::mark(tx, &mut page, &listing, marks.map(|mark| (mark.order(is_reversed), mark)));
    page.searched =
        next.map(|mark| make!(Searched { examined: examined as u64, reached: time_of(mark) }));
    Ok(page)
}

/// An id's digits, as a page shows them or otherwise.
fn digits(id: &str) -> String {
    id.replace(['-', '…', '.'], "")
}

fn first_id_at(at: Timestamp) -> ExecutionId {
    ExecutionId::from_bytes(((at.as_millis().clamp(0, (1 << 48) - 1) as u128) << 80).to_be_bytes())
}

/// When the execution at a mark was enqueued.
fn time_of(mark: Mark) -> Option<Timestamp> {
    let id = match mark {
        Mark::Id(id) => id,
        Mark::Position(position) => position.id(),
        Mark::Member(_) | Mark::Start => return None,
    };
    Some(Timestamp::from_millis((u128::from_be_bytes(*id.as_bytes()) >> 80) as i64))
}
