//! Every workload passes its own checks on every store. Nothing here is timed.

use std::process::Command;

fn run(url: &str, call: &str) -> serde_json::Value {
    let words: Vec<_> = call.split(' ').collect();
    let output =
        Command::new(env!("CARGO_BIN_EXE_ff-bench")).arg(url).args(&words).output().unwrap();
    assert!(output.status.success(), "{call}: {}", String::from_utf8_lossy(&output.stderr));
    let line: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((line["workload"].as_str(), &*line["n"].to_string()), (Some(words[0]), words[1]));
    assert!(line["value"].as_f64().unwrap() > 0.0, "{line}");
    line
}

fn every_workload_runs(url: &str) {
    for call in [
        "enqueue 1200",
        "enqueue-single 100",
        "drain 1200 --beside 100",
        "pickup 2",
        "pickup 2 --apart",
        "invoke 2 --apart",
        "steady 1 --rate 50 --concurrency 16",
        "drain 300 --concurrency 1",
        "chain 3",
        "steps 3",
        "loop 3",
        "suspended 30",
        "fan-in 600",
        "limited 1100",
        "fair 1100",
        "batch 1150",
        "idle 1",
        "sustained 1100",
    ] {
        run(url, call);
    }
    let shares = &run(url, "drain 300 --processes 2")["jobs_by_process"];
    assert_eq!(shares[0].as_u64().unwrap() + shares[1].as_u64().unwrap(), 300);
}

#[test]
fn every_workload_runs_on_sqlite() {
    let folder = tempfile::tempdir().unwrap();
    every_workload_runs(&format!("sqlite:{}", folder.path().join("bench.db").display()));
}

#[test]
fn every_workload_runs_on_postgres() {
    every_workload_runs(&ff_testbed::postgres_url());
}

#[test]
fn every_workload_runs_on_valkey() {
    every_workload_runs(&ff_testbed::valkey_url());
    run(&ff_testbed::valkey_url(), "drain 100 --delay-ms 1");
}
