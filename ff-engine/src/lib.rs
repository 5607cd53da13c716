//! Fenceflow's engine: it runs the rules of `ff-rules` over any backend, in shared commits. Each layer imports
//! only those that are declared before it.
//!
//! Applications use it through the `fenceflow` crate.

mod runtime;

#[doc(hidden)]
pub mod worker;

mod commit;

mod upkeep;

mod claim;

mod waiters;

mod ops;

mod engine;

mod typed;

mod transfer;

#[cfg(feature = "testing")]
pub mod testing;

pub use engine::{Builder, Engine};
pub use runtime::Clock;
pub use transfer::check_export;
pub use typed::{
    Child, Completion, Configure, Context, Enqueue, Enqueued, Events, Finished, IntoJob, Job, Lane,
    SendOrStart, SendSignal, SetSchedule, Signal, SubmitFlow, SubmitSaga, SubmittedFlow,
    SubmittedSaga, Winner, WithOptions, Worker,
};
pub use worker::{ErrorSort, JobError, StepAttempt, StepOptions};
