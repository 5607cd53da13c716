//! The instants of a cadence.

use crate::input;
use croner::parser::{CronParser, FixedTimeRule, Seconds, Year};
use ff_core::{
    EngineError, Result, Span, Timestamp,
    contracts::Cadence,
    internal::{check_name, quoted},
};
use jiff::{ZonedDateTime, tz::TimeZone};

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

fn parse_cron(expression: &str) -> Result<croner::Cron> {
    check_name("cron", expression)?;
    let parser = CronParser::builder()
        .seconds(Seconds::Optional)
        .year(Year::Disallowed)
        .sloppy_ranges(true)
        .fixed_time_rule(FixedTimeRule::NoWildcard);
    parser.build().parse(expression).map_err(|error| {
        EngineError::validation(format!(
            "{} is not a cron expression ({error}); write 5 fields such as \"0 9 * * MON\", 6 with seconds first, or @daily",
            quoted(expression)
        ))
    })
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
