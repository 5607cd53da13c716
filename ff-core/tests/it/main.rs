//! The types that a client embeds, without an engine.

mod json;
mod parsers;
