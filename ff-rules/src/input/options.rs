//! Checking the options of an execution.

use super::limits::{count, instant, positive, positive_span, span, tags};
use ff_core::{
    Capability, EngineError, Result, Span, Timestamp,
    contracts::{Bound, Options},
    internal::{check_name, is_traceparent, is_tracestate},
};

const MAX_CAPABILITIES: usize = 16;

/// Refuses options that are past a limit or contradict each other.
pub fn check_options(options: &Options, now: Timestamp) -> Result<()> {
    let Options { lane, delay, at, expires, timeout, lease, retention, require, .. } = options;
    let (first, cap) = options.backoff.unwrap_or_default().spans();
    lane.iter().try_for_each(|lane| lane.check())?;
    if delay.is_some() && at.is_some() {
        return Err(EngineError::validation("both delay and at are given; give one of them"));
    }
    at.iter().try_for_each(|at| instant("at", *at, now))?;
    let spans = [("delay", *delay), ("retention", retention.and_then(Bound::span))];
    let backoffs = [("backoff", Some(first)), ("backoff", cap)];
    for (field, length) in spans.into_iter().chain(backoffs) {
        length.into_iter().try_for_each(|length| span(field, length))?;
    }
    for (field, length) in
        [("expires", *expires), ("timeout", timeout.and_then(Bound::span)), ("lease", *lease)]
    {
        length.into_iter().try_for_each(|length| positive_span(field, length))?;
    }
    let wait = delay.or(at.map(|at| at.since(now)));
    if let Some((wait, expires)) = wait.zip(*expires).filter(|(wait, expires)| wait >= expires) {
        return Err(EngineError::validation(format!(
            "it would expire {expires} after its enqueue, but is not due for {wait}; raise expires"
        )));
    }
    if let Some(cap) = cap.filter(|cap| *cap < first) {
        return Err(EngineError::validation(format!(
            "backoff starts at {first}, above its cap of {cap}; swap them"
        )));
    }
    for (field, count) in [("max_attempts", options.max_attempts), ("weight", options.weight)] {
        count.into_iter().try_for_each(|count| positive(field, count))?;
    }
    check_debounce(options, wait)?;
    check_trace(options)?;
    let Options { key, unique, limit_key, budget, .. } = options;
    for (field, name) in
        [("key", key), ("unique", unique), ("limit_key", limit_key), ("budget", budget)]
    {
        name.iter().try_for_each(|name| check_name(field, name))?;
    }
    tags(&options.tags)?;
    count("require", require.len(), MAX_CAPABILITIES)?;
    require.iter().try_for_each(Capability::check)
}

fn check_debounce(
    Options { debounce, max_delay, unique, .. }: &Options,
    wait: Option<Span>,
) -> Result<()> {
    debounce.iter().try_for_each(|name| check_name("debounce", name))?;
    max_delay.iter().try_for_each(|most| span("max_delay", *most))?;
    Err(EngineError::validation(match (debounce, *max_delay, wait) {
        (Some(_), ..) if unique.is_some() => {
            "both debounce and unique are given; debounce keeps the last payload and unique the first, so give one".into()
        }
        (None, Some(_), _) => "max_delay is given without debounce; add a debounce key, or remove it".into(),
        (_, Some(most), Some(wait)) if most < wait => format!("max_delay is {most}, below the delay of {wait}; raise it"),
        _ => return Ok(()),
    }))
}

fn check_trace(Options { traceparent, tracestate, .. }: &Options) -> Result<()> {
    Err(EngineError::validation(match (traceparent, tracestate) {
        (Some(parent), _) if !is_traceparent(parent) => {
            "traceparent is no W3C trace context; write 00-TRACE-SPAN-FLAGS with 32, 16 and 2 hex digits in lower case"
        }
        (None, Some(_)) => "tracestate is given without traceparent; add that, or remove it",
        (_, Some(state)) if !is_tracestate(state) => {
            "tracestate is no W3C trace state; write up to 32 of key=value between commas, in at most 512 printable ASCII characters"
        }
        _ => return Ok(()),
    }))
}

/// The same for an execution that something else owns, and that therefore cannot be a duplicate.
pub(crate) fn check_owned_options(options: &Options, what: &str, now: Timestamp) -> Result<()> {
    if options.key.is_some() || options.unique.is_some() {
        return Err(EngineError::validation(format!(
            "{what} takes no key or unique option; remove it"
        )));
    } else if options.debounce.is_some() {
        return Err(EngineError::validation(format!("{what} takes no debounce option; remove it")));
    }
    check_options(options, now)
}
