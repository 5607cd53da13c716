//! The health checks that are the same on every store.

use super::{consumers, stats};
use crate::{
    admission::budgets,
    format::{self, Class, Policy, Route, keys},
    input::{self, releases},
    jobs::{Claimer, inbox},
    lifecycle::timers,
    txn::{Step, Txn},
    workflows::{sagas, schedules},
};
use ff_core::{
    ExecutionId, Span, State,
    backend::{Finding, StoreInfo},
    contracts::*,
    internal::headline,
    make,
};
use std::{collections::BTreeSet, time::Duration};

/// What an engine measured of its connection.
#[derive(Debug, Clone)]
pub struct Probe {
    /// What the backend says.
    pub store: StoreInfo,
    /// How long one call took.
    pub round_trip: Duration,
    /// How far this machine's clock is from the store's.
    pub clock_offset: Span,
}

/// Examines the namespace.
pub fn diagnose(
    tx: &mut Txn,
    Probe { store, round_trip, clock_offset }: &Probe,
) -> Step<Diagnosis> {
    let stats = stats::stats(tx, &StatsArgs::new().cap(1000))?;
    let consumers = consumers::list_consumers(tx, &PageArgs::new().limit(1000))?;
    let (schedules, now) = (schedules::list_schedules(tx, &PageArgs::new().limit(1000))?, tx.now);
    let damaged = tx
        .count(vec![format::damaged_place(ExecutionId::from_bytes([0; 16])).line], 1000)?
        .iter()
        .sum::<u64>();
    let (unserved, unset) = (unserved(tx, &stats, &schedules.items)?, budgets::unset(tx)?);
    let (failed_undos, undrained) = (failed_undos(tx)?, undrained(tx)?);

    let millis = round_trip.as_secs_f64() * 1000.0;
    let mut findings = vec![
        Finding::ok("connection", format!("{} answers in {millis:.1} ms", store.store)),
        Finding::ok(
            "format",
            format!("namespace {:?} has format version {}", store.namespace, store.format),
        ),
    ];
    findings.extend(store.findings.iter().cloned());
    let mut check = |name: &str, problems: Vec<(String, &str)>, well: String| {
        let well = problems.is_empty().then(|| Finding::ok(name, well));
        findings.extend(
            problems
                .into_iter()
                .map(|(message, mend)| Finding::warning(name, message, mend))
                .chain(well),
        );
    };
    let one = |is: bool, message: String, mend: &'static str| {
        is.then_some((message, mend)).into_iter().collect()
    };

    let sealed = one(
        store.sealed,
        "the namespace is sealed against writes".into(),
        "let the copy or export finish, or run `ff unseal`",
    );
    check("seal", sealed, "the namespace is open for writes".into());
    let offset = format!("this machine's clock is {clock_offset} from the store's");
    check(
        "clock",
        one(*clock_offset > Span::from_secs(2), offset.clone(), "run NTP on both machines"),
        offset,
    );

    let mend = "start a worker for that lane, with that kind's handler and capabilities";
    let unserved = unserved.into_iter().map(|message| (message, mend)).collect();
    check("workers", unserved, "every lane with work has a live worker".into());

    let paused = stats.lanes.iter().filter(|lane| lane.paused);
    let paused = paused.map(|lane| {
        (format!("lane {:?} is paused", lane.lane), "run `ff lane resume` when it may go on")
    });
    let in_doubt = stats.lanes.iter().filter(|lane| lane.needs_repair > 0).map(|lane| {
        (
            format!("lane {:?} has executions that need repair", lane.lane),
            "run `ff list --state needs_repair`, then `ff repair`",
        )
    });
    check(
        "lanes",
        paused.chain(in_doubt).collect(),
        "no lane is paused or waits for a repair".into(),
    );

    check("undos", failed_undos, "no compensation has failed".into());

    let lag = format!("the most overdue timer has waited {}", stats.tick_lag);
    let late = one(
        stats.tick_lag > Span::from_secs(30),
        lag,
        "run a worker or `ff serve`, or `ff tick` from cron",
    );
    check("tick", late, "timers are up to date".into());
    let expired = consumers.items.iter().filter(|consumer| consumer.expired).map(|consumer| {
        (
            format!("the feed was trimmed past consumer {:?}", consumer.name),
            "delete the consumer, so that it starts again",
        )
    });
    check("consumers", expired.collect(), "no consumer has missed events".into());
    let mend = "set it with `ff budget set`, or mend the name in the job or its handler";
    let unset = unset.into_iter().map(|message| (message, mend)).collect();
    check("budgets", unset, "all usage was counted against a budget that is set".into());
    let refused = schedules.items.iter().filter_map(|it| {
        let error = input::check_options(&it.job.options, now).err()?;
        Some((
            format!("the job of schedule {:?} can never run: {error}", it.name),
            "set the schedule again",
        ))
    });
    check("schedules", refused.collect(), "every schedule's job can run".into());
    let set_aside =
        one(damaged > 0, format!("{damaged} damaged executions were set aside"), "run `ff verify`");
    check("damage", set_aside, "no damaged execution has been met".into());
    findings.extend(undrained);
    Ok(make!(Diagnosis { store: store.clone(), findings }))
}

