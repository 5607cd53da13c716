//! A flow's chore: counting endings into joins, firing and skipping members, and its backlogs.

use super::{
    members::{self, Verdict},
    specs,
};
use crate::{
    format::{
        CANCELLED, Chore, Execution, Flow, FlowNote, GUARDIAN, Kept, MemberRecord, Reach, Root,
        Tally, keys, topics,
    },
    lifecycle::{Cause, descendants, keeping, owners, timers, transition},
    txn::{STEP, Step, Txn},
};
use ff_core::{FlowId, State, contracts::*};
use std::collections::{BTreeMap, BTreeSet};

/// How many edges one step follows. Most of them only move a tally.
const EDGES_A_STEP: usize = 4 * STEP;

pub(super) struct Folding {
    pub(super) flow: Flow,
    edges_left: usize,
    /// The replayed members whose joins seem to be met.
    rejoining: BTreeSet<u32>,
}

/// Notes that have still to be read are read together with the header.
pub(crate) fn fold(tx: &mut Txn, id: FlowId, notes: Step<Vec<FlowNote>>) -> Step {
    let flow = tx.get::<Flow>(&keys::flow(id));
    let (mut notes, Some(flow)) = (notes?, flow?) else { return Ok(()) };
    let prune_is_due = Kept::is_over(flow.kept, tx)?;
    if notes.is_empty() && !prune_is_due {
        return Ok(());
    }
    let prune = prune_is_due || notes.contains(&FlowNote::Prune);
    notes.retain(|note| !matches!(note, FlowNote::Continue | FlowNote::Prune));

    let mut folding = Folding::new(flow);
    if let Some((first, total)) = folding.flow.building {
        // Nothing is counted until every member is there to count it.
        specs::build(tx, &mut folding.flow, first, total)?;
        notes.iter().for_each(|note| folding.flow.note(tx, note));
    } else {
        let backlog = folding.cancel_next(tx);
        tx.each(notes, |tx, note| folding.apply(tx, note))?;
        backlog?;
        folding.rejoin(tx)?;
    }
    let mut flow = folding.flow;
    if flow.building.is_some() || flow.cancelling.is_some() {
        flow.note(tx, &FlowNote::Continue);
    }
    flow.conclude(tx);
    if prune && flow.kept.is_some() && flow.is_at_rest() && !keeping::is_held(tx, id.as_bytes())? {
        return flow.remove(tx);
    } else if prune_is_due {
        flow.keep(tx, flow.kept.map(|kept| kept.longer(tx.now)));
    }
    flow.save(tx);
    Ok(())
}

impl Flow {
    /// Ends the flow when all its members have ended, and opens it again when one no longer has.
    fn conclude(&mut self, tx: &mut Txn) {
        let cause = Cause::at(tx.now);
        let all_ended = self.summary.ended == self.summary.total
            && self.unsettled == 0
            && (self.cancelling.is_none() || self.summary.ended_at.is_some());
        let (state, action) = match (all_ended, self.unabsorbed) {
            (false, _) => (FlowState::Running, EventAction::Reopened),
            (true, 0) => (FlowState::Completed, EventAction::Completed),
            (true, _) => (FlowState::Failed, EventAction::Failed),
        };
        if all_ended && self.replaying > 0 {
            return;
        }
        if self.summary.state != FlowState::Cancelled && self.summary.state != state {
            self.summary.state = state;
            self.emit(tx, EventType::Flow, action, cause);
        }
        if all_ended != self.summary.ended_at.is_some() {
            self.summary.ended_at = all_ended.then_some(tx.now);
            // A flow that is cancelled ends with no event.
            tx.wake(topics::FEED);
            let stands_alone = all_ended && self.tail.get(GUARDIAN).is_none();
            self.keep(tx, Kept::new(self.defaults.retention, tx.now).filter(|_| stands_alone));
        }
        if all_ended {
            owners::tell_guardian(tx, Root::Flow(self.summary.id), &self.tail);
        }
    }
}

impl Folding {
    pub(super) fn new(flow: Flow) -> Self {
        Self { flow, edges_left: EDGES_A_STEP, rejoining: BTreeSet::new() }
    }

    fn id(&self) -> FlowId {
        self.flow.summary.id
    }

    fn apply(&mut self, tx: &mut Txn, note: FlowNote) -> Step {
        match note {
            FlowNote::Changed { member: ordinal, sequence, ended } => {
                let mut member = MemberRecord::get(tx, self.id(), ordinal)?;
                if sequence > member.sequence {
                    member = self.learn(tx, member, sequence, ended);
                    if ended.is_none() {
                        self.judge(tx, &member)?;
                        member = MemberRecord::get(tx, self.id(), ordinal)?;
                    }
                }
                self.spread(tx, member)
            }
            FlowNote::Spread(ordinal) => {
                let member = MemberRecord::get(tx, self.id(), ordinal)?;
                self.spread(tx, member)
            }
            FlowNote::CancelParents { member, from } => self.cancel_parents(tx, member, from),
            FlowNote::Replayed => {
                self.flow.replaying = self.flow.replaying.saturating_sub(1);
                Ok(())
            }
            FlowNote::Rejoin(ordinal) => {
                self.rejoining.insert(ordinal);
                Ok(())
            }
            FlowNote::Continue | FlowNote::Prune => Ok(()),
        }
    }

