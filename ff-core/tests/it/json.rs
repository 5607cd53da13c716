//! The JSON form of contracts and errors.

use ff_core::{contracts::*, *};
use proptest::prelude::*;

fn json_of(payload: &'static [u8]) -> String {
    serde_json::to_string(&EnqueueArgs::new("k").payload(payload)).unwrap()
}

fn refusal(json: &str) -> String {
    serde_json::from_str::<EnqueueArgs>(json).unwrap_err().to_string()
}

#[test]
fn a_payload_takes_the_field_that_fits_its_bytes() {
    assert_eq!(
        json_of(b"[1.10,123456789012345678901234567890]"),
        r#"{"kind":"k","payload":[1.10,123456789012345678901234567890]}"#
    );
    assert_eq!(json_of(b"null"), r#"{"kind":"k","payload":null}"#);
    assert_eq!(json_of(b"hello"), r#"{"kind":"k","payload_text":"hello"}"#);
    assert_eq!(json_of(b"\xff\0"), r#"{"kind":"k","payload_base64":"/wA="}"#);
    assert_eq!(json_of(b"[\n 1\n]\n"), r#"{"kind":"k","payload":[1],"payload_text":"[\n 1\n]\n"}"#);
}

proptest! {
    #[test]
    fn any_payload_survives_json_byte_for_byte(payload in prop_oneof![any::<Vec<u8>>(), r#"[\[\]{}", :\r\n\t0-9a]{0,12}"#.prop_map(String::into_bytes)]) {
        let args = EnqueueArgs::new("k").payload(payload);
        let json = serde_json::to_string(&args).unwrap();
        prop_assert!(!json.contains('\n'));
        prop_assert_eq!(serde_json::from_str::<EnqueueArgs>(&json).unwrap(), args);
    }
}

#[test]
fn options_are_read_in_the_forms_that_flags_have() {
    let json = r#"{"kind":"k","tag":["a=b=c"],"require":"gpu","timeout":"none","backoff":"1s..1m","max_attempts":3}"#;
    let options =
        Options::new().tag("a", "b=c").require("gpu").timeout(Bound::NONE).max_attempts(3);
    let options = options.backoff(Backoff::exponential(Span::from_secs(1), Span::from_secs(60)));
    assert_eq!(
        serde_json::from_str::<EnqueueArgs>(json).unwrap(),
        EnqueueArgs::new("k").options(options)
    );
}

#[test]
fn a_misspelt_option_or_two_payloads_are_refused_by_name() {
    assert!(refusal(r#"{"kind":"k","priorty":1}"#).contains("unknown field `priorty`"));
    assert!(
        refusal(r#"{"kind":"k","payload":1,"payload_text":"2"}"#)
            .contains("give only one of payload")
    );
    assert!(
        refusal(r#"{"kind":"k","payload_base64":"!"}"#).contains("payload_base64 is not base64")
    );
    assert!(refusal(r#"{"kind":"k","delay":"soon"}"#).contains(r#""soon" is not a duration"#));
}

#[test]
fn an_error_keeps_its_class_and_details_through_json() {
    let sent = EngineError::lease_lost(ExecutionId::from_bytes([0; 16]), LeaseLostReason::Revoked);
    let error: EngineError = serde_json::from_str(&serde_json::to_string(&sent).unwrap()).unwrap();
    assert_eq!(
        (error.code(), error.lease_lost_reason(), error.is_retryable()),
        ("lease_lost", Some(LeaseLostReason::Revoked), false)
    );

    let error = EngineError::unavailable("the reply was lost").in_doubt();
    assert!(error.is_retryable() && error.may_have_committed());
    assert_eq!(
        error.to_string(),
        "the reply was lost (the write may or may not have been committed)"
    );
}

#[test]
fn a_word_from_a_later_release_is_read_in_an_outcome_and_refused_in_arguments() {
    let event = r#"{"cursor":"c","type":"weather","action":"rained","at":"2030-01-01T00:00:00Z",
        "namespace":"n","tags":{},"drops":7}"#;
    let event: FeedEvent = serde_json::from_str(event).unwrap();
    assert_eq!((event.event_type.as_str(), event.action.as_str()), ("unknown", "unknown"));
    assert!(!EventType::ALL.contains(&event.event_type));

    let error = r#"{"code":"flooded","message":"wait","retryable":true}"#;
    let error: ff_core::EngineError = serde_json::from_str(error).unwrap();
    assert_eq!((error.code(), error.is_retryable()), ("unknown", true));

    let refusal = serde_json::from_str::<FeedArgs>(r#"{"types":["lease","weather"]}"#).unwrap_err();
    assert!(refusal.to_string().starts_with(r#""weather" is not an event type"#), "{refusal}");
    assert!("unknown".parse::<EventType>().is_err());
}

#[test]
fn an_error_keeps_its_source_as_it_was_given() {
    let error = EngineError::unavailable("no disk").with_source(std::io::Error::other("full"));
    let source = std::error::Error::source(&error).unwrap();
    assert_eq!(source.downcast_ref::<std::io::Error>().unwrap().to_string(), "full");
}
