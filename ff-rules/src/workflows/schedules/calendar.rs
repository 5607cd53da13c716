//! The instants of a cadence.

use crate::input;
use croner::parser::{CronParser, FixedTimeRule, Seconds, Year};
use ff_core::{
    EngineError, Result, Span, Timestamp,
    contracts::Cadence,
    internal::{check_name, quoted},
};
use jiff::{ZonedDateTime, tz::TimeZone};
use std::fmt::Display;

pub(super) enum Calendar {
    Cron(Box<croner::Cron>, TimeZone),
    /// An interval, and an instant that it counts from.
    Every(Span, Timestamp),
}

impl Calendar {
    pub(super) fn new(
        Cadence { cron, zone, every, .. }: &Cadence,
        from: Timestamp,
    ) -> Result<Self> {
        match (cron, every) {
            (Some(cron), None) => Ok(Self::Cron(
                Box::new(parse_cron(cron)?),
                parse_zone(zone.as_deref().unwrap_or("UTC"))?,
            )),
            (None, Some(_)) if zone.is_some() => {
                Err(EngineError::validation("an interval takes no zone; remove it"))
            }
            (None, Some(every)) if *every < Span::from_secs(1) => {
                Err(EngineError::validation(format!("every is {every}; give at least 1s")))
            }
            (None, Some(every)) => input::span("every", *every).map(|()| Self::Every(*every, from)),
            _ => Err(EngineError::validation("give exactly one of cron and every")),
        }
    }

    /// The first instant after `time`.
    pub(super) fn after(&self, time: Timestamp) -> Option<Timestamp> {
        match self {
            Self::Cron(cron, zone) => {
                instant(cron.find_next_occurrence(&zoned(time, zone)?, false).ok()?)
            }
            Self::Every(every, from) => Some(Self::whole_intervals(*every, *from, time) + *every),
        }
    }

    /// The last instant at or before `time`.
    pub(super) fn by(&self, time: Timestamp) -> Option<Timestamp> {
        match self {
            Self::Cron(cron, zone) => {
                instant(cron.find_previous_occurrence(&zoned(time, zone)?, true).ok()?)
            }
            Self::Every(every, from) => Some(Self::whole_intervals(*every, *from, time)),
        }
    }

    fn whole_intervals(every: Span, from: Timestamp, time: Timestamp) -> Timestamp {
        let elapsed = time.since(from).as_millis();
        from + Span::from_millis(elapsed - elapsed % every.as_millis())
    }
}

fn zoned(time: Timestamp, zone: &TimeZone) -> Option<ZonedDateTime> {
    Some(
        jiff::Timestamp::from_second(time.as_millis().div_euclid(1000))
            .ok()?
            .to_zoned_datetime(zone.clone()),
    )
}

fn instant(time: ZonedDateTime) -> Option<Timestamp> {
    time.timestamp().as_second().checked_mul(1000).map(Timestamp::from_millis)
}

/// A cadence with its cron line as this program would write it: with no quotes, comment, command or zone.
pub(super) fn tidied(cadence: &Cadence) -> Result<Cadence> {
    let (mut tidy, Some(line)) = (cadence.clone(), &cadence.cron) else {
        return Ok(cadence.clone());
    };
    let words = line.split_whitespace().map(|word| word.trim_matches(['"', '\'', '`', '\u{feff}']));
    let is_rest = |word: &&str| ["#", "/", "./", "~/"].iter().any(|start| word.starts_with(start));
    let mut words =
        Vec::from_iter(words.filter(|word| !word.is_empty()).take_while(|word| !is_rest(word)));
    if let Some((_, zone)) = words
        .first()
        .and_then(|it| it.split_once('='))
        .filter(|(name, _)| ["CRON_TZ", "TZ"].contains(name))
    {
        let zone = zone.trim_matches(['"', '\'']);
        if let Some(other) = tidy.zone.replace(zone.into()).filter(|other| other != zone) {
            let (zone, other) = (quoted(zone), quoted(&other));
            return Err(EngineError::validation(format!(
                "the cron line names the zone {zone}, and the schedule {other}; give one"
            )));
        }
        words.remove(0);
    }
    Ok(tidy.cron(words.join(" ")))
}

