//! Checking a flow's members, and laying them out as records in bounded parts.

use super::members::{self, PAGE};
use crate::{
    format::{self, Edges, MemberRecord, Tally, Template, keys},
    input,
    txn::{STEP, Size},
};
use bytes::Bytes;
use ff_core::{
    EngineError, ExecutionId, FlowId, Result, Timestamp,
    backend::RecordKey,
    contracts::{FlowArgs, Join, Member, Options},
    internal::check_name,
};
use foldhash::{HashMap, HashSet};
use std::{collections::BTreeMap, ops::Range};

pub(super) const MAX_MEMBERS: usize = 100_000;
const BYTES_A_PART: usize = 4 << 20;
const TAG_WEIGHT: usize = 10;
const LIGHT_PAYLOAD: usize = 4096;
const EDGES_A_PART: usize = 20_000;

/// A flow that has been checked, with ids for it and its members.
#[derive(Debug)]
pub struct Plan {
    pub(super) id: FlowId,
    pub(super) args: FlowArgs,
    pub(super) defaults: Options,
    ids: Vec<ExecutionId>,
    parents: Vec<Vec<u32>>,
    children: Vec<Vec<u32>>,
    /// The members that each commit writes.
    pub(super) parts: Vec<Range<usize>>,
}

impl Plan {
    /// Refuses a flow that is past a limit, or is no DAG.
    pub fn new(
        args: FlowArgs,
        new_id: impl Fn() -> [u8; 16],
        max_payload: usize,
        now: Timestamp,
    ) -> Result<Self> {
        args.key.iter().try_for_each(|key| check_name("key", key))?;
        input::tags(&args.tags)?;
        input::count("members", args.members.len(), MAX_MEMBERS)?;
        if args.members.is_empty() {
            return Err(EngineError::validation("the flow has no members; give at least one"));
        }
        let defaults =
            args.defaults
                .clone()
                .or(&Template { tags: args.tags.clone(), ..Template::default() }.into());
        input::check_owned_options(&defaults, "a member", now)?;
        let indexes = check_members(&args.members, &defaults, max_payload, now)?;
        let unknown = unknown_parents(&args.members, |name| indexes.contains_key(name));
        unknown.map_or(Ok(()), Err)?;
        let (parents, children) = link(&args.members, &indexes)?;

        let (mut parts, mut start, mut bytes, mut edges) = (Vec::new(), 0, 0, 0);
        for (index, member) in args.members.iter().enumerate() {
            bytes += member.payload.len();
            // A tag is a record of its own, where a hundred edges share one.
            edges += parents[index].len() + children[index].len();
            edges += TAG_WEIGHT * (member.options.tags.len() + defaults.tags.len());
            if index + 1 - start == 2 * STEP
                || bytes >= BYTES_A_PART
                || edges >= EDGES_A_PART
                || index + 1 == args.members.len()
            {
                parts.push(start..index + 1);
                (start, bytes, edges) = (index + 1, 0, 0);
            }
        }
        let id = FlowId::from_bytes(new_id());
        let ids = args.members.iter().map(|_| ExecutionId::from_bytes(new_id())).collect();
        Ok(Self { id, args, defaults, ids, parents, children, parts })
    }

    /// The flow's id.
    pub fn id(&self) -> FlowId {
        self.id
    }

    /// How many parts must be staged before the flow is published. A small flow needs none.
    pub fn stages(&self) -> usize {
        if self.parts.len() > 1 { self.parts.len() } else { 0 }
    }

    /// How many members and bytes of payload its publishing writes.
    pub fn size(&self) -> Size {
        let members = if self.stages() == 0 { &self.args.members[..] } else { &[] };
        Size {
            writes: members.len(),
            bytes: members.iter().map(|member| member.payload.len()).sum(),
        }
    }

    pub(super) fn names(&self) -> BTreeMap<String, ExecutionId> {
        self.args
            .members
            .iter()
            .map(|member| member.name.clone())
            .zip(self.ids.iter().copied())
            .collect()
    }

    pub(super) fn member(&self, index: usize) -> (ExecutionId, &Member) {
        (self.ids[index], &self.args.members[index])
    }

    /// The records of one member.
    pub(super) fn records(&self, index: usize) -> Vec<(RecordKey, Bytes)> {
        let (id, member) = self.member(index);
        records(
            self.id,
            new_record(id, index as u32, member, &self.parents[index], &self.children[index]),
            &self.parents[index],
            &self.children[index],
        )
    }
}

pub(super) fn new_record(
    id: ExecutionId,
    ordinal: u32,
    member: &Member,
    parents: &[u32],
    children: &[u32],
) -> MemberRecord {
    let edges = |all: &[u32]| Edges {
        count: all.len() as u32,
        first: all.iter().take(PAGE as usize).copied().collect(),
    };
    MemberRecord {
        id,
        ordinal,
        name: member.name.clone(),
        kind: member.kind.clone(),
        light: member.payload.len() <= LIGHT_PAYLOAD,
        join: member.join,
        cancel_remaining: member.cancel_remaining,
        parents: edges(parents),
        children: edges(children),
        good: 0,
        bad: 0,
        sequence: 0,
        ended: None,
        relied_on: false,
        counted: Tally::Open,
        spreading: None,
    }
}

