//! The file from which a member, a step or an undo reads what it follows.

use crate::{
    failure::{Doing, Result},
    janitor::{Janitor, Leftover, Watched},
    output::PAGE,
};
use fenceflow::{Engine, ExecutionId, Operations, contracts::ParentsArgs};
use std::{io, path::PathBuf};
use tokio::io::AsyncWriteExt;

/// Writes a line of JSON for each parent, a page at a time. Only this user can read the file, and it
/// goes with the guard.
pub(super) async fn write(
    engine: &Engine,
    janitor: &Janitor,
    id: ExecutionId,
) -> Result<(PathBuf, Watched)> {
    const WHAT: &str = "write the parents' results to a temporary file";
    let file = tempfile::Builder::new().prefix("ff-parents-").suffix(".jsonl").tempfile();
    let (file, path) = file.and_then(|file| Ok(file.keep()?)).doing(WHAT)?;
    let guard = janitor.watch(Leftover::File(path.clone().into())).doing(WHAT)?;
    let mut file = tokio::fs::File::from_std(file);
    let mut args = ParentsArgs::new(id).limit(PAGE);
    loop {
        let page = engine.read_parents(args.clone()).await?;
        let mut lines = Vec::new();
        for parent in &page.items {
            serde_json::to_writer(&mut lines, parent).map_err(io::Error::from).doing(WHAT)?;
            lines.push(b'\n');
        }
        file.write_all(&lines).await.doing(WHAT)?;
        args.cursor = page.next;
        if args.cursor.is_none() {
            file.flush().await.doing(WHAT)?;
            return Ok((path, guard));
        }
    }
}
