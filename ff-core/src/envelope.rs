//! The mark on a value that has passed through a codec: eight bytes that no text starts with, and the codec's name
//! behind its length.

use bytes::Bytes;

const MARK: &[u8] = b"\xff\x00ffcdc\x01";

/// Marks what a codec has made. Its name has been checked.
pub fn envelop(codec: &str, encoded: &[u8]) -> Bytes {
    [MARK, &[codec.len() as u8], codec.as_bytes(), encoded].concat().into()
}

/// The name of the codec that a value has passed through, and what that made of it.
pub fn encoded_by(value: &[u8]) -> Option<(&str, &[u8])> {
    let (length, rest) = value.strip_prefix(MARK)?.split_first()?;
    let (name, encoded) = rest.split_at_checked((*length).into())?;
    Some((str::from_utf8(name).ok()?, encoded))
}
