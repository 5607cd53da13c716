//! The registry of live workers. No execution depends on it.

use crate::{
    format::{Execution, Presence, Tail, keys},
    input::{self, applied_if, paging, releases},
    txn::{Step, Txn},
};
use ff_core::{Capability, LaneId, Span, contracts::*, internal::check_name, make};

/// Notes that a worker is alive, or gone.
pub fn report_worker(tx: &mut Txn, args: &WorkerArgs) -> Step<ChangeOutcome> {
    let WorkerArgs {
        worker,
        instance,
        ttl,
        concurrency,
        running,
        mut lanes,
        kinds,
        capabilities,
        ..
    } = args.clone();
    worker.check()?;
    check_name("instance", &instance)?;
    input::span("ttl", ttl)?;
    args.batch.iter().try_for_each(|size| input::positive("batch", *size))?;
    input::worker_lists(&lanes, &kinds, &capabilities)?;
    if lanes.is_empty() {
        lanes.push(LaneId::default());
    }

    let key = keys::worker(&worker, &instance);
    let before = tx.peek::<Presence>(&key)?;
    if ttl == Span::ZERO {
        tx.delete(key);
        return Ok(applied_if(before.is_some()));
    }
    let (started_at, mut tail) =
        before.map_or((tx.now, Tail::default()), |it| (it.started_at, it.tail));
    tail.set(Presence::RELEASE, Some(tx.env.release));
    tail.set(Presence::BATCH, args.batch.map(|size| (size, args.gather.unwrap_or_default())));
    let (seen_at, until) = (tx.now, tx.now + ttl);
    tx.put(
        key,
        &Presence {
            worker,
            instance,
            lanes,
            kinds,
            capabilities,
            concurrency,
            running,
            started_at,
            seen_at,
            until,
            tail,
        },
    );
    Ok(applied_if(true))
}

/// Lists the live workers.
pub fn list_workers(tx: &mut Txn, args: &PageArgs) -> Step<Page<WorkerView>> {
    paging::records(tx, &keys::WORKERS, args, |tx, entry: Presence| {
        let (batch, gather) = entry.tail.get(Presence::BATCH).unzip();
        Ok((tx.now < entry.until).then(|| {
            make!(WorkerView {
                release: releases::name(entry.release()),
                worker: entry.worker,
                instance: entry.instance,
                lanes: entry.lanes,
                kinds: entry.kinds,
                capabilities: entry.capabilities,
                concurrency: entry.concurrency,
                running: entry.running,
                batch,
                gather,
                started_at: entry.started_at,
                seen_at: entry.seen_at
            })
        }))
    })
}

/// Removes the entries of workers that died.
pub fn forget_dead(tx: &mut Txn, (): &()) -> Step {
    let now = tx.now;
    for Presence { worker, instance, .. } in paging::all::<Presence>(tx, &keys::WORKERS)?
        .iter()
        .filter(|entry| entry.until <= now)
        .take(500)
    {
        let key = keys::worker(worker, instance);
        tx.get_bytes(&key)?;
        tx.delete(key);
    }
    Ok(())
}

/// Says which worker an execution that could be claimed waits for.
pub(crate) fn explain(tx: &mut Txn, execution: &Execution) -> Step<(WaitReason, String)> {
    let Execution { lane, kind, .. } = execution;
    let require = &execution.policy().require;
    let mut workers = releases::live_workers(tx)?;
    workers.retain(|worker| worker.lanes.contains(lane));
    let in_lane = !workers.is_empty();
    workers.retain(|worker| worker.kinds.is_empty() || worker.kinds.contains(kind));
    let lacks = |worker: &Presence| {
        require.iter().filter(|needed| !worker.capabilities.contains(needed)).collect::<Vec<_>>()
    };
    let missing = workers.iter().map(lacks).min_by_key(Vec::len);
    let quoted = |names: &[&Capability]| input::list(names.iter().map(|name| format!("{name:?}")));
    let needs = match require.iter().collect::<Vec<_>>() {
        all if all.is_empty() => String::new(),
        all => format!(" with the capabilities {}", quoted(&all)),
    };
    Ok(match missing {
        Some(missing) if missing.is_empty() => {
            let batch = workers.iter().find_map(|worker| worker.tail.get(Presence::BATCH));
            let batch = batch.map(|(size, gather)| {
                format!(", for a batch of up to {size} that is gathered for {gather}")
            });
            (
                WaitReason::Turn,
                format!("it waits its turn in lane {lane:?}{}", batch.unwrap_or_default()),
            )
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
