//! A small store that is sound until it is given a flaw, and the check that must reject each flaw.
//!
//! To plant a mistake, add a variant to `Flaw`, let the store do wrong where `flaw` is that, and list it in
//! `cases`, with `ANY` until you know its check.

mod commit;
mod connection;
mod flaws;
mod server;
mod space;
mod transaction;

use ff_conformance::{Check, Trial};
use flaws::{ANY, Flaw, SLOW};
use server::Model;
use std::{cell::Cell, panic, time::Duration};

thread_local! {
    static FAILURE_EXPECTED: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn trials() -> Vec<Trial> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !FAILURE_EXPECTED.get() {
            report(panic);
        }
    }));
    // The store passes without a flaw, so the flaw is what a check rejects.
    let mut trials = ff_conformance::trials("unbroken", || Model::new(Flaw::None));
    trials.retain(|trial| trial.name().contains("::storage::"));
    trials.extend(flaws::cases().into_iter().map(|(flaw, check)| {
        let name = format!("broken::{flaw:?}::is_rejected_by_{check}").replace(['"', ' '], "");
        Trial::test(name, move || Ok(rejection(flaw, check).map(drop)?))
    }));
    trials.push(Trial::test("broken::a_failure_names_the_promise_and_the_cause", || {
        Ok(failures_name_their_causes()?)
    }));
    trials
}

/// The message with which a check rejects the flaw.
fn rejection(flaw: Flaw, name: &str) -> Result<String, String> {
    let is_named = |check: &Check| {
        check.name().strip_prefix("storage::").is_some_and(|own| name == ANY || own == name)
    };
    for mut check in ff_conformance::checks().into_iter().filter(is_named) {
        if SLOW.contains(&(flaw, name)) {
            check = check.with_patience(Duration::from_millis(300));
        }
        FAILURE_EXPECTED.set(true);
        let outcome = check.run(|| Model::new(flaw));
        FAILURE_EXPECTED.set(false);
        match outcome {
            Ok(()) => {}
            Err(why) if name == ANY => {
                println!("{flaw:?} is rejected by {}: {why}", check.name());
                return Ok(why);
            }
            Err(why) if why.starts_with("broken promise") && !why.contains("did not end") => {
                return Ok(why);
            }
            Err(why) => return Err(why),
        }
    }
    Err(format!("no check that matches {name} rejects {flaw:?}"))
}

fn failures_name_their_causes() -> Result<(), String> {
    let packet =
        (Flaw::Limits(flaws::Value::Packet, 32), "largest_values_and_change_come_back_whole");
    for ((flaw, check), words) in [
        (
            packet,
            ["largest values and change", "last error was from `commit`", "Packet is too large"],
        ),
        (SLOW[0], ["no lock outlasts a commit", "has kept a lock", "the last commit was Busy"]),
        (
            (Flaw::SealsLate, "no_commit_lands_after_sealing_returns"),
            ["no commit lands", "Applied", "gave no error"],
        ),
        (
            (
                Flaw::IgnoresGuardOf(flaws::Write::KeepRecord),
                "feed_is_numbered_from_one_without_gaps",
            ),
            ["Keep of record `key`", "guard Absent", "stored stamp is Some"],
        ),
        (SLOW[3], ["no call waits for ever", "`load` has not answered", "gave no error"]),
    ] {
        let why = rejection(flaw, check)?;
        assert!(words.iter().all(|words| why.contains(words)), "{why}");
    }
    Ok(())
}
