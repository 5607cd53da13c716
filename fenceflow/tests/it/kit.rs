//! The test kit's clock.

use crate::support::*;

async fn note_the_time(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
    ctx.state().step(ctx.engine().now()).await
}

#[tokio::test]
async fn a_welcome_mail_goes_a_day_after_its_coupon_was_made() {
    struct Shop;
    impl Shop {
        async fn coupon(&self, user: u64) -> std::io::Result<String> {
            Ok(format!("TEA-{user}"))
        }
    }
    struct Mailer(Log);
    impl Mailer {
        async fn send(&self, user: u64, code: &str) -> anyhow::Result<()> {
            self.0.push(format!("{code} to {user}"));
            Ok(())
        }
    }
    struct App {
        shop: Shop,
        mail: Mailer,
    }
    #[derive(serde::Serialize, serde::Deserialize)]
    struct Welcome {
        user: u64,
    }
    impl Job for Welcome {
        const KIND: &'static str = "welcome";
        type Output = ();
    }
    async fn welcome(ctx: Context<App>, job: Welcome) -> Result<(), JobError> {
        let code = ctx.step("coupon", || ctx.state().shop.coupon(job.user)).await?;
        ctx.sleep("wait", DAY).await?;
        ctx.step("mail", || ctx.state().mail.send(job.user, &code)).await
    }

    let (mut kit, sent) = (TestKit::new().await.unwrap(), Log::default());
    let app = App { shop: Shop, mail: Mailer(sent.clone()) };
    kit.add(kit.engine().worker(app).handle(welcome).concurrency(32)).unwrap();
    kit.engine().enqueue(Welcome { user: 7 }).key("welcome-7").await.unwrap();
    kit.advance(Span::from_millis(DAY.as_millis() - 1)).await.unwrap();
    assert_eq!(sent.entries(), [""; 0]);
    kit.advance(Span::from_millis(1)).await.unwrap();
    assert_eq!(sent.entries(), ["TEA-7 to 7"]);
}

#[tokio::test]
async fn the_clock_stops_at_each_delay_and_schedule_in_order() {
    let (kit, log) = kit(|worker| worker.handle(note_the_time)).await;
    let engine = kit.engine();
    engine.schedule("nightly", Task).cron("0 2 * * *").zone("Europe/Oslo").await.unwrap();
    engine.schedule("often", Task).every(Span::from_secs(30 * 3600)).await.unwrap();
    engine.enqueue(Task).delay(DAY).await.unwrap();
    kit.advance(Span::from_days(2)).await.unwrap();
    let expected = ["01T01", "02T00", "02T01", "02T06"].map(|at| format!("2030-01-{at}:00:00Z"));
    assert_eq!(log.entries(), expected);
}

#[tokio::test]
async fn the_clock_stops_wherever_a_rate_limit_lets_a_job_through() {
    for target in [LimitTarget::lane("default"), LimitTarget::key("api")] {
        let (kit, log) = kit(|worker| worker.handle(note_the_time)).await;
        kit.engine().set_limit(LimitArgs::new(target).rate(Rate::new(2, DAY))).await.unwrap();
        kit.engine().enqueue_all(vec![Task.with(Options::new().limit_key("api")); 5]).await;
        kit.advance(Span::from_days(9)).await.unwrap();
        let days: Vec<_> = log.entries().iter().map(|at| at[8..10].to_string()).collect();
        assert_eq!(days, ["01", "01", "02", "02", "03"]);
    }
}

#[tokio::test]
async fn a_spent_budget_holds_jobs_until_its_next_period() {
    async fn spend(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        ctx.state().step(ctx.report_usage("call", "tokens", 60).await?).await
    }
    let (kit, log) = kit(|worker| worker.handle(spend).concurrency(1)).await;
    let budget = BudgetArgs::new("llm").dimensions([Dimension::new("tokens").hard(100)]);
    kit.engine().set_budget(budget.period(DAY)).await.unwrap();
    kit.engine().enqueue_all(vec![Task.with(Options::new().budget("llm")); 3]).await;
    kit.run().await.unwrap();
    assert_eq!(log.entries(), ["within", "hard_limit"]);
    kit.advance(DAY).await.unwrap();
    assert_eq!(log.entries(), ["within", "hard_limit", "within"]);
}

#[tokio::test]
async fn a_worker_of_another_engine_is_refused() {
    let (mut kit, other) = (TestKit::new().await.unwrap(), TestKit::new().await.unwrap());
    let added = kit.add(other.engine().worker(()).handle(double));
    assert_refused(added, ErrorClass::Validation, "another engine's");
}
