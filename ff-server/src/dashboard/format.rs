//! Words, messages and bytes as a page shows them.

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
}
