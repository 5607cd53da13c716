//! Version markers: where in its life an execution turns to newer code.

use super::steps;
use crate::{
    format::{StepRecord, WENT_BEYOND, keys},
    txn::{Step, Txn},
};
use ff_core::{
    contracts::{PatchArgs, PatchOutcome, StepKind},
    internal::check_name,
    make,
};

/// Says from which turn on a change applies, and stores that when a run first gets to it on new ground.
pub fn check_patch(tx: &mut Txn, args: &PatchArgs) -> Step<PatchOutcome> {
    let PatchArgs { handle, name, turn, reached, .. } = args;
    check_name("patch name", name)?;
    let name = format!("patch:{name}");
    let (mut execution, stored) = steps::open(tx, handle, &name, StepKind::Patch)?;
    if let Some(step) = stored {
        return Ok(make!(PatchOutcome {
            since: step.tail.get(StepRecord::SINCE),
            number: step.number
        }));
    }
    let last = execution.extra().steps;
    let after = execution.step_key(keys::STEP_ORDER, &reached.to_be_bytes());
    let order = execution.step_key(keys::STEP_ORDER, &[]);
    // An earlier run that was cut short may have been in the middle of the old branch.
    if execution.get(WENT_BEYOND) == Some(last) {
        return Ok(make!(PatchOutcome { since: None, number: last.saturating_add(1) }));
    } else if *reached < last && !tx.scan(&order, Some(&after), 1)?.records.is_empty() {
        return Ok(make!(PatchOutcome { since: None, number: last }));
    }
    let mut step = StepRecord::begin(tx, &mut execution, &name, StepKind::Patch);
    step.tail.set(StepRecord::SINCE, Some(*turn));
    let number = step.finish(tx, execution, turn.to_string().into())?.number;
    Ok(make!(PatchOutcome { since: Some(*turn), number }))
}
