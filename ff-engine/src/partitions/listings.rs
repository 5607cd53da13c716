//! Merging the partitions' pages into one listing, in its own order and with one cursor.

use super::set::Set;
use crate::space::Space;
use ff_core::{Operations, Result, contracts::*};
use ff_rules::admin::consumers::Bookmarks;
use std::{
    collections::{BTreeSet, VecDeque},
    sync::Arc,
};

type Mark = (Vec<u8>, Cursor);

/// What has been read of one partition, and not yet given out.
struct Ahead<T> {
    index: usize,
    items: VecDeque<(Mark, T)>,
    /// How far it has been read, unless that is to its end.
    end: Option<Mark>,
    /// A search that stopped there is not taken further in this call.
    searched: Option<Searched>,
    asked: u32,
}

impl<T> Ahead<T> {
    fn new(
        index: usize,
        asked: u32,
        Page { items, mut marks, next, searched, .. }: Page<T>,
    ) -> Self {
        let end = next.and_then(|_| marks.pop());
        Self { index, items: marks.into_iter().zip(items).collect(), end, searched, asked }
    }

    /// At one mark, the items go before an end.
    fn first(&self) -> Option<(&Mark, bool)> {
        self.items
            .front()
            .map(|(mark, _)| (mark, false))
            .or(self.end.as_ref().map(|end| (end, true)))
    }
}

/// A page of what `read` gives, where each item comes with what every partition that has it says of it.
async fn merge<T, F: Future<Output = Result<Page<T>>>>(
    set: &Set,
    (limit, cursor): (Option<u32>, Option<Cursor>),
    read: impl Fn(Arc<Space>, u32, Option<Cursor>) -> F,
) -> Result<Page<Vec<(usize, T)>>> {
    // The partitions refuse a limit that is out of range.
    let limit = limit.unwrap_or(100);
    let share = if limit > 1000 { limit } else { limit.min(2 * limit / set.len() as u32 + 8) };
    let first = set.each(|space| read(space, share, cursor.clone())).await?;
    let mut all = Vec::from_iter(first.given.into_iter().map(|(at, it)| Ahead::new(at, share, it)));
    let (mut page, mut last) = (Page::<Vec<_>>::new(Vec::new(), None), None::<Mark>);
    page.missing = first.missing;
    let least = |all: &[Ahead<T>]| {
        let firsts = all.iter().enumerate().filter_map(|(at, it)| Some((it.first()?, at)));
        firsts
            .min_by_key(|(((order, _), is_end), _)| (order, *is_end))
            .map(|((mark, _), at)| (mark.clone(), at))
    };
    while let Some((mark, at)) = least(&all) {
        let is_same =
            last.as_ref().is_some_and(|last| last.0 == mark.0) && !all[at].items.is_empty();
        let left = limit - page.items.len() as u32;
        if left == 0 && !is_same {
            page.next = last.map(|(_, cursor)| cursor);
            break;
        }
        let Ahead { index, items, searched, asked, .. } = &mut all[at];
        if let Some((_, item)) = items.pop_front() {
            if !is_same {
                page.items.push(Vec::new());
            }
            if let Some(copies) = page.items.last_mut() {
                copies.push((*index, item));
            }
            last = Some(mark);
        } else if let Some(mut searched) = searched.take() {
            searched.examined +=
                all.iter().flat_map(|it| &it.searched).map(|it| it.examined).sum::<u64>();
            (page.next, page.searched) = (Some(mark.1), Some(searched));
            break;
        } else {
            let (index, asked) = (*index, left.min(2 * *asked));
            let more = set.ask(index, |space| read(space, asked, Some(mark.1))).await?;
            all[at] = Ahead::new(index, asked, more);
        }
    }
    Ok(page)
}

