//! The feed as a stream.

use crate::{engine::Engine, runtime::POLL};
use ff_core::{
    ErrorClass, Operations, Result, Span,
    contracts::{AckArgs, FeedArgs, FeedEvent},
};
use futures_util::{Stream, StreamExt, stream::BoxStream};
use std::{
    pin::Pin,
    task::{Context, Poll},
};

impl Engine {
    /// Follows the feed from where `args` says, with its filters. The stream waits for new events.
    ///
    /// With a consumer, its cursor is stored whenever the stream is polled beyond a page of events, so
    /// each event is handled at least once across restarts. After a retryable error the stream goes on
    /// from where it was; after any other it ends.
    ///
    /// ```
    /// # use {ff_core::{*, contracts::*}, ff_engine::*};
    /// use futures_util::TryStreamExt;
    ///
    /// # async fn example(engine: Engine) -> Result<()> {
    /// let mut events = engine.events(FeedArgs::new().consumer("audit").types([EventType::Completion]));
    /// while let Some(event) = events.try_next().await? {
    ///     println!("{:?} ended {}", event.execution, event.action);
    /// }
    /// # Ok(()) }
    /// ```
    pub fn events(&self, args: FeedArgs) -> Events {
        let reader = Reader {
            engine: self.clone(),
            args,
            page: Vec::new().into_iter(),
            unacked: false,
            failed: None,
        };
        Events(futures_util::stream::unfold(reader, Reader::next).boxed())
    }
}

/// A stream of the feed's events. See [`Engine::events`].
#[must_use = "nothing is read until this is polled"]
pub struct Events(BoxStream<'static, Result<FeedEvent>>);

impl Stream for Events {
    type Item = Result<FeedEvent>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        self.0.poll_next_unpin(context)
    }
}

struct Reader {
    engine: Engine,
    args: FeedArgs,
    page: std::vec::IntoIter<FeedEvent>,
    unacked: bool,
    /// Whether the last error can be mended by a retry.
    failed: Option<bool>,
}

impl Reader {
    async fn next(mut self) -> Option<(Result<FeedEvent>, Self)> {
        loop {
            if let Some(event) = self.page.next() {
                return Some((Ok(event), self));
            }
            match self.failed.take() {
                Some(false) => return None,
                Some(true) => {
                    let thread = &self.engine.owned.host.thread;
                    drop(thread.spawn(async { tokio::time::sleep(POLL).await }).await);
                }
                None => {}
            }
            if let Err(error) = self.read().await {
                self.failed = Some(error.is_retryable());
                return (error.class() != ErrorClass::Closed).then_some((Err(error), self));
            }
        }
    }

    async fn read(&mut self) -> Result<()> {
        if let (Some(consumer), Some(cursor), true) =
            (&self.args.consumer, &self.args.after, self.unacked)
        {
            self.engine.ack_consumer(AckArgs::new(consumer, cursor.clone())).await?;
            self.unacked = false;
        }
        // The first read does not wait, so that it fixes where `from_now` starts and makes the consumer.
        let wait = if self.args.after.is_some() { Span::from_secs(30) } else { Span::ZERO };
        let page = self.engine.read_feed(self.args.clone().wait(wait)).await?;
        self.unacked = self.args.after.as_ref() != Some(&page.cursor);
        (self.args.after, self.page) = (Some(page.cursor), page.events.into_iter());
        Ok(())
    }
}
