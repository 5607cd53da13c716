//! What becomes of the processes and the output that a command leaves when it exits.

use crate::kit::{Store, is_dead, text};

/// The result of a bash script.
fn result_of(store: &Store, script: &str) -> String {
    let id = store.enqueue("job --max-attempts 1");
    store.write("script", script);
    store.drain("exec bash script");
    store.run(&format!("show {id} --raw result")).ok().stdout().into()
}

#[test]
fn what_a_command_leaves_running_gets_sigterm_and_neither_holds_its_job_nor_outlives_it() {
    let store = Store::sqlite();
    let script = "(trap 'echo >> cleaned; exit' TERM; sleep 600 & echo $! >> pids; wait) &
                  until [ -s pids ]; do sleep 0.05; done; printf 1";
    assert_eq!(result_of(&store, script), "1");
    assert!(is_dead(&store.lines("pids")[0]));
    assert_eq!(store.lines("cleaned").len(), 1);
}

#[test]
fn output_that_is_still_in_a_slow_filter_is_part_of_the_result() {
    let script = "exec > >(sleep 3 < /dev/null; cat); printf whole";
    assert_eq!(result_of(&Store::sqlite(), script), "whole");
}

#[test]
fn a_filter_whose_input_is_held_open_by_a_leftover_still_gives_its_output() {
    let script = "exec > >(sort); sleep 600 & echo b; echo a";
    assert_eq!(result_of(&Store::sqlite(), script), "a\nb\n");
}

#[test]
fn a_process_that_is_still_writing_the_result_is_not_cut_short() {
    let script = "for n in {1..30}; do printf x; sleep 0.1; done &";
    assert_eq!(result_of(&Store::sqlite(), script), "x".repeat(30));
}

#[test]
fn a_process_that_never_stops_writing_the_result_fails_the_attempt() {
    let store = Store::sqlite();
    let id = store.enqueue("job --max-attempts 1");
    store.drain("while sleep 0.2; do echo; done & echo $! >> pids");
    let shown = store.show(&id);
    assert!(
        shown["state"] == "failed" && text(&shown["error"]).contains("still writing"),
        "{shown}"
    );
    assert!(is_dead(&store.lines("pids")[0]));
}

#[test]
fn a_process_under_setsid_outlives_a_command_that_exits_at_once() {
    let store = Store::sqlite();
    store.enqueue_many(40, "");
    let script = "exec > /dev/null 2>&1; setsid sh -c 'echo >> lived' &";
    store.worker("--drain --concurrency 8", script).succeeds();
    store.await_lines("lived", 40);
}

#[test]
fn a_process_under_setsid_can_write_to_the_output_that_it_kept_after_the_worker_is_gone() {
    let store = Store::sqlite();
    let daemon = "until [ -e go ]; do sleep 0.05; done; echo late; echo late >&2; echo >> lived";
    assert_eq!(result_of(&store, &format!("setsid timeout 200 sh -c '{daemon}' & printf 1")), "1");
    store.write("go", "");
    store.await_lines("lived", 1);
}
