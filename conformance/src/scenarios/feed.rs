//! The feed, its cursors and consumers, and awaiting a result.

use super::{kit::*, samples::*};
use ff_rules::{admin::consumers::Bookmarks, partitions::home_of};

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        feed_event_describes_its_execution_and_holds_no_payload,
        run_that_ends_without_an_ending_releases_its_lease,
        every_ending_emits_exactly_one_completion_event,
        ending_after_a_replay_emits_a_completion_event_of_its_own,
        feed_filters_by_type_and_tag,
        filtered_reader_finds_its_event_behind_many_that_it_drops,
        feed_resumes_after_any_event_in_another_engine,
        reader_from_now_sees_only_what_follows,
        waiting_reader_gets_what_another_engine_commits,
        feed_cursor_that_is_damaged_or_foreign_is_refused,
        feed_is_trimmed_after_a_day_and_a_trimmed_cursor_expires,
        cursor_of_the_last_event_outlives_the_trimming_of_that_event,
        feed_is_trimmed_to_its_configured_length_and_age,
        consumers_cursor_is_stored_and_only_moves_forward,
        consumer_holds_back_trimming_for_seven_days,
        deleted_consumer_holds_nothing_back,
        client_awaits_the_result_that_another_engine_records,
        await_answers_at_once_after_an_ending_or_with_no_time_to_wait,
        cursor_from_before_a_restore_is_refused_however_far_the_feed_has_grown,
    ]
}

/// Makes one feed entry, and gives the execution that it is about.
async fn publish(w: &World) -> ExecutionId {
    w.start(w.together().lease(days(365)).timeout(Bound::NONE)).await.id
}

async fn subjects(w: &World, args: impl Arg<FeedArgs>) -> Vec<ExecutionId> {
    w.feed(args).await.iter().filter_map(|event| event.execution).collect()
}

fn after(cursor: &Cursor) -> FeedArgs {
    FeedArgs::new().after(cursor.as_str())
}

