//! Budgets. Usage arrives as notes; claims look only at a small record that says whether to stop.

use super::gates;
use crate::{
    format::{self, Budget, BudgetNote, Chore, Event, Execution, Meter, Stop, keys},
    input::{self, applied_if, paging, searching::Searching},
    lifecycle::{Cause, timers, transition, waiting},
    txn::{Errand, STEP, Step, Txn},
};
use bytes::Bytes;
use ff_core::{
    EngineError, Result, Span, Timestamp, backend::RecordKey, contracts::*, internal::check_name,
    make,
};

const MAX_DIMENSIONS: usize = 32;

fn key(name: &str) -> Result<RecordKey> {
    check_name("budget", name).map(|()| keys::named(&keys::BUDGETS, name))
}

/// Whether an execution that is about to start is stopped by its budget.
pub(crate) fn stops(tx: &mut Txn, execution: &Execution) -> Step<bool> {
    let Some(name) = &execution.policy().budget else { return Ok(false) };
    let stop = tx.get(&keys::budget_stop(name))?;
    waiting::is_stopped(tx, execution, stop)
}

impl Budget {
    fn read(tx: &mut Txn, name: &str) -> Step<Option<Self>> {
        let now = tx.now;
        Ok(tx.get::<Self>(&key(name)?)?.map(|budget| budget.rolled(now)))
    }

    fn required(tx: &mut Txn, name: &str) -> Step<Self> {
        let missing = || {
            EngineError::not_found(format!(
                "there is no budget {name:?}; check the name, or set it"
            ))
        };
        Ok(Self::read(tx, name)?.ok_or_else(missing)?)
    }

    /// The budget in the period that holds `now`.
    fn rolled(mut self, now: Timestamp) -> Self {
        if let Some((length, start)) = &mut self.period
            && *start + *length <= now
        {
            *start =
                now - Span::from_millis(now.since(*start).as_millis() % length.as_millis().max(1));
            self.dimensions.iter_mut().for_each(|dimension| dimension.used = 0);
        }
        self
    }

    fn dimension(&mut self, name: &str) -> &mut Meter {
        let index = self
            .dimensions
            .binary_search_by(|dimension| dimension.name.as_str().cmp(name))
            .unwrap_or_else(|index| {
                self.dimensions.insert(index, Meter { name: name.into(), ..Meter::default() });
                index
            });
        &mut self.dimensions[index]
    }

    /// Whether somebody has set a dimension, which usage alone does not.
    fn is_set(&self, Meter { name, soft, hard, .. }: &Meter) -> bool {
        soft.or(*hard).is_some() || self.tail.get(Self::COUNTED).is_some_and(|it| it.contains(name))
    }

    fn view(&self) -> BudgetView {
        let reached = |limit: fn(&Meter) -> Option<u64>| {
            self.dimensions
                .iter()
                .any(|dimension| limit(dimension).is_some_and(|limit| dimension.used >= limit))
        };
        let status =
            match (reached(|dimension| dimension.hard), reached(|dimension| dimension.soft)) {
                (true, _) => BudgetStatus::HardLimit,
                (_, true) => BudgetStatus::SoftLimit,
                _ => BudgetStatus::Within,
            };
        let shown =
            |Meter { name, used, soft, hard }| make!(DimensionView { name, used, soft, hard });
        make!(BudgetView {
            name: self.name.clone(),
            status,
            period: self.period.map(|(length, _)| length),
            resets_at: self.period.map(|(length, start)| start + length),
            dimensions: self.dimensions.iter().cloned().map(shown).collect(),
            last_reset: self.tail.get(Self::LAST_RESET).map(Into::into),
        })
    }

    fn save(mut self, tx: &mut Txn, is_new: bool) -> Step<BudgetView> {
        let view = self.view();
        let stop = match view.status {
            BudgetStatus::HardLimit => view.resets_at.map_or(Stop::UntilChanged, Stop::Until),
            _ => Stop::No,
        };
        if stop != self.stop || is_new {
            tx.put(keys::budget_stop(&self.name), &stop);
            tx.move_timer(&Chore::Budget(self.name.clone()), self.stop.until(), stop.until());
            self.stop = stop;
        }
        if stop == Stop::No && std::mem::take(&mut self.waiting) {
            tx.note(Chore::Budget(self.name.clone()), &BudgetNote::Waiters);
        }
        tx.put(key(&self.name)?, &self);
        Ok(view)
    }
}

