//! Flags and value parsers that several commands share.

use crate::failure::Result;
use clap::{
    Args,
    builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser},
};
use fenceflow::{
    Capability, EngineError, FlowId, Kind, LaneId, LeaseEpoch, Span, State, Timestamp,
    contracts::{Audit, Backoff, Bound, Effect, Filter, Options, ReclaimMode, Search, Tags},
};
use ff_server::shared::human;
use std::{path::PathBuf, str::FromStr, time::SystemTime};

/// Applies a setter where its flag was given.
pub(crate) trait With: Sized {
    fn with<T>(self, value: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl<T> With for T {}

/// Parses one of an enum's words, and lists them in help and completions.
pub(crate) fn word<T>(all: &[T], word: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + FromStr<Err = EngineError> + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(word)).try_map(|text| text.parse::<T>())
}

/// Parses a file's name. A store's URL in its place is refused unquoted, since it may hold a password.
pub(crate) fn file() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        let name = path.to_string_lossy();
        if name.contains("://") || name.starts_with("sqlite:") {
            return Err(EngineError::validation(
                "this needs a file, not a URL; name the store with --url, or move to it with `ff copy --to`",
            ));
        }
        Ok(path)
    })
}

/// Parses `4096`, `512KiB` or `8MiB`.
pub(crate) fn size(text: &str) -> fenceflow::Result<usize> {
    let (number, unit) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let unit = match unit.trim_start() {
        "" | "B" => Some(1),
        "KiB" => Some(1 << 10),
        "MiB" => Some(1 << 20),
        _ => None,
    };
    unit.and_then(|unit| number.parse::<usize>().ok()?.checked_mul(unit)).ok_or_else(|| {
        EngineError::validation(format!(
            "{text:?} is not a size; write bytes, KiB or MiB, such as 8MiB"
        ))
    })
}

pub(crate) fn tags(pairs: &[String]) -> Result<Tags> {
    let mut tags = Tags::default();
    pairs.iter().try_for_each(|pair| tags.insert_pair(pair))?;
    Ok(tags)
}

/// Has a job continue the trace in `TRACEPARENT`, unless it has one.
pub(crate) fn continue_trace(options: &mut Options) {
    if let Ok(parent) = std::env::var("TRACEPARENT") {
        *options =
            std::mem::take(options).trace(&parent, std::env::var("TRACESTATE").ok().as_deref());
    }
}

// How an execution is to be run, whether it is enqueued now or by a schedule.
#[derive(Args)]
#[command(next_help_heading = "Job options")]
pub(crate) struct JobFlags {
    /// Its queue [default: default]
    #[arg(long, value_name = "L")]
    lane: Option<LaneId>,
    /// Higher runs first [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    priority: Option<i32>,
    /// Wait this long before it is due
    #[arg(long, value_name = "D")]
    delay: Option<Span>,
    /// Give up if it has not started this long after its enqueue
    #[arg(long, value_name = "D")]
    expires: Option<Span>,
    /// How many failures end it [default: 20]
    #[arg(long, value_name = "N")]
    max_attempts: Option<u32>,
    /// The wait after a failure: 30s is fixed, 5s..1h doubles [default: 5s..1h]
    #[arg(long, value_name = "D[..D]")]
    backoff: Option<Backoff>,
    /// The longest that one run may take, or `none` [default: 1h]
    #[arg(long, value_name = "D")]
    timeout: Option<Bound>,
    /// The length of its leases, unless the worker names one [default: 30s]
    #[arg(long, value_name = "D")]
    lease: Option<Span>,
    /// How often it may be reclaimed after a lost lease [default: 10]
    #[arg(long, value_name = "N")]
    max_reclaims: Option<u32>,
    /// Who may reclaim it: the next claim, or only a grant's holder
    #[arg(long, value_name = "MODE", value_parser = word(ReclaimMode::ALL, ReclaimMode::as_str))]
    reclaim: Option<ReclaimMode>,
    /// Whether it is safe to run again
    #[arg(long, value_parser = word(Effect::ALL, Effect::as_str))]
    effect: Option<Effect>,
    /// A unique key: a repeat returns the holder's id while that is unfinished
    #[arg(long, value_name = "K")]
    unique: Option<String>,
    /// A debounce key: a repeat replaces the waiting job's payload, and starts its --delay again
    #[arg(long, value_name = "K")]
    debounce: Option<String>,
    /// With --debounce: the longest that repeats can put it off, from the first
    #[arg(long, value_name = "D")]
    max_delay: Option<Span>,
    /// A label; repeat for more
    #[arg(long, value_name = "K=V")]
    tag: Vec<String>,
    /// A capability that its worker must have; repeat for more
    #[arg(long, value_name = "CAP")]
    require: Vec<Capability>,
    /// The key whose concurrency and rate limits it is under
    #[arg(long, value_name = "K")]
    limit_key: Option<String>,
    /// How many starts it counts as under a rate limit [default: 1]
    #[arg(long, value_name = "N")]
    weight: Option<u32>,
    /// The budget that it draws on
    #[arg(long, value_name = "B")]
    budget: Option<String>,
    /// How long it is kept after it ends, or `none` for no limit
    #[arg(long, value_name = "D")]
    retention: Option<Bound>,
}

impl JobFlags {
    pub(crate) fn options(self) -> Result<Options> {
        let mut options = Options::new();
        macro_rules! copy {
            ($($field:ident)+) => { $(options.$field = self.$field;)+ };
        }
        copy!(lane priority delay expires max_attempts backoff timeout lease max_reclaims);
        copy!(reclaim effect unique require limit_key weight budget retention debounce max_delay);
        options.tags = tags(&self.tag)?;
        Ok(options)
    }
}

