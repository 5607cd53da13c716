//! One seed from start to end: a storm, a calm in which all work must finish, and an audit.

use crate::{
    chaos::{Fleet, MOST_SETBACK},
    client::Client,
    clock::{MOST_SKEW, SkewedClock},
    duel,
    flood::Flood,
    node, rush,
    shop::manager::Manager,
    turns,
    world::{Fault, NAMESPACE, World},
};
use ff_conformance::{
    audit::Auditor,
    releases::Releases,
    workload::{self, Feature, METER},
};
use ff_core::{
    Operations, Request, Result, Span,
    backend::{CommitId, Key, OpenOptions},
    contracts::*,
};
use futures_util::FutureExt;
use std::{
    collections::BTreeMap, future::ready, hash::Hasher, panic::AssertUnwindSafe, sync::Arc,
    time::Duration,
};
use tokio::time::{Instant, sleep, timeout};

const BEAT: Duration = Duration::from_millis(500);
const STORM_BEATS: u32 = 20;
/// How long the calm may pass without any event in the feed while work is unfinished.
const PATIENCE: Duration = Duration::from_secs(60);
/// Time for the calls that a fault held up to be sent again and answered.
const AFTERSHOCKS: Duration = Duration::from_secs(2);
const LONGEST_RUN: Duration = Duration::from_secs(900);

/// What came of one seed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Report {
    /// The promises that were broken. None means that the seed passed.
    pub violations: Vec<String>,
    /// A digest of every call to the store and its time, which a replay repeats.
    pub fingerprint: u64,
    /// How many executions there were.
    pub executions: usize,
    /// About how many leases were made ahead.
    pub ahead: usize,
    /// How often each fault struck.
    pub faults: BTreeMap<Fault, u32>,
    /// How much virtual time passed.
    pub lasted: Duration,
    /// Every call, commit and fault, if that was asked for.
    pub trace: Option<String>,
}

/// Runs one seed. This blocks, so call it outside any async runtime.
pub fn simulate(seed: u64, traced: bool) -> Report {
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
    runtime.expect("a runtime without I/O always starts").block_on(async {
        let world = World::new(seed, traced);
        let mut auditor = auditor(&world);
        let run = AssertUnwindSafe(direct(&world, &mut auditor)).catch_unwind();
        let failure = match timeout(LONGEST_RUN, run).await {
            Ok(Ok(Ok(()))) => None,
            Ok(Ok(Err(error))) => Some(format!("a call that met no fault failed: {error:?}")),
            Ok(Err(_)) => Some("the run panicked".into()),
            Err(_) => Some("the run does not end".into()),
        };
        let mut state = world.state();
        let found = auditor.violations().iter().map(ToString::to_string);
        Report {
            violations: found.chain(state.ledger.objections.drain(..)).chain(failure).collect(),
            fingerprint: state.fingerprint.finish(),
            executions: auditor.executions(),
            ahead: state.ahead,
            faults: state.struck.clone(),
            lasted: world.began.elapsed(),
            trace: state.trace.take(),
        }
    })
}

fn auditor(world: &World) -> Auditor {
    let blur =
        |fault, millis: u32| if world.faults.contains(&fault) { u64::from(millis) } else { 0 };
    let skew = blur(Fault::ClockSkew, 2 * MOST_SKEW) + blur(Fault::ClockJump, MOST_SETBACK);
    let auditor = Auditor::new().with_clock_skew(Span::from_millis(skew));
    let auditor = if world.partitions > 1 { auditor.with_partitions() } else { auditor };
    if world.is_shop || world.has(Feature::Pruning) { auditor.with_pruning() } else { auditor }
}

/// A start-over drops an empty mailbox, and a signal in the same commit makes a new one.
fn losses(releases: &Releases) -> Vec<String> {
    let is_mailbox =
        |key: &Key| matches!(key, Key::Record(key) if key[0] == b'x' && key.get(17) == Some(&b'a'));
    let mut losses = releases.losses();
    for mailbox in releases.rewritten().into_iter().filter(is_mailbox) {
        losses.retain(|loss| !loss.starts_with(&format!("{mailbox:?}")));
    }
    losses
}

