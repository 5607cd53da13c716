//! Running rules inside the application's own transaction.

use super::{
    from_sql,
    submits::{self, Runner},
};
use crate::commit::{Command, Commits, Rule, Store};
use ff_core::{
    EngineError, ExecutionId, Request, Response, Result,
    backend::{AppTransaction, Backend, Change, Committed, Key},
};
use ff_rules::{
    jobs::{enqueue, lease},
    txn::{Answer, Needs, Query, Reads, Size, Trust},
    workflows::signals,
};
use std::any::Any;

/// The chores that follow from its rules are left to the tick, since only the application knows when,
/// and whether, the transaction commits.
pub(crate) struct InTx<'a, B, T> {
    commits: &'a Commits,
    backend: &'a B,
    transaction: &'a mut T,
}

impl<'a, B: Backend, T: AppTransaction<B>> InTx<'a, B, T> {
    pub(crate) async fn new(commits: &'a Commits, transaction: &'a mut T) -> Result<Self> {
        let foreign = || {
            EngineError::validation(
                "the transaction is on another sort of store than the engine; use one of the engine's database",
            )
        };
        let backend = (&*commits.runtime.backend as &dyn Any).downcast_ref().ok_or_else(foreign)?;
        // A batch in a transaction cannot check the clock itself, since it is not on the engine's thread.
        drop(commits.runtime.ids().await?);
        Ok(Self { commits, backend, transaction })
    }

    /// Makes one of the calls that a transaction can carry.
    pub(crate) async fn call(&mut self, mut request: Request) -> Result<Response> {
        from_sql::resolve(self, &mut request).await?;
        let runtime = &self.commits.runtime;
        Ok(match request {
            Request::Enqueue(job) => {
                let id = ExecutionId::from_bytes(runtime.ids().await?());
                Response::Enqueue(self.run(enqueue::enqueue, (id, *job), Size::SMALL).await?.into())
            }
            Request::Complete(args) => {
                Response::Complete(self.run(lease::complete, *args, Size::SMALL).await?.into())
            }
            Request::Signal(args) => {
                Response::Signal(self.run(signals::signal, *args, Size::SMALL).await?.into())
            }
            Request::SubmitFlow(flow) => {
                Response::SubmitFlow(submits::submit_flow(runtime, self, *flow).await?.into())
            }
            Request::SubmitSaga(saga) => {
                Response::SubmitSaga(submits::submit_saga(runtime, self, *saga).await?.into())
            }
            _ => return Err(cannot_be_carried()),
        })
    }
}

impl<B: Backend, T: AppTransaction<B>> Runner for InTx<'_, B, T> {
    async fn run<A: Send + 'static, O: Send + 'static>(
        &mut self,
        rule: Rule<A, O>,
        args: A,
        _: Size,
    ) -> Result<O> {
        let (command, reply) = Command::new(rule, args);
        self.commits.run_alone(self, Trust::Transaction, command).await?;
        reply.answer().await
    }
}

impl<B: Backend, T: AppTransaction<B>> Store for InTx<'_, B, T> {
    const SHARED: bool = false;

    async fn fetch(&mut self, needs: Needs, reads: &mut Reads) -> Result<()> {
        let (loads, queries) = needs.into_reads();
        for load in loads {
            let loaded = self.transaction.load(self.backend, &load).await?;
            reads.add_loaded(load, loaded);
        }
        let ranges = queries.into_iter().map(|query| match query {
            Query::Scan(range) => Ok(range),
            _ => Err(cannot_be_carried()),
        });
        let ranges = ranges.collect::<Result<Vec<_>>>()?;
        if !ranges.is_empty() {
            let found = self.transaction.scan(self.backend, &ranges).await?;
            ranges.into_iter().zip(found).for_each(|(range, records)| {
                reads.add_answer(Query::Scan(range), Answer::Scan(records))
            });
        }
        Ok(())
    }

    async fn commit(&mut self, change: &Change) -> Result<Committed> {
        let written: Vec<_> =
            change.executions.iter().map(|write| Key::Execution(write.id)).collect();
        self.commits.cache().lock().forget(&written);
        match self.transaction.commit(self.backend, change).await {
            Err(error) => Err(self.commits.runtime.seal().explain(error).await),
            answer => answer,
        }
    }
}

fn cannot_be_carried() -> EngineError {
    EngineError::state("this call cannot be made inside a transaction")
}
