//! The arithmetic of concurrency and rate limits.

use crate::format::{Execution, Limit, RESERVED, Reservation, Tail, Usage};
use ff_core::{Span, Timestamp, backend::Position};

/// The most entries in a log of starts. A larger rate rounds its times up, which only errs on the safe side.
const MAX_ENTRIES: u64 = 1000;

/// Whether something may start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Room {
    Yes,
    /// Not until a run ends.
    Full,
    NotUntil(Timestamp),
}

impl Limit {
    pub(crate) fn room(&self, usage: &Usage, weight: u32, now: Timestamp) -> Room {
        if self.concurrency().is_some_and(|most| usage.running >= most)
            || self.tail.has(Self::TAKING_STOCK)
        {
            return Room::Full;
        }
        let Some((most, per)) = self.rate else { return Room::Yes };
        // From the newest start back: the first that does not fit must leave the window.
        let mut total = u64::from(weight.min(most));
        let blocking =
            usage.starts.iter().rev().take_while(|(at, _)| now < *at + per).find(|(_, weight)| {
                total += u64::from(*weight);
                total > u64::from(most)
            });
        blocking.map_or(Room::Yes, |(at, _)| Room::NotUntil(*at + per))
    }

    /// How many starts of weight 1 fit now.
    pub(crate) fn free(&self, usage: &Usage, now: Timestamp) -> u32 {
        let by_rate = self.rate.map(|(most, per)| {
            let recent = usage.starts.iter().filter(|(at, _)| now < *at + per);
            recent.fold(most, |left, (_, weight)| left.saturating_sub(*weight))
        });
        let by_concurrency = self.concurrency().map(|most| most.saturating_sub(usage.running));
        by_rate.into_iter().chain(by_concurrency).min().unwrap_or(u32::MAX)
    }

    pub(crate) fn describe(&self) -> String {
        let parts = [
            self.ordered.then(|| "ordered, one at a time".into()),
            self.concurrency.filter(|_| !self.ordered).map(|most| format!("concurrency {most}")),
            self.rate.map(|(most, per)| format!("rate {most}/{per}")),
        ];
        parts.into_iter().flatten().collect::<Vec<String>>().join(", ")
    }
}

impl Reservation {
    /// How long room is kept once it is there. An idle worker looks at least once a second.
    pub(crate) const GRACE: Span = Span::from_secs(3);

    /// The reservation of an execution that has found no room.
    pub(crate) fn new(execution: &Execution, room: Room) -> Self {
        let until = if let Room::NotUntil(at) = room { Some(at + Self::GRACE) } else { None };
        Self { turn: execution.turn(), weight: execution.policy().weight, until }
    }

    pub(crate) fn live(tail: &Tail, now: Timestamp) -> Option<Self> {
        tail.get(RESERVED).filter(|it| it.until.is_none_or(|until| now < until))
    }
}

impl Limit {
    /// The same as [`room`](Self::room) for an execution with a turn, which may come after a reserved one.
    pub(crate) fn room_beside(
        &self,
        reserved: Option<Reservation>,
        usage: &Usage,
        (turn, weight): (Position, u32),
        now: Timestamp,
    ) -> Room {
        let Some(reserved) = reserved.filter(|it| it.turn < turn) else {
            return self.room(usage, weight, now);
        };
        let mut usage = usage.clone();
        usage.start(Some(self), reserved.weight, now);
        match (self.room(&usage, weight, now), reserved.until) {
            (Room::NotUntil(at), Some(until)) => Room::NotUntil(at.min(until)),
            (room, _) => room,
        }
    }
}

impl Usage {
    pub(crate) fn start(&mut self, limit: Option<&Limit>, weight: u32, now: Timestamp) {
        self.running = self.running.saturating_add(1);
        let Some((most, per)) = limit.and_then(|limit| limit.rate) else { return };
        self.window = self.window.max(per);
        self.forget_old(now);
        let grain = if u64::from(most) > MAX_ENTRIES {
            per.as_millis().div_ceil(MAX_ENTRIES) as i64
        } else {
            1
        };
        let at = Timestamp::from_millis(now.as_millis() + (-now.as_millis()).rem_euclid(grain));
        match self.starts.last_mut() {
            Some((last, total)) if *last >= at => *total = total.saturating_add(weight.min(most)),
            _ => self.starts.push((at, weight.min(most))),
        }
        // After a rate is edited, the oldest starts merge into a later one.
        while self.starts.len() as u64 > 2 * MAX_ENTRIES {
            let (_, weight) = self.starts.remove(0);
            self.starts[0].1 = self.starts[0].1.saturating_add(weight);
        }
    }

    pub(crate) fn forget_old(&mut self, now: Timestamp) {
        let window = self.window;
        self.starts.retain(|(at, _)| now < *at + window);
    }

    /// When the last start stops mattering.
    pub(crate) fn quiet_at(&self) -> Option<Timestamp> {
        self.starts.last().map(|(at, _)| *at + self.window)
    }
}