async fn direct(world: &Arc<World>, auditor: &mut Auditor) -> Result<()> {
    // The director's own engine meets no fault, and runs no worker.
    let builder = node::builder(world, SkewedClock::new(world));
    let own = world.clone();
    let open = move |options: OpenOptions| ready(Ok(own.connect(&options.namespace) as _));
    let engine =
        &builder.partitions(world.partitions).open_in(OpenOptions::create(NAMESPACE), open).await?;
    let director = Client { world, name: "director", engine };
    let mut dice = world.dice();
    if world.has(Feature::Pruning) {
        engine.configure().retention(Span::from_secs(8)).max_finished(25).await?;
    }
    let set_up = world.state().workload.set_up(&mut dice);
    for request in set_up {
        director.call(request).await?;
    }
    let mut manager = if world.is_shop { Some(Manager::open(&director).await?) } else { None };
    auditor.learn_limits(engine).await?;

    let mut fleet = Fleet::start(world);
    let floods = world.has(Feature::Limits) && dice.percent(40);
    let flood_beat = floods.then(|| dice.below(STORM_BEATS));
    let rush_beat = (!world.is_shop && dice.percent(40)).then(|| dice.below(STORM_BEATS / 2));
    let turns_beat = (!world.is_shop && dice.percent(25) && world.partitions == 1)
        .then(|| dice.below(STORM_BEATS / 2));
    for beat in 0..STORM_BEATS {
        sleep(BEAT).await;
        fleet.disturb();
        let mut requests: Vec<_> =
            (0..4).map(|_| world.state().workload.request(&mut dice)).collect();
        let flood = (flood_beat == Some(beat)).then(|| Flood::new(world, &mut dice));
        requests.extend(flood.as_ref().map(Flood::limit));
        for request in requests {
            if matches!(request, Request::SetLimit(_) | Request::DeleteLimit(_)) {
                auditor.forget_limits(engine).await?;
                director.call(request).await?;
                auditor.learn_limits(engine).await?;
            }
        }
        world.state().errands.extend(flood.map(Flood::jobs));
        let rush = (rush_beat == Some(beat)).then(|| rush::jobs(world, &mut dice));
        world.state().errands.extend(rush);
        if turns_beat == Some(beat) {
            turns::begin(&director, auditor, &mut dice).await?;
        }
        if world.has(Feature::Steps) && dice.percent(30) {
            duel::call(world, engine).await?;
        }
        if let Some(manager) = &mut manager {
            manager.beat(auditor).await?;
        }
        auditor.follow(engine).await?;
    }

    // The calm lifts every limit.
    auditor.expect_turns(turns::LANE.into(), BTreeMap::new(), 0);
    world.state().calm = true;
    fleet.set_clocks_right();
    world.log(format_args!("the faults stop"));
    world.lingers(Duration::ZERO);
    let (mut news, mut cursor) = (Instant::now(), None);
    loop {
        workload::open_up(&director).await?;
        if let Some(manager) = &mut manager {
            manager.calm_beat(auditor).await?;
        }
        let ended = workload::unstick(&director, &mut dice, !world.is_shop).await?;
        auditor.follow(engine).await?;
        let (now, newest) =
            (Instant::now(), engine.read_feed(FeedArgs::new().from_now(true)).await?);
        if cursor.replace(newest.cursor.clone()) != Some(newest.cursor) {
            news = now;
        }
        if now > news + PATIENCE {
            break;
        } else if ended && now > world.state().settled_at + AFTERSHOCKS {
            // A chore that is still to do may make more work.
            engine.tick(NoArgs::new()).await?;
            if workload::unstick(&director, &mut dice, !world.is_shop).await? {
                break;
            }
        }
        sleep(2 * BEAT).await;
    }
    let unfinished = !workload::unstick(&director, &mut dice, !world.is_shop).await?;
    if unfinished {
        world.state().ledger.object("work is unfinished, and nothing happens any more".into());
    }
    fleet.shut_down().await;

    auditor.follow(engine).await?;
    if !unfinished {
        engine.tick(NoArgs::new()).await?;
    }
    if let Some(releases) = &world.releases {
        // Its chores have waited all this time, in the way of every other.
        releases.do_chores(&world.store, CommitId([0xee; 16])).await?;
        world.state().ledger.objections.extend(losses(releases));
    }
    world.hand_evidence_to(auditor);
    auditor.check_finished(engine).await?;
    if world.has(Feature::Budgets) {
        let meter = engine.get_budget(NameArgs::new(METER)).await?;
        world.state().ledger.check_meter(&meter);
    }
    if let Some(manager) = manager {
        manager.close(auditor).await?;
    }
    Ok(())
}
