//! Cancelling, replaying and deleting by filter, a bounded step at a time.

use super::{
    listing::{Mark, Sieve},
    operators,
};
use crate::{
    format::{Execution, Found, Unsettled},
    input::{self, paging},
    lifecycle::timers,
    txn::{Step, Txn},
};
use ff_core::{ExecutionId, Result, Timestamp, contracts::*, make};
use std::sync::Arc;

const STEP: usize = 500;

/// One step of a bulk act.
#[derive(Debug)]
pub struct Plan {
    args: BulkArgs,
    began: Timestamp,
    /// The executions to act on.
    pub ids: Vec<ExecutionId>,
    next: Option<Cursor>,
}

impl Plan {
    fn selects(&self, execution: &Execution) -> bool {
        let ended = execution.state.is_terminal();
        let suits = match self.args.action {
            BulkAction::Cancel => {
                let is_named = !ended && self.args.filter.state.is_some();
                (execution.is_cancellable() || is_named) && execution.created_at <= self.began
            }
            BulkAction::Replay => {
                ended && execution.updated_at <= self.began && execution.saga().is_none()
            }
            _ => ended && execution.updated_at <= self.began,
        };
        suits && Sieve(&self.args.filter).matches(execution)
    }

    /// The step's outcome, given what came of each act.
    pub fn outcome(&self, acts: Vec<Result<bool>>) -> BulkOutcome {
        let applied = acts.iter().filter(|act| **act == Ok(true)).count() as u64;
        let refused = self
            .ids
            .iter()
            .zip(acts)
            .filter_map(|(id, act)| Some(make!(Refusal { id: *id, error: act.err()? })));
        make!(BulkOutcome {
            matched: self.ids.len() as u64,
            applied,
            refused: refused.collect(),
            next: self.next.clone(),
        })
    }
}

/// Finds the next executions to act on.
pub fn plan(tx: &mut Txn, args: &BulkArgs) -> Step<Plan> {
    Sieve(&args.filter).check()?;
    input::audit(&args.audit)?;
    let listing = [args.action.as_str().as_bytes(), &Sieve(&args.filter).fingerprint()].concat();
    let (began, matched, after): (Timestamp, u64, Option<Mark>) =
        paging::resume(tx, &listing, args.cursor.as_ref())?.unwrap_or((tx.now, 0, None));
    let limit = args.limit.unwrap_or(u64::MAX);
    let (executions, next) = Sieve(&args.filter).step(tx, after, STEP, false)?;
    let mut plan = Plan { args: args.clone(), began, ids: Vec::new(), next: None };
    plan.ids = executions
        .iter()
        .map(Unsettled::as_stored)
        .filter(|execution| plan.selects(execution))
        .map(|execution| execution.id)
        .take(limit.saturating_sub(matched).min(STEP as u64) as usize)
        .collect();
    let matched = matched.saturating_add(plan.ids.len() as u64);
    if next.is_some() && matched < limit {
        plan.next = Some(paging::cursor(tx, &listing, &(began, matched, next)));
    }
    Ok(plan)
}

/// Acts on one execution, if it still matches. Says whether it changed.
pub fn act(tx: &mut Txn, (plan, id): &(Arc<Plan>, ExecutionId)) -> Step<bool> {
    if matches!(tx.execution(*id)?, Found::Absent) || !plan.selects(&timers::current(tx, *id)?) {
        return Ok(false);
    }
    let audit = plan.args.audit.clone();
    let ActOutcome { outcome, .. } = match plan.args.action {
        BulkAction::Cancel => operators::cancel_execution(tx, &ActArgs::new(*id).audit(audit))?,
        BulkAction::Replay => operators::replay_execution(tx, &ReplayArgs::new(*id).audit(audit))?,
        _ => operators::delete_execution(tx, &ActArgs::new(*id).audit(audit))?,
    };
    Ok(outcome == Effected::Applied)
}
