//! Bounds how many requests of one sort are open at once.

use crate::refusal::Refusal;
use ff_core::EngineError;
use std::sync::Arc;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub(crate) struct Slots {
    free: Arc<Semaphore>,
    total: usize,
    what: &'static str,
}

impl Slots {
    pub(crate) fn new(total: usize, what: &'static str) -> Self {
        Self { free: Arc::new(Semaphore::new(total)), total, what }
    }

    pub(crate) fn take(&self) -> Result<OwnedSemaphorePermit, Refusal> {
        self.free.clone().try_acquire_owned().map_err(|_| {
            let Self { total, what, .. } = self;
            let message = format!("this server has {total} {what} open, its limit; try again");
            EngineError::unavailable(message).into()
        })
    }
}
