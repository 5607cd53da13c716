//! Signals, which are kept in order until they are consumed, and the tokens that let outsiders send one.

use crate::{
    format::{
        self, Aside, Consumed, Event, Execution, HAS_STARTERS, IN_ROUND, LAPSES, Letter, Mailbox,
        SET_ASIDE, SIGNAL_ROUND, SignalKey, Wait, keys,
    },
    input,
    lifecycle::{Cause, timers, transition},
    txn::{STEP, Step, Txn},
};
use bytes::Bytes;
use ff_core::{
    EngineError, ExecutionId, Span, Timestamp,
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
/// What the key of a token's signal starts with. No user's key has a control character.
const OF_TOKEN: &[u8] = &[1];
/// How long a signal's key lasts at least, in an execution that starts over.
const KEY_LIFE: Span = Span::from_days(30);

fn mailbox_key(id: ExecutionId, name: &str) -> RecordKey {
    keys::of(id.as_bytes(), keys::MAILBOX, &[name.as_bytes()])
}

/// The key of a signal, or of what else is stored with it.
pub(super) fn letter_key(id: ExecutionId, sort: u8, name: &str, number: u64) -> RecordKey {
    keys::of(id.as_bytes(), sort, &[name.as_bytes(), &[0], &number.to_be_bytes()])
}

fn round(execution: &Execution) -> Option<u32> {
    execution.get(SIGNAL_ROUND)
}

/// An execution's signals of one name. Those of an earlier round count as consumed.
pub(super) fn mailbox(tx: &mut Txn, execution: &Execution, name: &str) -> Step<Mailbox> {
    let mut mailbox: Mailbox = tx.get(&mailbox_key(execution.id, name))?.unwrap_or_default();
    if mailbox.tail.get(IN_ROUND) != round(execution) {
        mailbox.consumed = mailbox.sent;
        mailbox.tail.set(IN_ROUND, round(execution));
    }
    Ok(mailbox)
}

/// Forgets the counts of the names that have no signal left, as far as one commit can.
pub(super) fn drop_empty_mailboxes(tx: &mut Txn, execution: &Execution) -> Step {
    if !execution.extra().has_records || execution.get(SET_ASIDE).is_some() {
        return Ok(());
    }
    let scan = tx.scan(&mailbox_key(execution.id, ""), None, 4 * STEP)?;
    let dropped = tx.each(scan.records, |tx, (key, _)| {
        if tx.get::<Mailbox>(&key)?.is_some_and(|mailbox| mailbox.consumed == mailbox.sent) {
            tx.delete(key);
        }
        Ok(())
    });
    dropped.map(drop)
}

fn aside_key(execution: &Execution, rest: &[&[u8]]) -> RecordKey {
    let round = round(execution).unwrap_or(0).to_be_bytes();
    keys::of(execution.id.as_bytes(), keys::ASIDE, &[&round, &rest.concat()])
}

/// Takes the oldest signal of a name, if it was sent before the deadline. Those that were set aside come first,
/// as far as they lie `beyond` a number.
pub(super) fn consume(
    tx: &mut Txn,
    execution: &mut Execution,
    name: &str,
    beyond: Option<u64>,
    deadline: Option<Timestamp>,
) -> Step<Option<(Consumed, Bytes)>> {
    let (id, epoch, steps) = (execution.id, execution.epoch, execution.extra().steps);
    let in_time = |sent_at| deadline.is_none_or(|deadline| sent_at < deadline);
    let mut mailbox = mailbox(tx, execution, name)?;
    if let Some(count) = execution.get(SET_ASIDE) {
        let prefix = aside_key(execution, &[name.as_bytes(), &[0]]);
        let after = beyond.map(|number| [&prefix[..], &number.to_be_bytes()].concat());
        let scan = tx.scan(&prefix, after.as_deref(), 1)?;
        if let Some(Aside { number, sent_at, payload, .. }) = scan.values()?.pop()
            && in_time(sent_at)
        {
            scan.records.into_iter().for_each(|(key, _)| tx.delete(key));
            execution.set(SET_ASIDE, Some(count.saturating_sub(1)).filter(|left| *left > 0));
            return Ok(Some((Consumed { number, sent_at, again: true, epoch, steps }, payload)));
        }
    }
    let number = mailbox.consumed;
    if number == mailbox.sent {
        return Ok(None);
    }
    let key = letter_key(id, keys::SIGNAL, name, number);
    let Letter { sent_at, payload } = tx.peek_expected(&key)?;
    if !in_time(sent_at) {
        return Ok(None);
    }
    tx.delete(key);
    if execution.get(HAS_STARTERS).is_some() {
        tx.delete(letter_key(id, keys::STARTER, name, number));
    }
    mailbox.consumed += 1;
    tx.put(mailbox_key(id, name), &mailbox);
    Ok(Some((Consumed { number, sent_at, again: false, epoch, steps }, payload)))
}

/// Keeps a signal that a handler could not read.
pub(super) fn set_aside(
    tx: &mut Txn,
    execution: &mut Execution,
    name: &str,
    Consumed { number, sent_at, again, .. }: Consumed,
    payload: Bytes,
    error: &str,
) {
    let error = input::cut(error, 1024);
    let key = aside_key(execution, &[name.as_bytes(), &[0], &number.to_be_bytes()]);
    tx.put(key, &Aside { name: name.into(), number, sent_at, error: error.into(), payload });
    execution.set(SET_ASIDE, Some(execution.get(SET_ASIDE).unwrap_or(0).saturating_add(1)));
    if !again {
        emit(tx, execution, name, EventAction::SetAside, Cause::at(tx.now).because(error));
    }
}

/// The first of the signals that are set aside.
pub(crate) fn unread(tx: &mut Txn, execution: &Execution) -> Step<Vec<UnreadSignal>> {
    let most = execution.get(SET_ASIDE).map(|_| input::NAMED);
    let scan = most.map(|most| tx.scan(&aside_key(execution, &[]), None, most)).transpose()?;
    let shown = |Aside { name, sent_at, error, payload, .. }| {
        make!(UnreadSignal { name, sent_at, error, payload })
    };
    Ok(scan.map(|scan| scan.values()).transpose()?.into_iter().flatten().map(shown).collect())
}

fn emit(tx: &mut Txn, execution: &Execution, name: &str, action: EventAction, cause: Cause) {
    let event = Event::new(tx, EventType::Signal, action, cause).about(execution);
    Event { name: Some(name.into()), ..event }.emit(tx);
}

/// Sends a signal.
pub fn signal(
    tx: &mut Txn,
    SignalArgs { id, name, key, expected_state, expected_epoch, payload, .. }: &SignalArgs,
) -> Step<SignalOutcome> {
    key.iter().try_for_each(|key| check_name("key", key))?;
    if (expected_state.is_some() || expected_epoch.is_some())
        && timers::current(tx, *id)?.has_moved((*expected_state, *expected_epoch))
    {
        return Ok(make!(SignalOutcome { outcome: Delivery::NotEligible, id: *id }));
    }
    send(tx, *id, name, key.as_deref().map(str::as_bytes), tx.now + KEY_LIFE, payload)
}

fn send(
    tx: &mut Txn,
    id: ExecutionId,
    name: &str,
    once: Option<&[u8]>,
    lapses: Timestamp,
    payload: &Bytes,
) -> Step<SignalOutcome> {
    check_name("signal name", name)?;
    input::bytes(tx, "signal payload", payload)?;
    let is_token = once.is_some_and(|key| key.starts_with(OF_TOKEN));
    let once =
        once.map(|key| keys::of(id.as_bytes(), keys::SIGNAL_KEY, &[name.as_bytes(), &[0], key]));
    let (execution, wanted) = (timers::current(tx, id), tx.want(&mailbox_key(id, name)));
    let seen = once.as_ref().map(|key| tx.get::<SignalKey>(key)).transpose();
    let (mut execution, seen, ()) = (execution?, seen?.flatten(), wanted?);
    let mut mailbox = mailbox(tx, &execution, name)?;
    if seen
        .as_ref()
        .is_some_and(|SignalKey(seen)| is_token || seen.get(IN_ROUND) == round(&execution))
    {
        return Ok(make!(SignalOutcome { outcome: Delivery::Duplicate, id }));
    } else if execution.state.is_terminal() && !execution.state.is_dead_letter() {
        return Ok(make!(SignalOutcome { outcome: Delivery::NotEligible, id }));
    }
    tx.adds_work();
    if let Some(key) = once {
        let mut seen = seen.unwrap_or_default();
        seen.0.set(IN_ROUND, round(&execution));
        seen.0.set(LAPSES, Some(lapses));
        tx.put(key, &seen);
    }
    tx.put(
        letter_key(id, keys::SIGNAL, name, mailbox.sent),
        &Letter { sent_at: tx.now, payload: payload.clone() },
    );
    mailbox.sent += 1;
    tx.put(mailbox_key(id, name), &mailbox);
    let cause = Cause::at(tx.now);
    let wakes = execution
        .extra()
        .waits
        .iter()
        .any(|wait| matches!(wait, Wait::Signal(wanted) if wanted == name));
    if wakes {
        timers::wake(tx, &mut execution, cause.because(name))?;
    }
    emit(tx, &execution, name, EventAction::Sent, cause);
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
        // Each partition signs with a key of its own, and a copy keeps them all.
        key_id: KEY_ID + tx.env.seat.index as u32,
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

/// The execution that a token allows a signal to.
pub(crate) fn target_of(tx: &mut Txn, token: &WaitpointToken) -> Step<ExecutionId> {
    Ok(open(tx, token)?.execution)
}

/// The execution that a token names, before its signature is checked.
pub fn named_by(token: &WaitpointToken) -> Option<ExecutionId> {
    TOKEN.decode::<Waitpoint>(token.as_str()).ok().map(|waitpoint| waitpoint.execution)
}

fn open(tx: &mut Txn, token: &WaitpointToken) -> Step<Waitpoint> {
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
    Ok(waitpoint)
}

/// Sends the signal that a token allows.
pub fn redeem_waitpoint(
    tx: &mut Txn,
    RedeemArgs { token, payload, .. }: &RedeemArgs,
) -> Step<SignalOutcome> {
    let waitpoint = open(tx, token)?;
    send(
        tx,
        waitpoint.execution,
        &waitpoint.name,
        Some(&[OF_TOKEN, &waitpoint.nonce[..]].concat()),
        waitpoint.expires_at + KEY_LIFE,
        payload,
    )
}
