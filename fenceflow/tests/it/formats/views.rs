//! All that clients can read of a namespace, as JSON.

use crate::support::*;
use fenceflow::Result;
use serde_json::{Value, json};
use std::{collections::BTreeMap, path::Path};

/// Each view has a name that says what it shows.
pub(super) async fn read(engine: &Engine) -> Result<BTreeMap<String, Value>> {
    let (mut views, page) = (BTreeMap::new(), PageArgs::new);
    for ExecutionSummary { id, .. } in engine.list_executions(ListArgs::new()).await?.items {
        let view = json!({
            "execution": engine.get_execution(ExecutionArgs::new(id)).await?,
            "history": engine.read_history(HistoryArgs::new(id)).await?,
            "steps": engine.list_steps(ListStepsArgs::new(id)).await?,
            "output": engine.read_output(ReadOutputArgs::new(id)).await?,
        });
        views.insert(format!("execution {id}"), view);
    }
    for FlowSummary { id, .. } in engine.list_flows(page()).await?.items {
        views.insert(format!("flow {id}"), json!(engine.get_flow(GetFlowArgs::new(id)).await?));
    }
    for SagaSummary { id, .. } in engine.list_sagas(page()).await?.items {
        views.insert(format!("saga {id}"), json!(engine.get_saga(GetSagaArgs::new(id)).await?));
    }
    views.insert("settings".into(), json!(engine.settings().await?));
    let events = engine.read_feed(FeedArgs::new().limit(1000)).await?.events;
    views.extend(
        (1..).zip(events).map(|(number, event)| (format!("event {number:03}"), json!(event))),
    );
    for (sort, name, page) in [
        ("schedule", "name", json!(engine.list_schedules(page()).await?)),
        ("limit", "target", json!(engine.list_limits(page()).await?)),
        ("budget", "name", json!(engine.list_budgets(page()).await?)),
        ("worker", "worker", json!(engine.list_workers(page()).await?)),
        ("consumer", "name", json!(engine.list_consumers(page()).await?)),
    ] {
        let items = page["items"].as_array().unwrap().iter();
        views.extend(items.map(|item| (format!("{sort} {}", item[name]), item.clone())));
    }
    Ok(views)
}

pub(super) async fn save(engine: &Engine, file: &Path) -> Result<()> {
    let lines =
        String::from_iter(read(engine).await?.iter().map(|view| format!("{}\n", json!(view))));
    std::fs::write(file, lines).unwrap();
    Ok(())
}

/// Checks that each line of `saved` still reads the same. It may have gained fields.
pub(super) fn assert_kept(saved: &[u8], found: &BTreeMap<String, Value>) {
    for line in str::from_utf8(saved).unwrap().lines() {
        let (name, saved): (String, Value) = serde_json::from_str(line).unwrap();
        let found = found.get(&name).unwrap_or(&Value::Null);
        assert!(includes(found, &saved), "{name} was stored as\n{saved}\nand reads as\n{found}");
    }
}

fn includes(found: &Value, saved: &Value) -> bool {
    // The wording of `why` is for people, a new cursor may be of a newer form, and the feed has grown since.
    let may_change = |name: &str| ["why", "cursor", "next", "lag"].contains(&name);
    match (found, saved) {
        (Value::Object(found), Value::Object(saved)) => saved.iter().all(|(name, saved)| {
            found.get(name).is_some_and(|found| may_change(name) || includes(found, saved))
        }),
        (Value::Array(found), Value::Array(saved)) => {
            found.len() == saved.len() && found.iter().zip(saved).all(|(a, b)| includes(a, b))
        }
        _ => found == saved,
    }
}
