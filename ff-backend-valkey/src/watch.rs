//! Following wake-up hints on a connection of their own. A cluster passes them to every node.

use crate::{errors, pulse::SILENCE, router::Router};
use ff_core::{
    Result,
    backend::{Wake, WakeStream},
};
use futures_util::{StreamExt, stream};
use redis::aio::PubSub;
use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};
use tokio::{
    sync::mpsc,
    time::{sleep, timeout},
};

const RECONNECT_PAUSE: Duration = Duration::from_millis(250);

/// Merges hints until the stream's reader comes for them, so that a slow reader costs no memory.
struct Hints {
    topics: Arc<AtomicU64>,
    bell: mpsc::Sender<()>,
}

impl Hints {
    fn give(&self, wake: Wake) {
        self.topics.fetch_or(wake.0, Ordering::AcqRel);
        // A full channel has rung already.
        let _ = self.bell.try_send(());
    }
}

pub(crate) async fn watch(router: Arc<Router>, channel: String) -> Result<WakeStream> {
    router.check_open()?;
    let first = subscribe(&router, &channel).await?;
    let (bell, mut rings) = mpsc::channel(1);
    let topics = Arc::new(AtomicU64::new(0));
    let hints = Hints { topics: topics.clone(), bell };
    tokio::spawn(async move {
        tokio::select! {
            () = follow(&router, &channel, first, &hints) => {}
            () = hints.bell.closed() => {}
            () = router.closed() => {}
        }
    });
    let wakes = stream::poll_fn(move |context| rings.poll_recv(context))
        .map(move |()| Wake(topics.swap(0, Ordering::AcqRel)));
    Ok(wakes.filter(|wake| std::future::ready(*wake != Wake::NONE)).boxed())
}

async fn subscribe(router: &Router, channel: &str) -> Result<PubSub> {
    let attempt = |node| async move {
        let mut subscriber = router.dialer.subscriber(&node).await?;
        let failed =
            |error| errors::call(&router.namespace, router.address(), &node, &error).error();
        subscriber.subscribe(channel).await.map_err(failed)?;
        Ok(subscriber)
    };
    if router.address().sentinels.is_some() {
        return router.in_time(attempt(router.owner().await?.node.clone())).await;
    }
    router.in_time(router.first_to_answer(attempt)).await
}

async fn follow(router: &Router, channel: &str, mut subscriber: PubSub, hints: &Hints) {
    loop {
        listen(subscriber, hints).await;
        subscriber = loop {
            sleep(RECONNECT_PAUSE).await;
            match subscribe(router, channel).await {
                Ok(subscriber) => break subscriber,
                Err(error) => tracing::debug!(%error, "wake-up hints are interrupted"),
            }
        };
        hints.give(Wake::ALL);
    }
}

/// Passes hints on until the connection ends or falls silent.
async fn listen(subscriber: PubSub, hints: &Hints) {
    let (mut sink, mut messages) = subscriber.split();
    loop {
        match timeout(SILENCE / 2, messages.next()).await {
            Ok(Some(message)) => hints.give(message.get_payload().map_or(Wake::ALL, Wake)),
            Ok(None) => return,
            Err(_) => match timeout(SILENCE, sink.ping::<redis::Value>()).await {
                Ok(Ok(_)) => {}
                // A user who may not ping is refused, which shows life just as well.
                Ok(Err(error)) if error.code().is_some() => {}
                _ => return,
            },
        }
    }
}
