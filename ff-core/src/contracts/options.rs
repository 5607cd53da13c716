//! The options that are stamped on an execution at enqueue.

use super::Tags;
use crate::{
    Capability, EngineError, LaneId, Result, Span, Timestamp,
    text::quoted,
    trace::{is_traceparent, is_tracestate},
};
use serde::{Deserialize, Deserializer};
use std::{fmt, str::FromStr, time::Duration};

contract! {
    /// How an execution is to be run. What is not set takes the default that each field names.
    #[derive(Default)]
    pub struct Options [deny_unknown_fields] {
        /// Its queue. The default is `default`.
        #[serde(default, deserialize_with = "named::lane", skip_serializing_if = "Option::is_none")]
        lane: Option<LaneId>,
        /// Higher runs first. The default is 0.
        #[serde(default, deserialize_with = "named::priority", skip_serializing_if = "Option::is_none")]
        priority: Option<i32>,
        /// How long to wait before it is due. Not with `at`.
        #[serde(default, deserialize_with = "named::delay", skip_serializing_if = "Option::is_none")]
        delay: Option<Span>,
        /// When it is due. Not with `delay`.
        #[serde(default, deserialize_with = "named::at", skip_serializing_if = "Option::is_none")]
        at: Option<Timestamp>,
        /// It is `expired` if it has not started this long after its enqueue or replay.
        #[serde(default, deserialize_with = "named::expires", skip_serializing_if = "Option::is_none")]
        expires: Option<Span>,
        /// How many failures end it. The default is 20.
        #[serde(default, deserialize_with = "named::max_attempts", skip_serializing_if = "Option::is_none")]
        max_attempts: Option<u32>,
        /// The wait after a failure. The default is `5s..1h`.
        #[serde(default, deserialize_with = "named::backoff", skip_serializing_if = "Option::is_none")]
        backoff: Option<Backoff>,
        /// The longest that one run may take, or a saga's step from its first start. The default is `1h`.
        #[serde(default, deserialize_with = "named::timeout", skip_serializing_if = "Option::is_none")]
        timeout: Option<Bound>,
        /// The length of its leases, unless the claim names one. The default is `30s`.
        #[serde(default, deserialize_with = "named::lease", skip_serializing_if = "Option::is_none")]
        lease: Option<Span>,
        /// How often it may be reclaimed after a lost lease. The default is 10.
        #[serde(default, deserialize_with = "named::max_reclaims", skip_serializing_if = "Option::is_none")]
        max_reclaims: Option<u32>,
        /// Who may reclaim it. The default is `auto`.
        #[serde(default, deserialize_with = "named::reclaim", skip_serializing_if = "Option::is_none")]
        reclaim: Option<ReclaimMode>,
        /// Whether it is safe to run again. The default is `idempotent`.
        #[serde(default, deserialize_with = "named::effect", skip_serializing_if = "Option::is_none")]
        effect: Option<Effect>,
        /// An idempotency key: a repeat returns the first id, for 24 hours and while that is retained.
        #[serde(default, deserialize_with = "named::key", skip_serializing_if = "Option::is_none")]
        key: Option<String>,
        /// A unique key: a repeat returns the holder's id while the holder is unfinished.
        #[serde(default, deserialize_with = "named::unique", skip_serializing_if = "Option::is_none")]
        unique: Option<String>,
        /// A debounce key: a repeat replaces the payload and the options of the job that waits under it, and moves its
        /// time. One that comes during a run makes one more run after that. Not with `unique`.
        #[serde(default, deserialize_with = "named::debounce", skip_serializing_if = "Option::is_none")]
        debounce: Option<String>,
        /// With `debounce`: how long after the first enqueue it is due, whatever repeats come.
        #[serde(default, deserialize_with = "named::max_delay", skip_serializing_if = "Option::is_none")]
        max_delay: Option<Span>,
        /// Its labels.
        #[serde(default, alias = "tag", deserialize_with = "crate::nulls::or_default", skip_serializing_if = "Tags::is_empty")]
        tags: Tags,
        /// Up to 16 capabilities that its worker must have.
        #[serde(default, deserialize_with = "one_or_many", skip_serializing_if = "Vec::is_empty")]
        require: Vec<Capability>,
        /// The key whose concurrency and rate limits it is under.
        #[serde(default, deserialize_with = "named::limit_key", skip_serializing_if = "Option::is_none")]
        limit_key: Option<String>,
        /// How many starts it counts as, under a rate limit. The default is 1. One that is heavier than
        /// the limit takes a whole window to itself.
        #[serde(default, deserialize_with = "named::weight", skip_serializing_if = "Option::is_none")]
        weight: Option<u32>,
        /// The budget that it draws on.
        #[serde(default, deserialize_with = "named::budget", skip_serializing_if = "Option::is_none")]
        budget: Option<String>,
        /// How long it is kept after it ends. By default a dead letter is kept until it is deleted, and
        /// any other for the namespace's retention. A member, a step or a child goes with its owner, and a flow
        /// or a saga takes this from its defaults.
        #[serde(default, deserialize_with = "named::retention", skip_serializing_if = "Option::is_none")]
        retention: Option<Bound>,
        /// The W3C trace context that its runs and children continue.
        #[serde(default, deserialize_with = "named::traceparent", skip_serializing_if = "Option::is_none")]
        traceparent: Option<String>,
        /// The vendors' part of that.
        #[serde(default, deserialize_with = "named::tracestate", skip_serializing_if = "Option::is_none")]
        tracestate: Option<String>,
    }
}

