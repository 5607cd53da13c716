//! A partition that is down or slow.

use super::{super::faults::Point, *};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        in "partitions::":
        partition_that_is_down_stops_only_its_own_work,
        job_whose_first_try_may_have_landed_goes_nowhere_else,
        reads_name_the_partitions_that_they_lack_and_acts_leave_none_out,
        change_that_missed_a_partition_reaches_it_later_unless_another_has_overtaken_it,
        slow_partition_holds_up_no_instance_and_its_leases_are_not_lost,
        what_all_partitions_have_is_read_past_one_that_is_silent,
    ]
}

/// Repeats a call while a partition that is back is still taken to be away.
async fn once_back<T>(call: impl AsyncFn() -> Option<T>) -> T {
    loop {
        match call().await {
            Some(answer) => return answer,
            None => tokio::time::sleep(std::time::Duration::from_millis(20)).await,
        }
    }
}

async fn partition_that_is_down_stops_only_its_own_work(w: &World) {
    let direct = four(w).await;
    let stuck = direct.add(job().key(name_in(0))).await;
    let (w, shards) = &direct.with_shards().await;
    shards[0].set_away(true);
    let mut added = w.add_many(200, job()).await;
    for _ in 0..100 {
        added.push(w.add(job()).await);
    }
    assert_eq!(seats(added.clone()), [1, 2, 3].into());
    w.refuses().enqueue(job().key(name_in(0))).await.is("unavailable", &["partition 0"]);
    w.refuses().get_execution(stuck).await.is("unavailable", &["partition 0"]);
    assert_eq!(sorted(w.drain().await), sorted(added));
    assert!(!w.claim(claim().drain(true)).await.drained);
    w.get_settings(()).await;

    shards[0].set_away(false);
    assert_eq!(once_back(async || w.claimed().await.pop()).await, stuck);
    shards.iter().for_each(|shard| shard.set_away(true));
    w.refuses().enqueue(job()).await.is("unavailable", &[]);
    w.refuses().stats(()).await.is("unavailable", &[]);
}

async fn job_whose_first_try_may_have_landed_goes_nowhere_else(w: &World) {
    let direct = four(w).await;
    let (w, shards) = &direct.with_shards().await;
    let first = w.add(job()).await;
    let shard = &shards[seat(first)];
    shard.lose_a_reply();
    let cut = async || shard.refuse_commits();
    let (answer, ()) = shard.interrupt(w.operations.enqueue(job().arg()), cut).await;
    assert!(answer.unwrap_err().may_have_committed());
    assert_eq!(direct.count(Ready).await, 2);
    assert_ne!(seat(w.add(job()).await), seat(first));
}

async fn reads_name_the_partitions_that_they_lack_and_acts_leave_none_out(w: &World) {
    let direct = four(w).await;
    direct.add_around(8, job()).await;
    let runs = direct.take_all().await;
    let (w, shards) = &direct.with_shards().await;
    shards[1].set_away(true);

    let (page, stats, feed) =
        (w.list_executions(()).await, w.stats(()).await, w.read_feed(()).await);
    assert_eq!((page.items.len(), stats.lanes[0].running, feed.events.len()), (6, 6, 6));
    let leases =
        w.check_leases(LeasesArgs::new().handles(runs.iter().map(|run| &run.handle))).await;
    for missing in
        [page.missing, stats.missing, feed.missing, leases.missing, w.list_flows(()).await.missing]
    {
        assert_eq!(missing, [1]);
    }
    let finding = w.diagnose(()).await.findings.remove(0);
    assert_eq!((&*finding.check, finding.severity), ("partitions", backend::Severity::Error));
    assert_mentions(&finding.message, &["partition 1 of 4", "down"]);

    let args = cancel_of(Filter::new());
    let first = w.bulk(args.clone()).await;
    let rest = args.cursor(first.next.expect("a partition is left"));
    w.refuses().bulk(rest.clone()).await.is("unavailable", &["partition 1"]);
    shards[1].set_away(false);
    assert_eq!((first.applied, w.sweep(rest).await), (6, (2, 0)));
    let later = FeedArgs::new().after(feed.cursor).types([EventType::Lease]);
    let read = async || {
        let page = w.read_feed(later.clone()).await;
        page.missing.is_empty().then_some(page.events)
    };
    let missed = once_back(read).await.into_iter().filter(|it| it.action == EventAction::Acquired);
    assert_eq!(Vec::from_iter(missed.filter_map(|it| it.execution).map(seat)), [1, 1]);
}

async fn change_that_missed_a_partition_reaches_it_later_unless_another_has_overtaken_it(
    w: &World,
) {
    let direct = four(w).await;
    drop(direct.create_token(TokenArgs::new("leaked", Role::Admin)).await);
    let (w, shards) = &direct.with_shards().await;
    shards[0].set_away(true);
    for lane in ["stays", "resumes"] {
        w.refuses()
            .pause_lane(lane)
            .await
            .is("unavailable", &["not reached every partition", "partition 0"]);
    }
    w.refuses()
        .revoke_token(RevokeTokenArgs::new("leaked"))
        .await
        .is("unavailable", &["partition 0"]);
    let hashes = w.get_token_hashes(()).await;
    assert!(hashes.required && hashes.tokens.is_empty());

    // Its maker dies, and another engine goes on.
    direct.advance(ms(1));
    direct.resume_lane("resumes").await;
    direct.tick(()).await;
    direct.add_around(COUNT, job().lane("stays")).await;
    direct.add_around(COUNT, job().lane("resumes")).await;
    assert_eq!(direct.claimed_from("stays").await, NOTHING);
    assert_eq!(direct.claimed_from("resumes").await.len(), COUNT);
    assert_eq!(direct.list_tokens(()).await.items, []);
    assert_eq!(direct.tick(()).await.handled, 0);
}

async fn slow_partition_holds_up_no_instance_and_its_leases_are_not_lost(w: &World) {
    let direct = four(w).await;
    let (w, shards) = &direct.with_shards().await;
    let (slow, args) =
        (direct.add(job().key(name_in(2))).await, claim().instance("one").wait(minutes(2)));
    let (reached, claiming) = (tokio::sync::Notify::new(), w.take_with(args.clone()));
    let call = async {
        let first = claiming.await;
        reached.notify_one();
        first
    };
    let meanwhile = async || {
        let quick = direct.add(job().key(name_in(3))).await;
        reached.notified().await;
        quick
    };
    let (first, quick) = shards[2].interrupt_at(Point::ExecutionCommit, call, meanwhile).await;
    assert_eq!(first.id, quick);
    let late = w.take_with(args).await;
    assert_eq!((late.id, late.attempt), (slow, 1));
}

async fn what_all_partitions_have_is_read_past_one_that_is_silent(w: &World) {
    let direct = four(w).await;
    drop(direct.create_token(TokenArgs::new("ci", Role::Read)).await);
    let (w, shards) = &direct.with_shards().await;
    let (answered, read) = (tokio::sync::Notify::new(), w.get_token_hashes(()));
    let call = async {
        let hashes = read.await;
        answered.notify_one();
        hashes
    };
    let (hashes, ()) =
        shards[0].interrupt_at(Point::Load(b"A"), call, async || answered.notified().await).await;
    assert_eq!(hashes.tokens.len(), 1);
}
