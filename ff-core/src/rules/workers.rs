//! The registry of live workers. Nothing depends on it but what operators are shown.

use super::{Step, Txn, input, keys, paging, record::Execution, why};
use crate::{Capability, Kind, LaneId, Span, Timestamp, contracts::*, names::check_name};
use serde::{Deserialize, Serialize};

const MAX_LIST: usize = 1000;

#[derive(Serialize, Deserialize)]
struct Entry {
    worker: WorkerView,
    until: Timestamp,
}

/// Notes that a worker is alive, or gone.
pub fn report_worker(tx: &mut Txn, args: &WorkerArgs) -> Step<ChangeOutcome> {
    let WorkerArgs { worker, instance, ttl, concurrency, running, mut lanes, kinds, capabilities } =
        args.clone();
    worker.check()?;
    check_name("instance", &instance)?;
    input::span("ttl", ttl)?;
    for (field, count) in
        [("lanes", lanes.len()), ("kinds", kinds.len()), ("capabilities", capabilities.len())]
    {
        input::count(field, count, MAX_LIST)?;
    }
    lanes.iter().try_for_each(LaneId::check)?;
    kinds.iter().try_for_each(Kind::check)?;
    capabilities.iter().try_for_each(Capability::check)?;
    if lanes.is_empty() {
        lanes.push(LaneId::default());
    }

    let key = keys::worker(&worker, &instance);
    let before = tx.peek::<Entry>(&key)?;
    if ttl == Span::ZERO {
        tx.delete(key);
        return Ok(ChangeOutcome::applied_if(before.is_some()));
    }
    let (started_at, seen_at) = (before.map_or(tx.now, |entry| entry.worker.started_at), tx.now);
    let worker = WorkerView {
        worker,
        instance,
        lanes,
        kinds,
        capabilities,
        concurrency,
        running,
        started_at,
        seen_at,
    };
    tx.put(key, &Entry { worker, until: tx.now + ttl });
    Ok(ChangeOutcome::applied_if(true))
}

/// Lists the live workers.
pub fn list_workers(tx: &mut Txn, args: &PageArgs) -> Step<Page<WorkerView>> {
    paging::records(tx, &keys::WORKERS, args, |tx, entry: Entry| {
        Ok((tx.now < entry.until).then_some(entry.worker))
    })
}

pub(crate) fn live(tx: &mut Txn) -> Step<Vec<WorkerView>> {
    let entries = paging::all::<Entry>(tx, &keys::WORKERS)?;
    Ok(entries.into_iter().filter(|entry| tx.now < entry.until).map(|entry| entry.worker).collect())
}

/// Removes the entries of workers that died.
pub fn forget_dead(tx: &mut Txn, (): &()) -> Step {
    let now = tx.now;
    for Entry { worker, .. } in paging::all::<Entry>(tx, &keys::WORKERS)?
        .iter()
        .filter(|entry| entry.until <= now)
        .take(500)
    {
        let key = keys::worker(&worker.worker, &worker.instance);
        tx.get_bytes(&key)?;
        tx.delete(key);
    }
    Ok(())
}

/// Says which worker an execution that could be claimed waits for.
pub(crate) fn explain(tx: &mut Txn, execution: &Execution) -> Step<(WaitReason, String)> {
    let Execution { lane, kind, .. } = execution;
    let require = &execution.policy().require;
    let mut workers = live(tx)?;
    workers.retain(|worker| worker.lanes.contains(lane));
    let in_lane = !workers.is_empty();
    workers.retain(|worker| worker.kinds.is_empty() || worker.kinds.contains(kind));
    let lacks = |worker: &WorkerView| {
        require.iter().filter(|needed| !worker.capabilities.contains(needed)).collect::<Vec<_>>()
    };
    let missing = workers.iter().map(lacks).min_by_key(Vec::len);
    let quoted = |names: &[&Capability]| why::list(names.iter().map(|name| format!("{name:?}")));
    let needs = match require.iter().collect::<Vec<_>>() {
        all if all.is_empty() => String::new(),
        all => format!(" with the capabilities {}", quoted(&all)),
    };
    Ok(match missing {
        Some(missing) if missing.is_empty() => {
            (WaitReason::Turn, format!("it waits its turn in lane {lane:?}"))
        }
        Some(missing) => (
            WaitReason::Worker,
            format!("no live worker of lane {lane:?} has the capabilities {}", quoted(&missing)),
        ),
        None if in_lane => (
            WaitReason::Worker,
            format!("no live worker of lane {lane:?} runs the kind {kind:?}{needs}"),
        ),
        None => (WaitReason::Worker, format!("no live worker serves lane {lane:?}{needs}")),
    })
}
