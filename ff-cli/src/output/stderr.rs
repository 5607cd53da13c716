//! Standard error.

use super::{table::Tone, text};
use crate::failure::Failure;
use serde_json::json;
use std::io::{self, Write};

/// Writes a line that is already escaped. There is nowhere to report that standard error is closed.
pub(crate) fn stderr(line: &str) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Says why the command fails.
pub(crate) fn report(failure: &Failure, json: bool) {
    let message = failure.to_string();
    if json {
        let mut error = match failure {
            Failure::Engine(error) => json!(error),
            Failure::Other { code, .. } => json!({ "code": code }),
        };
        error["message"] = message.into();
        stderr(&text::json(&json!({ "error": error }).to_string()));
    } else {
        let label = Tone::Bad.style().bold().for_stderr().apply_to("error:");
        stderr(&format!("{label} {}", text::line(&message)));
    }
}
