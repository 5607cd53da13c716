//! Stored schedules, and when cadences fire.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        schedule_enqueues_its_job_exactly_at_each_instant,
        interval_counts_from_when_it_is_set_and_does_not_drift,
        setting_a_schedule_again_keeps_its_next_time_unless_the_cadence_changes,
        three_engines_that_start_just_after_an_instant_fire_it_once,
        stalled_tick_does_not_fire_an_instant_again,
        after_an_outage_only_the_latest_instant_fires,
        schedule_without_catch_up_fires_nothing_older_than_a_minute,
        schedule_with_full_catch_up_fires_up_to_64_instants,
        overlap_is_allowed_by_default,
        schedule_lets_instants_pass_while_it_would_overlap_or_meets_a_duplicate,
        deleted_schedule_fires_no_more,
        cron_has_five_or_six_fields_shorthands_and_names_in_any_case,
        hourly_schedule_fires_every_real_hour_across_a_clock_change,
        missing_time_fires_when_the_gap_ends_and_a_repeated_one_once,
        unsound_schedule_is_refused_with_the_cause,
        instant_that_has_passed_fires_though_the_cadence_changes_before_the_tick,
        instant_that_has_passed_fires_though_its_schedule_is_deleted_before_the_tick,
        instant_that_has_passed_fires_the_job_that_its_schedule_then_had,
        edit_or_delete_during_a_large_catch_up_loses_no_instant,
        catching_up_with_a_large_payload_takes_several_commits,
        catching_up_across_a_clock_change_fires_what_would_have_fired,
        schedule_keeps_its_payload_byte_for_byte,
        expressions_that_mean_the_same_fire_the_same_across_clock_changes,
        cron_line_is_taken_as_people_paste_it,
        beat_within_a_lone_hour_does_not_lose_the_day_that_skips_it,
    ]
}

fn cron(expression: &str) -> Cadence {
    Cadence::new().cron(expression)
}

fn schedule(cadence: Cadence) -> ScheduleArgs {
    ScheduleArgs::new("report", cadence, carrying("input"))
}

fn hourly() -> ScheduleArgs {
    schedule(cron("0 * * * *"))
}

fn time(text: &str) -> Timestamp {
    text.parse().unwrap()
}

/// Ticks after this long, and gives how many executions that has added.
async fn fired_after(w: &World, span: Span) -> usize {
    w.tick_after(span).await;
    w.drain().await.len()
}

async fn preview(w: &World, cadence: Cadence, from: &str, count: u32) -> String {
    words(w.preview_schedule(PreviewArgs::new(cadence).from(time(from)).count(count)).await.at)
}

async fn stored(w: &World) -> ScheduleView {
    w.list_schedules(()).await.items.remove(0)
}

async fn schedule_enqueues_its_job_exactly_at_each_instant(w: &World) {
    let job = of_kind("mail", job().lane("out").priority(3).tag("a", "b")).payload("input");
    let set = w.set_schedule(ScheduleArgs::new("report", cron("0 * * * *"), job.clone())).await;
    assert_eq!((set.outcome, set.next_at), (Effected::Applied, Some(START + hours(1))));
    w.tick_after(almost(hours(1))).await;
    assert_eq!(w.listed(()).await, NOTHING);
    w.second().await.tick_after(ms(1)).await;
    w.tick(()).await;
    let [id] = w.listed(()).await[..] else { panic!("the instant fires once") };
    let made = w.get_execution(id).await;
    assert_eq!((made.kind.as_str(), made.lane.as_str(), made.priority), ("mail", "out", 3));
    assert_eq!((made.tags.get("a"), &made.payload), (Some("b"), &job.payload));
    let view = stored(w).await;
    assert_eq!((view.last_at, view.next_at), (Some(START + hours(1)), Some(START + hours(2))));
    assert_eq!((view.last_execution, view.job), (Some(id), job));
    assert_eq!((view.catch_up, view.overlap), (CatchUp::Latest, Overlap::Allow));
}

