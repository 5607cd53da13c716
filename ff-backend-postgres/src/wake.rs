//! Wake-up hints, sent apart from the writes: NOTIFY makes commits take turns at their fsync.

use crate::{
    connection::Connection,
    crowd::{self, Crowd},
    pool::Pool,
    space::Space,
    wire::{Row, Statement},
};
use ff_core::{
    Result,
    backend::{Wake, WakeStream},
};
use futures_util::{StreamExt, stream};
use parking_lot::Mutex;
use std::{
    collections::HashMap,
    mem,
    sync::{Arc, Weak},
    time::Duration,
};
use tokio::{
    sync::{Notify, broadcast, mpsc, watch},
    task::JoinHandle,
    time::{Instant, sleep, timeout},
};

/// The pause after a notification, in which further hints merge.
const PAUSE: Duration = Duration::from_millis(5);
/// How many commits in a row may each have a notification right behind them, after a quiet time.
const BURST: u32 = 4;
/// The longest pause between looks at an application's open transaction.
const LONGEST_PAUSE: Duration = Duration::from_millis(250);
const MOST_TRANSACTIONS: usize = 4096;
/// How often a quiet listener checks that its connection still works.
const HEARTBEAT: Duration = Duration::from_secs(10);

pub(crate) struct Waker {
    shared: Arc<Shared>,
    sender: Mutex<Option<JoinHandle<()>>>,
    /// One listening connection serves all watchers, and ends with the last of them.
    listener: tokio::sync::Mutex<Weak<Listener>>,
}

struct Shared {
    pool: Pool,
    channel: String,
    /// Marks our own notifications, which our watchers have already had.
    sign: u64,
    crowd: Crowd,
    unsent: Mutex<Unsent>,
    news: Notify,
    watchers: broadcast::Sender<Wake>,
    closed: watch::Sender<bool>,
}

#[derive(Default)]
struct Unsent {
    wake: Wake,
    /// When the notifications so far would have ended, had each been followed by a pause.
    quiet_at: Option<Instant>,
    /// Hints that wait for applications' transactions to end.
    transactions: HashMap<i64, Wake>,
}

struct Listener(JoinHandle<()>);

impl Drop for Listener {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Waker {
    pub(crate) fn start(pool: Pool, space: &Space) -> Self {
        let shared = Arc::new(Shared {
            pool,
            channel: format!("fenceflow_{}", space.number.unsigned_abs()),
            sign: rand::random(),
            crowd: Crowd::new(space.number),
            unsent: Mutex::default(),
            news: Notify::new(),
            watchers: broadcast::channel(64).0,
            closed: watch::channel(false).0,
        });
        let sender = Mutex::new(Some(tokio::spawn(shared.clone().send())));
        Self { shared, sender, listener: tokio::sync::Mutex::default() }
    }

    /// The notification to send right behind a commit, which saves its readers a round trip, unless there have been
    /// many lately or its readers are a crowd. It does no harm if the commit fails.
    pub(crate) fn beside_commit(&self, wake: Wake) -> Option<Statement> {
        if wake == Wake::NONE || self.shared.crowd.wait().is_some() {
            return None;
        } else if self.shared.crowd.is_stale() {
            self.shared.news.notify_one();
        }
        let (now, mut unsent) = (Instant::now(), self.shared.unsent.lock());
        let quiet_at = unsent.quiet_at.map_or(now, |at| at.max(now)) + PAUSE;
        (quiet_at <= now + BURST * PAUSE).then(|| {
            unsent.quiet_at = Some(quiet_at);
            self.shared.notification(wake)
        })
    }

    /// Tells this process's watchers, and the others unless that `is_told`.
    pub(crate) fn wake(&self, wake: Wake, is_told: bool) {
        if is_told { _ = self.shared.watchers.send(wake) } else { self.shared.wake(wake) }
    }

    /// Sends a hint once a transaction has ended.
    pub(crate) fn wake_after(&self, transaction: i64, wake: Wake) {
        let waiting = &mut self.shared.unsent.lock().transactions;
        if wake != Wake::NONE && waiting.len() < MOST_TRANSACTIONS {
            *waiting.entry(transaction).or_default() |= wake;
            self.shared.news.notify_one();
        }
    }

    pub(crate) async fn watch(&self) -> Result<WakeStream> {
        self.shared.pool.check_open()?;
        let hints = self.shared.watchers.subscribe();
        let mut current = self.listener.lock().await;
        let listener = match current.upgrade() {
            Some(listener) => listener,
            None => {
                let first = self.shared.subscribe().await;
                Arc::new(Listener(tokio::spawn(self.shared.clone().listen(first))))
            }
        };
        *current = Arc::downgrade(&listener);
        let hints = stream::unfold((hints, listener), |(mut hints, listener)| async move {
            let wake = match hints.recv().await {
                Ok(wake) => wake,
                Err(broadcast::error::RecvError::Lagged(_)) => Wake::ALL,
                Err(broadcast::error::RecvError::Closed) => return None,
            };
            Some((wake, (hints, listener)))
        });
        Ok(hints.take_until(self.shared.closing()).boxed())
    }

