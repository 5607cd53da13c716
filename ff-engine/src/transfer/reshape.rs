//! Copying to another number of partitions: the source's items are merged into one order, and dealt out.

use super::{
    item::{Fingerprint, Item, Tally},
    target::Target,
    walk::Walk,
};
use crate::commit::Commits;
use bytes::Bytes;
use ff_core::Result;
use ff_rules::{
    admin::transfer::{Packer, time_of_entry},
    partitions::{
        partition_of,
        reshape::{self, Feeds, Reshape},
    },
};
use futures_util::future::try_join_all;
use std::{cmp::Ordering, collections::VecDeque, sync::Arc};

const BATCH_ITEMS: usize = 1000;
const BATCH_BYTES: usize = 4 << 20;

/// One of the source's partitions, being read.
struct Source {
    /// Until its end.
    walk: Option<Walk>,
    ahead: VecDeque<Item>,
    tally: Tally,
}

impl Source {
    async fn read_on(&mut self) -> Result<()> {
        if let Some(walk) = self.walk.take_if(|_| self.ahead.is_empty()) {
            let (walk, batch) = walk.step().await?;
            batch.iter().for_each(|item| self.tally.add(item));
            (self.walk, self.ahead) = ((!batch.is_empty()).then_some(walk), batch.into());
        }
        Ok(())
    }
}

/// The order of a walk.
fn order(a: &Item, b: &Item) -> Ordering {
    fn rank(item: &Item) -> (u8, &[u8], i64) {
        match item {
            Item::Execution(execution) => (0, execution.id.as_bytes(), 0),
            Item::History(id, _) => (0, id.as_bytes(), 0),
            Item::Trimmed | Item::Partition(..) => (1, &[], 0),
            Item::Feed(entry) => (2, &[], time_of_entry(entry).as_millis()),
            Item::Record(key, _) => (3, key, 0),
        }
    }
    rank(a).cmp(&rank(b))
}

/// One reading of the source.
struct Dealer<'a> {
    reshape: &'a mut Reshape,
    sources: Vec<Source>,
    /// The whole feed goes to the first partition.
    packer: Packer,
    lengths: (Vec<u64>, u64),
    /// What each of the target's partitions is to get next.
    hands: Vec<Vec<Item>>,
}

impl<'a> Dealer<'a> {
    fn new(reshape: &'a mut Reshape, from: &[Arc<Commits>], to: usize) -> Self {
        let source = |it| Source {
            walk: Some(Walk::new(it)),
            ahead: VecDeque::new(),
            tally: Tally::default(),
        };
        let (sources, hands) =
            (from.iter().map(source).collect(), Vec::from_iter((0..to).map(|_| Vec::new())));
        Self {
            reshape,
            sources,
            packer: Packer::default(),
            lengths: (vec![0; from.len()], 0),
            hands,
        }
    }

    /// Takes the first item that is `wanted`, with its source.
    async fn next(&mut self, wanted: impl Fn(&Item) -> bool) -> Result<Option<(usize, Item)>> {
        for source in &mut self.sources {
            source.read_on().await?;
        }
        let firsts =
            self.sources.iter().enumerate().filter_map(|(at, it)| Some((at, it.ahead.front()?)));
        let first = firsts
            .min_by(|a, b| order(a.1, b.1))
            .filter(|(_, item)| wanted(item))
            .map(|(at, _)| at);
        Ok(first.and_then(|at| Some((at, self.sources[at].ahead.pop_front()?))))
    }

    fn add_packs(&mut self, packs: impl IntoIterator<Item = Bytes>) {
        for pack in packs {
            self.lengths.1 += 1;
            self.hands[0].push(Item::Feed(pack));
        }
    }

    /// Deals a bounded number of items, and says whether there are more.
    async fn deal(&mut self) -> Result<bool> {
        let (to, mut bytes) = (self.hands.len(), 0);
        while bytes < BATCH_BYTES && self.hands.iter().all(|hand| hand.len() < BATCH_ITEMS) {
            let next = self.next(|_| true).await?;
            bytes += next.as_ref().map_or(0, |(_, item)| item.size());
            let record = match next {
                Some((source, Item::Record(key, value))) => Some((source, key, value)),
                None => None,
                Some((source, item)) => {
                    match &item {
                        Item::Execution(it) => {
                            self.hands[self.reshape.execution(it.id, &it.row)?].push(item)
                        }
                        Item::History(id, _) => {
                            self.hands[partition_of(id.as_bytes(), to)].push(item)
                        }
                        Item::Feed(entry) => {
                            let packs = self.packer.add(entry.clone());
                            self.add_packs(packs);
                            self.lengths.0[source] += 1;
                        }
                        _ => self.lengths.0[source] += 1,
                    }
                    continue;
                }
            };
            let last = self.packer.close();
            self.add_packs(last);
            let mut dealt = self.reshape.added_before(record.as_ref().map(|(_, key, _)| key));
            let has_more = record.is_some();
            if let Some((source, key, value)) = record {
                let (mut copies, is_copy) = (
                    vec![(source, value)],
                    |it: &Item| matches!(it, Item::Record(other, _) if *other == key),
                );
                while let Some((source, Item::Record(_, value))) = self.next(is_copy).await? {
                    copies.push((source, value));
                }
                dealt.extend(self.reshape.record(
                    key,
                    &copies,
                    Feeds(&self.lengths.0, self.lengths.1),
                )?);
            }
            dealt
                .into_iter()
                .for_each(|(index, key, value)| self.hands[index].push(Item::Record(key, value)));
            if !has_more {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Reads a sealed source, and refuses it if it cannot go to so many partitions.
async fn rehearse(from: &[Arc<Commits>], to: usize) -> Result<Reshape> {
    let mut reshape =
        from[0].on_own_thread(|it| async move { it.query(reshape::begin, to).await }).await?;
    let mut dealer = Dealer::new(&mut reshape, from, to);
    while dealer.deal().await? {
        dealer.hands.iter_mut().for_each(Vec::clear);
    }
    reshape.rehearsed();
    Ok(reshape)
}

/// Fills the target, and gives the fingerprint with which each of the source's partitions was read.
pub(super) async fn fill(
    (from, to): (&[Arc<Commits>], &[Arc<Commits>]),
    progress: &mut impl FnMut(u64, Option<u64>),
) -> Result<(Vec<Target>, Vec<Fingerprint>)> {
    let mut reshape = rehearse(from, to.len()).await?;
    let mut targets = Target::open_all(to).await?;
    let (mut dealer, mut has_more) = (Dealer::new(&mut reshape, from, to.len()), true);
    while has_more {
        has_more = dealer.deal().await?;
        let steps = targets.into_iter().zip(&mut dealer.hands);
        targets =
            try_join_all(steps.map(|(target, hand)| target.step(std::mem::take(hand)))).await?;
        progress(targets.iter().map(Target::items).sum(), None);
    }
    Ok((targets, dealer.sources.iter().map(|source| source.tally.fingerprint()).collect()))
}