impl Options {
    /// No option set.
    pub fn new() -> Self {
        Self::default()
    }

    setter!(lane, impl Into<LaneId>, Some(lane.into()));
    setter!(priority, i32, Some(priority));
    setter!(delay, impl Into<Span>, Some(delay.into()));
    setter!(at, impl Into<Timestamp>, Some(at.into()));
    setter!(expires, impl Into<Span>, Some(expires.into()));
    setter!(max_attempts, u32, Some(max_attempts));
    setter!(backoff, Backoff, Some(backoff));
    setter!(timeout, impl Into<Bound>, Some(timeout.into()));
    setter!(lease, impl Into<Span>, Some(lease.into()));
    setter!(max_reclaims, u32, Some(max_reclaims));
    setter!(reclaim, ReclaimMode, Some(reclaim));
    setter!(effect, Effect, Some(effect));
    setter!(key, impl Into<String>, Some(key.into()));
    setter!(unique, impl Into<String>, Some(unique.into()));
    setter!(debounce, impl Into<String>, Some(debounce.into()));
    setter!(max_delay, impl Into<Span>, Some(max_delay.into()));
    setter!(limit_key, impl Into<String>, Some(limit_key.into()));
    setter!(weight, u32, Some(weight));
    setter!(budget, impl Into<String>, Some(budget.into()));
    setter!(retention, impl Into<Bound>, Some(retention.into()));

    /// Has it continue a trace, unless it has one. What is not valid is dropped, as W3C asks of a header.
    #[must_use]
    pub fn trace(mut self, traceparent: &str, tracestate: Option<&str>) -> Self {
        if self.traceparent.is_none() && is_traceparent(traceparent) {
            self.traceparent = Some(traceparent.into());
            self.tracestate = tracestate.filter(|state| is_tracestate(state)).map(Into::into);
        }
        self
    }

    /// Adds a tag.
    #[must_use]
    pub fn tag(mut self, key: impl Into<String>, value: impl Into<String>) -> Self {
        self.tags.insert(key, value);
        self
    }

    /// Adds a required capability.
    #[must_use]
    pub fn require(mut self, capability: impl Into<Capability>) -> Self {
        self.require.push(capability.into());
        self
    }

    /// Fills what is not set from `fallback`. Tags and capabilities add up; a delay and a time count
    /// as one option.
    #[must_use]
    pub fn or(mut self, fallback: &Self) -> Self {
        macro_rules! fill {
            ($($field:ident)+) => { $(if self.$field.is_none() { self.$field.clone_from(&fallback.$field); })+ };
        }
        if self.delay.is_none() && self.at.is_none() {
            fill!(delay at);
        }
        if self.traceparent.is_none() {
            fill!(traceparent tracestate);
        }
        fill!(lane priority expires max_attempts backoff timeout lease max_reclaims reclaim effect);
        fill!(key unique debounce max_delay limit_key weight budget retention);
        for (key, value) in fallback.tags.iter() {
            if self.tags.get(key).is_none() {
                self.tags.insert(key, value);
            }
        }
        self.require.extend_from_slice(&fallback.require);
        self
    }
}

