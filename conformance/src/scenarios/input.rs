//! Limits on input, awkward input, and what errors say.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        payloads_and_results_come_back_byte_for_byte,
        signals_and_step_results_come_back_byte_for_byte,
        nul_is_stored_or_refused_and_the_rest_of_the_batch_finishes,
        payload_and_result_may_be_a_mebibyte_and_no_more,
        oversized_result_is_refused_and_the_lease_stays,
        size_limit_is_configurable_and_covers_every_kind_of_bytes,
        names_of_255_bytes_work_in_every_place_at_once,
        empty_long_and_control_names_are_refused_by_field,
        every_other_call_refuses_a_name_that_is_too_long,
        too_many_tags_or_capabilities_are_refused,
        flow_of_more_than_100_000_members_is_refused,
        durations_may_be_a_hundred_years_and_no_more,
        options_under_which_nothing_could_run_are_refused,
        error_text_is_cut_at_16_kibibytes_between_characters,
        long_batches_are_cut_into_bounded_commits,
        call_whose_commit_went_unanswered_says_that_it_may_have_landed,
        sealed_namespace_can_be_read_and_refuses_every_write,
        commit_whose_reply_is_lost_is_sent_again_and_happens_once,
        job_that_would_expire_before_it_is_due_is_refused_everywhere,
    ]
}

