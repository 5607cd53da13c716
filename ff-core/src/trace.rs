//! What a W3C trace context looks like.

const LONGEST: usize = 512;

/// Whether text is a `traceparent`: a version, a trace's id, a span's id and flags. A later version may add parts.
pub fn is_traceparent(text: &str) -> bool {
    let is_hex = |part: &str, digits| {
        part.len() == digits && part.bytes().all(|it| matches!(it, b'0'..=b'9' | b'a'..=b'f'))
    };
    let is_id =
        |part: &str, digits| is_hex(part, digits) && part.bytes().any(|digit| digit != b'0');
    let [version, trace, span, flags, rest @ ..] = &Vec::from_iter(text.splitn(5, '-'))[..] else {
        return false;
    };
    is_printable(text)
        && is_hex(version, 2)
        && *version != "ff"
        && is_id(trace, 32)
        && is_id(span, 16)
        && is_hex(flags, 2)
        && (rest.is_empty() || *version != "00")
}

/// Whether text is a `tracestate`: 1 to 32 of `KEY=VALUE`, between commas.
pub fn is_tracestate(text: &str) -> bool {
    let is_member = |member: &str| {
        let Some((key, value)) = member.split_once('=') else { return false };
        let is_plain = |it: char| it.is_ascii_lowercase() || it.is_ascii_digit();
        key.starts_with(is_plain)
            && key.chars().all(|it| is_plain(it) || "_-*/@".contains(it))
            && !value.contains('=')
            && [key, value].iter().all(|part| (1..=256).contains(&part.len()))
    };
    let mut members = text.split(',').map(str::trim_ascii).filter(|member| !member.is_empty());
    is_printable(text) && (1..=32).contains(&members.clone().count()) && members.all(is_member)
}

fn is_printable(text: &str) -> bool {
    (1..=LONGEST).contains(&text.len()) && text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}
