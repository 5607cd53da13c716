//! Where work goes, and what is refused since it could not stay together.

use super::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        in "partitions::":
        work_with_no_name_is_spread_evenly_and_a_name_has_one_partition,
        names_with_different_hash_tags_are_refused_even_in_one_partition,
        family_stays_with_its_root_and_uses_only_names_of_its_hash_tag,
        signal_is_a_step_only_within_one_hash_tag,
        lanes_limit_is_divided_and_never_exceeded_in_sum,
        heavy_job_from_before_a_divided_rate_steps_aside_until_its_part_is_large_enough,
        heavy_job_that_steps_aside_keeps_its_turn_on_an_ordered_key,
        split_key_is_divided_for_good_and_goes_with_any_name,
        number_of_partitions_is_fixed_and_one_of_them_is_not_opened_alone,
    ]
}

async fn work_with_no_name_is_spread_evenly_and_a_name_has_one_partition(w: &World) {
    let w = &four(w).await;
    let ids = w.add_many(400, job()).await;
    for index in 0..COUNT {
        assert_eq!(ids.iter().filter(|id| seat(**id) == index).count(), 100);
    }
    let other = w.second().await;
    for index in 0..COUNT {
        let name = name_in(index);
        let id = w.add(job().key(format!("{{{name}}}:7")).limit_key(&name).budget(&name)).await;
        assert_eq!(seat(id), index);
        let again = other.enqueue(job().key(format!("{{{name}}}:7"))).await;
        assert_eq!((again.id, again.created), (id, false));
        assert_eq!(
            other.find_execution(FindArgs::new("job", format!("{{{name}}}:7"))).await.id,
            id
        );
    }
    assert_eq!(other.drain().await.len(), 404);
    w.assert_sound().await;
}

async fn names_with_different_hash_tags_are_refused_even_in_one_partition(w: &World) {
    let (w, mut names) = (&four(w).await, names_in(2));
    let (a, b) = (names.next().unwrap(), names.next().unwrap());
    let mentions = [&*a, &*b, "hash tags"];
    let others = [
        job().unique(&b),
        job().debounce(&b).delay(secs(1)),
        job().limit_key(&b),
        job().budget(&b),
    ];
    for options in others {
        w.refuses().enqueue(options.clone().key(&a)).await.is("validation", &mentions);
        let start = SignalOrStartArgs::new(of_kind("job", options.key(&a)), "go");
        w.refuses().signal_or_start(start).await.is("validation", &mentions);
    }
    let limited = job().limit_key(&b);
    w.refuses()
        .submit_flow(flow([member("m", &[]).options(limited.clone())]).key(&a))
        .await
        .is("validation", &mentions);
    w.refuses()
        .submit_flow(flow([member("m", &[])]).key(&a).defaults(limited.clone()))
        .await
        .is("validation", &mentions);
    let undone = SagaStep::new("s", "s").undo(Undo::new("u").options(limited.clone()));
    w.refuses().submit_saga(saga([undone]).key(&a)).await.is("validation", &mentions);
    let schedule =
        ScheduleArgs::new(&a, Cadence::new().every(hours(1)), of_kind("job", limited.clone()));
    w.refuses().set_schedule(schedule).await.is("validation", &mentions);
    w.engine
        .check_job(&of_kind("job", limited.clone().key(&a)))
        .await
        .unwrap_err()
        .is("validation", &mentions);
    w.assert_empty().await;

    let batch = [limited.key(&a), job()].map(|options| of_kind("job", options));
    let answers = w.enqueue_batch(Batch::from_iter(batch)).await.items;
    assert_eq!(Vec::from_iter(answers.iter().map(Result::is_ok)), [false, true]);
}

