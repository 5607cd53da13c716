//! The index of the timers in quiet lines: by band of priority, highest first, and then by time.

use super::{
    execution::Execution,
    keys::{self, ALARMS},
    place::Class,
    position::position,
};
use ff_core::{
    Timestamp,
    backend::{Place, RecordKey},
};

/// The priorities up to this size have a band each. Beyond it, a band reaches to the next power of two.
const EXACT: u32 = 16;

/// The timer of an execution in a quiet line.
#[derive(Debug, Clone)]
pub(crate) struct Alarm {
    pub(crate) band: u8,
    pub(crate) at: Timestamp,
    pub(crate) place: Place,
    pub(crate) key: RecordKey,
}

impl Alarm {
    pub(crate) const LAST_BAND: u8 = band(i32::MIN);

    /// What the keys of a band start with.
    pub(crate) fn prefix(band: u8) -> RecordKey {
        [ALARMS[0], band].to_vec().into()
    }

    pub(crate) fn parse(key: &RecordKey) -> Option<Self> {
        let (&[_, band], rest) = key.split_first_chunk()?;
        let (at, rest) = rest.split_first_chunk()?;
        let (at, line) = (keys::time_from(*at), rest.get(..rest.len().checked_sub(16)?)?);
        let place =
            Place { line: key.slice_ref(line), position: position(0, at, keys::trailing_id(key)) };
        Some(Self { band, at, place, key: key.clone() })
    }
}

const fn band(priority: i32) -> u8 {
    let size = priority.unsigned_abs();
    let steps = if size <= EXACT { size } else { EXACT + 1 + ((size - 1) / EXACT).ilog2() };
    (128 - priority.signum() * steps as i32) as u8
}

impl Execution {
    pub(crate) fn alarm(&self) -> Option<RecordKey> {
        let at = self.state_timer().filter(|_| matches!(self.standing().0, Class::Quiet(_)))?;
        let start = [ALARMS[0], band(self.priority)];
        Some(
            [&start[..], &keys::time_bytes(at), &self.place().line, self.id.as_bytes()]
                .concat()
                .into(),
        )
    }
}

#[test]
fn a_higher_priority_never_has_a_later_band() {
    let priorities = [i32::MAX, 1 << 30, 33, 32, 17, 16, 1, 0, -1, -16, -17, -33, i32::MIN];
    assert_eq!(
        priorities.map(band),
        [85, 86, 110, 111, 111, 112, 127, 128, 129, 144, 145, 146, 171]
    );
}
