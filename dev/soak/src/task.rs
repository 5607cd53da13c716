//! The one sort of job that the cases run.

use crate::ledger::Note;
use fenceflow::{Context, Job, JobError};
use serde::{Deserialize, Serialize};
use std::time::{Duration, SystemTime};

#[derive(Serialize, Deserialize)]
pub(crate) struct Task {
    pub(crate) number: u64,
    pub(crate) act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Act {
    Finish,
    /// Its first attempt fails, and it is retried.
    Stumble,
    /// Its first attempt fails for good.
    Die,
    /// Takes this many milliseconds, and notes when it starts and returns.
    Linger(u64),
    /// Fails for good unless `number` parents have completed.
    Join,
}

/// A result, which names the job and the lease that gave it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Done {
    pub(crate) number: u64,
    pub(crate) epoch: u64,
}

impl Job for Task {
    const KIND: &'static str = "task";
    type Output = Done;
}

impl Task {
    pub(crate) async fn run(context: Context<()>, task: Self) -> Result<Done, JobError> {
        let (epoch, first) = (context.claim().epoch.get(), context.attempt() == 1);
        match task.act {
            Act::Stumble if first => {
                return Err(JobError::retryable("stumbled").retry_after(Duration::from_millis(10)));
            }
            Act::Die if first => return Err(JobError::permanent("died")),
            Act::Linger(millis) => {
                Note::Started((context.id(), epoch), SystemTime::now()).tell();
                tokio::time::sleep(Duration::from_millis(millis)).await;
                Note::Returned((context.id(), epoch), SystemTime::now()).tell();
            }
            Act::Join => {
                let parents = context.parents().await?;
                let done = parents.iter().filter(|parent| parent.result.is_some()).count();
                if done as u64 != task.number {
                    return Err(JobError::permanent(format!("only {done} parents have results")));
                }
            }
            _ => {}
        }
        Ok(Done { number: task.number, epoch })
    }
}