async fn interval_counts_from_when_it_is_set_and_does_not_drift(w: &World) {
    w.advance(secs(7));
    w.set_schedule(schedule(Cadence::new().every(secs(90)))).await;
    assert_eq!(fired_after(w, almost(secs(90))).await, 0);
    assert_eq!(fired_after(w, secs(20)).await, 1);
    assert_eq!(stored(w).await.next_at, Some(START + secs(187)));
}

async fn setting_a_schedule_again_keeps_its_next_time_unless_the_cadence_changes(w: &World) {
    let every = |span: Span| schedule(Cadence::new().every(span));
    w.set_schedule(every(hours(1))).await;
    w.advance(minutes(59));
    let same = w.set_schedule(every(hours(1))).await;
    assert_eq!((same.outcome, same.next_at), (Effected::AlreadySatisfied, Some(START + hours(1))));
    let mut edited = every(hours(1));
    edited.job.payload = "edited".into();
    let new_job = w.set_schedule(edited).await;
    assert_eq!((new_job.outcome, new_job.next_at), (Effected::Applied, same.next_at));
    w.tick_after(minutes(1)).await;
    let runs = w.take_all().await;
    assert_eq!(runs[0].payload, "edited");
    w.complete_all(&runs).await;
    assert_eq!(w.set_schedule(every(hours(5))).await.next_at, Some(START + hours(6)));
    assert_eq!([fired_after(w, hours(4)).await, fired_after(w, hours(1)).await], [0, 1]);
}

async fn three_engines_that_start_just_after_an_instant_fire_it_once(w: &World) {
    w.set_schedule(hourly()).await;
    w.tick_after(secs(3598)).await;
    w.advance(secs(4));
    let start = async || {
        let worker = w.second().await;
        worker.set_schedule(hourly()).await;
        worker.tick(()).await
    };
    join_all([start(), start(), start()]).await;
    assert_eq!(w.listed(()).await.len(), 1);
}

async fn stalled_tick_does_not_fire_an_instant_again(w: &World) {
    let (slow, connection) = w.faulty().await;
    w.set_schedule(hourly()).await;
    w.advance(hours(1));
    let (_, fired) =
        connection.interrupt(slow.tick(()), async || fired_after(w, ms(1)).await).await;
    assert_eq!((fired, w.listed(()).await.len()), (1, 1));
}

async fn after_an_outage_only_the_latest_instant_fires(w: &World) {
    w.set_schedule(hourly()).await;
    w.advance(days(3650));
    assert_eq!(fired_after(w, minutes(30)).await, 1);
    let (view, last) = (stored(w).await, START + days(3650));
    assert_eq!((view.last_at, view.next_at), (Some(last), Some(last + hours(1))));
}

async fn schedule_without_catch_up_fires_nothing_older_than_a_minute(w: &World) {
    w.set_schedule(hourly().catch_up(CatchUp::None)).await;
    assert_eq!(fired_after(w, minutes(181)).await, 1);
    w.advance(ms(1));
    assert_eq!(fired_after(w, hours(1)).await, 0);
    assert_eq!(stored(w).await.next_at, Some(START + hours(5)));
}

async fn schedule_with_full_catch_up_fires_up_to_64_instants(w: &World) {
    w.set_schedule(schedule(cron("* * * * * *")).catch_up(CatchUp::All)).await;
    assert_eq!(fired_after(w, secs(3)).await, 3);
    assert_eq!(fired_after(w, secs(64)).await, 64);
    assert_eq!(fired_after(w, days(365)).await, 64);
    assert_eq!((stored(w).await.last_at, fired_after(w, ms(1)).await), (Some(w.now() - ms(1)), 0));
}

async fn overlap_is_allowed_by_default(w: &World) {
    w.set_schedule(hourly()).await;
    w.tick_after(hours(1)).await;
    assert_eq!(fired_after(w, hours(1)).await, 2);
}

