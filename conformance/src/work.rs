//! Lending an application's transaction, of any type, to a check.

use crate::journal::Journal;
use ff_core::{Result, backend::*};
use std::{any::Any, sync::Arc};
use tokio::sync::{mpsc, oneshot};

enum Call {
    Load(Load, oneshot::Sender<Result<Loaded>>),
    Scan(Vec<RecordRange>, oneshot::Sender<Result<Vec<Vec<StoredRecord>>>>),
    Commit(Change, oneshot::Sender<Result<Committed>>),
    End { keep: bool },
}

/// What a check does in a transaction: see [`Factory::transact`](crate::Factory::transact).
pub struct Work {
    backend: Arc<dyn Backend>,
    calls: mpsc::UnboundedReceiver<Call>,
}

impl Work {
    /// Makes the check's calls in `transaction`, and says whether to commit it. Otherwise roll it back.
    ///
    /// # Panics
    /// If `B` is not the type that the factory's `open` gives.
    pub async fn run<B: Backend>(mut self, transaction: &mut impl AppTransaction<B>) -> bool {
        let backend = (&*self.backend as &dyn Any).downcast_ref::<B>();
        let backend = backend.expect("the transaction is for the backend that the factory opens");
        while let Some(call) = self.calls.recv().await {
            match call {
                Call::Load(load, to) => drop(to.send(transaction.load(backend, &load).await)),
                Call::Scan(ranges, to) => drop(to.send(transaction.scan(backend, &ranges).await)),
                Call::Commit(it, to) => drop(to.send(transaction.commit(backend, &it).await)),
                Call::End { keep } => return keep,
            }
        }
        false
    }
}

/// The check's side of a [`Work`].
pub(crate) struct Transaction {
    calls: mpsc::UnboundedSender<Call>,
    journal: Arc<Journal>,
}

impl Transaction {
    pub(crate) fn new(backend: Arc<dyn Backend>, journal: Arc<Journal>) -> (Self, Work) {
        let (sender, calls) = mpsc::unbounded_channel();
        (Self { calls: sender, journal }, Work { backend, calls })
    }

    async fn call<T>(
        &self,
        method: &'static str,
        call: impl FnOnce(oneshot::Sender<Result<T>>) -> Call,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let _ = self.calls.send(call(reply));
        let answer = async { answer.await.expect("`transact` awaits `Work::run`") };
        self.journal.note(method, answer).await
    }

    pub(crate) async fn load(&self, load: &Load) -> Result<Loaded> {
        self.call("AppTransaction::load", |to| Call::Load(load.clone(), to)).await
    }

    pub(crate) async fn scan(&self, ranges: &[RecordRange]) -> Result<Vec<Vec<StoredRecord>>> {
        self.call("AppTransaction::scan", |to| Call::Scan(ranges.into(), to)).await
    }

    pub(crate) async fn commit(&self, change: &Change) -> Result<Committed> {
        self.call("AppTransaction::commit", |to| Call::Commit(change.clone(), to)).await
    }

    pub(crate) fn end(self, keep: bool) {
        let _ = self.calls.send(Call::End { keep });
    }
}
