//! Every workload passes its own checks on every store. Nothing here is timed.

use std::process::Command;

fn every_workload_runs(url: &str) {
    for (workload, n) in [
        ("enqueue", 1200),
        ("enqueue-single", 100),
        ("drain", 1200),
        ("pickup", 2),
        ("chain", 3),
        ("steps", 3),
        ("fan-in", 600),
        ("limited", 1100),
    ] {
        let output = Command::new(env!("CARGO_BIN_EXE_ff-bench"))
            .args([url, workload, &n.to_string()])
            .output()
            .unwrap();
        assert!(output.status.success(), "{workload}: {}", String::from_utf8_lossy(&output.stderr));
        let line: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((line["workload"].as_str(), line["n"].as_u64()), (Some(workload), Some(n)));
        assert!(line["value"].as_f64().unwrap() > 0.0, "{line}");
    }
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
}
