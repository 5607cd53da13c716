//! Every parser gives a value or a clear error, whatever it is fed.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use ff_core::{contracts::*, *};
use proptest::prelude::*;

fn parse_as_everything(text: &str) {
    macro_rules! each {
        ($($ty:ty),+) => {$(
            match text.parse::<$ty>() {
                Ok(value) => assert_eq!(value.to_string().parse::<$ty>().as_ref(), Ok(&value)),
                Err(error) => assert_eq!(error.class(), ErrorClass::Validation),
            }
        )+};
    }
    each!(
        Handle,
        ExecutionId,
        FlowId,
        State,
        Backoff,
        Bound,
        Join,
        Rate,
        RunKey,
        Span,
        Effect,
        CancelPolicy
    );
    drop(text.parse::<Timestamp>().map(|time| time.to_string()));
    drop(Tags::default().insert_pair(text));
}

/// Text that passes the handle's checksum, so that the decoder behind it is reached.
fn sealed(body: &[u8]) -> String {
    let sum = crc32fast::hash(&[b"ffh", body].concat()).to_be_bytes();
    format!("ffh1_{}", BASE64_URL_SAFE_NO_PAD.encode([body, &sum].concat()))
}

fn a_handle() -> String {
    sealed(&[&[7; 16][..], b"\x04shop", &[9; 16], &[3, 5], &[1; 8], &[2]].concat())
}

proptest! {
    #[test]
    fn arbitrary_bytes_never_panic_a_parser(bytes: Vec<u8>) {
        parse_as_everything(&String::from_utf8_lossy(&bytes));
        drop(serde_json::from_slice::<EnqueueArgs>(&bytes));
        drop(serde_json::from_slice::<FlowArgs>(&bytes));
    }

    #[test]
    fn text_that_nearly_parses_never_panics_a_parser(text in r"(ffh1_|quorum\(|none|-)?([0-9]{0,22}(\.[0-9]{0,22})?(ms|s|m|h|d|y|\.\.|/|\)|:|T|Z|-|é| )?){0,6}") {
        parse_as_everything(&text);
    }

    #[test]
    fn arbitrary_bytes_under_a_good_checksum_never_panic_the_handle_codec(body: Vec<u8>) {
        parse_as_everything(&sealed(&body));
    }

    #[test]
    fn a_handle_with_one_character_changed_is_refused_as_damaged(at in 0..a_handle().len(), other in "[A-Za-z0-9_-]") {
        let mut text = a_handle();
        prop_assume!(text[at..=at] != other);
        text.replace_range(at..=at, &other);
        prop_assert!(text.parse::<Handle>().unwrap_err().to_string().starts_with("the handle is damaged"));
    }
}

#[test]
fn a_handle_shows_its_fields_and_keeps_its_text() {
    let handle: Handle = format!("{}\n", a_handle()).parse().unwrap();
    assert_eq!(
        (handle.store(), handle.namespace().as_str()),
        (StoreId::from_bytes([7; 16]), "shop")
    );
    assert_eq!((handle.execution(), handle.attempt()), (ExecutionId::from_bytes([9; 16]), 3));
    assert_eq!((handle.epoch(), handle.kind()), (LeaseEpoch::new(5), HandleKind::Reclaimed));
    assert_eq!(handle.to_string(), a_handle());
}

#[test]
fn a_handle_that_is_cut_short_or_of_another_version_says_so() {
    let text = a_handle();
    assert!((0..text.len()).all(|end| text[..end].parse::<Handle>().is_err()));
    assert!(
        text.replacen("ffh1", "ffh2", 1)
            .parse::<Handle>()
            .unwrap_err()
            .to_string()
            .contains("format version")
    );
}

#[test]
fn durations_read_and_print_in_their_units() {
    for (text, millis) in [
        ("500ms", 500),
        ("30s", 30_000),
        ("5m", 300_000),
        ("2h", 7_200_000),
        ("1d", 86_400_000),
        ("1h30m", 5_400_000),
    ] {
        let span: Span = text.parse().unwrap();
        assert_eq!((span.as_millis(), span.to_string().as_str()), (millis, text));
    }
    for text in ["", "5", "-1s", "soon", "5M", "99999999999999999999d"] {
        assert!(
            text.parse::<Span>().unwrap_err().to_string().contains("is not a duration"),
            "{text}"
        );
    }
}

#[test]
fn a_time_needs_an_offset_and_prints_in_utc() {
    assert_eq!(
        "2030-01-01T01:00:00.25+01:00".parse::<Timestamp>().unwrap().to_string(),
        "2030-01-01T00:00:00.250Z"
    );
    assert!(
        "2030-01-01T01:00:00"
            .parse::<Timestamp>()
            .unwrap_err()
            .to_string()
            .contains("with an offset")
    );
}

#[test]
fn a_tracestate_that_is_not_valid_is_dropped() {
    let kept = |state: &str| {
        let parent = "00-0123456789abcdef0123456789abcdef-0123456789abcdef-01";
        ff_core::contracts::Options::new().trace(parent, Some(state)).tracestate.is_some()
    };
    for state in ["a=1", "a=1, 7t@v-x=b c,,", &["a=1"; 32].join(",")] {
        assert!(kept(state), "{state}");
    }
    for state in [
        "",
        ",",
        "ju nk",
        "a=",
        "=1",
        "A=1",
        "a b=1",
        "a=1=2",
        "a=é",
        "a=1,b",
        &["a=1"; 33].join(","),
    ] {
        assert!(!kept(state), "{state}");
    }
}
