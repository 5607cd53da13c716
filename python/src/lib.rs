//! The native layer of the Python package: the engine on a thread of its own, behind JSON.
//!
//! No thread of ours ever takes the GIL. Python starts a call and goes on, and what comes of that is posted to a
//! mailbox, which Python empties when it likes. So a busy interpreter costs no lease, and one that exits is
//! called by nobody.

mod process;

mod json;

mod mailbox;

mod asks;

mod body;

mod worker;

mod calls;

mod connection;

mod logs;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        body::{Body, end_all},
        connection::Connection,
        json::merge_options,
        logs::send_logs,
        mailbox::{Failure, Mailbox, Ticket},
    };
}
