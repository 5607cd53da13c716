//! Reclaim grants.

use super::{
    claimer::Claimer,
    start::{self, Start},
};
use crate::{
    admission::lanes::Lanes,
    format::{self, Found, LiveGrant},
    input,
    lifecycle::{Cause, feed, timers, transition},
    txn::{Step, Txn},
};
use ff_core::{
    Capability, EngineError, ExecutionId, Span, State, StoreId, contracts::*, internal::TokenKind,
};

const GRANT: TokenKind = TokenKind { prefix: "ffg", what: "grant" };

/// Reserves a reclaimable execution for one worker.
pub fn issue_reclaim_grant(
    tx: &mut Txn,
    GrantArgs { id, worker, ttl, capabilities, .. }: &GrantArgs,
) -> Step<GrantOutcome> {
    let ttl = ttl.unwrap_or(Span::from_secs(30));
    worker.check()?;
    input::positive_span("ttl", ttl)?;
    capabilities.iter().try_for_each(Capability::check)?;

    let mut execution = timers::current(tx, *id)?;
    let state = execution.state;
    let live = execution.extra().grant.clone().filter(|_| state == State::Reclaimable);
    let granted_to =
        live.as_ref().map(|grant| grant.worker.clone()).filter(|holder| holder != worker);
    if state != State::Reclaimable || granted_to.is_some() {
        return Ok(GrantOutcome::not_reclaimable(state, granted_to));
    }
    let missing: Vec<_> =
        execution.policy().require.iter().filter(|needed| !capabilities.contains(needed)).collect();
    if !missing.is_empty() {
        let message = format!(
            "worker {worker:?} lacks the capabilities {missing:?} that execution {id} requires"
        );
        return Err(EngineError::validation(message).into());
    }

    let grant_id = live.map_or_else(|| start::random_id(tx), |grant| grant.id);
    let expires_at = tx.now + ttl;
    execution.extra_mut().grant =
        Some(LiveGrant { id: grant_id, worker: worker.clone(), until: expires_at });
    let cause = Cause::at(tx.now).by(Some(worker.as_str()));
    transition::advance(tx, &mut execution, Transition::Granted, state, cause);
    feed::emit(tx, EventType::Operator, EventAction::Granted, &execution, cause);
    transition::save(tx, execution)?;
    Ok(GrantOutcome::granted(GRANT.encode(&(tx.env.store, id, grant_id)).into(), expires_at))
}

/// The execution that a grant names.
pub fn named_by(grant: &Grant) -> Option<ExecutionId> {
    GRANT.decode::<(StoreId, ExecutionId)>(grant.as_str()).ok().map(|(_, id)| id)
}

/// Uses a grant.
pub fn reclaim_execution(tx: &mut Txn, args: &ReclaimArgs) -> Step<ReclaimOutcome> {
    let ReclaimArgs { grant, worker, lease, max_reclaims, .. } = args;
    worker.check()?;
    lease.iter().try_for_each(|lease| input::positive_span("lease", *lease))?;
    let issued = GRANT.decode::<(StoreId, ExecutionId, [u8; 8])>(grant.as_str()).ok();
    let Some((_, id, grant_id)) = issued.filter(|(store, ..)| *store == tx.env.store) else {
        return Ok(ReclaimOutcome::GrantNotFound);
    };

    let (payload, _) = tx.blobs(id)?;
    if matches!(tx.peek_execution(id)?, Found::Absent) {
        return Ok(ReclaimOutcome::GrantNotFound);
    }
    let mut execution = timers::current(tx, id)?;
    let Some(grant) = execution
        .extra()
        .grant
        .as_ref()
        .filter(|grant| grant.id == grant_id && tx.now < grant.until)
    else {
        return Ok(ReclaimOutcome::GrantNotFound);
    };
    if grant.worker != *worker {
        let message = format!(
            "the grant was issued to worker {:?}, not {worker:?}; use it as that worker",
            grant.worker
        );
        return Err(EngineError::validation(message).into());
    }
    if execution.state != State::Reclaimable {
        return Ok(ReclaimOutcome::not_reclaimable(execution.state));
    }
    let payload =
        timers::payload(tx, &execution, payload)?.ok_or_else(|| format::damaged_execution(id))?;

    let mut lanes = Lanes::default();
    let cap = max_reclaims.unwrap_or(execution.policy().max_reclaims);
    let outcome = match start::try_start(tx, &mut lanes, &mut execution, cap)? {
        Start::Go => {
            let claimer = Claimer { lease: *lease, ..ClaimArgs::new(worker).into() };
            ReclaimOutcome::Claimed(Box::new(start::lease(
                tx,
                &mut execution,
                &claimer,
                payload,
                false,
            )))
        }
        Start::Capped => {
            execution.extra_mut().grant = None;
            ReclaimOutcome::cap_exceeded(execution.body.reclaims)
        }
        Start::LaneClosed | Start::Wait(_) | Start::PutOff => return Ok(ReclaimOutcome::Throttled),
    };
    lanes.save(tx);
    transition::save(tx, execution)?;
    Ok(outcome)
}
