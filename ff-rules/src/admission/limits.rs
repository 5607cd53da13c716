//! Setting and listing concurrency and rate limits.

use super::{gates, lanes, stock};
use crate::{
    format::{Limit, Rates, Seat, Tail, Target, keys},
    input::{self, applied_if, paging},
    txn::{Step, Txn},
};
use ff_core::{EngineError, Result, contracts::*, internal::check_name, make};

const MAX_SHARE: u32 = 1000;
/// They are all in one record, which every engine keeps.
const MOST_DIVIDED: usize = 2000;

fn checked(target: &LimitTarget) -> Result<Target> {
    match target {
        LimitTarget::Lane(lane) => lane.check().map(|()| Target::Lane(lane.clone())),
        LimitTarget::EachKey(lane) => lane.check().map(|()| Target::EachKey(lane.clone())),
        LimitTarget::Key(key) => check_name("key", key).map(|()| Target::Key(key.clone())),
        other => Err(EngineError::validation(format!("this release sets no limit on {other}"))),
    }
}

/// Sets a target's limits.
pub fn set_limit(
    tx: &mut Txn,
    LimitArgs { target, concurrency, rate, ordered, fair, share, split, .. }: &LimitArgs,
) -> Step<ChangeOutcome> {
    concurrency.iter().try_for_each(|most| input::positive("concurrency", *most))?;
    if let Some(share) = share.filter(|share| !(1..=MAX_SHARE).contains(share)) {
        return Err(
            EngineError::validation(format!("share is {share}; give 1 to {MAX_SHARE}")).into()
        );
    }
    if let Some(rate) = rate {
        if rate.starts == 0 {
            let message = format!(
                "the rate {rate} is zero, so nothing could start; give at least 1, or pause the lane"
            );
            return Err(EngineError::validation(message).into());
        }
        input::positive_span("the rate's window", rate.per)?;
    }
    let refusal = match target {
        _ if concurrency.is_none() && rate.is_none() && share.is_none() && !ordered && !fair => {
            Some("the limit sets nothing; give a concurrency, a rate, ordered, fair or a share")
        }
        LimitTarget::Lane(_) | LimitTarget::Key(_) if *fair => {
            Some("fair is for each key of a lane; set it on that")
        }
        LimitTarget::Lane(_) | LimitTarget::EachKey(_) if share.is_some() => {
            Some("only a key has a share; set it on a key")
        }
        _ if *ordered && concurrency.is_some_and(|most| most > 1) => {
            Some("an ordered key runs one at a time; remove the concurrency")
        }
        LimitTarget::Lane(_) | LimitTarget::EachKey(_) if *split => {
            Some("only a key can be split; set it on a key")
        }
        _ if *split && (*ordered || concurrency.is_none() && rate.is_none()) => {
            Some("a split key has a concurrency or a rate, and no order; give it such a limit")
        }
        LimitTarget::Lane(_) if *ordered => {
            Some("only a key can be ordered; set it on a key, or on each key of the lane")
        }
        _ => None,
    };
    refusal.map_or(Ok(()), |message| Err(EngineError::validation(message)))?;
    let limit = Limit {
        concurrency: *concurrency,
        rate: rate.map(|rate| (rate.starts, rate.per)),
        ordered: *ordered,
        tail: Tail::default().with(Limit::SHARE, *share).with(Limit::SPLIT, split.then_some(())),
    };
    change(tx, target, Some(limit))
}

/// Removes a target's limits.
pub fn delete_limit(
    tx: &mut Txn,
    LimitTargetArgs { target, .. }: &LimitTargetArgs,
) -> Step<ChangeOutcome> {
    change(tx, target, None)
}

fn change(tx: &mut Txn, target: &LimitTarget, limit: Option<Limit>) -> Step<ChangeOutcome> {
    let target = checked(target)?;
    let key = keys::limit(&target);
    let stored = tx.get::<(Target, Limit)>(&key)?.map(|(_, stored)| stored);
    let is_split =
        |limit: &Option<Limit>| limit.as_ref().is_some_and(|it| it.tail.has(Limit::SPLIT));
    let (splits, has_parts) = (is_split(&limit), tx.env.seat != Seat::WHOLE);
    if has_parts && is_split(&stored) && !splits {
        let message = "the key is split, so its jobs may be in any partition, and it stays so; \
                       raise its limit with split, or use another key";
        return Err(EngineError::state(message).into());
    }
    let tail = stored.as_ref().map(|stored| stored.tail.clone()).unwrap_or_default();
    let share = limit.as_ref().and_then(|limit| limit.tail.get(Limit::SHARE));
    let tail = tail.with(Limit::SHARE, share).with(Limit::SPLIT, splits.then_some(()));
    let mut limit = limit.map(|limit| Limit { tail: tail.with(Limit::DECLARED, None), ..limit });
    if has_parts && (splits || matches!(target, Target::Lane(_))) {
        note_divided(tx, &target, limit.as_ref())?;
        limit = limit.map(|limit| limit.divided(tx.env.seat)).transpose()?;
    }
    if stored == limit {
        return Ok(applied_if(false));
    }
    match &limit {
        Some(limit) => tx.put(key, &(&target, limit)),
        None => tx.delete(key),
    }
    if let Target::Key(key) = &target {
        gates::set_share(tx, key, share)?;
    }
    let only_shares = |limit: &Limit| limit.has_no_cap() && share.is_some();
    stock::set_limit(tx, &target, limit.filter(|limit| !only_shares(limit)))?;
    Ok(applied_if(true))
}

fn note_divided(tx: &mut Txn, target: &Target, limit: Option<&Limit>) -> Step {
    let before: Rates = tx.get(&keys::DIVIDED)?.unwrap_or_default();
    let mut divided = before.clone();
    divided.set(target, limit);
    input::count("divided limits", divided.lanes.len() + divided.keys.len(), MOST_DIVIDED)?;
    if divided != before {
        tx.put(keys::DIVIDED, &divided);
    }
    Ok(())
}

/// Lists the limits.
pub fn list_limits(tx: &mut Txn, args: &PageArgs) -> Step<Page<LimitView>> {
    paging::records(tx, &keys::LIMITS, args, |tx, (target, limit): (Target, Limit)| {
        let (running, target) = match target {
            Target::Lane(lane) => {
                (Some(lanes::peek(tx, &lane)?.usage.running), LimitTarget::Lane(lane))
            }
            Target::Key(key) if limit.has_no_cap() => (None, LimitTarget::Key(key)),
            Target::Key(key) => (Some(gates::peek(tx, &key)?.usage.running), LimitTarget::Key(key)),
            Target::EachKey(lane) => (None, LimitTarget::EachKey(lane)),
        };
        let Limit { concurrency, ordered, rate, tail } = limit.declared();
        let split = tail.has(Limit::SPLIT);
        let (fair, share) = (matches!(target, LimitTarget::EachKey(_)), tail.get(Limit::SHARE));
        let rate = rate.map(|(starts, per)| Rate::new(starts, per));
        Ok(Some(make!(LimitView {
            target,
            concurrency,
            rate,
            ordered,
            fair,
            split,
            share,
            running
        })))
    })
}
