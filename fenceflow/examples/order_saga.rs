//! An order reserves stock, takes payment and ships. If shipping fails, the rest is undone, last first.

use fenceflow::{Context, Effect, Job, JobError, Options, contracts::SagaState};
use serde::{Deserialize, Serialize};
use std::sync::mpsc::{self, Sender};

/// Stands in for the warehouse, the bank and the carrier.
type Ledger = Sender<String>;

#[derive(Serialize, Deserialize)]
enum Stock {
    Reserve,
    Release,
}

impl Job for Stock {
    const KIND: &'static str = "stock";
    type Output = ();
}

async fn stock(ctx: Context<Ledger>, job: Stock) -> Result<(), JobError> {
    let entry = match job {
        Stock::Reserve => "reserved",
        Stock::Release => "released",
    };
    Ok(ctx.state().send(entry.into())?)
}

#[derive(Serialize, Deserialize)]
struct Charge {
    cents: u32,
}

impl Job for Charge {
    const KIND: &'static str = "charge";
    type Output = String;

    /// After a crash in mid-charge, a person finds out what happened before anything runs again.
    fn options(&self) -> Options {
        Options::new().effect(Effect::Mutating)
    }
}

async fn charge(ctx: Context<Ledger>, job: Charge) -> Result<String, JobError> {
    // A provider would be given `ctx.stable_key()` as our reference, and answer with its own.
    let payment = format!("pay_{}", job.cents);
    ctx.state().send(format!("charged {payment}"))?;
    ctx.receipt(&payment).await?;
    Ok(payment)
}

#[derive(Serialize, Deserialize)]
struct Refund;

impl Job for Refund {
    const KIND: &'static str = "refund";
    type Output = ();
}

async fn refund(ctx: Context<Ledger>, _: Refund) -> Result<(), JobError> {
    for charge in ctx.parents().await? {
        // A step that was cut short or repaired may have no receipt. Our own reference finds its payment, if any.
        let payment =
            charge.receipt.unwrap_or_else(|| format!("the payment for {}", charge.stable_key));
        ctx.state().send(format!("refunded {payment}"))?;
    }
    Ok(())
}

#[derive(Serialize, Deserialize)]
struct Ship {
    to: String,
}

impl Job for Ship {
    const KIND: &'static str = "ship";
    type Output = ();
}

async fn ship(ctx: Context<Ledger>, job: Ship) -> Result<(), JobError> {
    if job.to == "Atlantis" {
        return Err(JobError::permanent("no carrier goes there"));
    }
    let payment: String = ctx.parent("pay").await?;
    Ok(ctx.state().send(format!("shipped to {} for {payment}", job.to))?)
}

#[tokio::main]
async fn main() -> fenceflow::Result<()> {
    let engine = fenceflow::connect("sqlite::memory:").await?;
    let (ledger, entries) = mpsc::channel();
    for (to, state, expected) in [
        ("Oslo", SagaState::Completed, "reserved, charged pay_950, shipped to Oslo for pay_950"),
        (
            "Atlantis",
            SagaState::Compensated,
            "reserved, charged pay_950, refunded pay_950, released",
        ),
    ] {
        let saga = engine
            .saga()
            .step("reserve", Stock::Reserve)
            .undo(Stock::Release)
            .step("pay", Charge { cents: 950 })
            .undo(Refund)
            .step("ship", Ship { to: to.into() })
            .await?;
        let worker = engine.worker(ledger.clone()).handle(stock).handle(charge).handle(refund);
        worker.handle(ship).drain(true).run().await?;

        let saga = saga.ended().await?;
        let happened = entries.try_iter().collect::<Vec<_>>().join(", ");
        println!("{}: {happened}", saga.state);
        assert_eq!((saga.state, happened.as_str()), (state, expected));
    }
    Ok(())
}
