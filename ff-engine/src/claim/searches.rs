//! The searches that an engine keeps from one claim of an instance to its next.

use super::search::Search;
use crate::commit::Commits;
use ff_core::{
    Kind, Result, Span, WorkerId,
    contracts::{ChangeOutcome, ClaimArgs, Effected, InstanceArgs},
    make,
};
use ff_rules::jobs::Claimer;
use parking_lot::Mutex;
use std::{collections::BTreeMap, sync::Arc, time::Duration};
use tokio::time::Instant;

/// How long a search is kept for an instance that has stopped calling.
const KEPT: Duration = Duration::from_secs(60);

type Instance = (WorkerId, String);

#[derive(Default)]
pub(crate) struct Searches(Mutex<BTreeMap<Instance, (Arc<Search>, Instant)>>);

impl Searches {
    /// The search that serves a claim.
    pub(crate) fn of(&self, commits: &Arc<Commits>, args: ClaimArgs) -> Result<Arc<Search>> {
        let waits = args.wait.is_some_and(|wait| wait > Span::ZERO);
        args.ahead_kinds.iter().try_for_each(Kind::check)?;
        let claimer = Claimer::from(args);
        claimer.check()?;
        let Some(instance) = claimer.instance.clone() else {
            return Ok(Search::new(commits, claimer, waits));
        };
        let (mut kept, key, now) =
            (self.0.lock(), (claimer.worker.clone(), instance), Instant::now());
        if let Some((search, used_at)) = kept.get_mut(&key).filter(|(it, _)| *it.claimer == claimer)
        {
            *used_at = now;
            return Ok(search.clone());
        }
        kept.retain(|_, (search, used_at)| Arc::strong_count(search) > 1 || now < *used_at + KEPT);
        let search = Search::new(commits, claimer, true);
        kept.insert(key, (search.clone(), now));
        Ok(search)
    }

    pub(crate) fn stop(
        &self,
        InstanceArgs { worker, instance, .. }: InstanceArgs,
    ) -> ChangeOutcome {
        let stopped =
            self.0.lock().remove(&(worker, instance)).map(|(search, _)| search.stop.cancel());
        make!(ChangeOutcome {
            outcome: stopped.map_or(Effected::AlreadySatisfied, |()| Effected::Applied)
        })
    }
}
