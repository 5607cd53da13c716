//! The commands, a group to a file. Each reads its flags, makes its calls and prints the answers.

pub(crate) mod acts;
pub(crate) mod budgets;
pub(crate) mod bulk;
pub(crate) mod completions;
pub(crate) mod enqueue;
pub(crate) mod feed;
pub(crate) mod flows;
pub(crate) mod health;
pub(crate) mod inspect;
pub(crate) mod lanes;
pub(crate) mod leases;
pub(crate) mod limits;
pub(crate) mod moving;
pub(crate) mod sagas;
pub(crate) mod schedules;
pub(crate) mod serve;
pub(crate) mod settings;
pub(crate) mod signal;
pub(crate) mod stores;
mod waiting;

use crate::{
    app::App,
    failure::{Failure, Result},
};
use fenceflow::contracts::{ChangeOutcome, Cursor, Effected, Page};

/// The limit of a listing that is always printed whole.
const ALL: u64 = u64::MAX;

fn parts<T>(page: Page<T>) -> (Vec<T>, Option<Cursor>) {
    (page.items, page.next)
}

/// Prints the answer to a call that sets something.
fn changed(app: &App, change: &ChangeOutcome, done: &str) -> Result {
    match change.outcome {
        Effected::Applied => app.out.answer(change, done),
        _ => app.out.answer(change, "Nothing changed: it was already so."),
    }
}

/// Prints the answer to a delete.
fn deleted(app: &App, change: &ChangeOutcome, what: &str) -> Result {
    match change.outcome {
        Effected::Applied => app.out.answer(change, format!("Deleted the {what}.")),
        Effected::AlreadySatisfied => {
            app.out.answer(change, format!("Nothing changed: there is no such {what}."))
        }
        refusal => {
            app.out.answer(change, refusal)?;
            Err(Failure::new(
                refusal.as_str(),
                format!("the {what} has not ended; cancel it, or wait"),
            ))
        }
    }
}
