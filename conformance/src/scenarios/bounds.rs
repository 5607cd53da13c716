//! The bounds on the bytes and the tags of one commit.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        large_payloads_and_results_are_cut_into_commits_of_a_few_mebibytes,
        large_firings_of_many_schedules_are_cut_into_commits_of_a_few_mebibytes,
        heavily_tagged_executions_are_made_and_pruned_in_bounded_commits,
        what_must_be_one_commit_is_refused_past_its_bytes_or_tags,
    ]
}

fn large() -> Bytes {
    vec![b'x'; MIB].into()
}

fn members(count: usize) -> impl Iterator<Item = Member> {
    (0..count).map(|n| Member::new(format!("m{n}"), "job"))
}

fn all_tags() -> Options {
    (0..32).fold(job(), |job, n| job.tag(format!("t{n}"), "v"))
}

async fn large_payloads_and_results_are_cut_into_commits_of_a_few_mebibytes(w: &World) {
    let (w, connection) = w.faulty().await;
    let _ = w.enqueue_batch(Batch::from_iter(vec![carrying(large()); 11])).await;
    connection.assert_bounded();
    let results = Batch::from_iter(w.take_all().await.iter().map(|run| success(run, large())));
    let _ = w.complete_batch(results).await;
    connection.assert_bounded();
    w.submit_flow(flow(members(11).map(|member| member.payload(large())))).await;
    connection.assert_bounded();
    assert_eq!((w.count(Completed).await, w.count(Ready).await), (11, 11));
}

/// Chores do not say beforehand how much they will write.
async fn large_firings_of_many_schedules_are_cut_into_commits_of_a_few_mebibytes(w: &World) {
    let (w, connection) = w.faulty().await;
    for name in 0..7 {
        let cadence = Cadence::new().every(hours(1));
        w.set_schedule(ScheduleArgs::new(name.to_string(), cadence, carrying(vec![b'x'; 900_000])))
            .await;
    }
    w.tick_after(hours(1)).await;
    connection.assert_bounded();
    assert_eq!(w.count(Ready).await, 7);
}

async fn heavily_tagged_executions_are_made_and_pruned_in_bounded_commits(w: &World) {
    let (w, connection) = w.faulty().await;
    w.add_many(200, all_tags()).await;
    connection.assert_bounded();
    w.submit_flow(flow(members(200)).defaults(all_tags())).await;
    connection.assert_bounded();
    assert_eq!(w.drain().await.len(), 400);
    w.tick_after(days(1)).await;
    connection.assert_bounded();
    assert_eq!(w.listed(Filter::new().tags([("t31", "v")])).await, NOTHING);
}

async fn what_must_be_one_commit_is_refused_past_its_bytes_or_tags(w: &World) {
    let (heavy, id) =
        (large(), w.submit_flow(flow([member("a", &[])]).defaults(all_tags())).await.id);
    let steps = (0..17).map(|n| SagaStep::new(n.to_string(), "job").payload(heavy.clone()));
    w.refuses().submit_saga(saga(steps)).await.is_too_large("payloads", 17 * MIB, 16 * MIB);
    let more = ExtendFlowArgs::new(id).members(members(17).map(|it| it.payload(heavy.clone())));
    w.refuses().extend_flow(more).await.is_too_large("payloads", 17 * MIB, 16 * MIB);
    let more = ExtendFlowArgs::new(id).members(members(313));
    w.refuses().extend_flow(more).await.is_too_large("tags", 313 * 32, 10_000);
    assert_eq!(w.listed(()).await.len(), 1);
}
