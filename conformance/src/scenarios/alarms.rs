//! Timers that are far off or have a priority, alone and in crowds.

use super::kit::*;
use crate::Damage::RemoveRow;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        urgent_timer_goes_next_without_waiting_for_a_crowd_that_fell_due_before_it,
        urgent_sleeper_goes_before_a_crowd_of_timers,
        crowd_of_timers_holds_up_no_other_lane_or_kind,
        timers_of_many_priorities_each_fall_due_on_time,
        timer_follows_a_new_priority_and_goes_with_a_cancel,
        scheduled_executions_are_listed_by_due_time_whatever_their_priority,
        timer_of_a_removed_execution_holds_up_no_other,
    ]
}

/// More than two rounds of timers.
const CROWD: usize = 2500;

async fn urgent_timer_goes_next_without_waiting_for_a_crowd_that_fell_due_before_it(w: &World) {
    for (lane, crowd, urgent, delay) in
        [("a", 0, 9, secs(1)), ("b", 8, 9, hours(1)), ("c", -1, 0, hours(1))]
    {
        let in_lane = |priority| w.together().lane(lane).priority(priority);
        w.add_many(CROWD, in_lane(crowd).delay(delay)).await;
        let id = w.add(in_lane(urgent).at(w.now() + delay + secs(1))).await;
        w.advance(hours(2));
        assert_eq!(w.take_from(lane).await.id, id, "{lane}");
        let counts = w.stats(StatsArgs::new().lane(lane)).await.lanes.remove(0);
        assert!(counts.scheduled > 0, "{counts:?}");
        w.tick(()).await;
    }
}

async fn urgent_sleeper_goes_before_a_crowd_of_timers(w: &World) {
    let run = w.start(job().priority(9)).await;
    w.sleep(SleepArgs::new(&run.handle, "nap", secs(5))).await;
    w.suspend(SuspendArgs::new(&run.handle).steps(["nap"])).await;
    w.add_many(CROWD, job().delay(secs(1))).await;
    w.advance(secs(5));
    assert_eq!(w.take().await.id, run.id);
}

async fn crowd_of_timers_holds_up_no_other_lane_or_kind(w: &World) {
    w.add_many(CROWD, w.together().priority(5).delay(hours(1))).await;
    let [elsewhere, other] = w
        .add_each([
            of_kind("job", w.together().lane("b").delay(hours(2))),
            of_kind("other", w.together().delay(hours(2))),
        ])
        .await;
    w.advance(hours(2));
    assert_eq!(w.take_from("b").await.id, elsewhere);
    assert_eq!(w.count(Scheduled).await, CROWD + 1);
    assert_eq!(w.take_with(claim().kinds(["other"])).await.id, other);
    assert!(w.count(Scheduled).await > 0);
}

async fn timers_of_many_priorities_each_fall_due_on_time(w: &World) {
    let priorities = [i32::MAX, 1000, 17, 3, 2, 1, 0, -1, -40, i32::MIN];
    for priority in priorities {
        w.add_many(20, job().priority(priority).delay(days(9))).await;
    }
    for priority in priorities {
        let id = w.add(job().priority(priority).delay(hours(1))).await;
        w.advance(almost(hours(1)));
        assert_eq!(w.claimed().await, NOTHING);
        w.advance(ms(1));
        assert_eq!(w.drain().await, [id], "{priority}");
    }
}

async fn timer_follows_a_new_priority_and_goes_with_a_cancel(w: &World) {
    let [first, second, gone] =
        w.add_each([job().delay(secs(5)), job().delay(secs(6)), job().delay(days(1))]).await;
    w.change_priority(PriorityArgs::new(second, 3)).await.took();
    w.cancel_execution(gone).await.took();
    w.assert_sound().await;
    w.advance(secs(6));
    assert_eq!(w.drain().await, [second, first]);
    assert_eq!(w.tick_after(days(1)).await.handled, 0);
}

async fn scheduled_executions_are_listed_by_due_time_whatever_their_priority(w: &World) {
    let jobs =
        [(0, secs(1)), (9, secs(2)), (0, secs(3)), (-4, hours(1)), (0, hours(2)), (7, hours(3))];
    let ids = w.add_each(jobs.map(|(priority, delay)| job().priority(priority).delay(delay))).await;
    assert_eq!(
        w.listed(ListArgs::new().filter(Filter::new().state(Scheduled)).limit(2)).await,
        ids
    );
}

async fn timer_of_a_removed_execution_holds_up_no_other(w: &World) {
    let [gone, kept] = w.add_each([job().delay(hours(1)), job().delay(hours(2))]).await;
    w.store.damage(RemoveRow(gone)).await;
    w.advance(hours(2));
    assert_eq!(w.drain().await, [kept]);
    assert_eq!(w.tick(()).await.handled, 0);
}
