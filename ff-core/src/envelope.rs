//! The mark on a value that has passed through a codec: eight bytes that no text starts with, four for how many bytes
//! the codec saved, and its name behind its length.

use bytes::Bytes;

const MARK: &[u8] = b"\xff\x00ffcdc\x01";

/// Marks what a codec has made of `length` bytes. Its name has been checked.
///
/// A codec that pads to hide the length saves nothing, so the mark does not give that away.
pub fn envelop(codec: &str, length: usize, encoded: &[u8]) -> Bytes {
    let saved = u32::try_from(length.saturating_sub(encoded.len())).unwrap_or(u32::MAX);
    [MARK, &saved.to_le_bytes(), &[codec.len() as u8], codec.as_bytes(), encoded].concat().into()
}

fn open(value: &[u8]) -> Option<(u32, &str, &[u8])> {
    let (saved, rest) = value.strip_prefix(MARK)?.split_first_chunk()?;
    let (length, rest) = rest.split_first()?;
    let (name, encoded) = rest.split_at_checked((*length).into())?;
    Some((u32::from_le_bytes(*saved), str::from_utf8(name).ok()?, encoded))
}

/// The name of the codec that a value has passed through, and what that made of it.
pub fn encoded_by(value: &[u8]) -> Option<(&str, &[u8])> {
    open(value).map(|(_, name, encoded)| (name, encoded))
}

/// What a stored value counts as in a budget of bytes: its size once it is decoded, unless it is larger as it is.
pub fn full_size(value: &[u8]) -> usize {
    value.len().saturating_add(open(value).map_or(0, |(saved, ..)| saved as usize))
}