pub(crate) fn fold(tx: &mut Txn, name: &str, errand: &Errand) -> Step {
    let (notes, stored) = (errand.notes::<BudgetNote>(tx), Budget::read(tx, name));
    let (notes, mut budget) = (notes?, stored?);
    if notes.is_empty() && errand.timers.is_empty() {
        return Ok(());
    }
    let (is_new, mut waiters) = (budget.is_none(), false);
    for note in notes {
        match note {
            BudgetNote::Waiters => waiters = true,
            BudgetNote::Used(dimension, amount) => {
                // Usage is always counted, even before the budget is set.
                let budget =
                    budget.get_or_insert_with(|| Budget { name: name.into(), ..Budget::default() });
                let used = &mut budget.dimension(&dimension).used;
                *used = used.saturating_add(amount);
            }
        }
    }
    if let Some(mut budget) = budget {
        if budget.view().status == BudgetStatus::HardLimit {
            budget.waiting |= std::mem::take(&mut waiters);
        }
        budget.save(tx, is_new)?;
    }
    if waiters {
        let scan = tx.scan(&keys::budget_line(name), None, STEP)?;
        tx.each(&scan.records, |tx, (entry, _)| {
            let Some(mut execution) = gates::waiter(tx, entry)? else { return Ok(()) };
            execution.due_at = execution.due_at.min(tx.now);
            transition::queue(tx, &mut execution, Transition::Admitted, Cause::at(tx.now))?;
            transition::save(tx, execution)
        })?;
        if scan.more {
            tx.note(errand.chore.clone(), &BudgetNote::Waiters);
        }
    }
    Ok(())
}

/// Creates or edits a budget.
pub fn set_budget(
    tx: &mut Txn,
    BudgetArgs { name, period, dimensions, .. }: &BudgetArgs,
) -> Step<BudgetView> {
    period.iter().try_for_each(|period| input::positive_span("period", *period))?;
    input::count("dimensions", dimensions.len(), MAX_DIMENSIONS)?;
    if dimensions.is_empty() {
        return Err(
            EngineError::validation("the budget has no dimensions; give at least one").into()
        );
    }
    for (index, Dimension { name, soft, hard, .. }) in dimensions.iter().enumerate() {
        check_name("dimension", name)?;
        if dimensions[..index].iter().any(|earlier| earlier.name == *name) {
            return Err(EngineError::validation(format!(
                "the dimension {name:?} is repeated; give it once"
            ))
            .into());
        } else if soft.zip(*hard).is_some_and(|(soft, hard)| soft > hard) {
            return Err(EngineError::validation(format!(
                "the soft limit of {name:?} is above its hard limit; lower it"
            ))
            .into());
        }
    }
    let stored = Budget::read(tx, name)?;
    let is_new = stored.is_none();
    let mut budget = stored.unwrap_or_else(|| Budget { name: name.clone(), ..Budget::default() });
    if budget.period.map(|(length, _)| length) != *period {
        budget.period = period.map(|length| (length, tx.now));
    }
    budget.dimensions.retain(|dimension| dimension.used > 0);
    budget
        .dimensions
        .iter_mut()
        .for_each(|dimension| (dimension.soft, dimension.hard) = (None, None));
    for Dimension { name, soft, hard, .. } in dimensions {
        let dimension = budget.dimension(name);
        (dimension.soft, dimension.hard) = (*soft, *hard);
    }
    let counted = dimensions.iter().filter(|it| it.soft.or(it.hard).is_none());
    let counted = Vec::from_iter(counted.map(|it| it.name.clone()));
    budget.tail.set(Budget::COUNTED, Some(counted).filter(|names| !names.is_empty()));
    budget.save(tx, is_new)
}

/// Reads a budget.
pub fn get_budget(tx: &mut Txn, NameArgs { name, .. }: &NameArgs) -> Step<BudgetView> {
    Ok(Budget::required(tx, name)?.view())
}

/// Lists the budgets.
pub fn list_budgets(tx: &mut Txn, args: &PageArgs) -> Step<Page<BudgetView>> {
    let search = Searching::<BudgetStatus>::by_name(args)?;
    paging::search(tx, &keys::BUDGETS, args, |tx, budget: Budget| {
        let view = budget.rolled(tx.now).view();
        Ok((None, search.has(Some(&view.name), view.status).then_some(view)))
    })
}

/// Sets a budget's counts to zero.
pub fn reset_budget(tx: &mut Txn, NameArgs { name, audit, .. }: &NameArgs) -> Step<BudgetView> {
    let (cause, mut budget) = (Cause::operator(tx, audit)?, Budget::required(tx, name)?);
    budget.tail.set(Budget::LAST_RESET, Some(cause.deed()));
    Event {
        name: Some(name.into()),
        ..Event::new(tx, EventType::Operator, EventAction::Reset, cause)
    }
    .emit(tx);
    budget.dimensions.iter_mut().for_each(|dimension| dimension.used = 0);
    budget.save(tx, false)
}

/// Removes a budget.
pub fn delete_budget(tx: &mut Txn, NameArgs { name, .. }: &NameArgs) -> Step<ChangeOutcome> {
    let budget = Budget::read(tx, name)?;
    if let Some(budget) = &budget {
        tx.delete(key(name)?);
        tx.delete(keys::budget_stop(name));
        tx.move_timer(&Chore::Budget(name.clone()), budget.stop.until(), None);
        tx.note(Chore::Budget(name.clone()), &BudgetNote::Waiters);
    }
    Ok(applied_if(budget.is_some()))
}

