//! Finding and running the servers' programs.

use std::env;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

const USUAL_FOLDERS: [&str; 4] =
    ["/usr/sbin", "/usr/local/bin", "/usr/local/sbin", "/opt/homebrew/bin"];

/// Folders with one entry for each installed version, and how those entries' names start.
const VERSIONED_POSTGRES: [(&str, &str); 3] = [
    ("/usr/lib/postgresql", ""),
    ("/opt/homebrew/opt", "postgresql@"),
    ("/usr/local/opt", "postgresql@"),
];

/// The folder of PostgreSQL's programs.
pub(crate) fn postgres_folder() -> Result<PathBuf> {
    locate("FF_TEST_POSTGRES_BIN", "PostgreSQL", || {
        let server = find("postgres").and_then(|server| server.canonicalize().ok());
        server.and_then(|server| Some(server.parent()?.to_owned())).or_else(newest_postgres)
    })
}

pub(crate) fn valkey_server() -> Result<PathBuf> {
    locate("FF_TEST_VALKEY_SERVER", "Valkey", || {
        find("valkey-server").or_else(|| find("redis-server"))
    })
}

/// The command-line client that comes with `server`.
pub(crate) fn valkey_cli(server: &Path) -> PathBuf {
    let name = server.file_name().unwrap_or_default().to_string_lossy();
    server.with_file_name(name.replace("-server", "-cli"))
}

pub(crate) fn pgbouncer() -> Result<PathBuf> {
    locate("FF_TEST_PGBOUNCER", "PgBouncer", || find("pgbouncer"))
}

/// Runs Prometheus's `promtool` with this on its input, and gives what it printed. It is an error if that fails.
pub fn promtool(arguments: &[&str], input: &str) -> Result<String> {
    let program = locate("FF_TEST_PROMTOOL", "promtool", || find("promtool"))?;
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    output_given(Command::new(program).args(arguments), file.into())
}

/// Runs `command` to its end and gives what it printed, trimmed.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    output_given(command, Stdio::null())
}

fn output_given(command: &mut Command, input: Stdio) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.stdin(input).output().with_context(|| format!("cannot run {program}"))?;
    let stdout = String::from_utf8_lossy(&output.stdout);
    let stderr = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{program} failed ({}): {stdout}{stderr}", output.status);
    Ok(stdout.trim().to_owned())
}

fn locate(variable: &str, what: &str, search: impl FnOnce() -> Option<PathBuf>) -> Result<PathBuf> {
    let Some(chosen) = env::var_os(variable).filter(|value| !value.is_empty()) else {
        return search().with_context(|| {
            format!(
                "{what} is not installed; run `scripts/test`, which installs it, or set {variable}"
            )
        });
    };
    let chosen = std::path::absolute(chosen)?;
    ensure!(chosen.exists(), "{variable} names {}, which does not exist", chosen.display());
    Ok(chosen)
}

fn find(name: &str) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .chain(USUAL_FOLDERS.map(PathBuf::from))
        .map(|folder| folder.join(name))
        .find(|path| path.is_absolute() && path.is_file())
}

fn newest_postgres() -> Option<PathBuf> {
    let installed = VERSIONED_POSTGRES.iter().flat_map(|(parent, prefix)| {
        std::fs::read_dir(parent).into_iter().flatten().flatten().filter_map(move |entry| {
            let version: u32 = entry.file_name().to_str()?.strip_prefix(prefix)?.parse().ok()?;
            Some((version, entry.path().join("bin")))
        })
    });
    installed.filter(|(_, bin)| bin.join("postgres").is_file()).max().map(|(_, bin)| bin)
}
