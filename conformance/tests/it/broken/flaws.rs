//! The mistakes, and the check that must reject each.

use std::time::Duration;

/// What a write does, whatever its guard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Write {
    Keep,
    Create,
    Update,
    Move,
    Delete,
    KeepRecord,
    PutRecord,
    DeleteRecord,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Value {
    Payload,
    Result,
    Body,
    Event,
    Record,
    Entry,
    /// All of one change.
    Packet,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    None,
    IgnoresGuardOf(Write),
    /// Reads this guard before it has the lock, and not again.
    DoesNotLock(Write),
    /// Also applies this write to the same key in other namespaces.
    ForgetsNamespaceIn(Write),
    TrimsAllNamespaces,
    /// Writes the executions first, and then judges the rest.
    CommitsHalf,
    /// Applies the first 1,000 of these writes with the rest of the change, and the others in later batches.
    WritesInBatches(Write),
    KeepsLockWhenStale,
    /// Stamps each new record alike.
    ReusesStamps,
    ComparesHalfOfStamps,
    RemembersCommits(usize),
    RemembersCommitsFor(Duration),
    /// Looks for a commit's id before it has the lock, and not again.
    RemembersCommitsLate,
    ForgetsCommitsOnOpening,
    ForgetsSealOnOpening,
    RestartsEmptyFeedOnOpening,
    /// Holds only so many mebibytes.
    Limits(Value, usize),
    /// Stores values as UTF-8.
    ManglesBytes,
    TruncatesKeys,
    /// Keeps only the last event of each commit.
    LosesHistory,
    DropsEmptyResults,
    /// Reads this method's answer in two steps.
    ReadsTwiceIn(&'static str),
    /// Goes through all that the namespace holds in this method.
    ReadsEveryRowIn(&'static str),
    CutsLongLists,
    /// Ends this method's answer after 16 MiB.
    ReadsOnePageOfBytesIn(&'static str),
    /// Ends this method's answer after 10,000 rows.
    ReadsOnePageOfRowsIn(&'static str),
    OrdersByLocale,
    SkipsFeedEntries,
    ReordersFeed,
    ClocksDifferBy(Duration),
    UsesOwnClockWhenAway,
    UsesOwnClockWhenSilent,
    HoldsNothing,
    NeverReleases,
    HoldFollowsExecution,
    HintsEarly,
    IgnoresSeal,
    /// Reads the seal before it has the lock, and not again.
    SealsLate,
    IgnoresFormat,
    DestroysSuccessor,
    /// Removes this part of a namespace while it still takes commits.
    DestroyMarksAfter(&'static str),
    StaysOpen,
    /// A crash loses the last call of this method.
    AcknowledgesEarly(&'static str),
    HidesDoubt,
    NeverReconnects,
    WaitsForEver,
    FindsNothingWhenAway,
    WatchIsSilentAfterCut,
    TransactionCommitsAtOnce,
    TransactionDropsLocks,
    TransactionRollsBackWhenStale,
    TransactionReadsOutside,
}

/// In place of a check's name: tries every storage check, and says which rejects the flaw.
pub(super) const ANY: &str = "any_check";

pub(super) fn cases() -> Vec<(Flaw, &'static str)> {
    use {Flaw::*, Write::*};
    let seconds = Duration::from_secs;
    let (long, large) = (
        "commits_are_remembered_through_thousands_of_others_and_seconds",
        "largest_values_and_change_come_back_whole",
    );
    let mut cases = vec![
        (TrimsAllNamespaces, "trim_seal_and_destroy_keep_to_their_namespace"),
        (CommitsHalf, "stale_guard_writes_nothing"),
        (CommitsHalf, "dropped_commit_lands_whole_or_not_at_all"),
        (DoesNotLock(Create), "racing_creators_have_one_winner"),
        (DoesNotLock(PutRecord), "racing_updates_lose_no_increment"),
        (DoesNotLock(KeepRecord), "crossed_absence_guards_have_one_winner"),
        (DoesNotLock(Keep), "crossed_stamp_guards_allow_no_write_skew"),
        (DoesNotLock(Move), "guards_hold_until_their_transaction_ends"),
        (ReusesStamps, "old_stamp_fails_after_delete_and_recreate"),
        (ComparesHalfOfStamps, "guard_compares_every_byte_of_a_stamp"),
        (RemembersCommits(0), "resent_commit_is_applied_once"),
        (RemembersCommits(1000), long),
        (RemembersCommitsFor(seconds(2)), long),
        (RemembersCommitsFor(seconds(300)), "commits_are_remembered_for_ten_minutes"),
        (RemembersCommitsLate, "concurrent_resends_are_applied_once"),
        (ForgetsCommitsOnOpening, "every_write_outlives_all_connections"),
        (ForgetsSealOnOpening, "seal_outlives_all_connections"),
        (RestartsEmptyFeedOnOpening, "feed_goes_on_from_its_newest_position_after_a_full_trim"),
        (Limits(Value::Packet, 32), large),
        (Limits(Value::Body, 1), "largest_bodies_and_longest_names_come_back_whole"),
        (Limits(Value::Event, 1), "largest_bodies_and_longest_names_come_back_whole"),
        (ManglesBytes, "record_values_come_back_byte_for_byte"),
        (TruncatesKeys, "keys_of_1024_bytes_differ_by_their_last_byte"),
        (LosesHistory, "history_grows_across_commits_and_is_paged"),
        (LosesHistory, "random_changes_and_reads_agree_with_the_memory_backend"),
        (DropsEmptyResults, "result_is_set_kept_and_cleared"),
        (ReadsTwiceIn("load"), "load_reads_one_snapshot"),
        (ReadsTwiceIn("take"), "take_reads_place_row_and_payload_at_once"),
        (ReadsTwiceIn("scan"), "scan_reads_a_range_at_once"),
        (ReadsTwiceIn("positions"), "lines_are_read_at_once_if_the_backend_says_so"),
        (ReadsTwiceIn("history"), "history_reads_events_and_total_at_once"),
        (ReadsTwiceIn("feed"), "feed_reads_entries_and_bounds_at_once"),
        (CutsLongLists, "thousands_of_records_fit_in_one_call"),
        (OrdersByLocale, "keys_are_distinct_and_scanned_in_byte_order"),
        (SkipsFeedEntries, "feed_readers_skip_nothing_while_writers_race"),
        (ReordersFeed, "feed_keeps_the_order_of_commits_across_connections"),
        (ClocksDifferBy(seconds(30)), "all_connections_read_one_clock"),
        (HoldsNothing, "concurrent_takers_do_not_overlap"),
        (NeverReleases, "hold_ends_with_an_applied_stale_or_empty_change"),
        (HoldFollowsExecution, "hold_stays_with_its_places_and_hides_no_others"),
        (IgnoresSeal, "seal_refuses_commits_on_every_connection"),
        (SealsLate, "no_commit_lands_after_sealing_returns"),
        (IgnoresFormat, "another_format_is_refused"),
        (DestroysSuccessor, "destroyed_namespace_shows_nothing_and_leaves_its_successor_alone"),
        (StaysOpen, "closed_connection_refuses_every_call"),
        (AcknowledgesEarly("commit"), "all_that_was_acknowledged_outlives_a_crash"),
        (AcknowledgesEarly("seal"), "all_that_was_acknowledged_outlives_a_crash"),
        (HidesDoubt, "commit_whose_reply_is_lost_is_in_doubt_and_applied_once"),
        (FindsNothingWhenAway, AWAY),
        (UsesOwnClockWhenAway, AWAY),
        (UsesOwnClockWhenSilent, "no_call_waits_for_ever_on_a_silent_server"),
        (ReadsOnePageOfBytesIn("history"), "long_answers_are_not_cut_short"),
        (TransactionCommitsAtOnce, WHOLE),
        (TransactionReadsOutside, WHOLE),
        (TransactionDropsLocks, "guards_hold_until_their_transaction_ends"),
        (
            TransactionRollsBackWhenStale,
            "transaction_is_usable_after_a_stale_or_refused_change_and_holds_none_of_it",
        ),
    ];
    for write in [Keep, Create, Update, Move, Delete, KeepRecord, PutRecord, DeleteRecord] {
        cases.push((IgnoresGuardOf(write), "every_guard_fails_after_every_write_to_its_key"));
        cases.push((DoesNotLock(write), "every_guard_holds_against_every_racing_write"));
    }
    for write in [Create, Update, Move, Delete, PutRecord, DeleteRecord] {
        let check = "no_write_reaches_the_same_key_in_another_namespace";
        cases.push((ForgetsNamespaceIn(write), check));
    }
    for value in [Value::Payload, Value::Result, Value::Record, Value::Entry] {
        cases.push((Limits(value, 16), large));
    }
    for method in ["heads", "take", "commit"] {
        cases.push((ReadsEveryRowIn(method), "no_call_reads_more_as_the_namespace_grows"));
    }
    for write in [Create, Update, Delete, PutRecord, DeleteRecord] {
        cases.push((WritesInBatches(write), "no_read_sees_a_part_of_a_large_commit"));
    }
    for method in ["scan", "load", "take"] {
        cases.push((ReadsOnePageOfBytesIn(method), large));
    }
    for method in ["scan", "history", "positions", "ids"] {
        cases.push((ReadsOnePageOfRowsIn(method), "long_answers_are_not_cut_short"));
    }
    for part in ["executions", "records", "histories", "places", "feed"] {
        cases.push((DestroyMarksAfter(part), "commits_fail_once_destroy_has_removed_anything"));
    }
    cases.extend(SLOW);
    cases
}

const AWAY: &str = "every_call_is_unavailable_while_the_server_is_away_and_works_afterwards";
const WHOLE: &str = "transaction_lands_or_rolls_back_whole_and_shows_only_to_itself";

/// The flaws that show only as a wait, which is therefore cut short.
pub(super) const SLOW: [(Flaw, &str); 5] = [
    (Flaw::KeepsLockWhenStale, "no_lock_outlasts_a_commit_that_is_not_applied"),
    (Flaw::HintsEarly, "hint_comes_once_its_commit_can_be_read"),
    (Flaw::NeverReconnects, AWAY),
    (Flaw::WaitsForEver, "no_call_waits_for_ever_on_a_silent_server"),
    (Flaw::WatchIsSilentAfterCut, "watchers_are_told_of_a_new_connection_and_go_on"),
];
