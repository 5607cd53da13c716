//! The OpenAPI document, made from the table of calls and their types.

use super::{
    calls::{CALLS, OPEN_CALL},
    roles,
    schemas::plain,
};
use crate::refusal::ErrorAnswer;
use ff_core::{
    ExecutionId,
    contracts::{
        Cursor, EventType, ExecutionView, FeedEvent, Frame, Role, SignalOutcome, WaitpointToken,
    },
};
use schemars::{JsonSchema, SchemaGenerator, generate::SchemaSettings};
use serde_json::{Map, Value, json};
use std::sync::LazyLock;

const ABOUT: &str = "Each call is `POST /v1/NAME` with its arguments as a JSON object. \
    A `wait` is cut to 30 s. Payloads and results are stored byte for byte. \
    An optional field may be `null`, which for a payload or a result is that JSON value. \
    `x-role` is the least role that a route needs, of read, produce, work and admin.";
const REFUSED: &str = "400 validation; 401 no token; 403 too low a role, or a foreign origin or host; \
    404 not found; 409 conflict, state or lease lost; 410 cursor expired; 413 past a limit; 415 not JSON; \
    500 an operator must act; 503 try again.";

pub(super) fn document() -> &'static str {
    static DOCUMENT: LazyLock<String> = LazyLock::new(|| format!("{:#}\n", build()));
    &DOCUMENT
}

fn build() -> Value {
    let mut schemas = SchemaSettings::draft2020_12()
        .with(|settings| settings.definitions_path = "/components/schemas".into())
        .into_generator();
    let mut paths = fixed_paths(&mut schemas);
    let mut all_arguments = Vec::new();
    for call in CALLS {
        let [arguments, outcome] = (call.schemas)(&mut schemas);
        all_arguments.push(json!(arguments));
        for path in call.paths() {
            let id = match path.trim_start_matches("/v1/") {
                name if name == call.name => name.into(),
                alias => format!("post_{alias}"),
            };
            let mut post = operation(&id, call.doc.trim(), "application/json", json!(outcome));
            post["requestBody"] = json!({ "required": true, "content": { "application/json": { "schema": arguments } } });
            post["x-role"] = json!(roles::least(call.name));
            let post = if call.name == OPEN_CALL { open(post) } else { post };
            paths.insert(path, json!({ "post": post }));
        }
    }
    let error = schema::<ErrorAnswer>(&mut schemas);
    json!({
        "openapi": "3.1.0",
        "info": { "title": "Fenceflow", "version": "1", "description": ABOUT },
        // Relative to this document, so that it holds under any path.
        "servers": [{ "url": "." }],
        "security": [{ "token": [] }],
        "paths": paths,
        "components": {
            "securitySchemes": { "token": { "type": "http", "scheme": "bearer" } },
            "responses": {
                "Refused": { "description": REFUSED, "content": { "application/json": { "schema": error } } },
            },
            "schemas": plain(schemas.take_definitions(true), all_arguments),
        },
    })
}

fn fixed_paths(schemas: &mut SchemaGenerator) -> Map<String, Value> {
    let (text, json) = (json!({ "type": "string" }), "application/json");
    let id = parameter("path", "id", "The execution.", schema::<ExecutionId>(schemas));
    let resume = parameter("header", "Last-Event-ID", "Overrides `after`.", text.clone());

    let summary = "Reads one execution, and says why it is not running.";
    let mut show = operation("show_execution", summary, json, schema::<ExecutionView>(schemas));
    show["parameters"] = json!([id]);

    let summary = "Follows an execution's output. The event `end` comes after the last frame.";
    let mut output = stream("follow_output", summary, schema::<Frame>(schemas));
    output["responses"]["204"] = json!({ "description": "The event `end` was the last read." });
    let after = parameter("query", "after", "The id of the last event read.", text.clone());
    output["parameters"] = json!([id, after, resume]);

    let mut feed = stream("follow_feed", "Follows the feed.", schema::<FeedEvent>(schemas));
    feed["parameters"] = json!([
        parameter("query", "after", "The last cursor read.", schema::<Cursor>(schemas)),
        parameter("query", "consumer", "Whose stored cursor to start from.", text.clone()),
        parameter("query", "from_now", "Skips all that has happened.", schema::<bool>(schemas)),
        parameter("query", "type", "Only these types.", schema::<Vec<EventType>>(schemas)),
        parameter("query", "tag", "Each as KEY=VALUE.", schema::<Vec<String>>(schemas)),
        resume,
    ]);

    let summary = "Sends the signal that a token allows, with the body as its payload.";
    let mut redeem = operation("post_waitpoint", summary, json, schema::<SignalOutcome>(schemas));
    redeem["parameters"] =
        json!([parameter("path", "token", "The token.", schema::<WaitpointToken>(schemas))]);
    redeem["requestBody"] = json!({
        "description": "The signal's payload, of this type or any other.",
        "content": { "application/octet-stream": { "schema": { "type": "string", "format": "binary" } } },
    });

    let status = json!({ "type": "object", "properties": { "status": { "type": "string", "enum": ["ok"] } } });
    let health = operation("health", "Says whether the store can be read.", json, status);
    let metrics = operation("metrics", "Gives the metrics for Prometheus.", "text/plain", text);
    let paths = [
        ("/v1/executions/{id}", "get", show),
        ("/v1/executions/{id}/output", "get", output),
        ("/v1/feed", "get", feed),
        ("/v1/waitpoints/{token}", "post", open(redeem)),
        ("/healthz", "get", open(health)),
        ("/metrics", "get", metrics),
    ];
    paths.into_iter().map(|(path, method, does)| (path.into(), json!({ method: does }))).collect()
}

fn schema<T: JsonSchema>(schemas: &mut SchemaGenerator) -> Value {
    schemas.subschema_for::<T>().into()
}

fn operation(id: &str, summary: &str, media: &str, answer: Value) -> Value {
    json!({
        "operationId": id,
        "summary": summary,
        "x-role": Role::Read,
        "responses": {
            "200": { "description": "The outcome.", "content": { media: { "schema": answer } } },
            "default": { "$ref": "#/components/responses/Refused" },
        },
    })
}

fn stream(id: &str, summary: &str, data: Value) -> Value {
    let mut operation = operation(id, summary, "text/event-stream", json!({ "type": "string" }));
    let answer = &mut operation["responses"]["200"];
    answer["description"] =
        "Server-sent events. `x-data` is the schema of each message's data.".into();
    answer["content"]["text/event-stream"]["x-data"] = data;
    operation
}

fn open(mut operation: Value) -> Value {
    operation["security"] = json!([]);
    operation.as_object_mut().and_then(|fields| fields.remove("x-role"));
    operation
}

fn parameter(place: &str, name: &str, description: &str, schema: Value) -> Value {
    json!({ "in": place, "name": name, "description": description, "required": place == "path", "schema": schema })
}
