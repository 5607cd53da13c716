//! A flow reads a document's pages side by side, waits for a person's approval, and puts them together.

use fenceflow::{
    Context, Job, JobError, Operations, Span,
    contracts::{RedeemArgs, WaitpointToken},
};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

/// Stands in for the reviewer's inbox.
type Inbox = mpsc::Sender<WaitpointToken>;

#[derive(Serialize, Deserialize)]
struct ReadPage {
    number: u32,
}

impl Job for ReadPage {
    const KIND: &'static str = "read-page";
    type Output = String;
}

async fn read_page(_: Context<Inbox>, job: ReadPage) -> Result<String, JobError> {
    Ok(format!("Page {}.", job.number))
}

#[derive(Serialize, Deserialize)]
struct Review;

impl Job for Review {
    const KIND: &'static str = "review";
    type Output = String;
}

async fn review(ctx: Context<Inbox>, _: Review) -> Result<String, JobError> {
    const WEEK: Span = Span::from_days(7);
    // The token can go into a link: it allows this one signal and nothing else.
    let ask = async || -> Result<(), JobError> {
        Ok(ctx.state().send(ctx.waitpoint("approval", WEEK).await?).await?)
    };
    ctx.step("ask", ask).await?;
    let reviewer: Option<String> = ctx.wait_for_signal("approval", WEEK).await?;
    let reviewer = reviewer.ok_or(JobError::permanent("nobody approved it within a week"))?;
    Ok(format!("Approved by {reviewer}."))
}

#[derive(Serialize, Deserialize)]
struct Publish;

impl Job for Publish {
    const KIND: &'static str = "publish";
    type Output = String;
}

async fn publish(ctx: Context<Inbox>, _: Publish) -> Result<String, JobError> {
    Ok(ctx.parent_results::<String>().await?.join(" "))
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let engine = fenceflow::connect("sqlite::memory:").await?;
    let (mut flow, mut pages) = (engine.flow(), Vec::new());
    for number in 1..=3 {
        let name = format!("page {number}");
        flow = flow.member(&name, ReadPage { number });
        pages.push(name);
    }
    let flow = flow.member("review", Review).after(&pages);
    let flow = flow.member("publish", Publish).after(&pages).after(["review"]).await?;

    let (inbox, mut requests) = mpsc::channel(1);
    let worker = engine.worker(inbox).handle(read_page).handle(review).handle(publish);
    let (stop, stopped) = tokio::sync::oneshot::channel::<()>();
    let worker = tokio::spawn(worker.run_until(stopped));

    let token = requests.recv().await.ok_or(anyhow::anyhow!("the worker has stopped"))?;
    let approval = engine.redeem_waitpoint(RedeemArgs::new(token).payload(r#""Grace""#)).await?;
    println!("The approval was {}.", approval.outcome);

    let document: String = flow.result("publish").await?;
    println!("{document}");
    assert_eq!(document, "Page 1. Page 2. Page 3. Approved by Grace.");
    drop(stop);
    Ok(worker.await??)
}
