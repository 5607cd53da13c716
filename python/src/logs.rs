//! The engine's warnings, for Python's `logging`.

use crate::mailbox::{Address, Event, Mailbox};
use fenceflow::Bytes;
use parking_lot::Mutex;
use pyo3::prelude::*;
use std::{io, sync::Once};

static READER: Mutex<Option<Address>> = Mutex::new(None);

struct Line;

impl io::Write for Line {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let reader = READER.lock().clone();
        reader.inspect(|reader| reader.post(Event::Done(Bytes::copy_from_slice(line))));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Has each warning posted under this token from now on, or dropped if there is no mailbox.
#[pyfunction]
pub(crate) fn send_logs(mailbox: Option<&Mailbox>, token: u64) -> PyResult<()> {
    static SUBSCRIBED: Once = Once::new();
    crate::process::check()?;
    SUBSCRIBED.call_once(|| {
        let lines =
            tracing_subscriber::fmt().with_max_level(tracing::Level::WARN).with_writer(|| Line);
        drop(lines.without_time().with_level(false).with_target(false).with_ansi(false).try_init());
    });
    *READER.lock() = mailbox.map(|mailbox| mailbox.address(token)).transpose()?;
    Ok(())
}
