//! Changing the namespace's settings.

use crate::{
    format::{Config, Event, SettingsRecord, keys},
    input::{
        self, applied_if,
        settings::{self, LEAST_PAYLOAD},
    },
    lifecycle::Cause,
    txn::{Step, Txn},
};
use ff_core::{EngineError, Result, contracts::*, make};

const MOST_PAYLOAD: u64 = 64 << 20;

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
    let stored = tx.get(&keys::SETTINGS)?.map(|SettingsRecord(config)| config.tail);
    let (mut settings, mut changes) = (settings::read(tx)?, Vec::new());
    macro_rules! take {
        ($($field:ident)+) => {$(
            if let Some(value) = args.$field.filter(|value| *value != settings.$field) {
                settings.$field = value;
                changes.push(format!("{}={value}", stringify!($field)));
            }
        )+};
    }
    take!(retention max_finished feed_retention max_feed max_payload);
    let (before, mut tail) = (stored.clone().unwrap_or_default(), stored.unwrap_or_default());
    if args.retention.is_some() {
        tail.set(Config::KEY_RETENTION, None);
    }
    if !changes.is_empty() || tail != before {
        tx.put(keys::SETTINGS, &SettingsRecord(Config { tail, ..settings.clone().into() }));
    }
    if !changes.is_empty() {
        let event = Event::new(tx, EventType::Operator, EventAction::Configured, cause);
        Event { name: Some(changes.join(" ").into()), ..event }.emit(tx);
    }
    let outcome = applied_if(!changes.is_empty()).outcome;
    Ok(make!(SettingsOutcome { outcome, settings }))
}
