//! Taking and holding. Holds need not be shared between processes, so one connection takes.

use super::kit::*;
use crate::Extra;
use futures_util::future::join_all;
use std::time::{Duration, Instant};

pub(super) fn checks() -> Vec<Check> {
    checks![
        take_merges_lines_in_position_order,
        take_gives_row_stamp_and_payload_but_no_result,
        take_stops_once_payloads_reach_max_bytes,
        hold_hides_executions_from_later_takes,
        hold_hides_nothing_from_other_methods,
        hold_ends_with_an_applied_stale_or_empty_change,
        hold_outlasts_a_refused_change,
        hold_ends_when_its_time_is_up,
        hold_lasts_for_its_time,
        hold_stays_with_its_places_and_hides_no_others,
        concurrent_takers_do_not_overlap,
        workers_on_separate_connections_claim_each_execution_once,
    ]
}

async fn fill(store: &Store, length: u32) -> (Vec<Place>, CommitId) {
    let places: Vec<_> = (0..length).map(|n| place("line", n, n)).collect();
    let stamp = change().create_all(&places).apply(store).await;
    (places, stamp)
}

async fn take_merges_lines_in_position_order(store: &Store) {
    let lines = ["b", "a", "a", "c", "b", "b", "a"];
    let places: Vec<_> = (0..).zip(lines).map(|(n, line)| place(line, n + 1, 50 - n)).collect();
    change().create_all(&places).create(&place("a2", 0, 99)).apply(store).await;
    let lines = ["c", "none", "a", "b"];
    assert_eq!(store.taken(&take(&lines, 0)).await, []);
    assert_eq!(store.peek(&take(&lines, 4)).await, places[..4]);
    assert_eq!(store.peek(&take(&lines, 100)).await, places);
}

async fn take_gives_row_stamp_and_payload_but_no_result(store: &Store) {
    let place = place("line", 1, 1);
    let stamp = change().create(&place).apply(store).await;
    let finish = change().update(&place, stamp, |put| put.result = Blob::Set(bytes("r")));
    let (stamp, payload) = (finish.apply(store).await, Some(bytes("payload")));
    let execution = Some(StoredExecution { stamp, row: Some(row()), payload, result: None });
    assert_eq!(store.take(&take(&["line"], 5)).await.unwrap(), [Taken { place, execution }]);
}

async fn take_stops_once_payloads_reach_max_bytes(store: &Store) {
    let (places, _) = fill(store, 8).await;
    let up_to = |max_bytes| Take { max_bytes, ..take(&["line"], 100) };
    let size = "payload".len();
    for (max_bytes, count) in [(0, 1), (1, 1), (2 * size, 2), (2 * size + 1, 3), (100 * size, 8)] {
        same(
            format_args!("{max_bytes} bytes"),
            store.peek(&up_to(max_bytes)).await,
            &places[..count],
        );
    }
    if store.has(Extra::Holds) {
        assert_eq!(store.taken(&up_to(1)).await, places[..1]);
        same("what that take did not return", store.taken(&up_to(100 * size)).await, &places[1..]);
    }
}

async fn hold_hides_executions_from_later_takes(store: &Store) {
    store.needs(Extra::Holds);
    let (places, _) = fill(store, 6).await;
    let takes = [(); 3].map(|()| take(&["line"], 2));
    for (take, expected) in takes.iter().zip(places.chunks(2)) {
        assert_eq!(store.taken(take).await, expected);
    }
    assert_eq!(store.taken(&take(&["line", "other"], 10)).await, []);
    change().release(&takes[1]).apply(store).await;
    assert_eq!(store.taken(&take(&["line"], 10)).await, places[2..4]);
    change().release(&takes[2]).release(&takes[0]).apply(store).await;
    assert_eq!(store.taken(&take(&["line"], 10)).await, [&places[..2], &places[4..]].concat());
}

async fn hold_hides_nothing_from_other_methods(store: &Store) {
    let (places, stamp) = fill(store, 3).await;
    let before = store.contents().await;
    assert_eq!(store.taken(&take(&["line"], 10)).await, places);
    same("what the namespace holds", &store.contents().await, &before);
    assert_eq!(store.count(&[bytes("line")], 10).await.unwrap(), [3]);
    change().act(&places[0], stamp, ExecutionAction::Delete).apply(store).await;
}

async fn hold_ends_with_an_applied_stale_or_empty_change(store: &Store) {
    store.needs(Extra::Holds);
    let (places, stamp) = fill(store, 3).await;
    let takes = [(); 4].map(|()| take(&["line"], 10));
    assert_eq!(store.taken(&takes[0]).await, places);
    change().release(&takes[0]).apply(store).await;
    assert_eq!(store.taken(&takes[1]).await, places, "after an empty change");
    let stale = change().require("key", Guard::Stamp(stamp)).release(&takes[1]);
    stale.stale_on(store, record_key("key")).await;
    assert_eq!(store.taken(&takes[2]).await, places, "after a stale change");
    let claim = change().act(&places[0], stamp, ExecutionAction::Move(place("running", 0, 0)));
    claim.release(&takes[2]).apply(store).await;
    assert_eq!(store.taken(&takes[3]).await, places[1..], "after an applied change");
}

