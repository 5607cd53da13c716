//! Several workers, some of them killed, frozen or stopped.

use crate::kit::{HANG, Running, Store, assert_has, await_death, text, until};
use rustix::process::Signal;
use serde_json::json;

on_every_store!(
    four_workers_run_2000_jobs_exactly_once_each,
    // A server would give the job to a claim that the frozen worker has left waiting there.
    a_thawed_worker_records_no_result_and_frees_no_permit,
);
on_every_store_and_a_server!(
    all_ten_jobs_of_a_killed_worker_run_again,
    a_worker_killed_inside_a_mutating_job_causes_no_second_run,
    a_cancel_from_another_process_ends_the_whole_process_group,
    sigterm_hands_a_long_job_to_an_idle_worker_at_no_cost,
);

fn four_workers_run_2000_jobs_exactly_once_each(store: &Store) {
    let mut ids = store.enqueue_many(2000, "");
    let start =
        |_| store.worker("--drain --concurrency 4 --lease 5m", "echo $FF_EXECUTION_ID >> ran");
    (0..4).map(start).collect::<Vec<_>>().into_iter().for_each(Running::succeeds);
    let mut ran = store.lines("ran");
    ran.sort();
    ids.sort();
    assert_eq!(ran, ids);
    assert_eq!(store.column("list --state completed --limit 5000", "attempt"), ["1"; 2000]);
}

fn all_ten_jobs_of_a_killed_worker_run_again(store: &Store) {
    let ids = store.enqueue_many(10, "");
    let doomed = store.worker("--concurrency 10 --lease 3s", HANG);
    store.await_lines("pids", 10);
    doomed.signal(Signal::KILL);
    store.lines("pids").iter().for_each(|pid| await_death(pid));
    store.drain("cat");
    for (n, id) in ids.iter().enumerate() {
        assert_has(&store.show(id), json!({ "state": "completed", "result": n, "failures": 0 }));
        let history = store.history(id);
        assert_eq!(history[history.len() - 3..], ["interrupted", "reclaimed", "completed"]);
    }
}

fn a_worker_killed_inside_a_mutating_job_causes_no_second_run(store: &Store) {
    let id = store.enqueue("charge --effect mutating");
    let script = format!("$FF receipt $FF_HANDLE ch_1; echo $FF_HANDLE >> handles; {HANG}");
    let doomed = store.worker("--lease 1h", &script);
    let handles = store.await_lines("handles", 1);
    doomed.signal(Signal::KILL);
    store.expire(&handles[0]);
    store.drain("echo again >> ran");
    assert_has(
        &store.show(&id),
        json!({ "state": "needs_repair", "attempt": 1, "receipt": "ch_1" }),
    );
    assert_eq!(store.field(&format!("repair {id} completed --result 7"), "outcome"), "applied");
    store.drain("echo again >> ran");
    assert_has(&store.show(&id), json!({ "state": "completed", "result": 7 }));
    assert!(store.lines("ran").is_empty());
}

fn a_cancel_from_another_process_ends_the_whole_process_group(store: &Store) {
    let id = store.enqueue("job");
    // No renewal falls within the test, so only the cancel itself can reach the worker.
    let worker = store.worker("--drain --lease 1h", &format!("trap '' TERM; {HANG}"));
    let pids = store.await_lines("pids", 1);
    assert_eq!(store.field(&format!("cancel {id}"), "outcome"), "applied");
    await_death(&pids[0]);
    worker.succeeds();
    assert_eq!(store.history(&id), ["enqueued", "claimed", "cancelled"]);
}

fn sigterm_hands_a_long_job_to_an_idle_worker_at_no_cost(store: &Store) {
    let id = store.enqueue("job --max-attempts 1 --max-reclaims 0");
    let leaving = store.worker("--lease 5m --grace 2s", HANG);
    let pids = store.await_lines("pids", 1);
    let idle = store.worker("--drain --worker idle", "printf $FF_ATTEMPT");
    until("both are registered", || store.json("workers").len() == 2);
    leaving.signal(Signal::TERM);
    leaving.succeeds();
    await_death(&pids[0]);
    idle.succeeds();
    let expected = json!({ "state": "completed", "worker": "idle", "result": 1, "reclaims": 0 });
    assert_has(&store.show(&id), expected);
}

fn a_thawed_worker_records_no_result_and_frees_no_permit(store: &Store) {
    store.one("limit set --key tenant --concurrency 1");
    let id = store.enqueue("job --limit-key tenant --priority 1");
    let script =
        "echo $$ $FF_HANDLE >> runs; until [ -e go$FF_ATTEMPT ]; do sleep 0.05; done; printf stale";
    let mut waiting = None;
    for round in 1..=2 {
        let mut frozen = store.worker("--lease 1h --concurrency 2", script);
        let run = store.await_lines("runs", round).pop().unwrap();
        let (pid, handle) = run.split_once(' ').unwrap();
        let waiting = waiting.get_or_insert_with(|| store.enqueue("job --limit-key tenant"));
        let attempt = store.show(&id)["attempt"].clone();
        store.freeze(&frozen);
        store.expire(handle);
        let heir = store.one("claim --worker heir --lease 1h --wait 3m");
        assert_eq!(heir["id"], id);

        store.write(&format!("go{attempt}"), "");
        await_death(pid);
        frozen.signal(Signal::TERM);
        frozen.signal(Signal::CONT);
        assert_eq!(frozen.exit_code(), Some(0));
        assert_has(&store.show(&id), json!({ "state": "running", "worker": "heir" }));
        assert!(store.json("claim --worker third").is_empty());
        assert_eq!(store.show(waiting)["attempt"], 0);

        if round == 1 {
            store.one(&format!("revoke {id}"));
        } else {
            store.one(&format!("complete {} fresh", text(&heir["handle"])));
            assert_eq!(store.field("claim --worker third", "id"), *waiting);
        }
    }
    assert_eq!(store.show(&id)["result_text"], "fresh");
}
