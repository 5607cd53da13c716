//! Runs Fenceflow's long cases on private servers. Each case checks its own result.

mod audit;
mod cases;
mod crew;
mod ledger;
mod meter;
mod roles;
mod store;
mod task;

use cases::{Case, Settings};
use clap::{Parser, ValueEnum};
use std::{
    process::ExitCode,
    time::{Duration, Instant},
};
use store::{Servers, Sort};

/// Runs Fenceflow's long cases on private servers.
#[derive(Parser)]
#[command(name = "scripts/soak", args_override_self = true)]
struct Command {
    /// The cases to run [default: all]
    cases: Vec<Case>,
    /// A store to run them on [default: all]
    #[arg(long)]
    store: Vec<Sort>,
    /// The longest that one case may take on one store
    #[arg(long, default_value_t = 30)]
    minutes: u32,
    #[command(flatten)]
    settings: Settings,
    /// Makes this process one of a case's clients.
    #[arg(long, hide = true)]
    part: Option<String>,
}

#[tokio::main(worker_threads = 2)]
async fn main() -> anyhow::Result<ExitCode> {
    let command = Command::parse();
    if let Some(part) = &command.part {
        return roles::play(serde_json::from_str(part)?).await.map(|()| ExitCode::SUCCESS);
    }
    let patience = Duration::from_secs(u64::from(command.minutes) * 60);
    let (mut passed, mut failed) = (0, 0);
    for &sort in or_all(&command.store) {
        let mut servers = Servers::new(sort, command.settings.short);
        for case in or_all(&command.cases).iter().filter(|case| case.runs_on(sort)) {
            let (name, began) = (format!("{} on {}", word(case), word(&sort)), Instant::now());
            println!("{name}");
            let outcome = tokio::time::timeout(patience, case.run(&mut servers, &command.settings))
                .await
                .unwrap_or_else(|_| Err(anyhow::anyhow!("not done in time (see --minutes)")));
            match outcome {
                Ok(()) => {
                    passed += 1;
                    println!("  passed in {:.1?}", began.elapsed());
                }
                Err(error) => {
                    failed += 1;
                    println!("  FAILED after {:.1?}: {error:#}", began.elapsed());
                }
            }
        }
    }
    anyhow::ensure!(passed + failed > 0, "none of these cases runs on these stores; see --help");
    println!("{passed} passed, {failed} failed");
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn or_all<T: ValueEnum>(chosen: &[T]) -> &[T] {
    if chosen.is_empty() { T::value_variants() } else { chosen }
}

fn word(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}
