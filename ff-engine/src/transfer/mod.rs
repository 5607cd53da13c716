//! Moving a namespace to another store, directly or through a file.
//!
//! The stores are read and written on their engines' threads. The caller's task only passes batches
//! on, so its file and its `progress` need be neither `Send` nor `'static`.

mod file;
mod item;
mod reshape;
mod source;
mod target;
mod verify;
mod walk;

pub use file::{check_export, export_partitions};

use crate::{commit::Commits, engine::Engine};
use ff_core::{EngineError, ErrorClass, Operations, Result, contracts::NoArgs};
use futures_util::future::{join_all, try_join};
use item::{Fingerprint, Item, Tally};
use source::BriefSeal;
use std::{
    io::{Read, Write},
    sync::Arc,
};
use target::Target;
use walk::Walk;

impl Engine {
    /// Its partitions.
    async fn movable(&self) -> Result<Vec<Arc<Commits>>> {
        self.owned.site.stores("moving a namespace").await
    }

    /// Gives the `State` error with which a copy or an export would be refused now, and changes nothing.
    ///
    /// Call it before creating a target, so that a refusal leaves none behind.
    pub async fn check_movable(&self) -> Result<()> {
        for commits in self.movable().await? {
            commits.on_own_thread(|it| async move { source::check_movable(&it).await }).await?;
        }
        Ok(())
    }

    /// Moves this namespace to an empty one in any store, and says how many records it holds.
    ///
    /// This namespace is sealed against writes, and stays so until [`unseal`](Self::unseal). The
    /// target is sealed until it has been read back and found equal. After an interruption, the same
    /// call goes on where it stopped. `progress` is given the records so far, and their total once that
    /// is known.
    ///
    /// The target may have another number of partitions. Work that its ids would then part from its keys gives a `State`
    /// error, as does a live lease, and a target that holds anything else a `Conflict`. A
    /// refusal leaves this namespace as it was.
    pub async fn copy_to(
        &self,
        target: &Self,
        mut progress: impl FnMut(u64, Option<u64>),
    ) -> Result<u64> {
        let (from, to) = (self.movable().await?, target.movable().await?);
        if from[0].runtime.env.store == to[0].runtime.env.store {
            let message = "the target is the source itself; name another store or namespace";
            return Err(EngineError::validation(message));
        }
        target::check(&to).await?;
        if from.len() != to.len() {
            // Chores cannot be dealt out. Any that are left, as in a source that is sealed, are named by the refusal.
            drop(self.tick(NoArgs::new()).await);
        }
        let were_open = source::seal_all(&from).await?;
        let filling = async {
            let (targets, read) = match from.len() == to.len() {
                true => fill((&from, &to), &mut progress).await?,
                false => reshape::fill((&from, &to), &mut progress).await?,
            };
            let sent = targets.iter().map(|it| Ok(it.sent()?.items)).sum::<Result<u64>>()?;
            Ok::<_, EngineError>((targets, read, sent))
        };
        let (targets, read, sent) = match filling.await {
            // What can be resumed keeps the seal, since a source that changes has to start again.
            Err(error) if !error.is_retryable() && error.class() != ErrorClass::Closed => {
                return source::reopen(&were_open).await.and(Err(error));
            }
            filled => filled?,
        };
        progress(sent, Some(sent));
        let rereading = async {
            for (from, read) in from.iter().zip(read) {
                source::check_unchanged(from, Some(read)).await?;
            }
            Ok(())
        };
        try_join(verify_all(&targets), rereading).await?;
        Target::finish(targets).await
    }

    /// Writes this namespace to a file for [`import`](Self::import), and says how many records it holds.
    ///
    /// The namespace is sealed only while this runs, also if it fails or is dropped; one that was
    /// sealed before stays so. Dropping the future blocks until the seal is lifted, for ten seconds at
    /// most. Meanwhile writes fail with `Unavailable`, which workers wait out. If the process dies, the
    /// first write after 15 s lifts the seal.
    ///
    /// A live lease gives a `State` error. `to` is written on the calling task, and `progress`
    /// is called as by [`copy_to`](Self::copy_to).
    ///
    /// ```
    /// # async fn example(engine: ff_engine::Engine, empty: ff_engine::Engine) -> ff_core::Result<()> {
    /// let mut file = Vec::new();
    /// let records = engine.export(&mut file, |_, _| ()).await?;
    /// assert_eq!(empty.import(&file[..], |_, _| ()).await?, records);
    /// # Ok(()) }
    /// ```
    pub async fn export(
        &self,
        to: impl Write,
        mut progress: impl FnMut(u64, Option<u64>),
    ) -> Result<u64> {
        let (from, mut seals) = (self.movable().await?, Vec::new());
        for commits in &from {
            match BriefSeal::new(self, commits).await {
                Ok(seal) => seals.push(seal),
                Err(refusal) => {
                    // Dropping them would not wait on the engine's own runtime.
                    drop(join_all(seals.into_iter().map(BriefSeal::release)).await);
                    return Err(refusal);
                }
            }
        }
        let writing = async {
            let (mut file, mut items) = (file::Writer::new(to)?, 0);
            for (index, (commits, seal)) in from.iter().zip(&seals).enumerate() {
                if from.len() > 1 {
                    file.batch(&[Item::Partition(index, from.len())])?;
                }
                let (mut walk, mut batch) = Walk::new(commits).step().await?;
                let mut tally = Tally::default();
                while !batch.is_empty() {
                    file.batch(&batch)?;
                    batch.drain(..).for_each(|item| tally.add(&item));
                    progress(items + tally.items, None);
                    (walk, batch) = walk.step().await?;
                }
                // Somebody else's seal may be lifted and set again meanwhile, which only a second reading shows.
                source::check_unchanged(commits, (!seal.was_open).then(|| tally.fingerprint()))
                    .await?;
                items += tally.items;
            }
            progress(items, Some(items));
            Ok((file, items))
        };
        let written = writing.await;
        // The file gets its end only when the seal is known to have held throughout.
        let released = join_all(seals.into_iter().map(BriefSeal::release)).await;
        let (mut file, items) = released.into_iter().collect::<Result<()>>().and(written)?;
        file.batch(&[]).map(|()| items)
    }

