//! Making users' text harmless to a terminal, and short words for values.

use bytes::Bytes;
use fenceflow::{Timestamp, contracts::Tags};
use ff_server::shared::human;
use std::fmt::Write;

/// Whether a terminal or a pager acts on it: controls, line separators and overrides of direction.
fn acts(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn escaped(text: &str, keep: &[char]) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if acts(c) && !keep.contains(&c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// The text on one line, with all that a terminal acts on spelt out.
pub(crate) fn line(text: &str) -> String {
    escaped(text, &[])
}

/// Like [`line()`], but line breaks and tabs stay.
pub(crate) fn block(text: &str) -> String {
    escaped(text, &['\n', '\t'])
}

/// The same JSON value, with the characters that JSON allows but a terminal acts on escaped too.
pub(crate) fn json(json: &str) -> String {
    let mut safe = String::with_capacity(json.len());
    for c in json.chars() {
        if acts(c) && c > ' ' {
            let _ = write!(safe, "\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    safe
}

/// The start of a payload or a result.
pub(crate) fn preview(bytes: &Bytes) -> String {
    const MOST: usize = 2000;
    let size = human::count(bytes.len() as u64, "byte");
    match str::from_utf8(bytes).map(str::trim_end) {
        Ok(text) if text.chars().nth(MOST).is_none() => text.into(),
        Ok(text) => format!("{} ({size} in all)", human::shortened(text, MOST)),
        Err(_) => human::encoded(bytes).unwrap_or_else(|| format!("({size}, not text)")),
    }
}

pub(crate) fn tags(tags: &Tags) -> String {
    list(tags.iter().map(|(key, value)| format!("{key}={value}")))
}

pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// When something was done, by whom and why.
pub(crate) fn recorded(deed: &fenceflow::contracts::Recorded) -> String {
    let actor = deed.actor.as_ref().map(|actor| format!(" by {actor}")).unwrap_or_default();
    let reason = deed.reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
    format!("{}{actor}{reason}", relative(deed.at))
}

/// How far a time is from now.
pub(crate) fn relative(time: Timestamp) -> String {
    human::relative(time, std::time::SystemTime::now().into())
}

/// The exact time, and how far away it is.
pub(crate) fn when(time: Timestamp) -> String {
    format!("{time} ({})", relative(time))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    const NASTY: &str = "[a-z\\x00-\\x1f\\x7f-\\x9f\u{2028}-\u{202e}\u{2066}é\"\\\\]{0,24}";

    #[test]
    fn escape_sequences_are_spelt_out() {
        assert_eq!(line("a\x1b[2J\r\n\u{9b}\u{202e}é"), r"a\u{1b}[2J\r\n\u{9b}\u{202e}é");
        assert_eq!(block("a\r\n\tb"), "a\\r\n\tb");
    }

    proptest! {
        #[test]
        fn a_line_holds_nothing_that_a_terminal_acts_on(text in NASTY) {
            prop_assert!(line(&text).chars().all(|c| c == 'é' || (' '..='~').contains(&c)));
        }

        #[test]
        fn escaped_json_is_harmless_and_keeps_its_value(text in NASTY) {
            let safe = json(&serde_json::to_string(&text).unwrap());
            prop_assert!(safe.chars().all(|c| c == 'é' || (' '..='~').contains(&c)));
            prop_assert_eq!(serde_json::from_str::<String>(&safe).unwrap(), text);
        }
    }
}
