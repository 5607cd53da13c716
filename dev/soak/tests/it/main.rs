//! The short form of the soak.

use std::process::Command;

fn short_form_passes(store: &str, cases: usize) {
    let output = Command::new(env!("CARGO_BIN_EXE_ff-soak"))
        .args(["--short", "--minutes=3", "--store", store])
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success(), "{report}{}", String::from_utf8_lossy(&output.stderr));
    assert!(report.ends_with(&format!("\n{cases} passed, 0 failed\n")), "{report}");
}

#[test]
fn every_short_case_passes_on_sqlite() {
    short_form_passes("sqlite", 17);
}

#[test]
fn every_short_case_passes_on_postgres() {
    short_form_passes("postgres", 19);
}

#[test]
fn every_short_case_passes_on_valkey() {
    short_form_passes("valkey", 19);
}
