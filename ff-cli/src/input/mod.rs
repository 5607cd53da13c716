//! Reading what users hand over: payloads, JSON documents and JSON Lines.

mod lines;

pub(crate) use lines::Lines;

use crate::{
    app::App,
    failure::{Doing, Failure, Result},
};
use bytes::Bytes;
use fenceflow::{EngineError, contracts::Settings};
use ff_server::shared::{human::shortened, json::refused_field};
use serde::de::DeserializeOwned;
use std::{
    ffi::OsString,
    fs::File,
    io::{self, Read, Seek},
    os::{fd::AsFd, unix::ffi::OsStringExt},
    path::Path,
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

/// A file, or standard input for `-`.
pub(crate) struct Source {
    pub(crate) name: String,
    file: File,
}

impl Source {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let (name, file) = if path.as_os_str() == "-" {
            ("standard input".into(), io::stdin().as_fd().try_clone_to_owned().map(File::from))
        } else {
            (path.display().to_string(), File::open(path))
        };
        Ok(Self { file: file.doing(format_args!("read {name}"))?, name })
    }

    /// Opens it to be read more than once. A pipe is kept in a temporary file.
    pub(crate) fn rereadable(path: &Path) -> Result<Self> {
        let Self { name, mut file } = Self::open(path)?;
        let regular = file.metadata().is_ok_and(|metadata| metadata.is_file());
        if regular && file.stream_position().is_ok_and(|position| position == 0) {
            return Ok(Self { name, file });
        }
        let mut copy =
            tempfile::tempfile().doing(format_args!("make a temporary copy of {name}"))?;
        io::copy(&mut file, &mut copy).doing(format_args!("read {name}"))?;
        Ok(Self { name, file: copy })
    }

    /// The file from its start.
    pub(crate) fn rewound(&self) -> Result<File> {
        let rewound = self.file.try_clone().and_then(|mut file| file.rewind().map(|()| file));
        rewound.doing(format_args!("read {}", self.name))
    }
}

/// Reads a file that holds one JSON object.
pub(crate) fn document<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let Source { name, file } = Source::open(path)?;
    let mut bytes = Vec::new();
    decoded(file).read_to_end(&mut bytes).doing(format_args!("read {name}"))?;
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
fn decoded(bytes: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// Parses JSON that begins on line `first` of its file.
fn parse<T: DeserializeOwned>(bytes: &[u8], first: u64) -> Result<T> {
    let text = str::from_utf8(bytes).map_err(|error| {
        let breaks = bytes[..error.valid_up_to()].iter().filter(|byte| **byte == b'\n').count();
        let line = first + breaks as u64;
        Failure::invalid(format!("line {line}: the text is not UTF-8; save the file as UTF-8"))
    })?;
    serde_json::from_str(text).map_err(|error| {
        let (line, column, message) = (error.line(), error.column(), error.to_string());
        let place = format!(" at line {line} column {column}");
        let cause = message.strip_suffix(&place).unwrap_or(&message);
        let cause = shortened(cause, 1000);
        let line = first + line.saturating_sub(1) as u64;
        Failure::invalid(if error.is_data() {
            let field = refused_field::<T>(bytes).map(|field| format!(", {field}"));
            format!("line {line}{}: {cause}", field.unwrap_or_default())
        } else {
            format!("line {line}, column {column}: this is not JSON: {cause}")
        })
    })
}
