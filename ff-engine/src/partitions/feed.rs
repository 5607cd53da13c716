//! The partitions' feeds as one. Each keeps its order, and between them events go by their time.

use super::set::Set;
use crate::{runtime::POLL, space::Space};
use ff_core::{Operations, Result, Span, contracts::*, make};
use ff_rules::admin::consumers::Bookmarks;
use futures_util::{FutureExt, future::select_all};
use std::{collections::VecDeque, sync::Arc};
use tokio::time::{Instant, sleep, timeout_at};

fn bookmarks(set: &Set, cursor: Option<&Cursor>) -> Result<Bookmarks> {
    Bookmarks::parse(set.root.env.store, set.len(), cursor)
}

pub(super) async fn read(set: &Set, mut args: FeedArgs) -> Result<FeedPage> {
    let deadline =
        Instant::now() + args.wait.take().unwrap_or_default().min(Span::MAX).as_duration();
    let mut marks = bookmarks(set, args.after.as_ref())?;
    args.from_now &= args.after.is_none();
    loop {
        let page = read_once(set, &args, &mut marks).await?;
        args.from_now = false;
        if !page.events.is_empty() || Instant::now() >= deadline {
            return Ok(page);
        }
        let watch = |index| {
            let args = part(&args, &marks, index).limit(1).wait(Span::MAX);
            let read = set.ask(index, |it| async move { it.read_feed(args).await });
            // One that fails is named by the next look, which must not come at once.
            read.then(async |read| {
                if read.is_err() {
                    sleep(POLL).await;
                }
            })
            .boxed()
        };
        drop(timeout_at(deadline, select_all((0..set.len()).map(watch))).await);
    }
}

fn part(args: &FeedArgs, marks: &Bookmarks, index: usize) -> FeedArgs {
    let mut args = args.clone();
    args.after = marks.get(index);
    args
}

async fn read_once(set: &Set, args: &FeedArgs, marks: &mut Bookmarks) -> Result<FeedPage> {
    // The partitions refuse a limit that is out of range.
    let limit = args.limit.unwrap_or(100);
    let share = if limit > 1000 { limit } else { limit.min(4 * limit / set.len() as u32 + 16) };
    let read = |index, space: Arc<Space>| {
        let args = part(args, marks, index).limit(share);
        async move { space.read_feed(args).await }
    };
    let answers = set.some(0..set.len(), read).await?;
    let missing = answers.missing.clone();
    // Nothing could say later where now was in a partition that is away.
    let pages = if args.from_now { answers.whole()? } else { answers.given };
    let mut ahead = Vec::new();
    for (index, FeedPage { events, cursor, .. }) in pages {
        match events.is_empty() {
            true => marks.set(index, &cursor)?,
            false => ahead.push((index, VecDeque::from(events), cursor)),
        }
    }
    let mut events = Vec::new();
    while events.len() < limit as usize
        && let Some((index, rest, end)) = (ahead.iter_mut().filter(|(_, rest, _)| !rest.is_empty()))
            .min_by_key(|(_, rest, _)| (rest[0].at, rest[0].execution.is_none(), rest[0].execution))
        && let Some(mut event) = rest.pop_front()
    {
        marks.set(*index, if rest.is_empty() { end } else { &event.cursor })?;
        event.cursor = marks.cursor();
        events.push(event);
    }
    Ok(make!(FeedPage { events, cursor: marks.cursor(), missing }))
}

/// A partition that is away keeps its older cursor, and so gives some events again after a restart.
pub(super) async fn ack(
    set: &Set,
    AckArgs { consumer, cursor, .. }: AckArgs,
) -> Result<ChangeOutcome> {
    let marks = bookmarks(set, Some(&cursor))?;
    let ack = |index, space: Arc<Space>| {
        let args = marks.get(index).map(|cursor| AckArgs::new(&consumer, cursor));
        async move {
            let Some(args) = args else { return Ok(None) };
            space.ack_consumer(args).await.map(Some)
        }
    };
    let acked = set.some(0..set.len(), ack).await?.given;
    Ok(any_applied(acked.into_iter().filter_map(|(_, outcome)| outcome)))
}

pub(super) async fn delete_consumer(set: &Set, args: NameArgs) -> Result<ChangeOutcome> {
    let args = &args;
    let deleted = set.each(|it| async move { it.delete_consumer(args.clone()).await }).await?;
    Ok(any_applied(deleted.whole()?.into_iter().map(|(_, outcome)| outcome)))
}

pub(super) fn any_applied(outcomes: impl IntoIterator<Item = ChangeOutcome>) -> ChangeOutcome {
    let is_applied = outcomes.into_iter().any(|it| it.outcome == Effected::Applied);
    make!(ChangeOutcome {
        outcome: if is_applied { Effected::Applied } else { Effected::AlreadySatisfied }
    })
}
