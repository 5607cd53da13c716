//! Telling a brief seal from a lasting one, and lifting a brief one whose process has died.
//!
//! A backend knows only whether it is sealed. So whoever seals a source first takes a *turn*: a record with a
//! deadline, which says whether the seal is brief. It says so from before the sealing until after the unsealing.
//! An ended turn leaves the record behind, so that its stamp shows whether a turn came and went.

use crate::runtime::{Host, Runtime};
use ff_core::{
    EngineError, ErrorClass, Result, Span, Timestamp,
    backend::{
        Change, CommitId, Committed, Guard, Load, RecordAction, RecordKey, RecordWrite, StoreInfo,
        StoredRecord,
    },
};
use serde::{Deserialize, Serialize};
use std::{sync::Arc, time::Duration};
use tokio::time::{Instant, sleep};

/// Beside the record of an arrival. Like that one, it stays out of every copy and export.
const KEY: RecordKey = RecordKey::from_static(b"Ms");
/// How long a turn lasts, and how often it is extended.
const TERM: Span = Span::from_secs(15);
const EXTEND: Duration = Duration::from_secs(3);
/// How often one who waits for a turn looks.
const LOOK: Duration = Duration::from_millis(50);
/// How often the record is written to a store that is locked.
const TRIES: u32 = 10;

/// The record's value is an `Option` of this.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Held {
    holder: [u8; 16],
    until_ms: i64,
    /// Whether the namespace is to be open after this turn.
    is_brief: bool,
}

fn held(record: &StoredRecord) -> Option<Held> {
    postcard::from_bytes(&record.value).ok().flatten()
}

/// The seal of an engine's namespace. Its calls belong on the engine's thread.
#[derive(Clone)]
pub(crate) struct Seal(Arc<Runtime>);

impl Runtime {
    pub(crate) fn seal(self: &Arc<Self>) -> Seal {
        Seal(self.clone())
    }
}

impl Seal {
    /// Whether this is the record of turns.
    pub(crate) fn owns(&self, record: &StoredRecord) -> bool {
        record.key == KEY
    }

    /// Whether it is, and nobody has the turn.
    pub(crate) fn is_at_rest(&self, record: &StoredRecord) -> bool {
        self.owns(record) && held(record).is_none()
    }

    /// Whether a commit got this error because of a seal.
    pub(super) fn gave(&self, error: &EngineError) -> bool {
        error.class() == ErrorClass::MaintenanceRequired
            && *error == StoreInfo::sealed_error(&self.0.stored_as)
    }

    /// Makes a commit's error one to wait out, if a seal gave it that is brief or already gone.
    pub(crate) async fn explain(&self, error: EngineError) -> EngineError {
        if !self.gave(&error) {
            return error;
        }
        let seal = self.clone();
        match self.0.on_own_thread(async move { seal.is_lasting().await }).await {
            Ok(true) => StoreInfo::sealed_error(&self.0.env.namespace),
            Ok(false) => self.in_use(),
            Err(error) => error,
        }
    }

    async fn is_lasting(&self) -> Result<bool> {
        let (before, held) = self.read().await?;
        if held.is_some_and(|held| held.is_brief) {
            return Ok(false);
        }
        Ok(self.0.backend.info().await?.sealed && self.read().await?.0 == before)
    }

    fn in_use(&self) -> EngineError {
        EngineError::unavailable(format!(
            "the namespace {:?} is sealed for a while, as by an export; try again",
            self.0.env.namespace
        ))
    }

    /// Lifts a brief seal whose turn has run out, and says whether there was one.
    pub(super) async fn lift_if_abandoned(&self) -> Result<bool> {
        let is_abandoned = |held: Held| held.is_brief && !self.is_live(held);
        let Some(turn) = self.take_if(|held| held.is_some_and(is_abandoned)).await? else {
            return Ok(false);
        };
        tracing::warn!(namespace = %self.0.env.namespace, "an export has died, so its seal is lifted");
        turn.end().await
    }

    /// Lifts any seal, and ends anyone's turn.
    pub(crate) async fn lift(&self) -> Result<()> {
        let turn = self.take_if(|held| held.is_some()).await?;
        self.0.backend.seal(false).await?;
        match turn {
            Some(turn) => turn.leave().await.map(drop),
            None => Ok(()),
        }
    }

    /// Waits until nobody has the turn, but no longer than a dead process can keep it.
    pub(crate) async fn until_free(&self) -> Result<()> {
        let deadline = Instant::now() + TERM.as_duration();
        while self.read().await?.1.is_some_and(|held| self.is_live(held))
            && Instant::now() < deadline
        {
            sleep(LOOK).await;
        }
        Ok(())
    }

