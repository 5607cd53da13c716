//! Scheduling a typed job.

use super::job::IntoJob;
use crate::engine::Engine;
use ff_core::{Operations, Result, Span, contracts::*};
use futures_util::future::BoxFuture;

impl Engine {
    /// Creates or edits a schedule when it is awaited. Setting it again unchanged keeps its next time, so
    /// every process can do so as it starts.
    ///
    /// ```
    /// # use ff_engine::*;
    /// # async fn example(engine: Engine, report: impl Job) -> ff_core::Result<()> {
    /// engine.schedule("nightly", report).cron("0 2 * * *").zone("Europe/Oslo").await?;
    /// # Ok(()) }
    /// ```
    pub fn schedule(&self, name: impl Into<String>, job: impl IntoJob) -> SetSchedule<'_> {
        let args = job.into_args().map(|job| ScheduleArgs::new(name, Cadence::new(), job));
        SetSchedule { engine: self, args }
    }
}

/// A schedule that is set when it is awaited. It needs [`cron`](Self::cron) or [`every`](Self::every).
#[derive(Debug)]
#[must_use = "nothing is scheduled until this is awaited"]
pub struct SetSchedule<'a> {
    engine: &'a Engine,
    args: Result<ScheduleArgs>,
}

impl SetSchedule<'_> {
    fn edit(mut self, edit: impl FnOnce(&mut ScheduleArgs)) -> Self {
        if let Ok(args) = &mut self.args {
            edit(args);
        }
        self
    }

    /// Fires by a cron expression of 5 or 6 fields (seconds first), or a name such as `@daily`.
    pub fn cron(self, cron: impl Into<String>) -> Self {
        self.edit(|args| args.cadence.cron = Some(cron.into()))
    }

    /// Sets the IANA time zone of the cron expression. The default is `UTC`.
    pub fn zone(self, zone: impl Into<String>) -> Self {
        self.edit(|args| args.cadence.zone = Some(zone.into()))
    }

    /// Fires at an interval of at least a second, counted from when the schedule is set.
    pub fn every(self, interval: impl Into<Span>) -> Self {
        self.edit(|args| args.cadence.every = Some(interval.into()))
    }

    /// Adds a tag to the jobs that it fires.
    pub fn tag(self, key: impl Into<String>, value: impl Into<String>) -> Self {
        self.edit(|args| args.job.options.tags.insert(key, value))
    }

    /// Sets what it does about instants that passed during an outage. By default it fires the latest.
    pub fn catch_up(self, catch_up: CatchUp) -> Self {
        self.edit(|args| args.catch_up = Some(catch_up))
    }

    /// Sets what it does while its last execution is unfinished. By default it fires all the same.
    pub fn overlap(self, overlap: Overlap) -> Self {
        self.edit(|args| args.overlap = Some(overlap))
    }
}

impl<'a> IntoFuture for SetSchedule<'a> {
    type Output = Result<ScheduleOutcome>;
    type IntoFuture = BoxFuture<'a, Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move { self.engine.set_schedule(self.args?).await })
    }
}
