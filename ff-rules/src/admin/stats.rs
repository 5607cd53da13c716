//! Counts by lane and state.

use crate::{
    format::{self, Class, Lane, Route, Wait, keys},
    input::{paging, releases},
    jobs::{Claimer, inbox},
    txn::{Step, Txn},
};
use ff_core::{
    ExecutionId, LaneId, State, Timestamp,
    backend::{Place, Position},
    contracts::{LaneStats, Stats, StatsArgs},
    make,
};
use std::{collections::BTreeMap, sync::Arc};

/// How many priorities of a line are searched for its oldest execution.
const PRIORITIES: usize = 16;

/// Counts the executions of each lane.
pub fn stats(tx: &mut Txn, StatsArgs { lane: only, cap, .. }: &StatsArgs) -> Step<Stats> {
    only.iter().try_for_each(LaneId::check)?;
    let cap = cap.unwrap_or(u64::MAX);
    let prefixes = Class::with_states(|_| true).map(|class| class.prefix(only.as_ref()));
    let heads = tx.heads(prefixes.collect());
    let (records, workers, timers) = (
        paging::all::<Lane>(tx, &keys::LANES),
        releases::live_workers(tx),
        tx.timers(&keys::TIMERS, 1),
    );
    let (heads, records, workers, timers) = (heads?, records?, workers?, timers?);
    let counts = tx.count(heads.iter().map(|head| head.line.clone()).collect(), cap);
    let oldest = tx.each(&heads, oldest_ready)?;

    let mut lanes = BTreeMap::<LaneId, LaneStats>::new();
    let wanted = |lane: &LaneId| only.as_ref().is_none_or(|only| only == lane);
    for ((head, count), oldest) in heads.iter().zip(counts?).zip(oldest) {
        let Some((route, state)) =
            Route::of(&head.line).zip(Class::of(&head.line).and_then(Class::state))
        else {
            continue;
        };
        let lane = lanes.entry(route.lane.into()).or_default();
        *lane.count_mut(state) = lane.count(state).saturating_add(count).min(cap);
        lane.oldest_ready_ms =
            lane.oldest_ready_ms.max(oldest.map(|due| tx.now.since(due).as_millis()));
    }
    for record in
        records.into_iter().filter(|record| record.pause.is_some() && wanted(&record.name))
    {
        lanes.entry(record.name).or_default().paused = true;
    }
    for lane in workers.into_iter().flat_map(|worker| worker.lanes).filter(wanted) {
        lanes.entry(lane).or_default().workers += 1;
    }

    let timed = heads.iter().filter(|head| Class::of(&head.line).is_some_and(Class::is_timed));
    let chore = timers.first().map(|(_, at, _)| *at);
    let earliest = timed.filter_map(|head| format::timer_of(head.position)).chain(chore).min();
    lanes.iter_mut().for_each(|(lane, stats)| stats.lane = lane.clone());
    Ok(make!(Stats {
        missing: Vec::new(),
        at: tx.now,
        lanes: lanes.into_values().collect(),
        tick_lag: tx.now.since(earliest.unwrap_or(tx.now)),
    }))
}

/// The earliest due time in a ready line: the least of the first of each priority.
fn oldest_ready(tx: &mut Txn, head: &Place) -> Step<Option<Timestamp>> {
    if Class::of(&head.line) != Some(Class::State(State::Ready)) {
        return Ok(None);
    }
    let due_at = |tx: &mut Txn, first: Position| -> Step<Timestamp> {
        if !format::is_pass(first) {
            return Ok(format::time_of(first));
        }
        Ok(tx.peek_execution(first.id())?.as_stored().map_or(tx.now, |it| it.due_at))
    };
    let (mut first, mut oldest) = (head.position, due_at(tx, head.position)?);
    for _ in 1..PRIORITIES {
        let last = format::position(
            format::group_of(first),
            Timestamp::from_millis(i64::MAX),
            ExecutionId::from_bytes([u8::MAX; 16]),
        );
        let Some(next) = tx.positions(&head.line, Some(last), 1, false)?.pop() else { break };
        (first, oldest) = (next, oldest.min(due_at(tx, next)?));
    }
    Ok(Some(oldest))
}

/// Whether all that a claimer could serve has ended, or waits for a person: a signal, a repair or a grant.
pub fn is_drained(tx: &mut Txn, claimer: &Arc<Claimer>) -> Step<bool> {
    let open = Class::with_states(|state| !state.is_terminal() && state != State::NeedsRepair);
    let inbox = inbox::look(tx, &());
    let heads = tx.heads(claimer.prefixes(open.filter(|class| *class != Class::Reserved)))?;
    let is = |head: &Place, state| Class::of(&head.line).and_then(Class::state) == Some(state);
    let of = |state| heads.iter().filter(move |head| is(head, state) && claimer.serves(&head.line));
    let active =
        [State::Scheduled, State::Throttled, State::Ready, State::Running, State::Reclaimable];
    // A chore that is not done yet may be about to release work.
    if active.into_iter().any(|state| of(state).next().is_some())
        || inbox?.has_entries
        || !tx.scan_range(keys::known_notes(None, 1))?.records.is_empty()
    {
        return Ok(false);
    }
    let suspended: Vec<_> = of(State::Suspended).cloned().collect();
    let own = suspensions(tx, &suspended)?;
    if own.sleep || !(own.await_children || of(State::Blocked).next().is_some()) {
        return Ok(!own.sleep);
    }
    // What waits for other executions goes on for as long as any lane has work that moves by itself.
    let classes = Class::with_states(|state| active.contains(&state) || state == State::Suspended);
    let classes = classes.filter(|class| *class != Class::Reserved);
    let everywhere = tx.heads(classes.map(|class| class.prefix(None)).collect())?;
    Ok(everywhere.iter().all(|head| is(head, State::Suspended))
        && !suspensions(tx, &everywhere)?.sleep)
}

/// What the executions of some suspended lines do.
#[derive(Default)]
struct Suspensions {
    /// Whether one waits for nothing but the time.
    sleep: bool,
    /// Whether one may be waiting for a child.
    await_children: bool,
}

fn suspensions(tx: &mut Txn, heads: &[Place]) -> Step<Suspensions> {
    let mut found = Suspensions::default();
    tx.each(heads, |tx, head| {
        let (mut after, mut limit) = (None, 1000);
        loop {
            let positions = tx.positions(&head.line, after, limit, false)?;
            let executions =
                tx.each(&positions, |tx, at| Ok(tx.peek_execution(at.id())?.whole()))?;
            for waits in executions.iter().flatten().map(|it| &it.as_stored().extra().waits) {
                let is_time = |wait: &Wait| matches!(wait, Wait::Time(_));
                found.sleep |= !waits.is_empty() && waits.iter().all(is_time);
                found.await_children |=
                    waits.iter().any(|wait| matches!(wait, Wait::Child(_) | Wait::Group(_)));
            }
            (after, limit) = (positions.get(limit - 1).copied(), 2 * limit);
            // Those with no timer stand last. None of them sleeps, and they are not all read.
            if found.sleep || after.and_then(format::timer_of).is_none() {
                found.await_children |= after.is_some();
                return Ok(());
            }
        }
    })?;
    Ok(found)
}
