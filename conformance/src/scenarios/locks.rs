//! Named locks.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        lock_has_one_holder_until_exactly_its_expiry,
        holder_extends_its_lock_under_the_same_token_while_it_has_not_lapsed,
        only_the_current_token_frees_a_lock_and_tokens_rise_for_good,
        of_engines_that_race_for_a_lock_one_gets_it,
    ]
}

fn lock(holder: &str) -> LockArgs {
    LockArgs::new("nightly", holder, secs(10))
}

async fn lock_has_one_holder_until_exactly_its_expiry(w: &World) {
    let (other, ann) = (w.second().await, w.acquire_lock(lock("ann")).await);
    assert_eq!((ann.acquired, ann.expires_at), (true, START + secs(10)));
    assert!(other.acquire_lock(LockArgs::new("another", "bob", secs(10))).await.acquired);
    w.advance(almost(secs(10)));
    let denied = other.acquire_lock(lock("bob")).await;
    assert_eq!((denied.acquired, &*denied.holder, denied.token), (false, "ann", ann.token));
    w.advance(ms(1));
    let bob = other.acquire_lock(lock("bob")).await;
    assert!(bob.acquired && bob.token > ann.token, "{bob:?} after {ann:?}");
    assert!(!w.acquire_lock(lock("ann")).await.acquired);
}

async fn holder_extends_its_lock_under_the_same_token_while_it_has_not_lapsed(w: &World) {
    let first = w.acquire_lock(lock("ann")).await;
    w.advance(secs(9));
    let extended = w.acquire_lock(lock("ann")).await;
    assert_eq!((extended.token, extended.expires_at), (first.token, START + secs(19)));
    w.advance(secs(10));
    assert!(w.acquire_lock(lock("ann")).await.token > first.token);
}

async fn only_the_current_token_frees_a_lock_and_tokens_rise_for_good(w: &World) {
    let release =
        async |token: LeaseEpoch| w.release_lock(UnlockArgs::new("nightly", token)).await.outcome;
    let ann = w.acquire_lock(lock("ann")).await.token;
    assert_eq!(release(ann).await, Effected::Applied);
    let bob = w.acquire_lock(lock("bob")).await.token;
    assert_eq!(release(ann).await, Effected::AlreadySatisfied);
    assert!(!w.acquire_lock(lock("cat")).await.acquired);
    assert_eq!(release(bob).await, Effected::Applied);
    w.tick_after(days(365)).await;
    let cat = w.acquire_lock(lock("cat")).await.token;
    assert!(ann < bob && bob < cat, "the tokens are {ann}, {bob} and {cat}");
}

async fn of_engines_that_race_for_a_lock_one_gets_it(w: &World) {
    let other = w.second().await;
    for _ in 0..10 {
        let (ann, bob) = join(w.acquire_lock(lock("ann")), other.acquire_lock(lock("bob"))).await;
        assert_eq!((ann.acquired, ann.holder, ann.token), (!bob.acquired, bob.holder, bob.token));
        w.advance(secs(10));
    }
}
