//! Releases side by side. The namespace stores the oldest release that may write to it. A feature that an older
//! process would get wrong raises that mark, once no such process is seen to run.

use super::{limits::list, paging};
use crate::{
    format::{Lock, Notice, Presence, keys, topics},
    txn::{STEP, Step, Txn},
};
use ff_core::{EngineError, LaneId, backend::Key};

/// The first release that reads the mark.
const FIRST: u32 = 2;

pub(crate) fn name(release: u32) -> String {
    format!("0.{release}")
}

fn admit(tx: &Txn, oldest: Option<u32>) -> Step {
    let Some(oldest) = oldest.filter(|oldest| *oldest > tx.env.release) else { return Ok(()) };
    let (oldest, own) = (name(oldest), name(tx.env.release));
    let message = format!(
        "the namespace {:?} uses a feature of release {oldest}, and this program has {own}; upgrade this program",
        tx.env.namespace
    );
    Err(EngineError::maintenance_required(message).into())
}

/// Refuses a namespace that this release may not write to.
pub fn check(tx: &mut Txn, (): &()) -> Step {
    let notice = tx.peek::<Notice>(&keys::OLDEST)?;
    admit(tx, notice.map(|notice| notice.oldest))
}

/// Makes a batch's writes land only while this release may write.
///
/// A batch that has read nothing only adds plain jobs, or writes executions that have not changed since this engine
/// did so. It comes to the same whether that lands just before the mark rises or after, so it is spared the guard
/// unless the engine is `overdue` for a look.
pub fn fence(tx: &mut Txn, overdue: bool) -> Step {
    // Guarding an absence locks it, and the application's transaction would hold every other writer up.
    let spared = tx.is_blind() && !overdue
        || tx.is_the_applications() && tx.peek_bytes(&keys::OLDEST)?.is_none();
    if spared {
        return Ok(());
    }
    let oldest = tx.get::<Notice>(&keys::OLDEST)?.map(|notice| notice.oldest);
    if oldest.is_none() {
        tx.put(keys::OLDEST, &FIRST);
    }
    admit(tx, oldest)
}

/// Whether a commit failed on nothing but the guard of [`fence`].
pub fn is_fence(stale: &[Key]) -> bool {
    stale == [Key::Record(keys::OLDEST)]
}

/// Raises the mark for a feature that came with a release, or names the older processes that stand in the way.
///
/// One that starts meanwhile, or that only enqueues and so is not seen, is stopped by the mark itself.
pub fn require(tx: &mut Txn, (release, feature): &(u32, String)) -> Step {
    let notice = notice(tx)?;
    if notice.oldest >= *release {
        return Ok(());
    }
    let (workers, locks) = (live_workers(tx), tx.scan(&keys::TICK_LOCKS, None, STEP)?);
    let workers = workers?.into_iter().map(|it| (it.release(), format!("worker {:?}", it.worker)));
    let leaders =
        locks.records.iter().zip(locks.values::<Lock>()?).filter_map(|((key, _), lock)| {
            let release = str::from_utf8(&key[keys::TICK_LOCKS.len()..]).ok()?.parse().ok()?;
            (tx.now < lock.expires_at).then(|| (release, format!("the tick of {:?}", lock.holder)))
        });
    let older = workers.chain(leaders).filter(|(own, _)| own < release);
    let older = list(older.take(20).map(|(own, who)| format!("{who} ({})", name(own))));
    if !older.is_empty() {
        let release = name(*release);
        let message =
            format!("{feature} needs release {release} in every process; upgrade or stop {older}");
        return Err(EngineError::state(message).into());
    }
    tx.put(keys::OLDEST, &Notice { oldest: *release, ..notice });
    Ok(())
}

fn notice(tx: &mut Txn) -> Step<Notice> {
    Ok(tx.get(&keys::OLDEST)?.unwrap_or(Notice { oldest: FIRST, ..Notice::default() }))
}

/// Tells every engine, by the guard of its [`fence`], that a lane takes turns. No other lane's enqueue then needs a read.
pub(crate) fn announce_turns(tx: &mut Txn, lane: &LaneId) -> Step {
    let mut notice = notice(tx)?;
    let before = notice.tail.get(Notice::TAKE_TURNS).unwrap_or(0);
    if before & topics::lane(lane).0 == 0 {
        notice.tail.set(Notice::TAKE_TURNS, Some(before | topics::lane(lane).0));
        tx.put(keys::OLDEST, &notice);
    }
    Ok(())
}

pub(crate) fn live_workers(tx: &mut Txn) -> Step<Vec<Presence>> {
    let mut entries = paging::all::<Presence>(tx, &keys::WORKERS)?;
    entries.retain(|entry| tx.now < entry.until);
    Ok(entries)
}
