//! Signals, which are kept in order until they are consumed, and the tokens that let outsiders send one.

use crate::{
    format::{self, Event, Letter, Mailbox, Wait, keys},
    input,
    lifecycle::{Cause, timers, transition},
    txn::{Step, Txn},
};
use bytes::Bytes;
use ff_core::{
    EngineError, ExecutionId, Timestamp,
    backend::RecordKey,
    contracts::*,
    internal::{TokenKind, check_name},
    make,
};
use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};

const TOKEN: TokenKind = TokenKind { prefix: "ffw", what: "waitpoint token" };
/// The signing key that new tokens use. Each token names its key, so that there can be others.
const KEY_ID: u32 = 1;

fn mailbox_key(id: ExecutionId, name: &str) -> RecordKey {
    keys::of(id.as_bytes(), keys::MAILBOX, &[name.as_bytes()])
}

fn signal_key(id: ExecutionId, name: &str, number: u64) -> RecordKey {
    keys::of(id.as_bytes(), keys::SIGNAL, &[name.as_bytes(), &[0], &number.to_be_bytes()])
}

fn mailbox(tx: &mut Txn, id: ExecutionId, name: &str) -> Step<Mailbox> {
    Ok(tx.get(&mailbox_key(id, name))?.unwrap_or_default())
}

pub(crate) fn is_buffered(tx: &mut Txn, id: ExecutionId, name: &str) -> Step<bool> {
    mailbox(tx, id, name).map(|mailbox| mailbox.consumed < mailbox.sent)
}

/// Takes the oldest signal of a name, if it was sent before the deadline.
pub(crate) fn consume(
    tx: &mut Txn,
    id: ExecutionId,
    name: &str,
    deadline: Option<Timestamp>,
) -> Step<Option<Bytes>> {
    let Mailbox { sent, consumed } = mailbox(tx, id, name)?;
    if consumed == sent {
        return Ok(None);
    }
    let key = signal_key(id, name, consumed);
    let Letter { sent_at, payload } = tx.peek_expected(&key)?;
    if deadline.is_some_and(|deadline| deadline <= sent_at) {
        return Ok(None);
    }
    tx.delete(key);
    tx.put(mailbox_key(id, name), &Mailbox { sent, consumed: consumed + 1 });
    Ok(Some(payload))
}

/// Sends a signal.
pub fn signal(
    tx: &mut Txn,
    SignalArgs { id, name, key, payload, .. }: &SignalArgs,
) -> Step<SignalOutcome> {
    key.iter().try_for_each(|key| check_name("key", key))?;
    send(tx, *id, name, key.as_deref().map(str::as_bytes), payload)
}

fn send(
    tx: &mut Txn,
    id: ExecutionId,
    name: &str,
    once: Option<&[u8]>,
    payload: &Bytes,
) -> Step<SignalOutcome> {
    check_name("signal name", name)?;
    input::bytes(tx, "signal payload", payload)?;
    let once =
        once.map(|key| keys::of(id.as_bytes(), keys::SIGNAL_KEY, &[name.as_bytes(), &[0], key]));
    let (execution, mailbox) = (timers::current(tx, id), mailbox(tx, id, name));
    let seen = once.as_ref().map(|key| tx.get_bytes(key)).transpose();
    let (mut execution, Mailbox { sent, consumed }, seen) = (execution?, mailbox?, seen?.flatten());
    if seen.is_some() {
        return Ok(make!(SignalOutcome { outcome: Delivery::Duplicate, id }));
    } else if execution.state.is_terminal() {
        return Ok(make!(SignalOutcome { outcome: Delivery::NotEligible, id }));
    }

    tx.adds_work();
    once.into_iter().for_each(|key| tx.put(key, &()));
    tx.put(signal_key(id, name, sent), &Letter { sent_at: tx.now, payload: payload.clone() });
    tx.put(mailbox_key(id, name), &Mailbox { sent: sent + 1, consumed });
    let cause = Cause::at(tx.now);
    let wakes = execution
        .extra()
        .waits
        .iter()
        .any(|wait| matches!(wait, Wait::Signal(wanted) if wanted == name));
    if wakes {
        timers::wake(tx, &mut execution, cause.because(name))?;
    }
    Event {
        name: Some(name.into()),
        ..Event::new(tx, EventType::Signal, EventAction::Sent, cause).about(&execution)
    }
    .emit(tx);
    if wakes || !execution.extra().has_records {
        execution.extra_mut().has_records = true;
        transition::save(tx, execution)?;
    }
    Ok(make!(SignalOutcome {
        outcome: if wakes { Delivery::Delivered } else { Delivery::Buffered },
        id
    }))
}

