//! Cancelling, replaying and deleting by filter, a bounded step at a time.

use super::{
    candidates::Mark,
    listing::{Sieve, Sifted},
    operators,
};
use crate::{
    format::{Execution, Found, Reach, Role},
    input::{self, paging},
    jobs::{debounce, inbox, replay},
    lifecycle::{descendants, keeping, owners, timers},
    txn::{Step, Txn},
    workflows::{family, flows},
};
use ff_core::{ExecutionId, Result, State, Timestamp, contracts::*, make};
use foldhash::{HashMap, HashSet};
use std::sync::Arc;

const STEP: usize = 500;

/// One step of a bulk act.
#[derive(Debug)]
pub struct Plan {
    args: BulkArgs,
    began: Timestamp,
    /// The executions to act on, each with what its act must keep its order within.
    pub acts: Vec<(ExecutionId, Option<ExecutionId>)>,
    /// How often each had been replayed. A cancel is not meant for a later run, as it may be what ended this one.
    replays: HashMap<ExecutionId, u32>,
    passed_over: u64,
    next: Option<Cursor>,
}

/// What a bulk act makes of an execution.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Act,
    PassOver,
    /// It is not in a state for the act.
    Nothing,
}

impl Plan {
    fn choose(&self, tx: &mut Txn, execution: &Execution) -> Step<Choice> {
        let (filter, state) = (&self.args.filter, execution.state);
        let is_named = filter.state.is_some() || filter.dead;
        let is_old = state.is_terminal() && execution.updated_at <= self.began;
        let (suits, spared) = match self.args.action {
            _ if !Sieve(filter).matches(execution) => (false, false),
            BulkAction::Cancel if execution.created_at > self.began => (false, false),
            BulkAction::Cancel => {
                let needs_person = state.is_dead_letter() || state == State::NeedsRepair;
                let suits = !state.is_terminal()
                    || needs_person
                    || descendants::any_cancellable(tx, execution)?;
                (suits, suits && (needs_person && !is_named || owners::is_undoing(tx, execution)?))
            }
            BulkAction::Replay if is_old && (is_named || state.is_dead_letter()) => {
                let is_left_behind = execution.saga().is_some()
                    || replay::parted_name(tx, execution)?.is_some()
                    || inbox::was_refused(execution)
                    || family::is_left_behind(tx, execution, filter.flow.is_some())?;
                (true, is_left_behind || debounce::is_outdated(tx, execution)?)
            }
            BulkAction::Replay => (false, false),
            _ => {
                let may_be_held =
                    is_old && execution.extra().has_children && execution.role().is_none();
                let owes = execution.undoing().is_some()
                    || may_be_held && keeping::owes_an_undo(tx, execution.id.as_bytes())?;
                (is_old, owes || is_old && operators::live_owner(tx, execution)?.is_some())
            }
        };
        Ok(match (suits, spared) {
            (false, _) => Choice::Nothing,
            (_, true) => Choice::PassOver,
            _ => Choice::Act,
        })
    }

    /// Puts the members that are to be replayed behind those of their ancestors that are too, wherever the
    /// listing has those.
    fn parents_first(&self, tx: &mut Txn, chosen: Vec<Execution>) -> Step<Vec<Execution>> {
        let mut stack: Vec<_> = chosen.iter().rev().map(|it| (it.id, false)).collect();
        let mut seen: HashSet<_> = chosen.iter().map(|it| it.id).collect();
        let (mut level, mut graph) = (chosen, HashMap::default());
        while !level.is_empty() {
            let parents = tx.each(&level, |tx, execution| match execution.role() {
                Some(Role::Member(flow, ordinal)) => {
                    flows::ended_parents(tx, flow, ordinal, execution.body.started)
                }
                _ => Ok(Vec::new()),
            })?;
            let unseen =
                Vec::from_iter(parents.iter().flatten().copied().filter(|id| seen.insert(*id)));
            graph.extend(level.into_iter().zip(parents).map(|node| (node.0.id, node)));
            let next = tx.each(unseen, |tx, id| match timers::glance(tx, id)? {
                Some(parent) if self.choose(tx, &parent)? == Choice::Act => Ok(Some(parent)),
                _ => Ok(None),
            })?;
            level = next.into_iter().flatten().collect();
        }
        let mut ordered = Vec::new();
        while let Some((id, is_next)) = stack.pop() {
            if is_next {
                ordered.extend(graph.remove(&id).map(|(execution, _)| execution));
            } else if let Some((_, parents)) = graph.get_mut(&id) {
                stack.push((id, true));
                stack.extend(parents.drain(..).rev().map(|parent| (parent, false)));
            }
        }
        Ok(ordered)
    }

    /// Puts the executions that are to be cancelled behind the topmost of their ancestors that are too.
    fn ancestors_first(tx: &mut Txn, chosen: Vec<Execution>) -> Step<Vec<Execution>> {
        let ids: HashSet<_> = chosen.iter().map(|it| it.id).collect();
        let mut ranked = tx.each(chosen, |tx, execution| {
            let is_above = |it: &Execution| it.id != execution.id && ids.contains(&it.id);
            Ok((owners::find_upwards(tx, &execution, is_above)?.is_some(), execution))
        })?;
        ranked.sort_by_key(|(descends, _)| *descends);
        Ok(ranked.into_iter().map(|(_, execution)| execution).collect())
    }

