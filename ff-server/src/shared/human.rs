//! Numbers, times and long texts as people read them.

use ff_core::contracts::{StepKind, StepStatus, StepView, Undoing};
use ff_core::{
    EngineError, Result, Span, Timestamp,
    contracts::{Fired, Firing, LimitView, Searched, WorkerView},
    internal::{encoded_by, quoted},
};

/// `1234567` as `1,234,567`.
pub fn number(value: u64) -> String {
    let digits = value.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// `1 job`, `2,000 jobs`.
pub fn count(value: u64, noun: &str) -> String {
    format!("{} {noun}{}", number(value), if value == 1 { "" } else { "s" })
}

/// A length of time in at most two units.
pub fn span(span: Span) -> String {
    let (millis, secs) = (span.as_millis(), span.as_millis() / 1000);
    let (large, small) = match secs {
        0 => return format!("{millis}ms"),
        1..10 => return format!("{}s", (millis / 100) as f64 / 10.0),
        10..60 => return format!("{secs}s"),
        60..3600 => ((secs / 60, "m"), (secs % 60, "s")),
        3600..86_400 => ((secs / 3600, "h"), (secs / 60 % 60, "m")),
        _ => ((secs / 86_400, "d"), (secs / 3600 % 24, "h")),
    };
    match (large, small) {
        ((large, unit), (0, _)) => format!("{large}{unit}"),
        ((large, unit), (small, small_unit)) => format!("{large}{unit} {small}{small_unit}"),
    }
}

/// `5m ago`, `now`, `in 2h`.
pub fn relative(at: Timestamp, now: Timestamp) -> String {
    let whole = |distance: Span| span(Span::from_secs(distance.as_millis() / 1000));
    match now.as_millis().saturating_sub(at.as_millis()) {
        -999..1000 => "now".into(),
        1000.. => format!("{} ago", whole(now.since(at))),
        _ => format!("in {}", whole(at.since(now))),
    }
}

/// At most `most` characters, of which the last is an ellipsis if the text has more.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        return text.into();
    }
    text.chars().take(most.saturating_sub(1)).chain(['…']).collect()
}

/// How a step stands, in an execution that `has_ended` or has not.
pub fn step_status(step: &StepView, has_ended: bool) -> String {
    match (step.status, step.kind, step.child_state) {
        (StepStatus::Pending, StepKind::Child, Some(state)) if state.is_terminal() => {
            format!("{state}, and is being undone")
        }
        (_, _, Some(state)) => state.as_str().replace('_', " "),
        (StepStatus::Done, StepKind::Signal, _) => "received".into(),
        (StepStatus::Pending, StepKind::Undo, _) => "registered".into(),
        (StepStatus::Pending, ..) if has_ended => "left unfinished".into(),
        (StepStatus::Pending, StepKind::Step, _) if step.until.is_none() => "started".into(),
        (StepStatus::Pending, StepKind::Step, _) => "to run again".into(),
        (StepStatus::Pending, ..) => "waiting".into(),
        (status, ..) => status.as_str().replace('_', " "),
    }
}

/// How an execution's undos stand.
pub fn undos(Undoing { left, current, failed, .. }: &Undoing) -> String {
    match current {
        _ if *left == 0 => "all have completed".into(),
        None => format!("{left} left, once its descendants have stopped"),
        Some(undo) if *failed => {
            format!("{left} left; {undo} did not complete, and the rest wait for its replay")
        }
        Some(undo) => format!("{left} left; {undo} is under way"),
    }
}

/// What stands for a value that a codec has made.
pub fn encoded(value: &[u8]) -> Option<String> {
    let (codec, encoded) = encoded_by(value)?;
    Some(format!("({}, encoded by the codec {codec:?})", count(encoded.len() as u64, "byte")))
}

/// Reads a time, or a duration as so long before `now`.
pub fn time_or_ago(text: &str, now: Timestamp) -> Result<Timestamp> {
    let refused = |_| {
        let text = quoted(text);
        EngineError::validation(format!(
            "{text} is no time; write one with its zone, such as 2030-01-31T09:00:00Z, or how long ago, such as 2h"
        ))
    };
    let text = text.trim();
    text.parse().or_else(|_| text.parse::<Span>().map(|ago| now - ago)).map_err(refused)
}

/// Why a firing enqueued nothing.
pub fn skipped(firing: &Firing) -> Option<String> {
    match firing.outcome {
        Fired::Overlapped => Some("its last job was unfinished".into()),
        Fired::Merged => Some("another job had its key".into()),
        Fired::Missed => Some(format!(
            "{} passed while nothing ran the tick",
            count(firing.count.into(), "instant")
        )),
        _ => None,
    }
}

/// How far a search has come.
pub fn searched(searched: &Searched) -> String {
    let reached =
        searched.reached.map(|at| format!(", as far as one from {at}")).unwrap_or_default();
    format!("The search has looked at {}{reached}.", number(searched.examined))
}

/// How a limit has its lane take turns.
pub fn turns(limit: &LimitView) -> Option<String> {
    limit.share.map(|share| format!("share {share}")).or(limit.fair.then(|| "between keys".into()))
}

/// What an answer lacks, if some partitions did not give theirs.
pub fn missing(partitions: &[u32]) -> Option<String> {
    let numbers = Vec::from_iter(partitions.iter().map(u32::to_string)).join(", ");
    let (many, verb) = if partitions.len() == 1 { ("", "is") } else { ("s", "are") };
    (!partitions.is_empty()).then(|| {
        format!("This is partial: partition{many} {numbers} did not answer, and {verb} left out.")
    })
}

/// How a worker gathers its batches.
pub fn batches(worker: &WorkerView) -> Option<String> {
    Some(format!("up to {} in {}", worker.batch?, worker.gather?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_and_numbers_read_plainly() {
        let spans = [0, 999, 1250, 59_999, 60_000, 3_660_000, 90_000_000].map(Span::from_millis);
        assert_eq!(spans.map(span), ["0ms", "999ms", "1.2s", "59s", "1m", "1h 1m", "1d 1h"]);
        assert_eq!([0, 999, 1000, 1_234_567].map(number), ["0", "999", "1,000", "1,234,567"]);
    }

    #[test]
    fn a_time_is_told_in_whole_seconds_from_now() {
        let told = |at| relative(Timestamp::from_millis(at), Timestamp::from_millis(100_000));
        assert_eq!(
            [0, 98_500, 99_001, 102_900].map(told),
            ["1m 40s ago", "1s ago", "now", "in 2s"]
        );
    }

    #[test]
    fn only_a_text_that_is_too_long_is_cut_and_at_a_character() {
        assert_eq!(["ééé", "éééé"].map(|text| shortened(text, 3)), ["ééé", "éé…"]);
    }
}
