//! What a resume costs.

use crate::support::*;

#[tokio::test]
async fn a_hundred_rounds_of_a_step_and_a_sleep_make_at_most_3000_reads() {
    async fn daily(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        for day in 0..100 {
            ctx.run(format!("step {day}"), || ctx.state().step("step")).await?;
            ctx.sleep(format!("sleep {day}"), DAY).await?;
        }
        Ok(())
    }
    let (kit, log) = kit(|worker| worker.handle(daily)).await;
    let job = kit.engine().enqueue(Task).await.unwrap();
    kit.advance(Span::from_days(100)).await.unwrap();
    job.result().await.unwrap();
    assert!(log.count("step") == 100 && kit.store_reads() <= 3000, "{}", kit.store_reads());
}

#[tokio::test]
async fn steps_of_many_pages_are_found_in_any_order_and_beyond_what_a_run_holds() {
    async fn large(ctx: Context<Log>, _: Task) -> Result<(), JobError> {
        let mut numbers = Vec::from_iter(0..36);
        if ctx.state().count("step") > 0 {
            numbers.reverse();
        }
        for number in numbers {
            let text = || number.to_string().repeat(400_000 + 400_000 * usize::from(number < 10));
            let step = || async { ctx.state().step("step").await.map(|()| text()) };
            assert!(ctx.run(number.to_string(), step).await? == text());
        }
        ctx.sleep("sleep", DAY).await
    }
    let (kit, log) = kit(|worker| worker.handle(large)).await;
    let job = kit.engine().enqueue(Task).await.unwrap();
    kit.advance(DAY).await.unwrap();
    assert_eq!((view(kit.engine(), job.id).await.state, log.count("step")), (State::Completed, 36));
}
