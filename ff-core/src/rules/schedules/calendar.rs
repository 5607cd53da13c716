//! The instants of a cadence.

use crate::{
    EngineError, Result, Span, Timestamp, contracts::Cadence, names::check_name, rules::input,
    text::quoted,
};
use croner::parser::{CronParser, FixedTimeRule, Seconds, Year};
use jiff::{ZonedDateTime, tz::TimeZone};

pub(super) enum Calendar {
    Cron(Box<croner::Cron>, TimeZone),
    /// An interval, and an instant that it counts from.
    Every(Span, Timestamp),
}

impl Calendar {
    pub(super) fn new(Cadence { cron, zone, every }: &Cadence, from: Timestamp) -> Result<Self> {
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
