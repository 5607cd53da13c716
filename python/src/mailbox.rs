//! The way from our threads to Python's.

use crate::process;
use fenceflow::{Bytes, EngineError, ErrorSort, JobError, Span};
use futures_util::future::AbortHandle;
use parking_lot::{Condvar, Mutex};
use pyo3::{
    IntoPyObjectExt,
    exceptions::PyValueError,
    prelude::*,
    types::{PyBytes, PyTuple},
};
use std::{
    io::{Read, Write},
    os::{fd::AsRawFd, unix::net::UnixStream},
    sync::Arc,
    time::Duration,
};
use tokio_util::sync::CancellationToken;

/// Makes a Python object, once Python has come for it.
pub(crate) type Object = Box<dyn FnOnce(Python<'_>) -> PyResult<Py<PyAny>> + Send>;

/// What a call tells Python. It ends with exactly one of the first four. `_port.py` has the same numbers.
pub(crate) enum Event {
    Done(Bytes),
    Refused(EngineError),
    Failed(JobError),
    Dropped,
    /// Python is to run the code with this index, on this input, as this body.
    Enter(usize, Bytes, Object),
    /// The body with this number is no longer wanted.
    Left(u64),
}

impl Event {
    fn into_python(self, py: Python<'_>, token: u64) -> PyResult<Bound<'_, PyTuple>> {
        let (what, number, data, object) = match self {
            Self::Done(answer) => (0, 0, answer, py.None()),
            Self::Refused(error) => {
                let fields = crate::json::write(&error).unwrap_or_default();
                (1, 0, fields, error.to_string().into_py_any(py)?)
            }
            Self::Failed(error) => (2, 0, Bytes::new(), Failure(error).into_py_any(py)?),
            Self::Dropped => (3, 0, Bytes::new(), py.None()),
            Self::Enter(index, input, body) => (4, index as u64, input, body(py)?),
            Self::Left(body) => (5, body, Bytes::new(), py.None()),
        };
        (token, what, number, PyBytes::new(py, &data), object).into_pyobject(py)
    }
}

struct Events {
    waiting: Mutex<Vec<(u64, Event)>>,
    /// Wakes a thread.
    arrived: Condvar,
    /// Wakes an event loop, which watches the second.
    bell: Option<(UnixStream, UnixStream)>,
}

/// The events for one event loop or one thread, which is woken once for as many as arrive until it looks.
#[pyclass(frozen)]
pub(crate) struct Mailbox(process::Unforked<Arc<Events>>);

#[pymethods]
impl Mailbox {
    #[new]
    fn new(for_loop: bool) -> PyResult<Self> {
        let bell = for_loop.then(UnixStream::pair).transpose()?;
        bell.iter().flat_map(|(a, b)| [a, b]).try_for_each(|end| end.set_nonblocking(true))?;
        let events = Events { waiting: Mutex::default(), arrived: Condvar::new(), bell };
        Ok(Self(process::Unforked::new(Arc::new(events))))
    }

    /// What is readable while there are events.
    fn fileno(&self) -> PyResult<i32> {
        Ok(self.0.get()?.bell.as_ref().map_or(-1, |(_, heard)| heard.as_raw_fd()))
    }

    /// Waits for events, but so briefly that Python soon sees a signal.
    fn wait(&self, py: Python<'_>) -> PyResult<()> {
        let events = self.0.get()?;
        py.detach(|| {
            let mut waiting = events.waiting.lock();
            if waiting.is_empty() {
                events.arrived.wait_for(&mut waiting, Duration::from_millis(100));
            }
        });
        Ok(())
    }

    fn take<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        let events = self.0.get()?;
        if let Some((_, heard)) = &events.bell {
            drop((&*heard).read(&mut [0; 64]));
        }
        let taken = std::mem::take(&mut *events.waiting.lock());
        taken.into_iter().map(|(token, event)| event.into_python(py, token)).collect()
    }
}

impl Mailbox {
    pub(crate) fn address(&self, token: u64) -> PyResult<Address> {
        Ok(Address(self.0.get()?.clone(), token))
    }
}

/// A mailbox, and the token by which Python knows one call.
#[derive(Clone)]
pub(crate) struct Address(Arc<Events>, u64);

impl Address {
    pub(crate) fn post(&self, event: Event) {
        let Self(events, token) = self;
        let mut waiting = events.waiting.lock();
        waiting.push((*token, event));
        let is_first = waiting.len() == 1;
        drop(waiting);
        match &events.bell {
            _ if !is_first => {}
            Some((rung, _)) => drop((&*rung).write(&[0])),
            None => drop(events.arrived.notify_one()),
        }
    }
}

/// Posts an event when it is dropped, so that Python hears of every way in which a future can end.
pub(crate) struct Last {
    pub(crate) to: Address,
    event: Option<Event>,
}

impl Last {
    pub(crate) fn new(to: Address, event: Event) -> Self {
        Self { to, event: Some(event) }
    }

    /// Posts this in its place.
    pub(crate) fn replace(mut self, event: Option<Event>) {
        self.event = event;
    }
}

impl Drop for Last {
    fn drop(&mut self) {
        self.event.take().into_iter().for_each(|event| self.to.post(event));
    }
}

/// A call that is under way.
#[pyclass(frozen)]
pub(crate) struct Ticket {
    pub(crate) abort: AbortHandle,
    pub(crate) shutdown: Option<CancellationToken>,
}

#[pymethods]
impl Ticket {
    /// Drops the call.
    fn cancel(&self) {
        if !process::is_forked() {
            self.abort.abort();
        }
    }

    /// Begins a worker's shutdown.
    fn stop(&self) {
        self.shutdown.iter().filter(|_| !process::is_forked()).for_each(CancellationToken::cancel);
    }
}

/// A [`JobError`], which Python gives back whole if it lets it pass.
#[pyclass(frozen)]
pub(crate) struct Failure(pub(crate) JobError);

#[pymethods]
impl Failure {
    #[new]
    fn new(sort: &str, message: &str, delay: Option<&str>) -> PyResult<Self> {
        let delay = delay.map(str::parse::<Span>).transpose();
        let delay = delay.map_err(|error| PyValueError::new_err(error.to_string()))?;
        let error = match sort {
            "snooze" => return Ok(Self(JobError::snooze(delay.unwrap_or_default()))),
            "retryable" => JobError::retryable(message),
            "permanent" => JobError::permanent(message),
            "result_refused" => JobError::permanent(message).with_sort(ErrorSort::ResultRefused),
            _ => JobError::in_doubt(message),
        };
        Ok(Self(delay.into_iter().fold(error, JobError::retry_after)))
    }

    #[getter]
    fn sort(&self) -> &'static str {
        match self.0.sort() {
            ErrorSort::Retryable | ErrorSort::Snooze(_) => "retryable",
            ErrorSort::Permanent | ErrorSort::ResultRefused => "permanent",
            _ => "in_doubt",
        }
    }

    #[getter]
    fn message(&self) -> String {
        self.0.to_string()
    }

    #[getter]
    fn step(&self) -> Option<&str> {
        self.0.step()
    }

    #[getter]
    fn may_have_had_effect(&self) -> bool {
        self.0.may_have_had_effect()
    }
}
