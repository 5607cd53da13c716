//! JSON from a file, with errors that say where.

use super::source::Source;
use crate::{
    app::App,
    failure::{Doing, Failure, Result},
};
use ff_server::shared::json::{self, cause, refused_field};
use serde::de::DeserializeOwned;
use std::{io::Read, path::Path};

const FIRST_PART: u64 = 16 << 20;

/// Reads a file that holds one JSON object.
pub(crate) async fn document<T: DeserializeOwned>(path: &Path) -> Result<T> {
    within(path, async || Ok(u64::MAX)).await
}

/// The same for a saga or an addition to a flow, whose payloads have a limit in all. It may be as long as a body over HTTP.
pub(crate) async fn short_document<T: DeserializeOwned>(app: &App, path: &Path) -> Result<T> {
    within(path, async || {
        let max_payload = app.checker().await?.settings().await?.max_payload;
        Ok((2 * FIRST_PART).max(max_payload.saturating_mul(8)))
    })
    .await
}

/// Only a large file has its `limit` looked up.
async fn within<T: DeserializeOwned>(
    path: &Path,
    limit: impl AsyncFn() -> Result<u64>,
) -> Result<T> {
    let Source { name, file } = Source::open(path)?;
    let (mut text, mut bytes, mut part) = (decoded(file), Vec::new(), FIRST_PART);
    while text.by_ref().take(part).read_to_end(&mut bytes).doing(format_args!("read {name}"))?
        as u64
        == part
    {
        // What is wrong with the start of a large file, such as a list past its limit, needs none of the rest.
        if json::read::<T>(&bytes).is_err_and(|error| error.is_data()) {
            bytes.truncate(bytes.iter().rposition(u8::is_ascii).map_or(0, |last| last + 1));
            break;
        }
        let (length, limit) = (bytes.len() as u64, limit().await?);
        if length > limit {
            return Err(Failure::invalid(format!(
                "{name} has more than {limit} bytes; its payloads may have 16 MiB in all, or max_payload if that is more"
            )));
        }
        part = length.min(limit - length + 1);
    }
    // serde would read a list as the fields in order.
    let parsed = match bytes.trim_ascii_start() {
        [] => Err(Failure::invalid("it is empty; write one JSON object")),
        [b'[', ..] => Err(Failure::invalid(
            "it holds a list; write one JSON object, with the list as its `members` or `steps`",
        )),
        _ => parse(&bytes, 1),
    };
    parsed.map_err(|failure| failure.context(name))
}

/// Drops a byte-order mark, and turns UTF-16 that has one into UTF-8. Other bytes pass unchanged.
pub(super) fn decoded(bytes: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// Parses JSON that begins on line `first` of its file.
pub(super) fn parse<T: DeserializeOwned>(bytes: &[u8], first: u64) -> Result<T> {
    str::from_utf8(bytes).map_err(|error| {
        let breaks = bytes[..error.valid_up_to()].iter().filter(|byte| **byte == b'\n').count();
        let line = first + breaks as u64;
        Failure::invalid(format!("line {line}: the text is not UTF-8; save the file as UTF-8"))
    })?;
    json::read(bytes).map_err(|error| {
        let (line, column, message) = (error.line(), error.column(), error.to_string());
        let place = format!(" at line {line} column {column}");
        let cause = cause(message.strip_suffix(&place).unwrap_or(&message));
        let line = first + line.saturating_sub(1) as u64;
        Failure::invalid(if error.is_data() {
            let field = refused_field::<T>(bytes).map(|field| format!(", {field}"));
            format!("line {line}{}: {cause}", field.unwrap_or_default())
        } else {
            format!("line {line}, column {column}: this is not JSON: {cause}")
        })
    })
}
