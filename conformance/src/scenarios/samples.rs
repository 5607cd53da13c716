//! An execution in each state, for rules that speak of "any" state.

use super::kit::*;

impl World {
    /// Brings a new execution into a state, in a lane that is named after the state. Up to a second passes.
    pub(super) async fn sample(&self, state: State) -> ExecutionId {
        let lane = state.as_str();
        let job = job().lane(lane);
        let id = match state {
            Scheduled => self.add(job.delay(days(365))).await,
            Ready => self.add(job).await,
            Running => self.start(job.lease(hours(1))).await.id,
            Suspended => self.park(&self.start(job).await).await.id,
            Completed => self.finish(job).await,
            Failed => self.kill(job).await,
            Cancelled => self.cancel_execution(self.add(job).await).await.id,
            Reclaimable => self.revoke_lease(self.start(job).await.id).await.id,
            NeedsRepair => self.hand_back(&self.start(job.effect(Effect::Mutating)).await).await.id,
            Expired => {
                let id = self.add(job.expires(secs(1))).await;
                self.tick_after(secs(1)).await;
                id
            }
            Throttled => {
                self.set_limit(LimitArgs::new(LimitTarget::key(lane)).concurrency(1)).await;
                self.start(job.clone().limit_key(lane).lease(hours(1))).await;
                let id = self.add(job.limit_key(lane)).await;
                assert_eq!(self.claimed_from(lane).await, NOTHING);
                id
            }
            Blocked | Skipped => {
                let members = [member("parent", &[]), member(lane, &["parent"])];
                let members = self.submit_flow(flow(members)).await.members;
                if state == Skipped {
                    self.cancel_execution(members["parent"]).await.took();
                }
                members[lane]
            }
            _ => panic!("there is no sample of the state {state}"),
        };
        assert_eq!(self.state(id).await, state);
        id
    }
}

pub(super) fn terminal_states() -> impl Iterator<Item = State> {
    [Completed, Failed, Cancelled, Expired, Skipped].into_iter()
}

pub(super) fn unfinished_states() -> impl Iterator<Item = State> {
    [Scheduled, Blocked, Throttled, Ready, Running, Reclaimable, Suspended, NeedsRepair].into_iter()
}
