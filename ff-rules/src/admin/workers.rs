//! The registry of workers. No execution depends on it.

use crate::{
    format::{Class, Execution, Presence, Tail, keys},
    input::{self, applied_if, paging, releases, searching::Searching},
    txn::{Step, Txn},
};
use ff_core::{
    Capability, EngineError, LaneId, Result, Span, State,
    contracts::*,
    internal::{check_name, quoted},
    make,
};
use std::{collections::BTreeSet, str::FromStr};

/// How long a dead worker is shown, and with how many of the executions that it held.
const MOURNED: Span = Span::from_days(1);
const HELD: usize = 100;
/// A lease that began later than this after a worker's last report is another process's, under the same id.
const LAST_WORDS: Span = Span::from_secs(6);
/// The states in which a worker's death leaves its executions.
const CUT_SHORT: [State; 3] = [State::Running, State::Reclaimable, State::NeedsRepair];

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
    tail.set(
        Presence::HOLDING,
        Some(Vec::from_iter(args.holding.iter().copied().take(HELD))).filter(|ids| !ids.is_empty()),
    );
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

fn view(entry: Presence, dead: bool) -> WorkerView {
    let (batch, gather) = entry.tail.get(Presence::BATCH).unzip();
    make!(WorkerView {
        release: releases::name(entry.release()),
        held: entry.tail.get(Presence::HOLDING).filter(|_| dead).unwrap_or_default(),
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
        seen_at: entry.seen_at,
        dead,
    })
}

#[derive(PartialEq)]
struct IsDead(bool);

impl FromStr for IsDead {
    type Err = EngineError;

    fn from_str(word: &str) -> Result<Self> {
        match word {
            "live" | "dead" => Ok(Self(word == "dead")),
            _ => Err(EngineError::validation(format!(
                "{} is no state of a worker; give live or dead",
                quoted(word)
            ))),
        }
    }
}

/// Lists the live workers, or those that have died within a day, the latest first.
pub fn list_workers(tx: &mut Txn, args: &PageArgs) -> Step<Page<WorkerView>> {
    let (search, now) = (Searching::by_name(args)?, tx.now);
    let is_named = |entry: &Presence| search.has_name(Some(entry.worker.as_str()));
    if search.state() != Some(&IsDead(true)) {
        return paging::search(tx, &keys::WORKERS, args, |_, entry: Presence| {
            Ok((None, (now < entry.until && is_named(&entry)).then(|| view(entry, false))))
        });
    }
    let registered = paging::all::<Presence>(tx, &keys::WORKERS)?;
    let mut page = paging::search(tx, &keys::GRAVES, args, |_, entry: Presence| {
        let is_back = registered
            .iter()
            .any(|it| (&it.worker, &it.instance) == (&entry.worker, &entry.instance));
        Ok((
            Some(entry.seen_at),
            (!is_back && now < entry.until + MOURNED && is_named(&entry))
                .then(|| view(entry, true)),
        ))
    })?;
    // Those that the tick has not come to yet.
    let unburied = registered.into_iter().filter(|it| {
        args.cursor.is_none() && it.until <= now && now < it.until + MOURNED && is_named(it)
    });
    page.items.splice(..0, unburied.map(|entry| view(entry, true)));
    Ok(page)
}

/// Moves the entries of workers that died out of the way of the live ones, and removes them after a day.
pub fn bury_dead(tx: &mut Txn, (): &()) -> Step {
    let now = tx.now;
    let forgotten = tx.scan(&keys::GRAVES, Some(&keys::grave(now - MOURNED, &[])), 500);
    let mut dead = paging::all::<Presence>(tx, &keys::WORKERS)?;
    dead.retain(|entry| entry.until <= now);
    dead.truncate(500);
    let leased = leases_in(tx, BTreeSet::from_iter(dead.iter().flat_map(|entry| &entry.lanes)))?;
    tx.each(dead, |tx, entry| {
        let key = keys::worker(&entry.worker, &entry.instance);
        let Some(mut entry) = tx.get::<Presence>(&key)?.filter(|entry| entry.until <= now) else {
            return Ok(());
        };
        let is_own = |it: &Execution| it.worker.as_ref() == Some(&entry.worker);
        // It may have ended some of those that it last named, and leased others since.
        let named = tx.each(entry.tail.get(Presence::HOLDING).unwrap_or_default(), |tx, id| {
            let is_over = tx
                .peek_execution(id)?
                .as_stored()
                .is_none_or(|it| is_own(it) && !CUT_SHORT.contains(&it.state));
            Ok((!is_over).then_some(id))
        })?;
        let found = leased.iter().filter(|it| {
            is_own(it)
                && (it.state != State::Running || it.updated_at <= entry.seen_at + LAST_WORDS)
        });
        let found = found.filter(|it| entry.started_at <= it.updated_at).map(|it| it.id);
        let held = BTreeSet::from_iter(named.into_iter().flatten().chain(found));
        entry.tail.set(Presence::HOLDING, Some(held.into_iter().take(HELD).collect()));
        tx.put(keys::grave(entry.until, &key), &entry);
        tx.delete(key);
        Ok(())
    })?;
    forgotten?.records.into_iter().for_each(|(key, _)| tx.delete(key));
    Ok(())
}

/// The first executions in some lanes that have a lease, or lost theirs and have had no other.
fn leases_in(tx: &mut Txn, lanes: BTreeSet<&LaneId>) -> Step<Vec<Execution>> {
    if lanes.is_empty() {
        return Ok(Vec::new());
    }
    let classes = || Class::with_states(|state| CUT_SHORT.contains(&state));
    let heads = tx.heads(
        lanes
            .into_iter()
            .flat_map(|lane| classes().map(|class| class.prefix(Some(lane))))
            .collect(),
    )?;
    let each = 2000usize.div_ceil(heads.len().max(1));
    let places =
        tx.each(heads.iter().take(2000), |tx, head| tx.positions(&head.line, None, each, false))?;
    let found = tx.each(places.concat(), |tx, place| {
        Ok(tx.peek_execution(place.id())?.as_stored().cloned())
    })?;
    Ok(found.into_iter().flatten().collect())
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
