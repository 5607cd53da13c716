//! What a store must do. A backend knows no rule: it reads records, and applies a set of writes
//! atomically if their guards still hold.

mod change;
mod limits;
mod namespaces;
mod reads;
mod records;
mod transaction;

pub use crate::store_info::{FORMAT_VERSION, Finding, OpenOptions, Severity, StoreInfo};
pub use change::{
    Blob, Change, Committed, ExecutionAction, ExecutionPut, ExecutionWrite, Guard, Key,
    RecordAction, RecordWrite, Wake,
};
pub use limits::{LARGEST_BODY, LARGEST_CHANGE, LARGEST_VALUE};
pub use namespaces::NamespaceEntry;
pub use reads::{
    FeedEntry, FeedSlice, HistoryRange, HistorySlice, LineRange, Load, Loaded, RecordRange, Take,
    Taken,
};
pub use records::{
    CommitId, ExecutionRow, HoldId, Line, Place, Position, RecordKey, StoredEvent, StoredExecution,
    StoredRecord,
};
pub use transaction::AppTransaction;

use crate::{ExecutionId, Result, Timestamp};
use async_trait::async_trait;
use std::{
    any::Any,
    pin::Pin,
    task::{Context, Poll},
};

/// Wake-up hints from [`Backend::watch`]: a boxed `Stream` of the crate `futures-core` 0.3.
pub type WakeStream = futures_core::stream::BoxStream<'static, Wake>;

/// One namespace of one store.
///
/// A namespace holds four things, which no other namespace can see:
///
/// - **Executions**, by id. Each has readable columns, an opaque body, a payload, perhaps a result,
///   and a history. Each stands at one [`Place`]: a position in a named, ordered line.
/// - **Records**: opaque values under byte keys, in key order.
/// - **The feed**: opaque entries at positions 1, 2, 3, and so on.
/// - An identity, a format version and a seal.
///
/// Every order is byte order, and all bytes come back exactly as they were given. A read that starts
/// after a commit has returned sees that commit, on any connection. A method that takes a list
/// answers each item, in the list's order, and accepts any length from none to many thousands. A limit
/// may be anything from 0 to its type's maximum, and only `take` and `feed` end an answer because of its bytes.
///
/// The answer to each item of a list comes from one snapshot, and no read sees a part of a commit. All
/// but holds and hints outlives the connection that wrote it, a crash of the server, and any length of time.
///
/// # Sizes and costs
///
/// A store takes, and gives back, values up to [`LARGEST_VALUE`], bodies up to [`LARGEST_BODY`] and changes up
/// to [`LARGEST_CHANGE`]. A lane, a kind, a worker and a namespace have up to 255 bytes of UTF-8.
///
/// The cost of a call follows what it names and what it returns, not what else the namespace holds. Only
/// `count` may read up to its cap, and `history` the histories that it names.
///
/// # Failures
///
/// Every method is cancellation-safe: a dropped future leaves no transaction open. No call waits
/// without bound, nor for a minute: give up on a silent server after about ten seconds, and a second more for
/// each mebibyte sent. Nothing that the store holds, however damaged, causes a panic or fails the reading of
/// other executions. The class of an error tells the engine whether to try again:
///
/// | cause | class |
/// |---|---|
/// | The server is unreachable, silent, full or not the primary. A later call connects again. | `Unavailable` |
/// | Someone keeps a lock that a method other than `commit` needs. | `Contention` |
/// | The store will never take this input, such as a change above the server's own limit. | `Validation` |
/// | Any other lasting error, such as a missing table or right. | `MaintenanceRequired` |
#[async_trait]
pub trait Backend: Any + Send + Sync {
    /// Reads executions and records, with their stamps, from one snapshot.
    async fn load(&self, load: &Load) -> Result<Loaded>;

