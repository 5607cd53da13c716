//! The namespace's settings.
//!
//! They are read where they are used and never remembered, so every process obeys the same values. No
//! ordinary job pays for that: retention is applied when pruning, and a small value fits any limit.

use super::{Step, Txn, feed::Event, input, keys, record::as_json, transition::Cause};
use crate::{EngineError, Result, contracts::*};
use serde::{Deserialize, Serialize};

/// The bounds of `max_payload`.
pub const LEAST_PAYLOAD: usize = 1 << 20;
const MOST_PAYLOAD: u64 = 64 << 20;

#[derive(Serialize, Deserialize)]
struct Stored(#[serde(with = "as_json")] Settings);

pub(crate) fn read(tx: &mut Txn) -> Step<Settings> {
    Ok(tx.peek(&keys::SETTINGS)?.map(|Stored(settings)| settings).unwrap_or_default())
}

/// Reads the settings.
pub fn get_settings(tx: &mut Txn, _: &NoArgs) -> Step<Settings> {
    read(tx)
}

/// The limit on sizes, as far as it bears on values of up to `largest` bytes.
pub fn max_payload(tx: &mut Txn, largest: &usize) -> Step<usize> {
    Ok(if *largest <= LEAST_PAYLOAD { LEAST_PAYLOAD } else { read(tx)?.max_payload as usize })
}

/// Stores settings with no check and no event, for a test kit whose feed must begin empty.
pub fn preset(tx: &mut Txn, settings: &Settings) -> Step {
    tx.put(keys::SETTINGS, &Stored(settings.clone()));
    Ok(())
}

fn check(args: &SettingsArgs) -> Result<()> {
    for (field, age) in [("retention", args.retention), ("feed_retention", args.feed_retention)] {
        age.and_then(Bound::span).into_iter().try_for_each(|age| input::span(field, age))?;
    }
    match args.max_payload {
        Some(bytes) if bytes > MOST_PAYLOAD => {
            let bytes = bytes.try_into().unwrap_or(usize::MAX);
            Err(EngineError::over_limit("max_payload", bytes, MOST_PAYLOAD as usize, "lower it"))
        }
        Some(bytes) if bytes < LEAST_PAYLOAD as u64 => Err(EngineError::validation(format!(
            "max_payload is {bytes} bytes; give 1 MiB ({LEAST_PAYLOAD} bytes) to 64 MiB"
        ))),
        _ => Ok(()),
    }
}

/// Changes the settings that are given.
pub fn set_settings(tx: &mut Txn, args: &SettingsArgs) -> Step<SettingsOutcome> {
    check(args)?;
    let cause = Cause::operator(tx, &args.audit)?;
    tx.get_bytes(&keys::SETTINGS)?;
    let (mut settings, mut changes) = (read(tx)?, Vec::new());
    macro_rules! take {
        ($($field:ident)+) => {$(
            if let Some(value) = args.$field.filter(|value| *value != settings.$field) {
                settings.$field = value;
                changes.push(format!("{}={value}", stringify!($field)));
            }
        )+};
    }
    take!(retention max_finished feed_retention max_feed max_payload);
    if !changes.is_empty() {
        preset(tx, &settings)?;
        let event = Event::new(tx, EventType::Operator, EventAction::Configured, cause);
        Event { name: Some(changes.join(" ").into()), ..event }.emit(tx);
    }
    let ChangeOutcome { outcome } = ChangeOutcome::applied_if(!changes.is_empty());
    Ok(SettingsOutcome { outcome, settings })
}
