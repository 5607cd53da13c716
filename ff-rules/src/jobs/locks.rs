//! Named locks with fencing tokens. A lock's record stays for good, so that its token only rises.

use crate::{
    format::{Lock, keys},
    input::{self, applied_if},
    txn::{Step, Txn},
};
use ff_core::{
    LeaseEpoch, Span, Timestamp,
    backend::RecordKey,
    contracts::{ChangeOutcome, LockArgs, LockOutcome, UnlockArgs},
    internal::check_name,
    make,
};

/// Takes a lock if it is free, or extends it for its holder.
pub fn acquire_lock(
    tx: &mut Txn,
    LockArgs { name, holder, ttl, .. }: &LockArgs,
) -> Step<LockOutcome> {
    check_name("lock", name)?;
    check_name("holder", holder)?;
    input::positive_span("ttl", *ttl)?;
    acquire(tx, keys::lock(name), holder, *ttl)
}

/// Takes or extends the tick's lock, and says whether the holder leads. A length of zero gives it up.
///
/// Each release has a leader of its own, since an older one passes over the chores that it does not know.
pub fn lead(tx: &mut Txn, (holder, ttl): &(String, Span)) -> Step<bool> {
    let key = keys::named(&keys::TICK_LOCKS, &tx.env.release.to_string());
    Ok(acquire(tx, key, holder, *ttl)?.acquired)
}

fn acquire(tx: &mut Txn, key: RecordKey, holder: &str, ttl: Span) -> Step<LockOutcome> {
    let token = match tx.get::<Lock>(&key)? {
        Some(lock) if lock.expires_at <= tx.now => {
            LeaseEpoch::new(lock.token.get().saturating_add(1))
        }
        Some(lock) if lock.holder == holder => lock.token,
        Some(Lock { holder, token, expires_at }) => {
            return Ok(make!(LockOutcome { acquired: false, holder, token, expires_at }));
        }
        None => LeaseEpoch::new(1),
    };
    let expires_at = tx.now + ttl;
    tx.put(key, &Lock { holder: holder.into(), token, expires_at });
    Ok(make!(LockOutcome { acquired: true, holder: holder.into(), token, expires_at }))
}

/// Frees a lock that is held under a token.
pub fn release_lock(
    tx: &mut Txn,
    UnlockArgs { name, token, .. }: &UnlockArgs,
) -> Step<ChangeOutcome> {
    check_name("lock", name)?;
    let (key, now) = (keys::lock(name), tx.now);
    let held = tx.get::<Lock>(&key)?.filter(|lock| lock.token == *token && now < lock.expires_at);
    let released = held
        .map(|lock| tx.put(key, &Lock { expires_at: Timestamp::from_millis(i64::MIN), ..lock }));
    Ok(applied_if(released.is_some()))
}
