//! Following wake-up hints on a connection of their own.

use crate::{address::Node, errors, pulse::SILENCE, router::Router};
use ff_core::{
    Result,
    backend::{Wake, WakeStream},
};
use futures_util::{
    FutureExt, StreamExt,
    stream::{self, FuturesUnordered},
};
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

/// Topics as `wake.lua` reads them.
pub(crate) fn topics(wake: Wake) -> String {
    format!("{:016x}", wake.0)
}

/// A message's topics, and the pause after which they must be given again.
fn read(message: &str) -> Option<(Wake, Option<Duration>)> {
    let mut words = message.split(' ');
    let wake = Wake(u64::from_str_radix(words.next()?, 16).ok()?);
    let millis = words.next().and_then(|word| word.parse::<u8>().ok());
    Some((wake, millis.map(|millis| Duration::from_millis(millis.into()))))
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

/// Subscribes on the node that has the namespace, since only there is it counted.
async fn subscribe(router: &Router, channel: &str) -> Result<(PubSub, Node)> {
    let node = router.owner().await?.node.clone();
    let attempt = async move {
        let mut subscriber = router.dialer.subscriber(&node).await?;
        let failed =
            |error| errors::call(&router.namespace, router.address(), &node, &error).error();
        subscriber.subscribe(channel).await.map_err(failed)?;
        Ok((subscriber, node))
    };
    router.in_time(attempt).await
}

async fn follow(router: &Router, channel: &str, first: (PubSub, Node), hints: &Hints) {
    let (mut subscriber, mut node) = first;
    loop {
        let moved = async {
            while router.current_node().is_none_or(|owner| owner == node) {
                sleep(SILENCE).await;
            }
        };
        tokio::select! {
            () = listen(subscriber, hints) => {}
            () = moved => {}
        }
        (subscriber, node) = loop {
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
    let mut repeats = FuturesUnordered::new();
    loop {
        let heard = tokio::select! {
            Some(wake) = repeats.next() => {
                hints.give(wake);
                continue;
            }
            heard = timeout(SILENCE / 2, messages.next()) => heard,
        };
        match heard {
            Ok(Some(message)) => {
                let text = message.get_payload::<String>().unwrap_or_default();
                let (wake, pause) = read(&text).unwrap_or((Wake::ALL, None));
                hints.give(wake);
                repeats.extend(pause.map(|pause| sleep(pause).map(move |()| wake)));
            }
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
