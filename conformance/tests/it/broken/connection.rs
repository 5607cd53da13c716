//! The backend. Each statement is atomic, and others may run between two, as on a real server.

use super::flaws::Flaw;
use super::server::{Server, away};
use super::space::Space;
use ff_conformance::async_trait;
use ff_core::{EngineError, ExecutionId, Namespace, Result, StoreId, Timestamp, backend::*};
use parking_lot::Mutex;
use std::ops::Bound::{Excluded, Unbounded};
use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};
use tokio::task::yield_now;

/// How long a lock or a reply is waited for.
pub(super) const PATIENCE: Duration = Duration::from_millis(100);

/// The time between two steps of a long piece of work.
pub(super) async fn round_trip() {
    for _ in 0..20 {
        yield_now().await;
    }
}

pub(super) struct Connection {
    pub(super) server: Arc<Server>,
    pub(super) name: Namespace,
    pub(super) id: StoreId,
    /// How many were opened before it.
    pub(super) number: u32,
    /// `None` once it is closed.
    pub(super) link: Mutex<Option<u32>>,
}

impl Connection {
    pub(super) fn has(&self, flaw: Flaw) -> bool {
        self.server.flaw == flaw
    }

    pub(super) async fn statement<T>(&self, run: impl FnOnce(&mut Space) -> T + Send) -> Result<T> {
        yield_now().await;
        let mut state = self.server.state.lock();
        let space = state.spaces.get_mut(&self.name).filter(|space| space.id == self.id);
        space.map(run).ok_or_else(|| StoreInfo::deleted(&self.name))
    }

    /// Carries a call to the server, and its answer back.
    async fn call<T>(
        &self,
        method: &'static str,
        work: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let link = self.connect(method)?;
        let answer = work.await;
        if link == self.server.state.lock().cuts {
            return answer;
        } else if self.has(Flaw::WaitsForEver) {
            std::future::pending::<()>().await;
        }
        tokio::time::sleep(PATIENCE / 10).await;
        let cuts = self.server.state.lock().cuts;
        self.link.lock().iter_mut().for_each(|link| *link = cuts);
        Err(if method == "commit" && !self.has(Flaw::HidesDoubt) {
            away().in_doubt()
        } else {
            away()
        })
    }

    fn connect(&self, method: &'static str) -> Result<u32> {
        let (mut link, mut state) = (self.link.lock(), self.server.state.lock());
        let link = link.as_mut().ok_or_else(EngineError::closed)?;
        if *link < state.closed_below && !self.has(Flaw::NeverReconnects) {
            *link = state.cuts;
        }
        if state.is_away || *link < state.closed_below {
            return Err(away());
        } else if self.has(Flaw::ReadsEveryRowIn(method)) {
            state.rows_read += state.spaces.values().map(|it| it.places.len() as u64).sum::<u64>();
        } else if self.has(Flaw::AcknowledgesEarly(method)) {
            state.on_disk = Some(state.spaces.clone());
        } else if ["commit", "trim", "seal", "destroy"].contains(&method) {
            state.on_disk = None;
        }
        Ok(*link)
    }

    /// A call of one statement. With the flaw it has two, and `mix` makes one answer of theirs.
    async fn read<T: Send>(
        &self,
        method: &'static str,
        read: impl Fn(&Space) -> T + Send + Sync,
        mix: impl FnOnce(T, T) -> T + Send,
    ) -> Result<T> {
        let statements = async {
            let first = self.statement(|space| read(space)).await?;
            match self.has(Flaw::ReadsTwiceIn(method)) {
                true => Ok(mix(first, self.statement(|space| read(space)).await?)),
                false => Ok(first),
            }
        };
        self.call(method, statements).await
    }

    /// Cuts an answer as the flaw does.
    fn first_page<T>(&self, method: &'static str, rows: &mut Vec<T>, size: impl Fn(&T) -> usize) {
        if self.has(Flaw::ReadsOnePageOfRowsIn(method)) {
            rows.truncate(10_000);
        } else if self.has(Flaw::ReadsOnePageOfBytesIn(method)) {
            let mut fits = budget(16 << 20);
            rows.retain(|row| fits(size(row)));
        }
    }

