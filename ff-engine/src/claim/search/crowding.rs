//! Stepping back among many rivals. A hint reaches every worker and few get the work, so one that has looked in vain
//! lets some time pass before it looks again. Those that find work stay prompt.

use super::{SURVEY_IDLE, Search};
use crate::runtime::{POLL, until};
use ff_rules::jobs::rivals;
use std::time::Duration;
use tokio::time::Instant;

/// Up to so many rivals are no crowd.
const FEW: u32 = 8;
/// The longest that a search holds back, for each rival. So one of those that do is due every 8 ms or so.
const FOR_EACH: Duration = Duration::from_millis(16);
/// How long a count of the rivals is kept, and how long by a search that has looked in vain twice between two polls.
const FRESH: Duration = Duration::from_secs(30);
const FRESH_IF_HURRIED: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub(super) struct Crowd {
    rivals: u32,
    counted_at: Instant,
    /// When the next look may be, if the last found nothing.
    next_from: Option<Instant>,
    has_missed: bool,
    is_hurried: bool,
}

impl Default for Crowd {
    fn default() -> Self {
        Self {
            rivals: 0,
            counted_at: Instant::now(),
            next_from: None,
            has_missed: false,
            is_hurried: false,
        }
    }
}

impl Crowd {
    fn longest_step_back(&self) -> Option<Duration> {
        (self.rivals > FEW).then(|| FOR_EACH * self.rivals)
    }

    /// How many times less often it needs to poll, since its rivals do so too.
    fn thinning(&self) -> u32 {
        (self.rivals / (2 * FEW)).clamp(1, 8)
    }

    /// The least time between two surveys of an idle search.
    pub(super) fn survey_pace(&self) -> Duration {
        self.longest_step_back().unwrap_or(SURVEY_IDLE)
    }
}

impl Search {
    /// How long an idle search goes without a look.
    pub(super) fn poll(&self) -> Duration {
        self.commits.runtime.paced(POLL).max(POLL * self.known.lock().crowd.thinning())
    }

    /// Notes what came of a take or a look.
    pub(super) fn note_look(&self, has_found: bool) {
        let (now, crowd) = (Instant::now(), &mut self.known.lock().crowd);
        crowd.is_hurried = !has_found && crowd.next_from.is_some_and(|at| now < at + POLL);
        // Only each second miss counts. So one that has just had work stays prompt, and one that comes back to
        // stale hints gets to race for the next.
        let longest = crowd.longest_step_back().filter(|_| crowd.has_missed);
        crowd.has_missed = !has_found && !crowd.has_missed;
        crowd.next_from = (!has_found).then(|| {
            let pick = |most: Duration| self.commits.runtime.source.pick(most.as_millis() as usize);
            now + Duration::from_millis(longest.map_or(0, pick) as u64)
        });
    }

    /// Counts the rivals of an instance, if that is due. It only saves looks, so it may fail.
    pub(super) async fn count_rivals(&self) {
        let crowd = self.known.lock().crowd;
        let fresh = if crowd.is_hurried { FRESH_IF_HURRIED } else { FRESH };
        let fresh = self.commits.runtime.paced(fresh).max(fresh * crowd.thinning());
        if self.claimer.instance.is_some() && crowd.counted_at.elapsed() >= fresh {
            let count = self.commits.query(rivals::count, self.claimer.clone()).await;
            let crowd = &mut self.known.lock().crowd;
            (crowd.rivals, crowd.counted_at) = (count.unwrap_or(0) as u32, Instant::now());
        }
    }

    /// Waits until it may look again, and says whether that is before the deadline.
    pub(super) async fn step_back(&self, deadline: Instant) -> bool {
        let next_from = self.known.lock().crowd.next_from;
        let Some(at) = next_from.filter(|at| *at > Instant::now()) else { return true };
        until(self.stop.clone(), tokio::time::sleep_until(at.min(deadline))).await;
        at <= deadline
    }
}
