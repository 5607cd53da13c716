//! A subscription that bills for ten years, through two changes to its code.
//!
//! Each year starts over, so the execution stays small. Before each change is deployed, it is rehearsed against the
//! saved execution.

use fenceflow::{
    Backoff, Context, Job, JobError, Options, Span, StepOptions, contracts::SavedExecution,
    testing::TestKit,
};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeSet,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU32, Ordering::SeqCst},
    },
};

const MONTH: Span = Span::from_days(30);

#[derive(Serialize, Deserialize)]
struct Subscription {
    customer: String,
    year: u32,
}

impl Job for Subscription {
    const KIND: &'static str = "subscription";
    type Output = ();

    fn options(&self) -> Options {
        Options::new().unique(&self.customer)
    }
}

#[derive(Default)]
struct App {
    /// Stands for which code is deployed.
    release: AtomicU32,
    /// The bank takes each key once.
    charged: Mutex<BTreeSet<String>>,
    /// What was sent to the customer, and in which month.
    letters: Mutex<Vec<(&'static str, u32)>>,
}

impl App {
    /// The card is declined in month 50, and the reply to every first try is lost.
    fn charge(&self, key: String, month: u32) -> Result<(), JobError> {
        if month == 50 {
            return Err(JobError::permanent("declined"));
        }
        if self.charged.lock().unwrap().insert(key) { Err("no reply".into()) } else { Ok(()) }
    }

    async fn mail(&self, letter: &'static str, month: u32) -> Result<(), JobError> {
        self.letters.lock().unwrap().push((letter, month));
        Ok(())
    }

    fn months_of(&self, wanted: &str) -> Vec<u32> {
        let letters = self.letters.lock().unwrap();
        letters.iter().filter(|(letter, _)| *letter == wanted).map(|(_, month)| *month).collect()
    }
}

async fn subscription(ctx: Context<Arc<App>>, job: Subscription) -> Result<(), JobError> {
    let (app, release) = (ctx.state(), ctx.state().release.load(SeqCst));
    let patience = StepOptions::new().max_attempts(3).backoff(Backoff::fixed(Span::from_secs(1)));
    for month in job.year * 12..(job.year + 1) * 12 {
        let charge =
            |attempt: fenceflow::StepAttempt| async move { app.charge(attempt.key, month) };
        if ctx.step_with(format!("charge {month}"), patience, charge).await.is_err() {
            ctx.run(format!("invoice {month}"), || app.mail("invoice", month)).await?;
        }
        // The first change: statements, from now on and not for the months that have passed.
        if release >= 1 && ctx.patched("statements").await? {
            ctx.run(format!("statement {month}"), || app.mail("statement", month)).await?;
        }
        // The second: a tip every half year.
        if release >= 2 && month % 6 == 0 && ctx.patched("tips").await? {
            ctx.run(format!("tip {month}"), || app.mail("tip", month)).await?;
        }
        ctx.publish(month + 1).await?;
        ctx.sleep(format!("month {month}"), MONTH).await?;
    }
    match job.year + 1 {
        10 => Ok(()),
        year => ctx.start_over(Subscription { year, ..job }).await,
    }
}

async fn kit_with(app: &Arc<App>) -> fenceflow::Result<TestKit> {
    let mut kit = TestKit::new().await?;
    kit.add(kit.engine().worker(app.clone()).handle(subscription))?;
    Ok(kit)
}

/// The steps that a release would run at once.
async fn rehearse(release: u32, saved: &SavedExecution) -> fenceflow::Result<Vec<String>> {
    let app = Arc::new(App { release: release.into(), ..App::default() });
    Ok(kit_with(&app).await?.rehearse(saved).await?.anew)
}

#[tokio::main]
async fn main() -> fenceflow::Result<()> {
    let app = Arc::new(App::default());
    let kit = kit_with(&app).await?;
    let engine = kit.engine();
    let id = engine.enqueue(Subscription { customer: "ada".into(), year: 0 }).await?.id;

    for (release, days) in [(1, 28 * 30 + 15), (2, 52 * 30)] {
        kit.advance(Span::from_days(days)).await?;
        assert_eq!(rehearse(release, &engine.save(id).await?).await?, [""; 0]);
        app.release.store(release, SeqCst);
        let months: Option<u32> = engine.published(id).await?;
        println!("release {release} is deployed after {} months", months.unwrap_or(0));
    }
    kit.advance(Span::from_days(40 * 30)).await?;

    engine.result::<()>(id).await?;
    let steps = engine.save(id).await?.steps.len();
    let charges = app.charged.lock().unwrap().len();
    println!("{charges} charges in ten years, with {steps} steps stored at the end");
    assert_eq!((charges, app.months_of("invoice"), steps), (119, vec![50], 40));
    assert_eq!(app.months_of("statement"), Vec::from_iter(29..120));
    assert_eq!(app.months_of("tip"), [84, 90, 96, 102, 108, 114]);
    Ok(())
}
