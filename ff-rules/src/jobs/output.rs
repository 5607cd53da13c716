//! What a running attempt tells its watchers: progress, and frames of output.

use super::lease;
use crate::{
    format::{OutputFrame, keys, topics},
    input::{self, applied_if},
    lifecycle::{timers, transition},
    txn::{Step, Txn},
};
use ff_core::{EngineError, ExecutionId, backend::RecordKey, contracts::*, make};

const MAX_FRAME: usize = 64 * 1024;
const KEPT_FRAMES: u64 = 1000;

fn key(id: ExecutionId, sequence: u64) -> RecordKey {
    keys::of(id.as_bytes(), keys::FRAME, &[&sequence.to_be_bytes()])
}

/// Stores how far a run has come.
pub fn report_progress(
    tx: &mut Txn,
    ProgressArgs { handle, percent, message, .. }: &ProgressArgs,
) -> Step<ChangeOutcome> {
    if *percent > 100 {
        return Err(EngineError::validation(format!("percent is {percent}; give 0 to 100")).into());
    }
    let mut execution = lease::held(tx, handle)?;
    let message = message.as_deref().map(|message| input::cut(message, 1024).into());
    execution.extra_mut().progress = Some((*percent, message));
    transition::save(tx, execution)?;
    Ok(applied_if(true))
}

/// Appends a frame, and drops the oldest where there are too many.
pub fn append_output(
    tx: &mut Txn,
    OutputArgs { handle, payload, .. }: &OutputArgs,
) -> Step<ChangeOutcome> {
    if payload.len() > MAX_FRAME {
        return Err(EngineError::over_limit("frame", payload.len(), MAX_FRAME, "split it").into());
    }
    let mut execution = lease::held(tx, handle)?;
    let extra = execution.extra_mut();
    extra.has_records = true;
    extra.frames += 1;
    let sequence = extra.frames;
    let (attempt, at, payload) = (execution.attempt, tx.now, payload.clone());
    tx.put(key(execution.id, sequence), &OutputFrame { sequence, attempt, at, payload });
    if sequence > KEPT_FRAMES {
        tx.delete(key(execution.id, sequence - KEPT_FRAMES));
    }
    tx.wake(topics::OUTPUT);
    transition::save(tx, execution)?;
    Ok(applied_if(true))
}

/// Reads the frames beyond a sequence.
pub fn read_output(
    tx: &mut Txn,
    ReadOutputArgs { id, limit, after, .. }: &ReadOutputArgs,
) -> Step<OutputPage> {
    let limit = input::page(*limit)?;
    let execution = timers::current(tx, *id)?;
    let scan =
        tx.scan(&keys::of(id.as_bytes(), keys::FRAME, &[]), Some(&key(*id, *after)), limit)?;
    let frames = scan.values::<OutputFrame>()?.into_iter();
    let frames: Vec<_> = frames
        .map(|OutputFrame { sequence, attempt, at, payload }| {
            make!(Frame { sequence, attempt, at, payload })
        })
        .collect();
    let read = frames.last().map_or(*after, |frame| frame.sequence);
    Ok(make!(OutputPage {
        frames,
        ended: execution.state.is_terminal() && read >= execution.extra().frames,
    }))
}
