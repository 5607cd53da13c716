//! What a Python handler can ask of its run.

use crate::json::write;
use fenceflow::{
    Bytes, Context, EngineError, ErrorSort, JobError, Options, Span, StepAttempt, StepOptions,
    contracts::*,
};
use ff_engine::worker::Scope;
use futures_util::{FutureExt, future::BoxFuture};
use serde::Deserialize;
use serde_json::{json, value::RawValue};

pub(crate) type Answer = Result<Bytes, JobError>;

/// Runs the Python code that belongs to an ask, or to the side of a race with this index, on an input.
pub(crate) type Code<'a> = &'a (dyn Fn(usize, Scope, Bytes) -> BoxFuture<'a, Answer> + Sync);

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ask {
    Step { name: String },
    StepWith { name: String, options: Options },
    Sleep { name: String, duration: Span },
    Receive { name: String, signal: String, timeout: Option<Span> },
    Child { name: String, job: EnqueueArgs },
    Spawn { name: String, job: EnqueueArgs },
    ChildResult { name: String, spawned: StepOutcome },
    Flow { name: String, flow: FlowArgs },
    Saga { name: String, saga: SagaArgs },
    MemberResult { name: String, finished: StepOutcome, member: String },
    Race { name: String, sides: Vec<Ask> },
    Enqueue { name: String, job: EnqueueArgs },
    Undo { name: String, job: EnqueueArgs },
    Send { name: String, signal: SignalArgs },
    Patched { name: String },
    Publish { state: String },
    StartOver { payload: String },
    ReportUsage { key: String, dimension: String, amount: u64 },
    Receipt { receipt: String },
    Progress { percent: u32, message: String },
    Output { frame: String },
    Waitpoint { signal: String, ttl: Span },
    Parent { name: String },
    ParentResults {},
    Parents {},
}

impl Ask {
    pub(crate) fn answer<'a>(
        self,
        ctx: &'a Context<()>,
        scope: Scope,
        (code, side): (Code<'a>, usize),
    ) -> BoxFuture<'a, Answer> {
        let (run, handle) = (ctx.untyped(), &ctx.claim().handle);
        let step = move |inside, input| async move {
            match code(side, inside, input).await {
                Err(error) if error.sort() == ErrorSort::ResultRefused => {
                    run.refuse_step(error).await
                }
                result => result,
            }
        };
        // Each is boxed apart, so that none takes the room of the largest.
        macro_rules! future {
            ($($body:tt)+) => { async move { $($body)+ }.boxed() };
        }
        match self {
            Self::Step { name } => {
                future!(run.step(&scope, &name, |inside| step(inside, Bytes::new())).await)
            }
            Self::StepWith { name, options } => future! {
                let options = step_options(ctx, &name, options).await?;
                let attempt = |inside, StepAttempt { number, key, .. }| {
                    step(inside, json!([number, key]).to_string().into())
                };
                run.step_with(&scope, &name, options, attempt).await
            },
            Self::Sleep { name, duration } => {
                future!(run.sleep(&scope, &name, duration).await.map(|()| Bytes::new()))
            }
            // No bytes are a timeout.
            Self::Receive { name, signal, timeout } => future! {
                let mut args = SignalWaitArgs::new(handle, name).signal(signal);
                args.timeout = timeout;
                let read = |payload: Bytes| {
                    let payload = if payload.is_empty() { "null".into() } else { payload };
                    code(side, scope.clone(), payload.clone()).map(|read| match read {
                        Ok(_) => Ok(payload),
                        Err(error) => Err(EngineError::validation(error.to_string())),
                    })
                };
                Ok(run.wait_for_signal(&scope, args, read).await?.unwrap_or_default())
            },
            Self::Child { name, job } => future! {
                let spawned = run.spawn(&scope, &ChildArgs::new(handle, &name, job)).await?;
                run.child_result(&scope, &name, spawned, true).await
            },
            Self::Spawn { name, job } => future! {
                let args = ChildArgs::new(handle, name, job).unawaited(true);
                Ok(write(&run.spawn(&scope, &args).await?)?)
            },
            Self::ChildResult { name, spawned } => {
                future!(run.child_result(&scope, &name, spawned, false).await)
            }
            Self::Flow { name, flow } => {
                future!(Ok(write(
                    &run.flow(&scope, ChildFlowArgs::new(handle, name, flow)).await?
                )?))
            }
            Self::Saga { name, saga } => {
                future!(Ok(write(
                    &run.saga(&scope, ChildSagaArgs::new(handle, name, saga)).await?
                )?))
            }
            Self::MemberResult { name, finished, member } => {
                future!(Ok(write(
                    &ctx.finished(name, finished).result::<Box<RawValue>>(&member).await?
                )?))
            }
            Self::Race { name, sides } => future! {
                let sides = sides.into_iter().enumerate();
                let sides = sides.map(|(side, ask)| move |scope| ask.answer(ctx, scope, (code, side)));
                let (side, answer) = run.race(&scope, &name, Vec::from_iter(sides)).await?;
                Ok([format!("{side} ").as_bytes(), &answer].concat().into())
            },
            Self::Enqueue { name, job } => {
                future!(run.enqueue(&scope, StepJobArgs::new(handle, name, job)).await)
            }
            Self::Undo { name, job } => {
                future!(
                    run.undo(&scope, StepJobArgs::new(handle, name, job))
                        .await
                        .map(|()| Bytes::new())
                )
            }
            Self::Send { name, signal } => {
                future!(run.signal(&scope, StepSignalArgs::new(handle, name, signal)).await)
            }
            Self::Patched { name } => future!(Ok(write(&run.patched(&scope, &name).await?)?)),
            Self::Publish { state } => {
                future!(run.publish(state.into()).await.map(|()| Bytes::new()))
            }
            Self::StartOver { payload } => future!(run.start_over(&scope, payload.into()).await),
            Self::ReportUsage { key, dimension, amount } => future! {
                let args = UsageArgs::new(handle, key, dimension, amount);
                Ok(write(&run.report_usage(&scope, args).await?.status)?)
            },
            Self::Receipt { receipt } => future!(Ok(write(&ctx.receipt(receipt).await?)?)),
            Self::Progress { percent, message } => {
                future!(Ok(write(&ctx.progress(percent, message).await?)?))
            }
            Self::Output { frame } => future!(Ok(write(&ctx.output(frame).await?)?)),
            Self::Waitpoint { signal, ttl } => {
                future!(Ok(write(&ctx.waitpoint(signal, ttl).await?)?))
            }
            Self::Parent { name } => {
                future!(Ok(write(&ctx.parent::<Box<RawValue>>(&name).await?)?))
            }
            Self::ParentResults {} => {
                future!(Ok(write(&ctx.parent_results::<Box<RawValue>>().await?)?))
            }
            Self::Parents {} => future!(Ok(write(&ctx.parents().await?)?)),
        }
    }
}

/// A step's options have the limits of a job's.
async fn step_options(ctx: &Context<()>, name: &str, of: Options) -> Result<StepOptions, JobError> {
    let mut options = StepOptions::new();
    options = of.max_attempts.into_iter().fold(options, StepOptions::max_attempts);
    options = of.backoff.into_iter().fold(options, StepOptions::backoff);
    options = of.timeout.and_then(Bound::span).into_iter().fold(options, StepOptions::timeout);
    let job = EnqueueArgs::new(&ctx.claim().kind).options(of);
    let check = || async {
        ctx.engine()
            .check_job(&job)
            .await
            .map_err(|it| it.context(format_args!("the step {name:?}")))
    };
    ctx.untyped().call(check).await.map(|()| options)
}
