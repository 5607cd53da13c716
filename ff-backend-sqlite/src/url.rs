//! Reading `sqlite:` URLs.

use ff_core::{EngineError, Result};
use percent_encoding::percent_decode_str;
use std::path::PathBuf;

const FORMS: &str = "write sqlite:jobs.db, sqlite:///absolute/jobs.db or sqlite::memory:";

/// When SQLite waits for the disk.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Synchronous {
    /// At checkpoints.
    Normal,
    /// At every commit.
    Full,
}

/// What a URL names.
#[derive(Debug, Clone)]
pub(crate) struct Location {
    /// The URL as it was given.
    pub(crate) url: String,
    /// The file, or `None` for memory. It is absolute, so that it survives a change of the working
    /// folder and SQLite never takes it for a `file:` URI.
    pub(crate) path: Option<PathBuf>,
    pub(crate) synchronous: Synchronous,
}

impl Location {
    /// Errors quote only the part at fault: a URL meant for another store may hold a password.
    pub(crate) fn parse(url: &str) -> Result<Self> {
        let rest = match url.split_once(':') {
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("sqlite") => rest,
            _ => return Err(refuse(format!("does not start with \"sqlite:\"; {FORMS}"))),
        };
        let (name, options) = rest.split_once('?').unwrap_or((rest, ""));
        let name = match name.strip_prefix("//") {
            Some(name) if has_password(name) => {
                return Err(refuse(format!("names a user and a host, not a file; {FORMS}")));
            }
            Some(name) => name,
            None => name,
        };
        let synchronous = synchronous(options)?;
        let path = if name == ":memory:" { None } else { Some(path(name)?) };
        Ok(Self { url: url.into(), path, synchronous })
    }
}

fn has_password(name: &str) -> bool {
    let authority = name.split('/').next().unwrap_or_default();
    authority.rsplit_once('@').is_some_and(|(user, _)| user.contains(':'))
}

fn path(name: &str) -> Result<PathBuf> {
    let name = percent_decode_str(name)
        .decode_utf8()
        .map_err(|_| refuse("has %-escapes that are not UTF-8; write a % itself as %25"))?;
    if name.trim().is_empty() || name.ends_with('/') {
        return Err(refuse(format!("names no file; {FORMS}")));
    }
    if let Some(control) = name.chars().find(|c| c.is_control()) {
        let code = u32::from(control);
        return Err(refuse(format!("has the control character U+{code:04X}; remove it")));
    }
    // Each is a slip for memory, and would otherwise make a file of that name.
    if matches!(&*name, "memory:" | ":memory") {
        return Err(refuse(format!("names the file {name:?}; for memory write sqlite::memory:")));
    }
    std::path::absolute(&*name).map_err(|error| {
        refuse(format!("is relative, and the working folder is unknown ({error}); {FORMS}"))
    })
}

fn synchronous(options: &str) -> Result<Synchronous> {
    let mut found = None;
    // An application's URL for sqlx mostly has `mode=rwc`, which asks for what happens anyway.
    for option in options.split('&').filter(|option| !matches!(*option, "" | "mode=rwc")) {
        let (name, value) = option.split_once('=').unwrap_or((option, ""));
        if name != "synchronous" {
            return Err(refuse(format!(
                "has the unknown option {name:?}; the only option is synchronous=normal|full"
            )));
        }
        let value = match value.to_ascii_lowercase().as_str() {
            "normal" => Synchronous::Normal,
            "full" => Synchronous::Full,
            _ => return Err(refuse(format!("sets synchronous to {value:?}; use normal or full"))),
        };
        if found.replace(value).is_some() {
            return Err(refuse("sets synchronous twice; set it once"));
        }
    }
    Ok(found.unwrap_or(Synchronous::Full))
}

fn refuse(why: impl std::fmt::Display) -> EngineError {
    EngineError::validation(format!("the SQLite URL {why}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn any_text_is_an_absolute_path_memory_or_a_refusal(
            url in "(sqlite:(//)?)?(?s:.{0,12}|[:/?&=%@0F]|:memory:|synchronous=|full){0,6}",
        ) {
            match Location::parse(&url) {
                Ok(Location { path: Some(path), .. }) => prop_assert!(path.is_absolute()),
                Ok(_) => prop_assert!(url.contains(":memory:")),
                Err(error) => prop_assert_eq!(error.code(), "validation"),
            }
        }

        #[test]
        fn any_file_name_can_be_escaped(name in "x[^/\\p{Cc}]{0,20}") {
            let url = format!("sqlite:{}", utf8_percent_encode(&name, NON_ALPHANUMERIC));
            let path = Location::parse(&url).unwrap().path.unwrap();
            prop_assert_eq!(path, std::env::current_dir().unwrap().join(name));
        }
    }
}
