//! Sagas. Every step is an execution from the start, blocked until its turn. Each ending leaves a note,
//! and the saga's chore makes the next move from what the executions then show.

mod advance;
mod header;

pub(crate) use advance::fold;

use crate::{
    format::{
        Chore, Kept, Policy, Role, Saga, SagaEntry, SagaHead, SagaNote, Tail, Template, UndoSpec,
        keys,
    },
    input::{self, paging, searching::Searching, settings},
    jobs::{enqueue, replay},
    lifecycle::{Cause, keeping, timers, transition},
    txn::{Step, Txn},
};
use ff_core::{
    EngineError, ExecutionId, Result, SagaId, backend::Blob, contracts::*, internal::check_name,
    make,
};
use header::{own, undo_key};
use std::sync::Arc;

/// A saga is submitted in one commit.
const MAX_BYTES: usize = 16 << 20;

impl Saga {
    /// The saga as of now, to act on. The note of its last step's ending may not be folded yet.
    fn current(tx: &mut Txn, id: SagaId) -> Step<Self> {
        let mut saga = Self::required(tx, id)?;
        saga.catch_up(tx)?;
        Ok(saga)
    }

    fn failed_undo(&self, tx: &mut Txn) -> Step<Option<FailedUndo>> {
        let undo =
            self.current_undo().filter(|_| self.summary.state == SagaState::CompensationFailed);
        let undo = undo.map(|id| timers::glance(tx, id)).transpose()?.flatten();
        Ok(undo.map(|it| {
            make!(FailedUndo {
                id: it.id,
                epoch: it.epoch,
                kind: it.kind.clone(),
                error: it.error().unwrap_or_default()
            })
        }))
    }

    fn shown(&self, tx: &mut Txn) -> Step<SagaSummary> {
        let SagaHead { id, state, key, tags, reason, created_at, ended_at } = self.summary.clone();
        Ok(make!(SagaSummary {
            id,
            state,
            key,
            tags,
            reason,
            created_at,
            ended_at,
            failed_undo: self.failed_undo(tx)?
        }))
    }

    /// Whether it is no longer as the caller of an act saw it.
    fn has_moved(&self, tx: &mut Txn, args: &SagaActArgs) -> Step<bool> {
        let (id, epoch) = self.failed_undo(tx)?.map(|undo| (undo.id, undo.epoch)).unzip();
        Ok(args.expected_state.is_some_and(|state| state != self.summary.state)
            || args.expected_undo.is_some() && args.expected_undo != id
            || args.expected_epoch.is_some() && args.expected_epoch != epoch)
    }
}

fn check(tx: &mut Txn, args: &SagaArgs, defaults: &Options) -> Step {
    let undos = args.steps.iter().flat_map(|step| &step.undo).map(|undo| undo.payload.len());
    let bytes = args.steps.iter().map(|step| step.payload.len()).chain(undos).sum();
    let max_payload = settings::max_payload(tx, &bytes)?;
    check_steps(tx, args, defaults, max_payload)?;
    let most = MAX_BYTES.max(max_payload);
    if bytes > most {
        let field = "the sum of the saga's payloads";
        return Err(EngineError::over_limit(field, bytes, most, "shrink them").into());
    }
    Ok(())
}

fn check_steps(tx: &Txn, args: &SagaArgs, defaults: &Options, max_payload: usize) -> Result<()> {
    args.key.iter().try_for_each(|key| check_name("key", key))?;
    input::tags(&args.tags)?;
    input::check_owned_options(defaults, "a saga's step", tx.now)?;
    input::count("steps", args.steps.len(), ff_core::internal::MOST_STEPS)?;
    if args.steps.is_empty() {
        return Err(EngineError::validation("the saga has no steps; give at least one"));
    }
    for (index, SagaStep { name, kind, undo, options, payload, .. }) in
        args.steps.iter().enumerate()
    {
        check_name("step name", name)?;
        if args.steps[..index].iter().any(|earlier| earlier.name == *name) {
            return Err(EngineError::validation(format!(
                "the step name {name:?} is repeated; give each step its own"
            )));
        }
        let undo =
            undo.iter().map(|undo| ("the undo of step", &undo.kind, &undo.options, &undo.payload));
        for (what, kind, options, payload) in
            [("step", kind, options, payload)].into_iter().chain(undo)
        {
            (kind.check().and_then(|()| input::bytes_within("payload", payload, max_payload)))
                .and_then(|()| {
                    input::check_owned_options(
                        &options.clone().or(defaults),
                        "a saga's step",
                        tx.now,
                    )
                })
                .map_err(|error| error.context(format_args!("{what} {name:?}")))?;
        }
    }
    Ok(())
}