    /// A statement under the lock.
    async fn administer(
        &self,
        method: &'static str,
        run: impl FnOnce(&mut Space) + Send,
    ) -> Result<()> {
        self.call(method, async {
            let _lock = self.server.lock.lock().await;
            self.statement(run).await
        })
        .await
    }
}

fn page<T: Ord>(
    all: impl DoubleEndedIterator<Item = T>,
    after: Option<T>,
    limit: usize,
    reverse: bool,
) -> Vec<T> {
    let beyond = all.filter(|it| {
        after.as_ref().is_none_or(|after| if reverse { it < after } else { it > after })
    });
    if reverse { beyond.rev().take(limit).collect() } else { beyond.take(limit).collect() }
}

/// Tells `take_while` to stop after the item that brings the total to `most` bytes.
fn budget(most: usize) -> impl FnMut(usize) -> bool {
    let mut total = 0;
    move |size| {
        total += size;
        total - size < most.max(1)
    }
}

#[async_trait]
impl Backend for Connection {
    async fn load(&self, load: &Load) -> Result<Loaded> {
        let mix = |first: Loaded, second| Loaded { executions: first.executions, ..second };
        let mut loaded = self.read("load", |space| space.load(load), mix).await?;
        if self.has(Flaw::CutsLongLists) {
            loaded.records.truncate(8000);
        }
        let asked = loaded.records.len();
        self.first_page("load", &mut loaded.records, |it| {
            it.as_ref().map_or(0, |it| it.value.len())
        });
        loaded.records.resize(asked, None);
        Ok(loaded)
    }

    async fn commit(&self, change: &Change) -> Result<Committed> {
        let hint = || drop(self.server.hints.send(change.wake));
        let commit = async {
            if self.has(Flaw::HintsEarly) {
                hint();
            }
            let answer = if change.only_releases() {
                Committed::Applied
            } else {
                self.write(change).await?
            };
            if !matches!(answer, Committed::Busy(_)) && !self.has(Flaw::NeverReleases) {
                let mut state = self.server.state.lock();
                if let Some(space) = state.spaces.get_mut(&self.name) {
                    space.holds.retain(|hold, _| !change.release.contains(hold));
                }
            }
            if answer == Committed::Applied
                && change.wake != Wake::NONE
                && !self.has(Flaw::HintsEarly)
            {
                hint();
            }
            Ok(answer)
        };
        self.call("commit", commit).await
    }

    async fn take(&self, take: &Take) -> Result<Vec<Taken>> {
        let now = self.server.now();
        let execution = |space: &Space, place: &Place| {
            let found = space.executions.get(&place.position.id())?.clone();
            Some(StoredExecution { result: None, ..found })
        };
        let size = |it: &Taken| Some(it.execution.as_ref()?.payload.as_ref()?.len());
        let hold = |space: &mut Space| {
            space.holds.retain(|_, (until, _)| now < *until && !self.has(Flaw::HoldsNothing));
            let is_free = |place: &&Place| {
                !space.holds.values().any(|(_, held)| match self.has(Flaw::HoldFollowsExecution) {
                    true => held.iter().any(|it| it.position.id() == place.position.id()),
                    false => held.contains(place),
                })
            };
            let free =
                take.lines.iter().flat_map(|it| space.line(it).filter(is_free).take(take.limit));
            let (mut places, mut fits) = (Vec::from_iter(free.cloned()), budget(take.max_bytes));
            places.sort_by_key(|place| place.position);
            let all = places
                .into_iter()
                .map(|place| Taken { execution: execution(space, &place), place });
            let taken: Vec<_> =
                all.take(take.limit).take_while(|it| fits(size(it).unwrap_or(0))).collect();
            let held = taken.iter().map(|it| it.place.clone()).collect();
            space.holds.insert(take.hold, (now + take.hold_for, held));
            taken
        };
        let statements = async {
            let mut taken = self.statement(hold).await?;
            self.first_page("take", &mut taken, |it| size(it).unwrap_or(0));
            for one in taken.iter_mut().filter(|_| self.has(Flaw::ReadsTwiceIn("take"))) {
                one.execution = self.statement(|space| execution(space, &one.place)).await?;
            }
            Ok(taken)
        };
        self.call("take", statements).await
    }

