//! Runs a range of seeds.

use clap::Parser;
use ff_simulator::{is_shop, partitions, simulate};
use std::process::ExitCode;

/// Runs Fenceflow's engines and workers under seeded faults, and audits each run.
#[derive(Parser)]
struct Arguments {
    /// The first seed.
    #[arg(default_value_t = 0)]
    first: u64,
    /// How many seeds to run.
    #[arg(long, default_value_t = 1)]
    count: usize,
    /// Run only the seeds of the shop, which are the odd ones.
    #[arg(long)]
    shop: bool,
    /// Run only the seeds that have partitions.
    #[arg(long, conflicts_with = "shop")]
    partitioned: bool,
    /// Print every call, commit and fault.
    #[arg(long)]
    trace: bool,
    /// Run each seed twice, and require the same run.
    #[arg(long)]
    twice: bool,
    /// Stop after so many seeds have failed.
    #[arg(long, default_value_t = 1)]
    failures: u32,
}

fn main() -> ExitCode {
    let Arguments { first, count, shop, partitioned, trace, twice, failures } = Arguments::parse();
    let (mut seeds, mut failed, mut executions, mut ahead, mut faults, mut seconds) =
        (0, 0, 0, 0, 0, 0);
    let is_wanted =
        |seed: &u64| if shop { is_shop(*seed) } else { !partitioned || partitions(*seed) > 1 };
    for seed in (first..=u64::MAX).filter(is_wanted).take(count) {
        let mut report = simulate(seed, trace);
        if twice && simulate(seed, trace) != report {
            report.violations.push("a second run of the seed went another way".into());
        }
        print!("{}", report.trace.unwrap_or_default());
        report.violations.iter().for_each(|violation| println!("seed {seed}: {violation}"));
        seeds += 1;
        failed += u32::from(!report.violations.is_empty());
        executions += report.executions;
        ahead += report.ahead;
        faults += report.faults.values().sum::<u32>();
        seconds += report.lasted.as_secs();
        if failed >= failures.max(1) {
            break;
        }
    }
    println!(
        "{failed} of {seeds} seeds failed: {executions} executions, {ahead} leases ahead, {faults} faults, {seconds} s of virtual time"
    );
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
