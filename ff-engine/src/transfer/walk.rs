//! Reading a sealed namespace in bounded batches: executions, then the feed, then records, whose
//! cursors depend on how the feed was packed.

use super::item::{Events, Execution, Item};
use crate::commit::Commits;
use bytes::Bytes;
use ff_core::{
    EngineError, ErrorClass, ExecutionId, Result,
    backend::{HistoryRange, HistorySlice, Load, RecordKey, RecordRange},
};
use ff_rules::{
    admin::transfer::{self, Packer},
    input::settings,
    partitions::Layout,
};
use futures_util::future::try_join;
use std::{collections::VecDeque, sync::Arc};

const BATCH_ITEMS: usize = 1000;
const BATCH_BYTES: usize = 4 << 20;
/// The most that one read brings, if every value in it is as large as a value can be.
const READ_BYTES: usize = 32 << 20;
/// The events in an item. Fingerprints depend on it, so it is part of the format of an export.
const EVENTS: usize = 64;

enum Stage {
    Executions(Option<ExecutionId>),
    Feed(u64),
    Records(RecordKey),
    End,
}

pub(super) struct Walk {
    commits: Arc<Commits>,
    stage: Stage,
    /// Listed and not yet read.
    ids: VecDeque<ExecutionId>,
    /// Read and not yet given out.
    items: VecDeque<Item>,
    /// The history that goes on beyond the last item.
    history: Option<HistoryRange>,
    packer: Packer,
    /// No store tells a value's size before it is read, so reads are cut for the worst case.
    largest: usize,
}

impl Walk {
    pub(super) fn new(commits: &Arc<Commits>) -> Self {
        Self {
            commits: commits.clone(),
            stage: Stage::Executions(None),
            ids: VecDeque::new(),
            items: VecDeque::new(),
            history: None,
            packer: Packer::default(),
            largest: 0,
        }
    }

    /// Reads the next batch on the engine's thread. An empty one is the end.
    pub(super) async fn step(mut self) -> Result<(Self, Vec<Item>)> {
        let commits = self.commits.clone();
        commits.on_own_thread(|_| async { self.batch().await.map(|batch| (self, batch)) }).await
    }

    async fn batch(&mut self) -> Result<Vec<Item>> {
        if self.largest == 0 {
            self.largest = self.commits.query(settings::max_payload, usize::MAX).await?.max(1);
        }
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while batch.len() < BATCH_ITEMS
            && bytes < BATCH_BYTES
            && let Some(item) = self.item().await?
        {
            bytes += item.size();
            batch.push(item);
        }
        Ok(batch)
    }

    async fn item(&mut self) -> Result<Option<Item>> {
        if let Some(range) = self.history.take() {
            let id = range.id;
            let events = events(self.commits.runtime.backend.history(&[range]).await?.pop());
            if !events.is_empty() {
                self.history = rest_of(id, &events);
                return Ok(Some(Item::History(id, events)));
            }
        }
        while self.items.is_empty() {
            self.stage = match &self.stage {
                Stage::Executions(after) => self.read_executions(*after).await?,
                Stage::Records(start) => self.read_records(start.clone()).await?,
                Stage::Feed(after) => self.read_feed(*after).await?,
                Stage::End => return Ok(None),
            };
        }
        let item = self.items.pop_front();
        if let Some(Item::Execution(execution)) = &item {
            self.history = rest_of(execution.id, &execution.events);
        }
        Ok(item)
    }

    async fn read_executions(&mut self, after: Option<ExecutionId>) -> Result<Stage> {
        let backend = &*self.commits.runtime.backend;
        if self.ids.is_empty() {
            self.ids = backend.ids(after, BATCH_ITEMS, false).await?.into();
        }
        let fit = (READ_BYTES / 2 / self.largest).max(1).min(self.ids.len());
        let ids: Vec<_> = self.ids.drain(..fit).collect();
        let Some(&last) = ids.last() else {
            let trimmed = backend.feed(0, 0).await?.trimmed;
            self.packer = Packer::new(trimmed);
            self.items.extend((trimmed > 0).then_some(Item::Trimmed));
            return Ok(Stage::Feed(trimmed));
        };
        let ranges: Vec<_> =
            ids.iter().map(|&id| HistoryRange { id, after: 0, limit: EVENTS }).collect();
        let load = Load { executions: ids, blobs: true, records: Vec::new() };
        let (loaded, histories) = try_join(backend.load(&load), backend.history(&ranges)).await?;
        for ((id, stored), history) in
            load.executions.into_iter().zip(loaded.executions).zip(histories)
        {
            let Some(stored) = stored else { continue };
            let (row, _) = transfer::placed(id, stored.row)?;
            let (payload, result) = (stored.payload.unwrap_or_default(), stored.result);
            self.largest =
                self.largest.max(payload.len()).max(result.as_ref().map_or(0, Bytes::len));
            let execution = Execution { id, row, payload, result, events: events(Some(history)) };
            self.items.push_back(Item::Execution(Box::new(execution)));
        }
        Ok(Stage::Executions(Some(last)))
    }

    async fn read_records(&mut self, start: RecordKey) -> Result<Stage> {
        let range = records_from(start, (READ_BYTES / self.largest).max(1));
        let records = self.commits.runtime.backend.scan(&[range]).await?.pop().unwrap_or_default();
        let Some(last) = records.last() else { return Ok(Stage::End) };
        let next = Stage::Records([&last.key[..], &[0]].concat().into());
        let seal = self.commits.runtime.seal();
        for record in records
            .into_iter()
            .filter(|it| ![transfer::ARRIVAL, Layout::KEY].contains(&it.key) && !seal.owns(it))
        {
            self.largest = self.largest.max(record.value.len());
            let value = self.packer.translate(&record.key, record.value)?;
            self.items.push_back(Item::Record(record.key, value));
        }
        Ok(next)
    }

    async fn read_feed(&mut self, after: u64) -> Result<Stage> {
        let slice = self.commits.runtime.backend.feed(after, BATCH_ITEMS).await?;
        if slice.trimmed > after {
            let message = "the feed was trimmed while it was being read; try again";
            return Err(EngineError::new(ErrorClass::Contention, message));
        }
        let Some(last) = slice.entries.last() else {
            self.items.extend(self.packer.close().map(Item::Feed));
            return Ok(Stage::Records(RecordKey::new()));
        };
        let next = Stage::Feed(last.position);
        let packs = slice.entries.into_iter().flat_map(|entry| self.packer.add(entry.body));
        self.items.extend(packs.map(Item::Feed));
        Ok(next)
    }
}

pub(super) fn records_from(start: RecordKey, limit: usize) -> RecordRange {
    // One byte longer than the longest key.
    RecordRange { start, end: Bytes::from_static(&[u8::MAX; 1025]), limit }
}

fn events(slice: Option<HistorySlice>) -> Events {
    let events = slice.unwrap_or_default().events;
    events.into_iter().map(|event| (event.sequence, event.body)).collect()
}

fn rest_of(id: ExecutionId, events: &Events) -> Option<HistoryRange> {
    events.get(EVENTS - 1).map(|&(after, _)| HistoryRange { id, after, limit: EVENTS })
}
