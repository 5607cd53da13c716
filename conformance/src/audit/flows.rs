//! Checking that joins fire only when they are met, and that a flow's state follows from its members'.

use super::{Auditor, Invariant, PAGE, feed::precedes, listed};
use ff_core::{FlowId, Operations, Result, State, contracts::*};
use std::collections::{BTreeMap, BTreeSet};

/// What the feed has said of one flow.
#[derive(Debug, Default)]
pub(super) struct Facts {
    /// Its latest event of the type `flow`.
    last: Option<EventAction>,
    deleted: bool,
    /// Whether it is known to be no child. A parent answers for the removal of those.
    pub(super) stands_alone: bool,
}

/// A member with its parents.
struct Node<'a> {
    member: &'a MemberView,
    parents: Vec<&'a MemberView>,
}

impl Node<'_> {
    /// How many parents must count for the join to fire.
    fn needed(&self) -> usize {
        match self.member.join {
            Join::Any => self.parents.len().min(1),
            Join::Quorum(count) => count as usize,
            _ => self.parents.len(),
        }
    }

    /// Whether the parents as they stand now meet the join, if that is settled.
    fn is_met(&self) -> Option<bool> {
        let count =
            |test: fn(State) -> bool| self.parents.iter().filter(|it| test(it.state)).count();
        let good = match self.member.join {
            Join::Finished => count(State::is_terminal),
            _ => count(|state| state == State::Completed),
        };
        let open = count(|state| !state.is_terminal());
        (good >= self.needed()).then_some(true).or((good + open < self.needed()).then_some(false))
    }
}

impl Auditor {
    pub(super) fn see_flow(&mut self, event: &FeedEvent) {
        use EventAction as A;
        let Some(id) = event.flow else { return };
        let facts = self.flows.entry(id).or_default();
        if event.event_type != EventType::Flow {
            facts.deleted |= event.action == A::Deleted;
            return;
        }
        let before = facts.last.replace(event.action);
        let legal = match event.action {
            A::Submitted => before.is_none(),
            A::Reopened => {
                matches!(before, Some(A::Completed | A::Failed))
 // The replay of its parent takes that one's cancel back.
 || before == Some(A::Cancelled) && !facts.stands_alone
            }
            // A replay can be over before its flow hears of it, and then only changes the ending.
            ending => before.is_some_and(|before| before != ending && before != A::Cancelled),
        };
        if !legal {
            let evidence = format!("the event {} follows {before:?}", event.action);
            self.found.add(Invariant::Flows, format!("flow {id}"), evidence);
        }
    }

    pub(super) async fn check_flows(
        &mut self,
        engine: &dyn Operations,
        finished: bool,
    ) -> Result<()> {
        let flows = listed(|page| engine.list_flows(page)).await?;
        for flow in &flows {
            let members = members(engine, flow.id).await?;
            self.check_members(flow, &members);
            self.check_flow(flow, &members, finished);
        }
        let listed: BTreeSet<_> = flows.iter().map(|flow| flow.id).collect();
        for (id, facts) in self.flows.iter().filter(|(id, _)| !listed.contains(id)) {
            let ended =
                !matches!(facts.last, None | Some(EventAction::Submitted | EventAction::Reopened));
            if !(ended && (self.pruning || facts.deleted || !facts.stands_alone)) {
                self.found.add(Invariant::NothingLost, format!("flow {id}"), "it is gone");
            }
        }
        Ok(())
    }

