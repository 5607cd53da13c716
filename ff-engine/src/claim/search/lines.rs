//! Which lines a search takes from.

use super::{Known, SURVEY_BUSY, Search};
use crate::{runtime::POLL, upkeep::overdue};
use ff_core::{
    Result,
    backend::{Line, Place, Take, Taken},
};
use ff_rules::jobs::{Outlook, claim, rotation};
use tokio::time::Instant;

/// How many rounds of due timers a search applies before its first take, if they bring it no work.
const FIRST_ROUNDS: usize = 10;

impl Search {
    /// The lines that may hold work, and the choice among them where its lanes must be served by turns.
    pub(super) async fn open_lines(&self) -> Result<(Vec<Line>, Option<rotation::Choice>)> {
        let (surveys, backlog, rotates) = {
            let (mut known, now) = (self.known.lock(), self.commits.runtime.now());
            let pace = if known.backlog {
                SURVEY_BUSY
            } else {
                POLL.max(known.crowd.longest_step_back().unwrap_or(POLL))
            };
            let surveys = known.next_timer.is_some_and(|at| at <= now)
                || known.surveyed_at.is_none_or(|at| at.elapsed() >= pace);
            known.reopen();
            if surveys && known.backlog {
                known.closed.clear();
            }
            (surveys, known.backlog, known.saw_passes && self.claimer.lanes.len() > 1)
        };
        let mut heads = Vec::new();
        if surveys {
            heads = self.survey().await?;
        } else if let Some(lines) = self.claimer.known_lines().filter(|_| !rotates) {
            self.known.lock().lines = lines;
        } else if !backlog || rotates {
            heads = self.commits.query(claim::claimable, self.outlook()).await?;
            self.known.lock().learn(&heads);
        }
        let mut known = self.known.lock();
        let lines = known.open_lines();
        heads.retain(|head| known.saw_passes && lines.contains(&head.line));
        let turn = || {
            let turn = known.turn.get_or_insert_with(|| self.commits.runtime.source.turn());
            *turn = turn.wrapping_add(1);
            *turn
        };
        Ok((lines, rotation::choose(&heads, turn)))
    }

    /// Takes from the chosen lines, or else from all. Says whether it has left others out.
    pub(super) async fn take_from(
        &self,
        take: &Take,
        choice: Option<rotation::Choice>,
    ) -> Result<(Vec<Taken>, bool)> {
        let backend = &self.commits.runtime.backend;
        if let Some(choice) = choice {
            let mut taken =
                backend.take(&Take { lines: choice.lines.clone(), ..take.clone() }).await?;
            if !taken.is_empty() {
                choice.trim(&mut taken);
                return Ok((taken, true));
            }
        }
        Ok((if take.lines.is_empty() { Vec::new() } else { backend.take(take).await? }, false))
    }

    /// Applies due timers, and learns when the next is. Gives the heads of the lines that hold work.
    pub(super) async fn survey(&self) -> Result<Vec<Place>> {
        let rounds = if self.known.lock().surveyed_at.is_none() { FIRST_ROUNDS } else { 1 };
        let found = overdue::catch_up(&self.commits, Some(self.outlook()), rounds).await?;
        let mut known = self.known.lock();
        known.learn(&found.claimable);
        (known.surveyed_at, known.next_timer) = (Some(Instant::now()), found.earliest);
        (known.survey_due, known.foreign) = (None, known.foreign.max(found.foreign));
        Ok(found.claimable)
    }

    fn outlook(&self) -> Outlook {
        Outlook { claimer: self.claimer.clone(), foreign: self.known.lock().foreign }
    }
}

impl Known {
    /// Ends a dry spell, after which any lane may be open again.
    pub(super) fn reopen(&mut self) {
        if self.dry.take().is_some() {
            self.closed.clear();
        }
    }

    fn learn(&mut self, heads: &[Place]) {
        self.lines = heads.iter().map(|head| head.line.clone()).collect();
        self.saw_passes = rotation::is_needed(heads);
    }

    pub(super) fn open_lines(&self) -> Vec<Line> {
        let closed = Vec::from_iter(self.closed.iter().map(|(lane, ..)| lane.clone()));
        self.lines.iter().filter(|line| !claim::in_lanes(line, &closed)).cloned().collect()
    }
}
