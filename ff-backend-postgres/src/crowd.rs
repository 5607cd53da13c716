//! Hints to many listeners. The server wakes each listener of a database for each notification, so where every worker
//! notified, the cost would grow with the square of their number.
//!
//! In a crowd a sender takes a lock for each topic, waits, and then notifies. One that finds a lock taken is done,
//! since its holder notifies later.
//!
//! Beside those of `commit.sql`, advisory locks are (1717960708, 0) for listeners and (1717960768 + topic, namespace) for senders.

use crate::{
    pool::Pool,
    wire::{Row, Statement},
};
use ff_core::backend::Wake;
use parking_lot::Mutex;
use std::time::Duration;
use tokio::time::Instant;

/// What a listener runs in order to be counted.
pub(crate) const JOIN: &str = "SELECT pg_advisory_lock_shared(1717960708, 0)";

/// Up to so many listeners are no crowd.
const FEW: u32 = 8;
const WAIT_FOR_EACH: Duration = Duration::from_micros(250);
const LONGEST_WAIT: Duration = Duration::from_millis(100);
/// How long a count is good for: at least, and for each listener, since counting reads all their locks.
const FRESH: Duration = Duration::from_secs(1);
const FRESH_FOR_EACH: Duration = Duration::from_millis(50);

pub(crate) struct Crowd {
    space: i32,
    /// The listeners of the whole database, and when to count them again.
    counted: Mutex<(u32, Instant)>,
}

impl Crowd {
    /// A process that soon ends never counts.
    pub(crate) fn new(space: i32) -> Self {
        Self { space, counted: Mutex::new((0, Instant::now() + FRESH)) }
    }

    pub(crate) fn is_stale(&self) -> bool {
        self.counted.lock().1 <= Instant::now()
    }

    /// A server that does not tell has none.
    pub(crate) async fn count(&self, pool: &Pool) {
        let counting = async {
            let count = Statement::new(include_str!("../sql/count_listeners.sql"));
            let answers = pool.primary().await.ok()?.run([count]).await.ok()?;
            u32::try_from(answers.iter().flatten().next()?.bigint(0)?).ok()
        };
        let all = counting.await.unwrap_or(0);
        *self.counted.lock() = (all, Instant::now() + FRESH.max(FRESH_FOR_EACH * all));
    }

    /// How long a hint waits for others to join it, if there is a crowd.
    pub(crate) fn wait(&self) -> Option<Duration> {
        let listeners = self.counted.lock().0;
        (listeners > FEW).then(|| LONGEST_WAIT.min(WAIT_FOR_EACH * listeners))
    }

    /// It bears no sender's sign, since it may stand for the hints of others.
    pub(crate) fn notification(&self, channel: &str, wake: Wake) -> Option<Statement> {
        let statement = Statement::new(include_str!("../sql/notify_crowd.sql"));
        let (topics, millis) = (wake.0 as i64, self.wait()?.as_millis() as i64);
        Some(statement.bind(channel).bind(&topics).bind(&self.space).bind(&millis))
    }
}
