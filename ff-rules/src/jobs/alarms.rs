//! Reading the alarms, at a cost that follows those that are due and not the lanes or the kinds.

use crate::{
    format::{Alarm, keys},
    txn::{Step, Txn},
};
use ff_core::{
    Span, Timestamp,
    backend::{Line, RecordKey, RecordRange},
};

/// How many alarms of each band a look reads at first.
const FEW: usize = 16;
/// How many bands are found one after another, before all others are tried at once.
const HOPS: usize = 3;
/// Everybody looks again within this time.
const SOON: Span = Span::from_secs(1);

/// The alarms of some lines.
#[derive(Default)]
pub(super) struct Found {
    /// Those of the highest priority first.
    pub(super) due: Vec<Alarm>,
    /// None comes before this.
    pub(super) earliest: Option<Timestamp>,
    /// Whether some that are due, or soon will be, may lie behind those that were read.
    pub(super) is_partial: bool,
}

/// The first alarms of one band.
struct Front {
    alarms: Vec<Alarm>,
    more: bool,
}

/// Finds about `most` of the due alarms of the lines that are `wanted`.
pub(super) fn find(tx: &mut Txn, wanted: impl Fn(&Line) -> bool, most: usize) -> Step<Found> {
    let (mut found, now) = (Found::default(), tx.now);
    for mut front in fronts(tx)? {
        let room = most.saturating_sub(found.due.len());
        let own = |front: &Front| {
            Vec::from_iter(front.alarms.iter().filter(|it| wanted(&it.place.line)).cloned())
        };
        if let Some(last) = front.alarms.last().filter(|last| front.more && last.at <= now)
            && room > FEW
            && !own(&front).is_empty()
        {
            front = self::front(tx, &Alarm::prefix(last.band), room)?;
        }
        let (own, horizon) =
            (own(&front), front.alarms.last().filter(|_| front.more).map(|it| it.at));
        found.earliest = found.earliest.into_iter().chain(own.first().map(|it| it.at)).min();
        match horizon.filter(|_| own.last().is_none_or(|last| last.at <= now)) {
            Some(at) if at <= now + SOON => found.is_partial = true,
            later => found.earliest = found.earliest.into_iter().chain(later).min(),
        }
        found.due.extend(own.into_iter().filter(|it| it.at <= now).take(room));
    }
    Ok(found)
}

fn front(tx: &mut Txn, band: &RecordKey, limit: usize) -> Step<Front> {
    let scan = tx.scan(band, None, limit)?;
    Ok(Front {
        alarms: scan.records.iter().filter_map(|(key, _)| Alarm::parse(key)).collect(),
        more: scan.more,
    })
}

/// The front of each band that has alarms.
fn fronts(tx: &mut Txn) -> Step<Vec<Front>> {
    let (mut fronts, mut next) = (Vec::new(), 0);
    for _ in 0..HOPS {
        let range = RecordRange {
            start: Alarm::prefix(next),
            end: keys::beyond(&keys::ALARMS),
            limit: FEW,
        };
        let scan = tx.scan_range(range)?;
        let alarms = Vec::from_iter(scan.records.iter().filter_map(|(key, _)| Alarm::parse(key)));
        let cut = alarms.last().map(|last| last.band).filter(|_| scan.more);
        let bands = alarms.chunk_by(|a, b| a.band == b.band);
        fronts.extend(
            bands.map(|band| Front { more: Some(band[0].band) == cut, alarms: band.to_vec() }),
        );
        let Some(band) = cut.and_then(|band| band.checked_add(1)) else { return Ok(fronts) };
        next = band;
    }
    fronts
        .extend(tx.each(next..=Alarm::LAST_BAND, |tx, band| front(tx, &Alarm::prefix(band), FEW))?);
    Ok(fronts)
}