    /// A child has its parent's tags, so a filter mostly selects both. It then goes with its parent.
    fn reach(&self, tx: &mut Txn, execution: &Execution) -> Step<Reach> {
        let took_it = |it: &Execution| {
            it.id != execution.id
                && it.is_under_cancel()
                && self.acts.iter().any(|act| act.0 == it.id)
        };
        Ok(owners::find_upwards(tx, execution, took_it)?.map_or(Reach::Own, |_| Reach::Owner))
    }

    /// What an act must keep its order within.
    fn order(&self, execution: &Execution) -> Option<ExecutionId> {
        let action = self.args.action;
        let is_ordered = action == BulkAction::Cancel
            || action == BulkAction::Replay && execution.flow().is_some();
        is_ordered.then(|| ExecutionId::from_bytes(*execution.root().owner()))
    }

    /// The step's outcome, given what came of each act.
    pub fn outcome(&self, acts: Vec<Result<Option<State>>>) -> BulkOutcome {
        let changed = || acts.iter().flatten().flatten();
        let (applied, in_doubt) = (
            changed().count() as u64,
            changed().filter(|state| **state == State::NeedsRepair).count() as u64,
        );
        let refusal = |((id, _), act): (&(ExecutionId, _), Result<_>)| {
            Some(make!(Refusal { id: *id, error: act.err()? }))
        };
        make!(BulkOutcome {
            matched: self.acts.len() as u64,
            applied,
            in_doubt,
            passed_over: self.passed_over,
            refused: self.acts.iter().zip(acts).filter_map(refusal).collect(),
            next: self.next.clone(),
        })
    }
}

fn listing(args: &BulkArgs) -> Vec<u8> {
    [args.action.as_str().as_bytes(), &Sieve(&args.filter).fingerprint()].concat()
}

/// The cursor of an act that begins now, so that it begins at one time in all partitions.
pub fn beginning(tx: &mut Txn, args: &BulkArgs) -> Step<Cursor> {
    Ok(paging::cursor(tx, &listing(args), &(tx.now, 0u64, None::<Mark>)))
}

/// Finds the next executions to act on.
pub fn plan(tx: &mut Txn, args: &BulkArgs) -> Step<Plan> {
    Sieve(&args.filter).check()?;
    input::audit(&args.audit)?;
    let listing = listing(args);
    let (began, matched, after): (Timestamp, u64, Option<Mark>) =
        paging::resume(tx, &listing, args.cursor.as_ref())?.unwrap_or((tx.now, 0, None));
    let (limit, replays) = (args.limit.unwrap_or(u64::MAX), args.action == BulkAction::Replay);
    let mut filter = args.filter.clone();
    filter.dead |= replays && filter.state.is_none();
    let Sifted { matching: listed, next, .. } = Sieve(&filter).step(tx, after, STEP, false)?;
    let mut plan = Plan {
        args: args.clone(),
        began,
        acts: Vec::new(),
        replays: HashMap::default(),
        passed_over: 0,
        next: None,
    };
    let listed = tx.each(listed, |tx, (_, stored)| {
        // A damaged one stays as it was read, so that its act names it among the refused.
        let stored = stored.as_stored();
        let execution = timers::glance(tx, stored.id)?.unwrap_or_else(|| stored.clone());
        Ok((plan.choose(tx, &execution)?, execution))
    })?;
    plan.passed_over =
        listed.iter().filter(|(choice, _)| *choice == Choice::PassOver).count() as u64;
    let chosen = listed.into_iter().filter(|(choice, _)| *choice == Choice::Act);
    let mut chosen = Vec::from_iter(chosen.map(|(_, execution)| execution));
    if replays && !args.dry_run {
        chosen = plan.parents_first(tx, chosen)?;
    }
    chosen.truncate(limit.saturating_sub(matched).try_into().unwrap_or(usize::MAX));
    if args.action == BulkAction::Cancel && !args.dry_run {
        chosen = Plan::ancestors_first(tx, chosen)?;
        plan.replays = chosen.iter().map(|it| (it.id, it.body.replays)).collect();
    }
    plan.acts = chosen.iter().map(|it| (it.id, plan.order(it))).collect();
    let matched = matched.saturating_add(plan.acts.len() as u64);
    if next.is_some() && matched < limit {
        plan.next = Some(paging::cursor(tx, &listing, &(began, matched, next)));
    }
    Ok(plan)
}

/// Acts on one execution, if it is still to be. Gives its state if it changed.
pub fn act(tx: &mut Txn, (plan, id): &(Arc<Plan>, ExecutionId)) -> Step<Option<State>> {
    if matches!(tx.execution(*id)?, Found::Absent) {
        return Ok(None);
    }
    let execution = timers::current(tx, *id)?;
    let runs_again = plan.replays.get(id).is_some_and(|replays| *replays != execution.body.replays);
    if runs_again || plan.choose(tx, &execution)? != Choice::Act {
        return Ok(None);
    }
    let audit = plan.args.audit.clone();
    let ActOutcome { outcome, state, .. } = match plan.args.action {
        BulkAction::Cancel => {
            let reach = plan.reach(tx, &execution)?;
            operators::cancel(tx, &ActArgs::new(*id).audit(audit), reach)?
        }
        BulkAction::Replay => operators::replay_execution(tx, &ReplayArgs::new(*id).audit(audit))?,
        _ => operators::delete_execution(tx, &ActArgs::new(*id).audit(audit))?,
    };
    Ok((outcome == Effected::Applied).then_some(state))
}
