//! The least role that each call needs.

use ff_core::contracts::Role;

const READ: &[&str] = &[
    "await_execution",
    "await_flow",
    "await_saga",
    "diagnose",
    "find_execution",
    "get_budget",
    "get_execution",
    "get_flow",
    "get_saga",
    "get_schedule",
    "get_settings",
    "list_budgets",
    "list_consumers",
    "list_executions",
    "list_flows",
    "list_limits",
    "list_sagas",
    "list_schedules",
    "list_steps",
    "list_workers",
    "preview_schedule",
    "read_feed",
    "read_history",
    "read_output",
    "read_parents",
    "read_steps",
    "stats",
];

const PRODUCE: &[&str] = &[
    "create_waitpoint",
    "enqueue",
    "enqueue_batch",
    "extend_flow",
    "signal",
    "signal_or_start",
    "submit_flow",
    "submit_saga",
];

const WORK: &[&str] = &[
    "ack_consumer",
    "acquire_lock",
    "append_output",
    "await_steps",
    "check_leases",
    "check_patch",
    "claim",
    "complete",
    "complete_batch",
    "enqueue_once",
    "fail",
    "fail_step",
    "get_step",
    "hand_back",
    "issue_reclaim_grant",
    "publish_state",
    "reclaim_execution",
    "record_receipt",
    "record_step",
    "register_undo",
    "release_lock",
    "renew",
    "report_progress",
    "report_usage",
    "report_worker",
    "signal_once",
    "sleep",
    "snooze",
    "spawn_child",
    "spawn_flow",
    "spawn_saga",
    "start_over",
    "start_step",
    "stop_claiming",
    "suspend",
    "wait_for_signal",
];

/// A call that is not named here is an admin's, so a new one is closed until someone opens it.
pub(super) fn least(call: &str) -> Role {
    let named = [(READ, Role::Read), (PRODUCE, Role::Produce), (WORK, Role::Work)];
    named.iter().find(|(calls, _)| calls.contains(&call)).map_or(Role::Admin, |(_, role)| *role)
}