/// Submits a saga under an id that the engine made for this call.
pub fn submit_saga(tx: &mut Txn, (id, args): &(SagaId, SagaArgs)) -> Step<SagaOutcome> {
    let id = *id;
    let defaults =
        args.defaults
            .clone()
            .or(&Template { tags: args.tags.clone(), ..Template::default() }.into());
    check(tx, args, &defaults)?;
    let earlier = args.key.as_ref().map(|key| tx.get::<SagaId>(&keys::saga_key(key))).transpose();
    let own_header = tx.get::<Saga>(&keys::saga(id));
    if let Some(earlier) = earlier?.flatten().or(own_header?.map(|_| id)) {
        let saga = Saga::required(tx, earlier)?;
        if earlier == id || !Kept::has_lost_key(saga.kept, tx)? || saga.is_held(tx)? {
            return Ok(saga.outcome(earlier == id));
        }
    }

    tx.adds_work();
    let mut steps = Vec::new();
    for (SagaStep { name, kind, undo, options, payload, .. }, index) in args.steps.iter().zip(0..) {
        let options = options.clone().or(&defaults);
        let step = ExecutionId::from_bytes(tx.new_id());
        let execution = enqueue::draft(tx, step, kind, &options, payload);
        let mut execution = execution.linked(name, Role::Step(id, index));
        if let Some(timeout) = execution.policy().timeout {
            execution.body.policy = Some(Arc::new(Policy {
                overall_timeout: Some(timeout),
                ..execution.policy().clone()
            }));
        }
        own(tx, id, &execution);
        let undo_kind = undo.as_ref().map(|undo| undo.kind.clone());
        steps.push(SagaEntry {
            name: name.clone(),
            id: execution.id,
            kind: kind.clone(),
            undo_kind,
            undo_id: None,
        });
        if let Some(undo) = undo {
            // An undo runs where its step does, unless it says otherwise.
            let mut options = undo
                .options
                .clone()
                .or(&Options::new().lane(options.lane.clone().unwrap_or_default()))
                .or(&defaults);
            // It is owed however long it has to wait.
            options.expires = undo.options.expires;
            tx.put(undo_key(id, index), &UndoSpec(options.into(), undo.payload.clone()));
        }
        match index {
            0 => drop(enqueue::start(tx, execution, payload)?),
            _ => enqueue::block(tx, execution, options.delay, payload),
        }
    }
    let (key, tags) = (args.key.clone(), args.tags.clone());
    key.iter().for_each(|key| tx.put(keys::saga_key(key), &id));
    let summary = SagaHead {
        id,
        state: SagaState::Running,
        key,
        tags,
        reason: None,
        created_at: tx.now,
        ended_at: None,
    };
    let retention = defaults.retention;
    let tail = Tail::default()
        .with(Saga::SHARED_TAGS, Some(defaults.tags.clone()).filter(|tags| *tags != summary.tags));
    let saga = Saga { summary, steps, at: 0, halted: false, retention, kept: None, tail };
    saga.emit(tx, EventType::Saga, EventAction::Submitted, None, Cause::at(tx.now));
    saga.save(tx);
    Ok(saga.outcome(true))
}

/// Reads a saga with its steps and undos.
pub fn get_saga(tx: &mut Txn, GetSagaArgs { id, .. }: &GetSagaArgs) -> Step<SagaView> {
    let saga = Saga::current(tx, *id)?;
    let summary = saga.shown(tx);
    let steps = tx.each(saga.steps, |tx, SagaEntry { name, id, kind, undo_kind, undo_id }| {
        let undo = undo_id.map(|undo| timers::current(tx, undo)).transpose();
        let (state, undo_state) = (timers::current(tx, id)?.state, undo?.map(|undo| undo.state));
        Ok(make!(SagaStepView { name, id, kind, state, undo_kind, undo_id, undo_state }))
    })?;
    Ok(make!(SagaView { summary: summary?, steps }))
}

/// Lists sagas, newest first.
pub fn list_sagas(tx: &mut Txn, args: &PageArgs) -> Step<Page<SagaSummary>> {
    let search = Searching::new(args)?;
    paging::search(tx, &keys::SAGAS, args, |tx, saga: Saga| {
        let (head, at) = (&saga.summary, saga.summary.created_at);
        let shared = saga.tail.get(Saga::SHARED_TAGS);
        let matches = search.has(head.key.as_deref(), head.state)
            && search.covers(at, shared.as_ref().unwrap_or(&head.tags));
        Ok((Some(at), matches.then(|| saga.shown(tx)).transpose()?))
    })
}