/// An enqueue for each place where it takes a name, with the word that its refusal must have.
fn named(name: &str) -> [(&'static str, EnqueueArgs); 9] {
    [
        ("kind", of_kind(name, job())),
        ("lane", job().lane(name).arg()),
        ("key", job().key(name).arg()),
        ("unique", job().unique(name).arg()),
        ("tag", job().tag(name, "value").arg()),
        ("tag", job().tag("key", name).arg()),
        ("capability", job().require(name).arg()),
        ("limit_key", job().limit_key(name).arg()),
        ("budget", job().budget(name).arg()),
    ]
}

/// Sends bytes as a payload and a result, and checks what comes back.
async fn assert_round_trip(w: &World, bytes: Bytes) {
    let run = w.start(carrying(bytes.clone())).await;
    w.complete(success(&run, bytes.clone())).await;
    let view = w.get_execution(run.id).await;
    assert!(run.payload == bytes && view.payload == bytes, "the payload has changed");
    assert!(view.result == Some(bytes), "the result has changed");
}

const AWKWARD: [&[u8]; 6] = [
    br#"{"a":[],"b":{},"c":null}"#,
    b" {\"b\": 1.10,\n \"a\": 123456789012345678901234567890, \"a\": \"\\u0000\"} ",
    b"null",
    b"a\0b",
    b"\xFF\xFE\0\x80",
    b"",
];

async fn payloads_and_results_come_back_byte_for_byte(w: &World) {
    for bytes in AWKWARD {
        assert_round_trip(w, bytes.into()).await;
    }
}

async fn signals_and_step_results_come_back_byte_for_byte(w: &World) {
    let run = w.start(job()).await;
    for (n, bytes) in AWKWARD.into_iter().enumerate() {
        let (signal, step) = (format!("signal {n}"), format!("step {n}"));
        w.signal(SignalArgs::new(run.id, &signal).payload(bytes)).await.took();
        w.record_step(RecordStepArgs::new(&run.handle, &step).result(bytes)).await;
        let received = w.wait_for_signal(SignalWaitArgs::new(&run.handle, signal)).await;
        let stored = w.get_step(StepArgs::new(&run.handle, step)).await;
        assert_eq!([received.result.unwrap(), stored.result.unwrap()], [bytes; 2]);
    }
}

async fn nul_is_stored_or_refused_and_the_rest_of_the_batch_finishes(w: &World) {
    let mut jobs = vec![carrying("good"); 99];
    jobs.insert(40, carrying("a\0b"));
    jobs.insert(60, job().key("a\0b").arg());
    let mut items = w.enqueue_batch(Batch::from_iter(jobs)).await.items;
    items.remove(60).unwrap_err().is("validation", &["key", "U+0000"]);
    assert!(items.iter().all(Result::is_ok));
    let mut runs = w.take_all().await;
    let odd = runs.remove(40);
    assert_eq!(odd.payload, "a\0b");
    join(w.fail(failure(&odd, "c\0d").retry_after(Span::ZERO)), w.complete_all(&runs)).await;
    assert_eq!(w.get_execution(odd.id).await.error.as_deref(), Some("c\0d"));
    w.complete(success(&w.take().await, "e\0f")).await;
    assert_eq!(w.get_execution(odd.id).await.result.unwrap(), "e\0f");
    assert_eq!(w.count(Completed).await, 100);
}

async fn payload_and_result_may_be_a_mebibyte_and_no_more(w: &World) {
    let error = w.refuses().enqueue(carrying(vec![b'x'; MIB + 1])).await;
    error.is_too_large("payload", MIB + 1, MIB);
    assert!(!error.is_retryable() && !error.may_have_committed());
    w.assert_empty().await;
    assert_round_trip(w, vec![b'x'; MIB].into()).await;
}

async fn oversized_result_is_refused_and_the_lease_stays(w: &World) {
    let run = w.start(job()).await;
    let error = w.refuses().complete(success(&run, vec![b'x'; MIB + 1])).await;
    error.is_too_large("result", MIB + 1, MIB);
    assert_eq!(w.story(run.id).await, "enqueued claimed");
    assert_eq!(w.complete(success(&run, "smaller")).await.state, Completed);
}

async fn size_limit_is_configurable_and_covers_every_kind_of_bytes(w: &World) {
    w.configure(settings().max_payload(2 << 20)).await;
    assert_round_trip(w, vec![b'x'; MIB + 1].into()).await;
    let (run, big) = (w.start(job()).await, || Bytes::from(vec![b'x'; 2 * MIB + 1]));
    let child = ChildArgs::new(&run.handle, "child", carrying(big()));
    let undo = step("a").undo(Undo::new("undo").payload(big()));
    let schedule = ScheduleArgs::new("s", Cadence::new().every(secs(1)), carrying(big()));
    for error in [
        w.refuses().signal(SignalArgs::new(run.id, "go").payload(big())).await,
        w.refuses().record_step(RecordStepArgs::new(&run.handle, "a").result(big())).await,
        w.refuses()
            .repair_execution(RepairArgs::new(run.id, Resolution::Completed).result(big()))
            .await,
        w.refuses().spawn_child(child).await,
        w.refuses().submit_flow(flow([member("a", &[]).payload(big())])).await,
        w.refuses().submit_saga(saga([step("a").payload(big())])).await,
        w.refuses().submit_saga(saga([undo])).await,
        w.refuses().set_schedule(schedule).await,
    ] {
        error.is_too_large("", 2 * MIB + 1, 2 * MIB);
    }
    assert_eq!(w.listed(()).await.len(), 2);
}

async fn names_of_255_bytes_work_in_every_place_at_once(w: &World) {
    let name = "語".repeat(85);
    let job = job().lane(&*name).key(&name).unique(&name).limit_key(&name).budget(&name);
    let job = (0..16).fold(job, |job, n| job.require(format!("{n:0255}")));
    let job = (0..32).fold(job, |job, n| job.tag(format!("{n:0255}"), &name));
    let id = w.add(of_kind(&name, job.clone())).await;
    assert_eq!(w.listed(Filter::new().tags(job.tags.clone())).await, [id]);
    let claim = ClaimArgs::new(&*name).lane(&*name).kinds([&*name]).capabilities(job.require);
    let run = w.take_with(claim).await;
    assert_eq!((run.kind.as_str(), &run.tags), (&*name, &job.tags));
    assert_eq!(w.complete(&run).await.state, Completed);
}

async fn empty_long_and_control_names_are_refused_by_field(w: &World) {
    for (field, job) in named(&"é".repeat(128)) {
        w.refuses().enqueue(job).await.is_too_large(field, 256, 255);
    }
    for name in ["", "a\nb", "a\0", "\u{7f}", "\u{85}"] {
        for (field, job) in named(name) {
            w.refuses().enqueue(job).await.is("validation", &[field]);
        }
        w.refuses().claim(ClaimArgs::new(name)).await.is("validation", &["worker"]);
        w.refuses().claim(claim().lane(name)).await.is("validation", &["lane"]);
        w.refuses().pause_lane(name).await.is("validation", &["lane"]);
    }
    w.assert_empty().await;
}

async fn every_other_call_refuses_a_name_that_is_too_long(w: &World) {
    let (run, name) = (w.start(job()).await, &*"x".repeat(256));
    let (handle, cursor) = (&run.handle, w.read_feed(()).await.cursor);
    let every = Cadence::new().every(secs(1));
    for error in [
        w.refuses().list_executions(Filter::new().lane(name)).await,
        w.refuses().issue_reclaim_grant(GrantArgs::new(run.id, name)).await,
        w.refuses().report_worker(WorkerArgs::new("w", name, secs(1))).await,
        w.refuses().ack_consumer(AckArgs::new(name, cursor)).await,
        w.refuses().submit_flow(flow([Member::new(name, "job")])).await,
        w.refuses().submit_flow(fan_in(1).key(name)).await,
        w.refuses().submit_saga(saga([SagaStep::new(name, "job")])).await,
        w.refuses().record_step(RecordStepArgs::new(handle, name)).await,
        w.refuses().signal(SignalArgs::new(run.id, name)).await,
        w.refuses().signal(SignalArgs::new(run.id, "go").key(name)).await,
        w.refuses().create_waitpoint(WaitpointArgs::new(run.id, name, secs(1))).await,
        w.refuses().set_schedule(ScheduleArgs::new(name, every, carrying(""))).await,
        w.refuses().set_limit(LimitArgs::new(LimitTarget::key(name)).concurrency(1)).await,
        w.refuses().set_budget(BudgetArgs::new(name).dimensions([Dimension::new("d")])).await,
        w.refuses().acquire_lock(LockArgs::new(name, "ann", secs(1))).await,
    ] {
        error.is_too_large("", 256, 255);
    }
}

async fn too_many_tags_or_capabilities_are_refused(w: &World) {
    let tags = (0..33).fold(job(), |job, n| job.tag(n.to_string(), "value"));
    w.refuses().enqueue(tags).await.is_too_large("tags", 33, 32);
    let capabilities = (0..17).fold(job(), |job, n| job.require(n.to_string()));
    w.refuses().enqueue(capabilities).await.is_too_large("require", 17, 16);
    w.assert_empty().await;
}

async fn flow_of_more_than_100_000_members_is_refused(w: &World) {
    let members = vec![Member::new("m", "job"); 100_001];
    w.refuses().submit_flow(flow(members)).await.is_too_large("members", 100_001, 100_000);
    w.assert_empty().await;
}

async fn durations_may_be_a_hundred_years_and_no_more(w: &World) {
    let (century, more) = (days(36_525), ms(days(36_525).as_millis() + 1));
    for (field, job) in [
        ("delay", job().delay(more)),
        ("expires", job().expires(more)),
        ("timeout", job().timeout(more)),
        ("lease", job().lease(more)),
        ("retention", job().retention(more)),
        ("backoff", job().backoff(Backoff::fixed(more))),
        ("backoff", job().backoff(Backoff::exponential(secs(1), more))),
    ] {
        let error = w.refuses().enqueue(job).await;
        error.is("validation", &[field]);
        let size = error.too_large().map(|it| (it.size, it.limit));
        assert_eq!(size, Some((more.as_millis(), century.as_millis())), "{field}");
    }
    let never = Timestamp::from_millis(i64::MAX);
    w.refuses().enqueue(job().at(never)).await.is("validation", &["at"]);
    w.assert_empty().await;

    let run = w.start(job().lease(century).timeout(century)).await;
    w.refuses().renew(RenewArgs::new(&run.handle).lease(more)).await.is("validation", &["lease"]);
    w.refuses().snooze(SnoozeArgs::new(&run.handle, more)).await.is("validation", &["delay"]);
    w.refuses().fail(failure(&run, "").retry_after(more)).await.is("validation", &["retry_after"]);
    w.snooze(SnoozeArgs::new(&run.handle, century)).await;
    w.advance(century);
    assert_eq!(w.claimed().await, [run.id]);
}

async fn options_under_which_nothing_could_run_are_refused(w: &World) {
    for (field, job) in [
        ("max_attempts", job().max_attempts(0)),
        ("lease", job().lease(Span::ZERO)),
        ("timeout", job().timeout(Span::ZERO)),
        ("weight", job().weight(0)),
    ] {
        w.refuses().enqueue(job).await.is("validation", &[field]);
    }
    w.refuses().claim(claim().lease(Span::ZERO)).await.is("validation", &["lease"]);
    w.assert_empty().await;
}

async fn error_text_is_cut_at_16_kibibytes_between_characters(w: &World) {
    let (whole, long) = ("x".repeat(16_384), "語".repeat(MIB));
    let runs = [w.start(job()).await, w.start(job()).await];
    w.fail(failure(&runs[0], &whole)).await;
    w.fail(failure(&runs[1], &long)).await;
    assert!(w.get_execution(runs[0].id).await.summary.error == Some(whole));
    let cut = w.get_execution(runs[1].id).await.summary.error.unwrap();
    assert!((16_300..=16_384).contains(&cut.len()), "{} bytes are left", cut.len());
    assert!(cut.starts_with(&long[..16_200]));
    assert!(w.history(runs[1].id).await[2].detail == Some(cut));
}

async fn long_batches_are_cut_into_bounded_commits(w: &World) {
    let (w, connection) = w.faulty().await;
    let all = w.add_many(MANY, job().tag("a", "b")).await;
    connection.assert_bounded();
    let runs = w.claim(claim().max(u32::MAX)).await.claims;
    connection.assert_bounded();
    assert_eq!(ids(&runs), all);
    w.complete_all(&runs).await;
    connection.assert_bounded();
    assert_eq!(w.tick_after(days(1)).await.pruned as usize, MANY);
    connection.assert_bounded();
}

async fn call_whose_commit_went_unanswered_says_that_it_may_have_landed(w: &World) {
    let (doomed, connection) = w.faulty().await;
    connection.crash_before_the_reply();
    let error = doomed.refuses().enqueue(job().key("k")).await;
    assert!(error.may_have_committed(), "{error}");
    assert_mentions(&error.to_string(), &["may or may not"]);
    assert!(!w.enqueue(job().key("k")).await.created);
}

async fn sealed_namespace_can_be_read_and_refuses_every_write(w: &World) {
    let run = w.start(job()).await;
    w.set_sealed(true).await;
    w.refuses().enqueue(job()).await.is("maintenance_required", &["sealed"]);
    w.refuses().complete(&run).await.is("maintenance_required", &["sealed"]);
    assert_eq!(w.state(run.id).await, Running);
    w.set_sealed(false).await;
    assert_eq!(w.complete(&run).await.state, Completed);
}

async fn commit_whose_reply_is_lost_is_sent_again_and_happens_once(w: &World) {
    let (unlucky, connection) = w.faulty().await;
    connection.lose_a_reply();
    let id = unlucky.add(job()).await;
    connection.lose_a_reply();
    let run = unlucky.take().await;
    connection.lose_a_reply();
    unlucky.complete(&run).await;
    assert_eq!(w.listed(()).await, [id]);
    assert_eq!(w.news(id).await, "lease:acquired completion:completed");
}

async fn job_that_would_expire_before_it_is_due_is_refused_everywhere(w: &World) {
    let doomed = || job().delay(hours(1)).expires(minutes(10));
    let run = w.start(job()).await;
    let refusals = [
        w.refuses().enqueue(doomed()).await,
        w.refuses().enqueue(job().at(START + hours(1)).expires(hours(1))).await,
        w.refuses()
            .set_schedule(ScheduleArgs::new(
                "s",
                Cadence::new().every(days(1)),
                of_kind("job", doomed()),
            ))
            .await,
        w.refuses()
            .submit_flow(
                flow([Member::new("a", "job").options(job().delay(hours(1)))])
                    .defaults(job().expires(secs(1))),
            )
            .await,
        w.refuses().submit_saga(saga([step("a").options(doomed())])).await,
        w.refuses().spawn_child(ChildArgs::new(&run.handle, "c", of_kind("child", doomed()))).await,
    ];
    refusals.iter().for_each(|error| error.is("validation", &["not due for 1h", "expires"]));
    assert_eq!(w.listed(()).await, [run.id]);
}
