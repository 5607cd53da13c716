//! The `ff` command: enqueue, run, inspect and mend Fenceflow's work from a shell.

fn main() -> std::process::ExitCode {
    ff_cli::Ff::new().run()
}
