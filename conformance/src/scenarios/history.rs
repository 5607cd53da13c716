//! An execution's history and its pages.

use super::kit::*;
use std::collections::BTreeSet;

pub(super) fn checks() -> Vec<Check> {
    scenarios![
        each_event_has_its_time_attempt_epoch_actor_and_states,
        history_is_the_same_whether_or_not_the_tick_ran,
        renewals_and_progress_are_not_transitions,
        operation_ids_are_distinct_sha256_and_never_change,
        history_page_holds_a_hundred_unless_it_asks_for_one_to_a_thousand,
        history_cursor_is_pinned_to_the_last_event_at_its_first_page,
        history_cursor_that_is_damaged_or_anothers_is_refused,
    ]
}

/// An execution that is ready, with this many events.
async fn with_events(w: &World, count: i32) -> ExecutionId {
    let id = w.add(job()).await;
    join_all((1..count).map(|n| w.change_priority(PriorityArgs::new(id, n)))).await;
    id
}

fn sequences(page: &HistoryPage) -> Vec<u32> {
    page.events.iter().map(|event| event.sequence).collect()
}

async fn each_event_has_its_time_attempt_epoch_actor_and_states(w: &World) {
    let id = w.add(job().backoff(Backoff::fixed(secs(2)))).await;
    w.advance(secs(1));
    w.fail(failure(&w.take_with(ClaimArgs::new("ann")).await, "boom")).await;
    w.tick_after(secs(2)).await;
    w.take_with(ClaimArgs::new("bob")).await;
    w.tick_after(secs(30)).await;
    w.cancel_execution(ActArgs::new(id).audit(by("cat", "enough"))).await.took();

    let page = w.second().await.read_history(id).await;
    assert_eq!((page.coverage, page.next), (Coverage::Complete, None));
    let rows = page.events.iter().map(|it| {
        let HistoryEvent { sequence, transition, attempt, epoch, to, .. } = it;
        let (at, from) = (it.at.since(START), it.from.map_or("-", State::as_str));
        let actor = it.actor.as_deref().unwrap_or("-");
        format!(
            "{sequence} {at} {transition} {from}>{to} attempt {attempt} epoch {epoch} by {actor}"
        )
    });
    let expected = [
        "1 0s enqueued ->ready attempt 0 epoch 0 by -",
        "2 1s claimed ready>running attempt 1 epoch 1 by ann",
        "3 1s attempt_failed running>scheduled attempt 1 epoch 1 by ann",
        "4 3s due scheduled>ready attempt 1 epoch 1 by -",
        "5 3s claimed ready>running attempt 2 epoch 2 by bob",
        "6 33s interrupted running>reclaimable attempt 2 epoch 2 by -",
        "7 33s cancelled reclaimable>cancelled attempt 2 epoch 3 by cat",
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
}

async fn history_is_the_same_whether_or_not_the_tick_ran(w: &World) {
    let mut histories = Vec::new();
    for ticks in [true, false] {
        let w = w.elsewhere().await;
        let id = w.add(job().delay(secs(10))).await;
        for _ in 0..2 {
            for _ in 0..6 {
                w.advance(secs(10));
                if ticks {
                    w.tick(()).await;
                }
            }
            w.take().await;
        }
        let events = w.history(id).await.into_iter();
        histories.push(words(events.map(|it| format!("{}@{}", it.transition, it.at.since(START)))));
    }
    assert_eq!(histories, ["enqueued@0s due@10s claimed@1m interrupted@1m30s reclaimed@2m"; 2]);
}

async fn renewals_and_progress_are_not_transitions(w: &World) {
    let run = w.start(job()).await;
    w.advance(secs(1));
    w.renew(&run).await;
    w.report_progress(ProgressArgs::new(&run.handle, 50)).await;
    assert_eq!(w.story(run.id).await, "enqueued claimed");
    assert_eq!(w.news(run.id).await, "lease:acquired");
    assert_eq!(w.get_execution(run.id).await.updated_at, START);
}

async fn operation_ids_are_distinct_sha256_and_never_change(w: &World) {
    let [a, b] = [w.finish(job()).await, w.finish(job()).await];
    let before = [w.history(a).await, w.history(b).await].concat();
    let ids = BTreeSet::from_iter(before.iter().map(|event| &event.operation_id));
    assert_eq!(ids.len(), 6);
    assert!(ids.iter().all(|id| id.len() == 64 && id.bytes().all(|it| it.is_ascii_hexdigit())));
    w.advance(secs(1));
    w.replay_execution(a).await.took();
    assert_eq!(w.second().await.history(a).await[..3], before[..3]);
}

async fn history_page_holds_a_hundred_unless_it_asks_for_one_to_a_thousand(w: &World) {
    let id = with_events(w, 101).await;
    assert_eq!(sequences(&w.read_history(id).await), Vec::from_iter(1..=100));
    let all = w.read_history(HistoryArgs::new(id).limit(1000)).await;
    assert_eq!((sequences(&all), all.next), (Vec::from_iter(1..=101), None));
    assert_eq!(sequences(&w.read_history(HistoryArgs::new(id).limit(1)).await), [1]);
    for limit in [0, 1001] {
        w.refuses()
            .read_history(HistoryArgs::new(id).limit(limit))
            .await
            .is("validation", &["limit"]);
    }
}

async fn history_cursor_is_pinned_to_the_last_event_at_its_first_page(w: &World) {
    let id = with_events(w, 5).await;
    let args = || HistoryArgs::new(id).limit(2);
    let first = w.read_history(args()).await;
    w.complete(&w.take().await).await;
    let second = w.second().await.read_history(args().cursor(first.next.clone().unwrap())).await;
    let third = w.read_history(args().cursor(second.next.clone().unwrap())).await;
    assert_eq!([&first, &second, &third].map(sequences), [vec![1, 2], vec![3, 4], vec![5]]);
    assert_eq!((third.next, third.coverage), (None, Coverage::Complete));
    assert_eq!(w.history(id).await.len(), 7);
}

async fn history_cursor_that_is_damaged_or_anothers_is_refused(w: &World) {
    let [id, other] = [with_events(w, 3).await, with_events(w, 3).await];
    let cursor = w.read_history(HistoryArgs::new(id).limit(1)).await.next.unwrap();
    let of_the_feed = w.read_feed(()).await.cursor;
    for damaged in [altered(&cursor).into(), "".into(), of_the_feed] {
        let args = HistoryArgs::new(id).cursor(damaged);
        w.refuses().read_history(args).await.is("validation", &["cursor"]);
    }
    let args = HistoryArgs::new(other).cursor(cursor);
    w.refuses().read_history(args).await.is("validation", &["cursor", "execution"]);
}
