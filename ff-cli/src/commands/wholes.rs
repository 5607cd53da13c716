//! Deleting flows and sagas.

use crate::{
    app::App,
    failure::{Failure, Result},
    flags::Reason,
};
use fenceflow::{
    EngineError, ErrorClass,
    contracts::{Cursor, DeleteOutcome, Effected},
};
use ff_server::shared::human::count;
use futures_util::future::join_all;
use serde::Serialize;
use serde_json::json;
use std::{fmt::Display, str::FromStr};

pub(super) const NOT_ENDED: &str = "it has not ended; cancel it, or wait";

/// An id, and why it must stay, if it must.
type Listed<I> = (I, Option<&'static str>);

/// Deletes each flow or saga that `list` gives, and prints a line for each that cannot be.
pub(super) async fn delete_each<I: Copy + Display + Serialize>(
    app: &App,
    (what, dry_run): (&str, bool),
    list: impl AsyncFn(Option<Cursor>) -> fenceflow::Result<(Vec<Listed<I>>, Option<Cursor>)>,
    delete: impl AsyncFn(I) -> fenceflow::Result<DeleteOutcome>,
) -> Result {
    let (mut cursor, mut matched, mut applied, mut refused) = (None, 0, 0, 0);
    loop {
        let ids;
        (ids, cursor) = list(cursor).await?;
        matched += ids.len() as u64;
        let each = async |&(id, stays): &Listed<I>| match stays {
            Some(why) => Some((id, Err(EngineError::state(why)))),
            None if dry_run => None,
            None => Some((id, delete(id).await)),
        };
        for (id, deleted) in join_all(ids.iter().map(each)).await.into_iter().flatten() {
            let error = match deleted {
                Ok(act) if act.outcome == Effected::NotEligible => EngineError::state(NOT_ENDED),
                Err(error) if error.is_retryable() => return Err(error.into()),
                Err(error) if error.class() != ErrorClass::NotFound => error,
                gone => {
                    applied += u64::from(gone.is_ok());
                    continue;
                }
            };
            refused += 1;
            app.out.answer(
                &json!({ "outcome": "not_eligible", "id": id, "error": error }),
                format!("{id}: {error}"),
            )?;
        }
        if cursor.is_none() {
            break;
        }
    }
    let (outcome, sentence) = match (dry_run, applied, refused) {
        (true, ..) => ("dry_run", format!("Would delete {}.", count(matched - refused, what))),
        (_, 0, 0) => ("already_satisfied", format!("No {what} matches.")),
        _ => (
            if applied > 0 { "applied" } else { "not_eligible" },
            format!("Deleted {}.", count(applied, what)),
        ),
    };
    app.out.answer(
        &json!({ "outcome": outcome, "matched": matched, "applied": applied, "refused": refused }),
        sentence,
    )?;
    match refused {
        _ if dry_run => Ok(()),
        0 => Ok(()),
        _ => Err(Failure::new(
            "not_eligible",
            format!("could not delete {}; each has its line", count(refused, what)),
        )),
    }
}

// One flow or saga, or all that have some tags.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("which").required(true).args(["id", "tag"]))]
pub(crate) struct Doomed<I: FromStr<Err = EngineError> + Clone + Send + Sync + 'static> {
    /// Its id; or give tags
    pub(super) id: Option<I>,
    /// Every one with this tag; repeat for more
    #[arg(long, value_name = "K=V")]
    pub(super) tag: Vec<String>,
    /// With --tag: only count them
    #[arg(long, conflicts_with = "id")]
    pub(super) dry_run: bool,
    #[command(flatten)]
    pub(super) reason: Reason,
}

/// Prints the answer to the deletion of one, which must have ended.
pub(super) fn deleted_whole(app: &App, act: &DeleteOutcome, what: &str) -> Result {
    if act.outcome != Effected::NotEligible {
        return app.out.answer(act, format!("Deleted the {what}."));
    }
    app.out.answer(act, act.outcome)?;
    Err(Failure::new(act.outcome.as_str(), format!("the {what} has not ended; cancel it, or wait")))
}
