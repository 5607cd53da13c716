//! A job with `unique` that enqueues the next of its chain.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        successor_is_made_once_and_starts_after_its_holder_has_ended,
        successor_keeps_its_delay_and_follows_a_failure_too,
        successor_is_cancelled_with_its_holder_and_made_again_by_its_replay,
        successor_that_ends_while_it_waits_frees_no_key,
        chain_does_not_bar_the_replay_of_an_earlier_link_or_fork_through_it,
        lease_of_another_job_makes_no_successor,
        bulk_replay_passes_over_a_successor_that_was_cancelled_with_its_holder,
    ]
}

fn link() -> Options {
    job().unique("chain")
}

async fn next(w: &World, run: &Claim) -> EnqueueOutcome {
    w.enqueue(of_kind("job", link()).within(&run.handle)).await
}

async fn successor_is_made_once_and_starts_after_its_holder_has_ended(w: &World) {
    let first = w.start(link()).await;
    let made = next(w, &first).await;
    assert_eq!((made.created, made.state), (true, Some(Blocked)));
    assert_mentions(&w.get_execution(made.id).await.why.unwrap(), &[&first.id.to_string()]);
    assert_eq!(w.enqueue(link()).await.id, first.id);
    w.advance(secs(30));
    let rerun = w.take().await;
    for run in [&rerun, &first] {
        let repeat = next(w, run).await;
        assert_eq!((repeat.id, repeat.created), (made.id, false));
    }
    w.dying().await.complete(&rerun).await;
    assert_eq!(w.enqueue(link()).await.id, made.id);
    assert_eq!(w.drain().await, [made.id]);
    w.add(link()).await;
}

async fn successor_keeps_its_delay_and_follows_a_failure_too(w: &World) {
    let run = w.start(link().max_attempts(1).timeout(secs(5))).await;
    let later = w.add(of_kind("job", link().delay(hours(1))).within(&run.handle)).await;
    w.advance(secs(5));
    assert_eq!(w.enqueue(link()).await.id, later, "the timeout passes the key on");
    assert_eq!(w.get_execution(later).await.due_at, START + hours(1));
    assert_eq!(w.state(later).await, Scheduled);
}

async fn successor_is_cancelled_with_its_holder_and_made_again_by_its_replay(w: &World) {
    for effect in [Effect::Idempotent, Effect::Mutating] {
        let w = &w.elsewhere().await;
        let run = w.start(link().effect(effect)).await;
        let made = next(w, &run).await.id;
        w.cancel_execution(run.id).await.took();
        assert_eq!(w.state(made).await, Cancelled);
        let late = of_kind("job", link()).within(&run.handle);
        w.refuses().enqueue(late).await.is_lost(LeaseLostReason::Cancelled);
        match effect {
            Effect::Mutating => {
                w.repair_execution(RepairArgs::new(run.id, Resolution::Retry)).await
            }
            _ => w.replay_execution(run.id).await,
        }
        .took();
        assert!(next(w, &w.take().await).await.created);
    }
}

async fn successor_that_ends_while_it_waits_frees_no_key(w: &World) {
    let run = w.start(link()).await;
    w.cancel_execution(next(w, &run).await.id).await.took();
    assert_eq!(w.enqueue(link()).await.id, run.id);
    w.complete(&run).await;
    w.add(link()).await;
}

async fn chain_does_not_bar_the_replay_of_an_earlier_link_or_fork_through_it(w: &World) {
    let first = w.start(link()).await;
    let second = next(w, &first).await.id;
    w.fail(fatal(&first)).await;
    let run = w.take().await;
    let third = w.add(of_kind("job", link().delay(days(1))).within(&run.handle)).await;
    w.complete(&run).await;

    w.replay_execution(first.id).await.took();
    let replayed = w.take().await;
    assert_eq!(next(w, &replayed).await.id, second);
    w.complete(&replayed).await;
    assert_eq!(w.enqueue(link()).await.id, third);
    assert_eq!(w.listed(()).await, [first.id, second, third]);
}

async fn lease_of_another_job_makes_no_successor(w: &World) {
    let (holder, other) = (w.start(link()).await, w.start(job().unique("other")).await);
    let foreign = w.elsewhere().await.start(link()).await;
    for run in [other, foreign] {
        assert_eq!(next(w, &run).await.id, holder.id);
    }
}

async fn bulk_replay_passes_over_a_successor_that_was_cancelled_with_its_holder(w: &World) {
    let run = w.start(link()).await;
    next(w, &run).await;
    w.cancel_execution(run.id).await.took();
    assert_eq!(w.sweep(replay_of(Filter::new().state(Cancelled))).await, (1, 1));
    assert_eq!(w.claimed().await, [run.id]);
}
