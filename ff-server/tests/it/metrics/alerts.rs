//! The alert rules and the board in `monitoring`, checked by the real `promtool` and against a real scrape.

use super::{recorded, work_one};
use crate::kit::*;
use ff_core::{Operations, contracts::*};
use ff_testbed::promtool;
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn path(name: &str) -> String {
    format!("{}/../monitoring/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn read(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap()
}

/// A scrape that has every family, and names that need escapes.
async fn full_scrape() -> String {
    let (engine, _) = recorded().await;
    let site = Site::serve(&engine, None).await;
    let start = engine.read_feed(FeedArgs::new()).await.unwrap().cursor;
    engine.ack_consumer(AckArgs::new("audit", start)).await.unwrap();
    let name = r#"é"} 9 \n\"#;
    add(&engine, name, Options::new().lane(name)).await;
    work_one(&engine, name).await;
    site.get("/metrics").await.text
}

fn panel_queries() -> Vec<String> {
    let board: Value = serde_json::from_str(&read("grafana.json")).unwrap();
    let panels = board["panels"].as_array().unwrap().iter();
    let targets = panels.flat_map(|panel| panel["targets"].as_array().unwrap());
    targets.map(|target| target["expr"].as_str().unwrap().into()).collect()
}

/// Each metric that a text names, with the label matchers that follow it.
fn selectors(text: &str) -> Vec<(&str, &str)> {
    let in_name = |c: char| c.is_ascii_alphanumeric() || "_:".contains(c);
    let starts = text.match_indices("ff_").map(|(at, _)| at);
    let starts = starts.map(|at| &text[text[..at].trim_end_matches(in_name).len()..]);
    let split = starts.map(|rest| rest.split_at(rest.find(|c| !in_name(c)).unwrap_or(rest.len())));
    split
        .map(|(name, rest)| {
            let matchers = rest.strip_prefix('{').and_then(|rest| rest.split_once('}'));
            (name, matchers.map_or("", |(matchers, _)| matchers))
        })
        .collect()
}

#[test]
fn rules_are_valid_and_pass_their_unit_tests_which_fire_every_alert() {
    promtool(&["check", "rules", "--lint-fatal", &path("alerts.yml")], "").unwrap();
    promtool(&["test", "rules", &path("alerts.test.yml")], "").unwrap();
    let (rules, tests, manual) =
        (read("alerts.yml"), read("alerts.test.yml"), read("../docs/monitoring.md"));
    let alerts = Vec::from_iter(rules.lines().filter_map(|it| it.trim().strip_prefix("- alert: ")));
    assert!(!alerts.is_empty());
    for alert in alerts {
        assert!(tests.contains(&format!("alertname: {alert}\n")), "no test fires {alert}");
        assert!(manual.contains(&format!("`{alert}`")), "the manual lacks {alert}");
    }
}

#[test]
fn queries_of_the_board_are_valid() {
    let rules = panel_queries().into_iter().enumerate().map(|(index, query)| {
        json!({"record": format!("query_{index}"), "expr": query.replace("$__rate_interval", "1m")})
    });
    let file = tempfile::NamedTempFile::new().unwrap();
    let groups = json!({"groups": [{"name": "board", "rules": Vec::from_iter(rules)}]});
    std::fs::write(&file, groups.to_string()).unwrap();
    let said = promtool(&["check", "rules", file.path().to_str().unwrap()], "").unwrap();
    assert!(said.contains(&format!("{} rules found", panel_queries().len())), "{said}");
}

#[tokio::test]
async fn scrape_passes_the_lints_of_promtool() {
    promtool(&["check", "metrics"], &full_scrape().await).unwrap();
}

#[tokio::test]
async fn every_metric_label_and_word_that_the_rules_and_the_board_name_is_exported() {
    let (scrape, rules) = (full_scrape().await, read("alerts.yml"));
    let text = rules.clone() + &read("grafana.json").replace("\\\"", "\"");
    let mut named = BTreeSet::new();
    for (name, matchers) in selectors(&text) {
        assert!(!name.contains(':') || rules.contains(&format!("record: {name}\n")), "{name}");
        let name = if name == "lane:ff_executions:max" { "ff_executions" } else { name };
        if name.contains(':') {
            continue;
        }
        let series =
            Vec::from_iter(scrape.lines().filter(|it| it.starts_with(&format!("{name}{{"))));
        let has = |words: String| series.iter().any(|line| line.contains(&words));
        assert!(!series.is_empty(), "{name} is not exported");
        for (label, rest) in matchers.split(", ").filter_map(|it| it.split_once(['=', '!'])) {
            assert!(has(format!("{label}=")), "{name} has no label {label}");
            let words = rest.trim_matches(['=', '~', '"']).split('|');
            for word in words.filter(|_| matches!(label, "state" | "outcome")) {
                assert!(has(format!("{label}=\"{word}\"")), "{name} has no {label} {word}");
            }
        }
        named.insert(name.trim_end_matches("_bucket"));
    }
    let families = scrape.lines().filter_map(|it| it.strip_prefix("# TYPE ")?.split(' ').next());
    assert_eq!(named, families.collect(), "each family is on the board or in a rule");
}