/// Cancels a running saga, which starts its compensation, or the descendants of one that has ended.
pub fn cancel_saga(
    tx: &mut Txn,
    args @ SagaActArgs { id, audit, .. }: &SagaActArgs,
) -> Step<SagaActOutcome> {
    let cause = Cause::operator(tx, audit)?;
    let mut saga = Saga::current(tx, *id)?;
    if saga.has_moved(tx, args)? {
        return Ok(make!(SagaActOutcome {
            outcome: Effected::NotEligible,
            id: *id,
            state: saga.summary.state
        }));
    }
    let again = saga.cancel_again(tx)?;
    let anew = saga.summary.ended_at.is_some()
        && saga.is_held(tx)?
        && saga.cancel_descendants(tx, cause)?;
    let outcome = match saga.summary.state {
        SagaState::Running => {
            saga.summary.state = SagaState::Compensating;
            saga.summary.reason =
                Some(input::cut(cause.detail.unwrap_or("cancelled"), 1024).into());
            saga.emit(tx, EventType::Operator, EventAction::Cancelled, None, cause);
            saga.save(tx);
            tx.note(Chore::Saga(*id), &SagaNote::Review);
            Effected::Applied
        }
        _ if again || anew => {
            saga.emit(tx, EventType::Operator, EventAction::Cancelled, None, cause);
            Effected::Applied
        }
        SagaState::Completed => Effected::NotEligible,
        _ => Effected::AlreadySatisfied,
    };
    Ok(make!(SagaActOutcome { outcome, id: *id, state: saga.summary.state }))
}

/// Runs a saga's failed undo again.
pub fn resume_saga(
    tx: &mut Txn,
    args @ SagaActArgs { id, audit, .. }: &SagaActArgs,
) -> Step<SagaActOutcome> {
    let cause = Cause::operator(tx, audit)?;
    let mut saga = Saga::current(tx, *id)?;
    if saga.has_moved(tx, args)? {
        return Ok(make!(SagaActOutcome {
            outcome: Effected::NotEligible,
            id: *id,
            state: saga.summary.state
        }));
    }
    let outcome = match (saga.summary.state, saga.current_undo()) {
        (SagaState::CompensationFailed, Some(undo)) => {
            let mut undo = timers::current(tx, undo)?;
            replay::restart(tx, &mut undo, false, cause.at, cause)?;
            transition::save_with(tx, undo, Blob::Clear)?;
            saga.summary.state = SagaState::Compensating;
            saga.emit(tx, EventType::Operator, EventAction::Resumed, Some(saga.at), cause);
            saga.save(tx);
            Effected::Applied
        }
        (SagaState::Compensating, _) => Effected::AlreadySatisfied,
        _ => Effected::NotEligible,
    };
    Ok(make!(SagaActOutcome { outcome, id: *id, state: saga.summary.state }))
}

/// Removes a saga that is at rest.
pub fn delete_saga(
    tx: &mut Txn,
    args @ SagaActArgs { id, audit, .. }: &SagaActArgs,
) -> Step<DeleteOutcome> {
    let cause = Cause::operator(tx, audit)?;
    let saga = Saga::current(tx, *id)?;
    if saga.is_moving() || saga.has_moved(tx, args)? {
        return Ok(make!(DeleteOutcome { outcome: Effected::NotEligible }));
    }
    keeping::refuse_if_unfinished(tx, id.as_bytes())?;
    saga.emit(tx, EventType::Operator, EventAction::Deleted, None, cause);
    saga.remove(tx)?;
    Ok(make!(DeleteOutcome { outcome: Effected::Applied }))
}

/// Writes a saga as it is, if it exists.
pub(crate) fn touch(tx: &mut Txn, id: SagaId) -> Step<bool> {
    Ok(tx.get::<Saga>(&keys::saga(id))?.map(|saga| saga.save(tx)).is_some())
}

/// Whether a saga's compensation waits for this step to stop.
pub(crate) fn stops_at(tx: &mut Txn, id: SagaId, index: u32) -> Step<bool> {
    let saga = tx.get::<Saga>(&keys::saga(id))?;
    Ok(saga.is_some_and(|saga| saga.summary.state == SagaState::Compensating && saga.at == index))
}

/// Whether a saga is being undone, or has been.
pub(crate) fn has_turned_back(tx: &mut Txn, id: SagaId) -> Step<bool> {
    let state = tx.get::<Saga>(&keys::saga(id))?.map(|saga| saga.summary.state);
    Ok(!matches!(state, Some(SagaState::Running | SagaState::Completed)))
}

/// What a step or an undo follows: the steps before it, or its step.
pub(crate) fn parents(
    tx: &mut Txn,
    id: SagaId,
    index: u32,
    is_undo: bool,
) -> Step<Vec<(String, ExecutionId)>> {
    let steps = Saga::required(tx, id)?.steps.into_iter().zip(0..);
    Ok(steps
        .filter(|(_, at)| if is_undo { *at == index } else { *at < index })
        .map(|(step, _)| (step.name, step.id))
        .collect())
}

/// The name and the role that a saga has for an execution, and whether the saga has ended.
pub(crate) fn known_of(
    tx: &mut Txn,
    id: SagaId,
    execution: ExecutionId,
) -> Step<Option<(String, Role, bool)>> {
    let Some(Saga { summary, steps, .. }) = tx.get(&keys::saga(id))? else { return Ok(None) };
    Ok(steps.into_iter().zip(0..).find_map(|(step, index)| {
        let role = match step.id == execution {
            true => Role::Step(id, index),
            false => (step.undo_id == Some(execution)).then_some(Role::Undo(id, index))?,
        };
        Some((step.name, role, summary.ended_at.is_some()))
    }))
}
