//! Asking the factory for what is optional. A check that is refused ends there, as ignored.

use crate::{BoxError, Cut, Extra, Store, Unsupported, work::Transaction};
use ff_core::backend::FORMAT_VERSION;
use std::time::Duration;

/// Unwinds a check that cannot run, and says why.
pub(crate) struct Ignored(pub(crate) String);

fn ignore(why: String) -> ! {
    std::panic::resume_unwind(Box::new(Ignored(why)))
}

fn granted<T>(method: &str, answer: Result<T, BoxError>) -> T {
    answer.unwrap_or_else(|error| match error.is::<Unsupported>() {
        true => ignore(format!("needs Factory::{method}")),
        false => panic!("Factory::{method} failed: {error}"),
    })
}

impl Store {
    pub(crate) fn has(&self, extra: Extra) -> bool {
        !self.factory().lacks().contains(&extra)
    }

    pub(crate) fn needs(&self, extra: Extra) {
        let method = match extra {
            Extra::Holds => "take",
            Extra::Hints => "watch",
            Extra::Closing => "close",
        };
        if !self.has(extra) {
            ignore(format!("needs Backend::{method}"));
        }
    }

    pub(crate) async fn restart(&self) {
        granted("restart", self.factory().restart().await);
    }

    pub(crate) async fn cut(&self, cut: Cut) {
        granted(&format!("cut with Cut::{cut:?}"), self.factory().cut(cut).await);
    }

    pub(crate) async fn age(&self, by: Duration) {
        granted("age", self.factory().age(self.namespace(), by).await);
    }

    /// Closes every connection, and counts.
    pub(crate) async fn rows_read(&self) -> u64 {
        self.close_all().await;
        granted("rows_read", self.factory().rows_read().await)
    }

    pub(crate) async fn set_format(&self, version: u32) {
        granted("set_format", self.factory().set_format(self.namespace(), version).await);
    }

    /// Runs `body` in an application's transaction, which is then committed if `keep`, or else rolled
    /// back. The error is that of ending it.
    pub(crate) async fn try_transact(
        &self,
        keep: bool,
        body: impl AsyncFnOnce(&Transaction),
    ) -> Result<(), BoxError> {
        let (transaction, work) = Transaction::new(self.bare(), self.journal().clone());
        let mut transacting = self.factory().transact(work);
        tokio::select! {
            biased;
            early = &mut transacting => {
                granted("transact", early);
                panic!("Factory::transact returned before `Work::run` did");
            }
            () = body(&transaction) => transaction.end(keep),
        }
        transacting.await
    }

    pub(crate) async fn transact(&self, keep: bool, body: impl AsyncFnOnce(&Transaction)) {
        granted("transact", self.try_transact(keep, body).await);
    }

    /// Ends whatever a check that failed may have left in force.
    pub(crate) async fn undo_disturbances(&self) {
        let _ = self.factory().cut(Cut::Once).await;
        let _ = self.factory().set_format(self.namespace(), FORMAT_VERSION).await;
    }
}
