//! The director's part in a shop: it turns the calendar, repairs by the bank's word, and reads the feed.

use super::{
    jobs::{CUSTOMERS, MONTH, Membership, RESTARTS, Refund},
    judge, people,
};
use crate::client::Client;
use ff_conformance::{
    audit::Auditor,
    workload::{BUDGET, DIMENSION, Dice},
};
use ff_core::{
    ExecutionId, LeaseEpoch, Operations, Result, Span, State,
    backend::{Backend, RecordRange},
    contracts::*,
};
use ff_engine::Job;

pub(crate) struct Manager<'a> {
    client: &'a Client<'a>,
    dice: Dice,
    cursor: Option<Cursor>,
    /// In how many beats of a hundred the calendar leaps.
    haste: u32,
}

impl<'a> Manager<'a> {
    /// Leaves the retention of work as it is in production.
    pub(crate) async fn open(client: &'a Client<'a>) -> Result<Self> {
        let mut dice = client.world.dice();
        client.set_settings(SettingsArgs::new().feed_retention(Bound::NONE)).await?;
        let fees = Dimension::new(DIMENSION).hard(dice.pick([4, 12, 40]));
        let mut budget = BudgetArgs::new(BUDGET).dimensions([fees]);
        budget.period = dice.maybe(60, |_| MONTH);
        client.set_budget(budget).await?;
        let haste = dice.pick([0, 15, 35]);
        let mut manager = Self { client, dice, cursor: None, haste };
        for _ in 0..3 {
            manager.set_a_limit().await?;
        }
        Ok(manager)
    }

    async fn set_a_limit(&mut self) -> Result<()> {
        let limit = LimitArgs::new(LimitTarget::key(self.dice.pick(CUSTOMERS)));
        let limit = match self.dice.below(4) {
            0 => limit.concurrency(self.dice.within(1..=2)),
            1 => limit.rate(Rate::new(5, Span::from_secs(1))),
            _ => limit.ordered(true),
        };
        self.client.set_limit(limit).await.map(drop)
    }

    /// One beat of the storm.
    pub(crate) async fn beat(&mut self, auditor: &mut Auditor) -> Result<()> {
        let engine = self.client.engine;
        self.repair(35).await?;
        if self.dice.percent(5) {
            auditor.forget_limits(engine).await?;
            self.set_a_limit().await?;
            auditor.learn_limits(engine).await?;
        }
        if self.dice.percent(30) {
            self.sweep().await?;
        }
        self.look_for_starved_refunds().await?;
        if self.dice.percent(self.haste) {
            let days = self.dice.pick([Span::from_days(2), MONTH, MONTH]);
            self.leap(auditor, days).await?;
            if self.dice.percent(20) {
                // Every lease has expired, and no record says so yet.
                self.client.call(people::bulk_cancel(&mut self.dice)).await?;
            }
        }
        self.read_feed().await
    }

    /// One beat of the calm, in which the months pass as fast as work allows.
    pub(crate) async fn calm_beat(&mut self, auditor: &mut Auditor) -> Result<()> {
        self.repair(100).await?;
        // Resuming a saga does not take back the cancel by id of its undo's child.
        for (id, _) in self.listed(Filter::new().state(State::Cancelled).kind(Refund::KIND)).await?
        {
            _ = self.client.replay_execution(ReplayArgs::new(id)).await;
        }
        let completed =
            self.listed(Filter::new().state(State::Completed).kind(Membership::KIND)).await?;
        self.sweep().await?;
        for (id, _) in completed {
            // It may have been pruned by now.
            if let Ok(Some(objection)) = self.weigh(id).await {
                self.client.world.state().ledger.object(format!("the membership {id} {objection}"));
            }
        }
        if self.listed(Filter::new().state(State::Running)).await?.is_empty() {
            self.leap(auditor, MONTH).await?;
        }
        Ok(())
    }

    /// Judges all that has happened, and then lets retention pass.
    pub(crate) async fn close(mut self, auditor: &mut Auditor) -> Result<()> {
        self.sweep().await?;
        let mut objections = judge::objections(&self.client.world.state().books);
        self.leap(auditor, MONTH).await?;
        self.sweep().await?;
        let sagas = self.client.list_sagas(PageArgs::new()).await?.items;
        // One that is a child is kept with its parent.
        let own = sagas.iter().filter(|saga| saga.tags.get("parent").is_none());
        let kept = own.filter(|saga| saga.state == SagaState::Compensated);
        objections.extend(
            kept.map(|saga| format!("saga {} is compensated, and is never pruned", saga.id)),
        );
        self.client.world.state().ledger.objections.extend(objections);
        Ok(())
    }