    /// Starts replayed members, once no parent's replay can still be missing from their tallies.
    fn rejoin(&mut self, tx: &mut Txn) -> Step {
        let (id, ordinals) = (self.id(), std::mem::take(&mut self.rejoining));
        if !ordinals.is_empty() && !self.flow.is_calm() {
            ordinals.into_iter().for_each(|it| self.flow.note(tx, &FlowNote::Rejoin(it)));
            // The notes that it waits for may be those of a process that died.
            tx.follow_up(Chore::Flow(id));
            return Ok(());
        }
        let started = tx.each(ordinals, |tx, ordinal| {
            let member = MemberRecord::get(tx, id, ordinal)?;
            self.decide(tx, &member, true)
        });
        started.map(drop)
    }

    /// Changes a member's record, and keeps the header's counts in step.
    fn update(
        &mut self,
        tx: &mut Txn,
        member: &mut MemberRecord,
        change: impl FnOnce(&mut MemberRecord),
    ) {
        let counts = |member: &MemberRecord| {
            [member.ended.is_some(), !member.is_settled(), member.is_unabsorbed()]
        };
        let before = counts(member);
        change(member);
        let totals =
            [&mut self.flow.summary.ended, &mut self.flow.unsettled, &mut self.flow.unabsorbed];
        for ((total, before), after) in totals.into_iter().zip(before).zip(counts(member)) {
            *total = (*total + u32::from(after)).saturating_sub(before.into());
        }
        member.save(tx, self.id());
    }

    fn learn(
        &mut self,
        tx: &mut Txn,
        mut member: MemberRecord,
        sequence: u32,
        ended: Option<State>,
    ) -> MemberRecord {
        self.update(tx, &mut member, |member| {
            (member.sequence, member.ended) = (sequence, ended);
        });
        member
    }

    /// Tells the next of a member's children what it has come to.
    fn spread(&mut self, tx: &mut Txn, mut member: MemberRecord) -> Step {
        let flow = self.id();
        if member.is_settled() {
            return Ok(());
        }
        let (from, (to, mut told)) =
            (member.counted, member.spreading.unwrap_or((member.tally(), 0)));
        let mut children = Vec::new();
        while told < member.children.count && self.edges_left > 0 {
            let page = member.edges(tx, flow, keys::CHILD_PAGE, told)?;
            told += page.len().max(1) as u32;
            self.edges_left = self.edges_left.saturating_sub(page.len());
            children.extend(page);
        }
        let fired_on_it = tx.each(children, |tx, child| {
            let mut child = MemberRecord::get(tx, flow, child)?;
            let before = child.verdict();
            child.recount(from, to);
            child.save(tx, flow);
            if child.verdict() == before {
                return Ok(false);
            }
            self.judge(tx, &child)?;
            Ok(from == Tally::Good && before == Verdict::Met)
        })?;
        self.update(tx, &mut member, |member| {
            member.relied_on |= fired_on_it.contains(&true);
            match told < member.children.count {
                true => member.spreading = Some((to, told)),
                false => (member.counted, member.spreading) = (to, None),
            }
        });
        if !member.is_settled() {
            self.flow.note(tx, &FlowNote::Spread(member.ordinal));
        }
        Ok(())
    }

    /// Brings a member's execution in line with its join. One that is past its join is left alone, so
    /// a join fires once.
    pub(super) fn judge(&mut self, tx: &mut Txn, member: &MemberRecord) -> Step {
        self.decide(tx, member, false)
    }

