//! Jobs as Rust types, whose payloads and results are JSON.

use super::json::to_json;
use ff_core::{
    Result,
    contracts::{EnqueueArgs, Options},
};
use serde::{Serialize, de::DeserializeOwned};

/// A sort of job. Its value is the payload, as JSON.
///
/// ```
/// # use {ff_core::{*, contracts::*}, ff_engine::*};
/// #[derive(serde::Serialize, serde::Deserialize)]
/// struct Resize { image: String }
///
/// impl Job for Resize {
///     const KIND: &'static str = "resize";
///     type Output = u64;
///
///     fn options(&self) -> Options {
///         Options::new().lane("images").unique(&self.image)
///     }
/// }
///
/// let args = Resize { image: "cat.png".into() }.into_args()?;
/// assert_eq!(args.payload, r#"{"image":"cat.png"}"#);
/// # Ok::<(), EngineError>(())
/// ```
pub trait Job: Serialize + DeserializeOwned + Send + 'static {
    /// The name under which it is stored, and by which workers find its handler.
    const KIND: &'static str;

    /// What its handler returns.
    type Output: Serialize + DeserializeOwned + Send + 'static;

    /// Its options, where the call that enqueues it sets none.
    fn options(&self) -> Options {
        Options::new()
    }

    /// This job with other options, as a child, a member, a step or an item of a batch.
    fn with(self, options: Options) -> WithOptions<Self> {
        WithOptions(self, options)
    }
}

/// A job and the options of one use of it. See [`Job::with`].
#[derive(Debug, Clone)]
pub struct WithOptions<J>(J, Options);

/// Anything that can be enqueued: a [`Job`], one [`with`](Job::with) options, or plain [`EnqueueArgs`].
pub trait IntoJob {
    /// What its handler returns.
    type Output;

    /// The job as arguments, unless it cannot be written as JSON.
    fn into_args(self) -> Result<EnqueueArgs>;
}

impl<J: Job> IntoJob for J {
    type Output = J::Output;

    fn into_args(self) -> Result<EnqueueArgs> {
        Ok(EnqueueArgs::new(J::KIND).options(self.options()).payload(to_json("payload", &self)?))
    }
}

impl<J: Job> IntoJob for WithOptions<J> {
    type Output = J::Output;

    fn into_args(self) -> Result<EnqueueArgs> {
        let mut args = self.0.into_args()?;
        args.options = self.1.or(&args.options);
        Ok(args)
    }
}

impl IntoJob for EnqueueArgs {
    type Output = serde_json::Value;

    fn into_args(self) -> Result<Self> {
        Ok(self)
    }
}
