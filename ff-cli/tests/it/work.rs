//! What `ff work` gives a command, and what it makes of its end.

use crate::kit::{Store, assert_has, text};
use rustix::process::Signal;
use serde_json::json;
use std::{fs::Permissions, os::unix::fs::PermissionsExt};

#[test]
fn a_command_gets_its_execution_in_its_environment_and_a_key_that_outlasts_attempts() {
    let store = Store::sqlite();
    let id = store.enqueue("'a kind; $(exit)' --backoff 1ms");
    store.drain(
        r#"echo "$FF_EXECUTION_ID|$FF_KIND|$FF_ATTEMPT|${FF_PARENTS_FILE-none}" >> seen
           echo $FF_STABLE_KEY >> stable; echo $FF_ATTEMPT_KEY >> each; [ $FF_ATTEMPT = 2 ]"#,
    );
    assert_eq!(store.lines("seen"), [1, 2].map(|n| format!("{id}|a kind; $(exit)|{n}|none")));
    let (stable, each) = (store.lines("stable"), store.lines("each"));
    assert!(stable[0] == stable[1] && stable[0].contains(&id) && each[0] != each[1]);
}

#[test]
fn a_failure_keeps_the_end_of_standard_error_or_else_the_status() {
    let store = Store::sqlite();
    let [loud, silent] = ["loud", "silent"]
        .map(|kind| store.enqueue(&format!("{kind} --max-attempts 2 --backoff 1ms")));
    store.drain("[ $FF_KIND = loud ] && { yes é | head -c 3000000; echo the end; } >&2; exit 3");
    assert_has(&store.show(&loud), json!({ "state": "failed", "attempt": 2 }));
    let error = text(&store.show(&loud)["error"]);
    assert!(error.ends_with("é\nthe end") && error.len() <= 4096 && !error.contains('\u{fffd}'));
    assert_eq!(store.show(&silent)["error"], "the command ended with exit status: 3");
}

#[test]
fn a_mutating_command_that_fails_needs_repair() {
    let store = Store::sqlite();
    let id = store.enqueue("charge --effect mutating");
    store.drain("exit 1");
    assert_has(&store.show(&id), json!({ "state": "needs_repair", "attempt": 1 }));
    store.one(&format!("repair {id} retry"));
    store.drain("true");
    assert_has(&store.show(&id), json!({ "state": "completed", "attempt": 2 }));
}

#[test]
fn output_past_the_limit_fails_its_execution_once() {
    let store = Store::sqlite();
    let [full, over, endless] = ["1048576", "1048577", "endless"].map(|kind| store.enqueue(kind));
    store.drain("[ $FF_KIND = endless ] && exec yes; head -c $FF_KIND /dev/zero");
    assert_eq!(store.run(&format!("show {full} --raw result")).ok().bytes.len(), 1 << 20);
    for (id, size) in [(over, "1048577"), (endless, "more than")] {
        let shown = store.show(&id);
        assert_has(&shown, json!({ "state": "failed", "attempt": 1 }));
        let error = text(&shown["error"]);
        assert!(error.contains(size) && error.contains("1048576"), "{error}");
    }
}

#[test]
fn a_command_need_not_read_its_payload() {
    let store = Store::sqlite();
    let id = store.feed("enqueue job -", &vec![b'x'; 1 << 20]).ok().stdout().to_owned();
    store.drain("printf 1");
    assert_eq!(store.show(&id)["result"], 1);
}

#[test]
fn a_command_that_ends_within_the_grace_completes() {
    let store = Store::sqlite();
    let id = store.enqueue("job");
    let worker =
        store.worker("--grace 1h", "echo >> started; until [ -e go ]; do sleep 0.05; done");
    store.await_lines("started", 1);
    worker.signal(Signal::INT);
    store.write("go", "");
    worker.succeeds();
    assert_eq!(store.show(&id)["state"], "completed");
}

#[test]
fn a_program_that_vanishes_stops_the_worker_and_costs_no_attempt() {
    let store = Store::sqlite();
    let ids = store.enqueue_many(2, "--max-attempts 1");
    std::os::unix::fs::symlink("/bin/sh", store.path("sh")).unwrap();
    store.refuses("work --drain -- ./sh -c 'rm sh'", "io", &["cannot start", "./sh"]);
    store.drain("true");
    for id in ids {
        assert_has(&store.show(&id), json!({ "state": "completed", "attempt": 1 }));
    }
}

#[test]
fn a_binary_of_another_system_is_refused_and_given_to_no_shell() {
    let store = Store::sqlite();
    let id = store.enqueue("job --max-attempts 1");
    store.write("foreign", "echo >> ran\n\0");
    std::fs::set_permissions(store.path("foreign"), Permissions::from_mode(0o755)).unwrap();
    store.refuses("work --drain -- ./foreign", "validation", &["./foreign", "not built for"]);
    assert!(store.lines("ran").is_empty());
    assert_eq!(store.show(&id)["attempt"], 0);
}

#[test]
fn a_command_whose_worker_died_as_it_was_started_never_runs() {
    let store = Store::sqlite();
    let launch = "internal launch /bin/sh sh -c 'cat >> ran'";
    store.feed(launch, b"");
    assert!(!store.path("ran").exists());
    store.feed(launch, b"!payload\n").ok();
    assert_eq!(store.lines("ran"), ["payload"]);
}

#[test]
fn a_command_leads_its_process_group_and_dies_of_a_broken_pipe() {
    let store = Store::sqlite();
    let id = store.enqueue("job --max-attempts 1");
    store.drain("kill -s PIPE -- -$$");
    assert!(text(&store.show(&id)["error"]).contains("SIGPIPE"));
}

#[test]
fn a_command_that_calls_ff_from_another_folder_reaches_the_same_store() {
    let store = Store::sqlite();
    store.enqueue("first --max-attempts 1");
    let script = "mkdir sub; cd sub; $FF enqueue next --lane other";
    store.worker("--drain --url sqlite:jobs.db", script).succeeds();
    assert_eq!(store.column("list --lane other", "kind"), ["next"]);
}

#[test]
fn a_drain_names_the_work_that_it_lacks_a_capability_for_and_exits() {
    let store = Store::sqlite();
    let left = store.enqueue("job --require gpu");
    let ran = store.run("work --drain -- true").ok();
    assert!(ran.stderr.contains(&left) && ran.stderr.contains("gpu"), "{}", ran.stderr);
    assert_eq!(store.run("work --drain --capability gpu -- true").ok().stderr, "");
}

#[test]
fn a_result_of_null_differs_from_none_yet() {
    let store = Store::sqlite();
    let id = store.enqueue("job");
    assert_eq!(store.show(&id).get("result"), None);
    store.refuses(&format!("wait {id} --raw result --timeout 1ms"), "timed_out", &[]);
    store.drain("printf null");
    assert_eq!(store.show(&id).get("result"), Some(&json!(null)));
}
