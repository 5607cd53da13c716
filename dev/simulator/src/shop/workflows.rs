//! The shop's handlers that register undos, start over, and meet a change of their code.

use super::{
    bank::Receipt,
    books::Deed,
    handlers::{Outcome, Run},
    jobs::*,
};
use ff_conformance::workload::Dice;
use ff_core::{Span, contracts::*};
use ff_engine::{Job, JobError, StepOptions};
use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};
use tokio::time::sleep;

/// When the memberships get their newer code.
const DEPLOYED: Duration = Duration::from_secs(5);
const STEP_ATTEMPTS: u32 = 3;

impl Run {
    /// A number that belongs to one place under one stable key.
    fn number(&self, place: u32) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.context.stable_key().to_string(), place).hash(&mut hasher);
        hasher.finish()
    }

    /// Pays in a step with attempts of its own.
    async fn bill(&self, reference: u64, month: u32, dice: &mut Dice) -> Result<Receipt, JobError> {
        let options =
            StepOptions::new().max_attempts(STEP_ATTEMPTS).backoff(Backoff::fixed(dice.span(1)));
        let options = options.timeout(Span::from_secs(1));
        let pay = |attempt: ff_engine::StepAttempt| {
            if attempt.number > STEP_ATTEMPTS {
                self.object("ran a step past its attempts");
            }
            self.pay_under(attempt.key, (reference, month), 10)
        };
        self.context.step_with(format!("bill-{month}"), options, pay).await
    }

    pub(super) async fn trip(&self, dice: &mut Dice) -> Outcome {
        for leg in 0..dice.within(1..=3) {
            let mut plan = self.plan.next(dice);
            plan.reference = self.number(leg);
            self.world().state().books.bank.legs.insert(plan.reference, self.plan.reference);
            let mut refund = plan;
            refund.left = dice.percent(25).into();
            let name = format!("undo-{leg}");
            let undo =
                self.child(&name, Refund(refund).with(Options::new().tag("undoes", "leg")))?;
            self.context.undo(name, undo).await?;
            self.did(Deed::Registered(leg));
            self.pay_for_leg(leg, plan, dice).await?;
        }
        if self.mishap(30) { Err(JobError::permanent("the hotel is full")) } else { Ok(None) }
    }

    async fn pay_for_leg(&self, leg: u32, plan: Plan, dice: &mut Dice) -> Result<(), JobError> {
        let (context, name) = (&self.context, format!("leg-{leg}"));
        // All that descends from a leg has this tag. A member has a flow or a saga for its parent.
        let own = Options::new()
            .tag(format!("trip-{}", self.plan.left), context.stable_key().to_string());
        let of_group = own.clone().tag("parent", "none").tag("name", "member");
        let charge = |dice: &mut Dice| Charge(plan.next(dice)).with(charging(dice).or(&own));
        match dice.below(7) {
            0 if plan.left > 0 => {
                context.child(&name, self.child(&name, Trip(plan).with(own))?).await.map(drop)
            }
            0 | 1 => {
                context.spawn(&name, self.child(&name, Order(plan).with(own))?).await.map(drop)
            }
            2 => {
                let names = [0, 1, 2].map(|side| format!("{name}-{side}"));
                let bids = names.iter().map(|name| Ok((name, self.child(name, charge(dice))?)));
                let bids = bids.collect::<Result<Vec<_>, JobError>>()?;
                let bids = bids.into_iter().map(|(name, bid)| context.child(name, bid));
                let (winner, _) = context.race_all(&name, bids).await?;
                let life = context.stable_key().to_string();
                self.world().state().ledger.step(life, &name, winner.to_string());
                Ok(())
            }
            3 => {
                let flow = context.engine().flow().defaults(of_group).member("seat", charge(dice));
                let flow = flow.member("meal", charge(dice)).after(["seat"]);
                context.child_flow(name, flow).await.map(drop)
            }
            4 => {
                let mut saga = context.engine().saga().defaults(of_group);
                for step in ["room", "car"] {
                    let mut plan = plan.next(dice);
                    (plan.reference, plan.left) = (self.number(plan.seed as u32), 0);
                    self.world().state().books.bank.legs.insert(plan.reference, self.number(leg));
                    let refund = Refund(plan).with(Options::new().tag("undoes", Charge::KIND));
                    saga = saga.step(step, Charge(plan).with(charging(dice))).undo(refund);
                }
                context.child_saga(name, saga).await.map(drop)
            }
            _ => self.bill(plan.reference, leg, dice).await.map(drop),
        }
    }

    pub(super) async fn membership(&self, dice: &mut Dice) -> Outcome {
        let (context, life) = (&self.context, self.context.stable_key().to_string());
        let is_deployed = self.world().began.elapsed() > DEPLOYED;
        let first = 2 * (RESTARTS - self.plan.left);
        for month in first..first + 2 {
            let is_new = is_deployed && context.patched("statements").await?;
            self.did(Deed::Branched { month, is_new });
            if is_new {
                context.run(format!("statement-{month}"), async || Ok(())).await?;
            }
            let billed = self.bill(self.plan.reference, month, dice).await;
            if billed.as_ref().is_err_and(|it| !it.to_string().starts_with("its step")) {
                return billed.map(Some);
            }
            self.did(Deed::Billed(month));
            let outcome = format!("{:?}", billed.ok());
            self.world().state().ledger.step(life.clone(), &format!("bill-{month}"), outcome);
            context.publish(month).await?;
            self.write(month, dice).await?;
            let rest = dice.pick([Span::from_millis(1), Span::from_millis(300), MONTH]);
            context.sleep(format!("month-{month}"), rest).await?;
        }
        if self.mishap(8) {
            return Err(JobError::permanent("the card has expired"));
        }
        match self.plan.left {
            0 => Ok(None),
            _ => context.start_over(Membership(self.plan.next(dice))).await,
        }
    }

    /// Writes to the member or to an inbox.
    async fn write(&self, month: u32, dice: &mut Dice) -> Result<(), JobError> {
        let (context, name) = (&self.context, format!("letter-{month}"));
        let (letter, inbox) = (Letter(Plan::new(dice, 0)), dice.pick(INBOXES));
        match dice.below(5) {
            0 => context.child(&name, self.child(&name, letter)?).await.map(drop),
            1 => context
                .child_flow(name, context.engine().flow().member("only", letter))
                .await
                .map(drop),
            2 => {
                let once = Options::new().tag("once", self.number(month).to_string());
                let id = context.enqueue(name, letter.with(once)).await?;
                self.did(Deed::Posted(id));
                Ok(())
            }
            _ => {
                let inbox = context.engine().find::<Inbox>(inbox).await?;
                let to = inbox.map_or(context.id(), |inbox| inbox.id);
                context.send(name, to, Note(self.number(month))).await.map(drop)
            }
        }
    }

    pub(super) async fn inbox(&self, dice: &mut Dice) -> Outcome {
        for turn in 0..dice.within(1..=3) {
            let name = format!("note-{turn}");
            let Some(Note(note)) = self.context.receive(&name, dice.span(2)).await? else { break };
            self.did(Deed::Noted(note));
            let wait = format!("{name} of {}", self.context.stable_key());
            self.world().state().ledger.signal(self.context.id(), &wait, &note.to_string().into());
        }
        // The time in which a note comes too late.
        sleep(Duration::from_millis(self.world().dice().below(600).into())).await;
        match self.plan.left > 0 && dice.percent(40) {
            true => self.context.start_over(Inbox(self.plan.next(dice))).await,
            false => Ok(None),
        }
    }
}
