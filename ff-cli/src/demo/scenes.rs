//! What the demo shows, and what it checks.

use super::{
    crew::{Crew, LEASE},
    job::{HANDLE_FILE, LEDGER_FILE, Range},
    stage::{Stage, until},
};
use crate::{
    failure::{Doing, Result},
    output::{Cell, Fields, PAGE, text},
};
use fenceflow::{
    ErrorClass, ExecutionId, Handle, Operations, State,
    contracts::{
        AwaitArgs, CompleteArgs, EnqueueArgs, ExecutionArgs, FlowArgs, FlowState, GetFlowArgs,
        GetSagaArgs, HistoryArgs, HistoryEvent, Member, Options, SagaArgs, SagaState, SagaStep,
        StatsArgs, Transition, Undo,
    },
};
use ff_server::shared::human;

const JOBS: u64 = 40;
const WIDTH: u64 = 25_000;
/// The job during which a worker is killed.
const DOOMED: u64 = 12;

fn range(place: u64, hangs: bool) -> String {
    serde_json::json!(Range { from: place * WIDTH, to: (place + 1) * WIDTH, hangs }).to_string()
}

/// The primes in each of the first ranges, by a sieve, which shares nothing with the jobs' division.
fn sieve(ranges: u64) -> Vec<u64> {
    let mut prime = vec![true; (ranges * WIDTH) as usize];
    prime[..2].fill(false);
    for n in 2..=prime.len().isqrt() {
        if prime[n] {
            prime[n * n..].iter_mut().step_by(n).for_each(|multiple| *multiple = false);
        }
    }
    prime
        .chunks(WIDTH as usize)
        .map(|range| range.iter().filter(|is| **is).count() as u64)
        .collect()
}

/// Waits for the execution, and reads its result as a number.
async fn number(stage: &Stage<'_>, id: ExecutionId) -> Result<Option<u64>> {
    let result = stage.engine.await_execution(AwaitArgs::new(id)).await?.result;
    Ok(result.and_then(|result| serde_json::from_slice(&result).ok()))
}

pub(super) async fn crash(stage: &Stage<'_>, crew: &Crew<'_>) -> Result {
    let engine = stage.engine;
    stage.heading("1. A worker dies, and no job is lost").await?;
    let job = |place| EnqueueArgs::new("count-primes").payload(range(place, place == DOOMED));
    let enqueued = engine.enqueue_batch((0..JOBS).map(job).collect()).await?.items;
    let ids: Vec<_> = enqueued.into_iter().map(|job| Ok(job?.id)).collect::<Result<_>>()?;
    let end = human::number(JOBS * WIDTH);
    stage.say(&format!("Enqueued {JOBS} jobs that count the primes below {end}.")).await?;
    let hire = |name| Ok(format!("{name} (pid {})", crew.hire(name)?));
    let hired: Vec<_> = ["ada", "bob", "cyd"].into_iter().map(hire).collect::<Result<_>>()?;
    stage.say(&format!("Started three worker processes: {}.", text::list(hired))).await?;

    let read_handle = async || {
        let text = std::fs::read_to_string(stage.folder.join(HANDLE_FILE));
        Ok(text.ok().and_then(|text| text.parse::<Handle>().ok()))
    };
    let stale = until(read_handle).await?;
    let id = stale.execution();
    let holder =
        |event: &HistoryEvent| event.actor.clone().filter(|_| event.epoch == stale.epoch());
    let victim = history(stage, id).await?.iter().find_map(holder).unwrap_or_default();
    crew.kill(&victim).await;
    let doomed = DOOMED + 1;
    stage.alarm(&format!("Killed {victim} with SIGKILL, half way through job {doomed}.")).await?;

    let bar = stage.out.progress("working", Some(JOBS));
    bar.set_message(format!("and {victim}'s {LEASE} lease is running out"));
    until(async || {
        let lanes = engine.stats(StatsArgs::new()).await?.lanes;
        bar.set_position(lanes.iter().map(|lane| lane.completed).sum());
        let job = engine.get_execution(ExecutionArgs::new(id)).await?;
        Ok((job.attempt > stale.attempt()).then_some(()))
    })
    .await?;
    let late = engine.complete(CompleteArgs::new(&stale).result("-1")).await;
    let mut counts = Vec::new();
    for id in ids {
        counts.extend(number(stage, id).await?);
    }
    drop(bar);

    let events = history(stage, id).await?;
    let heir = events.iter().rfind(|event| event.transition == Transition::Reclaimed);
    let heir = heir.and_then(|event| event.actor.as_deref()).unwrap_or(&victim);
    let claim = format!("Its lease ran out, and {heir} reclaimed job {doomed}:");
    stage.check(heir != victim, &claim).await?;
    stage.table(&events.iter().map(|event| moment(event, &events[0])).collect::<Vec<_>>()).await?;
    let fenced = late.is_err_and(|error| error.class() == ErrorClass::LeaseLost);
    let claim =
        format!("A wrong result sent with {victim}'s stale handle was refused: lease_lost.");
    stage.check(fenced, &claim).await?;
    let total = human::number(counts.iter().sum());
    let claim = format!("All {JOBS} results agree with a sieve: {total} primes.");
    stage.check(counts == sieve(JOBS), &claim).await
}