    /// Applies all of a change durably, or none of it.
    ///
    /// In this order:
    ///
    /// 1. If the change's id was applied in the last ten minutes, the answer is `Applied` and nothing
    ///    more happens, so that sending a change again after a lost reply is safe. That holds even
    ///    while the first sending is still in progress. The ids go with their namespace, so after
    ///    [`destroy`](Self::destroy) step 2 answers.
    /// 2. If the namespace is gone or has another identity, the error is [`StoreInfo::deleted`]. If its
    ///    format is not [`FORMAT_VERSION`], it is [`StoreInfo::wrong_format`]. If it is sealed, and
    ///    the change is not `through_seal`, it is [`StoreInfo::sealed_error`].
    /// 3. If guards fail, the answer is `Stale` with their keys: at least one, and all where the store
    ///    can tell. A guard holds until the commit is done, even for a key that is not written.
    /// 4. If someone else keeps a needed lock for long (about 100 ms for rows, a few seconds for a
    ///    whole file), the answer is `Busy`.
    /// 5. Everything is written, and each execution and record that is put or moved gets the
    ///    change's id as its stamp.
    ///
    /// A change with nothing to write succeeds once all that was read before it is as durable as a commit. Most
    /// stores have nothing to wait for there.
    ///
    /// The change's holds are released unless the answer is an error or `Busy`. In step 1 a store may release
    /// them, and send the hint, or leave both to the first sending: at worst a hold then lasts for its time.
    ///
    /// An error after the change may have reached the store is marked [`in_doubt`](crate::EngineError::in_doubt).
    async fn commit(&self, change: &Change) -> Result<Committed>;

    /// Returns the first executions of some lines that nobody holds, merged in position order, with
    /// their payloads, and holds them.
    ///
    /// A hold hides executions from other takers until a change releases it, or until its time is up.
    /// It is only a hint that keeps workers out of each other's way: it need not be durable, it need
    /// not be shared between processes where writers already take turns, and it may hide a whole range
    /// of positions, from the first that it took in a line to the last. It hides nothing from any other
    /// method. It stays with the place: an execution that has moved elsewhere can be taken there.
    ///
    /// A take may pass over what a commit is writing just then. The default reads through `positions` and
    /// `load` and holds nothing, so workers that run at once waste some of their claims.
    async fn take(&self, take: &Take) -> Result<Vec<Taken>> {
        take_without_holds(self, take).await
    }

    /// Reads the records in ranges of keys, in key order.
    async fn scan(&self, ranges: &[RecordRange]) -> Result<Vec<Vec<StoredRecord>>>;

    /// Reads the positions in ranges of lines.
    async fn positions(&self, ranges: &[LineRange]) -> Result<Vec<Vec<Position>>>;

    /// Finds every line that starts with one of the prefixes and is not empty, and gives its first
    /// place. The answer is one list, ordered by line. No prefix starts with another.
    ///
    /// Its cost follows the number of lines found, not their length.
    async fn heads(&self, prefixes: &[Line]) -> Result<Vec<Place>>;

    /// Whether each call of [`positions`](Self::positions) and of [`heads`](Self::heads) reads one snapshot. If so, a
    /// listing by kind or lane reads only their lines. Otherwise it could miss an execution on its way from one line
    /// to another, and so looks at all.
    fn reads_lines_at_once(&self) -> bool {
        false
    }

    /// Counts the executions in each line, up to `cap` each.
    async fn count(&self, lines: &[Line], cap: u64) -> Result<Vec<u64>>;

    /// Lists up to `limit` execution ids beyond `after`, rising, or falling if `reverse`.
    async fn ids(
        &self,
        after: Option<ExecutionId>,
        limit: usize,
        reverse: bool,
    ) -> Result<Vec<ExecutionId>>;

    /// Reads the events in ranges of histories.
    async fn history(&self, ranges: &[HistoryRange]) -> Result<Vec<HistorySlice>>;

    /// Reads the feed entries that follow position `after`: up to `limit`, and fewer, though at least
    /// one, once they pass about 4 MiB.
    ///
    /// Positions have no gaps and never change, so a reader never skips an entry. If one commit
    /// returned before another began, or the other's guards saw its stamps, its entry comes first. A
    /// transaction that stays open delays only its own entry. The entries and the bounds come from one
    /// snapshot, so that a reader can tell whether a trim has passed it.
    async fn feed(&self, after: u64, limit: usize) -> Result<FeedSlice>;

    /// Removes the feed entries up to position `through`, or up to the newest if that is lower. It
    /// works on a sealed namespace too.
    async fn trim(&self, through: u64) -> Result<()>;

    /// Follows the hints of commits on any connection, until the stream is dropped.
    ///
    /// Hints may be merged, widened or lost. The stream outlives a lost connection, and gives
    /// [`Wake::ALL`] when it has connected again.
    ///
    /// The default gives no hint. An engine then finds what others have committed within about a second.
    async fn watch(&self) -> Result<WakeStream> {
        Ok(Box::pin(Silence))
    }

