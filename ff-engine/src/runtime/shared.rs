//! One namespace's backend and clock, on an engine's thread.

use super::{
    clock::EngineClock,
    host::Host,
    tasks::until,
    wakes::{Listener, Wakes},
};
use ff_core::{
    EngineError, Namespace, Result, Span, Timestamp,
    backend::{Backend, Wake},
};
use ff_rules::txn::Env;
use futures_util::StreamExt;
use std::{sync::Arc, time::Duration};
use tokio::time::Instant;

/// How often everything is looked at even with no hint, since hints may be lost.
pub(crate) const POLL: Duration = Duration::from_secs(1);
/// The least time between two looks of a waiting call, however busy the store is.
const PACE: Duration = Duration::from_millis(10);

/// A pause between two looks that no hint has asked for. It is longer in each of many partitions, so that an idle engine
/// costs about the same.
pub(crate) fn paced(pause: Duration, partitions: usize) -> Duration {
    pause * (partitions as u32 / 8).clamp(1, 8)
}

pub(crate) struct Runtime {
    pub(crate) backend: Arc<dyn Backend>,
    pub(crate) env: Env,
    /// The backend's name for it, which for a partition is not the one in `env`.
    pub(crate) stored_as: Namespace,
    pub(crate) clock: EngineClock,
    pub(crate) wakes: Wakes,
    pub(crate) host: Host,
}

impl std::ops::Deref for Runtime {
    type Target = Host;

    fn deref(&self) -> &Host {
        &self.host
    }
}

impl Runtime {
    pub(crate) fn now(&self) -> Timestamp {
        self.clock.now()
    }

    pub(crate) fn paced(&self, pause: Duration) -> Duration {
        paced(pause, self.env.seat.count)
    }

    /// The only source of ids outside a rule. Work is dated by its id, so the clock is checked first.
    pub(crate) async fn ids(self: &Arc<Self>) -> Result<impl Fn() -> [u8; 16] + '_> {
        if !self.clock.is_good() {
            let own = self.clone();
            self.on_own_thread(async move { own.clock.refresh(&*own.backend).await }).await?;
        }
        Ok(|| self.env.entropy.id(self.now()))
    }

    pub(crate) fn listen(self: &Arc<Self>, topics: Wake) -> Arc<Listener> {
        self.wakes.listen(topics, || {
            drop(self.thread.spawn(until(self.closed.clone(), self.clone().relay_hints())))
        })
    }

    async fn relay_hints(self: Arc<Self>) {
        loop {
            match self.backend.watch().await {
                Ok(mut hints) => {
                    // Whatever happened before the watch began was missed.
                    self.wakes.send(Wake::ALL);
                    while let Some(wake) = hints.next().await {
                        self.wakes.send(wake);
                    }
                }
                Err(error) => tracing::debug!(%error, "no wake-up hints; polling"),
            }
            tokio::time::sleep(POLL).await;
        }
    }

    /// Repeats `look` at each hint, and at each poll, until what it finds is `enough` or `wait` is over.
    pub(crate) async fn wait_for<T, F: Future<Output = Result<T>>>(
        self: &Arc<Self>,
        topics: Wake,
        wait: Span,
        mut look: impl FnMut() -> F,
        enough: impl Fn(&T) -> bool,
    ) -> Result<T> {
        let listener = (wait > Span::ZERO).then(|| self.listen(topics));
        let deadline = Instant::now() + wait.min(Span::MAX).as_duration();
        loop {
            let (began, heard) = (Instant::now(), listener.as_ref().map_or(0, |it| it.hints()));
            let (found, now) = (look().await?, Instant::now());
            let Some(listener) = listener.as_ref().filter(|_| now < deadline && !enough(&found))
            else {
                return Ok(found);
            };
            let pause = async {
                listener.wait(heard, deadline.min(now + self.paced(POLL))).await;
                tokio::time::sleep_until(began + PACE).await;
            };
            until(self.closed.clone(), pause).await.ok_or_else(EngineError::closed)?;
        }
    }
}