    fn decide(&mut self, tx: &mut Txn, member: &MemberRecord, is_calm: bool) -> Step {
        if tx.hands_over && member.light && member.verdict() == Verdict::Met {
            tx.blobs(member.id)?;
        }
        let Some(mut execution) = timers::current_if_whole(tx, member.id)? else { return Ok(()) };
        let (cause, verdict, before) =
            (Cause::at(tx.now), member.verdict(), execution.body.sequence);
        if execution.state == State::Skipped
            && verdict != Verdict::Unmeetable
            && !self.flow.stops_members()
        {
            (execution.extra_mut().error, execution.extra_mut().reason) = (None, None);
            execution.body.deadline = execution.policy().expires.map(|expires| cause.at + expires);
            execution.set(CANCELLED, None);
            transition::advance(tx, &mut execution, Transition::Reopened, State::Blocked, cause);
            // Counted at once, so that the flow cannot end between this and the note.
            self.learn(tx, member.clone(), execution.body.sequence, None);
            owners::note_change(tx, self.id(), member.ordinal, &execution);
        }
        match verdict {
            _ if execution.state != State::Blocked => {}
            _ if self.flow.stops_members() => {
                transition::cancel(tx, &mut execution, self.cancel_cause(tx))?
            }
            Verdict::Open => {}
            Verdict::Met if execution.body.replays > 0 && !is_calm => {
                self.rejoining.insert(member.ordinal);
            }
            Verdict::Met => {
                transition::unblock(tx, &mut execution, cause.at)?;
                if member.cancel_remaining {
                    self.flow
                        .note(tx, &FlowNote::CancelParents { member: member.ordinal, from: 0 });
                }
            }
            Verdict::Unmeetable => {
                let why = format!(
                    "its join on {} can no longer be met: {} of its {} parents did not complete",
                    member.join, member.bad, member.parents.count
                );
                transition::finish(
                    tx,
                    &mut execution,
                    State::Skipped,
                    Some(EndReason::JoinUnmet),
                    cause.because(&why),
                )?;
            }
        }
        if execution.body.sequence == before { Ok(()) } else { transition::save(tx, execution) }
    }

    fn cancel_cause(&self, tx: &Txn) -> Cause<'_> {
        let reason = self.flow.summary.cancel_reason.as_deref();
        Cause::at(tx.now).because(reason.unwrap_or("its flow was cancelled"))
    }

    /// Takes the cancel to the next members.
    fn cancel_next(&mut self, tx: &mut Txn) -> Step {
        let Some(first) = self.flow.cancelling else { return Ok(()) };
        let pending = self.flow.summary.cancel_policy == Some(CancelPolicy::Pending);
        let (reach, cause) =
            (if pending { Reach::Pending } else { Reach::Owner }, self.cancel_cause(tx));
        let members = members::scan(tx, self.id(), first, STEP)?;
        tx.each(&members, |tx, member| {
            let execution = timers::current_if_whole(tx, member.id)?;
            execution.map_or(Ok(()), |execution| descendants::cancel(tx, execution, reach, cause))
        })?;
        self.flow.cancelling =
            Some(first + STEP as u32).filter(|next| *next < self.flow.summary.total);
        Ok(())
    }

    fn cancel_parents(&mut self, tx: &mut Txn, ordinal: u32, mut from: u32) -> Step {
        let flow = self.id();
        let member = MemberRecord::get(tx, flow, ordinal)?;
        if self.edges_left > 0 {
            let parents = member.edges(tx, flow, keys::PARENT_PAGE, from)?;
            from += parents.len().max(1) as u32;
            self.edges_left = self.edges_left.saturating_sub(parents.len());
            let why = format!("the join of {:?} fired without it", member.name);
            tx.each(parents, |tx, parent| {
                let parent = MemberRecord::get(tx, flow, parent)?.id;
                let Some(mut parent) =
                    timers::current_if_whole(tx, parent)?.filter(Execution::is_cancellable)
                else {
                    return Ok(());
                };
                transition::cancel(tx, &mut parent, Cause::at(tx.now).because(&why))?;
                transition::save(tx, parent)
            })?;
        }
        if from < member.parents.count {
            self.flow.note(tx, &FlowNote::CancelParents { member: ordinal, from });
        }
        Ok(())
    }
}

/// Whether a batch has left notes that [`fold_own`] would fold.
pub fn has_own(tx: &Txn) -> bool {
    own_notes(tx).next().is_some()
}

/// The batch's notes for flows whose header this engine remembers, and so has probably written last.
fn own_notes(tx: &Txn) -> impl Iterator<Item = (usize, FlowId)> {
    tx.noted().filter_map(|(note, chore)| match chore {
        Chore::Flow(id) if tx.remembers(&keys::flow(*id)) => Some((note, *id)),
        _ => None,
    })
}

/// Folds those notes before they are ever stored. That saves a flow a commit for each link, but writes
/// its header, so it pays only where nobody else does.
pub fn fold_own(tx: &mut Txn, (): &()) -> Step {
    let mut by_flow = BTreeMap::<_, Vec<_>>::new();
    own_notes(tx).for_each(|(note, id)| by_flow.entry(id).or_default().push(note));
    let most = tx.size().writes + 8 * STEP;
    let folded = tx.each(by_flow, |tx, (id, own)| {
        if tx.size().writes >= most {
            return Ok(());
        }
        let notes = own.into_iter().filter_map(|note| tx.take_note(note)).collect();
        fold(tx, id, Ok(notes))
    });
    folded.map(drop)
}
