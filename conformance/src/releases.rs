//! Two releases on one store. Engines of the next one commit a field and a chore that this one does not know.
//!
//! The scenarios and Fenceflow's simulator share it. It is no part of the promised API.

use ff_core::{Result, Timestamp, backend::*};
use ff_rules::format::next_release::{self, fields_in};
use parking_lot::Mutex;
use std::collections::BTreeSet;

/// Carries the commits of both releases, and watches that nothing of the next one's is lost.
#[derive(Default)]
pub struct Releases {
    /// The first bytes of the keys of records that one commit may remove and make anew, with no field.
    remade: &'static [u8],
    /// The commits that left a note and a timer, and the keys of those that were seen to.
    left: Mutex<BTreeSet<CommitId>>,
    done: Mutex<BTreeSet<RecordKey>>,
    /// Each value with a field that this release wrote again, and whether it kept the field.
    rewritten: Mutex<BTreeSet<(Key, bool)>>,
}

impl Releases {
    /// Watches all but the records whose keys begin with one of these bytes.
    pub fn apart_from(remade: &'static [u8]) -> Self {
        Self { remade, ..Self::default() }
    }

    /// Commits as the next release.
    pub async fn commit_next(
        &self,
        store: &dyn Backend,
        change: &Change,
        now: Timestamp,
    ) -> Result<Committed> {
        let mut change = change.clone();
        next_release::extend(&mut change, now);
        let committed = store.commit(&change).await?;
        if committed == Committed::Applied && change.feed.is_some() {
            self.left.lock().insert(change.id);
        }
        Ok(committed)
    }

    /// Commits as this release.
    pub async fn commit(&self, store: &dyn Backend, change: &Change) -> Result<Committed> {
        let records = change.records.iter().map(|write| write.key.clone());
        let load = Load {
            executions: change.executions.iter().map(|write| write.id).collect(),
            records: records.filter(|key| !self.remade.contains(&key[0])).collect(),
            blobs: false,
        };
        let (before, committed) = (fields(store, &load).await?, store.commit(change).await?);
        for ((key, before), (_, after)) in before.into_iter().zip(fields(store, &load).await?) {
            if let (Some((_, had @ 1..)), Some((stamp, has))) = (before, after)
                && stamp == change.id
            {
                self.rewritten.lock().insert((key, has >= had));
            }
        }
        Ok(committed)
    }

    /// Does the next release's chores, in a commit with this id.
    pub async fn do_chores(&self, store: &dyn Backend, id: CommitId) -> Result<()> {
        let found = store.scan(&next_release::chores()).await?.concat();
        let own = found.into_iter().filter(|record| fields_in(&record.value) > 0);
        let mut change = Change::new(id);
        change.records.extend(own.map(|StoredRecord { key, stamp, .. }| RecordWrite {
            key,
            guard: Guard::Stamp(stamp),
            action: RecordAction::Delete,
        }));
        if store.commit(&change).await? == Committed::Applied {
            self.done.lock().extend(change.records.into_iter().map(|write| write.key));
        }
        Ok(())
    }

    /// The values with a field that this release wrote again.
    pub fn rewritten(&self) -> Vec<Key> {
        self.rewritten.lock().iter().map(|(key, _)| key.clone()).collect()
    }

    /// What was lost, once the chores are done.
    pub fn losses(&self) -> Vec<String> {
        let rewritten = self.rewritten.lock();
        let fields = rewritten
            .iter()
            .filter(|(_, kept)| !kept)
            .map(|(key, _)| format!("{key:?} lost a field"));
        let (left, done) = (2 * self.left.lock().len(), self.done.lock().len());
        fields
            .chain((left != done).then(|| format!("of {left} notes and timers, {done} were found")))
            .collect()
    }
}

/// The stamp of each value that is there, and how many of the next release's fields it has.
async fn fields(store: &dyn Backend, load: &Load) -> Result<Vec<(Key, Option<(CommitId, usize)>)>> {
    let Loaded { executions, records } = store.load(load).await?;
    let executions = executions
        .into_iter()
        .map(|it| it.and_then(|it| Some((it.stamp, fields_in(&it.row?.body)))));
    let records = records.into_iter().map(|it| it.map(|it| (it.stamp, fields_in(&it.value))));
    let keys = load
        .executions
        .iter()
        .copied()
        .map(Key::Execution)
        .chain(load.records.iter().cloned().map(Key::Record));
    Ok(keys.zip(executions.chain(records)).collect())
}
