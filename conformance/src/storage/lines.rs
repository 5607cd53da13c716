//! Reading lines: positions, heads and counts.

use super::kit::*;

pub(super) fn checks() -> Vec<Check> {
    checks![
        positions_are_in_byte_order,
        positions_are_paged_both_ways,
        line_names_are_distinct_and_in_byte_order,
        lines_of_1024_bytes_differ_by_their_last_byte,
        heads_finds_the_first_place_under_each_prefix,
        heads_follows_moves_and_forgets_empty_lines,
        count_is_exact_up_to_its_cap,
        thousands_of_lines_fit_in_one_call,
    ]
}

async fn positions_are_in_byte_order(store: &Store) {
    // Ranks differ first in their first, middle and last bytes, and pairs of ids share a rank.
    let mut places = Vec::new();
    for byte in [0xFF, 0x61, 0x00, 0x80, 0x42, 0x7F] {
        for at in [11, 7, 0, 11] {
            let mut rank = [if byte == 0xFF { 0xFF } else { 0 }; 12];
            rank[at] = byte;
            let position = Position::new(rank, id(1000 - 11 * places.len() as u32));
            places.push(Place { line: bytes("line"), position });
        }
    }
    for byte in [0x00, 0xFF] {
        places.push(Place { line: bytes("line"), position: Position([byte; 28]) });
    }
    change().create_all(&places).apply(store).await;
    places.sort();
    assert_eq!(store.line("line").await, positions_of(&places));
    let back = LineRange { line: bytes("line"), after: None, limit: ALL, reverse: true };
    let back = only(store.positions(&[back]).await.unwrap());
    assert_eq!(back.into_iter().rev().collect::<Vec<_>>(), positions_of(&places));
    assert_eq!(store.heads(&[bytes("line")]).await.unwrap(), places[..1]);
    assert_eq!(store.taken(&take(&["line"], 100)).await, places);
}

async fn positions_are_paged_both_ways(store: &Store) {
    let at = |n| place("line", n, n);
    let neighbours = [place("lin", 3, 10), place("line2", 3, 11)];
    change().create_all(&[2, 4, 6, 8].map(at)).create_all(&neighbours).apply(store).await;
    let case = |line: &str, after: Option<u32>, limit, reverse, expected: &[u32]| {
        let after = after.map(|n| at(n).position);
        let expected: Vec<_> = expected.iter().map(|&n| at(n).position).collect();
        (LineRange { line: bytes(line), after, limit, reverse }, expected)
    };
    let cases = [
        case("line", None, 3, false, &[2, 4, 6]),
        case("line", None, 3, true, &[8, 6, 4]),
        case("none", None, ALL, false, &[]),
        case("line", Some(4), ALL, false, &[6, 8]),
        case("line", Some(6), ALL, true, &[4, 2]),
        case("line", Some(5), 1, false, &[6]),
        case("line", Some(5), 1, true, &[4]),
        case("line", Some(8), ALL, false, &[]),
        case("line", Some(2), ALL, true, &[]),
        case("line", None, 0, false, &[]),
    ];
    let (ranges, expected): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    assert_eq!(store.positions(&ranges).await.unwrap(), expected);
}

/// Checks that lines, given in byte order and with one prefix, are kept apart and in that order.
async fn assert_apart(store: &Store, prefix: &[u8], lines: &[Bytes]) {
    let places: Vec<_> = (0..).zip(lines).map(|(n, line)| place(line, 100 - n, n)).collect();
    change().create_all(&places).apply(store).await;
    assert_eq!(store.heads(&[bytes(prefix)]).await.unwrap(), places);
    assert_eq!(store.count(lines, 10).await.unwrap(), vec![1; lines.len()]);
    for at in &places {
        assert_eq!(store.line(&at.line).await, [at.position]);
        let take = Take { lines: vec![at.line.clone()], ..take(&[], 10) };
        assert_eq!(&only(store.taken(&take).await), at);
    }
}

async fn line_names_are_distinct_and_in_byte_order(store: &Store) {
    let ends: [&[u8]; 14] = [
        b"", b"\x01", b" ", b"%", b"*", b":", b"A", b"B", b"a", b"a\x01", b"b", b"{a}", b"\x80",
        b"\xfe",
    ];
    assert_apart(store, b"l", &ends.map(|end| bytes([b"l", end].concat()))).await;
}

