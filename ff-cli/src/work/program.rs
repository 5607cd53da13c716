//! Finding out, before anything is claimed, whether a command can be started.

use crate::{
    failure::{Failure, Result},
    own_program,
};
use rustix::fs::{Access, access};
use std::{
    ffi::{OsStr, OsString},
    fs::File,
    io::Read,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

pub(super) struct Program {
    /// As the user wrote it.
    pub(super) name: OsString,
    pub(super) path: PathBuf,
    pub(super) arguments: Vec<OsString>,
}

impl Program {
    pub(super) fn find(command: &[OsString]) -> Result<Self> {
        let name = command.first().cloned().unwrap_or_default();
        let path = locate(&name)
            .and_then(|path| check_format(&path).map(|()| path))
            .map_err(|why| Failure::invalid(format!("cannot start {name:?}: {why}")))?;
        Ok(Self { name, path, arguments: command.iter().skip(1).cloned().collect() })
    }
}

fn runnable(path: &Path) -> std::result::Result<(), String> {
    match path.metadata() {
        Err(error) => Err(format!("{error}; check the path")),
        Ok(metadata) if !metadata.is_file() => Err("it is not a file; name a program".into()),
        Ok(_) => access(path, Access::EXEC_OK)
            .map_err(|_| "it is not executable; run `chmod +x` on it".into()),
    }
}

fn locate(name: &OsStr) -> std::result::Result<PathBuf, String> {
    const SHELL: &str = "no shell reads the command, so for a command line write `-- sh -c '...'`";
    if name.as_bytes().contains(&b'/') {
        return runnable(name.as_ref()).map(|()| name.into());
    }
    let folders = std::env::var_os("PATH").unwrap_or_else(|| "/usr/bin:/bin".into());
    // An empty entry means the working folder.
    let mut paths = std::env::split_paths(&folders).map(|dir| Path::new(".").join(dir).join(name));
    paths.find(|path| runnable(path).is_ok()).ok_or_else(|| {
        let mend = match name.as_bytes() {
            _ if Path::new(name).is_file() => "put ./ before a file in this folder",
            name if name.contains(&b' ') => SHELL,
            _ => "install it, or give its path",
        };
        format!("there is no such program on PATH; {mend}")
    })
}

fn head_of(path: &Path) -> Option<Vec<u8>> {
    let mut head = Vec::new();
    File::open(path).and_then(|file| file.take(256).read_to_end(&mut head)).ok().map(|_| head)
}

/// The processor that an ELF file is built for.
fn machine(head: &[u8]) -> Option<&[u8]> {
    head.get(18..20).filter(|_| head.starts_with(b"\x7fELF"))
}

/// `exec` gives a binary that the system cannot run to a shell, whose failure would cost every execution
/// its attempts.
fn check_binary(head: &[u8]) -> std::result::Result<(), String> {
    let own = own_program::path().ok().and_then(|path| head_of(&path)).unwrap_or_default();
    if machine(&own).is_none_or(|own| Some(own) == machine(head)) {
        return Ok(());
    }
    Err("it is not built for this system; build it again, or put `env` before it if an emulator runs it".into())
}

/// A script starts only if its first line names an interpreter that does.
fn check_format(path: &Path) -> std::result::Result<(), String> {
    // A program may be executable without being readable.
    let Some(head) = head_of(path) else { return Ok(()) };
    let Some(rest) = head.strip_prefix(b"#!") else {
        let binary = head.contains(&0);
        let mend =
            "it does not begin with #!; make its first line name an interpreter, as #!/bin/sh does";
        return if binary { check_binary(&head) } else { Err(mend.into()) };
    };
    let line = rest.split(|byte| *byte == b'\n').next().unwrap_or_default();
    if line.ends_with(b"\r") {
        return Err("its first line ends with CRLF; save it with LF line endings".into());
    }
    let words = line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    let mut words = words.map(OsStr::from_bytes);
    let interpreter = words.next().unwrap_or_default();
    let missing = |name: &OsStr, why| format!("its interpreter {name:?}: {why}");
    runnable(interpreter.as_ref()).map_err(|why| missing(interpreter, why))?;
    match words.next().filter(|_| Path::new(interpreter).ends_with("env")) {
        Some(name) if !name.as_bytes().starts_with(b"-") && !name.as_bytes().contains(&b'=') => {
            locate(name).map(drop).map_err(|why| missing(name, why))
        }
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn whatever_follows_the_first_line_decides_nothing(rest: Vec<u8>, good: bool) {
            let file = tempfile::NamedTempFile::new().unwrap();
            let first: &[u8] = if good { b"#! /usr/bin/env sh\n" } else { b"#!/no/such\xff" };
            std::fs::write(&file, [first, &rest].concat()).unwrap();
            prop_assert_eq!(check_format(file.path()).is_ok(), good);
        }
    }
}
