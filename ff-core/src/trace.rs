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
    is_tracestate(text)
        && is_hex(version, 2)
        && *version != "ff"
        && is_id(trace, 32)
        && is_id(span, 16)
        && is_hex(flags, 2)
        && (rest.is_empty() || *version != "00")
}

/// Whether text can be kept and passed on as a `tracestate`.
pub fn is_tracestate(text: &str) -> bool {
    (1..=LONGEST).contains(&text.len()) && text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}
