//! Making a partitioned namespace. Its root holds only the names of the partitions, and stays sealed.

use crate::runtime::Host;
use ff_core::{
    EngineError, ErrorClass, Namespace, Result,
    backend::{
        Backend, Change, CommitId, Committed, Guard, Load, OpenOptions, RecordAction, RecordRange,
        RecordWrite,
    },
};
use ff_rules::partitions::{Layout, Seat};
use futures_util::future::BoxFuture;
use std::sync::Arc;

/// Opens any namespace of one store.
pub(crate) type Opener =
    Arc<dyn Fn(OpenOptions) -> BoxFuture<'static, Result<Arc<dyn Backend>>> + Send + Sync>;

/// The slots of a Valkey Cluster, and how far a partition's may be from the middle of its even part of them.
const SLOTS: usize = 16_384;
const NEAR: usize = 16;

/// The partitions that a new namespace is to have.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wanted {
    pub(crate) count: Option<usize>,
    /// Where the store puts a namespace, if its name decides that.
    pub(crate) slot_of: Option<fn(&Namespace) -> u16>,
}

impl Wanted {
    pub(crate) fn check(self, root: &Namespace) -> Result<()> {
        match self.count {
            None | Some(1) => Ok(()),
            Some(count @ 2..=Seat::MOST) => {
                let longest = name(root, Seat { index: count - 1, count }, u32::MAX);
                longest.check().map_err(|error| error.context("with a partition's number"))
            }
            Some(count) => Err(EngineError::validation(format!(
                "partitions is {count}; give 1 to {}",
                Seat::MOST
            ))),
        }
    }

    /// Refuses a namespace that exists with another number.
    pub(crate) fn accept(self, root: &Namespace, found: usize) -> Result<()> {
        let Some(count) = self.count.filter(|count| *count != found) else { return Ok(()) };
        let has = if found == 1 { "one partition".into() } else { format!("{found} partitions") };
        Err(EngineError::new(
            ErrorClass::Conflict,
            format!(
                "the namespace {root:?} exists with {has}, not {count}; to change that, copy it to a new one"
            ),
        ))
    }

    fn name(self, root: &Namespace, seat: Seat) -> Namespace {
        let middle = (2 * seat.index + 1) * SLOTS / (2 * seat.count);
        let is_near = |name: &Namespace| {
            self.slot_of.is_none_or(|slot_of| usize::from(slot_of(name)).abs_diff(middle) <= NEAR)
        };
        let found = (0..1 << 20).map(|salt| name(root, seat, salt)).find(is_near);
        found.unwrap_or_else(|| name(root, seat, 0))
    }
}

fn name(root: &Namespace, Seat { index, count }: Seat, salt: u32) -> Namespace {
    format!("{root}.{index}-of-{count}.{salt:x}").into()
}

/// The namespace whose partition has this name, if it has the form of one, and how many that has.
#[doc(hidden)]
pub fn partition_of_name(partition: &Namespace) -> Option<(Namespace, u32)> {
    let (rest, salt) = partition.as_str().rsplit_once('.')?;
    let (root, seat) = rest.rsplit_once('.')?;
    let (index, count) = seat.split_once("-of-")?;
    let (root, seat) =
        (root.into(), Seat { index: index.parse().ok()?, count: count.parse().ok()? });
    let is_exact = name(&root, seat, u32::from_str_radix(salt, 16).ok()?) == *partition;
    is_exact.then_some((root, seat.count.try_into().ok()?))
}

/// Makes a namespace the root of partitions, unless it holds anything. That can be repeated after a crash, and many
/// processes may do it at once.
pub(crate) async fn create(
    host: &Host,
    opener: &Opener,
    (root, backend): (&Namespace, &dyn Backend),
    wanted: Wanted,
) -> Result<()> {
    let Some(count) = wanted.count.filter(|count| *count > 1) else { return Ok(()) };
    if !is_empty(backend).await? {
        return Ok(());
    }
    // An engine that has it open as an ordinary one must not write to it any more.
    backend.seal(true).await?;
    if !is_empty(backend).await? {
        return if read(backend).await?.is_some() { Ok(()) } else { backend.seal(false).await };
    }
    let names = Vec::from_iter((0..count).map(|index| wanted.name(root, Seat { index, count })));
    for name in &names {
        let partition = opener(OpenOptions::create(name)).await?;
        let is_ours = stamp(host, &*partition, &Layout::Partition(root.clone())).await;
        partition.close().await;
        if !is_ours? {
            let message = format!(
                "the namespace {name:?} is in the way of a partition of {root:?}; choose another name"
            );
            return Err(EngineError::new(ErrorClass::Conflict, message));
        }
    }
    if !stamp(host, backend, &Layout::Root(names.clone())).await? {
        // Another process has asked for another number, and was first.
        for name in names {
            opener(OpenOptions::create(name)).await?.destroy().await?;
        }
    }
    Ok(())
}

async fn is_empty(backend: &dyn Backend) -> Result<bool> {
    let all = RecordRange { start: Vec::new().into(), end: vec![u8::MAX].into(), limit: 1 };
    Ok(backend.scan(&[all]).await?.concat().is_empty()
        && backend.ids(None, 1, false).await?.is_empty()
        && backend.feed(0, 0).await?.newest == 0)
}

async fn read(backend: &dyn Backend) -> Result<Option<bytes::Bytes>> {
    let load = Load { records: vec![Layout::KEY], ..Load::default() };
    Ok(backend.load(&load).await?.records.pop().flatten().map(|record| record.value))
}

/// Gives an empty namespace its layout, and says whether it now has that.
async fn stamp(host: &Host, backend: &dyn Backend, layout: &Layout) -> Result<bool> {
    while is_empty(backend).await? {
        let mut change = Change::new(CommitId(host.source.serial()));
        let action = RecordAction::Put(layout.encode());
        change.records.push(RecordWrite { key: Layout::KEY, guard: Guard::Absent, action });
        change.through_seal = true;
        if backend.commit(&change).await? == Committed::Applied {
            return Ok(true);
        }
    }
    Ok(read(backend).await? == Some(layout.encode()))
}
