//! Reading what users hand over: payloads, JSON documents and JSON Lines.

mod argument;
mod json;
mod lines;
mod source;

pub(crate) use argument::bytes;
pub(crate) use json::{document, short_document};
pub(crate) use lines::Lines;
pub(crate) use source::Source;
