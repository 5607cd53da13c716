//! Where an engine's calls go.

use crate::{
    commit::{Commits, Rule},
    ops::{InTx, Runner},
    partitions::Router,
    space::Space,
    upkeep::{overdue, tick},
};
use ff_core::{
    EngineError, ExecutionId, Operations, Request, Response, Result, Timestamp,
    backend::{AppTransaction, Backend},
    contracts::Tags,
};
use ff_rules::{partitions::partition_of, txn::Size};
use futures_util::{FutureExt, future::try_join_all};
use std::{marker::PhantomData, sync::Arc, time::SystemTime};
use tokio_util::sync::CancellationToken;

#[derive(Clone)]
pub(crate) enum Site {
    Whole(Arc<Space>),
    Partitioned(Arc<Router>),
    /// Another engine, as behind a server.
    Remote(Arc<dyn Operations>),
}

impl Site {
    pub(crate) async fn call(&self, request: Request) -> Result<Response> {
        match self {
            Self::Whole(space) => space.answer(request).await,
            Self::Partitioned(router) => router.call(request).boxed().await,
            Self::Remote(operations) => operations.call(request).await,
        }
    }

    /// The commits of a namespace that this engine has in one piece.
    pub(crate) fn whole(&self) -> Option<&Arc<Commits>> {
        if let Self::Whole(space) = self { Some(&space.commits) } else { None }
    }

    /// The partition that has an id.
    async fn near(&self, id: &[u8; 16], act: &str) -> Result<Arc<Space>> {
        match self {
            Self::Whole(space) => Ok(space.clone()),
            Self::Partitioned(router) => router.space(partition_of(id, router.len())).await,
            Self::Remote(_) => Err(remote(act)),
        }
    }

    /// The commits of each partition, for an `act` that needs the store itself.
    pub(crate) async fn stores(&self, act: &str) -> Result<Vec<Arc<Commits>>> {
        let spaces = match self {
            Self::Partitioned(router) => {
                try_join_all((0..router.len()).map(|it| router.space(it))).await?
            }
            _ => vec![self.near(&[0; 16], act).await?],
        };
        Ok(spaces.into_iter().map(|space| space.commits.clone()).collect())
    }

    pub(crate) fn partitions(&self) -> usize {
        if let Self::Partitioned(router) = self { router.len() } else { 1 }
    }

    pub(crate) fn now(&self) -> Timestamp {
        match self {
            Self::Whole(space) => space.commits.runtime.now(),
            Self::Partitioned(router) => router.now(),
            Self::Remote(_) => SystemTime::now().into(),
        }
    }

    /// Runs the tick until `stop`. A server runs its own.
    pub(crate) async fn keep_ticking(&self, stop: CancellationToken) {
        match self {
            Self::Whole(space) => tick::keep_ticking(&space.commits, stop).await,
            Self::Partitioned(router) => router.keep_ticking(stop).await,
            Self::Remote(_) => stop.cancelled().await,
        }
    }

    /// Does one round of the chores that are left.
    pub(crate) async fn fold_notes(&self) {
        match self {
            Self::Whole(space) => drop(overdue::fold_notes(&space.commits, 1).await),
            Self::Partitioned(router) => router.fold_notes().await,
            Self::Remote(_) => {}
        }
    }

    pub(crate) async fn destroy(&self) -> Result<()> {
        match self {
            Self::Whole(space) => space.commits.runtime.backend.destroy().await,
            Self::Partitioned(router) => router.destroy().await,
            Self::Remote(_) => Err(remote("deleting a namespace")),
        }
    }

    pub(crate) async fn close(&self) {
        match self {
            Self::Whole(space) => space.close().await,
            Self::Partitioned(router) => router.close().await,
            Self::Remote(_) => {}
        }
    }

    pub(crate) fn remembered_tags(&self, id: ExecutionId) -> Option<Tags> {
        let commits = match self {
            Self::Partitioned(router) => &router.opened(id.as_bytes())?.commits,
            _ => self.whole()?,
        };
        commits.cache().lock().tags(id)
    }
}

fn remote(act: &str) -> EngineError {
    EngineError::validation(format!(
        "{act} needs the store itself, and this engine only calls a server; connect to the store's own URL"
    ))
}

/// Runs the rules that tell the layers about an execution or a flow, where its id says that it is.
pub(crate) trait Reader {
    fn site(&self) -> &Site;

    fn read<A: Send + 'static, T: Send + 'static>(
        &mut self,
        id: [u8; 16],
        rule: Rule<A, T>,
        args: A,
    ) -> impl Future<Output = Result<T>>;
}

impl Reader for &Site {
    fn site(&self) -> &Site {
        self
    }

    async fn read<A: Send + 'static, T: Send + 'static>(
        &mut self,
        id: [u8; 16],
        rule: Rule<A, T>,
        args: A,
    ) -> Result<T> {
        (&*self.near(&id, "middleware or a codec").await?.commits)
            .run(rule, args, Size::SMALL)
            .await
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

    pub(crate) async fn call(&mut self, mut request: Request) -> Result<Response> {
        let space = match self.site {
            Site::Partitioned(router) => router.place(&mut request).await?,
            site => site.near(&[0; 16], "a transaction").await?,
        };
        InTx::new(&space.commits, self.transaction).await?.call(request).await
    }
}

impl<B: Backend, T: AppTransaction<B>> Reader for Within<'_, B, T> {
    fn site(&self) -> &Site {
        self.site
    }

    async fn read<A: Send + 'static, O: Send + 'static>(
        &mut self,
        id: [u8; 16],
        rule: Rule<A, O>,
        args: A,
    ) -> Result<O> {
        let space = self.site.near(&id, "a transaction").await?;
        InTx::new(&space.commits, self.transaction).await?.run(rule, args, Size::SMALL).await
    }
}