async fn family_stays_with_its_root_and_uses_only_names_of_its_hash_tag(w: &World) {
    let (w, mut names) = (&four(w).await, names_in(3));
    let (own, other) = (names.next().unwrap(), names.next().unwrap());
    let child =
        |run: &Claim, name, options| ChildArgs::new(&run.handle, name, of_kind("job", options));
    let parent = w.start(job().key(format!("{{{own}}}:1"))).await;
    w.spawn_child(child(&parent, "plain", job())).await;
    let run = w.take().await;
    let grandchild =
        w.spawn_child(child(&run, "limited", job().limit_key(&own))).await.child.unwrap();
    assert_eq!(seats([parent.id, run.id, grandchild]), [3].into());
    w.refuses()
        .spawn_child(child(&run, "x", job().budget(&other)))
        .await
        .is("validation", &[&own, &other]);
    let once = StepJobArgs::new(&run.handle, "y", of_kind("job", job().unique(&other)));
    w.refuses().enqueue_once(once).await.is("validation", &[&own, &other]);
    w.drain().await;

    let keyless = w.start(job()).await;
    let here = name_in(seat(keyless.id));
    w.refuses()
        .spawn_child(child(&keyless, "x", job().limit_key(&here)))
        .await
        .is("validation", &[&here, "no key"]);

    let id = w.submit_flow(flow([member("a", &[])]).key(&own)).await.id;
    let more = |key: &str| {
        ExtendFlowArgs::new(id).members([member("b", &["a"]).options(job().limit_key(key))])
    };
    w.refuses().extend_flow(more(&other)).await.is("validation", &[&own, &other]);
    assert_eq!(seats(w.extend_flow(more(&own)).await.members.into_values()), [3].into());
}

async fn signal_is_a_step_only_within_one_hash_tag(w: &World) {
    let (w, mut names) = (&four(w).await, names_in(1));
    let (own, other) = (names.next().unwrap(), names.next().unwrap());
    let run = w.start(job().key(format!("{{{own}}}:1"))).await;
    let [near, far] = w.add_each([job().key(format!("{{{own}}}:2")), job().key(other)]).await;
    let send = |name, id| StepSignalArgs::new(&run.handle, name, SignalArgs::new(id, "go"));
    assert_eq!(w.signal_once(send("near", near)).await.result, Some("\"buffered\"".into()));
    assert_eq!(w.signal_once(send("gone", UNKNOWN)).await.result, Some("\"not_eligible\"".into()));
    w.refuses()
        .signal_once(send("far", far))
        .await
        .is("validation", &[&far.to_string(), "another partition"]);
}

async fn lanes_limit_is_divided_and_never_exceeded_in_sum(w: &World) {
    let (w, lane) = (&four(w).await, LimitArgs::new(LimitTarget::lane("default")));
    w.refuses()
        .set_limit(lane.clone().concurrency(3))
        .await
        .is("validation", &["3", "4 partitions"]);
    w.refuses()
        .set_limit(lane.clone().rate(Rate::new(2, secs(1))))
        .await
        .is("validation", &["2", "4 partitions"]);
    assert_eq!(w.list_limits(()).await.items, []);

    w.set_limit(lane.concurrency(6).rate(Rate::new(9, minutes(1)))).await;
    w.refuses().enqueue(job().weight(3)).await.is("validation", &["weight is 3", "only 2"]);
    w.add_many(12, job()).await;
    let runs = w.second().await.take_all().await;
    let [limit] = &w.list_limits(()).await.items[..] else { panic!("there is one limit") };
    assert_eq!((runs.len(), limit.concurrency, limit.running), (6, Some(6), Some(6)));
    assert_eq!(limit.rate, Some(Rate::new(9, minutes(1))));
    let waiting = w.listed(Filter::new().state(Ready)).await[0];
    assert_mentions(&w.get_execution(waiting).await.why.unwrap(), &["6", "of which partition"]);
    w.complete_all(&runs).await;
    assert_eq!(w.drain().await.len(), 3);
    w.delete_limit(LimitTargetArgs::new(LimitTarget::lane("default"))).await;
    assert_eq!(w.drain().await.len(), 3);
}

async fn heavy_job_from_before_a_divided_rate_steps_aside_until_its_part_is_large_enough(
    w: &World,
) {
    let split = LimitArgs::new(LimitTarget::key("k")).split(true);
    for limit in [LimitArgs::new(LimitTarget::lane("default")), split] {
        let w = &four(w).await;
        let heavy = w.add(job().limit_key("k").weight(8)).await;
        w.set_limit(limit.clone().rate(Rate::new(8, secs(1)))).await;
        w.add_many(8, if limit.split { job().limit_key("k") } else { job() }).await;
        assert_eq!(w.drain().await.len(), 8);
        w.advance(minutes(1));
        assert_eq!(w.drain().await, NOTHING);
        let view = w.get_execution(heavy).await;
        assert_eq!((view.state, view.attempt), (Scheduled, 0));
        assert_eq!(view.waits_for, Some(WaitReason::Limit));
        assert_mentions(&view.why.unwrap(), &["weight of 8", "the 2/1s", "raise that rate"]);
        w.assert_sound().await;
        w.set_limit(limit.rate(Rate::new(32, secs(1)))).await;
        w.advance(minutes(1));
        assert_eq!(w.drain().await, [heavy]);
    }
}

