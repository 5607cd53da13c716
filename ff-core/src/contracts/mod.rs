//! The arguments and outcomes of every call. All of them are JSON through serde.
//!
//! Arguments are made with `new` and refined with setters:
//!
//! ```
//! use ff_core::contracts::{EnqueueArgs, Options};
//!
//! let args = EnqueueArgs::new("welcome").payload(r#"{"user":7}"#).options(Options::new().priority(5));
//! let json = serde_json::to_string(&args).unwrap();
//! assert_eq!(json, r#"{"kind":"welcome","priority":5,"payload":{"user":7}}"#);
//! ```
//!
//! In JSON a payload is `payload` where it is a JSON value, `payload_text` where it is other UTF-8, and
//! `payload_base64` otherwise; a result likewise. JSON with line breaks or outer blanks is embedded
//! without them, and the `_text` field then stands beside it with the exact bytes.
//!
//! Arguments with a field or a word that is not known are refused. Outcomes are read leniently, so that a
//! client goes on working with a later server: a new field is skipped, and a new kind of event, reason or
//! error falls into the `_` arm of a `match`.

// `new` converts every argument alike, numbers too.
#![allow(clippy::useless_conversion)]

#[macro_use]
mod macros;

mod batch;
mod blob;
mod budgets;
mod executions;
mod feed;
mod flows;
mod history;
mod leases;
mod limits;
mod locks;
mod operators;
mod options;
mod recovery;
mod sagas;
mod schedules;
mod settings;
mod steps;
mod tags;
mod tokens;
mod upkeep;
mod waits;
mod workflows;

pub use {
    batch::*, budgets::*, executions::*, feed::*, flows::*, history::*, leases::*, limits::*,
    locks::*, operators::*, options::*, recovery::*, sagas::*, schedules::*, settings::*, steps::*,
    tags::*, tokens::*, upkeep::*, waits::*, workflows::*,
};
