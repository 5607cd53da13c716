//! Encrypting or compressing values on their way into the store.

use crate::worker::caught;
use async_trait::async_trait;
use bytes::Bytes;
use ff_core::{
    EngineError, Result,
    contracts::Tags,
    internal::{encoded_by, envelop},
};

/// Changes payloads, results, steps, signals, published states and output on their way into the store, and back.
///
/// The engine marks what it has made, and gives only that to [`decode`](Self::decode). So values from before the codec
/// still read. Empty values do not pass through it.
///
/// ```
/// # use {ff_core::{*, contracts::Tags}, ff_engine::*};
/// struct Reverse;
///
/// #[async_trait]
/// impl Codec for Reverse {
///     fn name(&self) -> &str {
///         "reverse"
///     }
///
///     async fn encode(&self, value: Bytes, _: &Tags) -> Result<Option<Bytes>> {
///         Ok(Some(value.iter().rev().copied().collect()))
///     }
///
///     async fn decode(&self, _: &str, encoded: Bytes) -> Result<Bytes> {
///         Ok(encoded.iter().rev().copied().collect())
///     }
/// }
/// ```
#[async_trait]
pub trait Codec: Send + Sync + 'static {
    /// Its name, which is stored with each value.
    fn name(&self) -> &str;

    /// What to store for a value of an execution with these tags. With `None` the value is stored as it is. An error
    /// refuses the call, and nothing is written.
    async fn encode(&self, value: Bytes, tags: &Tags) -> Result<Option<Bytes>>;

    /// The value that `encode` was given, when the codec had this `name`. A [`validation`](EngineError::validation)
    /// error says that it can never be read. After any other, its job is tried again.
    async fn decode(&self, name: &str, encoded: Bytes) -> Result<Bytes>;
}

/// A value that has the mark is one that could not be read, on its way back.
pub(super) async fn encode(codec: &dyn Codec, value: &mut Bytes, tags: &Tags) -> Result<()> {
    if value.is_empty() || encoded_by(value).is_some() {
        return Ok(());
    }
    let failed = |cause: &dyn std::fmt::Display| {
        format!("the codec {:?} cannot encode the value: {cause}", codec.name())
    };
    match caught(codec.encode(value.clone(), tags)).await {
        Ok(Ok(Some(encoded))) => *value = envelop(codec.name(), value.len(), &encoded),
        Ok(Ok(None)) => {}
        Ok(Err(error)) if error.is_retryable() => {
            return Err(EngineError::unavailable(failed(&error)).unsent().with_source(error));
        }
        Ok(Err(error)) => return Err(EngineError::validation(failed(&error)).with_source(error)),
        Err(panic) => {
            return Err(EngineError::validation(failed(&format_args!("it panicked: {panic}"))));
        }
    }
    Ok(())
}

pub(super) async fn decode(codec: Option<&dyn Codec>, value: Bytes) -> Result<Bytes> {
    let Some((name, encoded)) = encoded_by(&value) else { return Ok(value) };
    let Some(codec) = codec else {
        return Err(EngineError::state(format!(
            "it was encoded by the codec {name:?}, which this engine lacks"
        )));
    };
    let panicked = |text| Err(EngineError::state(format!("it panicked: {text}")));
    let decoded =
        caught(codec.decode(name, value.slice_ref(encoded))).await.unwrap_or_else(panicked);
    decoded.map_err(|error| error.context(format_args!("the codec {name:?} cannot decode it")))
}

/// One value that cannot be read must not fail a whole page or claim. Whoever needs it finds the mark.
pub(super) async fn decode_or_leave(codec: &dyn Codec, value: &mut Bytes) {
    match decode(Some(codec), value.clone()).await {
        Ok(decoded) => *value = decoded,
        Err(error) => tracing::warn!(%error, "a stored value stays encoded"),
    }
}