    fn check_flow(&mut self, flow: &FlowSummary, members: &[MemberView], finished: bool) {
        let ended = members.iter().filter(|member| member.state.is_terminal()).count();
        let all_ended = ended == members.len();
        let followed: BTreeSet<_> = members.iter().flat_map(|member| &member.after).collect();
        let mut bad = members.iter().filter(|member| member.state != State::Completed);
        let last = self.flows.get(&flow.id).and_then(|facts| facts.last);
        let announced = match flow.state {
            FlowState::Running => {
                matches!(last, Some(EventAction::Submitted | EventAction::Reopened))
            }
            FlowState::Cancelled if !all_ended => true,
            state => last.is_some_and(|last| last.as_str() == state.as_str()),
        };
        let running = |member: &MemberView| member.state == State::Running;
        let (invariant, why) = match flow.state {
            _ if (flow.total as usize, flow.ended as usize) != (members.len(), ended) => {
                (Invariant::Flows, "its counts are not its members'")
            }
            FlowState::Running if all_ended => (Invariant::Flows, "all its members have ended"),
            FlowState::Running if finished => (Invariant::Finished, "it has not ended"),
            FlowState::Completed | FlowState::Failed if !all_ended => {
                (Invariant::Flows, "a member has not ended")
            }
            FlowState::Completed if bad.clone().any(|member| !followed.contains(&member.name)) => {
                (Invariant::Flows, "no join absorbed a bad ending")
            }
            FlowState::Failed if bad.next().is_none() => {
                (Invariant::Flows, "every member completed")
            }
            _ if flow.cancel_policy == Some(CancelPolicy::All) && members.iter().any(running) => {
                (Invariant::Flows, "a member runs on")
            }
            _ if !announced => (Invariant::Feed, "its last event is another"),
            _ => return,
        };
        let states: Vec<_> =
            members.iter().take(20).map(|it| (&it.name, it.state.as_str())).collect();
        let evidence = format!("it is {}, but {why}: {states:?}", flow.state);
        self.found.add(invariant, format!("flow {}", flow.id), evidence);
    }

    fn check_members(&mut self, flow: &FlowSummary, members: &[MemberView]) {
        let by_name: BTreeMap<_, _> = members.iter().map(|member| (&member.name, member)).collect();
        // A cancel that stops members leaves the skipped ones as they are.
        let stopped = flow.cancel_policy.is_some_and(|policy| policy != CancelPolicy::FlowOnly);
        for member in members.iter().filter(|member| !stopped || member.state != State::Skipped) {
            let parents = member.after.iter().filter_map(|name| by_name.get(name).copied());
            let node = Node { member, parents: parents.collect() };
            if let Some(why) = self.objection_to(&node) {
                let evidence =
                    format!("member {} joins on {}, and {why}", member.name, member.join);
                self.found.add(Invariant::Flows, member.id, evidence);
            }
        }
    }

    fn objection_to(&self, node: &Node) -> Option<&'static str> {
        let facts = |member: &MemberView| self.executions.get(&member.id);
        let started = facts(node.member)?.first_started;
        let counted = node.parents.iter().filter_map(|parent| facts(parent)).filter(|parent| {
            let finished = node.member.join == Join::Finished;
            precedes(if finished { parent.first_ended } else { parent.first_completed }, started)
        });
        match node.member.state {
            State::Blocked if node.is_met().is_some() => Some("it waits though that is settled"),
            State::Skipped if node.is_met() != Some(false) => {
                Some("it is skipped though that can be met")
            }
            State::Blocked | State::Skipped => None,
            State::Cancelled | State::Expired if started.is_none() => None,
            _ => (counted.count() < node.needed()).then_some("it was let go before that was met"),
        }
    }
}

/// A flow's members, each with the names of all its parents.
async fn members(engine: &dyn Operations, id: FlowId) -> Result<Vec<MemberView>> {
    let (mut members, mut args) = (Vec::new(), GetFlowArgs::new(id).limit(PAGE));
    loop {
        let page = engine.get_flow(args.clone()).await?;
        members.extend(page.members);
        args.cursor = page.next;
        if args.cursor.is_none() {
            break;
        }
    }
    for member in members.iter_mut().filter(|it| it.after.len() < it.parents as usize) {
        member.after.clear();
        let mut args = ParentsArgs::new(member.id).limit(PAGE);
        loop {
            let page = engine.read_parents(args.clone()).await?;
            member.after.extend(page.items.into_iter().map(|parent| parent.name));
            args.cursor = page.next;
            if args.cursor.is_none() {
                break;
            }
        }
    }
    Ok(members)
}
