//! `completions`.

use crate::{app::App, failure::Result};
use clap::Command;
use clap_complete::Shell;
use serde_json::json;

pub(crate) fn run(app: &App, shell: Shell, all: &Command) -> Result {
    let script = script(shell, all);
    if app.out.json {
        let script = String::from_utf8_lossy(&script);
        return app.out.json_line(&json!({ "shell": shell.to_string(), "script": script }));
    }
    app.out.raw(&script)
}

/// The generator offers hidden commands too, so it is given a table without them.
fn script(shell: Shell, all: &Command) -> Vec<u8> {
    let mut shown = Command::new("ff")
        .version(env!("CARGO_PKG_VERSION"))
        .args(all.get_arguments().cloned())
        .subcommands(all.get_subcommands().filter(|command| !command.is_hide_set()).cloned());
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut shown, "ff", &mut script);
    script
}
