//! Stepping back among many rivals. A hint reaches every worker and few get the work, so one that has looked in vain
//! lets some time pass before it looks again. Those that find work stay prompt.

use crate::runtime::{POLL, Runtime};
use std::time::Duration;
use tokio::time::Instant;

/// Up to so many rivals are no crowd.
const FEW: u32 = 8;
/// The longest that a search steps back, for each rival. So one of those that do is due every 8 ms or so.
const FOR_EACH: Duration = Duration::from_millis(16);
/// How long a count of the rivals is kept, and how long by a search that has looked in vain twice between two polls.
const FRESH: Duration = Duration::from_secs(30);
const FRESH_IF_HURRIED: Duration = Duration::from_secs(2);

pub(super) struct Crowd {
    rivals: u32,
    counted_at: Instant,
    /// When the next look may be, if the last found nothing.
    pub(super) next_from: Option<Instant>,
    has_missed: bool,
    is_hurried: bool,
}

impl Default for Crowd {
    fn default() -> Self {
        let counted_at = Instant::now();
        Self { rivals: 0, counted_at, next_from: None, has_missed: false, is_hurried: false }
    }
}

impl Crowd {
    pub(super) fn longest_step_back(&self) -> Option<Duration> {
        (self.rivals > FEW).then(|| FOR_EACH * self.rivals)
    }

    /// A pause between looks that no hint has asked for. It is longer where many rivals look too.
    pub(super) fn paced(&self, runtime: &Runtime, pause: Duration) -> Duration {
        runtime.paced(pause).max(pause * (self.rivals / (2 * FEW)).clamp(1, 8))
    }

    /// Notes what came of a take or a look.
    pub(super) fn note_look(&mut self, runtime: &Runtime, has_found: bool) {
        let now = Instant::now();
        self.is_hurried = !has_found && self.next_from.is_some_and(|at| now < at + POLL);
        // Only each second miss counts. So one that has just had work stays prompt, and one that comes back to
        // stale hints gets to race for the next.
        let longest = self.longest_step_back().filter(|_| self.has_missed);
        self.has_missed = !has_found && !self.has_missed;
        self.next_from = (!has_found).then(|| {
            let pick = |most: Duration| runtime.source.pick(most.as_millis() as usize);
            now + Duration::from_millis(longest.map_or(0, pick) as u64)
        });
    }

    pub(super) fn needs_a_count(&self, runtime: &Runtime) -> bool {
        let fresh = if self.is_hurried { FRESH_IF_HURRIED } else { FRESH };
        self.counted_at.elapsed() >= self.paced(runtime, fresh)
    }

    pub(super) fn learn(&mut self, rivals: usize) {
        (self.rivals, self.counted_at) = (rivals as u32, Instant::now());
    }
}
