//! Counting executions by kind and cause.

use ff_core::{Kind, Operations, Result, Span, Timestamp, contracts::*};
use serde::Serialize;
use std::{cmp::Reverse, collections::BTreeMap, time::Instant};

/// The executions of one kind that have one [cause](ExecutionSummary::cause).
#[derive(Debug, Serialize)]
pub struct Group {
    /// Their kind.
    pub kind: Kind,
    /// Their cause.
    pub cause: String,
    /// How many they are.
    pub count: u64,
    /// When the last of them changed.
    pub latest_at: Timestamp,
}

/// The groups of those that match, the largest first, whether `patience` was enough to count them all, and the partitions
/// that are left out.
pub async fn count(
    ops: &dyn Operations,
    filter: Filter,
    patience: Option<Span>,
) -> Result<(Vec<Group>, bool, Vec<u32>)> {
    let (began, mut groups) = (Instant::now(), BTreeMap::<_, (u64, Timestamp)>::new());
    let mut args = ListArgs::new().filter(filter).limit(1000).reverse(true).patience(Span::ZERO);
    let mut missing = Vec::new();
    let is_whole = loop {
        let page = ops.list_executions(args.clone()).await?;
        missing = if page.missing.is_empty() { missing } else { page.missing };
        for one in page.items {
            let (count, latest_at) =
                groups.entry((one.cause(), one.kind)).or_insert((0, one.updated_at));
            (*count, *latest_at) = (*count + 1, one.updated_at.max(*latest_at));
        }
        args.cursor = page.next;
        if args.cursor.is_none() || patience.is_some_and(|it| began.elapsed() >= it.as_duration()) {
            break args.cursor.is_none();
        }
    };
    let mut groups =
        Vec::from_iter(groups.into_iter().map(|((cause, kind), (count, latest_at))| Group {
            kind,
            cause,
            count,
            latest_at,
        }));
    groups.sort_by_key(|group| Reverse(group.count));
    Ok((groups, is_whole, missing))
}