    /// Sends what is left, if the server answers promptly, and stops.
    pub(crate) async fn close(&self) {
        self.shared.closed.send_replace(true);
        let sender = self.sender.lock().take();
        if let Some(mut sender) = sender {
            _ = timeout(Duration::from_secs(1), &mut sender).await;
            sender.abort();
        }
    }
}

impl Drop for Waker {
    fn drop(&mut self) {
        self.shared.closed.send_replace(true);
    }
}

/// A listening connection and its notifications.
type Subscription = (Connection, mpsc::Receiver<String>);

enum Deaf {
    /// LISTEN would stay behind in a connection that the pooler lends to others.
    Pooled,
    Unreachable,
}

impl Shared {
    fn closing(&self) -> impl Future<Output = ()> + use<> {
        let mut closed = self.closed.subscribe();
        async move { _ = closed.wait_for(|closed| *closed).await }
    }

    fn wake(&self, wake: Wake) {
        if wake != Wake::NONE {
            _ = self.watchers.send(wake);
            self.unsent.lock().wake |= wake;
            self.news.notify_one();
        }
    }

    async fn send(self: Arc<Self>) {
        let mut pause = PAUSE;
        loop {
            let waiting = !self.unsent.lock().transactions.is_empty();
            let last = tokio::select! {
                () = self.closing() => true,
                () = self.news.notified() => { pause = PAUSE; false }
                () = sleep(pause), if waiting => { pause = LONGEST_PAUSE.min(pause * 2); false }
            };
            if self.collect_ended().await.is_none() {
                self.unsent.lock().transactions.clear();
            }
            let wake = mem::take(&mut self.unsent.lock().wake);
            if wake != Wake::NONE && self.notify(wake).await.is_none() {
                tracing::debug!("a wake-up hint could not be sent");
            }
            if last {
                return;
            }
            if self.crowd.is_stale() {
                self.crowd.count(&self.pool).await;
            }
            if waiting || wake != Wake::NONE {
                sleep(PAUSE.max(self.crowd.wait().unwrap_or_default() / 2)).await;
            }
        }
    }

    async fn collect_ended(&self) -> Option<()> {
        let open: Vec<_> = self.unsent.lock().transactions.keys().copied().collect();
        if open.is_empty() {
            return Some(());
        }
        let ended = Statement::new(include_str!("../sql/ended_transactions.sql"))
            .bind_each(&open, |id| *id);
        let answers = self.pool.primary().await.ok()?.run([ended]).await.ok()?;
        let mut wake = Wake::NONE;
        for row in answers.iter().flatten() {
            wake |= self.unsent.lock().transactions.remove(&row.bigint(0)?)?;
        }
        self.wake(wake);
        Some(())
    }

    fn notification(&self, wake: Wake) -> Statement {
        Statement::new("SELECT set_config('synchronous_commit', 'off', true), pg_notify($1, $2)")
            .bind(self.channel.as_str())
            .bind(format!("{:x} {:x}", self.sign, wake.0).as_str())
    }

    async fn notify(&self, wake: Wake) -> Option<()> {
        let to_crowd = self.crowd.notification(&self.channel, wake);
        let notification = to_crowd.unwrap_or_else(|| self.notification(wake));
        self.pool.primary().await.ok()?.run([notification]).await.ok().map(drop)
    }

    async fn subscribe(&self) -> Result<Subscription, Deaf> {
        let (sender, payloads) = mpsc::channel(256);
        let connection = Connection::open(self.pool.settings(), Some(&sender)).await;
        let connection = connection.map_err(|_| Deaf::Unreachable)?;
        if connection.pooled {
            tracing::debug!("PostgreSQL is behind a pooler, so work is found by polling");
            return Err(Deaf::Pooled);
        }
        let listen = format!("LISTEN {}; {}", self.channel, crowd::JOIN);
        match !connection.read_only && connection.script(&listen).await.is_ok() {
            true => Ok((connection, payloads)),
            false => Err(Deaf::Unreachable),
        }
    }

    async fn listen(self: Arc<Self>, mut subscription: Result<Subscription, Deaf>) {
        let relay = async {
            let mut pause = Duration::ZERO;
            loop {
                match subscription {
                    Ok(subscription) => {
                        self.relay(subscription).await;
                        pause = Duration::ZERO;
                    }
                    Err(Deaf::Pooled) => return,
                    Err(Deaf::Unreachable) => {}
                }
                pause = (pause * 2).clamp(Duration::from_millis(50), Duration::from_secs(2));
                sleep(pause).await;
                subscription = self.subscribe().await;
                if !matches!(subscription, Err(Deaf::Unreachable)) {
                    _ = self.watchers.send(Wake::ALL);
                }
            }
        };
        tokio::select! {
            () = relay => {}
            () = self.closing() => {}
        }
    }

    /// Passes notifications on until the connection is lost.
    async fn relay(&self, (connection, mut payloads): Subscription) {
        loop {
            match timeout(HEARTBEAT, payloads.recv()).await {
                Ok(Some(payload)) => {
                    let mut numbers =
                        payload.split(' ').map(|hex| u64::from_str_radix(hex, 16).ok());
                    if numbers.next().flatten() != Some(self.sign) {
                        _ = self.watchers.send(numbers.next().flatten().map_or(Wake::ALL, Wake));
                    }
                }
                Err(_) if connection.script("SELECT").await.is_ok() => {}
                Ok(None) | Err(_) => return,
            }
        }
    }
}
