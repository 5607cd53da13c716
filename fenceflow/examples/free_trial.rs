//! A week-long workflow, tested in milliseconds on the test kit.

use fenceflow::{Context, Job, JobError, Span, contracts::Delivery, testing::TestKit};
use serde::{Deserialize, Serialize};
use std::sync::mpsc::{self, Sender};

#[derive(Serialize, Deserialize)]
struct Trial {
    user: String,
}

impl Job for Trial {
    const KIND: &'static str = "trial";
    /// The plan that the user chose.
    type Output = Option<String>;
}

async fn trial(ctx: Context<Sender<String>>, job: Trial) -> Result<Option<String>, JobError> {
    let mail = async |subject: &str| {
        let line = format!("{} {}: {subject}", ctx.engine().now(), job.user);
        ctx.step(subject, async || ctx.state().send(line)).await
    };
    mail("welcome").await?;
    ctx.sleep("settle in", Span::from_days(3)).await?;
    mail("tips").await?;
    let plan = ctx.wait_for_signal("subscribed", Span::from_days(4)).await?;
    mail(if plan.is_some() { "thank you" } else { "your trial has ended" }).await?;
    Ok(plan)
}

#[tokio::main]
async fn main() -> fenceflow::Result<()> {
    let mut kit = TestKit::new().await?;
    let (mailer, sent) = mpsc::channel();
    kit.add(kit.engine().worker(mailer).handle(trial).concurrency(1))?;
    let ada = kit.engine().enqueue(Trial { user: "ada".into() }).await?;
    let bob = kit.engine().enqueue(Trial { user: "bob".into() }).await?;

    kit.advance(Span::from_days(5)).await?;
    let signal = kit.engine().send_signal(ada.id, "subscribed", "pro").await?;
    assert_eq!(signal.outcome, Delivery::Delivered);
    kit.advance(Span::from_days(2)).await?;

    let sent: Vec<_> = sent.try_iter().collect();
    println!("{}", sent.join("\n"));
    assert_eq!(
        sent,
        [
            "2030-01-01T00:00:00Z ada: welcome",
            "2030-01-01T00:00:00Z bob: welcome",
            "2030-01-04T00:00:00Z ada: tips",
            "2030-01-04T00:00:00Z bob: tips",
            "2030-01-06T00:00:00Z ada: thank you",
            "2030-01-08T00:00:00Z bob: your trial has ended",
        ]
    );
    assert_eq!((ada.result().await?, bob.result().await?), (Some("pro".into()), None));
    Ok(())
}