// Which executions.
#[derive(Args)]
#[group(id = "filters")]
#[command(next_help_heading = "Filters")]
pub(crate) struct Filters {
    /// In this state
    #[arg(long, value_parser = word(State::ALL, State::as_str))]
    state: Option<State>,
    /// In this lane
    #[arg(long, value_name = "L")]
    lane: Option<LaneId>,
    /// Of this kind
    #[arg(long)]
    kind: Option<Kind>,
    /// With this tag; repeat for more
    #[arg(long, value_name = "K=V")]
    tag: Vec<String>,
    /// A member of this flow
    #[arg(long, value_name = "ID")]
    flow: Option<FlowId>,
    /// A dead letter: failed or expired
    #[arg(long)]
    dead: bool,
    /// With this idempotency, unique or debounce key
    #[arg(long, value_name = "K")]
    key: Option<String>,
    /// With an id that ends or begins with these digits
    #[arg(long, value_name = "DIGITS")]
    short_id: Option<String>,
    /// With this text in its error, in any case
    #[arg(long, value_name = "TEXT")]
    error: Option<String>,
    /// With exactly this cause, as `list --group` prints it
    #[arg(long, value_name = "TEXT")]
    cause: Option<String>,
    /// Whose state last changed at this time or later; 2h is two hours ago
    #[arg(long, value_name = "TIME", value_parser = time_or_ago)]
    since: Option<Timestamp>,
    /// Whose state last changed at this time or earlier
    #[arg(long, value_name = "TIME", value_parser = time_or_ago)]
    until: Option<Timestamp>,
    /// With this limit key
    #[arg(long, value_name = "K")]
    limit_key: Option<String>,
    /// That draws on this budget
    #[arg(long, value_name = "B")]
    budget: Option<String>,
}

fn time_or_ago(text: &str) -> fenceflow::Result<Timestamp> {
    human::time_or_ago(text, SystemTime::now().into())
}

fn trimmed(text: Option<String>) -> Option<String> {
    text.map(|text| text.trim().into())
}

// Which flows or sagas.
#[derive(Args)]
#[group(id = "search")]
#[command(next_help_heading = "Filters")]
pub(crate) struct SearchFlags {
    /// In this state
    #[arg(long)]
    state: Option<String>,
    /// With this text in its key, in any case
    #[arg(long, value_name = "TEXT")]
    key: Option<String>,
    /// With this tag; repeat for more
    #[arg(long, value_name = "K=V")]
    tag: Vec<String>,
    /// Submitted at this time or later; 2h is two hours ago
    #[arg(long, value_name = "TIME", value_parser = time_or_ago)]
    since: Option<Timestamp>,
    /// Submitted at this time or earlier
    #[arg(long, value_name = "TIME", value_parser = time_or_ago)]
    until: Option<Timestamp>,
}

impl SearchFlags {
    pub(crate) fn search(self) -> Result<Option<Search>> {
        let mut search = Search::new().tags(tags(&self.tag)?);
        (search.state, search.key, search.since, search.until) =
            (trimmed(self.state), trimmed(self.key), self.since, self.until);
        Ok(Some(search).filter(|search| *search != Search::new()))
    }
}

// What an operator has seen of an execution.
#[derive(Args, Clone, Copy)]
#[group(id = "seen")]
pub(crate) struct Seen {
    /// Act only if it is still in this state
    #[arg(long, value_name = "STATE", value_parser = word(State::ALL, State::as_str))]
    if_state: Option<State>,
    /// Act only if it still has this epoch
    #[arg(long, value_name = "N")]
    if_epoch: Option<u64>,
}

impl Seen {
    pub(crate) fn expected(self) -> (Option<State>, Option<LeaseEpoch>) {
        (self.if_state, self.if_epoch.map(LeaseEpoch::new))
    }
}

impl Filters {
    pub(crate) fn filter(self) -> Result<Filter> {
        let mut filter = Filter::new().tags(tags(&self.tag)?).dead(self.dead);
        (filter.state, filter.lane) = (self.state, self.lane);
        (filter.kind, filter.flow) = (self.kind, self.flow);
        (filter.key, filter.id, filter.error, filter.cause) =
            (trimmed(self.key), trimmed(self.short_id), trimmed(self.error), trimmed(self.cause));
        (filter.since, filter.until, filter.limit_key, filter.budget) =
            (self.since, self.until, self.limit_key, self.budget);
        Ok(filter)
    }
}

// Why an operator acts.
#[derive(Args)]
pub(crate) struct Reason {
    /// Why; it is recorded with your user name
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,
}

impl Reason {
    pub(crate) fn audit(self) -> Audit {
        // A container may run under a user id that has no name.
        let nameless = |_| format!("uid {}", rustix::process::getuid().as_raw());
        let user = whoami::username().unwrap_or_else(nameless);
        Audit::new().actor(user).with(self.reason, Audit::reason)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn a_size_needs_a_known_unit_and_must_fit() {
        assert_eq!(size("8MiB").unwrap(), 8_388_608);
        for bad in ["", "MiB", "1MB", "-1", "1.5MiB", "18446744073709551615KiB"] {
            assert!(size(bad).unwrap_err().to_string().contains("is not a size"), "{bad}");
        }
    }

    proptest! {
        #[test]
        fn any_text_is_a_size_only_if_it_starts_with_a_digit(text in "[0-9]{0,3}\\PC{0,4}") {
            prop_assert!(size(&text).is_err() || text.as_bytes()[0].is_ascii_digit());
        }

        #[test]
        fn a_tag_is_cut_at_its_first_equals_sign(key in "[^=]*", value in ".*") {
            let tags = tags(&[format!("{key}={value}")]).unwrap();
            prop_assert_eq!(tags.get(&key), Some(value.as_str()));
        }
    }
}
