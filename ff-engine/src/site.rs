//! Where an engine's calls go.

use crate::{
    commit::{Commits, Rule},
    ops::{InTx, Runner},
    space::Space,
    upkeep::{overdue, tick},
};
use ff_core::{
    EngineError, ExecutionId, Operations, Request, Response, Result, Timestamp,
    backend::{AppTransaction, Backend},
    contracts::Tags,
};
use ff_rules::txn::Size;
use std::{marker::PhantomData, sync::Arc, time::SystemTime};
use tokio_util::sync::CancellationToken;

#[derive(Clone)]
pub(crate) enum Site {
    Whole(Arc<Space>),
    /// Another engine, as behind a server.
    Remote(Arc<dyn Operations>),
}

impl Site {
    pub(crate) async fn call(&self, request: Request) -> Result<Response> {
        match self {
            Self::Whole(space) => space.call(request).await,
            Self::Remote(operations) => operations.call(request).await,
        }
    }

    /// The commits of a namespace that this engine has in one piece.
    pub(crate) fn whole(&self) -> Option<&Arc<Commits>> {
        if let Self::Whole(space) = self { Some(&space.commits) } else { None }
    }

    /// The same, for an `act` that needs the store itself.
    pub(crate) fn store(&self, act: &str) -> Result<&Arc<Commits>> {
        self.whole().ok_or_else(|| {
            EngineError::validation(format!(
                "{act} needs the store itself, and this engine only calls a server; connect to the store's own URL"
            ))
        })
    }

    pub(crate) fn now(&self) -> Timestamp {
        self.whole().map_or_else(|| SystemTime::now().into(), |commits| commits.runtime.now())
    }

    /// Runs the tick until `stop`. A server runs its own.
    pub(crate) async fn keep_ticking(&self, stop: CancellationToken) {
        match self {
            Self::Whole(space) => tick::keep_ticking(&space.commits, stop).await,
            Self::Remote(_) => stop.cancelled().await,
        }
    }

    /// Does one round of the chores that are left.
    pub(crate) async fn fold_notes(&self) {
        if let Self::Whole(space) = self {
            drop(overdue::fold_notes(&space.commits, 1).await);
        }
    }

    pub(crate) async fn close(&self) {
        if let Self::Whole(space) = self {
            space.close().await;
        }
    }

    fn remembered_tags(&self, id: ExecutionId) -> Option<Tags> {
        self.whole()?.cache().lock().tags(id)
    }
}

/// Runs the rules that tell the layers about an execution, a flow or a saga.
pub(crate) trait Reader {
    fn site(&self) -> &Site;

    fn read<A: Send + 'static, T: Send + 'static>(
        &mut self,
        rule: Rule<A, T>,
        args: A,
    ) -> impl Future<Output = Result<T>>;

    fn remembered_tags(&self, id: ExecutionId) -> Option<Tags> {
        self.site().remembered_tags(id)
    }
}

impl Reader for &Site {
    fn site(&self) -> &Site {
        self
    }

    async fn read<A: Send + 'static, T: Send + 'static>(
        &mut self,
        rule: Rule<A, T>,
        args: A,
    ) -> Result<T> {
        (&**self.store("middleware or a codec")?).run(rule, args, Size::SMALL).await
    }
}

/// A site, through the application's transaction.
pub(crate) struct Within<'a, B, T> {
    site: &'a Site,
    transaction: &'a mut T,
    backend: PhantomData<fn(B)>,
}

impl<'a, B: Backend, T: AppTransaction<B>> Within<'a, B, T> {
    pub(crate) fn new(site: &'a Site, transaction: &'a mut T) -> Self {
        Self { site, transaction, backend: PhantomData }
    }

    pub(crate) async fn call(&mut self, request: Request) -> Result<Response> {
        InTx::new(self.site.store("a transaction")?, self.transaction).await?.call(request).await
    }
}

impl<B: Backend, T: AppTransaction<B>> Reader for Within<'_, B, T> {
    fn site(&self) -> &Site {
        self.site
    }

    async fn read<A: Send + 'static, O: Send + 'static>(
        &mut self,
        rule: Rule<A, O>,
        args: A,
    ) -> Result<O> {
        let commits = self.site.store("a transaction")?;
        InTx::new(commits, self.transaction).await?.run(rule, args, Size::SMALL).await
    }
}
