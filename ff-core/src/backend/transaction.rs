//! Reading and committing inside a transaction that the application owns.

use super::{Backend, Change, Committed, Load, Loaded, RecordRange, StoredRecord};
use crate::Result;

/// An application's open transaction on the database of backend `B`.
///
/// The methods promise what their namesakes in [`Backend`] do, and also:
///
/// - They use only this transaction's connection, and see its earlier writes.
/// - What `commit` writes lands, or is rolled back, with the application's own rows. Its guards hold,
///   and nobody else sees it, until then.
/// - After `Stale`, `Busy` or a refusal, the transaction is usable and holds none of the change.
/// - A transaction on another database is refused, with the class `Validation`.
///
/// The futures are `Send` where the transaction is.
pub trait AppTransaction<B: Backend> {
    /// See [`Backend::load`].
    fn load(&mut self, backend: &B, load: &Load) -> impl Future<Output = Result<Loaded>>;

    /// See [`Backend::scan`].
    fn scan(
        &mut self,
        backend: &B,
        ranges: &[RecordRange],
    ) -> impl Future<Output = Result<Vec<Vec<StoredRecord>>>>;

    /// See [`Backend::commit`]. The change is never sent twice, and releases no holds.
    fn commit(&mut self, backend: &B, change: &Change) -> impl Future<Output = Result<Committed>>;
}
