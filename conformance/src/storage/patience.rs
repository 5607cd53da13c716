//! Waiting for what must come about, with an end that says what did not.

use super::kit::*;
use ff_core::{ErrorClass, Result};
use futures_util::StreamExt;
use std::time::Duration;

impl Store {
    pub(super) async fn in_time<T>(&self, promise: &str, work: impl Future<Output = T>) -> T {
        let patience = self.journal().patience;
        let done = tokio::time::timeout(patience, work).await;
        done.unwrap_or_else(|_| panic!("{promise}: not within {patience:?}"))
    }

    /// Repeats a call for as long as the store is unavailable, as the engine does.
    pub(super) async fn once_available<T>(
        &self,
        promise: &str,
        mut call: impl AsyncFnMut() -> Result<T>,
    ) -> T {
        let repeat = async {
            loop {
                match call().await {
                    Ok(answer) => return answer,
                    Err(error) if error.class() == ErrorClass::Unavailable => {}
                    Err(error) => panic!("{promise}: {error:?}"),
                }
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
        };
        self.in_time(promise, repeat).await
    }

    /// A new connection after an outage.
    pub(super) async fn connect_again(&self) -> Self {
        self.once_available("the namespace opens", async || self.try_connect().await).await
    }
}

/// Any one hint may be lost, so commits go on until all of `topics` are heard.
pub(super) async fn hear(
    writer: &Store,
    hints: &mut WakeStream,
    change: impl Fn() -> Draft,
    topics: Wake,
) {
    let listen = async {
        let mut heard = Wake::NONE;
        while heard.0 & topics.0 != topics.0 {
            heard |= hints.next().await.expect("the stream of hints goes on");
        }
    };
    let write = async {
        loop {
            change().waking(topics).apply(writer).await;
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    let promise = format!("a watcher hears {topics:x?} from commits like {:?}", change().0);
    let either = async {
        tokio::select! { () = listen => {}, () = write => {} }
    };
    writer.in_time(&promise, either).await;
}
