//! Taking a bulk act through its steps.

use super::human::count;
use ff_core::{
    EngineError, Operations,
    contracts::{BulkAction, BulkArgs, Cursor, Refusal},
};
use std::ops::ControlFlow;

/// How far a bulk act has come.
#[derive(Debug, Default)]
pub struct Tally {
    /// The executions that matched.
    pub matched: u64,
    /// Those that were changed.
    pub applied: u64,
    /// Those of them that a cancel has left in doubt.
    pub in_doubt: u64,
    /// Those that were left alone on purpose.
    pub passed_over: u64,
    /// Those that were refused.
    pub refused: u64,
    /// Where it goes on: `None` before the first step and after the last.
    pub next: Option<Cursor>,
}

/// Goes on from `tally` until all is done or `after_step`, which gets each step's refusals, breaks off.
pub async fn sweep<E: From<EngineError>>(
    ops: &dyn Operations,
    mut args: BulkArgs,
    mut tally: Tally,
    mut after_step: impl FnMut(&Tally, Vec<Refusal>) -> Result<ControlFlow<()>, E>,
) -> Result<Tally, E> {
    loop {
        args.cursor = tally.next;
        let step = ops.bulk(args.clone()).await.map_err(|error| match tally.applied {
            0 => error,
            applied => error.context(format!("stopped after {}", count(applied, "execution"))),
        })?;
        tally.matched += step.matched;
        tally.applied += step.applied;
        tally.in_doubt += step.in_doubt;
        tally.passed_over += step.passed_over;
        tally.refused += step.refused.len() as u64;
        tally.next = step.next;
        if after_step(&tally, step.refused)?.is_break() || tally.next.is_none() {
            return Ok(tally);
        }
    }
}

/// A sentence, behind a space, on those that an act has passed over, if there are any.
pub fn passed_over(action: BulkAction, number: u64) -> String {
    let why = match action {
        _ if number == 0 => return String::new(),
        BulkAction::Cancel => {
            "undos, and dead letters and those in doubt unless the filter names them"
        }
        BulkAction::Delete => {
            "what goes only with its flow, saga or parent, and what has undos that have not completed"
        }
        _ => {
            "a saga's steps, what its owner went on from, what lies under a cancel, what has had its undos, and outdated debounced payloads"
        }
    };
    format!(" Passed over {}: a bulk {action} leaves {why}.", count(number, "execution"))
}

/// The sentences that say what a bulk act has done.
pub fn done(action: BulkAction, tally: &Tally) -> String {
    let verb = match action {
        BulkAction::Cancel => "Cancelled",
        BulkAction::Replay => "Replayed",
        _ => "Deleted",
    };
    let doubt = match tally.in_doubt {
        0 => String::new(),
        number => format!(
            " Stopped {} whose effect is in doubt: repair those.",
            count(number, "execution")
        ),
    };
    let changed = count(tally.applied.saturating_sub(tally.in_doubt), "execution");
    format!("{verb} {changed}.{doubt}{}", passed_over(action, tally.passed_over))
}