    /// Fills this namespace, which must be empty and have [as many partitions](export_partitions), from an export. It says
    /// how many records it holds.
    ///
    /// The namespace is sealed until all has arrived and was read back. So a file that is cut short or
    /// altered, which gives a `Validation` error, leaves nothing that can run, and importing the whole
    /// file then goes on where that stopped. [`check_export`] finds such a file beforehand. `from` is
    /// read on the calling task, and `progress` is called as by [`copy_to`](Self::copy_to).
    pub async fn import(
        &self,
        from: impl Read,
        mut progress: impl FnMut(u64, Option<u64>),
    ) -> Result<u64> {
        let mut file = file::Reader::new(from)?;
        let (mut batch, to) = (file.batch()?, self.movable().await?);
        let (count, own) = (file::partitions(&batch), to.len());
        if count != own {
            return Err(EngineError::validation(format!(
                "the export's number of partitions is {count}, and the namespace's is {own}; \
                 import it into a new namespace with {count}, and copy that"
            )));
        }
        target::check(&to).await?;
        let opened = Target::open_all(&to).await?;
        let (mut targets, mut items) = (Vec::new(), 0);
        for (index, mut target) in opened.into_iter().enumerate() {
            match batch[..] {
                _ if count == 1 => {}
                [Item::Partition(next, _)] if next == index => batch = file.batch()?,
                _ => return Err(file::damaged("lacks a partition")),
            }
            while !matches!(batch[..], [] | [Item::Partition(..)]) {
                target = target.step(batch).await?;
                progress(items + target.items(), None);
                batch = file.batch()?;
            }
            items += target.items();
            targets.push(target);
        }
        if !batch.is_empty() {
            return Err(file::damaged("has a partition too many"));
        }
        progress(items, Some(items));
        verify_all(&targets).await?;
        Target::finish(targets).await
    }

    /// [Destroys](Self::destroy) a namespace that was made for a copy or an import which was then refused.
    ///
    /// One to which anything has been written gives a `Conflict`, and stays as it is.
    pub async fn discard_target(&self) -> Result<()> {
        target::seal_if_unused(&self.movable().await?).await?;
        self.destroy().await
    }

    /// Opens a sealed namespace for writes again.
    ///
    /// One that holds an unfinished copy or import gives a `State` error.
    pub async fn unseal(&self) -> Result<()> {
        let all = self.movable().await?;
        let unsealing = self.owned.host.on_own_thread(async move {
            for commits in &all {
                source::check_whole(commits).await?;
            }
            for commits in &all {
                commits.runtime.seal().lift().await?;
            }
            Ok(())
        });
        unsealing.await
    }
}

/// Fills each partition from its counterpart, and gives the fingerprint with which that was read.
async fn fill(
    (from, to): (&[Arc<Commits>], &[Arc<Commits>]),
    progress: &mut impl FnMut(u64, Option<u64>),
) -> Result<(Vec<Target>, Vec<Fingerprint>)> {
    let mut first = Some(Walk::new(&from[0]).step().await?);
    let opened = Target::open_all(to).await?;
    let (mut targets, mut read, mut items) = (Vec::new(), Vec::new(), 0);
    for (from, mut target) in from.iter().zip(opened) {
        let (mut walk, mut batch) = match first.take() {
            Some(first) => first,
            None => Walk::new(from).step().await?,
        };
        while !batch.is_empty() {
            ((walk, batch), target) = try_join(walk.step(), target.step(batch)).await?;
            progress(items + target.items(), None);
        }
        items += target.items();
        read.push(target.sent()?);
        targets.push(target);
    }
    Ok((targets, read))
}

async fn verify_all(targets: &[Target]) -> Result<()> {
    for target in targets {
        target.verify().await?;
    }
    Ok(())
}