/// What a token allows. It names no store, since it must outlive a copy to another.
#[derive(Serialize, Deserialize)]
struct Waitpoint {
    key_id: u32,
    execution: ExecutionId,
    name: String,
    expires_at: Timestamp,
    /// Makes the token good for one signal.
    nonce: [u8; 16],
}

impl Waitpoint {
    fn key(&self) -> RecordKey {
        keys::named(&keys::SIGNING_KEYS, &self.key_id.to_string())
    }

    fn mac(&self, secret: &[u8; 32]) -> Hmac<sha2::Sha256> {
        Hmac::new_from_slice(secret)
            .expect("HMAC takes a key of any length")
            .chain_update(format::encode(self))
    }
}

/// Makes a waitpoint token, and the namespace's signing key if it has none.
pub fn create_waitpoint(
    tx: &mut Txn,
    WaitpointArgs { id, name, ttl, .. }: &WaitpointArgs,
) -> Step<WaitpointOutcome> {
    check_name("signal name", name)?;
    input::positive_span("ttl", *ttl)?;
    let mut waitpoint = Waitpoint {
        key_id: KEY_ID,
        execution: *id,
        name: name.clone(),
        expires_at: tx.now + *ttl,
        nonce: [0; 16],
    };
    let (execution, secret) = (tx.peek_execution(*id), tx.get::<[u8; 32]>(&waitpoint.key()));
    execution?.required(*id)?;
    let secret = secret?.unwrap_or_else(|| {
        let secret = tx.secret();
        tx.put(waitpoint.key(), &secret);
        secret
    });
    waitpoint.nonce = tx.new_id();
    let signature: [u8; 32] = waitpoint.mac(&secret).finalize().into_bytes().into();
    Ok(make!(WaitpointOutcome {
        token: TOKEN.encode(&(&waitpoint, signature)).into(),
        expires_at: waitpoint.expires_at,
    }))
}

/// Sends the signal that a token allows.
pub fn redeem_waitpoint(
    tx: &mut Txn,
    RedeemArgs { token, payload, .. }: &RedeemArgs,
) -> Step<SignalOutcome> {
    let forged = |how: &str| {
        EngineError::validation(format!("the waitpoint token is forged or damaged: {how}"))
    };
    let (waitpoint, signature): (Waitpoint, [u8; 32]) = TOKEN
        .decode(token.as_str())
        .map_err(|error| forged("it cannot be read").with_source(error))?;
    let secret: Option<[u8; 32]> = tx.peek(&waitpoint.key())?;
    if secret.is_none_or(|secret| waitpoint.mac(&secret).verify_slice(&signature).is_err()) {
        return Err(forged("no key of this namespace signed it").into());
    } else if waitpoint.expires_at <= tx.now {
        return Err(EngineError::validation(format!(
            "the waitpoint token expired at {}; ask for a new one",
            waitpoint.expires_at
        ))
        .into());
    }
    // No user's key starts with a control character.
    send(
        tx,
        waitpoint.execution,
        &waitpoint.name,
        Some(&[&[1], &waitpoint.nonce[..]].concat()),
        payload,
    )
}