    async fn scan(&self, ranges: &[RecordRange]) -> Result<Vec<Vec<StoredRecord>>> {
        let mix = |mut first: Vec<Vec<StoredRecord>>, second: Vec<Vec<StoredRecord>>| {
            first
                .iter_mut()
                .zip(second)
                .for_each(|(first, now)| first.retain(|it| now.contains(it)));
            first
        };
        let mut found = match self.read("scan", |space| space.scan(ranges), mix).await {
            Err(_) if self.has(Flaw::FindsNothingWhenAway) => vec![Vec::new(); ranges.len()],
            found => found?,
        };
        found.iter_mut().for_each(|records| self.first_page("scan", records, |it| it.value.len()));
        for records in found.iter_mut().filter(|_| self.has(Flaw::OrdersByLocale)) {
            records.sort_by_key(|record| record.key.to_ascii_lowercase());
        }
        Ok(found)
    }

    async fn positions(&self, ranges: &[LineRange]) -> Result<Vec<Vec<Position>>> {
        let read = |space: &Space| {
            let read = |it: &LineRange| {
                page(space.line(&it.line).map(|at| at.position), it.after, it.limit, it.reverse)
            };
            Vec::from_iter(ranges.iter().map(read))
        };
        let mix = |first: Vec<_>, second: Vec<_>| {
            first.into_iter().take(1).chain(second.into_iter().skip(1)).collect()
        };
        let mut found: Vec<Vec<Position>> = self.read("positions", read, mix).await?;
        found.iter_mut().for_each(|line| self.first_page("positions", line, size_of_val));
        self.server.state.lock().rows_read += found.concat().len() as u64;
        Ok(found)
    }

    async fn heads(&self, prefixes: &[Line]) -> Result<Vec<Place>> {
        let read = |space: &Space| {
            let under = prefixes.iter().flat_map(|prefix| {
                let from = Place { line: prefix.clone(), position: Position([0; 28]) };
                space.places.range(from..).take_while(move |place| place.line.starts_with(prefix))
            });
            let mut heads = Vec::from_iter(under.cloned());
            heads.sort();
            heads.dedup_by(|one, other| one.line == other.line);
            heads
        };
        self.read("heads", read, |first, _| first).await
    }

    fn reads_lines_at_once(&self) -> bool {
        true
    }

    async fn count(&self, lines: &[Line], cap: u64) -> Result<Vec<u64>> {
        let read = |space: &Space| {
            Vec::from_iter(lines.iter().map(|it| cap.min(space.line(it).count() as u64)))
        };
        self.read("count", read, |first, _| first).await
    }

    async fn ids(
        &self,
        after: Option<ExecutionId>,
        limit: usize,
        reverse: bool,
    ) -> Result<Vec<ExecutionId>> {
        let read = |space: &Space| page(space.executions.keys().copied(), after, limit, reverse);
        let mut found = self.read("ids", read, |first, _| first).await?;
        self.first_page("ids", &mut found, size_of_val);
        Ok(found)
    }

