//! Moving a namespace to another store, directly or through a file.
//!
//! The stores are read and written on their engines' threads. The caller's task only passes batches
//! on, so its file and its `progress` need be neither `Send` nor `'static`.

mod file;
mod item;
mod source;
mod target;
mod verify;
mod walk;

pub use file::check_export;

use crate::{commit::Commits, engine::Engine};
use ff_core::{EngineError, ErrorClass, Result};
use futures_util::future::try_join;
use item::Tally;
use source::BriefSeal;
use std::{
    io::{Read, Write},
    sync::Arc,
};
use target::{Arrival, Target};
use walk::Walk;

impl Engine {
    fn movable(&self) -> Result<&Arc<Commits>> {
        self.owned.site.store("moving a namespace")
    }

    /// Gives the `State` error with which a copy or an export would be refused now, and changes nothing.
    ///
    /// Call it before creating a target, so that a refusal leaves none behind.
    pub async fn check_movable(&self) -> Result<()> {
        self.movable()?
            .on_own_thread(|commits| async move { source::check_movable(&commits).await })
            .await
    }

    /// Moves this namespace to an empty one in any store, and says how many records it holds.
    ///
    /// This namespace is sealed against writes, and stays so until [`unseal`](Self::unseal). The
    /// target is sealed until it has been read back and found equal. After an interruption, the same
    /// call goes on where it stopped. `progress` is given the records so far, and their total once that
    /// is known.
    ///
    /// A live lease gives a `State` error, and a target that holds anything else a `Conflict`. A
    /// refusal leaves this namespace as it was.
    pub async fn copy_to(
        &self,
        target: &Self,
        mut progress: impl FnMut(u64, Option<u64>),
    ) -> Result<u64> {
        let (from, to) = (self.movable()?, target.movable()?);
        if from.runtime.env.store == to.runtime.env.store {
            let message = "the target is the source itself; name another store or namespace";
            return Err(EngineError::validation(message));
        }
        to.on_own_thread(|to| async move { Arrival::of_target(&to).await }).await?;
        source::await_turn(from).await?;
        let was_open = from.on_own_thread(|from| async move { source::seal(&from).await }).await?;
        let filling = async {
            let (mut walk, mut batch) = Walk::new(from).step().await?;
            let mut target = to.on_own_thread(Target::open).await?;
            while !batch.is_empty() {
                ((walk, batch), target) = try_join(walk.step(), target.step(batch)).await?;
                progress(target.items(), None);
            }
            target.sent().map(|sent| (target, sent))
        };
        let (target, sent) = match filling.await {
            // What can be resumed keeps the seal, since a source that changes has to start again.
            Err(error)
                if was_open && !error.is_retryable() && error.class() != ErrorClass::Closed =>
            {
                from.on_own_thread(|from| async move { source::reopen(&from).await }).await?;
                return Err(error);
            }
            filled => filled?,
        };
        progress(sent.items, Some(sent.items));
        try_join(target.verify(), source::check_unchanged(from, Some(sent))).await?;
        target.finish().await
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
        let seal = BriefSeal::new(self, self.movable()?).await?;
        // Somebody else's seal may be lifted and set again meanwhile, which only a second reading shows.
        let reread = !seal.was_open;
        let writing = async {
            let mut file = file::Writer::new(to)?;
            let (mut walk, mut batch) = Walk::new(self.movable()?).step().await?;
            let mut tally = Tally::default();
            while !batch.is_empty() {
                file.batch(&batch)?;
                batch.drain(..).for_each(|item| tally.add(&item));
                progress(tally.items, None);
                (walk, batch) = walk.step().await?;
            }
            source::check_unchanged(self.movable()?, reread.then(|| tally.fingerprint())).await?;
            progress(tally.items, Some(tally.items));
            Ok((file, tally.items))
        };
        let written = writing.await;
        // The file gets its end only when the seal is known to have held throughout.
        let (mut file, items) = seal.release().await.and(written)?;
        file.batch(&[]).map(|()| items)
    }

    /// Fills this namespace, which must be empty, from an export, and says how many records it holds.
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
        let mut batch = file.batch()?;
        let mut target = self.movable()?.on_own_thread(Target::open).await?;
        while !batch.is_empty() {
            target = target.step(batch).await?;
            progress(target.items(), None);
            batch = file.batch()?;
        }
        progress(target.items(), Some(target.items()));
        target.verify().await?;
        target.finish().await
    }

    /// Opens a sealed namespace for writes again.
    ///
    /// One that holds an unfinished copy or import gives a `State` error.
    pub async fn unseal(&self) -> Result<()> {
        let unsealing = self.movable()?.on_own_thread(|commits| async move {
            source::check_whole(&commits).await?;
            commits.runtime.seal().lift().await
        });
        unsealing.await
    }
}
