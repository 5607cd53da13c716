//! The shop's handlers, which do all that the manual asks of them.

use super::{
    bank::{Bill, Receipt},
    books::Deed,
    jobs::*,
};
use crate::{handlers::on_record, link::Link, world::World};
use ff_conformance::workload::{DIMENSION, Dice, SIGNALS};
use ff_core::{Span, State, contracts::*};
use ff_engine::{Context, IntoJob, Job, JobError, Worker};
use serde::Deserialize;
use std::{sync::Arc, time::Duration};
use tokio::time::sleep;

pub(super) type Outcome = Result<Option<Receipt>, JobError>;

pub(crate) fn serve(worker: Worker<Arc<Link>>) -> Worker<Arc<Link>> {
    macro_rules! handle {
        ($($job:ident => $method:ident),+) => {
            worker$(.handle(|context, $job(plan)| async move {
                let run = Run { context, plan };
                on_record(&run.context, async {
                    run.begin();
                    run.$method(&mut Dice::new(plan.seed)).await
                })
                .await
            }))+
        };
    }
    handle!(Charge => charge, Order => order, Subscription => subscription, Rent => rent,
        Approval => approval, Refund => refund, Trip => trip, Membership => membership, Inbox => inbox, Letter => letter)
}

/// A signal as newer code reads it.
#[derive(Deserialize)]
#[serde(untagged)]
enum Lenient {
    Number(u64),
    Text(String),
}

pub(super) struct Run {
    pub(super) context: Context<Arc<Link>>,
    pub(super) plan: Plan,
}

impl Run {
    pub(super) fn world(&self) -> &World {
        &self.context.state().world
    }

    fn begin(&self) {
        let Claim { id, epoch, stable_key, .. } = *self.context.claim();
        self.world().state().books.runs.insert((id, epoch), (stable_key, Vec::new()));
        if !self.plan.is_intact() {
            self.object("was given another amount than was enqueued");
        }
    }

    pub(super) fn did(&self, deed: Deed) {
        let Claim { id, epoch, .. } = *self.context.claim();
        self.world().log(format_args!("{id} at epoch {epoch}: {deed:?}"));
        self.world().state().books.runs.entry((id, epoch)).and_modify(|run| run.1.push(deed));
    }

    pub(super) fn object(&self, what: &str) {
        self.world().state().ledger.object(format!("{} {what}", self.context.id()));
    }

    /// True so many times in a hundred, until the faults stop.
    pub(super) fn mishap(&self, chance: u32) -> bool {
        !self.world().is_calm() && self.world().dice().percent(chance)
    }

    /// True the first time that a run of this stable key comes to a place.
    fn hiccup(&self, month: u32) -> bool {
        self.world().state().books.hiccups.insert(format!("{}/{month}", self.context.stable_key()))
    }

    /// Calls the bank, which may be down, or act and lose its reply.
    async fn at_bank<T>(&self, call: impl FnOnce(&World) -> T) -> Result<T, JobError> {
        let travel = || {
            let most = if self.mishap(10) { 2000 } else { 60 };
            sleep(Duration::from_millis(self.world().dice().below(most).into()))
        };
        travel().await;
        if self.mishap(12) {
            return Err(JobError::retryable("the bank is down"));
        }
        let answer = call(self.world());
        travel().await;
        if self.mishap(25) { Err(JobError::in_doubt("the bank did not reply")) } else { Ok(answer) }
    }

    async fn pay(&self, month: u32, declines: u32) -> Result<Receipt, JobError> {
        let key = format!("{}/{month}", self.context.stable_key());
        self.pay_under(key, (self.plan.reference, month), declines).await
    }

    pub(super) async fn pay_under(
        &self,
        key: String,
        (reference, month): (u64, u32),
        declines: u32,
    ) -> Result<Receipt, JobError> {
        let Claim { id, epoch, .. } = *self.context.claim();
        self.context.report_usage("fee", DIMENSION, 1).await?;
        let (bill, declines) =
            (Bill { lease: (id, epoch), month, reference }, self.mishap(declines));
        let charge = self.at_bank(|world| world.state().books.bank.charge(key, bill, declines));
        charge.await?.ok_or_else(|| JobError::permanent("the bank declined"))
    }

    /// Tags a child so that the feed shows whose it is.
    pub(super) fn child(&self, name: &str, job: impl IntoJob) -> Result<EnqueueArgs, JobError> {
        let mut job = job.into_args()?;
        let parent = self.context.stable_key().to_string();
        job.options = job.options.tag("parent", parent).tag("name", name);
        Ok(job)
    }

    /// A charge, or an order or a trip of its own.
    fn payer(&self, name: &str, dice: &mut Dice) -> Result<EnqueueArgs, JobError> {
        let plan = self.plan.next(dice);
        match plan.left > 0 && dice.percent(40) {
            true if dice.percent(35) => self.child(name, Trip(plan)),
            true => self.child(name, Order(plan)),
            false => self.child(name, Charge(plan).with(charging(dice))),
        }
    }

    async fn wait_for(
        &self,
        child: &'static str,
        job: EnqueueArgs,
        at_once: bool,
    ) -> Result<(), JobError> {
        let outcome = if at_once {
            self.context.child(child, job).await
        } else {
            let spawned = self.context.spawn(child, job).await?;
            self.context.sleep(format!("beside-{child}"), Span::from_millis(300)).await?;
            spawned.result().await
        };
        outcome.map(drop).inspect_err(|error| {
            let cancelled =
                error.to_string().starts_with(&format!("its child {child:?} ended cancelled"));
            self.did(Deed::Told { child, cancelled });
        })
    }

