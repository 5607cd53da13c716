//! The plain answer to "why is this not running?".

use super::workers;
use crate::{
    admission::{Room, budgets, gates, lanes, overweight},
    format::{
        Class, Execution, FOLLOWS, Limit, Parked, Role, Root, SET_ASIDE, Usage, Wait, is_keyless,
    },
    input,
    jobs::debounce,
    lifecycle::owners,
    txn::{Step, Txn},
    workflows::flows,
};
use ff_core::{
    ExecutionId, LaneId, State,
    contracts::{ReclaimMode, WaitReason},
};

/// How many running executions are searched for a key's holders.
const SEARCHED: usize = 1000;

type Why = (WaitReason, String);

pub(crate) fn explain(tx: &mut Txn, execution: &Execution) -> Step<Option<Why>> {
    let extra = execution.extra();
    Ok(Some(match execution.state {
        State::Scheduled => {
            let after = if execution.body.failures > 0 { " after a failed attempt" } else { "" };
            let debounced = debounce::explain(tx, execution)?
                .map(|text| format!("; {text}"))
                .unwrap_or_default();
            let due = format!("it is due at {}{after}{debounced}", execution.due_at);
            match overweight::explain(tx, execution)? {
                Some(cause) => (WaitReason::Limit, format!("{due}, but {cause}")),
                None => (WaitReason::Time, due),
            }
        }
        State::Blocked if let Some(text) = debounce::explain(tx, execution)? => {
            (WaitReason::Parents, text)
        }
        State::Blocked => match execution.role() {
            Some(Role::Member(flow, ordinal)) => {
                (WaitReason::Parents, flows::explain_join(tx, flow, ordinal)?)
            }
            None if let Some((earlier, _)) = execution.get(FOLLOWS) => (
                WaitReason::Parents,
                format!("it succeeds execution {earlier}, and waits for that to end"),
            ),
            _ => (WaitReason::Parents, "it waits for the steps before it in its saga".into()),
        },
        State::Suspended => {
            let (reason, text) = suspension(&extra.waits);
            let aside = execution
                .get(SET_ASIDE)
                .map(|count| format!("; signals that it could not read are set aside: {count}"));
            (reason, text + &aside.unwrap_or_default())
        }
        State::NeedsRepair => {
            let receipt = extra.receipt.as_ref().map_or("it has no receipt".into(), |receipt| {
                format!("its receipt is {receipt:?}")
            });
            let text = format!(
                "its effect may or may not have happened, and {receipt}; repair it as completed, failed or retry"
            );
            (WaitReason::Repair, text)
        }
        State::Reclaimable
            if extra.grant.is_some() || execution.policy().reclaim == ReclaimMode::Grant =>
        {
            let granted = extra.grant.as_ref().map(|grant| {
                format!("worker {:?} holds a reclaim grant until {}", grant.worker, grant.until)
            });
            (
                WaitReason::Grant,
                granted.unwrap_or("its lease was lost, and it waits for a reclaim grant".into()),
            )
        }
        State::Ready | State::Reclaimable | State::Throttled => match held_back(tx, execution)? {
            Some(why) => why,
            None => {
                let (reason, text) = workers::explain(tx, execution)?;
                (reason, text + &turns(tx, execution)?.unwrap_or_default())
            }
        },
        _ => return Ok(None),
    }))
}

fn suspension(waits: &[Wait]) -> Why {
    let mut reasons: Vec<_> = waits
        .iter()
        .map(|wait| match wait {
            Wait::Signal(name) => (WaitReason::Signal, format!("the signal {name:?}")),
            Wait::Child(id) | Wait::Group(Root::Execution(id)) => {
                (WaitReason::Child, format!("its child {id}"))
            }
            Wait::Group(Root::Flow(id)) => (WaitReason::Child, format!("its flow {id}")),
            Wait::Group(Root::Saga(id)) => (WaitReason::Child, format!("its saga {id}")),
            Wait::Time(at) => (WaitReason::Time, format!("the time {at}")),
        })
        .collect();
    reasons
        .sort_by_key(|(reason, _)| (*reason != WaitReason::Signal, *reason != WaitReason::Child));
    let named: Vec<_> = reasons.iter().take(input::NAMED).map(|(_, text)| text.as_str()).collect();
    (
        reasons.first().map_or(WaitReason::Time, |(reason, _)| *reason),
        format!("it waits for {}", named.join(" or ")),
    )
}