fn joined<T, U>(page: Page<T>, join: impl FnMut(T) -> Result<Option<U>>) -> Result<Page<U>> {
    let items = page.items.into_iter().map(join).collect::<Result<Vec<_>>>()?;
    let mut joined = Page::new(items.into_iter().flatten().collect(), page.next);
    (joined.searched, joined.missing) = (page.searched, page.missing);
    Ok(joined)
}

fn only<T>(copies: Vec<(usize, T)>) -> Result<Option<T>> {
    Ok(copies.into_iter().next().map(|(_, item)| item))
}

pub(super) async fn executions(set: &Set, args: ListArgs) -> Result<Page<ExecutionSummary>> {
    let read = |space: Arc<Space>, limit, cursor| {
        let mut args = args.clone().limit(limit);
        args.cursor = cursor;
        async move { space.list_executions(args).await }
    };
    joined(merge(set, (args.limit, args.cursor.clone()), read).await?, only)
}

async fn records<T, F: Future<Output = Result<Page<T>>>>(
    set: &Set,
    args: PageArgs,
    list: impl Fn(Arc<Space>, PageArgs) -> F,
) -> Result<Page<Vec<(usize, T)>>> {
    let read = |space, limit, cursor| {
        let mut args = args.clone().limit(limit);
        args.cursor = cursor;
        list(space, args)
    };
    merge(set, (args.limit, args.cursor.clone()), read).await
}

/// A listing of things that each live in one partition.
pub(super) async fn apart<T, F: Future<Output = Result<Page<T>>>>(
    set: &Set,
    args: PageArgs,
    list: impl Fn(Arc<Space>, PageArgs) -> F,
) -> Result<Page<T>> {
    joined(records(set, args, list).await?, only)
}

pub(super) async fn limits(set: &Set, args: PageArgs) -> Result<Page<LimitView>> {
    let page = records(set, args, |it, args| async move { it.list_limits(args).await }).await?;
    joined(page, |parts| {
        Ok(parts.into_iter().map(|(_, part)| part).reduce(|mut all, part| {
            all.running = all.running.zip(part.running).map(|(a, b)| a.saturating_add(b));
            all
        }))
    })
}

pub(super) async fn consumers(set: &Set, args: PageArgs) -> Result<Page<ConsumerView>> {
    let page = records(set, args, |it, args| async move { it.list_consumers(args).await }).await?;
    joined(page, |parts| {
        let mut marks = Bookmarks::parse(set.root.env.store, set.len(), None)?;
        parts.iter().try_for_each(|(index, part)| marks.set(*index, &part.cursor))?;
        let mut whole = parts.into_iter().map(|(_, part)| part).reduce(|mut all, part| {
            (all.lag, all.expired) = (all.lag + part.lag, all.expired || part.expired);
            all.acked_at = all.acked_at.max(part.acked_at);
            all
        });
        whole.iter_mut().for_each(|whole| whole.cursor = marks.cursor());
        Ok(whole)
    })
}

/// Every partition has the whole registry, but knows only its own part of what a dead worker held.
pub(super) async fn workers(set: &Set, args: PageArgs) -> Result<Page<WorkerView>> {
    let list = |space: Arc<Space>, args: PageArgs| async move { space.list_workers(args).await };
    let (_, mut page) = set.any(|space| list(space, args.clone())).await?;
    if page.items.iter().any(|worker| worker.dead) {
        let mut all = PageArgs::new().limit(1000);
        all.filter = args.filter;
        let others = set.each(|space| list(space, all.clone())).await?;
        for worker in page.items.iter_mut().filter(|worker| worker.dead) {
            let entries = others.given.iter().flat_map(|(_, page)| &page.items);
            let same = entries
                .filter(|it| (&it.worker, &it.instance) == (&worker.worker, &worker.instance));
            let held =
                BTreeSet::from_iter(same.flat_map(|it| &it.held).chain(&worker.held).copied());
            worker.held = held.into_iter().take(100).collect();
        }
        page.missing = others.missing;
    }
    Ok(page)
}