    /// Reads the store's clock, to the millisecond. All connections read the same one.
    ///
    /// A store with a server asks it at each call, and is `Unavailable` without its answer: it never falls back
    /// on the client's clock or on an earlier reading. A store with no server, whose connections are all on one
    /// machine, reads that machine's clock.
    async fn now(&self) -> Result<Timestamp>;

    /// Describes the namespace and examines the store's health.
    ///
    /// If the stored format has changed since opening, it reports that format, or fails with
    /// [`StoreInfo::wrong_format`].
    async fn info(&self) -> Result<StoreInfo>;

    /// Seals the namespace against commits, or opens it again. Once sealing has returned, no commit
    /// that was in progress can still land.
    ///
    /// The engine knows a seal by its error, so [`commit`](Self::commit) must give
    /// [`StoreInfo::sealed_error`] unchanged.
    async fn seal(&self, sealed: bool) -> Result<()>;

    /// Removes the namespace and all that it holds, in bounded steps. Commits fail from the first step on,
    /// before any read can miss anything.
    ///
    /// Afterwards, on every connection that was open:
    ///
    /// | method | answer |
    /// |---|---|
    /// | `commit`, `info`, `seal` | [`StoreInfo::deleted`], even for a change that was once applied. |
    /// | `trim`, `destroy` | Success or that error. They do nothing to a new namespace of the same name. |
    /// | `take` and the reads | That error, or what an empty namespace or the new one would answer. |
    /// | `now`, `watch` | That error, or the same as before. |
    async fn destroy(&self) -> Result<()>;

    /// Closes the connections. Later calls fail with `Closed`.
    ///
    /// The default does nothing, which suits a backend whose connections close when it is dropped.
    async fn close(&self) {}
}

/// How many payloads are read before their sizes are added up.
const AT_ONCE: usize = 16;

/// How often a take starts again when others have moved all that it found.
const TRIES: usize = 3;

/// The default of [`Backend::take`].
async fn take_without_holds<B: Backend + ?Sized>(backend: &B, take: &Take) -> Result<Vec<Taken>> {
    let mut places = first_places(backend, take).await?;
    for _ in 0..TRIES {
        if places.is_empty() {
            break;
        }
        let mut taken = read(backend, &places, take.max_bytes).await?;
        // What has left its place since the first look would come with the stamp of another.
        places = first_places(backend, take).await?;
        taken.retain(|one| places.contains(&one.place));
        if !taken.is_empty() {
            return Ok(taken);
        }
    }
    Ok(Vec::new())
}

async fn first_places<B: Backend + ?Sized>(backend: &B, take: &Take) -> Result<Vec<Place>> {
    let range = |line| LineRange { line, after: None, limit: take.limit, reverse: false };
    let ranges: Vec<_> = take.lines.iter().cloned().map(range).collect();
    let mut places = Vec::new();
    for (line, positions) in take.lines.iter().zip(backend.positions(&ranges).await?) {
        places.extend(positions.into_iter().map(|position| Place { line: line.clone(), position }));
    }
    places.sort_by_key(|place| place.position);
    places.truncate(take.limit);
    Ok(places)
}

async fn read<B: Backend + ?Sized>(
    backend: &B,
    places: &[Place],
    max_bytes: usize,
) -> Result<Vec<Taken>> {
    let (mut taken, mut bytes) = (Vec::new(), 0);
    for places in places.chunks(AT_ONCE) {
        let executions = places.iter().map(|place| place.position.id()).collect();
        let loaded = backend.load(&Load { executions, blobs: true, records: Vec::new() }).await?;
        for (place, found) in places.iter().zip(loaded.executions) {
            bytes += found.as_ref().and_then(|it| it.payload.as_ref()).map_or(0, |it| it.len());
            let execution = found.map(|found| StoredExecution { result: None, ..found });
            taken.push(Taken { place: place.clone(), execution });
            if bytes >= max_bytes {
                return Ok(taken);
            }
        }
    }
    Ok(taken)
}

/// A stream that never gives a hint.
struct Silence;

impl futures_core::Stream for Silence {
    type Item = Wake;

    fn poll_next(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<Option<Wake>> {
        Poll::Pending
    }
}
