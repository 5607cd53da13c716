//! Sharing a process with an interpreter, which may fork it, and has a SQLite of its own.

#![allow(unsafe_code, reason = "it gives callbacks to the C library and to SQLite")]

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod sqlite_locks;

use pyo3::{PyResult, exceptions::PyRuntimeError};
use std::sync::{
    Once,
    atomic::{AtomicBool, Ordering::Relaxed},
};

static IS_FORKED: AtomicBool = AtomicBool::new(false);

extern "C" fn in_child() {
    IS_FORKED.store(true, Relaxed);
    #[cfg(all(target_os = "linux", target_pointer_width = "64"))]
    sqlite_locks::disown();
}

/// Comes before the first engine.
pub(crate) fn prepare() -> PyResult<()> {
    static PREPARED: Once = Once::new();
    check()?;
    PREPARED.call_once(|| {
        // SAFETY: the callback neither waits nor allocates, and Python never unloads a module.
        unsafe { libc::pthread_atfork(None, None, Some(in_child)) };
        #[cfg(all(target_os = "linux", target_pointer_width = "64"))]
        sqlite_locks::install();
    });
    Ok(())
}

/// A forked child has none of our threads, and their locks as they happened to stand.
pub(crate) fn is_forked() -> bool {
    IS_FORKED.load(Relaxed)
}

pub(crate) fn check() -> PyResult<()> {
    if is_forked() {
        return Err(PyRuntimeError::new_err(
            "this process was forked after fenceflow.connect, and the engine's threads do not survive a fork; \
             connect only after forking, or start processes with the method \"spawn\"",
        ));
    }
    Ok(())
}

/// A value that a forked child does not drop.
pub(crate) struct Unforked<T>(std::mem::ManuallyDrop<T>);

impl<T> Unforked<T> {
    pub(crate) fn new(value: T) -> Self {
        Self(std::mem::ManuallyDrop::new(value))
    }

    pub(crate) fn get(&self) -> PyResult<&T> {
        check().map(|()| &*self.0)
    }
}

impl<T> Drop for Unforked<T> {
    fn drop(&mut self) {
        if !is_forked() {
            // SAFETY: nothing can use it after this.
            unsafe { std::mem::ManuallyDrop::drop(&mut self.0) }
        }
    }
}
