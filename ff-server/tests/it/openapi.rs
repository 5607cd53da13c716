//! The OpenAPI document.

use crate::kit::*;
use ff_core::contracts::*;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::fmt::Debug;

const SNAPSHOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi.json");

#[tokio::test]
async fn document_equals_its_snapshot() {
    let served = Site::serve(&engine().await, None).await.get("/openapi.json").await;
    if std::env::var_os("FF_UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(SNAPSHOT, &served.text).unwrap();
    }
    let kept: Value = serde_json::from_slice(&std::fs::read(SNAPSHOT).unwrap()).unwrap();
    assert!(
        served.ok() == kept,
        "the API has changed; run this test with FF_UPDATE_SNAPSHOTS=1, and review the diff of {SNAPSHOT}"
    );
}

#[tokio::test]
async fn every_call_is_documented_and_routed_and_every_reference_resolves() {
    macro_rules! names {
        ($($(#[$doc:meta])* $method:ident $variant:ident($args:ty) -> $outcome:ty;)+) => {
            [$(stringify!($method)),+]
        };
    }
    let site = Site::serve(&engine().await, None).await;
    let served = site.get("/openapi.json").await;
    let document = served.ok();
    for name in ff_core::for_each_operation!(names) {
        let path = format!("/v1/{name}");
        assert_eq!(document["paths"][&path]["post"]["operationId"], name);
        site.post(&path, r#"{"no_such_field":1}"#).await.refused(400, "validation", "field");
    }
    for rest in served.text.split(r##""$ref": "#"##).skip(1) {
        let pointer = rest.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer}");
    }
}

/// A value of a schema, with every optional field of every object in it either `null` or left out.
fn sample(document: &Value, schema: &Value, nulls: bool) -> Value {
    let inner = |schema| sample(document, schema, nulls);
    if let Some(place) = schema["$ref"].as_str() {
        return match place.rsplit('/').next().unwrap() {
            "ExecutionId" | "FlowId" | "SagaId" => json!("00000000-0000-7000-8000-000000000000"),
            "Handle" => json!(include_str!("../../../dev/outside/client/src/handle.txt").trim()),
            "Span" => json!("1s"),
            _ => inner(document.pointer(&place[1..]).unwrap()),
        };
    }
    match (&schema["type"], &schema["enum"][0], &schema["oneOf"][0]) {
        (_, word @ Value::String(_), _) => word.clone(),
        (_, _, first @ Value::Object(_)) => inner(first),
        (sort, ..) if sort == "string" => json!("text"),
        (sort, ..) if sort == "integer" => json!(1),
        (sort, ..) if sort == "array" => json!([inner(&schema["items"])]),
        _ => {
            let required = schema["required"].as_array().cloned().unwrap_or_default();
            let fields = schema["properties"].as_object().into_iter().flatten();
            Value::from_iter(fields.filter_map(|(name, field)| {
                let is_bytes =
                    field.get("type").or(field.get("anyOf")).or(field.get("$ref")).is_none();
                match required.contains(&json!(name)) {
                    true => Some((name.clone(), inner(field))),
                    false if is_bytes => None,
                    false => {
                        let allows =
                            field["type"][1] == "null" || field["anyOf"][1]["type"] == "null";
                        assert!(allows && field.get("default").is_none(), "{name}: {field}");
                        nulls.then(|| (name.clone(), Value::Null))
                    }
                }
            }))
        }
    }
}

#[test]
fn null_for_any_optional_field_is_allowed_and_is_read_as_if_it_were_left_out() {
    fn check<T: DeserializeOwned + JsonSchema + PartialEq + Debug>(document: &Value) {
        let schema = &document["components"]["schemas"][&*T::schema_name()];
        assert!(schema.is_object(), "{}", T::schema_name());
        let [with, without] = [true, false].map(|nulls| {
            let body = sample(document, schema, nulls).to_string();
            ff_server::shared::json::read::<T>(body.as_bytes()).expect(&body)
        });
        assert_eq!(with, without);
    }
    let document: Value = serde_json::from_slice(&std::fs::read(SNAPSHOT).unwrap()).unwrap();
    macro_rules! checks {
        ($($(#[$doc:meta])* $method:ident $variant:ident($args:ty) -> $outcome:ty;)+) => {
            $(check::<$args>(&document);)+
        };
    }
    ff_core::for_each_operation!(checks);
    // Those that only an optional field leads to.
    for check in [
        check::<Member>,
        check::<SagaStep>,
        check::<Options>,
        check::<Filter>,
        check::<Search>,
        check::<Dimension>,
    ] {
        check(&document);
    }
}
