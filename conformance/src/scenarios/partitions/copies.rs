//! Moving to as many partitions, to more and to fewer.

use super::{super::faults::Point, *};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        in "partitions::":
        partitions_are_exported_and_imported_as_they_are,
        many_partitions_become_fewer_with_all_that_is_under_way,
        one_partition_becomes_many_and_each_name_goes_home,
        work_that_its_id_would_part_from_its_names_refuses_the_copy,
        target_that_is_written_to_while_the_copy_begins_stays_open_in_every_partition,
        target_is_discarded_only_while_it_holds_nothing,
    ]
}

async fn copy(from: &World, to: &World) -> Result<u64> {
    from.engine.copy_to(&to.engine, |_, _| ()).await
}

async fn partitions_are_exported_and_imported_as_they_are(w: &World) {
    let (from, to, copied, mut file) = (four(w).await, four(w).await, four(w).await, Vec::new());
    let ids = from.add_around(8, job()).await;
    let records = from.engine.export(&mut file, |_, _| ()).await.unwrap();
    assert_eq!(
        (ff_engine::check_export(&file[..]), ff_engine::export_partitions(&file[..])),
        (Ok(records), Ok(4))
    );
    let two = w.partitioned(2).await;
    two.engine.import(&file[..], |_, _| ()).await.unwrap_err().is("validation", &["is 4", "is 2"]);
    two.add(job()).await;

    assert_eq!(to.engine.import(&file[..], |_, _| ()).await, Ok(records));
    assert_eq!(copy(&from, &copied).await, Ok(records));
    assert_eq!((to.drain().await, copied.drain().await), (ids.clone(), ids));
    for index in 0..COUNT {
        from.refuses()
            .enqueue(job().key(name_in(index)))
            .await
            .is("maintenance_required", &["sealed"]);
    }
    from.engine.unseal().await.unwrap();
    assert_eq!(from.drain().await.len(), 8);
}

async fn many_partitions_become_fewer_with_all_that_is_under_way(w: &World) {
    for count in [1, 2] {
        let (from, to) = (four(w).await, w.partitioned(count).await);
        from.set_limit(LimitArgs::new(LimitTarget::lane("capped")).concurrency(4)).await;
        from.set_limit(LimitArgs::new(LimitTarget::key("stripe")).concurrency(4).split(true)).await;
        from.set_limit(LimitArgs::new(LimitTarget::each_key("ordered")).ordered(true)).await;
        from.add_around(8, job().lane("capped")).await;
        let (mut firsts, mut tokens) = (Vec::new(), Vec::new());
        for name in (0..COUNT).map(name_in) {
            firsts.push(from.add_many(2, job().lane("ordered").limit_key(&name)).await[0]);
            let run = from.start(job().key(&name)).await;
            from.park(&run).await;
            tokens
                .push(from.create_waitpoint(WaitpointArgs::new(run.id, "go", days(1))).await.token);
            from.submit_saga(saga([step("a").options(job().lane("saga"))]).key(&name)).await;
        }
        let (before, read) = (from.listed(()).await, from.feed(()).await);
        from.ack_consumer(AckArgs::new("audit", read[0].cursor.clone())).await;
        copy(&from, &to).await.unwrap_err().is("state", &["audit", "catch up"]);
        from.ack_consumer(AckArgs::new("audit", from.read_feed(()).await.cursor)).await;

        copy(&from, &to).await.unwrap();
        assert_eq!((to.listed(()).await, to.feed(()).await.len()), (before, read.len()));
        assert_eq!(to.feed(FeedArgs::new().consumer("audit")).await, []);
        assert_eq!(to.list_limits(()).await.items, from.list_limits(()).await.items);
        assert_eq!(to.claimed_from("capped").await.len(), 4);
        assert_eq!(sorted(to.claimed_from("ordered").await), sorted(firsts));
        assert_eq!(to.claimed_from("saga").await.len(), COUNT);
        for (index, token) in tokens.into_iter().enumerate() {
            let id = to.redeem_waitpoint(RedeemArgs::new(token)).await.id;
            assert_eq!(to.enqueue(job().key(name_in(index))).await.id, id);
        }
        to.add_many(8, job().lane("split").limit_key("stripe")).await;
        assert_eq!(to.claimed_from("split").await.len(), 4);
        to.assert_sound().await;
    }
}