async fn lines_of_1024_bytes_differ_by_their_last_byte(store: &Store) {
    let stem: Vec<_> = noise(1, 1023).iter().map(|byte| *byte.clamp(&1, &0xFE)).collect();
    let lines = [0x01, 0x61, 0xFE].map(|last| bytes([&stem[..], &[last]].concat()));
    assert_apart(store, &stem, &lines).await;
    assert_eq!(only(store.heads(&lines[2..]).await.unwrap()).line, lines[2]);
}

async fn heads_finds_the_first_place_under_each_prefix(store: &Store) {
    let lines: [&[u8]; 8] = [b"a", b"b", b"b/1", b"b\xfe\xfe", b"c", b"d%", b"d%1", b"dx"];
    let firsts: Vec<_> = (0..).zip(lines).map(|(n, line)| place(line, 1, 100 + n)).collect();
    let seconds: Vec<_> = (0..).zip(lines).map(|(n, line)| place(line, 2, n)).collect();
    change().create_all(&firsts).create_all(&seconds).apply(store).await;
    let several = ["d%", "none", "b", "*", "_"].map(bytes);
    for (prefixes, expected) in [(&several[..], &[1, 2, 3, 5, 6][..]), (&[bytes(b"b\xfe")], &[3])] {
        let found = store.heads(prefixes).await.unwrap();
        let expected = Vec::from_iter(expected.iter().map(|&n| firsts[n].clone()));
        let lines = |heads: &[Place]| Vec::from_iter(heads.iter().map(|head| head.line.clone()));
        same(
            format_args!("the lines of `heads({prefixes:?})`, in byte order"),
            lines(&found),
            lines(&expected),
        );
        same(format_args!("the places of `heads({prefixes:?})`"), found, expected);
    }
}

async fn heads_follows_moves_and_forgets_empty_lines(store: &Store) {
    let (one, two, moved) = (place("l/a", 1, 1), place("l/a", 2, 2), place("l/b", 1, 1));
    let heads = async || store.heads(&[bytes("l/")]).await.unwrap();
    let created = change().create(&one).create(&two).apply(store).await;
    let stamp =
        change().act(&one, created, ExecutionAction::Move(moved.clone())).apply(store).await;
    assert_eq!(heads().await, [two.clone(), moved.clone()]);

    // One execution enters a line as the last one leaves it.
    let swap = change().update(&moved, stamp, |put| put.place = one.clone());
    let stamp = swap.act(&two, created, ExecutionAction::Delete).apply(store).await;
    assert_eq!(only(heads().await), one);
    change().act(&one, stamp, ExecutionAction::Delete).apply(store).await;
    assert_eq!(heads().await, []);
}

async fn count_is_exact_up_to_its_cap(store: &Store) {
    let five: Vec<_> = (0..5).map(|n| place("five", n, n)).collect();
    let stamp = change().create_all(&five).create(&place("f", 9, 9)).apply(store).await;
    let lines = ["five", "none", "f", "five"].map(bytes);
    assert_eq!(store.count(&lines, 100).await.unwrap(), [5, 0, 1, 5]);
    assert_eq!(store.count(&lines, 3).await.unwrap(), [3, 0, 1, 3]);
    assert_eq!(store.count(&lines, 0).await.unwrap(), [0; 4]);
    let moves = change().act(&five[0], stamp, ExecutionAction::Move(place("f", 0, 0)));
    moves.act(&five[1], stamp, ExecutionAction::Delete).apply(store).await;
    assert_eq!(store.count(&lines, 100).await.unwrap(), [3, 0, 2, 3]);
}

async fn thousands_of_lines_fit_in_one_call(store: &Store) {
    let places: Vec<_> = (0..2500).map(|n| place(format!("line {n:04}"), n, n)).collect();
    let lines: Vec<_> = places.iter().map(|at| at.line.clone()).collect();
    change().create_all(&places).apply(store).await;
    same("heads of one prefix", store.heads(&[bytes("line")]).await.unwrap(), &places[..]);
    same("heads of many prefixes", store.heads(&lines).await.unwrap(), &places[..]);
    same("count", store.count(&lines, 5).await.unwrap(), [1; 2500]);
    let range =
        |line: &Line| LineRange { line: line.clone(), after: None, limit: 5, reverse: false };
    let found = store.positions(&lines.iter().map(range).collect::<Vec<_>>()).await.unwrap();
    same("positions", found, Vec::from_iter(positions_of(&places).chunks(1)));
    same("take", store.taken(&Take { lines, ..take(&[], 50) }).await, &places[..50]);
}
