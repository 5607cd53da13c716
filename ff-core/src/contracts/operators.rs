//! What operators do to executions and lanes.

use super::{Cursor, Filter};
use crate::{
    Capability, EngineError, ExecutionId, Kind, LaneId, LeaseEpoch, Span, State, Timestamp,
    WorkerId,
};

args! {
    /// Who acts, and why. Both are recorded.
    pub struct Audit {
        @optional
        /// Who acts.
        actor: String,
        /// Why.
        reason: String,
    }
}

contract! {
    /// When something was done, by whom and why.
    pub struct Recorded {
        /// When.
        at: Timestamp,
        /// By whom.
        actor: Option<String>,
        /// Why.
        reason: Option<String>,
    }
}

words! {
    /// Whether a call changed anything.
    pub enum Effected ("an outcome") {
        /// It did.
        Applied = "applied",
        /// What it asks for was already so.
        AlreadySatisfied = "already_satisfied",
        /// The state does not allow it.
        NotEligible = "not_eligible",
    }
}

contract! {
    /// The answer to an operator's act on one execution.
    #[must_use = "the act may have been refused; look at `outcome`"]
    pub struct ActOutcome {
        /// Whether the act changed anything.
        outcome: Effected,
        /// The execution.
        id: ExecutionId,
        /// Its state afterwards, or last.
        state: State,
        /// Whether it is `not_eligible` since its state or epoch is not the expected one.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        moved: bool,
    }
}

contract! {
    /// The answer to a call that sets or removes something.
    pub struct ChangeOutcome {
        /// Whether the call changed anything.
        outcome: Effected,
    }
}

contract! {
    /// The answer to the deletion of a flow or a saga.
    #[must_use = "the act may have been refused; look at `outcome`"]
    pub struct DeleteOutcome {
        /// Whether it was deleted.
        outcome: Effected,
    }
}

args! {
    /// Cancels, deletes or hurries one execution.
    pub struct ActArgs {
        /// The execution.
        id: ExecutionId,
        @optional
        /// Act only if it is still in this state.
        expected_state: State,
        /// Act only if it still has this epoch.
        expected_epoch: LeaseEpoch,
        @flat
        /// Who and why.
        audit: Audit,
    }
}

args! {
    /// Takes a lease away.
    pub struct RevokeArgs {
        /// The execution.
        id: ExecutionId,
        @optional
        /// Revoke only the lease of this epoch.
        expected_epoch: LeaseEpoch,
        /// Act only if it is still in this state.
        expected_state: State,
        @flat
        /// Who and why.
        audit: Audit,
    }
}

args! {
    /// Changes the priority of a waiting execution.
    pub struct PriorityArgs {
        /// The execution.
        id: ExecutionId,
        /// Its new priority.
        priority: i32,
        @optional
        /// Act only if it is still in this state.
        expected_state: State,
        /// Act only if it still has this epoch.
        expected_epoch: LeaseEpoch,
        @flat
        /// Who and why.
        audit: Audit,
    }
}

args! {
    /// Runs a terminal execution again.
    pub struct ReplayArgs {
        /// The execution.
        id: ExecutionId,
        @optional
        /// Act only if it is still in this state.
        expected_state: State,
        /// Act only if it still has this epoch.
        expected_epoch: LeaseEpoch,
        @defaulted
        /// Whether only to say what the answer would be.
        dry_run: bool,
        /// Whether to forget its durable steps and take a new stable key, as always if it had completed.
        forget_steps: bool,
        @flat
        /// Who and why.
        audit: Audit,
    }
}

words! {
    /// What an operator found out about an effect that was in doubt.
    pub enum Resolution ("a repair") {
        /// It happened.
        Completed = "completed",
        /// It did not happen, and is not to be tried again.
        Failed = "failed",
        /// It is safe to try again. If its flow, saga or parent has been cancelled, it is cancelled instead.
        Retry = "retry",
    }
}

args! {
    /// Settles an execution that needs repair.
    pub struct RepairArgs {
        /// The execution.
        id: ExecutionId,
        /// What was found out.
        resolution: Resolution,
        @optional
        /// The outside system's reference, for an undo to use. It replaces the one that was recorded.
        receipt: String,
        /// Act only if it is still in this state.
        expected_state: State,
        /// Act only if it still has this epoch.
        expected_epoch: LeaseEpoch,
        @flat
        /// Who and why.
        audit: Audit,
        @bytes
        /// Its result, if it completed.
        result (result_text, result_base64, "super::blob::result"),
    }
}