    /// Takes the turn, with the brief seal that a dead process may have left.
    pub(crate) async fn take_turn(&self) -> Result<Turn> {
        let taken = self.take_if(|held| !held.is_some_and(|held| self.is_live(held))).await?;
        taken.ok_or_else(|| self.in_use())
    }

    async fn take_if(&self, may: impl Fn(Option<Held>) -> bool) -> Result<Option<Turn>> {
        let holder = self.0.source.serial();
        let taken = self.replace(|found| {
            let is_brief = found.is_some_and(|held| held.is_brief);
            may(found).then(|| Some(self.term_of(holder, is_brief)))
        });
        let turn = |Held { is_brief, .. }| Turn { seal: self.clone(), holder, is_brief };
        Ok(taken.await?.flatten().map(turn))
    }

    fn term_of(&self, holder: [u8; 16], is_brief: bool) -> Held {
        Held { holder, until_ms: (self.0.now() + TERM).as_millis(), is_brief }
    }

    fn is_live(&self, held: Held) -> bool {
        Timestamp::from_millis(held.until_ms) > self.0.now()
    }

    async fn read(&self) -> Result<(Guard, Option<Held>)> {
        let load = Load { records: vec![KEY], ..Load::default() };
        let record = self.0.backend.load(&load).await?.records.pop().flatten();
        Ok(record.map_or((Guard::Absent, None), |it| (Guard::Stamp(it.stamp), held(&it))))
    }

    /// Stores the value that `next` makes of the present one, if it makes any, and returns that.
    async fn replace(
        &self,
        next: impl Fn(Option<Held>) -> Option<Option<Held>>,
    ) -> Result<Option<Option<Held>>> {
        let Runtime { backend, clock, host: Host { source, .. }, .. } = &*self.0;
        for tries in 0..TRIES {
            clock.refresh(&**backend).await?;
            let (guard, found) = self.read().await?;
            let Some(value) = next(found) else { return Ok(None) };
            let action = RecordAction::Put(postcard::to_stdvec(&value).unwrap_or_default().into());
            let mut change = Change::new(CommitId(source.serial()));
            change.records.push(RecordWrite { key: KEY, guard, action });
            change.through_seal = true;
            if backend.commit(&change).await? == Committed::Applied {
                return Ok(Some(value));
            }
            sleep(source.backoff(tries, 10, 1000)).await;
        }
        let message = "another transaction keeps the namespace locked; try again";
        Err(EngineError::new(ErrorClass::Contention, message))
    }
}

/// The right to seal and unseal. A method that answers `false` has found that it was taken away.
pub(crate) struct Turn {
    seal: Seal,
    holder: [u8; 16],
    is_brief: bool,
}

impl Turn {
    /// Seals the namespace. If it was open, the seal is brief.
    pub(crate) async fn seal(&mut self) -> Result<()> {
        let backend = &self.seal.0.backend;
        self.is_brief = self.is_brief || !backend.info().await?.sealed;
        if self.extend().await? { backend.seal(true).await } else { Err(self.seal.in_use()) }
    }

    /// Whether the namespace is open but for this turn.
    pub(crate) fn is_brief(&self) -> bool {
        self.is_brief
    }

    /// Extends the turn for as long as this is polled.
    pub(crate) async fn keep(&self) -> std::convert::Infallible {
        loop {
            sleep(EXTEND).await;
            if let Err(error) = self.extend().await {
                tracing::warn!(%error, "an export could not extend its seal, and will try again");
            }
        }
    }

    /// Ends the turn, and lifts the seal if that is brief.
    pub(crate) async fn end(self) -> Result<bool> {
        if self.is_brief {
            if !self.extend().await? {
                return Ok(false);
            }
            self.seal.0.backend.seal(false).await?;
        }
        self.leave().await
    }

    /// Ends the turn, so that a seal which is still there lasts.
    pub(crate) async fn leave(self) -> Result<bool> {
        self.store(|| None).await
    }

    async fn extend(&self) -> Result<bool> {
        self.store(|| Some(self.seal.term_of(self.holder, self.is_brief))).await
    }

    async fn store(&self, value: impl Fn() -> Option<Held>) -> Result<bool> {
        let is_mine = |held: Held| held.holder == self.holder;
        Ok(self.seal.replace(|found| found.is_some_and(is_mine).then(&value)).await?.is_some())
    }
}
