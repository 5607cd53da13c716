//! All that `ff` prints. Nothing reaches a terminal but through here, where users' text is escaped.

mod out;
mod progress;
mod stderr;
mod table;
pub(crate) mod text;

pub(crate) use out::{Out, PAGE};
pub(crate) use progress::advance;
pub(crate) use stderr::{report, stderr};
pub(crate) use table::{Cell, Fields, Row, Tone};
