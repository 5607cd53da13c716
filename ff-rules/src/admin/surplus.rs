//! Walking over the finished executions beyond the newest `max_finished`, oldest first.

use super::retention::{ROUND, Run, terminal_lines};
use crate::{
    format::{self, Kept},
    input::settings,
    txn::{Step, Txn},
};
use ff_core::backend::{Place, Position};
use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
};

/// How much of each run is read at first. Any may hold all of the oldest, so one that runs out is read twice as far.
const FIRST_READ: usize = 4;

/// A walk. It keeps what it has read, so that each position is read once however many lines there are.
#[derive(Debug, Clone)]
pub struct Surplus {
    max_finished: u64,
    left: u64,
    readers: Vec<Reader>,
    /// How many lines it covers.
    pub lines: usize,
}

#[derive(Debug, Clone)]
struct Reader {
    run: Run,
    ahead: VecDeque<Position>,
    /// How much to have read ahead, unless the run has ended.
    reach: Option<usize>,
}

impl Reader {
    fn top_up(&mut self, tx: &mut Txn, most: usize) -> Step {
        let Some(reach) = self.reach.filter(|reach| self.ahead.len() <= reach / 2) else {
            return Ok(());
        };
        let reach = if self.ahead.is_empty() { (2 * reach).min(most) } else { reach };
        let wanted = reach - self.ahead.len();
        let read = self.run.next(tx, wanted)?;
        self.reach = (read.len() == wanted).then_some(reach);
        self.run.after = read.last().copied().or(self.run.after);
        self.ahead.extend(read);
        Ok(())
    }
}

/// Counts the finished executions, and begins a walk over those that are too many.
pub fn begin(tx: &mut Txn, (): &()) -> Step<Surplus> {
    let (settings, lines) = (settings::read(tx), terminal_lines(tx, false)?);
    let max_finished = settings?.max_finished;
    let finished = tx.count(lines.clone(), u64::MAX)?.iter().sum::<u64>();
    let left = finished.saturating_sub(tx.env.seat.portion(max_finished));
    let runs = Run::all(&lines, &[format::SINCE, format::STAYING, format::UNTIL]).into_iter();
    let reader = |run| Reader { run, ahead: VecDeque::new(), reach: Some(FIRST_READ / 2) };
    Ok(Surplus {
        max_finished,
        left,
        readers: runs.filter(|_| left > 0).map(reader).collect(),
        lines: lines.len(),
    })
}

/// The next places of a walk, and the rest of the walk. It ends if `max_finished` has been raised.
pub fn next(tx: &mut Txn, walk: &Surplus) -> Step<(Vec<Place>, Surplus)> {
    let mut walk = walk.clone();
    let settings = settings::read(tx)?;
    if walk.left == 0 || settings.max_finished > walk.max_finished {
        return Ok((Vec::new(), walk));
    }
    tx.each(&mut walk.readers, |tx, reader| reader.top_up(tx, ROUND))?;
    walk.readers.retain(|reader| !reader.ahead.is_empty());
    // One with a retention of its own goes by when that is over.
    let front = |readers: &[Reader], index: usize| {
        let position = *readers[index].ahead.front()?;
        let kept = Kept::at(position).unwrap_or(Kept::Since(format::time_of(position)));
        Some(Reverse((
            kept.end(settings.retention),
            format::time_of(position),
            position.id(),
            index,
        )))
    };
    let mut fronts =
        BinaryHeap::from_iter((0..walk.readers.len()).filter_map(|it| front(&walk.readers, it)));
    let mut places = Vec::new();
    while places.len() < walk.left.min(ROUND as u64) as usize
        && let Some(Reverse((.., index))) = fronts.pop()
    {
        let Reader { run, ahead, reach } = &mut walk.readers[index];
        places.extend(ahead.pop_front().map(|position| Place { line: run.line.clone(), position }));
        if ahead.is_empty() && reach.is_some() {
            break;
        }
        fronts.extend(front(&walk.readers, index));
    }
    walk.left -= places.len() as u64;
    Ok((places, walk))
}
