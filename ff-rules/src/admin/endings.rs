//! Finding out, for all who wait at once, what has ended.

use crate::{
    format::{self, Event, Flow, Saga, keys},
    lifecycle::timers,
    txn::{Halt, Step, Txn},
};
use ff_core::{
    ExecutionId, FlowId, SagaId,
    contracts::{EventType, FlowState},
};

/// The most feed entries of one look.
const ENTRIES: usize = 1000;

/// Something whose end a caller waits for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Awaited {
    /// An execution.
    Execution(ExecutionId),
    /// A flow.
    Flow(FlowId),
    /// A saga.
    Saga(SagaId),
}

/// How it stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// It has ended, is gone or is damaged. The caller's own read tells which.
    Over,
    /// An event will tell of its end.
    Open,
    /// None will, as for a flow that is cancelled.
    Closing,
}

/// Says how each stands.
pub fn check(tx: &mut Txn, awaited: &Vec<Awaited>) -> Step<Vec<Standing>> {
    tx.each(awaited, |tx, awaited| match standing(tx, *awaited) {
        Err(Halt::Refuse(_)) => Ok(Standing::Over),
        standing => standing,
    })
}

fn standing(tx: &mut Txn, awaited: Awaited) -> Step<Standing> {
    let open = match awaited {
        Awaited::Execution(id) => {
            timers::glance(tx, id)?.filter(|it| !it.state.is_terminal()).map(|_| Standing::Open)
        }
        Awaited::Flow(id) => {
            let flow = tx.peek::<Flow>(&keys::flow(id))?.filter(|it| it.summary.ended_at.is_none());
            flow.map(|flow| match flow.summary.state {
                FlowState::Cancelled => Standing::Closing,
                _ => Standing::Open,
            })
        }
        Awaited::Saga(id) => {
            tx.peek::<Saga>(&keys::saga(id))?.filter(Saga::is_moving).map(|_| Standing::Open)
        }
    };
    Ok(open.unwrap_or(Standing::Over))
}

/// A stretch of the feed.
#[derive(Debug)]
pub struct News {
    /// What may have ended in it, unless there is a gap, in which anything may have.
    pub named: Option<Vec<Awaited>>,
    /// Its last position.
    pub through: u64,
    /// Whether more follows.
    pub more: bool,
}

/// Reads on from a position of the feed. With none, it begins at the end.
pub fn news(tx: &mut Txn, after: &Option<u64>) -> Step<News> {
    let slice = tx.feed(after.unwrap_or(0), after.map_or(0, |_| ENTRIES))?;
    let gap = News { named: None, through: slice.newest, more: false };
    let Some(after) = after.filter(|after| (slice.trimmed..=slice.newest).contains(after)) else {
        return Ok(gap);
    };
    let mut named = Vec::new();
    for entry in &slice.entries {
        let events = format::decode_all::<Event>(format::split_feed_entry(&entry.body).1);
        let Some(events) = events else { return Ok(gap) };
        named.extend(events.into_iter().filter_map(|event| match event.event_type.get() {
            EventType::Completion => event.execution.map(|(id, ..)| Awaited::Execution(id)),
            EventType::Flow => event.flow.map(Awaited::Flow),
            EventType::Saga => event.saga.map(Awaited::Saga),
            _ => None,
        }));
    }
    let through = slice.entries.last().map_or(after, |entry| entry.position);
    Ok(News { named: Some(named), through, more: through > after && through < slice.newest })
}
