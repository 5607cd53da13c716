//! Backends that each break one promise, and the check that must reject each.

mod wrapper;

use ff_conformance::{Check, Trial};
use std::{cell::Cell, panic};
use wrapper::{BrokenFactory, Flaw};

const CASES: &[(Flaw, &str)] = &[
    (Flaw::IgnoresStampGuards, "stamp_guard_passes_only_the_current_stamp"),
    (Flaw::IgnoresAbsenceGuards, "absence_guard_fails_on_what_exists"),
    (Flaw::IgnoresReadOnlyGuards, "read_only_guard_can_fail_a_commit"),
    (Flaw::ChecksReadOnlyGuardsEarly, "crossed_absence_guards_have_one_winner"),
    (Flaw::ChecksReadOnlyGuardsEarly, "crossed_stamp_guards_allow_no_write_skew"),
    (Flaw::ChecksAllGuardsEarly, "racing_creators_have_one_winner"),
    (Flaw::ChecksAllGuardsEarly, "racing_updates_lose_no_increment"),
    (Flaw::CommitsHalf, "stale_guard_writes_nothing"),
    (Flaw::CommitsHalf, "dropped_commit_lands_whole_or_not_at_all"),
    (Flaw::AppliesResendsTwice, "resent_commit_is_applied_once"),
    (Flaw::RemembersCommitsLate, "concurrent_resends_are_applied_once"),
    (Flaw::CountsStamps, "old_stamp_fails_after_delete_and_recreate"),
    (Flaw::ManglesBytes, "record_values_come_back_byte_for_byte"),
    (Flaw::TruncatesKeys, "keys_of_1024_bytes_differ_by_their_last_byte"),
    (Flaw::LosesHistory, "history_grows_across_commits_and_is_paged"),
    (Flaw::DropsEmptyResults, "result_is_set_kept_and_cleared"),
    (Flaw::TearsLoads, "load_reads_one_snapshot"),
    (Flaw::CutsLongLists, "thousands_of_records_fit_in_one_call"),
    (Flaw::OrdersByLocale, "keys_are_distinct_and_scanned_in_byte_order"),
    (Flaw::SkipsFeedEntries, "feed_readers_skip_nothing_while_writers_race"),
    (Flaw::ReordersFeed, "feed_keeps_the_order_of_commits_across_connections"),
    (Flaw::HoldsNothing, "concurrent_takers_do_not_overlap"),
    (Flaw::NeverReleases, "hold_ends_with_an_applied_stale_or_empty_change"),
    (Flaw::IgnoresSeal, "seal_refuses_commits_on_every_connection"),
    (Flaw::SealsLate, "no_commit_lands_after_sealing_returns"),
    (Flaw::SharesNamespaces, "namespaces_share_nothing"),
    (Flaw::StaysOpen, "closed_connection_refuses_every_call"),
];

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
    let trial = |&(flaw, check): &(Flaw, &'static str)| {
        Trial::test(format!("broken::{flaw:?}::is_rejected_by_{check}"), move || {
            Ok(is_rejected(flaw, &find(check)?)?)
        })
    };
    CASES.iter().map(trial).collect()
}

fn find(name: &str) -> Result<Check, String> {
    let name = format!("storage::{name}");
    let found = ff_conformance::checks().into_iter().find(|check| check.name() == name);
    found.ok_or(format!("there is no check {name}"))
}

/// The wrapper passes without the flaw, so the flaw is what the check rejects.
fn is_rejected(flaw: Flaw, check: &Check) -> Result<(), String> {
    check.run(|| BrokenFactory::new(Flaw::None))?;
    FAILURE_EXPECTED.set(true);
    let outcome = check.run(|| BrokenFactory::new(flaw));
    FAILURE_EXPECTED.set(false);
    match outcome {
        Ok(()) => Err("the check passed".into()),
        Err(why) if why.starts_with("it did not end") || why.starts_with("removing") => Err(why),
        Err(_) => Ok(()),
    }
}
