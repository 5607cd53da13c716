//! Comparisons whose failures show the values, however large those are.

use bytes::Bytes;
use std::fmt::{Debug, Display};

/// Like `assert_eq!`, but shows only the surroundings of the first difference.
#[track_caller]
pub(super) fn same<A, B>(what: impl Display, found: A, expected: B)
where
    A: PartialEq<B> + Debug,
    B: Debug,
{
    if found == expected {
        return;
    }
    let (found, expected) = (format!("{found:?}"), format!("{expected:?}"));
    let at = shared_length(found.as_bytes(), expected.as_bytes());
    let around = |text: &str| {
        let from = text.floor_char_boundary(at.saturating_sub(200));
        let to = text.floor_char_boundary(at + 300);
        let dots = |is_cut| if is_cut { "..." } else { "" };
        format!("{}{}{}", dots(from > 0), &text[from..to], dots(to < text.len()))
    };
    panic!("{what}\n   found: {}\nexpected: {}", around(&found), around(&expected));
}

#[track_caller]
pub(super) fn same_bytes(what: impl Display, found: Option<Bytes>, expected: &Bytes) {
    let Some(found) = found else { panic!("{what}: {} bytes are missing", expected.len()) };
    if found != expected {
        let at = shared_length(&found, expected);
        let from = |all: &Bytes| all.slice(at..all.len().min(at + 16));
        panic!(
            "{what}: {} bytes were written and {} came back, with {:?} for {:?} at byte {at}",
            expected.len(),
            found.len(),
            from(&found),
            from(expected),
        );
    }
}

/// A key as a message shows it: a long one by its length and its end.
pub(super) fn brief(key: &[u8]) -> String {
    match key.len() {
        ..=40 => format!("`{}`", key.escape_ascii()),
        length => format!("of {length} bytes that ends in `{}`", key[length - 4..].escape_ascii()),
    }
}

fn shared_length(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

/// The answer to a list of one question.
#[track_caller]
pub(super) fn only<T>(mut answers: Vec<T>) -> T {
    assert!(answers.len() == 1, "one {} is due, not {}", std::any::type_name::<T>(), answers.len());
    answers.remove(0)
}
