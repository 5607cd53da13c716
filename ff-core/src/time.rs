//! Instants and lengths of time, in whole milliseconds.

use crate::{EngineError, ExecutionId, Result, text::quoted};
use std::{
    fmt,
    ops::{Add, Sub},
    str::FromStr,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

/// An instant on the store's clock. Its text is RFC 3339.
///
/// It converts from and to [`SystemTime`], and so do the types of chrono, jiff and time.
///
/// ```
/// # use {ff_core::*, std::time::SystemTime};
/// let noon = "2030-01-31T10:30:00+01:00".parse::<Timestamp>()? + Span::from_hours(2) + Span::from_mins(30);
/// assert_eq!(noon.to_string(), "2030-01-31T12:00:00Z");
/// assert_eq!(Timestamp::from(SystemTime::from(noon)), noon);
/// # Ok::<(), EngineError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Timestamp(i64);

impl Timestamp {
    /// The instant this many milliseconds after the Unix epoch.
    pub const fn from_millis(millis: i64) -> Self {
        Self(millis)
    }

    /// Milliseconds since the Unix epoch.
    pub const fn as_millis(self) -> i64 {
        self.0
    }

    /// The time since `earlier`, or zero if that is later.
    pub fn since(self, earlier: Self) -> Span {
        Span(u64::try_from(self.0.saturating_sub(earlier.0)).unwrap_or(0))
    }

    fn on_calendar(self) -> jiff::Timestamp {
        let nearest = if self.0 < 0 { jiff::Timestamp::MIN } else { jiff::Timestamp::MAX };
        jiff::Timestamp::from_millisecond(self.0).unwrap_or(nearest)
    }
}

impl<T: Into<Span>> Add<T> for Timestamp {
    type Output = Self;

    fn add(self, span: T) -> Self {
        Self(self.0.saturating_add_unsigned(span.into().0))
    }
}

impl<T: Into<Span>> Sub<T> for Timestamp {
    type Output = Self;

    fn sub(self, span: T) -> Self {
        Self(self.0.saturating_sub_unsigned(span.into().0))
    }
}

impl From<SystemTime> for Timestamp {
    fn from(time: SystemTime) -> Self {
        match time.duration_since(UNIX_EPOCH) {
            Ok(after) => Self(i64::try_from(after.as_millis()).unwrap_or(i64::MAX)),
            Err(before) => Self(0) - before.duration(),
        }
    }
}

/// An instant beyond the year 9999, or that far before the year 0, becomes the nearest one within.
impl From<Timestamp> for SystemTime {
    fn from(time: Timestamp) -> Self {
        let millis = time.on_calendar().as_millisecond();
        let apart = Duration::from_millis(millis.unsigned_abs());
        let time =
            if millis < 0 { UNIX_EPOCH.checked_sub(apart) } else { UNIX_EPOCH.checked_add(apart) };
        time.unwrap_or(UNIX_EPOCH)
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = self.on_calendar();
        if self.0 % 1000 == 0 { write!(f, "{time:.0}") } else { write!(f, "{time:.3}") }
    }
}

impl fmt::Debug for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Timestamp {
    type Err = EngineError;

    fn from_str(text: &str) -> Result<Self> {
        text.parse().map(|time: jiff::Timestamp| Self(time.as_millisecond())).map_err(|_| {
            EngineError::validation(format!(
                "{} is not a time; write RFC 3339 with an offset, such as 2030-01-31T09:00:00Z",
                quoted(text)
            ))
        })
    }
}

text_form!(Timestamp, "An RFC 3339 time.");

impl ExecutionId {
    /// When the id was made, on the store's clock.
    pub fn timestamp(&self) -> Timestamp {
        Timestamp::from_millis((u128::from_be_bytes(*self.as_bytes()) >> 80) as i64)
    }
}

/// A length of time. Its text reads `500ms`, `30s`, `5m`, `2h`, `1d` or a sum such as `1h30m`.
///
/// It converts from and to [`Duration`]; a part of a millisecond rounds up.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span(u64);

const UNITS: [(&str, u64); 5] =
    [("d", 86_400_000), ("h", 3_600_000), ("m", 60_000), ("s", 1000), ("ms", 1)];

impl Span {
    /// No time at all.
    pub const ZERO: Self = Self(0);
    /// The longest span that a call accepts: 100 years.
    pub const MAX: Self = Self::from_days(36_525);

    /// This many milliseconds.
    pub const fn from_millis(millis: u64) -> Self {
        Self(millis)
    }

    /// This many seconds.
    pub const fn from_secs(secs: u64) -> Self {
        Self(secs.saturating_mul(1000))
    }

    /// This many minutes.
    pub const fn from_mins(mins: u64) -> Self {
        Self(mins.saturating_mul(60_000))
    }

    /// This many hours.
    pub const fn from_hours(hours: u64) -> Self {
        Self(hours.saturating_mul(3_600_000))
    }

    /// This many times 24 hours.
    pub const fn from_days(days: u64) -> Self {
        Self(days.saturating_mul(86_400_000))
    }

    /// The length in milliseconds.
    pub const fn as_millis(self) -> u64 {
        self.0
    }

    /// The length as a [`Duration`].
    pub const fn as_duration(self) -> Duration {
        Duration::from_millis(self.0)
    }
}

impl From<Duration> for Span {
    fn from(duration: Duration) -> Self {
        Self(u64::try_from(duration.as_nanos().div_ceil(1_000_000)).unwrap_or(u64::MAX))
    }
}

impl From<Span> for Duration {
    fn from(span: Span) -> Self {
        span.as_duration()
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 0 {
            return f.write_str("0s");
        }
        let mut rest = self.0;
        for (unit, millis) in UNITS {
            if rest >= millis {
                write!(f, "{}{unit}", rest / millis)?;
                rest %= millis;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Span {
    type Err = EngineError;

    fn from_str(text: &str) -> Result<Self> {
        // humantime reads `M` as months, which is too easy to type for minutes.
        let plain = !text.contains('M');
        humantime::parse_duration(text).ok().filter(|_| plain).map(Self::from).ok_or_else(|| {
            EngineError::validation(format!(
                "{} is not a duration; write a number and a unit, such as 500ms, 30s, 5m, 2h or 1d",
                quoted(text)
            ))
        })
    }
}

text_form!(Span, "A duration such as 500ms, 30s, 5m, 2h or 1d.");
