//! The public types that records hold as they are.
//!
//! The API lets them grow anywhere, but the stored format numbers their fields and variants. So a new
//! variant goes at the end. Before a struct here gains a field, its record needs a private copy of it.

use crate::{contracts::*, rules::record, *};
use serde::Serialize;

const AT: Timestamp = Timestamp::from_millis(1);

fn bytes(value: impl Serialize) -> Vec<u8> {
    record::encode(&value)
}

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
    }
}

#[test]
fn fields_keep_their_order() {
    let progress = Progress { percent: 2, message: Some("a".into()) };
    assert_eq!(bytes(progress), b"\x02\x01\x01a");

    let dimension = DimensionView { name: "a".into(), used: 2, soft: Some(3), hard: Some(4) };
    assert_eq!(bytes(dimension), b"\x01a\x02\x01\x03\x01\x04");

    let step = StepView {
        name: "a".into(),
        kind: StepKind::Child,
        status: StepStatus::Done,
        attempt: 4,
        at: AT,
        until: Some(AT),
        child: None,
    };
    assert_eq!(bytes(step), b"\x01a\x03\x01\x04\x02\x01\x02\x00");

    let saga = SagaSummary {
        id: SagaId::from_bytes(*b"0123456789abcdef"),
        state: SagaState::Compensated,
        key: Some("k".into()),
        tags: [("a", "b")].into(),
        reason: None,
        created_at: AT,
        ended_at: Some(AT),
    };
    assert_eq!(bytes(saga), b"0123456789abcdef\x03\x01\x01k\x01\x01a\x01b\x00\x02\x01\x02");

    let flow = FlowSummary {
        id: FlowId::from_bytes(*b"0123456789abcdef"),
        state: FlowState::Cancelled,
        key: Some("k".into()),
        tags: Tags::default(),
        total: 5,
        ended: 4,
        created_at: AT,
        ended_at: None,
        cancel_policy: Some(CancelPolicy::Pending),
        cancel_reason: Some("r".into()),
    };
    assert_eq!(bytes(flow), b"0123456789abcdef\x03\x01\x01k\x00\x05\x04\x02\x00\x01\x01\x01\x01r");

    let worker = WorkerView {
        worker: "w".into(),
        instance: "i".into(),
        lanes: vec!["l".into()],
        kinds: vec!["k".into()],
        capabilities: Vec::new(),
        concurrency: 5,
        running: 4,
        started_at: Timestamp::default(),
        seen_at: AT,
    };
    assert_eq!(bytes(worker), b"\x01w\x01i\x01\x01l\x01\x01k\x00\x05\x04\x00\x02");

    let targets =
        [LimitTarget::Lane("a".into()), LimitTarget::EachKey("b".into()), LimitTarget::key("c")];
    assert_eq!(bytes(targets), b"\x00\x01a\x02\x01b\x01\x01c");
}
