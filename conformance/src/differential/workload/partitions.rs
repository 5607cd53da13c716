//! Making random calls fit for a namespace with three partitions.

use super::Dice;
use ff_core::{NewJob, Request, contracts::*};

const SPLIT_KEY: &str = "provider";

pub(super) fn split_limit(dice: &mut Dice) -> Request {
    let limit = LimitArgs::new(LimitTarget::key(SPLIT_KEY)).split(true);
    Request::SetLimit(limit.concurrency(dice.within(3..=5)).into())
}

/// Gives a request's names one hash tag, but for a few that are to be refused, and makes a lane's limit divisible.
pub(super) fn fit(request: &mut Request, dice: &mut Dice) {
    if let Request::SetLimit(limit) = request
        && matches!(limit.target, LimitTarget::Lane(_))
    {
        limit.concurrency.iter_mut().for_each(|most| *most += 2);
        limit.rate.iter_mut().for_each(|rate| rate.starts += 2);
    }
    if dice.percent(5) {
        return;
    }
    let mut tag =
        if let Request::SetSchedule(args) = request { Some(args.name.clone()) } else { None };
    for NewJob { options, .. } in request.new_jobs(&Tags::default()) {
        for name in [&mut options.limit_key, &mut options.budget] {
            name.take_if(|name| *tag.get_or_insert_with(|| name.clone()) != *name);
        }
        options.limit_key = options.limit_key.take().or(dice.maybe(15, |_| SPLIT_KEY.into()));
        [&mut options.key, &mut options.unique, &mut options.debounce]
            .into_iter()
            .for_each(|name| add_tag(name, &mut tag));
    }
    match request {
        Request::SubmitFlow(flow) => add_tag(&mut flow.key, &mut tag),
        Request::SubmitSaga(saga) => add_tag(&mut saga.key, &mut tag),
        _ => {}
    }
}

fn add_tag(name: &mut Option<String>, tag: &mut Option<String>) {
    if let Some(name) = name.as_mut().filter(|name| !name.starts_with('{')) {
        *name = format!("{{{}}}{name}", tag.get_or_insert_with(|| name.clone()));
    }
}
