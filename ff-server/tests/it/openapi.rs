//! The OpenAPI document.

use crate::kit::*;
use serde_json::Value;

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