    async fn rely_on(
        &self,
        child: &'static str,
        job: EnqueueArgs,
        at_once: bool,
    ) -> Result<(), JobError> {
        self.wait_for(child, job, at_once).await.inspect_err(|_| self.did(Deed::FellWith(child)))
    }

    async fn charge(&self, _: &mut Dice) -> Outcome {
        self.pay(0, 30).await.map(Some).inspect_err(|_| self.did(Deed::Failed(None)))
    }

    async fn order(&self, dice: &mut Dice) -> Outcome {
        if dice.percent(4) {
            _ = self.context.step("tax", async || Ok::<_, JobError>(f64::NAN)).await;
            self.object("went on from a step whose result cannot be stored");
        }
        if dice.percent(50) {
            let mut gift = self.payer("gift", dice)?;
            gift.options.delay = Some(dice.pick([Span::ZERO, Span::from_secs(2), MONTH]));
            self.context.spawn("gift", gift).await?;
        }
        let (card, invoice) = (self.payer("card", dice)?, self.payer("invoice", dice)?);
        let (falls_back, at_once, ships) = (dice.percent(55), dice.percent(75), dice.percent(30));
        if !falls_back {
            self.rely_on("card", card, at_once).await?;
        } else if self.wait_for("card", card, at_once).await.is_err() {
            // The time in which a replay of the card can come between.
            sleep(Duration::from_millis(self.world().dice().below(400).into())).await;
            self.rely_on("invoice", invoice, true).await?;
        }
        if ships {
            self.context.sleep("shipping", dice.span(3)).await?;
        }
        if self.mishap(15) { Err(JobError::permanent("out of stock")) } else { Ok(None) }
    }

    async fn subscription(&self, dice: &mut Dice) -> Outcome {
        let (sleeps, doomed) = (dice.percent(70), dice.maybe(10, |dice| dice.below(3)));
        for month in 0..dice.within(3..=6) {
            let (stumbles, outside) = (dice.percent(70), sleeps && dice.percent(50));
            let passing_error = || match Some(month) == doomed || stumbles && self.hiccup(month) {
                true => Err(JobError::retryable("the ledger is locked").retry_after(Span::ZERO)),
                false => Ok(()),
            };
            if outside {
                passing_error().inspect_err(|_| self.did(Deed::Failed(None)))?;
            }
            let mut ran = false;
            let bill = async || {
                ran = true;
                passing_error()?;
                self.pay(month, 3).await
            };
            let billed = self.context.step(format!("bill-{month}"), bill).await;
            billed.inspect_err(|_| self.did(Deed::Failed(Some(month))))?;
            if ran {
                self.did(Deed::Stored(month));
            }
            if sleeps {
                self.did(Deed::Slept(month));
                self.context.sleep(format!("month-{month}"), MONTH).await?;
            }
        }
        Ok(None)
    }

    async fn rent(&self, dice: &mut Dice) -> Outcome {
        let left = self.plan.left;
        if left > 0 {
            let next = rent(self.plan.next(dice), dice);
            let delay = dice.pick([Span::ZERO, MONTH]);
            let successor = self.context.engine().enqueue(next).delay(delay).await?;
            self.did(Deed::Succeeded(successor.id));
        }
        self.pay(left, 15).await.map(Some)
    }

    async fn approval(&self, _: &mut Dice) -> Outcome {
        // The code that is deployed once the faults have stopped.
        let reads_text = self.world().is_calm();
        for step in ["first", "second"] {
            let (context, name) = (&self.context, SIGNALS[0]);
            let heard = match reads_text {
                true => context.wait_for_signal_as(step, name, Bound::NONE).await,
                false => context
                    .wait_for_signal_as(step, name, Bound::NONE)
                    .await
                    .map(|it| it.map(Lenient::Number)),
            };
            let signal = match heard.inspect_err(|_| self.object("was failed by a signal"))? {
                Some(Lenient::Number(number)) => number,
                Some(Lenient::Text(text)) => text.parse()?,
                None => return Err(JobError::permanent("a wait without a limit timed out")),
            };
            self.did(Deed::Heard { signal, reads_text });
            if self.mishap(10) {
                return Err(JobError::permanent("the approver has left"));
            }
        }
        Ok(None)
    }

    async fn letter(&self, _: &mut Dice) -> Outcome {
        Ok(None)
    }

    async fn refund(&self, dice: &mut Dice) -> Outcome {
        if self.plan.left > 0 {
            let clerk = self.child("clerk", Refund(self.plan.next(dice)))?;
            return self.rely_on("clerk", clerk, true).await.map(|()| None);
        }
        let step = self.context.parents().await?.pop();
        step.iter().for_each(|step| self.did(Deed::Read(step.id, step.error.clone())));
        let is_charge = self.context.claim().tags.get("undoes") == Some(Charge::KIND);
        // A charge that has completed is refunded by its receipt alone.
        let receipt = step.filter(|step| is_charge && step.state == State::Completed).map(|step| {
            let result = step.result.map(|result| String::from_utf8_lossy(&result).into_owned());
            step.receipt.or(result).and_then(|receipt| receipt.parse::<Receipt>().ok())
        });
        self.at_bank(|world| {
            let bank = &mut world.state().books.bank;
            match receipt {
                Some(receipt) => bank.refunded.extend(receipt),
                None => bank.refund_all(self.plan.reference),
            }
        })
        .await?;
        if self.mishap(15) { Err(JobError::permanent("the books are closed")) } else { Ok(None) }
    }
}
