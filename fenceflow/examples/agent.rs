//! An agent that researches with children under one budget, and books a trip once a person approves.

use fenceflow::{
    Context, Job, JobError, Operations, Options, Signal, Span, State,
    contracts::{BudgetArgs, Delivery, Dimension, NameArgs},
    testing::TestKit,
};
use serde::{Deserialize, Serialize};
use std::sync::mpsc::{self, Sender};

#[derive(Serialize, Deserialize)]
struct Plan {
    user: String,
    cities: Vec<String>,
}

impl Job for Plan {
    const KIND: &'static str = "plan";
    type Output = String;

    fn options(&self) -> Options {
        Options::new().key(&self.user).budget(&self.user)
    }
}

#[derive(Serialize, Deserialize)]
struct Research(String);

impl Job for Research {
    const KIND: &'static str = "research";
    /// The price of a trip there.
    type Output = u32;
}

#[derive(Serialize, Deserialize)]
struct Release(String);

impl Job for Release {
    const KIND: &'static str = "release";
    type Output = ();
}

#[derive(Serialize, Deserialize)]
struct Verdict {
    approved: bool,
}

impl Signal for Verdict {
    const NAME: &'static str = "verdict";
}

type Ctx = Context<Sender<String>>;

async fn plan(ctx: Ctx, job: Plan) -> Result<String, JobError> {
    let city = cheapest(&ctx, job.cities).await?;
    ctx.undo("release", Release(city.clone())).await?;
    ctx.run("hold", || async { Ok(ctx.state().send(format!("hold {city}"))?) }).await?;
    ctx.publish(format!("May I book {city}?")).await?;
    match ctx.receive::<Verdict>("approval", Span::from_days(3)).await? {
        Some(Verdict { approved: true }) => {
            ctx.run("book", || async { Ok(ctx.state().send(format!("book {city}"))?) }).await?;
            Ok(city)
        }
        _ => Err(JobError::permanent("it was not approved")),
    }
}

/// A helper can return anyhow's errors.
async fn cheapest(ctx: &Ctx, cities: Vec<String>) -> anyhow::Result<String> {
    let mut quotes = Vec::new();
    for city in cities {
        quotes.push((ctx.child(format!("research {city}"), Research(city.clone())).await?, city));
    }
    Ok(quotes.into_iter().min().ok_or_else(|| JobError::permanent("no city was given"))?.1)
}

/// A child spends from its parent's budget.
async fn research(ctx: Ctx, Research(city): Research) -> Result<u32, JobError> {
    ctx.run("ask the model", || async {
        ctx.report_usage("prompt", "tokens", 600).await?;
        Ok(100 * city.len() as u32)
    })
    .await
}

async fn release(ctx: Ctx, Release(city): Release) -> Result<(), JobError> {
    Ok(ctx.state().send(format!("release {city}"))?)
}

#[tokio::main]
async fn main() -> fenceflow::Result<()> {
    let mut kit = TestKit::new().await?;
    let (agency, calls) = mpsc::channel();
    kit.add(kit.engine().worker(agency).handle(plan).handle(research).handle(release))?;
    let engine = kit.engine();
    let ask = async |user: &str, tokens, cities: [&str; 2]| {
        engine
            .set_budget(BudgetArgs::new(user).dimensions([Dimension::new("tokens").hard(tokens)]))
            .await?;
        let job = engine
            .enqueue(Plan { user: user.into(), cities: cities.map(Into::into).into() })
            .await?;
        kit.run().await.map(|()| job)
    };

    let ada = ask("ada", 1000, ["Lisbon", "Oslo"]).await?;
    let waiting = engine.find::<Plan>("ada").await?.expect("her key finds it");
    println!("ada: {}", waiting.why.as_deref().unwrap_or_default());
    assert_eq!(waiting.state, State::Throttled);
    engine.reset_budget(NameArgs::new("ada")).await?;
    kit.run().await?;
    assert_eq!(engine.published::<String>(ada.id).await?.as_deref(), Some("May I book Oslo?"));
    assert_eq!(engine.send(ada.id, Verdict { approved: true }).await?.outcome, Delivery::Delivered);
    kit.run().await?;
    assert_eq!(ada.result().await?, "Oslo");

    // Bob never answers, so his hold is released.
    let bob = ask("bob", 5000, ["Rome", "Vienna"]).await?;
    kit.advance(Span::from_days(3)).await?;
    assert!(bob.result().await.is_err());
    let calls = Vec::from_iter(calls.try_iter());
    println!("{}", calls.join(", "));
    assert_eq!(calls, ["hold Oslo", "book Oslo", "hold Rome", "release Rome"]);
    Ok(())
}
