//! The namespace's settings.
//!
//! They are read where they are used and never remembered, so every process obeys the same values. No
//! ordinary job pays for that: retention is applied when pruning, and a small value fits any limit.

use crate::{
    format::{Config, SettingsRecord, keys},
    txn::{Step, Txn},
};
use ff_core::contracts::{Bound, NoArgs, Settings};

/// The least that `max_payload` can be.
pub const LEAST_PAYLOAD: usize = 1 << 20;

pub(crate) fn read(tx: &mut Txn) -> Step<Settings> {
    Ok(tx.peek(&keys::SETTINGS)?.map(|SettingsRecord(config)| config.into()).unwrap_or_default())
}

/// Reads the settings.
pub fn get_settings(tx: &mut Txn, _: &NoArgs) -> Step<Settings> {
    read(tx)
}

/// The limit on sizes, as far as it bears on values of up to `largest` bytes.
pub fn max_payload(tx: &mut Txn, largest: &usize) -> Step<usize> {
    Ok(if *largest <= LEAST_PAYLOAD { LEAST_PAYLOAD } else { read(tx)?.max_payload as usize })
}

/// Has a test kit keep all finished work and events, while its keys lapse as they do by default.
pub fn keep_all(tx: &mut Txn, (): &()) -> Step {
    let mut config = Config::from(Settings::default());
    config.tail.set(Config::KEY_RETENTION, Some(config.retention));
    (config.retention, config.feed_retention) = (Bound::NONE, Bound::NONE);
    tx.put(keys::SETTINGS, &SettingsRecord(config));
    Ok(())
}

pub(crate) fn key_retention(tx: &mut Txn) -> Step<Option<Bound>> {
    let stored = tx.peek(&keys::SETTINGS)?;
    Ok(stored.and_then(|SettingsRecord(config)| config.tail.get(Config::KEY_RETENTION)))
}
