//! The record of one member, and its edges.

use crate::{
    format::{MemberRecord, Tally, keys},
    txn::{Step, Txn},
};
use ff_core::{
    ExecutionId, FlowId, State,
    backend::{RecordKey, RecordRange},
    contracts::Join,
};
use foldhash::HashMap;

/// How many edges one record holds. The first page lies in the member's own.
pub(super) const PAGE: u32 = 100;

/// The first members are found by reading them all, and only later ones have a record for their name.
pub(super) const UNINDEXED: u32 = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Met,
    Open,
    Unmeetable,
}

pub(super) fn key(flow: FlowId, ordinal: u32) -> RecordKey {
    keys::of(flow.as_bytes(), keys::MEMBER, &[&ordinal.to_be_bytes()])
}

pub(super) fn name_key(flow: FlowId, name: &str) -> RecordKey {
    keys::of(flow.as_bytes(), keys::MEMBER_NAME, &[name.as_bytes()])
}

pub(super) fn page_key(flow: FlowId, sort: u8, ordinal: u32, page: u32) -> RecordKey {
    keys::of(flow.as_bytes(), sort, &[&ordinal.to_be_bytes(), &page.to_be_bytes()])
}

impl MemberRecord {
    /// Guarded as well, since the cache may hold a member from before the header's last change.
    pub(super) fn get(tx: &mut Txn, flow: FlowId, ordinal: u32) -> Step<Self> {
        tx.expect(&key(flow, ordinal))
    }

    pub(super) fn save(&self, tx: &mut Txn, flow: FlowId) {
        tx.put(key(flow, self.ordinal), self);
    }

    pub(super) fn tally(&self) -> Tally {
        match self.ended {
            None => Tally::Open,
            Some(State::Completed) => Tally::Good,
            Some(_) => Tally::Bad,
        }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.spreading.is_none() && self.counted == self.tally()
    }

    /// A bad ending that has children is either absorbed by their joins or passed on as their skip.
    pub(super) fn is_unabsorbed(&self) -> bool {
        self.tally() == Tally::Bad && (self.children.count == 0 || self.relied_on)
    }

    pub(super) fn recount(&mut self, from: Tally, to: Tally) {
        self.good =
            (self.good + u32::from(to == Tally::Good)).saturating_sub((from == Tally::Good).into());
        self.bad =
            (self.bad + u32::from(to == Tally::Bad)).saturating_sub((from == Tally::Bad).into());
    }

    pub(super) fn verdict(&self) -> Verdict {
        let parents = self.parents.count;
        let (needed, have, lost) = match self.join {
            Join::Any => (parents.min(1), self.good, self.bad),
            Join::Quorum(quorum) => (quorum, self.good, self.bad),
            Join::Finished => (parents, self.good + self.bad, 0),
            _ => (parents, self.good, self.bad),
        };
        match () {
            () if have >= needed => Verdict::Met,
            () if parents.saturating_sub(lost) < needed => Verdict::Unmeetable,
            () => Verdict::Open,
        }
    }

    /// Its parents or children from one index to the end of that index's page.
    pub(super) fn edges(&self, tx: &mut Txn, flow: FlowId, sort: u8, from: u32) -> Step<Vec<u32>> {
        let edges = if sort == keys::PARENT_PAGE { &self.parents } else { &self.children };
        let page = match from / PAGE {
            _ if from >= edges.count => Vec::new(),
            0 => edges.first.clone(),
            page => tx.peek_expected(&page_key(flow, sort, self.ordinal, page))?,
        };
        Ok(page.into_iter().skip((from % PAGE) as usize).collect())
    }

    pub(super) fn add_child(&mut self, tx: &mut Txn, flow: FlowId, child: u32) -> Step {
        match self.children.count / PAGE {
            0 => self.children.first.push(child),
            page => {
                let key = page_key(flow, keys::CHILD_PAGE, self.ordinal, page);
                let mut children: Vec<u32> = tx.get(&key)?.unwrap_or_default();
                children.push(child);
                tx.put(key, &children);
            }
        }
        self.children.count += 1;
        Ok(())
    }
}

/// Up to `limit` members, from an ordinal on.
pub(super) fn scan(tx: &mut Txn, flow: FlowId, from: u32, limit: usize) -> Step<Vec<MemberRecord>> {
    let end = keys::beyond(&keys::of(flow.as_bytes(), keys::MEMBER, &[]));
    tx.scan_range(RecordRange { start: key(flow, from), end, limit })?.values()
}

/// The ordinals of those names that are a flow's members.
pub(super) fn ordinals<'a>(
    tx: &mut Txn,
    flow: FlowId,
    names: impl IntoIterator<Item = &'a str>,
) -> Step<HashMap<&'a str, u32>> {
    let first = scan(tx, flow, 0, UNINDEXED as usize)?;
    let found = tx.each(names, |tx, name| {
        let ordinal = match first.iter().find(|member| member.name == name) {
            None if first.len() == UNINDEXED as usize => tx.peek(&name_key(flow, name))?,
            member => member.map(|member| member.ordinal),
        };
        Ok(ordinal.map(|ordinal| (name, ordinal)))
    })?;
    Ok(found.into_iter().flatten().collect())
}

/// The ordinals and executions of up to `limit` members, from an ordinal on.
pub(crate) fn executions(
    tx: &mut Txn,
    flow: FlowId,
    from: u32,
    limit: usize,
) -> Step<Vec<(u32, ExecutionId)>> {
    Ok(scan(tx, flow, from, limit)?.into_iter().map(|member| (member.ordinal, member.id)).collect())
}

/// The execution that a member record names.
pub(crate) fn execution_of(record: &[u8]) -> Option<ExecutionId> {
    postcard::from_bytes(record).ok()
}
