//! How `ff work` stops a command's processes, whatever the cause.

use crate::kit::{HANG, Running, Store, await_death, is_dead, text, until};
use rustix::process::{Pid, Signal, kill_process};

/// Cleans up aloud, with more than a pipe holds, and exits 0. Its grandchild is in a group of its own.
const TIDY: &str = "
    trap 'head -c 99999 /dev/zero >&2 && head -c 99999 /dev/zero && echo >> cleaned; exit 0' TERM
    timeout 600 sh -c 'echo $$ >> pids; exec sleep 600' &
    [ $FF_KIND = flood ] && { until [ -s pids ]; do sleep 0.05; done; yes & }
    wait";

/// The first run ignores SIGTERM and hangs. A later one answers whether any of that is left.
const STUBBORN: &str = "
    exec 9>> lock
    if [ -e pids ]; then flock -n 9 && printf alone || printf beside; exit; fi
    flock 9; trap '' TERM
    timeout 600 sh -c 'trap \"\" TERM; echo $$ >> pids; exec sleep 600' & wait";

/// Gives the state in which the execution is left.
fn stop_tidy(job: &str, flags: &str, stop: impl FnOnce(&Store, &str, &Running)) -> String {
    let store = Store::sqlite();
    let id = store.enqueue(job);
    let worker = store.worker(flags, TIDY);
    let pids = store.await_lines("pids", 1);
    stop(&store, &id, &worker);
    store.await_lines("cleaned", 1);
    await_death(&pids[0]);
    let mut state = String::new();
    until("its run has ended", || {
        state = text(&store.show(&id)["state"]);
        state != "running"
    });
    state
}

#[test]
fn a_cancel_lets_the_command_clean_up_and_ends_its_other_groups() {
    let cancel = |store: &Store, id: &str, _: &Running| drop(store.one(&format!("cancel {id}")));
    assert_eq!(stop_tidy("job", "", cancel), "cancelled");
}

#[test]
fn a_lost_lease_lets_the_command_clean_up_and_ends_its_other_groups() {
    let revoke = |store: &Store, id: &str, _: &Running| drop(store.one(&format!("revoke {id}")));
    assert_eq!(stop_tidy("job --reclaim grant", "", revoke), "reclaimable");
}

#[test]
fn a_timeout_lets_the_command_clean_up_and_ends_its_other_groups() {
    // On a loaded machine, an attempt may time out before its command has done anything.
    let job = "job --timeout 1s --backoff 1s --max-attempts 1000";
    assert!(["scheduled", "ready"].contains(&&*stop_tidy(job, "", |_, _, _| {})));
}

#[test]
fn a_flood_lets_the_command_clean_up_and_ends_its_other_groups() {
    assert_eq!(stop_tidy("flood", "", |_, _, _| {}), "failed");
}

#[test]
fn a_command_that_exits_0_at_the_end_of_the_grace_is_handed_back_and_not_completed() {
    let leave = |_: &Store, _: &str, worker: &Running| worker.signal(Signal::TERM);
    assert_eq!(stop_tidy("job", "--grace 0s", leave), "ready");
    assert_eq!(stop_tidy("job --effect mutating", "--grace 0s", leave), "needs_repair");
}

#[test]
fn a_killed_worker_lets_the_command_clean_up_and_ends_its_other_groups() {
    let kill = |store: &Store, id: &str, worker: &Running| {
        worker.signal(Signal::KILL);
        store.one(&format!("revoke {id}"));
    };
    assert_eq!(stop_tidy("job", "", kill), "reclaimable");
}

#[test]
fn nothing_of_a_command_is_left_when_its_failure_is_recorded() {
    let store = Store::sqlite();
    let id = store.enqueue("job --max-attempts 1");
    let script = "timeout 600 sh -c 'trap \"\" TERM; echo $$ >> pids; exec sleep 600' >&- 2>&- &
                  until [ -s pids ]; do sleep 0.05; done; exit 1";
    let _worker = store.worker("", script);
    assert_eq!(store.field(&format!("wait {id}"), "state"), "failed");
    assert!(is_dead(&store.lines("pids")[0]));
}

#[test]
fn a_command_that_is_being_stopped_keeps_its_place_in_the_concurrency() {
    let store = Store::sqlite();
    let ids = store.enqueue_many(2, "");
    let worker = store.worker("--drain", STUBBORN);
    store.await_lines("pids", 1);
    store.one(&format!("cancel {}", ids[0]));
    worker.succeeds();
    assert_eq!(store.show(&ids[1])["result_text"], "alone");
}

#[test]
fn a_worker_runs_an_execution_again_only_when_its_last_command_is_gone() {
    let store = Store::sqlite();
    let id = store.enqueue("job");
    let worker = store.worker("--drain --concurrency 2", STUBBORN);
    store.await_lines("pids", 1);
    store.one(&format!("revoke {id}"));
    worker.succeeds();
    assert_eq!(store.show(&id)["result_text"], "alone");
}

#[test]
fn work_is_handed_back_only_when_its_command_is_gone() {
    let store = Store::sqlite();
    let id = store.enqueue("job");
    let leaving = store.worker("--grace 0s", STUBBORN);
    store.await_lines("pids", 1);
    let heir = store.worker("--drain", STUBBORN);
    leaving.signal(Signal::TERM);
    heir.succeeds();
    assert_eq!(store.show(&id)["result_text"], "alone");
}

#[test]
fn a_command_whose_worker_is_killed_never_takes_part_of_its_payload_for_the_whole() {
    let store = Store::sqlite();
    store.feed("enqueue job -", &vec![b'x'; 1 << 20]).ok();
    let script = "trap '' TERM; echo $$ >> pids; kill -s KILL $PPID; wc -c >> read";
    let _worker = store.worker("", script);
    await_death(&store.await_lines("pids", 1)[0]);
    assert!(store.lines("read").iter().all(|length| length.trim() == "1048576"));
}

/// The worker's children that are janitors.
fn janitors(worker: &Running) -> Vec<Pid> {
    let is_janitor = |pid: &i32| {
        let read =
            |file| std::fs::read_to_string(format!("/proc/{pid}/{file}")).unwrap_or_default();
        read("status").contains(&format!("\nPPid:\t{}\n", worker.0.id()))
            && read("cmdline").ends_with("\0janitor\0")
    };
    let names = std::fs::read_dir("/proc").unwrap().map(|entry| entry.unwrap().file_name());
    let pids = names.filter_map(|name| name.to_str()?.parse().ok());
    pids.filter(is_janitor).filter_map(Pid::from_raw).collect()
}

#[test]
fn a_janitor_that_is_killed_has_a_successor_that_knows_of_every_command() {
    let store = Store::sqlite();
    store.enqueue("before");
    let worker = store.worker("--concurrency 2", HANG);
    store.await_lines("pids", 1);
    let first = janitors(&worker)[0];
    kill_process(first, Signal::KILL).unwrap();
    await_death(&first.as_raw_nonzero().to_string());
    store.enqueue("after");
    let pids = store.await_lines("pids", 2);
    worker.signal(Signal::KILL);
    pids.iter().for_each(|pid| await_death(pid));
}