async fn heavy_job_that_steps_aside_keeps_its_turn_on_an_ordered_key(w: &World) {
    let (w, lane) = (&four(w).await, LimitArgs::new(LimitTarget::lane("default")));
    w.set_limit(LimitArgs::new(LimitTarget::key("k")).ordered(true)).await;
    let all = w.add_each([8, 1].map(|weight| job().limit_key("k").weight(weight))).await;
    w.set_limit(lane.clone().rate(Rate::new(8, secs(1)))).await;
    for _ in 0..2 {
        assert_eq!(w.drain().await, NOTHING);
        w.assert_sound().await;
        w.advance(minutes(1));
    }
    w.delete_limit(LimitTargetArgs::new(lane.target)).await;
    assert_eq!(w.drain().await, all);
}

async fn split_key_is_divided_for_good_and_goes_with_any_name(w: &World) {
    let (w, target) = (&four(w).await, LimitTarget::key("stripe"));
    let (other, limit) = (w.second().await, LimitArgs::new(target.clone()).split(true));
    // This engine has seen the key before it was split.
    other.refuses().enqueue(job().key("a").limit_key("stripe")).await.is("validation", &["split"]);
    w.refuses().set_limit(limit.clone().ordered(true)).await.is("validation", &["split"]);
    w.set_limit(limit.clone().concurrency(4)).await;

    other.add_around(8, job().limit_key("stripe")).await;
    let runs = w.take_all().await;
    assert_eq!((runs.len(), seats(ids(&runs)).len()), (4, COUNT));
    w.spawn_child(ChildArgs::new(&runs[0].handle, "c", of_kind("job", job().limit_key("stripe"))))
        .await;
    let [shown] = &w.list_limits(()).await.items[..] else { panic!("there is one limit") };
    assert_eq!((shown.split, shown.concurrency, shown.running), (true, Some(4), Some(4)));

    w.refuses().set_limit(limit.clone().split(false).concurrency(9)).await.is("state", &["split"]);
    w.refuses().delete_limit(LimitTargetArgs::new(target)).await.is("state", &["split"]);
    w.set_limit(limit.concurrency(8)).await;
    assert_eq!(w.take_all().await.len(), 4);
}

async fn number_of_partitions_is_fixed_and_one_of_them_is_not_opened_alone(w: &World) {
    let open = async |w: &World, name: String, count| {
        let store = w.store.clone();
        let builder = ff_engine::Engine::builder().on_current_runtime().partitions(count);
        let open = move |options| {
            let store = store.clone();
            async move { store.open(&options).await }
        };
        builder.open_in(backend::OpenOptions::create(name), open).await
    };
    let (parts, whole) = (&four(w).await, &w.partitioned(1).await);
    let (name, id) = (parts.store.namespace().to_string(), whole.add(job()).await);
    assert_eq!(open(parts, name.clone(), 4).await.unwrap().partitions(), 4);
    open(parts, name.clone(), 8).await.unwrap_err().is("conflict", &["4 partitions", "copy"]);
    open(parts, name.clone(), 1).await.unwrap_err().is("conflict", &["4 partitions"]);
    for count in [0, 257] {
        open(parts, name.clone(), count).await.unwrap_err().is("validation", &["1 to 256"]);
    }
    open(parts, format!("{name}.0-of-4.0"), 1)
        .await
        .unwrap_err()
        .is("validation", &["one partition of", &name]);
    open(whole, whole.store.namespace().to_string(), 2)
        .await
        .unwrap_err()
        .is("conflict", &["one partition"]);
    assert_eq!(whole.claimed().await, [id]);

    parts.engine.destroy().await.unwrap();
    for name in [name.clone(), format!("{name}.3-of-4.0")] {
        let opened = w.store.open(&backend::OpenOptions::existing(name)).await;
        opened.map(drop).unwrap_err().is("not_found", &[]);
    }
}
