//! The command that the demo's workers run. It knows only what `ff work` gives any program.

use crate::{
    app::App,
    failure::{Doing, Failure, Result},
};
use clap::Args;
use fenceflow::contracts::Parent;
use serde::{Deserialize, Serialize};
use std::{
    fs::File,
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

/// Far more than a heavily loaded machine needs.
pub(super) const PATIENCE: Duration = Duration::from_secs(300);
/// Holds the handle of the run that hangs.
pub(super) const HANDLE_FILE: &str = "handle";
/// The shop's books: a line for each thing that it did.
pub(super) const LEDGER_FILE: &str = "ledger";

/// The payload of `count-primes`.
#[derive(Serialize, Deserialize)]
pub(super) struct Range {
    pub(super) from: u64,
    pub(super) to: u64,
    /// Whether its first run stops half way, so that the demo can kill a worker in the middle of a job.
    pub(super) hangs: bool,
}

#[derive(Args)]
pub(crate) struct Job {
    folder: PathBuf,
}

impl Job {
    pub(crate) fn run(self, app: &App) -> Result {
        let result = match variable("FF_KIND")?.as_str() {
            "count-primes" => self.count_primes().doing("count primes")?.to_string(),
            "add-up" => {
                let counts = parents()?.into_iter().filter_map(|result| result.parse::<u64>().ok());
                counts.sum::<u64>().to_string()
            }
            "ship" => return Err(Failure::new("state", "no carrier serves this address")),
            kind @ ("reserve" | "charge") => {
                let key = variable("FF_STABLE_KEY")?;
                let reference = format!("{}-{}", &kind[..3], key.get(30..36).unwrap_or(&key));
                self.book(kind, &reference).doing("write the ledger")?
            }
            undo => self.book(undo, &parents()?.concat()).doing("write the ledger")?,
        };
        app.out.raw(result.as_bytes())
    }

    fn count_primes(&self) -> io::Result<usize> {
        let Range { from, to, hangs } = serde_json::from_reader(io::stdin().lock())?;

        let middle = from.midpoint(to);
        let first_half = (from..middle).filter(is_prime).count();
        if hangs && let Ok(mut file) = File::create_new(self.folder.join(HANDLE_FILE)) {
            file.write_all(std::env::var("FF_HANDLE").unwrap_or_default().as_bytes())?;
            std::thread::sleep(PATIENCE);
        }
        Ok(first_half + (middle..to).filter(is_prime).count())
    }

    /// Work is delivered at least once, so an entry that is there already is not made again.
    fn book(&self, act: &str, reference: &str) -> io::Result<String> {
        let (path, entry) = (self.folder.join(LEDGER_FILE), format!("{act} {reference}\n"));
        let mut ledger = File::options().create(true).append(true).open(&path)?;
        if !std::fs::read_to_string(path)?.contains(&entry) {
            ledger.write_all(entry.as_bytes())?;
        }
        Ok(reference.into())
    }
}

fn is_prime(n: &u64) -> bool {
    let mut divisor = 2;
    while divisor * divisor <= *n {
        if n.is_multiple_of(divisor) {
            return false;
        }
        divisor += 1 + divisor % 2;
    }
    *n > 1
}

fn variable(name: &str) -> Result<String> {
    std::env::var(name).map_err(|_| Failure::invalid(format!("{name} is not set; run `ff demo`")))
}

/// The result of each parent.
fn parents() -> Result<Vec<String>> {
    let lines = std::fs::read_to_string(variable("FF_PARENTS_FILE")?).doing("read the parents")?;
    let result = |line| {
        let parent: Parent = serde_json::from_str(line)?;
        Ok(String::from_utf8_lossy(&parent.result.unwrap_or_default()).into())
    };
    lines.lines().map(result).collect::<io::Result<_>>().doing("read the parents")
}
