//! Opening a namespace, and the contract's methods as calls of the library.

use crate::{commit::Target, encoding, health, router::Router, watch};
use async_trait::async_trait;
use bytes::Bytes;
use ff_core::{
    ExecutionId, Result, StoreId, Timestamp,
    backend::{
        Backend, Change, Committed, FORMAT_VERSION, FeedEntry, FeedSlice, HistoryRange,
        HistorySlice, Line, LineRange, Load, Loaded, OpenOptions, Place, Position, RecordRange,
        StoreInfo, StoredRecord, Take, Taken, WakeStream,
    },
};
use redis::{Cmd, RedisWrite};
use std::{fmt, sync::Arc};

/// Values in the order asked for, with `None` for a missing one.
type Values = Vec<Option<Bytes>>;

/// One namespace of a Valkey or Redis server or cluster.
pub struct ValkeyBackend {
    router: Arc<Router>,
    id: StoreId,
    id_text: String,
    channel: String,
}

impl ValkeyBackend {
    /// Opens a namespace at `valkey://[[user]:password@]host[:port][/database]`.
    ///
    /// `valkeys://` uses TLS, and takes the PEM files `?ca=`, `cert=` and `key=`. `redis://` and
    /// `rediss://` mean the same. A scheme that ends in `+cluster` takes several hosts, with commas.
    /// One that ends in `+sentinel` takes the Sentinels' hosts, and `/name[/database]`.
    /// `valkey+unix://[[user]:password@]/path[?db=database]` names a Unix socket.
    ///
    /// # Errors
    ///
    /// - `Validation`: the URL or the namespace's name cannot be used.
    /// - `Unavailable`: no server answers within five seconds, or it is a replica or still loading.
    /// - `MaintenanceRequired`: the server may evict our keys, refuses the password or cannot be trusted, or
    ///   the namespace has another format.
    /// - `NotFound`: the namespace is missing and was not to be created.
    pub async fn open(url: &str, options: &OpenOptions) -> Result<Self> {
        let mut router = Router::new(url, &options.namespace, "")?;
        let (mut meta, server) = health::describe(&router).await?;
        server.admit(&router)?;
        if meta.is_none() && options.create {
            let id = StoreId::from_bytes(rand::random()).to_string();
            router.ask::<()>(router.library.call("create").arg(id)).await?;
            (meta, _) = health::describe(&router).await?;
        }
        let missing = || StoreInfo::missing(&options.namespace, &router.address().to_string());
        let health::Meta { id, format, .. } = meta.ok_or_else(missing)?;
        if format != FORMAT_VERSION {
            return Err(StoreInfo::wrong_format(format));
        }
        router.dialer.has_worked = true;
        let channel = router.library.channel(id);
        let router = Arc::new(router);
        tokio::spawn(router.clone().follow_sentinels());
        Ok(Self { router, id, id_text: id.to_string(), channel })
    }

    fn call(&self, function: &str) -> Cmd {
        self.router.library.call(function)
    }
}

impl fmt::Debug for ValkeyBackend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ValkeyBackend")
            .field("url", &self.router.address().to_string())
            .field("namespace", &self.router.namespace)
            .finish_non_exhaustive()
    }
}

impl Drop for ValkeyBackend {
    fn drop(&mut self) {
        self.router.close();
    }
}

/// A number that Lua holds exactly, even when it is added to another.
fn exact(number: impl TryInto<u64>) -> u64 {
    number.try_into().unwrap_or(u64::MAX).min(1 << 46)
}

#[async_trait]
impl Backend for ValkeyBackend {
    async fn load(&self, load: &Load) -> Result<Loaded> {
        let mut call = self.call("load");
        call.arg(load.blobs).arg(load.executions.len());
        load.executions.iter().for_each(|id| call.write_arg(id.as_bytes()));
        call.arg(load.records.len());
        load.records.iter().for_each(|key| call.write_arg(key));
        let (executions, payloads, results, records): (Values, Values, Values, Values) =
            self.router.read(&call).await?;
        let (mut payloads, mut results) = (payloads.into_iter(), results.into_iter());
        let executions = executions.into_iter().map(|value| {
            let (payload, result) = (payloads.next().flatten(), results.next().flatten());
            Some(encoding::execution(&value?, payload, result))
        });
        let records = load.records.iter().zip(records).map(|(key, value)| {
            // The empty field is no record: it only keeps the hash in existence.
            Some(encoding::record(key.clone(), value.filter(|_| !key.is_empty())?))
        });
        Ok(Loaded { executions: executions.collect(), records: records.collect() })
    }

    async fn commit(&self, change: &Change) -> Result<Committed> {
        Target { router: &self.router, store: &self.id_text, channel: &self.channel }
            .apply(change)
            .await
    }

    async fn take(&self, take: &Take) -> Result<Vec<Taken>> {
        let mut call = self.call("take");
        call.arg(&take.hold.0[..]).arg(exact(take.hold_for.as_nanos().div_ceil(1_000_000)));
        call.arg(exact(take.limit)).arg(exact(take.max_bytes));
        take.lines.iter().for_each(|line| call.write_arg(line));
        let (positions, sources, executions, payloads): (Bytes, Vec<usize>, Values, Values) =
            self.router.ask(&call).await?;
        let numbers = sources.into_iter().chain(std::iter::repeat(1));
        let lines = numbers.map_while(|number| take.lines.get(number.checked_sub(1)?).cloned());
        let places = encoding::positions(&positions).zip(lines);
        let taken =
            places.zip(executions).zip(payloads).map(|(((position, line), value), payload)| {
                let execution = value.map(|value| encoding::execution(&value, payload, None));
                Taken { place: Place { line, position }, execution }
            });
        Ok(taken.collect())
    }

