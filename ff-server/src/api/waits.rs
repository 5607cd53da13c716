//! Makes calls, and bounds those that wait.

use crate::{app::App, refusal::Refusal};
use ff_core::{EngineError, Request, Response, Result, Span, contracts::*};
use futures_util::FutureExt;

/// The longest that a request waits.
pub(crate) const MAX_WAIT: Span = Span::from_secs(30);
const CLAIM_SLICE: Span = Span::from_secs(1);

/// The `wait` of a call that has one, with its default filled in.
pub(crate) fn wait_of(request: &mut Request) -> Option<&mut Span> {
    match request {
        Request::AwaitSteps(args) => Some(&mut args.wait),
        Request::Claim(args) => args.wait.as_mut(),
        Request::ReadFeed(args) => args.wait.as_mut(),
        Request::ReadOutput(args) => args.wait.as_mut(),
        Request::AwaitExecution(args) => Some(args.wait.get_or_insert(Span::MAX)),
        Request::AwaitFlow(args) => Some(args.wait.get_or_insert(Span::MAX)),
        Request::AwaitSaga(args) => Some(args.wait.get_or_insert(Span::MAX)),
        _ => None,
    }
}

/// Whether a claim has nothing to say, and so has answered only since its wait was over.
pub(crate) fn is_fruitless(outcome: &ClaimOutcome) -> bool {
    outcome.claims.is_empty() && !outcome.more && !outcome.drained
}

pub(super) async fn call(app: &App, mut request: Request) -> Result<Response, Refusal> {
    // The engine refuses a wait past `Span::MAX` at once, in its own words.
    let waits = |wait: &&mut Span| Span::ZERO < **wait && **wait <= Span::MAX;
    let Some(wait) = wait_of(&mut request).filter(waits) else {
        return Ok(app.ops.call(request).await?);
    };
    *wait = MAX_WAIT.min(*wait);
    let is_a_workers = matches!(request, Request::Claim(_) | Request::AwaitSteps(_));
    let _slot = if is_a_workers { &app.claims } else { &app.waits }.take()?;
    if let Request::Claim(args) = request {
        return Ok(Response::Claim(Box::new(claim(app, *args).await?)));
    }
    tokio::select! {
        response = app.ops.call(request) => Ok(response?),
        () = app.stopping() => Err(EngineError::unavailable("the server is stopping; try again").into()),
    }
}

/// Never drops the call when the server stops, since it may have leased work by then.
async fn claim(app: &App, args: ClaimArgs) -> Result<ClaimOutcome> {
    if let Some(instance) = &args.instance {
        let stop = InstanceArgs::new(&args.worker, instance);
        let mut claiming = app.ops.claim(args);
        tokio::select! {
            biased;
            outcome = &mut claiming => return outcome,
            () = app.stopping() => app.ops.stop_claiming(stop).await?,
        };
        return claiming.await;
    }
    // One that cannot be told to stop waits in slices.
    let (mut left, mut asked_at) = (args.wait.unwrap_or_default(), None);
    loop {
        let slice = left.min(CLAIM_SLICE);
        left = Span::from_millis(left.as_millis() - slice.as_millis());
        let mut outcome = app.ops.claim(args.clone().wait(slice)).await?;
        outcome.asked_at = *asked_at.get_or_insert(outcome.asked_at);
        let over = left == Span::ZERO || app.stopping().now_or_never().is_some();
        if over || !is_fruitless(&outcome) {
            return Ok(outcome);
        }
    }
}
