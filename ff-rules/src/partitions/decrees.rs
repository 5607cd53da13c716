//! Changes that every partition must have: pauses, limits, settings and tokens.
//!
//! One partition makes the change and stores it as a *decree*, in one commit. The others obey that unless they have
//! obeyed a later one on its subject. So it can be sent again, in any order and by anyone, until it is withdrawn.

use crate::{
    admin::{configure, tokens},
    admission::{lanes, limits},
    format::keys,
    input::paging,
    txn::{Step, Txn},
};
use ff_core::{EngineError, Request, Response, backend::RecordKey, contracts::*};
use serde::{Deserialize, Serialize};

/// What is decreed. It is stored as JSON, in which contracts can grow.
#[derive(Debug, Serialize, Deserialize)]
enum Order {
    Pause(LaneArgs),
    Resume(LaneArgs),
    Limit(LimitArgs),
    Unlimit(LimitTargetArgs),
    /// All of them, so that a later decree leaves nothing of an earlier one to be missed.
    Settings(SettingsArgs),
    Token(String, Option<Vec<u8>>),
}

/// A change that one partition has made.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Decree {
    subject: String,
    version: u128,
    order: String,
}

impl Decree {
    fn key(&self) -> RecordKey {
        keys::named(&keys::DECREES, &self.subject)
    }
}

/// Makes a call in this partition, and stores the decree that brings it to the others.
pub fn issue(tx: &mut Txn, request: &Request) -> Step<(Response, Decree)> {
    let token = |tx: &mut Txn, name: &String| -> Step<_> {
        Ok((format!("token {name}"), Order::Token(name.clone(), tokens::stored(tx, name)?)))
    };
    let (response, (subject, order)) = match request {
        Request::PauseLane(args) => (
            Response::PauseLane(lanes::pause_lane(tx, args)?.into()),
            (format!("pause {}", args.lane), Order::Pause(*args.clone())),
        ),
        Request::ResumeLane(args) => (
            Response::ResumeLane(lanes::resume_lane(tx, args)?.into()),
            (format!("pause {}", args.lane), Order::Resume(*args.clone())),
        ),
        Request::SetLimit(args) => (
            Response::SetLimit(limits::set_limit(tx, args)?.into()),
            (subject_of(&args.target), Order::Limit(*args.clone())),
        ),
        Request::DeleteLimit(args) => (
            Response::DeleteLimit(limits::delete_limit(tx, args)?.into()),
            (subject_of(&args.target), Order::Unlimit(*args.clone())),
        ),
        Request::SetSettings(args) => {
            let outcome = configure::set_settings(tx, args)?;
            let Settings { retention, max_finished, feed_retention, max_feed, max_payload, .. } =
                outcome.settings;
            let all = SettingsArgs::new().retention(retention).max_finished(max_finished);
            let all =
                all.feed_retention(feed_retention).max_feed(max_feed).max_payload(max_payload);
            (Response::SetSettings(outcome.into()), ("settings".into(), Order::Settings(all)))
        }
        Request::CreateToken(args) => {
            (Response::CreateToken(tokens::create_token(tx, args)?.into()), token(tx, &args.name)?)
        }
        Request::RevokeToken(args) => {
            (Response::RevokeToken(tokens::revoke_token(tx, args)?.into()), token(tx, &args.name)?)
        }
        other => {
            let message = format!("a partitioned namespace lacks the call {}", other.name());
            return Err(EngineError::state(message).into());
        }
    };
    // By the time, so that it is later than a decree which this partition has missed.
    let obeyed = keys::named(&keys::OBEYED, &subject);
    let last: u128 = tx.get(&obeyed)?.unwrap_or(0);
    let version = u128::from_be_bytes(tx.new_id()).max(last.saturating_add(1));
    let order = serde_json::to_string(&order).expect("plain data always serializes");
    let decree = Decree { subject, version, order };
    tx.put(obeyed, &version);
    tx.put(decree.key(), &decree);
    Ok((response, decree))
}

fn subject_of(target: &LimitTarget) -> String {
    match target {
        LimitTarget::Lane(lane) => format!("lane {lane}"),
        LimitTarget::EachKey(lane) => format!("each {lane}"),
        LimitTarget::Key(key) => format!("key {key}"),
        other => other.to_string(),
    }
}

/// Makes a decree's change, with no second event, unless it or a later one has been made.
pub fn obey(tx: &mut Txn, Decree { subject, version, order }: &Decree) -> Step {
    let obeyed = keys::named(&keys::OBEYED, subject);
    if tx.get::<u128>(&obeyed)?.is_some_and(|last| last >= *version) {
        return Ok(());
    }
    let order = serde_json::from_str(order).map_err(|error| {
        EngineError::state("a later release has made this change; upgrade this program")
            .with_source(error)
    })?;
    tx.unannounced(|tx| match &order {
        Order::Pause(args) => lanes::pause_lane(tx, args).map(drop),
        Order::Resume(args) => lanes::resume_lane(tx, args).map(drop),
        Order::Limit(args) => limits::set_limit(tx, args).map(drop),
        Order::Unlimit(args) => limits::delete_limit(tx, args).map(drop),
        Order::Settings(args) => configure::set_settings(tx, args).map(drop),
        Order::Token(name, token) => tokens::adopt(tx, name, token.as_deref()),
    })?;
    tx.put(obeyed, version);
    Ok(())
}

/// The decrees of this partition that others may still lack.
pub fn pending(tx: &mut Txn, (): &()) -> Step<Vec<Decree>> {
    paging::all(tx, &keys::DECREES)
}

/// Removes a decree that all have obeyed, unless a later one has taken its place.
pub fn withdraw(tx: &mut Txn, decree: &Decree) -> Step {
    if tx.get::<Decree>(&decree.key())?.is_some_and(|stored| stored.version == decree.version) {
        tx.delete(decree.key());
    }
    Ok(())
}
