//! `cancel`, `replay` and `delete`, of one execution or of all that match.

use super::acts::report;
use crate::{
    app::App,
    failure::{Failure, Result},
    flags::{Filters, Reason, Seen},
};
use clap::{ArgGroup, Args};
use fenceflow::{
    Engine, ExecutionId, Operations,
    contracts::{ActArgs, BulkAction, BulkArgs, ReplayArgs},
};
use ff_server::shared::{
    bulk::{self, Tally, passed_over},
    human::count,
};
use indicatif::ProgressBar;
use serde::Serialize;
use serde_json::json;
use std::ops::ControlFlow;

#[derive(Args)]
#[command(group = ArgGroup::new("which").required(true).multiple(true)
    .args(["id", "all", "state", "lane", "kind", "tag", "flow", "dead", "key", "short_id", "error", "cause", "since", "until", "limit_key", "budget"]))]
pub(crate) struct Selection {
    /// The execution; or give filters
    #[arg(conflicts_with_all = ["filters", "all", "dry_run", "limit"])]
    id: Option<ExecutionId>,
    #[command(flatten)]
    seen: Seen,
    #[command(flatten)]
    reason: Reason,
    /// Only count what matches
    #[arg(long)]
    dry_run: bool,
    /// Stop after this many [default: all that match]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Every execution in the namespace, with no filter
    #[arg(long, conflicts_with = "filters")]
    all: bool,
    #[command(flatten)]
    filters: Filters,
}

#[derive(Args)]
pub(crate) struct Replay {
    /// Forget the durable steps that it had stored, and give it a new stable key
    #[arg(long, conflicts_with_all = ["filters", "all"])]
    forget_steps: bool,
    #[command(flatten)]
    selection: Selection,
}

impl Replay {
    pub(crate) async fn run(self, app: &App) -> Result {
        let Some(id) = self.selection.id else {
            return self.selection.in_bulk(app, BulkAction::Replay).await;
        };
        let mut args = ReplayArgs::new(id).forget_steps(self.forget_steps);
        (args.expected_state, args.expected_epoch) = self.selection.seen.expected();
        let act =
            app.open().await?.replay_execution(args.audit(self.selection.reason.audit())).await?;
        report(
            app,
            &act,
            "Replayed",
            "an execution that has ended, and is neither a step of a saga nor in a cancelled flow",
        )
    }
}

impl Selection {
    pub(crate) async fn cancel(self, app: &App) -> Result {
        let Some(id) = self.id else { return self.in_bulk(app, BulkAction::Cancel).await };
        let mut args = ActArgs::new(id).audit(self.reason.audit());
        (args.expected_state, args.expected_epoch) = self.seen.expected();
        let act = app.open().await?.cancel_execution(args).await?;
        report(
            app,
            &act,
            "Cancelled",
            "an execution that has not ended, a dead letter, or one with unfinished descendants",
        )
    }

    pub(crate) async fn delete(self, app: &App) -> Result {
        let Some(id) = self.id else { return self.in_bulk(app, BulkAction::Delete).await };
        let mut args = ActArgs::new(id).audit(self.reason.audit());
        (args.expected_state, args.expected_epoch) = self.seen.expected();
        let act = app.open().await?.delete_execution(args).await?;
        report(app, &act, "Deleted", "an execution that has ended")
    }

    async fn in_bulk(self, app: &App, action: BulkAction) -> Result {
        if self.seen.expected() != (None, None) {
            return Err(Failure::invalid(
                "--if-state and --if-epoch are for one execution; with filters, use --state and --until",
            ));
        }
        let mut args = BulkArgs::new(action, self.filters.filter()?).audit(self.reason.audit());
        args.limit = self.limit;
        let engine = app.open().await?;
        let doing = match action {
            BulkAction::Cancel => "cancelling",
            BulkAction::Replay => "replaying",
            _ => "deleting",
        };
        let mut total = None;
        let counting = app.out.progress("counting", None);
        // Without a dry run, the count is worth its reads only as the length of a bar that is seen.
        if self.dry_run || !counting.is_hidden() {
            let tally = sweep(app, &engine, args.clone().dry_run(true), counting).await?;
            if self.dry_run {
                let (matched, spared) =
                    (count(tally.matched, "execution"), passed_over(action, tally.passed_over));
                let sentence = format!("Would {action} {matched}.{spared}");
                return app.out.answer(&summary("dry_run", &tally), sentence);
            }
            total = Some(tally.matched);
        }
        let tally = sweep(app, &engine, args, app.out.progress(doing, total)).await?;
        let outcome = match tally {
            Tally { applied: 1.., .. } => "applied",
            Tally { refused: 1.., .. } => "not_eligible",
            _ => "already_satisfied",
        };
        app.out.answer(&summary(outcome, &tally), bulk::done(action, &tally))?;
        if tally.refused == 0 {
            return Ok(());
        }
        let refused = count(tally.refused, "execution");
        Err(Failure::new(
            "not_eligible",
            format!("could not {action} {refused}; each has its line"),
        ))
    }
}

/// The last line of a bulk act.
#[derive(Serialize)]
struct Summary {
    outcome: &'static str,
    matched: u64,
    applied: u64,
    in_doubt: u64,
    passed_over: u64,
    refused: u64,
}

fn summary(
    outcome: &'static str,
    &Tally { matched, applied, in_doubt, passed_over, refused, .. }: &Tally,
) -> Summary {
    Summary { outcome, matched, applied, in_doubt, passed_over, refused }
}

/// Acts on all that match, and prints a line for each refusal.
async fn sweep(app: &App, engine: &Engine, args: BulkArgs, bar: ProgressBar) -> Result<Tally> {
    bulk::sweep(engine, args, Tally::default(), |tally, refused| {
        for refusal in refused {
            let line =
                json!({ "outcome": "not_eligible", "id": refusal.id, "error": refusal.error });
            let sentence = format!("{}: {}", refusal.id, refusal.error);
            bar.suspend(|| app.out.answer(&line, sentence).and_then(|()| app.out.flush()))?;
        }
        bar.set_position(tally.matched);
        Ok(ControlFlow::Continue(()))
    })
    .await
}
