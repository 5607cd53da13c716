//! The encoding that all values share.

use ff_core::{EngineError, Result};
use serde::{Serialize, de::DeserializeOwned};

/// Lets postcard append to a vector that it does not own.
struct Onto<'a>(&'a mut Vec<u8>);

impl postcard::ser_flavors::Flavor for Onto<'_> {
    type Output = ();

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.push(byte);
        Ok(())
    }

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        match bytes {
            [byte] => self.0.push(*byte),
            _ => self.0.extend_from_slice(bytes),
        }
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

pub(crate) fn append(bytes: &mut Vec<u8>, value: &impl Serialize) {
    postcard::serialize_with_flavor(value, Onto(bytes)).expect("plain data always serializes");
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(64);
    append(&mut bytes, value);
    bytes
}

pub(crate) fn decode<T: DeserializeOwned>(key: &[u8], value: &[u8]) -> Result<T> {
    decode_known(key, value).map(|(known, _)| known)
}

/// The same, and the fields that a later release has appended.
pub(crate) fn decode_known<'a, T: DeserializeOwned>(
    key: &[u8],
    value: &'a [u8],
) -> Result<(T, &'a [u8])> {
    postcard::take_from_bytes(value)
        .map_err(|error| damaged_record(key, "cannot be read").with_source(error))
}

/// Reads values that were appended to one another.
pub(crate) fn decode_all<T: DeserializeOwned>(mut bytes: &[u8]) -> Option<Vec<T>> {
    let mut values = Vec::new();
    while !bytes.is_empty() {
        let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
        values.push(value);
        bytes = rest;
    }
    Some(values)
}

pub(crate) fn damaged_record(key: &[u8], how: &str) -> EngineError {
    EngineError::maintenance_required(format!(
        "the stored record {} {how}; it was changed from outside, so restore it from a backup",
        key.escape_ascii()
    ))
}

/// The CRC-32 of some parts, joined.
pub(crate) fn checksum(parts: &[&[u8]]) -> [u8; 4] {
    // One pass over a copy is much faster than a pass over each short part.
    let (mut joined, mut length) = ([0; 256], 0);
    let mut sum = crc32fast::Hasher::new();
    for part in parts {
        if let Some(room) = joined.get_mut(length..length + part.len()) {
            room.copy_from_slice(part);
            length += part.len();
        } else {
            sum.update(&joined[..std::mem::take(&mut length)]);
            sum.update(part);
        }
    }
    sum.update(&joined[..length]);
    sum.finalize().to_be_bytes()
}

/// The first bytes of a SHA-256.
pub(crate) fn digest<const N: usize>(bytes: &[u8]) -> [u8; N] {
    use sha2::Digest;
    let hash = sha2::Sha256::digest(bytes);
    std::array::from_fn(|i| hash[i])
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
