//! The namespace's settings.
//!
//! They are read where they are used and never remembered, so every process obeys the same values. No
//! ordinary job pays for that: retention is applied when pruning, and a small value fits any limit.

use crate::{
    format::{SettingsRecord, keys},
    txn::{Step, Txn},
};
use ff_core::contracts::{NoArgs, Settings};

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

/// Stores settings with no check and no event, for a test kit whose feed must begin empty.
pub fn preset(tx: &mut Txn, settings: &Settings) -> Step {
    tx.put(keys::SETTINGS, &SettingsRecord(settings.clone().into()));
    Ok(())
}
