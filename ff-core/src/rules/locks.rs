//! Named locks with fencing tokens. A lock's record stays for good, so that its token only rises.

use super::{Step, Txn, input, keys};
use crate::{LeaseEpoch, Span, Timestamp, contracts::*, names::check_name};
use serde::{Deserialize, Serialize};

/// The tick's lock. No user's name has a control character.
const LEADER: &str = "\u{1}tick";

#[derive(Serialize, Deserialize)]
struct Lock {
    holder: String,
    token: LeaseEpoch,
    expires_at: Timestamp,
}

/// Takes a lock if it is free, or extends it for its holder.
pub fn acquire_lock(tx: &mut Txn, LockArgs { name, holder, ttl }: &LockArgs) -> Step<LockOutcome> {
    check_name("lock", name)?;
    check_name("holder", holder)?;
    input::positive_span("ttl", *ttl)?;
    acquire(tx, name, holder, *ttl)
}

/// Takes or extends the tick's lock, and says whether the holder leads. A length of zero gives it up.
pub fn lead(tx: &mut Txn, (holder, ttl): &(String, Span)) -> Step<bool> {
    Ok(acquire(tx, LEADER, holder, *ttl)?.acquired)
}

fn acquire(tx: &mut Txn, name: &str, holder: &str, ttl: Span) -> Step<LockOutcome> {
    let key = keys::lock(name);
    let token = match tx.get::<Lock>(&key)? {
        Some(lock) if lock.expires_at <= tx.now => {
            LeaseEpoch::new(lock.token.get().saturating_add(1))
        }
        Some(lock) if lock.holder == holder => lock.token,
        Some(Lock { holder, token, expires_at }) => {
            return Ok(LockOutcome { acquired: false, holder, token, expires_at });
        }
        None => LeaseEpoch::new(1),
    };
    let expires_at = tx.now + ttl;
    tx.put(key, &Lock { holder: holder.into(), token, expires_at });
    Ok(LockOutcome { acquired: true, holder: holder.into(), token, expires_at })
}

/// Frees a lock that is held under a token.
pub fn release_lock(tx: &mut Txn, UnlockArgs { name, token }: &UnlockArgs) -> Step<ChangeOutcome> {
    check_name("lock", name)?;
    let (key, now) = (keys::lock(name), tx.now);
    let held = tx.get::<Lock>(&key)?.filter(|lock| lock.token == *token && now < lock.expires_at);
    let released = held
        .map(|lock| tx.put(key, &Lock { expires_at: Timestamp::from_millis(i64::MIN), ..lock }));
    Ok(ChangeOutcome::applied_if(released.is_some()))
}
