//! The state that a handler shows to the outside.

use crate::{
    format::{Execution, HAS_STATE, keys},
    input,
    jobs::lease,
    lifecycle::transition,
    txn::{Step, Txn},
};
use bytes::Bytes;
use ff_core::{
    EngineError,
    backend::RecordKey,
    contracts::{ChangeOutcome, PublishArgs},
};

const MAX_STATE: usize = 64 << 10;

fn key(execution: &Execution) -> RecordKey {
    keys::of(execution.id.as_bytes(), keys::PUBLISHED, &[])
}

pub(crate) fn read(tx: &mut Txn, execution: &Execution) -> Step<Option<Bytes>> {
    execution.get(HAS_STATE).map_or(Ok(None), |()| tx.peek(&key(execution)))
}

/// Replaces an execution's published state.
pub fn publish_state(
    tx: &mut Txn,
    PublishArgs { handle, payload, .. }: &PublishArgs,
) -> Step<ChangeOutcome> {
    if payload.len() > MAX_STATE {
        return Err(EngineError::over_limit(
            "the published state",
            payload.len(),
            MAX_STATE,
            "publish less",
        )
        .into());
    }
    let mut execution = lease::held(tx, handle)?;
    let changed = read(tx, &execution)?.as_ref() != Some(payload);
    if changed {
        tx.put(key(&execution), payload);
        execution.set(HAS_STATE, Some(()));
        execution.extra_mut().has_records = true;
        transition::save(tx, execution)?;
    }
    Ok(input::applied_if(changed))
}
