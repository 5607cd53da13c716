//! The namespace's settings, which hold in every engine.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        settings_have_defaults_and_change_one_by_one_as_an_operators_act,
        unsound_settings_are_refused_and_none_of_them_is_stored,
        longer_retention_keeps_all_that_has_already_ended_whoever_ticks,
        shorter_retention_prunes_what_has_already_ended_unless_it_has_its_own,
        no_retention_keeps_executions_and_events_for_good,
        what_had_to_stay_is_kept_by_a_retention_that_was_raised_since,
        size_limit_holds_in_an_engine_that_was_open_before_it_changed,
        settings_that_two_engines_change_at_once_are_both_kept,
    ]
}

/// An execution with a child, a flow and a saga, all completed. Gives their four executions.
async fn end_one_of_each(w: &World) -> Vec<ExecutionId> {
    let parent = w.start(job()).await;
    w.spawn_child(ChildArgs::new(&parent.handle, "child", of_kind("job", job()))).await;
    w.complete(&parent).await;
    w.submit_flow(flow([Member::new("a", "job")])).await;
    w.submit_saga(saga([step("a")])).await;
    sorted(w.drain().await.into_iter().chain([parent.id]))
}

async fn owners(w: &World) -> usize {
    w.list_flows(()).await.items.len() + w.list_sagas(()).await.items.len()
}

async fn settings_have_defaults_and_change_one_by_one_as_an_operators_act(w: &World) {
    let shown = |it: Settings| {
        let Settings { retention, max_finished, feed_retention, max_feed, max_payload, .. } = it;
        format!("{retention} {max_finished} {feed_retention} {max_feed} {max_payload}")
    };
    assert_eq!(shown(w.get_settings(()).await), "1d 1000000 1d 1000000 1048576");
    let change = || settings().retention(days(30)).max_feed(7).audit(by("ada", "an audit"));
    assert_eq!(w.set_settings(change()).await.outcome, Effected::Applied);
    assert_eq!(w.set_settings(change()).await.outcome, Effected::AlreadySatisfied);
    let [event] = &w.feed(()).await[..] else { panic!("there is one event") };
    assert_eq!((event.event_type, event.action), (EventType::Operator, EventAction::Configured));
    let told = [&event.actor, &event.reason, &event.name].map(|it| it.as_deref().unwrap());
    assert_eq!(told, ["ada", "an audit", "retention=30d max_feed=7"]);
    let changed = w.second().await.set_settings(settings().max_finished(5)).await.settings;
    assert_eq!(shown(changed.clone()), "30d 5 1d 7 1048576");
    assert_eq!(w.get_settings(()).await, changed);
    assert_eq!(w.elsewhere().await.get_settings(()).await, Settings::default());
}

async fn unsound_settings_are_refused_and_none_of_them_is_stored(w: &World) {
    let (sound, too_long) = (|| settings().max_feed(7), days(36_526));
    for (args, mentions) in [
        (sound().max_payload((64 << 20) + 1), ["max_payload", "64 MiB"]),
        (sound().max_payload((1 << 20) - 1), ["max_payload", "1 MiB"]),
        (sound().retention(too_long), ["retention", "100 years"]),
        (sound().feed_retention(too_long), ["feed_retention", "100 years"]),
    ] {
        w.refuses().set_settings(args).await.is("validation", &mentions);
    }
    assert_eq!(w.get_settings(()).await, Settings::default());
    w.assert_empty().await;
}

async fn longer_retention_keeps_all_that_has_already_ended_whoever_ticks(w: &World) {
    let all = end_one_of_each(w).await;
    let events = w.feed(()).await.len();
    w.tick(()).await;
    w.configure(settings().retention(days(30)).feed_retention(days(30))).await;
    w.tick_after(almost(days(30))).await;
    assert_eq!((w.listed(()).await, owners(w).await), (all, 2));
    assert_eq!(w.feed(()).await.len(), events + 1);
    w.tick_after(ms(1)).await;
    assert_eq!(owners(w).await, 0);
    w.assert_empty().await;
}

async fn shorter_retention_prunes_what_has_already_ended_unless_it_has_its_own(w: &World) {
    let own = w.finish(job().retention(hours(2))).await;
    end_one_of_each(w).await;
    w.advance(hours(1));
    w.configure(settings().retention(hours(1))).await;
    w.tick(()).await;
    assert_eq!((w.listed(()).await, owners(w).await), (vec![own], 0));
}

async fn no_retention_keeps_executions_and_events_for_good(w: &World) {
    w.configure(settings().retention(Bound::NONE).feed_retention(Bound::NONE)).await;
    let all = end_one_of_each(w).await;
    w.finish(job().retention(hours(1))).await;
    let events = w.feed(()).await;
    w.tick_after(days(3650)).await;
    assert_eq!((w.listed(()).await, owners(w).await, w.feed(()).await), (all, 2, events));
}

async fn what_had_to_stay_is_kept_by_a_retention_that_was_raised_since(w: &World) {
    w.submit_flow(flow([Member::new("a", "job")])).await;
    w.add(job()).await;
    for run in w.take_all().await {
        w.spawn_child(ChildArgs::new(&run.handle, "child", of_kind("job", job()))).await;
        w.complete(&run).await;
    }
    w.tick_after(days(1)).await;
    w.configure(settings().retention(days(30))).await;
    w.drain().await;
    w.tick_after(days(29)).await;
    assert_eq!((w.listed(()).await.len(), owners(w).await), (4, 1));
    w.tick_after(days(2)).await;
    assert_eq!((w.listed(()).await.len(), owners(w).await), (0, 0));
}

async fn size_limit_holds_in_an_engine_that_was_open_before_it_changed(w: &World) {
    let (large, run) = (Bytes::from(vec![b'x'; MIB + 1]), w.start(job()).await);
    w.refuses().complete(success(&run, large.clone())).await.is_too_large("result", MIB + 1, MIB);
    w.configure(settings().max_payload(2 << 20)).await;
    w.complete(success(&run, large.clone())).await;
    w.submit_flow(flow([member("a", &[]).payload(large.clone())])).await;
    w.configure(settings().max_payload(1 << 20)).await;
    w.refuses().enqueue(carrying(large.clone())).await.is_too_large("payload", MIB + 1, MIB);
    assert_eq!(w.take_from("a").await.payload, large);
}

async fn settings_that_two_engines_change_at_once_are_both_kept(w: &World) {
    let (stalled, connection) = w.faulty().await;
    let change = stalled.set_settings(settings().max_feed(7));
    let meanwhile = async || w.set_settings(settings().max_finished(5)).await;
    connection.interrupt_at(super::faults::Point::Commit, change, meanwhile).await;
    let Settings { max_feed, max_finished, .. } = w.get_settings(()).await;
    assert_eq!((max_feed, max_finished), (7, 5));
}
