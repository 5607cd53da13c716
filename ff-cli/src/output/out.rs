//! Standard output: answers, details and listings, as JSON or for people.

use super::{
    stderr::stderr,
    table::{self, Cell, Fields, Row, Tone},
    text,
};
use crate::failure::{Doing, Failure, Result};
use fenceflow::contracts::{Cursor, Page, PageArgs};
use ff_server::shared::human;
use parking_lot::Mutex;
use serde::Serialize;
use std::{
    collections::BTreeSet,
    io::{self, BufWriter, IsTerminal, Stdout, Write},
};

/// The most items that the engine gives in one page.
pub(crate) const PAGE: u32 = 1000;

/// Standard output. Once its reader has gone, the rest is dropped and the command goes on: `head` must
/// not leave a file half enqueued.
pub(crate) struct Out {
    pub(crate) json: bool,
    pub(crate) terminal: bool,
    /// `None` once the pipe is closed.
    stdout: Mutex<Option<BufWriter<Stdout>>>,
    missing: Mutex<BTreeSet<u32>>,
}

impl Out {
    pub(crate) fn new(json: bool) -> Self {
        let stdout = io::stdout();
        let terminal = stdout.is_terminal();
        Self {
            json,
            terminal,
            stdout: Mutex::new(Some(BufWriter::new(stdout))),
            missing: Mutex::default(),
        }
    }

    fn write(&self, write: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>) -> Result {
        let mut stdout = self.stdout.lock();
        match stdout.as_mut().map_or(Ok(()), write) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => *stdout = None,
            written => written.doing("write to standard output")?,
        }
        Ok(())
    }

    pub(crate) fn flush(&self) -> Result {
        self.write(Write::flush)
    }

    /// Whether nobody reads any more, so that a listing can stop.
    pub(crate) fn is_closed(&self) -> bool {
        self.stdout.lock().is_none()
    }

    /// The exact bytes, except on a terminal.
    pub(crate) fn raw(&self, bytes: &[u8]) -> Result {
        if self.terminal {
            self.safe_line(text::block(&String::from_utf8_lossy(bytes)).trim_end_matches('\n'))
        } else {
            self.write(|out| out.write_all(bytes))
        }
    }

    fn safe_line(&self, line: &str) -> Result {
        self.write(|out| writeln!(out, "{line}"))
    }

    pub(crate) fn json_line(&self, value: &impl Serialize) -> Result {
        let json = serde_json::to_string(value).map_err(io::Error::from).doing("write JSON")?;
        self.safe_line(&if self.terminal { text::json(&json) } else { json })
    }

    /// One line of cells with a blank between them, for people only.
    pub(crate) fn line(&self, cells: &[Cell]) -> Result {
        if self.json {
            return Ok(());
        }
        self.safe_line(cells.iter().map(Cell::painted).collect::<Vec<_>>().join(" ").trim_end())
    }

    /// An answer: the value as JSON, or the sentence.
    pub(crate) fn answer(&self, value: &impl Serialize, sentence: impl ToString) -> Result {
        if self.json { self.json_line(value) } else { self.line(&[Cell::new(sentence)]) }
    }

    /// One thing: the value as JSON, or a line for each field that is not empty.
    pub(crate) fn details(&self, value: &impl Serialize, mut fields: Fields) -> Result {
        if self.json {
            return self.json_line(value);
        }
        fields.retain(|(_, cell)| !cell.text.is_empty());
        let width = fields.iter().map(|(name, _)| name.len() + 1).max().unwrap_or(0);
        for (mut name, cell) in fields {
            for line in cell.text.lines() {
                let name = Cell::new(format!("{:width$}", std::mem::take(&mut name)));
                self.line(&[name.tone(Tone::Dim), Cell::new(line).tone(cell.tone)])?;
            }
        }
        Ok(())
    }

    /// A table, for people only.
    pub(crate) fn table(&self, rows: &[Fields], indent: &str) -> Result {
        if self.json {
            return Ok(());
        }
        table::render(rows).lines().try_for_each(|line| self.safe_line(&format!("{indent}{line}")))
    }

    /// A line of JSON for each row, or a table.
    pub(crate) fn rows(&self, rows: &[impl Row]) -> Result {
        if self.json {
            rows.iter().try_for_each(|row| self.json_line(row))
        } else {
            self.table(&rows.iter().map(Row::fields).collect::<Vec<_>>(), "")
        }
    }

    /// Remembers the partitions that an answer has left out.
    pub(crate) fn lacks(&self, missing: &[u32]) {
        self.missing.lock().extend(missing);
    }

    /// Fails a command whose answer, though it was printed, has left some out.
    pub(crate) fn check_whole(&self) -> Result {
        let missing = Vec::from_iter(self.missing.lock().iter().copied());
        human::missing(&missing).map_or(Ok(()), |message| Err(Failure::new("partial", message)))
    }

    /// A page's items, and where to go on.
    pub(crate) fn parts<T>(&self, page: Page<T>) -> (Vec<T>, Option<Cursor>) {
        self.lacks(&page.missing);
        (page.items, page.next)
    }

    /// Prints up to `limit` rows of a listing of `what`, a page at a time.
    pub(crate) async fn listing<T: Row>(
        &self,
        what: &str,
        limit: u64,
        read: impl AsyncFn(PageArgs) -> fenceflow::Result<(Vec<T>, Option<Cursor>)>,
    ) -> Result {
        let (mut left, mut cursor) = (limit, None);
        loop {
            // One more than is wanted shows whether the limit hides any.
            let mut page = PageArgs::new().limit(left.saturating_add(1).min(PAGE.into()) as u32);
            page.cursor = cursor;
            let (mut rows, next) = read(page).await?;
            let more = rows.len() as u64 > left;
            rows.truncate(left.try_into().unwrap_or(usize::MAX));
            left -= rows.len() as u64;
            self.rows(&rows)?;
            self.flush()?;
            cursor = next;
            if more {
                self.note(&format!("These are the first {limit}; --limit shows more."));
            } else if cursor.is_none() && left == limit {
                self.note(&format!("No {what}."));
            }
            if more || cursor.is_none() || self.is_closed() {
                return Ok(());
            }
        }
    }

    /// A remark for people, on standard error, after all that was printed.
    pub(crate) fn note(&self, note: &str) {
        if !self.json {
            // A failure to write shows again at the last flush.
            let _ = self.flush();
            stderr(&Tone::Dim.style().for_stderr().apply_to(text::line(note)).to_string());
        }
    }
}
