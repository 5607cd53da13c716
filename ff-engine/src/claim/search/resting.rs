//! What a search does when there is nothing to take: it plans its next look, and stands by.

use super::{Dry, SURVEY_BUSY, SURVEY_IDLE, Search, TAKE};
use crate::{
    commit::{Command, Standby},
    runtime::{POLL, until},
    upkeep::overdue,
};
use ff_core::{Result, backend::Position, contracts::Claim};
use ff_rules::{
    admin::stats,
    admission::lanes,
    jobs::{Want, claim, rivals},
    txn::Txn,
};
use std::time::Duration;
use tokio::{sync::oneshot, time::Instant};

impl Search {
    /// Does what the first claim to find no work does for all, and says whether the lanes are drained.
    pub(super) async fn prepare_rest(&self, deadline: Instant, drain: bool) -> Result<bool> {
        let Ok(_turn) = self.turn.try_lock() else { return Ok(false) };
        let commits = &self.commits;
        if self.fold_notes().await? {
            self.known.lock().dry.iter_mut().for_each(|dry| dry.until = Instant::now());
        }
        if self.dry().is_none_or(|dry| dry.is_planned) || !drain && Instant::now() >= deadline {
            return Ok(false);
        }
        if self.known.lock().survey_due.is_some_and(|at| Instant::now() < at.min(deadline)) {
            return Ok(false);
        }
        self.survey().await?;
        self.count_rivals().await;
        let (mut pause, mut drained) = (self.pause(), false);
        if !self.known.lock().open_lines().is_empty() {
            // There is work that this claimer has not had, or that another one holds for a moment.
            pause = pause.min(SURVEY_IDLE);
        } else if drain {
            (pause, drained) = (pause.min(SURVEY_BUSY), self.is_drained().await?);
        }
        if let Some(dry) = &mut self.known.lock().dry {
            (dry.until, dry.is_planned) =
                (Instant::now() + pause.max(Duration::from_millis(1)), true);
        }
        if self.claimer.instance.is_some()
            && !std::mem::replace(&mut self.known.lock().has_rested, true)
        {
            // Only saves conflicts among the commits that hand work over, so it may fail.
            drop(commits.solo(lanes::open, self.claimer.lanes.clone()).await);
        }
        Ok(drained)
    }

    /// A process that died may have left work behind a note. Says whether there was any, if it was time to look.
    async fn fold_notes(&self) -> Result<bool> {
        let poll = self.poll();
        if self.known.lock().folded_at.is_some_and(|at| at.elapsed() < poll) {
            return Ok(false);
        }
        self.known.lock().folded_at = Some(Instant::now());
        Ok(overdue::fold_notes(&self.commits, 1).await? > 0)
    }

    /// Counts the rivals of an instance, if that is due. It only saves looks, so it may fail.
    async fn count_rivals(&self) {
        let is_due = self.known.lock().crowd.needs_a_count(&self.commits.runtime);
        if is_due && self.claimer.instance.is_some() {
            let count = self.commits.query(rivals::count, self.claimer.clone()).await;
            self.known.lock().crowd.learn(count.unwrap_or(0));
        }
    }

    /// Waits until its crowd lets it look again, and says whether that is before the deadline.
    pub(super) async fn step_back(&self, deadline: Instant) -> bool {
        let next_from = self.known.lock().crowd.next_from;
        let Some(at) = next_from.filter(|at| *at > Instant::now()) else { return true };
        until(self.stop.clone(), tokio::time::sleep_until(at.min(deadline))).await;
        at <= deadline
    }

    /// How long an idle search goes without a look.
    pub(super) fn poll(&self) -> Duration {
        self.known.lock().crowd.paced(&self.commits.runtime, POLL)
    }

    /// How long no look is needed after a survey, unless a hint comes.
    fn pause(&self) -> Duration {
        let (runtime, poll) = (&self.commits.runtime, self.poll());
        self.next_due().map_or(poll, |at| at.since(runtime.now()).as_duration().min(poll))
    }

    /// The position of the first work that a claim would find. It takes nothing, and with no work the search is dry.
    pub(crate) async fn look(&self) -> Result<Option<Position>> {
        let _turn = self.turn.lock().await;
        loop {
            let hints = self.hints();
            self.known.lock().reopen();
            let heads = self.survey().await?;
            let open = self.known.lock().open_lines();
            let first = heads.iter().filter(|head| open.contains(&head.line));
            if let Some(first) = first.map(|head| head.position).min() {
                return Ok(Some(first));
            } else if !self.fold_notes().await? {
                self.known.lock().crowd.note_look(&self.commits.runtime, false);
                self.count_rivals().await;
                let until = Instant::now() + self.pause().max(Duration::from_millis(1));
                let mut known = self.known.lock();
                let hints = known.closed.first().map_or(hints, |(.., hints)| *hints);
                known.dry = Some(Dry { hints, until, is_planned: true });
                return Ok(None);
            }
        }
    }

    /// Asks twice, since work can pass from one line to another between the reads of one look.
    pub(crate) async fn is_drained(&self) -> Result<bool> {
        let look = || self.commits.query(stats::is_drained, self.claimer.clone());
        Ok(look().await? && look().await?)
    }

    /// Waits until there may be work, or until a commit of this engine hands some over.
    pub(super) async fn rest(
        &self,
        want: &Want,
        dry: Dry,
        deadline: Instant,
    ) -> Result<Vec<Claim>> {
        let Some(listener) = &self.listener else { return Ok(Vec::new()) };
        let (sender, mut handover) = oneshot::channel();
        if want.total() > 0 {
            let waiting = &mut self.known.lock().waiting;
            waiting.retain(|(_, sender)| !sender.is_closed());
            waiting.push_back((want.at_most(TAKE), sender));
        }
        let reply = tokio::select! {
            biased;
            reply = &mut handover, if want.total() > 0 => reply.ok(),
            _ = until(self.stop.clone(), listener.wait(dry.hints, dry.until.min(deadline))) => {
                handover.close();
                handover.try_recv().ok()
            }
        };
        let Some(reply) = reply else { return Ok(Vec::new()) };
        Ok(reply.answer().await?.claims)
    }
}

impl Standby for Search {
    fn is_on(&self) -> bool {
        let is_dry = self.dry().is_some();
        let known = self.known.lock();
        is_dry
            && known.closed.is_empty()
            && known.waiting.iter().any(|(_, sender)| !sender.is_closed())
    }

    fn claims(&self, tx: &Txn) -> Vec<Command> {
        let (mut left, mut commands) = (claim::count_fresh(tx, &self.claimer), Vec::new());
        while left > 0 {
            let waiting = &mut self.known.lock().waiting;
            let Some((want, sender)) = waiting.pop_front() else { break };
            // Nothing waits for a slot while another claim has one free.
            let others: usize = waiting.iter().map(|(want, _)| want.now).sum();
            let want = want.at_most(left.min(want.now).max(left.saturating_sub(others)));
            let (count, (command, reply)) =
                (want.total(), Command::new(claim::claim_fresh, (self.claimer.clone(), want)));
            if sender.send(reply).is_ok() {
                left -= count;
                commands.push(command.impatient());
            }
        }
        commands
    }
}
