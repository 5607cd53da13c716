//! Rewrites the contracts' schemas in the plain forms that generators of clients read.

use serde_json::{Map, Value, json};
use std::collections::BTreeSet;

const PLACE: &str = "#/components/schemas/";

type Schemas = Map<String, Value>;

/// `arguments` are the schemas of what the calls take.
pub(super) fn plain(mut schemas: Schemas, arguments: Vec<Value>) -> Schemas {
    let (sent, mut variants) = (reached(&schemas, arguments), Schemas::new());
    for (name, schema) in &mut schemas {
        list_words(schema);
        name_variants(name, schema, &mut variants);
        settle_optional_fields(schema, sent.contains(name));
    }
    schemas.extend(variants);
    schemas
}

/// The names of the schemas that these lead to.
fn reached(schemas: &Schemas, from: Vec<Value>) -> BTreeSet<String> {
    let (mut names, mut left) = (BTreeSet::new(), Vec::from_iter(&from));
    while let Some(value) = left.pop() {
        left.extend(value.as_array().into_iter().flatten());
        left.extend(value.as_object().into_iter().flat_map(Map::values));
        let name = value.as_str().and_then(|text| text.strip_prefix(PLACE));
        left.extend(
            name.filter(|name| names.insert((*name).into())).and_then(|name| schemas.get(name)),
        );
    }
    names
}

/// A choice of constants becomes an `enum`, and what each means goes into its description.
fn list_words(schema: &mut Value) {
    let (mut words, mut about) = (Vec::new(), format!("{}\n", text(&schema["description"])));
    let Some(choices) = schema.get("oneOf").and_then(Value::as_array) else { return };
    for choice in choices {
        let Some(word) = choice["const"].as_str() else { return };
        about += &format!("\n- `{word}`: {}", text(&choice["description"]).replace('\n', " "));
        words.push(word);
    }
    *schema = json!({ "type": "string", "enum": words, "description": about });
}

/// Each variant that is told by its `outcome` becomes a schema with a name, such as `GrantOutcomeGranted`.
fn name_variants(name: &str, schema: &mut Value, variants: &mut Schemas) {
    let mut mapping = Map::new();
    for choice in schema.get_mut("oneOf").and_then(Value::as_array_mut).into_iter().flatten() {
        let Some(word) = choice["properties"]["outcome"]["const"].as_str().map(String::from) else {
            return;
        };
        let letters = word.split('_').flat_map(|part| {
            part.char_indices()
                .map(|(at, letter)| if at == 0 { letter.to_ascii_uppercase() } else { letter })
        });
        let variant = String::from_iter(name.chars().chain(letters));
        let place = format!("{PLACE}{variant}");
        variants.insert(variant, std::mem::replace(choice, json!({ "$ref": place })));
        mapping.insert(word, place.into());
    }
    if !mapping.is_empty() {
        schema["discriminator"] = json!({ "propertyName": "outcome", "mapping": mapping });
    }
}

/// Generators take a field with a `default` for one that is always there, which only an answer's number or flag is. What
/// a client sends may be `null`.
fn settle_optional_fields(schema: &mut Value, is_sent: bool) {
    let required = schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    let fields = schema.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten();
    for (_, field) in fields.filter(|(name, _)| !required.contains(&json!(name))) {
        let Some(field) = field.as_object_mut() else { continue };
        if is_sent || !matches!(field.get("default"), Some(Value::Bool(_) | Value::Number(_))) {
            field.remove("default");
        }
        if !is_sent {
            continue;
        }
        if let Some(place) = field.remove("$ref") {
            field.insert("anyOf".into(), json!([{ "$ref": place }, { "type": "null" }]));
        } else if let Some(only) = field.get_mut("type").filter(|sort| sort.is_string()) {
            *only = json!([only, "null"]);
        }
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
