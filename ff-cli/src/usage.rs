//! Reporting a command line that cannot be read.

use crate::{
    failure::Failure,
    output::{self, text},
};
use clap::error::ContextKind;
use fenceflow::EngineError;
use std::{error::Error, process::ExitCode};

/// A value that the engine's types refuse, such as a damaged handle, exits 1 as it would in a file.
/// Any other mistake is wrong usage.
pub(crate) fn report(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        // Help that nobody reads to its end is no failure.
        let _ = error.print();
        return ExitCode::SUCCESS;
    }
    let json = std::env::args_os().take_while(|arg| arg != "--").any(|arg| arg == "--json");
    if let Some(refusal) = error.source().and_then(|source| source.downcast_ref::<EngineError>()) {
        let flag = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
        let refusal = match refusal.to_string() {
            message if message.contains("://") => Failure::invalid(without_passwords(&message)),
            _ => refusal.clone().into(),
        };
        match flag.split(' ').next().filter(|flag| flag.starts_with("--")) {
            Some(flag) => output::report(&refusal.context(flag), json),
            None => output::report(&refusal, json),
        }
        return ExitCode::FAILURE;
    }
    let message = without_passwords(error.to_string().trim_end());
    if json {
        output::report(&Failure::new("usage", message.trim_start_matches("error: ")), true);
    } else {
        output::stderr(&text::block(&message));
    }
    ExitCode::from(2)
}

/// The message quotes a misplaced argument, which may be a URL. Only its scheme is shown.
fn without_passwords(message: &str) -> String {
    let hide = |line: &str| {
        let (scheme, rest) = line.split_once("://").filter(|(_, rest)| !rest.starts_with("..."))?;
        Some(format!(
            "{scheme}://...{}",
            rest.rfind(['\'', '"']).map_or("", |quote| &rest[quote..])
        ))
    };
    let lines = message.lines().map(|line| hide(line).unwrap_or_else(|| line.into()));
    lines.collect::<Vec<_>>().join("\n")
}
