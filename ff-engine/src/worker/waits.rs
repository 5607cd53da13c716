//! A handler's waits: staying through a short one, and saying what to suspend on.
//!
//! A wait that has no outcome parks. Once nothing else is in flight the handler is no longer polled, and either a wait
//! ends soon, or the run is suspended and the handler dropped. So it can neither swallow nor observe a suspension.

use super::{run::Run, scope::Scope, seats::Seat, state::Parked};
use ff_core::{Span, contracts::*};
use std::{
    task::{Poll, Waker},
    time::Duration,
};
use tokio::time::Instant;

/// How long a handler stays in its slot for one wait.
const STAY: Span = Span::from_secs(1);

struct Unpark<'a>(&'a Run, &'a str);

impl Drop for Unpark<'_> {
    fn drop(&mut self) {
        self.0.state.lock().waits.retain(|wait| wait.name != self.1);
    }
}

impl Run {
    /// Returns when a pending step is worth another look, unless the run is suspended first.
    pub(super) async fn park(&self, scope: &Scope, name: &str, is_long: bool) {
        if scope.step.is_some() {
            let error = format!(
                "{name:?} waits inside a step, which cannot be suspended; move it out of the step"
            );
            return self.abort(self.permanent(error)).await;
        }
        let waker = Waker::noop().clone();
        self.state.lock().waits.push(Parked { name: name.into(), is_long, is_over: false, waker });
        let _unpark = Unpark(self, name);
        self.nudge();
        std::future::poll_fn(|context| {
            let mut state = self.state.lock();
            let wait = state.waits.iter_mut().rfind(|wait| wait.name == name && !wait.is_over);
            wait.map_or(Poll::Ready(()), |wait| {
                wait.waker.clone_from(context.waker());
                Poll::Pending
            })
        })
        .await;
    }

    /// The same for a step that waits only for some time to pass.
    pub(super) async fn park_for(&self, scope: &Scope, name: &str, remaining: Option<Span>) {
        self.park(scope, name, remaining > Some(STAY)).await;
    }

    /// Stays through the handler's waits on some steps, and says whether one of them is over.
    pub(super) async fn stay(&self, seat: &Seat, steps: &[String]) -> bool {
        {
            let state = self.state.lock();
            if state.transactions > 0 || state.waits.iter().all(|wait| wait.is_long) {
                return false;
            }
        }
        let asked =
            self.engine.await_steps(AwaitStepsArgs::new(&self.claim.handle, STAY).steps(steps));
        let answer = async {
            tokio::select! {
                biased;
                answer = asked => answer.ok(),
                () = self.stopped() => None,
            }
        };
        let Some(Some(AwaitedSteps { over, timeout, .. })) = seat.while_spare(answer).await else {
            return false;
        };
        let mut state = self.state.lock();
        let ended =
            state.waits.iter_mut().filter(|wait| !wait.is_over && over.contains(&wait.name));
        let wakers = Vec::from_iter(ended.map(|wait| {
            wait.is_over = true;
            wait.waker.clone()
        }));
        if !wakers.is_empty() {
            state.timeout =
                timeout.map(|left| Instant::now() + left.as_duration() + Duration::from_millis(1));
        }
        drop(state);
        wakers.iter().for_each(Waker::wake_by_ref);
        !wakers.is_empty()
    }
}
