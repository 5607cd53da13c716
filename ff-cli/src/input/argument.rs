//! A payload or a result on the command line.

use crate::{
    app::App,
    failure::{Doing, Result},
};
use bytes::Bytes;
use fenceflow::{EngineError, contracts::Settings};
use std::{
    ffi::OsString,
    io::{self, Read},
    os::unix::ffi::OsStringExt,
};

/// The exact bytes of an argument, or of standard input for `-`.
pub(crate) async fn bytes(app: &App, field: &str, argument: Option<OsString>) -> Result<Bytes> {
    /// How far past the limit an endless input is read, to say how large it is.
    const MEASURED: u64 = 256 << 20;
    let argument = argument.unwrap_or_default();
    if argument != "-" {
        return Ok(argument.into_vec().into());
    }
    let (mut bytes, mut limit) = (Vec::new(), Settings::default().max_payload as usize);
    let read = |bytes: &mut Vec<u8>, limit: usize| {
        let wanted = (limit + 1).saturating_sub(bytes.len()) as u64;
        io::stdin().take(wanted).read_to_end(bytes).doing("read standard input")
    };
    // No namespace's limit is below the default.
    if read(&mut bytes, limit)? > limit {
        limit = app.checker().await?.settings().await?.max_payload as usize;
        read(&mut bytes, limit)?;
    }
    if bytes.len() <= limit {
        return Ok(bytes.into());
    }
    let rest =
        io::copy(&mut io::stdin().take(MEASURED), &mut io::sink()).doing("read standard input")?;
    let field = if rest == MEASURED { format!("the start of the {field}") } else { field.into() };
    let size = bytes.len() + rest as usize;
    Err(EngineError::over_limit(
        &field,
        size,
        limit,
        "send less, or run `ff settings set --max-payload`",
    )
    .into())
}