async fn feed_event_describes_its_execution_and_holds_no_payload(w: &World) {
    let job = of_kind("mail", job().lane("out").tag("user", "7")).payload("secret");
    let run = w.start(job).await;
    w.advance(secs(1));
    w.complete(success(&run, "secret")).await;
    let events = w.second().await.feed(()).await;
    let rows = events.iter().map(|it| (it.event_type, it.action, it.at, it.state.unwrap()));
    let expected = [
        (EventType::Lease, EventAction::Acquired, START, Running),
        (EventType::Completion, EventAction::Completed, START + secs(1), Completed),
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
    assert!(!format!("{events:?}").contains("secret"));
    for event in events {
        assert_eq!((&event.namespace, event.execution), (w.store.namespace(), Some(run.id)));
        assert_eq!((event.kind, event.lane), (Some("mail".into()), Some("out".into())));
        assert_eq!((event.attempt, event.epoch), (Some(1), Some(run.epoch)));
        assert_eq!((event.tags, event.actor), (Tags::from([("user", "7")]), Some("w".into())));
    }
}

async fn run_that_ends_without_an_ending_releases_its_lease(w: &World) {
    let run = w.start(job()).await;
    w.hand_back(&run).await;
    w.snooze(SnoozeArgs::new(w.take().await.handle, Span::ZERO)).await;
    w.fail(&w.take().await).await;
    assert_eq!(w.news(run.id).await, words(["lease:acquired lease:released"; 3]));
}

async fn every_ending_emits_exactly_one_completion_event(w: &World) {
    for state in terminal_states() {
        let id = w.sample(state).await;
        let _ = w.cancel_execution(id).await;
        w.tick(()).await;
        let events = w.feed_of(EventType::Completion).await;
        let own = events.iter().filter(|event| event.execution == Some(id));
        let found = Vec::from_iter(own.map(|event| (event.action.as_str(), event.state)));
        assert_eq!(found, [(state.as_str(), Some(state))]);
    }
}

async fn ending_after_a_replay_emits_a_completion_event_of_its_own(w: &World) {
    let id = w.kill(job()).await;
    w.replay_execution(id).await.took();
    w.drain().await;
    let events = w.feed_of(EventType::Completion).await;
    assert_eq!(words(events.iter().map(|event| event.action)), "failed completed");
    assert_eq!(events[0].reason.as_deref(), Some("permanent_failure"));
}

async fn feed_filters_by_type_and_tag(w: &World) {
    let both = w.finish(job().tag("user", "7").tag("plan", "pro")).await;
    let one = w.cancel_execution(w.add(job().tag("user", "7")).await).await.id;
    let other = w.finish(job().tag("user", "8")).await;
    let completions = || FeedArgs::new().types([EventType::Completion]);
    assert_eq!(subjects(w, completions()).await, [both, one, other]);
    assert_eq!(subjects(w, completions().tags([("user", "7")])).await, [both, one]);
    assert_eq!(
        subjects(w, FeedArgs::new().tags([("user", "7"), ("plan", "pro")])).await,
        [both; 2]
    );
    let two_types = FeedArgs::new().types([EventType::Lease, EventType::Operator]);
    assert_eq!(subjects(w, two_types).await, [both, one, other]);
}

async fn filtered_reader_finds_its_event_behind_many_that_it_drops(w: &World) {
    for _ in 0..150 {
        publish(w).await;
    }
    let id = w.finish(job()).await;
    assert_eq!(subjects(w, FeedArgs::new().types([EventType::Completion]).limit(1)).await, [id]);
}

async fn feed_resumes_after_any_event_in_another_engine(w: &World) {
    w.add_many(3, job()).await;
    w.drain().await;
    let (all, other) = (w.feed(()).await, w.second().await);
    assert_eq!(all.len(), 6);
    for (index, event) in all.iter().enumerate() {
        assert_eq!(other.feed(after(&event.cursor)).await, all[index + 1..]);
    }
    assert_eq!(w.read_feed(FeedArgs::new().limit(2)).await.events, all[..2]);
    assert_eq!(w.feed(FeedArgs::new().limit(1)).await, all);
}

async fn reader_from_now_sees_only_what_follows(w: &World) {
    let at_the_start = w.read_feed(FeedArgs::new().from_now(true)).await.cursor;
    let old = publish(w).await;
    let page = w.read_feed(FeedArgs::new().from_now(true)).await;
    let new = publish(w).await;
    assert_eq!((page.events, subjects(w, after(&page.cursor)).await), (vec![], vec![new]));
    assert_eq!(subjects(w, after(&at_the_start).from_now(true)).await, [old, new]);
}

async fn waiting_reader_gets_what_another_engine_commits(w: &World) {
    let other = w.second().await;
    let (page, id) = join(w.read_feed(FeedArgs::new().wait(secs(30))), publish(&other)).await;
    assert_eq!(page.events[0].execution, Some(id));
}

async fn feed_cursor_that_is_damaged_or_foreign_is_refused(w: &World) {
    let other = w.elsewhere().await;
    join(publish(w), publish(&other)).await;
    let damaged = altered(w.read_feed(()).await.cursor).into();
    for cursor in [damaged, other.read_feed(()).await.cursor] {
        w.refuses().read_feed(after(&cursor)).await.is("validation", &["cursor"]);
        w.refuses().ack_consumer(AckArgs::new("c", cursor)).await.is("validation", &["cursor"]);
    }
}

async fn feed_is_trimmed_after_a_day_and_a_trimmed_cursor_expires(w: &World) {
    let start = w.read_feed(()).await.cursor;
    let old = publish(w).await;
    let caught_up = w.read_feed(()).await.cursor;
    w.advance(hours(1));
    let new = publish(w).await;
    w.tick_after(almost(hours(23))).await;
    assert_eq!(subjects(w, after(&start)).await, [old, new]);
    w.tick_after(minutes(1)).await;
    w.refuses().read_feed(after(&start)).await.is("cursor_expired", &[]);
    assert_eq!(subjects(w, after(&caught_up)).await, [new]);
    assert_eq!(subjects(w, ()).await, [new]);
}

async fn cursor_of_the_last_event_outlives_the_trimming_of_that_event(w: &World) {
    publish(w).await;
    let handled = w.feed(()).await.remove(0).cursor;
    w.tick_after(days(2)).await;
    let new = publish(w).await;
    assert_eq!(subjects(w, after(&handled)).await, [new]);
}

async fn feed_is_trimmed_to_its_configured_length_and_age(w: &World) {
    w.configure(settings().max_feed(w.in_all::<u64>(2)).feed_retention(hours(1))).await;
    let all = [publish(w).await, publish(w).await, publish(w).await, publish(w).await];
    w.tick(()).await;
    assert_eq!(subjects(w, ()).await, all[2..]);
    w.tick_after(minutes(61)).await;
    assert_eq!(subjects(w, ()).await, NOTHING);
}

async fn consumers_cursor_is_stored_and_only_moves_forward(w: &World) {
    let all = [publish(w).await, publish(w).await, publish(w).await];
    let events = w.feed(()).await;
    let ack = async |n: usize| w.ack_consumer(AckArgs::new("c", events[n].cursor.clone())).await;
    let as_consumer = || FeedArgs::new().consumer("c");
    assert_eq!(subjects(w, as_consumer()).await, all);
    assert_eq!(ack(1).await.outcome, Effected::Applied);
    w.advance(secs(1));
    assert_eq!(ack(0).await.outcome, Effected::AlreadySatisfied);
    for engine in [w, &w.second().await] {
        assert_eq!(subjects(engine, as_consumer()).await, all[2..]);
    }
    assert_eq!(subjects(w, as_consumer().after(events[0].cursor.clone())).await, all[1..]);
    let view = w.list_consumers(()).await.items.remove(0);
    assert_eq!((&*view.name, view.lag, view.acked_at, view.expired), ("c", 1, START, false));
}

async fn consumer_holds_back_trimming_for_seven_days(w: &World) {
    w.configure(settings().max_feed(1)).await;
    publish(w).await;
    w.ack_consumer(AckArgs::new("c", w.read_feed(()).await.cursor)).await;
    let unread = [publish(w).await, publish(w).await];
    w.tick_after(almost(days(7))).await;
    assert_eq!(subjects(w, FeedArgs::new().consumer("c")).await, unread);
    w.tick_after(minutes(1)).await;
    w.refuses().read_feed(FeedArgs::new().consumer("c")).await.is("cursor_expired", &[]);
    assert!(w.list_consumers(()).await.items[0].expired);
}

async fn deleted_consumer_holds_nothing_back(w: &World) {
    w.ack_consumer(AckArgs::new("c", w.read_feed(()).await.cursor)).await;
    publish(w).await;
    assert_eq!(w.delete_consumer("c").await.outcome, Effected::Applied);
    assert_eq!(w.delete_consumer("c").await.outcome, Effected::AlreadySatisfied);
    w.tick_after(days(2)).await;
    assert_eq!((w.feed(()).await, w.list_consumers(()).await.items), (vec![], vec![]));
}

async fn client_awaits_the_result_that_another_engine_records(w: &World) {
    let (id, other) = (w.add(job()).await, w.second().await);
    let work = async {
        other.fail(failure(&other.take().await, "once").retry_after(Span::ZERO)).await;
        other.complete(success(&other.take().await, "result")).await
    };
    let (view, _) = join(w.await_execution(id), work).await;
    assert_eq!((view.state, view.result), (Completed, Some("result".into())));
}

async fn await_answers_at_once_after_an_ending_or_with_no_time_to_wait(w: &World) {
    assert_eq!(w.await_execution(w.kill(job()).await).await.state, Failed);
    let [waiting, expiring] = w.add_each([job(), job().expires(secs(1))]).await;
    assert_eq!(w.await_execution(AwaitArgs::new(waiting).wait(Span::ZERO)).await.state, Ready);
    w.advance(secs(1));
    assert_eq!(w.await_execution(expiring).await.state, Expired);
}

/// A cursor of this store that points into the events of another, as one from before a restore does.
async fn from_a_lost_past((past, theirs): (&World, &Cursor), w: &World) -> Cursor {
    let graft = |theirs: &Cursor, ours: &Cursor| -> Cursor {
        let token = internal::TokenKind { prefix: "ffe", what: "feed cursor" };
        let read = |cursor: &Cursor| {
            token.decode::<(StoreId, (u64, u32, Option<u32>))>(cursor.as_str()).unwrap()
        };
        token.encode(&(read(ours).0, read(theirs).1)).into()
    };
    let (ours, count) = (w.read_feed(()).await.cursor, w.engine.partitions() as usize);
    if count == 1 {
        return graft(theirs, &ours);
    }
    let marks = async |w: &World, cursor| {
        Bookmarks::parse(w.store.info().await.unwrap().id, count, Some(cursor)).unwrap()
    };
    let (theirs, mut ours, index) =
        (marks(past, theirs).await, marks(w, &ours).await, home_of("k", count));
    ours.set(index, &graft(&theirs.get(index).unwrap(), &ours.get(index).unwrap())).unwrap();
    ours.cursor()
}

async fn cursor_from_before_a_restore_is_refused_however_far_the_feed_has_grown(w: &World) {
    let past = w.elsewhere().await;
    past.finish(w.together().tag("lost", "yes")).await;
    let from_now = past.read_feed(FeedArgs::new().from_now(true)).await.cursor;
    let lost = from_a_lost_past((&past, &from_now), w).await;
    assert_eq!(from_now, past.read_feed(()).await.cursor);
    let is_refused = async || {
        w.refuses().read_feed(after(&lost)).await.is("cursor_expired", &["lost its last writes"]);
        w.refuses().ack_consumer(AckArgs::new("audit", &lost)).await.is("cursor_expired", &[]);
    };
    is_refused().await;
    w.finish(w.together()).await;
    let own = w.read_feed(()).await.cursor;
    is_refused().await;
    w.advance(days(2));
    w.finish(w.together()).await;
    is_refused().await;
    w.tick(()).await;
    is_refused().await;
    assert_eq!(w.feed(after(&own)).await.len(), 2);
}
