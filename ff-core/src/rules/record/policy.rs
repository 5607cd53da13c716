//! The options of an execution as they are stamped, with every default filled in.

use super::Reserved;
use crate::{
    Capability, EngineError, ExecutionId, Result, Span, Timestamp,
    contracts::{Backoff, Bound, Effect, Options, ReclaimMode, Tags},
    names::check_name,
    rules::input,
};
use serde::{Deserialize, Serialize};

const MAX_CAPABILITIES: usize = 16;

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
    pub(crate) reserved: Reserved,
}

impl Default for Policy {
    fn default() -> Self {
        Self::stamp(&Options::new())
    }
}

impl Policy {
    pub(crate) fn stamp(options: &Options) -> Self {
        let backoff = options.backoff.unwrap_or_default();
        let mut require = options.require.clone();
        require.sort();
        require.dedup();
        Self {
            max_attempts: options.max_attempts.unwrap_or(20),
            backoff: (backoff.first, backoff.cap),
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
            reserved: Reserved::default(),
        }
    }

    pub(crate) fn own_retention(&self) -> Option<Bound> {
        self.own_retention.then(|| self.retention.map_or(Bound::NONE, Bound::from))
    }

    /// The policy as the options that would give it.
    pub(crate) fn options(&self) -> Options {
        Options {
            expires: self.expires,
            max_attempts: Some(self.max_attempts),
            backoff: Some(Backoff { first: self.backoff.0, cap: self.backoff.1 }),
            timeout: Some(self.timeout.map_or(Bound::NONE, Bound::from)),
            lease: Some(self.lease),
            max_reclaims: Some(self.max_reclaims),
            reclaim: Some(self.reclaim),
            effect: Some(self.effect),
            key: self.key.clone(),
            unique: self.unique.clone(),
            tags: self.tags.clone(),
            require: self.require.clone(),
            limit_key: self.limit_key.clone(),
            weight: Some(self.weight),
            budget: self.budget.clone(),
            retention: self.own_retention(),
            ..Options::new()
        }
    }

    /// The wait after an execution's `failures`-th failure, in its attempt `attempt`.
    ///
    /// The jitter comes from the id, which is random, so that it is the same whoever works it out.
    pub(crate) fn backoff_after(&self, failures: u32, id: ExecutionId, attempt: u32) -> Span {
        let (first, Some(cap)) = self.backoff else { return self.backoff.0 };
        let doubled = first.as_millis().saturating_mul(1 << failures.saturating_sub(1).min(63));
        let delay = doubled.min(cap.as_millis());
        let random = u64::from_be_bytes(super::digest(&super::encode(&(id, attempt))));
        Span::from_millis(delay - random % (delay / 2 + 1))
    }
}

/// Refuses options that are past a limit or contradict each other.
pub(crate) fn check_options(options: &Options, now: Timestamp) -> Result<()> {
    let Options {
        lane, delay, at, expires, backoff, timeout, lease, retention, tags, require, ..
    } = options;
    lane.iter().try_for_each(|lane| lane.check())?;
    if delay.is_some() && at.is_some() {
        return Err(EngineError::validation("both delay and at are given; give one of them"));
    }
    at.iter().try_for_each(|at| input::instant("at", *at, now))?;
    let spans = [("delay", *delay), ("retention", retention.and_then(Bound::span))];
    let backoffs = [
        ("backoff", backoff.map(|backoff| backoff.first)),
        ("backoff", backoff.and_then(|backoff| backoff.cap)),
    ];
    for (field, span) in spans.into_iter().chain(backoffs) {
        span.into_iter().try_for_each(|span| input::span(field, span))?;
    }
    for (field, span) in
        [("expires", *expires), ("timeout", timeout.and_then(Bound::span)), ("lease", *lease)]
    {
        span.into_iter().try_for_each(|span| input::positive_span(field, span))?;
    }
    if let Some(Backoff { first, cap: Some(cap) }) = backoff
        && cap < first
    {
        return Err(EngineError::validation(format!(
            "backoff starts at {first}, above its cap of {cap}; swap them"
        )));
    }
    for (field, count) in [("max_attempts", options.max_attempts), ("weight", options.weight)] {
        count.into_iter().try_for_each(|count| input::positive(field, count))?;
    }
    let Options { key, unique, limit_key, budget, .. } = options;
    for (field, name) in
        [("key", key), ("unique", unique), ("limit_key", limit_key), ("budget", budget)]
    {
        name.iter().try_for_each(|name| check_name(field, name))?;
    }
    input::tags(tags)?;
    input::count("require", require.len(), MAX_CAPABILITIES)?;
    require.iter().try_for_each(Capability::check)
}

/// The same for an execution that something else owns, and that therefore cannot be a duplicate.
pub(crate) fn check_owned_options(options: &Options, what: &str, now: Timestamp) -> Result<()> {
    if options.key.is_some() || options.unique.is_some() {
        return Err(EngineError::validation(format!(
            "{what} takes no key or unique option; remove it"
        )));
    }
    check_options(options, now)
}

#[test]
fn the_default_policy_is_what_executions_without_one_were_stored_with() {
    assert_eq!(
        super::hex(&super::encode(&Policy::default())),
        "1488270180dddb010180dddb0100b0ea010a0000000000000000000100000000"
    );
}