/// A usage report that has been noted.
#[derive(Debug, Clone)]
pub struct Noted {
    budget: Option<String>,
    dimension: String,
    counted: bool,
}

/// Notes usage, unless it is a repeat.
pub fn note_usage(tx: &mut Txn, args: &UsageArgs) -> Step<Noted> {
    let UsageArgs { handle, key: report, dimension, amount, step, .. } = args;
    input::check_origin(tx, handle)?;
    check_name("key", report)?;
    check_name("dimension", dimension)?;
    step.iter().try_for_each(|step| check_name("step name", step))?;
    let mut execution = timers::current(tx, handle.execution())?;
    let budget = execution.policy().budget.clone();
    let mut noted = Noted { budget: budget.clone(), dimension: dimension.clone(), counted: false };
    let Some(name) = budget else { return Ok(noted) };
    let seen = seen_keys(&execution, args);
    let (before, budget) = (tx.each(&seen, Txn::get_bytes), tx.peek::<Budget>(&key(&name)?));
    let (before, known) = (before?, budget?.unwrap_or_default().dimensions);
    // Format 1 stored an empty record for the key alone. That report is taken to be this attempt's.
    let is_repeat = before[0].is_some() || before.get(1) == Some(&Some(Bytes::new()));
    let fits = known.len() < 2 * MAX_DIMENSIONS || known.iter().any(|it| it.name == *dimension);
    noted.counted = !is_repeat && fits;
    if before[0].is_none() && fits {
        let new =
            seen.into_iter().zip(before).filter(|(_, it)| it.as_ref().is_none_or(Bytes::is_empty));
        new.for_each(|(key, _)| tx.put(key, &0u8));
    }
    if noted.counted {
        tx.note(Chore::Budget(name), &BudgetNote::Used(dimension.clone(), *amount));
        if !std::mem::replace(&mut execution.extra_mut().has_records, true) {
            transition::save(tx, execution)?;
        }
    }
    Ok(noted)
}

/// The records that a report leaves. The first makes it a repeat.
fn seen_keys(execution: &Execution, args: &UsageArgs) -> Vec<RecordKey> {
    let UsageArgs { handle, key, dimension, scope, step, .. } = args;
    let report =
        [&execution.round().to_be_bytes(), dimension.as_bytes(), &[0], key.as_bytes()].concat();
    let within = |rest: &[&[u8]]| {
        keys::of(execution.id.as_bytes(), keys::USAGE_KEY, &[&report, &rest.concat()])
    };
    let has_steps = execution.extra().steps > 0;
    match scope.unwrap_or(if has_steps { UsageScope::Key } else { UsageScope::Attempt }) {
        UsageScope::Run => {
            let step = format::digest::<8>(step.as_deref().unwrap_or_default().as_bytes());
            vec![within(&[&[0], &handle.epoch().get().to_be_bytes(), &step])]
        }
        // With no scope given, the same report is one of the key's by the time that it comes again.
        UsageScope::Attempt => vec![within(&[&[0], &handle.attempt().to_be_bytes()]), within(&[])],
        _ => vec![within(&[])],
    }
}

/// The answer to a usage report, once its note has been folded.
pub fn usage_outcome(
    tx: &mut Txn,
    Noted { budget, dimension, counted }: &Noted,
) -> Step<UsageOutcome> {
    let budget = budget
        .as_ref()
        .map(|name| Budget::read(tx, name))
        .transpose()?
        .flatten()
        .unwrap_or_default();
    let is_set = budget.dimensions.iter().any(|it| it.name == *dimension && budget.is_set(it));
    let status = match budget.view().status {
        BudgetStatus::Within if !is_set => BudgetStatus::Unset,
        status => status,
    };
    Ok(make!(UsageOutcome { counted: *counted, status }))
}

/// Describes the usage that was counted where nobody has set anything.
pub(crate) fn unset(tx: &mut Txn) -> Step<Vec<String>> {
    let describe = |budget: Budget| {
        let unset = budget.dimensions.iter().filter(|it| it.used > 0 && !budget.is_set(it));
        let unset = input::list(unset.map(|it| format!("{} of {:?}", it.used, it.name)));
        let name = &budget.name;
        (!unset.is_empty())
            .then(|| format!("budget {name:?} has counted {unset}, which nobody has set"))
    };
    Ok(paging::all(tx, &keys::BUDGETS)?.into_iter().filter_map(describe).take(20).collect())
}

/// The budget, if it is past a hard limit.
pub(crate) fn exhausted(tx: &mut Txn, name: &str) -> Step<Option<BudgetView>> {
    Ok(Budget::read(tx, name)?
        .map(|budget| budget.view())
        .filter(|view| view.status == BudgetStatus::HardLimit))
}