async fn hold_outlasts_a_refused_change(store: &Store) {
    store.needs(Extra::Holds);
    let (places, _) = fill(store, 2).await;
    let first = take(&["line"], 10);
    assert_eq!(store.taken(&first).await, places);
    store.seal(true).await.unwrap();
    change().put("key", "1").release(&first).try_send(store).await.unwrap_err();
    store.seal(false).await.unwrap();
    assert_eq!(store.taken(&take(&["line"], 10)).await, []);

    store.seal(true).await.unwrap();
    change().release(&first).apply(store).await;
    store.seal(false).await.unwrap();
    assert_eq!(store.taken(&take(&["line"], 10)).await, places, "a release passes the seal");
}

async fn hold_ends_when_its_time_is_up(store: &Store) {
    store.needs(Extra::Holds);
    let (places, _) = fill(store, 1).await;
    let brief = Take { hold_for: Duration::from_millis(50), ..take(&["line"], 1) };
    assert_eq!(store.taken(&brief).await, places);
    let deadline = store.now().await.unwrap() + Duration::from_secs(5);
    loop {
        let overdue = store.now().await.unwrap() > deadline;
        if store.taken(&take(&["line"], 1)).await == places {
            return;
        }
        assert!(!overdue, "a hold of 50 ms has lasted 5 s");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

async fn concurrent_takers_do_not_overlap(store: &Store) {
    store.needs(Extra::Holds);
    let places: Vec<_> = (0..240).map(|n| place(["a", "b"][n as usize % 2], n, n)).collect();
    change().create_all(&places).apply(store).await;
    let taker = |lines: &'static [&'static str]| {
        let backend = store.backend();
        tokio::spawn(async move {
            let mut mine = Vec::new();
            for _ in 0..8 {
                mine.extend(backend.take(&take(lines, 5)).await.unwrap());
            }
            mine
        })
    };
    let lines: [&[&str]; 6] = [&["a", "b"], &["b", "a"], &["a"], &["b"], &["a", "b"], &["b", "a"]];
    let takers = join_all(lines.map(taker)).await;
    let mut taken: Vec<_> =
        takers.into_iter().flat_map(Result::unwrap).map(|it| it.place).collect();
    taken.extend(store.taken(&take(&["a", "b"], 1000)).await);
    taken.sort_by_key(|place| place.position);
    assert_eq!(taken.len(), places.len(), "each execution is taken once");
    assert_eq!(taken, places);
}

async fn workers_on_separate_connections_claim_each_execution_once(store: &Store) {
    let (places, _) = fill(store, 120).await;
    let worker = async |_| {
        let (store, mut mine) = (store.connect().await, Vec::new());
        loop {
            let take = take(&["line"], 7);
            let taken = store.take(&take).await.unwrap();
            if taken.is_empty() {
                return mine;
            }
            let claim = taken.iter().fold(change().release(&take), |change, taken| {
                let stamp = taken.execution.as_ref().expect("the place has its execution").stamp;
                let to = Place { line: bytes("running"), ..taken.place.clone() };
                change.act(&taken.place, stamp, ExecutionAction::Move(to))
            });
            if claim.send(&store).await == Committed::Applied {
                mine.extend(taken.into_iter().map(|taken| taken.place));
            }
        }
    };
    let mut claimed = join_all((0..4).map(worker)).await.concat();
    claimed.sort();
    assert_eq!(claimed, places);
    assert_eq!(store.line("running").await, positions_of(&places));
}

async fn hold_lasts_for_its_time(store: &Store) {
    store.needs(Extra::Holds);
    let (places, _) = fill(store, 2).await;
    assert_eq!(store.taken(&take(&["line"], 1)).await, places[..1]);
    let (start, brief) = (Instant::now(), Duration::from_millis(900));
    assert_eq!(store.taken(&Take { hold_for: brief, ..take(&["line"], 1) }).await, places[1..]);
    let is_free = async {
        loop {
            match store.taken(&take(&["line"], 9)).await {
                taken if taken.is_empty() => tokio::time::sleep(brief / 20).await,
                taken => return taken,
            }
        }
    };
    same("what is free first", store.in_time("a hold ends", is_free).await, &places[1..]);
    assert!(start.elapsed() > brief * 9 / 10, "a hold of {brief:?} ended in {:?}", start.elapsed());
}

async fn hold_stays_with_its_places_and_hides_no_others(store: &Store) {
    store.needs(Extra::Holds);
    let held = [5, 6].map(|n| place("line", n, n));
    let stamp = change().create_all(&held).apply(store).await;
    assert_eq!(store.taken(&take(&["line"], 9)).await, held);
    let new = [place("line", 1, 1), place("other", 5, 7), place("line", 9, 9)];
    change().create_all(&new).apply(store).await;
    same("a take of what came around a hold", store.taken(&take(&["line", "other"], 9)).await, new);

    let moved = [5, 6].map(|n| place("moved", n, n));
    let moves = change().act(&held[0], stamp, ExecutionAction::Move(moved[0].clone()));
    moves.update(&held[1], stamp, |put| put.place = moved[1].clone()).apply(store).await;
    same("a take of what has left a hold", store.taken(&take(&["moved"], 9)).await, moved);
}