async fn schedule_lets_instants_pass_while_it_would_overlap_or_meets_a_duplicate(w: &World) {
    let unique =
        ScheduleArgs::new("report", cron("0 * * * *"), of_kind("job", job().unique("{report}u")));
    for args in [hourly().overlap(Overlap::Skip), unique] {
        w.set_schedule(args).await;
        w.tick_after(hours(1)).await;
        assert_eq!(fired_after(w, hours(1)).await, 1);
        assert_eq!(fired_after(w, Span::ZERO).await, 0, "the instant is not made up for");
        assert_eq!(fired_after(w, hours(1)).await, 1);
    }
}

async fn deleted_schedule_fires_no_more(w: &World) {
    w.set_schedule(hourly()).await;
    assert_eq!(w.delete_schedule("report").await.outcome, Effected::Applied);
    assert_eq!(w.delete_schedule("report").await.outcome, Effected::AlreadySatisfied);
    assert_eq!((fired_after(w, hours(2)).await, w.list_schedules(()).await.items), (0, vec![]));
}

async fn cron_has_five_or_six_fields_shorthands_and_names_in_any_case(w: &World) {
    for (expression, expected) in [
        ("*/20 9 * * *", "2026-10-01T09:00:00Z 2026-10-01T09:20:00Z"),
        ("15 30 9 * * *", "2026-10-01T09:30:15Z 2026-10-02T09:30:15Z"),
        ("@daily", "2026-10-02T00:00:00Z 2026-10-03T00:00:00Z"),
        ("0 8 * Dec mon-TUE", "2026-12-01T08:00:00Z 2026-12-07T08:00:00Z"),
        ("0 0 * * 0", "2026-10-04T00:00:00Z 2026-10-11T00:00:00Z"),
        ("0 0 * * 7", "2026-10-04T00:00:00Z 2026-10-11T00:00:00Z"),
        ("0 0 3 * fri", "2026-10-02T00:00:00Z 2026-10-03T00:00:00Z"),
        ("0 0 29 2 *", "2028-02-29T00:00:00Z 2032-02-29T00:00:00Z"),
    ] {
        for from in ["2026-10-01T00:00:00Z", "2026-10-01T00:00:00.700Z"] {
            assert_eq!(preview(w, cron(expression), from, 2).await, expected, "{expression}");
        }
    }
    let at = w.preview_schedule(PreviewArgs::new(cron("@daily").zone("Asia/Kolkata"))).await.at;
    assert_eq!((at.len(), at[0]), (10, time("2026-10-01T18:30:00Z")));
}

async fn hourly_schedule_fires_every_real_hour_across_a_clock_change(w: &World) {
    let cadence = || cron("0 * * * *").zone("America/Los_Angeles");
    w.advance_to(time("2026-11-01T06:00:00Z"));
    w.set_schedule(schedule(cadence())).await;
    for hour in 0..25 {
        assert_eq!(fired_after(w, hours(1)).await, 1, "hour {hour} of the long day");
        assert_eq!(stored(w).await.last_at, Some(w.now()));
    }
    let spring = "2027-03-14T09:00:00Z 2027-03-14T10:00:00Z 2027-03-14T11:00:00Z";
    assert_eq!(preview(w, cadence(), "2027-03-14T08:00:00Z", 3).await, spring);
}

async fn missing_time_fires_when_the_gap_ends_and_a_repeated_one_once(w: &World) {
    let local = |expression| cron(expression).zone("America/Los_Angeles");
    let missing = preview(w, local("30 2 * * *"), "2027-03-13T12:00:00Z", 2).await;
    assert_eq!(missing, "2027-03-14T10:00:00Z 2027-03-15T09:30:00Z");
    let repeated = preview(w, local("30 1 * * *"), "2026-10-31T12:00:00Z", 2).await;
    assert_eq!(repeated, "2026-11-01T08:30:00Z 2026-11-02T09:30:00Z");
    let between = preview(w, local("30 1 * * *"), "2026-11-01T09:10:00Z", 1).await;
    assert_eq!(between, "2026-11-02T09:30:00Z");
}