fn parse_cron(expression: &str) -> Result<croner::Cron> {
    check_name("cron", expression)?;
    let refuse = |cause: &dyn Display| {
        EngineError::validation(format!(
            "{} is not a cron expression ({cause}); write 5 fields such as \"0 9 * * MON\", 6 with seconds first, or @daily",
            quoted(expression)
        ))
    };
    let fields = Vec::from_iter(expression.split_whitespace().map(|field| match field {
        "*/1" => "*",
        _ if field.eq_ignore_ascii_case("@midnight") => "@daily",
        _ => field,
    }));
    // A dialect with the year last and no seconds would otherwise be read a field off.
    let days = if fields.len() == 5 { [2, 4] } else { [3, 5] };
    if fields.iter().enumerate().any(|(at, field)| *field == "?" && !days.contains(&at)) {
        return Err(refuse(&"only a day field can be ?"));
    }
    let parse = |rule| {
        let parser = CronParser::builder()
            .seconds(Seconds::Optional)
            .year(Year::Optional)
            .sloppy_ranges(true);
        parser
            .fixed_time_rule(rule)
            .build()
            .parse(&fields.join(" "))
            .map_err(|error| refuse(&error))
    };
    let fixed = parse(FixedTimeRule::All)?;
    if is_beat(&fixed) { parse(FixedTimeRule::SingleValue) } else { Ok(fixed) }
}

/// Whether an expression follows real time across a clock change. That depends on its times, not on their spelling.
fn is_beat(croner::Cron { pattern, .. }: &croner::Cron) -> bool {
    let is_even = |values: Vec<u16>| match values[..] {
        [0, step, ..] => values.iter().copied().eq((0..60).step_by(step.into())),
        _ => false,
    };
    // A lone hour that a clock change skips would lose all of its day's runs.
    let hours = pattern.hours.values();
    let has_neighbour = |hour: &u16| [1, 23].iter().any(|by| hours.contains(&((hour + by) % 24)));
    hours.len() == 24 || is_even(pattern.minutes.values()) && hours.iter().all(has_neighbour)
}

/// Zones come from the bundled database, so that every machine agrees.
fn parse_zone(name: &str) -> Result<TimeZone> {
    jiff::tz::TimeZoneDatabase::bundled()
        .get(name)
        .ok()
        .filter(|zone| !zone.is_unknown())
        .ok_or_else(|| {
            EngineError::validation(format!(
                "{} is not a time zone; give an IANA name such as Europe/Berlin",
                quoted(name)
            ))
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn looking_back_finds_the_instants_that_looking_forward_does_across_clock_changes() {
        let changes = [
            ("America/Los_Angeles", "2026-11-01T09:00:00Z"),
            ("America/Los_Angeles", "2027-03-14T10:00:00Z"),
            ("Australia/Lord_Howe", "2026-10-03T15:30:00Z"),
            ("Australia/Lord_Howe", "2027-04-03T15:00:00Z"),
            ("America/Santiago", "2026-09-06T04:00:00Z"),
            ("America/Santiago", "2027-04-04T03:00:00Z"),
        ];
        let crons =
            ["0 * * * *", "*/20 * * * *", "30 1 * * *", "15,45 2 * * *", "@daily", "45 23,1 * * *"];
        for ((zone, change), cron) in changes.iter().flat_map(|at| crons.map(|cron| (at, cron))) {
            let change: Timestamp = change.parse().unwrap();
            let calendar = Calendar::new(&Cadence::new().cron(cron).zone(*zone), change).unwrap();
            let first = calendar.after(change - Span::from_days(2));
            let instants: Vec<_> = std::iter::successors(first, |at| calendar.after(*at))
                .take_while(|at| *at < change + Span::from_days(2))
                .collect();
            for minute in (0..360).step_by(5) {
                let time = change - Span::from_secs(3 * 3600) + Span::from_secs(minute * 60);
                let next = instants.partition_point(|at| *at <= time);
                let expected = (Some(instants[next - 1]), Some(instants[next]));
                let found = (calendar.by(time), calendar.after(time));
                assert_eq!(found, expected, "{cron} in {zone} at {time}");
            }
        }
    }
}