/// A new member's record, its name, and the further pages of its edges.
pub(super) fn records(
    flow: FlowId,
    member: MemberRecord,
    parents: &[u32],
    children: &[u32],
) -> Vec<(RecordKey, Bytes)> {
    let ordinal = member.ordinal;
    let name = (ordinal >= members::UNINDEXED)
        .then(|| (members::name_key(flow, &member.name), format::encode(&ordinal)));
    let own = [(members::key(flow, ordinal), format::encode(&member))].into_iter().chain(name);
    let pages = [(keys::PARENT_PAGE, parents), (keys::CHILD_PAGE, children)].into_iter().flat_map(
        |(sort, edges)| {
            let pages = edges.chunks(PAGE as usize).zip(0..).skip(1);
            pages.map(move |(edges, page)| {
                (members::page_key(flow, sort, ordinal, page), format::encode(&edges))
            })
        },
    );
    own.chain(pages).map(|(key, value)| (key, value.into())).collect()
}

/// Checks each member by itself, and gives the index of each name.
pub(super) fn check_members<'a>(
    members: &'a [Member],
    defaults: &Options,
    max_payload: usize,
    now: Timestamp,
) -> Result<HashMap<&'a str, u32>> {
    let mut indexes = HashMap::default();
    for (member, index) in members.iter().zip(0..) {
        check_name("member name", &member.name)?;
        check_member(member, defaults, max_payload, now)
            .map_err(|error| error.context(format_args!("member {:?}", member.name)))?;
        if indexes.insert(member.name.as_str(), index).is_some() {
            return Err(EngineError::validation(format!(
                "the member name {:?} is repeated; give each member its own",
                member.name
            )));
        }
    }
    Ok(indexes)
}

fn check_member(
    member: &Member,
    defaults: &Options,
    max_payload: usize,
    now: Timestamp,
) -> Result<()> {
    let Member { kind, join, cancel_remaining, after, options, payload, .. } = member;
    kind.check()?;
    input::bytes_within("payload", payload, max_payload)?;
    input::check_owned_options(&options.clone().or(defaults), "a member", now)?;
    after.iter().try_for_each(|parent| check_name("parent name", parent))?;
    let (mut seen, parents) = (HashSet::default(), after.len());
    let refusal = match join {
        _ if let Some(parent) = after.iter().find(|parent| !seen.insert(*parent)) => {
            format!("the parent {parent:?} is repeated; name it once")
        }
        Join::Quorum(0) => "its quorum is 0; give at least 1".into(),
        Join::Quorum(quorum) if *quorum as usize > parents => {
            format!("its quorum of {quorum} is larger than its {parents} parents; lower it")
        }
        Join::All | Join::Finished if *cancel_remaining => {
            format!("a join on {join} leaves no parents to cancel; remove cancel_remaining")
        }
        _ => return Ok(()),
    };
    Err(EngineError::validation(refusal))
}

/// The error for the parents that are not known, if there are any.
pub(super) fn unknown_parents(
    members: &[Member],
    known: impl Fn(&str) -> bool,
) -> Option<EngineError> {
    let edges =
        members.iter().flat_map(|member| member.after.iter().map(move |parent| (member, parent)));
    let unknown = edges.filter(|(_, parent)| !known(parent)).take(10);
    let list =
        input::list(unknown.map(|(member, parent)| {
            format!("{parent:?} (after which {:?} is to run)", member.name)
        }));
    (!list.is_empty()).then(|| {
        EngineError::validation(format!("unknown parent {list}; add it, or mend the name"))
    })
}

type Adjacency = Vec<Vec<u32>>;

/// The parents and children of each member among `members`, unless they form a cycle.
pub(super) fn link(
    members: &[Member],
    indexes: &HashMap<&str, u32>,
) -> Result<(Adjacency, Adjacency)> {
    let among = |member: &Member| {
        member.after.iter().filter_map(|parent| indexes.get(parent.as_str()).copied()).collect()
    };
    let parents: Adjacency = members.iter().map(among).collect();
    let mut children = vec![Vec::new(); members.len()];
    for (parents, child) in parents.iter().zip(0..) {
        parents.iter().for_each(|parent| children[*parent as usize].push(child));
    }

    // Peel off the members whose parents are all gone. What is left leads into a cycle.
    let mut waiting: Vec<_> = parents.iter().map(Vec::len).collect();
    let mut free: Vec<_> = (0..members.len()).filter(|member| waiting[*member] == 0).collect();
    while let Some(member) = free.pop() {
        for child in children[member].iter().map(|child| *child as usize) {
            waiting[child] -= 1;
            free.extend((waiting[child] == 0).then_some(child));
        }
    }
    let stuck_parent = |member: &usize| {
        parents[*member].iter().map(|parent| *parent as usize).find(|parent| waiting[*parent] > 0)
    };
    let mut seen = HashSet::default();
    let Some(start) =
        std::iter::successors(waiting.iter().position(|left| *left > 0), stuck_parent)
            .find(|member| !seen.insert(*member))
    else {
        return Ok((parents, children));
    };
    let rest = std::iter::successors(stuck_parent(&start), stuck_parent)
        .take_while(|member| *member != start);
    let mut cycle: Vec<_> = [start]
        .into_iter()
        .chain(rest)
        .chain([start])
        .take(21)
        .map(|member| format!("{:?}", members[member].name))
        .collect();
    if cycle.len() == 21 {
        cycle[20] = "...".into();
    }
    Err(EngineError::validation(format!(
        "the members form a cycle: {}; remove one of these parents",
        cycle.join(" after ")
    )))
}