    async fn scan(&self, ranges: &[RecordRange]) -> Result<Vec<Vec<StoredRecord>>> {
        let mut call = self.call("scan");
        for RecordRange { start, end, limit } in ranges {
            // The empty member is no key: it only keeps the set in existence.
            let from = [if start.is_empty() { b"(" } else { b"[" }, &start[..]].concat();
            call.arg(from).arg([b"(", &end[..]].concat()).arg(exact(*limit));
        }
        let found: Vec<Vec<Bytes>> = self.router.read(&call).await?;
        let record = |[key, value]: &[Bytes; 2]| encoding::record(key.clone(), value.clone());
        Ok(found.iter().map(|range| range.as_chunks().0.iter().map(record).collect()).collect())
    }

    async fn positions(&self, ranges: &[LineRange]) -> Result<Vec<Vec<Position>>> {
        let mut call = self.call("positions");
        for LineRange { line, after, limit, reverse } in ranges {
            let after = after.as_ref().map_or(&[][..], |position| &position.0);
            call.arg(&line[..]).arg(after).arg(exact(*limit)).arg(reverse);
        }
        let found: Vec<Bytes> = self.router.read(&call).await?;
        let in_order = ranges.iter().zip(&found).map(|(range, joined)| {
            let rising = encoding::positions(joined);
            if range.reverse { rising.rev().collect() } else { rising.collect() }
        });
        Ok(in_order.collect())
    }

    async fn heads(&self, prefixes: &[Line]) -> Result<Vec<Place>> {
        let mut prefixes: Vec<_> = prefixes.iter().collect();
        prefixes.sort_unstable();
        let mut call = self.call("heads");
        prefixes.iter().for_each(|prefix| call.write_arg(prefix));
        let heads: Vec<Bytes> = self.router.read(&call).await?;
        Ok(heads.iter().filter_map(encoding::place).collect())
    }

    fn reads_lines_at_once(&self) -> bool {
        true
    }

    async fn count(&self, lines: &[Line], cap: u64) -> Result<Vec<u64>> {
        let mut call = self.call("count");
        lines.iter().for_each(|line| call.write_arg(line));
        let counts: Vec<u64> = self.router.read(&call).await?;
        Ok(counts.into_iter().map(|count| count.min(cap)).collect())
    }

    async fn ids(
        &self,
        after: Option<ExecutionId>,
        limit: usize,
        reverse: bool,
    ) -> Result<Vec<ExecutionId>> {
        let mut call = self.call("ids");
        call.arg(after.as_ref().map_or(&[][..], |id| id.as_bytes())).arg(exact(limit)).arg(reverse);
        let ids: Bytes = self.router.read(&call).await?;
        Ok(ids.as_chunks().0.iter().copied().map(ExecutionId::from_bytes).collect())
    }

    async fn history(&self, ranges: &[HistoryRange]) -> Result<Vec<HistorySlice>> {
        let mut call = self.call("history");
        for HistoryRange { id, after, limit } in ranges {
            let [from, to] = encoding::event_bounds(*id, u64::from(*after) + 1, u32::MAX);
            call.arg(&id.as_bytes()[..]).arg(from).arg(to).arg(exact(*limit));
        }
        let found: Vec<(Option<Bytes>, u32, Vec<Bytes>)> = self.router.read(&call).await?;
        let slices = ranges.iter().zip(found).map(|(range, (value, later_total, later))| {
            let early = encoding::early_events(&value.unwrap_or_default());
            let total = later_total.saturating_add(early.len() as u32);
            let events = early
                .into_iter()
                .chain(later.into_iter().filter_map(encoding::later_event))
                .filter(|event| event.sequence > range.after);
            HistorySlice { events: events.take(range.limit).collect(), total }
        });
        Ok(slices.collect())
    }

    async fn feed(&self, after: u64, limit: usize) -> Result<FeedSlice> {
        let (trimmed, newest, first, bodies): (u64, u64, u64, Vec<Bytes>) =
            self.router.read(self.call("feed").arg(exact(after)).arg(exact(limit))).await?;
        let entries =
            bodies.into_iter().zip(first..).map(|(body, position)| FeedEntry { position, body });
        Ok(FeedSlice { entries: entries.collect(), trimmed, newest })
    }

    async fn trim(&self, through: u64) -> Result<()> {
        let mut through = exact(through);
        loop {
            through = self.router.ask(self.call("trim").arg(&self.id_text).arg(through)).await?;
            if through == 0 {
                return Ok(());
            }
        }
    }

    async fn watch(&self) -> Result<WakeStream> {
        watch::watch(self.router.clone(), self.channel.clone()).await
    }

    async fn now(&self) -> Result<Timestamp> {
        self.router.read(&self.call("now")).await.map(Timestamp::from_millis)
    }

    async fn info(&self) -> Result<StoreInfo> {
        let namespace = &self.router.namespace;
        let (meta, server) = health::describe(&self.router).await?;
        let meta =
            meta.filter(|meta| meta.id == self.id).ok_or_else(|| StoreInfo::deleted(namespace))?;
        let settings = health::settings(&self.router, &health::SETTINGS).await?;
        let mut info = StoreInfo::new(self.id, namespace.clone(), server.product());
        (info.format, info.sealed) = (meta.format, meta.sealed);
        info.findings = server.findings(&settings, self.router.address().cluster);
        Ok(info)
    }

    async fn seal(&self, sealed: bool) -> Result<()> {
        self.router.ask(self.call("seal").arg(&self.id_text).arg(sealed)).await
    }

    async fn destroy(&self) -> Result<()> {
        self.router.ask(self.call("destroy").arg(&self.id_text)).await
    }

    async fn close(&self) {
        self.router.close();
    }
}