async fn unsound_schedule_is_refused_with_the_cause(w: &World) {
    for (cadence, mention) in [
        (cron("61 * * * *"), "61"),
        (cron("* * *"), "cron"),
        (cron(""), "cron"),
        (cron("0 0 30 2 *"), "never"),
        (cron("@daily").zone("Mars/Olympus"), "Mars/Olympus"),
        (cron("@daily").every(secs(5)), "every"),
        (Cadence::new(), "cron"),
        (Cadence::new().every(almost(secs(1))), "every"),
    ] {
        w.refuses().set_schedule(schedule(cadence.clone())).await.is("validation", &[mention]);
        w.refuses().preview_schedule(PreviewArgs::new(cadence)).await.is("validation", &[mention]);
    }
    for (options, mention) in [(job().key("k"), "key"), (job().at(START), "at")] {
        let args = ScheduleArgs::new("report", cron("@daily"), of_kind("job", options));
        w.refuses().set_schedule(args).await.is("validation", &[mention]);
    }
    assert_eq!(w.list_schedules(()).await.items, []);
}

async fn instant_that_has_passed_fires_though_the_cadence_changes_before_the_tick(w: &World) {
    w.set_schedule(hourly()).await;
    w.advance(minutes(61));
    assert_eq!(w.set_schedule(schedule(cron("@daily"))).await.next_at, Some(START + days(1)));
    assert_eq!(fired_after(w, hours(2)).await, 1);
    assert_eq!(stored(w).await.last_at, Some(START + hours(1)));
}

async fn instant_that_has_passed_fires_though_its_schedule_is_deleted_before_the_tick(w: &World) {
    w.set_schedule(hourly()).await;
    w.advance(hours(1));
    assert_eq!(w.delete_schedule("report").await.outcome, Effected::Applied);
    assert_eq!((fired_after(w, hours(2)).await, w.list_schedules(()).await.items), (1, vec![]));
}

async fn instant_that_has_passed_fires_the_job_that_its_schedule_then_had(w: &World) {
    let with = |payload| ScheduleArgs::new("report", cron("@hourly"), carrying(payload));
    w.set_schedule(with("old")).await;
    w.advance(hours(1));
    assert_eq!(w.set_schedule(with("new")).await.next_at, Some(START + hours(2)));
    w.advance(hours(1));
    assert_eq!(
        Vec::from_iter(w.take_all().await.into_iter().map(|run| run.payload)),
        ["old", "new"]
    );
}

async fn edit_or_delete_during_a_large_catch_up_loses_no_instant(w: &World) {
    let every = |span| {
        let job = carrying(vec![b'x'; MIB]);
        ScheduleArgs::new("report", Cadence::new().every(span), job).catch_up(CatchUp::All)
    };
    w.set_schedule(every(hours(1))).await;
    w.advance(hours(5));
    assert_eq!(w.set_schedule(every(hours(2))).await.next_at, Some(START + hours(7)));
    assert_eq!(w.count(Ready).await, 5);
    w.advance(hours(10));
    w.delete_schedule("report").await;
    assert_eq!((w.count(Ready).await, w.list_schedules(()).await.items), (10, vec![]));
}

async fn catching_up_with_a_large_payload_takes_several_commits(w: &World) {
    let mut args = hourly().catch_up(CatchUp::All);
    args.job.payload = vec![b'x'; MIB].into();
    w.set_schedule(args).await;
    w.advance(hours(6));
    w.dying().await.operations.tick(NoArgs::new()).await.unwrap_err();
    assert_eq!(w.count(Ready).await, 4);
    w.tick(()).await;
    let due = w.list_executions(()).await.items.into_iter().map(|made| made.due_at);
    assert_eq!(sorted(due), Vec::from_iter((1..=6).map(|hour| START + hours(hour))));
}