async fn history(stage: &Stage<'_>, id: ExecutionId) -> Result<Vec<HistoryEvent>> {
    Ok(stage.engine.read_history(HistoryArgs::new(id).limit(PAGE)).await?.events)
}

fn moment(event: &HistoryEvent, first: &HistoryEvent) -> Fields {
    let seconds = event.at.since(first.at).as_duration().as_secs_f64();
    vec![
        ("at", Cell::new(format!("{seconds:.2}s")).number()),
        ("event", Cell::new(event.transition)),
        ("state", Cell::word(event.to)),
        ("attempt", Cell::new(event.attempt).number()),
        ("epoch", Cell::new(event.epoch).number()),
        ("worker", Cell::maybe(event.actor.as_ref())),
    ]
}

pub(super) async fn flow(stage: &Stage<'_>) -> Result {
    const PARTS: [&str; 4] = ["a", "b", "c", "d"];
    stage.heading("2. A flow fans out and joins").await?;
    let part = |(place, name)| Member::new(name, "count-primes").payload(range(place, false));
    let total = Member::new("total", "add-up").after(PARTS);
    let args = FlowArgs::new().members((0..).zip(PARTS).map(part).chain([total]));
    let id = Operations::submit_flow(stage.engine, args).await?.id;
    stage.say("Submitted four counts, and a total that waits for all of them.").await?;
    let flow = until(async || {
        let flow = stage.engine.get_flow(GetFlowArgs::new(id)).await?;
        Ok((flow.state != FlowState::Running).then_some(flow))
    })
    .await?;
    let (mut rows, mut last) = (Vec::new(), None);
    for member in &flow.members {
        last = number(stage, member.id).await?;
        rows.push(vec![
            ("member", Cell::new(&member.name)),
            ("after", Cell::new(text::list(&member.after))),
            ("state", Cell::word(member.state)),
            ("result", Cell::maybe(last.map(human::number)).number()),
        ]);
    }
    stage.table(&rows).await?;
    let ranges = PARTS.len() as u64;
    let (primes, end) = (sieve(ranges).iter().sum(), human::number(ranges * WIDTH));
    let claim = format!(
        "The total read its parents' results: {} primes below {end}.",
        human::number(primes)
    );
    stage.check(flow.state == FlowState::Completed && last == Some(primes), &claim).await
}

pub(super) async fn saga(stage: &Stage<'_>) -> Result {
    stage.heading("3. A saga fails, and undoes itself").await?;
    let args = SagaArgs::new().steps([
        SagaStep::new("stock", "reserve").undo(Undo::new("release")),
        SagaStep::new("pay", "charge").undo(Undo::new("refund")),
        SagaStep::new("send", "ship").options(Options::new().max_attempts(1)),
    ]);
    let id = Operations::submit_saga(stage.engine, args).await?.id;
    stage.say("Submitted an order: reserve the stock, charge the card, ship the parcel.").await?;
    let saga = until(async || {
        let saga = stage.engine.get_saga(GetSagaArgs::new(id)).await?;
        Ok((!matches!(saga.state, SagaState::Running | SagaState::Compensating)).then_some(saga))
    })
    .await?;
    let mut rows = Vec::new();
    for step in &saga.steps {
        if step.state == State::Failed {
            let error =
                stage.engine.get_execution(ExecutionArgs::new(step.id)).await?.summary.error;
            let error = error.unwrap_or_default();
            stage
                .alarm(&format!("Shipping failed: {}.", error.trim_start_matches("error: ")))
                .await?;
        }
        rows.push(vec![
            ("step", Cell::new(&step.kind)),
            ("state", Cell::word(step.state)),
            ("undo", Cell::maybe(step.undo_kind.as_ref())),
            ("state", step.undo_state.map_or(Cell::new(""), Cell::word)),
        ]);
    }
    stage.table(&rows).await?;
    let ledger =
        std::fs::read_to_string(stage.folder.join(LEDGER_FILE)).doing("read the ledger")?;
    stage.say(&format!("The shop's books: {}.", text::list(ledger.lines()))).await?;
    let entries: Vec<_> = ledger.lines().filter_map(|entry| entry.split_once(' ')).collect();
    let balanced = matches!(
        entries[..],
        [("reserve", stock), ("charge", paid), ("refund", repaid), ("release", freed)]
            if paid == repaid && stock == freed
    );
    let claim = "The saga is compensated: each undo got its step's result, last step first.";
    stage.check(saga.state == SagaState::Compensated && balanced, claim).await
}
