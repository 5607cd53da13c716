//! Typed handlers that use everything a handler can, and end in every way until the faults stop.

use crate::{link::Link, node::unless_paused};
use bytes::Bytes;
use ff_conformance::{
    audit::Ack,
    workload::{DIMENSION, Dice, Feature, KINDS, SIGNALS},
};
use ff_core::contracts::{Bound, Claim};
use ff_engine::{Context, Job, JobError};
use futures_util::{FutureExt, future::try_join};
use serde::{Deserialize, Serialize};
use std::{sync::Arc, time::Duration};
use tokio::time::sleep;

/// A job of one of the workload's kinds. Its number decides which durable steps it takes.
#[derive(Serialize, Deserialize)]
pub(crate) struct Numbered<const KIND: usize>(u64);

impl<const KIND: usize> Job for Numbered<KIND> {
    const KIND: &'static str = KINDS[KIND];
    type Output = u64;
}

pub(crate) async fn run<const KIND: usize>(
    context: Context<Arc<Link>>,
    job: Numbered<KIND>,
) -> Result<u64, JobError> {
    on_record(&context, work(&context, job.0)).await
}

/// Runs a handler while its process is up, and tells the auditor of its lease and its result.
pub(crate) async fn on_record<T: Serialize>(
    context: &Context<Arc<Link>>,
    handler: impl Future<Output = Result<T, JobError>>,
) -> Result<T, JobError> {
    let (link, Claim { id, epoch, .. }) = (context.state(), context.claim());
    link.world.log(format_args!("{}: a handler starts {id} at epoch {epoch}", link.name));
    link.world.acknowledge(Ack::Leased(*id, *epoch));
    link.world.state().workload.hear_of(*id);
    let result = unless_paused(&link.health, handler).await?;
    link.world.acknowledge(Ack::Returned(*id, *epoch, serde_json::to_vec(&result)?.into()));
    Ok(result)
}

async fn work(context: &Context<Arc<Link>>, number: u64) -> Result<u64, JobError> {
    let world = &context.state().world;
    let mut dice = world.dice();
    context.parents().await?;
    if world.has(Feature::Workflows) {
        prepare(context, Dice::new(!number)).await?;
    }
    if world.has(Feature::Steps) {
        take_steps(context, Dice::new(number)).await?;
    }
    if world.has(Feature::Workflows) && !world.is_calm() && dice.percent(15) {
        let next = dice.seed();
        return match context.claim().kind.as_str() == KINDS[0] {
            true => context.start_over(Numbered::<0>(next)).await,
            false => context.start_over(Numbered::<1>(next)).await,
        };
    }
    if world.has(Feature::Effects) && dice.percent(30) {
        context.receipt(context.attempt_key().to_string()).await?;
    }
    if world.has(Feature::Budgets) && dice.percent(30) {
        world.state().ledger.send_usage(1);
        // It is refused where the execution names no budget.
        _ = context.report_usage(context.attempt_key().to_string(), DIMENSION, 1).await;
    }
    if !world.is_calm() {
        let most = dice.pick([1, 50, 500, 5000]);
        sleep(Duration::from_millis(dice.below(most).into())).await;
        match dice.below(100) {
            0..10 => return Err(JobError::retryable("it broke")),
            10..17 => return Err(JobError::permanent("it broke for good")),
            17..22 => return Err(JobError::in_doubt("it may have worked")),
            22..26 => return Err(JobError::snooze(dice.span(2))),
            // A panic that prints nothing.
            26..28 => std::panic::resume_unwind(Box::new("it panicked")),
            _ => {}
        }
    }
    Ok(dice.seed())
}

/// Registers undos and waits for flows and sagas, the same in every run.
async fn prepare(context: &Context<Arc<Link>>, mut plan: Dice) -> Result<(), JobError> {
    let (world, engine) = (&context.state().world, context.engine());
    for index in 0..plan.below(3) {
        let (name, choice) = (format!("prepared-{index}"), plan.below(30));
        let options = world.state().workload.undo_options(&mut plan);
        let mut job = || Numbered::<0>(plan.seed());
        let outcome = match choice {
            0..10 => context.undo(name, job().with(options)).await,
            10 => context.child_flow(name, engine.flow().member("only", job())).await.map(drop),
            11 => {
                let saga = engine.saga().step("only", job()).undo(job());
                context.child_saga(name, saga).await.map(drop)
            }
            _ => Ok(()),
        };
        outcome.or_else(|error| if world.is_calm() { Ok(()) } else { Err(error) })?;
    }
    Ok(())
}

/// Takes the same steps in every run, since `plan` follows from the payload.
async fn take_steps(context: &Context<Arc<Link>>, mut plan: Dice) -> Result<(), JobError> {
    let (world, life) = (&context.state().world, context.stable_key().to_string());
    for index in 0..plan.below(4) {
        let (name, span) = (format!("typed-{index}"), plan.span(2));
        let outcome = match plan.below(8) {
            0 => context.sleep(&name, span).await.map(|()| None)?,
            1 | 2 => {
                let timeout = if plan.percent(85) { span.into() } else { Bound::NONE };
                let wait = context.wait_for_signal_as(&name, plan.pick(SIGNALS), timeout);
                let signal: Option<u64> = dawdling(context, &name, plan.percent(30), wait).await?;
                if let Some(signal) = signal {
                    world.state().ledger.signal(
                        context.id(),
                        &name,
                        &Bytes::from(signal.to_string()),
                    );
                }
                signal
            }
            3 | 4 => {
                let options = world.state().workload.child_options(&mut plan);
                let child = context.spawn(&name, Numbered::<0>(plan.seed()).with(options)).await?;
                let id = child.id();
                world.acknowledge(Ack::Enqueued(id));
                world.state().ledger.step(life.clone(), &name, id.to_string());
                // A child's failure is stored, and would fail every later run of an undo too.
                let (awaits, dawdles) = (plan.percent(70), plan.percent(70));
                if awaits
                    && let Err(error) = dawdling(context, &name, dawdles, child.result()).await
                    && !world.is_calm()
                {
                    return Err(error);
                }
                continue;
            }
            5 => {
                context.progress(50, "half way").await?;
                context.output("a frame").await.map(|()| None)?
            }
            _ => Some(context.step(&name, async || Ok::<_, JobError>(world.dice().seed())).await?),
        };
        world.state().ledger.step(life.clone(), &name, format!("{outcome:?}"));
    }
    Ok(())
}

/// Waits beside a slow step, if it `dawdles`. The run suspends only once that step has ended, and
/// what it waits for has time to happen in between.
async fn dawdling<T>(
    context: &Context<Arc<Link>>,
    name: &str,
    dawdles: bool,
    wait: impl Future<Output = Result<T, JobError>>,
) -> Result<T, JobError> {
    if !dawdles {
        return wait.await;
    }
    let length = context.state().world.dice().span(2).into();
    let slow = context.step(format!("beside-{name}"), || sleep(length).map(Ok::<_, JobError>));
    try_join(wait, slow).await.map(|(outcome, ())| outcome)
}