/// Tells of an inbox whose oldest entry has waited long.
fn undrained(tx: &mut Txn) -> Step<Option<Finding>> {
    let (waiting, more) = inbox::first(tx, 1000)?;
    let waited = waiting.iter().find_map(|it| it.id()).map(|id| tx.now.since(id.timestamp()));
    Ok(waited.filter(|waited| *waited > Span::from_secs(30)).map(|waited| {
        let count = format!("{}{}", waiting.len(), if more { " or more" } else { "" });
        let message = format!("jobs from SQL wait in the inbox: {count}, the oldest for {waited}");
        Finding::warning("inbox", message, "run a worker or `ff serve`, or `ff tick` from cron")
    }))
}

/// Describes the work that no live worker can run, in the lanes that are not paused.
fn unserved(tx: &mut Txn, stats: &Stats, schedules: &[ScheduleView]) -> Step<BTreeSet<String>> {
    let will_run = |state: State| {
        !(state.is_terminal() || matches!(state, State::Running | State::NeedsRepair))
    };
    let ready = tx.heads(Class::with_states(will_run).map(|class| class.prefix(None)).collect())?;
    let workers = releases::live_workers(tx)?;
    let claimers = Vec::from_iter(workers.into_iter().map(|it| {
        Claimer::from(
            ClaimArgs::new(it.worker).lanes(it.lanes).kinds(it.kinds).capabilities(it.capabilities),
        )
    }));
    let unserved = ready.iter().filter(|head| !claimers.iter().any(|it| it.serves(&head.line)));
    let unserved =
        unserved.filter_map(|head| Some((Route::of(&head.line)?, head.position.id()))).filter(
            |(route, _)| !stats.lanes.iter().any(|lane| lane.paused && lane.lane == route.lane),
        );
    let messages = tx.each(unserved, |tx, (Route { lane, kind, .. }, first)| {
        // A line's name holds only the digests of the capabilities.
        let first = tx.peek_execution(first)?;
        let first = first.as_stored().filter(|it| !it.policy().require.is_empty());
        let needs = first.map(|first| format!(" that requires {:?}", first.policy().require));
        let needs = needs.unwrap_or_default();
        Ok(format!("lane {lane:?} has {kind:?} work{needs} and no live worker that can run it"))
    })?;
    let idle = schedules.iter().filter(|it| it.next_at.is_some()).filter_map(|ScheduleView { name, job, .. }| {
        let lane = job.options.lane.clone().unwrap_or_default();
        let line = Class::State(State::Ready).line(&lane, &job.kind, &Policy::stamp(&job.options).require);
        let message = format!("schedule {name:?} enqueues {:?} into lane {lane:?}, where no live worker can run it", job.kind);
        (!claimers.iter().any(|it| it.serves(&line))).then_some(message)
    });
    Ok(messages.into_iter().chain(idle).collect())
}

/// Names the compensations that wait for a person.
fn failed_undos(tx: &mut Txn) -> Step<Vec<(String, &'static str)>> {
    let marked = tx.scan(&keys::FAILED_UNDOS, None, 20);
    // Release 0.1 left no marks.
    let stuck = PageArgs::new()
        .limit(20)
        .filter(Search::new().state(SagaState::CompensationFailed.as_str()));
    let stuck = sagas::list_sagas(tx, &stuck)?
        .items
        .into_iter()
        .filter_map(|saga| Some(saga.failed_undo?.id));
    let ids = BTreeSet::from_iter(
        marked?.records.iter().map(|(key, _)| keys::trailing_id(key)).chain(stuck),
    );
    let undos = tx.each(ids, timers::glance)?.into_iter().flatten();
    let failed = undos
        .filter(|undo| undo.state.is_terminal() && undo.state != State::Completed)
        .map(|undo| {
            let (id, error) = (undo.id, undo.error().unwrap_or_default());
            let error = input::cut(headline(&error), 200);
            match undo.saga() {
                Some(saga) => (
                    format!("saga {saga} is not compensated, since its undo {id} failed: {error}"),
                    "mend the cause, then run `ff saga resume`",
                ),
                None => (
                    format!("the undo {id} failed, and those before it wait: {error}"),
                    "mend the cause, then run `ff replay` on it",
                ),
            }
        });
    Ok(failed.collect())
}
