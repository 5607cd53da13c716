//! Fenceflow's engine: it runs the rules of `ff-rules` over any backend, in shared commits. Each layer imports
//! only those that are declared before it.
//!
//! Applications use it through the `fenceflow` crate.

mod runtime;

mod trace;

#[doc(hidden)]
pub mod worker;

mod commit;

mod upkeep;

mod claim;

mod waiters;

mod ops;

mod space;

mod partitions;

mod site;

mod layers;

mod engine;

mod typed;

mod transfer;

#[cfg(feature = "testing")]
pub mod testing;

pub use engine::{Builder, Engine};
pub use layers::Codec;
#[doc(hidden)]
pub use partitions::partition_of_name;
pub use runtime::Clock;
#[doc(hidden)]
pub use runtime::meters::{OTHER_LABEL, expect_runs};
pub use transfer::{check_export, export_partitions};
pub use typed::{
    BatchContext, BatchJob, Child, Completion, Configure, Context, Enqueue, Enqueued, Events,
    Finished, IntoJob, Job, Lane, SendOrStart, SendSignal, SetSchedule, Signal, SubmitFlow,
    SubmitSaga, SubmittedFlow, SubmittedSaga, Winner, WithOptions, Worker,
};
pub use worker::{Ending, ErrorSort, JobError, Middleware, Next, StepAttempt, StepOptions};