    async fn history(&self, ranges: &[HistoryRange]) -> Result<Vec<HistorySlice>> {
        let slice = |space: &Space, range: &HistoryRange| {
            let all = space.histories.get(&range.id)?;
            let events = all.range((Excluded(range.after), Unbounded)).take(range.limit);
            let events =
                events.map(|(&sequence, body)| StoredEvent { sequence, body: body.clone() });
            Some(HistorySlice { events: events.collect(), total: all.len() as u32 })
        };
        let read = |space: &Space| {
            Vec::from_iter(ranges.iter().map(|it| slice(space, it).unwrap_or_default()))
        };
        let mix = |mut first: Vec<HistorySlice>, second: Vec<HistorySlice>| {
            first.iter_mut().zip(second).for_each(|(first, second)| first.total = second.total);
            first
        };
        let mut found = self.read("history", read, mix).await?;
        for slice in &mut found {
            self.first_page("history", &mut slice.events, |it| it.body.len());
        }
        Ok(found)
    }

    async fn feed(&self, after: u64, limit: usize) -> Result<FeedSlice> {
        let read = |space: &Space| {
            let (entries, mut fits) =
                (space.feed.range((Excluded(after), Unbounded)), budget(4 << 20));
            let entries =
                entries.map(|(&position, body)| FeedEntry { position, body: body.clone() });
            let entries = entries.take(limit).take_while(|entry| fits(entry.body.len())).collect();
            FeedSlice { entries, trimmed: space.trimmed, newest: space.newest }
        };
        let mix = |first: FeedSlice, second| FeedSlice { trimmed: first.trimmed, ..second };
        let mut slice = self.read("feed", read, mix).await?;
        match (self.server.flaw, &mut slice.entries[..]) {
            (Flaw::SkipsFeedEntries, [_, _, ..]) => drop(slice.entries.remove(0)),
            (Flaw::ReordersFeed, [.., one, two]) => std::mem::swap(&mut one.body, &mut two.body),
            _ => {}
        }
        Ok(slice)
    }

    async fn trim(&self, through: u64) -> Result<()> {
        if self.has(Flaw::TrimsAllNamespaces) {
            self.server.state.lock().spaces.values_mut().for_each(|space| space.trim(through));
        }
        self.administer("trim", |space| space.trim(through)).await
    }

    async fn watch(&self) -> Result<WakeStream> {
        let next = |mut hints: tokio::sync::broadcast::Receiver<Wake>| async move {
            Some((hints.recv().await.unwrap_or(Wake::ALL), hints))
        };
        self.connect("watch")?;
        Ok(Box::pin(futures_util::stream::unfold(self.server.hints.subscribe(), next)))
    }

    async fn now(&self) -> Result<Timestamp> {
        let ahead = match self.server.flaw {
            Flaw::ClocksDifferBy(time) => time * (self.number % 2),
            _ => Duration::ZERO,
        };
        let now = async { Ok(Timestamp::from(self.server.started.1 + self.server.now() + ahead)) };
        let answer = self.call("now", now).await;
        let flaw = match self.server.state.lock().is_away {
            true => Flaw::UsesOwnClockWhenAway,
            false => Flaw::UsesOwnClockWhenSilent,
        };
        answer
            .or_else(|error| if self.has(flaw) { Ok(SystemTime::now().into()) } else { Err(error) })
    }

    async fn info(&self) -> Result<StoreInfo> {
        let mut info = StoreInfo::new(self.id, self.name.clone(), "Model");
        (info.sealed, info.format) =
            self.read("info", |space| (space.sealed, space.format), |first, _| first).await?;
        Ok(info)
    }

    async fn seal(&self, sealed: bool) -> Result<()> {
        self.administer("seal", |space| space.sealed = sealed).await
    }

    async fn destroy(&self) -> Result<()> {
        self.call("destroy", async {
            if let Flaw::DestroyMarksAfter(part) = self.server.flaw {
                self.statement(|space| space.clear(part)).await?;
                round_trip().await;
            }
            let is_mine = |space: &Space| space.id == self.id || self.has(Flaw::DestroysSuccessor);
            let mut state = self.server.state.lock();
            state.spaces.retain(|name, space| *name != self.name || !is_mine(space));
            Ok(())
        })
        .await
    }

    async fn close(&self) {
        if !self.has(Flaw::StaysOpen) {
            *self.link.lock() = None;
        }
    }
}
