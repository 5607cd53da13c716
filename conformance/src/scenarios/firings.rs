//! What a schedule has done, and acts on it.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        firings_and_their_outcomes_outlast_their_jobs,
        only_the_last_hundred_firings_are_kept,
        paused_schedule_stays_so_when_it_is_set_again_and_does_not_catch_up,
        schedule_runs_now_once_and_never_over_its_last_job_if_it_skips,
    ]
}

fn hourly() -> ScheduleArgs {
    ScheduleArgs::new("report", Cadence::new().every(hours(1)), carrying(""))
}

fn act() -> ScheduleActArgs {
    ScheduleActArgs::new("report").audit(by("ada", "audit"))
}

async fn record(w: &World) -> String {
    let firings = w.get_schedule("report").await.firings.into_iter().rev();
    words(firings.map(|it| {
        format!(
            "{}:{}",
            it.outcome,
            it.state.map_or(it.count.to_string(), |state| state.to_string())
        )
    }))
}

async fn firings_and_their_outcomes_outlast_their_jobs(w: &World) {
    w.set_schedule(hourly().overlap(Overlap::Skip)).await;
    w.tick_after(hours(1)).await;
    w.tick_after(hours(1)).await;
    w.drain().await;
    w.tick_after(hours(4)).await;
    let run = w.take().await;
    w.fail(failure(&run, "Traceback:\n  here\nno disk").permanent(true)).await;
    let all = "enqueued:completed overlapped:1 missed:3 enqueued:failed";
    assert_eq!(record(w).await, all);
    w.pause_schedule(act()).await.took();
    w.delete_execution(run.id).await.took();
    w.tick_after(days(2)).await;
    assert_eq!((record(w).await, w.listed(()).await), (all.into(), vec![]));
    let last = w.get_schedule("report").await.firings.remove(0);
    assert_eq!(
        (last.gone, last.error.as_deref(), last.at),
        (true, Some("no disk"), START + hours(6))
    );
    w.delete_schedule("report").await;
    w.set_schedule(hourly()).await;
    assert_eq!(
        (record(w).await, w.get_schedule("report").await.schedule.paused),
        (String::new(), None)
    );
}

async fn only_the_last_hundred_firings_are_kept(w: &World) {
    w.set_schedule(hourly().catch_up(CatchUp::All)).await;
    for _ in 0..2 {
        w.tick_after(hours(60)).await;
    }
    let ScheduleRecord { schedule, firings, .. } = w.get_schedule("report").await;
    assert_eq!((schedule.fired, firings.len(), firings[99].at), (120, 100, START + hours(21)));
    w.assert_sound().await;
}

async fn paused_schedule_stays_so_when_it_is_set_again_and_does_not_catch_up(w: &World) {
    w.set_schedule(hourly()).await;
    w.advance(hours(1));
    w.pause_schedule(act()).await.took();
    assert_eq!(w.pause_schedule(act()).await.outcome, Effected::AlreadySatisfied);
    let mut edited = hourly().catch_up(CatchUp::All);
    edited.cadence.every = Some(hours(2));
    assert_eq!(w.set_schedule(edited).await.next_at, None);
    w.tick_after(hours(5)).await;
    assert_eq!(
        w.list_schedules(()).await.items[0].paused.as_ref().and_then(|it| it.actor.as_deref()),
        Some("ada")
    );
    assert_eq!(w.resume_schedule(act()).await.next_at, Some(START + hours(7)));
    assert_eq!(w.drain().await.len(), 1);
    w.tick_after(hours(1)).await;
    assert_eq!(w.drain().await.len(), 1);
}

async fn schedule_runs_now_once_and_never_over_its_last_job_if_it_skips(w: &World) {
    let next_at = w.set_schedule(hourly().overlap(Overlap::Skip)).await.next_at;
    let ran = w.run_schedule(act().expected_fired(0)).await;
    assert_eq!((ran.outcome, ran.next_at), (Effected::Applied, next_at));
    let overlapping = w.run_schedule(act()).await;
    assert_eq!(
        (overlapping.outcome, overlapping.execution),
        (Effected::NotEligible, ran.execution)
    );
    assert_eq!(w.drain().await, Vec::from_iter(ran.execution));
    assert_eq!(w.run_schedule(act().expected_fired(0)).await.outcome, Effected::NotEligible);
    assert!(w.get_schedule("report").await.firings[0].by_hand.is_some());
    w.refuses().run_schedule(ScheduleActArgs::new("other")).await.is("not_found", &["\"other\""]);
}