/// Readers that put an option's name before its error. Options are flattened into their contracts, where
/// serde knows neither the name nor the place of what it is reading.
mod named {
    use serde::{Deserialize, Deserializer, de::Error};

    macro_rules! readers {
        ($($field:ident)+) => {$(
            pub(super) fn $field<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<T, D::Error> {
                T::deserialize(from).map_err(|error| Error::custom(format_args!("{}: {error}", stringify!($field))))
            }
        )+};
    }

    readers!(lane priority delay at expires max_attempts backoff timeout lease max_reclaims);
    readers!(reclaim effect key unique limit_key weight budget retention);
    readers!(debounce max_delay traceparent tracestate);
}

fn one_or_many<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Capability>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "require must be a capability or a list of them")]
    enum Form {
        One(Capability),
        Many(Vec<Capability>),
    }
    Ok(match Option::deserialize(from)? {
        None => Vec::new(),
        Some(Form::One(capability)) => vec![capability],
        Some(Form::Many(capabilities)) => capabilities,
    })
}

words! {
    /// Who may recover an execution whose lease was lost.
    pub enum ReclaimMode ("a reclaim mode") {
        /// The next ordinary claim.
        Auto = "auto",
        /// Only the holder of a reclaim grant.
        Grant = "grant",
    }
}

words! {
    /// Whether an execution is safe to run again.
    pub enum Effect ("an effect") {
        /// Running it twice does no harm.
        Idempotent = "idempotent",
        /// An attempt whose outcome is unknown leaves it `needs_repair`.
        Mutating = "mutating",
    }
}

/// The wait between a failure and the next attempt. Its text is `30s` (fixed) or `5s..1h` (doubling).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Backoff {
    first: Span,
    /// `None` for a fixed delay.
    cap: Option<Span>,
}

impl Backoff {
    /// The same delay each time, with no jitter.
    pub fn fixed(delay: impl Into<Span>) -> Self {
        Self { first: delay.into(), cap: None }
    }

    /// A delay that doubles from `first` up to `cap`. Each wait is uniform in the delay's upper half.
    pub fn exponential(first: impl Into<Span>, cap: impl Into<Span>) -> Self {
        Self { first: first.into(), cap: Some(cap.into()) }
    }

    /// The first delay, and the cap unless it is fixed.
    #[doc(hidden)]
    pub fn spans(self) -> (Span, Option<Span>) {
        (self.first, self.cap)
    }
}

impl Default for Backoff {
    fn default() -> Self {
        Self::exponential(Span::from_secs(5), Span::from_secs(3600))
    }
}

impl fmt::Display for Backoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cap {
            Some(cap) => write!(f, "{}..{cap}", self.first),
            None => self.first.fmt(f),
        }
    }
}

impl FromStr for Backoff {
    type Err = EngineError;

    fn from_str(text: &str) -> Result<Self> {
        let backoff = match text.split_once("..") {
            Some((first, cap)) => {
                first.parse().and_then(|first| Ok(Self { first, cap: Some(cap.parse()?) }))
            }
            None => text.parse::<Span>().map(Self::fixed),
        };
        backoff.map_err(|_| {
            EngineError::validation(format!(
                "{} is not a backoff; write a duration such as 30s for a fixed delay, or 5s..1h for a doubling one",
                quoted(text)
            ))
        })
    }
}

text_only!(Backoff, "A fixed delay such as 30s, or a doubling one such as 5s..1h.");

/// A length of time, or no limit. Its text is a duration or `none`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bound(Option<Span>);

impl Bound {
    /// No limit.
    pub const NONE: Self = Self(None);

    /// The length, unless there is no limit.
    pub const fn span(self) -> Option<Span> {
        self.0
    }
}

impl From<Span> for Bound {
    fn from(span: Span) -> Self {
        Self(Some(span))
    }
}

impl From<Duration> for Bound {
    fn from(duration: Duration) -> Self {
        Self(Some(duration.into()))
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(span) => span.fmt(f),
            None => f.write_str("none"),
        }
    }
}

impl FromStr for Bound {
    type Err = EngineError;

    fn from_str(text: &str) -> Result<Self> {
        if text == "none" { Ok(Self::NONE) } else { text.parse::<Span>().map(Self::from) }
    }
}

text_only!(Bound, "A duration, or none.");
