//! How many executions ended in the last minutes, in any process.
//!
//! The counts come from the feed, which is followed only while someone is looking. The minutes before
//! that are filled in from the newest rows of the listings, so the first look is not a blank chart.

use ff_core::{
    LaneId, Operations, Result, Span, State, Timestamp,
    contracts::{Cursor, EventAction, EventType, FeedArgs, FeedEvent, Filter, ListArgs},
};
use parking_lot::Mutex;
use std::{
    collections::{BTreeMap, HashMap},
    pin::pin,
    sync::{Arc, Weak},
    time::Duration,
};
use tokio::time::{Instant, sleep};

pub(crate) const SLOT: Span = Span::from_secs(5);
pub(crate) const SLOTS: usize = 60;
/// The feed is followed for this long after the last look.
const LINGER: Duration = Duration::from_secs(300);
const REST: Duration = Duration::from_millis(500);
const PAGE: u32 = 1000;
const BACKFILL_PAGES: usize = 3;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Counts {
    pub(crate) completed: u64,
    /// Dead letters: failed or expired.
    pub(crate) dead: u64,
    /// Runs that ended with a retry, a snooze or a doubt.
    pub(crate) retried: u64,
}

/// One entry a slot, oldest first. It is `None` where the counts are not known.
pub(crate) type Series = Vec<Option<Counts>>;

#[derive(Default)]
pub(crate) struct Activity {
    window: Mutex<Option<Window>>,
    starting: tokio::sync::Mutex<()>,
}

struct Window {
    slots: BTreeMap<i64, HashMap<LaneId, Counts>>,
    first_known: i64,
    /// The slot that the reader has reached, while it is behind.
    behind_at: Option<i64>,
    looked_at: Instant,
}

fn slot_of(time: Timestamp) -> i64 {
    time.as_millis().div_euclid(SLOT.as_millis() as i64)
}

impl Activity {
    /// Notes that someone is looking, and begins to follow the feed if nobody was.
    pub(crate) async fn watch(
        self: &Arc<Self>,
        ops: &Arc<dyn Operations>,
        stopping: impl Future<Output = ()> + Send + 'static,
        now: Timestamp,
    ) -> Result<()> {
        let _one_at_a_time = self.starting.lock().await;
        if let Some(window) = &mut *self.window.lock() {
            window.looked_at = Instant::now();
            return Ok(());
        }
        let cursor = ops.read_feed(FeedArgs::new().from_now(true).limit(1)).await?.cursor;
        let mut window = Window {
            slots: BTreeMap::new(),
            first_known: slot_of(now) - SLOTS as i64,
            behind_at: None,
            looked_at: Instant::now(),
        };
        for filter in [Filter::new().state(State::Completed), Filter::new().dead(true)] {
            window.backfill(&**ops, filter, now).await?;
        }
        *self.window.lock() = Some(window);
        tokio::spawn(follow(Arc::downgrade(self), Arc::downgrade(ops), stopping, cursor));
        Ok(())
    }

    /// The slots up to the one that `now` is in, for one lane or for all.
    pub(crate) fn series(&self, now: Timestamp, lane: Option<&LaneId>) -> Series {
        let window = self.window.lock();
        let counts = |slot: i64| {
            let window = window.as_ref().filter(|window| {
                slot >= window.first_known && window.behind_at.is_none_or(|behind| slot < behind)
            })?;
            let lanes = window.slots.get(&slot);
            Some(match lane {
                Some(lane) => lanes.and_then(|lanes| lanes.get(lane)).copied().unwrap_or_default(),
                None => lanes.into_iter().flat_map(HashMap::values).copied().sum(),
            })
        };
        (1..=SLOTS as i64).map(|index| counts(slot_of(now) - SLOTS as i64 + index)).collect()
    }
}

impl std::iter::Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, one| Self {
            completed: sum.completed + one.completed,
            dead: sum.dead + one.dead,
            retried: sum.retried + one.retried,
        })
    }
}

impl Window {
    fn counts(&mut self, at: Timestamp, lane: &LaneId) -> &mut Counts {
        self.slots.entry(slot_of(at)).or_default().entry(lane.clone()).or_default()
    }

    fn count_ending(&mut self, at: Timestamp, lane: &LaneId, state: State) {
        let counts = self.counts(at, lane);
        counts.completed += u64::from(state == State::Completed);
        counts.dead += u64::from(state.is_dead_letter());
    }

    fn count_event(&mut self, event: &FeedEvent) {
        let (Some(lane), Some(state)) = (&event.lane, event.state) else { return };
        match (event.event_type, event.action, state) {
            (EventType::Completion, ..) => self.count_ending(event.at, lane, state),
            (_, EventAction::Released, State::Scheduled | State::NeedsRepair) => {
                self.counts(event.at, lane).retried += 1;
            }
            _ => {}
        }
    }

    async fn backfill(&mut self, ops: &dyn Operations, of: Filter, now: Timestamp) -> Result<()> {
        let mut args = ListArgs::new().filter(of).reverse(true).limit(PAGE);
        let mut reached = slot_of(now);
        for _ in 0..BACKFILL_PAGES {
            let page = ops.list_executions(args.clone()).await?;
            for ended in page.items.iter().filter(|ended| ended.updated_at <= now) {
                reached = slot_of(ended.updated_at);
                if reached < self.first_known {
                    return Ok(());
                }
                self.count_ending(ended.updated_at, &ended.lane, ended.state);
            }
            let Some(next) = page.next else { return Ok(()) };
            args.cursor = Some(next);
        }
        self.first_known = reached + 1;
        Ok(())
    }
}

/// Ends, and forgets the window, when nobody looks, the router is gone or the feed fails. The next
/// look then starts afresh.
async fn follow(
    activity: Weak<Activity>,
    ops: Weak<dyn Operations>,
    stopping: impl Future<Output = ()>,
    cursor: Cursor,
) {
    let mut stopping = pin!(stopping);
    let types = [EventType::Completion, EventType::Lease];
    let mut args = FeedArgs::new().limit(PAGE).types(types).after(cursor);
    while let Some((activity, ops)) = activity.upgrade().zip(ops.upgrade()) {
        let page = tokio::select! {
            page = ops.read_feed(args.clone()) => page.ok(),
            () = &mut stopping => None,
        };
        let caught_up = {
            let mut shared = activity.window.lock();
            let watched = shared.as_mut().filter(|window| window.looked_at.elapsed() < LINGER);
            let Some((window, page)) = watched.zip(page) else {
                *shared = None;
                return;
            };
            page.events.iter().for_each(|event| window.count_event(event));
            window.behind_at = page.events.get(PAGE as usize - 1).map(|last| slot_of(last.at));
            while window.slots.len() > 2 * SLOTS {
                window.slots.pop_first();
            }
            args.after = Some(page.cursor);
            window.behind_at.is_none()
        };
        drop((activity, ops));
        if caught_up {
            sleep(REST).await;
        }
    }
}
