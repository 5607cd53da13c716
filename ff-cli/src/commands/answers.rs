//! The answers that several commands print alike.

use crate::{app::App, failure::Result};
use fenceflow::contracts::{ChangeOutcome, Effected};

/// The limit of a listing that is always printed whole.
pub(super) const ALL: u64 = u64::MAX;

/// Prints the answer to a call that sets something.
pub(super) fn changed(app: &App, change: &ChangeOutcome, done: &str) -> Result {
    match change.outcome {
        Effected::Applied => app.out.answer(change, done),
        _ => app.out.answer(change, "Nothing changed: it was already so."),
    }
}

/// Prints the answer to a delete.
pub(super) fn deleted(app: &App, change: &ChangeOutcome, what: &str) -> Result {
    app.out.answer(
        change,
        match change.outcome {
            Effected::Applied => format!("Deleted the {what}."),
            _ => format!("Nothing changed: there is no such {what}."),
        },
    )
}
