//! `budget`.

use super::answers::{ALL, deleted};
use crate::{
    app::App,
    failure::Result,
    output::{Cell, Fields, Row, text},
};
use clap::{ArgGroup, Subcommand};
use fenceflow::{
    Engine, EngineError, Handle, Operations, Span,
    contracts::{
        BudgetArgs, BudgetStatus, BudgetView, Dimension, DimensionView, NameArgs, UsageArgs,
    },
};
use std::collections::BTreeMap;

#[derive(Subcommand)]
pub(crate) enum Budget {
    /// Create or edit a budget; what it has counted stays
    #[command(group = ArgGroup::new("limits").required(true).multiple(true).args(["hard", "soft"]))]
    Set {
        /// The budget
        name: String,
        /// From this much on, none of its executions start; repeat for more dimensions
        #[arg(long, value_name = "DIMENSION=N", value_parser = amount)]
        hard: Vec<(String, u64)>,
        /// From this much on, reporters are warned; repeat for more dimensions
        #[arg(long, value_name = "DIMENSION=N", value_parser = amount)]
        soft: Vec<(String, u64)>,
        /// The counts start again each time this has passed
        #[arg(long, value_name = "D")]
        period: Option<Span>,
    },
    /// Show a budget and what it has counted
    Show {
        /// The budget
        name: String,
    },
    /// List the budgets
    List,
    /// Set a budget's counts to zero
    Reset {
        /// The budget
        name: String,
        #[command(flatten)]
        reason: crate::flags::Reason,
    },
    /// Remove a budget; executions that name it then run without one
    Delete {
        /// The budget
        name: String,
    },
    /// Count usage against the budget that an execution names
    Report {
        /// A handle of the execution
        handle: Handle,
        /// What was used
        #[arg(value_name = "DIMENSION=N", value_parser = amount)]
        usage: (String, u64),
        /// Names the report, so that a repeat counts once [default: each report counts]
        #[arg(long, value_name = "K")]
        key: Option<String>,
    },
}

fn amount(text: &str) -> fenceflow::Result<(String, u64)> {
    let parsed = text.rsplit_once('=').and_then(|(name, n)| Some((name.into(), n.parse().ok()?)));
    parsed.ok_or_else(|| {
        EngineError::validation(format!(
            "{text:?} is not an amount; write a dimension and a whole number, such as tokens=5000"
        ))
    })
}

fn dimensions(hard: Vec<(String, u64)>, soft: Vec<(String, u64)>) -> Vec<Dimension> {
    let (hard, soft) = (BTreeMap::from_iter(hard), BTreeMap::from_iter(soft));
    let names = hard.keys().chain(soft.keys().filter(|name| !hard.contains_key(*name)));
    let dimension = |name: &String| {
        let mut dimension = Dimension::new(name);
        (dimension.hard, dimension.soft) = (hard.get(name).copied(), soft.get(name).copied());
        dimension
    };
    names.map(dimension).collect()
}

impl Budget {
    pub(crate) async fn run(self, app: &App) -> Result {
        let budget = match self {
            Self::Set { name, hard, soft, period } => {
                let mut args = BudgetArgs::new(name).dimensions(dimensions(hard, soft));
                args.period = period;
                app.write(async |engine: &Engine| engine.set_budget(args.clone()).await).await?
            }
            Self::Show { name } => app.open().await?.get_budget(NameArgs::new(name)).await?,
            Self::Reset { name, reason } => {
                app.open().await?.reset_budget(NameArgs::new(name).audit(reason.audit())).await?
            }
            Self::List => {
                let engine = app.open().await?;
                let read =
                    async |page| engine.list_budgets(page).await.map(|page| app.out.parts(page));
                return app.out.listing("budgets", ALL, read).await;
            }
            Self::Delete { name } => {
                let change = app.open().await?.delete_budget(NameArgs::new(name)).await?;
                return deleted(app, &change, "budget");
            }
            Self::Report { handle, usage: (dimension, amount), key } => {
                let key = key.unwrap_or_else(|| format!("{:032x}", rand::random::<u128>()));
                let args = UsageArgs::new(handle, key, dimension, amount);
                let usage = app.open().await?.report_usage(args).await?;
                let counted = match usage.status {
                    _ if usage.counted => "Counted",
                    BudgetStatus::Unset => "Not counted now",
                    _ => "Counted before",
                };
                return app
                    .out
                    .answer(&usage, format!("{counted}; the status is {}.", usage.status));
            }
        };
        app.out.rows(&[budget])
    }
}

impl Row for BudgetView {
    fn fields(&self) -> Fields {
        let usage = |DimensionView { name, used, soft, hard, .. }: &DimensionView| {
            let hard = hard.map(|hard| format!(" of {hard}")).unwrap_or_default();
            let soft = soft.map(|soft| format!(" (soft {soft})")).unwrap_or_default();
            format!("{name} {used}{hard}{soft}")
        };
        vec![
            ("name", Cell::new(&self.name)),
            ("status", Cell::word(self.status)),
            ("period", Cell::maybe(self.period)),
            ("resets", Cell::maybe(self.resets_at.map(text::relative))),
            ("last reset", Cell::maybe(self.last_reset.as_ref().map(text::recorded))),
            ("used", Cell::new(text::list(self.dimensions.iter().map(usage)))),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn an_amount_is_any_name_and_a_whole_number(name in ".*", number: u64, junk in "[^=]*[^0-9=]") {
            prop_assert_eq!(amount(&format!("{name}={number}")).unwrap(), (name.clone(), number));
            let refused = amount(&format!("{name}={junk}")).is_err();
            prop_assert!(refused);
        }
    }
}