    async fn leap(&mut self, auditor: &mut Auditor, span: Span) -> Result<()> {
        // It must read what has ended before that is pruned.
        auditor.follow(self.client.engine).await?;
        self.client.world.log(format_args!("{span} pass"));
        let mut state = self.client.world.state();
        state.jumped += span.as_millis().cast_signed();
        state.books.leaps += 1;
        Ok(())
    }

    async fn read_feed(&mut self) -> Result<()> {
        let Client { world, engine, .. } = self.client;
        let answered = world.state().books.newly_answered();
        loop {
            let mut args = FeedArgs::new().limit(1000);
            args.after = self.cursor.take();
            let page = engine.read_feed(args).await?;
            self.cursor = Some(page.cursor);
            let first = world.state().books.events.len();
            for (moment, event) in (first..).zip(&page.events) {
                world.log(format_args!("moment {moment}: {event:?}"));
            }
            let books = &mut world.state().books;
            if page.events.is_empty() {
                answered.iter().for_each(|call| books.calls[*call].window.end = books.events.len());
                return Ok(());
            }
            books.events.extend(page.events);
        }
    }

    /// Does the chores that faults have held up. Every cancel before this is then done.
    async fn sweep(&mut self) -> Result<()> {
        let Client { world, engine, .. } = self.client;
        self.read_feed().await?;
        let start = world.state().books.events.len();
        let mut is_done = false;
        for _ in 0..5 {
            is_done = is_done || engine.tick(NoArgs::new()).await?.handled == 0;
        }
        self.read_feed().await?;
        let books = &mut world.state().books;
        books.sweeps.extend(is_done.then_some(start..books.events.len()));
        Ok(())
    }

    async fn listed(&self, filter: Filter) -> Result<Vec<(ExecutionId, LeaseEpoch)>> {
        let page = self.client.list_executions(ListArgs::new().filter(filter).limit(1000)).await?;
        Ok(page.items.iter().map(|item| (item.id, item.epoch)).collect())
    }

    /// Settles so many doubts in a hundred.
    async fn repair(&mut self, share: u32) -> Result<()> {
        for lease in self.listed(Filter::new().state(State::NeedsRepair)).await? {
            if !self.dice.percent(share) {
                continue;
            }
            let charge = self.client.world.state().books.bank.inquire(lease);
            let repair = |resolution| RepairArgs::new(lease.0, resolution);
            let repair = match charge {
                Some(receipt) => repair(Resolution::Completed).receipt(receipt.to_string()),
                None => repair(self.dice.pick([Resolution::Failed, Resolution::Retry])),
            };
            _ = self.client.repair_execution(repair).await?;
        }
        Ok(())
    }

    /// A membership that has run through has had every life, and keeps the records of only the last.
    async fn weigh(&self, id: ExecutionId) -> Result<Option<String>> {
        let Client { world, engine, .. } = self.client;
        let key = |last: &[u8]| [b"x", &id.as_bytes()[..], last].concat().into();
        let range = RecordRange { start: key(&[]), end: key(&[u8::MAX]), limit: 1000 };
        let records = world.store.scan(&[range]).await?.concat().len();
        let events = engine.read_history(HistoryArgs::new(id).limit(1000)).await?.events.len();
        let steps = engine.list_steps(ListStepsArgs::new(id)).await?.items.len();
        let month = engine.published::<u32>(id).await?;
        let view = engine.get_execution(ExecutionArgs::new(id)).await?;
        // Beside those it has its payload, its state, usage keys, children and unread notes.
        let is_sound = records <= events + 2 * steps + 20
            && (view.restarts, month) == (RESTARTS, Some(2 * RESTARTS + 1));
        Ok((view.replays == 0 && !is_sound).then(|| {
            format!("has {records} records for {events} events and {steps} steps, in {month:?} of life {}", view.restarts)
        }))
    }

    async fn look_for_starved_refunds(&self) -> Result<()> {
        for (id, _) in self.listed(Filter::new().state(State::Throttled).kind(Refund::KIND)).await?
        {
            let refund = self.client.engine.get_execution(ExecutionArgs::new(id)).await?;
            if refund.waits_for == Some(WaitReason::Budget) {
                self.client
                    .world
                    .state()
                    .ledger
                    .object(format!("the refund {id} waits for a budget"));
            }
        }
        Ok(())
    }
}
