//! Building a flow from typed jobs.

use super::{ending::SubmittedFlow, job::IntoJob};
use crate::engine::{Engine, outcome};
use ff_core::{
    EngineError, FlowId, Operations, Request, Result,
    backend::{AppTransaction, Backend},
    contracts::*,
};
use futures_util::future::BoxFuture;

impl Engine {
    /// Begins a flow, which is submitted when it is awaited.
    ///
    /// ```
    /// # use {ff_core::{*, contracts::*}, ff_engine::*};
    /// # async fn example<J: Job>(engine: Engine, left: J, right: J, merge: J) -> Result<()> {
    /// let flow = engine.flow().member("left", left).member("right", right);
    /// let flow = flow.member("merge", merge).after(["left", "right"]).await?;
    /// let merged: String = flow.result("merge").await?;
    /// assert_eq!(flow.ended().await?.state, FlowState::Completed);
    /// # Ok(()) }
    /// ```
    pub fn flow(&self) -> SubmitFlow<'_> {
        SubmitFlow { engine: self, args: Ok(FlowArgs::new()) }
    }
}

/// A flow that is being built. [`after`](Self::after) and [`join`](Self::join) apply to the last member.
#[derive(Debug)]
#[must_use = "nothing is submitted until this is awaited"]
pub struct SubmitFlow<'a> {
    engine: &'a Engine,
    pub(super) args: Result<FlowArgs>,
}

impl SubmitFlow<'_> {
    fn edit(mut self, edit: impl FnOnce(&mut FlowArgs) -> Result<()>) -> Self {
        self.args = self.args.and_then(|mut args| edit(&mut args).map(|()| args));
        self
    }

    fn edit_last(self, edit: impl FnOnce(&mut Member)) -> Self {
        let none = || {
            EngineError::validation(
                "after, join and cancel_remaining apply to the last member; add one first",
            )
        };
        self.edit(|args| args.members.last_mut().map(edit).ok_or_else(none))
    }

    /// Sets the flow's idempotency key.
    pub fn key(self, key: impl Into<String>) -> Self {
        Self { args: self.args.map(|args| args.key(key)), ..self }
    }

    /// Adds a tag to the flow and to its members.
    pub fn tag(mut self, key: impl Into<String>, value: impl Into<String>) -> Self {
        if let Ok(args) = &mut self.args {
            args.tags.insert(key, value);
        }
        self
    }

    /// Sets the options for the members that set none.
    pub fn defaults(self, options: Options) -> Self {
        Self { args: self.args.map(|args| args.defaults(options)), ..self }
    }

    /// Adds a member.
    pub fn member(self, name: impl Into<String>, job: impl IntoJob) -> Self {
        self.edit(|args| {
            job.into_args().map(|job| {
                args.members
                    .push(Member::new(name, job.kind).options(job.options).payload(job.payload))
            })
        })
    }

    /// Names parents of the last member.
    pub fn after(self, parents: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.edit_last(|member| member.after.extend(parents.into_iter().map(Into::into)))
    }

    /// Sets how many of its parents the last member needs.
    pub fn join(self, join: Join) -> Self {
        self.edit_last(|member| member.join = join)
    }

    /// Has the last member cancel its unfinished parents when its `any` or `quorum` join fires.
    pub fn cancel_remaining(self) -> Self {
        self.edit_last(|member| member.cancel_remaining = true)
    }

    /// Adds the members to a running flow, in place of submitting a new one.
    pub async fn add_to(self, flow: FlowId) -> Result<SubmittedFlow> {
        let FlowArgs { key, tags, defaults, mut members, .. } = self.args?;
        if key.is_some() {
            return Err(EngineError::validation("a running flow cannot be given a key; remove it"));
        }
        let defaults =
            tags.iter().fold(defaults, |defaults, (key, value)| defaults.tag(key, value));
        members
            .iter_mut()
            .for_each(|member| member.options = std::mem::take(&mut member.options).or(&defaults));
        let outcome = self.engine.extend_flow(ExtendFlowArgs::new(flow).members(members)).await?;
        Ok(SubmittedFlow { engine: self.engine.clone(), outcome })
    }

    /// Submits inside the application's transaction.
    pub async fn in_tx<B: Backend, T: AppTransaction<B>>(
        self,
        transaction: &mut T,
    ) -> Result<SubmittedFlow> {
        let request = Request::SubmitFlow(self.args?.into());
        let outcome = outcome!(SubmitFlow, self.engine.call_in(transaction, request).await?)?;
        Ok(SubmittedFlow { engine: self.engine.clone(), outcome })
    }
}

impl<'a> IntoFuture for SubmitFlow<'a> {
    type Output = Result<SubmittedFlow>;
    type IntoFuture = BoxFuture<'a, Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move {
            let outcome = self.engine.submit_flow(self.args?).await?;
            Ok(SubmittedFlow { engine: self.engine.clone(), outcome })
        })
    }
}
