//! From a request to the partitions that answer it.

use super::{
    claims::{self, Rounds},
    decrees, feed,
    layout::Opener,
    listings,
    placing::Placer,
    set::Set,
    totals, tours,
};
use crate::{
    runtime::POLL,
    space::Space,
    upkeep::{overdue, tick},
};
use ff_core::{
    ErrorClass, Namespace, Operations, Request, Response, Result, Timestamp,
    backend::OpenOptions,
    contracts::{EnqueueArgs, ExecutionArgs, FindArgs},
};
use ff_rules::{
    admin::view,
    partitions::{
        home_of, partition_of,
        routing::{About, about},
    },
};
use futures_util::{
    FutureExt,
    future::{join, join_all},
};
use std::sync::Arc;
use tokio_util::sync::CancellationToken;

pub(crate) struct Router {
    root: Space,
    opener: Opener,
    set: Arc<Set>,
    placer: Arc<Placer>,
    rounds: Rounds,
}

impl Router {
    pub(crate) fn new(root: Space, opener: Opener, names: Vec<Namespace>) -> Self {
        let set = Arc::new(Set::new(root.commits.runtime.clone(), &opener, names));
        Self {
            placer: Arc::new(Placer::new(set.clone())),
            rounds: Rounds::default(),
            root,
            opener,
            set,
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.set.len()
    }

    pub(crate) async fn space(&self, index: usize) -> Result<Arc<Space>> {
        self.set.ask(index, |space| std::future::ready(Ok(space))).await
    }

    /// The partition of an id, if that is open.
    pub(crate) fn opened(&self, id: &[u8; 16]) -> Option<&Arc<Space>> {
        self.set.all[partition_of(id, self.len())].opened()
    }

    /// The time on a clock that is in use, and so has been read lately.
    pub(crate) fn now(&self) -> Timestamp {
        let spaces = self.set.all.iter().filter_map(|partition| partition.opened());
        let mut runtimes = spaces.map(|space| &space.commits.runtime);
        runtimes.find(|runtime| runtime.clock.is_good()).unwrap_or(&self.set.root).now()
    }

    /// The one partition for a request in the application's transaction.
    pub(crate) async fn place(&self, request: &mut Request) -> Result<Arc<Space>> {
        let index = match about(request) {
            About::Id(id) => partition_of(&id, self.len()),
            _ => self.placer.place(request).await?,
        };
        self.space(index).await
    }

    pub(crate) async fn call(&self, mut request: Request) -> Result<Response> {
        let set = &self.set;
        let index = match about(&request) {
            About::Id(id) => partition_of(&id, set.len()),
            About::Name(name) => home_of(name, set.len()),
            About::NewWork => return self.placer.submit(request).boxed().await,
            About::Shared => return self.call_any(request).boxed().await,
            About::All => return self.call_all(request).boxed().await,
        };
        if let Request::FindExecution(args) = request {
            return self.find(index, *args).boxed().await;
        }
        self.placer.check_family(&mut request).await?;
        set.ask(index, |it| async move { it.answer(request).await }).await
    }

    /// Refuses a job whose names cannot be placed.
    pub(crate) async fn check(&self, job: &EnqueueArgs) -> Result<()> {
        self.placer.check(job).await
    }

    /// A copy can leave a key in another partition than its execution.
    async fn find(&self, home: usize, args: FindArgs) -> Result<Response> {
        let holder = |space: Arc<Space>| async move {
            space
                .commits
                .on_own_thread(|it| async move { it.query(view::holder_of, args).await })
                .await
        };
        let id = self.set.ask(home, holder).await?;
        let read =
            |space: Arc<Space>| async move { space.get_execution(ExecutionArgs::new(id)).await };
        Ok(Response::FindExecution(
            self.set.ask(partition_of(id.as_bytes(), self.len()), read).await?.into(),
        ))
    }

    async fn call_any(&self, request: Request) -> Result<Response> {
        let set = self.set.clone();
        let asking = async move {
            let request = &request;
            Ok(set.any(|it| async move { it.answer(request.clone()).await }).await?.1)
        };
        self.set.root.on_own_thread(asking).await
    }

    async fn call_all(&self, request: Request) -> Result<Response> {
        let (set, root) = (self.set.clone(), &self.set.root);
        match request {
            Request::EnqueueBatch(jobs) => {
                Ok(Response::EnqueueBatch(self.placer.submit_all(jobs.items).await?.into()))
            }
            Request::StopClaiming(args) => {
                Ok(Response::StopClaiming(self.rounds.stop(*args).into()))
            }
            Request::Claim(args) => {
                let claiming = claims::claim(self.rounds.of(&set, &args)?, *args);
                Ok(Response::Claim(root.on_own_thread(claiming).await?.into()))
            }
            request => {
                let is_limit = matches!(request, Request::SetLimit(_) | Request::DeleteLimit(_));
                let answer = root.on_own_thread(async move { gather(&set, request).await }).await;
                if is_limit {
                    self.placer.forget();
                }
                answer
            }
        }
    }

    /// Runs each partition's tick, from when that can be opened and until `stop`.
    pub(crate) async fn keep_ticking(&self, stop: CancellationToken) {
        let tick = async |index| {
            let opening = async {
                loop {
                    match self.space(index).await {
                        Ok(space) => return space,
                        Err(_) => tokio::time::sleep(POLL).await,
                    }
                }
            };
            if let Some(space) = stop.run_until_cancelled(opening).await {
                tick::keep_ticking(&space.commits, stop.clone()).await;
            }
        };
        let repeating = stop.run_until_cancelled(decrees::keep_repeating(&self.set));
        let ticks = join_all(Vec::from_iter((0..self.len()).map(tick)));
        self.set.root.closed.run_until_cancelled(join(ticks, repeating)).await;
    }

    pub(crate) async fn fold_notes(&self) {
        drop(self.set.each(|it| async move { overdue::fold_notes(&it.commits, 1).await }).await);
    }

    /// The root goes last, so that this can be repeated.
    pub(crate) async fn destroy(&self) -> Result<()> {
        for partition in &self.set.all {
            match (self.opener)(OpenOptions::existing(&partition.name)).await {
                Err(error) if error.class() == ErrorClass::NotFound => {}
                backend => {
                    let backend = backend?;
                    backend.destroy().await?;
                    backend.close().await;
                }
            }
        }
        self.set.root.backend.destroy().await
    }

    pub(crate) async fn close(&self) {
        let spaces = self.set.all.iter().filter_map(|partition| partition.opened());
        join_all(Vec::from_iter(spaces.map(|space| space.close()))).await;
        self.root.close().await;
    }
}

/// Answers a call that is about all partitions. This runs on the engine's thread.
async fn gather(set: &Set, request: Request) -> Result<Response> {
    macro_rules! table {
        ($args:ident; $($variant:ident => $call:expr,)+) => {
            match request {
                $(Request::$variant($args) => {
                    #[allow(unused_variables, reason = "some calls have no arguments yet")]
                    let $args = *$args;
                    $call.boxed().await.map(|outcome| Response::$variant(Box::new(outcome)))
                })+
                request => decrees::make(set, request).await,
            }
        };
    }
    table! { a;
        ListExecutions => listings::executions(set, a),
        ListFlows => listings::apart(set, a, |it, a| async move { it.list_flows(a).await }),
        ListSagas => listings::apart(set, a, |it, a| async move { it.list_sagas(a).await }),
        ListSchedules => listings::apart(set, a, |it, a| async move { it.list_schedules(a).await }),
        ListBudgets => listings::apart(set, a, |it, a| async move { it.list_budgets(a).await }),
        ListWorkers => listings::workers(set, a),
        ListLimits => listings::limits(set, a),
        ListConsumers => listings::consumers(set, a),
        ReadFeed => feed::read(set, a),
        AckConsumer => feed::ack(set, a),
        DeleteConsumer => feed::delete_consumer(set, a),
        Bulk => tours::bulk(set, a),
        Verify => tours::verify(set, a),
        CompleteBatch => totals::complete_all(set, a.items),
        CheckLeases => totals::check_leases(set, a),
        ReportWorker => totals::report_worker(set, a),
        Stats => totals::stats(set, a),
        Tick => totals::tick(set),
        Diagnose => totals::diagnose(set),
    }
}
