//! What must hold for every later release to read what this one stores, and the other way round.

use super::{word::Word, *};
use ff_core::{contracts::*, *};

#[test]
fn variants_keep_their_numbers() {
    macro_rules! begins {
        ($($name:ident: $words:literal,)+) => {$(
            let words: Vec<_> = $words.split_whitespace().collect();
            let all: Vec<_> = $name::ALL.iter().map(|variant| variant.as_str()).collect();
            assert_eq!(all[..words.len()], words);
        )+};
    }
    begins! {
        State: "scheduled blocked throttled ready running reclaimable suspended needs_repair
            completed failed cancelled expired skipped",
        Transition: "enqueued due claimed resumed reclaimed completed attempt_failed failed snoozed
            handed_back interrupted cancelled expired skipped replayed priority_changed run_now
            granted prepared receipt in_doubt repaired suspended woken unblocked reopened throttled
            admitted gap_accepted",
        EndReason: "attempts_exhausted permanent_failure reclaim_cap_exceeded result_too_large
            repaired cancelled expired join_unmet step_timed_out",
        EventType: "lease completion operator signal flow saga",
        EventAction: "acquired reclaimed released expired revoked reclaim_cap_exceeded completed
            failed cancelled skipped priority_changed run_now replayed repaired deleted granted
            gap_accepted paused resumed sent submitted reopened step_advanced compensate_step compensated configured",
        HandleKind: "fresh resumed reclaimed",
        LeaseLostReason: "expired revoked cancelled timed_out superseded released",
        ReclaimMode: "auto grant",
        Effect: "idempotent mutating",
        StepKind: "step sleep signal child",
        StepStatus: "pending done timed_out",
        SagaState: "running completed compensating compensated compensation_failed",
        FlowState: "running completed failed cancelled",
        CancelPolicy: "all pending flow_only",
        CatchUp: "latest none all",
        Overlap: "allow skip",
    }
}

#[test]
fn the_default_policy_is_what_executions_without_one_were_stored_with() {
    assert_eq!(
        hex(&encode(&Policy::default())),
        "1488270180dddb010180dddb0100b0ea010a0000000000000000000100000000"
    );
}

#[test]
fn the_release_is_that_of_the_crate() {
    assert_eq!(RELEASE.to_string(), env!("CARGO_PKG_VERSION_MINOR"));
}

#[test]
fn the_count_of_chores_is_that_of_their_variants() {
    let reads =
        |variant| postcard::from_bytes::<Chore>(&[&[variant], &[0; 32][..]].concat()).is_ok();
    assert!(reads(Chore::KNOWN - 1) && !reads(Chore::KNOWN));
}

#[test]
fn setting_a_field_leaves_those_that_are_not_known() {
    let mut tail = Tail::default();
    tail.set(Field::tagged(300), Some("later".to_owned()));
    let later = tail.clone();
    tail.set(Field::tagged(1), Some(5_u32));
    tail.set(Field::tagged(1), Some(6_u32));
    assert_eq!(encode(&tail), b"\x0c\xac\x02\x06\x05later\x01\x01\x06");
    assert_eq!(
        (tail.get(Field::tagged(1)), tail.get::<u32>(Field::tagged(2))),
        (Some(6_u32), None)
    );
    tail.set::<u32>(Field::tagged(1), None);
    assert_eq!(tail, later);
}

#[test]
fn a_word_of_a_later_release_is_stored_again_as_it_was() {
    let word: Word<EndReason> = decode(b"", &[99]).unwrap();
    assert_eq!((word.get(), encode(&word)), (EndReason::Unknown, vec![99]));
}

#[test]
fn settings_are_read_as_json_and_as_their_own_value() {
    let json = encode(&serde_json::to_string(&Settings::default()).unwrap());
    let read: SettingsRecord = decode(b"", &json).unwrap();
    let own = encode(&read);
    assert_eq!(own, b"\x00\x021d\xc0\x84\x3d\x021d\xc0\x84\x3d\x80\x80\x40\x00");
    assert_eq!(Settings::from(decode::<SettingsRecord>(b"", &own).unwrap().0), Settings::default());
}