/// The pause, budget or limit that keeps an execution from starting, if any.
fn held_back(tx: &mut Txn, execution: &Execution) -> Step<Option<Why>> {
    let (name, policy, parked) = (&execution.lane, execution.policy(), execution.extra().parked);
    let lane = lanes::peek(tx, name)?;
    if let Some(pause) = &lane.pause {
        let by = pause.actor.as_ref().map_or(String::new(), |actor| format!(" by {actor:?}"));
        let reason = pause.reason.as_ref().map_or(String::new(), |reason| format!(": {reason}"));
        return Ok(Some((
            WaitReason::Pause,
            format!("lane {name:?} was paused at {}{by}{reason}", pause.at),
        )));
    }
    if let Some(name) = &policy.budget
        && let Some(budget) = budgets::exhausted(tx, name)?
        && !owners::is_undoing(tx, execution)?
    {
        let spent = budget.dimensions.iter().filter_map(|dimension| {
            let hard = dimension.hard.filter(|hard| dimension.used >= *hard)?;
            Some(format!("{:?} {} of {hard}", dimension.name, dimension.used))
        });
        let resets =
            budget.resets_at.map_or("raise or reset it".into(), |at| format!("it resets at {at}"));
        return Ok(Some((
            WaitReason::Budget,
            format!("budget {name:?} is at its hard limit ({}); {resets}", input::list(spent)),
        )));
    }
    if let (Some(Parked::Budget), Some(Role::Undo(saga, _))) = (parked, execution.role()) {
        let text =
            format!("release 0.1 left it waiting for its budget; reading saga {saga} frees it");
        return Ok(Some((WaitReason::Budget, text)));
    }
    let mut only_takes_turns = false;
    if let Some(key) = &policy.limit_key {
        let gate = gates::peek(tx, key)?;
        let in_line = matches!(parked, Some(Parked::Key | Parked::OrderedKey));
        let each_key = lane.limit_for(key);
        let limit = gate.limit.as_ref().or(each_key.as_ref());
        only_takes_turns = in_line && limit.is_some_and(Limit::has_no_cap);
        if let Some(limit) = limit.filter(|limit| !limit.has_no_cap())
            && (in_line || limit.room(&gate.usage, policy.weight, tx.now) != Room::Yes)
        {
            let mut holders =
                holders(tx, None, |holder| holder.policy().limit_key.as_ref() == Some(key))?;
            if holders.is_empty() {
                holders.extend(gate.owner.map(|(owner, _)| owner));
            }
            let ahead: Vec<_> = gate.offered().take(input::NAMED).collect();
            let ahead = if ahead.is_empty() {
                String::new()
            } else {
                format!("; ahead of it: {}", input::list(ahead))
            };
            let text =
                describe(tx, &format!("key {key:?}"), limit, &gate.usage, policy.weight, &holders);
            return Ok(Some((WaitReason::Limit, text + &ahead)));
        }
    }
    if let Some(limit) = lane
        .limit
        .as_ref()
        .filter(|limit| limit.room(&lane.usage, policy.weight, tx.now) != Room::Yes)
    {
        let holders = holders(tx, Some(name), |holder| holder.extra().lane_permit)?;
        return Ok(Some((
            WaitReason::Limit,
            describe(tx, &format!("lane {name:?}"), limit, &lane.usage, policy.weight, &holders),
        )));
    }
    Ok(parked.filter(|_| !only_takes_turns).map(|parked| {
        let reason = if parked == Parked::Budget { WaitReason::Budget } else { WaitReason::Limit };
        (reason, "its limit or budget was lifted, and the next tick lets it through".into())
    }))
}

/// What is to be added of an execution whose lane takes turns.
fn turns(tx: &mut Txn, execution: &Execution) -> Step<Option<String>> {
    let Some(key) = &execution.policy().limit_key else { return Ok(None) };
    let (lane, gate) = (lanes::peek(tx, &execution.lane)?, gates::peek(tx, key)?);
    let own = match is_keyless(key) {
        true => "those with no key count as one".into(),
        false => format!("key {key:?} has a share of {}", gate.share()),
    };
    let behind = if execution.state == State::Throttled {
        "; it is behind earlier jobs of its key"
    } else {
        ""
    };
    Ok(lane.each_key.map(|_| format!("; the lane takes turns between its keys, and {own}{behind}")))
}

fn describe(
    tx: &Txn,
    target: &str,
    limit: &Limit,
    usage: &Usage,
    weight: u32,
    holders: &[ExecutionId],
) -> String {
    let mut text =
        format!("it waits for the limit of {target} ({})", limit.clone().declared().describe());
    if limit.tail.get(Limit::DECLARED).is_some() {
        text += &format!(", of which partition {} has {}", tx.env.seat.index, limit.describe());
    }
    if let Room::NotUntil(at) = limit.room(usage, weight, tx.now) {
        text += &format!("; the next start is at {at}");
    }
    if !holders.is_empty() {
        text += &format!("; held by {}", input::list(holders));
    }
    text
}

fn holders(
    tx: &mut Txn,
    lane: Option<&LaneId>,
    holds: impl Fn(&Execution) -> bool,
) -> Step<Vec<ExecutionId>> {
    let heads = tx.heads(vec![Class::State(State::Running).prefix(lane)])?;
    let each = (SEARCHED / heads.len().max(1)).max(input::NAMED);
    let running = tx.each(heads, |tx, head| tx.positions(&head.line, None, each, false))?.concat();
    let found = tx.each(running, |tx, position| {
        Ok(tx.peek_execution(position.id())?.as_stored().filter(|it| holds(it)).map(|it| it.id))
    })?;
    let mut ids: Vec<_> = found.into_iter().flatten().collect();
    ids.sort();
    ids.truncate(input::NAMED);
    Ok(ids)
}
