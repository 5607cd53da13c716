//! A worker that completes each job, and enqueues a sequel, in an application's transaction. Some
//! transactions stay open, and some are rolled back.

use crate::{
    ledger::Note,
    store,
    task::{Act, Done, Task},
};
use fenceflow::{
    Completion, Context, Engine, ExecutionId, JobError,
    backend::{AppTransaction, Backend},
    rusqlite::{Connection, TransactionBehavior},
    tokio_postgres::Client,
};
use parking_lot::Mutex;
use std::time::Duration;

struct Application {
    url: String,
    idle: Mutex<Vec<Client>>,
}

/// What one run does with its transaction.
#[derive(Clone, Copy)]
struct Plan {
    number: u64,
    stays_open: Duration,
    commits: bool,
}

pub(super) async fn write(
    engine: &Engine,
    url: String,
    stop: impl Future,
) -> fenceflow::Result<()> {
    let application = Application { url, idle: Mutex::default() };
    engine.worker(application).handle(handle).concurrency(2).run_until(stop).await
}

async fn handle(context: Context<Application>, task: Task) -> Result<Done, JobError> {
    let done = Done { number: task.number, epoch: context.claim().epoch.get() };
    if task.act == Act::Finish {
        return Ok(done);
    }
    let plan = Plan {
        number: task.number,
        stays_open: Duration::from_millis(if task.number % 47 == 3 { 100 } else { 0 }),
        commits: !(task.number.is_multiple_of(3) && context.attempt() == 1),
    };
    let sequel = match context.state().url.split_once("://") {
        Some(("sqlite", path)) => Some(on_sqlite(&context, path, plan, &done).await?),
        Some(("postgres", _)) => Some(on_postgres(&context, plan, &done).await?),
        _ if plan.commits => {
            let sequel = context.engine().enqueue(plan.sequel()).key(plan.number.to_string());
            Some(sequel.await?.id)
        }
        _ => None,
    };
    if plan.commits {
        Note::Enqueued(sequel.map(|id| (plan.number, id)).into_iter().collect()).tell();
        return Ok(done);
    }
    if let Some(id) = sequel {
        Note::RolledBack(id).tell();
    }
    Err(JobError::retryable("rolled back").retry_after(Duration::from_millis(10)))
}

impl Plan {
    fn sequel(self) -> Task {
        Task { number: self.number, act: Act::Finish }
    }

    async fn write<B: Backend>(
        self,
        engine: &Engine,
        completion: &Completion,
        transaction: &mut impl AppTransaction<B>,
        done: &Done,
    ) -> Result<ExecutionId, JobError> {
        completion.in_tx(transaction, done).await?;
        let sequel = engine.enqueue(self.sequel()).in_tx(transaction).await?;
        tokio::time::sleep(self.stays_open).await;
        Ok(sequel.id)
    }
}

async fn on_sqlite(
    context: &Context<Application>,
    path: &str,
    plan: Plan,
    done: &Done,
) -> Result<ExecutionId, JobError> {
    let completion = context.completion().await?;
    tokio::task::block_in_place(|| {
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(Duration::from_secs(20))?;
        let mut transaction =
            connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let writing = plan.write(context.engine(), &completion, &mut transaction, done);
        let sequel = tokio::runtime::Handle::current().block_on(writing)?;
        if plan.commits { transaction.commit() } else { transaction.rollback() }?;
        Ok(sequel)
    })
}

async fn on_postgres(
    context: &Context<Application>,
    plan: Plan,
    done: &Done,
) -> Result<ExecutionId, JobError> {
    let Application { url, idle } = context.state();
    let client = idle.lock().pop();
    let mut client = match client {
        Some(client) => client,
        None => store::session(url).await.map_err(JobError::retryable)?,
    };
    let completion = context.completion().await?;
    let mut transaction = client.transaction().await?;
    let sequel = plan.write(context.engine(), &completion, &mut transaction, done).await?;
    if plan.commits { transaction.commit().await } else { transaction.rollback().await }?;
    idle.lock().push(client);
    Ok(sequel)
}
