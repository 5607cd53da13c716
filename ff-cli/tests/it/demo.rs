//! `ff demo`.

use crate::kit::{Ran, Store};

fn passes_and_cleans_up(store: &Store, ran: Ran) {
    let ran = ran.ok();
    let story = ran.stdout();
    for words in ["SIGKILL", "reclaimed", "lease_lost", "78,498", "9,592", "compensated"] {
        assert!(story.contains(words), "{words} is not in: {story}");
    }
    let namespace = story.split_whitespace().find(|word| word.starts_with("ff-demo-")).unwrap();
    store.refuses(&format!("--namespace {namespace} list"), "not_found", &[]);
    assert_eq!(std::fs::read_dir(store.path("")).unwrap().count(), 0);
}

#[test]
fn the_demo_needs_no_store_and_leaves_no_file() {
    let store = Store::sqlite();
    passes_and_cleans_up(
        &store,
        store.command("demo").env_remove("FF_URL").output().unwrap().into(),
    );
}

#[test]
fn the_demo_runs_on_postgres_in_a_namespace_of_its_own() {
    let store = Store::postgres();
    let id = store.enqueue("mine");
    passes_and_cleans_up(&store, store.run("demo"));
    assert_eq!(store.history(&id), ["enqueued"]);
}

#[test]
fn the_demo_runs_on_valkey() {
    let store = Store::valkey();
    passes_and_cleans_up(&store, store.run("demo"));
}
