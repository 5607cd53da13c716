//! Telling the demo's story. With `--json`, only its checks are printed.

use crate::{
    failure::{Failure, Result},
    output::{Cell, Fields, Out, Tone},
};
use fenceflow::Engine;
use serde_json::json;
use std::{path::Path, time::Duration};

pub(super) struct Stage<'a> {
    pub(super) out: &'a Out,
    pub(super) engine: &'a Engine,
    /// Where the jobs leave their traces.
    pub(super) folder: &'a Path,
}

impl Stage<'_> {
    pub(super) async fn heading(&self, heading: &str) -> Result {
        self.out.line(&[])?;
        self.out.line(&[Cell::new(heading).tone(Tone::Strong)])?;
        self.beat().await
    }

    pub(super) async fn say(&self, line: &str) -> Result {
        self.marked("·", Tone::Dim, line).await
    }

    pub(super) async fn alarm(&self, line: &str) -> Result {
        self.marked("!", Tone::Bad, line).await
    }

    /// Ends the demo unless `claim` is true.
    pub(super) async fn check(&self, holds: bool, claim: &str) -> Result {
        if self.out.json {
            self.out.json_line(&json!({ "check": claim, "ok": holds }))?;
        }
        if !holds {
            return Err(Failure::new("check_failed", format!("this is not true: {claim}")));
        }
        self.marked("✓", Tone::Good, claim).await
    }

    pub(super) async fn table(&self, rows: &[Fields]) -> Result {
        self.out.table(rows, "      ")?;
        self.beat().await
    }

    async fn marked(&self, mark: &str, tone: Tone, line: &str) -> Result {
        self.out.line(&[Cell::new(" "), Cell::new(mark).tone(tone), Cell::new(line)])?;
        self.beat().await
    }

    /// Gives a person time to read.
    async fn beat(&self) -> Result {
        self.out.flush()?;
        if self.out.terminal && !self.out.json {
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
        Ok(())
    }
}

/// Asks until there is an answer.
pub(super) async fn until<T>(mut ask: impl AsyncFnMut() -> Result<Option<T>>) -> Result<T> {
    loop {
        if let Some(answer) = ask().await? {
            return Ok(answer);
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}