async fn one_partition_becomes_many_and_each_name_goes_home(w: &World) {
    let (from, to, name) = (w.partitioned(1).await, four(w).await, name_in(3));
    let done = from.finish(job().key(&name).limit_key("another")).await;
    let backlog = from.add_many(MANY, job()).await;
    from.pause_lane("paused").await;
    from.set_limit(LimitArgs::new(LimitTarget::key(&name)).concurrency(1)).await;
    from.set_limit(LimitArgs::new(LimitTarget::lane("capped")).concurrency(5)).await;
    from.set_budget(BudgetArgs::new(&name).dimensions([Dimension::new("d").hard(9)])).await;
    let hourly = Cadence::new().every(hours(1));
    from.set_schedule(ScheduleArgs::new(&name, hourly, of_kind("job", job().lane("hourly")))).await;
    let lock = from.acquire_lock(LockArgs::new(&name, "me", days(9))).await;

    copy(&from, &to).await.unwrap();
    let again = to.enqueue(job().key(&name)).await;
    assert_eq!((again.id, again.state), (done, Some(Completed)));
    assert_eq!(to.find_execution(FindArgs::new("job", &name)).await.id, done);
    let keyed = Filter::new().state(Completed).key(&name);
    assert_eq!(to.sweep(replay_of(keyed).dry_run(true)).await, (0, 1));
    assert_eq!(to.drain().await, backlog);
    to.refuses().replay_execution(done).await.is("state", &["copied", &name]);
    assert_eq!(to.get_budget(&*name).await.dimensions[0].hard, Some(9));
    assert_eq!(to.acquire_lock(LockArgs::new(&name, "you", days(1))).await.token, lock.token);
    to.add_many(2, job().limit_key(&name)).await;
    to.add_many(8, job().lane("capped")).await;
    to.add_around(COUNT, job().lane("paused")).await;
    for (lane, starts) in [("default", 1), ("capped", 5), ("paused", 0)] {
        assert_eq!(to.claimed_from(lane).await.len(), starts, "{lane}");
    }
    to.tick_after(hours(1)).await;
    assert_eq!(seats(to.claimed_from("hourly").await), [3].into());
    to.tick_after(days(1)).await;
    assert!(to.enqueue(job().key(&name)).await.created, "the key has lapsed with its job");
    to.assert_sound().await;
}

async fn work_that_its_id_would_part_from_its_names_refuses_the_copy(w: &World) {
    let (to, name) = (four(w).await, name_in(1));
    let limited = job().limit_key(&name);
    let lane = LimitArgs::new(LimitTarget::lane("default")).concurrency(2);
    let schedule = ScheduleArgs::new(
        "nightly",
        Cadence::new().every(days(1)),
        of_kind("job", limited.clone()),
    );
    let cases = [
        (Request::Enqueue(of_kind("job", limited).into()), &*name),
        (Request::Enqueue(of_kind("job", job().unique(&name)).into()), "unique"),
        (Request::SubmitFlow(flow([member("a", &[])]).key(&name).into()), "its key"),
        (Request::SubmitSaga(saga([step("a")]).into()), "undos"),
        (Request::SetLimit(lane.into()), "cannot be divided"),
        (Request::SetSchedule(schedule.into()), "hash tags"),
    ];
    for (request, cause) in cases {
        let from = w.partitioned(1).await;
        from.operations.call(request).await.unwrap();
        copy(&from, &to).await.unwrap_err().is("state", &["from 1 to 4 partitions", cause]);
        from.add(job()).await;
    }
    let from = w.partitioned(1).await;
    from.kill(job().key(&name)).await;
    copy(&from, &to).await.unwrap_err().is("state", &["failed", "replay it"]);
    to.assert_empty().await;
    to.add_around(COUNT, job()).await;
}

async fn target_that_is_written_to_while_the_copy_begins_stays_open_in_every_partition(w: &World) {
    for count in [2, COUNT as u32] {
        let ((from, shards), to) = (w.partitioned(count).await.with_shards().await, four(w).await);
        let write = async || to.add(job().key(name_in(COUNT - 1))).await;
        let (copied, _) = shards[0].interrupt_at(Point::Commit, copy(&from, &to), write).await;
        copied.unwrap_err().is("conflict", &["is not empty"]);
        from.add(job()).await;
        to.add_around(COUNT, job()).await;
        assert_eq!(to.drain().await.len(), COUNT + 1);
    }
}

async fn target_is_discarded_only_while_it_holds_nothing(w: &World) {
    let name = name_in(COUNT - 1);
    let daily = ScheduleArgs::new(&name, Cadence::new().every(days(1)), of_kind("job", job()));
    let writes = [
        Request::Enqueue(of_kind("job", job().key(&name)).into()),
        Request::SetSchedule(daily.into()),
        Request::SetLimit(LimitArgs::new(LimitTarget::key(&name)).concurrency(1).into()),
    ];
    for count in [1, COUNT as u32] {
        for write in writes.clone() {
            let used = w.partitioned(count).await;
            used.operations.call(write).await.unwrap();
            used.engine.discard_target().await.unwrap_err().is("conflict", &["is not empty"]);
            used.add_around(COUNT, job()).await;
        }
        let unused = w.partitioned(count).await;
        unused.engine.discard_target().await.unwrap();
        assert!(unused.store.try_connect().await.is_err_and(|error| error.code() == "not_found"));
    }
}
