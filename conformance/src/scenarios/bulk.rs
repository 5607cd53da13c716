//! Cancelling, replaying and deleting by filter.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        bulk_cancel_ends_the_unfinished_executions_that_match,
        bulk_replay_and_delete_act_on_the_ended_executions_that_match,
        dry_run_counts_and_changes_nothing,
        bulk_replay_reports_a_conflict_and_goes_on,
        bulk_replay_of_many_dead_letters_is_bounded_and_ends_though_they_die_again,
        bulk_cancel_spares_what_is_enqueued_after_its_first_step,
        bulk_cancel_gets_ahead_of_a_worker_that_claims_before_each_of_its_commits,
    ]
}

/// Takes every step of a bulk act, and gives how many executions matched and how many were changed.
async fn run(w: &World, mut args: BulkArgs) -> (usize, usize) {
    let (mut matched, mut applied) = (0, 0);
    loop {
        let step = w.bulk(args.clone()).await;
        assert_eq!(step.refused, []);
        (matched, applied) = (matched + step.matched as usize, applied + step.applied as usize);
        let Some(next) = step.next else { return (matched, applied) };
        args = args.cursor(next);
    }
}

async fn bulk_cancel_ends_the_unfinished_executions_that_match(w: &World) {
    let tagged = || job().tag("user", "7");
    let (done, running) = (w.finish(tagged()).await, w.start(tagged()).await.id);
    let [waiting, other] = w.add_each([tagged().delay(secs(9)), job()]).await;
    let args = BulkArgs::new(BulkAction::Cancel, Filter::new().tags([("user", "7")]));
    assert_eq!(run(w, args.audit(by("ann", "left"))).await, (2, 2));
    let states = w.states([done, running, waiting, other]).await;
    assert_eq!(states, [Completed, Cancelled, Cancelled, Ready]);
    let events = w.feed_of(EventType::Operator).await.into_iter();
    assert_eq!(words(events.flat_map(|it| [it.actor, it.reason]).flatten()), "ann left ann left");
}

async fn bulk_replay_and_delete_act_on_the_ended_executions_that_match(w: &World) {
    let (done, failed) = (w.finish(job()).await, w.kill(job()).await);
    let (expired, other) = (w.sample(Expired).await, w.finish(of_kind("other", job())).await);
    assert_eq!(run(w, BulkArgs::new(BulkAction::Replay, Filter::new().dead(true))).await, (2, 2));
    assert_eq!(w.states([done, failed, expired]).await, [Completed, Ready, Ready]);
    assert_eq!(run(w, BulkArgs::new(BulkAction::Delete, Filter::new().kind("job"))).await, (1, 1));
    assert_eq!(w.listed(()).await, [failed, expired, other]);
}

async fn dry_run_counts_and_changes_nothing(w: &World) {
    w.kill(job()).await;
    w.add_many(2, job()).await;
    let look = async || (w.list_executions(()).await, w.feed(()).await);
    let before = look().await;
    for (action, matched) in
        [(BulkAction::Cancel, 2), (BulkAction::Replay, 1), (BulkAction::Delete, 1)]
    {
        assert_eq!(run(w, BulkArgs::new(action, Filter::new()).dry_run(true)).await, (matched, 0));
    }
    assert_eq!(look().await, before);
}

async fn bulk_replay_reports_a_conflict_and_goes_on(w: &World) {
    let [first, second] = [w.kill(job().unique("u")).await, w.kill(job().unique("u")).await];
    let plain = w.kill(job()).await;
    let step = w.bulk(BulkArgs::new(BulkAction::Replay, Filter::new().state(Failed))).await;
    assert_eq!((step.matched, step.applied, step.refused.len()), (3, 2, 1));
    assert_eq!((step.refused[0].id, step.refused[0].error.holder()), (second, Some(first)));
    assert_eq!(w.states([first, second, plain]).await, [Ready, Failed, Ready]);
}

async fn bulk_replay_of_many_dead_letters_is_bounded_and_ends_though_they_die_again(w: &World) {
    w.add_many(MANY, job().expires(secs(1))).await;
    w.tick_after(secs(1)).await;
    let (other, connection) = w.faulty().await;
    let args = BulkArgs::new(BulkAction::Replay, Filter::new().dead(true));
    let first = other.bulk(args.clone()).await;
    w.tick_after(secs(1)).await;
    let (_, rest) = run(&other, args.cursor(first.next.unwrap())).await;
    assert_eq!(first.applied as usize + rest, MANY);
    assert_eq!(w.count(Ready).await, rest);
    connection.assert_bounded();
}

async fn bulk_cancel_spares_what_is_enqueued_after_its_first_step(w: &World) {
    w.add_many(MANY, job()).await;
    let args = BulkArgs::new(BulkAction::Cancel, Filter::new().lane("default"));
    let next = w.bulk(args.clone()).await.next.unwrap();
    w.advance(ms(1));
    let late = w.add(job()).await;
    run(w, args.cursor(next)).await;
    assert_eq!((w.count(Cancelled).await, w.claimed().await), (MANY, vec![late]));
}

async fn bulk_cancel_gets_ahead_of_a_worker_that_claims_before_each_of_its_commits(w: &World) {
    w.add_many(200, job()).await;
    let ((slow, connection), worker, mut started) = (w.faulty().await, w.second().await, 0);
    let claim = async || started += worker.claim(claim()).await.claims.len();
    connection.interrupt_each(slow.sweep(cancel_of(Filter::new())), claim).await;
    assert_eq!(w.count(Cancelled).await, 200);
    assert!(started < 50, "the worker started {started}");
}
