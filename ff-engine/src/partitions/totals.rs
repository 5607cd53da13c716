//! Counts, health and leases over all partitions.

use super::{decrees, feed::any_applied, set::Set};
use crate::space::Space;
use ff_core::{
    EngineError, ExecutionId, Operations, Result, State,
    backend::{Finding, Severity},
    contracts::*,
    internal::MOST_HANDLES,
    make,
};
use ff_rules::partitions::partition_of;
use futures_util::future::join_all;
use std::{collections::BTreeMap, sync::Arc};

pub(super) async fn stats(set: &Set, args: StatsArgs) -> Result<Stats> {
    let (args, cap) = (&args, args.cap.unwrap_or(u64::MAX));
    let answers = set.each(|it| async move { it.stats(args.clone()).await }).await?;
    let parts = || answers.given.iter().map(|(_, part)| part);
    let mut lanes = BTreeMap::<_, LaneStats>::new();
    for part in parts().flat_map(|part| &part.lanes) {
        let all = lanes.entry(&part.lane).or_default();
        for state in State::ALL.iter().copied() {
            *all.count_mut(state) = all.count(state).saturating_add(part.count(state)).min(cap);
        }
        all.oldest_ready_ms = all.oldest_ready_ms.max(part.oldest_ready_ms);
        (all.workers, all.paused) = (all.workers.max(part.workers), all.paused || part.paused);
        all.lane = part.lane.clone();
    }
    Ok(make!(Stats {
        at: parts().map(|part| part.at).max().unwrap_or_else(|| set.root.now()),
        lanes: lanes.into_values().collect(),
        tick_lag: parts().map(|part| part.tick_lag).max().unwrap_or_default(),
        missing: answers.missing.clone(),
    }))
}

pub(super) async fn tick(set: &Set) -> Result<TickOutcome> {
    let repeated = decrees::repeat(set).await;
    let mut all = TickOutcome::default();
    for (_, part) in set.each(|it| async move { it.tick(NoArgs::new()).await }).await?.whole()? {
        (all.handled, all.pruned) = (all.handled + part.handled, all.pruned + part.pruned);
    }
    all.handled += repeated?;
    Ok(all)
}

/// Every partition has the whole registry, from which it says why its jobs wait. One that is away gets the next report.
pub(super) async fn report_worker(set: &Set, args: WorkerArgs) -> Result<ChangeOutcome> {
    let args = &args;
    let reported = set.each(|it| async move { it.report_worker(args.clone()).await }).await?;
    Ok(any_applied(reported.given.into_iter().map(|(_, outcome)| outcome)))
}

pub(super) async fn diagnose(set: &Set) -> Result<Diagnosis> {
    let answers = set.each(|it| async move { it.diagnose(NoArgs::new()).await }).await?;
    let count = set.len();
    let own = match &answers.cause {
        None => Finding::ok("partitions", format!("all {count} partitions answer")),
        Some(cause) => Finding::error(
            "partitions",
            format!(
                "{} of {count} did not answer, and their work has stopped: {cause}",
                named(&answers.missing)
            ),
            "bring their shards back",
        ),
    };
    let mut findings = merged(&answers.given);
    findings.insert(0, own);
    let is_sealed = answers.given.iter().any(|(_, part)| part.store.sealed);
    let (_, Diagnosis { mut store, .. }) =
        answers.given.into_iter().next().ok_or_else(EngineError::closed)?;
    (store.id, store.namespace) = (set.root.env.store, set.root.env.namespace.clone());
    store.sealed = is_sealed;
    Ok(make!(Diagnosis { store, findings }))
}

/// What is amiss, each with the partitions that say so unless all do, and one word for each check that all have passed.
fn merged(parts: &[(usize, Diagnosis)]) -> Vec<Finding> {
    let mut merged = Vec::<(Finding, Vec<u32>)>::new();
    for (index, finding) in
        parts.iter().flat_map(|(at, it)| it.findings.iter().map(|it| (*at as u32, it)))
    {
        let is_alike = |other: &Finding| match finding.severity {
            Severity::Ok => other.check == finding.check,
            _ => other == finding,
        };
        match merged.iter_mut().find(|(other, _)| is_alike(other)) {
            Some((other, indexes)) if other.severity == finding.severity => indexes.push(index),
            Some(_) => {}
            None => {
                merged.retain(|(other, _)| {
                    other.check != finding.check || other.severity != Severity::Ok
                });
                merged.push((finding.clone(), vec![index]));
            }
        }
    }
    let shown = |(mut finding, indexes): (Finding, Vec<u32>)| {
        if finding.severity != Severity::Ok && indexes.len() < parts.len() {
            finding.message = format!("{}: {}", named(&indexes), finding.message);
        }
        finding
    };
    merged.into_iter().map(shown).collect()
}

fn named(indexes: &[u32]) -> String {
    let numbers = Vec::from_iter(indexes.iter().map(u32::to_string)).join(", ");
    format!("partition{} {numbers}", if indexes.len() == 1 { "" } else { "s" })
}

/// The places of some items, by the partition of each one's execution.
fn by_partition(set: &Set, ids: impl Iterator<Item = ExecutionId>) -> BTreeMap<usize, Vec<usize>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (at, id) in ids.enumerate() {
        groups.entry(partition_of(id.as_bytes(), set.len())).or_default().push(at);
    }
    groups
}

pub(super) async fn check_leases(set: &Set, args: LeasesArgs) -> Result<LeasesOutcome> {
    let mut groups = by_partition(set, args.handles.iter().map(|handle| handle.execution()));
    if args.handles.len() > MOST_HANDLES {
        // Any partition refuses that many.
        groups = BTreeMap::from([(0, Vec::from_iter(0..args.handles.len()))]);
    }
    let check = |index, space: Arc<Space>| {
        let mut own = LeasesArgs::new().handles(groups[&index].iter().map(|at| &args.handles[*at]));
        own.wait = args.wait;
        async move { space.check_leases(own).await }
    };
    let (answers, mut lost) =
        (set.some(groups.keys().copied(), check).await?, vec![None; args.handles.len()]);
    for (index, part) in answers.given {
        groups[&index].iter().zip(part.lost).for_each(|(at, reason)| lost[*at] = reason);
    }
    Ok(make!(LeasesOutcome { lost, missing: answers.missing }))
}

pub(super) async fn complete_all(
    set: &Set,
    ends: Vec<CompleteArgs>,
) -> Result<BatchOutcome<RunOutcome>> {
    let ends = &ends;
    let send = async |(index, places): (usize, Vec<usize>)| {
        let batch = places.iter().map(|at| ends[*at].clone()).collect();
        let sent = set.ask(index, |it| async move { it.complete_batch(batch).await }).await;
        let items = sent.map_or_else(|error| vec![Err(error); places.len()], |it| it.items);
        places.into_iter().zip(items)
    };
    let groups = by_partition(set, ends.iter().map(|end| end.handle.execution()));
    let sent = join_all(Vec::from_iter(groups.into_iter().map(send))).await;
    Ok(BTreeMap::from_iter(sent.into_iter().flatten()).into_values().collect())
}
