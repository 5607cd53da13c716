//! The options of an execution as they are stamped, with every default filled in.

use super::{
    codec::{digest, encode},
    tail::Tail,
    templates::{DEBOUNCE, MAX_DELAY, TRACEPARENT, TRACESTATE, Template},
};
use ff_core::{Capability, ExecutionId, LaneId, Span, contracts::*};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Policy {
    pub(crate) max_attempts: u32,
    pub(crate) backoff: (Span, Option<Span>),
    pub(crate) timeout: Option<Span>,
    /// A saga step's limit over all of its attempts.
    pub(crate) overall_timeout: Option<Span>,
    pub(crate) lease: Span,
    pub(crate) max_reclaims: u32,
    pub(crate) reclaim: ReclaimMode,
    pub(crate) effect: Effect,
    pub(crate) expires: Option<Span>,
    /// The delay that starts when its join fires.
    pub(crate) join_delay: Option<Span>,
    pub(crate) key: Option<String>,
    pub(crate) unique: Option<String>,
    pub(crate) tags: Tags,
    /// In order, each once.
    pub(crate) require: Vec<Capability>,
    pub(crate) limit_key: Option<String>,
    pub(crate) weight: u32,
    pub(crate) budget: Option<String>,
    /// Its own retention; `None` is for good.
    pub(crate) retention: Option<Span>,
    /// Whether that was asked for, and so applies, to a dead letter too. Otherwise the namespace's does.
    pub(crate) own_retention: bool,
    pub(crate) tail: Tail,
}

/// The limit key that stands for all the executions of a lane that have none, where that lane takes turns. No user's
/// key has a control character.
pub(crate) fn keyless(lane: &LaneId) -> String {
    format!("\x01{lane}")
}

pub(crate) fn is_keyless(limit_key: &str) -> bool {
    limit_key.starts_with('\x01')
}

impl Default for Policy {
    fn default() -> Self {
        Self::stamp(&Options::new())
    }
}

impl Policy {
    pub(crate) fn stamp(options: &Options) -> Self {
        let mut require = options.require.clone();
        require.sort();
        require.dedup();
        Self {
            max_attempts: options.max_attempts.unwrap_or(20),
            backoff: options.backoff.unwrap_or_default().spans(),
            timeout: options.timeout.map_or(Some(Span::from_secs(3600)), Bound::span),
            overall_timeout: None,
            lease: options.lease.unwrap_or(Span::from_secs(30)),
            max_reclaims: options.max_reclaims.unwrap_or(10),
            reclaim: options.reclaim.unwrap_or(ReclaimMode::Auto),
            effect: options.effect.unwrap_or(Effect::Idempotent),
            expires: options.expires,
            join_delay: None,
            key: options.key.clone(),
            unique: options.unique.clone(),
            tags: options.tags.clone(),
            require,
            limit_key: options.limit_key.clone(),
            weight: options.weight.unwrap_or(1),
            budget: options.budget.clone(),
            retention: options.retention.and_then(Bound::span),
            own_retention: options.retention.is_some(),
            tail: Tail::default()
                .with(DEBOUNCE, options.debounce.clone())
                .with(MAX_DELAY, options.max_delay)
                .with(TRACEPARENT, options.traceparent.clone())
                .with(TRACESTATE, options.tracestate.clone()),
        }
    }

    /// Its tail, with the fields of another's that this release does not know.
    pub(crate) fn tail_over(&self, other: &Self) -> Tail {
        let (own, tail) = (&self.tail, other.tail.clone());
        let tail = tail.with(DEBOUNCE, own.get(DEBOUNCE)).with(MAX_DELAY, own.get(MAX_DELAY));
        tail.with(TRACEPARENT, own.get(TRACEPARENT)).with(TRACESTATE, own.get(TRACESTATE))
    }

    pub(crate) fn own_retention(&self) -> Option<Bound> {
        self.own_retention.then(|| self.retention.map_or(Bound::NONE, Bound::from))
    }

    /// The policy as the options that would give it.
    pub(crate) fn options(&self) -> Options {
        let (first, cap) = self.backoff;
        Options::from(Template {
            expires: self.expires,
            max_attempts: Some(self.max_attempts),
            backoff: Some(
                cap.map_or(Backoff::fixed(first), |cap| Backoff::exponential(first, cap)),
            ),
            timeout: Some(self.timeout.map_or(Bound::NONE, Bound::from)),
            lease: Some(self.lease),
            max_reclaims: Some(self.max_reclaims),
            reclaim: Some(self.reclaim),
            effect: Some(self.effect),
            key: self.key.clone(),
            unique: self.unique.clone(),
            tags: self.tags.clone(),
            require: self.require.clone(),
            limit_key: self.limit_key.clone().filter(|key| !is_keyless(key)),
            weight: Some(self.weight),
            budget: self.budget.clone(),
            retention: self.own_retention(),
            tail: self.tail.clone(),
            ..Template::default()
        })
    }

    /// The wait after an execution's `failures`-th failure, in its attempt `attempt`.
    ///
    /// The jitter comes from the id, which is random, so that it is the same whoever works it out.
    pub(crate) fn backoff_after(&self, failures: u32, id: ExecutionId, attempt: u32) -> Span {
        let (first, Some(cap)) = self.backoff else { return self.backoff.0 };
        let doubled = first.as_millis().saturating_mul(1 << failures.saturating_sub(1).min(63));
        let delay = doubled.min(cap.as_millis());
        let random = u64::from_be_bytes(digest(&encode(&(id, attempt))));
        Span::from_millis(delay - random % (delay / 2 + 1))
    }
}