words! {
    /// An act that can be done in bulk.
    pub enum BulkAction ("a bulk action") {
        /// Cancels the unfinished executions, and the unfinished descendants of all. It passes over undos and
        /// their descendants, and over dead letters and those that need repair unless the filter names them.
        Cancel = "cancel",
        /// Replays the dead letters, or those in the state that the filter names. It passes over what its
        /// owner went on from, and what lies under a cancel.
        Replay = "replay",
        /// Deletes the terminal executions.
        Delete = "delete",
    }
}

args! {
    /// Acts on the next few hundred executions that match. Call again with `next` until there is none.
    ///
    /// Executions that change after the first call are left alone by a replay or a delete, and those
    /// enqueued after it by a cancel, so the work always ends.
    pub struct BulkArgs {
        /// What to do.
        action: BulkAction,
        /// To which executions.
        filter: Filter,
        @optional
        /// The `next` of the call before.
        cursor: Cursor,
        /// The most executions to match, over this call and those before it. The default is all.
        limit: u64,
        @defaulted
        /// Whether only to count.
        dry_run: bool,
        @flat
        /// Who and why.
        audit: Audit,
    }
}

contract! {
    /// One step of a bulk act.
    #[must_use = "some may have been refused, and more may be left; look at `refused` and `next`"]
    pub struct BulkOutcome {
        /// The executions that matched and are in a state for the act.
        matched: u64,
        /// Those that were changed.
        applied: u64,
        /// Those of them that a cancel has left in doubt, and that need repair.
        #[serde(default)]
        in_doubt: u64,
        /// Those that the filter selects, and that this act leaves alone on purpose. They are not `matched`.
        #[serde(default)]
        passed_over: u64,
        /// Those that were refused, such as a replay whose unique key has a new holder.
        refused: Vec<Refusal>,
        /// Where to go on, or `None` when all is done.
        next: Option<Cursor>,
    }
}

contract! {
    /// An execution that a bulk act could not change.
    pub struct Refusal {
        /// The execution.
        id: ExecutionId,
        /// Why not.
        error: EngineError,
    }
}

args! {
    /// Pauses or resumes a lane. Running work goes on.
    pub struct LaneArgs {
        /// The lane.
        lane: LaneId,
        @flat
        /// Who and why.
        audit: Audit,
    }
}

args! {
    /// Tells the registry that a worker is alive. The typed worker does so by itself.
    pub struct WorkerArgs {
        /// Its id.
        worker: WorkerId,
        /// Tells apart the processes that share that id.
        instance: String,
        /// How long it counts as alive. Zero removes it.
        ttl: Span,
        @optional
        /// The most executions of a batch, if it runs them so.
        batch: u32,
        /// How long it gathers a batch.
        gather: Span,
        @defaulted
        /// How many executions it can run at once.
        concurrency: u32,
        /// How many it is running.
        running: u32,
        @lists
        /// The lanes that it serves.
        #[serde(deserialize_with = "crate::lists::served")]
        lanes: LaneId,
        /// The kinds that it runs. None means every kind.
        #[serde(deserialize_with = "crate::lists::served")]
        kinds: Kind,
        /// What it has.
        #[serde(deserialize_with = "crate::lists::served")]
        capabilities: Capability,
        /// Up to 100 of the executions that it is running, to be shown if it dies.
        #[serde(deserialize_with = "crate::lists::bounded")]
        holding: ExecutionId,
    }
}

contract! {
    /// A worker. A live one's leases are the `running` executions that name it.
    pub struct WorkerView {
        /// Its id.
        worker: WorkerId,
        /// Tells apart the processes that share that id.
        instance: String,
        /// The lanes that it serves.
        lanes: Vec<LaneId>,
        /// The kinds that it runs. None means every kind.
        kinds: Vec<Kind>,
        /// What it has.
        capabilities: Vec<Capability>,
        /// How many executions it can run at once.
        concurrency: u32,
        /// How many it was running when it last reported.
        running: u32,
        /// The most executions of a batch, if it runs them so.
        batch: Option<u32>,
        /// How long it gathers a batch.
        gather: Option<Span>,
        /// When it first reported.
        started_at: Timestamp,
        /// When it last reported.
        seen_at: Timestamp,
        /// The release of the engine that it works through, such as `0.2`.
        #[serde(default)]
        release: String,
        /// Whether it went silent without a shutdown.
        #[serde(default)]
        dead: bool,
        /// Up to 100 of the executions that a dead one held.
        #[serde(default)]
        held: Vec<ExecutionId>,
    }
}
