//! `limit`.

use super::answers::{ALL, changed, deleted};
use crate::{
    app::App,
    failure::{Failure, Result},
    output::{Cell, Fields, Row},
};
use clap::{ArgGroup, Args, Subcommand};
use fenceflow::{
    Engine, LaneId, Operations,
    contracts::{LimitArgs, LimitTarget, LimitTargetArgs, LimitView, Rate},
};

#[derive(Subcommand)]
pub(crate) enum Limit {
    /// Set the limits of a lane or a key, in place of any that it had
    Set {
        #[command(flatten)]
        target: Target,
        /// The most executions that run at once, across all workers
        #[arg(long, value_name = "N")]
        concurrency: Option<u32>,
        /// The most starts in any window, such as 100/1m
        #[arg(long, value_name = "N/D")]
        rate: Option<Rate>,
        /// Run a key's executions one at a time, in order; with --lane, it needs --each-key
        #[arg(long)]
        ordered: bool,
        /// With --each-key: take turns between the lane's keys, as any limit for each key does, with no cap
        #[arg(long)]
        fair: bool,
        /// With --key: how many turns it gets to another's one, from 1 to 1000
        #[arg(long, value_name = "N")]
        share: Option<u32>,
        /// With --key: divide its limits among the namespace's partitions for good, so that any job may use it
        #[arg(long)]
        split: bool,
    },
    /// List the limits
    List,
    /// Remove the limits of a lane or a key
    Delete(Target),
}

#[derive(Args)]
#[command(group = ArgGroup::new("target").required(true).args(["lane", "key"]))]
pub(crate) struct Target {
    /// All executions of this lane, together
    #[arg(long, value_name = "L")]
    lane: Option<LaneId>,
    /// All executions with this limit key, in any lane
    #[arg(long, value_name = "K")]
    key: Option<String>,
    /// With --lane: each limit key by itself, unless it has limits of its own
    #[arg(long, conflicts_with = "key")]
    each_key: bool,
}

impl From<Target> for LimitTarget {
    fn from(target: Target) -> Self {
        match target.lane {
            Some(lane) if target.each_key => Self::EachKey(lane),
            Some(lane) => Self::Lane(lane),
            None => Self::Key(target.key.unwrap_or_default()),
        }
    }
}

impl Limit {
    pub(crate) async fn run(self, app: &App) -> Result {
        match self {
            Self::Set { target, concurrency, rate, ordered, fair, share, split } => {
                let mut args = LimitArgs::new(target).ordered(ordered).fair(fair).split(split);
                (args.concurrency, args.rate, args.share) = (concurrency, rate, share);
                if ordered && matches!(args.target, LimitTarget::Lane(_)) {
                    return Err(Failure::invalid(
                        "only a key can be ordered; add --each-key, and enqueue with one --limit-key \
                         for all that must keep its order",
                    ));
                }
                if fair && !matches!(args.target, LimitTarget::EachKey(_)) {
                    return Err(Failure::invalid(
                        "--fair is for the keys of a lane; give --lane and --each-key",
                    ));
                }
                let set = async |engine: &Engine| engine.set_limit(args.clone()).await;
                changed(app, &app.write(set).await?, &format!("Limited {}.", args.target))
            }
            Self::List => {
                let engine = app.open().await?;
                let read =
                    async |page| engine.list_limits(page).await.map(|page| app.out.parts(page));
                app.out.listing("limits", ALL, read).await
            }
            Self::Delete(target) => {
                let change = app.open().await?.delete_limit(LimitTargetArgs::new(target)).await?;
                deleted(app, &change, "limit")
            }
        }
    }
}

impl Row for LimitView {
    fn fields(&self) -> Fields {
        vec![
            ("target", Cell::new(&self.target)),
            ("concurrency", Cell::maybe(self.concurrency).number()),
            ("rate", Cell::maybe(self.rate)),
            ("ordered", Cell::maybe(self.ordered.then_some("yes"))),
            ("turns", Cell::maybe(ff_server::shared::human::turns(self))),
            ("split", Cell::maybe(self.split.then_some("yes"))),
            ("running", Cell::maybe(self.running).number()),
        ]
    }
}
