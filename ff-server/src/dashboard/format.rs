//! Numbers, times and bytes as people read them.

use ff_core::Span;

/// `1234567` as `1,234,567`.
pub(super) fn number(value: u64) -> String {
    let digits = value.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

pub(super) fn executions(count: u64) -> String {
    format!("{} execution{}", number(count), if count == 1 { "" } else { "s" })
}

/// A length of time in at most two units.
pub(super) fn span(span: Span) -> String {
    let (millis, secs) = (span.as_millis(), span.as_millis() / 1000);
    let (large, small) = match secs {
        0 => return format!("{millis}ms"),
        1..10 => return format!("{}s", (millis / 100) as f64 / 10.0),
        10..60 => return format!("{secs}s"),
        60..3600 => ((secs / 60, "m"), (secs % 60, "s")),
        3600..86_400 => ((secs / 3600, "h"), (secs / 60 % 60, "m")),
        _ => ((secs / 86_400, "d"), (secs / 3600 % 24, "h")),
    };
    match (large, small) {
        ((large, unit), (0, _)) => format!("{large}{unit}"),
        ((large, unit), (small, small_unit)) => format!("{large}{unit} {small}{small_unit}"),
    }
}

pub(super) fn size(bytes: usize) -> String {
    match bytes {
        0..1024 => format!("{bytes} B"),
        1024..1_048_576 => format!("{:.1} KiB", bytes as f64 / 1024.0),
        _ => format!("{:.1} MiB", bytes as f64 / 1_048_576.0),
    }
}

/// A stable word such as `needs_repair` as `needs repair`.
pub(super) fn words(word: &str) -> String {
    word.replace('_', " ")
}

pub(super) fn capital(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// One of the engine's messages, as a sentence.
pub(super) fn sentence(message: &str) -> String {
    format!("{}.", capital(&visible(message.trim_end_matches('.'))))
}

/// Gives control characters a picture, since a browser drops or hides them.
pub(super) fn visible(text: &str) -> String {
    let picture = |c: char| match c {
        '\n' | '\t' => c,
        '\0'..' ' => char::from_u32(0x2400 + u32::from(c)).unwrap_or(char::REPLACEMENT_CHARACTER),
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.replace("\r\n", "\n").chars().map(picture).collect()
}

/// At most `count` characters, with an ellipsis for the rest.
pub(super) fn shortened(text: &str, count: usize) -> String {
    if text.chars().nth(count).is_none() {
        return text.into();
    }
    text.chars().take(count - 1).chain(['…']).collect()
}

/// Lays out valid JSON over lines. It moves only blanks, so every digit and the order of keys stay.
pub(super) fn indented(json: &str) -> String {
    let mut out = String::new();
    let new_line = |out: &mut String, depth: usize| {
        out.push('\n');
        out.extend(std::iter::repeat_n("  ", depth.min(16)));
    };
    let (mut depth, mut in_string, mut opened) = (0_usize, false, false);
    let mut chars = json.chars();
    while let Some(c) = chars.next() {
        if in_string {
            out.push(c);
            in_string = c != '"';
            out.extend(if c == '\\' { chars.next() } else { None });
        } else if !c.is_ascii_whitespace() {
            let closes = matches!(c, '}' | ']');
            depth = depth.saturating_sub(closes.into());
            if opened != closes {
                new_line(&mut out, depth);
            }
            out.push(c);
            (opened, in_string) = (matches!(c, '{' | '['), c == '"');
            depth += usize::from(opened);
            match c {
                ',' => new_line(&mut out, depth),
                ':' => out.push(' '),
                _ => {}
            }
        }
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indenting_keeps_digits_strings_and_empty_containers() {
        let json = r#"{"b":[1.10,123456789012345678901234567890],"a":{},"s":"{\", :"}"#;
        let laid_out = "{\n  \"b\": [\n    1.10,\n    123456789012345678901234567890\n  ],\n  \
                        \"a\": {},\n  \"s\": \"{\\\", :\"\n}";
        assert_eq!(indented(json), laid_out);
    }

    #[test]
    fn spans_and_numbers_read_plainly() {
        let spans = [0, 999, 1250, 59_999, 60_000, 3_660_000, 90_000_000].map(Span::from_millis);
        assert_eq!(spans.map(span), ["0ms", "999ms", "1.2s", "59s", "1m", "1h 1m", "1d 1h"]);
        assert_eq!([0, 999, 1000, 1_234_567].map(number), ["0", "999", "1,000", "1,234,567"]);
    }
}