async fn catching_up_across_a_clock_change_fires_what_would_have_fired(w: &World) {
    let cadence = || cron("30 1,2 * * *").zone("America/Los_Angeles");
    for from in ["2026-10-31T00:00:00Z", "2027-03-13T00:00:00Z"] {
        w.advance_to(time(from));
        w.set_schedule(schedule(cadence()).catch_up(CatchUp::All)).await;
        w.tick_after(days(3)).await;
        let made = w.list_executions(Filter::new().state(Ready)).await.items;
        assert_eq!(words(made.iter().map(|it| it.due_at)), preview(w, cadence(), from, 6).await);
        w.delete_schedule("report").await;
        w.drain().await;
    }
}

async fn schedule_keeps_its_payload_byte_for_byte(w: &World) {
    let deep = ["[".repeat(500), "]".repeat(500)].concat();
    let payloads = ["", "null", " {} ", "1e999", "\"\\ud800\"", "\0", &deep].map(str::as_bytes);
    for payload in payloads.into_iter().chain([&b"\xff"[..]]).map(Bytes::copy_from_slice) {
        let args = ScheduleArgs::new("report", cron("0 * * * *"), carrying(payload.clone()));
        w.set_schedule(args.clone()).await;
        assert_eq!(w.set_schedule(args).await.outcome, Effected::AlreadySatisfied);
        w.tick_after(hours(1)).await;
        let run = w.take().await;
        assert_eq!(run.payload, payload);
        w.complete(&run).await;
    }
}

async fn expressions_that_mean_the_same_fire_the_same_across_clock_changes(w: &World) {
    let alike: [&[&str]; 4] = [
        &["0 * * * *", "0 0-23 * * *", "0 0 0/1 * * ?", "0 */1 * * *", "@hourly", "0 0 * ? * * *"],
        &["*/30 1-2 * * *", "0,30 1,2 * * *"],
        &["30 */12 * * *", "30 0,12 * * *"],
        &["0 1 * * SUN", "0 1 */1 * 7", "0 0 1 ? * sun"],
    ];
    for from in ["2026-11-01T06:10:00Z", "2027-03-14T07:10:00Z"] {
        for expressions in alike {
            let local = |expression: &&str| {
                preview(w, cron(expression).zone("America/Los_Angeles"), from, 6)
            };
            let fired = join_all(expressions.iter().map(local)).await;
            assert_eq!(fired, vec![fired[0].clone(); fired.len()], "{expressions:?}");
        }
    }
}

async fn cron_line_is_taken_as_people_paste_it(w: &World) {
    let clean = schedule(cron("0 9 * * MON").zone("Europe/Oslo"));
    w.set_schedule(clean.clone()).await;
    for line in [
        "0\t9  *\u{a0}* MON\r\n",
        "\u{feff}\"0 9 * * MON\"",
        "0 9 * * MON # weekly",
        "0 9 * * MON /usr/bin/report --all",
        "CRON_TZ=Europe/Oslo 0 9 * * MON",
    ] {
        let outcome = w.set_schedule(schedule(cron(line).zone("Europe/Oslo"))).await.outcome;
        assert_eq!(outcome, Effected::AlreadySatisfied, "{line:?}");
    }
    assert_eq!(
        preview(w, cron("TZ=Asia/Tokyo @midnight"), "2026-10-01T00:00:00Z", 1).await,
        "2026-10-01T15:00:00Z"
    );
    for (line, cause) in [("TZ=UTC 0 9 * * *", "give one"), ("0 12 * * ? *", "day field")] {
        w.refuses()
            .set_schedule(schedule(cron(line).zone("Europe/Oslo")))
            .await
            .is("validation", &[cause]);
    }
}

async fn beat_within_a_lone_hour_does_not_lose_the_day_that_skips_it(w: &World) {
    let cadence = Cadence::new().cron("0,30 2 * * *").zone("Europe/Berlin");
    let from: Timestamp = "2027-03-27T22:30:00Z".parse().unwrap();
    let preview = w.preview_schedule(PreviewArgs::new(cadence).from(from).count(2)).await;
    assert_eq!(words(preview.at), "2027-03-28T01:00:00Z 2027-03-29T00:00:00Z");
}
