//! An operator's acts on one execution: `revoke`, `priority`, `run-now` and `repair`.

use crate::{
    app::App,
    failure::{Failure, Result},
    flags::{Reason, Seen, word},
    input,
};
use clap::Args;
use fenceflow::{
    ExecutionId, LeaseEpoch, Operations, State,
    contracts::{ActArgs, ActOutcome, Effected, PriorityArgs, RepairArgs, Resolution, RevokeArgs},
};
use std::ffi::OsString;

/// Prints an act's outcome. `needs` says what sort of execution the act is for.
pub(super) fn report(app: &App, act: &ActOutcome, done: &str, needs: &str) -> Result {
    let (id, state) = (act.id, act.state);
    match act.outcome {
        Effected::Applied if state == State::NeedsRepair => app.out.answer(
            act,
            format!("Stopped {id}. Its effect is in doubt: find out, and run `ff repair`."),
        ),
        Effected::Applied => app.out.answer(act, format!("{done} {id}.")),
        Effected::AlreadySatisfied => {
            app.out.answer(act, format!("Nothing changed: it was already so. {id} is {state}."))
        }
        refusal => {
            app.out.answer(act, refusal)?;
            let why = match act.moved {
                true => format!(
                    "{id} no longer has that state and epoch, and is {state}; look at it again"
                ),
                false => format!("{id} is {state}; this needs {needs}"),
            };
            Err(Failure::new(refusal.as_str(), why))
        }
    }
}

#[derive(Args)]
pub(crate) struct Revoke {
    /// The execution
    id: ExecutionId,
    /// Revoke only the lease of this epoch
    #[arg(long, value_name = "N")]
    epoch: Option<u64>,
    #[command(flatten)]
    seen: Seen,
    #[command(flatten)]
    reason: Reason,
}

impl Revoke {
    pub(crate) async fn run(self, app: &App) -> Result {
        let mut args = RevokeArgs::new(self.id).audit(self.reason.audit());
        let (state, epoch) = self.seen.expected();
        args.expected_state = state.or(epoch.map(|_| State::Running));
        args.expected_epoch = epoch.or(self.epoch.map(LeaseEpoch::new));
        let act = app.open().await?.revoke_lease(args).await?;
        report(app, &act, "Revoked the lease of", "a running execution")
    }
}

#[derive(Args)]
pub(crate) struct Priority {
    /// The execution
    id: ExecutionId,
    /// Its new priority; higher runs first
    #[arg(value_name = "N", allow_negative_numbers = true)]
    priority: i32,
    #[command(flatten)]
    seen: Seen,
    #[command(flatten)]
    reason: Reason,
}

impl Priority {
    pub(crate) async fn run(self, app: &App) -> Result {
        let mut args = PriorityArgs::new(self.id, self.priority).audit(self.reason.audit());
        (args.expected_state, args.expected_epoch) = self.seen.expected();
        let act = app.open().await?.change_priority(args).await?;
        report(app, &act, "Changed the priority of", "an execution that is waiting")
    }
}

#[derive(Args)]
pub(crate) struct RunNow {
    /// The execution
    id: ExecutionId,
    #[command(flatten)]
    seen: Seen,
    #[command(flatten)]
    reason: Reason,
}

impl RunNow {
    pub(crate) async fn run(self, app: &App) -> Result {
        let mut args = ActArgs::new(self.id).audit(self.reason.audit());
        (args.expected_state, args.expected_epoch) = self.seen.expected();
        let act = app.open().await?.run_now(args).await?;
        report(app, &act, "Ended the delay of", "a scheduled execution")
    }
}

#[derive(Args)]
pub(crate) struct Repair {
    /// The execution
    id: ExecutionId,
    /// The effect happened, did not and is not to, or is safe to try again
    #[arg(value_parser = word(Resolution::ALL, Resolution::as_str))]
    resolution: Resolution,
    /// Its result, if it completed; `-` reads standard input
    #[arg(long, allow_negative_numbers = true)]
    result: Option<OsString>,
    /// The outside system's reference, for an undo to use
    #[arg(long)]
    receipt: Option<String>,
    #[command(flatten)]
    seen: Seen,
    #[command(flatten)]
    reason: Reason,
}

impl Repair {
    pub(crate) async fn run(self, app: &App) -> Result {
        if self.result.is_some() && self.resolution != Resolution::Completed {
            return Err(Failure::invalid("only `completed` takes a result; leave --result out"));
        }
        let result = input::bytes(app, "result", self.result).await?;
        let mut args = RepairArgs::new(self.id, self.resolution).audit(self.reason.audit());
        args.receipt = self.receipt;
        (args.expected_state, args.expected_epoch) = self.seen.expected();
        let act = app.open().await?.repair_execution(args.result(result)).await?;
        report(app, &act, "Repaired", "an execution in needs_repair")?;
        if act.state == State::Cancelled && act.outcome == Effected::Applied {
            app.out.note("It does not run again, since its flow, saga or parent was cancelled.");
        }
        Ok(())
    }
}
