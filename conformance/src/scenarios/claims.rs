//! What a worker that claims again and again can ask for.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        claim_of_several_lanes_goes_by_priority_across_them,
        claim_says_whether_there_may_be_more,
        claim_of_none_only_waits_for_work,
        waiting_claim_gets_the_work_that_comes,
        stop_claiming_ends_the_wait_of_its_instance,
        lanes_are_drained_once_all_has_ended_or_waits_for_a_person,
        check_of_leases_says_why_each_is_lost,
        unstarted_work_is_handed_back_with_no_doubt,
        oversized_result_fails_its_execution_where_that_is_asked,
        race_says_which_side_consumed_a_signal,
    ]
}

fn of_instance() -> ClaimArgs {
    claim().instance("one")
}

async fn claim_of_several_lanes_goes_by_priority_across_them(w: &World) {
    let jobs = [job().lane("a"), job().lane("b").priority(1), job().lane("c"), job().priority(9)];
    let [a, b, c, _] = w.add_each(jobs).await;
    assert_eq!(ids(&w.claim(claim().lanes(["a", "b", "a"]).max(9)).await.claims), [b, a]);
    assert_eq!(ids(&w.claim(claim().lane("c").lanes(["a"]).max(9)).await.claims), [c]);
}

async fn claim_says_whether_there_may_be_more(w: &World) {
    w.add_many(3, job()).await;
    let first = w.claim(of_instance().max(2)).await;
    assert_eq!((first.claims.len(), first.more, first.asked_at), (2, true, START));
    let rest = w.claim(of_instance().max(2)).await;
    assert_eq!((rest.claims.len(), rest.more), (1, false));
    let saved: Handle = rest.claims[0].handle.to_string().parse().unwrap();
    assert_eq!(saved, rest.claims[0].handle);
    assert_eq!(w.second().await.complete(CompleteArgs::new(saved)).await.state, Completed);
    w.refuses().claim(claim().instance("")).await.is("validation", &["instance"]);
}

async fn claim_of_none_only_waits_for_work(w: &World) {
    assert_eq!(w.claim(of_instance()).await.claims, []);
    let (woken, id) = join(w.claim(of_instance().max(0).wait(minutes(1))), w.add(job())).await;
    assert_eq!((woken.claims, woken.more), (vec![], true));
    assert_eq!(w.claimed().await, [id]);
}

async fn waiting_claim_gets_the_work_that_comes(w: &World) {
    for (args, producer) in [(claim(), w), (of_instance(), w), (of_instance(), &w.second().await)] {
        let (run, id) = join(w.take_with(args.wait(minutes(1))), producer.add(job())).await;
        assert_eq!((run.id, w.story(id).await.as_str()), (id, "enqueued claimed"));
    }
}

async fn stop_claiming_ends_the_wait_of_its_instance(w: &World) {
    let stop = async |instance| w.stop_claiming(InstanceArgs::new("w", instance)).await.outcome;
    let stopping = async {
        assert_eq!(stop("another").await, Effected::AlreadySatisfied);
        while stop("one").await != Effected::Applied {
            tokio::task::yield_now().await;
        }
    };
    assert_eq!(join(w.claim(of_instance().wait(days(1))), stopping).await.0.claims, []);
    let id = w.add(job()).await;
    assert_eq!(w.take_with(of_instance()).await.id, id);
}

async fn lanes_are_drained_once_all_has_ended_or_waits_for_a_person(w: &World) {
    let is_drained = async || w.claim(claim().drain(true)).await.drained;
    let run = w.start(job()).await;
    assert!(!is_drained().await);
    w.park(&run).await;
    assert!(is_drained().await);
    assert!(!w.claim(claim()).await.drained);
    w.add(job().delay(hours(1))).await;
    assert!(!is_drained().await);
}

async fn check_of_leases_says_why_each_is_lost(w: &World) {
    use LeaseLostReason as Lost;
    let mut runs = Vec::new();
    for job in [job(), job(), job(), job().lease(secs(1)), job().timeout(secs(1))] {
        runs.push(w.start(job).await);
    }
    let check = |runs: &[Claim]| LeasesArgs::new().handles(runs.iter().map(|run| &run.handle));
    let (seen, _) = join(w.check_leases(check(&runs[..2]).wait(ms(1))), w.complete(&runs[1])).await;
    assert_eq!(seen.lost[0], None);
    w.cancel_execution(runs[2].id).await.took();
    w.advance(secs(1));
    let lost = [Lost::Released, Lost::Cancelled, Lost::Expired, Lost::TimedOut].map(Some);
    assert_eq!(
        w.check_leases(check(&runs).wait(secs(1))).await.lost,
        [&[None], &lost[..]].concat()
    );
    w.elsewhere().await.refuses().check_leases(check(&runs)).await.is("validation", &["foreign"]);
}

async fn unstarted_work_is_handed_back_with_no_doubt(w: &World) {
    let run = w.start(job().effect(Effect::Mutating)).await;
    assert_eq!(w.hand_back(HandleArgs::new(&run.handle).unstarted(true)).await.state, Ready);
    assert_eq!(w.take().await.attempt, 1);
}

async fn oversized_result_fails_its_execution_where_that_is_asked(w: &World) {
    let run = w.start(job()).await;
    assert_eq!(w.complete(success(&run, vec![0; MIB + 1]).or_fail(true)).await.state, Failed);
    assert_eq!(w.get_execution(run.id).await.reason, Some(EndReason::ResultTooLarge));
}

async fn race_says_which_side_consumed_a_signal(w: &World) {
    let run = w.start(job()).await;
    let wait = SignalWaitArgs::new(&run.handle, "go").races([RaceSide::new("race", 1)]);
    let leader = async || w.get_step(StepArgs::new(&run.handle, "race")).await.leader;
    w.wait_for_signal(wait.clone()).await;
    assert_eq!(leader().await, None);
    w.signal(SignalArgs::new(run.id, "go")).await.took();
    w.wait_for_signal(wait).await;
    assert_eq!(leader().await, Some(1));
}
