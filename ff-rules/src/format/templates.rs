//! Options, schedules and settings, as a caller gave them. Format 1 holds each as the JSON of its contract.

use super::tail::{Field, Tail};
use bytes::Bytes;
use ff_core::{Capability, Kind, LaneId, Span, Timestamp, contracts::*, make};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A stored value that stands for a contract.
pub(super) trait Twin: From<Self::Contract> {
    type Contract: DeserializeOwned;
}

/// Declares a struct that holds the fields of a contract in an order of its own.
macro_rules! twin {
    ($(#[$meta:meta])* struct $name:ident for $contract:ident { $($field:ident: $ty:ty,)+ $(..$unstored:ident)? } $($tagged:ident in $tag:ident)*) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Serialize, Deserialize)]
        pub(crate) struct $name {
            $(pub(crate) $field: $ty,)+
            pub(crate) tail: Tail,
        }

        impl Twin for $name {
            type Contract = $contract;
        }

        #[allow(clippy::useless_conversion)]
        impl From<$contract> for $name {
            fn from(given: $contract) -> Self {
                Self { tail: Tail::default() $(.with($tag, given.$tagged))*, $($field: given.$field.into(),)+ }
            }
        }

        #[allow(clippy::useless_conversion)]
        impl From<$name> for $contract {
            fn from(stored: $name) -> Self {
                make!($contract { $($field: stored.$field.into(),)+ $($unstored: None,)? $($tagged: stored.tail.get($tag),)* })
            }
        }
    };
}

twin! {
    /// The options of an execution that is still to be made.
    #[derive(Default)]
    struct Template for Options {
        lane: Option<LaneId>,
        priority: Option<i32>,
        delay: Option<Span>,
        at: Option<Timestamp>,
        expires: Option<Span>,
        max_attempts: Option<u32>,
        backoff: Option<Backoff>,
        timeout: Option<Bound>,
        lease: Option<Span>,
        max_reclaims: Option<u32>,
        reclaim: Option<ReclaimMode>,
        effect: Option<Effect>,
        key: Option<String>,
        unique: Option<String>,
        tags: Tags,
        require: Vec<Capability>,
        limit_key: Option<String>,
        weight: Option<u32>,
        budget: Option<String>,
        retention: Option<Bound>,
    }
    debounce in DEBOUNCE
    max_delay in MAX_DELAY
    traceparent in TRACEPARENT
    tracestate in TRACESTATE
}

// These are in the tail of a template, and of a policy.
pub(crate) const DEBOUNCE: Field<String> = Field::tagged(1);
pub(crate) const MAX_DELAY: Field<Span> = Field::tagged(2);
pub(crate) const TRACEPARENT: Field<String> = Field::tagged(3);
pub(crate) const TRACESTATE: Field<String> = Field::tagged(4);

twin! {
    /// What a schedule enqueues, and when.
    struct Rota for ScheduleArgs {
        name: String,
        cadence: Rhythm,
        job: Order,
        catch_up: Option<CatchUp>,
        overlap: Option<Overlap>,
    }
}

twin! {
    struct Rhythm for Cadence {
        cron: Option<String>,
        zone: Option<String>,
        every: Option<Span>,
    }
}

twin! {
    struct Order for EnqueueArgs {
        kind: Kind,
        options: Template,
        payload: Bytes,
        ..within
    }
}

twin! {
    struct Config for Settings {
        retention: Bound,
        max_finished: u64,
        feed_retention: Bound,
        max_feed: u64,
        max_payload: u64,
    }
}

impl Config {
    /// On the test kit, which prunes nothing: the retention by which keys lapse all the same.
    pub(crate) const KEY_RETENTION: Field<Bound> = Field::tagged(1);
}

/// Stores a twin behind an empty text, where format 1 has the JSON.
pub(super) mod or_json {
    use super::Twin;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
    use std::marker::PhantomData;

    pub(crate) fn serialize<S: Serializer>(
        twin: &impl Serialize,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        ("", twin).serialize(to)
    }

    pub(in crate::format) fn deserialize<'de, T: Twin + Deserialize<'de>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<T, D::Error> {
        struct Either<T>(PhantomData<T>);

        impl<'de, T: Twin + Deserialize<'de>> de::Visitor<'de> for Either<T> {
            type Value = T;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("JSON, or no text and then a value")
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, mut parts: A) -> Result<T, A::Error> {
                match parts.next_element()?.unwrap_or_default() {
                    "" => parts.next_element()?.ok_or_else(|| de::Error::invalid_length(1, &self)),
                    json => serde_json::from_str::<T::Contract>(json)
                        .map(T::from)
                        .map_err(de::Error::custom),
                }
            }
        }

        from.deserialize_tuple(2, Either(PhantomData))
    }
}
